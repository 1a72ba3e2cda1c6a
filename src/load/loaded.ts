import type { Session } from "../collect/logs/sessions.js";
import type { SessionsFile } from "../ledger/local-sessions.js";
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

/** This machine's sessions in one clone. */
export interface LocalSessions extends SessionsFile {
  /** The sessions whose logs still exist, by run id. */
  logs: Map<string | undefined, Session>;
  unreadable: number;
  /** These hold file paths, so they are never stored. */
  warnings: string[];
}

export interface Loaded extends MeasureInput {
  local?: LocalSessions;
  repositories: LoadedRepository[];
  isRollUp: boolean;
}
