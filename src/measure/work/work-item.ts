import type { Config, Correction } from "../../model/config.js";
import type { Ledger, Outcome, Push, Revert, Row } from "../../model/ledger.js";
import type { Change, RoutineRule } from "../../model/ledger-parts.js";
import type { CostBasis, Role } from "../../model/marker.js";
import type { CostSource, Run } from "../../model/run.js";

export const LEFT_OUT = ["other-bases", "dependency-bots", "backports", "automation", "untrusted", "excluded"] as const;
export type LeftOut = (typeof LEFT_OUT)[number];
export type CountedElsewhere = "releases" | "superseded";

export type CorrectedFields = Readonly<Partial<Correction>>;

/** Shared by all the work that nobody has corrected. */
export const UNCORRECTED: Pick<WorkItem, "correction" | "corrections"> = { correction: {}, corrections: [] };

/** A pull request, a push, or a run that led to neither, after policy. Every figure is counted from these. */
export interface WorkItem {
  ledger: Ledger;
  /** The policy that it was measured by. */
  config: Config;
  /** A pull request has `row`, a push has `push`, and a run has neither. */
  row?: Row;
  push?: Push;
  /**
   * `dormant` is open, and unchanged since before the window. `waiting` is a run that may still get a pull request.
   * `unjoined` is a job log's or a task's run whose pull request, if it has one, cannot be told: it only adds to spend.
   */
  outcome: Outcome | "dormant" | "undelivered" | "waiting" | "unjoined";
  at: string;
  leftOut?: LeftOut;
  /** Why it is routine. A routine change is left out if it has no agent, and otherwise counts without its lines. */
  routine?: RoutineRule;
  /** It is in no row, since its work counts in these other pull requests. */
  countedElsewhere?: { as: CountedElsewhere; pullRequests: number[] };
  /** Closed pull requests whose work, agents and costs it took over. */
  supersedes?: number[];
  makers: Run[];
  reviewers: Run[];
  /** Its dollars. Empty until costs are applied. */
  entries: Entry[];
  /** The reverts that count. */
  reverts: Revert[];
  /** Merged and still in. */
  kept: boolean;
  /** Open, with no new commit for 30 days. */
  isStale?: boolean;
  /** From a fork that neither `trust` nor a correction vouches for. It may be left out for another reason first. */
  isUntrusted?: boolean;
  /** What its corrections set, the later over the earlier. */
  correction: CorrectedFields;
  corrections: readonly Correction[];
}

/** What the ledger holds of a pull request or a push. */
export function observedOf({ row, push }: WorkItem): Row | Push | undefined {
  return row ?? push;
}

/** How to refer to it. Empty for a run. */
export function referenceOf({ row, push }: WorkItem): Change {
  return row ? { pullRequest: row.number } : { commit: push?.commit };
}

export function isCounted({ leftOut, countedElsewhere }: WorkItem): boolean {
  return !leftOut && !countedElsewhere;
}

/** Whether a pull request is left out only for being routine, so that it would count if an agent were found on it. */
export function isOnlyRoutine({ leftOut, row }: WorkItem): boolean {
  return leftOut === "automation" && row !== undefined && !row.automation && row.base !== "other";
}

export function hasRuns({ makers, reviewers }: WorkItem): boolean {
  return makers.length + reviewers.length > 0;
}

/** A copy whose costs can be changed. Most items are people's and have no runs, so those need none. */
export function withOwnRuns(item: WorkItem): WorkItem {
  if (!hasRuns(item)) return item;
  return {
    ...item,
    makers: item.makers.map((run) => ({ ...run })),
    reviewers: item.reviewers.map((run) => ({ ...run })),
  };
}

/** Work that is still open, or waiting for a pull request, is in `spendOpen` instead. */
export function isInSpend(item: WorkItem): boolean {
  return isDecided(item) || item.outcome === "undelivered" || item.outcome === "unjoined";
}

export function isUnmerged({ outcome }: WorkItem): boolean {
  return outcome === "closed" || outcome === "rejected";
}

export function isDecided({ outcome }: WorkItem): boolean {
  return outcome === "merged" || outcome === "closed" || outcome === "rejected";
}

/** Decided, or a run that led to nothing. */
export function isFinished(item: WorkItem): boolean {
  return isDecided(item) || item.outcome === "undelivered";
}

/** An agent's pull request or run. Pushes are a population of their own. */
export function isAgentWork(item: WorkItem): boolean {
  return isCounted(item) && item.makers.length > 0 && !item.push;
}

export function isBaseline(item: WorkItem): boolean {
  return isCounted(item) && item.makers.length === 0 && item.row !== undefined;
}

export function isCountedPush(item: WorkItem): boolean {
  return isCounted(item) && item.push !== undefined;
}

/** The engagements whose costs count: a left-out change's makers are in no row, but its reviews were still paid for. */
export function paidEngagements(item: WorkItem): Run[] {
  return [...(isCounted(item) ? item.makers : []), ...item.reviewers];
}

/** The unconfirmed reverts of a merge, unless a correction strikes them or a confirmed revert counts anyway. */
export function unconfirmedOf(item: WorkItem): Revert[] {
  const { reverts, correction, outcome } = item;
  if (outcome !== "merged" || reverts.length > 0 || correction.reverted === false) return [];
  return observedOf(item)?.reverts?.filter(({ evidence }) => evidence === "unconfirmed") ?? [];
}

/** Each dollar is in exactly one entry, and every spend figure is a sum of entries. */
export interface Entry {
  usd: number;
  /** When it counts: when its work was decided, or the start of a fee's or a bill's month. */
  at: string;
  agent: string;
  role: Role;
  workflow?: string;
  /** `unknown` stands for an amount that is missing and cannot be estimated. Its `usd` is 0. */
  basis: CostBasis | "estimated" | "unknown";
  origin?: CostSource;
  /** An estimate from too few known costs for a report to state it. */
  isRough?: boolean;
  /** What the tokens would cost by the API's price list, which a subscription does not pay. */
  isAtApiRates?: boolean;
  /** Absent where it is paid for every repository together. */
  ledger?: Ledger;
  /** Absent for a fee or a bill that had no work to be shared over. */
  work?: { item: WorkItem; run: Run };
}
