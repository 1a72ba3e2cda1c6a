import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { sampleStandardDeviation } from "simple-statistics";
import { type Interval, Z_95 } from "./proportions.js";
import { twoSidedP } from "./significance.js";

const RESAMPLES = 400;
/** Fixed, so that the same data gives the same report. */
const SEED = 20_261;

export interface Ratio extends Interval {
  ratio: number;
  p: number;
}

/**
 * A ratio's 95% interval and its p-value against 1, from the spread of its logarithm over resamples of both sides.
 * Counting resamples past 1 instead could not give the small p-values that Holm's correction asks for.
 */
export function bootstrapRatio<T>(first: T[], second: T[], ratioOf: (first: T[], second: T[]) => number): Ratio | null {
  const random = xoroshiro128plus(SEED);
  const resample = (items: T[]): T[] =>
    items.map((item) => items[Math.floor(((random.next() >>> 0) / 2 ** 32) * items.length)] ?? item);
  const estimate = Math.log(ratioOf(first, second));
  if (!Number.isFinite(estimate)) return null;
  const draws = Array.from({ length: RESAMPLES }, () => Math.log(ratioOf(resample(first), resample(second))));
  const usable = draws.filter(Number.isFinite);
  if (usable.length < RESAMPLES * 0.95) return null;
  // Identical fixed prices leave only rounding error, which must not pass for a difference.
  const error = Math.max(sampleStandardDeviation(usable), 1e-6);
  return {
    ratio: Math.exp(estimate),
    low: Math.exp(estimate - Z_95 * error),
    high: Math.exp(estimate + Z_95 * error),
    p: twoSidedP(estimate / error),
  };
}
