import { describe, expect, test } from "vitest";
import { auditRows } from "../src/measure/audit.js";
import { measure } from "../src/measure/summary.js";
import { allWork, findWorkItem, workItems } from "../src/measure/work/work-items.js";
import { costNextStep, describeCost } from "../src/render/answers/costs.js";
import { firstRunTime } from "../src/scan/spend/reader.js";
import { windowEnding } from "../src/util/time.js";
import { uuid } from "./fake/actions.js";
import { FakeRepository } from "./fake/repository.js";
import { repositoryData, row, WINDOW } from "./support/facts.js";
import { by, times } from "./support/histories.js";
import { world } from "./support/world.js";

/** The window is April to June, so an age under 30 is in June. */
function costed(rows, yaml, { sessions = [], bills = [], reading = {}, window = WINDOW, ...fields } = {}) {
  const runs = sessions.map((session, index) => ({
    ...{ source: "job-log", id: String(9_000_000_000 + index), at: WINDOW.today },
    sessions: [{ at: "2026-05-20T00:00:00Z", agent: "claude-code", attempt: 1, workflow: "claude", ...session }],
  }));
  const data = { ...repositoryData(rows, yaml, fields), spending: { reading, runs, bills } };
  const before = structuredClone(data);
  const { pooled } = measure({ repositories: [data], unread: [], window, evidence: "all" });
  expect(data).toEqual(before);
  const costs = pooled.items.map(({ makers }) => makers.map(({ costUsd }) => costUsd));
  return { ...pooled, ...pooled.summary, costs, pooled };
}

const fixer = (costUsd, more) => ({ agent: "fixer", costUsd, ...more });
const june = (by, more) => row({ by, age: 5, ...more });
const fee = (more = "", agent = "fixer") => `costs:\n  ${agent}: { monthly: 60, from: 2026-06, ${more} }`;

