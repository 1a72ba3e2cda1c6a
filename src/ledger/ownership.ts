import type { Row } from "../model/ledger.js";
import { isOnCountedBranch, shortId, splitIds } from "../model/ledger.js";
import type { Trusts } from "../model/trust.js";
import { MINUTE } from "../util/time.js";

/** GitHub marks any pull request as merged once its commits are in, so a stranger's copy of one merges along with it. */
const STRANGERS_WAIT_MS = 5 * MINUTE;

export function heldBy({ commits, merges }: Row): string[] {
  return [...splitIds(commits), ...splitIds(merges)];
}

export function landedBy({ commit, landedWith }: Row): string[] {
  return [...(commit ? [shortId(commit)] : []), ...splitIds(landedWith)];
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

  constructor(rows: Iterable<Row>, trusts: Trusts) {
    for (const row of inOrderOfMerging(rows, trusts)) {
      const owners = row.base === "other" && !row.carriedBy ? this.elsewhere : this.counted;
      for (const id of [...heldBy(row), ...landedBy(row)]) if (!owners.has(id)) owners.set(id, row);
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
    const held = heldBy(row);
    const takesAlong = (lender: Row): boolean =>
      held.includes(shortId(lender.commit ?? "")) || lender.into === row.head;
    return new Set(
      splitIds(row.commits).filter((id) => {
        const [counted, elsewhere] = [this.counted.get(id), this.elsewhere.get(id)];
        if (elsewhere && elsewhere.number !== row.number && takesAlong(elsewhere)) return true;
        return counted !== undefined && counted.number !== row.number;
      }),
    );
  }
}
