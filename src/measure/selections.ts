import type { Figures } from "../model/figures.js";
import { ascending, compareText } from "../util/collections.js";
import { isRewritten, linesLostBy, survivalOf, wasFixed } from "./after-merge.js";
import { isStated } from "./costs/entries.js";
import { spendEntries } from "./costs/spend.js";
import { gatesOf, isApproved } from "./figures.js";
import type { Group } from "./groups.js";
import { sessionFigures } from "./sessions.js";
import { costOf, isMerged, type Share } from "./shares.js";
import { type Entry, isDecided, isFinished, type WorkItem } from "./work/work-item.js";

const isLive = ({ item }: Share): boolean => item.outcome !== "dormant" && item.outcome !== "waiting";
const ended =
  (how: keyof Figures["sessions"]) =>
  (share: Share): boolean =>
    isLive(share) && sessionFigures(share.engagements).sessions[how] > 0;

/** Which of a group's work is behind each of its figures. */
export const SELECTIONS = {
  merged: isMerged,
  closed: ({ item }) => item.outcome === "closed",
  rejected: ({ item }) => item.outcome === "rejected",
  "not merged": ({ item }) => item.outcome === "closed" || item.outcome === "rejected",
  decided: ({ item }) => isDecided(item),
  open: ({ item }) => item.outcome === "open",
  stale: ({ item }) => item.isStale === true,
  undelivered: ({ item }) => item.outcome === "undelivered",
  reverted: (share) => isMerged(share) && share.item.reverts.length > 0,
  kept: ({ item }) => item.kept,
  "not kept": (share) => isFinished(share.item) && !share.item.kept,
  settled: (share) => isMerged(share) && survivalOf(share.item) !== undefined,
  rewritten: (share) => isMerged(share) && isRewritten(share.item),
  fixed: (share) => isMerged(share) && wasFixed(share.item) === true,
  untouched: (share) => isMerged(share) && share.item.row?.effort?.touched === false,
  approved: (share) => isLive(share) && isApproved(share),
  "with failed checks": (share) => isLive(share) && (share.item.row?.failedHeads?.length ?? 0) > 0,
  "gates passed": (share) => isLive(share) && Boolean(gatesOf(share)?.passed),
  "gates escalated": (share) => isLive(share) && Boolean(gatesOf(share)?.escalated),
  "with a known cost": (share) => isDecided(share.item) && costOf(share) !== undefined,
  "merged at a known cost": (share) => isMerged(share) && costOf(share) !== undefined,
  completed: ended("completed"),
  abandoned: ended("abandoned"),
  errored: ended("errored"),
} satisfies Record<string, (share: Share) => boolean>;

export type Selection = keyof typeof SELECTIONS;

/** What the groups' spend is the sum of, dearest first, and then the unknown ones. Work that cost nothing under a fee or a bill is left out. */
export function entriesIn(...groups: Group[]): Entry[] {
  return groups
    .flatMap(({ shares, unshared }) => spendEntries(shares.toReversed(), unshared))
    .filter(({ usd, basis }) => usd > 0 || basis !== "allocated")
    .sort((a, b) => Number(isStated(b)) - Number(isStated(a)) || b.usd - a.usd || compareText(b.at, a.at));
}

/** Newest first. */
export function selected({ shares }: Group, selection: Selection): WorkItem[] {
  return shares
    .filter(SELECTIONS[selection])
    .map(({ item }) => item)
    .reverse();
}

/** The changes that lost any lines, those that lost the most first. */
export function byLinesLost(group: Group): WorkItem[] {
  return selected(group, "settled")
    .filter((item) => linesLostBy(item) > 0)
    .sort(ascending((item) => -linesLostBy(item)));
}
