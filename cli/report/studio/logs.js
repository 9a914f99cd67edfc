// Which log is on the chart: the one that was picked, or the newest in a folder.

const NEWEST = "";

const logPicker = Object.assign(element("select", ""), { id: "logs", ariaLabel: "Log to show", hidden: true });

/** @type {Pick<Files, "logs" | "newest">} */
let shelf = { logs: [], newest: null };

/** @param {string} path */
const lastPart = (path) => path.split(/[\\/]/).at(-1) ?? path;

/** @param {Files} files */
function showLogs({ logs, newest }) {
  shelf = { logs, newest };
  const parts = logs.map(({ name }) => lastPart(name));
  const arePartsDistinct = new Set(parts).size === parts.length;
  /** @type {[string, string][]} */
  const choices = logs.map(({ name }, index) => [name, arePartsDistinct ? parts[index] : name]);
  if (newest !== null) choices.unshift([NEWEST, `Newest: ${lastPart(newest)}`]);
  const picked = logPicker.value;
  offer(logPicker, choices);
  if (choices.some(([name]) => name === picked)) logPicker.value = picked;
  logPicker.hidden = choices.length < 2;
}

function chosenLog() {
  const chosen = logPicker.value === NEWEST ? shelf.newest : logPicker.value;
  return shelf.logs.find(({ name }) => name === chosen);
}

/** @param {() => void} onChange */
function addLogPicker(onChange) {
  byId("log").before(logPicker);
  byId("notes").prepend(Object.assign(element("p", ""), { id: "waiting", role: "status", hidden: true }));
  logPicker.addEventListener("change", onChange);
}
