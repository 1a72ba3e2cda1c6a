import { sum } from "../../util/collections.js";
import { type Interval, Z_95 } from "./proportions.js";
import { logChoose, twoSidedP } from "./significance.js";

/** One stratum: `a` events in `n` on the first side, `c` in `m` on the second. Both sides have members. */
export interface Table {
  a: number;
  n: number;
  c: number;
  m: number;
}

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

/** The Cochran–Mantel–Haenszel test, two-sided. */
function associationP(tables: Table[]): number {
  const observed = sum(tables, ({ a }) => a);
  const expected = sum(tables, ({ a, n, c, m }) => (n * (a + c)) / (n + m));
  const variance = sum(tables, ({ a, n, c, m }) => (n * m * (a + c) * (n + m - a - c)) / ((n + m) ** 2 * (n + m - 1)));
  if (variance >= EXACT_BELOW_VARIANCE) return twoSidedP((observed - expected) / Math.sqrt(variance));

  let least = 0;
  let chances = [1];
  for (const { a, n, c, m } of tables) {
    const events = a + c;
    const fewest = Math.max(0, events - m);
    const own = Array.from({ length: Math.min(n, events) - fewest + 1 }, (_, step) =>
      Math.exp(logChoose(n, fewest + step) + logChoose(m, events - fewest - step) - logChoose(n + m, events)),
    );
    least += fewest;
    chances = convolve(chances, own);
  }
  const tails = [chances.slice(0, observed - least + 1), chances.slice(observed - least)];
  return Math.min(1, ...tails.map((tail) => 2 * sum(tail, (chance) => chance)));
}

function convolve(left: number[], right: number[]): number[] {
  const result = new Array<number>(left.length + right.length - 1).fill(0);
  for (const [i, x] of left.entries())
    for (const [j, y] of right.entries()) result[i + j] = (result[i + j] ?? 0) + x * y;
  return result;
}
