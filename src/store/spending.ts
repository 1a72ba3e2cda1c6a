import { posix } from "node:path";
import { formatSpending, mergeSpending, parseBills, parseSpending } from "../ledger/spending.js";
import type { Ledger } from "../model/ledger.js";
import { sameRepository } from "../model/repository-name.js";
import {
  BILLS_FILE,
  type BilledDay,
  type BillsFile,
  noSpending,
  SPENDING_FILE,
  type Spending,
  type SpendingFile,
} from "../model/spending.js";
import { type Changes, type Entry, type Store, textOf } from "./store.js";

/** Reading and writing the runs and bills beside a ledger. */

type Identity = Pick<Ledger, "repository" | "repositoryId">;

/** By id where both have one, since a name may pass to another repository. */
export function isSameRepository(a: Identity, b: Identity): boolean {
  const haveIds = a.repositoryId !== undefined && b.repositoryId !== undefined;
  return haveIds ? a.repositoryId === b.repositoryId : sameRepository(a.repository, b.repository);
}

export interface StoredSpending {
  spending: Spending;
  /** Where it was found. */
  spendingPaths: string[];
}

/** The files of this kind among all that was read from a store, which saves a request for them. */
export class SpendingFiles {
  private readonly files = new Map<string, SpendingFile>();
  private bills: BillsFile["days"] = [];

  constructor(private readonly store: Store) {}

  takeFrom(entries: Map<string, Entry>): Map<string, Entry> {
    for (const [path, entry] of entries) {
      const where = this.store.describe(path);
      if (posix.basename(path) === SPENDING_FILE) this.files.set(path, parseSpending(textOf(entry) ?? "", where));
      if (path === BILLS_FILE) this.bills = parseBills(textOf(entry) ?? "", where).days;
    }
    return entries;
  }

  of(identity: Identity): StoredSpending {
    const own = [...this.files].filter(([, file]) => isSameRepository(file, identity));
    const bills = this.bills
      .filter((day) => isSameRepository(day, identity))
      .map(({ repository: _name, repositoryId: _id, ...day }): BilledDay => day);
    return {
      spending: [...own.map(([, file]) => file), { ...noSpending(), bills }].reduce(mergeSpending),
      spendingPaths: own.map(([path]) => path),
    };
  }
}

/**
 * Writes a repository's file in `folder`. On a branch it moves there from `formerPaths`, and bills stay in their own
 * file. In a folder it holds a copy of them, since `combine` needs no token.
 */
export function spendingChanges(
  {
    ledger: { repository, repositoryId },
    spending = noSpending(),
    spendingPaths = [],
  }: { ledger: Identity } & Partial<StoredSpending>,
  rollUp: Spending["rollUp"],
  folder: string,
  isFolder: boolean,
): Changes {
  const bills = isFolder ? spending.bills : [];
  const text = formatSpending({
    ...spending,
    repository,
    repositoryId,
    bills,
    rollUp: rollUp?.fees.length ? rollUp : undefined,
  });
  const changes: Changes = new Map(isFolder ? [] : spendingPaths.map((path) => [path, null]));
  if (text !== undefined) changes.set(posix.join(folder, SPENDING_FILE), text);
  return changes;
}
