import type { GitHubClient } from "../../github/client.js";
import { Overloaded, Refused } from "../../github/failures.js";
import type { Ledger } from "../../model/ledger.js";
import { WAITING_DAYS } from "../../model/run.js";
import type { SourceProgress, StoredRun } from "../../model/spending.js";
import { isByInsider } from "../../model/trust.js";
import { chunks } from "../../util/collections.js";
import { Interrupted } from "../../util/errors.js";
import { addDays, dateOf, monthOf, type Window } from "../../util/time.js";

/** One source's reading of one repository. */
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
 * Resolves to nothing where the source does not apply to the repository, and otherwise to the reading of it. That keeps
 * each run as it goes, and resolves to how far it got once all are read.
 */
export type RunReader = (scan: SourceScan) => Promise<(() => Promise<SourceProgress>) | undefined>;

const BATCH = 24;

/**
 * A run comes before its pull request, which may have been opened long before the window that it closed in. A bill is
 * set against all the runs of its month.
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
 * Reads in batches, and saves what each one got before any failure stops the rest. A run that GitHub refuses, or keeps
 * failing on, holds up no other. It is thrown at the end, so that the next report tries it again.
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
