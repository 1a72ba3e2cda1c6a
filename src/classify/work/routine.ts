import { accountOf } from "../../model/accounts.js";
import { type Account, type CommitFacts, isMergeCommit, type PullFacts } from "../../model/facts.js";
import type { Row } from "../../model/ledger.js";
import { FEW_FILES } from "../../model/ledger-parts.js";
import { count } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { bareLogin } from "../agents/names.js";
import { landedTitleOf, subjectOf, titleKey } from "../references.js";
import type { Rules } from "../rules.js";

/** Signs that a single change is routine. Repeats are found by comparing changes, in ledger/routine.ts. */

type Signs = Pick<Row, "routine" | "likeness">;

const PACKAGE = String.raw`(?:[\w@/-]{1,60}[@/-])?`;
const VERSION = String.raw`${PACKAGE}v?\d+\.\d[\w.+-]*`;
/** With no word such as "version" beside it, 2.5 may be a timeout or a model. */
const SURE_VERSION = String.raw`${PACKAGE}(?:v|\d+\.)\d+\.\d[\w.+-]*`;
const NAME = String.raw`[\w@/.-]{1,60}`;
const TO = `(?:from ${VERSION} |${VERSION} (?=->|→))?(?:(?:to|for|->|→) )?(?:release |version )?`;
/**
 * Each pattern must match the whole subject after its prefix. "Release the lock" and "bump version and fix x" do not.
 */
const RELEASE = new RegExp(
  `^(?:${[
    SURE_VERSION,
    `(?:(?:prepare|prep|cut|tag|for|the|a|new) ){0,3}(?:release|releasing|publish|version) (?:(?:of|for|version) |${NAME} )?${VERSION}`,
    `(?:prepare|prep|cut|tag) (?:for |the ){0,2}${SURE_VERSION}(?: release)?|${VERSION} release`,
    `bump(?:ed|ing)? (?:${NAME} ){0,3}${TO}${SURE_VERSION}`,
    `bump(?:ed|ing)? (?:${NAME} ){0,2}versions?(?: numbers?)?(?::? ${TO}${VERSION})?|version bump(?: ${TO}${VERSION})?`,
    `(?:update|set|increment|increase) (?:${NAME} )?versions?(?: numbers?)? ${TO}${VERSION}`,
    `(?:(?:update|snapshot)(?: and)? )?changelogs?(?: and versions?)? for ${VERSION}`,
    "prepare release|version packages|prepare (?:for )?(?:the )?next development (?:iteration|version)",
  ].join("|")})$`,
  "i",
);
/** Release subjects that are recognised only together with their prefix. */
const PREFIXED = new RegExp(
  `^(?:${[
    String.raw`(?:release|chore\(release\)): (?:publish|(?:${NAME} )?${VERSION})`,
    String.raw`(?:chore(?:\(\w{1,30}\))?: )?release(?: main| master)?`,
    String.raw`\w{1,10}\(deps(?:-dev)?\): bump ${NAME} ${TO}${VERSION}`,
  ].join("|")})$`,
  "i",
);
const ABOUT_RELEASE = /releas|version|bump|change ?log|history|\d\.\d+\.\d/i;
const PREFIX =
  /^(?:[^\w\s"[]{1,4} ?|:\w{1,20}: )?(?:\[[^\]]{1,40}\]:? ?)?(?:(?!fix|revert)[\w/-]{1,30}(?:\([^)]{1,60}\))?: )?/i;
const SUFFIX = /(?: ?\(#\d+\)| ?\[(?:skip ci|ci skip)\]|\.)+$/i;
/** Beside the bump itself, a release's branch may hold a fix or two of what the bump broke. */
const MOST_OTHER_COMMITS = 2;

/** Words that vary between repeats of one change: numbers, ids, and the names of days and months. */
const VARYING = /\d|^(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm)$/;
const [SUBJECT_DIGITS, FILE_DIGITS] = [8, 4];

function isRelease(subject: string): boolean {
  const bare = subject.replace(SUFFIX, "");
  return PREFIXED.test(bare) || RELEASE.test(bare.replace(PREFIX, ""));
}

/** A hash that is equal for subjects that differ only in numbers, ids and dates. */
export function subjectKey(subject: string): string {
  const words = titleKey(subject).split(" ");
  return digest(words.filter((word) => !VARYING.test(word)).join(" ")).slice(0, SUBJECT_DIGITS);
}

/** A key for finding repeats. Paths are salted with the subject, so their hashes cannot link unrelated changes. */
export function likenessOf(subject: string, paths: string[]): string | undefined {
  if (paths.length === 0 || paths.length > FEW_FILES) return undefined;
  const key = subjectKey(subject);
  return [key, ...paths.map((path) => digest(key + path).slice(0, FILE_DIGITS)).sort()].join(" ");
}

function isListed({ automation }: Rules, author: CommitFacts["author"] | undefined, opener?: Account): boolean {
  const names = [opener?.login, author && accountOf(author).login, author?.name, author?.email];
  return automation.length > 0 && names.some((name) => name && automation.includes(bareLogin(name)));
}

export function routineOfPull(pull: PullFacts, rules: Rules): Signs {
  const { author, mergeCommit, size, paths } = pull;
  const commits = pull.commits.filter((commit) => !isMergeCommit(commit));
  // A title can be edited after the merge, so what landed outranks it.
  const landedTitle = mergeCommit && landedTitleOf(mergeCommit);
  const subject = landedTitle ?? (mergeCommit ? subjectOf(mergeCommit.message) : pull.title);
  // After a rebase merge `subject` is only the last commit's, so no other work is allowed unless the title agrees.
  const allowed = mergeCommit && !landedTitle && !isRelease(pull.title) ? 0 : MOST_OTHER_COMMITS;
  const isBump =
    isRelease(subject) && count(commits, ({ message }) => !ABOUT_RELEASE.test(subjectOf(message))) <= allowed;
  return {
    routine: isListed(rules, commits[0]?.author, author) ? "account" : isBump ? "release" : undefined,
    likeness: size?.files === paths.length ? likenessOf(subject, paths) : undefined,
  };
}

export function routineOfPush({ author }: CommitFacts, title: string, paths: string[], rules: Rules): Signs {
  return {
    routine: isListed(rules, author) ? "account" : isRelease(title) ? "release" : undefined,
    likeness: likenessOf(title, paths),
  };
}
