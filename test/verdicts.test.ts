import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../src/collect/config/parse.js";
import { judge } from "../src/measure/gate/verdict.js";
import { measure } from "../src/measure/summary.js";
import { folderOf } from "../src/model/folder.js";
import { GitRepository, serveGit } from "./fake/git-server.js";
import { DAY } from "./fake/repository.js";
import { measured, repositoryData, row, WINDOW } from "./support/facts.js";
import { code, gitRepository } from "./support/git.js";
import { by, times } from "./support/histories.js";
import { cli, scratch } from "./support/programs.js";
import { daysAgo, pulls, rendered, stayed } from "./support/reports.js";
import { world } from "./support/world.js";

/** Settled merges over eight weeks, of which the share `lost` kept no line. */
const merges = (agent, count, lost = 0.1, more = () => ({})) =>
  times(count, (index) =>
    row({
      by: agent,
      age: 31 + ((index * 13) % 56),
      ...stayed((index * 37) % 101 < lost * 101 ? 0 : 10),
      ...more(index),
    }),
  );
const CLONE = { source: "clone" };
const first = (...input) => measured(...input).summary.comparisons[0];
const top = (...input) => rendered(...input).report.split("<details")[0];

describe("as-good-as", () => {
  test("needs no costs, gives its bound, and is a finding", () => {
    const rows = [...merges("fixer", 300), ...merges([], 300)];
    const found = first(rows, "", CLONE);
    expect(found).toMatchObject({ verdict: "as-good-as", within: -found.lineSurvival.low, morePullRequests: null });
    expect(found.within).toBeCloseTo(0.05, 1);
    expect(top(rows, "", CLONE)).toMatch(
      /\*\*Keep fixer\.\*\* fixer is as good as work with no agent .* at most \d\.\d points lower/,
    );
    expect(first(rows, "margin: 3", CLONE)).toMatchObject({ verdict: "cannot-tell-yet", within: null });
  });

  test("is not said from reverts alone, from half a scan, or from a ledger with no folders", () => {
    const both = (more) => [...merges("a", 300, 0.1, more), ...merges("b", 300, 0.1, more)];
    const stopped = repositoryData([]).ledger.scan;
    const sentences = [
      first(
        both(() => ({ lines: undefined })),
        "",
        CLONE,
      ),
      first(both(), "", { scan: { ...stopped, stopped: "time ran out" } }),
      first(both(() => ({ folder: undefined }))),
    ].map(({ sentence }) => sentence);
    expect(sentences).toEqual(
      [/revert rate of a may be anywhere from.*Reverts alone/, /the scan is incomplete/, /which folders/].map((why) =>
        expect.stringMatching(why),
      ),
    );
  });

  test("the cheaper of two equals is a finding in a clone, and so is a large gap in cost before any output is known", () => {
    const at = (agent, costUsd, more) => merges({ agent, costUsd }, 300, 0.1, more);
    expect(top([...at("dear", 4), ...at("cheap", 1)], "", CLONE)).toMatch(
      /Move work from dear to cheap.*75% less \(closed work aside\)/,
    );
    const young = () => ({ age: 3, lines: undefined });
    expect(top([...at("dear", 4, young), ...at("cheap", 1, young)], "", CLONE)).toContain(
      "Try cheap on more of dear's work.",
    );
  });
});

describe("a part is not the whole:", () => {
  test("like work that is little of an agent's does not make it as good", () => {
    const docs = () => ({ kind: "docs" });
    const closed = times(400, () => row({ by: "a", outcome: "closed" }));
    expect(first([...merges("a", 200, 0, docs), ...closed, ...merges([], 200, 0, docs)]).sentence).toContain(
      "Cannot tell yet: only 33% of the changes of a are of a kind and size",
    );
  });

  test("lines that were measured only in part are not compared, and a ledger with few folders has no areas", () => {
    const both = (more) => [...merges("a", 300, 0.1, more), ...merges([], 300, 0.1, more)];
    expect(
      first(both((index) => (index < 150 ? {} : { lines: undefined, traced: undefined }))).lineSurvival,
    ).toBeNull();
    expect(measured(both((index) => (index < 150 ? {} : { folder: undefined }))).summary.areas).toEqual([]);
  });

  test("a diff that was too large has no count of lines", () => {
    const huge = row({ by: "a", traced: { settled: true, gap: "too-large" }, size: { files: 1, additions: 400_000 } });
    expect(measured([huge]).summary.total.linesAdded).toBeNull();
  });
});

