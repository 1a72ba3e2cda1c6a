import { erf, gammaln } from "simple-statistics";
import { ascending, sum } from "../../util/collections.js";

function logChoose(n: number, k: number): number {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}

/** The exact chance of `events` or more in `trials`, if each has this `chance`. */
export function binomialTail(events: number, trials: number, chance: number): number {
  if (events <= 0 || chance >= 1) return 1;
  if (chance <= 0) return 0;
  let tail = 0;
  for (let k = events; k <= trials; k++) {
    tail += Math.exp(logChoose(trials, k) + k * Math.log(chance) + (trials - k) * Math.log1p(-chance));
  }
  return Math.min(1, tail);
}

export function twoSidedP(z: number): number {
  return Math.min(1, 1 - erf(Math.abs(z) / Math.SQRT2));
}

/** Holm's step-down adjustment, in the order given. Each test has a part of the level in proportion to its weight. */
export function holm(pValues: number[], weights: number[] = []): number[] {
  const tests = pValues
    .map((p, index) => ({ index, p, weight: weights[index] ?? 1 }))
    .filter(({ weight }) => weight > 0);
  const adjusted = pValues.map(() => 1);
  let [floor, remaining] = [0, sum(tests, ({ weight }) => weight)];
  for (const { index, p, weight } of tests.sort(ascending(({ p, weight }) => p / weight))) {
    floor = Math.max(floor, Math.min(1, (p * remaining) / weight));
    adjusted[index] = floor;
    remaining -= weight;
  }
  return adjusted;
}

export const Z_POWER_80 = 0.8416212335729143;
