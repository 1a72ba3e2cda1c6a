import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Actions } from "../src/collect/spend/actions.js";
import { GitHubClient } from "../src/github/client.js";
import { hostsFrom } from "../src/github/hosts.js";
import { actionLines, CLAUDE_BOT, FakeActions, USER_TOKEN, WORKFLOW } from "./fake/actions.js";
import { TOKEN } from "./fake/github.js";
import { bot, DAY, FakeRepository, HOUR, marker } from "./fake/repository.js";
import { times } from "./support/histories.js";
import { scratch } from "./support/programs.js";
import { committed, world } from "./support/world.js";

async function stage(...others) {
  const repo = new FakeRepository();
  repo.write({ ".github/workflows/claude.yml": WORKFLOW });
  const site = await world([repo, ...others]);
  const actions = await new FakeActions().serve(site.github);
  /** A mention on an issue, and the pull request from the branch that it made. */
  const delivered = (usd, fields, pullFields) => {
    const branch = `claude/issue-${actions.runs.length + 1}-20260101-0000`;
    const run = actions.run(repo, { branch, usd, ...fields });
    return { run, pull: repo.pull({ branch, ...pullFields?.(run) }) };
  };
  const report = async (inputs) => {
    const { warnings, ...rest } = await site.report({ "measure-lines": false, ...inputs });
    return { ...rest, warnings: warnings.filter((text) => !text.includes("measure-lines")) };
  };
  return {
    ...site,
    report,
    repo,
    actions,
    delivered,
    logsAsked: () => actions.asked.filter((path) => path.endsWith("logs")),
  };
}

