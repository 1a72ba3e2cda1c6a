import { Refused } from "../../github/failures.js";
import { mergeRun } from "../../ledger/spending.js";
import { RUN_SOURCES, type RunSource, type Spending, type StoredRun } from "../../model/spending.js";
import { Interrupted, UserError } from "../../util/errors.js";
import { readCopilotTasks } from "./copilot-tasks.js";
import { readJobLogs } from "./job-logs.js";
import { firstRunTime, type RunReader, type Visit } from "./reader.js";

/** Each name is stored with its runs, and is shown as words: "from the job log". */
const READERS: Record<RunSource, RunReader> = { "job-log": readJobLogs, "copilot-task": readCopilotTasks };

/** Brings a repository's runs up to date. Whatever stops a source is noted in `spending`, and fails nothing. */
export async function scanRuns(
  spending: Spending,
  given: Omit<Visit, "hasBills" | "reading" | "known" | "keep">,
): Promise<void> {
  for (const source of RUN_SOURCES) {
    const stored = spending.runs.filter((run) => run.source === source);
    const known = new Map(stored.map((run) => [run.id, run]));
    const keep = (run: Omit<StoredRun, "source">): void =>
      void known.set(run.id, mergeRun(known.get(run.id), { ...run, source }));
    const { refused: _refused, behind: _behind, failed: _failed, ...earlier } = spending.reading[source] ?? {};
    const reading = given.rebuild ? {} : earlier;
    let isInUse = source in spending.reading;
    try {
      const visit = { ...given, hasBills: spending.bills.length > 0, reading, known, keep };
      const read = await READERS[source](visit);
      isInUse = read !== undefined;
      // A rebuild that runs out of budget goes on the next night, with the runs that it has not reached.
      const start = firstRunTime(visit);
      if (read && given.rebuild)
        for (const { final: _final, expired: _expired, ...run } of stored) if (run.at >= start) known.set(run.id, run);
      if (read) spending.reading[source] = await read();
      else delete spending.reading[source];
    } catch (error) {
      if (!(error instanceof Interrupted || error instanceof UserError)) throw error;
      const isDenied = error instanceof Refused && [401, 403, 404].includes(error.status);
      if (isInUse) spending.reading[source] = { ...reading, ...(isDenied ? { refused: true } : { behind: true }) };
    }
    spending.runs = [...spending.runs.filter((run) => run.source !== source), ...known.values()];
  }
}
