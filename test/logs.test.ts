import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { calcPrice } from "@pydantic/genai-prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { workOf } from "../src/collect/logs/engagement.js";
import { readSessions } from "../src/collect/logs/find.js";
import { claudeCode } from "../src/collect/logs/formats/claude-code.js";
import { Prices } from "../src/collect/logs/prices.js";
import * as logs from "./support/logs.js";
import { cli, scratch } from "./support/programs.js";

const { claudeStream, claudeTranscript, codexRollout, jsonLines, RESPONSE_COST, save } = logs;
const read = (paths, { model, prices, now } = {}) =>
  workOf(readSessions([paths].flat()), { prices: new Prices(prices, Date.now()), model }, now);
const transcript = (...steps) => read(save(claudeTranscript("s1", steps))).fields;
const ASK = { prompt: "Please fix the crash" };
const ANSWER = { text: "Done." };

test.each([
  ["Claude Code", claudeTranscript("s1", [ASK, ANSWER])],
  ["Codex", codexRollout("r", 2)],
  ["codex exec", logs.codexExec()],
  ["Gemini CLI", logs.geminiSession()],
  ["opencode", logs.opencodeRun(0)],
  ["Copilot CLI", logs.copilotEvents()],
])("a token count that is no number makes the cost unknown, not lower: %s", (_name, rows) => {
  const pricing = { model: "gpt-5" };
  expect(read(save(rows), pricing).fields.costUsd).toBeGreaterThan(0);
  const redacted = jsonLines(rows).replace(/("output(?:_tokens|Tokens)?":)\d+/g, '$1"***"');
  const { fields, warnings } = read(save(redacted), pricing);
  expect([fields.costUsd, fields.tokens]).toEqual([undefined, undefined]);
  expect(warnings).toContainEqual(expect.stringContaining("is not a number"));
});

test("a damaged row is warned of; a cut-off last line and another program's output are not", () => {
  const whole = jsonLines(claudeTranscript("s1", [ASK, ANSWER]));
  const [first, ...rest] = whole.split("\n");
  const cut = first.slice(0, 60);
  expect(read(save(`Starting…\n${whole}${cut}\n\n`))).toMatchObject({
    warnings: [],
    fields: { costUsd: RESPONSE_COST },
  });
  expect(read(save([first, cut, ...rest].join("\n"))).warnings).toEqual([
    expect.stringMatching(/^Line 2 of .* may be too low/),
  ]);
});

describe("formats", () => {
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
  ])("%s", (_name, content, who, expected, cost) => {
    const {
      agent,
      model,
      costBasis,
      costUsd,
      tokens: counted,
      session,
    } = read(save(content, "any-name.txt"), { model: "gpt-5" }).fields;
    expect([`${agent} ${model} ${costBasis}`, counted, session.outcome]).toEqual([who, expected, "completed"]);
    expect(costUsd).toBeCloseTo(cost, 7);
  });

  test("a byte-order mark, CRLF, blank lines, noise, unknown rows and a cut last line change nothing", () => {
    const rows = claudeTranscript("s1", [ASK, { edit: "a.ts" }, ANSWER]);
    const messy = `\uFEFF${jsonLines([rows[0], { type: "new-kind" }, null, 5, ...rows.slice(1)]).replaceAll("\n", "\r\n\r\n")}npm warn\n{"type":"assistant","message":{"id":"x`;
    expect(read(save(messy)).fields).toEqual(read(save(rows)).fields);
  });

  test("skimming a row gives the same events as parsing it", () => {
    const text = fc.string({
      unit: fc.constantFrom(
        "a",
        "é",
        '"',
        "\\",
        "\n",
        '}],"stop_reason":null,',
        '"is_error":true',
        "tool_result",
        "x".repeat(500),
      ),
      maxLength: 6,
    });
    const step = fc.oneof(
      fc.record({ text }),
      fc.record({
        call: fc.record({
          name: fc.constantFrom("Grep", "Bash", "NotebookEdit"),
          input: fc.record({ notebook_path: text, command: text }),
        }),
      }),
      fc.record({ edit: text, fails: fc.boolean(), output: text }),
      fc.record({ run: text, usage: fc.record({ output_tokens: fc.nat() }) }),
    );
    let skimmed = 0;
    const meaning = (events) => JSON.stringify([...events].filter(({ kind }) => kind !== "session" && kind !== "time"));
    fc.assert(
      fc.property(step, fc.boolean(), (one, isSidechain) => {
        for (const row of claudeTranscript("s1", [one], { isSidechain })) {
          const events = claudeCode.skim(Buffer.from(JSON.stringify(row)));
          if (!events) continue;
          skimmed += Number(row.type === "assistant");
          expect(meaning(events)).toBe(meaning(claudeCode.reader("")(row)));
        }
      }),
      { numRuns: 300 },
    );
    expect(skimmed).toBeGreaterThan(300);
  });
});

