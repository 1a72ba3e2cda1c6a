import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import * as logs from "./support/logs.js";
import { cli } from "./support/programs.js";

const { ANSWER, ASK, claudeStream, claudeTranscript, codexRollout, jsonLines, RESPONSE_COST, read, save, transcript } =
  logs;

/** A cost that is known to lack a part is unknown, and the message names the file. */

async function expectUnknown(content, reason, name = "lacking.jsonl") {
  const { fields, warnings } = await read(save(content, name), { model: "gpt-5" });
  expect(fields.costUsd).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining(reason)]);
  expect(warnings[0]).toContain(name);
}

test.each([
  ["Claude Code", claudeTranscript("s1", [ASK, ANSWER])],
  ["Codex", codexRollout("r", 2)],
  ["codex exec", logs.codexExec()],
  ["Gemini CLI", logs.geminiSession()],
  ["opencode", logs.opencodeRun(0)],
  ["Copilot CLI", logs.copilotEvents()],
  ["Cursor CLI", logs.cursorRun()],
])("a token count that is no number makes the cost unknown, not lower: %s", async (_name, rows) => {
  const pricing = { model: "gpt-5" };
  expect((await read(save(rows), pricing)).fields.costUsd).toBeGreaterThan(0);
  const redacted = jsonLines(rows).replace(/("output(?:_tokens|Tokens)?":)\d+/g, '$1"***"');
  const { fields, warnings } = await read(save(redacted), pricing);
  expect([fields.costUsd, fields.tokens]).toEqual([undefined, undefined]);
  expect(warnings).toContainEqual(expect.stringContaining("is not a number"));
});

describe("a response's rows", () => {
  const copies = (...usages) => {
    const [ask, , row] = claudeTranscript("s1", [ASK, ANSWER]);
    return [ask, ...usages.map((usage) => ({ ...row, message: { ...row.message, usage } }))];
  };
  const output = (output_tokens) => ({ input_tokens: 1000, output_tokens });

  test.each([
    [[output(2), output("***")]],
    [[output("***"), output(200)]],
    [[output(200), { input_tokens: "***", output_tokens: 2 }]],
    [[output(2), "***"]],
    [[output(null)]],
    [[output(-1)]],
  ])("one that cannot be read spoils them all (%#)", (usages) => expectUnknown(copies(...usages), "is not a number"));

  test("zeros are no count, unless another row has one", async () => {
    await expectUnknown(copies({}), "counts no tokens");
    expect((await read(save(copies({}, output(0))))).fields.costUsd).toBe(0.003);
  });
});

describe("a row that is not JSON", () => {
  const whole = jsonLines(claudeTranscript("s1", [ASK, ANSWER]));
  const [first, ...rest] = whole.split("\n");
  const cut = first.slice(0, 60);

  test("is harmless where it is the last, or another program's", async () => {
    const noisy = `Starting…\n{ not: a row }\n${whole}${cut}\n\n`;
    expect(await read(save(noisy))).toMatchObject({ warnings: [], fields: { costUsd: RESPONSE_COST } });
  });

  test.each([
    ["line 2", [first, cut, ...rest].join("\n")],
    ["line 1", `${cut}\n${whole}`],
    ["line 3", whole.replace(":200", ":***")],
  ])("may have been a request: %s", (line, text) => expectUnknown(text, line));

  test("is made up for by a later total", async () => {
    expect((await read(save(`${cut}\n${jsonLines(claudeStream())}`))).fields.costUsd).toBe(0.42);
  });
});

test.each([
  ["a Claude stream that crashed", claudeStream().slice(0, -1), "final counts"],
  ["one whose total was zeroed", claudeStream({ total_cost_usd: 0, modelUsage: {} }), "final counts"],
  ["codex exec, killed in its second turn", logs.codexExec().slice(0, -1), "final counts"],
  ["Copilot CLI, resumed and killed", logs.copilotEvents().slice(0, -1), "final counts"],
  ["Cursor CLI, resumed and killed", [...logs.cursorRun(), ...logs.cursorRun().slice(0, -1)], "without token counts"],
  ["Claude's subagent", claudeTranscript("s1", [ASK, { call: { name: "Agent", input: {} } }]), "subagent"],
  [
    "Codex's subagent",
    [
      ...codexRollout("p", 1),
      logs.codexRow("response_item", { type: "function_call_output", output: '{"agent_id":"c"}' }),
    ],
    "subagent",
  ],
  ["opencode's subagent", [{ ...logs.opencodeRun()[0], part: { tool: "task" } }, ...logs.opencodeRun()], "subagent"],
])("requests that are in no log: %s", (_name, rows, reason) => expectUnknown(rows, reason));

test("a subagent that was denied cost nothing", async () => {
  expect((await transcript(ASK, { call: { name: "Agent", input: {} }, fails: true })).costUsd).toBe(RESPONSE_COST);
});

test("a subagent that a fork copied the call of is its original's", async () => {
  const original = claudeTranscript("old", [ASK, { call: { name: "Agent", input: {} } }]);
  const subagent = claudeTranscript("old", [ANSWER], { isSidechain: true, agentId: "a" });
  const fork = [...original, ...claudeTranscript("new", [ASK, ANSWER], { at: Date.now() })];
  expect((await read([original, subagent, fork].map((rows) => save(rows)))).fields.costUsd).toBe(0.0153);
});

describe("an unreadable log beside a good one", () => {
  const indented = JSON.stringify(claudeStream(), null, 2);
  const beside = (content, name) => dirname(save(content, name, dirname(save(claudeStream(), "good.jsonl"))));
  const costIn = async (folder) => {
    const { stdout, stderr } = await cli(["stamp", "--dry-run", "--json", "--log", folder]);
    return [JSON.parse(stdout).costUsd, stderr];
  };

  test.each([
    ["is not in UTF-8", Buffer.from(`\uFEFF${indented}`, "utf16le")],
    ["is cut off", indented.slice(0, -40)],
    ["is cut off", JSON.stringify(claudeStream()).slice(0, -40)],
    ["is a log of Qwen Code", [{ ...claudeStream()[0], qwen_code_version: "1" }]],
  ])("%s (%#)", async (problem, content) => {
    expect(await costIn(beside(content, "bad.json"))).toEqual([null, expect.stringContaining(`bad.json ${problem}`)]);
  });

  test("a session without a response does no harm", async () => {
    expect(await costIn(beside(claudeTranscript("s1", [ASK]), "empty.jsonl"))).toEqual([0.42, ""]);
  });

  test("a file that is no log does no harm", async () => {
    expect(await costIn(beside('{\n  // Settings\n  "strict": true\n}\n', "tsconfig.json"))).toEqual([0.42, ""]);
  });

  test("in a list of sessions, it spoils only the one that it belongs to", async () => {
    const folder = dirname(
      save(claudeTranscript("s1", [ASK, ANSWER]), "s1.jsonl", beside(indented.slice(0, -40), "bad.json")),
    );
    save('{"parentUuid":"', "s1/subagents/agent-a.jsonl", folder);
    const { stdout } = await cli(["sessions", "--log", folder]);
    expect(stdout).toContain(
      "2 sessions cost at least $0.425, with 1 unpriced in whole or in part and 1 unreadable log.",
    );
  });
});
