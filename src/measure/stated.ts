import { sum } from "../util/collections.js";
import { decidedIn, type Figures } from "./figures.js";
import { type Population, SELECTIONS } from "./populations.js";
import { costOf } from "./shares.js";
import { ratio } from "./statistics/proportions.js";
import type { WorkItem } from "./work/work-item.js";

/** What a report may say of a row, beyond its own fields. */

/** Sums of the same costs in another order differ by about this much. */
const ROUNDING = 1e-6;

export interface StatedSpend {
  usd: number;
  /** `least` is what was recorded, where too little is known for an estimate. */
  is: "known" | "estimate" | "least";
  perKept: number | null;
}

/** One known cost in a hundred is no ground for a total, so an estimate needs half of them. */
export function statedSpend(row: Figures): StatedSpend | undefined {
  if (row.recorded === null) return undefined;
  const recorded = sum(Object.values(row.recorded), (usd) => usd);
  // Coverage counts pull requests and not runs, so half of the dollars must be known too.
  const isHalfKnown = (row.costCoverage ?? 1) >= 0.5 && recorded * 2 >= (row.spend ?? 0) - ROUNDING;
  if (row.spend === null || !isHalfKnown) return { usd: recorded, is: "least", perKept: null };
  const isKnown = (row.costCoverage ?? 1) === 1 && Math.abs(row.spend - recorded) < ROUNDING;
  return { usd: row.spend, is: isKnown ? "known" : "estimate", perKept: row.costPerKept };
}

/** The accept rate, had every stale pull request been closed. */
export function acceptRateWithStale(row: Figures): number | null {
  return ratio(row.merged - row.mergedOnly, decidedIn(row) - row.mergedOnly + (row.stale ?? 0));
}

/** The known cost of work that was closed, reverted or never delivered, and that work, the dearest first. */
export function lostSpend({ shares }: Population): { usd: number; items: WorkItem[] } {
  const lost = shares()
    .filter(SELECTIONS["not kept"])
    .map((share) => ({ item: share.item, usd: costOf(share) ?? 0 }))
    .filter(({ usd }) => usd > 0)
    .sort((a, b) => b.usd - a.usd);
  return { usd: sum(lost, ({ usd }) => usd), items: lost.map(({ item }) => item) };
}
