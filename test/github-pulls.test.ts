import { describe, expect, test } from "vitest";
import { rulesFor } from "../src/classify/rules.js";
import { PullReader } from "../src/collect/github/pull-reader.js";
import { GitHubClient } from "../src/github/client.js";
import { hostsFrom } from "../src/github/hosts.js";
import { emptyLedger } from "../src/ledger/create.js";
import { PullScan } from "../src/scan/pulls/pull-scan.js";
import { Interrupted } from "../src/util/errors.js";
import { addDays, isoTime } from "../src/util/time.js";
import { TOKEN } from "./fake/github.js";
import { DAY, FakeRepository, PERSON } from "./fake/repository.js";
import { by, times } from "./support/histories.js";
import { world } from "./support/world.js";

const FAILING = { commits: [{ checks: { build: "FAILURE" } }] };
const clientOf = (github) => new GitHubClient(TOKEN, hostsFrom(github.env), Number.POSITIVE_INFINITY);

/** Runs of the scan of pull requests alone, on one ledger. `facts` has what was last recorded of each. */
async function scanning(repo, settings) {
  const { github } = await world(repo, settings);
  const today = isoTime(Date.now());
  const ledger = emptyLedger({ repository: repo.name, private: false, source: "github", scannedOn: today });
  const rules = rulesFor({}, { names: [repo.name], defaultBranch: "main" });
  const facts = new Map();
  const run = async ({ days = 90, ...options } = {}) => {
    github.newHour();
    const sink = {
      read: new Set(),
      pulls({ pulls }) {
        for (const pull of pulls) {
          const { number, state, closedAt, updatedAt } = pull;
          const engagements = pull.body ? [{}] : undefined;
          ledger.rows.set(number, { number, outcome: state.toLowerCase(), at: closedAt ?? updatedAt, engagements });
          facts.set(number, pull);
          sink.read.add(number);
        }
      },
      forget(numbers) {
        for (const number of numbers) ledger.rows.delete(number);
      },
    };
    const scan = new PullScan(clientOf(github), repo.name, ledger, rules, sink, options);
    const since = addDays(today, -days);
    try {
      await scan.catchUp(since);
      await scan.readAgain([], { since, today });
      return true;
    } catch (error) {
      if (error instanceof Interrupted) return false;
      throw error;
    }
  };
  const runUntilDone = async (most) => {
    for (let runs = 1; runs <= most; runs++) if (await run()) return runs;
    throw new Error(`The scan was not done after ${most} runs.`);
  };
  const asked = (name) => github.counts.operations.filter((operation) => operation === name).length;
  return { github, ledger, facts, run, runUntilDone, asked };
}

function repositoryWith(count, fields = {}, settings = {}) {
  const repo = new FakeRepository("acme/widgets", { daysAgo: 28, ...settings });
  return { repo, pulls: times(count, () => repo.pull(fields)) };
}

describe("pages and points", () => {
  test("a size that timed out is not tried again the next night", async () => {
    const { repo } = repositoryWith(200);
    const { run, github, ledger } = await scanning(repo, { mostPulls: 20 });
    await run();
    expect(github.counts.timeouts).toBeGreaterThan(0);
    times(50, () => repo.pull());
    await run();
    expect([ledger.rows.size, github.counts.timeouts]).toEqual([250, 0]);
  });

  test("each pull request is read once, and follow-ups are shared between pages", async () => {
    const { repo } = repositoryWith(0);
    times(200, (index) => repo.pull(index % 10 ? { commits: [{ checks: { build: "SUCCESS" } }] } : FAILING));
    const { run, github, facts, asked } = await scanning(repo);
    await run();
    expect([...facts.values()].filter(({ heads }) => heads[0].failed.length > 0)).toHaveLength(20);
    expect([asked("Checks"), asked("Annotations"), asked("PullDetails")]).toEqual([1, 1, 0]);
    expect(github.counts.pulls).toBe(200 + 25);
    expect(github.counts.points).toBeLessThanOrEqual(20);
  });

  test("with nothing new, catching up takes one request", async () => {
    const { repo } = repositoryWith(60, FAILING);
    const { run, github } = await scanning(repo);
    await run();
    await run();
    expect(github.counts.operations).toEqual(["Pulls"]);
  });

  test("a scan for a gate asks nothing about checks", async () => {
    const { repo } = repositoryWith(40, { ...by("fixer"), state: "OPEN" });
    const { run, github, ledger } = await scanning(repo);
    await run();
    repo.pull(FAILING);
    await run({ skipChecks: true });
    expect([github.counts.operations, ledger.rows.size]).toEqual([["Pulls"], 41]);
  });

  test("where GitHub charges more than its formula says, the reserve is still left", async () => {
    const { run, github } = await scanning(repositoryWith(300).repo, { surcharge: 12, budget: 100 });
    expect(await run()).toBe(false);
    expect(github.counts.points).toBeLessThanOrEqual(90);
  });

  test.each([
    [300, "open", { ...by("fixer"), state: "OPEN" }],
    [200, "failing", FAILING],
  ])("%i %s pull requests fit a small budget in the end", async (count, _name, fields) => {
    const { runUntilDone, ledger } = await scanning(repositoryWith(count, fields).repo, { budget: 9 });
    expect(await runUntilDone(12)).toBeGreaterThan(1);
    expect(ledger.rows.size).toBe(count);
  });

  test("those that were waiting for a follow-up when a scan stopped are read by the next", async () => {
    const { run, github, facts } = await scanning(repositoryWith(60, FAILING).repo);
    const limit = { status: 200, body: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] } };
    github.intercept = ({ operation }) => (operation === "Checks" ? limit : undefined);
    expect([await run(), facts.size]).toEqual([false, 0]);
    github.intercept = () => undefined;
    expect([await run(), facts.size]).toEqual([true, 60]);
  });

  test("a list whose stored cursor is refused starts again", async () => {
    const { run, github, ledger } = await scanning(repositoryWith(150).repo, { budget: 6 });
    expect(await run()).toBe(false);
    Object.assign(github, { budget: 1000, cursorVersion: 1 });
    expect([await run(), ledger.rows.size]).toEqual([true, 150]);
  });
});

