import { describe, expect, test } from "vitest";
import { hostsFrom } from "../src/github/hosts.js";
import { formatLedger } from "../src/ledger/format.js";
import { PASSING_FAULTS, PRIMARY_LIMITS, SECONDARY_LIMITS } from "./fake/faults.js";
import { FakeRepository, marker } from "./fake/repository.js";
import { repositoryData, row } from "./support/facts.js";
import { busyHistory, by, fixerHistory, times } from "./support/histories.js";
import { committed, NO_GIT, world } from "./support/world.js";

/** Answers the first request for which `matches` holds with `reply`, or with what it returns. */
function once(github, matches, reply) {
  github.intercept = (request) => {
    if (!matches.test(request.operation)) return undefined;
    github.intercept = () => undefined;
    return typeof reply === "function" ? reply() : reply;
  };
}

describe("failed requests", () => {
  test.each([...Object.entries(PASSING_FAULTS), ...Object.entries(SECONDARY_LIMITS)])(
    "%s costs no figure",
    async (_name, reply) => {
      const { report, github } = await world(fixerHistory().repo);
      once(github, /^Pulls$/, reply);
      const { summary } = await report();
      expect(summary).toMatchObject({ complete: true, total: { merged: 8, reverted: 1 } });
      expect(github.counts.operations.filter((name) => name === "Pulls")).toHaveLength(2);
    },
  );

  test("pages shrink on failure and grow back", async () => {
    const { repo, truth } = busyHistory(900);
    const { report, github } = await world(repo, { mostPulls: 20 });
    const sizes = [];
    github.intercept = ({ operation, body }) => {
      if (operation === "Pulls") sizes.push(body.variables.first);
      if (sizes.length === 6) github.mostPulls = 100;
    };
    expect((await report()).summary.total).toMatchObject(truth);
    expect(sizes.slice(0, 4)).toEqual([25, 12, 12, 24]);
    expect(Math.max(...sizes)).toBe(100);
  });

  test.each([12, 20, 100])(
    "at %i a page, a night with 50 changes has no time-out and costs 15 points at most",
    async (mostPulls) => {
      const { repo, truth, add } = busyHistory(200);
      const { report, github } = await world(repo, { mostPulls });
      await report();
      repo.now();
      times(50, add);
      expect((await report()).summary.total).toMatchObject(truth);
      expect(github.counts.timeouts).toBe(0);
      expect(github.counts.points).toBeLessThanOrEqual(15);
    },
  );

  test.each(["null", "time-out"])(
    "a pull request that always gives a %s is named, and stops no other",
    async (fault) => {
      const { repo } = fixerHistory();
      const { number } = repo.pull({ ...by("fixer"), fault });
      repo.pull(by("fixer"));
      const { report } = await world(repo);
      const first = await report();
      expect(first.summary).toMatchObject({ complete: false, total: { merged: 9 } });
      expect(first.report).toContain(`could not deliver #${number}`);
      repo.pulls.get(number).fault = undefined;
      expect((await report()).summary).toMatchObject({ complete: true, total: { merged: 10 } });
    },
  );

  test("a correction settles one that can never be read", async () => {
    const repo = new FakeRepository().configure("corrections: { pull-request: 1, exclude: true, reason: Unreadable }");
    repo.pull({ fault: "null" });
    expect((await (await world(repo)).report()).summary.complete).toBe(true);
  });

  test("a pull request too large to measure is still counted", async () => {
    const repo = new FakeRepository();
    repo.pull({ ...by("fixer"), fault: "huge" });
    expect((await (await world(repo)).report()).summary).toMatchObject({ complete: true, total: { merged: 1 } });
  });

  test.each([
    ["checks", { ciFailed: null, approved: 1 }, "checks: read"],
    ["reviews", { ciFailed: 1, approved: null }, "pull-requests: read"],
  ])("refused %s cost only their own figure, until they can be read", async (denied, figures, permission) => {
    const repo = new FakeRepository();
    repo.pull({
      ...by("fixer"),
      commits: [{ checks: { a: "FAILURE" } }],
      reviews: [{ state: "APPROVED", author: null }],
    });
    times(110, () => repo.pull());
    const { report, github } = await world(repo, { denied: [denied] });
    const { summary, warnings } = await report();
    expect(summary).toMatchObject({ complete: true, total: { merged: 1, ...figures } });
    expect(warnings).toEqual([expect.stringContaining(permission), NO_GIT]);
    github.denied = [];
    expect((await report()).summary.total).toMatchObject({ ciFailed: 1, approved: 1 });
  });
});

