import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY, FakeRepository, inverse, trailer } from "./fake/repository.js";
import { gitRepository } from "./support/git.js";
import { by, times } from "./support/histories.js";
import { cli, scratch } from "./support/programs.js";
import { scanned } from "./support/scanned.js";
import { committed, world } from "./support/world.js";

const RUN = { agent: "fixer", role: "author", run: "1" };

describe("an edit after the merge", () => {
  test.each([
    ["gives a reverted change a revert's title", ({ reverted }) => [reverted, 'Revert "An experiment"']],
    ["gives a follow-up a revert's title", ({ kept, inverseOfKept }) => [inverseOfKept, `Revert "${kept.title}"`]],
    ["takes a revert's title away", ({ revert }) => [revert, "Tidy up"]],
    ["renames the change that a revert quotes", ({ reverted }) => [reverted, "Something else"]],
    ["calls agent work a backport", ({ kept }) => [kept, "Backport: a cache"]],
  ])("that %s changes no figure", async (_name, edit) => {
    const { agent } = await scanned((repo) => {
      const [reverted, kept] = times(2, () => repo.pull(by("fixer")));
      const partly = inverse(reverted.files).map((file) => ({ ...file, additions: file.additions + 9 }));
      const revert = repo.pull({ title: `Revert "${reverted.title}"`, commits: ["Undo"], files: partly });
      const [pull, title] = edit({ reverted, kept, revert, inverseOfKept: repo.pull({ files: inverse(kept.files) }) });
      repo.edit(pull, { title });
    });
    expect(agent("fixer")).toMatchObject({ merged: 2, reverted: 1 });
  });
});

test.each(["main", "our-trunk"])("renaming the default branch from %s changes no figure", async (old) => {
  const act = (repo) => times(6, (index) => repo.pull({ ...by("fixer"), state: index % 2 ? "MERGED" : "CLOSED" }));
  const { repo, night } = await scanned(act, { defaultBranch: old });
  repo.defaultBranch = "default";
  repo.branches.set("default", repo.branches.get(old)).delete(old);
  expect((await night()).agent("fixer")).toMatchObject({ merged: 3, closed: 3, acceptRate: 0.5 });
});

describe("a stamped run", () => {
  test("outlives a tool that replaces the body, until it is stamped again or renamed", async () => {
    const stamped = (agent, run, costUsd) => by(agent, { run, costUsd });
    const { repo, made, night } = await scanned((repo) => repo.pull(stamped("fixer", "monday", 1)));
    const costAfter = async (fields) => {
      repo.now().edit(made, fields);
      return (await night()).summary.agents.map(({ name, costPerMerged }) => `${name} ${costPerMerged}`).join();
    };
    expect(await costAfter(stamped("fixer", "tuesday", 2))).toBe("fixer 3");
    expect(await costAfter({ body: "" })).toBe("fixer 3");
    expect(await costAfter(stamped("fixer", "monday", 5))).toBe("fixer 7");
    expect(await costAfter(stamped("builder", "monday", 5))).toBe("builder 5,fixer 2");
  });

  test("that is parked on two pull requests is on both", async () => {
    const { made, call, night } = await scanned((repo) => times(2, () => repo.pull()));
    for (const { number } of made) await call("stamp", { ...RUN, "pull-request": number, to: "ledger" });
    expect((await night()).agent("fixer").merged).toBe(2);
  });

  test("is not lost when combine gets a folder from before it was parked", async () => {
    const repos = ["acme/widgets", "acme/gears"].map((name) => new FakeRepository(name));
    const { call, report } = await world(repos);
    const [both, older] = [{ repositories: "acme/widgets, acme/gears" }, scratch()];
    await call("report", { ...both, out: older });
    await call("stamp", RUN);
    await report(both);
    await call("combine", { from: older });
    expect(committed(repos[0]).summary.total.undelivered).toBe(1);
    expect((await report(both)).summary.total.undelivered).toBe(1);
  });
});

test("a public roll-up names no private repository whose scan failed, in report or in combine", async () => {
  const repos = [
    new FakeRepository(),
    new FakeRepository("acme/hidden-plans", { isPrivate: true }).configure("no-such-key: 1"),
  ];
  const { call } = await world(repos);
  const from = scratch();
  await call("report", { repositories: "acme/*", out: from });
  for (const [command, inputs] of [
    ["report", { repositories: "acme/*, acme/hidden-too" }],
    ["combine", { from }],
  ]) {
    await call(command, inputs);
    expect(committed(repos[0]).summary.complete).toBe(false);
    expect(JSON.stringify(repos[0].files())).not.toContain("hidden-");
  }
});

test("no report replaces the ledger of another repository in out, nor a clone's one from GitHub", async () => {
  const { call } = await world([new FakeRepository(), new FakeRepository("acme/gears")]);
  const [out, { folder }] = [scratch(), gitRepository()];
  await call("report", { out });
  await expect(call("report", { out, repositories: "acme/gears" })).rejects.toThrow("is the ledger of acme/widgets");
  expect((await cli(["report", "--git", folder, "--out", out, "--repositories", "acme/widgets"])).code).toBe(2);
  expect(JSON.parse(readFileSync(join(out, "ledger.json"), "utf8"))).toMatchObject({
    repository: "acme/widgets",
    source: "github",
  });
});

