import { isRewritten, isUnmeasured, survivalOf, wasFixed } from "../../measure/after-merge.js";
import { observedOf, type WorkItem } from "../../measure/work/work-item.js";
import { FIX_DAYS, isDue, isRelanded, SETTLING_DAYS, type Traced } from "../../model/after-merge.js";
import type { Push, Row } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { integer, percent, plural } from "../../util/numbers.js";
import { addDays, dateOf, type Window } from "../../util/time.js";
import { changeThatLanded, referenceTo, spelledOut } from "../links.js";

const GAPS: Record<NonNullable<Traced["gap"]>, string> = {
  "too-large": "unknown: its diff, or a later one in the same files, is too large to read",
  missing: "unknown: the clone lacks files or commits that it needs",
  "off-branch": "unknown: its commit is not on a counted branch",
  routine: "not measured: it is routine",
  relanded: "not measured: it was reverted and re-landed",
};

const FIXES = {
  named: "it names this change as the cause, and touches one of its files",
  lines: `probable: a fix within ${FIX_DAYS} days that took over half of its removed lines from this change`,
};

function describeLines(item: WorkItem, observed: Row | Push, window: Window): string {
  const { lines, traced, at } = observed;
  const survival = survivalOf(item);
  const day = dateOf(addDays(at, SETTLING_DAYS));
  if (item.row?.base) return "not measured: it was merged into a branch that is not under branches";
  if (item.routine) return GAPS.routine;
  if (isRelanded(observed)) return GAPS.relanded;
  if (lines && survival !== undefined) {
    const rewritten = isRewritten(item) ? ", so it counts as rewritten" : "";
    return `${integer(lines.kept)} of ${integer(lines.added)} (${percent(survival)}) were still there on ${day}${rewritten}`;
  }
  if (traced?.gap) return GAPS[traced.gap];
  if (traced?.settled) return "none of its own that count";
  if (isUnmeasured(item, window)) return `unknown: ${item.ledger.lineScan?.stopped ?? "no report has measured them"}`;
  if (item.ledger.source === "clone") return `not yet: counted once the clone has a commit after ${day}`;
  return `not yet: counted by the ${isDue(observed, window.today) ? "next report" : `first report after ${day}`}`;
}

/** Returns the rows of `explain` that say how many of a change's lines stayed, and what replaced or fixed them. */
export function afterMergeFacts(item: WorkItem, window: Window): [string, string[]][] {
  const observed = observedOf(item);
  if (!observed || item.outcome !== "merged") return [];
  const name = (change: Change): string => spelledOut(referenceTo(item.ledger, change));
  const { takenBy = [], fixes = [] } = observed;
  const noFix = wasFixed(item) === undefined ? "unknown" : "no follow-up fix found";
  return [
    ["lines", [describeLines(item, observed, window)]],
    [
      "taken",
      takenBy.map(({ commit, lines }) => `${plural(lines, "line")} by ${name(changeThatLanded(item.ledger, commit))}`),
    ],
    [
      "fixed",
      fixes.length > 0 ? fixes.map((fix) => `by ${name(fix)} (${fix.evidence}: ${FIXES[fix.evidence]})`) : [noFix],
    ],
  ];
}
