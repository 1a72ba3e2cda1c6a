import { Actions, type WorkflowRun } from "../../collect/spend/actions.js";
import { StepLog, type StepReading } from "../../collect/spend/job-log.js";
import { type AgentWorkflow, readAgentWorkflows } from "../../collect/spend/workflows.js";
import { RERUN_DAYS } from "../../model/pull-checks.js";
import { isSettled, type SourceProgress, type StoredRun, type StoredSession } from "../../model/spending.js";
import { ascending, defined, present } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { integer } from "../../util/numbers.js";
import { addDays, laterOf } from "../../util/time.js";
import { AgentCommits } from "./agent-commits.js";
import { type AgentStep, agentSteps, isLikelyPaid, sessionOf } from "./agent-steps.js";
import { type FormerWorkflow, formerWorkflows } from "./former-workflows.js";
import { firstRunTime, type RunReader, readEach, type SourceScan } from "./reader.js";

/** The longest that GitHub can be set to keep a log. */
const RETENTION_DAYS = 400;

interface ListedRun {
  run: WorkflowRun;
  workflow: AgentWorkflow;
}

/** What a step's log gave, or why there was none to read. */
type StepResult = StepReading | { is: "expired" | "missing" | "failed" | "too large"; sessions: [] };

export const readJobLogs: RunReader = async (scan) => {
  const { client, ledger, known } = scan;
  const actions = new Actions(client, ledger.repository);
  const { workflows, files } = await readAgentWorkflows(client, ledger.repository);
  const former = (since: string): Promise<FormerWorkflow[]> =>
    formerWorkflows(scan, actions, { workflows, files, since });
  if (workflows.length > 0 || known.size > 0) return () => new JobLogs(scan, actions).read(workflows, former);
  const deleted = await former(firstRunTime(scan));
  return deleted.length > 0 ? () => new JobLogs(scan, actions).read([], async () => deleted) : undefined;
};

class JobLogs {
  private hasStepLogs = true;
  /** How many logs GitHub still has but could not be read. */
  private failures = 0;

  constructor(
    private readonly scan: SourceScan,
    private readonly actions: Actions,
  ) {}

  async read(current: AgentWorkflow[], former: (since: string) => Promise<FormerWorkflow[]>): Promise<SourceProgress> {
    const { window, reading, known, progress } = this.scan;
    const start = laterOf(firstRunTime(this.scan), addDays(window.today, -RETENTION_DAYS));
    const workflows = digest(JSON.stringify(current.map(({ file }) => file)));
    const isResumed = reading.workflows === workflows && (reading.knownSince ?? "9") <= start;
    const unfinished = [...known.values()].filter((run) => !isSettled(run) && run.at >= start);
    // A re-run keeps its original date in GitHub's list, so list back as far as a run can still be re-run.
    const earliest = [reading.newest ?? start, ...unfinished.map(({ at }) => at)].sort()[0] ?? start;
    const since = isResumed ? laterOf(start, addDays(earliest, -RERUN_DAYS - 1)) : start;

    const listed: ListedRun[] = [];
    const gone = isResumed && unfinished.length === 0 ? [] : await former(since);
    for (const workflow of [...current, ...gone]) {
      const runs = await this.actions.runsOf("id" in workflow ? String(workflow.id) : workflow.file, since);
      for (const run of runs) listed.push({ run, workflow });
    }
    listed.sort(ascending(({ run }) => run.created_at + run.id)).reverse();

    // Newest first, and new runs before those that were tried already, which might take the whole budget each night.
    const isNew = ({ run }: ListedRun): boolean => run.run_attempt > (known.get(String(run.id))?.attempts ?? 0);
    const again = listed.filter((one) => !isNew(one) && !isSettled(known.get(String(one.run.id))));
    const due = [...listed.filter(isNew), ...again];
    const commits = new AgentCommits(this.scan);
    await commits.keep([...known.values()].filter((run) => isSettled(run) && commits.areOutdatedIn(run)));
    let done = 0;
    await readEach(
      due,
      (one) => this.readRun(one),
      (batch) => {
        done += batch.length;
        progress(`Read the logs of ${integer(done)} of ${integer(due.length)} runs`);
        return commits.keep(batch);
      },
    );
    return defined({
      knownSince: isResumed ? reading.knownSince : start,
      newest: present([listed[0]?.run.created_at, reading.newest]).sort().at(-1),
      workflows,
      failed: this.failures || undefined,
    });
  }