describe("who is compared", () => {
  test("closed work makes no saving between roles", () => {
    const [alone, helper] = [
      { agent: "alone", costUsd: 1 },
      { agent: "helper", role: "assisted", costUsd: 1 },
    ];
    const closed = times(300, () => row({ by: alone, outcome: "closed" }));
    expect(first([...merges(alone, 300), ...closed, ...merges(helper, 300)]).costPerKept).toMatchObject({
      ratio: expect.closeTo(1, 3),
      mergedOnly: true,
    });
  });

  test("sides that mostly do different kinds of work are told so", () => {
    const mostly = (agent, kind, other) => merges(agent, 400, 0.1, (index) => ({ kind: index % 33 ? kind : other }));
    expect(first([...mostly("a", "fix", "docs"), ...mostly("b", "docs", "fix")], "", CLONE).sentence).toContain(
      "different kinds or sizes",
    );
  });

  test("agents in different roles, on what happens after the merge", () => {
    const closed = times(200, () => row({ by: "alone", outcome: "closed" }));
    const found = first([...merges("alone", 300), ...closed, ...merges({ agent: "helper", role: "assisted" }, 300)]);
    expect(found).toMatchObject({
      verdict: "as-good-as",
      accept: null,
      kept: null,
      sentence: expect.stringContaining("roles differ"),
    });
  });

  const during = (from) => (index) => ({ age: from + (index % 25) });
  const models = (early, late) => [
    ...merges({ agent: "a", model: "old" }, 200, early, during(63)),
    ...merges({ agent: "a", model: "new" }, 200, late, during(31)),
  ];
  const people = (early, late) => [...merges([], 300, early, during(63)), ...merges([], 300, late, during(31))];

  test("a model and its successor, through the other work of their weeks", () => {
    const verdicts = [people(0.1, 0.1), people(0.1, 0.35)].map((others) =>
      first([...models(0.1, 0.35), ...others], "", CLONE),
    );
    expect(verdicts[0]).toMatchObject({ dimension: "model", a: { name: "new" }, verdict: "worse" });
    expect(verdicts[1].lineSurvival.difference).toBeCloseTo(0, 1);
  });

  test("with no other work, the reason is given, and no sample is asked for", () => {
    expect(first(models(0.1, 0.25), "", CLONE)).toMatchObject({
      verdict: "cannot-tell-yet",
      morePullRequests: null,
      sentence: expect.stringContaining("different weeks"),
    });
  });

  test.each([
    ["one person on both sides", "me", "me", "worse"],
    ["an agent on its own beside one maintainer", undefined, "me", "worse"],
    ["one person on each side", "you", "me", "cannot-tell-yet"],
  ])("%s", (_, ours, theirs, verdict) => {
    const rows = [
      ...merges("a", 300, 0.25, () => ({ person: ours })),
      ...merges([], 300, 0.1, () => ({ person: theirs })),
    ];
    expect(first(rows, "", CLONE).verdict).toBe(verdict);
  });

  test("a folder that churns is not held against the agent that works there", () => {
    const inside = (agent, stormy, calm) => [
      ...merges(agent, stormy, 0.5, () => ({ folder: "docs" })),
      ...merges(agent, calm, 0.05, () => ({ folder: "src" })),
    ];
    expect(first([...inside("a", 500, 200), ...inside([], 200, 500)], "", CLONE).verdict).toBe("as-good-as");
  });

  test("no sample is asked for a gap that is ruled out", () => {
    const { sentence, lineSurvival } = first([...merges("a", 300), ...merges([], 300)], "margin: 3", CLONE);
    expect(lineSurvival.high).toBeLessThan(0.1);
    expect(sentence).toMatch(
      /anywhere from [\d.]+ points lower to [\d.]+ points higher.*to show that it is within 3.0 points/,
    );
  });
});

