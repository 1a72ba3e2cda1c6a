import { hasRun } from "../classify/agents/markers.js";
import { claimOfCommit, underAnyName } from "../classify/reverts/claims.js";
import type { Rules } from "../classify/rules.js";
import { landingsIn, pullsLandedBy } from "../classify/work/landings.js";
import { classifyPull, type Known } from "../classify/work/pull-request.js";
import { classifyPush } from "../classify/work/push.js";
import type { PullBatch } from "../collect/github/pull-reader.js";
import { isMergedOnGitHub } from "../ledger/link-landings.js";
import { linkWork } from "../ledger/link-work.js";
import { mergePush, mergeRow } from "../ledger/merge.js";
import { inOrderOfMerging, Ownership } from "../ledger/ownership.js";
import { erasedRuns } from "../ledger/parked.js";
import type { LandedCommit, PullFacts } from "../model/facts.js";
import { type Ledger, type Parked, type Row, shortId } from "../model/ledger.js";
import { forkOf, type Trusts } from "../model/trust.js";
import { groupBy } from "../util/collections.js";

/** Classifies what a scan reads and enters it in the ledger, so that little of a page's text outlives the page. */
export class Recorder {
  readonly read = new Set<number>();
  /** The facts that a later step will need again, kept to save a request. */
  readonly kept = new Map<number, PullFacts>();
  private commits: LandedCommit[] = [];
  /** The cached result of `link`, cleared by `changed`. */
  private ownership?: Ownership;

  constructor(
    private readonly ledger: Ledger,
    private readonly rules: Rules,
    private readonly trusts: Trusts,
    private readonly progress: (read: number) => void,
    private readonly alsoKept: number[] = [],
  ) {}

  pulls({ pulls, unreadable }: PullBatch): void {
    const { rows, scan } = this.ledger;
    const parked = groupBy(this.ledger.parked, (entry) => entry.joined);
    for (const pull of pulls) {
      const row = this.enter(pull, { parked: parked.get(pull.number) });
      this.read.add(row.number);
      if (row.claim || row.unsized || this.alsoKept.includes(row.number)) this.kept.set(row.number, pull);
      else this.kept.delete(row.number);
    }
    const failures = new Map(scan.unreadable.map((entry) => [entry.number, entry]));
    for (const { number } of pulls) failures.delete(number);
    for (const { number, at, forkAssociation } of unreadable) {
      const known = failures.get(number) ?? rows.get(number);
      failures.set(number, { number, at: at ?? known?.at, fork: forkOf(forkAssociation) ?? known?.fork });
      this.read.add(number);
    }
    scan.unreadable = [...failures.values()];
    const tried = new Set([...pulls, ...unreadable].map(({ number }) => number));
    scan.pullsToRead = scan.pullsToRead.filter((number) => !tried.has(number));
    this.progress(this.read.size);
  }

  /** Classifies a pull request again, now that more is known of its commits. */
  restate(pull: PullFacts, known: Known): Row {
    const { base, ownersKnown } = this.ledger.rows.get(pull.number) ?? {};
    const parked = this.ledger.parked.filter(({ joined }) => joined === pull.number);
    return Object.assign(this.enter(pull, { ...known, parked }), { base, ownersKnown });
  }

  forget(numbers: number[]): void {
    if (numbers.length === 0) return;
    const { rows, scan } = this.ledger;
    for (const number of numbers) rows.delete(number);
    this.changed();
    scan.unreadable = scan.unreadable.filter(({ number }) => !numbers.includes(number));
  }

  /** Buffers commits until `link`. By then most are known to be ordinary merges, and are dropped. */
  history(commits: LandedCommit[]): void {
    this.commits.push(...commits.filter((commit) => this.needsCloserLook(commit)));
  }

  /** Invalidates the links. A step that edits the ledger directly must call this. */
  changed(): void {
    this.ownership = undefined;
  }

  /** Enters the buffered commits, and links the ledger's work if anything has changed since the last call. */
  link(): Ownership {
    this.commits = this.commits.filter((commit) => this.needsCloserLook(commit));
    if (this.commits.length > 0) this.enterCommits();
    this.ownership ??= linkWork(this.ledger, this.trusts);
    return this.ownership;
  }

  private needsCloserLook({ oid, message }: LandedCommit): boolean {
    const row = this.ledger.rows.get(pullsLandedBy(message, this.rules).numbers[0] ?? 0);
    return row?.commit !== oid || Boolean(row.landedByBot || row.base);
  }

  private enter(pull: PullFacts, known: Known): Row {
    const { ledger, rules } = this;
    const earlier = ledger.rows.get(pull.number);
    // Drop the saved copy of an erased marker once its run is back in the body.
    const parked = known.parked?.filter((entry) => !entry.erased || !hasRun(pull.body, entry.engagement));
    if (parked?.length !== known.parked?.length)
      ledger.parked = ledger.parked.filter((entry) => entry.joined !== pull.number || parked?.includes(entry));
    let fresh = classifyPull(pull, rules, { ...known, parked });
    const erased = erasedRuns(earlier, fresh).map((entry): Parked => ({ ...entry, joined: pull.number }));
    if (erased.length > 0) {
      ledger.parked.push(...erased);
      fresh = classifyPull(pull, rules, { ...known, parked: [...(parked ?? []), ...erased] });
    }
    const row = mergeRow(earlier, fresh, pull);
    ledger.rows.set(row.number, row);
    this.changed();
    return row;
  }

  private enterCommits(): void {
    const { ledger, rules } = this;
    const isMerged = (number: number): boolean => isMergedOnGitHub(ledger, number);
    const ownership = new Ownership(inOrderOfMerging(ledger.rows.values(), this.trusts));
    const judged = ledger.claims.filter(({ outdated }) => !outdated);
    const known = new Set([...ledger.scan.commitsToJudge, ...judged].map(({ commit }) => commit));
    const pushes = new Map(ledger.pushes.map((push) => [push.commit, push]));
    for (const commit of this.commits) {
      const { oid, at } = commit;
      const owner = ownership.countedOwnerOf(shortId(oid));
      ledger.landings.push(...landingsIn(commit, rules, isMerged));
      if (owner && isMerged(owner.number)) continue;
      if (!known.has(oid) && claimOfCommit(commit, underAnyName(rules)))
        ledger.scan.commitsToJudge.push({ commit: oid, at });
      known.add(oid);
      const earlier = pushes.get(oid);
      const push = !earlier || earlier.outdated ? classifyPush(commit, rules) : undefined;
      if (push) pushes.set(oid, mergePush(earlier, { ...push, unchecked: true }));
    }
    ledger.pushes = [...pushes.values()];
    this.commits = [];
    this.changed();
  }
}
