import { allCommitsOf } from "../ledger/ownership.js";
import type { Source } from "../model/facts.js";
import { joinIds, type Ledger, type Push, type Row, shortId, splitIds } from "../model/ledger.js";
import { chunks, unique } from "../util/collections.js";
import { addDays, MINUTE } from "../util/time.js";
import type { Scanning } from "./open-scan.js";

/** Asks GitHub which pull request a commit belongs to, where the rows that were read do not say. */

const BATCH = 100;
/** GitHub can take a while to connect a rebased commit with its pull request. */
const LAG_DAYS = 2;
const SAME_MERGE_MS = 2 * MINUTE;

/** Finds the pull request of each commit, and reads those that the ledger lacks. */
async function findOwners(ledger: Ledger, source: Source, ids: string[]): Promise<Map<string, number>> {
  const commits = await source.commit(ids);
  const owners = new Map([...commits].flatMap(([id, { owner }]) => (owner ? [[id, owner] as const] : [])));
  // A row stored by an older release lists no commits, and must be read again before it can own any.
  const isUnread = (number: number): boolean =>
    !ledger.rows.get(number)?.commits && !ledger.rows.get(number)?.fromCounted;
  await source.pull(unique(owners.values()).filter(isUnread));
  return owners;
}

/** A rebase merge lands copies of a pull request's commits, and GitHub lists only the last with it. */
function noteLanded(row: Row | undefined, oid: string): void {
  const id = shortId(oid);
  if (!row || row.fromCounted || allCommitsOf(row).includes(id)) return;
  row.landedWith = joinIds([...splitIds(row.landedWith), id].sort());
}

/** Asks GitHub which apparent pushes are really commits of a rebase merge. */
export async function checkPushes(
  ledger: Ledger,
  { source, recorder, window }: Scanning,
  since: string,
): Promise<void> {
  const recently = addDays(window.today, -LAG_DAYS);
  const maybeRebased = [...ledger.rows.values()]
    .filter(({ outcome, at, commits }) => outcome === "merged" && at >= recently && splitIds(commits).length > 1)
    .map(({ at }) => Date.parse(at));
  const isDue = ({ unchecked, at }: Push): boolean =>
    unchecked
      ? at >= since
      : at >= recently && maybeRebased.some((time) => Math.abs(time - Date.parse(at)) < SAME_MERGE_MS);
  const due = ledger.pushes.filter(isDue);
  for (const pushes of chunks(due, BATCH)) {
    const owners = await findOwners(
      ledger,
      source,
      pushes.map(({ commit }) => commit),
    );
    for (const push of pushes) {
      noteLanded(ledger.rows.get(owners.get(push.commit) ?? 0), push.commit);
      push.unchecked = undefined;
    }
    recorder.changed();
  }
}

/** Finds the owners of commits that a release holds, and of those that are older than the pull requests that were read. */
export async function traceCommits(ledger: Ledger, { source, recorder, trusts, window }: Scanning): Promise<void> {
  const ownership = recorder.link();
  const carriers = new Set([...ledger.rows.values()].map(({ carriedBy }) => carriedBy));
  const carries = (row: Row): boolean => carriers.has(row.number) || row.holdsLandings !== undefined;
  const ownOf = (row: Row): string[] => {
    const borrowed = ownership.borrowedBy(row);
    return splitIds(row.commits).filter((id) => !borrowed.has(id));
  };
  const due = [...ledger.rows.values()].filter(
    (row) => row.at >= window.start && !row.ownersKnown && trusts(row) && (row.hasOldCommits || carries(row)),
  );
  for (const rows of chunks(due, BATCH)) {
    // Borrowed commits come first, so if the first unexplained commit is the pull request's own, the rest are too.
    const firstOwners = await findOwners(
      ledger,
      source,
      rows.flatMap((row) => (carries(row) ? [] : ownOf(row).slice(0, 1))),
    );
    for (const row of rows) {
      const own = ownOf(row);
      if (carries(row) || (firstOwners.get(own[0] ?? "") ?? row.number) !== row.number) {
        for (const [id, number] of await findOwners(ledger, source, own))
          if (number !== row.number) noteLanded(ledger.rows.get(number), id);
      }
      row.ownersKnown = true;
      recorder.changed();
    }
  }
}
