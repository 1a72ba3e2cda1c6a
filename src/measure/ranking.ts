import type { Engagement } from "../model/ledger.js";
import { present } from "../util/collections.js";
import { decidedIn, type Figures, figuresOf, isRotting } from "./figures.js";
import { sharesWhere } from "./shares.js";
import { wilson } from "./statistics/proportions.js";
import { type History, meanSurvival } from "./track-record.js";

export interface Candidate {
  name: string;
  deliveries: number;
  kept: number;
  /** The least share that merges and stays in which its record supports, times the share of its lines that stay. */
  score: number;
  lineSurvival: number | null;
  costPerKept: number | null;
  rotting: boolean;
  newcomer: boolean;
}

export interface Name {
  given: string;
  spellings: string[];
}

/** With fewer work items than this a record says nothing, good or bad. */
const LEAST_RECORD = 5;
/** A newcomer ranks below a record that is surely better than even, and above one that is not. */
const NEWCOMER_SCORE = 0.4;
/** Scores in the same step are as good as each other, and cost decides. */
const SCORE_STEP = 0.05;
/** One turn in this many goes to a newcomer, or it could never earn a record. */
const TRIAL_EVERY = 5;

/** Every name that an engagement can be chosen by. */
export function namesOf({ key, workflow, agent, model }: Engagement): string[] {
  return present([key, workflow, agent, model]);
}

/** Best first. */
export function rank(names: Name[], history: History, turn: number | undefined): Candidate[] {
  const usualSurvival = history.baselineSurvival ?? meanSurvival(history.items) ?? 1;
  const candidates = names.map(({ given, spellings }): Candidate => {
    const isNamed = (name: string | undefined): boolean => name !== undefined && spellings.includes(name);
    const row = figuresOf(
      given,
      sharesWhere(history.items, (engagement) => namesOf(engagement).some(isNamed)),
      { unshared: history.unshared.filter(({ agent, workflow }) => isNamed(agent) || isNamed(workflow)) },
    );
    const deliveries = decidedIn(row) + (row.undelivered ?? 0);
    const newcomer = deliveries < LEAST_RECORD;
    // Every record starts with a few usual merges, so that neither one change nor the lack of any decides.
    const survival =
      ((row.lineSurvival ?? 0) * row.settled + usualSurvival * LEAST_RECORD) / (row.settled + LEAST_RECORD);
    return {
      name: given,
      deliveries,
      kept: row.kept,
      score: newcomer ? NEWCOMER_SCORE * usualSurvival : keptShareOf(row, deliveries) * survival,
      lineSurvival: row.lineSurvival,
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

/** A merge that is known only because it merged says whether work stays in, but not how often it is accepted. */
function keptShareOf({ merged, mergedOnly, kept }: Figures, deliveries: number): number {
  const tries = deliveries - mergedOnly;
  if (merged === 0) return 0;
  if (tries < LEAST_RECORD) return (NEWCOMER_SCORE * kept) / merged;
  return wilson(((merged - mergedOnly) * kept) / merged, tries)?.low ?? 0;
}
