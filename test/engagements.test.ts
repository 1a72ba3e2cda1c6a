import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMarkers, withMarker } from "../src/classify/agents/markers.js";
import { parseAmount } from "../src/model/amount.js";
import { rowSchema } from "../src/model/ledger.js";
import { formatMarker, markerSchema } from "../src/model/marker.js";
import { modelName } from "../src/model/model-name.js";
import { marker } from "./fake/repository.js";
import { classify } from "./support/facts.js";

const engagements = (fields, yaml) => classify(fields, yaml).engagements ?? [];
const CLAUDE = "Work\n\nCo-Authored-By: Claude Opus 4.5 <noreply@anthropic.com>";

describe("markers", () => {
  const name = fc.string({
    unit: fc.oneof(
      fc.constantFrom("-->", "<!--", "`", "\n", '"', "\\", "##[", "</code>"),
      fc.string({ unit: "grapheme", maxLength: 1 }),
    ),
    maxLength: 12,
  });
  const markers = fc
    .record(
      { agent: name, workflow: name, run: name, costUsd: fc.double({ min: 0, max: 999, noNaN: true }) },
      { requiredKeys: ["agent"] },
    )
    .map((fields) => markerSchema.safeParse(fields).data)
    .filter(Boolean);
  const bodies = fc.string({
    unit: fc.constantFrom("text", " ", "\n", "\r\n", "```", "`", "> ", "- ", "    ", "<!--", "-->", "<pre>", "é"),
    maxLength: 25,
  });

  test("any marker reads back from any body, and the body keeps every byte", () => {
    fc.assert(
      fc.property(bodies, markers, (body, fields) => {
        const stamped = withMarker(body, fields);
        expect(readMarkers(stamped)).toEqual({ markers: [fields], problems: [] });
        expect(stamped.startsWith(body) || stamped.endsWith(body)).toBe(true);
        const again = { ...fields, costUsd: 1 };
        expect(withMarker(stamped, again)).toBe(stamped.replace(formatMarker(fields), () => formatMarker(again)));
      }),
      { numRuns: 400 },
    );
  });

  test.each([
    ["`%`"],
    ["```\n%\n```"],
    ["~~~html\n%\n~~~"],
    ["> %"],
    ["text\n\n    %"],
    ["<pre>\n%\n</pre>"],
    ["- item\n\n  ```\n  %\n  ```"],
  ])("in %j it is only an example", (frame) => {
    expect(engagements({ body: frame.replace("%", marker({ agent: "example" })) })).toEqual([]);
  });

  test("the same agent and run is one engagement, and the later wins", () => {
    const body = [{ run: 1, costUsd: 1 }, { run: "2", costUsd: 9 }, { run: 2, costUsd: 2, model: null }, {}, {}]
      .map((fields) => marker({ agent: "Fixer", ...fields }))
      .join("\r\n");
    expect(engagements({ body }).map(({ costUsd }) => costUsd)).toEqual([1, 2, undefined, undefined]);
  });

  test.each([
    ['<!-- agent-outcomes {"agent":"a"}', "not closed"],
    ["<!-- agent-outcomes {“agent”:“a”} -->", "curly quotes"],
    [marker({ run: "1" }), "agent is missing"],
    [marker({ agent: "a", costUsd: -1 }), "costUsd is not an amount"],
    [marker({ agent: "a", turns: { edit: 1, oneShot: 2 } }), "more one-shot turns"],
    [marker({ agent: "a" }).repeat(101), "more than 100 markers"],
  ])("one that cannot be read names the cause (%#)", (body, cause) => {
    expect(classify({ body })).toMatchObject({ problems: [expect.stringContaining(cause)] });
    expect(engagements({ body })).toEqual([]);
  });
});

describe("typed lines", () => {
  test("past their limit none is read, though one agent may be named any number of times", () => {
    const lines = (name) => Array.from({ length: 501 }, (_, index) => `Agent: ${name(index)}`).join("\n");
    expect(engagements({ body: lines(() => "fixer") })).toHaveLength(1);
    const { engagements: read, problems } = classify({ body: lines((index) => `a${index}`) });
    expect([read, problems]).toEqual([undefined, [expect.stringContaining("more than 500 agents or runs")]]);
  });

  test.each([
    "Agent: fixer\nAgent-Cost: $0.41",
    "\uFEFFAGENT: Fixer\r\n\r\nagent-cost: 0,41\r\n",
    "**Agent:** fixer  \n**Agent-Cost**: 0.41 USD",
    "- Agent: `fixer`\n- Agent cost: `$0.41`",
    "1. _Agent_:\u00A0fixer\n2. Agent_Cost : US$ .41 (estimated)",
    "Agent-Cost: $0.41\nAgent: @fixer",
  ])("%j", (body) => {
    expect(engagements({ body })).toEqual([{ agent: "fixer", costUsd: 0.41, role: "author", source: "lines" }]);
  });

  test.each([
    "Agent: Sure, I can",
    "Agent: Done.",
    "Agent: none",
    "Agent:",
    "User-Agent: curl",
    "> Agent: fixer",
    "<!--\nAgent: fixer\n-->",
    "```\nAgent: fixer\n```",
  ])("%j is not one", (body) => {
    expect(engagements({ body })).toEqual([]);
  });

  test("an ambiguous amount is reported, not guessed", () => {
    const {
      engagements: [found],
      problems,
    } = classify({ body: "Agent: fixer\nAgent-Cost: 1,234" });
    expect(found.costUsd).toBeUndefined();
    expect(problems).toEqual([expect.stringContaining("ambiguous")]);
  });

  test("commits add up, and a body that repeats them does not double them", () => {
    const commits = ["One\n\nAgent: fixer\nAgent-Cost: 1", "Two\n\nAgent: fixer\nAgent-Cost: 2"];
    expect(engagements({ commits })).toMatchObject([{ costUsd: 3 }]);
    expect(engagements({ commits: commits.slice(1), body: commits[1] })).toMatchObject([{ costUsd: 2 }]);
  });

  test.each([
    ["$1,234.50", 1234.5],
    ["1.234,50", 1234.5],
    ["1 234,50 $", 1234.5],
    ["0,412", 0.412],
    ["1,234,567.0", undefined],
    ["€3", undefined],
    ["-1", undefined],
    ["", undefined],
  ])("the amount %j", (text, dollars) => {
    expect(parseAmount(text).dollars).toBe(dollars);
  });
});

