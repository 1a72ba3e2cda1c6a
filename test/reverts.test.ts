import { describe, expect, test } from "vitest";
import { bot, DAY, FakeRepository, inverse, trailer } from "./fake/repository.js";
import { by } from "./support/histories.js";
import { NO_GIT, world } from "./support/world.js";

const ELSEWHERE = [{ path: "docs/elsewhere.md", additions: 2, deletions: 0 }];
const TITLE = "Cache parsed templates";
/** A pull request that undoes the target's files, and says only what `fields` say. */
const undo = (repo, target, fields) => repo.pull({ files: inverse(target.files), commits: ["Work"], ...fields });

async function evidenceAfter(act, targetFields) {
  const repo = new FakeRepository();
  const target = repo.pull({ ...by("fixer"), title: TITLE, ...targetFields });
  act(repo, target);
  const { row } = await (await world(repo)).report();
  return row(target)
    .reverts?.map(({ evidence }) => evidence)
    .join();
}

describe("forms", () => {
  test.each([
    ["the Revert button", "back-reference", (repo, target) => repo.revert(target)],
    [
      "a link in place of the back-reference",
      "back-reference",
      (repo, target) => repo.revert(target, { body: "Reverts https://github.com/acme/widgets/pull/1" }),
    ],
    ["a direct push", "trailer", (repo, target) => repo.push(`Revert "${TITLE}"\n\n${trailer(target.oid)}`)],
    [
      "an abbreviated, wrapped id",
      "trailer",
      (repo, target) => repo.push(`revert: caching\n\nIt broke. This reverts commit\n${target.oid.slice(0, 8)}.`),
    ],
    [
      "a trailer only in the landed commit",
      "trailer",
      (repo, target) =>
        undo(repo, target, {
          title: "fix: revert caching",
          message: `fix: revert caching (#2)\n\n${trailer(target.oid)}`,
        }),
    ],
    [
      "a trailer naming the commit from before the squash",
      "trailer",
      (repo, target) =>
        undo(repo, target, { title: "revert(core): caching", commits: [trailer(target.commits[0].oid)] }),
    ],
    [
      "a trailer under another title, with the diff",
      "trailer",
      (repo, target) => undo(repo, target, { title: "Fix the outage", commits: [trailer(target.oid), "More"] }),
    ],
    ["a revert landed by merge commit", "back-reference", (repo, target) => repo.revert(target, { method: "merge" })],
    ["a revert landed by rebase", "back-reference", (repo, target) => repo.revert(target, { method: "rebase" })],
    ["a number and no trailer", "diff", (repo, target) => undo(repo, target, { title: "fix: revert #1, fix #90" })],
    [
      "only the button's branch",
      "diff",
      (repo, target) => undo(repo, target, { title: "Stop the crash", branch: "revert-1-work" }),
    ],
    ["the title and no trailer", "diff", (repo, target) => undo(repo, target, { title: `Revert "${TITLE}"` })],
    [
      "Back out, with an internal id",
      "diff",
      (repo, target) =>
        repo.push(`Back out "${TITLE}"\n\nOriginal commit changeset: 0123456789ab`, inverse(target.files)),
    ],
    [
      "a title that names nothing, and a mirrored diff",
      "diff",
      (repo, target) => undo(repo, target, { title: "Revert yesterday's mistake" }),
    ],
  ])("%s is %s", async (_name, evidence, act) => {
    expect(await evidenceAfter(act)).toBe(evidence);
  });

  test.each(["merge", "rebase"])("a target landed by %s", async (method) => {
    const act = (repo, target) =>
      repo.push(
        `Revert "x"\n\nThis reverts commit ${target.landed[0].oid}, reversing\nchanges made to ${target.landed[0].parents[0]}.`,
      );
    expect(await evidenceAfter(act, { method, commits: ["One", "Two"] })).toBe("trailer");
  });

  test("several targets, and the second id of a merge's revert is none", async () => {
    const repo = new FakeRepository();
    const [before, one, two] = [1, 2, 3].map(() => repo.pull(by("fixer")));
    repo.pull({
      title: "Revert the cache work",
      commits: [`This reverts commit ${one.oid}, reversing\nchanges made to ${before.oid}.`, trailer(two.oid)],
    });
    const { row, agent } = await (await world(repo)).report();
    expect(row(before).reverts).toBeUndefined();
    expect(agent("fixer").reverted).toBe(2);
  });

  test("a trailer counts against the commit's owner, whatever the body says", async () => {
    const repo = new FakeRepository();
    const [named, owner] = [1, 2].map(() => repo.pull(by("fixer")));
    repo.revert(named, { commits: [trailer(owner.oid)] });
    const { row } = await (await world(repo)).report();
    expect([named, owner].map((pull) => row(pull).reverts[0].evidence)).toEqual(["unconfirmed", "trailer"]);
  });
});

