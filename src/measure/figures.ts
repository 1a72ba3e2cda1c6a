import { mean, median } from "simple-statistics";
import type { Figures } from "../model/figures.js";
import type { Engagement } from "../model/ledger.js";
import { gatesDigest } from "../model/pull-checks.js";
import { count, groupBy, present, sum } from "../util/collections.js";
import { HOUR } from "../util/time.js";
import { afterMergeFigures } from "./after-merge.js";
import { spendFigures } from "./costs/spend.js";
import { sessionFigures } from "./sessions.js";
import { isMergedOnly, type Share } from "./shares.js";
import { ratio, wilson } from "./statistics/proportions.js";
import { type Entry, unconfirmedOf, type WorkItem } from "./work/work-item.js";

interface Extras {
  unshared?: Entry[];
  /** A clone holds merged work only, so every other count is unknown. */
  fromClone?: boolean;
}

/** One row of the report. */
export function figuresOf(name: string, all: Share[], { unshared = [], fromClone = false }: Extras = {}): Figures {
  const shares = all.filter(({ item }) => item.outcome !== "waiting" && item.outcome !== "dormant");
  const byOutcome = groupBy(shares, ({ item }) => item.outcome);
  const amountOf = (outcome: WorkItem["outcome"]): number => byOutcome.get(outcome)?.length ?? 0;
  const [merged = [], unmerged] = [byOutcome.get("merged"), amountOf("closed") + amountOf("rejected")];
  const mergedOnly = count(merged, isMergedOnly);
  const accepted = merged.length - mergedOnly;
  const reverted = count(merged, ({ item }) => item.reverts.length > 0);

  const unlessClone = (value: number): number | null => (fromClone ? null : value);
  const unlessUnread = (part: "checks" | "reviews", value: number): number | null =>
    shares.some(({ item }) => item.push || item.row?.unknown?.includes(part)) ? null : unlessClone(value);
  const gates = shares.map(gatesOf);

  return {
    name,
    open: unlessClone(amountOf("open")),
    stale: unlessClone(count(all, ({ item }) => item.isStale)),
    merged: merged.length,
    mergedOnly,
    closed: unlessClone(amountOf("closed")),
    rejected: unlessClone(amountOf("rejected")),
    reverted,
    revertedUnconfirmed: count(merged, ({ item }) => unconfirmedOf(item).length > 0),
    kept: count(merged, ({ item }) => item.kept),
    undelivered: fromClone && !all.some(isLocal) ? null : amountOf("undelivered"),
    approved: unlessUnread("reviews", count(shares, isApproved)),
    ciFailed: unlessUnread(
      "checks",
      sum(shares, ({ item }) => item.row?.failedHeads?.length),
    ),
    gatesPassed: gates.includes(null) ? null : sum(gates, (one) => one?.passed),
    gatesEscalated: gates.includes(null) ? null : sum(gates, (one) => one?.escalated),
    acceptRate: ratio(accepted, accepted + unmerged),
    acceptInterval: wilson(accepted, accepted + unmerged),
    revertRate: ratio(reverted, merged.length),
    revertInterval: wilson(reverted, merged.length),
    ...sessionFigures(shares.filter(({ engagements }) => engagements.length > 0).flatMap((share) => share.engagements)),
    ...afterMergeFigures(merged),
    ...effortFigures(merged),
    ...spendFigures(all, unshared, fromClone),
  };
}

function isLocal({ engagements }: Share): boolean {
  return engagements.some((run) => run.isLocal);
}

export function isApproved({ item, engagements }: Share): boolean {
  return item.row?.approved === true || engagements.some(({ handoff }) => handoff === "approved");
}

/** The gates that the agent reported, or else the configured checks, which may be the same. Null if unreadable. */
export function gatesOf({ item: { row, config }, engagements }: Share): Engagement["gates"] | null {
  const own = present(engagements.map(({ gates }) => gates));
  if (own.length > 0)
    return { passed: sum(own, ({ passed }) => passed), escalated: sum(own, ({ escalated }) => escalated) };
  if (!config.gates?.length) return undefined;
  // A result for other gates stays in the ledger, since GitHub forgets checks, and counts again if they are named again.
  if (row?.gates && (!row.gatesOf || row.gatesOf === gatesDigest(config.gates))) return row.gates;
  return row?.unknown?.includes("checks") ? null : undefined;
}

export function decidedIn({ merged, closed, rejected }: Figures): number {
  return merged + (closed ?? 0) + (rejected ?? 0);
}

/** What merges asked of people. A clone knows none of it. */
function effortFigures(merged: Share[]): Pick<Figures, "untouchedRate" | "reviewRounds" | "hoursToMerge"> {
  const rows = present(merged.map(({ item }) => item.row?.effort && item.row));
  const touched = rows.flatMap(({ effort }) => effort?.touched ?? []);
  const rounds = rows.flatMap(({ effort }) => effort?.rounds || []);
  const hours = rows.map(
    ({ at, createdAt, effort }) => Math.max(0, Date.parse(at) - Date.parse(effort?.readyAt ?? createdAt)) / HOUR,
  );
  return {
    untouchedRate: ratio(
      count(touched, (was) => !was),
      touched.length,
    ),
    reviewRounds: rounds.length > 0 ? mean(rounds) : null,
    hoursToMerge: hours.length > 0 ? median(hours) : null,
  };
}