describe("precedence", () => {
  test("a lower source fills gaps and adds no second agent", () => {
    const found = engagements({
      body: `${marker({ agent: "fixer" })}\n\nAgent-Cost: 2`,
      labels: ["agent:other", "workflow:Nightly", "outcome:good"],
      commits: [CLAUDE],
    });
    expect(found).toEqual([
      {
        agent: "fixer",
        role: "author",
        source: "marker",
        model: "claude-opus-4.5",
        costUsd: 2,
        workflow: "nightly",
        tag: "good",
      },
    ]);
  });

  test("a built-in agent does not borrow another's model", () => {
    expect(engagements({ labels: ["agent:codex"], commits: [CLAUDE] })).toEqual([
      { agent: "codex", role: "author", source: "label" },
    ]);
  });

  test.each(["reviewer", "assisted"])("beside a marker that is only %s, a fingerprinted agent is kept", (role) => {
    expect(
      engagements({ body: marker({ agent: "critic", role }), commits: [CLAUDE] }).map(({ agent }) => agent),
    ).toEqual(["critic", "claude-code"]);
  });

  test("a model label alone makes no agent work", () => {
    expect(engagements({ labels: ["model:gpt-5", "outcome:good"] })).toEqual([]);
  });
});

test.each([
  ["claude-sonnet-4-5-20250929", "claude-sonnet-4.5"],
  ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4.5"],
  ["anthropic/claude-sonnet-4.5[1m]", "claude-sonnet-4.5"],
  ["Claude Sonnet 4.5 (1M context)", "claude-sonnet-4.5"],
  ["claude-3-5-sonnet@20241022", "claude-sonnet-3.5"],
  ["claude-opus-4-20250514", "claude-opus-4"],
  ["openai/gpt-4o-2024-08-06", "gpt-4o"],
  ["auto", undefined],
])("the model %s has one spelling", (given, name) => {
  expect(modelName(given)).toBe(name);
  expect(name && modelName(name)).toBe(name);
});

test.each([
  [{ title: "fix: typo", paths: ["docs/a.md"] }, "docs"],
  [{ title: "Cover the parser", paths: ["src/a.test.ts"] }, "tests"],
  [{ title: "perf(core)!: faster", paths: ["src/a.ts"] }, "refactor"],
  [{ title: "Something", labels: ["type: bug"] }, "fix"],
  [{ title: "Bump the image" }, "chore"],
  [{ title: "Add search", paths: ["src/a.ts", "README.md"] }, "feature"],
])("%j is of the kind %s", (fields, kind) => {
  expect(classify(fields).kind).toBe(kind);
});

test("whatever a body or a commit says, its row is valid, reads back the same, and holds none of its lines", () => {
  const pieces = [
    ..."Agent: |Agent-Model: |Agent-Cost: |Agent-Run: |Agent-Role: |Assisted-by: |AI-Cost: |AI-assisted — Tool: |; model: ".split(
      "|",
    ),
    ...'\n|\r\n|\n\n|**|`|> |- |fixer|opus-4|author|$|999999|1,234|0,5|1e-9|-1|NaN|#0|#7|é|\u0000|\ud800|"'.split("|"),
    ...'<!-- agent-outcomes {"agent":"a",|"costUsd":1e999|"run":1|} -->|Reverts |Closes |This reverts commit |abcdef1234'.split(
      "|",
    ),
    "x".repeat(99),
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 25 })
    .map((parts) => `${parts.join("")}\n\nA private line.`);
  fc.assert(
    fc.property(text, fc.array(text, { minLength: 1, maxLength: 3 }), (body, commits) => {
      const stored = JSON.stringify(classify({ body, commits }));
      expect(JSON.stringify(rowSchema.parse(JSON.parse(stored)))).toBe(stored);
      expect(stored.toLowerCase()).not.toContain("private line");
    }),
    { numRuns: Number(process.env.RUNS ?? 500) },
  );
});
