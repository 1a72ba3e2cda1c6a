import { type ListedTask, listTasks, readTask, type Task } from "../../collect/spend/copilot-tasks.js";
import { readNumbersById } from "../../collect/spend/pulls.js";
import { Joiner } from "../../ledger/join.js";
import type { StoredSession } from "../../model/spending.js";
import { ascending, defined, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { firstRunTime, type RunReader, readEach } from "./reader.js";

export const readCopilotTasks: RunReader = async (visit) => {
  const { client, copilot, ledger, known, keep } = visit;
  if (!copilot) return undefined;
  const joiner = new Joiner(ledger.rows.values());

  // A task knows its pull request by an id and not by its number, so those from its branch are asked for theirs.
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
    const listed = await listTasks(copilot, ledger.repository, firstRunTime(visit));
    const changed = listed.filter(({ id, changedAt }) => known.get(id)?.at !== changedAt || !known.get(id)?.final);
    await readEach(
      changed.sort(ascending(({ changedAt }) => changedAt)).reverse(),
      async (task) => ({ ...task, ...(await readTask(copilot, ledger.repository, task.id)) }),
      save,
    );
    return {};
  };
};
