import type { GitHubClient } from "../../github/client.js";
import { Overloaded, Refused } from "../../github/failures.js";
import type { Ledger } from "../../model/ledger.js";
import { WAITING_DAYS } from "../../model/run.js";
import type { SourceProgress, StoredRun } from "../../model/spending.js";
import { isByInsider } from "../../model/trust.js";
import { chunks } from "../../util/collections.js";
import { Interrupted } from "../../util/errors.js";
import { addDays, dateOf, monthOf, type Window } from "../../util/time.js";

const BATCH = 24;

/** What a reader needs to read one source of runs for one repository. */
export interface SourceScan {
  client: GitHubClient;
  /** Absent unless the user gave a token for Copilot's tasks. */
  copilot?: GitHubClient;
  ledger: Ledger;
  window: Window;
  /** Everything that GitHub still has is read again. */
  rebuild?: boolean;
  hasBills: boolean;
  /** How far earlier reports got, and what they read, by id. */
  reading: SourceProgress;
  known: Map<string, StoredRun>;
  keep(run: Omit<StoredRun, "source">): void;
  progress(text: string): void;
}

/**
 * Resolves to undefined if the source does not apply to the repository. Otherwise it resolves to a function that reads
 * the source, calls `keep` for each run, and resolves to its progress.
 */
export type RunReader = (scan: SourceScan) => Promise<(() => Promise<SourceProgress>) | undefined>;

/**
 * The earliest time from which runs are needed. A run precedes its pull request, which may have been opened long before
 * the window. A bill needs all the runs of its month.
 */
export function firstRunTime({ window, ledger, hasBills }: SourceScan): string {
  let first = window.start;
  for (const row of ledger.rows.values())
    if (row.at >= window.start && row.createdAt < first && isByInsider(row)) first = row.createdAt;
  const start = addDays(`${dateOf(first)}T00:00:00Z`, -WAITING_DAYS);
  const month = `${monthOf(window.start)}-01T00:00:00Z`;
  return hasBills && month < start ? month : start;
}

/**
 * Reads in batches, saving each batch's results before any failure is thrown. A run that GitHub refuses or fails on
 * does not stop the others, but causes an `Interrupted` at the end, so that the next report retries it.
 */
export async function readEach<Listed, Read>(
  listed: Listed[],
  read: (one: Listed) => Promise<Read>,
  save: (batch: Read[]) => Promise<void>,
): Promise<void> {
  let hasFailed = false;
  for (const batch of chunks(listed, BATCH)) {
    const results = await Promise.allSettled(batch.map(read));
    await save(results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])));
    const failures = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
    const fatal = failures.find((failure) => !(failure instanceof Overloaded || failure instanceof Refused));
    if (fatal) throw fatal;
    hasFailed ||= failures.length > 0;
    if (failures.length === BATCH && failures.every((failure) => failure instanceof Overloaded)) break;
  }
  if (hasFailed) throw new Interrupted("some runs could not be read");
}
