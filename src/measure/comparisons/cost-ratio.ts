import type { Comparison } from "../../model/comparison.js";
import { count, present, sum } from "../../util/collections.js";
import { dollarsIn } from "../costs/entries.js";
import { spendEntries, spendOf } from "../costs/spend.js";
import type { Group } from "../groups.js";
import { unskewed } from "../statistics/difference.js";
import { Z_95 } from "../statistics/proportions.js";
import { twoSidedP } from "../statistics/significance.js";
import type { Case, Cases, Sample } from "./cases.js";
import { ACCEPTED, KEPT, likeWork, REVERTED } from "./engine.js";
import { Fit } from "./fit.js";

/** A side needs this many known costs, and half of its costs known, before its spend is compared. */
const LEAST_COSTS = 10;

/** The ratio of the sides' `costPerKept` on the same mix of work, with a delta-method interval on the log scale. */
export function costRatio(
  whole: Sample,
  groups: [Group, Group],
  all: [Case[], Case[]],
  differsInRole: boolean,
): Comparison["costPerKept"] {
  if (all.some((cases) => count(cases, ({ cost }) => cost !== undefined) < LEAST_COSTS)) return null;
  // Where one side's closed work cannot be seen, or is screened out before it is opened, the other's must not count against it.
  const seesClosed = !differsInRole && all.every((cases) => count(cases, ACCEPTED.applies) * 2 > cases.length);
  const sample = likeWork({ ...whole, controls: [] }, (seesClosed ? ACCEPTED : REVERTED).applies);
  const [first, second] = [sample.a, sample.b].map(imputed);
  if (!first || !second) return null;
  const overheads = [overheadOf(groups[0], whole.cases), overheadOf(groups[1], whole.cases)] as const;
  const sideOf = (index: number): 0 | 1 => (index < sample.a.length ? 0 : 1);
  const withOverhead = (part: keyof Imputed) => (one: Case, index: number) =>
    (sideOf(index) === 0 ? first : second)[part](one) + overheads[sideOf(index)];

  const fit = new Fit(sample, "accept");
  const [spend, kept] = [fit.means(withOverhead("costOf")), fit.means(KEPT.value)];
  if (![...spend, ...kept].every((mean) => mean > 1e-9)) return null;
  const logarithm = Math.log(spend[0] / kept[0] / (spend[1] / kept[1]));
  const { error, ifEqual } = fit.estimate(
    (one, index) =>
      withOverhead("influenceOf")(one, index) / spend[sideOf(index)] - KEPT.value(one) / kept[sideOf(index)],
  );
  // Equal costs, as under a fee, have no variance. The floor is the effect of one more failure on each side.
  const spread = Math.max(error, Math.hypot(1 / sample.a.length, 1 / sample.b.length));
  return {
    ratio: Math.exp(logarithm),
    low: Math.exp(logarithm - Z_95 * spread),
    high: Math.exp(logarithm + Z_95 * spread),
    p: twoSidedP(unskewed(logarithm / spread, -ifEqual.skew)),
    ...(!seesClosed && { mergedOnly: true }),
  };
}

type Imputed = Record<"costOf" | "influenceOf", (one: Case) => number>;

/**
 * An unknown cost takes the mean of the side's merged, or unmerged, work. A known cost then stands for unknown ones too,
 * so in the influence function its distance from that mean is divided by the share of costs that are known.
 */
function imputed(cases: Case[]): Imputed | undefined {
  if (count(cases, ({ cost }) => cost !== undefined) < Math.max(LEAST_COSTS, cases.length / 2)) return undefined;

  const describe = (group: Case[]): { mean: number; coverage: number } => {
    const costs = present(group.map(({ cost }) => cost));
    return { mean: sum(costs, (cost) => cost) / costs.length, coverage: costs.length / group.length };
  };
  const isMerged = REVERTED.applies;
  const [merged, unmerged] = [describe(cases.filter(isMerged)), describe(cases.filter((one) => !isMerged(one)))];
  return {
    costOf: (one) => one.cost ?? (isMerged(one) ? merged : unmerged).mean,
    influenceOf(one) {
      const { mean, coverage } = isMerged(one) ? merged : unmerged;
      return mean + ((one.cost ?? mean) - mean) / coverage;
    },
  };
}

/** A side's spend that belongs to no change, per change. Runs are spread over both pushes and pull requests. */
function overheadOf({ withOtherStream, shares: own, unshared }: Group, all: Cases): number {
  const shares = withOtherStream ?? own;
  const cases = all.of(shares);
  const entries = spendEntries(shares.filter(({ item }) => !item.row && !item.push));
  const spend = entries.length > 0 ? (spendOf(entries) ?? Number.NaN) : 0;
  // Unjoined runs may be what made the changes whose cost is estimated here, and must not count twice.
  const costs = present(cases.map(({ cost }) => cost));
  const estimated = ((cases.length - costs.length) * sum(costs, (cost) => cost)) / costs.length;
  const unjoined = dollarsIn(entries.filter(({ work }) => work?.item.outcome === "unjoined"));
  return (spend - Math.min(unjoined, estimated)) / cases.length + dollarsIn(unshared) / all.of(own).length;
}
