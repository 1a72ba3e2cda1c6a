import { headId } from "../classify/work/pull-request.js";
import type { PullFacts } from "../model/facts.js";
import type { Row } from "../model/ledger.js";
import { defined, nonEmpty, unique } from "../util/collections.js";

/** A row read again, with what only the earlier reading still knows. GitHub forgets checks after about 90 days. */
export function mergeRow(earlier: Row | undefined, fresh: Row, { heads, namedChecks }: PullFacts): Row {
  if (!earlier) return fresh;
  const visible = new Set(heads?.map((head) => headId(head.oid)));
  const forgotten = earlier.failedHeads?.filter((head) => !visible.has(head)) ?? [];
  const isUnchanged = earlier.at === fresh.at;
  const unknown = fresh.unknown?.filter((part) => !isUnchanged || earlier.unknown?.includes(part)) ?? [];
  const remembersReviews = isUnchanged && fresh.unknown?.includes("reviews");
  return defined({
    ...fresh,
    outcome: remembersReviews && earlier.outcome === "rejected" ? earlier.outcome : fresh.outcome,
    approved: fresh.approved ?? (remembersReviews ? earlier.approved : undefined),
    base: fresh.base && earlier.commit === fresh.commit ? (earlier.base ?? fresh.base) : fresh.base,
    failedHeads: nonEmpty(unique([...forgotten, ...(fresh.failedHeads ?? [])]).sort()),
    gates: fresh.gates ?? (namedChecks?.length ? undefined : earlier.gates),
    unknown: nonEmpty(unknown),
  });
}