describe("a flat fee", () => {
  test("goes over merges and pushes, and other work under it costs a known $0", () => {
    const push = { ...june("fixer"), commit: "abcdef1" };
    const rows = [june(["fixer", "fixer"]), ...["closed", "open"].map((outcome) => june(fixer(9), { outcome }))];
    const { costs, total, warnings } = costed([...rows, june("fixer", { fork: "none" })], fee(), { pushes: [push] });
    expect(costs).toEqual([[15, 15], [0], [0], [undefined], [30]]);
    expect(total).toMatchObject({ costCoverage: 1, spend: 30, spendOpen: 0 });
    expect(warnings).toEqual([expect.stringContaining("replaces $18.00")]);
  });

  test.each([
    ["role: assisted", [[7], [60], [undefined]]],
    ["workflow: nightly", [[7], [undefined], [60]]],
  ])("with %s covers only that", (scope, expected) => {
    const rows = [fixer(7), fixer(undefined, { role: "assisted" }), fixer(undefined, { workflow: "nightly" })];
    expect(
      costed(
        rows.map((one) => june(one)),
        fee(scope),
      ),
    ).toMatchObject({ costs: expected, warnings: [] });
  });

  test("is shared over the whole month of a change from before the window that is asked about", () => {
    const rows = ["01", "02", "03"].map((day) => ({ ...row({ by: fixer() }), at: `2026-02-${day}T00:00:00Z` }));
    const repositories = [repositoryData(rows, "costs:\n  fixer: { monthly: 60, from: 2026-02 }")];
    const input = { repositories, unread: [], window: WINDOW, evidence: "all" };
    expect(findWorkItem(input, (item) => item.at === rows[2].at).makers[0].costUsd).toBe(20);
  });

  test("for reviews is shared over them, with or without the role where the agent only reviews", () => {
    const reviews = times(3, () => june(fixer(undefined, { role: "reviewer" }), { outcome: "closed" }));
    const expected = [{ name: "fixer", runs: 3, withCost: 3, spend: 60 }];
    expect(costed(reviews, fee()).reviewers).toEqual(expected);
    expect(costed([...reviews, june(fixer(2))], fee("role: reviewer"))).toMatchObject({
      reviewers: expected,
      total: { spend: 2 },
    });
  });

  test("stays with a corrected agent, and goes whole to the others beside a corrected cost", () => {
    const corrections = "[{ pull-request: 1, agent: fixer, reason: x }, { pull-request: 2, cost: 5, reason: x }]";
    const { costs } = costed([june([]), june("fixer"), june("fixer")], `${fee()}\ncorrections: ${corrections}`);
    expect(costs).toEqual([[30], [5], [30]]);
  });

  test("adds to another for the same work, and follows an alias", () => {
    const yaml = "agents: { fixer: { aliases: old } }\ncosts: { fixer: { monthly: 10 }, old: { monthly: 5 } }";
    expect(costed([june("fixer")], yaml)).toMatchObject({ costs: [[15]], total: { spend: 45 }, warnings: [] });
  });

  test("counts by its days where a month is partly in the window", () => {
    // 20 of May's 31 days, and 10 of June's 30.
    const window = windowEnding(Date.parse("2026-06-10T12:00:00Z"), 29);
    expect(costed([], "costs: { idle: { monthly: 93 } }", { window }).total.spend).toBeCloseTo(60 + 31, 6);
  });

  test("with no first month is due from the first commit", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 10, step: 0 });
    repo.configure("costs: { fixer: { monthly: 300 } }");
    repo.pull(by("fixer"));
    const { total, alerts } = (await (await world(repo)).report()).summary;
    // Eleven or twelve days, of months of 28 to 31.
    expect([total.spend > 106, total.spend < 129, alerts]).toEqual([true, true, []]);
  });

  test("under a name with no work is in the total, in a row of its own, and warns with the nearest", () => {
    const { agents, total, warnings } = costed(
      [june(fixer(1)), june({ agent: "claude-code", costUsd: 1 })],
      fee("", "claude"),
    );
    expect([agents.at(-1), total.spend]).toMatchObject([{ name: "claude", merged: 0, spend: 60 }, 62]);
    expect(warnings).toEqual([expect.stringMatching(/fee for claude matches no .* nearest name is claude-code/)]);
  });

  test("of an organisation is shared for one repository's check as the report shared it", async () => {
    const repos = ["acme/home", "acme/gears"].map((name) => new FakeRepository(name, { daysAgo: 0 }));
    for (const repo of repos) times(10, () => repo.pull(by("fixer")));
    repos[0].configure("costs: { fixer: { monthly: 300 } }");
    const { report, call } = await world(repos);
    const { costPerMerged } = (await report({ repositories: "acme/*" })).summary.total;
    const checked = async () =>
      Number((await call("check", { "max-cost-per-merged": 1000 })).outputs["cost-per-merged"]);
    expect(await checked()).toBeCloseTo(costPerMerged, 5);
    await report();
    expect(await checked()).toBeCloseTo(2 * costPerMerged, 5);
  });
});

