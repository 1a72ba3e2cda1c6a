import { groupBy, sum } from "../../util/collections.js";
import type { Group } from "../groups.js";
import { type Difference, shareDifference } from "../statistics/difference.js";
import type { Case, Cases, Sample } from "./cases.js";
import { type Confounder, Fit, type OutcomeKind } from "./fit.js";

/** The one way in which two groups of changes are compared: for verdicts, areas, alerts and trends. */

export interface Metric {
  applies: (one: Case) => boolean;
  value: (one: Case) => number;
  kind: OutcomeKind;
  covariateOf?: (one: Case) => number;
}

export interface Measurement extends Difference {
  /** How many changes of each group it rests on. */
  sizes: [number, number];
  /** Each group's unadjusted mean over those changes. */
  means: [number, number];
  error: number;
  /** What accounts for most of the uncertainty, unless that is the number of changes. */
  confounder?: Confounder;
}

/** If the cluster-robust error is this many times the model's, more data may not narrow the interval as predicted. */
const MOST_INFLATION = 1.5;
/** Controls only estimate the effects of weeks and folders, and this many are enough for that. */
const MOST_CONTROLS = 3000;

export const ACCEPTED: Metric = {
  applies: ({ mergedOnly }) => !mergedOnly,
  value: ({ isMerged }) => Number(isMerged),
  kind: "accept",
};

export const REVERTED: Metric = {
  applies: ({ isMerged }) => isMerged,
  value: ({ isReverted }) => Number(isReverted),
  kind: "revert",
};

export const KEPT: Metric = { ...ACCEPTED, value: ({ isKept }) => Number(isKept) };

export const SURVIVAL: Metric = {
  applies: ({ survival }) => survival !== undefined,
  value: ({ survival = 0 }) => survival,
  kind: "lines",
  // Three sizes are too coarse for survival, and finer ones would leave many changes with nothing like them.
  covariateOf: ({ logLines }) => logLines,
};

/** The part of a sample that `applies`, in the strata that both groups then have. */
export function likeWork(sample: Sample, applies: (one: Case) => boolean = () => true): Sample {
  const { a, b, controls, stratumOf } = sample;
  const strataIn = (own: Case[]): Set<number> => {
    const strata = new Set<number>();
    for (const one of own) if (applies(one)) strata.add(stratumOf(one));
    return strata;
  };
  const theirs = strataIn(b);
  const common = new Set([...strataIn(a)].filter((stratum) => theirs.has(stratum)));
  const like = (own: Case[]): Case[] => own.filter((one) => applies(one) && common.has(stratumOf(one)));
  return { ...sample, a: like(a), b: like(b), controls: controls.map(like).filter((own) => own.length > 0) };
}

/** Control groups: each of `groups`, less `own` and earlier groups. They are split by role, since rates differ. */
export function controlsAmong(groups: Pick<Group, "shares">[], cases: Cases, own: Case[][]): Case[][] {
  const lists = groups.map(({ shares }) => cases.of(shares));
  const isTaken = cases.marksFor(own);
  const controls = lists.flatMap((list) => {
    const rest = list.filter(({ id }) => !isTaken[id]);
    for (const { id } of rest) isTaken[id] = 1;
    return [...groupBy(rest, ({ role }) => role).values()];
  });
  // The lists are in order of time, so taking every nth case covers all weeks evenly.
  const step = Math.ceil(sum(controls, ({ length }) => length) / MOST_CONTROLS);
  return step > 1 ? controls.map((list) => list.filter((_, index) => index % step === 0)) : controls;
}

/** `a` less `b`. Absent where they have no like work with this outcome. Its p-value is not corrected for other tests. */
export function measureDifference(whole: Sample, outcome: Metric): Measurement | undefined {
  const sample = likeWork(whole, outcome.applies);
  const { a, b } = sample;
  if (a.length === 0) return undefined;
  const fit = new Fit(sample, outcome.kind, outcome.covariateOf);
  const found = fit.estimate(outcome.value);
  const [first, second] = [sum(a, outcome.value), sum(b, outcome.value)];
  return {
    ...shareDifference(
      found,
      outcome.kind === "lines" ? "shares" : "events",
      (first + second) * 2 >= a.length + b.length,
    ),
    sizes: [a.length, b.length],
    means: [first / a.length, second / b.length],
    error: found.error,
    confounder: fit.confounder() ?? (found.error > found.errors.model * MOST_INFLATION ? "swings" : undefined),
  };
}

/** A test's weight in Holm's correction. One with few events has little power, so it gets little of the alpha. */
export function weightOfEvents({
  sizes: [n, m],
  means: [first, second],
}: Pick<Measurement, "sizes" | "means">): number {
  const rate = (first * n + second * m) / (n + m);
  return Math.min(1, (((n * m) / (n + m)) * rate * (1 - rate)) / 5);
}
