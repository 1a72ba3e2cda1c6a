import { describe, expect, test } from "vitest";
import { Cases } from "../src/measure/comparisons/cases.js";
import { ACCEPTED, likeWork, SURVIVAL } from "../src/measure/comparisons/engine.js";
import { Fit } from "../src/measure/comparisons/fit.js";
import { unevenRows } from "./support/engine-sample.js";
import { measured, row } from "./support/facts.js";
import { times } from "./support/histories.js";

// R 4.5.3 with lme4 2.0.6 on the same rows: y ~ side + kind (+ log(added)) and the eight random intercepts, evaluated
// at the engine's variances. The clustered errors are sandwiches of the exact GLS weights and the marginal residuals.
describe("against lme4", () => {
  const { groups } = measured(unevenRows());
  const cases = new Cases();
  const of = (name) => cases.of(groups.by.agent.find((group) => group.name === name).shares);
  const whole = {
    a: of("a"),
    b: of("b"),
    controls: [cases.of(groups.baseline.shares)],
    stratumOf: ({ mix }) => mix,
    cases,
  };

  test.each([
    ["accept rate", ACCEPTED, 0.1807884, 0.0494899, [0.05907362, 0.0681217, 0.05537208]],
    ["line survival", SURVIVAL, 0.05185224, 0.03366303, [0.02807222, 0.03331971, 0.0200006]],
  ])("%s", (_, outcome, difference, modelError, clustered) => {
    const found = new Fit(likeWork(whole, outcome.applies), outcome.kind, outcome.covariateOf).estimate(outcome.value);
    expect(found.difference).toBeCloseTo(difference, 3);
    for (const [index, error] of clustered.entries())
      expect(Math.abs(found.errors.clustered[index] / error - 1)).toBeLessThan(0.02);
    // lme4 pools the variance of all three groups. The engine takes that of the two that it compares.
    expect(found.errors.model / modelError).toBeGreaterThan(0.98);
    expect(found.errors.model / modelError).toBeLessThan(1.12);
  });
});

describe("few events, against R's exact tests", () => {
  const side = (by, count, reverted) => times(count, (index) => row({ by, reverted: index < reverted, folder: "src" }));
  const revertOf = (count, reverted, others, theirs) =>
    measured([...side("a", count, reverted), ...side([], others, theirs)], "", { source: "clone" }).summary
      .comparisons[0].revert;

  test.each([
    [20, 3, 1000, 20, 0.008897],
    [15, 1, 1000, 5, 0.08566],
  ])(
    "%i with %i reverted beside %i with %i is no surer than fisher.test says",
    (count, reverted, others, theirs, exact) => {
      const { p } = revertOf(count, reverted, others, theirs);
      expect(p).toBeGreaterThan(exact);
      expect(p).toBeLessThan(exact * 3);
    },
  );

  test.each([
    [0, 0.1157],
    [3, 0.2653],
  ])("%i of 30 has about the upper bound of binom.test", (reverted, exact) => {
    expect(revertOf(30, reverted, 3000, 0).high).toBeCloseTo(exact, 1);
  });
});
