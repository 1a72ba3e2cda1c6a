import { sum } from "../../util/collections.js";
import { exactTest, lowerTail, type Table, upperTail } from "./exact.js";
import { type Interval, Z_95 } from "./proportions.js";
import { twoSidedP } from "./significance.js";

export interface Difference extends Interval {
  /** The first side's rate less the second's, within strata. */
  difference: number;
  p: number;
}

/** Under this many events or non-events on a side, the usual variance is too small to trust. */
const FEW = 5;
/** Under this variance the normal approximation fails, as it does for reverts, and the test is done exactly. */
const EXACT_BELOW_VARIANCE = 10;

export function weightOf({ n, m }: Pick<Table, "n" | "m">): number {
  return (n * m) / (n + m);
}

/** The Mantel–Haenszel risk difference, with Sato's variance, which holds for many small strata too. */
export function riskDifference(tables: Table[]): Difference {
  const weight = sum(tables, weightOf);
  const difference = sum(tables, ({ a, n, c, m }) => (a * m - c * n) / (n + m)) / weight;
  const p = sum(tables, ({ a, n, c, m }) => (n * n * c - m * m * a + (n * m * (m - n)) / 2) / (n + m) ** 2);
  const q = sum(tables, ({ a, n, c, m }) => (a * (m - c) + c * (n - a)) / (2 * (n + m)));
  const reach = Z_95 * Math.sqrt(Math.max((difference * p + q) / weight ** 2, leastVariance(tables)));
  return {
    difference,
    low: Math.max(-1, difference - reach),
    high: Math.min(1, difference + reach),
    p: associationP(tables),
  };
}

/** No reverts on either side would otherwise give an interval of no width. This is Agresti and Caffo's variance. */
function leastVariance(tables: Table[]): number {
  const sides = [
    { events: sum(tables, ({ a }) => a), trials: sum(tables, ({ n }) => n) },
    { events: sum(tables, ({ c }) => c), trials: sum(tables, ({ m }) => m) },
  ];
  if (sides.every(({ events, trials }) => Math.min(events, trials - events) >= FEW)) return 0;
  return sum(sides, ({ events, trials }) => ((events + 1) * (trials - events + 1)) / (trials + 2) ** 3);
}

/** How much the first side's events would vary if the sides did not differ. */
export function nullVariance(tables: Table[]): number {
  return sum(tables, ({ a, n, c, m }) => (n * m * (a + c) * (n + m - a - c)) / ((n + m) ** 2 * (n + m - 1)));
}

/** The Cochran–Mantel–Haenszel test, two-sided. */
function associationP(tables: Table[]): number {
  const observed = sum(tables, ({ a }) => a);
  const expected = sum(tables, ({ a, n, c, m }) => (n * (a + c)) / (n + m));
  const variance = nullVariance(tables);
  if (variance >= EXACT_BELOW_VARIANCE) return twoSidedP((observed - expected) / Math.sqrt(variance));
  const test = exactTest(tables);
  return Math.min(1, 2 * lowerTail(test), 2 * upperTail(test));
}