describe("open and deleted pull requests", () => {
  /** 40 open ones from long ago, under enough closed ones to end a walk back in time before it reaches them. */
  function withOldOpen() {
    const { repo, pulls } = repositoryWith(40, { state: "OPEN" }, { daysAgo: 300 });
    times(150, () => repo.pull());
    repo.wait(280 * DAY);
    repo.pull();
    return { repo, pulls };
  }

  test("open ones are read however old, and only once", async () => {
    const { repo, pulls } = withOldOpen();
    const { run, runUntilDone, github, ledger } = await scanning(repo, { budget: 5 });
    await runUntilDone(5);
    expect(pulls.filter(({ number }) => ledger.rows.get(number)?.outcome === "open")).toHaveLength(40);
    expect(ledger.rows.size).toBeLessThan(100);
    await run();
    expect(github.counts.requests).toBe(1);
  });

  test("one that closed during a long pause between scans does not stay open", async () => {
    const { repo, pulls } = repositoryWith(1, { state: "OPEN" }, { daysAgo: 300 });
    const { run, ledger } = await scanning(repo);
    await run();
    repo.close(pulls[0]);
    times(80, () => repo.pull());
    await run();
    expect(ledger.rows.get(1).outcome).toBe("closed");
  });

  test("a deleted one is forgotten, even as another is opened, and the search ends there", async () => {
    const { repo, pulls } = repositoryWith(300);
    const { run, ledger, github, asked } = await scanning(repo);
    await run();
    repo.delete(pulls[250]);
    repo.pull();
    await run();
    expect([ledger.rows.has(251), ledger.rows.size]).toEqual([false, 300]);
    expect(asked("PullOutlines")).toBeLessThanOrEqual(2);
    await run();
    expect(github.counts.requests).toBe(1);
  });

  test("history from before the horizon stays until a window reaches it, but an open one goes", async () => {
    const { repo, pulls } = withOldOpen();
    const { run, ledger } = await scanning(repo);
    await run({ days: 400 });
    repo.delete(pulls[0]);
    repo.delete(repo.pulls.get(50));
    await run();
    expect([ledger.rows.has(1), ledger.rows.has(50)]).toEqual([false, true]);
    await run({ days: 400 });
    expect(ledger.rows.has(50)).toBe(false);
  });

  test("one that is deleted while a scan starts over is forgotten too", async () => {
    const { repo, pulls } = repositoryWith(5);
    const { run, ledger } = await scanning(repo);
    await run();
    ledger.scan.pulls = { gaps: [] };
    repo.delete(pulls[2]);
    await run();
    expect([...ledger.rows.keys()].sort()).toEqual([1, 2, 4, 5]);
  });

  test("an open one's checks are followed, though it does not move in the list", async () => {
    const { repo, pulls } = repositoryWith(1, { ...by("fixer"), state: "OPEN" });
    times(30, () => repo.pull());
    const { run, facts } = await scanning(repo);
    await run();
    pulls[0].commits[0].checks = { build: "FAILURE" };
    await run();
    expect(facts.get(1).heads).toMatchObject([{ failed: ["build"] }]);
  });
});

