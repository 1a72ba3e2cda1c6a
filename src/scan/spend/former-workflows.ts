import { posix } from "node:path";
import type { Actions } from "../../collect/spend/actions.js";
import { type AgentWorkflow, agentWorkflowsAt, type Location, WORKFLOW_FOLDER } from "../../collect/spend/workflows.js";
import { workflowNameOf } from "./agent-steps.js";
import type { SourceScan } from "./reader.js";

export interface FormerWorkflow extends AgentWorkflow {
  id: number;
}

/** How many unlikely workflows to check, the newest only. Each takes a request, and a repository may have hundreds. */
const MOST_LOOKED_AT = 50;

/**
 * The workflows that ran the action and have since been renamed, deleted or changed. Their runs stay under their old
 * file. `workflows` are those that run it now, and `files` all that the default branch has.
 */
export async function formerWorkflows(
  { client, ledger: { repository }, known }: SourceScan,
  actions: Actions,
  { workflows, files, since }: { workflows: AgentWorkflow[]; files: string[]; since: string },
): Promise<FormerWorkflow[]> {
  const hadSessions = new Set([...known.values()].flatMap(({ sessions }) => sessions.map(({ workflow }) => workflow)));
  const others = (await actions.workflows())
    .filter(({ path }) => path.startsWith(`${WORKFLOW_FOLDER}/`))
    .map((listed) => ({ ...listed, file: posix.basename(listed.path) }))
    .filter(({ file }) => !workflows.some((current) => current.file === file));
  const isLikely = ({ file, name }: (typeof others)[number]): boolean =>
    hadSessions.has(workflowNameOf(file)) ||
    (!files.includes(file) && (/claude/i.test(file + name) || workflows.some((current) => current.name === name)));
  const unlikely = workflows.length > 0 ? others.filter((one) => !isLikely(one) && !files.includes(one.file)) : [];

  // Read each workflow's file at the commit of its last run, to get its steps' names.
  const candidates: ((typeof others)[number] & Location)[] = [];
  for (const one of [...others.filter(isLikely), ...unlikely.slice(-MOST_LOOKED_AT)]) {
    const ref = await actions.lastCommitRun(one.id, since);
    if (ref) candidates.push({ ...one, repository, ref });
  }
  const read = await agentWorkflowsAt(client, candidates);
  return candidates.flatMap((one) => {
    const steps = read.find(({ file }) => file === one.file)?.steps;
    return steps || isLikely(one)
      ? { id: one.id, file: one.file, steps: steps ?? workflows.flatMap((current) => current.steps) }
      : [];
  });
}
