// Keeps the draft and the profile's file in step: saving, and taking in what other programs write.

const file = {
  name: "",
  /** @type {string | null | undefined} As last seen: null if there is no file, undefined before the first look. */
  text: undefined,
  /** @type {string | null} */
  problem: null,
  /** What the draft is compared with: the last text in the file that had no fault. */
  saved: { text: "", sliders: /** @type {Slider[]} */ ([]) },
  /** The draft has unsaved changes if it differs from this. */
  baseText: "",
  outsideEdits: 0,
};

const hasUnsavedChanges = () => draft.now.text !== file.baseText;

/** @param {string} text */
const check = (text) => call("edit", { text, settings: [] });

/**
 * The other program's text wins. Sliders that were moved only here are moved in it too, and the
 * draft as it was is one Undo away.
 * @param {Edited} theirs
 */
async function takeOutsideEdit(theirs) {
  const hadChanges = hasUnsavedChanges() && draft.now.text !== theirs.text;
  /** @param {Slider[]} sliders @param {string} key */
  const valueIn = (sliders, key) => sliders.find((it) => it.key === key)?.value;
  const mine = hadChanges ? (await check(draft.now.text)).sliders : [];
  const kept = mine.filter(({ key, value }) => {
    const before = valueIn(file.saved.sliders, key);
    return value !== before && valueIn(theirs.sliders, key) === before;
  });
  const merged = await call("edit", { text: theirs.text, settings: kept.map(({ key, value }) => [key, value]) });
  changeDraft({ text: merged.text, outsideEdits: ++file.outsideEdits }, {});
  const carried = kept.length > 0 && !merged.fault ? ", with the sliders that you had moved" : "";
  if (hadChanges) notify(`${file.name} was changed elsewhere. This is its new text${carried}; Undo brings back yours.`);
  else notify();
}

/** @param {Files["profile"]} seen */
async function followFile({ name, text, first_text, problem }) {
  if (problem !== file.problem) notify(...(problem ? [problem] : []));
  [file.name, file.problem] = [lastPart(name), problem];
  byId("file").title = name;
  if (problem || text === file.text) return;
  const isFirstLook = file.text === undefined;
  // A file that is gone, perhaps only while an editor replaces it, takes nothing from the draft.
  if (text !== null || isFirstLook) {
    const theirs = await check(text ?? first_text);
    if (isFirstLook) draft.now.text = theirs.text;
    else if (theirs.text !== file.baseText) await takeOutsideEdit(theirs);
    file.baseText = theirs.text;
    if (!theirs.fault) file.saved = theirs;
    else if (isFirstLook) file.saved = await check(first_text);
  }
  file.text = text;
}

/** @param {() => void} saveAnyway */
function askBeforeUndoingOutsideEdit(saveAnyway) {
  const button = element("button", "", "Save over that edit");
  button.addEventListener("click", saveAnyway);
  notify(`Not saved: this text is from before ${file.name} was changed elsewhere.`, button);
}

async function saveDraft() {
  const checked = await check(draft.now.text);
  const { is_saved } = await call("save", { text: checked.text, replaces: file.text ?? null });
  if (is_saved) {
    [file.text, file.baseText, file.saved] = [checked.text, checked.text, checked];
    return notify();
  }
  await followFile((await call("files", undefined)).profile);
  byId("notice").prepend(byId("notice").hidden ? `Not saved: ${file.name} was changed elsewhere.` : "Not saved: ");
  byId("notice").hidden = false;
}
