import { mean, standardDeviation } from "simple-statistics";
import { isDue, isRelanded, isWithheld, SETTLING_DAYS } from "../model/after-merge.js";
import type { afterMergeFigureFields, Figures } from "../model/figures.js";
import { count, groupBy, present, sum } from "../util/collections.js";
import { plural } from "../util/numbers.js";
import { DAY, dateOf, type Window } from "../util/time.js";
import type { Share } from "./shares.js";
import { ratio, wilson, Z_95 } from "./statistics/proportions.js";
import { isCounted, observedOf, type WorkItem } from "./work/work-item.js";

/** Nearly all reverts of agent work come within this time. */
export const REVERT_DAYS = 14;
/** A nightly report may miss a night or two. Lines that were due for longer than this were not measured in time. */
const GRACE_DAYS = 3;

/** The lines that a change added, as line survival counts them or, until git has been read, as GitHub does. */
export function linesAddedBy(item: WorkItem): number | undefined {
  const { lines, traced, size } = observedOf(item) ?? {};
  if (item.routine) return 0;
  if (!traced) return lines?.added ?? size?.additions;
  // GitHub's count would hold the generated files that made a diff too large.
  return lines?.added ?? traced.added ?? (traced.gap ? undefined : traced.settled ? 0 : size?.additions);
}

/** The share of a change's lines that stayed. Absent until it is measured. */
export function survivalOf(item: WorkItem): number | undefined {
  const observed = observedOf(item);
  if (!observed?.lines?.added || item.row?.base || item.routine || isRelanded(observed)) return undefined;
  return observed.lines.kept / observed.lines.added;
}

export function linesLostBy(item: WorkItem): number {
  const { added = 0, kept = 0 } = observedOf(item)?.lines ?? {};
  return survivalOf(item) === undefined ? 0 : added - kept;
}

export function isRewritten(item: WorkItem): boolean {
  return (survivalOf(item) ?? 1) < 0.5;
}

/** Whether a follow-up fix was found. Absent where none could be looked for. */
export function wasFixed(item: WorkItem): boolean | undefined {
  const { fixes, traced } = observedOf(item) ?? {};
  if (fixes?.length) return true;
  return traced && (!traced.gap || isWithheld(traced.gap)) ? false : undefined;
}

/** It landed on a counted branch itself, and not inside a release or a stack. */
function hasOwnLanding({ row, push }: WorkItem): boolean {
  return push !== undefined || (row?.outcome === "merged" && !row.base);
}

/** The time up to which the last report measured lines. Before any report, that is today. */
function linesAsOf({ ledger }: WorkItem, window: Window): string {
  return ledger.lineScan?.asOf ?? window.today;
}

/** Whether a merge's lines are due but not measured, because the last report failed or reports have stopped. */
export function isUnmeasured(item: WorkItem, window: Window): boolean {
  const observed = observedOf(item);
  if (!observed || !hasOwnLanding(item) || item.routine || observed.lines || observed.traced?.settled) return false;
  if (isOverdue(item, window)) return !isRelanded(observed);
  // Traced but not settled: it may have landed after it was closed, and so not be due yet.
  if (observed.traced && !observed.traced.gap && item.ledger.lineScan?.stopped === undefined) return false;
  return !isRelanded(observed) && isDue(observed, linesAsOf(item, window));
}

/** A clone's lines are counted up to its newest commit, so none of its merges is ever late. */
function isOverdue(item: WorkItem, window: Window): boolean {
  const asOf = linesAsOf(item, window);
  if (item.ledger.source === "clone" || asOf >= window.today) return false;
  const late = Date.parse(window.today) - GRACE_DAYS * DAY;
  return Date.parse(asOf) < late && Date.parse(item.at) + SETTLING_DAYS * DAY <= late;
}

