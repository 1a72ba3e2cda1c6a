import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { blamesOfCommit, blamesOfPull } from "../src/classify/lines/blames.js";
import { pathRule } from "../src/classify/lines/counted.js";
import { rulesFor } from "../src/classify/rules.js";
import { afterMergeFigures } from "../src/measure/after-merge.js";
import { history, linesOf, readClone } from "./support/clones.js";
import { code, gitRepository } from "./support/git.js";
import { cli, scratch } from "./support/programs.js";

function lastDayOf({ folder }) {
  const seconds = execFileSync("git", ["-C", folder, "log", "-1", "--format=%ct"], { encoding: "utf8" });
  return new Date(seconds * 1000).toISOString().slice(0, 10);
}

const figuresOf = (items) => afterMergeFigures(items.filter(({ row }) => row).map((item) => ({ item })));

describe("lines", () => {
  test("stay through indenting, moves and renames, and are not the mover's", async () => {
    const { merge, read } = history();
    const first = merge({ "a.ts": `${code("a", 10)}}\n\n`, "b.ts": code("b", 10) });
    const mover = merge({
      "a.ts": code("a", 5)
        .replace(/^export/gm, "\texport")
        .replaceAll("\n", "\r\n"),
      "b.ts": null,
      'new "folder"/é\tb.ts': code("b", 10) + code("a", 5, 5),
    });
    const taker = merge({ 'new "folder"/é\tb.ts': code("b", 10) + code("a", 2, 5) });
    const { of } = await read();
    expect([first, mover, taker].map(of).map(linesOf)).toEqual(["17/20", undefined, undefined]);
    expect(of(first).takenBy).toEqual([{ commit: taker.oid.slice(0, 12), lines: 3, mainly: true }]);
  });

  test("of equal lines, the one at that place is taken", async () => {
    const { merge, read } = history();
    const early = merge({ "a.ts": `${code("a", 3)}return null;\n` });
    const late = merge({ "a.ts": `return null;\n${code("b", 3)}${code("a", 3)}return null;\n` });
    merge({ "a.ts": `return null;\n${code("b", 3)}${code("a", 3)}` });
    const { of } = await read();
    expect([early, late].map(of).map(linesOf)).toEqual(["3/4", "4/4"]);
  });

  test("are counted on the thirtieth day, and a clone's clock stops at its newest commit", async () => {
    const { repo, merge, wait } = history();
    const pull = merge({ "a.ts": code("a", 10) });
    wait(29.9);
    const young = merge({ "a.ts": code("a", 8) + code("b", 4) });
    expect(linesOf((await readClone(repo.folder)).of(pull))).toBeUndefined();
    wait(0.1);
    merge({ "a.ts": null });
    const { of, notes } = await readClone(repo.folder);
    expect([pull, young].map(of).map(linesOf)).toEqual(["8/10", undefined]);
    expect(notes).toBe("");
  });

  test("a clone that ends before the window says so, with nothing to measure", async () => {
    const { repo, merge } = history();
    merge({ "a.ts": code("a", 10) });
    const { stdout } = await cli(["report", "--git", repo.folder, "--window-days", 30]);
    expect(stdout.replace(/\s+/g, " ")).toContain(`newest commit is from ${lastDayOf(repo)}`);
  });

  test("a chart over time ends where an old clone does, and draws no empty weeks after it", async () => {
    const { repo, push, wait } = history();
    for (let week = 0; week < 6; week++) {
      wait(7);
      for (const name of ["a", "b", "c"]) {
        push(`Add ${name}\n\nCo-Authored-By: Claude <noreply@anthropic.com>`, { [`${name}${week}.ts`]: code(name, 3) });
      }
    }
    const out = scratch();
    await cli(["report", "--git", repo.folder, "--window-days", 120, "--out", out]);
    const chart = readFileSync(join(out, "charts/weekly.svg"), "utf8");
    const dates = chart.match(/\d{4}-\d\d-\d\d/g);
    expect(dates.sort().at(-1)).toBe(lastDayOf(repo));
    expect(chart).toMatch(/18 pushed, [1-9]\d* of them from/);
  });

  test("what is generated, and which commits only format, are as of that day", async () => {
    const { merge, push, wait, read } = history();
    const texts = (name) => ({ [`${name}.ts`]: code(name, 4), [`api/${name}.ts`]: code(`${name}Api`, 6) });
    const early = merge(texts("early"));
    wait(20);
    const late = merge(texts("late"));
    const quoted = (name) => code(name, 4).replaceAll('"', "'");
    const format = push("Use single quotes", { "early.ts": quoted("early"), "late.ts": quoted("late") });
    push("Trim", { "late.ts": code("late", 3).replaceAll('"', "'") });
    wait(15);
    push("Mark", {
      "api/.gitattributes": "*.ts linguist-generated=true\n",
      ".git-blame-ignore-revs": `\uFEFF${format.oid.toUpperCase()} # quotes\r\n`,
    });
    const { of } = await read();
    expect([early, late, format].map(of).map(linesOf)).toEqual(["6/10", "3/4", undefined]);
  });

  test("a formatting commit inside a true merge takes no lines", async () => {
    const { merge, push, read } = history();
    const pull = merge({ "a.ts": code("a", 4) });
    const format = merge({ "a.ts": code("a", 4).replaceAll('"', "'") }, { method: "merge" });
    push("Ignore it", { ".git-blame-ignore-revs": `${format.commits[0].oid}\n` });
    const { of } = await read();
    expect([pull, format].map(of).map(linesOf)).toEqual(["4/4", undefined]);
  });

  test("what `git pull` put on a second parent is still its own change's", async () => {
    const { folder, git, commit, goTo } = gitRepository(80);
    git("branch", "laptop");
    commit("Add a cache (#1)", { "cache.ts": code("cache", 10) });
    commit("Trim the cache (#2)", { "cache.ts": code("cache", 8) });
    git("switch", "laptop");
    const oid = commit("Local work", { "local.ts": code("local", 5) });
    git("merge", "--no-edit", "main");
    git("switch", "--force-create", "main");
    commit("Trim it more (#3)", { "cache.ts": code("cache", 5) });
    goTo(1);
    commit("Today");
    const { of } = await readClone(folder);
    expect([{ number: 1 }, { oid }].map(of).map(linesOf)).toEqual(["5/10", "5/5"]);
  });

  test("a change that was re-landed has none, and its re-land has its own", async () => {
    const { repo, merge, wait, read } = history();
    const pull = merge({ "a.ts": code("a", 10) });
    const revert = repo.revert(pull);
    wait(40);
    const reland = repo.revert(revert);
    const { of } = await read();
    expect([pull, reland].map(of).map(linesOf)).toEqual([undefined, "10/10"]);
  });

  test.each([
    ["Cargo.lock", [], false],
    ["web/pnpm-lock.yaml", [], false],
    ["src/__snapshots__/a.txt", [], false],
    ["src/lock.ts", [], true],
    ["a/fixtures/.b/c.ts", ["fixtures"], false],
    ["a/fixtures/c.ts", ["/fixtures/"], true],
    ["fixtures/c.ts", ["./fixtures/**"], false],
    ["gen/api/c.ts", ["gen\\api"], false],
    ["a/b.pb.go", ["*.pb.go"], false],
    ["gen/own.ts", ["gen/*", "!gen/own.ts"], true],
    ["gen/own.ts", ["gen", "!gen/own.ts"], false],
    ["app/(generated)/a.ts", ["app/(generated)"], false],
    ["app/[id]/a.ts", ["app/\\[id\\]"], false],
    ["a.js", ["*.{js,ts}"], true],
    ["build", ["build/"], true],
    ["Gen/a.ts", ["gen"], true],
    ["src/a.ts", ["!gen"], true],
  ])("%s under ignore-paths %j counts: %s", (path, ignored, counts) => {
    expect(pathRule(ignored)(path)).toBe(counts);
  });
});

