import type { TrialResult } from "../../model/comparison.js";
import { ascending, compareText, count, present, sum } from "../../util/collections.js";
import { DAY } from "../../util/time.js";
import type { Interval } from "../statistics/proportions.js";
import { anytimeZ } from "../statistics/significance.js";
import { draw, isKeptAt, type TrialRun } from "./runs.js";

/** What a trial shows on one night, as numbers. The draw makes its arms alike, so nothing is adjusted for. */

/** The chances of ever being wrong about the kept share and about cost, which add up to the 5% that is promised. */
export const KEPT_ALPHA = 0.04;
const COST_ALPHA = 0.01;
/** The chance that a fair draw is ever called lopsided. */
const SPLIT_ALPHA = 0.001;
/** Lost runs can fake a winner before the split is provably unfair, so an imbalance at p < 0.01 delays a verdict. */
const UNEVEN_Z = 2.58;
/** With fewer judged runs in an arm, the normal approximation does not hold. */
export const LEAST_RUNS = 15;
/** Runs that fail are the likeliest to lack a cost, so an arm's mean needs nearly all of them. */
const LEAST_COST_COVERAGE = 0.8;
/** An arm beyond the two largest is taken for a typo if it has at most this share of the largest one's runs. */
const STRAY_SHARE = 0.1;
/** With more turns than this for each run, turns are ids or mostly skipped, so their gaps do not show lost runs. */
const MOST_TURNS_PER_RUN = 3;
/** A saving of less than this would take longer to show than the kept share does. */
const CLEARLY_CHEAPER = 0.8;
const WEAKEST_FIRST: Match["verdict"][] = [
  "worse",
  "cannot-tell-yet",
  "as-good-as",
  "same-output-less-spend",
  "better",
];

/** Every field but `runs` counts judged runs only. */
export interface Arm {
  name: string;
  runs: number;
  judged: number;
  kept: number;
  hasFee: boolean;
  costs: { known: number; total: number; squares: number; kept: number; totalOfKept: number };
}

/** A comparison of arm `a` with arm `b`. */
export interface Match {
  a: Arm;
  b: Arm;
  /** The kept share of `a` less that of `b`. */
  kept: Interval & { difference: number };
  /** The cost of each kept change of `a` over that of `b`. */
  cost?: Interval & { ratio: number };
  verdict: TrialResult["verdict"];
}

export interface Look {
  night: number;
  arms: Arm[];
  strays: Arm[];
  split: "fair" | "uneven" | "lopsided";
  /** The leading arm beside the rival that it is furthest from beating. Absent with one arm, or none judged. */
  match?: Match;
  winner?: Arm;
}

/**
 * The night on which the trial ended, or else `lastNight`. Each night is judged by what was known then, so a verdict
 * stands after the winner has taken all of the work, and nothing has to be stored.
 */
export function finalLook(runs: TrialRun[], lastNight: number, margin: number): Look {
  const first = Math.ceil((runs[0]?.judgedFrom ?? lastNight) / DAY) * DAY;
  for (let night = first; night < lastNight; night += DAY) {
    const look = lookAt(runs, night, margin);
    if (look.winner || isLopsided(look.arms.map(({ judged }) => judged))) return look;
  }
  return lookAt(runs, lastNight, margin);
}

