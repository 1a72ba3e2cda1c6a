import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bot, DAY, marker, trailer } from "./fake/repository.js";
import { linesOf } from "./support/clones.js";
import { classify, measured, row } from "./support/facts.js";
import { code } from "./support/git.js";
import { times } from "./support/histories.js";
import { stage } from "./support/records.js";

const CLAUDE = "Co-Authored-By: Claude <noreply@anthropic.com>";
const COPILOT = "Co-authored-by: Copilot <223556219+Copilot@users.noreply.github.com>";
const ACTIONS = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };

describe("routine", () => {
  test.each([
    "v1.2.3",
    "feat: bump versions to 1.13.0a5",
    "chore: Bump version",
    "chore(release): create-app@7.1.0 [skip ci]",
    "release: plugin-legacy@5.0.0-beta.1",
    "🔖 Release version 0.115.0",
    "Prepare release 2.4.1",
    "Bump lodash from 4.17.20 to 4.17.21",
    "[docs-freeze] docs: snapshot and changelog for v1.15.0",
    "Version Packages",
    "chore: release",
    "Bump version: 1.2.3 → 1.2.4",
    "chore(deps): bump ubi from 0.8 to 0.9",
  ])("%s is a release", (title) => expect(classify({ title, commits: [title] }).routine).toBe("release"));

  test.each([
    "Release the lock when an install fails",
    "Bump the retry limit to 5",
    "Bump version to 1.2.0 and fix the parser",
    "fix: bump version",
    "Support Python 3.13",
    "Bump the timeout to 2.5",
    "feat(models): gpt-5.5",
    "ci: release",
    'Revert "Release 1.2.0"',
    "fix(release): sign the binaries",
  ])("%s is work", (title) => expect(classify({ title, commits: [title] }).routine).toBeUndefined());

  test("what landed decides, and a release's title does not hide a branch of work", () => {
    const landed = (message) => ({ state: "MERGED", mergeCommit: { oid: "f".repeat(40), message, author: ACTIONS } });
    const routines = [
      { title: "Release 1.2.0", ...landed("Add a cache (#7)") },
      { title: "Add a cache", ...landed("Release 1.2.0 (#7)") },
      { title: "Release 1.2.0", commits: ["Add one", "Add two", "Add three"] },
      { title: "Add a cache", commits: ["Add a cache", "Bump version"], ...landed("Bump version") },
    ].map((fields) => classify(fields).routine);
    expect(routines).toEqual([undefined, "release", undefined, undefined]);
  });

  test("repeats on the same files are left out, or with an agent have no lines, in a clone and in the Action", async () => {
    const { merge, push, both, explain, report } = await stage();
    const made = times(10, (index) => ({
      sync: push(`sync: 2026-10-${10 + index} a1b2c${index}`, { "state.jsonl": code(`state${index}`, 5) }),
      wip: push("wip", { [`pushed${index}.ts`]: code(`pushed${index}`, 5) }),
      stats: merge({ "stats.ts": code(`stats${index}`, 5) }, { message: `Refresh stats (#${index + 1})\n\n${CLAUDE}` }),
    }));
    push("sync: 2026-11-01", { "state.jsonl": code("last", 5), "parser.ts": code("parser", 5) });
    for (const summary of await both()) {
      expect(summary).toMatchObject({
        total: { merged: 10, settled: 0 },
        pushes: { baseline: { merged: 13, settled: 11, lineSurvival: 1 } },
      });
    }
    expect((await report()).row(made[0].stats).lines).toBeUndefined();
    expect(await explain(made[0].sync)).toMatch(/routine +it is one of 10 or more changes[\s\S]*left out as routine/);
  });

  test("the tenth repeat makes a routine of the nine before it, and an outsider's does not", async () => {
    const { repo, merge, report } = await stage();
    const add = (fields) => merge({ "a.ts": code(`a${repo.lastNumber}`, 5) }, { title: "Refresh", ...fields });
    times(9, () => add());
    add({ fork: "NONE" });
    repo.wait(35 * DAY);
    expect((await report()).summary.baseline).toMatchObject({ merged: 9, settled: 9 });
    add();
    expect((await report()).summary).toMatchObject({ baseline: { merged: 0 }, leftOut: { automation: 10 } });
  });

  test("an account under automation is routine, by its login or its address, and is stored nowhere", async () => {
    const { merge, push, both, fromClone, stored } = await stage('automation: ["@Deployer", sync@example.com]');
    const deployer = { name: "A Tool", email: "7+deployer@users.noreply.github.com" };
    merge(
      { "a.ts": code("a", 5) },
      { author: { login: "deployer" }, commits: [{ author: deployer }], method: "merge" },
    );
    merge({ "b.ts": code("b", 5) });
    push("Copy the data", { "c.ts": code("c", 5) }, { author: { name: "Sync", email: "SYNC@example.com" } });
    for (const { baseline, leftOut, pushes } of await both())
      expect([baseline.merged, leftOut.automation, pushes.baseline.merged]).toEqual([1, 1, 4]);
    expect(stored() + readFileSync(join((await fromClone()).out, "policy.json"), "utf8")).not.toMatch(
      /deployer|sync@/i,
    );
  });

  test.each([
    ["any of three files", 15, (index) => ["a b", "b c", "a c"][index % 3], 0],
    ["the same five files", 10, () => "a b c d e", 0],
    [
      "ever other ones of five files",
      30,
      (index) => [..."abcde"].filter((_, bit) => (index + 1) & (1 << bit)).join(" "),
      30,
    ],
    ["one of many files", 110, (index) => `f${index % 11}`, 110],
    ["too many files to list", 10, () => "", 10],
  ])("one subject on %s", (_, count, filesOf, counted) => {
    const rows = times(count, (index) => row({ likeness: `subject ${filesOf(index)}`.trim() }));
    expect(measured(rows).summary.baseline.merged).toBe(counted);
  });

  test("with a correction it has its lines, and as a take-over it has the agent's work", async () => {
    const { repo, merge, report } = await stage("corrections: [{ pull-request: 1, exclude: false, reason: Work }]");
    merge({ "a.ts": code("a", 5) }, { title: "Release 1.2.0" });
    const closed = merge({ "b.ts": code("b", 5) }, { state: "CLOSED", body: marker({ agent: "fixer" }) });
    merge({ "b.ts": code("b", 5) }, { title: "Bump lodash to 4.17.21", holds: closed.commits, commits: [] });
    repo.now();
    expect((await report()).summary).toMatchObject({ baseline: { settled: 1 }, total: { merged: 1, closed: 0 } });
  });

  test("include and a correction count it", () => {
    const rows = [row({ routine: "release" }), row({ routine: "release" })];
    const corrected = "corrections: [{ pull-request: 1, exclude: false, reason: Work }]";
    expect(["", corrected, "include: automation"].map((yaml) => measured(rows, yaml).summary.baseline.merged)).toEqual([
      0, 1, 2,
    ]);
  });
});