describe("what cannot be read", () => {
  test("a text too large leaves unknown only the changes in that file, and a large binary none", async () => {
    const { merge, read } = history();
    const [inIt, beside] = [merge({ "data.csv": code("row", 5) }), merge({ "a.ts": code("a", 5) })];
    const huge = merge({ "data.csv": "some,text\n".repeat(900_000), "a.ts": code("a", 4) });
    const model = merge({ weights: `\0${"1".repeat(9_000_000)}`, "b.ts": code("b", 2) });
    const { of, notes, items } = await read();
    expect([inIt, beside, huge, model].map(of).map(linesOf)).toEqual([undefined, "4/5", undefined, "2/2"]);
    expect(notes).toMatch(/unknown for 2 changes: .* too large/);
    expect(figuresOf(items)).toMatchObject({ settled: 2, fixed: 0 });
  });

  test("so does a blob that the clone lacks", async () => {
    const { repo, merge, read } = history();
    const [inIt, beside] = [merge({ "data.csv": code("row", 5) }), merge({ "a.ts": code("a", 5) })];
    const lacking = merge({ "data.csv": code("row", 9), "a.ts": code("a", 4) });
    const after = merge({ "b.ts": code("b", 2) });
    const { oid } = repo.commits.get(lacking.oid).content.get("data.csv");
    rmSync(join(repo.folder, "objects", oid.slice(0, 2), oid.slice(2)));
    const { of, notes } = await read();
    expect([inIt, beside, lacking, after].map(of).map(linesOf)).toEqual([undefined, "4/5", undefined, "2/2"]);
    expect(notes).toMatch(/unknown for 2 changes: the clone lacks/);
  });

  test("fixes that were not looked for are unknown, not none", async () => {
    const { merge, read } = history();
    merge({ "a.ts": code("a", 5) });
    const { items, notes } = await read({ "measure-lines": "false" });
    expect(figuresOf(items)).toMatchObject({ settled: 0, lineSurvival: null, fixed: null, fixRate: null });
    expect(notes).toContain("measure-lines is false");
  });
});