test("a new repository that took over a name gets nothing of the old one's ledger", async () => {
  const [old, fresh, out] = [new FakeRepository(), new FakeRepository(), scratch()];
  await (await world(old)).call("report", { out });
  await expect((await world(fresh)).call("report", { out })).rejects.toThrow("acme/widgets");
});

test("a row that is not read again is written back whole", async () => {
  const { repo, ledger, night } = await scanned((repo) => repo.pull(by("fixer")));
  ledger.pullRequests[0].other = 1;
  repo
    .write({ "ledger.json": JSON.stringify(ledger) }, "agent-outcomes")
    .now()
    .pull();
  expect((await night()).ledger.pullRequests).toMatchObject([{ other: 1 }, { number: 2 }]);
});

test("a chain of 40 reverts, each repeating the earlier trailers, ends with the change back in", async () => {
  const { agent } = await scanned((repo) => {
    const chain = [repo.pull(by("fixer"))];
    times(40, () =>
      chain.push(
        repo.revert(chain.at(-1), {
          title: "Revert it",
          commits: [`Revert\n\n${chain.map(({ oid }) => trailer(oid)).join("\n")}`],
        }),
      ),
    );
  });
  expect(agent("fixer")).toMatchObject({ merged: 1, reverted: 1 });
});

test("notes that an editor saved with a byte-order mark are replaced", async () => {
  const { repo, files, night } = await scanned((repo) => repo.configure("notes: true").pull(by("fixer")));
  repo
    .write({ "notes.jsonl": `\uFEFF${files["notes.jsonl"]}` }, "agent-outcomes")
    .now()
    .pull(by("fixer"));
  expect((await night()).files["notes.jsonl"].trim().split("\n")).toHaveLength(2);
});

test("a job's own INPUT_ variable is no input, but a misspelt limit is an error", async () => {
  const { run } = await world(new FakeRepository());
  const codeWith = async (env) => (await run({ "dry-run": true, "measure-lines": false }, { env })).code;
  expect([await codeWith({ INPUT_DIR: "data" }), await codeWith({ INPUT_MAX_REVERT_PERCENT: "5" })]).toEqual([0, 2]);
});

test("--hook excuses only stamp", async () => {
  expect([(await cli(["stamp", "--hook"])).code, (await cli(["check", "--hook"])).code]).toEqual([0, 2]);
});

describe("since and until", () => {
  const day = (daysAgo) => new Date(Date.now() - daysAgo * DAY).toISOString().slice(0, 10);

  test("include both days, and a look back is not committed", async () => {
    const { repo, call, files } = await scanned((repo) =>
      [
        [11, "23:59:59"],
        [10, "00:00:00"],
        [8, "23:59:59"],
        [7, "00:00:00"],
      ].map(([daysAgo, time], index) => {
        Object.assign(repo, { step: 0, clock: Date.parse(`${day(daysAgo)}T${time}Z`) });
        return repo.pull(by("fixer", { costUsd: 10 ** index }));
      }),
    );
    const { json, text } = await call("report", { since: day(10), until: day(8), "measure-lines": false });
    expect(json).toMatchObject({ window: { days: 3, from: day(10), to: day(8) }, total: { merged: 2, spend: 110 } });
    expect(text).toContain("not committed");
    expect(repo.files()).toEqual(files);
  });

  test.each([
    [["--since", "01/02/2026"], "write it as 2026-03-31"],
    [["--since", "2026-02-30"], "is not a day"],
    [["--since", day(3), "--until", day(5)], "is after until"],
  ])("%s is refused", async (flags, message) => {
    const { code, stderr } = await cli(["report", "--git", gitRepository().folder, ...flags]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("a revert that is force-pushed away no longer counts", async () => {
  const { repo, made, agent, night } = await scanned((repo) => {
    const pull = repo.pull(by("fixer"));
    repo.push(`Revert it\n\n${trailer(pull.oid)}`, inverse(pull.files));
    return pull;
  });
  expect(agent("fixer").reverted).toBe(1);
  repo.branches.set("main", made.oid);
  repo.now().push("Carry on");
  expect((await night()).agent("fixer").reverted).toBe(0);
});

test("a re-land whose revert is before the window is work that can be reverted", async () => {
  const { agent } = await scanned(
    (repo) => {
      const revert = repo.revert(repo.pull());
      repo.wait(20 * DAY);
      repo.revert(repo.revert(revert, { labels: ["agent:fixer"] }));
    },
    { startsDaysAgo: 100 },
  );
  expect(agent("fixer")).toMatchObject({ merged: 1, reverted: 1 });
});

test("a rebased commit that GitHub connects with its pull request late stops being a push", async () => {
  const { repo, made, summary, night } = await scanned((repo) => {
    const pull = repo.now().pull({ method: "rebase", commits: ["One", "Two"] });
    repo.owners.delete(pull.landed[0].oid);
    return pull;
  });
  expect(summary.pushes.baseline.merged).toBe(1);
  repo.owners.set(made.landed[0].oid, made);
  expect((await night()).summary.pushes.baseline.merged).toBe(0);
});
