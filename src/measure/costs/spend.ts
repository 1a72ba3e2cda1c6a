import type { Figures } from "../../model/figures.js";
import type { CostBasis } from "../../model/marker.js";
import { count, present, sum } from "../../util/collections.js";
import { costOf, entriesOf, having, type Share } from "../shares.js";
import { ratio } from "../statistics/proportions.js";
import { type Entry, isInSpend } from "../work/work-item.js";
import { dollarsIn, isRecorded, isStated } from "./entries.js";

type SpendFigures = Pick<
  Figures,
  | "costPerMerged"
  | "costPerKept"
  | "costCoverage"
  | "withCost"
  | "mergedWithCost"
  | "spend"
  | "stated"
  | "spendOpen"
  | "recorded"
>;

/** The entries that a row's spend is the sum of. `unshared` are its dollars with no work. */
export function spendEntries(shares: Share[], unshared: Entry[] = []): Entry[] {
  return [...shares.filter(({ item }) => item.entries.length > 0 && isInSpend(item)).flatMap(entriesOf), ...unshared];
}

/** Unknown where any part is. */
export function spendOf(entries: Entry[]): number | null {
  return entries.length === 0 || entries.some(({ basis }) => basis === "unknown") ? null : dollarsIn(entries);
}

export function spendFigures(shares: Share[], unshared: Entry[], fromClone: boolean): SpendFigures {
  const [merged, unmerged] = [having(shares, "merged"), having(shares, "closed", "rejected")];
  const mergedCosts = present(merged.map(costOf));
  const withCost = mergedCosts.length + present(unmerged.map(costOf)).length;
  const [entries, open] = [spendEntries(shares, unshared), having(shares, "open", "waiting")];
  const [spend, kept] = [spendOf(entries), count(merged, ({ item }) => item.kept)];
  return {
    costPerMerged: ratio(
      sum(mergedCosts, (dollars) => dollars),
      mergedCosts.length,
    ),
    costPerKept: spend === null ? null : ratio(spend, kept),
    costCoverage: ratio(withCost, merged.length + unmerged.length),
    withCost,
    mergedWithCost: mergedCosts.length,
    spend,
    stated: statedSpend(entries),
    spendOpen: fromClone && open.length === 0 ? null : openSpend(open),
    recorded: recordedDollars(entries.filter(isRecorded)),
  };
}

export function statedSpend(entries: Entry[]): Figures["stated"] {
  const stated = entries.filter(isStated);
  const usd = dollarsIn(stated);
  const is = stated.length < entries.length ? "least" : stated.every(isRecorded) ? "known" : "estimate";
  if (stated.length === 0 || (usd === 0 && is !== "known")) return null;
  return { usd, is, atApiRates: dollarsIn(stated.filter(({ isAtApiRates }) => isAtApiRates)) };
}

/** What is recorded so far. With no open work that is 0, and with none recorded it is unknown. */
function openSpend(open: Share[]): number | null {
  const entries = open.flatMap(entriesOf);
  return open.length > 0 && entries.length === 0 ? null : dollarsIn(entries);
}

function recordedDollars(entries: Entry[]): Figures["recorded"] {
  if (entries.length === 0) return null;
  const on = (wanted: CostBasis): number => sum(entries, ({ basis, usd }) => (basis === wanted ? usd : 0));
  return { reported: on("reported"), priced: on("priced"), allocated: on("allocated") };
}