describe("a bill", () => {
  const monthly = (usd, day = "2026-06-10") => ({ day, agent: "fixer", usd, covers: "month" });
  const daily = (day, usd) => ({ day: `2026-06-${day}`, agent: "fixer", role: "author", usd, covers: "day" });

  test("gives what remains of it to the merges with no cost", () => {
    const rows = [june(fixer(20)), june("fixer"), june("fixer"), june("fixer", { outcome: "closed" })];
    const { costs, total } = costed([...rows, june(fixer(10), { outcome: "open" })], "", { bills: [monthly(100)] });
    expect(costs).toEqual([[20], [35], [35], [0], [10]]);
    expect(total).toMatchObject({ spend: 90, spendOpen: 10 });
  });

  test("or to all of them where each has one, and each dollar keeps its source", () => {
    const { total, items, pooled } = costed([june(fixer(20)), june(fixer(40))], "", { bills: [monthly(100)] });
    expect(total.recorded).toEqual({ reported: 60, priced: 0, allocated: 40 });
    expect(describeCost(items[0], items[0].makers[0])).toMatch(
      /^\$20.00 from its own marks \(reported\), and \$20.00 from an imported bill/,
    );
    expect(auditRows(pooled).map(({ costUsd }) => costUsd)).toEqual([20, 20, 40, 20]);
  });

  test("that the known costs exceed makes nothing free, and warns", () => {
    const { costs, warnings } = costed([june(fixer(20)), june("fixer")], "", { bills: [monthly(15)] });
    expect([costs, warnings]).toEqual([[[20], [undefined]], [expect.stringContaining("$5.00 over")]]);
  });

  test("by the day covers only its days, and those with no merge still add to spend", () => {
    const bills = [daily("02", 7), daily("24", 10), daily("25", 0), daily("26", 6)];
    const { costs, unshared } = costed([june("fixer"), june("fixer", { age: 1 })], "", { bills });
    expect([costs, unshared]).toMatchObject([[[16], [undefined]], [{ usd: 7, origin: "bill" }]]);
  });

  test.each([[[june("fixer")]], [[]]])("is never added to a fee or to another bill", (rows) => {
    expect(costed(rows, fee(), { bills: [monthly(100)] }).total.spend).toBe(100);
    expect(costed(rows, "", { bills: [monthly(100), daily("25", 30)] }).total.spend).toBe(100);
  });

  test("is not added to a run that it holds, though that merged in a later month", () => {
    const sessions = [{ agent: "fixer", relation: "worked", pullRequest: 1, costUsd: 10 }];
    expect(costed([june("fixer")], "", { sessions, bills: [monthly(10, "2026-05-20")] }).total.spend).toBe(10);
  });

  test.each([
    ["the month after its pull request opened", "2026-05-30", [1, 10], 11],
    ["the month before", "2026-06-02", [10, 1], 11],
    ["no month in which it cannot have run", "2026-06-20", [10, 1], 20],
  ])("may hold a stamp's dollars in %s", (_, opened, [ofMay, ofJune], spend) => {
    const rows = [{ ...june(fixer(10)), createdAt: `${opened}T00:00:00Z` }];
    expect(costed(rows, "", { bills: [monthly(ofMay, "2026-05-01"), monthly(ofJune)] }).total.spend).toBe(spend);
  });

  test("counts whole for the month so far, and by its days for a month that the window cuts", () => {
    const window = windowEnding(Date.parse("2026-06-10T12:00:00Z"), 29);
    const bills = [monthly(100, "2026-06-01"), monthly(31, "2026-05-01")];
    expect(costed([], "", { bills, window }).total.spend).toBeCloseTo(120, 6);
  });

  test("with a row for reviews and one with no role is their sum", () => {
    const bills = [monthly(100), { ...monthly(20), role: "reviewer" }];
    const { total, reviewers } = costed([june("fixer"), june({ agent: "fixer", role: "reviewer" })], "", { bills });
    expect([total.spend, reviewers[0].spend]).toEqual([100, 20]);
  });

  test("that is below the known costs does not make the unknown ones free", () => {
    const { total } = costed([june(fixer(10)), ...times(9, () => june("fixer"))], "", { bills: [monthly(1)] });
    expect(total.stated).toMatchObject({ usd: 10, is: "least" });
  });

  test("holds its agent's unjoined runs, which make no merge look cheap", () => {
    const sessions = times(4, () => ({ agent: "fixer", costUsd: 10 }));
    const { total } = costed(
      times(4, () => june("fixer", { age: 40 })),
      "",
      { sessions, bills: [monthly(41, "2026-05-01")] },
    );
    expect(total).toMatchObject({ spend: 41, costPerMerged: 10.25 });
  });

  test("leaves unjoined runs their dollars where there are too many to have made the merges", () => {
    const sessions = times(10, () => ({ agent: "fixer", costUsd: 10 }));
    const { total, workflows } = costed([june("fixer", { age: 40 })], "", {
      sessions,
      bills: [monthly(101, "2026-05-01")],
    });
    expect(total).toMatchObject({ spend: 101, costPerMerged: null });
    expect(workflows.find(({ name }) => name === "claude").spend).toBe(100);
  });

  const openedOn = (day, count) => times(count, () => ({ ...june("fixer"), createdAt: `2026-${day}T00:00:00Z` }));

  test.each([
    ["in the month before they merged", openedOn("05-31", 4), [monthly(40, "2026-05-01"), monthly(1)]],
    ["on its last day", openedOn("06-24", 4), [daily("23", 10), daily("24", 31)]],
  ])("pays for the changes that were open %s", (_, rows, bills) => {
    expect(costed(rows, "", { bills }).total).toMatchObject({ spend: 41, costPerMerged: 10.25, costCoverage: 1 });
  });

  test("is only a part of a change that opened before it", () => {
    const alone = costed(openedOn("05-31", 4), "", { bills: [monthly(1)] });
    expect(alone.total).toMatchObject({ costPerMerged: null, stated: { usd: 1, is: "least" } });
    const { total } = costed([...openedOn("05-31", 1), ...openedOn("06-20", 4)], "", { bills: [monthly(45)] });
    expect(total).toMatchObject({ costPerMerged: 10, mergedWithCost: 4, stated: { usd: 50, is: "estimate" } });
  });

  test("does not hold the days after it was imported", () => {
    const rows = [june("fixer", { age: 28 }), june("fixer")];
    expect(costed(rows, "", { bills: [{ ...monthly(20, "2026-06-01"), until: "2026-06-03" }] }).costs).toEqual([
      [20],
      [undefined],
    ]);
  });

  test("gives a merge the same price wherever the window cuts its month", () => {
    const rows = [...times(9, () => june("fixer", { age: 27 })), june("fixer")];
    const window = windowEnding(Date.parse(WINDOW.today), 10);
    expect(costed(rows, "", { bills: [monthly(90)], window }).total).toMatchObject({ merged: 1, spend: 9 });
  });

  test.each([
    ["beside a fee", fee().replace("06", "05"), []],
    ["beside job logs", "", [{ at: "2026-06-20T00:00:00Z", costUsd: 0 }]],
  ])("keeps that price %s", (_, yaml, sessions) => {
    const rows = [57, 52, 33, 32].map((age) => june("fixer", { age }));
    const [window, bills] = [windowEnding(Date.parse(WINDOW.today), 35), [monthly(400, "2026-05-01")]];
    const { total, warnings } = costed(rows, yaml, { sessions, bills, window });
    expect([total.merged, Math.round(total.costPerMerged / 25), warnings]).toEqual([2, 4, []]);
  });

  test("does not make free a failed attempt that opened before it", () => {
    const [failed] = openedOn("05-20", 1);
    expect(costed([{ ...failed, outcome: "closed" }], "", { bills: [monthly(5)] }).costs).toEqual([[undefined]]);
  });

  test("for a month is whole, and in no doubt, where a stamp is over that day's", () => {
    const bills = [{ ...monthly(100), role: "author" }, daily("25", 5)];
    expect(costed([june(fixer(20)), june("fixer", { age: 20 })], "", { bills })).toMatchObject({
      total: { spend: 100 },
      warnings: [],
    });
  });

  test("for part of a month holds what its own days' bills added", () => {
    const days = times(28, (index) => daily(String(index + 1).padStart(2, "0"), 5));
    const rows = [june("fixer", { age: 27 }), june(fixer(70))];
    expect(costed(rows, "", { bills: [...days, { ...monthly(70), until: "2026-06-14" }] }).total.spend).toBeCloseTo(
      140,
      6,
    );
  });

  test("that was imported early still holds its month's fee", () => {
    expect(costed([june("fixer")], fee(), { bills: [{ ...monthly(100), until: "2026-06-10" }] }).total.spend).toBe(100);
  });

  test("covers work with no cost under its harness's name", () => {
    const rows = [20, undefined].map((costUsd) => june({ agent: "nightly", harness: "fixer", costUsd }));
    expect(costed(rows, "", { bills: [monthly(40)] })).toMatchObject({ costs: [[20], [20]], warnings: [] });
  });

  test("holds an idle fee of all repositories in one of them only", () => {
    const repositories = ["acme/a", "acme/b"].map((repository) => {
      const data = repositoryData([june("fixer", { outcome: "closed" })], "");
      return {
        ...data,
        ledger: { ...data.ledger, repository },
        spending: { reading: {}, runs: [], bills: [monthly(100)] },
      };
    });
    const shared = repositoryData([], fee()).config;
    const { pooled } = measure({ repositories, shared, unread: [], window: WINDOW, evidence: "all" });
    expect(pooled.summary.total.spend).toBe(200);
  });

  test("has runs read from the start of the window's first month", () => {
    const visit = { ...repositoryData([], ""), window: { start: "2026-05-26T00:00:00Z" } };
    const starts = [false, true].map((hasBills) => firstRunTime({ ...visit, hasBills }));
    expect(starts).toEqual(["2026-05-12T00:00:00Z", "2026-05-01T00:00:00Z"]);
  });

  test("of nothing is not replaced by an estimate", () => {
    const rows = [...times(3, () => june("fixer", { age: 40 })), ...times(3, () => june("fixer"))];
    expect(costed(rows, "", { bills: [monthly(300, "2026-05-01"), monthly(0)] }).total.spend).toBe(300);
  });

  test("gives what remains to a review with no cost, and never calls that free", () => {
    const review = june({ agent: "fixer", role: "reviewer" });
    expect(costed([june(fixer(2)), review], "", { bills: [monthly(12)] })).toMatchObject({
      total: { spend: 2 },
      reviewers: [{ spend: 10 }],
    });
    expect(costed([june("fixer"), review], "", { bills: [monthly(12)] }).reviewers).toMatchObject([{ spend: null }]);
  });

  test("says where it is taken to hold a fee for other work", () => {
    const rows = [june(fixer(40)), june({ agent: "fixer", role: "assisted" })];
    const run = (bill) => costed(rows, fee("role: assisted"), { bills: [bill] });
    expect(run(monthly(300)).warnings).toEqual([expect.stringContaining("taken to include $60.00 of its fee")]);
    expect(run({ ...monthly(300), role: "author" })).toMatchObject({ total: { spend: 360 }, warnings: [] });
  });

  test("holds a run that is stamped under another name", () => {
    const rows = [june({ agent: "nightly", harness: "fixer", costUsd: 20 })];
    expect(costed(rows, "", { bills: [monthly(20)] }).total.spend).toBe(20);
    const reviewed = costed([...rows, june(fixer(5, { role: "reviewer" }))], "", { bills: [monthly(25)] });
    expect(reviewed).toMatchObject({ total: { spend: 20 }, reviewers: [{ spend: 5 }] });
  });

  test("for reviews is the reviewer's spend, and no maker's", () => {
    const bills = [{ ...daily("25", 3), role: "reviewer" }];
    expect(costed([june(fixer(1))], "", { bills })).toMatchObject({
      total: { spend: 1 },
      reviewers: [{ runs: 0, spend: 3 }],
    });
  });
});