describe("cost", () => {
  test("subagents add their cost, and nothing to outcome or turns", () => {
    const file = save(claudeTranscript("s1", [ASK, ANSWER]), "s1.jsonl");
    save(
      claudeTranscript("s1", [ASK, { edit: "a.ts", fails: true }], { isSidechain: true, agentId: "a" }),
      "s1/subagents/deep/agent-a.jsonl",
      dirname(file),
    );
    expect(read(file).fields).toMatchObject({
      costUsd: 2 * RESPONSE_COST,
      turns: { edit: 0 },
      session: { outcome: "completed" },
    });
  });

  test("history copied into a fork counts once, for the original", () => {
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
    const sessions = readSessions([join(folder, "*.jsonl"), folder]);
    expect(sessions.map(({ id, usage, turns }) => [id, usage.length, turns.length])).toEqual([
      ["old", 2, 1],
      ["new", 1, 0],
    ]);
  });

  test("a Codex fork's replayed rows count once, and without its parent the figure is flagged", () => {
    const [parent, child] = [save(codexRollout("p", 2)), save(codexRollout("c", 5, { meta: { forked_from_id: "p" } }))];
    expect(read([child, parent])).toMatchObject({ fields: { tokens: { output: 500 } }, warnings: [] });
    expect(read(child).warnings).toEqual([expect.stringContaining("forked")]);
    expect(read([parent, save(codexRollout("unrelated", 2))]).fields.tokens.output).toBe(400);
  });

  test("an unknown model makes the whole cost unknown, until it has a price", () => {
    const file = save(claudeTranscript("s1", [ASK, ANSWER, { ...ANSWER, model: "house-model" }]));
    const { fields, warnings } = read(file);
    expect([fields.costUsd, warnings]).toEqual([undefined, [expect.stringContaining('"house-model" is unpriced')]]);
    expect(read(file, { prices: { "House-Model": { input: 1, output: 10 } } }).fields.costUsd).toBeCloseTo(
      RESPONSE_COST + 0.0035,
      8,
    );
  });

  test("a total that a crash zeroed is no cost", () => {
    expect(read(save(claudeStream({ total_cost_usd: 0, modelUsage: {} }))).fields).toMatchObject({
      costBasis: "priced",
      tokens: { input: 10 },
    });
  });

  test("a cost-state row is the total, unless responses after it cost more", () => {
    const state = (totalCostUSD) => ({ row: { type: "cost-state", totalCostUSD } });
    expect(transcript(ASK, ANSWER, state(0.5))).toMatchObject({ costUsd: 0.5, costBasis: "reported" });
    expect(transcript(ASK, ANSWER, state(0.006), ASK, ANSWER)).toMatchObject({
      costUsd: 2 * RESPONSE_COST,
      costBasis: "priced",
    });
  });

  test("an advisor's iterations are extra", () => {
    const iterations = [
      { type: "message", input_tokens: 999 },
      { type: "advisor_message", model: "claude-opus-4-5", input_tokens: 10_000 },
    ];
    expect(transcript(ASK, { ...ANSWER, usage: { iterations } })).toMatchObject({
      model: "claude-opus-4.5",
      costUsd: 0.0551,
    });
  });

  test("a request is priced as of its own time, when a price has changed", () => {
    const prices = new Prices({}, Date.now());
    const million = { id: "", input: 1e6, output: 0, cacheRead: 0, cacheWrite: 0 };
    const on = (day) => prices.of({ ...million, at: Date.parse(day) }, "o3");
    expect(["2025-05-01", "2025-07-01", "2025-05-02"].map(on)).toEqual([10, 2, 10]);
  });

  test("each request is priced as the price library prices it, long contexts and one-hour writes included", () => {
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

describe("outcome", () => {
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
  ])("%s", (_name, steps, expected) => {
    expect(Object.values(transcript(...steps).session).join(" ")).toBe(expected);
  });

  test.each([
    [claudeStream({ is_error: true }), "errored high"],
    [claudeStream({ subtype: "error_max_turns" }), "errored high"],
    [claudeStream({ subtype: "error_during_execution", terminal_reason: "aborted_tools" }), "abandoned high"],
    [claudeStream().slice(0, -1), "errored low"],
    [codexRollout("r", 1, { last: "turn_aborted" }), "abandoned high"],
    [[...logs.codexExec(), { type: "turn.failed" }], "errored high"],
  ])("an explicit ending (%#)", (rows, expected) => {
    expect(Object.values(read(save(rows)).fields.session).join(" ")).toBe(expected);
  });

  test("a session that may still be running is unknown", () => {
    const file = save(claudeTranscript("s1", [ASK, { edit: "a" }, ANSWER], { at: Date.now() }));
    expect(read(file, { now: Date.now() }).fields.session.outcome).toBe("unknown");
  });
});

describe("one-shot turns", () => {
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
    ["no edit", [{ run: "npm test" }], 0, 0],
  ])("%s", (_name, steps, edit, oneShot) => {
    expect(transcript(ASK, ...steps, ANSWER).turns).toEqual({ edit, oneShot });
  });

  test("Codex's patches and wrapped commands", () => {
    expect(read(save(codexRollout("r", 1))).fields.turns).toEqual({ edit: 1, oneShot: 0 });
  });
});

