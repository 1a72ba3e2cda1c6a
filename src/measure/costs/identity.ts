import { type Run, SESSION_ID, type WorkflowStep } from "../../model/run.js";
import { groupBy } from "../../util/collections.js";

/** Matches stamps with runs from job logs. A log gives a session id and a workflow step, and a stamp at most one. */

/** A workflow run's id with its attempt, as `stamp` writes it by default, or the id alone. */
const WORKFLOW_RUN = /^(\d+)-(\d+)(?:-|$)|^(\d{8,})$/;

function sessionOf({ run = "" }: Run): string | undefined {
  return SESSION_ID.exec(run)?.[0];
}

function stepOf(run: Run): WorkflowStep | undefined {
  if (run.step || sessionOf(run)) return run.step;
  const [, id, attempt, alone] = WORKFLOW_RUN.exec(run.run ?? "") ?? [];
  const workflowRun = id ?? alone;
  return workflowRun ? { workflowRun, attempt: attempt ? Number(attempt) : undefined } : undefined;
}

export function hasTellingId(run: Run): boolean {
  return Boolean(sessionOf(run) ?? stepOf(run));
}

/** Whether the two have ids of the same kind, so that they are known to be one run or two. */
export function areComparable(a: Run, b: Run): boolean {
  return Boolean((sessionOf(a) && sessionOf(b)) || (stepOf(a) && stepOf(b)));
}

/** An index of one repository's stamped runs, for finding those that are the same as a job log's or a task's run. */
export class Stamps {
  private readonly byId: Map<string, Run[]>;
  private readonly byCents: Map<number, Run[]>;

  constructor(stamps: Run[]) {
    this.byId = groupBy(stamps, (stamp) => sessionOf(stamp) ?? stepOf(stamp)?.workflowRun);
    this.byCents = groupBy(stamps, ({ costUsd }) => (costUsd ? cents(costUsd) : undefined));
  }

  /** One workflow run may hold several agents, so there the agent or the job must be the same as well. */
  of(run: Run): Run[] {
    const { workflowRun = "", attempt, job } = run.step ?? {};
    const isSameStep = (stamp: Run): boolean =>
      (stepOf(stamp)?.attempt ?? attempt) === attempt &&
      ([stamp.agent, stamp.harness].includes(run.agent) ||
        `${stamp.run}-`.startsWith(`${workflowRun}-${attempt}-${job}-`));
    return this.byId.get(sessionOf(run) ?? "") ?? this.byId.get(workflowRun)?.filter(isSameStep) ?? [];
  }

  /** For a run with no pull request: an unmatched stamp with the same cost to the cent, and no id that rules it out. */
  lookingLike(run: Run): Run | undefined {
    return (run.costUsd ? this.byCents.get(cents(run.costUsd)) : undefined)?.find(
      (stamp) =>
        !stamp.recordedAs &&
        !areComparable(stamp, run) &&
        (stamp.workflow ? stamp.workflow === run.workflow : stamp.agent === run.agent),
    );
  }
}

function cents(usd: number): number {
  return Math.round(usd * 100);
}
