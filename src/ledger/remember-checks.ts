import type { Rules } from "../classify/rules.js";
import { headId } from "../classify/work/checks.js";
import type { PullFacts } from "../model/facts.js";
import type { Row } from "../model/ledger.js";
import { gatesDigest, MOST_FAILED_CHECKS } from "../model/pull-checks.js";
import { nonEmpty, unique } from "../util/collections.js";

/** The reviews and checks of a row read again, with what only the earlier reading knows. GitHub forgets checks after about 90 days. */
export function rememberedChecks(earlier: Row, fresh: Row, { heads, namedChecks }: PullFacts): Partial<Row> {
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

/** A result from the first release does not say which gates it counted, and is taken to have counted these. */
export function noteGates(rows: Iterable<Row>, { gates }: Rules): void {
  if (gates.length === 0) return;
  const current = gatesDigest(gates);
  for (const row of rows) if (row.gates) row.gatesOf ??= current;
}
