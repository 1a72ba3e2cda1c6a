import { Actions, type WorkflowRun } from "../../collect/spend/actions.js";
import { StepLog, type StepReading } from "../../collect/spend/job-log.js";
import { readClaudeCommits } from "../../collect/spend/pulls.js";
import { type AgentWorkflow, readAgentWorkflows } from "../../collect/spend/workflows.js";
import { Joiner } from "../../ledger/join.js";
import { joinIds } from "../../model/ledger.js";
import { RERUN_DAYS } from "../../model/pull-checks.js";
import { targetOf } from "../../model/run.js";
import type { Reading, StoredSession } from "../../model/spending.js";
import { isByInsider } from "../../model/trust.js";
import { ascending, defined, nonEmpty, present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { integer } from "../../util/numbers.js";
import { addDays } from "../../util/time.js";
import { type AgentStep, agentSteps, isLikelyPaid, sessionOf } from "./agent-steps.js";
import { type FormerWorkflow, formerWorkflows } from "./former-workflows.js";
import { firstRunTime, type RunReader, readEach, type Visit } from "./reader.js";

/** The longest that GitHub can be set to keep a log. */
const RETENTION_DAYS = 400;

interface Listed {
  run: WorkflowRun;
  workflow: AgentWorkflow;
}

interface Read {
  run: WorkflowRun;
  sessions: StoredSession[];
  isFinal: boolean;
}

/** What a step's log gave, or why there was none to read. */
type Attempt = StepReading | { is: "expired" | "missing" | "failed" | "too large"; sessions: [] };

export const readJobLogs: RunReader = async (visit) => {
  const { client, ledger, known } = visit;
  const actions = new Actions(client, ledger.repository);
  const { workflows, files } = await readAgentWorkflows(client, ledger.repository);
  const former = (since: string): Promise<FormerWorkflow[]> =>
    formerWorkflows(visit, actions, { workflows, files, since });
  if (workflows.length > 0 || known.size > 0) return () => new JobLogs(visit, actions).read(workflows, former);
  const deleted = await former(firstRunTime(visit));
  return deleted.length > 0 ? () => new JobLogs(visit, actions).read([], async () => deleted) : undefined;
};

class JobLogs {
  private readonly joiner: Joiner;
  private hasStepLogs = true;
  /** Logs that GitHub has, and that could not be read. */
  private failures = 0;

  constructor(
    private readonly visit: Visit,
    private readonly actions: Actions,
  ) {
    this.joiner = new Joiner(visit.ledger.rows.values());
  }

  async read(current: AgentWorkflow[], former: (since: string) => Promise<FormerWorkflow[]>): Promise<Reading> {
    const { window, reading, known, progress } = this.visit;
    const start = [firstRunTime(this.visit), addDays(window.today, -RETENTION_DAYS)].sort()[1] ?? window.start;
    const workflows = digest(JSON.stringify(current.map(({ file }) => file)));
    const isResumed = reading.workflows === workflows && (reading.knownSince ?? "9") <= start;
    const unfinished = [...known.values()].filter(({ final, at }) => !final && at >= start);
    // A run that is run again keeps its place in the lists.
    const earliest = [reading.newest ?? start, ...unfinished.map(({ at }) => at)].sort()[0] ?? start;
    const since = (isResumed && [start, addDays(earliest, -RERUN_DAYS - 1)].sort()[1]) || start;

    const listed: Listed[] = [];
    const gone = isResumed && unfinished.length === 0 ? [] : await former(since);
    for (const workflow of [...current, ...gone]) {
      const runs = await this.actions.runsOf("id" in workflow ? String(workflow.id) : workflow.file, since);
      for (const run of runs) listed.push({ run, workflow });
    }
    listed.sort(ascending(({ run }) => run.created_at + run.id)).reverse();

    // Newest first, and new runs before those that were tried already, which might take the whole budget each night.
    const isNew = ({ run }: Listed): boolean => run.run_attempt > (known.get(String(run.id))?.attempts ?? 0);
    const again = listed.filter((one) => !isNew(one) && !known.get(String(one.run.id))?.final);
    const due = [...listed.filter(isNew), ...again];
    let done = 0;
    await readEach(
      due,
      (one) => this.readRun(one),
      (batch) => {
        done += batch.length;
        progress(`Read the logs of ${integer(done)} of ${integer(due.length)} runs`);
        return this.save(batch);
      },
    );
    return defined({
      knownSince: isResumed ? reading.knownSince : start,
      newest: present([listed[0]?.run.created_at, reading.newest]).sort().at(-1),
      workflows,
      failed: this.failures || undefined,
    });
  }

  private async readRun({ run, workflow }: Listed): Promise<Read> {
    const earlier = this.visit.known.get(String(run.id));
    const settled = earlier?.final ? earlier : undefined;
    const jobs = (await this.actions.jobsOf(run)).sort(ascending((job) => job.run_attempt));
    const steps = jobs.flatMap((job) => agentSteps(job, workflow));
    // Running only the failed jobs again lists the others a second time, with their first times.
    const keyOf = ({ job, position, startedAt }: AgentStep): string => JSON.stringify([job.name, position, startedAt]);
    const firsts = new Map(steps.toReversed().map((step) => [keyOf(step), step]));
    const read: Read = { run, sessions: [...(settled?.sessions ?? [])], isFinal: true };
    for (const step of steps) {
      const attempt = step.job.run_attempt;
      if (firsts.get(keyOf(step)) !== step || attempt <= (settled?.attempts ?? 0) || attempt > run.run_attempt)
        continue;
      const { is, sessions } = await this.readStep(step);
      const isUnread = is !== "understood" && is !== "another step";
      const isLacking = isUnread && (sessions.length > 0 || isLikelyPaid(step));
      const logged = isLacking && sessions.length === 0 ? [{}] : sessions;
      read.sessions.push(...logged.map((one) => sessionOf(run, workflow, step, one)));
      read.isFinal &&= !isUnread;
      const wasReadBefore = earlier?.sessions.some(({ at, costUsd }) => at === step.startedAt && costUsd !== undefined);
      if (isLacking && is !== "expired" && !wasReadBefore) this.failures++;
    }
    return read;
  }

  /** From the step's own log, or else the whole job's: Enterprise Server has none by step, and one may be a neighbour's. */
  private async readStep(step: AgentStep): Promise<Attempt> {
    const attempt = async (position?: number): Promise<Attempt> => {
      const log = await this.actions.readLog(step.job, position, () => new StepLog(step, position === undefined));
      return typeof log === "string" ? { is: log, sessions: [] } : log.finish();
    };
    const own = this.hasStepLogs ? await attempt(step.position) : undefined;
    const isSettled = ["understood", "expired", "too large"].includes(own?.is ?? "");
    if (own && (isSettled || (own.is === "another step" && !step.jobKey))) return own;
    const whole = await attempt();
    if (own?.is === "missing" && whole.is === "understood") this.hasStepLogs = false;
    // In a whole log another step can pass for the action, so that is believed only for a step known to be it.
    if (!step.jobKey && whole.is !== "another step") return own ?? { is: "unclear", sessions: [] };
    return own?.sessions.length && whole.is !== "understood" ? own : whole;
  }

  /** A session on a pull request made it only if it pushed. The agent's other commits there show that it had other runs. */
  private async save(batch: Read[]): Promise<void> {
    const { client, ledger, keep } = this.visit;
    const numberOf = (session: StoredSession): number | undefined => {
      const row = session.relation && this.joiner.pullOf({ ...session, target: targetOf(session) });
      // An outsider can put any name and time on a commit.
      return row ? (isByInsider(row) ? row.number : undefined) : session.pullRequest;
    };
    const numbers = present(batch.flatMap(({ sessions }) => sessions.map(numberOf)));
    const commits = await readClaudeCommits(client, ledger.repository, unique(numbers));
    for (const { run, sessions, isFinal } of batch) {
      const withCommits = sessions.map((session): StoredSession => {
        const all = commits.get(numberOf(session) ?? 0) ?? [];
        const own = all.filter(({ at }) => session.at <= at && at <= (session.endedAt ?? ""));
        // The run that made a branch made its first commit, whenever that was rebased or pushed.
        const others = all.slice(session.relation === "opened" ? 1 : 0).filter((commit) => !own.includes(commit));
        const pushed = session.pushed ?? joinIds(own.map(({ oid }) => oid));
        return defined({ ...session, pushed, otherCommits: nonEmpty(others.map(({ at }) => at)) });
      });
      keep(
        defined({
          id: String(run.id),
          at: run.updated_at,
          attempts: run.run_attempt,
          final: isFinal || undefined,
          sessions: withCommits,
        }),
      );
    }
  }
}