/** What could not be measured, and what to do about it. */
export function lineNotes({ items, window }: { items: WorkItem[]; window: Window }): string[] {
  const merged = items.filter((item) => item.outcome === "merged" && isCounted(item) && !item.routine);
  const byLedger = groupBy(merged, ({ ledger }) => ledger);
  return [...byLedger].flatMap(([{ repository }, own]) =>
    notesOn(own, window).map((note) => (byLedger.size > 1 ? `${repository}: ${note}` : note)),
  );
}

function notesOn(merged: WorkItem[], window: Window): string[] {
  const gapOf = (item: WorkItem): string | undefined => observedOf(item)?.traced?.gap;
  const unknown = (matches: (item: WorkItem) => boolean, why: string): string | false => {
    const amount = count(merged, matches);
    return amount > 0 && `Lines or follow-up fixes are unknown for ${plural(amount, "change")}: ${why}.`;
  };
  const isUntried = (item: WorkItem): boolean =>
    hasOwnLanding(item) && !gapOf(item) && (isUnmeasured(item, window) || wasFixed(item) === undefined);
  const scan = merged[0]?.ledger.lineScan;
  const carried = count(merged, ({ row }) => row?.base);
  return present([
    scan?.stopped !== undefined && unknown(isUntried, scan.stopped),
    scan?.stopped === undefined &&
      unknown(
        (item) => !gapOf(item) && isUnmeasured(item, window) && isOverdue(item, window),
        `lines were last measured on ${dateOf(scan?.asOf ?? "")}. Run report again`,
      ),
    scan?.stopped === undefined &&
      unknown(
        (item) => !gapOf(item) && isUnmeasured(item, window) && !isOverdue(item, window),
        "no report has measured that far back. Run report with this window",
      ),
    unknown(
      (item) => gapOf(item) === "missing",
      "the clone lacks files or commits that they need. Use a clone made without --filter or --depth",
    ),
    unknown(
      (item) => gapOf(item) === "too-large",
      "their diffs, or later ones in the same files, are too large to read. List such files under ignore-paths",
    ),
    unknown((item) => gapOf(item) === "off-branch", "their commits are not on a counted branch, as after a force-push"),
    carried > 0 &&
      `Lines are not measured for ${plural(carried, "change")} that came in through a release or a stack. To measure a release's, name the branch that they were merged into under branches.`,
  ]);
}

/**
 * A 95% interval for mean survival. Most changes keep every line, so a small sample often has no variance. As in the
 * Agresti–Coull interval, two observations of 0 and two of 1 are added, which hardly affects a large sample.
 */
function intervalOfMean(shares: number[]): { low: number; high: number } {
  const padded = [...shares, 0, 0, 1, 1];
  const [observed, centre] = [mean(shares), mean(padded)];
  const reach = (Z_95 * standardDeviation(padded)) / Math.sqrt(padded.length);
  return {
    low: Math.max(0, Math.min(observed, centre - reach)),
    high: Math.min(1, Math.max(observed, centre + reach)),
  };
}

export function afterMergeFigures(merged: Share[]): Pick<Figures, keyof typeof afterMergeFigureFields> {
  const survivals = present(merged.map(({ item }) => survivalOf(item)));
  const settled = survivals.length;
  const rewritten = count(merged, ({ item }) => isRewritten(item));
  const lookedFor = merged.map(({ item }) => wasFixed(item)).filter((found) => found !== undefined);
  const fixed = count(lookedFor, Boolean);
  const added = merged.map(({ item }) => linesAddedBy(item));
  return {
    linesAdded: added.includes(undefined) ? null : sum(added, (lines) => lines),
    settled,
    lineSurvival: settled > 0 ? mean(survivals) : null,
    lineSurvivalInterval: settled > 0 ? intervalOfMean(survivals) : null,
    rewritten: settled > 0 ? rewritten : null,
    rewriteRate: ratio(rewritten, settled),
    rewriteInterval: wilson(rewritten, settled),
    fixed: lookedFor.length > 0 ? fixed : null,
    fixRate: ratio(fixed, lookedFor.length),
    fixInterval: wilson(fixed, lookedFor.length),
  };
}
