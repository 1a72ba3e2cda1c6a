import { accountOf, isWorkflowAccount } from "../../model/accounts.js";
import { type CommitFacts, isMergeCommit, type PullFacts } from "../../model/facts.js";
import { type Engagement, isMaker } from "../../model/ledger.js";
import { subjectOf } from "../references.js";
import { Text } from "../text.js";
import { coAuthors } from "./commit-identities.js";

/**
 * A tool leaves the same marks in a workflow as when a person drives it. Only the account that began the work tells the
 * two apart.
 */

export function isBegunByWorkflow({ author, commits }: Pick<PullFacts, "author" | "commits">): boolean {
  const first = commits.find((commit) => !isMergeCommit(commit));
  const accounts = [author, first && accountOf(first.author), first && firstCoAuthor(first)];
  return accounts.some((account) => account && isWorkflowAccount(account));
}

/** GitHub makes the pull request's opener a squash's author, and lists the commits' authors as co-authors in order. */
function firstCoAuthor({ message }: CommitFacts): PullFacts["author"] {
  if (!/github.actions/i.test(message) || !/\(#\d+\)$/.test(subjectOf(message))) return undefined;
  const [first] = coAuthors(new Text(message, "message"), () => true);
  return first && accountOf(first);
}

/** Promotes fingerprinted assistants to authors, because no person drives an agent that a workflow started. */
export function asUnattended(engagements: Engagement[]): Engagement[] {
  if (engagements.some(({ role }) => role === "author")) return engagements;
  return engagements.map((one) => (one.source === "fingerprint" && isMaker(one) ? { ...one, role: "author" } : one));
}

/** True if a workflow began the work and its name is unknown. The name is later looked up in the workflow files. */
export function lacksWorkflow(
  work: Pick<PullFacts, "author" | "commits">,
  engagements: Engagement[],
): true | undefined {
  return (engagements.some((one) => isMaker(one) && !one.workflow) && isBegunByWorkflow(work)) || undefined;
}
