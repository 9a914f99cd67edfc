// The studio, in a real browser: a change moves the lanes and keeps the view, no edit is lost from
// either side, and a log is followed while another process writes it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chmodSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { HEADER, LOG, THYMOS_CLI, folder, isInSight, lane, photograph, pointIn, thymos, unfold, visit, write } from "./support.mjs";

const BOSS = '# Our boss.\nextends = "rival"\nstrength = 1.0 # how much it shows\n\n# The end.\n';

const read = (name) => readFileSync(join(folder, name), "utf8");

/** Starts a studio on a profile of its own, and opens its page. */
async function open(context, profile, logs = [], settings = {}) {
  const args = ["studio", ...logs, "--profile", write(profile, BOSS), "--no-open"];
  const server = spawn(THYMOS_CLI, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  const page = await visit(context, url, settings);
  await page.locator("#sliders input").first().waitFor();
  return Object.assign(page, { server });
}

/** Waits until what `look` returns passes `check`. */
async function eventually(look, check) {
  for (const deadline = Date.now() + 30_000; ; await new Promise((resume) => setTimeout(resume, 25))) {
    try {
      return check(await look());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const shows = (page, selector, pattern) => eventually(() => page.innerText(selector), (text) => assert.match(text, pattern));
const holds = (page, text) => eventually(() => page.inputValue("#text"), (held) => assert.equal(held, text));

/** Waits until the chart has caught up with the last move. */
const settled = (page) => page.evaluate(() => inTurn(() => {}));

const explainedNow = (page) => page.locator('#explanation[aria-busy="false"]').waitFor();

/** Drags a slider from its thumb to its right end. */
async function dragToEnd(page, key) {
  const slider = page.locator(`input[name="${key}"]`);
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 6 });
  await page.mouse.up();
}

const STRONGEST = BOSS.replace("1.0", "3.0");

const lineOf = (page, name, profile) => lane(page, name).locator(`path.line.profile-${profile}:not(.baseline)`).getAttribute("d");

test("a drag moves the lanes and keeps the view; Undo takes it back, and Save keeps the comments", async (context) => {
  const page = await open(context, "drag.thymos");
  await unfold(page, "options");
  await page.selectOption("#rounds", "1");
  await page.keyboard.press("+");
  await page.mouse.click(...(await pointIn(page, "health", 0.4)));
  await explainedNow(page);
  const view = () => Promise.all(["#when", "#ticks"].map((it) => page.innerHTML(it)));
  const [viewBefore, lineBefore] = [await view(), await lineOf(page, "aggressiveness", 0)];

  await dragToEnd(page, "strength");
  await holds(page, STRONGEST);
  await settled(page);
  assert.match(await page.innerText("#legend"), /edited\s+saved/);
  assert.notEqual(await lineOf(page, "aggressiveness", 0), lineBefore);
  assert.equal(await lineOf(page, "aggressiveness", 1), lineBefore);
  assert.deepEqual(await view(), viewBefore);
  assert.ok(await page.isVisible("#unpin"));
  assert.equal(read("drag.thymos"), BOSS);

  await page.click("#undo");
  await holds(page, BOSS);
  assert.equal(await page.inputValue('input[name="strength"]'), "1");
  await page.keyboard.press("Control+Shift+Z");
  await holds(page, STRONGEST);
  await page.click("#save");
  await shows(page, "#status", /^saved$/);
  assert.equal(read("drag.thymos"), STRONGEST);

  const { mindsets } = JSON.parse(thymos("stats", "--profile", "drag.thymos", "--json"));
  await shows(page, "#shares", new RegExp(`furious ${Math.round(mindsets.furious * 100)}%`));
});

test("a moment is explained as the report explains it", async (context) => {
  const page = await open(context, "same.thymos");
  thymos("fight", "--profile", "same.thymos", "--report", "same.html");
  const pages = [page, await visit(context, pathToFileURL(join(folder, "same.html")).href)];
  for (const [name, share] of [["mindset", 0.2], ["odds", 0.5], ["health", 0.9]]) {
    const texts = [];
    for (const shown of pages) {
      await shown.mouse.move(...(await pointIn(shown, name, share)));
      await explainedNow(shown);
      texts.push(await shown.innerText("#explanation"));
    }
    assert.equal(texts[0], texts[1]);
  }
});

test("a fault is marked at its line, the last good replay stays, and mending it goes on", async (context) => {
  const page = await open(context, "fault.thymos", [write("log.csv", LOG)]);
  await unfold(page, "options");
  const lineBefore = await lineOf(page, "aggressiveness", 0);
  await page.fill("#text", STRONGEST.replace("strength", "strenght"));
  await shows(page, "#fault", /^line 3: .*`strength`/);
  await photograph(page, "studio-fault");
  assert.equal(await page.locator("#lines > :nth-child(3)").getAttribute("class"), "faulty");
  assert.equal(await lineOf(page, "aggressiveness", 0), lineBefore);
  await page.keyboard.press("Control+S");
  await shows(page, "#notice", /not saved/);
  assert.equal(read("fault.thymos"), BOSS);

  await page.fill("#text", STRONGEST);
  await eventually(() => lineOf(page, "aggressiveness", 0), (line) => assert.notEqual(line, lineBefore));
  assert.ok(await page.isHidden("#fault"));
  assert.equal(await page.inputValue('input[name="strength"]'), "3");
});

test("an edit made elsewhere appears, and neither side's is lost", async (context) => {
  const page = await open(context, "shared.thymos", [write("log.csv", LOG)]);
  const [first, second] = ["# First.\n", "# Second.\n"];
  write("shared.thymos", BOSS + first);
  await holds(page, BOSS + first);

  await dragToEnd(page, "strength");
  await holds(page, STRONGEST + first);
  write("shared.thymos", BOSS + second);
  await holds(page, STRONGEST + second);
  await page.click("#undo");
  await holds(page, STRONGEST + first);
  await page.click("#save");
  await shows(page, "#notice", /^Not saved/);
  assert.equal(read("shared.thymos"), BOSS + second);

  await page.click("#redo");
  await page.click("#save");
  await shows(page, "#status", /^saved$/);
  assert.equal(read("shared.thymos"), STRONGEST + second);
});

test("a locked file or a stopped studio is said plainly, and the text stays", async (context) => {
  const page = await open(context, "locked.thymos", [write("log.csv", LOG)]);
  chmodSync(join(folder, "locked.thymos"), 0o444);
  await page.fill("#text", STRONGEST);
  await page.click("#save");
  await shows(page, "#notice", /cannot be saved: it is read-only/);
  page.server.kill();
  await page.locator("#offline").waitFor();
  assert.deepEqual([await page.inputValue("#text"), read("locked.thymos")], [STRONGEST, BOSS]);
});

test("the newest log of a folder is followed as it grows, half a row at a time", async (context) => {
  mkdirSync(join(folder, "live"));
  const page = await open(context, "live.thymos", ["live"]);
  await shows(page, "#waiting", /no log yet/);
  const append = (text, name = "b.csv") => appendFileSync(join(folder, "live", name), text);
  append("time,npc_health,opponent_health\n0,100,100\n");
  await shows(page, "#when", /0\.00 s/);
  // Cut inside its last number, the row would pass for a whole one.
  append("1,90,100\n2,80,1");
  await shows(page, "#when", /1\.00 s/);
  assert.equal(await page.innerText("#situation"), "NPC at 90%; opponent at 100%");
  append("00\n3,");
  await shows(page, "#when", /2\.00 s/);
  assert.equal(await page.innerText("#situation"), "NPC at 80%; opponent at 100%");
  assert.ok(await page.isHidden("#waiting"));

  await page.mouse.click(...(await pointIn(page, "health", 0.6)));
  append("70,100\n");
  await shows(page, "#summary", /3 s/);
  await explainedNow(page);
  assert.match(await page.innerText("#when"), /1\.00 s/);

  const name = "a&lt;b&gt;.csv";
  append(`${HEADER.trim()},opponent_name\n1,0,50,50,,,0,<img src=x>\n1,7,25,50,,,0,<img src=x>\n`, name);
  await shows(page, "#summary", /7 s/);
  assert.equal(await page.locator("#logs option").first().innerText(), `Newest: ${name}`);
  await shows(page, "#situation", /<img src=x> at 100%/);
  await shows(page, "#overview", /Over 2 logs/);
  await page.selectOption("#logs", { label: "b.csv" });
  await shows(page, "#summary", /3 s/);
});

for (const [width, height] of [[1366, 650], [683, 768]]) {
  test(`at ${width}x${height} the story, its explanation, the sliders and the text are in sight`, async (context) => {
    const page = await open(context, "fit.thymos", [], { viewport: { width, height } });
    await dragToEnd(page, "situation.nerve");
    await shows(page, "#overview", /was/);
    await settled(page);
    await page.mouse.move(...(await pointIn(page, "mindset", 0.2)));
    await explainedNow(page);
    await page.locator("#chart").evaluate((chart) => (chart.scrollTop = 0));
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await photograph(page, `studio-${width}-${colorScheme}`);
    }
    for (const part of [".lane.health", ".lane.flags >> nth=-1", "#mindset", "#sliders label >> nth=0", "#text", "#save"]) {
      assert.ok(await isInSight(page.locator(part)), part);
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test("an answer that breaks off shows the studio as offline, until one arrives whole", async (context) => {
  const page = await open(context, "cut.thymos");
  await page.evaluate(() => {
    window.wholeFetch = window.fetch;
    const start = (controller) => controller.error(new TypeError("Failed to fetch"));
    window.fetch = async () => new Response(new ReadableStream({ start }));
  });
  await page.locator("#offline").waitFor();
  await page.evaluate(() => void (window.fetch = window.wholeFetch));
  await page.locator("#offline").waitFor({ state: "hidden" });
});
