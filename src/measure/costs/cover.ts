import type { Ledger } from "../../model/ledger.js";
import type { Role } from "../../model/marker.js";
import { outranks, type Run } from "../../model/run.js";
import { isCounted, paidEngagements, type WorkItem } from "../work/work-item.js";

/** What fees and bills have in common: which work one pays for, and how it is shared over that. */

export interface BillScope {
  agent: string;
  role?: Role;
  workflow?: string;
}

/** Dollars that were due in the window, with no work to be shared over. */
export interface UnsharedSpend extends BillScope {
  month: string;
  usd: number;
  origin: "fee" | "bill";
  /** Absent where it is paid for every repository of the run. */
  ledger?: Ledger;
}

interface Cover {
  /** The runs that the fee or bill pays for, except those whose cost a correction sets. */
  engagements: Run[];
  /** What it is shared over: each merge's engagements, or each review. */
  takers: Run[][];
}

export function isWithin({ agent, role, workflow }: BillScope, one: BillScope, payee = one.agent): boolean {
  return payee === agent && (!role || one.role === role) && (!workflow || one.workflow === workflow);
}

/** Only merges take a share. If all attempts did, each discarded pull request would make the agent look cheaper. */
export function coverOf(scope: BillScope, items: WorkItem[], payeeOf?: (run: Run) => string): Cover {
  const cover: Cover = { engagements: [], takers: [] };
  for (const item of items) {
    const own = paidEngagements(item).filter((one) => isWithin(scope, one, payeeOf?.(one)));
    const open = own.filter(({ origin }) => !outranks(origin, "fee"));
    cover.engagements.push(...open);
    if (!isCounted(item)) continue;
    const makers = open.filter(({ role }) => role !== "reviewer");
    if (scope.role === "reviewer") cover.takers.push(...open.map((review) => [review]));
    else if (item.outcome === "merged" && makers.length > 0) cover.takers.push(makers);
  }
  return cover;
}

/** What is paid for an agent that only reviews is shared over its reviews, with no need to say so. */
export function withEvidentRole<T extends BillScope>(scope: T, items: WorkItem[]): T {
  const isIts = ({ agent }: Run): boolean => agent === scope.agent;
  const onlyReviews =
    !scope.role &&
    items.some(({ reviewers }) => reviewers.some(isIts)) &&
    !items.some((item) => isCounted(item) && item.makers.some(isIts));
  return onlyReviews ? { ...scope, role: "reviewer" } : scope;
}

/** Gives `each` dollars more to every taker. Its engagements must have a cost already, if only 0. */
export function share(takers: Cover["takers"], each: number, origin: UnsharedSpend["origin"]): void {
  for (const taker of takers) {
    for (const one of taker) {
      one.costUsd = (one.costUsd ?? 0) + each / taker.length;
      if (one.origin !== origin) one.billedUsd = (one.billedUsd ?? 0) + each / taker.length;
    }
  }
}

export function startAtZero(one: Run, origin: UnsharedSpend["origin"]): void {
  Object.assign(one, { costUsd: 0, minCostUsd: undefined, billedUsd: undefined, costBasis: "allocated", origin });
}
