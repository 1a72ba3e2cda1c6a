import { dirname, join } from "node:path";
import { calcPrice } from "@pydantic/genai-prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSessions } from "../src/collect/logs/find.js";
import { NEWER_PRICES, PRICES_DATE } from "../src/collect/logs/price-table.js";
import { listedPrice, Prices } from "../src/collect/logs/prices.js";
import * as logs from "./support/logs.js";

const { ANSWER, ASK, claudeTranscript, codexRollout, RESPONSE_COST, read, save, transcript } = logs;

describe("cost", async () => {
  test("subagents add their cost, and nothing to outcome or turns", async () => {
    const file = save(claudeTranscript("s1", [ASK, ANSWER]), "s1.jsonl");
    save(
      claudeTranscript("s1", [ASK, { edit: "a.ts", fails: true }], { isSidechain: true, agentId: "a" }),
      "s1/subagents/deep/agent-a.jsonl",
      dirname(file),
    );
    expect((await read(file)).fields).toMatchObject({
      costUsd: 2 * RESPONSE_COST,
      turns: { edit: 0 },
      session: { outcome: "completed" },
    });
  });

  test("history copied into a fork counts once, for the original", async () => {
    const original = claudeTranscript("old", [ASK, { edit: "a.ts" }, ANSWER]);
    const folder = dirname(save(original, "z.jsonl"));
    save(
      [
        ...original.map((row) => ({ ...row, sessionId: "new" })),
        ...claudeTranscript("new", [ASK, ANSWER], { at: Date.now() }),
      ],
      "a.jsonl",
      folder,
    );
    const { sessions } = await readSessions([join(folder, "*.jsonl"), folder]);
    expect(sessions.map(({ id, usage, turns }) => [id, usage.length, turns.length])).toEqual([
      ["old", 2, 1],
      ["new", 1, 0],
    ]);
  });

  test("a Codex fork's replayed rows count once, and without its parent the figure is flagged", async () => {
    const [parent, child] = [save(codexRollout("p", 2)), save(codexRollout("c", 5, { meta: { forked_from_id: "p" } }))];
    expect(await read([child, parent])).toMatchObject({ fields: { tokens: { output: 500 } }, warnings: [] });
    expect((await read(child)).warnings).toEqual([expect.stringContaining("forked")]);
    expect((await read([parent, save(codexRollout("unrelated", 2))])).fields.tokens.output).toBe(400);
  });

  test("an unknown model makes the whole cost unknown, until it has a price", async () => {
    const file = save(claudeTranscript("s1", [ASK, ANSWER, { ...ANSWER, model: "house-model" }]));
    const { fields, warnings } = await read(file);
    expect([fields.costUsd, warnings]).toEqual([undefined, [expect.stringContaining('"house-model" is unpriced')]]);
    expect(
      (await read(file, { prices: { "House-Model": { input: 1, output: 10, "cache-read": 1, "cache-write": 1 } } }))
        .fields.costUsd,
    ).toBeCloseTo(RESPONSE_COST + 0.0035, 8);
  });

  test("a cost-state row is the total, and responses after it are added", async () => {
    const state = (totalCostUSD) => ({ row: { type: "cost-state", totalCostUSD } });
    expect(await transcript(ASK, ANSWER, state(0.5))).toMatchObject({ costUsd: 0.5, costBasis: "reported" });
    expect(await transcript(ASK, ANSWER, state(0.5), ASK, ANSWER)).toMatchObject({
      costUsd: 0.5051,
      costBasis: "priced",
    });
  });

  test("so are the subagents that were started after it, and only those", async () => {
    const main = claudeTranscript("s1", [ASK, ANSWER, { row: { type: "cost-state", totalCostUSD: 0.5 } }, ASK, ANSWER]);
    const subagent = (agentId, row) =>
      claudeTranscript("s1", [ANSWER], { isSidechain: true, agentId, at: Date.parse(row.timestamp) });
    const files = [main, subagent("before", main[1]), subagent("after", main.at(-1))];
    expect((await read(files.map((rows) => save(rows)))).fields.costUsd).toBe(0.5102);
  });

  test("a guessed total is priced again, from its requests as far as they go", async () => {
    const modelUsage = {
      "claude-opus-5-5": {
        inputTokens: 1100,
        outputTokens: 200,
        cacheReadInputTokens: 1000,
        cacheCreationInputTokens: 400,
      },
    };
    const state = { row: { type: "cost-state", totalCostUSD: 9, hasUnknownModelCost: true, modelUsage } };
    const fast = { ...ANSWER, model: "claude-opus-5-5", usage: { speed: "fast" } };
    expect((await transcript(ASK, fast, state)).costUsd).toBe(0.0212);
  });

  test("a step that opencode logs as free is, where it has priced another", async () => {
    const [, , free] = logs.opencodeRun(0);
    const rows = [{ ...free, part: { ...free.part, id: "first" } }, ...logs.opencodeRun()];
    expect((await read(save(rows))).fields.costUsd).toBe(0.25);
  });

  test("an empty id names no run", async () => {
    expect((await read(save(logs.geminiJson().replace("gemini-2", "")))).fields).not.toHaveProperty("run");
  });

  test("an advisor's iterations are extra", async () => {
    const iterations = [
      { type: "message", input_tokens: 999 },
      { type: "advisor_message", model: "claude-opus-4-5", input_tokens: 10_000 },
    ];
    expect(await transcript(ASK, { ...ANSWER, usage: { iterations } })).toMatchObject({
      model: "claude-opus-4.5",
      costUsd: 0.0551,
    });
  });

  test("a request is priced as of its own time, when a price has changed", async () => {
    const prices = new Prices({}, Date.now());
    const million = { id: "", input: 1e6, output: 0, cacheRead: 0, cacheWrite: 0 };
    const on = (day) => prices.of({ ...million, at: Date.parse(day) }, "o3");
    expect(["2025-05-01", "2025-07-01", "2025-05-02"].map(on)).toEqual([10, 2, 10]);
  });

  test("each request is priced as the price library prices it, long contexts and one-hour writes included", async () => {
    const count = fc.nat(150_000);
    const model = fc.constantFrom("claude-sonnet-4-5", "claude-opus-4-6", "gpt-5", "gpt-5.4", "gemini-2.5-pro");
    const at = Date.parse("2026-06-01");
    fc.assert(
      fc.property(model, count, count, count, count, count, (name, input, output, cacheRead, short, cacheWrite1h) => {
        const cacheWrite = short + cacheWrite1h;
        const theirs = {
          input_tokens: input + cacheRead + cacheWrite,
          output_tokens: output,
          cache_read_tokens: cacheRead,
          cache_write_tokens: cacheWrite,
          cache_write_1h_tokens: cacheWrite1h,
        };
        const ours = new Prices({}, at).of(
          { id: "", input, output, cacheRead, cacheWrite, cacheWrite1h },
          `provider/${name}[1m]`,
        );
        expect(ours).toBeCloseTo(calcPrice(theirs, name, { timestamp: new Date(at) }).total_price, 9);
      }),
    );
  });
});

