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

const PAGE = "docs/recording-cost.md";
const BRANCH = "agent/fix";

function stampStepAfter(agentStep, expressions) {
  const { text } = yamlExamples().find((example) => example.page === PAGE && example.text.includes(agentStep));
  const step = parse(text).find(({ uses }) => uses === ACTION_REFERENCE);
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

  repo.merge(opened ?? open());
  expect((await report()).agent(agent)).toMatchObject({ merged: 1, costPerMerged: expect.closeTo(cost, 6) });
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
