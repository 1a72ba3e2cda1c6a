import { type Ledger, type Push, type Row, shortId, splitIds } from "../../model/ledger.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { ascending, groupBy } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import { isTrusted, type Policy } from "./policy.js";
import { isCounted, type WorkItem } from "./work-item.js";

/** A closed pull request that is taken up later than this was given up first. */
export const TAKE_OVER_DAYS = 30;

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
  // Only a merge carries anything. Until then, what a pull request holds of others' landings says what it would carry.
  const carries = row.outcome === "merged" ? inside.length : (row.holdsLandings ?? 0);
  const borrowed = row.borrowed ?? 0;
  const own = splitIds(row.commits).length - borrowed;
  return carries > 0 && (own < borrowed || (own === borrowed && carries > 1));
}

/** By the merged pull request that holds all of their commits, or cherry-picks of them. */
function takeOvers(items: Map<Row, WorkItem>): Map<Row, WorkItem[]> {
  const counted = [...items].filter(([, item]) => isCounted(item)).sort(ascending(([row]) => row.number));
  const closed = counted.filter(
    ([row, { outcome }]) => (outcome === "closed" || outcome === "rejected") && !row.unlisted,
  );
  const wanted = new Set(closed.map(([row]) => splitIds(row.commits)[0]));
  const heldBy = (row: Row): string[] => [...splitIds(row.commits), ...splitIds(row.picks)];
  const holders = groupBy(
    counted
      .filter(([, { outcome }]) => outcome === "merged")
      .sort(ascending(([row]) => row.at))
      .flatMap(([row]) =>
        heldBy(row)
          .filter((id) => wanted.has(id))
          .map((id) => ({ id, row })),
      ),
    ({ id }) => id,
  );
  const takerOf = (row: Row): Row | undefined => {
    const commits = splitIds(row.commits);
    // People often close the first only after the second has merged.
    const [from, until] = [addDays(row.at, -TAKE_OVER_DAYS), addDays(row.at, TAKE_OVER_DAYS)];
    const holdsAll = (taker: Row): boolean => {
      const held = new Set(heldBy(taker));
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

/** Pushes, less those that landed a closed pull request. An outsider's may not claim one by its title or its commits. */
export function ownPushes({ ledger, config }: RepositoryData): Push[] {
  const stated = new Set(ledger.landings.filter(({ title }) => title === undefined).map(({ commit }) => commit));
  const landed = new Set<string>();
  for (const row of ledger.rows.values()) {
    if (!row.landedByBot || !(isTrusted(config, row) || stated.has(row.commit ?? ""))) continue;
    for (const id of [shortId(row.commit ?? ""), ...splitIds(row.landedWith)]) landed.add(id);
  }
  return ledger.pushes.filter(({ commit }) => !landed.has(shortId(commit)));
}
