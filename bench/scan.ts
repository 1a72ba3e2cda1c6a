import assert from "node:assert/strict";
import { FakeGitHub, TOKEN } from "../test/fake/github.js";
import { busyHistory, times } from "../test/support/histories.js";
import { action } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/** What a scan costs in points, requests, memory and CPU time, against the fake GitHub. An argument picks one case by name. */

const rows = {};

async function bench(name, count, { mostPulls = Number.POSITIVE_INFINITY, config, ...settings } = {}) {
  if (process.argv[2] && process.argv[2] !== name) return;
  const { repo, truth, add } = busyHistory(count, settings);
  if (config) repo.configure(config);
  const github = await new FakeGitHub(repo, { budget: 1e6, mostPulls }).start();
  const night = async (label) => {
    github.newHour();
    const { cpuSeconds, peakMiB } = await withUsage((nodeFlags) =>
      action({ token: TOKEN }, { env: github.env, nodeFlags }),
    );
    const { complete, total } = JSON.parse(repo.files()["summary.json"]);
    assert.ok(complete);
    for (const [figure, value] of Object.entries(truth)) assert.equal(total[figure], value, figure);
    rows[`${name}: ${label}`] = { points: github.counts.points, requests: github.counts.requests, cpuSeconds, peakMiB };
  };
  await night("first run");
  repo.now();
  times(50, add);
  await night("50 changes");
  github.stop();
}

await bench("300", 300, { reviewed: 1 });
await bench("5,000", 5000);
await bench("10,000", 10_000);
await bench("10,000, at 25 a page", 10_000, { mostPulls: 25 });
await bench("10,000, all reviewed", 10_000, { reviewed: 1 });
await bench("50,000", 50_000);
await bench("50,000, with the page", 50_000, { config: "html: true" });
// The most that stays in one file, which is then written whole each night. One such character doubles a string's size.
await bench("49,000, with emoji", 49_000, { titled: "✨ A change" });
console.table(rows);
if (!process.argv[2]) {
  const growth = rows["50,000: first run"].cpuSeconds / rows["5,000: first run"].cpuSeconds;
  console.log(`Ten times the pull requests takes ${growth.toFixed(1)} times the CPU time.`);
}