describe("a job log's run", () => {
  const claude = (more) => ({ agent: "claude-code", ...more });
  const opened = { relation: "opened", head: "h", id: uuid(1), job: "fix", costUsd: 2 };
  const followUp = { relation: "visited", pullRequest: 1, pushed: "abc", costUsd: 2 };

  test.each([
    ["fills an unknown cost", claude(), [2]],
    ["fills that of whatever its branch's author is called", fixer(), [2]],
    ["gives way to a stamp with no id", claude({ costUsd: 5 }), [5]],
    ["gives way to its session's stamp", fixer(5, { run: uuid(1) }), [5]],
    ["gives way to its step's stamp", fixer(5, { run: "9000000000-1-fix-stamp" }), [5]],
    ["is added to another session's stamp", claude({ costUsd: 5, run: uuid(2) }), [5, 2]],
    ["is added to another attempt's stamp", claude({ costUsd: 5, run: "9000000000-2-fix-stamp" }), [5, 2]],
    ["is added to a stamp in another role", claude({ costUsd: 5, role: "assisted" }), [5, 2]],
    ["makes a pull request with no marks the agent's", [], [2]],
  ])("%s", (_, maker, expected) => {
    expect(costed([june(maker, { head: "h" })], "", { sessions: [opened] }).costs).toEqual([expected]);
  });

  test("gives way to a corrected cost, and goes with an excluded pull request", () => {
    const spend = (fix) =>
      costed([june(claude(), { head: "h" })], `corrections: { pull-request: 1, reason: x, ${fix} }`, {
        sessions: [opened],
      }).total.spend;
    expect([spend("cost: 9"), spend("exclude: true")]).toEqual([9, null]);
  });

  test("cannot be taken or hidden by a fork", () => {
    const rows = [june(claude({ run: uuid(1) }), { head: "h", fork: "none" }), june(claude(), { head: "h" })];
    expect(costed(rows, "", { sessions: [opened] }).costs).toEqual([[undefined], [2]]);
  });

  test("goes to the first pull request from its branch to close after it, or to the one that took that over", () => {
    const rows = [80, 30, 5].map((age) => row({ by: claude(), head: "h", age }));
    expect(costed(rows, "", { sessions: [opened] }).costs).toEqual([[undefined], [2], [undefined]]);
    const closed = row({ by: claude(), head: "h", age: 6, outcome: "closed", commits: "abc" });
    expect(costed([closed, june([], { commits: "abc" })], "", { sessions: [opened] }).costs).toEqual([[], [2]]);
  });

  test("that only follows up is not the whole cost, unless it is all that the agent did", () => {
    const cost = (maker, reading) => costed([june(maker)], "", { sessions: [followUp], reading }).total.costPerMerged;
    const joinedLater = claude({ role: "assisted", mark: "commit author" });
    expect([cost(claude()), cost(joinedLater), cost(joinedLater, { "job-log": { behind: true } })]).toEqual([
      null,
      2,
      null,
    ]);
  });

  test("on a person's pull request adds to spend, and leaves it the person's", () => {
    expect(costed([june([])], "", { sessions: [followUp] })).toMatchObject({
      baseline: { merged: 1 },
      total: { merged: 0, spend: 2 },
    });
  });

  test("that cannot be joined is counted once beside a stamp of the same cost", () => {
    const sessions = [{ costUsd: 2.004 }, { costUsd: 2 }];
    expect(costed([june(claude({ costUsd: 2 }))], "", { sessions }).total.spend).toBe(4);
  });

  test("is not another agent's stamp from the same workflow run", () => {
    const rows = [june(fixer(5, { run: "9000000000-1-other-stamp" }))];
    expect(costed(rows, "", { sessions: [{ costUsd: 2, job: "fix" }] }).total.spend).toBe(7);
  });

  test("keeps the key of the track record that it joins", () => {
    const [item] = costed([june(claude(), { head: "h" })], "", { sessions: [opened] }).items;
    const [maker] = item.makers;
    expect(maker).toMatchObject({ workflow: "claude", key: "claude-code" });
    expect(describeCost(item, maker)).toBe("$2.00 from the job log");
  });
});

