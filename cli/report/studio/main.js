// Starts the studio, and brings the page up to date whenever the draft, the file or a log changes.

const LOOK_EVERY_MILLISECONDS = 150;
/** The summary plays every log, so it waits for the hand to rest, and follows a growing log slowly. */
const SUMMARY_AFTER_MILLISECONDS = 200;
const SUMMARY_OF_GROWTH_MILLISECONDS = 2000;

/** @type {Edited | undefined} The draft as last checked. */
let checked;
/** @type {Pick<Edited, "text" | "sliders"> | undefined} The last draft without a fault, which stays on the chart. */
let good;
let changedAt = 0;
let isRefreshWaiting = false;

function showBench() {
  const fault = checked?.fault ?? null;
  const [isNew, isChanged] = [file.text === null, hasUnsavedChanges()];
  const enable = (/** @type {string} */ id, /** @type {boolean} */ isEnabled) => byId(id).toggleAttribute("disabled", !isEnabled);
  byId("file").textContent = file.name;
  byId("status").textContent = fault ? "has a fault" : isNew ? "not yet a file" : isChanged ? "unsaved changes" : "saved";
  enable("undo", draft.past.length > 0);
  enable("redo", draft.future.length > 0);
  enable("save", !fault && (isNew || isChanged));
  enable("sliders", !fault);
  showText(draft.now.text, file.saved.text, fault);
  showSliders(good?.sliders ?? [], file.saved.sliders, refreshSoon);
}

/** Has the server apply the sliders' moves and check the text. */
async function checkDraft() {
  const [{ text }, sent] = [draft.now, [...moves]];
  if (text === checked?.text && sent.length === 0) return;
  moves.clear();
  const answer = await call("edit", { text, settings: sent.map(([key, { value }]) => [key, value]) });
  // Typing that came meanwhile wins, and has asked for another check.
  if (draft.now.text !== text) return;
  if (sent.length > 0) changeDraft({ text: answer.text }, sent[0][1].gesture);
  checked = answer;
  if (!answer.fault) good = answer;
  changedAt = performance.now();
}

async function refresh() {
  await checkDraft();
  showBench();
  await replay(good?.text ?? file.saved.text);
}

/** However fast a slider moves, one replay runs and at most one waits. */
function refreshSoon() {
  if (isRefreshWaiting) return;
  isRefreshWaiting = true;
  inTurn(() => {
    isRefreshWaiting = false;
    return refresh();
  });
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function watchFiles() {
  for (let before = ""; ; await pause(LOOK_EVERY_MILLISECONDS)) {
    await inTurn(async () => {
      const files = await call("files", undefined);
      const seen = JSON.stringify(files);
      if (seen === before) return;
      showLogs(files);
      await followFile(files.profile);
      await refresh();
      before = seen;
    });
  }
}

async function keepSummary() {
  /** @type {Map<string, Summary>} Those on show, by the logs and the text that they are of. */
  let known = new Map();
  for (let [logs, logsReadAt, shown] = ["", -Infinity, ""]; ; await pause(SUMMARY_AFTER_MILLISECONDS / 2)) {
    const now = performance.now();
    if (!good || now - changedAt < SUMMARY_AFTER_MILLISECONDS) continue;
    if (now - logsReadAt >= SUMMARY_OF_GROWTH_MILLISECONDS) [logs, logsReadAt] = [JSON.stringify(shelf.logs), now];
    const texts = [...new Set([good.text, file.saved.text])];
    const wanted = JSON.stringify([logs, texts]);
    if (wanted === shown) continue;
    shown = wanted;
    try {
      const before = known;
      known = new Map();
      for (const text of texts) known.set(logs + text, before.get(logs + text) ?? (await call("summary", { text })));
      const [summary, saved] = known.values();
      showSummary(summary, saved);
    } catch (error) {
      if (error instanceof Refusal) fill("overview", [error.message]);
      else reportFailure(error);
    }
  }
}

/** @param {() => Promise<void> | void} action */
const act = (action) =>
  inTurn(async () => {
    await checkDraft();
    await action();
    await refresh();
  });

const undo = () => act(() => moveInHistory(draft.past, draft.future));
const redo = () => act(() => moveInHistory(draft.future, draft.past));

function save(isConfirmed = false) {
  act(async () => {
    if (isConfirmed) draft.now.outsideEdits = file.outsideEdits;
    if (draft.now.outsideEdits < file.outsideEdits) askBeforeUndoingOutsideEdit(() => save(true));
    else await saveDraft();
  });
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = { s: save, z: event.shiftKey ? redo : undo, y: redo };
  const action = actions[event.key.toLowerCase()];
  if (!action || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  action();
}

function listenToLayout() {
  const [divider, tabs] = [byId("divider"), [...byId("tabs").querySelectorAll("button")]];
  divider.addEventListener("pointerdown", ({ pointerId }) => divider.setPointerCapture(pointerId));
  divider.addEventListener("pointermove", ({ pointerId, clientY }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    document.body.style.setProperty("--bench-height", `clamp(34px, ${innerHeight - clientY}px, 75dvh)`);
  });
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      byId("bench").dataset.tab = tab.dataset.tab;
      for (const other of tabs) other.ariaPressed = `${other === tab}`;
    });
  }
}

document.body.classList.add("empty");
addGroups(unfold);
addLogPicker(refreshSoon);
listenToEditor(refreshSoon);
listenToLayout();
byId("undo").addEventListener("click", undo);
byId("redo").addEventListener("click", redo);
byId("save").addEventListener("click", () => save());
addEventListener("unexplained", fetchExplanations);
addEventListener("keydown", pressShortcut);
addEventListener("beforeunload", (event) => hasUnsavedChanges() && event.preventDefault());
watchFiles();
keepSummary();
