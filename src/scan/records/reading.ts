import type { Objects } from "../../collect/records/objects.js";
import type { Config } from "../../model/config.js";
import type { Source } from "../../model/facts.js";
import type { Landed, Ledger, UnreadRecords } from "../../model/ledger.js";
import { LIMITS } from "../../model/limits.js";
import type { Window } from "../../util/time.js";

export const OVER_LIMIT = `one run reads at most ${LIMITS.recordsBytes / 2 ** 20} MiB of them`;

export interface RecordScan {
  ledger: Ledger;
  config: Config;
  window: Window;
  /** The changes that records apply to, oldest first: all but untrusted ones, backports and dependency updates. */
  changes: Landed[];
  source: Pick<Source, "pullFiles" | "commitFiles">;
  unread: UnreadRecords;
}

/** One kind of thing that git holds beside the changes. */
export interface Reader {
  /** Records of this kind are known to exist, so failing to read them deserves a warning. */
  isExpected: boolean;
  /** Absent where there can be nothing to read. */
  read?: (objects: Objects) => Promise<void>;
}
