import { describe, expect, test } from "vitest";
import { bot, DAY, inverse, trailer } from "./fake/repository.js";
import { by, times } from "./support/histories.js";
import { CLAUDE, release, scanned } from "./support/scanned.js";

/** What the scan must find out from GitHub for each change to count once. counting-once.test.ts has the rules themselves. */

const costing = (dollars) => `Work\n\nAgent: fixer\nAgent-Cost: $${dollars}`;
const lines = (additions) => [{ path: "src/a.ts", additions, deletions: 0 }];

describe("a release", () => {
  test.each(["squash", "merge"].flatMap((method) => ["squash", "merge", "rebase"].map((part) => [method, part])))(
    "landed by %s, of parts landed by %s, counts them and not itself",
    async (method, partMethod) => {
      const commits = [costing(0.25), costing(0.75)];
      const { summary } = await scanned((repo) => release(repo, { method, partMethod, commits }));
      expect(summary).toMatchObject({
        total: { merged: 3, mergedOnly: 3, spend: 3 },
        baseline: { merged: 0 },
        pushes: { total: { merged: 0 } },
        countedElsewhere: { releases: 1 },
      });
    },
  );

  test("holds parts from long before the window, and takes none of their dollars", async () => {
    const { summary } = await scanned(
      (repo) => {
        const old = repo.pull({ base: "develop", commits: [costing(50)], method: "merge" });
        repo.wait(130 * DAY);
        const recent = repo.pull({ base: "develop", commits: [costing(1)] });
        repo.pull({ branch: "develop", commits: [], holds: [...old.commits, ...old.landed, ...recent.landed] });
      },
      { startsDaysAgo: 140 },
    );
    expect(summary).toMatchObject({ total: { merged: 1, spend: 1 }, countedElsewhere: { releases: 1 } });
  });

  test("between two counted branches leaves their pushes as they are", async () => {
    const { summary } = await scanned((repo) => {
      repo.configure("branches: [main, develop]");
      const pushed = repo.push(`Tidy\n\n${CLAUDE}`, lines(3), { branch: "develop" });
      repo.pull({ branch: "develop", commits: [], holds: [pushed], method: "merge" });
    });
    expect(summary).toMatchObject({
      total: { merged: 0 },
      pushes: { total: { merged: 1 } },
      countedElsewhere: { releases: 1 },
    });
  });

  test("that is reverted takes its parts with it", async () => {
    const { summary } = await scanned((repo) => repo.revert(release(repo).pull));
    expect(summary.total).toMatchObject({ merged: 3, reverted: 3, kept: 0 });
  });
});

test("the bottom of a stack is work of its own, without the marks of what it carries", async () => {
  const { summary } = await scanned((repo) => {
    const top = repo.pull({ base: "bottom", commits: [costing(2)], message: `Top (#1)\n\n${costing(2)}` });
    repo.pull({
      branch: "bottom",
      commits: ["One", "Two"],
      holds: top.landed,
      message: `Bottom (#2)\n\n* ${costing(2)}`,
    });
  });
  expect(summary).toMatchObject({
    total: { merged: 1, spend: 2 },
    baseline: { merged: 1 },
    countedElsewhere: { releases: 0 },
  });
});

test("a branch that was tried on staging first is still its own work", async () => {
  const { summary } = await scanned((repo) => {
    const trial = repo.pull({ base: "staging", commits: [costing(2)] });
    repo.pull({ commits: [], holds: trial.commits });
  });
  expect(summary).toMatchObject({ total: { merged: 1, mergedOnly: 0, spend: 2 }, leftOut: { "other-bases": 1 } });
});

test("borrowed commits bring no cost, even from a pull request older than anything read", async () => {
  const { summary } = await scanned(
    (repo) => {
      const first = repo.pull({ commits: [costing(4)] });
      repo.wait(130 * DAY);
      repo.pull({ holds: first.commits, commits: [costing(1)] });
    },
    { startsDaysAgo: 140 },
  );
  expect(summary.total).toMatchObject({ merged: 1, spend: 1 });
});

test("a take-over inside the window has the cost of a pull request that closed before it", async () => {
  const { summary } = await scanned(
    (repo) => {
      const first = repo.pull({ ...by("fixer", { costUsd: 3 }), state: "CLOSED" });
      repo.wait(20 * DAY);
      repo.pull({ holds: first.commits, commits: ["Finish"] });
    },
    { startsDaysAgo: 100 },
  );
  expect(summary).toMatchObject({ total: { merged: 1, spend: 3 }, baseline: { merged: 0 } });
});

describe("a closed pull request", () => {
  const pick = (repo, commit) =>
    repo.push(`${commit.message}\n\n(cherry picked from commit ${commit.oid})`, commit.files);
  test.each([
    ["with every commit cherry-picked has merged, and those are no pushes", {}, 2, { merged: 1, closed: 0 }, 0],
    ["with only some has not", {}, 1, { merged: 0, closed: 1 }, 1],
    ["of a stranger claims no push", { fork: "NONE" }, 2, { merged: 0, closed: 0 }, 2],
  ])("%s", async (_name, fields, picked, total, pushes) => {
    const { summary } = await scanned((repo) => {
      const pull = repo.pull({ ...by("fixer"), state: "CLOSED", commits: ["One", "Two"], ...fields });
      for (const commit of pull.commits.slice(0, picked)) pick(repo, commit);
    });
    expect(summary).toMatchObject({ total, pushes: { baseline: { merged: pushes } } });
  });
});

