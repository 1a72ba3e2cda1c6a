import { headId } from "../classify/work/checks.js";
import type { PullFacts } from "../model/facts.js";
import type { Row } from "../model/ledger.js";
import { nonEmpty, unique } from "../util/collections.js";

/** The reviews and checks of a row read again, with what only the earlier reading knows. GitHub forgets checks after about 90 days. */
export function rememberedChecks(earlier: Row, fresh: Row, { heads, namedChecks }: PullFacts): Partial<Row> {
  const visible = new Set(heads?.map((head) => headId(head.oid)));
  const forgotten = earlier.failedHeads?.filter((head) => !visible.has(head)) ?? [];
  const isUnchanged = earlier.at === fresh.at;
  const unknown = fresh.unknown?.filter((part) => !isUnchanged || earlier.unknown?.includes(part)) ?? [];
  const remembersReviews = isUnchanged && fresh.unknown?.includes("reviews");
  return {
    outcome: remembersReviews && earlier.outcome === "rejected" ? earlier.outcome : fresh.outcome,
    approved: fresh.approved ?? (remembersReviews ? earlier.approved : undefined),
    failedHeads: nonEmpty(unique([...forgotten, ...(fresh.failedHeads ?? [])]).sort()),
    gates: fresh.gates ?? (namedChecks?.length ? undefined : earlier.gates),
    unknown: nonEmpty(unknown),
  };
}
