import { type Evidence, type Ledger, landedBy, shortId } from "../model/ledger.js";
import type { Change } from "../model/ledger-parts.js";

/** In a word or two. `explain` has a sentence for each. */
export const REVERT_EVIDENCE: Record<Evidence, string> = {
  "back-reference": "names the pull request",
  trailer: "names its commit",
  diff: "undoes its files",
  manual: "a correction",
  unconfirmed: "not confirmed",
};

export interface Reference {
  label: string;
  url?: string;
}

/** A pull request where there is one, else a commit. Files do not link `#12` by themselves. */
export function referenceTo(
  { repository, url }: Ledger,
  { pullRequest, commit }: Change,
  qualified = false,
): Reference {
  const prefix = qualified ? repository : "";
  if (pullRequest) return { label: `${prefix}#${pullRequest}`, url: url && `${url}/pull/${pullRequest}` };
  if (commit) return { label: `${prefix && `${prefix}@`}${commit.slice(0, 7)}`, url: url && `${url}/commit/${commit}` };
  return { label: "a correction" };
}

export function spelledOut({ label, url }: Reference): string {
  return url ?? label;
}

const landings = new WeakMap<Ledger, Map<string, number>>();

/** The pull request that landed a commit, or else the commit. A page asks for thousands, so each ledger is indexed once. */
export function changeThatLanded(ledger: Ledger, commit: string): Change {
  const index =
    landings.get(ledger) ??
    new Map([...ledger.rows.values()].flatMap((row) => landedBy(row).map((id) => [id, row.number] as const)));
  landings.set(ledger, index);
  const pullRequest = index.get(shortId(commit));
  return pullRequest ? { pullRequest } : { commit };
}
