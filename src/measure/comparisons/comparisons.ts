import type { Comparison } from "../../model/comparison.js";
import { count, present, sum, unique } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { spendOf } from "../costs/spend.js";
import { sessionFigures } from "../sessions.js";
import { entriesOf } from "../shares.js";
import type { Difference } from "../statistics/mantel-haenszel.js";
import { holm } from "../statistics/significance.js";
import { isDecided, type WorkItem } from "../work/work-item.js";
import type { Side } from "./cases.js";
import { conclude } from "./conclusions.js";
import { isSameWork, type Pair, pairsToCompare, type Sides } from "./pairs.js";
import { type Contrast, contrast } from "./strata.js";

const TESTED = ["accept", "revert", "lineSurvival", "costPerKept"] as const;

/** `sides` are in order of volume. `margin` is a fraction. `pushes` are all that count, with an agent or without. */
export function compare(
  sides: Sides,
  baseline: Side,
  window: Window,
  margin: number,
  pushes: WorkItem[] = [],
): Comparison[] {
  const measured: (Pair & { result: Contrast })[] = [];
  for (const pair of pairsToCompare(sides, baseline, pushes)) {
    const twin = measured.find(({ a, b }) => isSameWork(a, pair.a) && isSameWork(b, pair.b));
    measured.push({ ...pair, result: twin?.result ?? contrast(pair.a, pair.b, !pair.isAgainstBaseline, window) });
  }
  const tests = unique(measured.map(({ result }) => result)).flatMap((result) =>
    TESTED.flatMap((name) => (result[name] ? [{ test: result[name], weight: result.weights[name] }] : [])),
  );
  const corrected = holm(
    tests.map(({ test }) => test.p),
    tests.map(({ weight }) => weight),
  );
  for (const [index, { test }] of tests.entries()) test.p = corrected[index] ?? 1;

  return measured.map(({ dimension, result, isAgainstBaseline, pushes, ...pair }) => {
    // The side that costs less goes first, so that the sentence is about what to switch to.
    const swap = (result.costPerKept?.ratio ?? 0) > 1;
    const [a, b, found] = swap ? [pair.b, pair.a, reversed(result)] : [pair.a, pair.b, result];
    const { strata, pullRequests, accept, revert, kept, lineSurvival, costPerKept } = found;
    return {
      dimension,
      ...(pushes && { pushes }),
      a: describe(a, pullRequests[0]),
      b: describe(b, pullRequests[1]),
      strata,
      accept,
      revert,
      kept,
      lineSurvival,
      costPerKept,
      ...conclude(found, {
        a: a.name,
        b: isAgainstBaseline ? `work with ${b.name}` : b.name,
        pushes,
        margin,
        recentSpend: costPerKept ? recentSpendOf(b, window) : 0,
        hasFee: { a: hasFee(a), b: hasFee(b) },
      }),
    };
  });
}

function describe({ name, shares }: Side, pullRequests: number): Comparison["a"] {
  const { completedRate, oneShotRate } = sessionFigures(shares.flatMap((share) => share.engagements));
  return { name, pullRequests, completedRate, oneShotRate };
}

function hasFee({ shares }: Side): boolean {
  return shares.some(({ engagements }) => engagements.some(({ origin }) => origin === "fee"));
}

/** What a side costs in 30 days, at the volume of the window's last 30. */
function recentSpendOf({ shares }: Side, window: Window): number {
  const days = Math.min(30, window.days);
  // Today is hardly begun, but the last day of a look back is whole.
  const since = addDays(window.last, window.last < window.today ? 1 - days : -days);
  const finished = shares.filter(({ item }) => isDecided(item) || item.outcome === "undelivered");
  const recent = count(finished, ({ item }) => item.at >= since);
  const costs = present(finished.map((share) => spendOf(entriesOf(share))));
  return (sum(costs, (usd) => usd) / Math.max(1, costs.length)) * recent * (30 / days);
}

function reversed(result: Contrast): Contrast {
  const negated = ({ difference, low, high, p }: Difference): Difference => ({
    difference: -difference,
    low: -high,
    high: -low,
    p,
  });
  const { pullRequests, accept, revert, kept, lineSurvival: lines, costPerKept: cost } = result;
  return {
    ...result,
    pullRequests: [pullRequests[1], pullRequests[0]],
    accept: accept && negated(accept),
    revert: revert && negated(revert),
    kept: kept && negated(kept),
    lineSurvival: lines && { ...negated(lines), settled: { a: lines.settled.b, b: lines.settled.a } },
    costPerKept: cost && { ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low, p: cost.p },
  };
}
