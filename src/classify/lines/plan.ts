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
  /** The commits that it merged in through its other parents, oldest first. */
  side: GraphCommit[];
}

export interface PlannedLanding extends TrackedLanding, CommitRange {
  /** The oldest of its commits. */
  first: string;
  change?: Landed;
  /** Set if the commits just before this one were skipped, because no followed change needs them. */
  isAfterLeap?: boolean;
  /** The changes whose 30 days end with this landing. */
  closes: [Landed, Trace][];
}

/**
 * Dates each commit. GitHub's merge time is preferred, since a merge queue or a fast-forward lands a commit after its
 * own date.
 */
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
 * Fills in each merge's `side`. `others` are the commits that are not on `line`, parents first. If `line` is truncated
 * they include older first-parent commits, which `isOlder` identifies.
 */
export function attachSides(line: MainlineCommit[], others: GraphCommit[], isOlder: (oid: string) => boolean): void {
  const older = new Set<string>();
  for (const { oid, parents } of others.toReversed())
    if (older.has(oid) || isOlder(oid)) for (const one of [oid, ...parents]) older.add(one);
  const unseen = new Map(others.filter(({ oid }) => !older.has(oid)).map((commit) => [commit.oid, commit]));
  const broughtBy = new Map<string, MainlineCommit>();
  for (const landing of line) {
    const waiting = landing.parents.slice(1);
    for (const oid of waiting) {
      const commit = unseen.get(oid);
      if (!commit) continue;
      unseen.delete(oid);
      broughtBy.set(oid, landing);
      waiting.push(...commit.parents);
    }
  }
  for (const commit of others) broughtBy.get(commit.oid)?.side.push(commit);
}

/** Joins a rebase merge's commits into one diff, so that lines that it adds and then removes are not counted. */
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

/** Gives each reverted change a pool for the lines that it removes, so that its revert can restore their owners. */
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
  const parts = line.flatMap((landing) => {
    const sides = landing.side.map((commit) => stepOf(commit, landing.time, true));
    const main = stepOf(landing, landing.time, false);
    const held = new Set(landing.side.filter(({ parents }) => parents.length > 1).map(({ oid }) => oid));
    // A merge commit on the side is skipped unless it lands a pull request, because it only repeats other commits.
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
  /** Maps the index of each wanted change's first step to the index of the last step that it needs. */
  const reach = new Map<number, number>();
  for (const [change, indexes] of places) {
    const [first = 0, last = 0] = [indexes[0], indexes.at(-1)];
    const landedAt = steps[last]?.time ?? 0;
    const trace = new Trace(landedAt, landedAt + SETTLING_DAYS * DAY);
    // A revert gets no lines of its own, because the lines that it restores were written by others.
    if (!undone.has(change)) for (const index of indexes) Object.assign(steps[index] ?? {}, { trace });
    const end = lastBy(steps, trace.until);
    steps[end]?.closes.push([change, trace]);
    // A merge needs the side commits before it, to tell its own lines from theirs.
    let start = first;
    while (steps[start - 1]?.isSide) start--;
    reach.set(start, Math.max(end, reach.get(start) ?? 0));
  }
  let neededUntil = -1;
  const needed: PlannedLanding[] = [];
  for (const [index, step] of steps.entries()) {
    step.isAfterLeap = index > neededUntil;
    neededUntil = Math.max(neededUntil, reach.get(index) ?? -1);
    if (index <= neededUntil) needed.push(step);
  }
  return needed;
}

/** The index of the last landing at or before `time`, or -1. */
export function lastBy(landings: { time: number }[], time: number): number {
  return firstWhere(landings, (landing) => landing.time > time) - 1;
}