describe("follow-up fixes", () => {
  const repaired = { "a.ts": code("a", 7) + code("right", 3) };
  test.each([
    ["a fix that takes its lines", "lines", "fix: off by one", repaired],
    ["a feature that does", undefined, "feat: paging", repaired],
    ["a fix after 14 days", undefined, "fix: off by one", repaired, 14],
    ["a fix that takes as many of another's", undefined, "fix: off by one", { ...repaired, "old.ts": "" }],
    ["a fix that is mostly new code", undefined, "fix: support more", { ...repaired, "new.ts": code("more", 28) }],
    ["a fix that only updates its test", undefined, "fix: another thing", { "a.test.ts": "", "new.ts": "one\n" }],
    ["one that names it and touches its file", "named", "Guard a regression from #2", { "a.test.ts": "" }, 40],
    ["one that names it and touches none", undefined, "Guard a regression from #2", { "old.ts": "" }],
    ["a revert", undefined, "Revert #2, a regression from #2", { "a.ts": null, "a.test.ts": null }],
  ])("%s: %s", async (_, evidence, title, texts, days = 0) => {
    const { merge, wait, read } = history();
    merge({ "old.ts": code("old", 3) });
    const target = merge({ "a.ts": code("a", 10), "a.test.ts": code("check", 2) });
    wait(days);
    const { number, oid } = merge(texts, { title });
    expect((await read()).of(target).fixes).toEqual(evidence && [{ commit: oid, pullRequest: number, evidence }]);
  });

  test("a second try is no fix of the revert", async () => {
    const { repo, merge, read } = history();
    merge({ "a.ts": code("old", 5) });
    const revert = repo.revert(merge({ "a.ts": code("new", 5) }));
    merge({ "a.ts": code("better", 5) }, { title: "fix: once more" });
    expect((await read()).of(revert)).toEqual(expect.not.objectContaining({ fixes: expect.anything() }));
  });

  const rules = rulesFor({}, { names: ["acme/widgets"], defaultBranch: "main" });
  const twelve = [{ pullRequest: 12 }];
  test.each([
    ['Fixes: 0123456789ABCDEF ("Add a cache")', [{ commit: "0123456789ab" }]],
    ["Caused by `abc1234`.", [{ commit: "abc1234" }]],
    ["Broken by https://github.com/acme/widgets/commit/abc1234", [{ commit: "abc1234" }]],
    ["A regression\nfrom PR [#12](https://github.com/acme/widgets/pull/12)", twelve],
    ["This was introduced in #12 and #13.", [...twelve, { pullRequest: 13 }]],
    ["Stops the crash introduced by #12", twelve],
    ["Fixes: #12", undefined],
    ["Uses the parser introduced in #12", undefined],
    ["It does not appear to be a regression caused by #12", undefined],
    ["A regression from other/project#12", undefined],
    ["> A regression from #12", undefined],
  ])("%j blames %j", (text, blames) => {
    expect(blamesOfCommit({ message: `Guard the list\n\n${text}` }, rules)).toEqual(blames);
  });

  test("an outsider's body, which can be edited after the merge, blames nobody", () => {
    const pull = { state: "MERGED", title: "Guard", body: "A regression from #12", commits: [] };
    expect(blamesOfPull({ ...pull, forkAssociation: "MEMBER" }, rules)).toEqual(twelve);
    expect(blamesOfPull({ ...pull, forkAssociation: "CONTRIBUTOR" }, rules)).toBeUndefined();
  });
});

test.each([
  ["puts the text back", "old", "diff"],
  ["writes as many other lines", "other", "unconfirmed"],
])("a revert without a trailer that %s", async (_, written, evidence) => {
  const { merge, read } = history();
  merge({ "a.ts": code("old", 10) });
  const target = merge({ "a.ts": code("new", 12) }, { title: "Use a heap" });
  merge({ "a.ts": code(written, 10) }, { title: 'Revert "Use a heap"' });
  expect((await read()).of(target).reverts).toMatchObject([{ evidence }]);
});

test("explain shows a change's lines, and who took them and fixed it", async () => {
  const { repo, merge } = history();
  const pull = merge({ "a.ts": code("a", 10) });
  merge({ "a.ts": code("a", 4) + code("b", 6) }, { title: "fix: off by one" });
  repo.now().push("Today");
  const { stdout } = await cli(["explain", pull.number, "--git", repo.folder, "--window-days", 200]);
  expect(stdout).toMatch(
    /^lines +4 of 10 \(40%\) were still there on .* rewritten\ntaken +6 lines by #2\nfixed +by #2 \(lines/m,
  );
});

test("a few changes that kept every line are no certainty, and hundreds are known closely", () => {
  const intervalOf = (kept) =>
    afterMergeFigures(kept.map((lines) => ({ item: { row: { lines: { added: 10, kept: lines } } } })))
      .lineSurvivalInterval;
  expect(intervalOf([10, 10, 10])).toEqual({ low: expect.closeTo(0.38, 2), high: 1 });
  const many = Array.from({ length: 1000 }, (_, index) => (index % 2 ? 10 : 6));
  expect(intervalOf(many)).toEqual({ low: expect.closeTo(0.7863, 3), high: expect.closeTo(0.8113, 3) });
});
