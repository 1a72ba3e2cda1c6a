import * as z from "zod";
import type { GitHubClient } from "../../github/client.js";
import { Overloaded, Refused } from "../../github/failures.js";
import { LIMITS } from "../../model/limits.js";
import { coordinates } from "../../model/repository-name.js";
import { timeSchema } from "../github/replies.js";

/** GitHub Actions' runs, jobs and logs, which need `actions: read`. */

/** Leave this share of the hourly rate limit unused: logs can wait for the next run, but other workflows cannot. */
const RESERVE = 0.3;
const PAGE = 100;
/** Log lines are cut to this length. Everything that the parser needs comes earlier in a line. */
const LONGEST_LINE = 1000;
/** GitHub returns at most this many pages of a filtered list. */
const MOST_PAGES = 10;
/** Listing by conclusion leaves out skipped runs, of which a mention-triggered workflow has one for every comment. */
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
const runsSchema = z.object({ workflow_runs: z.array(runSchema) });
const workflowSchema = idSchema.extend({ name: z.string(), path: z.string() });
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

/** On `pull_request_target` the workflow and its secrets are the repository's own, though the head is a fork's. */
function isOwn({ event, head_repository: head, repository }: WorkflowRun): boolean {
  return head?.id === repository.id || event === "pull_request_target";
}

export class Actions {
  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
  ) {}

  /**
   * The finished runs of a workflow (by file or id) since a time. Forks' runs are left out, since a fork controls its
   * logs.
   */
  async runsOf(file: string, since: string): Promise<WorkflowRun[]> {
    const runs = new Map<number, WorkflowRun>();
    for (const status of CONCLUSIONS) {
      for (let page = 1, created = `>=${since}`; ; page++) {
        const query = { file, status, created, page, per_page: PAGE, exclude_pull_requests: true };
        const listed = (await this.get("workflows/{file}/runs", query, runsSchema))?.workflow_runs ?? [];
        for (const run of listed) runs.set(run.id, run);
        if (listed.length < PAGE) break;
        if (page < MOST_PAGES) continue;
        const older = `${since}..${listed.at(-1)?.created_at}`;
        if (older === created) break;
        [page, created] = [0, older];
      }
    }
    return [...runs.values()].filter(isOwn);
  }

  /** All workflows, including deleted ones that still have runs. */
  async workflows(): Promise<z.infer<typeof workflowSchema>[]> {
    const all: z.infer<typeof workflowSchema>[] = [];
    const schema = z.object({ workflows: z.array(workflowSchema) });
    for (let page = 1; all.length === (page - 1) * PAGE; page++)
      all.push(...((await this.get("workflows", { page, per_page: PAGE }, schema))?.workflows ?? []));
    return all;
  }

  /** The commit that a workflow last ran on. Nothing where it has not run since a time. */
  async lastCommitRun(workflow: number, since: string): Promise<string | undefined> {
    const query = { workflow, created: `>=${since}`, per_page: PAGE, exclude_pull_requests: true };
    return (await this.get("workflows/{workflow}/runs", query, runsSchema))?.workflow_runs.find(isOwn)?.head_sha;
  }

  /** A run's jobs, from all of its attempts. */
  async jobsOf({ id }: WorkflowRun): Promise<Job[]> {
    const jobs: Job[] = [];
    const schema = z.object({ jobs: z.array(jobSchema) });
    for (let page = 1; jobs.length === (page - 1) * PAGE; page++) {
      const listed = await this.get("runs/{id}/jobs", { id, filter: "all", page, per_page: PAGE }, schema);
      if (!listed) throw new Overloaded("a listed run was not found");
      jobs.push(...listed.jobs);
    }
    return jobs;
  }

  /**
   * Streams the log of the whole job, or of the step at a position, to a new reader, or says why it cannot. GitHub
   * redirects to another host, where fetch sends no token.
   */
  async readLog<Reader extends { read(line: string): void }>(
    { id }: Job,
    position: number | undefined,
    newReader: () => Reader,
  ): Promise<Reader | "expired" | "missing" | "failed" | "too large"> {
    const route = `GET /repos/{owner}/{repo}/actions/jobs/{id}/${position === undefined ? "" : `steps/${position}/`}logs`;
    const consume = async (body: AsyncIterable<Uint8Array>): Promise<Reader | "too large"> => {
      const reader = newReader();
      const isWhole = await forEachLine(body, (line) => reader.read(line));
      return isWhole ? reader : "too large";
    };
    try {
      return await this.client.download(route, { ...coordinates(this.repository), id }, consume, { reserve: RESERVE });
    } catch (error) {
      if (error instanceof Refused)
        return error.status === 410 ? "expired" : error.status === 404 ? "missing" : "failed";
      if (error instanceof Overloaded) return "failed";
      throw error;
    }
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

/** Long lines are cut, and a last one with no end is dropped. Resolves to false, at once, where the log is over the limit. */
async function forEachLine(body: AsyncIterable<Uint8Array>, read: (line: string) => void): Promise<boolean> {
  const decoder = new TextDecoder();
  let [bytes, rest] = [0, ""];
  for await (const piece of body) {
    bytes += piece.length;
    if (bytes > LIMITS.jobLogBytes) return false;
    const lines = (rest + decoder.decode(piece, { stream: true })).split("\n");
    rest = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines) read(line.slice(0, LONGEST_LINE).replace(/\r$/, ""));
  }
  return true;
}