describe("traps", () => {
  test.each([
    [
      "a claim that nothing bears out",
      "unconfirmed",
      (repo, target) => repo.revert(target, { commits: ["Tidy"], files: ELSEWHERE }),
    ],
    [
      "a trailer typed into the body",
      "unconfirmed",
      (repo, target) => repo.revert(target, { body: trailer(target.oid), commits: ["Tidy"], files: ELSEWHERE }),
    ],
    [
      "a trailer under another title that undoes nothing",
      "unconfirmed",
      (repo, target) => repo.pull({ commits: [trailer(target.oid), "More"], files: ELSEWHERE }),
    ],
    [
      "a large change that covers the totals somewhere else",
      "unconfirmed",
      (repo, target) =>
        repo.pull({
          commits: [trailer(target.oid), "More"],
          files: [
            { ...target.files[0], additions: 1, deletions: 1 },
            { path: "big.ts", additions: 900, deletions: 900 },
          ],
        }),
    ],
    ["a revert that never merged", undefined, (repo, target) => repo.revert(target, { state: "CLOSED" })],
    ["a revert on a release branch", undefined, (repo, target) => repo.revert(target, { base: "release-1" })],
    [
      "a push to a release branch",
      undefined,
      (repo, target) => repo.push(`Revert "x"\n\n${trailer(target.oid)}`, [], { branch: "release-1" }),
    ],
    [
      "another repository's pull request",
      undefined,
      (repo, target) => undo(repo, target, { title: `Revert "${TITLE}"`, body: "Reverts acme/gears#1" }),
    ],
    ["a bare number", undefined, (repo, target) => undo(repo, target, { title: "Follow-up", body: "See #1." })],
    ["an inverse diff with no claim", undefined, (repo, target) => undo(repo, target, { title: "Remove the cache" })],
    ["the revert button", undefined, (repo, target) => undo(repo, target, { title: "Fix the revert button" })],
    ["revert to a habit", undefined, (repo, target) => undo(repo, target, { title: "Revert to using tabs" })],
    ["rollback support", undefined, (repo, target) => undo(repo, target, { title: "Add rollback support" })],
    [
      "a title that several share",
      undefined,
      (repo, target) => {
        repo.pull({ title: TITLE, files: target.files });
        undo(repo, target, { title: `Revert "${TITLE}"` });
      },
    ],
  ])("%s", async (_name, evidence, act) => {
    expect(await evidenceAfter(act)).toBe(evidence);
  });

  test("a one-line swap identifies only a very recent target", async () => {
    const files = [{ path: "version", additions: 1, deletions: 1 }];
    const after = (days) => (repo, target) => {
      repo.wait(days * DAY);
      undo(repo, target, { title: "Revert the mistake" });
    };
    expect([await evidenceAfter(after(1), { files }), await evidenceAfter(after(9), { files })]).toEqual([
      "diff",
      undefined,
    ]);
  });

  test("a revert inside a branch, or before its target, is no claim", async () => {
    const repo = new FakeRepository();
    const later = repo.pull({ ...by("fixer"), state: "OPEN", commits: ["Try", "Undo"] });
    later.commits[1].message = `Revert "Try"\n\n${trailer(later.commits[0].oid)}`;
    undo(repo, later, { title: "Revert #1" });
    repo.merge(later);
    expect((await (await world(repo)).report()).row(later).reverts).toBeUndefined();
  });
});

