import { describe, expect, test } from "vitest";
import * as logs from "./support/logs.js";

const { ANSWER, ASK, claudeStream, claudeTranscript, codexRollout, read, save, transcript } = logs;

describe("outcome", async () => {
  const failing = { run: "make", fails: true };
  const apiError = {
    row: {
      type: "assistant",
      isApiErrorMessage: true,
      message: { model: "<synthetic>", content: [{ type: "text", text: "Overloaded" }] },
    },
  };
  test.each([
    ["an answer last", [ASK, { edit: "a" }, ANSWER], "completed medium"],
    ["an answer that gives up", [ASK, { edit: "a" }, { text: "I’m unable to do this." }], "completed low"],
    ["a prompt last", [ASK, ANSWER, ASK], "abandoned medium"],
    ["an interrupt", [ASK, { edit: "a" }, { prompt: "[Request interrupted by user]" }], "abandoned high"],
    ["an API error", [ASK, apiError], "errored high"],
    ["an API error that passed", [ASK, apiError, ANSWER], "completed medium"],
    ["three failed calls", [ASK, failing, failing, failing], "errored medium"],
    [
      "a trailing /exit",
      [ASK, ANSWER, { prompt: "<command-name>/exit</command-name>" }, { prompt: "<local-command-stdout>Bye" }],
      "completed medium",
    ],
    ["its own pending call", [ASK, { edit: "a" }, { run: "stamp", pending: true }], "unknown low"],
    ["a lone prompt", [ASK], "unknown low"],
  ])("%s", async (_name, steps, expected) => {
    expect(Object.values((await transcript(...steps)).session).join(" ")).toBe(expected);
  });

  test.each([
    [claudeStream({ is_error: true }), "errored high"],
    [claudeStream({ subtype: "error_max_turns" }), "errored high"],
    [claudeStream({ subtype: "error_during_execution", terminal_reason: "aborted_tools" }), "abandoned high"],
    [claudeStream().slice(0, -1), "errored low"],
    [codexRollout("r", 1, { last: "turn_aborted" }), "abandoned high"],
    [[...codexRollout("r", 1), logs.codexRow("event_msg", { type: "task_complete", error: {} })], "errored high"],
    [[...logs.codexExec(), { type: "turn.failed" }], "errored high"],
  ])("an explicit ending (%#)", async (rows, expected) => {
    expect(Object.values((await read(save(rows))).fields.session).join(" ")).toBe(expected);
  });

  test("a session that may still be running is unknown", async () => {
    const file = save(claudeTranscript("s1", [ASK, { edit: "a" }, ANSWER], { at: Date.now() }));
    expect((await read(file, { now: Date.now() })).fields.session.outcome).toBe("unknown");
  });
});

describe("one-shot turns", async () => {
  const [A, B] = [{ edit: "a.ts" }, { edit: "b.ts" }];
  test.each([
    ["the same file after a test run", [A, { run: "npm test" }, A], 1, 0],
    ["another file after a test run", [A, { run: "npm test" }, B], 1, 1],
    ["the same file after a search", [A, { run: "cd src && rg 'a|b' | head; sed -n 1p x; git diff" }, A], 1, 1],
    ["the same file after a search and a build", [A, { run: "ls && make" }, A], 1, 0],
    ["the same file in the next turn", [A, { run: "npm test" }, ANSWER, ASK, A], 2, 2],
    [
      "injected text, which starts no turn",
      [A, { run: "npm test" }, { prompt: "<system-reminder>x</system-reminder>" }, A],
      1,
      0,
    ],
    ["one file by two paths", [A, { run: "npm test" }, { edit: "/home/words/a.ts" }], 1, 0],
    ["no edit", [{ run: "npm test" }], 0, 0],
  ])("%s", async (_name, steps, edit, oneShot) => {
    expect((await transcript(ASK, ...steps, ANSWER)).turns).toEqual({ edit, oneShot });
  });

  test("Codex's patches and wrapped commands", async () => {
    expect((await read(save(codexRollout("r", 1)))).fields.turns).toEqual({ edit: 1, oneShot: 0 });
  });

  test.each([
    ["a.ts", 0],
    ["b.ts", 1],
  ])("Codex's scripts, whose steps are logged twice: %s", async (second, oneShot) => {
    const patch = (path) =>
      `await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n*** Update File: ${path}\n*** End Patch`)});`;
    const input = `${patch("a.ts")} await tools.exec_command({ cmd: "npm test" }); ${patch(second)}`;
    const rows = [
      ...codexRollout("r", 1).slice(0, 3),
      logs.codexRow("response_item", { type: "custom_tool_call", name: "exec", call_id: "s", input }),
      logs.codexRow("event_msg", { type: "patch_apply_end", call_id: "inner", changes: { "a.ts": {} } }),
    ];
    expect((await read(save(rows))).fields.turns).toEqual({ edit: 1, oneShot });
  });

  test("Gemini's tool results and injected context start no turn", async () => {
    const call = (id, name, args) => ({ id, type: "gemini", toolCalls: [{ name, args, status: "success" }] });
    const rows = [
      ...logs.geminiSession().slice(0, 2),
      call("1", "replace", { file_path: "a.ts" }),
      { id: "2", type: "user", content: [{ functionResponse: {} }] },
      call("3", "run_shell_command", { command: "npm test" }),
      { id: "4", type: "user", content: [{ text: "<hook_context>x" }] },
      call("5", "replace", { file_path: "a.ts" }),
    ];
    expect((await read(save(rows))).fields.turns).toEqual({ edit: 1, oneShot: 0 });
  });
});

test("an edit of another file is no repeated row, though its call has an earlier one's id", async () => {
  const rows = claudeTranscript("s1", [ASK, { edit: "a" }, ANSWER, ASK, { edit: "b" }, ANSWER]);
  const sameIds = logs.jsonLines(rows).replace(/("tool_use","id"|"tool_use_id"):"[^"]+"/g, '$1:"call_0"');
  expect(sameIds.match(/call_0/g)).toHaveLength(4);
  expect((await read(save(sameIds))).fields.turns).toEqual({ edit: 2, oneShot: 2 });
});
