import type { CostBasis } from "../../model/marker.js";
import { count, present, sum } from "../../util/collections.js";
import type { Figures } from "../figures.js";
import type { Share } from "../shares.js";
import { costOf, having } from "../shares.js";
import { ratio } from "../statistics/proportions.js";
import type { UnsharedSpend } from "./cover.js";
import { partsOf } from "./parts.js";

type SpendFigures = Pick<
  Figures,
  "costPerMerged" | "costPerKept" | "costCoverage" | "withCost" | "mergedWithCost" | "spend" | "spendOpen" | "recorded"
>;

/** `unshared` are dollars with no work to be shared over. A clone lacks closed work, and so cannot know what was spent. */
export function spendFigures(shares: Share[], unshared: UnsharedSpend[], fromClone: boolean): SpendFigures {
  const [merged, unmerged, undelivered] = [
    having(shares, "merged"),
    having(shares, "closed", "rejected"),
    having(shares, "undelivered", "unjoined"),
  ];
  const idleFees = sum(unshared, ({ usd }) => usd);
  const mergedCosts = present(merged.map(costOf));
  const withCost = mergedCosts.length + present(unmerged.map(costOf)).length;
  const spend = fromClone ? null : estimatedSpend([merged, unmerged, undelivered], idleFees);
  return {
    costPerMerged: ratio(
      sum(mergedCosts, (dollars) => dollars),
      mergedCosts.length,
    ),
    costPerKept:
      spend === null
        ? null
        : ratio(
            spend,
            count(merged, ({ item }) => item.kept),
          ),
    costCoverage: ratio(withCost, merged.length + unmerged.length),
    withCost,
    mergedWithCost: mergedCosts.length,
    spend,
    spendOpen: fromClone ? null : openSpend(having(shares, "open", "waiting")),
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

/** What is recorded so far. With no open work that is 0, and with none recorded it is unknown. */
function openSpend(open: Share[]): number | null {
  const costs = present(open.flatMap(({ engagements }) => engagements.map(({ costUsd }) => costUsd)));
  return open.length > 0 && costs.length === 0 ? null : sum(costs, (dollars) => dollars);
}

function recordedDollars(shares: Share[], idleFees: number): Figures["recorded"] {
  const priced = shares.flatMap((share) => share.engagements).flatMap(partsOf);
  if (priced.length === 0 && idleFees === 0) return null;
  const on = (basis: CostBasis): number => sum(priced, (part) => (part.basis === basis ? part.usd : 0));
  return { reported: on("reported"), priced: on("priced"), allocated: on("allocated") + idleFees };
}