describe("folders", () => {
  test.each([
    [["src/billing/a.ts", "src/billing/b.ts", "docs/a.md"], "src/billing"],
    [["src/a/x.ts", "src/b/x.ts", "src/c/x.ts"], "src"],
    [["docs/x.md", "tests/test_x.py", "zoo/x.py"], "zoo"],
    [["a/b/c/d/e/f.ts"], "a/b/c/d"],
    [["README.md"], "."],
    [[], undefined],
  ])("%j is in %s", (paths, folder) => expect(folderOf(paths)).toBe(folder));

  test("areas are read as people type them, and refused with the cause", () => {
    const areasIn = (yaml) => parseConfig(`areas: ${yaml}`, "config").areas;
    expect(areasIn("{ pay: [./src/pay/, 'src\\tax', src/bills/**], docs: /docs }")).toEqual({
      pay: ["src/pay", "src/tax", "src/bills"],
      docs: ["docs"],
    });
    expect(["no", "off", "False"].map(areasIn)).toEqual([false, false, false]);
    expect(() => areasIn("{ pay: a/b/c/d/e }")).toThrow("limit of 4 folders deep");
    expect(() => areasIn("{ pay: 'src/*/pay' }")).toThrow("patterns are not read");
    expect(() => areasIn("[src/pay]")).toThrow("names with their folders");
  });

  test("pull requests and pushes get theirs, and areas: false takes the names out of old rows too", async () => {
    const repo = new GitRepository("acme/widgets", { daysAgo: 80 });
    repo.pull({ ...by("fixer"), files: repo.edits({ "src/ancient/a.ts": code("a", 3) }) });
    repo.wait(75 * DAY);
    repo.push("Add a tax", repo.edits({ "src/billing/tax.ts": code("tax", 3) }));
    const { report, github } = await world(repo);
    serveGit(github);
    const { ledger, summary } = await report();
    expect([ledger.pullRequests[0].folder, ledger.pushes.at(-1).folder]).toEqual(["src/ancient", "src/billing"]);
    expect(summary.pushes.baseline.linesAdded).toBe(3);
    repo.configure("areas: false");
    const hidden = await report({ "window-days": 10 });
    expect(Object.values(hidden.files).join()).not.toMatch(/ancient|billing/);
    expect(hidden.ledger.pullRequests[0].folder).toMatch(/^(\/[\da-f]{4}){2}$/);
  });
});

describe("areas", () => {
  const FOLDERS = ["src/billing/tax", "src/search", "src/ui", "docs"];
  const rows = FOLDERS.flatMap((folder) => [
    ...merges("fixer", 200, folder.includes("billing") ? 0.4 : 0.05, () => ({ folder })),
    ...merges([], 200, 0.05, () => ({ folder })),
  ]);
  const verdictsIn = (yaml) =>
    Object.fromEntries(measured(rows, yaml).summary.areas.map(({ name, comparison }) => [name, comparison.verdict]));

  test("are found by splitting the busiest folder, and a bad one is a finding", () => {
    expect(verdictsIn()).toEqual({
      docs: "as-good-as",
      "src/billing": "worse",
      "src/search": "as-good-as",
      "src/ui": "as-good-as",
    });
    expect(top(rows)).toContain("Review agents' work more closely in src/billing.");
  });

  test("can be named, and the deepest folder wins", () => {
    expect(verdictsIn("areas: { pay: src/billing, app: [src, docs] }")).toEqual({ pay: "worse", app: "as-good-as" });
    expect(top(rows, "areas: { pay: src/billing }")).toContain("more closely in pay.");
    expect(verdictsIn("areas: false")).toEqual({});
  });

  test("one that holds no change gets a warning", () => {
    const rows = merges("fixer", 20, 0.1, () => ({ folder: "src/billing" }));
    expect(measured(rows, "areas: {billing: src/billing, pay: src/payy}").warnings).toEqual([
      expect.stringContaining("in the area pay."),
    ]);
  });

  test("are at most twelve, and what a split leaves is in the rest", () => {
    const many = times(20, (index) =>
      merges(index % 2 ? "fixer" : [], 10 + index, 0, () => ({ folder: `src/part${index}` })),
    ).flat();
    const { areas } = measured(many).summary;
    expect([areas.length, areas[0].name]).toEqual([12, "the rest of src"]);
    expect(areas.reduce((all, { total, baseline }) => all + total.merged + baseline.merged, 0)).toBe(many.length);
  });
});

test("combine counts a fee that its clones were given once, and takes a configuration", async () => {
  const [parts, out] = [scratch(), scratch()];
  const [fees, hidden] = [join(scratch(), "fees.yml"), join(scratch(), "hidden.yml")];
  writeFileSync(fees, "costs: {claude-code: {monthly: 300, from: 2020-01}}");
  writeFileSync(hidden, "areas: false");
  const spends = [];
  for (const name of ["one", "two"]) {
    const { folder, commit } = gitRepository();
    commit("Add it\n\nCo-authored-by: Claude <noreply@anthropic.com>", { "secret-plan/a.ts": code(name, 5) });
    const args = ["--git", folder, "--repositories", `acme/${name}`, "--config", fees, "--out", join(parts, name)];
    spends.push(JSON.parse((await cli(["report", ...args, "--json"])).stdout).period.total.spend);
  }
  const combine = (...more) => cli(["combine", "--from", parts, "--out", out, "--json", ...more]);
  const stored = () => readFileSync(join(out, "repos/acme/one/ledger.json"), "utf8");
  expect(JSON.parse((await combine()).stdout).period.total.spend).toBeCloseTo(spends[0], 1);
  expect(stored()).toContain("secret-plan");
  await combine("--config", hidden);
  expect(stored()).not.toContain("secret-plan");
  expect((await combine("--config", "missing.yml")).stderr).toContain("missing.yml");
});

