import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FakeRepository } from "./fake/repository.js";
import { by, times } from "./support/histories.js";
import { scratch } from "./support/programs.js";
import { committed, world } from "./support/world.js";

function organisation({ isPrivate = false } = {}) {
  const repos = ["acme/home", "acme/gears", "acme/bolts"].map((name) => new FakeRepository(name, { daysAgo: 10 }));
  for (const repo of repos) {
    times(7, () => repo.pull(by("old-name")));
    repo.revert(repo.pull(by("fixer")));
  }
  repos[0].configure(
    "agents:\n  fixer: { aliases: old-name, logins: hidden-login }\ncosts:\n  fixer: { monthly: 300 }\ncorrections: { pull-request: 1, exclude: true, reason: A test }",
  );
  repos[0].isPrivate = isPrivate;
  return repos;
}
const ALL = { repositories: "acme/*" };

describe("several repositories", () => {
  test("each has a report, and the roll-up has spend by agent and shares a fee once", async () => {
    const repos = organisation();
    const { report, github } = await world([...repos, new FakeRepository("acme/attic", { isArchived: true })]);
    await report({ branch: "alone" });
    const alone = committed(repos[0], "", "alone").summary.total.spend;
    const { summary, report: text } = await report(ALL);
    expect(summary.repositories.map(({ name }) => name)).toEqual(["acme/bolts", "acme/gears", "acme/home"]);
    expect(summary.agents).toMatchObject([{ name: "fixer", merged: 23, reverted: 3, spend: expect.closeTo(alone, 6) }]);
    expect(text).toContain("## Spend by agent\n\n| agent | spend | kept | $/kept |");
    expect(committed(repos[0], "repos/acme/gears/").agent("fixer").merged).toBe(8);
    await report(ALL);
    expect(github.counts.commits).toBe(0);
  });

  test("a repository's own configuration wins over the default", async () => {
    const repos = organisation();
    repos[1].configure("agents: {}");
    expect((await (await world(repos)).report(ALL)).agent("old-name").merged).toBe(7);
  });

  test("check can judge the pooled figures", async () => {
    const { call } = await world(organisation());
    const verdict = async (inputs) => (await call("check", { "max-revert-percent": 5, ...inputs })).outputs.verdict;
    expect([await verdict({}), await verdict(ALL)]).toEqual(["not-enough-data", "fail"]);
  });

  test("one that cannot be read is named, and stops no other", async () => {
    const { summary, report } = await (await world(organisation({ isPrivate: true }))).report({
      repositories: "acme/gears, acme/gone",
    });
    expect(summary).toMatchObject({ complete: false, total: { merged: 8 } });
    expect(report).toContain("acme/gone was not read");
  });

  test("private data, and a private name, never reach a public repository", async () => {
    const repos = organisation();
    repos[1].isPrivate = true;
    const { report, call } = await world(repos);
    const { files, summary } = await report(ALL);
    expect(JSON.stringify(files)).not.toContain("gears");
    expect(summary.complete).toBe(false);
    await expect(call("report", { repositories: "acme/gears", path: "gears" })).rejects.toThrow(
      "never committed to a public one",
    );

    const from = scratch();
    await call("report", { ...ALL, out: from });
    await call("combine", { from, branch: "combined" });
    expect(JSON.stringify(repos[0].files("combined"))).not.toContain("gears");
  });

  test("a ledger follows its repository into a roll-up, and through a rename", async () => {
    const repos = organisation();
    const { call, report } = await world(repos);
    await call("stamp", { agent: "fixer", run: "home" });
    await report();
    await call("stamp", { agent: "fixer", run: "gears", repositories: "acme/gears" });
    await report(ALL);
    repos[1].name = "acme/cogs";
    const { summary, files } = await report(ALL);
    expect(summary.total.undelivered).toBe(2);
    expect(Object.keys(files).filter((path) => /gears|^ledger|parked/.test(path))).toEqual([]);
  });
});

describe("combine", () => {
  test("gives the figures of one job, and the next night's jobs go on from its ledgers", async () => {
    const repos = organisation();
    const { call, run, cli, report } = await world(repos);
    await call("stamp", { agent: "fixer", repositories: "acme/bolts" });
    const parts = scratch();
    const scan = (folder) =>
      Promise.all(
        ["acme/home, acme/gears", "acme/bolts"].map((repositories, job) =>
          call("report", { repositories, out: join(folder, `job-${job}`) }),
        ),
      );
    await scan(parts);
    const expected = (await call("report", { ...ALL, "dry-run": true })).json;

    expect((await run({ command: "combine", from: parts, ...ALL })).outputs.complete).toBe("true");
    const { summary, files } = committed(repos[0]);
    expect(summary).toEqual(JSON.parse(JSON.stringify(expected)));
    expect(JSON.stringify(files)).not.toMatch(/parked\/|hidden-login/);

    const next = scratch();
    await scan(next);
    const offline = await cli(["combine", "--from", join(next, "job-0"), "--from", join(next, "job-1"), "--json"], {
      env: { GH_TOKEN: "" },
    });
    expect(JSON.parse(offline.stdout).total).toEqual(summary.total);
    expect((await report(ALL)).summary.total.undelivered).toBe(1);
  });

  test("a job that failed, died or scanned a shorter window makes it incomplete", async () => {
    const { call } = await world(organisation({ isPrivate: true }));
    const from = scratch();
    await call("report", { repositories: "acme/gears, acme/gone", out: from, "window-days": 30 });
    const { json } = await call("combine", { from, repositories: "acme/gears, acme/bolts", "dry-run": true });
    expect(json.incompleteBecause).toEqual(
      [/^acme\/gone was not read/, /^acme\/bolts .* no job delivered/, /^acme\/gears: .* does not reach back/].map(
        (reason) => expect.stringMatching(reason),
      ),
    );
  });
});
