import type { NeedsLookups } from "../classify/lookups.js";
import { type Judgement, judgeCommit, judgePull } from "../classify/reverts/evidence.js";
import { Targets } from "../classify/reverts/targets.js";
import type { Rules } from "../classify/rules.js";
import type { Claim, Ledger } from "../model/ledger.js";
import { isOnCountedBranch } from "../model/ledger.js";
import type { Source } from "../model/lookups.js";
import { chunks, present, unique } from "../util/collections.js";
import { runLookups } from "./run-lookups.js";

export interface Judging {
  rules: Rules;
  source: Source;
  /** The window's start. A revert before it can only concern pull requests before it. */
  since: string;
  /** How many to judge between saves, so that a scan that runs out of budget keeps most of its work. */
  batchSize: number;
  /** Reads pull requests back to a time before the window. Resolves to whether that brought any. */
  readBackTo?: (time: string) => Promise<boolean>;
}

/** A merged pull request's number, or a commit's id. */
type Claimant = number | string;

function claimantOf({ digest, pullRequest, commit }: Claim): Claimant | undefined {
  return digest ? pullRequest : commit;
}

/** Claims that are new, were edited, or were judged within a narrower window that may have hidden their target. */
function dueClaimants({ rows, claims, scan }: Ledger, since: string): Claimant[] {
  const judged = new Map(claims.filter((claim) => claim.since <= since).map((claim) => [claimantOf(claim), claim]));
  const pulls = [...rows.values()].filter(
    (row) => row.claim && isOnCountedBranch(row) && row.at >= since && judged.get(row.number)?.digest !== row.claim,
  );
  const commits = [...scan.commitsToJudge, ...claims.filter((claim) => !claim.digest && claim.since > since)].filter(
    ({ at }) => at >= since,
  );
  return unique(present([...pulls.map((row) => row.number), ...commits.map(({ commit }) => commit)]));
}

export async function judgeClaims(
  ledger: Ledger,
  { rules, source, since, batchSize, readBackTo }: Judging,
): Promise<void> {
  const due = dueClaimants(ledger, since);
  if (due.length === 0) return;
  let targets = new Targets(ledger.rows, ledger.landings);
  const judge = (claimant: Claimant): NeedsLookups<Judgement | undefined> =>
    typeof claimant === "number" ? judgePull(claimant, targets, rules) : judgeCommit(claimant, targets, rules);

  for (const batch of chunks(due, batchSize)) {
    let judgements = await runLookups(batch.map(judge), source);
    // A revert early in the window is matched against the same candidates on the first night as on every later one.
    if (targets.lookedBackTo && (await readBackTo?.(targets.lookedBackTo))) {
      targets = new Targets(ledger.rows, ledger.landings);
      judgements = await runLookups(batch.map(judge), source);
    }
    const done = new Set<Claimant | undefined>(batch);
    ledger.claims = [
      ...ledger.claims.filter((claim) => !done.has(claimantOf(claim))),
      ...present(judgements).map((claim) => ({ ...claim, since })),
    ];
    ledger.scan.commitsToJudge = ledger.scan.commitsToJudge.filter(({ commit }) => !done.has(commit));
  }
}