describe("what a revert counts for", () => {
  test("a re-land keeps the original reverted and in, until it is reverted too", async () => {
    const repo = new FakeRepository();
    const original = repo.pull(by("fixer", { costUsd: 3 }));
    const revert = repo.revert(original);
    const { report } = await world(repo);
    expect((await report()).agent("fixer")).toMatchObject({ reverted: 1, kept: 0, costPerKept: null });

    const reland = undo(repo, revert, { title: "Bring the cache back", commits: [trailer(revert.oid), "Fix it"] });
    const back = await report();
    expect(back.agent("fixer")).toMatchObject({ reverted: 1, kept: 1, costPerKept: 3 });
    expect(back.row(revert).reverts).toBeUndefined();

    repo.revert(reland);
    expect((await report()).agent("fixer")).toMatchObject({ reverted: 1, kept: 0 });
  });

  test("a pushed revert can be re-landed", async () => {
    const repo = new FakeRepository();
    const original = repo.pull(by("fixer"));
    const revert = repo.push(`Revert "x"\n\n${trailer(original.oid)}`);
    repo.push(`Reapply "x"\n\n${trailer(revert.oid)}`);
    expect((await (await world(repo)).report()).agent("fixer")).toMatchObject({ reverted: 1, kept: 1 });
  });

  test("a feature about reverting can itself be reverted", async () => {
    expect(
      await evidenceAfter((repo, target) => repo.revert(target), {
        title: "Revert the lock file when an install fails",
      }),
    ).toBe("back-reference");
  });

  test("strict evidence changes the figures, and not the ledger", async () => {
    const repo = new FakeRepository();
    repo.revert(repo.pull(by("fixer")));
    repo.push(`Revert "x"\n\n${trailer(repo.pull(by("fixer")).oid)}`);
    const { report } = await world(repo);
    const [all, strict] = [await report(), await report({ "revert-evidence": "strict" })];
    expect([all.agent("fixer").reverted, strict.agent("fixer").reverted]).toEqual([2, 1]);
    expect(strict.files["ledger.json"]).toBe(all.files["ledger.json"]);
  });

  test("a revert with an old date, merged in today, is found", async () => {
    const repo = new FakeRepository();
    const target = repo.pull(by("fixer"));
    const side = repo.push(`Revert "x"\n\n${trailer(target.oid)}`, [], { branch: "side" });
    for (let i = 0; i < 230; i++) repo.push("Other work");
    const { report } = await world(repo);
    await report();
    repo.push("Merge branch 'side'", [], { merges: side.oid });
    expect((await report()).agent("fixer").reverted).toBe(1);
  });
});

describe("landing bots", () => {
  const URL = "https://github.com/acme/widgets/pull";
  test.each([
    ["bors", { title: `[Merged by Bors] - ${TITLE}` }, "Reworded (#1)", "merged"],
    ["ShipIt", {}, `Other words\n\nSummary: Pull Request resolved: ${URL}/1\n\nfbshipit-source-id: 1`, "merged"],
    [
      "ShipIt, quoting another's line",
      {},
      `${TITLE} (#1)\n\nPull Request resolved: ${URL}/1\n\nPull Request resolved: ${URL}/9`,
      "merged",
    ],
    [
      "pytorchmergebot on a stack",
      { base: "gh/user/1/base" },
      `${TITLE} (#1)\n\nPull Request resolved: ${URL}/1`,
      "merged",
    ],
    ["Graphite", {}, `${TITLE} (#1)`, "merged"],
    ["Gerrit", {}, "net: cache\n\nGitHub-Pull-Request: acme/widgets#1", "merged"],
    ["a title alone", { title: `[Merged by Bors] - ${TITLE}`, labels: ["Merged"] }, TITLE, "closed"],
    ["another repository's number", {}, "Cache\n\nGitHub-Pull-Request: acme/gears#1", "closed"],
    ["a commit that supersedes it", {}, "A better way\n\nCloses #1", "closed"],
  ])("%s", async (_name, fields, message, outcome) => {
    const repo = new FakeRepository();
    const pull = repo.pull({ ...by("fixer"), title: TITLE, state: "CLOSED", ...fields });
    repo.push(message, pull.files);
    const { row, agent } = await (await world(repo)).report();
    expect(row(pull).outcome).toBe(outcome);
    expect(agent("fixer")[outcome]).toBe(1);
  });

  test("a pull request that a bot closes a night after landing it is merged, and can be reverted", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull({ ...by("fixer"), state: "OPEN", author: bot("agents") });
    const landed = repo.push(`Cache\n\nPull Request resolved: ${URL}/1`, pull.files);
    repo.push(`Revert "Cache"\n\n${trailer(landed.oid)}\n\nReverted ${URL}/1 on behalf of someone`);
    const { report } = await world(repo);
    expect((await report()).agent("fixer")).toMatchObject({ open: 1, merged: 0 });
    repo.close(pull);
    expect((await report()).agent("fixer")).toMatchObject({ merged: 1, reverted: 1, acceptRate: 1 });
  });
});

