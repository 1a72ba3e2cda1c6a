import type { GitHubClient } from "../../github/client.js";
import { Overloaded } from "../../github/failures.js";
import type { Ledger } from "../../model/ledger.js";
import { WAITING_DAYS } from "../../model/run.js";
import type { Reading, StoredRun } from "../../model/spending.js";
import { chunks } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";

/** One source's reading of one repository. */
export interface Visit {
  client: GitHubClient;
  /** Absent unless the user gave a token for Copilot's tasks. */
  copilot?: GitHubClient;
  ledger: Ledger;
  window: Window;
  /** How far earlier reports got, and what they read, by id. */
  reading: Reading;
  known: Map<string, StoredRun>;
  keep(run: Omit<StoredRun, "source">): void;
  progress(text: string): void;
}

/**
 * Resolves to nothing where the source does not apply to the repository, and otherwise to the reading of it. That keeps
 * each run as it goes, and resolves to how far it got once all are read.
 */
export type RunReader = (visit: Visit) => Promise<(() => Promise<Reading>) | undefined>;

const BATCH = 24;

/** Runs are read from before the window, since a run comes before its pull request closes. */
export function firstRunTime({ start }: Window): string {
  return addDays(start, -WAITING_DAYS);
}

/**
 * Reads in batches, and saves what each one got before any failure stops the rest. A run that GitHub keeps failing on
 * holds up no other, and is thrown at the end so that the next report tries it again.
 */
export async function readEach<Listed, Read>(
  listed: Listed[],
  read: (one: Listed) => Promise<Read>,
  save: (batch: Read[]) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  for (const batch of chunks(listed, BATCH)) {
    const results = await Promise.allSettled(batch.map(read));
    const got = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    await save(got);
    failures.push(...results.flatMap((result) => (result.status === "rejected" ? [result.reason] : [])));
    const fatal = failures.find((failure) => !(failure instanceof Overloaded));
    if (fatal) throw fatal;
    if (got.length === 0) break;
  }
  if (failures.length > 0) throw failures[0];
}
