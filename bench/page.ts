import assert from "node:assert/strict";
import { renderFiles } from "../src/render/files.js";
import { BROWSER, launch, openPage } from "../test/support/browser.js";
import { measured, row } from "../test/support/facts.js";
import { seeded, times } from "../test/support/histories.js";
import { stayed } from "../test/support/reports.js";

/** What the page costs to write, and how quickly it answers, at 50,000 pull requests. */

const random = seeded(1);
const upTo = (end) => Math.floor(random() * end);
const rows = times(50_000, (index) => {
  const [agent, age, merges] = [upTo(20), random() * 89, random() < 0.78];
  const by = {
    agent: `agent-${agent}`,
    model: `model-${upTo(8)}`,
    workflow: `flow-${upTo(40)}`,
    costUsd: random() * 4,
  };
  return row({
    by: agent < 10 ? by : [],
    age,
    title: `fix(part-${upTo(900)}): handle the case of change ${index}, which was missed before`,
    outcome: merges ? "merged" : "closed",
    reverted: merges && random() < 0.012,
    ...(merges && age > 30 && stayed(10 - upTo(7))),
  });
});
const data = measured(rows);

function costOf(withPage) {
  const before = process.cpuUsage();
  const files = renderFiles(data, false, withPage);
  const { user, system } = process.cpuUsage(before);
  const peakMiB = Math.round(process.resourceUsage().maxRSS / 1024);
  return { files, cpuSeconds: Number(((user + system) / 1e6).toFixed(2)), peakMiB };
}

const [without, { files, ...withPage }] = [costOf(false), costOf(true)];
const [pageBytes, markdownBytes] = ["index.html", "README.md"].map((name) => Buffer.byteLength(files.get(name)));
console.table({ "without the page": without, "with it": withPage }, ["cpuSeconds", "peakMiB"]);
console.table({ pageBytes, markdownBytes });
assert.ok(pageBytes < 3_000_000 && markdownBytes < 100_000);

assert.ok(BROWSER, "There is no chromium on PATH, so the page was not timed.");
const browser = await launch();
const { page, complaints } = await openPage(browser, files.get("index.html"));
// Timed inside the page, up to and including layout.
const milliseconds = await page.evaluate(`{
  const timed = (act) => {
    const start = performance.now();
    act();
    document.body.offsetHeight;
    return Math.round(performance.now() - start);
  };
  const search = () => Object.assign(document.querySelector("dialog input"), { value: "part-1" });
  ({
    load: Math.round(performance.getEntriesByType("navigation")[0].domComplete),
    sort: timed(() => document.querySelector("thead button").click()),
    list: timed(() => document.querySelector(".tiles button").click()),
    search: timed(() => search().dispatchEvent(new Event("input"))),
  });
}`);
console.table({ milliseconds });
console.log(await page.getByRole("status").textContent());
await browser.close();
assert.deepEqual(complaints, []);
