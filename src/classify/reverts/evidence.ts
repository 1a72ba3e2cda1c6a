import type { Claim, Evidence } from "../../model/ledger.js";
import { isOnCountedBranch } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import type { OwnedCommit } from "../../model/lookups.js";
import { defined, present, unique } from "../../util/collections.js";
import { ask, type NeedsLookups } from "../lookups.js";
import type { Rules } from "../rules.js";
import { pullsLandedBy } from "../work/landings.js";
import { claimOfCommit, claimOfPull, isPlainRevert, type RevertClaim } from "./claims.js";
import { type DiffMatch, matchDiffs } from "./diffs.js";
import { inferTarget } from "./inference.js";
import { changeOf, filesOf, precedes, type Targets } from "./targets.js";

export type Judgement = Omit<Claim, "since">;
type Reverter = Change & { at: string };

/** Decides what a merged pull request reverts. */
export function* judgePull(number: number, targets: Targets, rules: Rules): NeedsLookups<Judgement | undefined> {
  const row = targets.rows.get(number);
  const [pull] = yield* ask("pull", [number]);
  if (!row || !pull) return undefined;
  const [botCommit] = yield* ask("commit", present([row.landedByBot && row.commit]));
  const claim = claimOfPull(pull, rules, botCommit);
  const reverter = defined({ commit: row.commit, pullRequest: row.number, at: row.at });
  const found = claim ? yield* corroborate(claim, reverter, changeOf(row), targets) : [];
  return { ...reverter, form: formOf(claim, found), targets: found, digest: row.claim };
}

/** Decides what a commit on a counted branch reverts, unless its pull request speaks for it. */
export function* judgeCommit(oid: string, targets: Targets, rules: Rules): NeedsLookups<Judgement | undefined> {
  const speaksForIt = (number: number | undefined): boolean => {
    const row = targets.rows.get(number ?? 0);
    if (!row) return number !== undefined;
    return isOnCountedBranch(row) && (!row.landedByBot || row.claim !== undefined);
  };
  if (speaksForIt(targets.landedAs(oid))) return undefined;
  const [commit] = yield* ask("commit", [oid]);
  const claim = commit && claimOfCommit(commit, rules);
  if (!commit || !claim || speaksForIt(targets.ownerOf(commit))) return undefined;
  const reverter = defined({ commit: oid, pullRequest: targets.ownerOf(commit), at: commit.at });
  const own = pullsLandedBy(commit.message, rules);
  const numbers = claim.numbers.filter((number) => !own.sure || !own.numbers.includes(number));
  const found = yield* corroborate({ ...claim, numbers }, reverter, { commit: oid }, targets);
  return { ...reverter, form: formOf(claim, found), targets: found };
}

function formOf(claim: RevertClaim | undefined, found: Claim["targets"]): Claim["form"] {
  return claim && (claim.form === "reland" || found.length > 0 || isPlainRevert(claim)) ? claim.form : "other";
}

interface Named {
  target: Change;
  files: Change;
  byTrailer: boolean;
}

function* corroborate(
  claim: RevertClaim,
  reverter: Reverter,
  change: Change,
  targets: Targets,
): NeedsLookups<Claim["targets"]> {
  const named = yield* namedTargets(claim, reverter, targets);
  const declared = claim.form !== "other";
  if (declared && named.length > 0 && named.every(({ byTrailer }) => byTrailer)) {
    return named.map(({ target }) => ({ ...target, evidence: trailerEvidence(claim, target) }));
  }
  if (named.length === 0 && claim.about === undefined) return [];

  const [files = [], ...theirs] = yield* filesOf([change, ...named.map((one) => one.files)]);
  const matches = named.map((one, index) => ({ ...one, match: matchDiffs(files, theirs[index] ?? []) }));
  // Where a trailer and the text disagree, the trailer wins: the diff then bears out nothing else.
  const disputed = declared && matches.some(({ byTrailer, match }) => byTrailer && !match.touches);
  const found = matches.map(({ target, byTrailer, match }) => {
    const evidence: Evidence = byTrailer ? trailerEvidence(claim, target) : "diff";
    const counts = byTrailer ? declared || match.covers : !disputed && bearsOut(match, claim);
    return { ...target, evidence: counts ? evidence : "unconfirmed" } as const;
  });
  if (claim.about === undefined || found.some(({ evidence }) => evidence !== "unconfirmed")) return found;

  const inferred = yield* inferTarget(claim.about, reverter, files, targets);
  if (!inferred || found.some(({ pullRequest }) => pullRequest === inferred.row.number)) return found;
  return [...found, { pullRequest: inferred.row.number, evidence: inferred.confirmed ? "diff" : "unconfirmed" }];
}

function trailerEvidence({ backReferences }: RevertClaim, { pullRequest }: Change): Evidence {
  return pullRequest && backReferences.includes(pullRequest) ? "back-reference" : "trailer";
}

/** Under another title a revert is a side remark, so the diff must show more. */
function bearsOut(match: DiffMatch, { form }: RevertClaim): boolean {
  return form === "other" ? match.covers : match.mostlyUndoes;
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
    // Whoever names the commit that landed came after it, whatever their clock said.
    const namesLanding = ids.some((id) => targets.landedAs(commitOf(id)?.oid ?? id) === number);
    if (!namesLanding && !(isOnCountedBranch(row) && precedes(row, reverter))) return undefined;
    return {
      target: { pullRequest: number },
      files: changeOf(row),
      byTrailer: claim.trailers.some((id) => ownerOf(id) === number),
    };
  });
  // A commit without a pull request is in no figure, but may be a revert, which makes this change a re-land.
  const pushes = present(claim.trailers.map((id) => ownerOf(id) === undefined && commitOf(id)))
    .filter(({ message }) => /revert/i.test(message))
    .map(({ oid }): Named => ({ target: { commit: oid }, files: { commit: oid }, byTrailer: true }));
  return [...present(pulls), ...pushes];
}
