import { isDue, isRelanded, SETTLING_DAYS, type Traced } from "../../model/after-merge.js";
import type { Config } from "../../model/config.js";
import { type Landed, type Ledger, landedBy } from "../../model/ledger.js";
import { ascending, defined, firstWhere, nonEmpty } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { DAY, isInside, type Window } from "../../util/time.js";
import { LandedChanges } from "./changes.js";
import type { LineFate } from "./trace.js";

/** Raise this with any change that counts the same history differently: ledgers then follow their lines again. */
const LINE_RULES_VERSION = 2;

/**
 * Manages a ledger's stored line counts: drops the stale ones, lists the changes still to follow, and records results.
 */
export class LineRecords {
  readonly changes: LandedChanges;
  private readonly rules: string;
  /** Each revert with its target, sorted by when the revert landed. */
  private undoings: { revert: Landed; target: Landed; time: number; hash: number }[] = [];

  constructor(
    private readonly ledger: Ledger,
    config: Config,
    private readonly window: Window,
    readonly isRoutine: (change: Landed) => boolean,
  ) {
    this.changes = new LandedChanges(ledger);
    this.rules = JSON.stringify([LINE_RULES_VERSION, config["ignore-paths"] ?? [], config.branches ?? []]);
  }

  /**
   * Drops counts that were measured under other rules or for other commits, and those of changes that no longer count.
   */
  forgetStale(): void {
    const landed = new Set(this.changes.all);
    for (const change of [...this.ledger.rows.values(), ...this.ledger.pushes]) {
      const { traced } = change;
      if (traced && (!landed.has(change) || traced.under !== this.keyOf(change))) forget(change);
      else if (traced && this.isWronglyWithheld(change)) change.traced = { under: traced.under };
    }
  }

  /**
   * Whether the reason for withholding a count has gone. Repeats are detected only inside the window, so an older
   * routine change stays withheld.
   */
  private isWronglyWithheld(change: Landed): boolean {
    const gap = change.traced?.gap;
    if (gap === "relanded") return !isRelanded(change);
    return gap === "routine" && isInside(this.window, change.at) && !this.isRoutine(change);
  }

  forgetAll(): void {
    for (const change of this.changes.all) forget(change);
  }

  /**
   * Reloads the revert links, and drops each count whose 30 days now hold other reverts. Returns whether any was
   * dropped.
   */
  relink(): boolean {
    this.undoings = [...this.changes.undone()]
      .flatMap(([revert, targets]) =>
        targets.map((target) => ({
          revert,
          target,
          time: Date.parse(revert.at),
          hash: Number.parseInt(digest(`${revert.commit}${target.commit}`).slice(0, 6), 16),
        })),
      )
      .sort(ascending(({ time }) => time));
    const stale = this.changes.all.filter(
      (change) => change.traced?.settled && change.traced.amid !== this.revertsAmid(change),
    );
    for (const change of stale) Object.assign(change, { lines: undefined, traced: { under: this.keyOf(change) } });
    return stale.length > 0;
  }

  private revertsAmid(change: Landed): string | undefined {
    const { undoings } = this;
    const [landed, start] = [Date.parse(change.at), firstWhere(undoings, ({ revert }) => revert.at >= change.at)];
    let hash = 0;
    for (let index = start; (undoings[index]?.time ?? Infinity) <= landed + SETTLING_DAYS * DAY; index++) {
      const undoing = undoings[index];
      if (undoing && (undoing.revert === change || undoing.target.at >= change.at)) hash ^= undoing.hash;
    }
    return hash > 0 ? hash.toString(16) : undefined;
  }

  /** Whether the change is in the window, or has been traced since an earlier run when it was. */
  isFollowed(change: Landed): boolean {
    return change.traced !== undefined || isInside(this.window, change.at);
  }

  /** Oldest first. */
  unsettled(): Landed[] {
    return this.changes.all.filter((change) => !change.traced?.settled && this.isFollowed(change));
  }

  /** `isOver` says that the 30 days from its landing have been read. */
  record(change: Landed, { added, kept, gap, takenBy }: LineFate, isOver: boolean, asOf: string): void {
    const settled = (isOver && isDue(change, asOf) && gap !== "missing") || undefined;
    change.traced = this.tracedOf(change, settled, gap);
    change.lines = settled && !gap && added > 0 ? { added, kept } : undefined;
    if (!settled && !gap) change.traced.added = added;
    change.takenBy = gap ? undefined : nonEmpty(takenBy);
  }

  /** Records that the change's commit was not found. In a shallow history it may just be older than the cut. */
  recordAbsent(change: Landed, isCutShort: boolean, asOf: string): void {
    forget(change);
    const settled = (!isCutShort && isDue(change, asOf)) || undefined;
    change.traced = this.tracedOf(change, settled, isCutShort ? "missing" : "off-branch");
  }

  private tracedOf(change: Landed, settled: Traced["settled"], gap: Traced["gap"]): Traced {
    return defined<Traced>({ under: this.keyOf(change), amid: settled && this.revertsAmid(change), settled, gap });
  }

  /**
   * Withholds the counts of re-landed and routine changes. Either can become known long after the lines were counted.
   */
  withhold(): void {
    for (const change of this.changes.all) {
      if (!change.traced?.settled || !change.lines) continue;
      if (isRelanded(change)) change.traced.gap = "relanded";
      else if (this.isRoutine(change)) change.traced.gap = "routine";
      else continue;
      change.traced.added = change.lines.added;
      change.lines = undefined;
    }
  }

  private keyOf(change: Landed): string {
    return digest(this.rules + landedBy(change).sort().join()).slice(0, 6);
  }
}

function forget(change: Landed): void {
  if (!change.traced) return;
  change.traced = undefined;
  change.lines = undefined;
  change.takenBy = undefined;
  change.sharesFiles = undefined;
}
