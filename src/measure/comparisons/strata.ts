import type { Row } from "../../model/ledger.js";
import { count, groupBy, present, sum } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { estimatedSpend } from "../costs/spend.js";
import { costOf, isMergedOnly, type Share } from "../shares.js";
import { bootstrapRatio, type Ratio } from "../statistics/bootstrap.js";
import { type Difference, riskDifference, weightOf } from "../statistics/mantel-haenszel.js";
import { isDecided } from "../work/work-item.js";

/** Nearly all reverts of agent work come within this time. */
export const SETTLING_DAYS = 14;
/** A side needs this many known costs, and half of its costs known, before its spend is compared. */
const LEAST_COSTS = 10;

export interface Side {
  name: string;
  shares: Share[];
  idleFees?: number;
}

/** Two sides measured on the kinds of work that both do. p-values are not yet corrected. */
export interface Contrast {
  strata: number;
  pullRequests: [number, number];
  accept: Difference | null;
  revert: Difference | null;
  kept: Difference | null;
  costPerKept: Ratio | null;
  /** Both sides' accept rate together. */
  pooledAccept: number;
}

interface Case {
  stratum: number;
  merged: boolean;
  mergedOnly: boolean;
  reverted: boolean;
  kept: boolean;
  settled: boolean;
  cost?: number;
}

function sizeOf({ size }: Row): string {
  if (!size) return "unknown";
  // A clone gives paths quickly, but not line counts.
  const [amount, small, medium] =
    size.additions === undefined ? [size.files, 2, 8] : [size.additions + (size.deletions ?? 0), 50, 300];
  return amount <= small ? "small" : amount <= medium ? "medium" : "large";
}

/** `byRole` is for two agents: people screen assisted work before they open it. */
export function contrast(first: Side, second: Side, byRole: boolean, window: Window): Contrast {
  const settledBefore = addDays(window.today, -SETTLING_DAYS);
  const strata = new Map<string, number>();
  const casesOf = (side: Side, other: Side): Case[] => {
    const theirs = new Set(other.shares.map(({ item }) => item));
    return side.shares.flatMap((share) => {
      const { item, engagements } = share;
      // A pull request that both sides worked on tells them apart in nothing.
      if (!item.row || !isDecided(item) || theirs.has(item)) return [];
      const role = byRole && engagements.some((engagement) => engagement.role === "author");
      const key = [item.ledger.repository, item.row.kind, sizeOf(item.row), role].join();
      const stratum = strata.get(key) ?? strata.size;
      strata.set(key, stratum);
      const { outcome, reverts, kept, at } = item;
      return {
        stratum,
        merged: outcome === "merged",
        mergedOnly: isMergedOnly(share),
        reverted: reverts.length > 0,
        kept,
        settled: at < settledBefore,
        cost: costOf(share),
      };
    });
  };
  const [a, b] = inSharedStrata(casesOf(first, second), casesOf(second, first));
  const where = (applies: (one: Case) => boolean): [Case[], Case[]] =>
    inSharedStrata(a.filter(applies), b.filter(applies));
  const offered = where((one) => !one.mergedOnly);
  const settled = where((one) => !one.mergedOnly && one.settled);
  return {
    strata: new Set(a.map((one) => one.stratum)).size,
    pullRequests: [a.length, b.length],
    accept: difference(offered, (one) => one.merged),
    revert: difference(
      where((one) => one.merged && one.settled),
      (one) => one.reverted,
    ),
    kept: difference(settled, (one) => one.kept),
    costPerKept: costRatio(settled, [overheadOf(first), overheadOf(second)], strata.size),
    pooledAccept: count(offered.flat(), (one) => one.merged) / Math.max(1, offered.flat().length),
  };
}

function inSharedStrata(a: Case[], b: Case[]): [Case[], Case[]] {
  const within = (cases: Case[], others: Case[]): Case[] => {
    const theirs = new Set(others.map((one) => one.stratum));
    return cases.filter((one) => theirs.has(one.stratum));
  };
  return [within(a, b), within(b, a)];
}

function difference([a, b]: [Case[], Case[]], isEvent: (one: Case) => boolean): Difference | null {
  if (a.length === 0) return null;
  const theirs = groupBy(b, (one) => one.stratum);
  const tables = [...groupBy(a, (one) => one.stratum)].map(([stratum, ours]) => {
    const others = theirs.get(stratum) ?? [];
    return { a: count(ours, isEvent), n: ours.length, c: count(others, isEvent), m: others.length };
  });
  return riskDifference(tables);
}

/** Spend that belongs to no pull request, and so to no stratum, for each pull request of the side. */
function overheadOf({ shares, idleFees = 0 }: Side): number {
  const runs = shares.filter(({ item }) => !item.row && item.outcome !== "waiting");
  const spend = runs.length > 0 ? (estimatedSpend([runs]) ?? Number.NaN) : 0;
  return (spend + idleFees) / count(shares, ({ item }) => item.row && isDecided(item));
}

/** Each side's `costPerKept` on one mix of work, that of the Mantel–Haenszel weights, as a ratio. */
function costRatio([a, b]: [Case[], Case[]], overheads: [number, number], strata: number): Ratio | null {
  const hasCosts = (cases: Case[]): boolean =>
    present(cases.map((one) => one.cost)).length >= Math.max(LEAST_COSTS, cases.length / 2);
  if (!hasCosts(a) || !hasCosts(b)) return null;
  return bootstrapRatio(a, b, (ours, theirs) => {
    const [left, right] = [tally(ours, strata), tally(theirs, strata)];
    const weights = left.map(({ size }, stratum) => weightOf({ n: size, m: right[stratum]?.size ?? 0 }) || 0);
    const perKept = (tallies: Tally[], overhead: number): number => {
      const weighted = (mean: (one: Tally) => number): number =>
        sum(tallies.entries(), ([stratum, one]) => weights[stratum] && (weights[stratum] ?? 0) * mean(one));
      return weighted(({ spend, size }) => spend / size + overhead) / weighted(({ kept, size }) => kept / size);
    };
    return perKept(left, overheads[0]) / perKept(right, overheads[1]);
  });
}

interface Tally {
  size: number;
  kept: number;
  spend: number;
}

/** By stratum. An unknown cost takes the mean of the side's merged, or unmerged, work. */
function tally(cases: Case[], strata: number): Tally[] {
  const known = { merged: { size: 0, spend: 0 }, unmerged: { size: 0, spend: 0 } };
  for (const { merged, cost } of cases) {
    if (cost === undefined) continue;
    const group = merged ? known.merged : known.unmerged;
    group.size++;
    group.spend += cost;
  }
  const tallies = Array.from({ length: strata }, (): Tally => ({ size: 0, kept: 0, spend: 0 }));
  for (const { stratum, merged, kept, cost } of cases) {
    const [own, group] = [tallies[stratum], merged ? known.merged : known.unmerged];
    if (!own) continue;
    own.size++;
    own.kept += Number(kept);
    own.spend += cost ?? group.spend / group.size;
  }
  return tallies;
}
