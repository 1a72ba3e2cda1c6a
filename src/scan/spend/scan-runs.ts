import { type ListedTask, listTasks, readTask, type Task } from "../../collect/spend/copilot-tasks.js";
import { readNumbersById } from "../../collect/spend/pulls.js";
import { Refused } from "../../github/failures.js";
import { Joiner } from "../../ledger/join.js";
import { mergeRun } from "../../ledger/spending.js";
import {
  RUN_SOURCES,
  type RunSource,
  type Spending,
  type StoredRun,
  type StoredSession,
} from "../../model/spending.js";
import { ascending, defined, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { Interrupted, UserError } from "../../util/errors.js";
import { readJobLogs } from "./job-logs.js";
import { firstRunTime, type RunReader, readEach, type SourceScan } from "./reader.js";

/** Brings a repository's runs up to date. Whatever stops a source is noted in `spending`, and fails nothing. */
export async function scanRuns(
  spending: Spending,
  given: Omit<SourceScan, "hasBills" | "reading" | "known" | "keep">,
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
      const scan = { ...given, hasBills: spending.bills.length > 0, reading, known, keep };
      const read = await READERS[source](scan);
      isInUse = read !== undefined;
      // A rebuild that runs out of budget goes on the next night, with the runs that it has not reached.
      const start = firstRunTime(scan);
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

const readCopilotTasks: RunReader = async (scan) => {
  const { client, copilot, ledger, known, keep } = scan;
  if (!copilot) return undefined;
  const joiner = new Joiner(ledger.rows.values());

  // A task gives its pull request's id and not its number, so look up the ids of the pull requests from its branch.
  const save = async (batch: (ListedTask & Task)[]): Promise<void> => {
    const rows = batch.flatMap(({ pullId, branch }) =>
      pullId && branch ? joiner.fromBranch({ head: digest(branch) }) : [],
    );
    const numbers = await readNumbersById(client, ledger.repository, unique(rows.map(({ number }) => number)));
    for (const { id, changedAt, pullId = "", branch, sessions } of batch) {
      const where = { pullRequest: numbers.get(pullId), head: branch ? digest(branch) : undefined };
      const joined = sessions.map((session): StoredSession => defined({ ...session, relation: "worked", ...where }));
      keep({ id, at: changedAt, final: true, sessions: joined });
    }
  };

  return async () => {
    const listed = await listTasks(copilot, ledger.repository, firstRunTime(scan));
    const changed = listed.filter(({ id, changedAt }) => known.get(id)?.at !== changedAt || !known.get(id)?.final);
    await readEach(
      changed.sort(ascending(({ changedAt }) => changedAt)).reverse(),
      async (task) => ({ ...task, ...(await readTask(copilot, ledger.repository, task.id)) }),
      save,
    );
    return {};
  };
};

const READERS: Record<RunSource, RunReader> = { "job-log": readJobLogs, "copilot-task": readCopilotTasks };
