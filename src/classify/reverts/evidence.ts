import type { OwnedCommit } from "../../model/facts.js";
import { type Claim, changeFor, type Evidence, isConfirmed, isOnCountedBranch } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { defined, present, unique } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import { ask, type NeedsLookups } from "../lookups.js";
import { otherRepositoriesIn } from "../references.js";
import type { Rules } from "../rules.js";
import { pullsLandedBy } from "../work/landings.js";
import { ownPartOf } from "../work/own-commits.js";
import { claimOfCommit, claimOfPull, isPlainRevert, type RevertClaim } from "./claims.js";
import { type DiffMatch, matchDiffs } from "./diffs.js";
import { inferTarget, VERY_RECENT_DAYS } from "./inference.js";
import { changeOf, filesOf, precedes, type Reverter, type Targets } from "./targets.js";

export type JudgedClaim = Omit<Claim, "since">;

/** A cap on the repository names to look up. A text that names more is unlikely to be about a rename. */
const MOST_NAMES = 5;

/** Extends `rules` with the names in `texts` that turn out to be former names of this repository. */
function* withFormerNames(texts: string[], rules: Rules): NeedsLookups<Rules> {
  const aboutReverts = texts.flatMap((text) => text.split("\n")).filter((line) => /revert|back|undo/i.test(line));
  const names = otherRepositoriesIn(aboutReverts.join("\n"), rules).slice(0, MOST_NAMES);
  const answers = yield* ask("isFormerName", names);
  return { ...rules, repositoryNames: [...rules.repositoryNames, ...names.filter((_, index) => answers[index])] };
}

/** Decides what a pull request reverts, or would if it merged. */
export function* judgePull(number: number, targets: Targets, rules: Rules): NeedsLookups<JudgedClaim | undefined> {
  const row = targets.rows.get(number);
  const [whole] = yield* ask("pull", [number]);
  if (!row || !whole) return undefined;
  const pull = ownPartOf(whole, rules, targets.borrowedBy(row));
  const [botCommit] = yield* ask("commit", present([row.landedByBot && row.commit]));
  const claim = claimOfPull(pull, yield* withFormerNames([pull.title, pull.body], rules), botCommit);
  const reverter = defined({ commit: row.commit, pullRequest: row.number, at: row.at });
  const found = claim ? yield* corroborate(claim, reverter, changeOf(row), targets) : [];
  return { ...reverter, form: formOf(claim, found), targets: found, digest: row.claim };
}

/** Whether an open pull request is a confirmed revert, and at least half of its own diff is that revert. */
export function* isBorneOutRevert(number: number, targets: Targets, rules: Rules): NeedsLookups<boolean> {
  const judgement = yield* judgePull(number, targets, rules);
  const undone = judgement?.targets.filter(({ evidence }) => evidence !== "unconfirmed") ?? [];
  if (judgement?.form !== "revert" || undone.length === 0) return false;
  const changes = undone.map((target) => {
    const row = targets.rows.get(target.pullRequest ?? 0);
    return row ? changeOf(row) : target;
  });
  const [files = [], ...theirs] = yield* filesOf([{ pullRequest: number }, ...changes]);
  // The arguments are swapped on purpose: the targets' diffs must account for most of this pull request's.
  return matchDiffs(theirs.flat(), files).mostlyUndoes;
}

/** Decides what a commit on a counted branch reverts. Undefined if its pull request is judged instead. */
export function* judgeCommit(oid: string, targets: Targets, rules: Rules): NeedsLookups<JudgedClaim | undefined> {
  const speaksForIt = (number: number | undefined): boolean => {
    const row = targets.rows.get(number ?? 0);
    if (!row) return number !== undefined;
    return isOnCountedBranch(row) && (!row.landedByBot || row.claim !== undefined);
  };
  if (speaksForIt(targets.landedAs(oid))) return undefined;
  const [commit] = yield* ask("commit", [oid]);
  if (!commit || speaksForIt(targets.ownerOf(commit))) return undefined;
  const claim = claimOfCommit(commit, yield* withFormerNames([commit.message], rules));
  if (!claim) return undefined;
  const reverter = defined({ commit: oid, pullRequest: targets.ownerOf(commit), at: commit.at });
  const own = pullsLandedBy(commit.message, rules);
  const numbers = claim.numbers.filter((number) => !own.sure || !own.numbers.includes(number));
  const found = yield* corroborate({ ...claim, numbers }, reverter, { commit: oid }, targets);
  return { ...reverter, form: formOf(claim, found), targets: found };
}

function formOf(claim: RevertClaim | undefined, found: Claim["targets"]): Claim["form"] {
  if (claim?.isInDoubt && claim.form === "revert" && !found.some(isConfirmed)) return "other";
  return claim && (claim.form === "reland" || found.length > 0 || isPlainRevert(claim)) ? claim.form : "other";
}

interface Named {
  target: Change;
  files: Change;
  at: string;
  byTrailer: boolean;
}

