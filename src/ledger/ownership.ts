import type { Row } from "../model/ledger.js";
import { isOnCountedBranch, landedBy, shortId, splitIds } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { MINUTE } from "../util/time.js";

/** GitHub marks any pull request as merged once its commits are in, so a stranger's copy of one merges along with it. */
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

/** Whose each commit is: the first merged pull request's that held or landed it. Commits are given by short id. */
export class Ownership {
  private readonly counted = new Map<string, Row>();
  /** By pull requests whose change has gone no further than an uncounted branch. */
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
   * Its commits that are another's. One that was merged into a side branch lends only to what takes that merge along:
   * a branch that is tried on staging first is still its own work when it comes to the default branch.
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