describe("volume", () => {
  test("months show people too, and agents' share of changes and of lines", () => {
    const sized = (additions) => () => ({ size: { files: 1, additions } });
    const rows = [...pulls("fixer", 88, 1, sized(30)), ...pulls([], 88, 1, sized(10))];
    expect(measured(rows).summary.months[1]).toMatchObject({
      month: "2026-05",
      total: { linesAdded: 930 },
      baseline: { merged: 31, linesAdded: 310 },
    });
    expect(top(rows)).toContain("| 2026-05 | 31 | 31 | 50% | 75% |");
    expect(
      measured([row({ by: "fixer" }), row({ by: "fixer", size: { files: 1 } })]).summary.total.linesAdded,
    ).toBeNull();
  });

  test("a flat fee that buys far fewer merges is an alert, unless the plan shrank with them", () => {
    const months = (...counts) =>
      counts.flatMap((count, index) => times(count, () => row({ by: "devin", age: 75 - 30 * index })));
    const alertsOf = (rows, fees) =>
      measured(rows, `costs: { devin: ${fees} }`).summary.alerts.map(({ sentence }) => sentence);
    expect(alertsOf(months(128, 90, 58), "{ monthly: 500 }")).toEqual([
      "devin had 58 merges under its flat fee in the 30 days to 2026-06-29, against 128 in the 30 to 2026-04-30. The fee of $500.00 comes to $8.62 a merge, against $3.91 a merge then. Give it more work, or move to a smaller plan.",
    ]);
    expect(alertsOf(months(128, 90, 80), "{ monthly: 500 }")).toEqual([]);
    expect(alertsOf(months(6, 5, 2), "{ monthly: 500 }")).toEqual([]);
    expect(
      alertsOf(months(128, 90, 58), "[{ monthly: 500, until: 2026-05 }, { monthly: 200, from: 2026-06 }]"),
    ).toEqual([]);
  });
});

describe("the gate", () => {
  const many = (count, fields) => times(count, () => row({ by: "fixer", ...fields }));
  const verdictOf = (work, gate) => judge(work, { "min-merged": 20, ...gate }).verdict;

  test("takes last by date over all repositories", () => {
    const repositories = [many(20, { age: 2, outcome: "closed" }), many(30, { age: 50 })].map((rows, index) =>
      repositoryData(rows, "", { repository: `acme/part-${index}` }),
    );
    const { pooled } = measure({ repositories, unread: [], window: WINDOW, evidence: "all" });
    expect(verdictOf(pooled, { "min-accept-percent": 60, last: 20 })).toBe("fail");
  });

  test.each([{}, { last: 20 }])(
    "young merges can break a limit on reverts, but never pass or dilute it: %j",
    (more) => {
      const gate = { "max-revert-percent": 5, ...more };
      const histories = [
        many(200, { age: 2 }),
        [...many(40, { age: 9, reverted: true }), ...many(160, { age: 2 })],
        [...many(15, { age: 30 }), ...many(5, { age: 20, reverted: true }), ...many(500, { age: 2 })],
        [...many(20, { age: 20 }), ...many(500, { age: 2 })],
        [...many(20, { age: 20 }), ...many(30, { age: 8, reverted: true }), ...many(900, { age: 1 })],
      ];
      expect(histories.map((rows) => verdictOf(measured(rows), gate))).toEqual([
        "not-enough-data",
        "fail",
        "fail",
        "pass",
        "fail",
      ]);
    },
  );

  test("judge-by lends no agent another's record", () => {
    const of = (agent, count, outcome) => many(count, { by: { agent, workflow: "nightly" }, outcome });
    const work = measured([...of("steady", 100, "merged"), ...of("sloppy", 25, "closed")]);
    const gate = { "min-accept-percent": 60, "judge-by": "workflow" };
    expect(["sloppy", "steady"].map((agent) => verdictOf(work, { ...gate, agents: [agent] }))).toEqual([
      "fail",
      "pass",
    ]);
  });

  test("a limit on rewrites is incomplete once due merges have waited over three days for a report", () => {
    const after = (days) => {
      const rows = [...many(20, { age: 80, ...stayed(10) }), ...many(5, { age: 29 + days, traced: { under: "a" } })];
      return verdictOf(measured(rows, "", { lineScan: { asOf: daysAgo(days), anchors: [] } }), {
        "max-rewrite-percent": 20,
      });
    };
    expect([1, 3, 10].map(after)).toEqual(["pass", "pass", "incomplete"]);
  });
});
