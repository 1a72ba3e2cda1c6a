import type { CommitFacts, PullFacts } from "../../model/facts.js";
import type { Claim } from "../../model/ledger.js";
import { present, unique } from "../../util/collections.js";
import { landedTitleOf, numbersIn, numbersMatching, REFERENCE, subjectOf, titleKey } from "../references.js";
import type { Rules } from "../rules.js";
import { Text } from "../text.js";

/** What a change says it reverts. Nothing here is believed until it is corroborated. */
export interface RevertClaim {
  form: Claim["form"];
  /** Ids from `This reverts commit …` in its commits. */
  trailers: string[];
  /** Commit ids that appear only in prose, or in text that can be edited. */
  mentionedCommits: string[];
  /** Pull requests that it names. */
  numbers: number[];
  /** Those of `numbers` that are written as GitHub's Revert button writes them: `Reverts owner/repo#12`. */
  backReferences: number[];
  /** The title after the word "Revert": the target's title, or a description of it. */
  about?: string;
  /**
   * Set if only the current title or a branch commit says "revert", and the landed title does not. That is weak
   * evidence: titles can be edited, and later commits may have changed the work.
   */
  isInDoubt?: boolean;
}

/** A cap on the targets of one claim, because each costs a look-up. */
const MOST_TARGETS = 100;

const HINT = /revert|back(?:ed|ing|s)? ?out|roll(?:ed|ing|s)? ?back|undo|re-?(?:land|apply)/i;
const PREFIX = String.raw`(?:[^\w\s"[]{1,4} ?)?(?:\[[^\]]{1,40}\]:? ?|\(\w{1,20}\):? ?|[\w/ .-]{1,30}(?:\([^)]{1,40}\))?!?: ?|\w{1,10}\([^)]{1,40}\) ){0,3}?`;
const VERB = "(?:revert(?:s|ed|ing)?|back(?:ed)? ?out|roll ?back|undo)";
const REVERT_TITLE = new RegExp(
  String.raw`^${PREFIX}(?:(?:temporarily|temp|partial|partially|manually) )?(?:${VERB}(?:\([^)]{1,40}\))?|\w{1,10}\(revert\)|\[revert\])(?![\w/-])[!:, ]*(?<about>.*)$`,
  "i",
);
const RELAND_TITLE = new RegExp(String.raw`^${PREFIX}\[?(?:re-?(?:land|apply)|revert revert)\b`, "i");
/** "Revert to using tabs" goes back to a way of working, and names no change. */
const FALSE_FRIEND = /^(?:back )?to\b/i;

