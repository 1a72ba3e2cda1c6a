import { expect, test } from "vitest";
import { auditRows } from "../src/measure/audit.js";
import { sum } from "../src/util/collections.js";
import { FakeRepository, PERSON } from "./fake/repository.js";
import { measured, row, WINDOW } from "./support/facts.js";
import { by } from "./support/histories.js";
import { world } from "./support/world.js";

test("export has a row for every resolution, the cost once, and no formula", async () => {
  const repo = new FakeRepository();
  const pull = repo.pull({
    ...by("=cmd()", { workflow: "nightly", run: "r1", costUsd: 2, gates: { passed: 3 } }),
    reviews: [{ state: "APPROVED", author: PERSON }],
    commits: [{ checks: { a: "FAILURE" } }],
  });
  repo.revert(pull);
  const { cli } = await world(repo);
  const rows = (await cli(["export"])).stdout.trim().split("\n").map(JSON.parse);
  expect(rows.map(({ outcome, costUsd, count }) => [outcome, costUsd, count])).toEqual([
    ["ci_failed", null, 1],
    ["gate_passed", null, 3],
    ["approved", null, 1],
    ["merged", 2, 1],
    ["reverted", null, 1],
  ]);
  const csv = (await cli(["export", "--format", "csv"])).stdout;
  expect(csv).toContain(",merged,'=cmd(),author,,nightly,r1,2,reported,1,,,stamp,");
  expect(csv).not.toContain(",=");
});

test("its cost column adds up to what was recorded, with fees, pushes and reviews", () => {
  const reviewed = row({
    by: [
      { agent: "metered", costUsd: 4 },
      { agent: "critic", role: "reviewer", costUsd: 1 },
    ],
  });
  const pushes = [{ ...row({ by: "fixer", age: 5 }), commit: "abcdef1" }];
  const all = measured([row({ by: "fixer", age: 5 }), reviewed], "costs: { fixer: { monthly: 10 } }", { pushes });
  const rows = auditRows(all, WINDOW);
  expect([all.summary.total.recorded, all.summary.pushes.total.recorded]).toMatchObject([
    { reported: 4, allocated: 25 },
    { allocated: 5 },
  ]);
  expect(sum(rows, ({ costUsd }) => costUsd)).toBe(35);
  expect(rows[0]).toMatchObject({ time: WINDOW.start, outcome: "fee", agent: "fixer", costUsd: 10, costSource: "fee" });
  expect(rows.at(-1)).toMatchObject({ pullRequest: null, commit: "abcdef1", costUsd: 5 });
});

test("a merge's row has its lines once for each agent, and nothing where they are not measured", () => {
  const settled = row({
    by: ["fixer", "fixer"],
    lines: { added: 10, kept: 4 },
    fixes: [{ pullRequest: 9, evidence: "named" }],
  });
  expect(auditRows(measured([settled, row({ by: "fixer" })]), WINDOW)).toMatchObject([
    { linesAdded: 10, linesKept: 4, rewritten: true, fixed: true },
    { linesAdded: null, fixed: null },
    { linesAdded: null, linesKept: null, rewritten: null },
  ]);
});