describe("job logs", () => {
  test.each([true, false])("give authors and reviewers their costs (logs by step: %s)", async (hasStepLogs) => {
    const { repo, actions, delivered, report } = await stage();
    actions.hasStepLogs = hasStepLogs;
    const forged = actionLines({ usd: 999, branch: "forged" });
    delivered(2.5, { before: forged, quoted: forged });
    actions.run(repo, { event: "pull_request", on: repo.pull(), attempts: [{ usd: 0.25 }, { usd: 0.5 }] });
    actions.run(repo, { event: "pull_request", on: repo.pull(), usd: 500, isFork: true });
    actions.run(repo, { event: "schedule", usd: 4 });
    const { summary, files } = await report();
    expect(summary).toMatchObject({
      total: { merged: 1, costPerMerged: 2.5, spend: 6.5, undelivered: 0 },
      baseline: { merged: 2 },
      reviewers: [{ name: "claude-code", runs: 2, withCost: 2, spend: 0.75 }],
      workflows: [{ name: "claude", sessions: { completed: 2 } }],
      models: [{ name: "claude-sonnet-4.6" }],
    });
    expect(actions.leaked).toEqual([]);
    expect(files["spending.json"]).not.toMatch(/Words of|claude\/issue/);
  });

  test("a mention is an author's run if it pushed, and a review if not", async () => {
    const { repo, actions, delivered, report } = await stage();
    const { pull } = delivered(2, {}, () => ({ state: "OPEN" }));
    actions.run(repo, { event: "issue_comment", pull: pull.number, usd: 0.5 });
    repo.wait();
    pull.commits.push(repo.addCommit({ message: "Fix", author: CLAUDE_BOT, parents: [pull.commits[0].oid] }));
    repo.wait(20_000);
    actions.run(repo, { event: "issue_comment", pull: pull.number, usd: 1 });
    actions.run(repo, { event: "pull_request", on: pull, usd: 0.25 });
    repo.merge(pull);
    expect((await report()).summary).toMatchObject({ total: { costPerMerged: 3 }, reviewers: [{ spend: 0.75 }] });
  });

  test("a stamp of the same run is not added to its log", async () => {
    const { delivered, report } = await stage();
    delivered(2, {}, ({ jobs }) => ({ body: marker({ agent: "fixer", run: jobs[0].session, costUsd: 2.1 }) }));
    expect((await report()).summary.total).toMatchObject({ spend: 2.1 });
  });

  test("a job that is listed again with a later attempt counts once", async () => {
    const { delivered, report } = await stage();
    const { jobs } = delivered(2).run;
    jobs.push({ ...jobs[0], run_attempt: 2 });
    expect((await report()).summary.total.spend).toBe(2);
  });

  test("a step that is only named after Claude is not cut out of a whole log", async () => {
    const { actions, delivered, report } = await stage();
    actions.hasStepLogs = false;
    delivered(999).run.jobs[0].steps[1].name = "Echo the comment for Claude";
    expect((await report()).summary.total.spend).toBeNull();
  });

  test("each job is read once, a later attempt is added, and a quiet night commits nothing", async () => {
    const { repo, actions, delivered, report, github, logsAsked } = await stage();
    const { run } = delivered(2);
    await report();
    await report();
    expect([logsAsked().length, github.counts.commits]).toEqual([1, 0]);
    repo.wait(20 * DAY);
    delivered(4);
    await report();
    actions.rerun(run, { usd: 1 });
    expect((await report()).summary.total.spend).toBe(7);
    expect(logsAsked()).toHaveLength(3);
  });

  test("without the permission nothing fails, and the report says what it would gain", async () => {
    const { actions, delivered, report } = await stage();
    delivered(2);
    actions.mayRead = false;
    const before = await report();
    expect(before.summary).toMatchObject({ complete: true, total: { spend: null } });
    expect(before.report).toContain("actions: read");
    actions.mayRead = true;
    expect((await report()).report).not.toContain("actions: read");
  });

  test("a short budget or a failing log leaves the scan complete, says so, and is made up later", async () => {
    const { actions, delivered, report } = await stage();
    const runs = times(30, () => delivered(1).run);
    runs[29].fault = 500;
    actions.remaining = 360;
    const first = await report();
    expect(actions.remaining).toBeGreaterThan(290);
    expect(first.summary).toMatchObject({ complete: true, total: { costPerMerged: 1 } });
    expect(first.summary.total.withCost).toBeLessThan(29);
    expect(first.warnings.join()).toContain("job logs of acme/widgets are not read yet");
    Object.assign(actions, { remaining: 1000 }).runs[29].fault = undefined;
    const second = await report();
    expect([second.summary.total.recorded.reported, second.warnings]).toEqual([30, []]);
  });

  test("an expired or killed run has an unknown cost", async () => {
    const { repo, actions, delivered, report } = await stage();
    delivered(null);
    actions.run(repo, { event: "pull_request", on: repo.pull(), fault: 410 });
    const { summary, warnings } = await report();
    expect(summary).toMatchObject({ total: { costPerMerged: null }, reviewers: [{ runs: 1, spend: null }] });
    expect(warnings).toEqual([]);
  });

  test("lists go on past GitHub's 1,000 results", async () => {
    const { repo, actions, github } = await stage();
    actions.runs = times(1050, () => repo.wait(60_000) && { ...actions.run(repo) });
    const client = new GitHubClient(TOKEN, hostsFrom(github.env), Number.POSITIVE_INFINITY);
    expect(await new Actions(client, repo.name).runsOf("claude.yml", "2020-01-01T00:00:00Z")).toHaveLength(1050);
  });

  test("only report reads them, and check uses what it read with no further request", async () => {
    const { actions, delivered, report, call, github } = await stage();
    times(10, () => delivered(3));
    const check = async () => {
      const { outputs } = await call("check", { "max-cost-per-merged": 2, "min-merged": 5 });
      return [outputs.verdict, github.counts.requests];
    };
    actions.mayRead = false;
    await report();
    const [, requests] = await check();
    actions.mayRead = true;
    await report();
    actions.asked = [];
    expect([await check(), actions.asked]).toEqual([["fail", requests], []]);
  });
});

