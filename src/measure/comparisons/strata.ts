import type { Comparison } from "../../model/comparison.js";
import { count, groupBy, sum } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { isMerged } from "../shares.js";
import type { Table } from "../statistics/exact.js";
import { nullVariance, riskDifference } from "../statistics/mantel-haenszel.js";
import { meanDifference, weightOfSamples } from "../statistics/mean-difference.js";
import { type Case, FACETS, type Facet, type Side } from "./cases.js";
import { costRatio } from "./cost-ratio.js";
import { survivalsAtLikeSize } from "./survival.js";

/** Nearly all reverts of agent work come within this time. */
export const REVERT_DAYS = 14;
/** With fewer settled merges on a side, line survival is estimated but decides nothing. */
const LEAST_SETTLED = 10;

export interface Contender extends Side {
  cases: Case[];
}

/** Two sides measured on the kinds of work that both do. p-values are not yet corrected. */
export interface Contrast
  extends Required<Pick<Comparison, "strata" | "accept" | "revert" | "kept" | "lineSurvival" | "costPerKept">> {
  pullRequests: [number, number];
  /** Both sides' accept rate together. */
  pooledAccept: number;
  /** Each test's claim on the allowance for false verdicts. It never depends on which side did better. */
  weights: Record<"accept" | "revert" | "lineSurvival" | "costPerKept", number>;
  /** With no stratum in common: they have no work apart, or never agree in one facet, or in all at once. */
  apartBy?: "nothing" | Facet | "mix";
}

/** The cases of each stratum that both sides have. */
export type Strata = [first: Case[], second: Case[]][];

/** `byRole` is for two agents: people screen assisted work before they open it. */
export function contrast(first: Contender, second: Contender, byRole: boolean, window: Window): Contrast {
  const key = byRole ? "key" : "keyOfAnyRole";
  // A change that both sides worked on tells them apart in nothing.
  const [a, b] = byRole ? [apartFrom(first, second), apartFrom(second, first)] : [first.cases, second.cases];
  const strata = matched(a, b, ({ stratum }) => stratum[key]);

  const settledBefore = addDays(window.today, -REVERT_DAYS);

  const offered = where(strata, (one) => !one.mergedOnly);
  const settled = where(offered, ({ item }) => item.at < settledBefore);
  const accepts = tablesOf(offered, isMerged);
  const reverts = tablesOf(
    where(strata, (one) => isMerged(one) && one.item.at < settledBefore),
    ({ item }) => item.reverts.length > 0,
  );
  const keeps = tablesOf(settled, ({ item }) => item.kept);
  const survivals = survivalsAtLikeSize(where(strata, ({ lines }) => lines !== undefined));
  const merges = { a: sum(survivals, ([own]) => own.length), b: sum(survivals, ([, own]) => own.length) };

  const differenceIn = (tables: Table[]): Contrast["accept"] => (tables.length > 0 ? riskDifference(tables) : null);
  // A test with little to go on could hardly succeed, and should not make the others harder to pass.
  const claimOf = (tables: Table[]): number => Math.min(1, nullVariance(tables) / 5);
  return {
    strata: strata.length,
    pullRequests: [sum(strata, ([own]) => own.length), sum(strata, ([, own]) => own.length)],
    accept: differenceIn(accepts),
    revert: differenceIn(reverts),
    kept: differenceIn(keeps),
    lineSurvival: survivals.length > 0 ? { ...meanDifference(survivals), settled: merges } : null,
    costPerKept: costRatio(settled, [first, second]),
    pooledAccept: sum(accepts, ({ a, c }) => a + c) / (sum(accepts, ({ n, m }) => n + m) || 1),
    weights: {
      accept: claimOf(accepts),
      revert: claimOf(reverts),
      // Of the four it is the likeliest to tell agents apart, so it has the largest share.
      lineSurvival:
        Math.min(merges.a, merges.b) < LEAST_SETTLED ? 0 : 5 * Math.min(1, sum(survivals, weightOfSamples) / 25),
      costPerKept: 1,
    },
    apartBy: strata.length > 0 ? undefined : whatSeparates(a, b, byRole),
  };
}

function apartFrom({ cases }: Contender, other: Contender): Case[] {
  const theirs = new Set(other.cases.map(({ item }) => item));
  return cases.filter(({ item }) => !theirs.has(item));
}

function matched(a: Case[], b: Case[], stratumOf: (one: Case) => string): Strata {
  const theirs = groupBy(b, stratumOf);
  return [...groupBy(a, stratumOf)].flatMap(([stratum, ours]): Strata => {
    const others = theirs.get(stratum);
    return others ? [[ours, others]] : [];
  });
}

function where(strata: Strata, applies: (one: Case) => boolean): Strata {
  return strata
    .map(([a, b]): Strata[number] => [a.filter(applies), b.filter(applies)])
    .filter(([a, b]) => a.length > 0 && b.length > 0);
}

function tablesOf(strata: Strata, isEvent: (one: Case) => boolean): Table[] {
  return strata.map(([a, b]) => ({ a: count(a, isEvent), n: a.length, c: count(b, isEvent), m: b.length }));
}

function whatSeparates(a: Case[], b: Case[], byRole: boolean): Contrast["apartBy"] {
  if (a.length === 0 || b.length === 0) return "nothing";
  const separates = (facet: Facet): boolean => matched(a, b, ({ stratum }) => stratum.facets[facet]).length === 0;
  return FACETS.find((facet) => (byRole || facet !== "role") && separates(facet)) ?? "mix";
}
