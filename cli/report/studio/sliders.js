// The sliders. One asks the server to change its number in the text, which is the only truth.

/** @type {Map<string, { value: number, gesture: object }>} Moves that the server has not yet seen. */
const moves = new Map();

/** @type {Map<string, { input: HTMLInputElement, output: HTMLElement, row: HTMLElement }>} */
const sliderRows = new Map();

/**
 * @param {Slider} slider
 * @param {number} value
 */
const sliderText = ({ step }, value) => value.toFixed(step < 0.1 ? 2 : 1);

/**
 * Brings into view the lane that a slider moves most.
 * @param {string} name
 */
function revealLane(name) {
  const group = match && GROUPS.find(({ lanes }) => lanes().some((lane) => lane.name === name));
  if (group && !groupOf(group.id).open) {
    groupOf(group.id).open = true;
    unfold();
  }
  const shown = laneNamed(name);
  if (!shown) return;
  state.lane = name;
  reveal(byId("chart"), shown.row, byId("axis").offsetHeight);
}

/**
 * @param {Slider} slider
 * @param {() => void} onMove
 */
function sliderRow(slider, onMove) {
  const input = Object.assign(element("input", ""), { type: "range", name: slider.key, step: `${slider.step}` });
  [input.min, input.max] = slider.range.map(String);
  const output = element("output", "");
  /** @type {object | undefined} */
  let gesture;
  input.addEventListener("input", () => {
    if (!gesture) revealLane(slider.lane);
    moves.set(slider.key, { value: input.valueAsNumber, gesture: (gesture ??= {}) });
    onMove();
  });
  input.addEventListener("change", () => (gesture = undefined));
  const row = element("label", "", element("b", "", slider.label), input, output, element("small", "", slider.words));
  row.title = slider.key;
  return { input, output, row };
}

/**
 * @param {Slider[]} sliders
 * @param {Slider[]} saved
 * @param {() => void} onMove
 */
function showSliders(sliders, saved, onMove) {
  // A row that is made again would drop a drag.
  if (`${[...sliderRows.keys()]}` !== `${sliders.map(({ key }) => key)}`) {
    sliderRows.clear();
    for (const slider of sliders) sliderRows.set(slider.key, sliderRow(slider, onMove));
    byId("sliders").replaceChildren(...[...sliderRows.values()].map(({ row }) => row));
  }
  for (const slider of sliders) {
    const { key, value, range } = slider;
    const shown = sliderRows.get(key);
    if (!shown) continue;
    if (!moves.has(key) && shown.input.valueAsNumber !== value) {
      // The text may hold a value beyond the slider's usual range.
      shown.input.min = `${Math.min(range[0], value)}`;
      shown.input.max = `${Math.max(range[1], value)}`;
      shown.input.valueAsNumber = value;
    }
    const was = saved.find((it) => it.key === key)?.value;
    shown.output.replaceChildren(...withSaved(sliderText(slider, value), was === undefined ? was : sliderText(slider, was)));
  }
}
