import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readMarkers } from "../src/classify/agents/markers.js";
import { readSessions } from "../src/collect/logs/find.js";
import { defaultRole } from "../src/commands/stamp/role.js";
import { DAY, FakeRepository } from "./fake/repository.js";
import { gitRepository } from "./support/git.js";
import * as logs from "./support/logs.js";
import { world } from "./support/world.js";

const { ANSWER, ASK, claudeTranscript, codexRollout, codexRow, RESPONSE_COST, save } = logs;
const on = (...branches) =>
  branches.map((branch) => ({ call: { name: "Edit", input: { file_path: "a.ts" } }, branch }));
const link = (prNumber, branch, prRepository = "acme/widgets") => ({
  branch,
  row: { type: "pr-link", prNumber, prRepository },
});
const opens = (number) => ({
  run: "gh pr create --fill",
  output: `https://github.com/acme/widgets/pull/${number}\n`,
  branch: "main",
});

/** A branch's name counts only for a pull request that was opened soon after the work. */
const lately = (rows) => logs.jsonLines(rows).replaceAll("2026-06-01", new Date().toISOString().slice(0, 10));

/** Open pull requests 1 to 3, from the branches a, b and c. */
async function threePulls() {
  const repo = new FakeRepository();
  const pulls = ["a", "b", "c"].map((branch) => repo.pull({ branch, state: "OPEN" }));
  const { call, ...others } = await world(repo);
  const backfill = async (rows) =>
    (await call("stamp", { backfill: true, "dry-run": true, log: save(lately(rows)) })).json.runs;
  return { repo, pulls, call, backfill, ...others };
}

describe("a session is shared by where its requests were made", () => {
  test.each([
    ["by branch, planning included", on("main", "a", "a", "b", "main"), { 1: 3, 2: 2 }],
    ["whatever the order of its links", [...on("a", "a", "a", "b"), link(2, "b"), link(1, "b")], { 1: 3, 2: 1 }],
    ["a link beats the branch that a worktree reports", [...on("a", "a"), link(3, "a")], { 3: 2 }],
    ["a pull request that was only looked at", [...on("a"), link(3, "a"), ...on("a"), link(1, "a")], { 1: 2 }],
    ["links alone, by time", [...on("main", "main"), link(1, "main"), ...on("main"), link(2, "main")], { 1: 2, 2: 1 }],
    [
      "another repository's part",
      [...on("main"), link(1, "main", "acme/gears"), ...on("main"), link(2, "main")],
      { 2: 1 },
    ],
    [
      "two that were opened from what seems one branch",
      [1, 2].map((number) => ({ ...opens(number), branch: "a" })),
      { 1: 1, 2: 1 },
    ],
    ["a branch without a pull request", on("spike", "spike", "a"), { 1: 1 }],
    ["a link to nothing", [...on("a"), link(99, "a")], { 1: 1 }],
    ["the address that gh printed", [...on("main"), opens(2)], { 2: 2 }],
    ["an address that something else printed", [...on("main"), { ...opens(2), run: "gh pr list" }], {}],
  ])("%s", async (_name, steps, expected) => {
    const runs = await (await threePulls()).backfill(claudeTranscript("s1", [ASK, ...steps]));
    const responses = runs.map(({ pullRequest, costUsd }) => [
      pullRequest,
      Number((costUsd / RESPONSE_COST).toFixed(4)),
    ]);
    expect(Object.fromEntries(responses)).toEqual(expected);
  });

  test("with its own total, its tokens and its turns", async () => {
    const total = { row: { type: "cost-state", totalCostUSD: 2 } };
    const steps = [ASK, ...Array(3).fill({ ...ANSWER, branch: "a" }), ASK, { edit: "x", branch: "b" }, total];
    expect(await (await threePulls()).backfill(claudeTranscript("s1", steps))).toMatchObject([
      { pullRequest: 1, costUsd: 1.5, tokens: { output: 600 }, turns: { edit: 0 } },
      { pullRequest: 2, costUsd: 0.5, tokens: { output: 200 }, turns: { edit: 1 } },
    ]);
  });

  test.each([
    [{ "pull-request": 2 }, 1],
    [{ "head-branch": "a" }, 2],
    [{ "head-branch": "unopened" }, 1],
    [{ "pull-request": 3 }, 4],
  ])("in log too: %j", async (destination, responses) => {
    const log = save(claudeTranscript("s1", on("a", "a", "b", "unopened")));
    const { json } = await (await threePulls()).call("stamp", { log, "dry-run": true, ...destination });
    expect(json.costUsd).toBeCloseTo(responses * RESPONSE_COST, 8);
  });
});