describe("a log that was not read is tried again", () => {
  const broken = {
    "a 404": (run) => Object.assign(run, { fault: 404 }),
    "a 403": (run) => Object.assign(run, { fault: 403 }),
    "an empty download": ({ jobs }) => Object.assign(jobs[0], { download: (response) => response.end() }),
    "half a download": ({ jobs }) =>
      Object.assign(jobs[0], { download: (response, log) => response.end(log.slice(0, -400)) }),
  };

  test.each(Object.keys(broken))("after %s, which holds up no other", async (kind) => {
    const { delivered, report, repo } = await stage();
    const [, { run }] = [delivered(1), delivered(8), delivered(2)];
    broken[kind](run);
    const first = await report();
    expect([first.summary.total.recorded.reported, first.warnings.join()]).toEqual([
      3,
      expect.stringContaining("1 job log"),
    ]);
    repo.wait(DAY);
    [run.fault, run.jobs[0].download] = [];
    const second = await report();
    expect([second.summary.total.spend, second.warnings]).toEqual([11, []]);
  });

  test("and one over the limit is given up as it arrives", async () => {
    const { delivered, report } = await stage();
    const piece = Buffer.alloc(2 ** 20, "x");
    delivered(1);
    delivered(8).run.jobs[0].download = (response) => {
      const write = () => {
        while (response.write(piece));
      };
      response.on("drain", write);
      write();
    };
    const { summary, warnings } = await report();
    expect([summary.total.withCost, warnings.join()]).toEqual([1, expect.stringContaining("256 MiB")]);
  });

  test("and a step's log that is its neighbour's gives way to the whole job's", async () => {
    const { actions, delivered, report } = await stage();
    actions.stepOffset = -1;
    delivered(2);
    expect((await report()).summary.total.spend).toBe(2);
  });

  test("and so is all that an earlier release stored, or a rebuild finds", async () => {
    const { repo, delivered, report } = await stage();
    delivered(2);
    const stored = JSON.parse((await report()).files["spending.json"]);
    const withRun = (run) =>
      repo.write({ "spending.json": JSON.stringify({ ...stored, runs: [run] }) }, "agent-outcomes");
    withRun({ ...stored.runs[0], final: undefined, sessions: [] });
    expect((await report()).summary.total.spend).toBe(2);
    withRun({ ...stored.runs[0], sessions: [{ ...stored.runs[0].sessions[0], costUsd: 999 }] });
    expect((await report()).summary.total.spend).toBe(999);
    expect((await report({ rebuild: true })).summary.total.spend).toBe(2);
  });
});

