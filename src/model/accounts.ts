import type { Account, CommitFacts } from "./facts.js";

const WORKFLOW_IDENTITY = /^(?:github[- ]actions?|actions?@github\.com|github-actions@github\.com)$/i;

/** What one of GitHub's no-reply addresses says of its owner. */
export function noReplyParts(email: string): { accountId?: string; login?: string } {
  return /^(?:(?<accountId>\d+)\+)?(?<login>[^@]+)@users\.noreply\.github\.com$/.exec(email)?.groups ?? {};
}

/** The account that a workflow's own token acts as. */
export function isWorkflowAccount({ login, isBot }: Account): boolean {
  return isBot && WORKFLOW_IDENTITY.test(login.replace(/\[bot\]$/, ""));
}

/** The account behind a commit, as far as git can tell. */
export function accountOf({ name, email }: CommitFacts["author"]): Account {
  const { login = name } = noReplyParts(email);
  const isBot = [login, name, email].some(
    (part) => /(?:\[bot\]| (?:ro)?bot)$/i.test(part) || WORKFLOW_IDENTITY.test(part),
  );
  return { login, isBot };
}
