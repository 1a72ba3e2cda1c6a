import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { uuid } from "./fake/actions.js";
import { DAY, FakeRepository } from "./fake/repository.js";
import { classify, measured, row, WINDOW } from "./support/facts.js";
import { ANSWER, claudeTranscript, RESPONSE_COST, save } from "./support/logs.js";
import { cli, scratch } from "./support/programs.js";
import { daysAgo, push } from "./support/reports.js";
import { world } from "./support/world.js";

const costsOf = ({ items }) => items.map(({ makers }) => makers.map(({ costUsd }) => costUsd));
const stamp = (costUsd, more) => ({ agent: "fixer", run: uuid(1), costUsd, ...more });

describe("one run on several changes", () => {
  test.each([
    ["is shared where it was copied", [stamp(6), stamp(6), stamp(6)], [2, 2, 2]],
    ["whatever its agent was called", [stamp(6), stamp(6, { agent: "codex" })], [3, 3]],
    ["as is a workflow's step", [stamp(6, { run: "12-1-fix-stamp" }), stamp(6, { run: "12-1-fix-stamp" })], [3, 3]],
    [
      "but not another agent's run of the same plain id",
      [stamp(6, { run: "7" }), stamp(6, { run: "7", agent: "owl" })],
      [6, 6],
    ],
    ["though only one copy has its turns", [stamp(6), stamp(6, { turns: 3 })], [3, 3]],
    ["but not where their turns differ", [stamp(6, { turns: 2 }), stamp(6, { turns: 3 })], [6, 6]],
    ["keeps its parts", [stamp(1), stamp(2)], [1, 2]],
    ["also where they are equal", [stamp(3, { runCostUsd: 6 }), stamp(3, { runCostUsd: 6 })], [3, 3]],
    ["and where its total has fallen", [stamp(4, { runCostUsd: 9 }), stamp(4, { runCostUsd: 8 })], [4, 4]],
    ["gives each what it had added by then", [stamp(1, { runCostUsd: 1 }), stamp(5, { runCostUsd: 5 })], [1, 4]],
  ])("%s", (_, stamps, expected) => {
    expect(costsOf(measured(stamps.map((by, index) => row({ by, age: 30 - index })))).flat()).toEqual(expected);
  });

  test("loses nothing to a fork that repeats its marker", () => {
    expect(measured([row({ by: stamp(6) }), row({ by: stamp(6), fork: "none" })]).summary.total.spend).toBe(6);
  });

  test("keeps a part whose branch got no pull request", () => {
    const parked = [{ at: daysAgo(40), head: "gone", engagement: stamp(1, { runCostUsd: 1 }) }];
    const { total } = measured([row({ by: stamp(4, { runCostUsd: 5 }) })], "", { parked }).summary;
    expect(total).toMatchObject({ spend: 5, costPerMerged: 4, undelivered: 1 });
  });
});

test("one session under two names on a pull request is one run, under the name that was given", () => {
  const by = [stamp(1, { agent: "codex", harness: "codex" }), stamp(1.5, { harness: "codex" })];
  expect(measured([row({ by })]).summary.agents).toMatchObject([{ name: "fixer", spend: 1.5 }]);
});

test("and so is one that was parked under two names", () => {
  const parked = [stamp(1), stamp(1.5, { agent: "codex" })].map((engagement) => ({
    at: daysAgo(40),
    head: "gone",
    engagement,
  }));
  expect(measured([], "", { parked }).summary.total.spend).toBe(1.5);
});

