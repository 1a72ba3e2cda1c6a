import type { MeasureInput } from "../../model/measure-input.js";
import type { FeeShare } from "../../model/spending.js";
import { ascending, groupBy } from "../../util/collections.js";
import { isInside } from "../../util/time.js";
import type { CostedEngagement, WorkItem } from "../work/work-item.js";
import { applyBills } from "./bills.js";
import type { UnsharedSpend } from "./cover.js";
import { applyFees } from "./fees.js";
import { joinRuns } from "./runs.js";
import { unmatchedNames } from "./unmatched.js";
import { unreadSources } from "./unread.js";

export type { UnsharedSpend };

export interface Costs {
  items: WorkItem[];
  unshared: UnsharedSpend[];
  /** What a person should know about how costs were applied. */
  warnings: string[];
  /** How the fees that all repositories have in common were shared, for a later look at one of them. */
  feeShares?: FeeShare[];
}

/**
 * Those of `all` that are in the window, with each cost from the source that wins. Sources overlap, so none is added to
 * another: corrections, stamps and then runs give each engagement its own cost, fees replace it, and bills add the rest.
 */
export function applyCosts(all: WorkItem[], input: MeasureInput): Costs {
  const { repositories, window } = input;
  const byLedger = groupBy(all.map(copyOf), ({ ledger }) => ledger);
  const parts = repositories.map((data) => {
    const own = byLedger.get(data.ledger) ?? [];
    const ever = [...own, ...joinRuns(own, data)];
    return { data, ever, items: ever.filter(({ at }) => isInside(window, at)).sort(ascending(({ at }) => at)) };
  });
  const items = parts.flatMap((part) => part.items);
  const fees = applyFees(items, input);
  const bills = parts.map((part) => applyBills(part.items, part.data, window, fees.unshared));
  const unmatched = unmatchedNames(
    parts.flatMap(({ ever }) => ever),
    input,
  );
  return {
    items,
    unshared: [fees, ...bills].flatMap(({ unshared }) => unshared),
    warnings: [...[fees, ...bills].flatMap(({ warnings }) => warnings), ...unmatched, ...unreadSources(repositories)],
    feeShares: fees.feeShares,
  };
}

/** The steps change engagements in place, and must not reach the ledger's. */
function copyOf(item: WorkItem): WorkItem {
  const withOrigin = (one: CostedEngagement): CostedEngagement =>
    one.costUsd === undefined ? { ...one } : { origin: "stamp", ...one };
  return { ...item, makers: item.makers.map(withOrigin), reviewers: item.reviewers.map(withOrigin) };
}
