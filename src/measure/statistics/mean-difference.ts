import { sum } from "../../util/collections.js";
import { type Difference, weightOf } from "./mantel-haenszel.js";
import { Z_95 } from "./proportions.js";
import { twoSidedP } from "./significance.js";

/** One stratum's values on each side. Both have some. */
export type Samples = [first: number[], second: number[]];

export function weightOfSamples([first, second]: Samples): number {
  return weightOf({ n: first.length, m: second.length });
}

/** One side's mean on the mix of strata that the Mantel–Haenszel weights give. */
export function standardMean(strata: Samples[], side: 0 | 1): number {
  const weighted = (samples: Samples): number =>
    (weightOfSamples(samples) * sum(samples[side], (value) => value)) / samples[side].length;
  return sum(strata, weighted) / sum(strata, weightOfSamples);
}

/** The standard error of the difference between those means, and the skew that it has if the sides do not differ. */
export function spreadOf(strata: Samples[]): { error: number; skew: number } {
  let [shuffled, unpooled, third] = [0, 0, 0];
  for (const [first, second] of strata) {
    const [n, m, size] = [first.length, second.length, first.length + second.length];
    const centre = (sum(first, (value) => value) + sum(second, (value) => value)) / size;
    const squares = (values: number[]): number => sum(values, (value) => (value - centre) ** 2);
    const cubes = (values: number[]): number => sum(values, (value) => (value - centre) ** 2 * (value - centre));
    const [left, right] = [squares(first), squares(second)];
    shuffled += (n * m * (left + right)) / (size * (size - 1));
    unpooled += (m * m * left + n * n * right) / (size * (size - 1));
    if (size > 2) third += (n * m * (m - n) * (cubes(first) + cubes(second))) / (size * (size - 1) * (size - 2));
  }
  // Shuffling within strata is exact for equal sides, but too hopeful where the smaller side varies more.
  const error = Math.sqrt(Math.max(shuffled, unpooled)) / sum(strata, weightOfSamples);
  // Values that are all alike would give an interval of no width. One more of each side might have differed by 1.
  const least = Math.hypot(...([0, 1] as const).map((side) => 1 / sum(strata, (samples) => samples[side].length)));
  return { error: Math.max(error, least), skew: shuffled > 1e-12 ? third / shuffled ** 1.5 : 0 };
}

/** The difference between two sides' mean shares, within strata: the Cochran–Mantel–Haenszel test of mean scores. */
export function meanDifference(strata: Samples[]): Difference {
  const difference = standardMean(strata, 0) - standardMean(strata, 1);
  const { error, skew } = spreadOf(strata);
  return {
    difference,
    low: Math.max(-1, difference - Z_95 * error),
    high: Math.min(1, difference + Z_95 * error),
    p: twoSidedP(unskewed(difference / error, skew)),
  };
}

/**
 * Most changes keep nearly all of their lines and a few keep none, so a small side is far below the mean more often
 * than the normal curve says. Wilson and Hilferty's cube root allows for that. It is used only where it is stricter.
 */
function unskewed(z: number, skew: number): number {
  if (z * skew < 1e-6) return z;
  const corrected = (6 / skew) * (Math.cbrt(1 + (skew * z) / 2) - 1) + skew / 6;
  return Math.min(Math.abs(z), Math.abs(corrected));
}
