import { describe, expect, test } from "vitest";
import { dollars, percent } from "../src/util/numbers.js";
import { measured, row } from "./support/facts.js";
import { times } from "./support/histories.js";

const fixer = (costUsd, fields) => ({ agent: "fixer", costUsd, ...fields });

describe("figures", () => {
  test("the unit is a pull request: runs add up, and each agent has its own cost", () => {
    const { agent, summary } = measured([row({ by: [fixer(1), fixer(2), { agent: "helper", costUsd: 4 }] })]);
    expect(agent("fixer")).toMatchObject({ merged: 1, costPerMerged: 3 });
    expect(summary.total).toMatchObject({ merged: 1, costPerMerged: 7 });
  });

  test("a cost is known only when every engagement has one, and unknown is never zero", () => {
    const { agent } = measured([
      row({ by: fixer(2) }),
      row({ by: [fixer(100), fixer()] }),
      row({ by: fixer(0) }),
      row({ by: fixer() }),
    ]);
    expect(agent("fixer")).toMatchObject({ costPerMerged: 1, costCoverage: 0.5, costPerKept: null });
    expect(agent("fixer").stated).toMatchObject({ usd: 103, is: "least" });
  });

  test("costPerKept takes each group at its own mean, and is unknown while a group has no cost", () => {
    const merged = [row({ by: fixer(1) }), row({ by: fixer() }), row({ by: fixer(3), reverted: true })];
    const closed = (cost) => row({ by: fixer(cost), outcome: "closed" });
    expect(
      measured([...merged, closed(10), closed(), row({ by: fixer(999), outcome: "open" })]).agent("fixer"),
    ).toMatchObject({ spend: 26, costPerKept: 13 });
    expect(measured([...merged, closed()]).agent("fixer")).toMatchObject({
      spend: null,
      costPerKept: null,
      costPerMerged: 2,
    });
  });

  test("an undelivered run is in spend and costPerKept, and neither it nor open work is in coverage", () => {
    const rows = [row({ by: fixer(2) }), row({ by: fixer() }), row({ by: fixer(), outcome: "open" })];
    const parked = [{ at: row().at, engagement: fixer(6, { run: "1" }) }];
    expect(measured(rows, "", { parked }).agent("fixer")).toMatchObject({
      undelivered: 1,
      costPerMerged: 2,
      spend: 10,
      costPerKept: 5,
      costCoverage: 0.5,
    });
  });

  test.each([
    [13, { head: "topic" }, 0],
    [13, { issue: 4 }, 0],
    [14, { head: "topic" }, 1],
    [13, {}, 1],
  ])("a run parked %i days ago with %j makes %i undelivered", (age, link, undelivered) => {
    const parked = [{ at: row({ age }).at, engagement: fixer(6, { run: "1" }), ...link }];
    expect(measured([row({ by: fixer(2) })], "", { parked }).agent("fixer")).toMatchObject({
      undelivered,
      spend: 2 + 6 * undelivered,
    });
  });

  test("a change is kept only if its last revert was undone", () => {
    const revert = { evidence: "trailer", at: row().at };
    const undone = { ...revert, relanded: { pullRequest: 50 } };
    const keptAfter = (reverts) => measured([{ ...row({ by: "fixer" }), reverts }]).agent("fixer").kept;
    expect([keptAfter([undone]), keptAfter([undone, revert]), keptAfter([revert, undone])]).toEqual([1, 0, 1]);
  });

  test("strict evidence drops a trailer's revert, and keeps one that a person recorded", () => {
    const rows = [row({ by: "fixer" }), row({ by: "other", reverted: "trailer" })];
    const { agent } = measured(
      rows,
      "corrections: [{ pull-request: 1, reverted: true, reason: By hand }]",
      {},
      { evidence: "strict" },
    );
    expect([agent("fixer").reverted, agent("other").reverted]).toEqual([1, 0]);
  });

  test("a corrected cost is the whole pull request's, however many runs it had", () => {
    const rows = [row({ by: [fixer(1), fixer()] })];
    expect(
      measured(rows, "corrections: [{ pull-request: 1, cost: 9, reason: Invoice }]").agent("fixer").costPerMerged,
    ).toBe(9);
  });

  test("a merge known only because it merged is on neither side of accept rate", () => {
    const rows = [
      ...times(3, () => row({ by: fixer(1, { mergedOnly: true }) })),
      row({ by: "fixer", reverted: true }),
      row({ by: "fixer", outcome: "rejected" }),
    ];
    expect(measured(rows).agent("fixer")).toMatchObject({
      merged: 4,
      mergedOnly: 3,
      acceptRate: 0.5,
      revertRate: 0.25,
    });
  });

  test("an unconfirmed claim changes no rate", () => {
    expect(measured([row({ by: "fixer", reverted: "unconfirmed" })]).agent("fixer")).toMatchObject({
      reverted: 0,
      revertedUnconfirmed: 1,
      kept: 1,
    });
  });

  test("the window selects by closing date", () => {
    const rows = [row({ by: "fixer", age: 90, createdAt: "2020-01-01T00:00:00Z" }), row({ by: "fixer", age: 90.01 })];
    expect(measured(rows).agent("fixer").merged).toBe(1);
  });

  test("a reviewer has its own spend, and makes no agent work", () => {
    const { summary } = measured([row({ by: { agent: "critic", role: "reviewer", costUsd: 0.5 } })]);
    expect(summary).toMatchObject({
      agents: [],
      baseline: { merged: 1 },
      reviewers: [{ name: "critic", runs: 1, spend: 0.5 }],
    });
  });

  test("sessions pool by counts, and a tag overrides the outcome", () => {
    const session = (outcome, tag, turns) => row({ by: fixer(1, { session: { outcome }, tag, turns }) });
    const rows = [
      session("completed", undefined, { edit: 1, oneShot: 1 }),
      session("errored", "good", { edit: 9, oneShot: 0 }),
      session("completed", "meh"),
      session("unknown"),
      session("errored"),
    ];
    expect(measured(rows).agent("fixer")).toMatchObject({
      completedRate: 0.5,
      oneShotRate: 0.1,
      sessions: { completed: 2, abandoned: 1, errored: 1, unknown: 1 },
    });
  });

  test.each([
    [3, 2, true],
    [4, 2, false],
    [2, 2, false],
  ])("a workflow with %i merges and %i reverts: rotting is %s", (merged, reverted, rotting) => {
    const rows = times(merged, (index) => row({ by: fixer(1, { workflow: "w" }), reverted: index < reverted }));
    expect(measured(rows).summary.workflows[0].rotting).toBe(rotting);
  });
});

test.each([
  [0.125, "13%"],
  [0.285, "29%"],
  [0.0125, "1.3%"],
  [0.0996, "10%"],
  [0, "0.0%"],
  [null, "–"],
])("the rate %s is written %s", (rate, text) => {
  expect(percent(rate)).toBe(text);
});

test.each([
  [0.4125, "$0.413"],
  [0.9996, "$1.00"],
  [1234.505, "$1,234.51"],
  [0.0001, "<$0.001"],
  [null, "–"],
])("the amount %s is written %s", (amount, text) => {
  expect(dollars(amount)).toBe(text);
});