test.each([
  [9, 91, 0],
  [10, 90, 1],
])("an agent's later commit of %i lines beside %i makes %i agent merges", async (late, early, merged) => {
  const commits = [
    { message: "Add it", files: lines(early) },
    { message: `Fix\n\n${CLAUDE}`, files: lines(late) },
  ];
  const { summary } = await scanned((repo) => repo.pull({ commits, message: `Add it (#1)\n\n${CLAUDE}` }));
  expect(summary).toMatchObject({ total: { merged }, baseline: { merged: 1 - merged } });
});

test("what an autofix cost is a reviewer's spend", async () => {
  const commits = [
    { message: "Add it", files: lines(300) },
    { message: costing(2), files: lines(1) },
  ];
  const { summary } = await scanned((repo) => repo.pull({ commits }));
  expect(summary).toMatchObject({ total: { merged: 0 }, reviewers: [{ name: "fixer", spend: 2 }] });
});

describe("pushes", () => {
  test("are the commits that no pull request landed, less merges and automation's", async () => {
    const { summary } = await scanned((repo) => {
      for (const method of ["squash", "merge", "rebase"])
        repo.pull({ method, commits: [`One\n\n${CLAUDE}`, `Two\n\n${CLAUDE}`] });
      repo.push(`Add a cache\n\n${CLAUDE}`);
      repo.push("Merge branch 'main'", [], { merges: repo.push("Tidy", [], { branch: "laptop" }).oid });
      repo.push("Bump", [], { author: { name: "github-actions[bot]", email: "bot@example.com" } });
      repo.push("Update agent outcomes for 2026-01-01");
      repo.push(`Landed\n\nGitHub-Pull-Request: acme/widgets#${repo.pull({ state: "CLOSED" }).number}`);
    });
    expect(summary).toMatchObject({
      total: { merged: 3 },
      pushes: { total: { merged: 1, acceptRate: null }, baseline: { merged: 1 } },
    });
  });

  test.each([
    ["a trailer", ({ oid }) => `Revert it\n\n${trailer(oid)}`],
    ["its subject", () => 'Revert "Add a cache"'],
  ])("are reverted by %s, and reach no gate", async (_name, message) => {
    const { summary, call } = await scanned((repo) => {
      const pushed = repo.push(`Add a cache\n\n${CLAUDE}`, lines(40));
      repo.push(message(pushed), inverse(pushed.files));
    });
    expect(summary.pushes.agents).toMatchObject([{ name: "claude-code", merged: 1, reverted: 1 }]);
    expect((await call("check", { "max-revert-percent": 1, "min-merged": 1 })).outputs.verdict).toBe("pass");
  });
});

test("a pull request is stale after 30 days without a commit, however old, and however often it is commented on", async () => {
  const { agent } = await scanned(
    (repo) => {
      const [, nudged] = times(2, () => repo.pull({ ...by("fixer"), state: "OPEN" }));
      repo.now().edit(nudged);
      repo.pull({ ...by("fixer"), state: "OPEN" });
    },
    { startsDaysAgo: 140 },
  );
  expect(agent("fixer")).toMatchObject({ stale: 2, open: 2 });
});

test("explain says why each counts as it does, and takes a commit's id", async () => {
  const { call, made } = await scanned((repo) => {
    const { pull, parts } = release(repo);
    const closed = repo.pull({ ...by("fixer"), state: "CLOSED", author: bot("fixer") });
    const taker = repo.pull({ holds: closed.commits });
    return { pull, part: parts[0], closed, taker, pushed: repo.push(`Tidy\n\n${CLAUDE}`) };
  });
  const explain = async (change) => (await call("explain", { change })).text;
  expect(await explain(made.pull.number)).toMatch(/counted +in no row: it is a release .* #1, #2, #3/);
  expect(await explain(made.part.oid.slice(0, 8))).toMatch(/^acme\/widgets#1 .*carried on by #4/s);
  expect(await explain(made.closed.number)).toMatch(/counted +in #6, which merged with all of its commits/);
  expect(await explain(made.taker.number)).toContain("took over #5");
  expect(await explain(made.pushed.oid)).toMatch(/claude-code .*counted +among agents' pushes/s);
  await expect(explain("abcdef1")).rejects.toThrow("No pull request or push");
});

test("a pull request that a bot landed long ago, and that was reopened and closed again, is closed", async () => {
  const { summary } = await scanned(
    (repo) => {
      const pull = repo.pull({ ...by("fixer"), state: "CLOSED" });
      repo.push(`Landed\n\nGitHub-Pull-Request: acme/widgets#${pull.number}`);
      repo.wait(40 * DAY);
      repo.close(pull);
    },
    { startsDaysAgo: 60 },
  );
  expect(summary.total).toMatchObject({ merged: 0, closed: 1 });
});