describe("replies", () => {
  const read = async (github) => new PullReader(clientOf(github), "acme/widgets", "failures").byNumber([1]);

  test.each([
    [250, false, 250],
    [300, false, 300],
    [3000, false, 350],
    [3000, true, 350],
  ])("of %i commits (all listed: %s), %i are read, the first and the last", async (count, listsAllCommits, listed) => {
    const { repo, pulls } = repositoryWith(1, { commits: times(count, String) });
    const { github } = await world(repo, { listsAllCommits });
    const [{ commits, unlistedCommits = 0 }] = (await read(github)).pulls;
    const oids = pulls[0].commits.map(({ oid }) => oid);
    expect(commits.map(({ oid }) => oid)).toEqual([...oids.slice(0, 250), ...oids.slice(count - listed + 250)]);
    expect([unlistedCommits, github.counts.requests <= 5]).toEqual([count - listed, true]);
  });

  test("a commit that GitHub cannot deliver costs that commit", async () => {
    const { github } = await world(repositoryWith(1, { commits: ["One", { fault: true }] }).repo);
    expect(await read(github)).toMatchObject({ pulls: [{ commits: [{ message: "One" }], unlistedCommits: 1 }] });
  });

  test("a commit dated in the future is no newer than its pull request", async () => {
    const commits = [{ at: "2001-01-01T00:00:00Z" }, { at: "2999-01-01T00:00:00Z" }];
    const { github } = await world(repositoryWith(1, { commits }).repo);
    const [{ firstCommitAt, lastCommitAt, updatedAt }] = (await read(github)).pulls;
    expect([firstCommitAt, lastCommitAt]).toEqual([commits[0].at, updatedAt]);
  });

  test("one from a fork that cannot be read says so, unless it is merged", async () => {
    const { repo, pulls } = repositoryWith(1, { state: "OPEN", fork: "NONE", fault: "null" });
    const { github } = await world(repo);
    expect((await read(github)).unreadable).toMatchObject([{ number: 1, forkAssociation: "NONE" }]);
    repo.merge(pulls[0]);
    expect((await read(github)).unreadable).toMatchObject([{ number: 1, forkAssociation: undefined }]);
  });

  test("any one field may be null or missing", async () => {
    const reviews = [{ state: "APPROVED", author: PERSON, dismissed: true }];
    const { repo } = repositoryWith(1, { ...FAILING, labels: ["a"], reviews, replaced: [{}], readyAt: isoTime(0) });
    const { github } = await world(repo);
    const pathsIn = (value) =>
      Object.entries(Object(value) === value ? value : {}).flatMap(([key, below]) => [
        [key],
        ...pathsIn(below).map((path) => [key, ...path]),
      ]);
    const replies = new Map();
    github.intercept = ({ operation, body }) => void replies.set(operation, JSON.stringify(github.query(body)));
    await read(github);
    const lost = new Set();
    for (const [name, text] of replies) {
      for (const path of pathsIn(JSON.parse(text).body.data.repository.n0)) {
        for (const value of [null, undefined]) {
          const reply = JSON.parse(text);
          path.slice(0, -1).reduce((node, key) => node[key], reply.body.data.repository.n0)[path.at(-1)] = value;
          github.intercept = ({ operation }) =>
            operation === name ? reply : JSON.parse(replies.get(operation) ?? "0");
          const { pulls, unreadable } = await read(github);
          expect(pulls.length + unreadable.length).toBe(1);
          if (unreadable.length > 0) lost.add(path.join("."));
        }
      }
    }
    expect([...lost].sort()).toEqual(["baseRefName", "number", "state", "updatedAt"]);
  });

  test("a list that does not say whether it goes on is not taken for a whole one", async () => {
    const { run, github } = await scanning(repositoryWith(30).repo);
    github.intercept = ({ operation, body }) => {
      const reply = github.query(body);
      if (operation === "Pulls") reply.body.data.repository.pullRequests.pageInfo = undefined;
      github.intercept = operation === "Pulls" ? () => undefined : github.intercept;
      return reply;
    };
    await run();
    expect(github.counts.operations.filter((name) => name === "Pulls").length).toBeGreaterThan(2);
  });

  test("an older Enterprise Server does without workflows, and names a field that cannot be done without", async () => {
    const settings = { enterprise: true, missingFields: ["CheckSuite.workflowRun"] };
    const { github } = await world(repositoryWith(1, FAILING).repo, settings);
    expect((await read(github)).pulls[0].heads).toMatchObject([{ failed: ["build"] }]);
    github.missingFields = ["Commit.statusCheckRollup"];
    await expect(read(github)).rejects.toThrow(/Commit\.statusCheckRollup.*Enterprise Server/);
  });
});
