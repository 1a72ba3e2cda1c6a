import { type Evidence, type Ledger, landedBy, shortId } from "../model/ledger.js";
import type { Change } from "../model/ledger-parts.js";

/** A short label for each kind of revert evidence. `explain` has its own, longer descriptions. */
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

/**
 * Returns the label and URL of a change's pull request, or of its commit if it has none. The URL is needed because
 * GitHub does not autolink `#12` in a repository's files.
 */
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

/**
 * Returns the pull request that landed a commit, or the commit itself if none did. The page makes thousands of these
 * lookups, so each ledger's index is built once and cached.
 */
export function changeThatLanded(ledger: Ledger, commit: string): Change {
  const index =
    landings.get(ledger) ??
    new Map([...ledger.rows.values()].flatMap((row) => landedBy(row).map((id) => [id, row.number] as const)));
  landings.set(ledger, index);
  const pullRequest = index.get(shortId(commit));
  return pullRequest ? { pullRequest } : { commit };
}