function lookAt(runs: TrialRun[], night: number, margin: number): Look {
  const all = armsAt(runs, night).sort((a, b) => b.runs - a.runs || compareText(a.name, b.name));
  const strays = all.slice(2).filter((arm) => arm.runs <= (all[0]?.runs ?? 0) * STRAY_SHARE);
  const arms = all.filter((arm) => !strays.includes(arm)).sort(ascending(({ name }) => name));
  const [started, judged] = [arms.map((arm) => arm.runs), arms.map((arm) => arm.judged)];
  const split =
    isLopsided(started) || isLopsided(judged) ? "lopsided" : imbalanceOf(started) > UNEVEN_Z ? "uneven" : "fair";
  if (arms.length < 2 || judged.includes(0)) return { night, arms, strays, split };

  const pairs = pairsAmong(arms);
  const closest = (a: Arm): Match[] =>
    arms
      .flatMap((b) => (a === b ? [] : matchOf(a, b, margin, pairs)))
      .sort(ascending(strengthOf))
      .slice(0, 1);
  const [match] = arms.flatMap(closest).sort((x, y) => byPromise(x, y, margin));
  if (split !== "fair" || !match || !isWin(match)) return { night, arms, strays, split, match };
  // Runs that fail are the ones that go unstamped, so a win must also hold if every missing turn was a failure.
  const missing = unstampedDraws(runs, night, arms);
  const atWorst = (arm: Arm): Arm =>
    withFailures(
      arm,
      count(missing, (name) => name === arm.name),
    );
  const holds = isWin(matchOf(atWorst(match.a), atWorst(match.b), margin, pairs));
  return { night, arms, strays, split: holds ? split : "uneven", match, winner: holds ? match.a : undefined };
}

function isWin({ verdict }: Match): boolean {
  return verdict === "better" || verdict === "same-output-less-spend";
}

/** The arm that was drawn for each turn among the judged runs that has no stamp. Its job was skipped, or its run is lost. */
function unstampedDraws(runs: TrialRun[], night: number, arms: Arm[]): (string | undefined)[] {
  const turns = new Set(present(runs.map(({ turn, judgedFrom }) => (judgedFrom <= night ? turn : undefined))));
  const [first = 0, ...later] = [...turns].sort((a, b) => a - b);
  const span = (later.at(-1) ?? first) - first;
  if (span > turns.size * MOST_TURNS_PER_RUN) return [];
  // Runs that overlap are not judged in the order of their turns.
  for (const { turn = 0, start } of runs) if (start < night) turns.add(turn);
  const names = arms.map(({ name }) => name);
  return Array.from({ length: span }, (_, index) => first + index)
    .filter((turn) => !turns.has(turn))
    .map((turn) => draw(runs[0]?.trial ?? "", String(turn), names));
}

/** The arm with `lost` more runs, which failed at its usual cost. */
function withFailures(arm: Arm, lost: number): Arm {
  const { costs, judged } = arm;
  const scale = (judged + lost) / judged;
  return {
    ...arm,
    judged: judged + lost,
    costs: { ...costs, known: costs.known * scale, total: costs.total * scale, squares: costs.squares * scale },
  };
}

export function pairsAmong({ length }: Arm[]): number {
  return (length * (length - 1)) / 2;
}

function armsAt(runs: TrialRun[], night: number): Arm[] {
  const arms = new Map<string, Arm>();
  for (const run of runs) {
    const { arm: name, cost } = run;
    if (run.start >= night) break;
    if (name === undefined || !run.isDrawn) continue;
    const arm = arms.get(name) ?? emptyArm(name);
    arms.set(name, arm);
    arm.runs++;
    if (run.judgedFrom > night) continue;
    const kept = Number(isKeptAt(run, night));
    arm.judged++;
    arm.kept += kept;
    arm.hasFee ||= run.hasFee;
    if (cost === undefined) continue;
    arm.costs.known++;
    arm.costs.total += cost;
    arm.costs.squares += cost ** 2;
    arm.costs.kept += kept;
    arm.costs.totalOfKept += cost * kept;
  }
  return [...arms.values()];
}

export function emptyArm(name: string): Arm {
  const costs = { known: 0, total: 0, squares: 0, kept: 0, totalOfKept: 0 };
  return { name, runs: 0, judged: 0, kept: 0, hasFee: false, costs };
}

/** How many standard errors the least even count is from its fair share. A trial has two arms at least. */
function imbalanceOf(counts: number[]): number {
  const [total, share] = [sum(counts, (runs) => runs), 1 / Math.max(2, counts.length)];
  return (
    Math.max(0, ...counts.map((runs) => Math.abs(runs - total * share))) / Math.sqrt(total * share * (1 - share) || 1)
  );
}

