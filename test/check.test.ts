import { describe, expect, test } from "vitest";
import { judge } from "../src/measure/gate/verdict.js";
import { measured, row } from "./support/facts.js";
import { by, fixerHistory, times } from "./support/histories.js";
import { onPull as on } from "./support/scanned.js";
import { world } from "./support/world.js";

const LIMIT = { command: "check", "max-revert-percent": 10, "min-merged": 5 };

describe("check in a workflow", () => {
  test("fails an agent's pull request, lists the reverts and the override, and writes nothing", async () => {
    const { repo, revert } = fixerHistory();
    const pull = repo.pull({ ...by("fixer"), state: "OPEN" });
    const { run } = await world(repo, { denied: ["write"] });
    const { code, log, outputs } = await run(LIMIT, on(pull));
    expect([code, outputs.verdict, outputs["revert-percent"]]).toEqual([1, "fail", "12.5"]);
    expect(log).toContain(`pull/${revert.number}`);
    expect(log).toContain("outcome:allow");
  });

  test("passes a person's change, a revert, an override, a fork and a merge queue before any scan", async () => {
    const { repo, merged } = fixerHistory();
    const open = (fields) => repo.pull({ state: "OPEN", ...fields });
    const events = [
      on(open({})),
      on(open(by("fixer", { role: "assisted" }))),
      on(repo.revert(merged[0], { state: "OPEN", labels: ["agent:fixer"] })),
      on(open({ ...by("fixer"), labels: ["Outcome: Allow"] })),
      on(open({ ...by("fixer"), fork: "NONE" })),
      { eventName: "merge_group" },
    ];
    const { run, github } = await world(repo);
    for (const event of events) {
      const { code, outputs } = await run(LIMIT, event);
      expect([code, outputs.verdict]).toEqual([0, "pass"]);
      expect(github.counts.operations).not.toContain("Pulls");
    }
  });

  test("a title about reverting is no way past it", async () => {
    const { repo } = fixerHistory();
    const pull = repo.pull({ ...by("fixer"), state: "OPEN", title: "Revert the lock file when an install fails" });
    expect((await (await world(repo)).run(LIMIT, on(pull))).outputs.verdict).toBe("fail");
  });

  test("judges only the pull request's own agent, unless the scope is all", async () => {
    const { repo } = fixerHistory();
    const [newcomer, person] = [by("newcomer"), {}].map((fields) => repo.pull({ ...fields, state: "OPEN" }));
    const { run } = await world(repo);
    const own = await run(LIMIT, on(newcomer));
    expect([own.code, own.outputs.verdict]).toEqual([0, "not-enough-data"]);
    expect(own.log).toContain("::notice::");
    expect((await run({ ...LIMIT, scope: "all" }, on(person))).outputs.verdict).toBe("fail");
  });

  test("catches up past the ledger, and the CLI's exit codes follow the verdict", async () => {
    const { repo, merged } = fixerHistory();
    const { cli, report } = await world(repo);
    await report();
    const exit = async (limit) => (await cli(["check", "--min-merged", 5, "--max-revert-percent", limit])).code;
    expect(await exit(20)).toBe(0);
    repo.revert(merged[0]);
    expect([await exit(20), await exit("many")]).toEqual([1, 2]);
  });

  test("a report that breaks a limit is still committed", async () => {
    const { repo } = fixerHistory();
    expect((await (await world(repo)).run({ ...LIMIT, command: "report" })).code).toBe(1);
    expect(repo.files()["README.md"]).toContain("| fixer |");
  });
});

describe("verdicts", () => {
  const history = (merged, reverted, closed = 0) => [
    ...times(merged, (index) =>
      row({ by: { agent: "fixer", costUsd: index < 10 ? 2 : undefined }, reverted: index < reverted }),
    ),
    ...times(closed, () => row({ by: "fixer", outcome: "closed" })),
  ];
  test.each([
    ["exactly at the limit", history(100, 7), { "max-revert-percent": 7 }, "pass"],
    ["just past it", history(100, 8), { "max-revert-percent": 7 }, "fail"],
    ["exactly min-merged", history(20, 10), { "max-revert-percent": 5 }, "fail"],
    ["one short of it", history(19, 10, 30), { "max-revert-percent": 5 }, "not-enough-data"],
    // P(3 or more of 20 at 5%) is 0.075, and P(4 or more) is 0.016.
    ["past it, but not surely", history(20, 3), { "max-revert-percent": 5, confidence: 95 }, "pass"],
    ["surely past it", history(20, 4), { "max-revert-percent": 5, confidence: 95 }, "fail"],
    ["accept rate under", history(10, 0, 10), { "min-accept-percent": 60 }, "fail"],
    ["accept rate under, but not surely", history(10, 0, 10), { "min-accept-percent": 60, confidence: 95 }, "pass"],
    ["accept rate surely under", history(5, 0, 15), { "min-accept-percent": 60, confidence: 95 }, "fail"],
    [
      "merges known only because they merged are no sample for accept rate",
      [...history(0, 0, 5), ...times(30, () => row({ by: { agent: "fixer", mergedOnly: true } }))],
      { "min-accept-percent": 60 },
      "not-enough-data",
    ],
    ["one limit met, one without data", history(30, 0), { "max-revert-percent": 5, "max-cost-per-merged": 1 }, "pass"],
    ["too few known costs", history(30, 0), { "max-cost-per-merged": 1 }, "not-enough-data"],
    ["cost over", history(30, 0), { "max-cost-per-merged": 1, "min-merged": 10 }, "fail"],
    ["no agents", [row()], { "max-revert-percent": 0 }, "pass"],
  ])("%s", (_name, rows, limits, verdict) => {
    expect(judge(measured(rows), { "min-merged": 20, ...limits }).verdict).toBe(verdict);
  });
});
