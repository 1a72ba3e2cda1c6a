import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import { LIMITS } from "../model/limits.js";
import { present } from "../util/collections.js";
import type { Environment } from "../util/environment.js";
import type { Options } from "./options.js";

/** These functions read what the GitHub Actions runner says about the current workflow run. */

const eventSchema = z.object({
  pull_request: z.object({ number: z.int() }).nullish(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).nullish(),
});

export function isInWorkflow(env: Environment): boolean {
  return env.GITHUB_ACTIONS === "true";
}

/** The pull request or issue that the event is about. */
export function eventSubject({ GITHUB_EVENT_PATH: path }: Environment): { pullRequest?: number; issue?: number } {
  if (!path || !existsSync(path)) return {};
  const { pull_request: pull, issue } =
    eventSchema.safeParse(JSON.parse(readFileSync(path, "utf8") || "{}")).data ?? {};
  if (pull) return { pullRequest: pull.number };
  return issue?.pull_request ? { pullRequest: issue.number } : { issue: issue?.number };
}

/**
 * Returns `workflow` and `key` from the options. Inside a workflow, missing ones default to values from the runner's
 * environment, and `run` is an id for the current step.
 */
export function workflowDefaults(
  options: Options,
  env: Environment,
): { workflow?: string; key?: string; run?: string } {
  if (!isInWorkflow(env)) return { workflow: options.workflow, key: options.key };
  const file = /\/([^/@]+)\.ya?ml@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  const workflow = options.workflow ?? file?.toLowerCase().slice(0, LIMITS.nameLength);
  const key =
    options.key ??
    (present([workflow, env.GITHUB_JOB]).join("/").toLowerCase().slice(0, LIMITS.nameLength) || undefined);
  const step = present([
    env.GITHUB_RUN_ID,
    env.GITHUB_RUN_ATTEMPT,
    env.GITHUB_JOB,
    options["matrix-leg"],
    env.GITHUB_ACTION,
  ]);
  return { workflow, key, run: step.join("-").slice(0, 2 * LIMITS.nameLength) || undefined };
}

/**
 * Returns the value that decides which arm of a trial is drawn: `turn`, or else the workflow's run number, which stays
 * the same on a re-run. The jobs of a matrix share that number, so each job after the first appends its index.
 */
export function drawOf(options: Options, env: Environment): string | undefined {
  if (options.turn !== undefined) return String(options.turn);
  const leg = Number(options["matrix-leg"]) ? `.${options["matrix-leg"]}` : "";
  return env.GITHUB_RUN_NUMBER ? env.GITHUB_RUN_NUMBER + leg : undefined;
}
