// Starts a report from the data in its page.

/** @type {MatchReport} */
const report = JSON.parse(byId("data").textContent ?? "");

addGroups(unfold);
// Without mindsets, the emotions are the story.
groupOf("emotions").open = !report.moments[0].minds.some(({ mindset }) => mindset !== undefined);
present(report);
listen();
