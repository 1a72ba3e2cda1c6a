import type { Engagement } from "../model/ledger.js";
import type { Run } from "../model/run.js";
import { groupBy, sum } from "../util/collections.js";
import type { Entry, WorkItem } from "./work/work-item.js";

/** A work item as one row sees it: once, with only that row's engagements. */
export interface Share {
  item: WorkItem;
  engagements: Run[];
}

export function wholeShare(item: WorkItem): Share {
  return { item, engagements: item.makers };
}

export function sharesBy(
  items: WorkItem[],
  nameOf: (engagement: Engagement) => string | undefined,
): Map<string, Share[]> {
  const named = items.flatMap((item) =>
    [...groupBy(item.makers, nameOf)].map(([name, engagements]) => ({ name, item, engagements })),
  );
  return groupBy(named, ({ name }) => name);
}

export function sharesWhere(items: WorkItem[], matches: (engagement: Engagement) => boolean): Share[] {
  return items
    .map((item) => ({ item, engagements: item.makers.filter(matches) }))
    .filter(({ engagements }) => engagements.length > 0);
}

export function isMerged({ item }: Pick<Share, "item">): boolean {
  return item.outcome === "merged";
}

export function roleOf(engagements: Engagement[]): "author" | "assisted" {
  return engagements.some(({ role }) => role === "author") ? "author" : "assisted";
}

export function having(shares: Share[], outcome: WorkItem["outcome"], other = outcome): Share[] {
  return shares.filter(({ item }) => item.outcome === outcome || item.outcome === other);
}

export function entriesOf({ item, engagements }: Share): Entry[] {
  return item.entries.filter(({ work }) => work && engagements.includes(work.run));
}

/** Known only when every engagement has one: a part of a cost would pass for the whole. */
export function costOf({ engagements }: Share): number | undefined {
  const isKnown = engagements.length > 0 && engagements.every(({ costUsd }) => costUsd !== undefined);
  return isKnown ? sum(engagements, ({ costUsd }) => costUsd) : undefined;
}

/** Whether a merge would be unseen had it not merged. Counting those in the accept rate would be survivorship bias. */
export function isMergedOnly({ item: { outcome, row, push, ledger }, engagements }: Share): boolean {
  if (outcome !== "merged") return false;
  return (
    ledger.source === "clone" ||
    push !== undefined ||
    row?.base !== undefined ||
    (engagements.length > 0 && engagements.every(({ mergedOnly }) => mergedOnly))
  );
}
