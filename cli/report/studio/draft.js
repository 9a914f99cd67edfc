// The text being edited, and its history. Sliders, typing and other editors all share one Undo.

/**
 * @typedef {object} Version
 * @property {string} text
 * @property {number} outsideEdits How many edits by other programs it has taken in.
 */

const draft = {
  /** @type {Version} */
  now: { text: "", outsideEdits: 0 },
  /** @type {Version[]} */
  past: [],
  /** @type {Version[]} */
  future: [],
  /** @type {object | undefined} */
  gesture: undefined,
};

/**
 * @param {Partial<Version>} change
 * @param {object} gesture The changes of one drag, or one run of typing, are undone together.
 */
function changeDraft(change, gesture) {
  if (change.text !== draft.now.text) {
    if (gesture !== draft.gesture) draft.past.push(draft.now);
    [draft.future, draft.gesture] = [[], gesture];
  }
  draft.now = { ...draft.now, ...change };
}

/**
 * @param {Version[]} from
 * @param {Version[]} to
 */
function moveInHistory(from, to) {
  const version = from.pop();
  if (!version) return;
  to.push(draft.now);
  [draft.now, draft.gesture] = [version, undefined];
}
