import { erf, gammaln } from "simple-statistics";
import { ascending, count, sum } from "../../util/collections.js";

export const Z_POWER_80 = 0.8416212335729143;
/** The confidence sequence of `anytimeZ` is tightest at about eight times this many observations. */
const MIXTURE_SIZE = 28;
/** Each side of a change point needs this many results. */
const LEAST_RESULTS = 10;
/** The likelihood-ratio statistic that shows a change point: about 3.9 standard errors, since every index is tried. */
const LEAST_EVIDENCE = 15;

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

/**
 * How many standard errors an interval must reach, after `size` observations, so that the chance of it ever missing the
 * truth is at most `alpha`, however often it is looked at. This is Robbins's normal-mixture confidence sequence.
 */
export function anytimeZ(size: number, alpha: number): number {
  return Math.sqrt((1 + MIXTURE_SIZE / size) * Math.log((1 + size / MIXTURE_SIZE) / alpha ** 2));
}

function logLikelihood(successes: number, trials: number): number {
  const term = (part: number): number => (part > 0 ? part * Math.log(part / trials) : 0);
  return term(successes) + term(trials - successes);
}

/** The index at which the rate of success last changed, or 0 if it shows no change. Results are in order of time. */
export function lastChange(results: { at: string; isSuccess: boolean }[]): number {
  const [size, total] = [results.length, count(results, ({ isSuccess }) => isSuccess)];
  let [before, best] = [0, { index: 0, evidence: LEAST_EVIDENCE }];
  for (const [index, { at, isSuccess }] of results.entries()) {
    const split = logLikelihood(before, index) + logLikelihood(total - before, size - index);
    const evidence = 2 * (split - logLikelihood(total, size));
    const maySplit = Math.min(index, size - index) >= LEAST_RESULTS && at !== results[index - 1]?.at;
    if (maySplit && evidence > best.evidence) best = { index, evidence };
    before += Number(isSuccess);
  }
  return best.index && best.index + lastChange(results.slice(best.index));
}
