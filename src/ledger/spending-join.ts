import { type Ledger, type Row, shortId } from "../model/ledger.js";
import type { PaidSession } from "../model/spending.js";
import { ascending, groupBy } from "../util/collections.js";
import { addDays } from "../util/time.js";

/** Finds the pull request that a session belongs to. */
export class SessionJoiner {
  private readonly byHead: Map<string, Row[]>;

  constructor(private readonly ledger: Ledger) {
    // Anyone can open a fork's pull request from a branch of the same name.
    const own = [...ledger.rows.values()].filter(({ fork }) => !fork).sort(ascending(({ number }) => number));
    this.byHead = groupBy(own, ({ head }) => head);
  }

  /** Oldest first. */
  fromBranch(head: string | undefined): Row[] {
    return this.byHead.get(head ?? "") ?? [];
  }

  /** Branches' names get reused, so it is the one that holds the session's commit, else the first to close after it. */
  rowOf({ pullRequest, head, commit, at }: PaidSession): Row | undefined {
    if (pullRequest !== undefined) return this.ledger.rows.get(pullRequest);
    const rows = this.fromBranch(head);
    const holders = commit ? rows.filter((row) => `${row.commits} ${row.merges}`.includes(shortId(commit))) : [];
    const next = (holders.length > 0 ? holders : rows).find((row) => row.outcome === "open" || row.at >= at);
    // A run may start just after the pull request that set it off has closed.
    return next ?? holders.at(-1) ?? rows.findLast((row) => row.at >= addDays(at, -1));
  }
}
