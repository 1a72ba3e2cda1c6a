import type { Comparison } from "../../model/comparison.js";
import { count, present, sum } from "../../util/collections.js";
import { dollarsIn } from "../costs/entries.js";
import { spendEntries, spendOf } from "../costs/spend.js";
import { isMerged } from "../shares.js";
import { type Samples, spreadOf, standardMean } from "../statistics/mean-difference.js";
import { Z_95 } from "../statistics/proportions.js";
import { twoSidedP } from "../statistics/significance.js";
import type { Case } from "./cases.js";
import type { Contender, Strata } from "./strata.js";

/** A side needs this many known costs, and half of its costs known, before its spend is compared. */
const LEAST_COSTS = 10;

/** Each side's `costPerKept` on one mix of work, as a ratio. Its spread is that of its logarithm, by the delta method. */
export function costRatio(strata: Strata, sides: [Contender, Contender]): Comparison["costPerKept"] {
  const valuesOf = (left: (one: Case) => number, right = left): Samples[] =>
    strata.map(([a, b]) => [a.map(left), b.map(right)]);
  const measured = (side: 0 | 1): { perKept: number; influenceOf: (one: Case) => number } | undefined => {
    const estimate = estimatorFor(strata.flatMap((stratum) => stratum[side]));
    if (!estimate) return undefined;
    const overhead = overheadOf(sides[side]);
    const spend = standardMean(valuesOf(estimate.costOf), side) + overhead;
    const keptOf = ({ item }: Case): number => Number(item.kept);
    const kept = standardMean(valuesOf(keptOf), side);
    return {
      perKept: spend / kept,
      influenceOf: (one) => (estimate.swayOf(one) + overhead) / spend - keptOf(one) / kept,
    };
  };
  const second = measured(1);
  const first = second && measured(0);
  if (!first || !second) return null;
  const logarithm = Math.log(first.perKept / second.perKept);
  if (!Number.isFinite(logarithm)) return null;
  const { error } = spreadOf(valuesOf(first.influenceOf, second.influenceOf));
  return {
    ratio: Math.exp(logarithm),
    low: Math.exp(logarithm - Z_95 * error),
    high: Math.exp(logarithm + Z_95 * error),
    p: twoSidedP(logarithm / error),
  };
}

/**
 * An unknown cost takes the mean of the side's merged, or unmerged, work. So a known cost also stands for the unknown
 * ones, and its sway is its distance from that mean, enlarged to match.
 */
function estimatorFor(cases: Case[]): Record<"costOf" | "swayOf", (one: Case) => number> | undefined {
  if (count(cases, ({ cost }) => cost !== undefined) < Math.max(LEAST_COSTS, cases.length / 2)) return undefined;

  const describe = (group: Case[]): { mean: number; coverage: number } => {
    const costs = present(group.map(({ cost }) => cost));
    return { mean: sum(costs, (cost) => cost) / costs.length, coverage: costs.length / group.length };
  };
  const [merged, unmerged] = [describe(cases.filter(isMerged)), describe(cases.filter((one) => !isMerged(one)))];
  return {
    costOf: (one) => one.cost ?? (isMerged(one) ? merged : unmerged).mean,
    swayOf(one) {
      const { mean, coverage } = isMerged(one) ? merged : unmerged;
      return mean + ((one.cost ?? mean) - mean) / coverage;
    },
  };
}

/** Spend that belongs to no pull request, and so to no stratum, for each pull request of the side. */
function overheadOf({ shares, cases, idleFees = 0 }: Contender): number {
  const entries = spendEntries(shares.filter(({ item }) => !item.row && !item.push));
  const spend = entries.length > 0 ? (spendOf(entries) ?? Number.NaN) : 0;
  // Unjoined runs may be what made the changes whose cost is estimated here, and must not count twice.
  const costs = present(cases.map(({ cost }) => cost));
  const estimated = ((cases.length - costs.length) * sum(costs, (cost) => cost)) / costs.length;
  const unjoined = dollarsIn(entries.filter(({ work }) => work?.item.outcome === "unjoined"));
  return (spend - Math.min(unjoined, estimated) + idleFees) / cases.length;
}
