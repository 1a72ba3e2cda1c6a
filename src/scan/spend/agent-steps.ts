import type { Job, WorkflowRun } from "../../collect/spend/actions.js";
import type { JobStep, LoggedSession } from "../../collect/spend/job-log.js";
import { type AgentWorkflow, isNamed } from "../../collect/spend/workflows.js";
import { LIMITS } from "../../model/limits.js";
import type { SessionOutcome } from "../../model/marker.js";
import type { StoredSession } from "../../model/spending.js";
import { ascending } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { MINUTE } from "../../util/time.js";

/** Which steps of a job are claude-code-action, and the session that each one was. */

export interface AgentStep extends JobStep {
  job: Job;
  position: number;
  /** Absent where the workflow's file does not name the step, and it is only a guess that it is the action. */
  jobKey?: string;
  wasCancelled: boolean;
}

const RUNNERS_OWN = /^(?:Pre |Post |Set up job$|Complete job$)/;

export function agentSteps(jobs: Job[], workflow: AgentWorkflow): AgentStep[] {
  const isOnlyJob = jobs.every(({ name }) => name === jobs[0]?.name);
  return jobs.flatMap((job) => stepsOf(job, workflow, isOnlyJob));
}

/** A step may have had another name when it ran. Where none matches, those that mention Claude are tried, or the longest. */
function stepsOf(job: Job, workflow: AgentWorkflow, isOnlyJob: boolean): AgentStep[] {
  const isThisJob = ({ job: key }: AgentWorkflow["steps"][number]): boolean =>
    job.name.split(" / ").at(-1)?.startsWith(key) === true;
  const all = job.steps.map(({ name, conclusion, started_at: startedAt, completed_at: completedAt }, position) => {
    // A name that starts with an expression fits nearly any step.
    const named = workflow.steps.filter(
      (step) =>
        isNamed(step.name, name) && (!step.name.startsWith("${{") || (isThisJob(step) && !RUNNERS_OWN.test(name))),
    );
    const { job: jobKey, isWrapper } = named.find(isThisJob) ?? named[0] ?? {};
    const [succeeded, wasCancelled] = [conclusion === "success", conclusion === "cancelled"];
    const hasRun = startedAt && completedAt && conclusion !== "skipped";
    return {
      name,
      jobKey,
      ran: hasRun ? [{ job, position, jobKey, isWrapper, startedAt, completedAt, succeeded, wasCancelled }] : [],
    };
  });
  const named = all.filter(({ jobKey }) => jobKey);
  if (named.length > 0) return named.flatMap(({ ran }) => ran);
  const others = all.filter(({ name }) => !RUNNERS_OWN.test(name));
  const likely = others.filter(({ name }) => /claude/i.test(name));
  if (likely.length > 0) return likely.flatMap(({ ran }) => ran);
  const mayRunIt = isOnlyJob || workflow.steps.length === 0 || workflow.steps.some(isThisJob);
  return mayRunIt
    ? others
        .flatMap(({ ran }) => ran)
        .sort(ascending(lengthOf))
        .slice(-1)
    : [];
}

function lengthOf({ startedAt, completedAt }: JobStep): number {
  return Date.parse(completedAt) - Date.parse(startedAt);
}

/** Guesses whether a step with no readable log ran a session. An action that refuses to start fails within a minute. */
export function isLikelyPaid(step: AgentStep): boolean {
  return step.jobKey !== undefined && (step.succeeded || lengthOf(step) >= MINUTE);
}

export function workflowNameOf(file: string): string {
  return file
    .replace(/\.ya?ml$/, "")
    .toLowerCase()
    .slice(0, LIMITS.nameLength);
}

export function sessionOf(
  run: WorkflowRun,
  { file }: AgentWorkflow,
  step: AgentStep,
  logged: LoggedSession,
): StoredSession {
  return {
    at: step.startedAt,
    endedAt: step.completedAt,
    agent: "claude-code",
    id: logged.id,
    attempt: step.job.run_attempt,
    job: step.jobKey,
    workflow: workflowNameOf(file),
    model: logged.model,
    costUsd: logged.costUsd,
    minCostUsd: logged.minCostUsd,
    outcome: outcomeOf(logged, step),
    ...subjectOf(run, logged),
  };
}

function outcomeOf({ hasErrored }: LoggedSession, { succeeded, wasCancelled }: AgentStep): SessionOutcome {
  if (hasErrored === undefined && wasCancelled) return "abandoned";
  return (hasErrored ?? !succeeded) ? "errored" : "completed";
}

/** What a run worked on. A comment's run is on the default branch, so only its log names the pull request. */
function subjectOf(run: WorkflowRun, { branch, pullRequest }: LoggedSession): Partial<StoredSession> {
  const { event, head_branch: head, head_sha: commit } = run;
  if (branch) return { relation: "opened", head: digest(branch) };
  if (pullRequest && event !== "pull_request") return { relation: "visited", pullRequest };
  if (!event.startsWith("pull_request") || !head) return {};
  return {
    relation: "visited",
    head: digest(head),
    commit,
    inFork: run.head_repository?.id !== run.repository.id || undefined,
  };
}
