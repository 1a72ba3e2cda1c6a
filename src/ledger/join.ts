import { type Row, shortId } from "../model/ledger.js";
import type { Run, RunTarget } from "../model/run.js";
import { isByInsider } from "../model/trust.js";
import { ascending, groupBy } from "../util/collections.js";
import { addDays } from "../util/time.js";

/** What joining needs of a pull request. A ledger's rows have it, and `stamp` asks GitHub for it. */
type Joinable = Pick<Row, "number" | "outcome" | "at" | "head" | "fork" | "commits" | "merges" | "closes"> &
  Partial<Pick<Row, "createdAt">>;

/** Finds the pull request that a run belongs to. Runs from every source are matched here. */
export class Joiner<Pull extends Joinable = Row> {
  private readonly byNumber: Map<number, Pull>;
  private readonly byHead: Map<string, Pull[]>;
  private readonly closers: Pull[];

  constructor(pulls: Iterable<Pull>) {
    const all = [...pulls].sort(ascending(({ number }) => number));
    this.byNumber = new Map(all.map((pull) => [pull.number, pull]));
    this.byHead = groupBy(all, ({ head }) => head);
    this.closers = all.filter(({ closes }) => closes);
  }

  /** The pull requests from the target's branch, oldest first. */
  fromBranch(target: RunTarget): Pull[] {
    return (this.byHead.get(target.head ?? "") ?? []).filter((pull) => mayBe(pull, target));
  }

  /** Branch names get reused, so prefer the pull request with the run's commit, then the first to close after it. */
  pullOf({ at, target = {}, relation }: Pick<Run, "target" | "relation"> & { at: string }): Pull | undefined {
    const { pullRequest, commit, issue } = target;
    if (pullRequest !== undefined) return this.byNumber.get(pullRequest);
    const isNext = (pull: Pull): boolean => pull.outcome === "open" || pull.at >= at;
    const pulls = this.fromBranch(target);
    const holders = commit ? pulls.filter((pull) => `${pull.commits} ${pull.merges}`.includes(shortId(commit))) : [];
    if (holders.length > 0) return holders.find(isNext) ?? holders.at(-1);
    const next = pulls.find(isNext);
    if (next) return next;
    if (issue) return this.closers.find((pull) => pull.closes?.includes(issue) && mayBe(pull, target) && isNext(pull));
    // A workflow's run may start just after the pull request that set it off has closed.
    return relation && pulls.findLast((pull) => pull.at >= addDays(at, -1));
  }
}

/** Anyone can open a fork's pull request from a branch of the same name, or say that it closes an issue. */
function mayBe(pull: Joinable, { forks, until }: RunTarget): boolean {
  const isInTime = until === undefined || (pull.createdAt ?? until) <= until;
  return isInTime && (forks === "insiders" ? isByInsider(pull) : Boolean(pull.fork) === (forks === "only"));
}
