import { afterMergeFields } from "../model/after-merge.js";
import type { PullFacts } from "../model/facts.js";
import { type Row, rowSchema } from "../model/ledger.js";
import { defined } from "../util/collections.js";
import { rememberedChecks } from "./remember-checks.js";

/** What other steps found out about a landing, and a pull request's own facts cannot say. */
const FOUND_LATER = new Set(["landedWith", ...Object.keys(afterMergeFields)]);

/** A row read again, with what only the earlier reading knows: also the fields of a later release. */
export function mergeRow(earlier: Row | undefined, fresh: Row, pull: PullFacts): Row {
  if (!earlier) return fresh;
  const carried = Object.entries(earlier).filter(([field]) => FOUND_LATER.has(field) || !(field in rowSchema.shape));
  return defined({
    ...Object.fromEntries(carried),
    ...fresh,
    ...rememberedChecks(earlier, fresh, pull),
    base: fresh.base && earlier.commit === fresh.commit ? (earlier.base ?? fresh.base) : fresh.base,
  });
}
