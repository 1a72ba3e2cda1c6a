import { isOnCountedBranch, landedBy, type Row, shortId, splitIds } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { MINUTE } from "../util/time.js";

/**
 * GitHub marks any pull request as merged once its commits are in, so a stranger's copy merges along with the original.
 * Untrusted pull requests are sorted this much later, so that the original owns the commits.
 */
const STRANGERS_WAIT_MS = 5 * MINUTE;

export function heldBy({ commits, merges }: Row): string[] {
  return splitIds(commits && merges ? `${commits} ${merges}` : (commits ?? merges));
}

export function allCommitsOf(row: Row): string[] {
  return heldBy(row).concat(landedBy(row));
}

export function inOrderOfMerging(rows: Iterable<Row>, trusts: Trusts): Row[] {
  return [...rows]
    .filter(({ outcome }) => outcome === "merged")
    .map((row) => ({ row, time: Date.parse(row.at) + (trusts(row) ? 0 : STRANGERS_WAIT_MS) }))
    .sort((a, b) => a.time - b.time || a.row.number - b.row.number)
    .map(({ row }) => row);
}

/** Maps each commit, by short id, to its owner: the first merged pull request that held or landed it. */
export class Ownership {
  private readonly counted = new Map<string, Row>();
  /** The commits of pull requests that have gone no further than an uncounted branch. */
  private readonly elsewhere = new Map<string, Row>();

  /** `merged` are in order of merging. */
  constructor(merged: Row[]) {
    for (const row of merged) {
      const owners = row.base === "other" && !row.carriedBy ? this.elsewhere : this.counted;
      for (const id of allCommitsOf(row)) if (!owners.has(id)) owners.set(id, row);
    }
  }

  /** The pull request with which a commit is on a counted branch. */
  countedOwnerOf(id: string): Row | undefined {
    const owner = this.counted.get(id);
    return isOnCountedBranch(owner) ? owner : undefined;
  }

  /**
   * The commits of `row` that another pull request owns. A merge into an uncounted branch owns them only if `row`
   * includes that merge: a branch that was tried on staging first is still its own work on the default branch.
   */
  borrowedBy(row: Row): Set<string> {
    const takesAlong = (lender: Row): boolean =>
      heldBy(row).includes(shortId(lender.commit ?? "")) || lender.into === row.head;
    return new Set(
      splitIds(row.commits).filter((id) => {
        const elsewhere = this.elsewhere.get(id);
        if (elsewhere && elsewhere.number !== row.number && takesAlong(elsewhere)) return true;
        return (this.counted.get(id)?.number ?? row.number) !== row.number;
      }),
    );
  }
}
