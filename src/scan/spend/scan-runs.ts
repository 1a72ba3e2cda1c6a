import { Refused } from "../../github/failures.js";
import { RUN_SOURCES, type RunSource, type Spending, type StoredRun } from "../../model/spending.js";
import { Interrupted, UserError } from "../../util/errors.js";
import { readCopilotTasks } from "./copilot-tasks.js";
import { readJobLogs } from "./job-logs.js";
import type { RunReader, Visit } from "./reader.js";

/** Each name is stored with its runs, and is shown as words: "from the job log". */
const READERS: Record<RunSource, RunReader> = { "job-log": readJobLogs, "copilot-task": readCopilotTasks };

/** Brings a repository's runs up to date. Whatever stops a source is noted in `spending`, and fails nothing. */
export async function scanRuns(spending: Spending, given: Omit<Visit, "reading" | "known" | "keep">): Promise<void> {
  for (const source of RUN_SOURCES) {
    const known = new Map(spending.runs.filter((run) => run.source === source).map((run) => [run.id, run]));
    const keep = (run: Omit<StoredRun, "source">): void => void known.set(run.id, { ...run, source });
    const { refused: _refused, behind: _behind, ...reading } = spending.reading[source] ?? {};
    let isInUse = source in spending.reading;
    try {
      const read = await READERS[source]({ ...given, reading, known, keep });
      isInUse = read !== undefined;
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