describe("backfill by branch", () => {
  const codex = (branch, name = "widgets") =>
    codexRollout("r", 1, { meta: { git: { branch, repository_url: `git@github.com:acme/${name}.git` } } });
  const [start, ...copilot] = logs.copilotEvents();
  const moved = (branch) => ({ type: "session.context_changed", data: { branch, repository: "acme/widgets" } });
  const says = (message) => codexRow("event_msg", { type: "agent_message", message });
  const created = '::git-create-pr{cwd="C:\\x" branch="z" url="https://github.com/acme/widgets/pull/3"}';
  test.each([
    ["Codex", codex("b"), [2]],
    ["Codex in another repository", codex("b", "gears"), []],
    ["Codex on the default branch", codex("main"), []],
    ["the Codex app's link", [...codex("main"), says(`Done.\n\n${created}`)], [3]],
    [
      "the same, quoted to the model",
      [...codex("main"), codexRow("event_msg", { type: "user_message", message: created })],
      [],
    ],
    ["the Codex app's push", [...codex("main"), says('::git-push{branch="a"}')], [1]],
    ["Copilot CLI", [start, moved("c"), ...copilot], [3]],
  ])("%s", async (_name, rows, numbers) => {
    expect((await (await threePulls()).backfill(rows)).map(({ pullRequest }) => pullRequest)).toEqual(numbers);
  });

  test("takes the first pull request to close after the work, and never a fork's", async () => {
    const { repo, backfill } = await threePulls();
    const { closedAt } = repo.pull({ branch: "fix" });
    repo.wait(2 * DAY);
    repo.pull({ branch: "fix", fork: "NONE" });
    const { number } = repo.pull({ branch: "fix" });
    repo.pull({ branch: "fix", state: "OPEN" });
    const runs = await backfill(claudeTranscript("s1", on("fix"), { at: Date.parse(closedAt) + DAY }));
    expect(runs).toMatchObject([{ pullRequest: number }]);
  });

  test("a name that is used again weeks later gets nothing", async () => {
    const { pulls, backfill } = await threePulls();
    const at = Date.parse(pulls[0].createdAt) - 20 * DAY;
    expect(await backfill(claudeTranscript("s1", on("a"), { at }))).toEqual([]);
  });

  test("Codex's branch is followed through git's own output", async () => {
    const ran = (cmd, output) => [
      codexRow("response_item", {
        type: "function_call",
        name: "exec_command",
        call_id: cmd,
        arguments: JSON.stringify({ cmd }),
      }),
      codexRow("response_item", { type: "function_call_output", call_id: cmd, output }),
    ];
    const [head, first, second] = [codex("a").slice(0, 7), ...codexRollout("r", 2).slice(7, 9)];
    const switched = "Switched to a new branch 'b'";
    const { backfill } = await threePulls();
    expect(await backfill([...head, first, ...ran("git switch -c b", switched), second])).toMatchObject([
      { pullRequest: 1 },
      { pullRequest: 2 },
    ]);
    expect(await backfill([...head, first, ...ran("cat notes", switched), second])).toMatchObject([{ pullRequest: 1 }]);
  });

  test("a fork's branch of the same name gets nothing", async () => {
    const { repo, backfill } = await threePulls();
    repo.pull({ branch: "fix", fork: "NONE", state: "OPEN" });
    expect(await backfill(claudeTranscript("s1", on("fix")))).toEqual([]);
  });

  test("what a session does after the merge is still that pull request's", async () => {
    const { repo, backfill } = await threePulls();
    const at = Date.parse(repo.pull({ branch: "fix" }).closedAt);
    const runs = await backfill(claudeTranscript("s1", on("fix", "fix", "fix"), { at }));
    expect(runs).toMatchObject([{ tokens: { output: 600 } }]);
  });

  test("asks a Claude session's folder for its repository", async () => {
    const clone = (name) => {
      const { folder, git } = gitRepository();
      git("remote", "add", "origin", `https://github.com/acme/${name}.git`);
      return folder;
    };
    const file = save(
      lately(claudeTranscript("ours", on("a"), { cwd: join(clone("widgets"), "removed-worktree") })),
      "projects/p/a.jsonl",
    );
    save(lately(claudeTranscript("theirs", on("b"), { cwd: clone("gears") })), "b.jsonl", dirname(file));
    save(lately(claudeTranscript("unknown", on("c"))), "c.jsonl", dirname(file));
    const env = { CLAUDE_CONFIG_DIR: dirname(dirname(dirname(file))) };
    const { stdout } = await (await threePulls()).cli(["stamp", "--backfill", "--json"], { env });
    expect(JSON.parse(stdout).runs).toMatchObject([{ run: "ours", pullRequest: 1 }]);
  });
});

