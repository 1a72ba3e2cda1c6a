import { claimOfCommit } from "../classify/reverts/claims.js";
import type { Rules } from "../classify/rules.js";
import { landingsIn, pullsLandedBy } from "../classify/work/landings.js";
import { classifyPull } from "../classify/work/pull-request.js";
import type { PullBatch } from "../collect/github/pull-reader.js";
import { isMergedOnGitHub, linkLandings } from "../ledger/link-landings.js";
import { mergeRow } from "../ledger/merge.js";
import type { LandedCommit, PullFacts } from "../model/facts.js";
import type { Ledger } from "../model/ledger.js";
import { groupBy } from "../util/collections.js";

/** Classifies what a scan reads and enters it in the ledger, so that no page's text outlives the page. */
export class Recorder {
  readonly read = new Set<number>();
  /** Kept so that judging a revert need not ask for its pull request again. */
  readonly claimants = new Map<number, PullFacts>();
  private commits: LandedCommit[] = [];

  constructor(
    private readonly ledger: Ledger,
    private readonly rules: Rules,
    private readonly progress: (read: number) => void,
  ) {}

  pulls({ pulls, unreadable }: PullBatch): void {
    const { rows, scan } = this.ledger;
    const parked = groupBy(this.ledger.parked, (entry) => entry.joined);
    for (const pull of pulls) {
      const row = mergeRow(rows.get(pull.number), classifyPull(pull, this.rules, parked.get(pull.number)), pull);
      rows.set(row.number, row);
      this.read.add(row.number);
      if (row.claim) this.claimants.set(row.number, pull);
    }
    const failures = new Map(scan.unreadable.map((entry) => [entry.number, entry.at]));
    for (const { number } of pulls) failures.delete(number);
    for (const { number, at } of unreadable) {
      failures.set(number, at ?? failures.get(number) ?? rows.get(number)?.at);
      this.read.add(number);
    }
    scan.unreadable = [...failures].map(([number, at]) => ({ number, at }));
    const tried = new Set([...pulls, ...unreadable].map(({ number }) => number));
    scan.pullsToRead = scan.pullsToRead.filter((number) => !tried.has(number));
    this.progress(this.read.size);
  }

  forget(numbers: number[]): void {
    const { rows, scan } = this.ledger;
    for (const number of numbers) rows.delete(number);
    scan.unreadable = scan.unreadable.filter(({ number }) => !numbers.includes(number));
  }

  /** Held until `settle`, by when most are known to be ordinary merges that need no closer look. */
  history(commits: LandedCommit[]): void {
    const isAccountedFor = ({ oid, message }: LandedCommit): boolean => {
      const row = this.ledger.rows.get(pullsLandedBy(message, this.rules).numbers[0] ?? 0);
      return row?.commit === oid && !row.landedByBot && !row.base;
    };
    this.commits.push(...commits.filter((commit) => !isAccountedFor(commit)));
  }

  settle(): void {
    const { ledger, rules } = this;
    const isMerged = (number: number): boolean => isMergedOnGitHub(ledger, number);
    const known = new Set([...ledger.scan.commitsToJudge, ...ledger.claims].map(({ commit }) => commit));
    for (const row of ledger.rows.values()) if (isMerged(row.number) && !row.base) known.add(row.commit);
    for (const commit of this.commits) {
      ledger.landings.push(...landingsIn(commit, rules, isMerged));
      if (!known.has(commit.oid) && claimOfCommit(commit, rules))
        ledger.scan.commitsToJudge.push({ commit: commit.oid, at: commit.at });
      known.add(commit.oid);
    }
    this.commits = [];
    linkLandings(ledger);
  }
}
