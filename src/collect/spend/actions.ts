import * as z from "zod";
import type { GitHubClient } from "../../github/client.js";
import { Refused } from "../../github/failures.js";
import { coordinates } from "../../model/repository-name.js";
import { timeSchema } from "../github/replies.js";

/** GitHub Actions' runs, jobs and logs, which need `actions: read`. */

export const EXPIRED = Symbol("expired");

/** Logs can wait for another night, and the checks of the same hour cannot. */
const RESERVE = 0.3;
const PAGE = 100;
/** A filtered list ends after this many pages. */
const MOST_PAGES = 10;
/** Every comment starts a mention's workflow, so asking by conclusion keeps the skipped runs out of the lists. */
const CONCLUSIONS = ["success", "failure", "cancelled", "timed_out"];

const idSchema = z.object({ id: z.number() });
const runSchema = idSchema.extend({
  event: z.string(),
  run_attempt: z.int().default(1),
  head_branch: z.string().nullable(),
  head_sha: z.string(),
  created_at: timeSchema,
  updated_at: timeSchema,
  repository: idSchema,
  head_repository: idSchema.nullish(),
});
const jobSchema = idSchema.extend({
  name: z.string(),
  run_attempt: z.int().default(1),
  steps: z
    .array(
      z.object({
        name: z.string(),
        conclusion: z.string().nullable(),
        started_at: timeSchema.nullish(),
        completed_at: timeSchema.nullish(),
      }),
    )
    .default([]),
});

export type WorkflowRun = z.infer<typeof runSchema>;
export type Job = z.infer<typeof jobSchema>;

export class Actions {
  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
  ) {}

  /** The finished runs of a workflow file that were created since a time. A fork writes its own logs, so not its runs. */
  async runsOf(file: string, since: string): Promise<WorkflowRun[]> {
    const runs = new Map<number, WorkflowRun>();
    const schema = z.object({ workflow_runs: z.array(runSchema) });
    for (const status of CONCLUSIONS) {
      for (let page = 1, created = `>=${since}`; ; page++) {
        const query = { file, status, created, page, per_page: PAGE, exclude_pull_requests: true };
        const listed = (await this.get("workflows/{file}/runs", query, schema))?.workflow_runs ?? [];
        for (const run of listed) runs.set(run.id, run);
        if (listed.length < PAGE) break;
        if (page < MOST_PAGES) continue;
        const older = `${since}..${listed.at(-1)?.created_at}`;
        if (older === created) break;
        [page, created] = [0, older];
      }
    }
    return [...runs.values()].filter((run) => run.head_repository?.id === run.repository.id);
  }

  /** Those of every attempt. */
  async jobsOf({ id }: WorkflowRun): Promise<Job[]> {
    const jobs: Job[] = [];
    const schema = z.object({ jobs: z.array(jobSchema) });
    for (let page = 1; jobs.length === (page - 1) * PAGE; page++)
      jobs.push(
        ...((await this.get("runs/{id}/jobs", { id, filter: "all", page, per_page: PAGE }, schema))?.jobs ?? []),
      );
    return jobs;
  }

  /** Of the whole job, or of the step at a position. GitHub redirects to another host, where fetch sends no token. */
  logOf({ id }: Job, position?: number): Promise<string | typeof EXPIRED | undefined> {
    const route = position === undefined ? "jobs/{id}/logs" : `jobs/{id}/steps/${position}/logs`;
    // Octokit resolves a download that was cut short to an empty text.
    return this.get(route, { id }, z.string().min(1)).catch((error: unknown) => {
      if (error instanceof Refused && error.status === 410) return EXPIRED;
      throw error;
    });
  }

  /** Nothing where it does not exist. */
  private async get<T>(path: string, parameters: object, schema: z.ZodType<T>): Promise<T | undefined> {
    const route = `GET /repos/{owner}/{repo}/actions/${path}`;
    try {
      return await this.client.rest(route, { ...coordinates(this.repository), ...parameters }, schema, {
        reserve: RESERVE,
      });
    } catch (error) {
      if (error instanceof Refused && error.status === 404) return undefined;
      throw error;
    }
  }
}
