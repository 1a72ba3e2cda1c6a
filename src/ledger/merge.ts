import type { Rules } from "../classify/rules.js";
import { headId } from "../classify/work/checks.js";
import { afterMergeFields } from "../model/after-merge.js";
import type { PullFacts } from "../model/facts.js";
import type { Ledger, Push, Row } from "../model/ledger.js";
import { recordFields } from "../model/makers.js";
import { gatesDigest, MOST_FAILED_CHECKS } from "../model/pull-checks.js";
import { defined, nonEmpty, unique } from "../util/collections.js";

const MEASURED_LATER = Object.keys({ ...recordFields, ...afterMergeFields });

/** The fields of an entry that were measured with git after the scan, which scanning it again would lose. */
function carried(earlier: object, ...others: string[]): object {
  const fields = [...MEASURED_LATER, ...others];
  return Object.fromEntries(Object.entries(earlier).filter(([field]) => fields.includes(field)));
}

/** Merges a row that was scanned again with what only its earlier version knows. */
export function mergeRow(earlier: Row | undefined, fresh: Row, pull: PullFacts): Row {
  if (!earlier) return fresh;
  const rebased = earlier.cherryPicked ? [] : ["landedWith"];
  return defined({
    ...carried(earlier, ...rebased),
    ...fresh,
    ...rememberedChecks(earlier, fresh, pull),
  });
}

export function mergePush(earlier: Push | undefined, fresh: Push): Push {
  return earlier ? { ...carried(earlier), ...fresh } : fresh;
}

/** Copies what git measured from a clone's last ledger to its new one. Each reader checks what is still valid. */
export function carryOver(earlier: Ledger, fresh: Ledger): void {
  const pushes = new Map(earlier.pushes.map((push) => [push.commit, push]));
  for (const row of fresh.rows.values()) Object.assign(row, carried(earlier.rows.get(row.number) ?? {}));
  for (const push of fresh.pushes) Object.assign(push, carried(pushes.get(push.commit) ?? {}));
  fresh.lineScan = earlier.lineScan;
}

/** The reviews and checks of a row read again, with what only the earlier reading knows. GitHub forgets checks after about 90 days. */
function rememberedChecks(earlier: Row, fresh: Row, { heads, namedChecks }: PullFacts): Partial<Row> {
  const visible = new Set(heads?.map((head) => headId(head.oid)));
  const forgotten = earlier.failedHeads?.filter((head) => !visible.has(head)) ?? [];
  const isUnchanged = earlier.at === fresh.at;
  const unknown = fresh.unknown?.filter((part) => !isUnchanged || earlier.unknown?.includes(part)) ?? [];
  const remembersReviews = isUnchanged && fresh.unknown?.includes("reviews");
  const { gates, gatesOf } = fresh.gates || namedChecks?.length ? fresh : earlier;
  return {
    outcome: remembersReviews && earlier.outcome === "rejected" ? earlier.outcome : fresh.outcome,
    approved: fresh.approved ?? (remembersReviews ? earlier.approved : undefined),
    failedHeads: nonEmpty(unique([...forgotten, ...(fresh.failedHeads ?? [])]).sort()),
    failedChecks: nonEmpty(
      unique([...((forgotten.length > 0 && earlier.failedChecks) || []), ...(fresh.failedChecks ?? [])])
        .sort()
        .slice(0, MOST_FAILED_CHECKS),
    ),
    checksPending: heads || !isUnchanged ? fresh.checksPending : earlier.checksPending,
    effort: remembersReviews
      ? (earlier.effort ?? fresh.effort)
      : (fresh.effort ?? (isUnchanged ? earlier.effort : undefined)),
    gates,
    gatesOf,
    unknown: nonEmpty(unknown),
  };
}

/** Rows from the first release lack `gatesOf`. Assume that they counted the gates that are configured now. */
export function noteGates(rows: Iterable<Row>, { gates }: Rules): void {
  if (gates.length === 0) return;
  const current = gatesDigest(gates);
  for (const row of rows) if (row.gates) row.gatesOf ??= current;
}
