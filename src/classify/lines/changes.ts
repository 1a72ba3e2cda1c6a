import { isRow, type Landed, type Ledger, landedBy, shortId, splitIds } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { ascending, groupBy, present } from "../../util/collections.js";

/** The fewest digits by which people name a commit. */
const PREFIX = 7;

/** Indexes the changes that landed directly on a counted branch by the commits that landed them. */
export class LandedChanges {
  /** Oldest first. */
  readonly all: Landed[];
  private readonly byCommit = new Map<string, Landed>();
  private byPrefix?: Map<string, [string, Landed][]>;

  constructor(private readonly ledger: Ledger) {
    // Where one commit lands several pull requests, its lines count once, for the first.
    const rows = [...ledger.rows.values()]
      .filter(({ outcome, base }) => outcome === "merged" && !base)
      .sort(ascending(({ number }) => number));
    for (const change of [...rows, ...ledger.pushes])
      for (const id of landedBy(change)) if (!this.byCommit.has(id)) this.byCommit.set(id, change);
    const pushes = ledger.pushes.filter((push) => this.landedBy(push.commit) === push);
    this.all = [...rows, ...pushes].sort(ascending(({ at }) => at));
  }

  landedBy(commit: string): Landed | undefined {
    return this.byCommit.get(shortId(commit));
  }

  /** Finds a change by pull request number, or by an id prefix of any commit that it contained or was landed by. */
  named({ pullRequest, commit = "" }: Change): Landed | undefined {
    if (pullRequest) {
      const row = this.ledger.rows.get(pullRequest);
      return row?.outcome === "merged" && !row.base ? row : undefined;
    }
    this.byPrefix ??= groupBy(
      [
        ...this.byCommit,
        ...this.all.filter(isRow).flatMap((row) => splitIds(row.commits).map((id): [string, Landed] => [id, row])),
      ],
      ([id]) => id.slice(0, PREFIX),
    );
    return this.byPrefix.get(commit.slice(0, PREFIX))?.find(([id]) => id.startsWith(shortId(commit)))?.[1];
  }

  /** Maps each revert to the changes that it reverts. */
  undone(): Map<Landed, Landed[]> {
    const pairs = this.all.flatMap((target) =>
      (target.reverts ?? []).flatMap((revert) => (revert.evidence === "unconfirmed" ? [] : { target, revert })),
    );
    const byRevert = groupBy(pairs, ({ revert }) => this.named(revert));
    return new Map([...byRevert].map(([revert, own]) => [revert, own.map(({ target }) => target)]));
  }

  /** The earlier changes that `change` names as the cause of a fault. */
  blamedBy(change: Landed): Landed[] {
    if (change.automation === "dependency-bots" || change.automation === "backports") return [];
    return present(change.blames?.map((blamed) => this.named(blamed)) ?? []).filter(
      (blamed) => blamed !== change && blamed.commit !== undefined && blamed.at <= change.at,
    );
  }
}
