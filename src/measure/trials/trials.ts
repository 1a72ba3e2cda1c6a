import type { TrialResult } from "../../model/comparison.js";
import type { MeasureInput, RepositoryData } from "../../model/measure-input.js";
import { ascending, count, present, sum, unique } from "../../util/collections.js";
import { DAY, dateOf, isoTime, type Window } from "../../util/time.js";
import type { RaisedAlert } from "../alerts/alerts.js";
import { marginOf } from "../comparisons/comparisons.js";
import { gapsIn } from "../completeness.js";
import { currentRecord, healthOf } from "../health.js";
import { type Share, sharesWhere } from "../shares.js";
import { ratio, wilson } from "../statistics/proportions.js";
import { anytimeZ } from "../statistics/significance.js";
import { workOnRecord } from "../track-record.js";
import { isCounted, type WorkItem } from "../work/work-item.js";
import {
  type Arm,
  costPerRun,
  emptyArm,
  finalLook,
  KEPT_ALPHA,
  LEAST_RUNS,
  type Look,
  leadOf,
  pairsAmong,
  varianceOf,
} from "./look.js";
import { LONGEST_WAIT_DAYS, runsByTrial, type TrialRun } from "./runs.js";
import { headlineFor, sentenceFor, type Trouble } from "./sentences.js";

/** A trial of the summary, with the runs and the reasoning behind it. */
export interface Trial {
  result: TrialResult;
  /** Its result in one sentence. */
  headline: string;
  runs: TrialRun[];
  look: Look;
}

const RECENT_DAYS = 30;
/** There is no forecast if it would take more runs per arm than this. */
const MOST_PLANNED = 100_000;

/** The trials that have a run among `recent`, which is the window's work. */
export function trialsIn(input: MeasureInput, recent: WorkItem[], alerts: RaisedAlert[]): Trial[] {
  const names = [...runsByTrial(recent).keys()];
  if (names.length === 0) return [];
  // A run counts by its start, so one whose change was decided after the window's end must be there too.
  const { items } = workOnRecord({ ...input, window: { ...input.window, last: input.window.today } });
  return trialsNamed(names, input, { all: items, recent, alerts });
}

export function trialsNamed(names: string[], input: MeasureInput, { all, recent, alerts }: WorkAndAlerts): Trial[] {
  const end = Date.parse(input.window.last) + DAY;
  return input.repositories.flatMap((data) => {
    const isOwn = (item: WorkItem): boolean => item.ledger === data.ledger;
    const own = all.filter(isOwn);
    const work = { all: own.filter(({ at }) => Date.parse(at) < end), recent: recent.filter(isOwn), alerts };
    return [...runsByTrial(own)]
      .filter(([name]) => names.includes(name))
      .sort(ascending(([name]) => name))
      .map(([name, runs]) =>
        trialOf(
          name,
          runs.filter(({ start }) => start < end),
          data,
          input.window,
          work,
        ),
      );
  });
}

interface WorkAndAlerts {
  all: WorkItem[];
  recent: WorkItem[];
  alerts: RaisedAlert[];
}

function trialOf(name: string, runs: TrialRun[], data: RepositoryData, window: Window, work: WorkAndAlerts): Trial {
  const { ledger, config } = data;
  const { scannedOn, scan } = ledger;
  const lastNight = Math.min(Date.parse(window.last) + DAY, Date.parse(scannedOn));
  // A ledger that is a few days old is whole up to its own date.
  const isWhole = gapsIn(data, { ...window, start: scan.knownSince ?? window.start, today: scannedOn }).length === 0;
  const withheld = ledger.source === "clone" ? "clone" : isWhole ? undefined : "incomplete";
  const margin = marginOf(config);
  const found = finalLook(runs, lastNight, margin);
  const look = withheld ? { ...found, match: undefined, winner: undefined } : found;
  const { winner, match, night } = look;

  const arms = unique(present(runs.map(({ arm }) => arm)))
    .sort()
    .map((arm) => armFigures([...look.arms, ...look.strays].find((one) => one.name === arm) ?? emptyArm(arm), runs));
  const prices = arms
    .filter((arm) => !look.strays.some((stray) => stray.name === arm.name))
    .map((arm) => arm.costPerRun);
  const [own, rival] = match
    ? [match.a, match.b].map((arm) => arms.find((one) => one.name === arm.name)?.costPerRun ?? null)
    : prices.toSorted((a, b) => (a ?? 0) - (b ?? 0));
  // Under a flat fee, moving runs saves nothing.
  const onFees = runs.some(({ hasFee }) => hasFee);
  const savingPerRun =
    typeof own === "number" && typeof rival === "number" && !onFees && !withheld ? rival - own : null;
  const since = runs.filter(({ arm, start }) => arm === winner?.name && start >= night);
  const runsPerDay = paceOf(runs, lastNight);
  const trouble = winner && troubleOf(name, look, work, margin);
  const isFair = look.split === "fair" && !withheld;
  const hasForecast = !winner && !withheld && look.split !== "lopsided" && runs.length >= LEAST_RUNS;
  const result: Omit<TrialResult, "sentence"> = {
    name,
    repository: ledger.repository,
    arms,
    verdict: isFair && match && match.verdict !== "worse" ? match.verdict : "cannot-tell-yet",
    winner: winner?.name ?? null,
    decidedOn: winner ? dateOf(isoTime(night)) : null,
    winnerHolds: winner ? !trouble : null,
    kept: match && look.split !== "lopsided" ? { a: match.a.name, b: match.b.name, ...match.kept } : null,
    savingPer30Days: savingPerRun === null ? null : savingPerRun * runsPerDay * RECENT_DAYS,
    saved: winner && savingPerRun !== null ? savedBy(since, rival ?? 0, own ?? 0) : null,
    daysLeft: hasForecast ? daysLeftOf(look, margin, runsPerDay) : null,
  };
  const background = { runs, margin, withheld, trouble, isIdle: runsPerDay === 0 } as const;
  const [sentence, headline] = [sentenceFor(result, look, background), headlineFor(result, look, background)];
  return { result: { ...result, sentence }, headline, runs, look };
}

