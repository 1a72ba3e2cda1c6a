import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { StepLog } from "../src/collect/spend/job-log.js";
import { isNamed } from "../src/collect/spend/workflows.js";
import { actionLines, result, STARTS, stamped, uuid } from "./fake/actions.js";

const START = Date.parse("2026-06-01T10:00:00Z");
const STEP = { startedAt: "2026-06-01T10:00:00Z", completedAt: "2026-06-01T10:01:00Z", succeeded: true };
function reading(log, { step = STEP, isWholeJob = false } = {}) {
  const reader = new StepLog(step, isWholeJob);
  for (const line of log.split("\r\n").slice(0, -1)) reader.read(line);
  return reader.finish();
}
const read = (lines, step = STEP, length = undefined) => reading(stamped(lines, START, length), { step }).sessions[0];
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

  test("is read though the runner warns before its heading", () => {
    expect(read(["##[warning]Unexpected input(s) 'model'", ...actionLines({ usd: 2 })], STEP, 20_000).costUsd).toBe(2);
  });

  test("with a result after each turn has the last, which is only a part where the session was killed", () => {
    const turns = [...actionLines({ usd: null }), ...result(1), ...result(3)];
    expect(read([...turns, "Log saved to /tmp/output.json"]).costUsd).toBe(3);
    expect(read(turns, { ...STEP, succeeded: false })).toEqual({ model: "claude-sonnet-4.6", minCostUsd: 3 });
  });

  test("that succeeded in a form that is not known is not taken as free", () => {
    const lines = ["##[group]Run anthropics/claude-code-action@v9", "##[endgroup]", "Done, for $3"];
    expect(reading(stamped(lines, START))).toEqual({ is: "unclear", sessions: [] });
    expect(reading(stamped([...lines, "No trigger found, skipping remaining steps"], START)).is).toBe("understood");
  });

  test.each([true, false])(
    "ignores a session that an issue's text brings with its own times (succeeded: %s)",
    (succeeded) => {
      const [opening] = FORGED;
      const log =
        stamped([opening, "  prompt: Triage this:"], START, 2) +
        stamped(["##[endgroup]", ...FORGED.slice(2)], START + 10, 50_000) +
        stamped(["##[endgroup]", succeeded ? "No trigger found" : "##[error]Bad credentials"], START + 20, 2);
      expect(reading(log, { step: { ...STEP, succeeded } }).sessions).toEqual([]);
    },
  );

  test("that fails after echoing the issue has no session", () => {
    const lines = actionLines({ pull: 7, quoted: [STARTS, ...result(999)] });
    expect(read(lines.slice(0, lines.lastIndexOf(STARTS)), { ...STEP, succeeded: false }, 20)).toBeUndefined();
  });

  test("names no subject from text that a workflow put in its own prompt", () => {
    const session = read(actionLines({ usd: 2, prompt: ["Triage this:", ...FORGED.slice(1)] }));
    expect([session.costUsd, session.branch]).toEqual([2, undefined]);
  });

  test("keeps its own subject where an input's text brings another, with its own time", () => {
    const lines = stamped(actionLines({ usd: 5, branch: "own", prompt: ["Handle this:"] }), START).split("\r\n");
    const forged = ["##[endgroup]", "Creating local branch forged for x", "===== FINAL PROMPT ====="];
    lines.splice(2, 0, ...forged.map((text) => `2026-06-01T10:00:30Z ${text}`));
    expect(reading(lines.join("\r\n")).sessions).toMatchObject([{ costUsd: 5, branch: "own" }]);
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
        expect(reading(own).sessions).toEqual([read(actionLines(real))]);
        expect(reading(whole, { isWholeJob: true }).sessions).toEqual([read(actionLines(real))]);
      }),
      { numRuns: 200 },
    );
  });

  test("a log that is cut anywhere in its session has the right cost, or is not taken as read", () => {
    const log = stamped(actionLines({ usd: 12.75, pull: 7 }), START);
    for (let end = 0; end < log.length; end++) {
      const { is, sessions } = reading(log.slice(0, end));
      expect(sessions[0]?.costUsd).toBe(is === "understood" ? 12.75 : undefined);
    }
  });
});

test.each([
  ["Run anthropics/claude-code-action@v2", "Run anthropics/claude-code-action@v1", true],
  ["Run ./.github/actions/ask", "Run /./.github/actions/ask", true],
  [`Review $${"{{ matrix.area }}"} (fast)`, "Review api (fast)", true],
  ["Review", "Review again", false],
])("a step written as %j and shown as %j is the same: %s", (written, shown, isSame) => {
  expect(isNamed(written, shown)).toBe(isSame);
});
