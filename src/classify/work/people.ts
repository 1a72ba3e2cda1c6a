import { accountOf } from "../../model/accounts.js";
import { type Account, type CommitFacts, isMergeCommit } from "../../model/facts.js";
import { digest } from "../../util/digest.js";
import { identity, isIdentityOf } from "../agents/commit-identities.js";
import type { Rules } from "../rules.js";
import { isAutomated } from "./automation.js";

/** The hash is short enough that it cannot identify a person, yet seldom collides within one repository. */
const PERSON_DIGITS = 4;

/** Whether the commit has an author who is neither a bot nor an agent. */
export function isByPerson({ author }: CommitFacts, rules: Rules): boolean {
  if (!(author.name || author.email) || isAutomated(accountOf(author))) return false;
  const who = identity(author);
  return !rules.marks.some(({ marks }) => isIdentityOf(marks, who));
}

/**
 * A short hash that shows whether two changes had the same person. It prefers the commit author's name to a login,
 * because pushes have no login.
 */
export function personOf(commits: CommitFacts[], rules: Rules, opener?: Account): string | undefined {
  const first = commits.find((commit) => !isMergeCommit(commit) && isByPerson(commit, rules));
  const name = first?.author.name || (!isAutomated(opener) && opener?.login);
  return name ? digest(`person ${name.toLowerCase()}`).slice(0, PERSON_DIGITS) : undefined;
}