function armFigures(arm: Arm, runs: TrialRun[]): TrialResult["arms"][number] {
  const { name, judged, kept } = arm;
  const own = runs.filter((run) => run.arm === name);
  const costs = present(own.map(({ cost }) => cost));
  const ofAll = costPerRun({
    ...arm,
    judged: own.length,
    costs: { ...arm.costs, known: costs.length, total: sum(costs, (usd) => usd) },
  });
  const ofJudged = costPerRun(arm);
  return {
    name,
    runs: own.length,
    judged,
    kept,
    costPerRun: ofJudged ?? ofAll ?? null,
    costPerKept: ofJudged === undefined ? null : ratio(ofJudged * judged, kept),
  };
}

/** Runs a day, lately. */
function paceOf(runs: TrialRun[], lastNight: number): number {
  const days = Math.min(RECENT_DAYS, Math.max(1, (lastNight - (runs[0]?.start ?? 0)) / DAY));
  return count(runs, ({ start }) => start >= lastNight - days * DAY) / days;
}

/** The saving against as many runs of the rival. A run with no cost is taken at the winner's mean. */
function savedBy(runs: TrialRun[], rivalCost: number, ownCost: number): number {
  return sum(runs, ({ cost = ownCost }) => rivalCost - cost);
}

/** The median days until a verdict, if the arms go on as they have. Until any run is judged, they count as equal. */
function daysLeftOf({ arms, match }: Look, margin: number, runsPerDay: number): number | null {
  if (runsPerDay === 0 || match?.verdict === "as-good-as") return null;
  const sides = Math.max(2, arms.length);
  const variance = match ? varianceOf(match.a) + varianceOf(match.b) : 0.4;
  // With no lead to go by, what can be shown is that the arms are within the margin of each other.
  const distance = match ? Math.max(leadOf(match, margin), margin - Math.abs(match.kept.difference)) : margin;
  let size = 10;
  while (anytimeZ(size, KEPT_ALPHA / Math.max(1, pairsAmong(arms))) * Math.sqrt(variance / size) > distance) {
    size *= 1.05;
    if (size > MOST_PLANNED) return null;
  }
  const [started, judged] = [sum(arms, ({ runs }) => runs), sum(arms, (arm) => arm.judged)];
  const wait = judged > 0 ? (started - judged) / runsPerDay : LONGEST_WAIT_DAYS;
  return Math.max(1, Math.ceil((size * sides - started) / runsPerDay + Math.min(wait, LONGEST_WAIT_DAYS)));
}

/** Why the winner no longer gets the work, if it does not. */
function troubleOf(trial: string, { arms, winner }: Look, work: WorkAndAlerts, margin: number): Trouble | undefined {
  const sharesOf = (items: WorkItem[], arm?: Arm): Share[] =>
    sharesWhere(items.filter(isCounted), (run) => run.trial === trial && run.arm === arm?.name);
  const health = healthOf({ name: "", shares: sharesOf(work.recent, winner) }, work.alerts);
  if (health === "rotting" || health === "recent-drop") return { kind: health };
  const recordOf = (arm?: Arm): { kept: number; runs: number } => {
    const { current } = currentRecord(sharesOf(work.all, arm));
    return { kept: count(current, ({ item }) => item.kept), runs: current.length };
  };
  const own = recordOf(winner);
  const rivals = arms.filter((arm) => arm !== winner).map(recordOf);
  const best = Math.max(...rivals.map(({ kept, runs }) => ratio(kept, runs) ?? 0));
  return (wilson(own.kept, own.runs)?.high ?? 1) < best - margin ? { kind: "fallen", ...own } : undefined;
}