describe("a workflow's work", () => {
  const declaring = (prefix, output = "create-pull-request") =>
    `---\non: daily\nsafe-outputs:\n  add-comment:\n  ${output}:\n    title-prefix: "${prefix}"\n---\nDo it.\n`;

  test("is its agent's own, under the workflow that had declared its prefix then", async () => {
    const { repo, merge, push, both, explain } = await stage();
    push("Add workflows", {
      ".github/workflows/simplify.md": declaring("[tidy] "),
      ".github/workflows/survey.md": declaring("[tidy] ", "create-issue"),
    });
    const unattended = (title, state) => {
      const message = `${title} (#${repo.lastNumber + 1})\n\nCo-authored-by: ${ACTIONS.name} <${ACTIONS.email}>\n${COPILOT}`;
      const commits = [{ message: `Tidy\n\n${COPILOT}`, author: ACTIONS }];
      return merge({ [`${repo.lastNumber}.ts`]: code("a", 5) }, { title, message, commits, state });
    };
    const tidied = unattended("[tidy] Merge two loops");
    unattended("[tidy] Drop a flag", "CLOSED");
    merge({ "b.ts": code("b", 5) }, { message: `[tidy] By hand (#3)\n\n${COPILOT}` });
    push("Drop them", { ".github/workflows/simplify.md": null, ".github/workflows/survey.md": null });
    unattended("[tidy] Too late");
    const [clone, action] = await both();
    for (const { roles, workflows } of [clone, action]) {
      expect(roles).toMatchObject([
        { role: "author", merged: 2 },
        { role: "assisted", merged: 1 },
      ]);
      expect(workflows).toMatchObject([{ name: "simplify", merged: 1 }]);
    }
    expect(action.workflows[0].acceptRate).toBe(0.5);
    expect(await explain(tidied)).toMatch(/a workflow's account began it[\s\S]*the workflow simplify had declared/);
  });

  test("is not work that a person began and a workflow only formatted", () => {
    const commits = [`Add it\n\n${CLAUDE}`, ["Format", `${ACTIONS.name} <${ACTIONS.email}>`]];
    expect(classify({ commits }).engagements).toMatchObject([{ role: "assisted" }]);
    expect(classify({ commits, app: "github-actions" }).engagements).toMatchObject([{ role: "author" }]);
  });

  test("that is mostly rewritten is a finding, though its agent's row looks sound", async () => {
    const { repo, merge, report } = await stage();
    const add = (workflow) =>
      merge(
        { [`${repo.lastNumber}.ts`]: code(workflow + repo.lastNumber, 5) },
        { body: marker({ agent: "fixer", workflow }) },
      );
    times(5, () => add("proofs"));
    merge(Object.fromEntries(times(5, (index) => [`${index}.ts`, null])));
    repo.now();
    expect((await report()).report).toContain("Repair or stop the workflow proofs");
  });
});

describe("a clone with pull requests' heads", () => {
  test("counts their marks as GitHub does, unless a head is other work", async () => {
    const { repo, merge, both, explain } = await stage();
    const marked = merge({ "a.ts": code("a", 20) }, { commits: [`Add it\n\n${CLAUDE}`] });
    const touchUp = { message: `Fix a typo\n\n${CLAUDE}`, files: repo.edits({ "c.ts": code("c", 1) }) };
    const files = repo.edits({ "b.ts": code("b", 30) });
    const minor = repo.pull({
      files,
      commits: [{ files }, touchUp],
      message: `Add more (#2)\n\n* Fix a typo\n\n${CLAUDE}`,
    });
    const other = merge({ "d.ts": code("d", 5) });
    for (const [{ number }, { commits }] of [
      [marked, marked],
      [minor, minor],
      [other, marked],
    ])
      repo.save(`refs/pull/${number}/head`, `${commits.at(-1).oid}\n`);
    for (const summary of await both())
      expect(summary).toMatchObject({ total: { merged: 1 }, baseline: { merged: 2 } });
    expect(await explain(marked)).toContain("refs/pull/1/head");
  });
});

test("a bot's or an agent's commit is no person's effort", () => {
  const touched = (second) => {
    const commits = [
      ["Start", "claude[bot] <209825114+claude[bot]@users.noreply.github.com>"],
      ["Go on", second],
    ];
    return classify({ commits, readyAt: "2026-06-01T00:00:00Z", author: bot("claude") }).effort.touched;
  };
  const seconds = [
    "Claude <noreply@anthropic.com>",
    `${ACTIONS.name} <${ACTIONS.email}>`,
    "Some Person <person@example.com>",
  ];
  expect(seconds.map(touched)).toEqual([false, false, true]);
});

test("the report says how much of the baseline is by people who also use agents", async () => {
  const { merge, report } = await stage();
  const by = (name, message = "Work") =>
    merge({}, { commits: [{ message, author: { name, email: `${name}@example.com` } }] });
  by("first", `Work\n\n${CLAUDE}`);
  for (const name of ["first", "second", "second", "third"]) by(name);
  const night = await report();
  expect(night.summary.baselineByAgentUsers).toEqual({ pullRequests: 1, pushes: 0 });
  expect(night.report).toContain("People who also use agents made 1 of the 4 pull requests with no agent (25%)");
});

describe("a revert under another title", () => {
  const evidenceFor = async (before, target, after, commits = ["Try again"]) => {
    const { repo, merge, push, report } = await stage();
    push("Add the module", { "a.ts": before });
    const pull = merge({ "a.ts": target });
    repo.wait(5 * DAY);
    merge(
      { "a.ts": after },
      { title: "Keep paths", commits: [`Revert "${pull.title}"\n\n${trailer(pull.oid)}`, ...commits] },
    );
    const without = (await report({ "measure-lines": false })).row(pull).reverts[0].evidence;
    return [without, (await report()).row(pull).reverts[0].evidence];
  };
  const [first, added] = [code("first", 10), code("added", 10)];

  test.each([
    ["undoes it", first, first + added, first, undefined, ["trailer", "trailer"]],
    ["removes as many lines, but others", first, first + added, added, undefined, ["trailer", "unconfirmed"]],
    [
      "has one commit, amended to keep most",
      first,
      first + added,
      first + code("added", 8),
      [],
      ["unconfirmed", "unconfirmed"],
    ],
    ["edits a tiny change's line again", "one\n", "two\n", "three\n", undefined, ["unconfirmed", "unconfirmed"]],
    ["undoes a tiny change among other work", "one\n", "two\n", `one\n${added}`, undefined, ["unconfirmed", "trailer"]],
  ])("that %s", async (_, before, target, after, commits, expected) => {
    expect(await evidenceFor(before, target, after, commits)).toEqual(expected);
  });
});

describe("a clone", () => {
  const drop = (repo, { oid }) => rmSync(join(repo.folder, "objects", oid.slice(0, 2), oid.slice(2)));

  test("that lacks one file is complete, and says what it could not tell", async () => {
    const { repo, merge, push, fromClone } = await stage();
    const [lost] = ["a", "b"].map((name) => merge({ [`${name}.ts`]: code(name, 5) }));
    push("Revert the first change", { "a.ts": null });
    repo.now().push("Today");
    drop(repo, lost.landed[0].content.get("a.ts"));
    const { summary, warnings } = await fromClone();
    expect(summary).toMatchObject({ complete: true, baseline: { merged: 2, settled: 1 } });
    expect(warnings.join()).toContain("a revert there may be missed");
  });

  test("measures lines again where its second run finds a revert that the first could not", async () => {
    const { repo, merge, fromClone } = await stage();
    merge({ "a.ts": code("a", 10) });
    const revert = repo.revert(merge({ "a.ts": code("b", 10) }), { message: "Go back (#3)" });
    repo.now().push("Today");
    const { out } = await fromClone();
    const lines = () => JSON.parse(readFileSync(join(out, "ledger.json"), "utf8")).pullRequests.map(linesOf);
    expect(lines()[0]).toBe("0/10");
    repo.save("refs/pull/3/head", `${revert.commits[0].oid}\n`);
    await fromClone(out);
    expect(lines()).toEqual(["10/10", "0/10", undefined]);
  });

  test("goes on from the last run into its folder, unless history was rewritten", async () => {
    const { repo, merge, fromClone } = await stage();
    const pull = merge({ "a.ts": code("a", 10) });
    merge({ "a.ts": code("a", 6) });
    repo.now().push("Today");
    const { out } = await fromClone();
    const file = join(out, "ledger.json");
    const linesAfterRun = async () => {
      await fromClone(out);
      return linesOf(JSON.parse(readFileSync(file, "utf8")).pullRequests[0]);
    };
    // Only a run that does not measure it again keeps this figure.
    writeFileSync(file, readFileSync(file, "utf8").replace('"kept":6', '"kept":7'));
    expect(await linesAfterRun()).toBe("7/10");
    repo.branches.set("main", pull.oid);
    repo.push("Carry on");
    expect(await linesAfterRun()).toBe("10/10");
  });
});
