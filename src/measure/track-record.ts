import type { Engagement } from "../model/ledger.js";
import type { MeasureInput } from "../model/measure-input.js";
import type { Figures } from "../model/summary.js";
import { present } from "../util/collections.js";
import { widenedTo } from "../util/time.js";
import { decidedIn, figuresOf, isRotting } from "./figures.js";
import type { Share } from "./shares.js";
import { sharesWhere } from "./shares.js";
import { wilson } from "./statistics/proportions.js";
import type { WorkItem } from "./work/work-item.js";
import { isAgentWork, isDecided } from "./work/work-item.js";
import type { WorkItems } from "./work/work-items.js";
import { workItems } from "./work/work-items.js";

const RECENT_ITEMS = 20;

/** All the agent work whose reverts have been looked for, oldest first. It outlives the window. */
export function agentHistory(input: MeasureInput): WorkItems {
  const starts = present(input.repositories.flatMap(({ ledger: { scan } }) => [scan.knownSince, scan.recordSince]));
  const work = workItems({ ...input, window: widenedTo(input.window, starts.sort()[0] ?? input.window.start) });
  return { ...work, items: work.items.filter(isAgentWork) };
}

export function keyOf({ key, workflow, agent }: Engagement): string {
  return key ?? workflow ?? agent;
}

export function recentRecord(name: string, shares: Share[]): Figures {
  return figuresOf(name, shares.filter(({ item }) => isDecided(item)).slice(-RECENT_ITEMS));
}

export interface Candidate {
  name: string;
  deliveries: number;
  kept: number;
  /** The least share that merges and stays in which its record supports. */
  score: number;
  costPerKept: number | null;
  rotting: boolean;
  newcomer: boolean;
}

/** With fewer work items than this a record says nothing, good or bad. */
const LEAST_RECORD = 5;
/** A newcomer ranks below a record that is surely better than even, and above one that is not. */
const NEWCOMER_SCORE = 0.4;
/** Scores in the same step are as good as each other, and cost decides. */
const SCORE_STEP = 0.05;
/** One turn in this many goes to a newcomer, or it could never earn a record. */
const TRIAL_EVERY = 5;

/** Best first. A name may be a key, workflow, agent or model. */
export function rank(
  names: { given: string; spellings: string[] }[],
  items: WorkItem[],
  turn: number | undefined,
): Candidate[] {
  const candidates = names.map(({ given, spellings }): Candidate => {
    const shares = sharesWhere(items, ({ key, workflow, agent, model }) =>
      [key, workflow, agent, model].some((name) => name && spellings.includes(name)),
    );
    const row = figuresOf(given, shares);
    const tries = decidedIn(row) + (row.undelivered ?? 0);
    const newcomer = tries < LEAST_RECORD;
    const score = newcomer ? NEWCOMER_SCORE : (wilson(row.kept, tries)?.low ?? 0);
    return {
      name: given,
      deliveries: tries,
      kept: row.kept,
      score,
      costPerKept: row.costPerKept,
      rotting: isRotting(row),
      newcomer,
    };
  });
  const step = ({ score }: Candidate): number => Math.round(score / SCORE_STEP);
  const cost = ({ costPerKept, newcomer }: Candidate): number => (newcomer ? null : costPerKept) ?? Number.MAX_VALUE;
  candidates.sort(
    (a, b) =>
      Number(a.rotting) - Number(b.rotting) ||
      step(b) - step(a) ||
      cost(a) - cost(b) ||
      Number(a.newcomer) - Number(b.newcomer) ||
      (a.newcomer ? a.deliveries - b.deliveries : b.score - a.score),
  );
  const onTrial =
    turn !== undefined && turn % TRIAL_EVERY === 0 && candidates.find(({ newcomer, rotting }) => newcomer && !rotting);
  return onTrial ? [onTrial, ...candidates.filter((candidate) => candidate !== onTrial)] : candidates;
}
