import type { Rules } from "../../classify/rules.js";
import { type PullBatch, PullReader } from "../../collect/github/pull-reader.js";
import type { GitHubClient } from "../../github/client.js";
import type { Ledger, Row } from "../../model/ledger.js";
import { chunks, unique } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import { PullWalk } from "./pull-walk.js";

/** Checks that have not finished after this long never will. */
const CHECKS_SETTLE_DAYS = 7;
const BATCH = 100;

/** Where pull requests go once they are read. */
export interface PullSink {
  /** Those that this run has recorded. */
  readonly read: ReadonlySet<number>;
  pulls(batch: PullBatch): void;
  /** GitHub no longer has these. */
  forget(numbers: number[]): void;
}

/** Keeps a ledger's pull requests as GitHub has them. */
export class PullScan {
  private readonly reader: PullReader;
  private readonly walk: PullWalk;

  constructor(
    client: GitHubClient,
    repository: string,
    private readonly ledger: Ledger,
    rules: Rules,
    private readonly sink: PullSink,
  ) {
    this.reader = new PullReader(client, repository, rules.gates.length > 0);
    this.walk = new PullWalk(this.reader, ledger.scan.pulls, (batch) => sink.pulls(batch));
  }

  /** Records every pull request that has changed from `horizon` on. */
  catchUp(horizon: string): Promise<void> {
    return this.walk.catchUp(horizon);
  }

  /** The same further back, after `catchUp`. Resolves to whether there was anything to read. */
  readBackTo(time: string): Promise<boolean> {
    return this.walk.readGaps(time);
  }

  /** Reads these, and records nothing. */
  byNumber(numbers: number[]): Promise<PullBatch> {
    return this.reader.byNumber(numbers);
  }

  /** Records `wanted`, the ledger's `pullsToRead`, and those whose checks may have finished without moving them in the list. */
  async readAgain(wanted: number[], { since, today }: { since: string; today: string }): Promise<void> {
    const { rows, scan } = this.ledger;
    const recently = addDays(today, -CHECKS_SETTLE_DAYS);
    const isStale = (row: Row): boolean =>
      Boolean(
        (row.checksPending && row.at >= recently) ||
          (row.outcome === "open" && row.engagements) ||
          row.unknown?.some((part) => !this.reader.refused.has(part)),
      );
    const due = [
      ...[...rows.values()].filter((row) => row.at >= since && isStale(row)).map((row) => row.number),
      ...scan.unreadable.filter(({ at }) => !at || at >= since).map(({ number }) => number),
      ...wanted,
    ].filter((number) => !this.sink.read.has(number));
    for (const numbers of chunks(unique([...scan.pullsToRead, ...due]), BATCH)) {
      this.sink.pulls(await this.reader.byNumber(numbers));
      scan.pullsToRead = scan.pullsToRead.filter((number) => !numbers.includes(number));
    }
  }
}
