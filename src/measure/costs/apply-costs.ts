import type { MeasureInput } from "../../model/measure-input.js";
import type { FeeShare } from "../../model/spending.js";
import { groupBy } from "../../util/collections.js";
import { isInside } from "../../util/time.js";
import type { WorkItem } from "../work/work-item.js";
import { applyBills } from "./bills.js";
import type { UnsharedSpend } from "./cover.js";
import { applyFees } from "./fees.js";
import { unmatchedNames } from "./unmatched.js";
import { unreadSources } from "./unread.js";

export interface Costs {
  items: WorkItem[];
  unshared: UnsharedSpend[];
  /** What a person should know about how costs were applied. */
  warnings: string[];
  /** How the fees that all repositories have in common were shared, for a later look at one of them. */
  feeShares?: FeeShare[];
}

/**
 * Those of `all` that are in the window, with each cost from the source that wins. `COST_SOURCES` has the order.
 * Fees and bills are entered in copies, so `all` stays as it was.
 */
export function applyCosts(all: WorkItem[], input: MeasureInput): Costs {
  const { repositories, window } = input;
  const items = all.filter(({ at }) => isInside(window, at)).map(withOwnRuns);
  const byLedger = groupBy(items, ({ ledger }) => ledger);
  const fees = applyFees(byLedger, input);
  const bills = repositories.map((data) => applyBills(byLedger.get(data.ledger) ?? [], data, window, fees.unshared));
  const unmatched = unmatchedNames(all, input);
  return {
    items,
    unshared: [fees, ...bills].flatMap(({ unshared }) => unshared),
    warnings: [...[fees, ...bills].flatMap(({ warnings }) => warnings), ...unmatched, ...unreadSources(repositories)],
    feeShares: fees.feeShares,
  };
}

/** Most items are people's and have no runs, so those need no copy. */
function withOwnRuns(item: WorkItem): WorkItem {
  const { makers, reviewers } = item;
  if (makers.length + reviewers.length === 0) return item;
  return { ...item, makers: makers.map((run) => ({ ...run })), reviewers: reviewers.map((run) => ({ ...run })) };
}
