import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { summaryOfSessions } from "../../src/collect/logs/engagement.js";
import { readSessions } from "../../src/collect/logs/find.js";
import { Prices } from "../../src/collect/logs/prices.js";
import { scratch } from "./programs.js";

/** Logs in each agent's format. `say` fills every field that holds the conversation. */

export const jsonLines = (rows) => `${rows.map((row) => JSON.stringify(row)).join("\n")}\n`;

export function save(content, name = "run.jsonl", folder = scratch()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Array.isArray(content) ? jsonLines(content) : content);
  return path;
}

/** What the logs at `paths` come to, as one run. */
export async function read(paths, { model, prices, now } = {}) {
  const { sessions } = await readSessions([paths].flat());
  return summaryOfSessions(sessions, { prices: new Prices(prices, Date.parse("2026-06-01")), model }, now);
}

export const transcript = async (...steps) => (await read(save(claudeTranscript("s1", steps)))).fields;
export const ASK = { prompt: "Please fix the crash" };
export const ANSWER = { text: "Done." };

/** A Zstandard frame of one stored block, since Node 20 cannot compress one. */
export function zstandard(text) {
  const header = Buffer.from("28b52ffd0038000000", "hex");
  header.writeUIntLE(Buffer.byteLength(text) * 8 + 1, 6, 3);
  return Buffer.concat([header, Buffer.from(text)]);
}

/** One response on Sonnet 4.5: 100 × $3 + 200 × $15 + 1,000 × $0.30 + 400 × $3.75, per million. */
export const RESPONSE_COST = 0.0051;

/** Steps are `{ prompt }`, `{ text }` for an answer, `{ edit }`, `{ run }`, or `{ row }` for any other row. */
export function claudeTranscript(
  sessionId,
  steps,
  { at = Date.parse("2026-06-01"), model = "claude-sonnet-4-5-20250929", say = "words", ...shared } = {},
) {
  return steps.flatMap((step, index) => {
    const id = `${sessionId}-${shared.agentId ?? ""}${index}`;
    const row = (type, message, more) => ({
      parentUuid: null,
      isSidechain: false,
      cwd: `/home/${say}`,
      sessionId,
      gitBranch: step.branch ?? "topic",
      ...shared,
      type,
      message,
      uuid: `${id}-${type}`,
      timestamp: new Date(at + index * 1000).toISOString(),
      ...more,
    });
    if (step.row) return [row(step.row.type, step.row.message, step.row)];
    if (step.prompt) return [row("user", { role: "user", content: step.prompt })];
    const call = step.edit
      ? { name: "Edit", input: { file_path: step.edit, new_string: say } }
      : step.run
        ? { name: "Bash", input: { command: step.run } }
        : step.call;
    const blocks = [
      { type: "thinking", thinking: say },
      { type: "text", text: step.text ?? say },
      ...(call ? [{ type: "tool_use", id: `call-${id}`, ...call }] : []),
    ];
    // A response is written once for each block, and only its last row has the final count of output.
    const rows = blocks.map((block, place) => {
      const usage = {
        input_tokens: 100,
        cache_creation_input_tokens: 400,
        cache_read_input_tokens: 1000,
        output_tokens: place === blocks.length - 1 ? 200 : 2,
        ...step.usage,
      };
      return row(
        "assistant",
        {
          model: step.model ?? model,
          id: `message-${id}`,
          type: "message",
          role: "assistant",
          content: [block],
          stop_reason: null,
          usage,
        },
        { uuid: `${id}-${place}` },
      );
    });
    const result = {
      tool_use_id: `call-${id}`,
      type: "tool_result",
      content: step.output ?? say,
      is_error: Boolean(step.fails),
    };
    return call && !step.pending
      ? [...rows, row("user", { role: "user", content: [result] }, { toolUseResult: { stdout: step.output ?? say } })]
      : rows;
  });
}

export function claudeStream(result = {}, say = "words") {
  const session_id = "stream-1";
  const counters = (outputTokens, costUSD) => ({
    inputTokens: 10,
    outputTokens,
    cacheReadInputTokens: 500,
    cacheCreationInputTokens: 50,
    costUSD,
  });
  const usage = { input_tokens: 10, output_tokens: 3 };
  return [
    { type: "system", subtype: "init", session_id, cwd: say, tools: [say] },
    {
      type: "assistant",
      session_id,
      parent_tool_use_id: null,
      message: {
        id: "m1",
        model: "claude-opus-4-5",
        usage,
        content: [{ type: "tool_use", id: "t1", name: "Write", input: { file_path: say, content: say } }],
      },
    },
    {
      type: "user",
      session_id,
      parent_tool_use_id: null,
      message: { content: [{ type: "tool_result", tool_use_id: "t1", content: say }] },
    },
    {
      ...{
        type: "result",
        subtype: "success",
        is_error: false,
        session_id,
        result: say,
        errors: [say],
        permission_denials: [{ tool_input: say }],
        total_cost_usd: 0.42,
      },
      modelUsage: { "claude-haiku-4-5": counters(900, 0.02), "claude-opus-4-5[1m]": counters(300, 0.4) },
      ...result,
    },
  ];
}

/** Each request on GPT-5: 600 × $1.25 + 400 × $0.125 + 100 × $10, per million. */
export const CODEX_REQUEST_COST = 0.0018;

export const codexRow = (type, payload) => ({ timestamp: "2026-06-01T10:00:00Z", type, payload });