describe("cost trailers", () => {
  const metrics = (cost, more) =>
    `Change\n\nClaude-Cost-Metrics: ${JSON.stringify({ sessionId: "-Users-someone-project", ...more, cost: [{ cost }] })}`;
  const turns = (usd, count) => `Change\n\nAI-Cost: $${usd} (${count} turns, 9k tokens)`;
  const engagementsIn = (...commits) => classify({ commits }).engagements;

  test.each([
    ["running totals count once", [metrics(1), metrics(2.5), metrics(4)], 4],
    ["increments add up", [metrics(1, { method: "inc" }), metrics(2, { method: "incremental" })], 3],
    ["two sessions add up", [metrics(1), metrics(2), metrics(5, { sessionId: "other" })], 7],
    ["also under a typed name", [`${metrics(1)}\nAgent: fixer`, metrics(5, { sessionId: "other" })], 6],
    ["turns show where a session began", [turns(1, 4), turns(3, 9), turns(4, 2)], 7],
  ])("%s", (_, commits, spend) => {
    const engagements = engagementsIn(...commits);
    expect(measured([row({ engagements })]).summary.total).toMatchObject({ spend, costPerMerged: spend });
    expect(JSON.stringify(engagements)).not.toContain("someone");
  });

  test("one that cannot be read leaves the others as a part", () => {
    for (const key of ["AI-Cost", "Agent: fixer\nAgent-Cost"]) {
      const [run] = engagementsIn(`A\n\n${key}: $2`, `B\n\n${key}: lots`);
      expect([run.costUsd, run.minCostUsd]).toEqual([undefined, 2]);
    }
  });

  const pushed = (messages, hours, start = daysAgo(40)) =>
    messages.map((message, index) => ({
      ...push(index, { engagements: engagementsIn(message) }),
      at: `${new Date(Date.parse(start) + index * hours * 3_600_000).toISOString().slice(0, 19)}Z`,
    }));

  test("over pushes, each gets what it added, and a total that falls says nothing", () => {
    const pushes = pushed(
      [10, 12, 13, 9, 11].map((usd) => metrics(usd)),
      24,
    );
    expect(costsOf(measured([], "", { pushes })).flat()).toEqual([10, 2, 1, undefined, 2]);
  });

  test("the first total may hold what was spent before the history that was read", () => {
    const pushes = pushed([metrics(510), metrics(512)], 1, WINDOW.start);
    expect(costsOf(measured([], "", { pushes })).flat()).toEqual([undefined, 2]);
  });

  test("fewer turns begin another session, though it costs more", () => {
    const pushes = pushed([turns(1, 40), turns(3, 9), turns(4, 2)], 1);
    expect(costsOf(measured([], "", { pushes })).flat()).toEqual([1, 3, 4]);
  });

  test("with no session's id, that holds within one sitting", () => {
    const costs = (hours) =>
      costsOf(measured([], "", { pushes: pushed([turns(1, 4), turns(3, 9), turns(2, 3)], hours) }));
    expect([costs(1).flat(), costs(24).flat()]).toEqual([
      [1, 2, 2],
      [1, 3, 2],
    ]);
  });
});

describe("a second backfill", () => {
  async function backfilled(branches) {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 9 });
    const at = repo.clock - DAY;
    for (const branch of branches) repo.pull({ branch });
    const { call, report } = await world(repo);
    const folder = scratch();
    const spend = async () => {
      await call("stamp", { backfill: true, log: folder });
      const { stated } = (await report({ "measure-lines": false })).summary.total;
      return Math.round(stated.usd / RESPONSE_COST);
    };
    const rows = (id, branch, count, later = 0) =>
      claudeTranscript(id, Array(count).fill({ ...ANSWER, branch }), { at: at + later });
    return { folder, spend, rows };
  }

  test.each([
    ["on another branch", "b", true],
    ["on the same branch", "a", true],
    ["that was made after the first", "a", false],
  ])("does not count a deleted log again in its fork %s", async (_, branch, wasThere) => {
    const { folder, spend, rows } = await backfilled(["a", "b"]);
    const original = save(rows("s1", "a", 30), "s1.jsonl", folder);
    const copy = rows("s1", "a", 30).map((one) => ({ ...one, sessionId: "s2" }));
    const fork = () => save([...copy, ...rows("s2", branch, 2, DAY / 2)], "s2.jsonl", folder);
    if (wasThere) fork();
    expect(await spend()).toBe(wasThere ? 32 : 30);
    rmSync(original);
    fork();
    expect(await spend()).toBe(32);
  });

  test("keeps the cost of a subagent whose log has been deleted", async () => {
    const { folder, spend, rows } = await backfilled(["a"]);
    save(rows("s1", "a", 2, 60_000), "s1.jsonl", folder);
    const side = rows("side", "a", 3).map((one) => ({ ...one, sessionId: "s1", isSidechain: true }));
    const subagent = save(side, "s1/subagents/agent-a.jsonl", folder);
    expect(await spend()).toBe(5);
    rmSync(dirname(subagent), { recursive: true });
    expect(await spend()).toBe(5);
  });
});

test("a dry run shows the part that would be stamped, or says that it cannot", async () => {
  const repo = new FakeRepository();
  for (const branch of ["a", "b"]) repo.pull({ branch, state: "OPEN" });
  const log = save(
    claudeTranscript(
      "s1",
      ["a", "b", "b"].map((branch) => ({ ...ANSWER, branch })),
    ),
  );
  const args = ["stamp", "--log", log, "--pull-request", "1", "--dry-run", "--json"];
  expect(JSON.parse((await (await world(repo)).cli(args)).stdout).costUsd).toBeCloseTo(RESPONSE_COST, 8);
  expect((await cli(args, { cwd: scratch() })).stderr).toContain("This shows the whole session");
});
