import type { Ledger, Row } from "../model/ledger.js";
import { isOnCountedBranch, shortId } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { groupBy, present, unique } from "../util/collections.js";
import { heldBy, inOrderOfMerging } from "./ownership.js";

/**
 * Finds the pull request that took each merge on from the branch it was merged into: a release, or the bottom of a
 * stack. A merge has reached a counted branch once its carrier has, even if that was squashed.
 */
export function linkCarriers({ rows, scan }: Ledger, trusts: Trusts): void {
  const merged = inOrderOfMerging(rows.values(), trusts);
  const byLanding = new Map(merged.flatMap((row) => (row.commit ? [[shortId(row.commit), row] as const] : [])));
  const byBase = groupBy(merged, (row) => row.into);
  const carriedBy = (carrier: Row): Row[] => {
    const held = present(heldBy(carrier).map((id) => byLanding.get(id)));
    // Where GitHub does not give the commits, the branch and the time must do.
    const onItsBranch = (carrier.fork ? [] : (byBase.get(carrier.head ?? "") ?? [])).filter(
      ({ commit, at }) => (carrier.unlisted || !commit) && at <= carrier.at,
    );
    return unique([...held, ...onItsBranch]).filter((row) => row !== carrier);
  };

  for (const row of rows.values()) {
    if (row.carriedBy) row.carriedBy = undefined;
    if (row.outcome !== "merged" && trusts(row)) row.holdsLandings = carriedBy(row).length || undefined;
  }
  const carriers = merged.filter(trusts).map((carrier) => ({ carrier, inside: carriedBy(carrier) }));
  // A carrier merges after what it carries, so the latest goes first, and a whole stack arrives in one pass.
  for (const { carrier, inside } of carriers.toReversed()) {
    for (const row of inside.filter(({ at }) => at <= carrier.at)) {
      row.carriedBy = carrier.number;
      if (row.base === "other" && isOnCountedBranch(carrier)) row.base = "reached";
    }
  }
  for (const row of rows.values()) {
    const wasCounted =
      scan.formerBranches?.includes(row.into ?? "") && (row.outcome !== "merged" || row.base === "reached");
    if (wasCounted) row.base = undefined;
  }
}
