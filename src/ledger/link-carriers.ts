import { isOnCountedBranch, type Ledger, type Row, shortId } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { groupBy, present } from "../util/collections.js";
import { heldBy } from "./ownership.js";

/**
 * Finds the pull request that took each merge on from the branch it was merged into: a release, or the bottom of a
 * stack. A merge has reached a counted branch once its carrier has, even if that was squashed.
 * Returns whether any has newly done so.
 */
export function linkCarriers({ rows, scan }: Ledger, merged: Row[], trusts: Trusts): boolean {
  const byLanding = new Map<string, Row>();
  for (const row of merged) if (row.commit) byLanding.set(shortId(row.commit), row);
  const byBase = groupBy(merged, (row) => row.into);
  const carriedBy = (carrier: Row): Row[] => {
    const inside = new Set(heldBy(carrier).map((id) => byLanding.get(id)));
    // Where the commits are not all known, go by what was merged into the carrier's branch before it.
    for (const row of (!carrier.fork && byBase.get(carrier.head ?? "")) || [])
      if ((carrier.unlisted || !row.commit) && row.at <= carrier.at) inside.add(row);
    inside.delete(carrier);
    return present([...inside]);
  };

  for (const row of rows.values()) {
    if (row.carriedBy) row.carriedBy = undefined;
    if (row.outcome !== "merged" && trusts(row)) {
      const held = carriedBy(row).length;
      if (held || row.holdsLandings) row.holdsLandings = held || undefined;
    }
  }

  const elsewhere = merged.filter(({ base }) => base === "other");
  // A carrier merges after what it carries, so the latest goes first, and a whole stack arrives in one pass.
  for (const carrier of merged.filter(trusts).reverse()) {
    for (const row of carriedBy(carrier)) {
      if (row.at > carrier.at) continue;
      row.carriedBy = carrier.number;
      if (row.base === "other" && isOnCountedBranch(carrier)) row.base = "reached";
    }
  }
  for (const row of rows.values()) {
    const wasCounted =
      scan.formerBranches?.includes(row.into ?? "") && (row.outcome !== "merged" || row.base === "reached");
    if (wasCounted) row.base = undefined;
  }
  return elsewhere.some(isOnCountedBranch);
}