test("no cost is estimated for a change that an unjoined run may have made", () => {
  const rows = [...times(6, (index) => june(fixer(2, { run: uuid(index + 1) }))), ...times(4, () => june("fixer"))];
  const spendWith = (runs, at) =>
    costed(rows, "", { sessions: times(runs, (index) => fixer(2, { id: uuid(index + 10), at })) }).total.spend;
  expect([0, 2, 4, 5].map((runs) => spendWith(runs, "2026-06-20T00:00:00Z"))).toEqual([20, 20, 20, 22]);
  expect(spendWith(4, "2026-04-05T00:00:00Z")).toBe(28);
});

test("costing the same work twice gives the same figures", () => {
  const input = { repositories: [repositoryData([june("fixer")], fee())], unread: [], window: WINDOW, evidence: "all" };
  const all = allWork(input);
  expect(times(2, () => workItems(input, all).items[0].makers[0].costUsd)).toEqual([60, 60]);
});

test("open work's spend is 0 with none, and unknown with no cost", () => {
  const spendOpen = (...rows) => costed(rows).total.spendOpen;
  const open = (cost) => june(fixer(cost), { outcome: "open" });
  expect([spendOpen(june(fixer(1))), spendOpen(open()), spendOpen(open(), open(4))]).toEqual([0, null, 4]);
});

test.each([
  [{ agent: "copilot" }, /3 changes, give report a copilot-token/],
  [{ agent: "codex", role: "assisted" }, /3 changes, run agent-outcomes stamp --backfill/],
  [{ agent: "codex", workflow: "nightly" }, /3 changes, add a stamp step .* nightly/],
  [{ agent: "devin" }, /3 changes, give devin a flat fee/],
  [{ agent: "devin", costUsd: 1 }, /1 change, give jules/],
])("the next step is the one that fills most: %j", (maker, expected) => {
  expect(costNextStep(costed([june("jules"), ...times(3, () => june(maker))]).pooled)).toMatch(expected);
});
