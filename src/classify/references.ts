import { type CommitFacts, MERGE_SUBJECT } from "../model/facts.js";
import { present, unique } from "../util/collections.js";
import type { Rules } from "./rules.js";

/** `#12`, `owner/repo#12` or a link. As a piece of a larger pattern, it has no groups of its own. */
export const REFERENCE = String.raw`(?:https?://[\w.:-]{1,100}/[\w.-]{1,100}/[\w.-]{1,100}/(?:pull|issues)/|(?:[\w.-]{1,100}/[\w.-]{1,100})?#)\d{1,9}\b`;

const PARTS = /(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/(?:pull|issues)\/)|(?<![\w/])#)(\d{1,9})\b/g;

const PICKED = /^\(cherry[- ]picked from commit ([\da-f]{12,64})\)\s*$/gm;

/** The numbers that `text` refers to in this repository. With `qualified`, only where it names the repository. */
export function numbersIn(text: string, { repositoryNames }: Rules, form?: "qualified"): number[] {
  const numbers = [...text.matchAll(PARTS)].map(([, repository, digits]) => {
    const isOurs = repository
      ? repositoryNames.length === 0 || repositoryNames.includes(repository.toLowerCase())
      : !form;
    return isOurs && Number(digits) > 0 && Number(digits);
  });
  return unique(present(numbers));
}

/** Like `numbersIn`, but only within the matches of `pattern`. */
export function numbersMatching(text: string, pattern: RegExp, rules: Rules, form?: "qualified"): number[] {
  return numbersIn(text.match(pattern)?.join(" ") ?? "", rules, form);
}

export function subjectOf(message: string): string {
  return (message.split(/\r?\n/, 1)[0] ?? "").slice(0, 1000).trim();
}

/** A title as it is compared with another: without numbers, a landing bot's prefix, case or punctuation. */
export function titleKey(title: string): string {
  return title
    .replace(/^\[Merged by Bors\] - |\(#\d+\)/gi, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/**
 * The pull request's title as a squash or merge commit records it. Undefined for a rebase merge, which records none.
 */
export function landedTitleOf({ message }: Pick<CommitFacts, "message">): string | undefined {
  const subject = subjectOf(message);
  if (MERGE_SUBJECT.test(subject)) return subjectOf(message.trim().slice(subject.length).trim()) || undefined;
  return /\(#\d+\)$/.test(subject) ? subject : undefined;
}

/** The commits that `git cherry-pick -x` says these are copies of. */
export function picksIn(commits: CommitFacts[]): string[] {
  return unique(commits.flatMap(({ message }) => [...message.matchAll(PICKED)].map(([, oid = ""]) => oid)));
}

/** The repositories that `text` names in references, other than this one. */
export function otherRepositoriesIn(text: string, { repositoryNames }: Rules): string[] {
  const names = [...text.matchAll(PARTS)].flatMap(([, repository]) => repository?.toLowerCase() ?? []);
  return repositoryNames.length === 0 ? [] : unique(names).filter((name) => !repositoryNames.includes(name));
}
