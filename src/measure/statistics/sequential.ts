import { count } from "../../util/collections.js";

/** Statistics for results that arrive over time and are looked at again and again. */

/** The boundary below is tightest at about eight times this many observations. */
const MIXTURE_SIZE = 28;

/**
 * How many standard errors an interval must reach, after `size` observations, so that the chance of it ever missing the
 * truth is at most `alpha`, however often it is looked at. This is Robbins's normal-mixture confidence sequence.
 */
export function anytimeZ(size: number, alpha: number): number {
  return Math.sqrt((1 + MIXTURE_SIZE / size) * Math.log((1 + size / MIXTURE_SIZE) / alpha ** 2));
}

/** Each side of a change needs this many results. */
const LEAST_RESULTS = 10;
/** Twice the log-likelihood ratio that shows a change. It is about 3.9 standard errors, since every place is tried. */
const LEAST_EVIDENCE = 15;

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
