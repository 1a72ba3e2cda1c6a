import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bot, DAY, FakeRepository, marker, PERSON } from "./fake/repository.js";
import { by, fixerHistory, times } from "./support/histories.js";
import { world } from "./support/world.js";

describe("the nightly report", () => {
  test("loses no unread history where a busy night's pages reach the end of the list", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 300 });
    const old = times(35, (index) => repo.pull({ ...by("fixer"), ...(index < 10 && { state: "CLOSED" }) }));
    repo.wait(280 * DAY);
    const { report } = await world(repo);
    const options = { "measure-lines": false };
    await report(options);
    for (const pull of old.slice(-20)) repo.edit(pull);
    times(10, () => repo.pull(by("fixer")));
    await report(options);
    const wider = await report({ ...options, "window-days": 365 });
    expect(wider.agent("fixer")).toMatchObject({ merged: 35, closed: 10 });
  });

  test("commits the table, the ledger and the summary once, and sets the outputs", async () => {
    const { repo, merged, revert } = fixerHistory();
    const { night, github } = await world(repo);
    const { report, jobSummary, agent, outputs, row, ledger } = await night();

    const table = "| agent | merged | closed | revert | reject | gate ✓/✗ | accept | revert% | $/merged |";
    for (const text of [report, jobSummary]) {
      expect(text).toContain(table);
      expect(text).toContain("| fixer | 8 | 2 | 1 | 1 | 12/1 | 73% | 13% | $0.412 |");
      expect(text).toContain("11 by agents, 11 of those with a known cost");
      expect(text).toContain(`(${github.origin}/acme/widgets/pull/${revert.number})`);
    }
    expect(agent("fixer").costPerKept).toBeCloseTo((11 * 0.412) / 7);
    expect(row(merged[3]).reverts).toMatchObject([
      { pullRequest: revert.number, commit: revert.oid, evidence: "back-reference" },
    ]);
    expect(ledger.version).toBe(1);
    expect(outputs).toEqual({
      "accept-percent": "72.7273",
      "revert-percent": "12.5",
      "cost-per-merged": "0.412",
      "line-survival-percent": "unknown",
      "rewrite-percent": "unknown",
      "fix-percent": "unknown",
      alerts: "0",
      complete: "true",
      "report-url": `${github.origin}/acme/widgets/blob/agent-outcomes/README.md`,
    });
    expect(github.counts.commits).toBe(1);
    expect(repo.resolve("agent-outcomes").parents).toEqual([]);
  });

  test("stores no body, login, branch name or path", async () => {
    const repo = new FakeRepository();
    const files = [{ path: "secret-path.ts", additions: 9, deletions: 1 }];
    const target = repo.pull({
      body: `secret-body ${marker({ agent: "fixer", note: "secret-field" })}`,
      author: { login: "secret-login" },
      branch: "secret-branch",
      files,
    });
    repo.revert(target);
    repo.pull({
      body: '<!-- agent-outcomes {"agent":"a","role":"secret-role"} -->\n\nAgent-Cost: secret-amount',
      base: "secret-base",
    });
    const { files: written, log } = await (await world(repo)).night();
    expect(Object.values(written).join() + log).not.toContain("secret-");
  });

  test("commits nothing when a second run finds only a comment, and reads only what changed", async () => {
    const { repo, merged } = fixerHistory();
    times(250, () => repo.pull());
    const { report, github } = await world(repo);
    await report();
    repo.edit(merged[0]);
    await report();
    expect(github.counts.commits).toBe(0);

    repo.revert(merged[1]);
    expect((await report()).agent("fixer").reverted).toBe(2);
    expect(github.counts.operations.filter((name) => name === "Pulls")).toHaveLength(1);
    expect(github.counts.commits).toBe(1);
  });

  test("a wider window reads further back, and rows outlive a narrower one", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 200 });
    const old = repo.pull(by("fixer"));
    repo.revert(old);
    times(130, () => repo.pull());
    repo.wait(180 * DAY);
    repo.pull(by("fixer"));
    const { report } = await world(repo);

    const narrow = await report();
    expect(narrow.agent("fixer")).toMatchObject({ merged: 1, reverted: 0 });
    expect(narrow.row(old)).toBeUndefined();
    expect((await report({ "window-days": 365 })).agent("fixer")).toMatchObject({ merged: 2, reverted: 1 });
    const again = await report();
    expect(again.agent("fixer").merged).toBe(1);
    expect(again.row(old).reverts).toHaveLength(1);
  });

  test("loses no label, commit, review or replaced head past the first page", async () => {
    const repo = new FakeRepository();
    const failing = { checks: { build: "FAILURE" } };
    const labelled = repo.pull({ labels: [...times(130, (index) => `area-${index}`), "agent:labelled"] });
    repo.pull({ commits: [...times(149, () => ({ message: "Step", files: [] })), "Last\n\nAgent: deep"] });
    repo.pull({
      commits: [
        ...times(380, () => ({ message: "Step", files: [] })),
        { message: "Last\n\nAgent: deeper", ...failing },
      ],
    });
    const reviews = [
      ...times(110, (index) => ({ state: "APPROVED", author: bot(`app-${index}`) })),
      { state: "CHANGES_REQUESTED", author: PERSON },
    ];
    repo.pull({ ...by("reviewed"), state: "CLOSED", reviews, replaced: times(105, () => failing) });
    const { agent, row } = await (await world(repo)).report();
    expect(row(labelled).engagements[0].agent).toBe("labelled");
    expect(agent("deep").merged).toBe(1);
    expect(agent("deeper")).toMatchObject({ merged: 1, ciFailed: 1 });
    expect(agent("reviewed")).toMatchObject({ rejected: 1, approved: 0, ciFailed: 105 });
  });

  test("counts a failed head once, never a cancelled one, and a person's latest review only", async () => {
    const repo = new FakeRepository();
    const commits = [
      { checks: { a: "FAILURE", b: "TIMED_OUT" } },
      { checks: { a: "CANCELLED" } },
      { checks: { a: "SUCCESS" } },
    ];
    repo.pull({ ...by("fixer"), state: "OPEN", commits, reviews: [{ state: "APPROVED", author: null }] });
    repo.pull({
      ...by("fixer"),
      state: "CLOSED",
      reviews: ["CHANGES_REQUESTED", "APPROVED"].map((state) => ({ state, author: PERSON })),
    });
    repo.pull({
      ...by("fixer"),
      state: "CLOSED",
      reviews: [{ state: "CHANGES_REQUESTED", author: bot("review-app") }],
    });
    repo.pull({ ...by("fixer", { handoff: "rejected" }), state: "CLOSED" });
    const { agent } = await (await world(repo)).report();
    expect(agent("fixer")).toMatchObject({ open: 1, closed: 2, rejected: 1, approved: 2, ciFailed: 1 });
  });

  test("says who is left out, and counts them when the configuration says so", async () => {
    const repo = new FakeRepository();
    repo.pull({ ...by("fixer"), base: "release-1" });
    repo.pull({ author: bot("dependabot") });
    repo.pull({ author: bot("release-app") });
    repo.pull({ ...by("fixer", { costUsd: 900 }), fork: "CONTRIBUTOR" });
    repo.pull({ ...by("fixer"), fork: "COLLABORATOR" });
    repo.pull({ ...by("fixer"), title: "[Backport v2] A change", author: bot("mergify") });
    const { report } = await world(repo);

    const first = await report();
    expect(first.summary.leftOut).toMatchObject({
      "other-bases": 1,
      "dependency-bots": 1,
      automation: 1,
      untrusted: 1,
      backports: 1,
    });
    expect(first.agent("fixer")).toMatchObject({ merged: 1, costPerMerged: null });
    expect(first.summary.untrusted).toMatchObject([{ name: "fixer", merged: 1, costPerMerged: null }]);
    expect(first.report).toContain("1 pull request by dependency bots. Setting: `include: [dependency-bots]`");

    repo.configure("branches: [main, release-1]\ntrust: Contributor\ninclude: [dependency-bots]");
    const second = await report();
    expect(second.agent("fixer")).toMatchObject({ merged: 3, costPerMerged: 900 });
    expect(second.summary.baseline.merged).toBe(1);
  });

  test("a stacked pull request counts once its change is on the default branch, but not in accept rate", async () => {
    const repo = new FakeRepository();
    const stacked = repo.pull({ ...by("fixer"), base: "feature" });
    const { report } = await world(repo);
    expect((await report()).summary.agents).toEqual([]);
    repo.push("Merge branch 'feature'", [], { merges: stacked.oid });
    expect((await report()).agent("fixer")).toMatchObject({ merged: 1, mergedOnly: 1, acceptRate: null });
  });

  test("new marks and gate checks make it read the window again; an alias does not need to", async () => {
    const repo = new FakeRepository();
    repo.pull({
      branch: "night/one",
      commits: [{ checks: { Critic: "FAILURE", tests: "SUCCESS", other: "SUCCESS" } }],
    });
    repo.pull(by("old-name"));
    times(120, () => repo.pull());
    const { report, github } = await world(repo);
    await report();

    repo.configure("agents:\n  owl:\n    aliases: [old-name]");
    expect((await report()).agent("owl").merged).toBe(1);
    expect(github.counts.operations.filter((name) => name === "Pulls")).toHaveLength(1);

    repo.configure("agents:\n  owl:\n    aliases: [old-name]\n    branches: night/\ngates: [critic, tests]");
    expect((await report()).agent("owl")).toMatchObject({ merged: 2, gatesPassed: 1, gatesEscalated: 1 });
  });

  test("with no agent work it says how to get some, and its figures are unknown", async () => {
    const repo = new FakeRepository();
    repo.pull();
    const { report, outputs } = await (await world(repo)).night();
    expect(report).toContain("Agent: fixer");
    expect(outputs).toMatchObject({
      "accept-percent": "unknown",
      "revert-percent": "unknown",
      "cost-per-merged": "unknown",
    });
  });

  test("the CLI writes to a folder and goes on from it; a dry run writes nothing", async () => {
    const { repo } = fixerHistory();
    const { cli, run, github } = await world(repo);
    const { stdout, cwd } = await cli(["report"]);
    expect(stdout).toMatch(/fixer +8 +2 +1 +1 +12\/1 +73% +13% +\$0\.412/);
    const again = await cli(["report", "--json"], { cwd });
    expect(JSON.parse(again.stdout)).toEqual(
      JSON.parse(readFileSync(join(cwd, "agent-outcomes-report", "summary.json"), "utf8")),
    );

    expect(readdirSync((await cli(["report", "--dry-run"])).cwd)).toEqual([]);
    expect((await run({ "dry-run": true })).jobSummary).toContain("| fixer |");
    expect(github.counts.commits).toBe(0);
  });
});
