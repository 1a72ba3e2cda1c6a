import { afterMergeFields } from "../model/after-merge.js";
import type { PullFacts } from "../model/facts.js";
import type { Ledger, Push, Row } from "../model/ledger.js";
import { recordFields } from "../model/makers.js";
import { defined } from "../util/collections.js";
import { rememberedChecks } from "./remember-checks.js";

const MEASURED_LATER = Object.keys({ ...recordFields, ...afterMergeFields });

/** Those of an entry's fields that reading it again cannot give, since they were measured later. */
function carried(earlier: object, ...others: string[]): object {
  const fields = [...MEASURED_LATER, ...others];
  return Object.fromEntries(Object.entries(earlier).filter(([field]) => fields.includes(field)));
}

/** A row read again, with what only the earlier reading knows. */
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

/** Gives a clone's new ledger what git was read for in its last one. Each reader finds out which of that still holds. */
export function carryOver(earlier: Ledger, fresh: Ledger): void {
  const pushes = new Map(earlier.pushes.map((push) => [push.commit, push]));
  for (const row of fresh.rows.values()) Object.assign(row, carried(earlier.rows.get(row.number) ?? {}));
  for (const push of fresh.pushes) Object.assign(push, carried(pushes.get(push.commit) ?? {}));
  fresh.lineScan = earlier.lineScan;
}
