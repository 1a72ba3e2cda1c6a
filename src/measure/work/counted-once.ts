import { heldBy, landedBy } from "../../ledger/ownership.js";
import { LONG_LIVED_BRANCHES } from "../../model/branches.js";
import {
  isOnCountedBranch,
  type Ledger,
  LOOK_BACK_DAYS,
  type Push,
  type Row,
  shortId,
  splitIds,
} from "../../model/ledger.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { isTrusted } from "../../model/trust.js";
import { ascending, groupBy } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { addDays } from "../../util/time.js";
import type { Policy } from "./policy.js";
import { isCounted, type WorkItem } from "./work-item.js";

/** One change and a version bump look like a stack of two, unless they come from a branch such as these. */
const LONG_LIVED = new Set(LONG_LIVED_BRANCHES.map(digest));

/** Every pull request as a work item, with releases and take-overs folded so that no work is in two. */
export function pullRequestItems(ledger: Ledger, policy: Policy): WorkItem[] {
  const rows = [...ledger.rows.values()];
  const items = new Map(rows.map((row) => [row, policy.ofRow(row)]));
  const carried = groupBy(rows, (row) => row.carriedBy);
  for (const [row, item] of items) {
    const inside = carried.get(row.number) ?? [];
    if (isRelease(item, row, inside))
      item.countedElsewhere = { as: "releases", pullRequests: inside.map(({ number }) => number) };
  }
  for (const [taker, closed] of takeOvers(items)) {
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
function isRelease({ makers, leftOut, corrections }: WorkItem, row: Row, inside: Row[]): boolean {
  if (leftOut || makers.length > 0 || corrections.some(({ exclude }) => exclude === false)) return false;
  if (row.fromCounted) return true;
  // Only a merge carries anything. Until then, what a pull request holds of others' landings says what it would carry.
  const carries = row.outcome === "merged" ? inside.length : (row.holdsLandings ?? 0);
  const borrowed = row.borrowed ?? 0;
  const own = splitIds(row.commits).length - borrowed;
  return carries > 0 && (own < borrowed || (own === borrowed && (carries > 1 || LONG_LIVED.has(row.head ?? ""))));
}

/** By the merged pull request that holds all of their commits, or cherry-picks of them. */
function takeOvers(items: Map<Row, WorkItem>): Map<Row, WorkItem[]> {
  const counted = [...items].filter(([, item]) => isCounted(item)).sort(ascending(([row]) => row.number));
  const closed = counted.filter(
    ([row, { outcome }]) => (outcome === "closed" || outcome === "rejected") && !row.unlisted,
  );
  const wanted = new Set(closed.map(([row]) => splitIds(row.commits)[0]));
  const copiesIn = (row: Row): string[] => [...splitIds(row.commits), ...splitIds(row.picks)];
  const holders = groupBy(
    counted
      .filter(([, { outcome }]) => outcome === "merged")
      .sort(ascending(([row]) => row.at))
      .flatMap(([row]) =>
        copiesIn(row)
          .filter((id) => wanted.has(id))
          .map((id) => ({ id, row })),
      ),
    ({ id }) => id,
  );
  const takerOf = (row: Row): Row | undefined => {
    const commits = splitIds(row.commits);
    // People often close the first only after the second has merged.
    const [from, until] = [addDays(row.at, -LOOK_BACK_DAYS), addDays(row.at, LOOK_BACK_DAYS)];
    const holdsAll = (taker: Row): boolean => {
      const held = new Set(copiesIn(taker));
      return commits.every((id) => held.has(id));
    };
    return holders
      .get(commits[0] ?? "")
      ?.find(({ row: taker }) => taker.at >= from && taker.at >= row.createdAt && taker.at <= until && holdsAll(taker))
      ?.row;
  };
  return groupBy(
    closed.map(([, item]) => item),
    ({ row }) => row && takerOf(row),
  );
}

/**
 * Pushes, less those that landed a closed pull request and those that only copy counted work to another counted branch.
 * An outsider's pull request may not claim one by its title.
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
          ...rows.filter(isOnCountedBranch).flatMap((row) => [...heldBy(row), ...landedBy(row)]),
          ...pushes.map(({ commit }) => shortId(commit)),
        ])
      : undefined;
  return pushes
    .filter(({ commit }) => !landed.has(shortId(commit)))
    .map((push) =>
      splitIds(push.picks).some((id) => originals?.has(id)) ? { ...push, automation: "backports" } : push,
    );
}
