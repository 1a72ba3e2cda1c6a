import { isRow, type Landed, type Ledger, type Row, shortId } from "../../model/ledger.js";
import { ascending, defined, nonEmpty, present } from "../../util/collections.js";
import type { LineRecords } from "./records.js";

type FixEvidence = NonNullable<Row["fixes"]>[number]["evidence"];

/** Recomputes every change's `fixes` from the stored line data, so that later reverts and corrections take effect. */
export function linkFixes(ledger: Ledger, { changes, isRoutine }: LineRecords): void {
  const undoers = new Set(ledger.claims.filter(({ form }) => form !== "other").map((claim) => changes.named(claim)));
  const reverters = new Set(ledger.claims.filter(({ form }) => form === "revert").map((claim) => changes.named(claim)));
  const found = new Map<Landed, Map<Landed, FixEvidence>>();
  const add = (target: Landed, fixer: Landed, evidence: FixEvidence): void => {
    const reverts = target.reverts?.filter((revert) => revert.evidence !== "unconfirmed") ?? [];
    if (undoers.has(fixer) || reverts.some((revert) => changes.named(revert) === fixer)) return;
    found.set(target, (found.get(target) ?? new Map()).set(fixer, evidence));
  };
  // A change that replaces a revert's lines is a second attempt at the original work, not a fix of the revert.
  for (const target of changes.all.filter((change) => !reverters.has(change))) {
    const takers = present(target.takenBy?.map(({ commit, mainly }) => mainly && changes.landedBy(commit)) ?? []);
    for (const taker of takers)
      if (taker.kind === "fix" && !taker.automation && !isRoutine(taker)) add(target, taker, "lines");
  }
  for (const fixer of changes.all) {
    for (const target of changes.blamedBy(fixer))
      if (fixer.sharesFiles?.[shortId(target.commit ?? "")]) add(target, fixer, "named");
  }
  for (const change of [...ledger.rows.values(), ...ledger.pushes]) {
    const fixes = [...(found.get(change) ?? [])]
      .sort(ascending(([{ at, commit }]) => at + commit))
      .map(([fixer, evidence]) =>
        defined({ commit: fixer.commit, pullRequest: isRow(fixer) ? fixer.number : undefined, evidence }),
      );
    if (change.fixes || fixes.length > 0) change.fixes = nonEmpty(fixes);
  }
}
