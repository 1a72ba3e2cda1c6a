import { Actions, EXPIRED, type WorkflowRun } from "../../collect/spend/actions.js";
import { cutToStep, type Line, linesDuring, type Step } from "../../collect/spend/job-log.js";
import { readClaudeCommits } from "../../collect/spend/pulls.js";
import { type AgentWorkflow, readAgentWorkflows } from "../../collect/spend/workflows.js";
import { Joiner } from "../../ledger/join.js";
import { joinIds } from "../../model/ledger.js";
import { RERUN_DAYS } from "../../model/pull-checks.js";
import type { Reading, StoredSession } from "../../model/spending.js";
import { ascending, defined, present, unique } from "../../util/collections.js";
import { integer } from "../../util/numbers.js";
import { addDays } from "../../util/time.js";
import { type AgentStep, agentSteps, sessionOf } from "./agent-steps.js";
import { firstRunTime, type RunReader, readEach, type Visit } from "./reader.js";

/** The longest that GitHub can be set to keep a log. */
const RETENTION_DAYS = 400;

interface Listed {
  run: WorkflowRun;
  workflow: AgentWorkflow;
}

interface Read {
  run: WorkflowRun;
  found: { session: StoredSession; step: Step }[];
}

export const readJobLogs: RunReader = async (visit) => {
  const workflows = await readAgentWorkflows(visit.client, visit.ledger.repository);
  return workflows.length > 0 ? () => new JobLogs(visit).read(workflows) : undefined;
};

class JobLogs {
  private readonly actions: Actions;
  private readonly joiner: Joiner;
  private hasStepLogs = true;

  constructor(private readonly visit: Visit) {
    this.actions = new Actions(visit.client, visit.ledger.repository);
    this.joiner = new Joiner(visit.ledger.rows.values());
  }

  /** Newest first, so that a pull request whose first run is read has all of its runs read. */
  async read(workflows: AgentWorkflow[]): Promise<Reading> {
    const { window, reading, known, progress } = this.visit;
    const start = firstRunTime(window);
    const knownSince = reading.knownSince && reading.knownSince <= start ? reading.knownSince : undefined;
    // A run that is run again keeps its place in the lists.
    const resumed = knownSince && reading.newest && addDays(reading.newest, -RERUN_DAYS - 1);
    const since =
      present([start, resumed, addDays(window.today, -RETENTION_DAYS)])
        .sort()
        .at(-1) ?? start;
    const listed: Listed[] = [];
    for (const workflow of workflows)
      for (const run of await this.actions.runsOf(workflow.file, since)) listed.push({ run, workflow });
    listed.sort(ascending(({ run }) => run.created_at + run.id)).reverse();

    const unread = listed.filter(({ run }) => run.run_attempt > (known.get(String(run.id))?.attempts ?? 0));
    let done = 0;
    await readEach(
      unread,
      (one) => this.readRun(one),
      (batch) => {
        done += batch.length;
        progress(`Read the logs of ${integer(done)} of ${integer(unread.length)} runs`);
        return this.save(batch);
      },
    );
    return { knownSince: knownSince ?? start, newest: listed[0]?.run.created_at ?? reading.newest };
  }

  private async readRun({ run, workflow }: Listed): Promise<Read> {
    const attemptsRead = this.visit.known.get(String(run.id))?.attempts ?? 0;
    const jobs = (await this.actions.jobsOf(run)).sort(ascending((job) => job.run_attempt));
    const steps = jobs.flatMap((job) => agentSteps(job, workflow));
    // Running only the failed jobs again lists the others a second time, with their first times.
    const keyOf = ({ job, position, startedAt }: AgentStep): string => JSON.stringify([job.name, position, startedAt]);
    const firsts = new Map(steps.toReversed().map((step) => [keyOf(step), step]));
    const found: Read["found"] = [];
    for (const step of steps) {
      const attempt = step.job.run_attempt;
      if (firsts.get(keyOf(step)) !== step || attempt <= attemptsRead || attempt > run.run_attempt) continue;
      const session = sessionOf(run, workflow, step, await this.linesOf(step));
      if (session) found.push({ session, step });
    }
    return { run, found };
  }

  /** Nothing where the log has expired. */
  private async linesOf(step: AgentStep): Promise<Line[] | undefined> {
    const own = this.hasStepLogs ? await this.actions.logOf(step.job, step.position) : undefined;
    if (own === EXPIRED) return step.jobKey ? undefined : [];
    const lines = linesDuring(step, own ?? "");
    // In a whole log another step can pass for the action, so that is cut only for a step known to be it.
    if (lines.length > 0 || !step.jobKey) return lines;
    const whole = await this.actions.logOf(step.job);
    if (whole === undefined || whole === EXPIRED) return undefined;
    // Enterprise Server has no logs by step.
    this.hasStepLogs &&= own !== undefined;
    return cutToStep(step, whole);
  }

  /** A session on a pull request made it only if it pushed. */
  private async save(batch: Read[]): Promise<void> {
    const { client, ledger, known, keep } = this.visit;
    const numberOf = (session: StoredSession): number | undefined =>
      session.relation === "visited"
        ? (session.pullRequest ?? this.joiner.pullOf({ ...session, target: session })?.number)
        : undefined;
    const numbers = present(batch.flatMap(({ found }) => found.map(({ session }) => numberOf(session))));
    const commits = await readClaudeCommits(client, ledger.repository, unique(numbers));
    for (const { run, found } of batch) {
      const sessions = found.map(({ session, step }) => {
        const during = commits
          .get(numberOf(session) ?? 0)
          ?.filter(({ at }) => step.startedAt <= at && at <= step.completedAt);
        return defined({ ...session, pushed: joinIds(during?.map(({ oid }) => oid) ?? []) });
      });
      const id = String(run.id);
      const earlier = known.get(id)?.sessions ?? [];
      keep({ id, at: run.updated_at, attempts: run.run_attempt, sessions: [...earlier, ...sessions] });
    }
  }
}
