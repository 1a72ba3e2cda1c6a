import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { gitRepository } from "./support/git.js";
import { cli, scratch } from "./support/programs.js";

const CLAUDE = "\n\nCo-authored-by: Claude Opus 4.5 <noreply@anthropic.com>";
const lines = (count) => "line\n".repeat(count);

async function report(folder, ...flags) {
  const { code, stdout, stderr, cwd } = await cli(["report", "--git", folder, "--json", ...flags]);
  expect(code, stderr).toBe(0);
  const read = (name) => readFileSync(join(cwd, "agent-outcomes-report", name), "utf8");
  const evidence = JSON.parse(read("ledger.json")).pullRequests.map((row) => [row.number, row.reverts?.[0].evidence]);
  return { summary: JSON.parse(stdout), stderr, report: read("README.md"), evidence: Object.fromEntries(evidence) };
}

describe("report --git", () => {
  test("has spend: what is recorded, a fee since the first commit, and the bills on the ledger's branch", async () => {
    const { folder, git, commit } = gitRepository(10);
    commit("Configure", { ".github/agent-outcomes.yml": "costs: { seated: { monthly: 300 } }" });
    for (const [index, lines] of ["fixer\nAgent-Cost: $2", "seated", "billed"].entries())
      commit(`Change (#${index + 1})\n\nAgent: ${lines}`);
    const day = git("log", "-1", "--format=%cd", "--date=format:%Y-%m-%d");
    const days = [{ day, agent: "billed", usd: 7, covers: "day", repository: "acme/widgets" }];
    git("switch", "--orphan", "agent-outcomes");
    commit("Import agent bills", { "bills.json": JSON.stringify({ version: 1, days }) });
    git("switch", "main");
    const { summary, report: text } = await report(folder);
    const spend = Object.fromEntries(summary.agents.map((row) => [row.name, row.spend]));
    expect(spend).toEqual({ fixer: 2, billed: 7, seated: expect.toSatisfy((usd) => usd > 96 && usd < 119) });
    expect(text).toContain("Closed work is not in it");
  });

  test("reads squashes, merges and their reverts, and leaves unknown what a clone cannot know", async () => {
    const { folder, git, commit } = gitRepository();
    const squashed = commit(`Add a cache (#1)${CLAUDE}`, { "cache.ts": lines(12) });
    git("switch", "--create", "topic");
    commit("Add search", { "search.ts": lines(30) });
    git("switch", "main");
    git("merge", "--no-ff", "topic", "--message", "Merge pull request #2 from acme/codex/search\n\nAdd search");
    const merge = git("rev-parse", "HEAD");
    git("revert", "--no-edit", squashed);
    git("revert", "--no-commit", "--mainline", "1", merge);
    commit('Revert "Add search" (#3)');
    commit(
      "Bump a library (#4)",
      { lock: "2" },
      "--author",
      "dependabot[bot] <49699333+dependabot[bot]@users.noreply.github.com>",
    );
    commit("Faster start\n\nPull Request resolved: https://github.com/acme/widgets/pull/5", { "start.ts": lines(3) });

    const { summary, evidence, report: text } = await report(folder);
    expect(evidence).toEqual({ 1: "trailer", 2: "diff", 3: undefined, 4: undefined, 5: undefined });
    expect(summary.agents.map(({ name }) => name)).toEqual(["claude-code", "codex"]);
    expect(summary.total).toMatchObject({
      merged: 2,
      mergedOnly: 2,
      reverted: 2,
      closed: null,
      acceptRate: null,
      ciFailed: null,
      costPerKept: null,
    });
    expect(summary.baseline).toMatchObject({ merged: 2, acceptRate: null });
    expect(summary).toMatchObject({ complete: true, leftOut: { "dependency-bots": 1 } });
    expect(text).toContain("A clone holds only what was merged");
  });

  test("reads the default branch and its configuration, whatever is checked out", async () => {
    const { folder, git, commit } = gitRepository();
    const target = commit("[owl] Tidy (#1)", {
      "a.ts": lines(5),
      ".github/agent-outcomes.yml": "agents:\n  owl: { titles: '[owl]' }",
    });
    git("switch", "--create", "release-1");
    git("revert", "--no-edit", target);
    expect((await report(folder)).summary.agents).toMatchObject([{ name: "owl", merged: 1, reverted: 0 }]);
  });

  test("a pushed revert that ends in its target's number is no second pull request", async () => {
    const { folder, git, commit } = gitRepository();
    git("revert", "--no-commit", commit(`Add a cache (#1)${CLAUDE}`, { "cache.ts": lines(12) }));
    commit("revert: add a cache (#1)");
    expect((await report(folder)).evidence).toEqual({ 1: "diff" });
  });

  test.each([
    ["this repository's develop are pull requests", "acme/develop", 2, 1],
    ["a fork's develop are its own numbers", "someone/develop", 1, 0],
  ])("the numbered commits in a merge of %s", async (_name, from, merged, releases) => {
    const { folder, git, commit } = gitRepository();
    git("remote", "add", "origin", "https://github.com/acme/widgets.git");
    git("checkout", "-b", "develop");
    for (const number of [1, 2]) commit(`Add a part (#${number})${CLAUDE}`, { [`${number}.ts`]: lines(5) });
    git("checkout", "main");
    git("merge", "--no-ff", "develop", "--message", `Merge pull request #3 from ${from}\n\nRelease`);
    expect((await report(folder)).summary).toMatchObject({ total: { merged }, countedElsewhere: { releases } });
  });

  test("links through the remote, without its credentials", async () => {
    const { folder, git, commit } = gitRepository();
    git("revert", "--no-edit", commit(`Add (#1)${CLAUDE}`, { "a.ts": "a" }));
    git("remote", "add", "origin", "https://user:hunter2@git.example.com/acme/widgets.git");
    const { report: text } = await report(folder);
    expect(text).toContain("(https://git.example.com/acme/widgets/pull/1)");
    expect(text).not.toContain("hunter2");
  });

  test("a shallow clone is incomplete only where it stops inside the window", async () => {
    const { folder, git, commit } = gitRepository();
    for (const number of [1, 2, 3]) commit(`Change (#${number})`, { "a.ts": lines(number) });
    const shallow = scratch();
    git("clone", "--depth", "2", pathToFileURL(folder).href, shallow);
    const { summary, stderr } = await report(shallow);
    expect(summary.complete).toBe(false);
    expect(stderr).toContain("git fetch --unshallow");
    expect((await report(shallow, "--window-days", 5)).summary.complete).toBe(true);
    expect((await cli(["check", "--git", shallow, "--max-revert-percent", 99])).code).toBe(2);
  });

  test("a folder that is no clone is a clear error", async () => {
    expect(await cli(["report", "--git", scratch()])).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("is not a git clone"),
    });
  });
});