describe("running totals", () => {
  /** A headless run that adds `own` dollars, each a thousand tokens, to a total that stood at `before`. */
  const run = (session_id, own, before = 0, helper = 0) => {
    const total = before + own;
    const modelUsage = {
      "claude-opus-5-5": {
        inputTokens: helper,
        outputTokens: total * 1000,
        cacheReadInputTokens: total * 1000,
        costUSD: total,
      },
    };
    const usage = { output_tokens: own * 1000, cache_read_input_tokens: own * 1000 };
    return { type: "result", subtype: "success", session_id, total_cost_usd: total, usage, modelUsage };
  };
  test.each([
    ["a resume", [[run("a", 2, 1)], [run("a", 1)]], 3],
    ["a resume that starts from nothing", [[run("a", 1)], [run("a", 2)]], 3],
    ["a fork", [[run("a", 1)], [run("b", 2, 1)]], 3],
    ["a fork with requests that it does not show", [[run("a", 1)], [run("b", 2, 1, 50)]], 3],
    ["two forks", [[run("a", 1)], [run("b", 2, 1)], [run("c", 4, 1)]], 7],
    ["an unrelated run with subagents", [[run("a", 1)], [run("b", 2, 5)]], 8],
    ["a copy", [[run("a", 1)], [run("a", 1)]], 1],
    ["turns in one file", [[run("a", 1), run("a", 2, 1)]], 3],
    ["runs appended to one file", [[run("a", 1), run("b", 2)]], 3],
    ["a total that was cleared", [[run("a", 2), run("a", 1)]], 3],
  ])("%s", async (_name, files, cost) => {
    const { fields } = await read(files.map((rows) => save(rows)));
    expect([fields.costUsd, fields.tokens.output]).toEqual([cost, cost * 1000]);
  });

  test("Gemini's are of one run each", async () => {
    const second = logs.geminiJson().replace("1500", "2500");
    expect((await read([save(logs.geminiJson()), save(second)])).fields.tokens.output).toBe(5000);
  });
});

