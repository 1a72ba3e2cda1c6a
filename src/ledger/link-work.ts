import type { Ledger, Push } from "../model/ledger.js";
import { landedBy, shortId } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { linkCarriers } from "./link-carriers.js";
import { linkCherryPicks } from "./link-cherry-picks.js";
import { linkLandings } from "./link-landings.js";
import { inOrderOfMerging, Ownership } from "./ownership.js";

/** Works out afresh how rows and pushes hang together, so that the order of reading cannot matter. */
export function linkWork(ledger: Ledger, trusts: Trusts): Ownership {
  linkLandings(ledger);
  linkCherryPicks(ledger, trusts);
  const merged = inOrderOfMerging(ledger.rows.values(), trusts);
  const hasArrived = linkCarriers(ledger, merged, trusts);
  const ownership = new Ownership(merged);
  // What a closed pull request landed stays listed, since that rests on text that can be edited.
  const isMerged = ({ commit }: Push): boolean => {
    const owner = ownership.countedOwnerOf(shortId(commit));
    return owner !== undefined && !(owner.landedByBot && landedBy(owner).includes(shortId(commit)));
  };
  const { pushes } = ledger;
  ledger.pushes = pushes.filter((push) => !isMerged(push));
  // Which cherry-picks count depends on both.
  const isStale = pushes.some(({ picks }) => picks) && (hasArrived || ledger.pushes.length < pushes.length);
  return isStale ? linkWork(ledger, trusts) : ownership;
}
