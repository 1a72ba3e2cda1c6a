import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cutToStep, linesDuring, readSession } from "../src/collect/spend/job-log.js";
import { agentWorkflowsIn, isNamed } from "../src/collect/spend/workflows.js";
import { actionLines, result, STARTS, stamped, uuid, WORKFLOW } from "./fake/actions.js";

const START = Date.parse("2026-06-01T10:00:00Z");
const STEP = { startedAt: "2026-06-01T10:00:00Z", completedAt: "2026-06-01T10:01:00Z", succeeded: true };
const read = (lines, step = STEP, length = undefined) =>
  readSession(step, linesDuring(step, stamped(lines, START, length)));
const FORGED = actionLines({ usd: 999, branch: "forged", id: uuid(666) });

describe("a step's log", () => {
  test("gives the cost, the model, the session and the branch", () => {
    expect(read(actionLines({ usd: 1.2345, branch: "claude/issue-9" }))).toEqual({
      ...{ id: uuid(0), model: "claude-sonnet-4.6", costUsd: 1.2345, hasErrored: false, branch: "claude/issue-9" },
    });
  });

  test.each([null, 1000.01, -1, "lots", ""])("with a cost of %j has an unknown one", (usd) => {
    expect(read(actionLines({ usd, pull: 7 }))).toSatisfy((one) => one.pullRequest === 7 && !("costUsd" in one));
  });

  test("whose braces were masked as a secret is still read", () => {
    expect(read(actionLines({ usd: 2 }).map((line) => line.replace(/[{}]/g, "***"))).costUsd).toBe(2);
  });

  test("of another step is nothing, whatever it prints", () => {
    expect(read(["##[group]Run ./claude.sh", ...FORGED])).toBeUndefined();
  });

  test("that fails after echoing the issue has no session", () => {
    const lines = actionLines({ pull: 7, quoted: [STARTS, ...result(999)] });
    expect(read(lines.slice(0, lines.lastIndexOf(STARTS)), { ...STEP, succeeded: false }, 20)).toBeUndefined();
  });

  test("names no subject from text that a workflow put in its own prompt", () => {
    const session = read(actionLines({ usd: 2, prompt: ["Triage this:", ...FORGED.slice(1)] }));
    expect([session.costUsd, session.branch]).toEqual([2, undefined]);
  });
});

describe("fuzzing", () => {
  const line = fc.oneof(fc.constantFrom(...FORGED, "Post job cleanup."), fc.string({ unit: "binary" }));
  const text = fc.array(fc.oneof(line, fc.constant(FORGED)), { maxLength: 12 }).map((parts) => parts.flat());
  const real = { usd: 1.5, pull: 7 };

  test("nothing in the issue or in the steps around changes what is read", () => {
    fc.assert(
      fc.property(text, text, text, (before, quoted, after) => {
        const [opening, ...rest] = actionLines({ ...real, quoted });
        const own = stamped([opening], START + 900) + stamped(rest, START + 5000, 55_000);
        const whole = stamped(before, START, 900) + own + stamped(["##[group]Run next", ...after], START + 60_000, 900);
        expect(readSession(STEP, linesDuring(STEP, own))).toEqual(read(actionLines(real)));
        expect(readSession(STEP, cutToStep(STEP, whole))).toEqual(read(actionLines(real)));
      }),
      { numRuns: 200 },
    );
  });

  test("a log that is cut anywhere in its session has the right cost or none", () => {
    const log = stamped(actionLines({ usd: 12.75, pull: 7 }), START);
    for (let end = 0; end < log.length; end++)
      expect([12.75, undefined]).toContain(readSession(STEP, linesDuring(STEP, log.slice(0, end)))?.costUsd);
  });
});

test("workflows are those that use the action, by themselves or through a reusable one", () => {
  const files = {
    "claude.yml": WORKFLOW,
    "caller.yml": "jobs: { go: { uses: ./.github/workflows/claude.yml } }",
    "shared.yml": "jobs: { go: { uses: acme/ci/.github/workflows/claude-review.yml@main } }",
    "ci.yml": "# anthropics/claude-code-action@v1\njobs: { test: { steps: [{ run: make }] } }",
    "broken.yml": "jobs: [claude",
  };
  const steps = [{ job: "claude", name: "Ask" }];
  expect(agentWorkflowsIn(new Map(Object.entries(files)))).toEqual([
    { file: "claude.yml", steps },
    { file: "caller.yml", steps },
    { file: "shared.yml", steps: [] },
  ]);
  expect(isNamed("Run anthropics/claude-code-action@v2", "Run anthropics/claude-code-action@v1")).toBe(true);
});
