import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import { LIMITS } from "../model/limits.js";
import { present } from "../util/collections.js";
import type { Environment } from "../util/environment.js";
import type { Options } from "./options.js";

/** What the runner says about the workflow that a command is part of. */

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

/** `workflow`, `key` and `run` where the options give none. */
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

/** What a trial draws by. A re-run keeps its run number, and a matrix's jobs share one, so each adds its own place. */
export function drawOf(options: Options, env: Environment): string | undefined {
  if (options.turn !== undefined) return String(options.turn);
  const leg = Number(options["matrix-leg"]) ? `.${options["matrix-leg"]}` : "";
  return env.GITHUB_RUN_NUMBER ? env.GITHUB_RUN_NUMBER + leg : undefined;
}
