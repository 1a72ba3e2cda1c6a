import { isMaker } from "../../model/ledger.js";
import { identityOf, type Run } from "../../model/run.js";
import { ascending, groupBy, sum, unique } from "../../util/collections.js";
import { DAY } from "../../util/time.js";
import { REVERT_DAYS } from "../after-merge.js";
import type { WorkItem } from "../work/work-item.js";

/** A run waits this long at most: 14 days to merge, and 14 to be reverted. What is still open by then is not kept. */
export const LONGEST_WAIT_DAYS = 2 * REVERT_DAYS;

/** One draw of a trial, and what came of it. Times are in milliseconds. */
export interface TrialRun {
  /** Absent where a marker names the trial alone. */
  arm?: string;
  items: WorkItem[];
  start: number;
  /** From when it is judged. That is never sooner than for a run that began before it, so all arms wait alike. */
  judgedFrom: number;
  /** When each of its changes was merged and still in. */
  stays: { from: number; until: number }[];
  cost?: number;
  hasFee: boolean;
}

interface Stamp {
  item: WorkItem;
  run: Run;
}

/**
 * The runs of each trial among one repository's work, oldest first. Work that other figures leave out still counts for
 * its arm, since an agent can influence that. Only copies, strangers' claims and what a person struck do not.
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
  const runs = [...groupBy(stamps, ({ run }) => run.arm ?? "").values()].flatMap((own) => drawsAmong(own).map(runOf));
  let latest = 0;
  return runs.sort(ascending(({ start }) => start)).map((run) => {
    latest = Math.max(latest, run.judgedFrom);
    return { ...run, judgedFrom: latest };
  });
}

/** Several sessions on one change are one draw, and so is one run on several changes. */
function drawsAmong(stamps: Stamp[]): Stamp[][] {
  const byChange = [...groupBy(stamps, ({ item }) => item).values()];
  const identity = (own: Stamp[]): string | undefined => own.map(({ run }) => identityOf(run)).find(Boolean);
  return [...groupBy(byChange, (own) => identity(own) ?? own).values()].map((changes) => changes.flat());
}

function runOf(stamps: Stamp[]): TrialRun {
  const items = unique(stamps.map(({ item }) => item));
  const start = Math.min(...stamps.map(({ item, run }) => Date.parse(run.at ?? item.row?.createdAt ?? item.at)));
  const knownFrom = ({ outcome, at }: WorkItem): number =>
    outcome === "open" || outcome === "waiting"
      ? Infinity
      : Date.parse(at) + (outcome === "merged" ? REVERT_DAYS * DAY : 0);
  const delivered = stamps.filter(
    ({ item, run }) => isMaker(run) && item.outcome === "merged" && item.leftOut !== "other-bases",
  );
  return {
    arm: stamps[0]?.run.arm,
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
