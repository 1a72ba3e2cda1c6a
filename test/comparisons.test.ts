import { describe, expect, test } from "vitest";
import { bootstrapRatio } from "../src/measure/statistics/bootstrap.js";
import { riskDifference } from "../src/measure/statistics/mantel-haenszel.js";
import { wilson } from "../src/measure/statistics/proportions.js";
import { binomialTail, holm, samplesNeeded } from "../src/measure/statistics/significance.js";
import { measured, row } from "./support/facts.js";
import { seeded, times } from "./support/histories.js";
import { SIMULATIONS, work } from "./support/simulations.js";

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

  test("the exact stratified test on penicillin in rabbits", () => {
    // R's help for mantelhaen.test, which gives p = 0.03994 with exact = TRUE.
    const tables = [
      [0, 6, 0, 5],
      [3, 6, 0, 6],
      [6, 6, 2, 6],
      [5, 6, 6, 6],
      [2, 2, 5, 5],
    ].map(([a, n, c, m]) => ({ a, n, c, m }));
    expect(riskDifference(tables).p).toBeCloseTo(0.03994, 4);
  });

  test("the Mantel–Haenszel difference for tolbutamide, by age", () => {
    // Rothman, Greenland and Lash's table 15-1, as R's metafor works it: 0.035, 90% from -0.018 to 0.087, p = 0.275.
    const { difference, high, p } = riskDifference([
      { a: 8, n: 106, c: 5, m: 120 },
      { a: 22, n: 98, c: 16, m: 85 },
    ]);
    const reach90 = ((high - difference) * 1.645) / 1.96;
    expect([difference, difference - reach90, difference + reach90, p]).toEqual(
      [0.035, -0.018, 0.087, 0.275].map((value) => expect.closeTo(value, 3)),
    );
  });

  test("Holm's correction", () => {
    expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02].map((p) => expect.closeTo(p, 10)));
  });

  test("the sample for 70% against 80%", () => {
    expect(samplesNeeded(0.7, 0.8)).toBe(294);
  });

  test("the bootstrap's spread against its closed form", () => {
    // Resampling both sides of a ratio of means has a spread known in closed form.
    const scores = [576, 635, 558, 578, 666, 580, 555, 661, 651, 605, 653, 575, 545, 572, 594];
    const mean = (values) => values.reduce((total, value) => total + value) / values.length;
    const spread = Math.sqrt((2 * mean(scores.map((score) => (score - mean(scores)) ** 2))) / 15) / mean(scores);
    const { ratio, high } = bootstrapRatio(scores, scores, (a, b) => mean(a) / mean(b));
    expect(ratio).toBe(1);
    expect(Math.log(high) / 1.96 / spread).toBeCloseTo(1, 1);
  });
});

describe("seeded simulations", () => {
  test.each(SIMULATIONS)("$name", ({ trial, atLeast = 0, atMost = 1 }) => {
    const share = times(150, (seed) => trial(seeded(seed))).filter(Boolean).length / 150;
    expect(share).toBeGreaterThanOrEqual(atLeast);
    expect(share).toBeLessThanOrEqual(atMost);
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
      "Same output, less spend: with cheap the share that merges and stays in is at most 5.5 points lower than for dear, and each kept change costs 50% less, which would save about $400.00 a month at today's volume.",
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
      verdict: "cannot-tell-yet",
      costPerKept: { ratio: expect.closeTo(1, 6) },
    });
  });

  test.each([
    ["kind", { kind: "docs" }, "b"],
    ["size", { size: { files: 9, additions: 900, deletions: 0 } }, "b"],
    ["role", {}, { agent: "b", role: "assisted" }],
  ])("sides that differ in %s never do the same kind of work", (_name, fields, agent) => {
    expect(only([...exactly("a", 40, 60), ...exactly(agent, 95, 5, fields)]).sentence).toContain(
      "never do the same kind of work",
    );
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
    const random = seeded(1);
    expect(only([...work(random, "a", 300, 0.5), ...work(random, [], 300, 0.85)])).toMatchObject({
      verdict: "worse",
      b: { name: "no agent" },
    });
  });
});
