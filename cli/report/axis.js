// The time axis: each round's name, its seconds, and the gaps between rounds.

const MIN_TICK_PIXELS = 48;
/** A round's title is larger and bolder than a tag. */
const TITLE_SCALE = 1.25;
const MIN_GAP_PIXELS = 3;

/**
 * The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
 * @param {number} least
 */
function tickStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * @param {Interval} view
 * @param {number} index
 * @param {number} step
 */
function ticksOf(view, index, step) {
  const [start, end] = match.extents[index];
  const zero = start - match.rounds[index].times[0];
  const from = Math.ceil((Math.max(start, view[0]) - zero) / step);
  // The last tick needs room for its label.
  const to = Math.floor((Math.min(end, view[1]) - zero) / step - 0.4);
  return Array.from({ length: Math.max(to - from + 1, 0) }, (_, count) => {
    const time = (from + count) * step;
    const tick = element("span", "tick", `${Number(time.toPrecision(12))}`);
    tick.style.left = `${shareOf(view, zero + time) * 100}%`;
    return tick;
  });
}

/**
 * @param {RoundInfo} round
 * @param {number} pixels
 */
function fittingTitle(round, pixels) {
  const short = `${round.match === null ? "" : `M${round.match} `}R${round.number}`;
  return [roundTitle(round), `${short}: ${round.result}`].find((it) => pixelsOf(it) * TITLE_SCALE <= pixels) ?? short;
}

/** @param {Interval} view */
function drawAxis(view) {
  const secondsPerPixel = (view[1] - view[0]) / Math.max(plotPixels, 1);
  const step = tickStep(MIN_TICK_PIXELS * secondsPerPixel);
  const [labels, gaps] = [new DocumentFragment(), new DocumentFragment()];
  let labelledUpTo = -Infinity;
  match.extents.forEach(([start, end], index) => {
    if (end + match.gap < view[0] || start > view[1]) return;
    if (match.gap / secondsPerPixel >= MIN_GAP_PIXELS) gaps.append(place(element("div", ""), view, [end, end + match.gap]));
    const left = Math.max(start, view[0]);
    if (left < labelledUpTo || end < view[0]) return;
    const title = fittingTitle(match.rounds[index], (Math.min(end, view[1]) - left) / secondsPerPixel);
    labelledUpTo = Math.max(end, left + MIN_TICK_PIXELS * secondsPerPixel);
    labels.append(place(element("span", "round", title), view, [left, labelledUpTo]), ...ticksOf(view, index, step));
  });
  byId("ticks").replaceChildren(labels);
  byId("gaps").replaceChildren(gaps);
}
