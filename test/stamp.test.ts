import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { readMarkers } from "../src/classify/agents/markers.js";
import { bot, DAY, FakeRepository, marker } from "./fake/repository.js";
import { gitRepository } from "./support/git.js";
import { by } from "./support/histories.js";
import { claudeStream, claudeTranscript, RESPONSE_COST, save } from "./support/logs.js";
import { cli } from "./support/programs.js";
import { world } from "./support/world.js";

const markersOn = (pull) => readMarkers(pull.body).markers;
const parkedIn = (repo) => Object.keys(repo.files()).filter((path) => path.startsWith("parked/"));
const WORK = [{ prompt: "Fix it" }, { edit: "a.ts" }, { text: "Done." }];

describe("stamping a body", () => {
  test("a log becomes a marker with the workflow's defaults, and a dollar figure in the report", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull({ body: "By a bot.  \r\n\r\n- [x] ok\r\n", author: bot("agents") });
    const { run, report } = await world(repo);
    const { outputs } = await run(
      { command: "stamp", log: save(claudeStream()), tag: "meh" },
      { event: { pull_request: { number: 1 } } },
    );
    expect(pull.body).toBe(`By a bot.  \r\n\r\n- [x] ok\r\n\r\n\r\n${outputs.marker}`);
    expect(markersOn(pull)).toMatchObject([
      { agent: "claude-code", role: "author", workflow: "fix-bugs", key: "fix-bugs/fix", run: "stream-1" },
    ]);
    expect(outputs.cost).toBe("0.42");
    const { agent, report: text } = await report();
    expect(agent("claude-code")).toMatchObject({ costPerMerged: 0.42, oneShotRate: 1, completedRate: 0 });
    expect(text).toContain("| claude-opus-4.5 | 0.0% (0/1) | 1 | 0 | 100% (1/1) |");
  });

  test("a step replaces its own marker, and a matrix leg has its own", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull();
    const { run } = await world(repo);
    for (const [cost, leg] of [
      [1, 0],
      [2, 0],
      [4, 1],
    ])
      await run({ command: "stamp", "pull-request": 1, agent: "fixer", role: "author", cost, "matrix-leg": leg });
    expect(markersOn(pull).map(({ run: id, costUsd }) => [id, costUsd])).toEqual([
      ["55-1-fix-0-record", 2],
      ["55-1-fix-1-record", 4],
    ]);
  });

  test("a workflow must state the role on a person's pull request; a laptop need not", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull();
    const { run, cli: laptop } = await world(repo);
    expect(await run({ command: "stamp", "pull-request": 1, agent: "critic" })).toMatchObject({
      code: 2,
      log: expect.stringContaining("role: #1 was opened by a person"),
    });
    expect(pull.body).toBe("");
    await laptop(["stamp", "--pull-request", 1, "--agent", "helper"]);
    expect(markersOn(pull)).toEqual([{ agent: "helper", role: "assisted" }]);
  });

  test("a marker that another job overwrites is repaired", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull();
    const { call, github } = await world(repo);
    github.intercept = ({ operation }) => {
      if (operation === "GET pulls/1" && pull.body.includes("mine") && !pull.body.includes("theirs"))
        pull.body = marker({ agent: "theirs" });
    };
    await call("stamp", { "pull-request": 1, agent: "mine", role: "author" });
    expect(markersOn(pull).map(({ agent }) => agent)).toEqual(["theirs", "mine"]);
  });

  test("a body with no room parks the run instead", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull({ body: "x".repeat(65_500) });
    const { call, report } = await world(repo);
    expect((await call("stamp", { "pull-request": 1, agent: "fixer", role: "author", cost: 2 })).warnings).toEqual([
      expect.stringContaining("no room"),
    ]);
    expect(pull.body).toHaveLength(65_500);
    expect((await report()).agent("fixer")).toMatchObject({ merged: 1, costPerMerged: 2 });
  });

  test("a dry run needs nothing, and prices tokens given as options", async () => {
    const { stdout } = await cli([
      "stamp",
      "--dry-run",
      "--agent",
      "Script",
      "--model",
      "gpt-5",
      "--input-tokens",
      1e6,
      "--gates-passed",
      2,
    ]);
    expect(readMarkers(stdout).markers).toMatchObject([
      { agent: "script", costUsd: 1.25, costBasis: "priced", gates: { passed: 2, escalated: 0 } },
    ]);
  });
});