describe("through the CLI", () => {
  const say = "SECRET-TEXT";
  const everyFormat = () => {
    const folder = scratch();
    const contents = [
      claudeTranscript("s1", [{ prompt: say }, { edit: say }, { run: say }, { text: say }], { say, gitBranch: say }),
      ...[
        claudeStream({}, say),
        codexRollout("r1", 1, { say }),
        logs.codexExec(say),
        logs.geminiSession(say),
        logs.geminiJson(say),
        logs.opencodeRun(0, say),
        logs.copilotEvents(say),
      ],
    ];
    for (const [index, content] of contents.entries()) save(content, `${index}.jsonl`, folder);
    return folder;
  };

  test.each([
    ["stamp", "--dry-run"],
    ["stamp", "--dry-run", "--json"],
    ["sessions"],
    ["sessions", "--json"],
    ["sessions", "--by", "activity"],
  ])("%s %s prints no word of any format", async (...args) => {
    const { code, log, cwd } = await cli([...args, "--log", everyFormat()]);
    expect(code).toBe(0);
    expect(log).toMatch(/0\.42|\$0\./);
    expect(log).not.toMatch(/secret/i);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each([
    ["missing", () => join(scratch(), "run.jsonl"), "there is no log at"],
    ["empty", () => save(""), "is empty"],
    ["unrecognised", () => save(`{"${say}": ${say}}\n[${say}`), "is not a recognised log"],
    ["UTF-16", () => save(Buffer.from(`\uFEFF${jsonLines(claudeStream())}`, "utf16le")), "UTF-8"],
  ])("a log that is %s is an error that names it and the formats", async (_name, make, message) => {
    const { code, stdout, stderr } = await cli(["stamp", "--dry-run", "--log", make()]);
    expect([code, stdout]).toEqual([2, ""]);
    for (const part of [message, "run.jsonl", "Claude Code", "opencode"]) expect(stderr).toContain(part);
    expect(stderr).not.toContain(say);
  });

  test("a line past the limit is refused", () => {
    expect(() => read(save("x".repeat(65 << 20)))).toThrow("over the limit of 64 MiB");
  });

  test("sessions finds local logs and pools them by activity", async () => {
    const home = scratch();
    save(claudeTranscript("s1", [ASK, { edit: "src/a.ts" }, ANSWER]), ".claude/projects/p/s1.jsonl", home);
    save(claudeTranscript("s2", [ASK, { edit: "docs\\a.md" }, ANSWER]), ".claude/projects/p/s2.jsonl", home);
    save(logs.geminiSession().slice(0, 3), ".gemini/tmp/p/chats/session-1.jsonl", home);
    const { total, groups } = JSON.parse(
      (await cli(["sessions", "--by", "activity", "--json"], { env: { HOME: home, USERPROFILE: home } })).stdout,
    );
    expect(groups.map(({ name }) => name).sort()).toEqual(["docs", "exploring", "fix"]);
    expect(total).toMatchObject({ sessions: 3, oneShotRate: 1 });
  });
});
