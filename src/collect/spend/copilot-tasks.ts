import * as z from "zod";
import type { GitHubClient } from "../../github/client.js";
import { NANO_CREDITS_PER_DOLLAR } from "../../model/amount.js";
import { LIMITS } from "../../model/limits.js";
import type { SessionOutcome } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { coordinates } from "../../model/repository-name.js";
import type { StoredSession } from "../../model/spending.js";
import { defined } from "../../util/collections.js";
import { rounded } from "../../util/numbers.js";
import { timeSchema } from "../github/replies.js";

/** The tasks of Copilot's coding agent. Only a user's token may read them. Their prompts and names are not taken. */

const PAGE = 100;
const ROUTE = "GET /agents/repos/{owner}/{repo}/tasks";
const DOLLARS_PER = new Map([
  ["ai_credits", 1 / NANO_CREDITS_PER_DOLLAR],
  ["premium_requests", 0.04],
]);
const OUTCOMES = new Map<string, SessionOutcome>([
  ["completed", "completed"],
  ["failed", "errored"],
  ["timed_out", "errored"],
  ["cancelled", "abandoned"],
]);

const listedSchema = z.object({ id: z.string(), created_at: timeSchema, updated_at: timeSchema.nullish() });
const taskSchema = z.object({
  artifacts: z
    .array(
      z.object({ type: z.string(), data: z.object({ id: z.unknown(), head_ref: z.string() }).partial().nullish() }),
    )
    .nullish(),
  sessions: z
    .array(
      z.object({
        id: z.string(),
        state: z.string(),
        created_at: timeSchema,
        head_ref: z.string().nullish(),
        model: z.string().nullish(),
        usage: z.object({ type: z.string(), amount: z.number() }).partial().nullish(),
      }),
    )
    .nullish(),
});

export interface ListedTask {
  id: string;
  changedAt: string;
}

export interface Task {
  /** Its pull request's `fullDatabaseId`. */
  pullId?: string;
  branch?: string;
  sessions: StoredSession[];
}

/** The tasks that changed since a time. Archived and active tasks have to be listed separately. */
export async function listTasks(client: GitHubClient, repository: string, since: string): Promise<ListedTask[]> {
  const tasks = new Map<string, ListedTask>();
  for (const isArchived of [false, true]) {
    for (let page = 1; ; page++) {
      const query = { ...coordinates(repository), since, is_archived: isArchived, page, per_page: PAGE };
      const listed = (await client.rest(ROUTE, query, z.object({ tasks: z.array(listedSchema) }))).tasks;
      for (const task of listed) tasks.set(task.id, { id: task.id, changedAt: task.updated_at ?? task.created_at });
      if (listed.length < PAGE) break;
    }
  }
  return [...tasks.values()];
}

export async function readTask(client: GitHubClient, repository: string, id: string): Promise<Task> {
  const { artifacts, sessions } = await client.rest(`${ROUTE}/{id}`, { ...coordinates(repository), id }, taskSchema);
  const artifact = (type: string): { id?: unknown; head_ref?: string } =>
    artifacts?.find((one) => one.type === type)?.data ?? {};
  return {
    pullId: artifact("pull").id?.toString(),
    branch: artifact("branch").head_ref ?? sessions?.find((session) => session.head_ref)?.head_ref ?? undefined,
    sessions: (sessions ?? []).map(({ id: session, state, created_at: at, model, usage }) => {
      const usd = (usage?.amount ?? Number.NaN) * (DOLLARS_PER.get(usage?.type ?? "") ?? Number.NaN);
      return defined({
        at,
        agent: "copilot",
        id: session,
        // GitHub writes the agent before the model, as in `sweagent-capi:claude-sonnet-4.5`.
        model: modelName(model?.replace(/^(?:sweagent-)?capi:/, "").slice(0, LIMITS.nameLength) ?? ""),
        costUsd: usd >= 0 ? rounded(usd, 8) : undefined,
        outcome: OUTCOMES.get(state),
      });
    }),
  };
}