describe("runs without a pull request", () => {
  const RUN = { agent: "fixer", role: "author" };

  test("are joined by number, branch or issue, and stay joined when the pull request is read again", async () => {
    const repo = new FakeRepository();
    const earlier = repo.pull({ branch: "fix/crash" });
    const named = repo.pull();
    const { call, report } = await world(repo);
    await call("stamp", { ...RUN, run: "a", cost: 1, "pull-request": named.number, to: "ledger" });
    await call("stamp", { ...RUN, run: "b", cost: 2, "head-branch": "fix/crash" });
    await call("stamp", { ...RUN, run: "c", cost: 6, issue: 40 });
    expect([named.body, parkedIn(repo).length]).toEqual(["", 3]);
    expect(Object.values(repo.files()).join()).not.toContain("fix/crash");

    const waiting = await report();
    expect([waiting.agent("fixer").merged, waiting.summary.waiting, parkedIn(repo)]).toEqual([1, 2, []]);
    repo.now().pull({ branch: "fix/crash", fork: "NONE" });
    repo.pull({ branch: "fix/crash" });
    repo.pull({ body: "Fixes #40" });
    await report();
    const { agent, row } = await report({ rebuild: true });
    expect(agent("fixer")).toMatchObject({ merged: 3, costPerMerged: 3, undelivered: 0 });
    expect(row(earlier).engagements).toBeUndefined();
  });

  test("become undelivered at once or after 14 days, or rejected, and show in costPerKept only", async () => {
    const repo = new FakeRepository();
    repo.pull(by("fixer", { costUsd: 1 }));
    const { call, report } = await world(repo);
    await call("stamp", { ...RUN, run: "nothing", cost: 2 });
    await call("stamp", { ...RUN, run: "old", cost: 4, issue: 5 }, Date.now() - 16 * DAY);
    await call("stamp", { ...RUN, run: "young", cost: 100, issue: 6 }, Date.now() - 12 * DAY);
    await call("stamp", { ...RUN, run: "screened", cost: 8, handoff: "rejected" });
    expect((await report()).agent("fixer")).toMatchObject({
      undelivered: 2,
      rejected: 1,
      acceptRate: 0.5,
      costPerMerged: 1,
      costPerKept: 15,
    });
  });

  test("a run that is parked and later stamped counts once", async () => {
    const repo = new FakeRepository();
    const { call, report } = await world(repo);
    await call("stamp", { ...RUN, run: "same", cost: 1 });
    repo.pull(by("fixer", { run: "same", costUsd: 3 }));
    expect((await report()).agent("fixer")).toMatchObject({ undelivered: 0, spend: 3 });
  });

  test("a private repository's run is not parked in a public one", async () => {
    const { call } = await world([
      new FakeRepository("acme/vault", { isPrivate: true }),
      new FakeRepository("acme/open"),
    ]);
    await expect(call("stamp", { ...RUN, "ledger-repository": "acme/open" })).rejects.toThrow(
      "never committed to a public one",
    );
  });
});

describe("on a laptop", () => {
  const hook = (laptop, folder, steps) =>
    laptop(["stamp", "--hook"], {
      input: JSON.stringify({
        hook_event_name: "Stop",
        cwd: folder,
        transcript_path: save(claudeTranscript("s1", steps)),
      }),
    });

  test("the hook parks until the branch has a pull request, then stamps it", async () => {
    const repo = new FakeRepository();
    const { folder, git } = gitRepository();
    git("switch", "--create", "topic");
    const { cli: laptop, report } = await world(repo);
    expect(await hook(laptop, folder, WORK)).toMatchObject({ code: 0, stdout: "" });
    expect(parkedIn(repo)).toHaveLength(1);

    const pull = repo.now().pull({ branch: "topic", state: "OPEN" });
    await hook(laptop, folder, [...WORK, ...WORK]);
    repo.merge(pull);
    const { agent, row } = await report();
    expect(row(pull).engagements).toMatchObject([{ role: "assisted" }]);
    expect(agent("claude-code").costPerMerged).toBeCloseTo(4 * RESPONSE_COST);
  });

  test("a session that moves on to a second branch gives it only its own part", async () => {
    const repo = new FakeRepository();
    const pull = repo.pull({ branch: "second", state: "OPEN" });
    const { folder, git } = gitRepository();
    git("switch", "--create", "second");
    const steps = ["main", "first", "first", "main", "second"].map((branch) => ({ text: "Done.", branch }));
    await hook((await world(repo)).cli, folder, steps);
    expect(markersOn(pull)[0].costUsd).toBeCloseTo(2 * RESPONSE_COST);
  });

  test.each([
    [[], "not JSON"],
    [["--role", "boss"], "{}"],
    [["--no-such-flag"], "{}"],
    [[], JSON.stringify({ transcript_path: save(claudeTranscript("s1", WORK)) })],
  ])("the hook never fails the agent (%#)", async (flags, input) => {
    const { code, stdout, stderr } = await cli(["stamp", "--hook", ...flags], { input });
    expect([code, stdout]).toEqual([0, ""]);
    expect(stderr).toContain("error:");
  });

  test("backfill parks the logs that name this repository's pull requests, once", async () => {
    const repo = new FakeRepository();
    const pulls = [repo.pull(), repo.pull(), repo.pull()];
    const link = (prNumber, prRepository = "Acme/Widgets") => ({ row: { type: "pr-link", prNumber, prRepository } });
    const file = save(claudeTranscript("one", [...WORK, link(1), link(1)]), "projects/p/one.jsonl");
    const env = { CLAUDE_CONFIG_DIR: dirname(dirname(dirname(file))) };
    save(claudeTranscript("two", [...WORK, link(2), link(3)]), "two.jsonl", dirname(file));
    save(claudeTranscript("other", [...WORK, link(1, "acme/gears")]), "other.jsonl", dirname(file));
    const { cli: laptop, report, github } = await world(repo);
    const commits = async () => {
      expect((await laptop(["stamp", "--backfill"], { env })).code).toBe(0);
      return github.counts.commits;
    };
    expect([await commits(), await commits()]).toEqual([1, 0]);
    const { row } = await report();
    expect(pulls.map((pull) => row(pull).engagements.map(({ costUsd }) => costUsd / RESPONSE_COST))).toEqual([
      [2],
      [1],
      [1],
    ]);
    expect(await commits()).toBe(0);
  });
});
