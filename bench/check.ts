import assert from "node:assert/strict";
import { FakeGitHub, TOKEN } from "../test/fake/github.js";
import { busyHistory, by, times } from "../test/support/histories.js";
import { action } from "../test/support/programs.js";
import { withUsage } from "./usage.js";

/** What the check of one pull request costs beside a ledger of 10,000, a few changes after the nightly report. */

const { repo, add } = busyHistory(10_000);
const github = await new FakeGitHub(repo, { budget: 1e6 }).start();
assert.equal((await action({ token: TOKEN, "measure-lines": false }, { env: github.env })).code, 0);
repo.now();
times(15, add);

const rows = {};
for (const [name, fields] of Object.entries({ "an agent's": by("agent-1"), "a person's": {} })) {
  const { number } = repo.pull({ ...fields, state: "OPEN" });
  const event = { eventName: "pull_request", event: { pull_request: { number } }, env: github.env };
  const runs = [];
  for (let run = 0; run < 5; run++) {
    github.newHour();
    const inputs = { token: TOKEN, command: "check", "max-revert-percent": 5, confidence: 95 };
    runs.push(await withUsage((nodeFlags) => action(inputs, { ...event, nodeFlags })));
  }
  const { outputs, cpuSeconds, peakMiB } = runs.sort((a, b) => a.cpuSeconds - b.cpuSeconds)[2];
  assert.equal(outputs.verdict, "pass");
  rows[name] = { requests: github.counts.requests, points: github.counts.points, cpuSeconds, peakMiB };
  console.log(`${name}: ${github.counts.operations.join(", ").replace(/[\da-f]{40}/, "…")}`);
}
github.stop();
console.table(rows);
