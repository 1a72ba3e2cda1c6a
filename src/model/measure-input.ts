import type { Window } from "../util/time.js";
import type { Config } from "./config.js";
import type { Ledger } from "./ledger.js";
import type { BillsFile, Spending } from "./spending.js";

/** One repository: what was observed, and the rules to measure it by. */
export interface RepositoryData {
  ledger: Ledger;
  config: Config;
  /** Runs and bills, from the files beside the ledger. */
  spending?: Spending;
}

/** A repository that has no figures, and why. */
export interface Unread {
  name: string;
  error: string;
}

export type RevertEvidence = "all" | "strict";

/** Repositories measured together. `shared` is the running repository's configuration where it is the default for others. */
export interface MeasureInput {
  repositories: RepositoryData[];
  unread: Unread[];
  shared?: Config;
  /** Bills of an organisation that name none of its repositories, where all of those are measured. */
  organisationBills?: BillsFile["days"];
  /** Such bills of any other organisation. A part of them may belong here. */
  unplacedBills?: BillsFile["days"];
  window: Window;
  evidence: RevertEvidence;
}

export function isFromClone({ repositories }: Pick<MeasureInput, "repositories">): boolean {
  return repositories.some(({ ledger }) => ledger.source === "clone");
}