export function codexRollout(id, requests, { meta, say = "words", last = "task_complete" } = {}) {
  const row = codexRow;
  const counters = (count) => ({
    input_tokens: 1000 * count,
    cached_input_tokens: 400 * count,
    output_tokens: 100 * count,
    reasoning_output_tokens: 30 * count,
  });
  const counted = Array.from({ length: requests }, (_, index) =>
    row("event_msg", {
      type: "token_count",
      info: { total_token_usage: counters(index + 1), last_token_usage: counters(1) },
    }),
  );
  const patch = (call_id) =>
    row("response_item", {
      type: "custom_tool_call",
      name: "apply_patch",
      call_id,
      input: `*** Begin Patch\n*** Update File: ${say}.ts\n+${say}`,
    });
  return [
    row("session_meta", { id, cwd: say, instructions: say, git: { branch: say }, ...meta }),
    row("turn_context", { model: "gpt-5", turn_id: `${id}-turn` }),
    row("event_msg", { type: "user_message", message: say }),
    row("event_msg", { type: "token_count", info: null }),
    patch("a"),
    row("response_item", {
      type: "function_call",
      name: "shell",
      call_id: "b",
      arguments: JSON.stringify({ command: ["bash", "-lc", `npm test ${say}`] }),
    }),
    patch("c"),
    ...counted,
    counted.at(-1),
    row("event_msg", { type: last, last_agent_message: say }),
  ];
}

export function codexExec(say = "words") {
  const usage = (count) => ({
    input_tokens: 1000 * count,
    cached_input_tokens: 400 * count,
    output_tokens: 100 * count,
  });
  return [
    { type: "thread.started", thread_id: "thread-1" },
    { type: "turn.started" },
    { type: "item.completed", item: { id: "item_0", type: "file_change", changes: [{ path: say }] } },
    { type: "turn.completed", usage: usage(1) },
    { type: "turn.started" },
    {
      type: "item.completed",
      item: { id: "item_0", type: "command_execution", command: say, aggregated_output: say, exit_code: 0 },
    },
    { type: "item.completed", item: { id: "item_1", type: "agent_message", text: say } },
    { type: "turn.completed", usage: usage(2) },
  ];
}

export function geminiSession(say = "words") {
  const timestamp = "2026-06-01T10:00:00Z";
  const reply = (output, more) => ({
    id: "g1",
    type: "gemini",
    timestamp,
    model: "gemini-2.5-pro",
    content: "",
    tokens: { input: 3000, output, cached: 1000, thoughts: 50, tool: 0 },
    ...more,
  });
  const edit = {
    toolCalls: [{ id: "c1", name: "replace", args: { file_path: say, new_string: say }, status: "success" }],
    thoughts: [{ subject: say }],
  };
  return [
    { sessionId: "gemini-1", projectHash: say },
    { id: "u1", type: "user", timestamp, content: [{ text: say }] },
    reply(10),
    reply(150, edit),
    { $set: { messages: [reply(150, edit)] } },
    { id: "g2", type: "gemini", timestamp, model: "gemini-2.5-pro", content: say },
  ];
}

export function geminiJson(say = "words") {
  return JSON.stringify(
    {
      session_id: "gemini-2",
      response: say,
      stats: {
        models: { "gemini-2.5-pro": { tokens: { prompt: 300_000, cached: 100_000, candidates: 1500, thoughts: 500 } } },
      },
    },
    null,
    2,
  );
}

export function opencodeRun(cost = 0.25, say = "words") {
  const row = (type, part) => ({ type, timestamp: 1_780_000_000_000, sessionID: "ses_1", part });
  return [
    row("tool_use", { id: "p1", tool: "edit", state: { status: "completed", input: { filePath: say }, output: say } }),
    row("text", { id: "p2", text: say }),
    row("step_finish", {
      id: "p3",
      reason: "stop",
      cost,
      tokens: { input: 600, output: 70, reasoning: 30, cache: { read: 400, write: 0 } },
    }),
  ];
}

export function copilotEvents(say = "words") {
  const row = (type, data) => ({ type, data, timestamp: "2026-06-01T10:00:00Z" });
  const shutdown = (count) =>
    row("session.shutdown", {
      modelMetrics: {
        "gpt-5": {
          requests: { cost: 9 },
          usage: { inputTokens: 1000 * count, outputTokens: 100 * count, cacheReadTokens: 400 * count },
        },
      },
    });
  return [
    row("session.start", { sessionId: "copilot-1", context: { cwd: say, branch: say } }),
    row("user.message", { content: say }),
    row("tool.execution_start", { toolCallId: "c1", toolName: "edit", arguments: { path: say } }),
    row("tool.execution_complete", { toolCallId: "c1", success: true, result: { content: say } }),
    shutdown(1),
    row("assistant.message", { content: say }),
    shutdown(3),
  ];
}

export function cursorRun(say = "words") {
  const row = (type, fields) => ({ type, session_id: "cursor-1", ...fields });
  const edit = (subtype, result) =>
    row("tool_call", { subtype, call_id: "c1", tool_call: { editToolCall: { args: { path: say }, result } } });
  return [
    row("system", { subtype: "init", apiKeySource: "env", cwd: say, model: "GPT-5 High" }),
    row("user", { message: { content: [{ type: "text", text: say }] } }),
    edit("started"),
    edit("completed", { success: {} }),
    row("assistant", { message: { content: [{ type: "text", text: say }] } }),
    row("result", {
      subtype: "success",
      result: say,
      request_id: "r1",
      usage: { inputTokens: 600, outputTokens: 100, cacheReadTokens: 400 },
    }),
  ];
}
