import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  LIMITS,
  present
} from "./chunk-G55PF5ON.js";
import {
  int,
  object,
  unknown
} from "./chunk-ACDDX23C.js";

// src/interface/workflow-run.ts
import { existsSync, readFileSync } from "node:fs";
var eventSchema = object({
  pull_request: object({ number: int() }).nullish(),
  issue: object({ number: int(), pull_request: unknown().optional() }).nullish()
});
function isInWorkflow(env) {
  return env.GITHUB_ACTIONS === "true";
}
function eventSubject({ GITHUB_EVENT_PATH: path }) {
  if (!path || !existsSync(path)) return {};
  const { pull_request: pull, issue } = eventSchema.safeParse(JSON.parse(readFileSync(path, "utf8") || "{}")).data ?? {};
  if (pull) return { pullRequest: pull.number };
  return issue?.pull_request ? { pullRequest: issue.number } : { issue: issue?.number };
}
function workflowDefaults(options, env) {
  if (!isInWorkflow(env)) return { workflow: options.workflow, key: options.key };
  const file = /\/([^/@]+)\.ya?ml@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  const workflow = options.workflow ?? file?.toLowerCase().slice(0, LIMITS.nameLength);
  const key = options.key ?? (present([workflow, env.GITHUB_JOB]).join("/").toLowerCase().slice(0, LIMITS.nameLength) || void 0);
  const step = present([
    env.GITHUB_RUN_ID,
    env.GITHUB_RUN_ATTEMPT,
    env.GITHUB_JOB,
    options["matrix-leg"],
    env.GITHUB_ACTION
  ]);
  return { workflow, key, run: step.join("-").slice(0, 2 * LIMITS.nameLength) || void 0 };
}
function drawOf(options, env) {
  if (options.turn !== void 0) return String(options.turn);
  const leg = Number(options["matrix-leg"]) ? `.${options["matrix-leg"]}` : "";
  return env.GITHUB_RUN_NUMBER ? env.GITHUB_RUN_NUMBER + leg : void 0;
}

export {
  isInWorkflow,
  eventSubject,
  workflowDefaults,
  drawOf
};
