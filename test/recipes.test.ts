import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { yamlExamples } from "../scripts/examples.js";
import { ACTION_REFERENCE } from "../src/model/product.js";
import { FakeRepository } from "./fake/repository.js";
import { gitRepository } from "./support/git.js";
import {
  CODEX_REQUEST_COST,
  claudeStream,
  claudeTranscript,
  codexRollout,
  geminiSession,
  RESPONSE_COST,
  save,
} from "./support/logs.js";
import { scratch } from "./support/programs.js";
import { world } from "./support/world.js";

/** Each recipe as the manual gives it, from the files that its agent leaves to a dollar figure in the report. */

const PAGE = "docs/recipes.md";
const BRANCH = "agent/fix";

function recipeWith(words) {
  return parse(yamlExamples().find((example) => example.page === PAGE && example.text.includes(words)).text);
}

function stampStepAfter(agentStep, expressions) {
  const step = recipeWith(agentStep).find(({ uses }) => uses === ACTION_REFERENCE);
  const filled = (value) => value.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => expressions[name] ?? "");
  return Object.fromEntries(Object.entries(step.with).map(([name, value]) => [name, filled(value)]));
}

test.each([
  {
    step: "claude-code-action",
    agent: "claude-code",
    cost: 0.42,
    leaves: (folder) => ({
      "steps.agent.outputs.execution_file": save(JSON.stringify(claudeStream(), null, 2), "output.json", folder),
      "steps.agent.outputs.branch_name": BRANCH,
    }),
  },
  {
    step: "claude_args",
    agent: "claude-code",
    cost: 0.42,
    opensPull: true,
    leaves: () => ({ "steps.agent.outputs.execution_file": save(claudeStream()) }),
  },
  {
    step: "codex-action",
    agent: "codex",
    cost: 2 * CODEX_REQUEST_COST,
    opensPull: true,
    leaves: (folder) => {
      save(codexRollout("thread-1", 2), "codex/sessions/2026/06/01/rollout.jsonl", folder);
      return { "runner.temp": folder };
    },
  },
  {
    step: "run-gemini-cli",
    agent: "gemini-cli",
    cost: 0.004625,
    opensPull: true,
    leaves: (folder) => void save(geminiSession(), ".gemini/tmp/widgets/chats/session-1.jsonl", folder),
  },
  {
    step: "fix-bugs.sh",
    agent: "fixer",
    cost: 1.5,
    leaves: () => ({ "steps.agent.outputs.cost": "1.50", "steps.agent.outputs.branch": BRANCH }),
  },
])("$step", async ({ step, agent, cost, opensPull, leaves }) => {
  const repo = new FakeRepository().now();
  const { run, report } = await world(repo);
  const home = scratch();
  const open = () => repo.now().pull({ branch: BRANCH, state: "OPEN" });
  const opened = opensPull ? open() : undefined;

  const inputs = stampStepAfter(step, { ...leaves(home), "steps.pull.outputs.pull-request-number": opened?.number });
  const stamped = await run(inputs, { eventName: "workflow_dispatch", env: { HOME: home, USERPROFILE: home } });
  expect(stamped.code, stamped.log).toBe(0);

  // An update by create-pull-request replaces the body.
  if (opened && !step.startsWith("claude")) repo.edit(opened, { body: "" });
  repo.merge(opened ?? open());
  expect((await report()).agent(agent)).toMatchObject({ merged: 1, costPerMerged: expect.closeTo(cost, 6) });
});

test.each([
  ["reviews", claudeStream().toSpliced(1, 2, { type: "user", message: { content: "Review" } }), "reviewer", undefined],
  ["edits", claudeStream(), "assisted", 1],
])("where Claude %s a person's pull request", async (_name, rows, role, merged) => {
  const repo = new FakeRepository();
  const pull = repo.pull();
  const { run, report } = await world(repo);
  const inputs = stampStepAfter("branch_name", { "steps.agent.outputs.execution_file": save(rows) });
  await run(inputs, { event: { issue: { number: pull.number, pull_request: {} } } });
  const { row, agent } = await report();
  expect([row(pull).engagements[0].role, agent("claude-code")?.merged]).toEqual([role, merged]);
});

test("what Gemini's action leaves in the workspace is not committed", () => {
  const { folder, git } = gitRepository();
  const [exclusion, agent] = recipeWith("run-gemini-cli");
  execFileSync("sh", ["-c", exclusion.run], { cwd: folder });
  for (const path of [".gemini/settings.json", "gemini-artifacts/stdout.log", "a.ts"]) save("x", path, folder);
  expect(git("status", "--porcelain").trim()).toBe("?? a.ts");
  expect(agent.env.GEMINI_CLI_TRUST_WORKSPACE).toBe("true");
});

test("the local hook", async () => {
  const settings = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync(PAGE, "utf8"))[1]);
  const [, ...args] = settings.hooks.Stop[0].hooks[0].command.split(" ");
  const repo = new FakeRepository().now();
  const pull = repo.pull({ branch: BRANCH, state: "OPEN" });
  const { cli, report } = await world(repo);
  const { folder, git } = gitRepository();
  git("switch", "--create", BRANCH);
  const rows = claudeTranscript(
    "session-1",
    [{ prompt: "Fix it" }, { edit: join(folder, "a.ts") }, { text: "Done." }],
    { gitBranch: BRANCH },
  );

  const input = JSON.stringify({ hook_event_name: "Stop", cwd: folder, transcript_path: save(rows) });
  expect(await cli(args, { cwd: folder, input })).toMatchObject({ code: 0, stdout: "" });

  repo.merge(pull);
  expect((await report()).agent("claude-code").costPerMerged).toBeCloseTo(2 * RESPONSE_COST, 6);
});
