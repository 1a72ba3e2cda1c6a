import { describe, expect, test } from "vitest";
import { wilson } from "../src/measure/statistics/proportions.js";
import { binomialTail, holm } from "../src/measure/statistics/significance.js";
import { measured, row } from "./support/facts.js";
import { seeded, times } from "./support/histories.js";
import { SIMULATIONS } from "./support/simulations.js";

describe("against published examples", () => {
  // Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine 17 (1998).
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("Wilson's interval for %i of %i", (events, trials, low, high) => {
    expect(wilson(events, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  test("the exact binomial tail for 682 of 925 at three quarters", () => {
    // R's help for binom.test, with its reported 95% interval of 0.7076683 to 0.7654066.
    expect(binomialTail(682, 925, 0.7076683)).toBeCloseTo(0.025, 5);
    expect(1 - binomialTail(683, 925, 0.7654066)).toBeCloseTo(0.025, 5);
  });

  test("Holm's correction", () => {
    expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02].map((p) => expect.closeTo(p, 10)));
  });

  test("Holm's correction with weights, where a weight of 0 is no test", () => {
    expect(holm([0.02, 0.01, 0.0001], [3, 1, 0])).toEqual([0.08 / 3, 0.08 / 3, 1].map((p) => expect.closeTo(p, 10)));
  });
});

// A few reports can only show a gross fault. bench:honesty holds each case to its limit.
describe("seeded simulations", () => {
  const REPORTS = 40;
  test.each(SIMULATIONS.filter(({ atLeast, atMost }) => atLeast || atMost))("$name", ({ trial, atLeast, atMost }) => {
    const happened = times(REPORTS, (seed) => trial(seeded(seed))).filter(Boolean).length;
    const [misses, allowed] = atMost ? [happened, atMost] : [REPORTS - happened, 1 - atLeast];
    expect(binomialTail(misses, REPORTS, allowed)).toBeGreaterThan(0.01);
  });
});

describe("sentences", () => {
  const only = (rows, yaml) => measured(rows, yaml).summary.comparisons[0];
  const exactly = (agent, merged, closed, fields = {}) =>
    times(merged + closed, (index) => row({ by: agent, outcome: index < merged ? "merged" : "closed", ...fields }));

  test("same output for less gives the real bound and the saving, the same every time", () => {
    const rows = [
      ...exactly({ agent: "dear", costUsd: 2 }, 320, 80, { age: 20 }),
      ...exactly({ agent: "cheap", costUsd: 1 }, 320, 80, { age: 20 }),
    ];
    const found = only(rows);
    expect(found).toMatchObject({
      verdict: "same-output-less-spend",
      a: { name: "cheap" },
      savingPer30Days: expect.closeTo(400, 5),
    });
    expect(found.sentence).toBe(
      "Same output, less spend: cheap is as good as dear on like work, and each kept change costs 50% less, which would save about $400.00 a month at the recent volume of dear. Beside dear, its kept share is at most 5.6 points lower, its revert rate is at most 1.2 points higher, and its accept rate is at most 5.6 points lower. Line survival is not compared, since too little like work has had its lines measured, which happens 30 days after a merge.",
    );
    expect(only(rows)).toEqual(found);
    expect(only(rows, "margin: 3")).toMatchObject({ verdict: "cannot-tell-yet", morePullRequests: expect.any(Number) });
  });

  test("a few perfect merges do not show the same output", () => {
    expect(
      only([...exactly({ agent: "dear", costUsd: 2 }, 12, 0), ...exactly({ agent: "cheap", costUsd: 1 }, 12, 0)])
        .verdict,
    ).toBe("cannot-tell-yet");
  });

  test("undelivered runs count against the cheaper side", () => {
    const parked = times(400, (run) => ({
      at: row().at,
      engagement: { agent: "cheap", run: String(run), costUsd: 1 },
    }));
    const rows = [
      ...exactly({ agent: "dear", costUsd: 2 }, 320, 80),
      ...exactly({ agent: "cheap", costUsd: 1 }, 320, 80),
    ];
    expect(measured(rows, "", { parked }).summary.comparisons[0]).toMatchObject({
      verdict: "as-good-as",
      costPerKept: { ratio: expect.closeTo(1, 6) },
    });
  });

  test.each([
    ["never do the same kind of work", { kind: "docs" }, "b"],
    ["never make changes of the same size", { size: { files: 9, additions: 900, deletions: 0 } }, "b"],
  ])("sides with no like work %s", (reason, fields, agent) => {
    const rows = [...exactly("a", 40, 60), ...exactly(agent, 95, 5, fields)];
    const [found] = measured(rows).summary.comparisons;
    expect(found.sentence).toContain(`Cannot tell yet: a and b ${reason}`);
  });

  test("no sentence claims a likeness that was not looked for", () => {
    const sentenceOf = (fields, ledger) =>
      measured([...exactly("a", 20, 0, fields), ...exactly("b", 20, 0, fields)], "", ledger).summary.comparisons[0]
        .sentence;
    expect(sentenceOf({ age: 3 }, { source: "clone" })).toContain("no like merged work of a and b is 14 days old");
    expect(sentenceOf({}, { source: "clone" })).toContain("Reverts alone settle nothing");
    expect(only(exactly(["a", "b"], 20, 0)).sentence).toContain("no finished work without the other");
  });

  test("moving work between two flat fees saves nothing, and a fee is saved only by cancelling it", () => {
    const rows = (cheap) => [...exactly("dear", 320, 80, { age: 20 }), ...exactly(cheap, 320, 80, { age: 20 })];
    const fees = (cheap) => `costs:\n  dear: { monthly: 900, from: 2026-06 }\n${cheap}`;
    expect(only(rows("cheap"), fees("  cheap: { monthly: 90, from: 2026-06 }"))).toMatchObject({
      verdict: "as-good-as",
      savingPer30Days: null,
      sentence: expect.stringMatching(/^(?!.*save).*costs 90% less, but both have flat fees/),
    });
    expect(only(rows({ agent: "cheap", costUsd: 0.1 }), fees("")).sentence).toContain(
      "dear is saved only by cancelling",
    );
  });

  test("a cost that varies is compared by its spread", () => {
    const side = (agent, mean) =>
      times(200, (index) => row({ by: { agent, costUsd: mean * (index % 2 ? 0.5 : 1.5) } }));
    const { ratio, high } = only([...side("a", 1), ...side("b", 2)]).costPerKept;
    expect([ratio, Math.log(high / ratio) / 1.96]).toEqual([0.5, expect.closeTo(0.5 * Math.sqrt(2 / 200), 3)]);
  });

  test("unknown costs add nothing to how sure a ratio is", () => {
    const side = (agent, mean) =>
      times(400, (index) => row({ by: { agent, costUsd: index < 200 ? mean * (index % 2 ? 0.5 : 1.5) : undefined } }));
    const { ratio, high } = only([...side("a", 1), ...side("b", 2)]).costPerKept;
    expect(Math.log(high / ratio) / 1.96).toBeCloseTo(0.5 * Math.sqrt(2 / 200), 3);
  });

  describe("line survival", () => {
    const keeping = (by, count, kept, fields) =>
      times(count, (index) =>
        row({ by, age: 40, lines: { added: 100, kept: kept + (index % 2 ? 5 : -5) }, ...fields }),
      );

    test("decides from a clone, and says what it rests on", () => {
      const rows = [...keeping("steady", 42, 90), ...keeping("hasty", 40, 60)];
      expect(measured(rows, "", { source: "clone" }).summary.comparisons[0].sentence).toBe(
        "steady is better than hasty on like work: its line survival is 30 points higher (21 to 40, over 42 and 40 settled changes).",
      );
    });

    test("keeps its sides when the cheaper one is put first", () => {
      const rows = [
        ...keeping({ agent: "dear", costUsd: 2 }, 42, 90),
        ...keeping({ agent: "cheap", costUsd: 1 }, 40, 60),
      ];
      expect(only(rows)).toMatchObject({
        verdict: "worse",
        a: { name: "cheap" },
        lineSurvival: { difference: expect.closeTo(-0.3, 6), settled: { a: 40, b: 42 } },
      });
    });

    test("with under ten settled changes it decides nothing, but holds back a claim of the same output", () => {
      const side = (by, kept) => [...exactly(by, 320, 80, { age: 20 }), ...keeping(by, 9, kept)];
      expect(
        only([...side({ agent: "dear", costUsd: 2 }, 95), ...side({ agent: "cheap", costUsd: 1 }, 5)]),
      ).toMatchObject({
        verdict: "cannot-tell-yet",
        lineSurvival: { p: 1 },
        sentence: expect.stringContaining("more settled changes"),
      });
    });

    test("within the margin, it is part of the same output", () => {
      const rows = [
        ...keeping({ agent: "dear", costUsd: 2 }, 200, 90),
        ...keeping({ agent: "cheap", costUsd: 1 }, 200, 90),
      ];
      expect(only(rows).sentence).toMatch(/^Same output.*line survival is at most 2.1 points lower/);
    });

    test("size within one stratum is allowed for", () => {
      const sized = (by, sizes) =>
        times(300, (index) => sizes[index % 4]).map((added) =>
          row({ by, lines: { added, kept: added * (1 - Math.log(added) / 10) } }),
        );
      const { difference } = only([...sized("a", [2, 2, 2, 40]), ...sized("b", [2, 40, 40, 40])]).lineSurvival;
      expect(difference).toBeCloseTo(0, 2);
    });

    test("pushes are compared with pushes, where they are most of an agent's work", () => {
      const pushes = [...keeping("aider", 30, 50), ...keeping([], 30, 90)].map((one, index) => ({
        ...one,
        commit: String(index).padStart(12, "a"),
      }));
      const among = (rows) => measured(rows, "", { pushes }).summary.comparisons.filter((one) => one.pushes);
      expect(among(keeping([], 50, 50))).toMatchObject([
        { verdict: "worse", accept: null, sentence: expect.stringContaining("than work with no agent on like pushes") },
      ]);
      expect(among(keeping("aider", 31, 50))).toEqual([]);
    });
  });

  test("a pull request that both sides worked on is on neither side", () => {
    const rows = [...exactly("a", 20, 10), ...exactly("b", 20, 10), ...exactly(["a", "b"], 50, 0)];
    const { a, b } = only(rows);
    expect([a.pullRequests, b.pullRequests]).toEqual([30, 30]);
  });

  test("reverts count only once their merges have settled", () => {
    const rows = (age) => [
      ...exactly("steady", 101, 0, { age }),
      ...exactly("shaky", 70, 0, { age }),
      ...exactly("shaky", 30, 0, { age, reverted: true }),
    ];
    expect(only(rows(15))).toMatchObject({
      verdict: "better",
      a: { name: "steady" },
      sentence: expect.stringContaining("revert rate is 30 points lower"),
    });
    expect(only(rows(13))).toMatchObject({ verdict: "cannot-tell-yet", revert: null });
  });

  test("each agent is also compared with no agent", () => {
    expect(only([...exactly("a", 50, 50), ...exactly([], 85, 15)])).toMatchObject({
      verdict: "worse",
      b: { name: "no agent" },
    });
  });
});
