import { allCommitsOf } from "../../ledger/ownership.js";
import { LONG_LIVED_BRANCHES } from "../../model/branches.js";
import {
  isOnCountedBranch,
  type Ledger,
  LOOK_BACK_DAYS,
  landedBy,
  type Push,
  type Row,
  shortId,
  splitIds,
} from "../../model/ledger.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { isTrusted } from "../../model/trust.js";
import { ascending, compareText, groupBy } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { addDays } from "../../util/time.js";
import type { Policy } from "./policy.js";
import { isCounted, isOnlyRoutine, isUnmerged, type WorkItem } from "./work-item.js";

/** A release of one change and a version bump looks like a stack of two, unless it comes from one of these branches. */
const LONG_LIVED = new Set(LONG_LIVED_BRANCHES.map(digest));

/** Every pull request as a work item, with releases and take-overs folded so that no work is in two. */
export function pullRequestItems(ledger: Ledger, policy: Policy): WorkItem[] {
  const items = new Map<Row, WorkItem>();
  const carried = groupBy(ledger.rows.values(), (row) => row.carriedBy);
  for (const row of ledger.rows.values()) {
    const item = policy.ofRow(row);
    items.set(row, item);
    const inside = carried.get(row.number) ?? [];
    if (!isRelease(item, row, inside)) continue;
    item.countedElsewhere = { as: "releases", pullRequests: inside.map(({ number }) => number) };
    item.leftOut = undefined;
  }
  for (const [taker, closed] of takeOvers(
    [...items.values()].filter((item) => isCounted(item) || isOnlyRoutine(item)),
  )) {
    const inherited = closed.flatMap(({ makers, reviewers }) => [...makers, ...reviewers]);
    const supersedes = closed.map(({ row }) => row?.number ?? 0);
    items.set(taker, { ...policy.ofRow(taker, inherited), supersedes });
    for (const item of closed)
      Object.assign(item, {
        makers: [],
        reviewers: [],
        countedElsewhere: { as: "superseded", pullRequests: [taker.number] },
      });
  }
  return [...items.values()];
}

/** The bottom of a stack carries others too, but most of its commits are its own. */
function isRelease(item: WorkItem, row: Row, inside: Row[]): boolean {
  // A release's title makes it look routine, but what it carries says more.
  if ((item.leftOut && !isOnlyRoutine(item)) || item.makers.length > 0 || item.correction.exclude === false)
    return false;
  if (row.fromCounted) return true;
  // Only a merge carries anything. Until then, what a pull request holds of others' landings says what it would carry.
  const carries = row.outcome === "merged" ? inside.length : (row.holdsLandings ?? 0);
  if (carries === 0) return false;
  const borrowed = row.borrowed ?? 0;
  const own = splitIds(row.commits).length - borrowed;
  return own < borrowed || (own === borrowed && (carries > 1 || LONG_LIVED.has(row.head ?? "")));
}

/** Groups closed pull requests by the merged one that holds all of their commits, or cherry-picks of them. */
function takeOvers(items: WorkItem[]): Map<Row, WorkItem[]> {
  const closed = items.filter((item) => isCounted(item) && isUnmerged(item) && !item.row?.unlisted);
  const copiesIn = ({ commits, picks }: Row): string[] => splitIds(commits).concat(splitIds(picks));
  const holders = new Map(closed.map(({ row }) => [splitIds(row?.commits)[0], [] as Row[]]));
  for (const { row, outcome } of items)
    if (row && outcome === "merged") for (const id of copiesIn(row)) holders.get(id)?.push(row);
  const takerOf = (row: Row): Row | undefined => {
    const commits = splitIds(row.commits);
    const candidates = holders.get(commits[0]);
    if (!candidates?.length) return undefined;
    // People often close the first only after the second has merged.
    const [from, until] = [addDays(row.at, -LOOK_BACK_DAYS), addDays(row.at, LOOK_BACK_DAYS)];
    const holdsAll = (taker: Row): boolean => {
      const held = new Set(copiesIn(taker));
      return commits.every((id) => held.has(id));
    };
    return candidates
      .sort((a, b) => compareText(a.at, b.at) || a.number - b.number)
      .find((taker) => taker.at >= from && taker.at >= row.createdAt && taker.at <= until && holdsAll(taker));
  };
  return groupBy(closed.sort(ascending(({ row }) => row?.number ?? 0)), ({ row }) => row && takerOf(row));
}

/**
 * The pushes, less those that landed a closed pull request. Copies of counted work are marked as backports. An
 * outsider's pull request cannot claim a push by its title.
 */
export function ownPushes({ ledger, config }: RepositoryData): Push[] {
  const pushes = ledger.pushes.filter(({ unchecked }) => !unchecked);
  if (pushes.length === 0) return [];
  const rows = [...ledger.rows.values()];
  const landed = new Set([
    ...ledger.landings.filter(({ title }) => title === undefined).map(({ commit }) => shortId(commit)),
    ...rows.filter((row) => row.landedByBot && isTrusted(config, row)).flatMap(landedBy),
  ]);
  const originals =
    pushes.some(({ picks }) => picks) && (config.branches?.length ?? 1) > 1
      ? new Set([
          ...rows.filter(isOnCountedBranch).flatMap((row) => allCommitsOf(row)),
          ...pushes.map(({ commit }) => shortId(commit)),
        ])
      : undefined;
  return pushes
    .filter(({ commit }) => !landed.has(shortId(commit)))
    .map((push) =>
      splitIds(push.picks).some((id) => originals?.has(id)) ? { ...push, automation: "backports" } : push,
    );
}
