import type { Figures, Health } from "../model/figures.js";
import type { Engagement } from "../model/ledger.js";
import { ascending, count, present } from "../util/collections.js";
import { addDays, monthOf } from "../util/time.js";
import { decidedIn, figuresOf } from "./figures.js";
import { currentRecord } from "./health.js";
import { sharesWhere } from "./shares.js";
import { wilson } from "./statistics/proportions.js";
import { type AgentHistory, meanSurvival } from "./track-record.js";
import { isFinished } from "./work/work-item.js";

export interface Candidate {
  name: string;
  deliveries: number;
  kept: number;
  /** The lower confidence bound of its kept share, times its line survival. */
  score: number;
  lineSurvival: number | null;
  costPerKept: number | null;
  health: Health;
  rotting: boolean;
  newcomer: boolean;
}

/** One of `choose`, with every name that its work may go by. */
export interface Choice {
  given: string;
  spellings: string[];
  health: Health;
}

interface RankingTerms {
  turn?: number;
  today: string;
  /** How much lower a cheaper candidate's share may be, as a fraction. */
  margin: number;
}

/** With fewer work items than this a record says nothing, good or bad. */
const LEAST_RECORD = 5;
/** A newcomer ranks below a record that is surely better than even, and above one that is not. */
const NEWCOMER_SCORE = 0.4;
/** Scores this close are as good as each other, and cost decides. */
const CLOSE_SCORE = 0.05;
/** One turn in this many goes to a challenger, which could otherwise never earn a better record. */
const CHALLENGE_EVERY = 5;
/** A candidate that broke may have been repaired, so it is tried again after this many idle days. */
const RETRY_DAYS = 14;
/** A challenger counts as cheaper only below this fraction of the leader's cost. */
const CHEAPER = 0.9;

/** Every name that an engagement can be chosen by. */
export function namesOf({ key, workflow, agent, model, arm }: Engagement): string[] {
  return present([key, workflow, agent, model, arm]);
}

interface Standing {
  candidate: Candidate;
  /** Its kept share times its line survival: `seen` as observed, and `hope` at the top of the kept share's interval. */
  seen: number;
  hope: number;
  /** The lowest cost for each kept change that its record allows. */
  leastCost?: number;
  isDueRetry: boolean;
}

/** Best first. */
export function rank(choices: Choice[], history: AgentHistory, terms: RankingTerms): Candidate[] {
  const usualSurvival = history.baselineSurvival ?? meanSurvival(history.items) ?? 1;
  const standings = choices.map((choice) => standingOf(choice, history, usualSurvival, terms.today));
  const trouble = ({ candidate: { health } }: Standing): number => (health === "ok" ? 0 : health === "rotting" ? 2 : 1);
  const ranked = [0, 1, 2].flatMap((level) => inOrder(standings.filter((one) => trouble(one) === level)));
  const challenger = challengerAmong(ranked, terms);
  return present([challenger, ...ranked.filter((one) => one !== challenger)]).map(({ candidate }) => candidate);
}

