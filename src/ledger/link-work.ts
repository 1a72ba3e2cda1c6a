import {
  isOnCountedBranch,
  joinIds,
  type Ledger,
  LOOK_BACK_DAYS,
  landedBy,
  type Push,
  shortId,
  splitIds,
} from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { ascending, present, unique } from "../util/collections.js";
import { addDays } from "../util/time.js";
import { linkCarriers } from "./link-carriers.js";
import { land, linkLandings } from "./link-landings.js";
import { heldBy, inOrderOfMerging, Ownership } from "./ownership.js";

/** Derives landings, carriers and commit ownership from scratch, so that the order of reading cannot matter. */
export function linkWork(ledger: Ledger, trusts: Trusts): Ownership {
  linkLandings(ledger);
  linkCherryPicks(ledger, trusts);
  const merged = inOrderOfMerging(ledger.rows.values(), trusts);
  const hasArrived = linkCarriers(ledger, merged, trusts);
  const ownership = new Ownership(merged);
  // A push that landed a closed pull request stays in the ledger, since that link rests on text that can be edited.
  const isMerged = ({ commit }: Push): boolean => {
    const owner = ownership.countedOwnerOf(shortId(commit));
    return owner !== undefined && !(owner.landedByBot && landedBy(owner).includes(shortId(commit)));
  };
  const { pushes } = ledger;
  ledger.pushes = pushes.filter((push) => !isMerged(push));
  // Which cherry-picks count depends on the counted merges and on the pushes, so link again if either changed.
  const isStale = pushes.some(({ picks }) => picks) && (hasArrived || ledger.pushes.length < pushes.length);
  return isStale ? linkWork(ledger, trusts) : ownership;
}

/** Turns closed pull requests whose commits were all cherry-picked onto a counted branch, within 30 days, into merged ones. */
function linkCherryPicks({ rows, pushes }: Ledger, trusts: Trusts): void {
  const copies = new Map(
    pushes
      .filter(({ unchecked }) => !unchecked)
      .sort(ascending(({ at, commit }) => at + commit))
      .flatMap((push) => splitIds(push.picks).map((id) => [id, push] as const)),
  );
  if (copies.size === 0) return;
  // A copy of a commit that has merged is a backport, and says nothing about a closed pull request that holds it too.
  for (const row of rows.values()) if (isOnCountedBranch(row)) for (const id of heldBy(row)) copies.delete(id);

  // Anyone can open a pull request with somebody else's commits in it.
  const closed = [...rows.values()].filter(
    (row) => ["closed", "rejected"].includes(row.outcome) && !row.unlisted && trusts(row),
  );
  for (const row of closed.sort(ascending(({ number }) => -number))) {
    const ids = splitIds(row.commits);
    const picked = present(ids.map((id) => copies.get(id))).filter(
      ({ at }) => at >= addDays(row.at, -LOOK_BACK_DAYS) && at <= addDays(row.at, LOOK_BACK_DAYS),
    );
    const [last, ...others] = unique(picked.map(({ commit }) => commit)).reverse();
    if (!last || picked.length < ids.length) continue;
    for (const id of ids) copies.delete(id);
    land(row, last, { landedWith: joinIds(others.reverse()), cherryPicked: true });
  }
}
