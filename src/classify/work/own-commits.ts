import type { PullFacts } from "../../model/facts.js";
import { shortId } from "../../model/ledger.js";
import { subjectOf } from "../references.js";
import type { Rules } from "../rules.js";

export function isFromCountedBranch({ forkAssociation, headBranch }: PullFacts, rules: Rules): boolean {
  return forkAssociation === undefined && rules.branches.includes(headBranch);
}

/**
 * A pull request without the commits that count elsewhere. The merge commit is then cut to its subject, because a
 * squash repeats those commits' messages.
 */
export function ownPartOf(pull: PullFacts, rules: Rules, borrowed: ReadonlySet<string> = new Set()): PullFacts {
  const commits = isFromCountedBranch(pull, rules) ? [] : pull.commits.filter(({ oid }) => !borrowed.has(shortId(oid)));
  if (commits.length === pull.commits.length) return pull;
  const { mergeCommit: landed } = pull;
  return { ...pull, commits, mergeCommit: landed && { ...landed, message: subjectOf(landed.message) } };
}
