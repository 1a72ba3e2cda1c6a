import { dirname } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSessions } from "../src/collect/logs/find.js";
import * as logs from "./support/logs.js";

const { ANSWER, ASK, claudeStream, claudeTranscript, codexRollout, jsonLines, RESPONSE_COST, read, save, transcript } =
  logs;

describe("formats", async () => {
  const tokens = (input, output, cacheRead, cacheWrite = 0) => ({ input, output, cacheRead, cacheWrite });
  test.each([
    [
      "a Claude transcript",
      claudeTranscript("s1", [ASK, { edit: "a.ts" }, ANSWER]),
      "claude-code claude-sonnet-4.5 priced",
      tokens(200, 400, 2000, 800),
      2 * RESPONSE_COST,
    ],
    ["stream-json", claudeStream(), "claude-code claude-opus-4.5 reported", tokens(20, 1200, 1000, 100), 0.42],
    [
      "an execution file",
      JSON.stringify(claudeStream(), null, 2),
      "claude-code claude-opus-4.5 reported",
      tokens(20, 1200, 1000, 100),
      0.42,
    ],
    [
      "a lone result",
      [claudeStream().at(-1)],
      "claude-code claude-opus-4.5 reported",
      tokens(20, 1200, 1000, 100),
      0.42,
    ],
    [
      "a Codex rollout",
      codexRollout("r1", 3),
      "codex gpt-5 priced",
      tokens(1800, 300, 1200),
      3 * logs.CODEX_REQUEST_COST,
    ],
    ["codex exec", logs.codexExec(), "codex gpt-5 priced", tokens(1200, 200, 800), 2 * logs.CODEX_REQUEST_COST],
    ["a Gemini session", logs.geminiSession(), "gemini-cli gemini-2.5-pro priced", tokens(2000, 200, 1000), 0.004625],
    [
      "Gemini's totals, at base rates",
      logs.geminiJson(),
      "gemini-cli gemini-2.5-pro priced",
      tokens(200_000, 2000, 100_000),
      0.2825,
    ],
    ["opencode", logs.opencodeRun(), "opencode gpt-5 reported", tokens(600, 100, 400), 0.25],
    [
      "opencode with no price of its own",
      logs.opencodeRun(0),
      "opencode gpt-5 priced",
      tokens(600, 100, 400),
      logs.CODEX_REQUEST_COST,
    ],
    [
      "Copilot CLI, resumed",
      logs.copilotEvents(),
      "copilot gpt-5 priced",
      tokens(1800, 300, 1200),
      3 * logs.CODEX_REQUEST_COST,
    ],
    ["Cursor CLI", logs.cursorRun(), "cursor gpt-5 priced", tokens(600, 100, 400), logs.CODEX_REQUEST_COST],
  ])("%s", async (_name, content, who, expected, cost) => {
    const {
      agent,
      model,
      costBasis,
      costUsd,
      tokens: counted,
      session,
    } = (await read(save(content, "any-name.txt"), { model: "gpt-5" })).fields;
    expect([`${agent} ${model} ${costBasis}`, counted, session.outcome]).toEqual([who, expected, "completed"]);
    expect(costUsd).toBeCloseTo(cost, 7);
  });

  test("a byte-order mark, CRLF, blank lines, noise, unknown rows and a cut last line change nothing", async () => {
    const rows = claudeTranscript("s1", [ASK, { edit: "a.ts" }, ANSWER]);
    const messy = `\uFEFF${jsonLines([rows[0], { type: "new-kind" }, null, 5, ...rows.slice(1)]).replaceAll("\n", "\r\n\r\n")}npm warn\n{"type":"assistant","message":{"id":"x`;
    expect((await read(save(messy))).fields).toEqual((await read(save(rows))).fields);
  });

  test.each([
    ["lines that end in CR alone", (text) => text.replaceAll("\n", "\r")],
    ["two documents after a program's own output", (text) => `Loading…\r\n${text}\n{\n  "other": 1\n}\n`],
  ])("%s", async (_name, change) => {
    for (const text of [jsonLines(claudeStream()), JSON.stringify(claudeStream(), null, 2)])
      expect((await read(save(change(text)))).fields).toEqual((await read(save(text))).fields);
  });

  test("a line may be longer than the buffer that it is read through", async () => {
    expect((await transcript(ASK, { text: "é".repeat(400_000) })).costUsd).toBe(RESPONSE_COST);
  });

  test("a compressed rollout is read, unless its plain twin is there", async () => {
    const packed = logs.zstandard(jsonLines(codexRollout("r", 2)));
    const folder = dirname(save(packed, "r.jsonl.zst"));
    expect((await read(folder)).fields.tokens.output).toBe(200);
    await expect(read(dirname(save(packed.subarray(0, -9), "r.jsonl.zst")))).rejects.toThrow("is cut off");
    save(codexRollout("r", 1), "r.jsonl", folder);
    expect((await read(folder)).fields.tokens.output).toBe(100);
  });

  test.each([
    ["Qwen Code", { type: "user", sessionId: "q", message: { parts: [{ text: "Fix it" }] } }],
    ["Factory Droid", { type: "message", role: "user", text: "Fix it", session_id: "d" }],
    ["Kimi Code", { type: "turn.prompt" }],
    ["Amp", { type: "system", subtype: "init", session_id: "T-1", mcp_servers: [] }],
  ])("%s is refused by name", async (title, row) => {
    await expect(read(save([row, ...claudeStream()]))).rejects.toThrow(`is a log of ${title}`);
  });

  test("a transcript is read the same whether or not rows are skipped", async () => {
    const unit = fc.constantFrom(
      "é",
      '"',
      "\\",
      '"is_error":true',
      '"usage":{"output_tokens":9}',
      "[Request interrupted",
    );
    const text = fc.string({ unit, maxLength: 4 });
    const step = fc.record({ edit: fc.constantFrom("a", "b", undefined), text, fails: fc.boolean(), output: text });
    const oddCount = fc.tuple(
      fc.nat(),
      fc.constantFrom("input_tokens", "output_tokens"),
      fc.constantFrom(999, "***", 0),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 4 }), oddCount, async (steps, [place, key, count]) => {
        const rows = claudeTranscript("s1", [ASK, ...steps]);
        Object.assign(rows[place % rows.length].message.usage ?? {}, { [key]: count });
        // With a space after "message", no row has a layout that is skipped.
        const spaced = jsonLines(rows).replaceAll('"message":{', '"message": {');
        expect((await read(save(rows))).fields).toEqual((await read(save(spaced))).fields);
      }),
      { numRuns: 150 },
    );
  });

  test.each([
    ["as UTF-8", (text) => text],
    ["escaped", (text) => text.replace(/[^\n -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`)],
  ])("a branch keeps its name: %s", async (_name, write) => {
    const steps = ["café", "修正"].map((branch) => ({ ...ANSWER, branch }));
    const { sessions } = await readSessions([save(write(jsonLines(claudeTranscript("s1", steps))))]);
    expect(sessions[0].usage.map(({ place }) => place.branch)).toEqual(["café", "修正"]);
  });
});

describe("Codex counts each request once", () => {
  const counters = { input_tokens: 1000, cached_input_tokens: 400, output_tokens: 100 };
  const record = (response_id, usage = counters) => logs.codexRow("token_usage_record", { response_id, usage });
  const outputOf = async (...files) => (await read(files.map((rows) => save(rows)))).fields.tokens.output;

  test("a record repeats a count, except a compaction's", async () => {
    expect(await outputOf([...codexRollout("r", 2), record("a"), record("b")])).toBe(200);
    expect(await outputOf([...codexRollout("r", 2), record("a"), record("c", { output_tokens: 7 })])).toBe(207);
  });

  test("a child's inherited rows are its parent's", async () => {
    const meta = { parent_thread_id: "p", subagent_history_start_ordinal: 9 };
    const child = codexRollout("c", 3, { meta }).map((row, ordinal) => ({ ...row, ordinal }));
    expect(await read(save(child))).toMatchObject({ fields: { tokens: { output: 100 } }, warnings: [] });
    expect(await outputOf(codexRollout("p", 2), child)).toBe(300);
  });

  test("a child whose header has lost the start of its own rows is told apart by its parent's log", async () => {
    const meta = { parent_thread_id: "p", subagent_history_start_ordinal: 99 };
    const child = codexRollout("c", 3, { meta }).map((row, ordinal) => ({ ...row, ordinal }));
    expect(await outputOf(codexRollout("p", 2), child)).toBe(300);
    const { fields, warnings } = await read(save(child));
    expect([fields.costUsd, warnings]).toEqual([undefined, [expect.stringContaining("Give both logs")]]);
  });

  test("subagents that happen to count the same are not copies", async () => {
    const children = ["a", "b"].map((id) => codexRollout(id, 1, { meta: { parent_thread_id: "p" } }));
    expect(await outputOf(codexRollout("p", 1), ...children)).toBe(300);
  });

  test("a rollout replaces the stream of the same thread", async () => {
    expect(await outputOf(logs.codexExec().slice(0, -1), codexRollout("thread-1", 3))).toBe(300);
  });
});

describe("Copilot CLI's credits", () => {
  const [start, ask] = logs.copilotEvents();
  const usage = (outputTokens) => ({ inputTokens: 1000, outputTokens });
  const record = (id) => ({
    id,
    type: "session.usage_record",
    data: { usage: { ...usage(100), copilotUsage: { totalNanoAiu: 2e9 } } },
  });
  const shutdown = (credits, output) => ({
    type: "session.shutdown",
    data: { totalNanoAiu: credits * 1e9, modelMetrics: { "gpt-5": { usage: usage(output) } } },
  });
  test.each([
    ["records alone", [record("a"), record("b")], 0.04, 200],
    ["a shutdown repeats them", [record("a"), shutdown(2, 100)], 0.02, 100],
    ["records after it are extra", [shutdown(5, 300), record("a")], 0.07, 400],
    ["tokens that started again", [shutdown(5, 300), shutdown(7, 100)], 0.07, 400],
    ["credits that started again", [shutdown(5, 300), shutdown(1, 100)], 0.06, 400],
  ])("%s", async (_name, rows, costUsd, output) => {
    expect((await read(save([start, ask, ...rows]))).fields).toMatchObject({
      costUsd,
      costBasis: "reported",
      tokens: { output },
    });
  });
});
