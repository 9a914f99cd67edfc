// Turns the moments in view into SVG paths, in a box that each lane stretches to its own size.

const PLOT_WIDTH = 10000;
const PLOT_HEIGHT = 1000;

/**
 * A moment in view, and how far it lasts.
 * @typedef {{ moment: Moment, left: number, right: number, startsRun: boolean, endsRun: boolean }} Step
 */

/** @param {Interval} view */
function stepsIn(view) {
  const { moments, positions, gap } = match;
  const first = Math.max(countUpTo(view[0] - gap / 2) - 1, 0);
  const last = Math.min(countUpTo(view[1]), moments.length - 1);
  /** @param {number} position */
  const x = (position) => Math.round(Math.min(Math.max(shareOf(view, position), -1), 2) * PLOT_WIDTH);
  /** @type {Step[]} */
  const steps = [];
  for (let index = first; index <= last; index++) {
    const moment = moments[index];
    const endsRun = index === last || moments[index + 1].round !== moment.round;
    // A round's ending takes no time, so it is drawn into the gap that follows.
    const until = endsRun ? positions[index] + gap / 2 : positions[index + 1];
    const startsRun = steps.at(-1)?.endsRun ?? true;
    steps.push({ moment, left: x(positions[index]), right: x(until), startsRun, endsRun });
  }
  return steps;
}

/**
 * @param {Interval} range
 * @param {number} value
 */
const plotY = (range, value) => Math.round((1 - shareOf(range, value)) * PLOT_HEIGHT);

/**
 * A value holds until the next row, as it does in the game, so lines are drawn as steps.
 * @param {Step[]} steps
 * @param {Interval} range
 * @param {(moment: Moment) => number} valueOf
 * @param {boolean} filled
 */
function stepPath(steps, range, valueOf, filled = false) {
  const floor = plotY(range, Math.max(range[0], 0));
  let [path, before] = ["", 0];
  for (const { moment, left, right, startsRun, endsRun } of steps) {
    const y = plotY(range, valueOf(moment));
    if (startsRun) path += `M${left} ${filled ? floor : y}V${y}`;
    else if (y !== before) path += `H${left}V${y}`;
    if (endsRun) path += `H${right}${filled ? `V${floor}Z` : ""}`;
    before = y;
  }
  return path;
}

/**
 * An upright stroke at each moment that has one.
 * @param {Step[]} steps
 * @param {(moment: Moment) => Interval | undefined} extentOf
 */
function strokePath(steps, extentOf) {
  let path = "";
  for (const { moment, left } of steps) {
    const extent = extentOf(moment);
    if (extent) path += `M${left} ${extent[0]}V${extent[1]}`;
  }
  return path;
}

/**
 * The stretches over which something stays the same, leaving out those where it is undefined.
 * @template Value
 * @param {Step[]} steps
 * @param {(moment: Moment) => Value | undefined} valueOf
 */
function spellsOf(steps, valueOf) {
  /** @type {{ value: Value, left: number, right: number }[]} */
  const spells = [];
  /** @type {Value | undefined} */
  let before;
  for (const { moment, left, right, startsRun } of steps) {
    const value = valueOf(moment);
    if (value !== undefined && (startsRun || value !== before)) spells.push({ value, left, right });
    else if (value !== undefined) spells[spells.length - 1].right = right;
    before = value;
  }
  return spells;
}

/**
 * A bar for as long as something is on.
 * @param {Step[]} steps
 * @param {Interval} band
 * @param {(moment: Moment) => boolean} isOn
 */
const barPath = (steps, [top, bottom], isOn) =>
  spellsOf(steps, (moment) => isOn(moment) || undefined)
    .map(({ left, right }) => `M${left} ${bottom}V${top}H${right}V${bottom}Z`)
    .join("");

/**
 * The part of a thin lane that a profile draws in: the first above, the compared one below.
 * @param {number} profile
 * @returns {Interval}
 */
function bandOf(profile) {
  if (match.profiles.length === 1) return [180, 820];
  return profile === 0 ? [80, 460] : [540, 920];
}