const ID = String.raw`[\da-f]{7,64}\b`;
const TRAILER = new RegExp(
  String.raw`\bThis\s{1,3}reverts\s{1,3}commits?:?\s{1,8}${ID}(?:(?:,|,? and|\s)\s{0,3}${ID}){0,20}`,
  "gi",
);
const MENTIONED_COMMIT = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?(?: of)?(?: commit)?:?\s{1,3}(?:https?://\S{1,200}/commit/)?${ID}`,
  "gi",
);
const REFS = new RegExp(String.raw`^Refs?:? ?${ID}(?:(?:,|,? and|\s)\s{0,3}${ID}){0,99}`, "gim");
const LIST = String.raw`\[?${REFERENCE}(?:(?:,|,? and| &|\s)\s{0,3}${REFERENCE}){0,20}`;
const NAMED = new RegExp(
  String.raw`\b(?:revert(?:s|ed|ing)?|backs? out|rolls? back)(?: of)?(?: the)?(?: (?:PRs?|pull requests?|changes? (?:from|in|of)))?:?\s{1,3}${LIST}`,
  "gi",
);
/** Under a revert's title, a sentence about reverting may name its target further on. */
const NAMED_LOOSELY = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?\b(?:[^.\n]|\.\S){0,100}?\b(?:from|in|of|by)(?: PR)? ${LIST}`,
  "gi",
);
const BACK_REFERENCE = new RegExp(`^Reverts ${LIST}`, "gim");
const ISSUE_CLOSED = new RegExp(String.raw`\b(?:fix(?:es)?|closes?|resolves?):? ${LIST}`, "gi");

export function claimOfPull(pull: PullFacts, rules: Rules, landed = pull.mergeCommit): RevertClaim | undefined {
  const commits = present([...pull.commits, landed]);
  const texts = [pull.title, pull.headBranch, pull.body, ...commits.map((commit) => commit.message)];
  if (!texts.some((text) => HINT.test(text))) return undefined;
  const { title, isInDoubt } = titleToBelieve(pull, landed);
  const claim = readClaim({ title, body: pull.body, branch: pull.headBranch, commits, own: pull.number }, rules);
  const isButtonTitle = [title, pull.title].some((text) => text.startsWith('Revert "'));
  return claim && { ...claim, backReferences: isButtonTitle ? claim.backReferences : [], isInDoubt };
}

/** A title can be edited after the merge, so what landed outranks it. */
function titleToBelieve(pull: PullFacts, landed: CommitFacts | undefined): { title: string; isInDoubt?: true } {
  const isDeclared = (text: string): boolean => formOf(text) !== "other";
  const subjects = pull.commits.map(({ message }) => subjectOf(message));
  const recorded = landed && landedTitleOf(landed);
  const title = recorded ?? (landed && subjectOf(landed.message));
  if (title && isDeclared(title)) return { title };
  const isInDoubt = recorded === undefined ? undefined : true;
  const [only, another] = subjects;
  if (only && another === undefined && isDeclared(only)) return { title: only, isInDoubt };
  if (!isDeclared(pull.title)) return { title: recorded ?? pull.title };
  // A squash's subject can be edited before the merge too, so accept the title if a commit also says "revert".
  if (subjects.some(isDeclared)) return { title: pull.title, isInDoubt };
  return recorded ? { title: recorded } : { title: pull.title, isInDoubt: landed && true };
}

/** Rules that accept a reference to any repository, for use before this one's former names have been looked up. */
export function underAnyName(rules: Rules): Rules {
  return { ...rules, repositoryNames: [] };
}

export function claimOfCommit(commit: CommitFacts, rules: Rules): RevertClaim | undefined {
  if (!HINT.test(commit.message)) return undefined;
  const claim = readClaim(
    { title: subjectOf(commit.message), body: commit.message, branch: "", commits: [commit] },
    rules,
  );
  return claim && { ...claim, backReferences: [] };
}

/**
 * Whether it is titled as a revert and identifies a target. "Revert the lock file when an install fails" is a feature.
 */
export function isPlainRevert({ form, trailers, mentionedCommits, numbers, about }: RevertClaim): boolean {
  return (
    form === "revert" &&
    (trailers.length + mentionedCommits.length + numbers.length > 0 || about?.startsWith('"') === true)
  );
}

function formOf(title: string): Claim["form"] {
  if (RELAND_TITLE.test(title)) return "reland";
  const about = REVERT_TITLE.exec(title)?.groups?.about;
  if (about !== undefined && !FALSE_FRIEND.test(about)) return "revert";
  return title.match(NAMED) ? "revert" : "other";
}

interface ChangeText {
  title: string;
  body: string;
  branch: string;
  commits: CommitFacts[];
  own?: number;
}

function readClaim({ title, body, branch, commits, own }: ChangeText, rules: Rules): RevertClaim | undefined {
  const form = formOf(title);
  const { prose } = new Text(body, "body");
  const about = form === "revert" ? REVERT_TITLE.exec(title)?.groups?.about : undefined;
  const messages = commits.map(({ message }) => message).join("\n\n");
  // Ignore targets that are commits of this same branch, and reverts that the branch itself undid: neither landed.
  const inside = [...commits.map(({ oid }) => oid), ...takenBack(commits, (text) => idsMatching(text, TRAILER))];
  const isForeign = (id: string): boolean => !inside.some((oid) => oid.startsWith(id));
  const trailers = idsMatching(messages, TRAILER).filter(isForeign);
  const mentioned = [
    ...idsMatching(prose, TRAILER),
    ...idsMatching(`${title}\n\n${prose}`, MENTIONED_COMMIT),
    ...(form === "revert" ? idsMatching(`${prose}\n\n${messages}`, REFS) : []),
  ];
  const numbers = [
    ...numbersInTitle(title, about, own, rules),
    ...numbersMatching(prose, NAMED, rules),
    ...(form === "revert" ? numbersMatching(prose, NAMED_LOOSELY, rules) : []),
    ...present([Number(/(?:^|\/)revert-(\d{1,9})-/.exec(branch)?.[1]) || undefined]),
  ].filter((number) => number !== own);
  const claim: RevertClaim = {
    form,
    trailers: trailers.slice(0, MOST_TARGETS),
    mentionedCommits: unique(mentioned)
      .filter((id) => isForeign(id) && !trailers.includes(id))
      .slice(0, MOST_TARGETS),
    numbers: unique(numbers).slice(0, MOST_TARGETS),
    backReferences: numbersMatching(prose, BACK_REFERENCE, rules, "qualified"),
    // A revert of another repository's change says nothing about ours, however alike the titles are.
    about: prose.match(BACK_REFERENCE) && numbers.length === 0 ? undefined : about,
  };
  const namesSomething = claim.trailers.length + claim.mentionedCommits.length + claim.numbers.length > 0;
  return namesSomething || claim.about !== undefined ? claim : undefined;
}

function idsMatching(text: string, pattern: RegExp): string[] {
  const ids =
    text
      .match(pattern)
      ?.join(" ")
      .match(new RegExp(String.raw`\b${ID}`, "gi")) ?? [];
  return unique(ids.map((id) => id.toLowerCase()));
}

/** In `Revert "Revert "Add x (#1)" (#2)"` the target is #2, and in `Revert "Fix x (#7) (#9)"` it is #9. */
function numbersInTitle(title: string, about: string | undefined, own: number | undefined, rules: Rules): number[] {
  if (about === undefined) return numbersMatching(title, NAMED, rules);
  const quotation = /^"(.*)"/.exec(about)?.[1];
  if (quotation !== undefined) {
    const outside = about.slice(quotation.length + 2).replace(ISSUE_CLOSED, "");
    return [...numbersMatching(quotation, /\(#\d+\)$/g, rules), ...numbersIn(outside, rules)];
  }
  return numbersIn(about.replace(/".*"/, "").replace(ISSUE_CLOSED, ""), rules).filter((number) => number !== own);
}

interface BranchCommit {
  oid?: string;
  subject: string;
  trailers: string[];
}

/**
 * The ids in revert trailers whose revert is undone by a later commit of the same branch. Commits are also matched by
 * git's default subjects, because a rebase changes their ids and a squash keeps only their messages.
 */
export function takenBack(commits: CommitFacts[], trailersIn: (text: string) => string[]): string[] {
  const stepOf = (text: string, oid?: string): BranchCommit => ({
    oid,
    subject: subjectOf(text),
    trailers: trailersIn(text),
  });
  const branch = commits.map(({ oid, message }) => stepOf(message, oid));
  const squashes = commits.map(({ message }) =>
    message
      .split(/^\* /m)
      .slice(1)
      .map((part) => stepOf(part)),
  );
  return [branch, ...squashes].flatMap((steps) => undone(steps.filter(({ trailers }) => trailers.length > 0)));
}

function undone(steps: BranchCommit[]): string[] {
  const cancelled = new Set<BranchCommit>();
  for (let index = steps.length - 1; index > 0; index--) {
    const later = steps[index];
    if (!later || cancelled.has(later)) continue;
    const earlier = steps.findLast((step, place) => place < index && !cancelled.has(step) && undoes(later, step));
    if (earlier) cancelled.add(earlier).add(later);
  }
  const standing = new Set(steps.filter((step) => !cancelled.has(step)).flatMap(({ trailers }) => trailers));
  return [...cancelled].flatMap(({ trailers }) => trailers).filter((id) => !standing.has(id));
}

function undoes(later: BranchCommit, earlier: BranchCommit): boolean {
  if (later.trailers.some((id) => earlier.oid?.startsWith(id))) return true;
  const [said, before] = [titleKey(later.subject), titleKey(earlier.subject)];
  return said === `revert ${before}` || (before.startsWith("revert ") && said === before.replace("revert", "reapply"));
}