function standingOf(
  { given, spellings, health }: Choice,
  history: AgentHistory,
  usualSurvival: number,
  today: string,
): Standing {
  const isNamed = (name: string | undefined): boolean => name !== undefined && spellings.includes(name);
  const shares = sharesWhere(history.items, (engagement) => namesOf(engagement).some(isNamed));
  const { current, earlier } = currentRecord(shares);
  // Spend is counted over the same time as the record. Runs that joined no change are part of it.
  const isCut = current.length < count(shares, ({ item }) => isFinished(item));
  const since = (isCut && current[0]?.item.at) || "";
  const unjoined = shares.filter(({ item }) => item.outcome === "unjoined" && item.at >= since);
  const row = figuresOf(given, [...current, ...unjoined], {
    unshared: history.unshared.filter(
      ({ agent, workflow, at }) => (isNamed(agent) || isNamed(workflow)) && at >= monthOf(since),
    ),
  });
  const deliveries = decidedIn(row) + (row.undelivered ?? 0);
  const newcomer = deliveries < LEAST_RECORD;
  // Shrink towards the usual survival, with a prior worth a few merges, so that a short record cannot decide.
  const survival =
    ((row.lineSurvival ?? 0) * row.settled + usualSurvival * LEAST_RECORD) / (row.settled + LEAST_RECORD);
  const { low, seen, high } = keptShareOf(row, deliveries);
  const hasFallen = count(earlier, ({ item }) => item.kept) > earlier.length * seen;
  const isIdle = shares.every(({ item }) => item.at < addDays(today, -RETRY_DAYS));
  return {
    candidate: {
      name: given,
      deliveries,
      kept: row.kept,
      score: newcomer ? NEWCOMER_SCORE * usualSurvival : low * survival,
      lineSurvival: row.lineSurvival,
      costPerKept: row.costPerKept,
      health,
      rotting: health === "rotting",
      newcomer,
    },
    seen: seen * survival,
    hope: high * survival,
    leastCost: row.spend === null ? undefined : row.spend / deliveries / high,
    isDueRetry:
      (hasFallen || health !== "ok") && (isIdle || (health !== "rotting" && current.at(-1)?.item.kept === true)),
  };
}

/** The kept share with its interval. `mergedOnly` merges count towards staying in, but not towards acceptance. */
function keptShareOf(
  { merged, mergedOnly, kept }: Figures,
  deliveries: number,
): Record<"low" | "seen" | "high", number> {
  const [tries, stays] = [deliveries - mergedOnly, kept / (merged || 1)];
  if (tries < LEAST_RECORD) return { low: NEWCOMER_SCORE * stays, seen: NEWCOMER_SCORE * stays, high: stays };
  const successes = (merged - mergedOnly) * stays;
  return { low: 0, high: 1, ...wilson(successes, tries), seen: successes / tries };
}

/** Each place goes to the cheapest of those whose score is close to the best that is left. */
function inOrder(standings: Standing[]): Standing[] {
  const top = Math.max(...standings.map(({ candidate }) => candidate.score));
  const cost = ({ costPerKept, newcomer }: Candidate): number => (newcomer ? null : costPerKept) ?? Number.MAX_VALUE;
  const [first] = standings
    .filter(({ candidate }) => candidate.score > top - CLOSE_SCORE)
    .sort(
      ({ candidate: a }, { candidate: b }) =>
        cost(a) - cost(b) ||
        Number(a.newcomer) - Number(b.newcomer) ||
        (a.newcomer ? a.deliveries - b.deliveries : b.score - a.score),
    );
  return first ? [first, ...inOrder(standings.filter((one) => one !== first))] : [];
}

/** Newcomers go first. The others that could still prove better or cheaper take turns. */
function challengerAmong(ranked: Standing[], { turn, margin }: RankingTerms): Standing | undefined {
  const [leader, ...others] = ranked;
  if (!leader || turn === undefined || turn % CHALLENGE_EVERY !== 0) return undefined;
  const newcomer = ranked.find(({ candidate }) => candidate.newcomer && candidate.health === "ok");
  const price = leader.candidate.costPerKept ?? undefined;
  const mayWin = ({ candidate, hope, leastCost, isDueRetry }: Standing): boolean => {
    if (candidate.health !== "ok") return isDueRetry;
    // One that may be cheaper needs only to be as good. One that is surely dearer must be clearly better.
    const ratio = price && leastCost !== undefined ? leastCost / price : 1;
    return isDueRetry || hope > leader.seen + (ratio < CHEAPER ? -margin : ratio > 1 ? margin : 0);
  };
  const challengers = others.filter(mayWin).sort(ascending(({ candidate }) => candidate.name));
  return newcomer ?? challengers[(turn / CHALLENGE_EVERY) % challengers.length];
}
