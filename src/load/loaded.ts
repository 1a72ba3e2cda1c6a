import type { MeasureInput, RepositoryData } from "../model/measure-input.js";
import type { StoredLedger } from "../store/repository-files.js";

/** A repository's data, with where its ledger was found. */
export interface LoadedRepository extends RepositoryData {
  stored?: Omit<StoredLedger, "ledger">;
  /** The parked files that its ledger has taken in. */
  parkedPaths: string[];
  /** Where on the branch its `spending` was found. */
  spendingPaths?: string[];
}

export interface Loaded extends MeasureInput {
  repositories: LoadedRepository[];
  isRollUp: boolean;
}