  private async readRun({ run, workflow }: ListedRun): Promise<Omit<StoredRun, "source">> {
    const earlier = this.scan.known.get(String(run.id));
    const settled = earlier?.final ? earlier : undefined;
    const jobs = (await this.actions.jobsOf(run)).sort(ascending((job) => job.run_attempt));
    const steps = agentSteps(jobs, workflow);
    // Running only the failed jobs again lists the others a second time, with their first times.
    const keyOf = ({ job, position, startedAt }: AgentStep): string => JSON.stringify([job.name, position, startedAt]);
    const firsts = new Map(steps.toReversed().map((step) => [keyOf(step), step]));
    // What is stored of a step stays until that step's log has been read again.
    let stored = earlier?.sessions ?? [];
    const read: StoredSession[] = [];
    // GitHub can stop listing an old job's steps, and then nothing says where its log is.
    const unread = new Set<StepResult["is"]>(jobs.some((job) => job.steps.length > 0) ? [] : ["expired"]);
    for (const step of steps) {
      const attempt = step.job.run_attempt;
      if (firsts.get(keyOf(step)) !== step || attempt <= (settled?.attempts ?? 0) || attempt > run.run_attempt)
        continue;
      const { is, sessions } = await this.readStep(step);
      const isUnread = is !== "understood" && is !== "another step";
      const isLacking = isUnread && (sessions.length > 0 || isLikelyPaid(step));
      const logged = isLacking && sessions.length === 0 ? [{}] : sessions;
      const isThisStep = ({ at, endedAt = step.completedAt }: StoredSession): boolean =>
        at === step.startedAt && endedAt === step.completedAt;
      stored = stored.filter((session) => !isThisStep(session));
      read.push(...logged.map((one) => sessionOf(run, workflow, step, one)));
      if (isUnread) unread.add(is);
      const wasReadBefore = earlier?.sessions.some(({ at, costUsd }) => at === step.startedAt && costUsd !== undefined);
      if (isLacking && is !== "expired" && !wasReadBefore) this.failures++;
    }
    const { id, updated_at: at, run_attempt: attempts } = run;
    const final = unread.size === 0 || undefined;
    const expired = (unread.size === 1 && unread.has("expired")) || undefined;
    return defined({ id: String(id), at, attempts, final, expired, sessions: [...stored, ...read] });
  }

  /** Reads the step's log, or else the job's: Enterprise Server has no step logs, and one may be the wrong step's. */
  private async readStep(step: AgentStep): Promise<StepResult> {
    const attempt = async (position?: number): Promise<StepResult> => {
      const log = await this.actions.readLog(step.job, position, () => new StepLog(step, position === undefined));
      return typeof log === "string" ? { is: log, sessions: [] } : log.finish();
    };
    const own = this.hasStepLogs ? await attempt(step.position) : undefined;
    const isDecided = ["understood", "expired", "too large"].includes(own?.is ?? "");
    if (own && (isDecided || (own.is === "another step" && !step.jobKey))) return own;
    const whole = await attempt();
    if (own?.is === "missing" && whole.is === "understood") this.hasStepLogs = false;
    // In a whole log another step can pass for the action, so that is believed only for a step known to be it.
    if (!step.jobKey && whole.is !== "another step") return own ?? { is: "unclear", sessions: [] };
    return own?.sessions.length && whole.is !== "understood" ? own : whole;
  }
}