describe("prices", () => {
  const MILLION = { id: "", input: 1e6, output: 0, cacheRead: 0, cacheWrite: 0, isSum: true };
  const quote = (model, usage, own) => new Prices(own, Date.parse(PRICES_DATE)).of({ ...MILLION, ...usage }, model);

  test.each([
    ["us.anthropic.claude-opus-5-6-v1", {}, 4.4],
    ["global.anthropic.claude-opus-5-6-v1", {}, 4],
    ["claude-sonnet-5-6[1m]", { cacheWrite: 2e6, cacheWrite1h: 1e6 }, 8.5],
    ["gpt-6.2-sol", { output: 1e6, isSum: false }, 19],
    ["claude-opus-4-10", {}, "model"],
    ["claude-opus-4-6", { tier: "fast", webSearches: 1000 }, 40],
    ["claude-sonnet-4-5", { tier: "fast" }, "tier"],
    ["gpt-5.5", { tier: "fast" }, 12.5],
    ["gpt-5", { tier: "flex" }, 0.625],
  ])("%s %j", (model, usage, expected) => {
    expect(quote(model, usage)).toBe(expected);
  });

  test.each([
    [{}, {}, 1],
    [{ cacheRead: 1 }, {}, "cache-read"],
    [{ cacheWrite: 1 }, {}, "cache-write"],
    [{ cacheWrite: 1e6, cacheWrite1h: 1e6 }, { "cache-write": 2 }, "cache-write-1h"],
    [{ cacheWrite: 1e6, cacheWrite1h: 1e6 }, { "cache-write-1h": 2 }, 3],
  ])("an own price needs every rate that is used (%#)", (usage, rates, expected) => {
    expect(quote("gpt-5", usage, { "GPT-5": { input: 1, output: 1, ...rates } })).toBe(expected);
  });

  test("Codex's tier holds from the row that sets it", async () => {
    const rows = codexRollout("r", 2);
    rows.splice(8, 0, logs.codexRow("event_msg", { thread_settings: { service_tier: "priority" } }));
    expect((await read(save(rows))).fields.costUsd).toBeCloseTo(3 * logs.CODEX_REQUEST_COST, 8);
  });

  test("say when they are old, by the date of the request", () => {
    const prices = new Prices({}, 0);
    const after = (days) =>
      prices.of({ ...MILLION, at: Date.parse(PRICES_DATE) + days * 86_400_000 }, "gpt-5") && prices.warnings;
    expect([after(179), after(181)]).toEqual([[], [expect.stringContaining(PRICES_DATE)]]);
  });

  test.each([...NEWER_PRICES.keys()])("the library still lacks %s; once it has it, delete that row", (model) => {
    expect(listedPrice(model, new Date(PRICES_DATE))).toBeUndefined();
  });
});