describe("a part of a change's cost is never the whole", () => {
  /** A $9 run that opens a pull request, and a $1 run that adds a commit to it `days` later. */
  function twoRuns({ repo, actions, delivered }, days = 0) {
    const first = delivered(9, {}, () => ({ state: "OPEN", commits: [{ author: CLAUDE_BOT }] }));
    const { pull } = first;
    repo.wait(days * DAY + HOUR);
    pull.commits.push(repo.addCommit({ message: "Fix", author: CLAUDE_BOT, parents: [pull.commits[0].oid] }));
    repo.wait(20_000);
    actions.run(repo, { event: "issue_comment", pull: pull.number, usd: 1 });
    repo.merge(pull);
    return first.run;
  }

  test.each(["deleted", "expired"])("where its first run is %s", async (how) => {
    const site = await stage();
    const first = twoRuns(site);
    if (how === "deleted") site.actions.runs.shift();
    else first.fault = 410;
    const { total } = (await site.report()).summary;
    expect(total).toMatchObject({ costPerMerged: null, withCost: 0, spend: null, stated: { usd: 1, is: "least" } });
  });

  test.each([false, true])("where a later run is deleted after the first was read (stamped: %s)", async (isStamped) => {
    const { repo, delivered, report } = await stage();
    const { pull } = delivered(1, {}, ({ jobs: [{ session: run }] }) => ({
      ...{ state: "OPEN", commits: [{ author: CLAUDE_BOT }] },
      body: isStamped ? marker({ agent: "claude-code", run, costUsd: 1 }) : "",
    }));
    await report();
    repo.wait(DAY);
    pull.commits.push(repo.addCommit({ message: "Fix", author: CLAUDE_BOT, parents: [pull.commits[0].oid] }));
    repo.merge(pull);
    expect((await report()).summary.total).toMatchObject({ costPerMerged: null, stated: { usd: 1, is: "least" } });
  });

  test("where its first run is from before the window", async () => {
    const site = await stage();
    twoRuns(site, 45);
    expect((await site.report({ "window-days": 10 })).summary.total.costPerMerged).toBe(10);
  });

  test.each([
    ["renamed", { ".github/workflows/agent.yml": WORKFLOW }],
    ["deleted", {}],
    [
      "given other names",
      { ".github/workflows/claude.yml": WORKFLOW.replace("  claude:", "  agent:").replace("Ask", "Do") },
    ],
  ])("where its workflow was %s", async (_how, files) => {
    const site = await stage();
    twoRuns(site);
    site.repo.write({ ".github/workflows/claude.yml": null, ...files });
    expect((await site.report()).summary.total.costPerMerged).toBe(10);
  });
});

describe("the action is found", () => {
  const ACTION = "{ name: Ask, uses: anthropics/claude-code-action@v1 }";
  const job = (body) => `jobs: { claude: ${body} }`;
  const at = (name) => `.github/workflows/${name}.yml`;

  test.each([
    ["among parallel steps", { [at("bot")]: job(`{ steps: [{ parallel: [${ACTION}] }] }`) }],
    ["in a called workflow", { [at("bot")]: job(`{ uses: ./${at("inner")} }`), [at("inner")]: WORKFLOW }],
    [
      "two calls down",
      { [at("bot")]: job(`{ uses: $/${at("a")} }`), [at("a")]: job(`{ uses: $/${at("b")} }`), [at("b")]: WORKFLOW },
    ],
    ["in another repository's workflow", { [at("bot")]: job(`{ uses: acme/ci/${at("b")}@main }`) }],
    [
      "inside the repository's own action",
      {
        [at("bot")]: job("{ steps: [{ name: Ask, uses: ./.github/actions/ask }] }"),
        ".github/actions/ask/action.yaml": `runs: { using: composite, steps: [${ACTION}] }`,
      },
    ],
  ])("%s", async (_where, files) => {
    const other = new FakeRepository("acme/ci");
    other.write({ [at("b")]: WORKFLOW });
    const { repo, delivered, report } = await stage(other);
    repo.write({ [at("claude")]: null, [at("broken")]: "jobs: [claude", ...files });
    delivered(2, { file: "bot.yml" });
    expect((await report()).summary.total.spend).toBe(2);
  });

  test("in a step whose name starts like the runner's own", async () => {
    const { repo, delivered, report } = await stage();
    repo.write({ [at("claude")]: WORKFLOW.replace("Ask", "Post a review") });
    delivered(2).run.jobs[0].steps[1].name = "Post a review";
    expect((await report()).summary.total.spend).toBe(2);
  });

  test("in the repository's own workflow, run for a fork's pull request", async () => {
    const { repo, actions, report } = await stage();
    actions.run(repo, { event: "pull_request_target", on: repo.pull({ fork: "CONTRIBUTOR" }), usd: 3, isFork: true });
    expect((await report()).summary.reviewers).toMatchObject([{ runs: 1, spend: 3 }]);
  });

  test("and not in a workflow that only mentions it", async () => {
    const { repo, delivered, report, logsAsked } = await stage();
    repo.write({ [at("ci")]: "# anthropics/claude-code-action@v1\njobs: { test: { steps: [{ run: make }] } }" });
    delivered(2, { file: "ci.yml" });
    await report();
    expect(logsAsked()).toEqual([]);
  });
});