test("a run that names nothing is stamped on the pull request that it opened", async () => {
  const { pulls, run } = await threePulls();
  await run({ command: "stamp", log: save(claudeTranscript("s1", [ASK, { edit: "a" }, opens(2)])) });
  expect(readMarkers(pulls[1].body).markers).toMatchObject([{ role: "author" }]);
});

test.each([
  ["an edit", { edit: "a.ts" }, true],
  ["a commit", { run: "sed -i s/a/b/ a.ts && git commit -am Fix" }, true],
  ["an edit that was denied", { edit: "a.ts", fails: true }, false],
  ["a draft of a comment", { edit: "/tmp/review.md" }, false],
  ["a test run", { run: "npm test" }, false],
])("whether a run edited: %s", async (_name, step, expected) => {
  expect((await readSessions([save(claudeTranscript("s1", [ASK, step]))])).sessions[0].hasEdited).toBe(expected);
});

test.each([
  [true, "event", false, "reviewer"],
  [true, "number", false, "author"],
  [false, "number", false, "reviewer"],
  [false, "number", true, "assisted"],
  [false, "branch", true, "author"],
])("the role in a workflow: a bot's %s, by %s, edited %s", (isBot, foundBy, hasEdited, role) => {
  const pull = { number: 1, author: { login: "someone", isBot } };
  expect(defaultRole({ pull, foundBy, hasEdited }, { env: { GITHUB_ACTIONS: "true" } })).toBe(role);
});

test.each(["a", "unopened"])("the hook keeps a known cost, and notes an API error: %s", async (branch) => {
  const { cli, report, repo } = await threePulls();
  const hook = (hook_event_name, steps) =>
    cli(["stamp", "--hook", "--head-branch", branch], {
      input: JSON.stringify({
        hook_event_name,
        transcript_path: save(claudeTranscript("s1", steps, { gitBranch: branch })),
      }),
    });
  await hook("Stop", [ASK, ANSWER]);
  await hook("StopFailure", [ASK, ANSWER, ASK, { ...ANSWER, model: "house-model" }]);
  const { ledger } = await report();
  const [marker] = [
    ...readMarkers(repo.pulls.get(1).body).markers,
    ...(ledger.parked ?? []).map(({ engagement }) => engagement),
  ];
  expect(marker).toMatchObject({ costUsd: RESPONSE_COST, tokens: { output: 400 }, session: { outcome: "errored" } });
});
