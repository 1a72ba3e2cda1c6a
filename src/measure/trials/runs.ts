import { isMaker } from "../../model/ledger.js";
import { identityOf, type Run } from "../../model/run.js";
import { ascending, groupBy, present, sum, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { DAY } from "../../util/time.js";
import { REVERT_DAYS } from "../after-merge.js";
import type { WorkItem } from "../work/work-item.js";

/** A run waits this long at most: 14 days to merge, and 14 to be reverted. What is still open by then is not kept. */
export const LONGEST_WAIT_DAYS = 2 * REVERT_DAYS;

/** A fair draw begins a streak of this length at one turn in a million. */
export const LONGEST_STREAK = 20;

/** One draw of a trial, and what came of it. Times are in milliseconds. */
export interface TrialRun {
  trial: string;
  /** Absent where a marker names the trial alone. */
  arm?: string;
  /** False inside a streak of one arm that is too long to be random. Such a run is not counted. */
  isDrawn: boolean;
  /** The workflow's run number, where its stamp has one. */
  turn?: number;
  items: WorkItem[];
  start: number;
  /** From when it is judged. That is never sooner than for a run that began before it, so all arms wait alike. */
  judgedFrom: number;
  /** When each of its changes was merged and still in. */
  stays: { from: number; until: number }[];
  cost?: number;
  hasFee: boolean;
}

/** The same name and turn always give the same arm, in whatever order the arms are listed. */
export function draw(trial: string, turn: string, arms: string[]): string | undefined {
  return arms.toSorted()[Number.parseInt(digest(`${trial}\n${turn}`), 16) % arms.length];
}

interface Stamp {
  item: WorkItem;
  run: Run;
}

/**
 * The runs of each trial in one repository, oldest first. Work that other figures leave out still counts (intention to
 * treat), since an arm can influence that. Only duplicates, untrusted work and excluded pull requests do not.
 */
export function runsByTrial(items: WorkItem[]): Map<string, TrialRun[]> {
  const stamps = items
    .filter(
      ({ isUntrusted, leftOut, countedElsewhere }) =>
        !isUntrusted && !countedElsewhere && leftOut !== "backports" && leftOut !== "excluded",
    )
    .flatMap((item) => [...item.makers, ...item.reviewers].map((run) => ({ item, run })));
  return new Map([...groupBy(stamps, ({ run }) => run.trial)].map(([name, own]) => [name, runsAmong(own)]));
}

function runsAmong(stamps: Stamp[]): TrialRun[] {
  const draws = [...groupBy(stamps, ({ run }) => run.arm ?? "").values()].flatMap(drawsAmong);
  const deliverers = deliverersAmong(stamps);
  const runs = draws.map((own) => runOf(own, deliverers)).sort(ascending(({ start }) => start));
  const undrawn = streaksIn(runs);
  let latest = 0;
  return runs.map((run) => {
    latest = Math.max(latest, run.judgedFrom);
    return { ...run, judgedFrom: latest, isDrawn: !undrawn.has(run) };
  });
}

/** Where a marker does not name its draw, several sessions on one change are one draw, and so is one run on several. */
function drawsAmong(stamps: Stamp[]): Stamp[][] {
  const drawKey = ({ workflow, draw }: Run): string | undefined => draw && `${workflow} ${draw}`;
  const byChange = [...groupBy(stamps, ({ item, run }) => drawKey(run) ?? item).values()];
  const identity = (own: Stamp[]): string | undefined =>
    own.map(({ run }) => drawKey(run) ?? identityOf(run)).find(Boolean);
  return [...groupBy(byChange, (own) => identity(own) ?? own).values()].map((changes) => changes.flat());
}

/**
 * The stamps that get the credit for a change. Failed runs are joined to the next pull request for their issue or
 * branch, so of several draws on one change only the last that did not error has delivered it.
 */
function deliverersAmong(stamps: Stamp[]): Set<Stamp> {
  const makers = stamps.filter(({ run }) => isMaker(run));
  const last = (own: Stamp[]): Stamp[] =>
    present([own.findLast(({ run }) => run.session?.outcome !== "errored") ?? own.at(-1)]);
  return new Set([...groupBy(makers, ({ item }) => item).values()].flatMap(last));
}

/** The runs in long streaks of one arm after a fair start, as when a winner had all the work or the arms changed. */
function streaksIn(runs: TrialRun[]): Set<TrialRun> {
  const streaks: TrialRun[][] = [];
  for (const run of runs) {
    const last = streaks.at(-1);
    if (last && last[0]?.arm === run.arm) last.push(run);
    else streaks.push([run]);
  }
  return new Set(streaks.slice(2).flatMap((streak) => (streak.length >= LONGEST_STREAK ? streak : [])));
}

function runOf(stamps: Stamp[], deliverers: Set<Stamp>): TrialRun {
  const items = unique(stamps.map(({ item }) => item));
  const start = Math.min(...stamps.map(({ item, run }) => Date.parse(run.at ?? item.row?.createdAt ?? item.at)));
  const knownFrom = ({ outcome, at }: WorkItem): number =>
    outcome === "open" || outcome === "waiting"
      ? Infinity
      : Date.parse(at) + (outcome === "merged" ? REVERT_DAYS * DAY : 0);
  const delivered = stamps.filter(
    (stamp) => deliverers.has(stamp) && stamp.item.outcome === "merged" && stamp.item.leftOut !== "other-bases",
  );
  return {
    trial: stamps[0]?.run.trial ?? "",
    arm: stamps[0]?.run.arm,
    isDrawn: true,
    turn: Number(/^(\d+)(\.\d+)?$/.exec(stamps[0]?.run.draw ?? "")?.[1]) || undefined,
    items,
    start,
    judgedFrom: Math.min(start + LONGEST_WAIT_DAYS * DAY, Math.max(start + REVERT_DAYS * DAY, ...items.map(knownFrom))),
    stays: delivered.map(({ item: { at, kept, reverts } }) => ({
      from: Date.parse(at),
      until: kept ? Infinity : Date.parse(reverts[0]?.at ?? at),
    })),
    cost: stamps.every(({ run }) => run.costUsd !== undefined) ? sum(stamps, ({ run }) => run.costUsd) : undefined,
    hasFee: stamps.some(({ run }) => run.origin === "fee"),
  };
}

export function isKeptAt({ stays }: TrialRun, time: number): boolean {
  return stays.some(({ from, until }) => from < time && time <= until);
}
