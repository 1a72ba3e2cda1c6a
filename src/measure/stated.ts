import type { Figures } from "../model/figures.js";
import { sum } from "../util/collections.js";
import { dollarsIn, isRecorded } from "./costs/entries.js";
import { decidedIn } from "./figures.js";
import type { Group } from "./groups.js";
import { SELECTIONS } from "./selections.js";
import { entriesOf } from "./shares.js";
import { ratio } from "./statistics/proportions.js";
import type { WorkItem } from "./work/work-item.js";

/** What a report may say of a row, beyond its own fields. */

/** The cost per kept change, or null where the stated spend is only a lower bound. */
export function statedPerKept({ stated, costPerKept }: Figures): number | null {
  return stated && stated.is !== "least" ? costPerKept : null;
}

/** The accept rate, had every stale pull request been closed. */
export function acceptRateWithStale(row: Figures): number | null {
  return ratio(row.merged - row.mergedOnly, decidedIn(row) - row.mergedOnly + (row.stale ?? 0));
}

/** The known cost of work that was closed, reverted or never delivered, and that work, the dearest first. */
export function lostSpend({ shares }: Group): { usd: number; items: WorkItem[] } {
  const lost = shares
    .toReversed()
    .filter(SELECTIONS["not kept"])
    .map((share) => ({ item: share.item, usd: dollarsIn(entriesOf(share).filter(isRecorded)) }))
    .filter(({ usd }) => usd > 0)
    .sort((a, b) => b.usd - a.usd);
  return { usd: sum(lost, ({ usd }) => usd), items: lost.map(({ item }) => item) };
}
