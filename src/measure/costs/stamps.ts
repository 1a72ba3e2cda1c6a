import type { PaidSession } from "../../model/spending.js";
import { groupBy } from "../../util/collections.js";
import type { CostedEngagement, WorkItem } from "../work/work-item.js";

/** A session, with the workflow run that it was part of, if any. */
export interface RunSession extends PaidSession {
  workflowRun?: string;
}

const SESSION_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
/** As `stamp` writes it by default, or the run's id alone. */
const WORKFLOW_RUN = /^(\d+)-(\d+)(?:-|$)|^(\d{8,})$/;

function identityOf({ run = "" }: CostedEngagement): { id?: string; workflowRun?: string; attempt?: number } {
  const id = SESSION_ID.exec(run)?.[0];
  const [, workflowRun, attempt, alone] = (!id && WORKFLOW_RUN.exec(run)) || [];
  return { id, workflowRun: workflowRun ?? alone, attempt: attempt ? Number(attempt) : undefined };
}

/** Whether the two have ids of the same kind, so that they are known to be one run or two. */
export function areComparable(stamp: CostedEngagement, session: RunSession): boolean {
  const { id, workflowRun } = identityOf(stamp);
  return Boolean((id && session.id) || (workflowRun && session.workflowRun));
}

/** What was stamped in one repository, by the ids that tell whether a session is the same run. */
export class Stamps {
  private readonly byId: Map<string, CostedEngagement[]>;
  private readonly byCents: Map<number, CostedEngagement[]>;

  constructor(items: WorkItem[]) {
    // Anyone can write a run's id on a fork's pull request, and a backport repeats its original's.
    const stamps = items
      .filter(({ leftOut }) => leftOut !== "untrusted" && leftOut !== "backports")
      .flatMap(({ makers, reviewers }) => [...makers, ...reviewers]);
    this.byId = groupBy(stamps, (stamp) => {
      const { id, workflowRun } = identityOf(stamp);
      return id ?? workflowRun;
    });
    this.byCents = groupBy(stamps, ({ costUsd }) => (costUsd ? cents(costUsd) : undefined));
  }

  /** One workflow run may hold several agents, so there the agent or the job must be the same as well. */
  ofSameRun({ id, workflowRun, attempt, job, agent }: RunSession): CostedEngagement[] {
    const isSameStep = (stamp: CostedEngagement): boolean =>
      (identityOf(stamp).attempt ?? attempt) === attempt &&
      ([stamp.agent, stamp.harness].includes(agent) || `${stamp.run}-`.startsWith(`${workflowRun}-${attempt}-${job}-`));
    return this.byId.get(id ?? "") ?? this.byId.get(workflowRun ?? "")?.filter(isSameStep) ?? [];
  }

  /** For a session that names no pull request: a stamp with no telling id and the same cost to the cent, used once. */
  takeLookAlike(session: RunSession): boolean {
    const alike = (session.costUsd && this.byCents.get(cents(session.costUsd))) || [];
    const index = alike.findIndex(
      (stamp) =>
        !areComparable(stamp, session) &&
        (stamp.workflow ? stamp.workflow === session.workflow : stamp.agent === session.agent),
    );
    return index >= 0 && alike.splice(index, 1).length > 0;
  }
}

function cents(usd: number): number {
  return Math.round(usd * 100);
}