describe("out of budget", () => {
  test("it commits its progress, says so, leaves a tenth, and goes on", async () => {
    const { repo, truth } = busyHistory(900);
    const { night, run, report, github } = await world(repo, { budget: 20 });
    const first = await night();
    expect(first.outputs).toMatchObject({ complete: "false", "revert-percent": "unknown" });
    expect(first.report).toMatch(/^.*\n\n# .*\n\n> \[!CAUTION\]\n> \*\*Incomplete scan\*\* \(`complete: false`\)/);
    expect(first.log).toContain("::warning::");
    expect(github.counts.points).toBeLessThanOrEqual(18);

    github.budget = 8;
    expect(await run({ command: "check", "max-revert-percent": 99 })).toMatchObject({
      code: 2,
      outputs: { verdict: "incomplete" },
    });
    github.budget = 20;
    let { summary } = first;
    for (let nights = 0; nights < 5 && !summary.complete; nights++) ({ summary } = await report());
    expect(summary).toMatchObject({ complete: true, total: truth });
  });

  test.each(Object.entries(PRIMARY_LIMITS))("%s stops the scan whatever the headers say", async (_name, reply) => {
    const { report, github } = await world(fixerHistory().repo);
    once(github, /^History$/, reply);
    expect((await report()).summary.incompleteBecause).toEqual([expect.stringContaining("budget ran out")]);
    expect((await report()).summary.complete).toBe(true);
  });

  test("with nothing to spend at all, last night's report stays", async () => {
    const { repo } = fixerHistory();
    const { night, github } = await world(repo);
    const { files } = await night();
    github.budget = 0;
    expect(await night()).toMatchObject({ outputs: { complete: "false" }, files });
  });

  test("a wait that would outlast the run's time ends it instead", async () => {
    const { report, github } = await world(fixerHistory().repo);
    once(github, /^Pulls$/, { ...SECONDARY_LIMITS["as 403"], headers: { "retry-after": "120" } });
    expect((await report({ "max-minutes": 1, "dry-run": true })).json.incompleteBecause).toEqual([
      expect.stringContaining("time was up"),
    ]);
  });
});

describe("no loss", () => {
  test("a pull request that is edited mid-scan is not skipped", async () => {
    const repo = new FakeRepository();
    const oldest = repo.pull(by("fixer"));
    times(220, () => repo.pull());
    const { report, github } = await world(repo);
    github.intercept = ({ operation, body }) => {
      if (operation === "Pulls" && body.variables.after) repo.edit(oldest);
    };
    expect((await report()).agent("fixer").merged).toBe(1);
  });

  test("checks that finish quietly are picked up, and ones that GitHub forgets are kept", async () => {
    const repo = new FakeRepository("acme/widgets", { daysAgo: 6, step: 1_800_000 });
    const pull = repo.pull({
      ...by("fixer"),
      commits: [{ checks: { a: "FAILURE" } }, { checks: { a: "IN_PROGRESS" } }],
    });
    times(120, () => repo.pull());
    const { report } = await world(repo);
    expect((await report()).agent("fixer").ciFailed).toBe(1);
    pull.commits[1].checks.a = "FAILURE";
    expect((await report()).agent("fixer").ciFailed).toBe(2);
    for (const commit of pull.commits) commit.checks = undefined;
    expect((await report({ rebuild: true })).agent("fixer").ciFailed).toBe(2);
  });

  test.each([/^POST git\/refs/, /^PATCH git\/refs/])(
    "a commit that loses the race at %s keeps the other writer's files",
    async (step) => {
      const { repo } = fixerHistory();
      if (step.source.includes("PATCH")) repo.write({ "first.txt": "1" }, "agent-outcomes");
      const { report, github } = await world(repo);
      once(github, step, () => void repo.write({ "theirs.txt": "2" }, "agent-outcomes"));
      expect(await report()).toMatchObject({ files: { "theirs.txt": "2" }, summary: { total: { merged: 8 } } });
    },
  );

  test("a run that loses to another report keeps the parked runs that the other took in", async () => {
    const { repo } = fixerHistory();
    const { report, run, github } = await world(repo);
    once(github, /^POST git\/trees/, async () => {
      await run({ command: "stamp", agent: "fixer", cost: 1 });
      await run();
    });
    expect((await report()).agent("fixer").undelivered).toBe(1);
  });

  test("a write that timed out is looked for before it is retried", async () => {
    const { report, github } = await world(fixerHistory().repo);
    once(github, /^POST git\/refs/, { after: PASSING_FAULTS[504] });
    await report();
    expect(github.counts.operations.filter((name) => name === "POST git/commits")).toHaveLength(1);
  });

  test("a run killed at its last step leaves the last good ledger", async () => {
    const { repo } = fixerHistory();
    const { night, run, github } = await world(repo);
    const { files } = await night();
    repo.pull(by("fixer"));
    const started = (child) => once(github, /^POST git\/commits/, () => void child.kill("SIGKILL"));
    expect((await run({}, { started })).code).toBeNull();
    expect(repo.files()).toEqual(files);
  });

  test("a ledger over 1 MB is read whole, even after a cut download", async () => {
    const repo = new FakeRepository();
    times(250, () =>
      repo.pull({ body: times(20, (run) => marker({ agent: "fixer", run: String(run).padEnd(200, "-") })).join("\n") }),
    );
    const { report, github } = await world(repo);
    expect((await report()).files["ledger.json"].length).toBeGreaterThan(1 << 20);
    once(github, /^GET git\/blobs/, { status: 200, body: Buffer.from('{"version":1') });
    expect((await report()).agent("fixer").merged).toBe(250);
    expect(github.counts.commits).toBe(0);
  });

  test("a renamed repository keeps its ledger", async () => {
    const { repo } = fixerHistory();
    const { call, report, github } = await world(repo);
    await call("stamp", { agent: "fixer", cost: 1 });
    await report();
    repo.name = "acme/renamed";
    github.env.GITHUB_REPOSITORY = repo.name;
    expect(await report()).toMatchObject({
      ledger: { repository: "acme/renamed" },
      summary: { total: { undelivered: 1, reverted: 1 } },
    });
  });

  test("past the limit the oldest years move to archives, which a revert still reaches", async () => {
    const rows = [2023, 2024, 2024, 2025, 2026].map((year) => row({ createdAt: `${year}-01-01T00:00:00Z` }));
    const sizes = [...formatLedger(repositoryData(rows).ledger, 2)].map(([name, text]) => [
      name,
      JSON.parse(text).pullRequests.length,
    ]);
    expect(sizes).toEqual([
      ["ledger.json", 2],
      ["ledger-2023.json", 1],
      ["ledger-2024.json", 2],
    ]);

    const repo = new FakeRepository();
    const target = repo.pull(by("fixer"));
    times(120, () => repo.pull());
    const { report } = await world(repo);
    const { ledger } = await report();
    const archive = { version: 1, pullRequests: ledger.pullRequests.splice(0, 1) };
    repo.write(
      {
        "ledger.json": JSON.stringify({ ...ledger, archives: ["ledger-2020.json"] }),
        "ledger-2020.json": JSON.stringify(archive),
      },
      "agent-outcomes",
    );
    repo.revert(target);
    expect((await report()).agent("fixer")).toMatchObject({ merged: 1, reverted: 1 });
    expect(committed(repo).files["ledger-2020.json"]).toBeUndefined();
  });
});

describe("hosts", () => {
  test("Enterprise Server has other paths and no rate limit", async () => {
    const { night, github } = await world(fixerHistory().repo, { enterprise: true });
    const { outputs, agent } = await night();
    expect([agent("fixer").merged, outputs["report-url"]]).toEqual([
      8,
      `${github.origin}/acme/widgets/blob/agent-outcomes/README.md`,
    ]);
  });

  test.each([
    [undefined, "https://api.github.com/graphql"],
    ["https://acme.ghe.com/", "https://api.acme.ghe.com/graphql"],
    ["https://git.example.com", "https://git.example.com/api/graphql"],
  ])("the server %s is asked at %s", (GITHUB_SERVER_URL, graphql) => {
    expect(hostsFrom({ GITHUB_SERVER_URL }).graphql).toBe(graphql);
  });
});
