import type { Engagement } from "../model/ledger.js";
import type { CostBasis } from "../model/marker.js";
import type { Figures } from "../model/summary.js";
import { count, present, sum } from "../util/collections.js";
import { sessionFigures } from "./sessions.js";
import { costOf, isMergedOnly, type Share } from "./shares.js";
import { ratio, wilson } from "./statistics/proportions.js";
import { unconfirmedOf, type WorkItem } from "./work-items.js";

export interface Extras {
  /** Flat fees for months in which the agent did nothing. */
  idleFees?: number;
  /** A clone holds merged work only, so every other count is unknown. */
  fromClone?: boolean;
}

/** One row of the report. */
export function figuresOf(name: string, all: Share[], { idleFees = 0, fromClone = false }: Extras = {}): Figures {
  const shares = all.filter(({ item }) => item.outcome !== "waiting");
  const having = (...outcomes: WorkItem["outcome"][]): Share[] =>
    shares.filter(({ item }) => outcomes.includes(item.outcome));
  const [merged, unmerged, undelivered] = [having("merged"), having("closed", "rejected"), having("undelivered")];
  const mergedOnly = count(merged, isMergedOnly);
  const accepted = merged.length - mergedOnly;
  const reverted = count(merged, ({ item }) => item.reverts.length > 0);
  const kept = count(merged, ({ item }) => item.kept);

  const mergedCosts = present(merged.map(costOf));
  const withCost = mergedCosts.length + present(unmerged.map(costOf)).length;
  const spend = fromClone ? null : estimatedSpend([merged, unmerged, undelivered], idleFees);

  const unlessClone = (value: number): number | null => (fromClone ? null : value);
  const unlessUnread = (part: "checks" | "reviews", value: number): number | null =>
    shares.some(({ item }) => item.row?.unknown?.includes(part)) ? null : unlessClone(value);
  const gates = shares.map(gatesOf);

  return {
    name,
    open: unlessClone(having("open").length),
    merged: merged.length,
    mergedOnly,
    closed: unlessClone(having("closed").length),
    rejected: unlessClone(having("rejected").length),
    reverted,
    revertedUnconfirmed: count(merged, ({ item }) => unconfirmedOf(item).length > 0),
    kept,
    undelivered: unlessClone(undelivered.length),
    approved: unlessUnread("reviews", count(shares, isApproved)),
    ciFailed: unlessUnread(
      "checks",
      sum(shares, ({ item }) => item.row?.failedHeads?.length),
    ),
    gatesPassed: gates.includes(null) ? null : sum(gates, (one) => one?.passed),
    gatesEscalated: gates.includes(null) ? null : sum(gates, (one) => one?.escalated),
    acceptRate: ratio(accepted, accepted + unmerged.length),
    acceptInterval: wilson(accepted, accepted + unmerged.length),
    revertRate: ratio(reverted, merged.length),
    revertInterval: wilson(reverted, merged.length),
    ...sessionFigures(shares.flatMap((share) => share.engagements)),
    costPerMerged: ratio(
      sum(mergedCosts, (dollars) => dollars),
      mergedCosts.length,
    ),
    costPerKept: spend === null ? null : ratio(spend, kept),
    costCoverage: ratio(withCost, merged.length + unmerged.length),
    withCost,
    mergedWithCost: mergedCosts.length,
    spend,
    recorded: recordedDollars([...merged, ...unmerged, ...undelivered], idleFees),
  };
}

/** Each group as its count times its mean known cost. Failed work may cost more or less than merged work. */
export function estimatedSpend(groups: Share[][], idleFees = 0): number | null {
  const inhabited = groups
    .filter((group) => group.length > 0)
    .map((group) => ({ size: group.length, costs: present(group.map(costOf)) }));
  if (inhabited.some(({ costs }) => costs.length === 0) || (inhabited.length === 0 && idleFees === 0)) return null;
  return idleFees + sum(inhabited, ({ size, costs }) => (size * sum(costs, (dollars) => dollars)) / costs.length);
}

function recordedDollars(shares: Share[], idleFees: number): Figures["recorded"] {
  const priced = shares.flatMap((share) => share.engagements).filter(({ costUsd }) => costUsd !== undefined);
  if (priced.length === 0 && idleFees === 0) return null;
  const on = (basis: CostBasis): number =>
    sum(priced, ({ costUsd, costBasis = "reported" }) => (costBasis === basis ? costUsd : 0));
  return { reported: on("reported"), priced: on("priced"), allocated: on("allocated") + idleFees };
}

export function isApproved({ item, engagements }: Share): boolean {
  return item.row?.approved === true || engagements.some(({ handoff }) => handoff === "approved");
}

/** The agent's own account wins, since the named checks may be those same gates. Null where they could not be read. */
export function gatesOf({ item: { row, hasGateChecks }, engagements }: Share): Engagement["gates"] | null {
  const own = present(engagements.map(({ gates }) => gates));
  if (own.length > 0)
    return { passed: sum(own, ({ passed }) => passed), escalated: sum(own, ({ escalated }) => escalated) };
  return row?.gates ?? (hasGateChecks && row?.unknown?.includes("checks") ? null : undefined);
}

export function decidedIn({ merged, closed, rejected }: Figures): number {
  return merged + (closed ?? 0) + (rejected ?? 0);
}

const LEAST_MERGES_TO_ROT = 3;

export function isRotting({ merged, reverted }: Pick<Figures, "merged" | "reverted">): boolean {
  return merged >= LEAST_MERGES_TO_ROT && reverted * 2 > merged;
}
