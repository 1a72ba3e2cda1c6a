import type { Job, WorkflowRun } from "../../collect/spend/actions.js";
import { type Line, type LoggedSession, readSession, type Step } from "../../collect/spend/job-log.js";
import { type AgentWorkflow, isNamed } from "../../collect/spend/workflows.js";
import { LIMITS } from "../../model/limits.js";
import type { SessionOutcome } from "../../model/marker.js";
import type { StoredSession } from "../../model/spending.js";
import { digest } from "../../util/digest.js";

/** Which steps of a job are claude-code-action, and the session that each one was. */

export interface AgentStep extends Step {
  job: Job;
  position: number;
  /** Absent where the workflow's file does not name the step, and only its name suggests that it is the action. */
  jobKey?: string;
  wasCancelled: boolean;
}

/** A step may have had another name when it ran, so one that mentions Claude is tried where no name matches. */
export function agentSteps(job: Job, workflow: AgentWorkflow): AgentStep[] {
  const ran = job.steps.flatMap(({ name, conclusion, started_at: startedAt, completed_at: completedAt }, position) => {
    if (!startedAt || !completedAt || conclusion === "skipped" || /^(?:Pre|Post) /.test(name)) return [];
    const named = workflow.steps.filter((step) => isNamed(step.name, name));
    const jobKey = (named.find((step) => job.name.startsWith(step.job)) ?? named[0])?.job;
    const [succeeded, wasCancelled] = [conclusion === "success", conclusion === "cancelled"];
    return jobKey || /claude/i.test(name)
      ? { job, position, jobKey, startedAt, completedAt, succeeded, wasCancelled }
      : [];
  });
  return ran.some(({ jobKey }) => jobKey) ? ran.filter(({ jobKey }) => jobKey) : ran;
}

/** `lines` are absent where the log has expired. Then only a review is known to have begun a session, and on what. */
export function sessionOf(
  run: WorkflowRun,
  { file }: AgentWorkflow,
  step: AgentStep,
  lines?: Line[],
): StoredSession | undefined {
  const isReview = run.event === "pull_request" && step.succeeded;
  const logged = lines ? readSession(step, lines) : isReview ? {} : undefined;
  if (!logged) return undefined;
  const workflow = file.replace(/\.ya?ml$/, "").toLowerCase();
  return {
    at: step.startedAt,
    agent: "claude-code",
    id: logged.id,
    attempt: step.job.run_attempt,
    job: step.jobKey,
    workflow: workflow.slice(0, LIMITS.nameLength),
    model: logged.model,
    costUsd: logged.costUsd,
    outcome: outcomeOf(logged, step),
    ...subjectOf(run, logged),
  };
}

function outcomeOf({ hasErrored }: LoggedSession, { succeeded, wasCancelled }: AgentStep): SessionOutcome {
  if (hasErrored === undefined && wasCancelled) return "abandoned";
  return (hasErrored ?? !succeeded) ? "errored" : "completed";
}

/** Comments run on the default branch, so there only the log tells the pull request. */
function subjectOf(
  { event, head_branch: head, head_sha: commit }: WorkflowRun,
  { branch, pullRequest }: LoggedSession,
): Partial<StoredSession> {
  if (branch) return { relation: "opened", head: digest(branch) };
  if (pullRequest && event !== "pull_request") return { relation: "visited", pullRequest };
  return event.startsWith("pull_request") && head ? { relation: "visited", head: digest(head), commit } : {};
}
