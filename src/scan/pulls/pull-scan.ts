import type { Rules } from "../../classify/rules.js";
import { FIRST_PAGE, type PullBatch, PullReader } from "../../collect/github/pull-reader.js";
import { OverBudget } from "../../github/budget.js";
import type { GitHubClient } from "../../github/client.js";
import { noteGates } from "../../ledger/merge.js";
import type { Ledger, Row } from "../../model/ledger.js";
import { RERUN_DAYS } from "../../model/pull-checks.js";
import { ascending, unique } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import { DeletedPulls, isForgettable } from "./deleted-pulls.js";
import { PullQueue } from "./pull-queue.js";
import { PullWalk } from "./pull-walk.js";

/** Checks that have not finished after this long never will. */
const CHECKS_SETTLE_DAYS = 7;

/** The share of the rate limit that `refresh` must leave unspent. */
const RESERVE_FROM_REFRESH = 0.5;

/** Where pull requests go once they are read. */
interface PullSink {
  /** The numbers of the pull requests that this run has recorded. */
  readonly read: ReadonlySet<number>;
  pulls(batch: PullBatch): void;
  /** Drops pull requests that GitHub no longer has. */
  forget(numbers: number[]): void;
}

/** Keeps a ledger's pull requests as GitHub has them. */
export class PullScan {
  private readonly reader: PullReader;
  private readonly queue: PullQueue;
  private readonly walk: PullWalk;
  private readonly deleted: DeletedPulls;

  constructor(
    client: GitHubClient,
    repository: string,
    private readonly ledger: Ledger,
    rules: Rules,
    private readonly sink: PullSink,
    private readonly options: { skipChecks?: boolean } = {},
  ) {
    const { scan } = ledger;
    const checks = options.skipChecks ? "none" : rules.gates.length > 0 ? "named" : "failures";
    scan.pulls.pages ??= {};
    this.reader = new PullReader(client, repository, checks, scan.pulls.pages);
    this.queue = new PullQueue(this.reader, scan, (batch) => sink.pulls(batch));
    this.walk = new PullWalk(this.reader, scan.pulls, this.queue);
    this.deleted = new DeletedPulls(this.reader, ledger, sink);
    noteGates(ledger.rows.values(), rules);
  }

  /** Records every pull request that is open or has changed from `horizon` on, and forgets those that were deleted. */
  async catchUp(horizon: string): Promise<void> {
    await this.deleted.takeFirstCensus();
    const total = await this.queue.during(() => this.walk.catchUp(horizon));
    await this.deleted.forget(total, horizon);
  }

  /** Extends `catchUp` back to `time`. Resolves to whether there was anything to read. */
  readBackTo(time: string): Promise<boolean> {
    return this.queue.during(() => this.walk.readGaps(time));
  }

  /** Reads these, and records nothing. */
  byNumber(numbers: number[]): Promise<PullBatch> {
    return this.reader.byNumber(numbers);
  }

  /** Records `wanted`, the ledger's `pullsToRead`, and those whose checks may have changed without moving them in the list. */
  async readAgain(wanted: number[], { since, today }: { since: string; today: string }): Promise<void> {
    const { scan } = this.ledger;
    const unreadable = scan.unreadable.filter(({ at }) => !at || at >= since).map(({ number }) => number);
    const due = unique([
      ...scan.pullsToRead,
      ...[...unreadable, ...wanted].filter((number) => !this.sink.read.has(number)),
    ]);
    await this.queue.during(async () => {
      while (due.length > 0) await this.read(due.splice(0, FIRST_PAGE), since);
    });
    if (this.options.skipChecks) return;
    await this.queue
      .during(() => this.refresh(since, today))
      .catch((error: unknown) => {
        if (!(error instanceof OverBudget)) throw error;
      });
  }

  /**
   * Reads again the rows whose checks or reviews may have changed. This recurs on every run, so it may stop at the
   * budget without making the scan incomplete.
   */
  private async refresh(since: string, today: string): Promise<void> {
    const [settled, final] = [addDays(today, -CHECKS_SETTLE_DAYS), addDays(today, -RERUN_DAYS)];
    const mayHaveChanged = (row: Row): boolean =>
      Boolean(
        (row.checksPending && row.at >= settled) ||
          (row.outcome === "open" && row.engagements && row.at >= final) ||
          row.unknown?.some((part) => !this.reader.refused.has(part)),
      );
    let due = [...this.ledger.rows.values()]
      .filter((row) => row.at >= since && !this.sink.read.has(row.number) && mayHaveChanged(row))
      .sort(ascending((row) => -Date.parse(row.at)));
    for (; due.length > 0; due = due.filter(mayHaveChanged)) {
      const numbers = due.splice(0, FIRST_PAGE).map(({ number }) => number);
      await this.read(numbers, since, RESERVE_FROM_REFRESH);
    }
  }

  private async read(numbers: number[], since: string, reserve?: number): Promise<void> {
    const { rows, scan } = this.ledger;
    await this.queue.makeRoom();
    const answered = await this.reader.draftsOf(numbers, { reserve, spare: this.queue.points });
    await this.queue.add(answered);
    const existing = new Set([...answered.failed, ...answered.drafts.map(({ reply }) => reply.number)]);
    this.sink.forget(numbers.filter((number) => !existing.has(number) && isForgettable(rows.get(number), since)));
    scan.pullsToRead = scan.pullsToRead.filter((number) => !numbers.includes(number));
  }
}
