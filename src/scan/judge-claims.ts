import type { NeedsLookups } from "../classify/lookups.js";
import { type JudgedClaim, judgeCommit, judgePull } from "../classify/reverts/evidence.js";
import { Targets } from "../classify/reverts/targets.js";
import type { Rules } from "../classify/rules.js";
import { inOrderOfMerging, Ownership } from "../ledger/ownership.js";
import type { Source } from "../model/facts.js";
import { type Claim, isOnCountedBranch, type Ledger } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { chunks, present, unique } from "../util/collections.js";
import { runLookups } from "./run-lookups.js";

interface Judging {
  rules: Rules;
  trusts: Trusts;
  source: Source;
  /** The window's start. Earlier reverts are skipped, since they can only undo earlier changes. */
  since: string;
  /** How many to judge between saves, so that a scan that runs out of budget keeps most of its work. */
  batchSize: number;
  /** The paths that a commit changed, where all are at hand. */
  pathsOf?: (oid?: string) => string[] | undefined;
  /** Brings the links between rows up to date, where reading can change them. */
  link?: () => void;
  /** Reads pull requests back to a time before the window. Resolves to whether that brought any. */
  readBackTo?: (time: string) => Promise<boolean>;
}

/** A merged pull request's number, or a commit's id. */
type Claimant = number | string;

/** Looser than `isConfirmed`, since a comparison of the diffs may yet confirm the target. */
function mayCount({ evidence }: Claim["targets"][number]): boolean {
  return evidence !== "unconfirmed";
}

function claimantOf({ digest, pullRequest, commit }: Claim): Claimant | undefined {
  return digest ? pullRequest : commit;
}

/**
 * Claims that are new, were edited, or were judged within a narrower window that may have hidden their target. Whether
 * a change reverts or re-lands depends on what its target did, so a target's own claim is due however old it is.
 */
function dueClaimants({ rows, claims, scan }: Ledger, since: string): Claimant[] {
  const current = claims.filter((claim) => claim.since <= since && !claim.outdated);
  const judged = new Map(current.map((claim) => [claimantOf(claim), claim]));
  const undone = current.flatMap(({ targets }) => targets.filter(mayCount));
  const undonePulls = new Set(undone.map(({ pullRequest }) => pullRequest));
  const pulls = [...rows.values()].filter(
    (row) =>
      row.claim &&
      isOnCountedBranch(row) &&
      (row.at >= since || undonePulls.has(row.number)) &&
      judged.get(row.number)?.digest !== row.claim,
  );
  const commits = [...scan.commitsToJudge, ...claims.filter((claim) => !claim.digest && claim.since > since)].filter(
    ({ at }) => at >= since,
  );
  return unique(present([...pulls.map((row) => row.number), ...commits.map(({ commit }) => commit)]));
}

export function targetsIn(ledger: Ledger, trusts: Trusts, pathsOf?: Judging["pathsOf"]): Targets {
  const ownership = new Ownership(inOrderOfMerging(ledger.rows.values(), trusts));
  return new Targets(ledger, (row) => ownership.borrowedBy(row), pathsOf);
}

export async function judgeClaims(
  ledger: Ledger,
  { rules, trusts, source, since, batchSize, pathsOf, link, readBackTo }: Judging,
): Promise<void> {
  link?.();
  const done = new Set<Claimant | undefined>();
  const stillDue = (): Claimant[] => dueClaimants(ledger, since).filter((claimant) => !done.has(claimant));
  for (let due = stillDue(); due.length > 0; due = stillDue()) {
    let targets = targetsIn(ledger, trusts, pathsOf);
    const judge = (claimant: Claimant): NeedsLookups<JudgedClaim | undefined> =>
      typeof claimant === "number" ? judgePull(claimant, targets, rules) : judgeCommit(claimant, targets, rules);
    for (const batch of chunks(due, batchSize)) {
      let judgements = await runLookups(batch.map(judge), source);
      // Read back as far as the rules looked, so that the first scan has the same candidates as later ones.
      const hasReadMore = targets.lookedBackTo ? await readBackTo?.(targets.lookedBackTo) : false;
      if (hasReadMore) {
        link?.();
        targets = targetsIn(ledger, trusts, pathsOf);
        judgements = await runLookups(batch.map(judge), source);
      }
      for (const claimant of batch) done.add(claimant);
      enter(ledger, new Set(batch), present(judgements), since);
    }
  }
}

function enter(ledger: Ledger, batch: Set<Claimant | undefined>, judgements: JudgedClaim[], since: string): void {
  ledger.claims = [
    ...ledger.claims.filter((claim) => !batch.has(claimantOf(claim))),
    ...judgements.map((claim) => ({ ...claim, since })),
  ];
  const judged = new Set(ledger.claims.filter(({ outdated }) => !outdated).map(({ commit }) => commit));
  const inWindow = new Set(ledger.pushes.filter(({ at }) => at >= since).map(({ commit }) => commit));
  const older = judgements
    .flatMap(({ targets }) => targets.filter(mayCount))
    .flatMap(({ commit }) => (commit && !judged.has(commit) && !inWindow.has(commit) ? [{ commit, at: since }] : []));
  ledger.scan.commitsToJudge = [...ledger.scan.commitsToJudge, ...older].filter(({ commit }) => !batch.has(commit));
}
