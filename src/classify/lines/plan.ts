import { SETTLING_DAYS } from "../../model/after-merge.js";
import { landingTimes } from "../../model/landing-times.js";
import { isRow, type Landed, shortId } from "../../model/ledger.js";
import type { CommitRange, GraphCommit } from "../../model/patch.js";
import { firstWhere, groupBy } from "../../util/collections.js";
import { DAY } from "../../util/time.js";
import type { LandedChanges } from "./changes.js";
import { LinePool } from "./moves.js";
import { type RemovedLines, Trace } from "./trace.js";
import type { TrackedLanding } from "./tracker.js";

/** A commit of a branch's first-parent line, with when it landed. */
export interface MainlineCommit extends GraphCommit {
  time: number;
  /** What it brought in by its other parents, oldest first. */
  side: GraphCommit[];
}

export interface PlannedLanding extends TrackedLanding, CommitRange {
  /** The oldest of its commits. */
  first: string;
  change?: Landed;
  /** The commits before it were left out, since they concern no change that is followed. */
  isAfterLeap?: boolean;
  /** The changes whose lines are counted once it is applied. */
  closes: [Landed, Trace][];
}

/** GitHub knows when a pull request was merged, which a merge queue or a fast-forward does later than the commit's date. */
export function timeLine(line: GraphCommit[], changes: LandedChanges, today: string): MainlineCommit[] {
  const times = landingTimes(
    line.map(({ oid, date }) => {
      const change = changes.landedBy(oid);
      return change && isRow(change) && !change.landedByBot ? Date.parse(change.at) : date;
    }),
    today,
  );
  return line.map((commit, index) => ({ ...commit, time: times[index] ?? 0, side: [] }));
}

/**
 * Gives each merge the commits that came in with it. `others` are those off the line, each after its parents. Where the
 * line is cut short they include its own older commits, which `isOlder` tells.
 */
export function attachSides(line: MainlineCommit[], others: GraphCommit[], isOlder: (oid: string) => boolean): void {
  const older = new Set<string>();
  for (const { oid, parents } of others.toReversed())
    if (older.has(oid) || isOlder(oid)) for (const one of [oid, ...parents]) older.add(one);
  const unseen = new Map(others.filter(({ oid }) => !older.has(oid)).map((commit) => [commit.oid, commit]));
  const broughtBy = new Map<string, MainlineCommit>();
  for (const stop of line) {
    const waiting = stop.parents.slice(1);
    for (const oid of waiting) {
      waiting.push(...(unseen.get(oid)?.parents ?? []));
      if (unseen.delete(oid)) broughtBy.set(oid, stop);
    }
  }
  for (const commit of others) broughtBy.get(commit.oid)?.side.push(commit);
}

/** Joins the commits of a rebase merge, so that what one of them takes back from another is no part of the diff. */
function joinSteps(parts: PlannedLanding[]): PlannedLanding[] {
  const joined: PlannedLanding[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const goesOn = last?.change && last.change === part.change && last.commit === part.parent;
    if (goesOn && last.isSide === part.isSide && (last.listedAt ?? part.listedAt) === undefined)
      joined[joined.length - 1] = { ...part, first: last.first, parent: last.parent };
    else joined.push(part);
  }
  return joined;
}

/** Has each reverted change remember the lines that it takes, for its revert to give back. */
function linkUndoing(steps: PlannedLanding[], undone: ReadonlyMap<Landed, Landed[]>): void {
  const takings = new Map(
    [...undone.values()].flat().map((target): [Landed, RemovedLines] => [target, new LinePool()]),
  );
  for (const step of steps) {
    if (!step.change) continue;
    step.takings = takings.get(step.change);
    step.undoes = undone.get(step.change)?.flatMap((target) => takings.get(target) ?? []);
  }
}

/** The diffs to read, in order, to follow `wanted` for 30 days or to the end of the line. */
export function planSteps(
  line: MainlineCommit[],
  changes: LandedChanges,
  wanted: ReadonlySet<Landed>,
  listedAt: ReadonlyMap<string, number>,
): PlannedLanding[] {
  const stepOf = ({ oid, parents }: GraphCommit, time: number, isSide: boolean): PlannedLanding => ({
    commit: oid,
    first: oid,
    parent: parents[0],
    time,
    isSide,
    listedAt: listedAt.get(shortId(oid)),
    change: changes.landedBy(oid),
    closes: [],
  });
  const parts = line.flatMap((stop) => {
    const sides = stop.side.map((commit) => stepOf(commit, stop.time, true));
    const main = stepOf(stop, stop.time, false);
    const held = new Set(stop.side.filter(({ parents }) => parents.length > 1).map(({ oid }) => oid));
    // A merge on the side that lands nothing itself only repeats the commits around it.
    const own = sides.filter(
      ({ change, listedAt, commit }) =>
        (listedAt !== undefined && !held.has(commit)) ||
        (change && change !== main.change && (isRow(change) || !held.has(commit))),
    );
    return [...own, main];
  });
  const steps = joinSteps(parts);
  const undone = changes.undone();
  linkUndoing(steps, undone);

  const places = groupBy(steps.keys(), (index) => {
    const change = steps[index]?.change;
    return change && wanted.has(change) ? change : undefined;
  });
  /** For each step that a change starts at, the last that it needs. */
  const reach = new Map<number, number>();
  for (const [change, indexes] of places) {
    const [first = 0, last = 0] = [indexes[0], indexes.at(-1)];
    const landedAt = steps[last]?.time ?? 0;
    const trace = new Trace(landedAt, landedAt + SETTLING_DAYS * DAY);
    // What a revert adds was written by others.
    if (!undone.has(change)) for (const index of indexes) Object.assign(steps[index] ?? {}, { trace });
    const end = lastBy(steps, trace.until);
    steps[end]?.closes.push([change, trace]);
    // A merge needs the side commits before it, to tell its own lines from theirs.
    let start = first;
    while (steps[start - 1]?.isSide) start--;
    reach.set(start, Math.max(end, reach.get(start) ?? 0));
  }
  let neededUntil = -1;
  return steps.filter((step, index) => {
    step.isAfterLeap = index > neededUntil;
    neededUntil = Math.max(neededUntil, reach.get(index) ?? -1);
    return index <= neededUntil;
  });
}

/** The place of the last one that had landed by `time`. */
export function lastBy(landings: { time: number }[], time: number): number {
  return firstWhere(landings, (landing) => landing.time > time) - 1;
}
