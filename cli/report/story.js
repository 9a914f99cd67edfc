// The lanes that tell the story of a match, and are always in view.

/** @returns {Lane} */
const healthLane = () => ({
  name: "health",
  kind: "health",
  topic: "situation",
  keys: [["", "NPC health"], ["opponent", "opponent"]],
  scale: ["100%", "0"],
  draw: (steps) => [
    ["area", stepPath(steps, [0, 1000], ({ health }) => health[0], true)],
    ["line opponent", stepPath(steps, [0, 1000], ({ health }) => health[1])],
    ["line", stepPath(steps, [0, 1000], ({ health }) => health[0])],
  ],
  read: (moment) => [
    ["", healthText(moment, 0)],
    ["opponent", healthText(moment, 1)],
  ],
});

const oddsLane = () =>
  levelLane({ name: "odds", kind: "odds halved", topic: "standing", scale: ["100%", "0"] }, readingSlot("odds"), [0, 1000], percent);

/** @param {Mind} mind */
const mindsetOf = ({ mindset }) => (mindset === undefined ? undefined : match.mindsets[mindset]);

/** @returns {Lane[]} */
function mindsetLane() {
  if (!match.moments[0].minds.some(mindsetOf)) return [];
  return [{
    name: "mindset",
    kind: "mindset",
    topic: "mindset",
    tags: (steps) =>
      match.profiles.flatMap((_, it) => blocksOf(steps, it, ({ minds }) => mindsetOf(minds[it]), (name) => `mindset-${name}`)),
    read: ({ minds }) => forProfiles((it) => mindsetOf(minds[it]) ?? "none"),
  }];
}

/**
 * A flag for each thing that happens at one moment. There is no lane if nothing ever does.
 * @param {Pick<Lane, "name" | "topic">} label
 * @param {(mind: Mind) => string[]} namesOf
 * @returns {Lane[]}
 */
function flagLane(label, namesOf) {
  /** @param {Moment} moment */
  const isMarked = ({ minds }) => minds.some((mind) => namesOf(mind).length > 0);
  if (!match.moments.some(isMarked)) return [];
  return [{
    ...label,
    kind: "flags",
    isMarked,
    tags: (steps) =>
      steps.flatMap(({ moment, left }) =>
        moment.minds.flatMap((mind, profile) => namesOf(mind).map((text) => ({ text, className: "", profile, left }))),
      ),
    read: ({ minds }) => forProfiles((it) => namesOf(minds[it]).join(", ")),
  }];
}

/** The axis tells these already, and they would crowd out a comeback. */
const PLAIN_ENDINGS = ["won-round", "lost-round"];

/** @param {Mind} mind */
const turningPointsOf = (mind) =>
  beliefsOf(mind)
    .filter((belief) => match.turning_points.includes(belief))
    .map((belief) => match.beliefs[belief])
    .filter((name) => !PLAIN_ENDINGS.includes(name));

/** @param {Mind} mind */
const barksOf = ({ started = [] }) =>
  started.filter((cue) => match.barks.includes(cue)).map((cue) => match.cues[cue].replace(/^bark-/, ""));

/** @returns {Lane} */
const scoreLane = () => ({
  name: "score",
  kind: "score",
  topic: "standing",
  tags: (steps) => blocksOf(steps, 0, ({ minds, ends_round }) => (ends_round ? undefined : scoreText(minds[0].score)), () => ""),
  read: ({ minds }) => [["", scoreText(minds[0].score)]],
});

/** @returns {Lane[]} */
function edgeLane() {
  if (!match.has_edge) return [];
  const label = { name: "edge", kind: "edge halved", topic: "standing", scale: ["best", "worst"] };
  return [{
    ...levelLane(label, readingSlot("edge"), [-1000, 1000], signed),
    tags: (steps) =>
      match.profiles.flatMap((_, it) => blocksOf(steps, it, ({ minds }) => minds[it].is_edge_stuck && "stuck", () => "")),
  }];
}

const storyLanes = () => [
  ...(match.has_score ? [scoreLane()] : []),
  healthLane(),
  oddsLane(),
  ...mindsetLane(),
  ...flagLane({ name: "moments", topic: "beliefs" }, turningPointsOf),
  ...flagLane({ name: "barks", topic: "cues" }, barksOf),
  ...edgeLane(),
];
