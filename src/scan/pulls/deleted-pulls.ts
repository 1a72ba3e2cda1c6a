import type { PullReader } from "../../collect/github/pull-reader.js";
import type { Ledger, Row } from "../../model/ledger.js";
import { ascending, count, unique } from "../../util/collections.js";

/** Whether to drop a row that GitHub no longer has. Old closed rows stay, as the only record of their time. */
export function isForgettable(row: Row | undefined, horizon: string): boolean {
  return !row || row.at >= horizon || row.outcome === "open";
}

/** Finds deleted pull requests. Only GitHub's total shows a deletion, so rows are checked when that falls short. */
export class DeletedPulls {
  constructor(
    private readonly reader: PullReader,
    private readonly ledger: Ledger,
    private readonly sink: { read: ReadonlySet<number>; forget(numbers: number[]): void },
  ) {}

  /** Notes GitHub's total before a first scan, which may take several runs. */
  async takeFirstCensus(): Promise<void> {
    const { rows, scan } = this.ledger;
    if (rows.size === 0) scan.pulls.census ??= await this.reader.census();
  }

  /** Drops the rows of deleted pull requests. Every pull request that GitHub's `total` counts must have been seen. */
  async forget(total: number | undefined, horizon: string): Promise<void> {
    const state = this.ledger.scan.pulls;
    if (total !== undefined) this.compareWith(total, horizon);
    // What an earlier search did not find may be in what a wider window adds.
    if (state.search && horizon < state.search.since) state.search = { since: horizon, missing: state.search.missing };
    await this.search();
  }

  private compareWith(total: number, horizon: string): void {
    const { rows, scan } = this.ledger;
    const { census, search } = scan.pulls;
    const known = unique([...rows.keys(), ...scan.unreadable.map(({ number }) => number)]);
    const missing = census && census.total + count(known, (number) => number > census.highest) - total;
    if (missing === undefined) scan.pulls.search = { since: horizon };
    else if (missing > 0) {
      const earlier = search && search.below !== 0 ? search.missing : 0;
      scan.pulls.search = { since: horizon, missing: earlier === undefined ? undefined : earlier + missing };
    }
    scan.pulls.census = { total, highest: known.reduce((a, b) => Math.max(a, b), census?.highest ?? 0) };
  }

  /** Newest first, since spam is deleted soon after it is opened. */
  private async search(): Promise<void> {
    const { rows, scan } = this.ledger;
    const { search } = scan.pulls;
    if (!search || search.below === 0) return;
    const due = [...rows.values()]
      .filter((row) => isForgettable(row, search.since) && row.number < (search.below ?? Number.POSITIVE_INFINITY))
      .map(({ number }) => number)
      .filter((number) => !this.sink.read.has(number))
      .sort(ascending((number) => -number));
    while (due.length > 0 && search.missing !== 0) {
      const numbers = due.splice(0, 100);
      const { found, gone } = await this.reader.outlines(numbers);
      this.sink.forget(gone);
      const closedUnseen = [...found.values()].filter(
        ({ number, state }) => state !== "OPEN" && rows.get(number)?.outcome === "open",
      );
      scan.pullsToRead = unique([...scan.pullsToRead, ...closedUnseen.map(({ number }) => number)]);
      search.below = numbers.at(-1);
      search.missing &&= Math.max(0, search.missing - gone.length);
    }
    scan.pulls.search = search.missing === 0 ? undefined : { since: search.since, below: 0 };
  }
}
