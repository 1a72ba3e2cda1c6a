import { describe, expect, test } from "vitest";
import { judge } from "../src/measure/gate/verdict.js";
import { bot, marker, trailer } from "./fake/repository.js";
import { measured, row } from "./support/facts.js";
import { by, times } from "./support/histories.js";
import { release, scanned } from "./support/scanned.js";

const LIMIT = { "max-revert-percent": 10, "min-merged": 3 };
const COPILOT = { author: bot("copilot-swe-agent") };

describe("with an agent past its limit, the check of", () => {
  const open = (repo, fields) => repo.pull({ state: "OPEN", ...by("fixer"), ...fields });
  const verdictOf = async (act, stamp) => {
    const { repo, made, gate, call } = await scanned((repo) => {
      const merged = times(4, () => repo.pull(by("fixer")));
      for (const pull of [...merged.slice(0, 2), ...times(3, () => repo.pull(COPILOT))]) repo.revert(pull);
      return merged;
    });
    const pull = act(repo.now(), made);
    if (stamp) await call("stamp", { agent: "fixer", role: "author", run: "1", ...stamp(pull) });
    return (await gate(pull, LIMIT)).outputs.verdict;
  };

  test.each([
    ["a revert's title on other work", (repo) => open(repo, { title: 'Revert "Nothing"' })],
    [
      "a revert's title and number on other work",
      (repo, [, , kept]) => open(repo, { title: `Revert #${kept.number}` }),
    ],
    [
      "a trailer on other work",
      (repo, [, , kept]) => open(repo, { title: "Revert it", commits: [`Revert\n\n${trailer(kept.oid)}`] }),
    ],
    ["a backport's title", (repo) => open(repo, { title: "Backport: a cache" })],
    ["a backport's branch", (repo) => open(repo, { branch: "backport/cache", author: bot("github-actions") })],
    ["a dependency bot's branch", (repo) => open(repo, { branch: "renovate/cache" })],
    [
      "a marker with a bad field",
      (repo) => open(repo, { body: marker({ agent: "fixer", costUsd: -1 }), author: bot("helper") }),
    ],
    ["a marker that is not JSON", (repo) => open(repo, { body: "<!-- agent-outcomes {oops} -->" })],
  ])("%s fails", async (_name, act) => {
    expect(await verdictOf(act)).toBe("fail");
  });

  test.each([
    ["its number", (pull) => ({ "pull-request": pull.number, to: "ledger" })],
    ["its issue", () => ({ issue: 900 })],
  ])("a run parked by %s fails", async (_name, stamp) => {
    expect(await verdictOf((repo) => open(repo, { body: "Closes #900" }), stamp)).toBe("fail");
  });

  test.each([
    ["a real revert", (repo, [, , kept]) => repo.revert(kept, { state: "OPEN", labels: ["agent:fixer"] })],
    ["a real backport", (repo) => open(repo, { title: "Backport of #3", base: "release-1" })],
    ["a person's branch named copilot/", (repo) => open(repo, { body: "", branch: "copilot/settings" })],
    ["a release of the agent's work", (repo) => release(repo, { state: "OPEN" }).pull],
  ])("%s passes", async (_name, act) => {
    expect(await verdictOf(act)).toBe("pass");
  });
});

test("a pull request's check holds only the agent's own work against it", async () => {
  const { repo, gate, call } = await scanned((repo) => {
    times(3, () => repo.pull(by("fixer")));
    times(3, () => repo.revert(repo.pull(by("fixer", { role: "assisted" }))));
  });
  const pull = repo.pull({ ...by("fixer"), state: "OPEN" });
  const results = [
    await gate(pull, LIMIT),
    await gate(pull, { ...LIMIT, roles: "author, assisted" }),
    await call("check", LIMIT),
  ];
  expect(results.map(({ outputs }) => outputs.verdict)).toEqual(["pass", "fail", "fail"]);
});

test("a failure names the figure, the changes and how it clears, and on-fail: warn keeps the step green", async () => {
  const { call } = await scanned((repo) =>
    times(10, (index) => repo.pull({ ...by("fixer"), state: index < 4 ? "MERGED" : "CLOSED" })),
  );
  const limit = { "min-accept-percent": 50, "min-merged": 5 };
  const { failure } = await call("check", limit);
  expect(failure.message).toMatch(
    /accept rate 40% over 10 .*pull\/10 Change number 10 was closed.*from 20\d\d-.* 2 more good merges/s,
  );
  const tried = await call("check", { ...limit, "on-fail": "warn" });
  expect([tried.failure, tried.outputs.verdict]).toEqual([undefined, "fail"]);
  expect(tried.warnings.join()).toContain("accept rate 40%");
});

describe("whose figure is judged", () => {
  const work = (workflow, merged, closed, age = 30) =>
    times(merged + closed, (index) =>
      row({ by: { agent: "fixer", workflow }, outcome: index < merged ? "merged" : "closed", age }),
    );
  const verdict = (rows, gate, workflow) =>
    judge(
      measured(rows),
      { "min-merged": 20, "min-accept-percent": 60, ...gate },
      workflow && [{ agent: "fixer", workflow }],
    ).verdict;
  const byWorkflow = { "judge-by": "workflow" };

  test("a bad workflow blocks only itself", () => {
    const rows = [...work("docs", 60, 0), ...work("migrate", 5, 20)];
    expect([
      verdict(rows, {}, "migrate"),
      verdict(rows, byWorkflow, "docs"),
      verdict(rows, byWorkflow, "migrate"),
      verdict(rows, byWorkflow),
    ]).toEqual(["pass", "pass", "fail", "fail"]);
  });

  test("a new name is judged as its agent", () => {
    expect(verdict(work("migrate", 5, 20), byWorkflow, "renamed")).toBe("fail");
  });

  test("last shows a break at once, clears with a repair, and caps min-merged", () => {
    const broken = [...work("nightly", 100, 0, 50), ...work("nightly", 2, 8, 10)];
    expect([
      verdict(broken, {}),
      verdict(broken, { last: 10 }),
      verdict([...broken, ...work("nightly", 7, 0, 2)], { last: 10 }),
    ]).toEqual(["pass", "fail", "pass"]);
  });

  test("last judges reverts though some of the last were closed", () => {
    const rows = [...work("a", 0, 3), ...times(7, () => row({ by: "fixer", reverted: true }))];
    expect(verdict(rows, { last: 10, "min-accept-percent": undefined, "max-revert-percent": 5 })).toBe("fail");
  });
});
