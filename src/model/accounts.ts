import type { Account, CommitFacts } from "./facts.js";

const WORKFLOW_IDENTITY = /^(?:github[- ]actions?|actions?@github\.com|github-actions@github\.com)$/i;

/** The account behind a commit, as far as git can tell. */
export function accountOf({ name, email }: CommitFacts["author"]): Account {
  const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1] ?? name;
  const isBot = [login, name, email].some(
    (part) => /(?:\[bot\]| (?:ro)?bot)$/i.test(part) || WORKFLOW_IDENTITY.test(part),
  );
  return { login, isBot };
}