describe("what was read outlives the logs", () => {
  async function expired() {
    const site = await stage(new FakeRepository("acme/gears"));
    const { run } = site.delivered(2);
    await site.report();
    run.fault = 410;
    return site;
  }

  test("and is not asked for again until the next rebuild", async () => {
    const { report, actions, logsAsked } = await expired();
    await report({ rebuild: true });
    actions.asked = [];
    expect([(await report()).summary.total.spend, logsAsked()]).toEqual([2, []]);
  });

  test("though GitHub no longer lists its steps", async () => {
    const { report, actions } = await expired();
    for (const job of actions.runs[0].jobs) job.steps = [];
    expect((await report({ rebuild: true })).summary.total.spend).toBe(2);
  });

  test("through a rebuild, a move into a roll-up and back", async () => {
    const { report } = await expired();
    expect((await report({ rebuild: true })).summary.total.spend).toBe(2);
    const { summary, files } = await report({ repositories: "acme/*" });
    expect(summary.total.spend).toBe(2);
    expect(Object.keys(files).filter((path) => path.includes("spending"))).toEqual([
      "repos/acme/widgets/spending.json",
    ]);
    expect((await report()).summary.total.spend).toBe(2);
  });

  test("through a folder and combine, even from a job that never saw the branch", async () => {
    const { call, repo } = await expired();
    const [seen, unseen] = [scratch(), scratch()];
    await call("report", { out: join(seen, "part") });
    expect((await call("combine", { from: seen, out: scratch() })).json.total.spend).toBe(2);
    await call("report", { out: join(unseen, "part"), branch: "elsewhere" });
    await call("combine", { from: unseen });
    expect(committed(repo).summary.total.spend).toBe(2);
  });

  test("and a damaged file is named, and never replaced", async () => {
    const { call, repo } = await expired();
    repo.write({ "spending.json": "<<<<<<<" }, "agent-outcomes");
    await expect(call("report", { rebuild: true })).rejects.toThrow(/spending.json .* is damaged/);
  });
});

describe("Copilot's tasks", () => {
  test("join by their pull request's id, archived or not, and are read again only when they change", async () => {
    const { repo, actions, report } = await stage();
    const pulls = times(3, () => repo.pull({ author: bot("copilot-swe-agent"), branch: "copilot/fix" }));
    actions.task(repo, pulls[0], [1.5, 0.5]);
    actions.task(repo, pulls[1], [{ type: "premium_requests", amount: 25 }], { archived: true });
    actions.task(repo, pulls[2], [8, undefined]);
    actions.task(repo, undefined, [4]);
    const { agent, files } = await report({ "copilot-token": USER_TOKEN });
    expect(agent("copilot")).toMatchObject({ costPerMerged: 1.5, withCost: 2, recorded: { reported: 15 } });
    expect(JSON.stringify(files)).not.toMatch(/Words of a prompt|sweagent/);
    actions.asked = [];
    await report({ "copilot-token": USER_TOKEN });
    expect(actions.asked.filter((path) => path.startsWith("tasks"))).toEqual(["tasks", "tasks"]);
  });

  test("go to the agent whose pull request they made", async () => {
    const { repo, actions, report } = await stage();
    actions.task(repo, repo.pull({ author: bot("anthropic-code-agent"), branch: "claude/fix" }), [3]);
    const { summary } = await report({ "copilot-token": USER_TOKEN });
    expect(summary.agents).toMatchObject([{ name: "claude-code", costPerMerged: 3, spend: 3 }]);
  });

  test("a token that may not read them is a warning", async () => {
    const { summary, warnings } = await (await stage()).report({ "copilot-token": TOKEN });
    expect([summary.complete, warnings]).toEqual([true, [expect.stringContaining("Agent tasks: read")]]);
  });
});