function* corroborate(
  claim: RevertClaim,
  reverter: Reverter,
  change: Change,
  targets: Targets,
): NeedsLookups<Claim["targets"]> {
  const named = yield* namedTargets(claim, reverter, targets);
  const declared = isDeclared(claim);
  if (declared && named.length > 0 && named.every(({ byTrailer }) => byTrailer)) {
    return named.map(({ target }) => ({ ...target, evidence: trailerEvidence(claim, target) }));
  }
  if (named.length === 0 && claim.about === undefined) return [];

  const [files = [], ...theirs] = yield* filesOf([change, ...named.map((one) => one.files)]);
  const matches = named.map((one, index) => ({ ...one, match: matchDiffs(files, theirs[index] ?? []) }));
  // If a trailer's target does not match the diff, trust the trailer and leave targets named in prose unconfirmed.
  const disputed = declared && matches.some(({ byTrailer, match }) => byTrailer && !match.touches);
  const found = matches.map(({ target, at, byTrailer, match }) => {
    const evidence: Evidence = byTrailer ? trailerEvidence(claim, target) : "diff";
    const counts = declared ? byTrailer || (!disputed && match.mostlyUndoes) : match.covers;
    if (!counts) return { ...target, evidence: "unconfirmed" } as const;
    return declared
      ? { ...target, evidence }
      : { ...target, evidence, aside: asideOf(match, at >= addDays(reverter.at, -VERY_RECENT_DAYS)) };
  });
  if (claim.about === undefined || found.some(({ evidence }) => evidence !== "unconfirmed")) return found;

  const inferred = yield* inferTarget(claim, reverter, files, targets);
  if (!inferred) return found;
  const target = changeFor(inferred.row);
  if (found.some(({ pullRequest, commit }) => pullRequest === target.pullRequest && commit === target.commit))
    return found;
  return [...found, { ...target, evidence: inferred.confirmed ? "diff" : "unconfirmed" }];
}

function trailerEvidence({ backReferences }: RevertClaim, { pullRequest }: Change): Evidence {
  return pullRequest && backReferences.includes(pullRequest) ? "back-reference" : "trailer";
}

function isDeclared({ form, isInDoubt }: RevertClaim): boolean {
  return form !== "other" && !isInDoubt;
}

/**
 * Grades a revert that is not titled as one. "covered" needs a later check of the text, because a larger rewrite of the
 * same files, or any edit of a trivial change, has similar line counts.
 */
function asideOf(
  { nearlyMirrored, fits, trivial }: DiffMatch,
  isVeryRecent: boolean,
): Claim["targets"][number]["aside"] {
  return (nearlyMirrored || fits) && (!trivial || isVeryRecent) ? "matched" : "covered";
}

/** The landed changes that a claim names by id or number, each once. */
function* namedTargets(claim: RevertClaim, reverter: Reverter, targets: Targets): NeedsLookups<Named[]> {
  const ids = [...claim.trailers, ...claim.mentionedCommits];
  const unknownIds = ids.filter((id) => targets.landedAs(id) === undefined);
  const commits = yield* ask("commit", unknownIds);
  const commitOf = (id: string): OwnedCommit | undefined => commits[unknownIds.indexOf(id)];
  const ownerOf = (id: string): number | undefined => {
    const commit = commitOf(id);
    return commit ? targets.ownerOf(commit) : targets.landedAs(id);
  };
  const numbers = unique(present([...ids.map(ownerOf), ...claim.numbers]));
  yield* ask(
    "pull",
    numbers.filter((number) => !targets.rows.has(number)),
  );

  const pulls = numbers.map((number): Named | undefined => {
    const row = targets.rows.get(number);
    if (!row || number === reverter.pullRequest) return undefined;
    // A revert that names the landed commit must have come after it, whatever the timestamps say.
    const namesLanding = ids.some((id) => targets.landedAs(commitOf(id)?.oid ?? id) === number);
    if (!namesLanding && !(isOnCountedBranch(row) && precedes(row, reverter))) return undefined;
    return {
      target: { pullRequest: number },
      files: changeOf(row),
      at: row.at,
      byTrailer: claim.trailers.some((id) => ownerOf(id) === number),
    };
  });
  // A commit older than the scan is in no figure, but is kept if it may be a revert: undoing it makes this a re-land.
  const pushes = new Map<string, Named>();
  for (const id of ids) {
    const commit = ownerOf(id) === undefined && commitOf(id);
    const byTrailer = claim.trailers.includes(id);
    if (!commit || pushes.has(commit.oid) || commit.oid === reverter.commit) continue;
    if (targets.pushAt(commit.oid) || (byTrailer && /revert/i.test(commit.message)))
      pushes.set(commit.oid, {
        target: { commit: commit.oid },
        files: { commit: commit.oid },
        at: commit.at,
        byTrailer,
      });
  }
  return [...present(pulls), ...pushes.values()];
}
