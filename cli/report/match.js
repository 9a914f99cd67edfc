// The match on show, and where each of its moments lies on the one time axis.

/**
 * @typedef {object} Layout
 * @property {number} seconds Of play.
 * @property {number} gap No time passes between rounds, but a gap lets both an ending and a start be pointed at.
 * @property {Interval[]} extents Of each round.
 * @property {number[]} positions Of each moment.
 * @property {Interval} whole
 */

/** @type {MatchReport & Layout} */
let match;

/** @param {RoundInfo} round */
const secondsOf = (round) => round.times[1] - round.times[0];

/**
 * @param {MatchReport} report
 * @returns {MatchReport & Layout}
 */
function layOut(report) {
  const { moments, rounds } = report;
  moments.forEach((moment, index) =>
    moment.minds.forEach((mind, profile) => {
      mind.baseline ??= moments[index - 1].minds[profile].baseline;
    }),
  );
  const last = rounds.length - 1;
  const seconds = rounds[last].played_before + secondsOf(rounds[last]);
  const gap = (0.04 * seconds || 1) / rounds.length;
  /** @type {Interval[]} */
  const extents = rounds.map((round, index) => {
    const start = round.played_before + index * gap;
    return [start, start + secondsOf(round)];
  });
  const positions = moments.map(({ round, time }) => extents[round][0] + time - rounds[round].times[0]);
  return { ...report, seconds, gap, extents, positions, whole: [0, extents[last][1] + gap / 2] };
}

/**
 * How many moments lie at or before a position.
 * @param {number} position
 */
function countUpTo(position) {
  let [low, high] = [0, match.positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (match.positions[middle] <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The moment in force at a position, and never a later one. A marked moment wins for `reach` after
 * it, since a mark is thinner than a hand is steady.
 * @param {number} position
 * @param {number} reach
 * @param {(moment: Moment) => boolean} isMarked
 */
function momentAt(position, reach = 0, isMarked = () => false) {
  const latest = Math.max(countUpTo(position) - 1, 0);
  for (let index = latest; index >= 0 && match.positions[index] >= position - reach; index--) {
    if (isMarked(match.moments[index])) return index;
  }
  return latest;
}

/** What follows the emotions and the options among a mind's values. */
const READINGS = /** @type {const} */ (["odds", "edge", "pleasure", "arousal", "dominance"]);

/** @param {number} option */
const optionSlot = (option) => match.emotions.length + option;

/** @param {typeof READINGS[number]} name */
const readingSlot = (name) => optionSlot(match.options.length) + READINGS.indexOf(name);

/**
 * Every distinct index that the minds of the match list.
 * @param {(mind: Mind) => number[]} listOf
 */
const everListed = (listOf) => [...new Set(match.moments.flatMap(({ minds }) => minds.flatMap(listOf)))];

/** @param {Mind} mind */
const beliefsOf = (mind) => mind.raised.map(([belief]) => belief);
