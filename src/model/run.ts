import { defined } from "../util/collections.js";
import { addDays } from "../util/time.js";
import type { Engagement, Parked } from "./ledger.js";
import type { Marker } from "./marker.js";
import type { Spending, StoredSession } from "./spending.js";

/** How long a parked run waits for its pull request. */
export const WAITING_DAYS = 14;
export const SESSION_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
/** As `stamp` writes it by default: the workflow's run, its attempt, the job and the step. */
const STEP_ID = /^\d+-\d+-./;

/**
 * Where a cost can come from, in order of precedence. Sources overlap, so a run takes its cost from the first that has
 * one. A bill gives only what remains of it after those above, and what is still unknown then is estimated.
 */
export const COST_SOURCES = {
  correction: "a correction",
  fee: "the flat fee",
  stamp: "its own marks",
  "job-log": "the job log",
  "copilot-task": "the Copilot task",
  checkpoint: "an Entire checkpoint's tokens",
  bill: "an imported bill",
} as const;

export type CostSource = keyof typeof COST_SOURCES;

const PRECEDENCE = Object.keys(COST_SOURCES);

export function outranks(a: CostSource | undefined, b: CostSource): boolean {
  return a !== undefined && PRECEDENCE.indexOf(a) < PRECEDENCE.indexOf(b);
}

/** What a run says of the work that it was for. All of it may be missing. */
export interface RunTarget {
  pullRequest?: number;
  /** A hash of its branch's name. */
  head?: string;
  /** The head that it ran on. */
  commit?: string;
  issue?: number;
  /** Which forks' pull requests may match: none if absent, insiders' forks as well, or forks only. */
  forks?: "insiders" | "only";
  /** A pull request that was opened after this is other work. */
  until?: string;
}

export interface WorkflowStep {
  workflowRun: string;
  attempt?: number;
  job?: string;
}

/** One paid session of one agent, whoever told us of it. Markers, parked entries and stored sessions are its forms on disk. */
export interface Run extends Engagement, Pick<StoredSession, "relation" | "pushed" | "endedAt" | "otherCommits"> {
  /** When it ran, where its source says. */
  at?: string;
  target?: RunTarget;
  step?: WorkflowStep;
  /** The agent that its job log or task names. The repository may call it something else. */
  recordedAs?: string;
  /** Where its cost is from. Set whenever the run has a cost. */
  origin?: CostSource;
  /** The part of `costUsd` that a bill added to a cost from elsewhere. */
  billedUsd?: number;
  /** It was read from this machine's logs. */
  isLocal?: boolean;
  /** For a session matched by its edits or commits, the fraction of the change that its machine's sessions wrote. */
  share?: number;
  /** An imported bill holds its cost. */
  isBilled?: boolean;
}

/** Whether `run` is a session's id. Not all are UUIDs, but a marker made from a log also has `runCostUsd`. */
export function isSessionId({ run = "", runCostUsd }: Marker): boolean {
  return run !== "" && (runCostUsd !== undefined || SESSION_ID.test(run));
}

/**
 * A key that is equal for all records of one run. The id of a session or of a workflow's step is unique by itself. Any
 * other id is unique only for one agent within `scope`.
 */
export function identityOf(marker: Marker, scope = ""): string | undefined {
  const { run, agent } = marker;
  return run && (isSessionId(marker) || STEP_ID.test(run) ? run : JSON.stringify([scope, agent, run]));
}

export function runOfParked({ at, engagement, pullRequest, head, issue, local, share }: Parked): Run & { at: string } {
  const target: RunTarget = { pullRequest, head, issue, forks: "insiders", until: addDays(at, WAITING_DAYS) };
  const found = defined({ isLocal: local && true, share });
  return { ...engagement, role: engagement.role ?? "author", source: "parked", at, target, ...found };
}

export function targetOf({ pullRequest, head, commit, inFork }: StoredSession): RunTarget {
  return { pullRequest, head, commit, forks: inFork && "only" };
}

/** The runs from job logs and Copilot tasks. Their role is a placeholder until `measure/costs/runs.ts` sets it. */
export function runsIn({ runs }: Spending): (Run & { at: string })[] {
  return runs.flatMap(({ source: origin, id, at: changedAt, sessions }) =>
    sessions.map((stored, index) => {
      const { at, endedAt = changedAt, agent, workflow, model, costUsd, minCostUsd, attempt, job, outcome } = stored;
      const { relation, pushed, otherCommits } = stored;
      return defined({
        ...{ at, endedAt, agent, workflow, model, costUsd, minCostUsd, relation, pushed, otherCommits, origin },
        role: "author" as const,
        source: "parked" as const,
        mark: origin,
        run: stored.id ?? `${id}-${index + 1}`,
        session: outcome && { outcome, confidence: "high" as const },
        step: attempt ? { workflowRun: id, attempt, job } : undefined,
        target: targetOf(stored),
      });
    }),
  );
}
