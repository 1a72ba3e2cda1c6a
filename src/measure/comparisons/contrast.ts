import type { Comparison } from "../../model/comparison.js";
import { count } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { isUnmeasured, REVERT_DAYS } from "../after-merge.js";
import type { Group } from "../groups.js";
import { type Case, type Cases, FACETS, type Sample } from "./cases.js";
import { costRatio } from "./cost-ratio.js";
import {
  ACCEPTED,
  controlsAmong,
  KEPT,
  likeWork,
  type Measurement,
  type Metric,
  measureDifference,
  REVERTED,
  SURVIVAL,
} from "./engine.js";

export const OUTPUTS = ["accept", "revert", "kept", "lineSurvival"] as const;
export type Output = (typeof OUTPUTS)[number];

/** A role that is not the main one of both sides is compared once each has this many changes in it. */
const LEAST_IN_ROLE = 10;
/** The largest share of changes that may lack a folder, or lines that are due, before the gap could bias the result. */
const MOST_UNKNOWN = 0.2;

export interface Pair {
  a: Group;
  b: Group;
  /** `b` is work with no agent, which has no role and no cost. */
  isAgainstBaseline?: boolean;
  /** The groups to draw controls from. They may overlap `a` and `b`. */
  others: Group[];
}

/** Everything that is measured of two groups, `a` less `b`. */
export interface Contrast {
  outputs: Partial<Record<Output, Measurement>>;
  costPerKept: Comparison["costPerKept"];
  strata: number;
  sizes: [number, number];
  /** One is mainly an author and the other mainly assists, so how often they are accepted is not compared. */
  differsInRole: boolean;
  lacksFolders: boolean;
  /** Only some of the lines that are due were measured, and those are not a random sample. */
  hasPartOfLines: boolean;
  /** The share of each side's changes in common strata. It is 1 for the baseline, which no verdict is about. */
  likeShares: [number, number];
  /** Why no stratum is common: a side has no work of its own, or they differ in one facet or in the combination. */
  apartBy?: "nothing" | (typeof FACETS)[number] | "mix";
}

export function contrast(pair: Pair, cases: Cases, window: Window): Contrast {
  const [first, second] = [cases.of(pair.a.shares), cases.of(pair.b.shares)];
  const without = (own: Case[], others: Case[]): Case[] => {
    const isTheirs = cases.marksFor([others]);
    return own.filter(({ id }) => !isTheirs[id]);
  };
  // Leave out the changes that both sides worked on.
  const [a, b] = [without(first, second), without(second, first)];
  const sample = likeWork({
    a,
    b,
    controls: controlsAmong(pair.others, cases, [first, second]),
    stratumOf: ({ mix }) => mix,
    cases,
  });

  // People screen assisted work before they open it, so acceptance is compared only within a role.
  const roles = pair.isAgainstBaseline ? undefined : commonRoles(a, b);
  const inRoles = (own: Case[]): Case[] => own.filter(({ role }) => roles?.includes(role));
  const offered: Sample = roles
    ? { ...sample, a: inRoles(sample.a), b: inRoles(sample.b), ...(roles.length > 1 && { stratumOf: mixAndRole }) }
    : sample;
  const settledBefore = Date.parse(addDays(window.today, -REVERT_DAYS));
  const settled = (outcome: Metric): Metric => ({
    ...outcome,
    applies: (one) => outcome.applies(one) && one.time < settledBefore,
  });
  // Lines are measured oldest first, so an interrupted measurement gives a biased sample.
  const lacksLines = [sample.a, sample.b].some((own) => {
    const unmeasured = count(
      own,
      ({ item, isMerged, survival }) => isMerged && survival === undefined && isUnmeasured(item, window),
    );
    return unmeasured > (unmeasured + count(own, SURVIVAL.applies)) * MOST_UNKNOWN;
  });
  return {
    outputs: {
      accept: measureDifference(offered, ACCEPTED),
      revert: measureDifference(sample, settled(REVERTED)),
      kept: measureDifference(offered, settled(KEPT)),
      lineSurvival: lacksLines ? undefined : measureDifference(sample, SURVIVAL),
    },
    costPerKept: costRatio(sample, [pair.a, pair.b], [first, second], roles?.length === 0),
    strata: new Set(sample.a.map(sample.stratumOf)).size,
    sizes: [sample.a.length, sample.b.length],
    differsInRole: roles?.length === 0,
    hasPartOfLines: lacksLines && [sample.a, sample.b].every((own) => own.some(SURVIVAL.applies)),
    lacksFolders: [a, b].some(lackFolders),
    likeShares: [sample.a.length / a.length || 0, pair.isAgainstBaseline ? 1 : sample.b.length / b.length || 0],
    apartBy: sample.a.length > 0 ? undefined : whatSeparates(a, b),
  };
}

export function lackFolders(own: Case[]): boolean {
  return count(own, ({ lacksFolder }) => lacksFolder) > own.length * MOST_UNKNOWN;
}

function mixAndRole({ mix, role }: Case): number {
  return mix * 2 + Number(role === "author");
}

function commonRoles(a: Case[], b: Case[]): Case["role"][] {
  const isUsual = (role: Case["role"], cases: Case[]): boolean =>
    count(cases, (one) => one.role === role) >= Math.min(LEAST_IN_ROLE, cases.length / 2);
  return (["author", "assisted"] as const).filter((role) => isUsual(role, a) && isUsual(role, b));
}

function whatSeparates(a: Case[], b: Case[]): Contrast["apartBy"] {
  if (a.length === 0 || b.length === 0) return "nothing";
  const separates = (facet: (typeof FACETS)[number]): boolean => {
    const theirs = new Set(b.map((one) => one[facet]));
    return !a.some((one) => theirs.has(one[facet]));
  };
  return FACETS.find(separates) ?? "mix";
}

/** The contrast with its sides swapped. */
export function reversed(found: Contrast): Contrast {
  const { outputs, sizes, costPerKept: cost } = found;
  const negated = (one: Measurement | undefined): Measurement | undefined =>
    one && {
      ...one,
      difference: -one.difference,
      low: -one.high,
      high: -one.low,
      sizes: [one.sizes[1], one.sizes[0]],
      means: [one.means[1], one.means[0]],
    };
  return {
    ...found,
    likeShares: [found.likeShares[1], found.likeShares[0]],
    sizes: [sizes[1], sizes[0]],
    outputs: Object.fromEntries(OUTPUTS.map((name) => [name, negated(outputs[name])])),
    costPerKept: cost && { ...cost, ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low },
  };
}
