/** What GitHub and a clone both tell the rules. Facts hold text and names; the ledger holds neither. */

export interface Account {
  login: string;
  isBot: boolean;
}

export interface CommitFacts {
  oid: string;
  message: string;
  author: { name: string; email: string };
}

export interface LandedCommit extends CommitFacts {
  at: string;
}

/** The checks on one head of a pull request. Heads without checks are not listed. */
export interface HeadChecks {
  oid: string;
  failed: boolean;
  pending: boolean;
}

export interface FileChange {
  path: string;
  additions: number;
  deletions: number;
}

export interface PullFacts {
  number: number;
  title: string;
  body: string;
  state: "OPEN" | "CLOSED" | "MERGED";
  author?: Account;
  /** The author's association with the repository, on a pull request from a fork. */
  forkAssociation?: string;
  baseBranch: string;
  headBranch: string;
  createdAt: string;
  updatedAt: string;
  closedAt?: string;
  labels: string[];
  commits: CommitFacts[];
  mergeCommit?: CommitFacts;
  size?: { files: number; additions?: number; deletions?: number };
  /** Enough of the changed paths to tell the kind of change. */
  paths: string[];
  /** Each reviewer's latest verdict. Absent where reviews cannot be read. */
  reviews?: { approves: boolean; author?: Account }[];
  /** Absent where checks cannot be read. */
  heads?: HeadChecks[];
  /** The latest result of each check on the last head, where the configuration names gates. */
  namedChecks?: { name: string; passed: boolean; failed: boolean }[];
}

export interface OwnedCommit extends LandedCommit {
  /** The merged pull request that brought the commit in. */
  owner?: number;
}

/** The questions that a rule may ask. An answer is absent where the thing does not exist or cannot be read. */
export interface Lookups {
  pull: { key: number; answer: PullFacts };
  /** By whole or abbreviated id. */
  commit: { key: string; answer: OwnedCommit };
  pullFiles: { key: number; answer: FileChange[] };
  commitFiles: { key: string; answer: FileChange[] };
}

export type LookupKind = keyof Lookups;

export type Source = {
  [Kind in LookupKind]: (keys: Lookups[Kind]["key"][]) => Promise<Map<Lookups[Kind]["key"], Lookups[Kind]["answer"]>>;
};