describe("corrections and explain", () => {
  test("corrections change the figures and are listed, with any that name no pull request", async () => {
    const repo = new FakeRepository();
    repo.revert(repo.pull(by("fixer")));
    repo.pull(by("fixer"));
    repo.pull({ state: "CLOSED" });
    repo.pull(by("fixer"));
    repo.configure(`corrections:
  - { pull-request: 1, reverted: false, reason: Planned }
  - { pull-request: "#3", reverted: true, reason: Undone by hand }
  - { pull-request: 4, agent: fixer, outcome: merged, cost: $2, reason: Applied as a patch }
  - { pull-request: 5, exclude: true, reason: A test }
  - { pull-request: 404, agent: none, reason: Typo }`);
    const { agent, report, warnings } = await (await world(repo)).report();
    expect(agent("fixer")).toMatchObject({ merged: 3, reverted: 1, costPerMerged: 2 });
    expect(report).toContain("Corrections (5, 1 not applied)");
    expect(report).toContain("Applied as a patch");
    expect(warnings).toEqual([NO_GIT, expect.stringContaining("#404")]);
  });

  test("explain gives the evidence, with links", async () => {
    const repo = new FakeRepository();
    repo.revert(repo.pull({ branch: "codex/cache", body: "Agent-Cost: $1.50" }));
    const { cli } = await world(repo);
    const { stdout } = await cli(["explain", "#1"]);
    expect(stdout).toMatch(
      /agent +codex \(assisted, \$1\.50 from its own marks \(reported\)\), from a fingerprint: branch/,
    );
    expect(stdout).toMatch(/reverted +by http:\/\/[\d.:]+\/acme\/widgets\/pull\/2 .* counted \(back-reference/);
    expect(await cli(["explain", 77])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no pull request #77"),
    });
  });
});

describe("more forms", () => {
  test("a conventional revert with several ids after Refs", async () => {
    const repo = new FakeRepository();
    const [a, b] = [repo.pull(), repo.pull()];
    repo.push(
      `revert: drop the caches\n\nRefs: ${a.oid.slice(0, 7)}, ${b.oid.slice(0, 7)}`,
      inverse([...a.files, ...b.files]),
    );
    const { row } = await (await world(repo)).report();
    expect([a, b].map((pull) => row(pull).reverts?.[0].evidence)).toEqual(["diff", "diff"]);
  });

  test("a reference under the repository's former name", async () => {
    const evidence = await evidenceAfter((repo, target) => {
      repo.formerNames = ["acme/gadgets"];
      repo.revert(target, { body: "Reverts acme/gadgets#1" });
    });
    expect(evidence).toBe("back-reference");
  });

  const [there, back] = [`Revert "${TITLE}"`, `Reapply "${TITLE}"`];
  const stale = "f".repeat(40);
  test.each([
    [
      "taken back in its branch, after a rebase",
      undefined,
      (id) => ({ commits: [`${there}\n\n${trailer(id)}`, `${back}\n\n${trailer(stale)}`] }),
    ],
    [
      "taken back in a squash's message",
      undefined,
      (id) => ({
        message: `Revert the timeout (#2)\n\n* ${there}\n\n${trailer(id)}\n\n* ${back}\n\n${trailer(stale)}`,
      }),
    ],
    [
      "taken back, and that taken back again",
      "trailer",
      (id) => ({
        commits: [
          `${there}\n\n${trailer(id)}`,
          `${back}\n\n${trailer(stale)}`,
          `Revert "${back}"\n\n${trailer("e".repeat(40))}`,
        ],
      }),
    ],
  ])("a trailer that is %s", async (_name, evidence, fields) => {
    expect(
      await evidenceAfter((repo, { oid }) =>
        repo.pull({ title: "Revert the timeout", files: ELSEWHERE, ...fields(oid) }),
      ),
    ).toBe(evidence);
  });
});
