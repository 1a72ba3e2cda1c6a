import type { Ledger } from "../model/ledger.js";
import type { Change } from "../model/ledger-parts.js";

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