function isLopsided(counts: number[]): boolean {
  const total = sum(counts, (runs) => runs);
  return total > 0 && imbalanceOf(counts) > anytimeZ(total, SPLIT_ALPHA / Math.max(1, counts.length - 1));
}

/** The variance of one run's success. Two successes and two failures are added, so that a perfect record has some. */
export function varianceOf({ kept, judged }: Arm): number {
  const share = (kept + 2) / (judged + 4);
  return share * (1 - share);
}

export function costPerRun({ costs, judged }: Arm): number | undefined {
  return costs.known > 0 && costs.known >= judged * LEAST_COST_COVERAGE ? costs.total / costs.known : undefined;
}

/** The logarithm of an arm's cost for each kept change, and its variance by the delta method. */
function logCostOf(arm: Arm): { value: number; variance: number } | undefined {
  const { costs, judged, kept } = arm;
  const [mean, share] = [costPerRun(arm), kept / judged];
  if (mean === undefined || kept === 0) return undefined;
  // A model that runs for nothing has a cost, though zero has no logarithm.
  if (mean === 0) return { value: Math.log(Number.EPSILON), variance: 1 / judged };
  const ofCost = Math.max(0, costs.squares / costs.known / mean ** 2 - 1) / costs.known;
  const covariance = (costs.totalOfKept - mean * costs.kept) / costs.known / (mean * share);
  const variance = ofCost + (varianceOf(arm) / share ** 2 - 2 * covariance) / judged;
  return { value: Math.log(mean / share), variance: Math.max(variance, 1 / judged ** 2) };
}

function matchOf(a: Arm, b: Arm, margin: number, pairs: number): Match {
  const size = 2 / (1 / a.judged + 1 / b.judged);
  const difference = a.kept / a.judged - b.kept / b.judged;
  const reach = anytimeZ(size, KEPT_ALPHA / pairs) * Math.sqrt(varianceOf(a) / a.judged + varianceOf(b) / b.judged);
  const kept = { difference, low: Math.max(-1, difference - reach), high: Math.min(1, difference + reach) };

  // Moving work between two flat fees lowers neither.
  const [own, other] = a.hasFee && b.hasFee ? [] : [logCostOf(a), logCostOf(b)];
  const ratio = own && other && Math.exp(own.value - other.value);
  const spread = Math.exp(
    anytimeZ(size, COST_ALPHA / pairs) * Math.sqrt((own?.variance ?? 0) + (other?.variance ?? 0)),
  );
  const cost = ratio === undefined ? undefined : { ratio, low: ratio / spread, high: ratio * spread };

  const verdictOf = (): Match["verdict"] => {
    if (Math.min(a.judged, b.judged) < LEAST_RUNS) return "cannot-tell-yet";
    if (kept.low > 0) return "better";
    if (kept.high < 0) return "worse";
    if (kept.low <= -margin) return "cannot-tell-yet";
    if (cost && cost.high < 1) return "same-output-less-spend";
    return kept.high < margin && (cost?.low ?? 0) <= 1 ? "as-good-as" : "cannot-tell-yet";
  };
  return { a, b, kept, cost, verdict: verdictOf() };
}

function strengthOf({ verdict, kept }: Match): number {
  return WEAKEST_FIRST.indexOf(verdict) * 2 + kept.difference;
}

/** A winner first. Otherwise the arm that is nearest to winning, as the cheaper equal or as the better. */
function byPromise(x: Match, y: Match, margin: number): number {
  const wins = (match: Match): number => (isWin(match) ? WEAKEST_FIRST.indexOf(match.verdict) : 0);
  return wins(y) - wins(x) || leadOf(y, margin) - leadOf(x, margin);
}

/** How far `a`'s kept share is above its threshold: that of `b`, less the margin if `a` is clearly cheaper. */
export function leadOf({ kept, cost }: Match, margin: number): number {
  return kept.difference + (cost && cost.ratio < CLEARLY_CHEAPER ? margin : 0);
}
