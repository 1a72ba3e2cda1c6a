import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  shortId
} from "./chunk-T23VJVZF.js";
import {
  addDays
} from "./chunk-O3POLL5P.js";
import {
  ascending,
  groupBy
} from "./chunk-RXWPWVC3.js";

// src/ledger/spending-join.ts
var SessionJoiner = class {
  constructor(ledger) {
    this.ledger = ledger;
    const own = [...ledger.rows.values()].filter(({ fork }) => !fork).sort(ascending(({ number }) => number));
    this.byHead = groupBy(own, ({ head }) => head);
  }
  ledger;
  byHead;
  /** Oldest first. */
  fromBranch(head) {
    return this.byHead.get(head ?? "") ?? [];
  }
  /** Branches' names get reused, so it is the one that holds the session's commit, else the first to close after it. */
  rowOf({ pullRequest, head, commit, at }) {
    if (pullRequest !== void 0) return this.ledger.rows.get(pullRequest);
    const rows = this.fromBranch(head);
    const holders = commit ? rows.filter((row) => `${row.commits} ${row.merges}`.includes(shortId(commit))) : [];
    const next = (holders.length > 0 ? holders : rows).find((row) => row.outcome === "open" || row.at >= at);
    return next ?? holders.at(-1) ?? rows.findLast((row) => row.at >= addDays(at, -1));
  }
};

export {
  SessionJoiner
};
