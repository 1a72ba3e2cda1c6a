/** What GitHub and a clone both tell the rules. Facts hold text and names; the ledger holds neither. */

export interface Account {
  login: string;
  isBot: boolean;
}

export interface CommitFacts {
  oid: string;
  message: string;
  author: { name: string; email: string };
  /** Absent where the parents are unknown. `isMergeCommit` then goes by the message. */
  isMerge?: boolean;
}

export interface LandedCommit extends CommitFacts {
  at: string;
}

/** The checks on one head of a pull request. Heads without checks are not listed. */
interface HeadChecks {
  oid: string;
  /** The names of those that failed. */
  failed: string[];
  pending: boolean;
}

export interface Review {
  /** What it said when it was submitted. A mere comment has none. */
  verdict?: "approves" | "requests-changes";
  isDismissed?: boolean;
  author?: Account;
  /** Its author may push to the repository, or belongs to it. Anyone at all can review a public one. */
  isByInsider: boolean;
  commit?: string;
  at?: string;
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
  /** Oldest first. Of a very long list, the start and the end. */
  commits: CommitFacts[];
  /** How many commits it holds besides those. */
  unlistedCommits?: number;
  /** The dates of its oldest and its newest commit. */
  firstCommitAt?: string;
  lastCommitAt?: string;
  mergeCommit?: CommitFacts;
  size?: { files: number; additions?: number; deletions?: number };
  /** Enough of the changed paths to tell the kind of change and its folder. */
  paths: string[];
  /** When it was last marked ready for review, or else opened. Absent where that is not known. */
  readyAt?: string;
  /** Oldest first. Absent where reviews cannot be read. */
  reviews?: Review[];
  /** Absent where checks cannot be read. */
  heads?: HeadChecks[];
  /** The latest result of each check on the last head, where the configuration names gates. */
  namedChecks?: { name: string; passed: boolean; failed: boolean }[];
}

/** How GitHub, bors and homu open a merge commit. The pull request's title is below it. */
export const MERGE_SUBJECT = /^(?:Merge pull request|(?:Auto|Rollup) merge of|Merge) #\d+(?: #\d+)*/;

export function isMergeCommit({ isMerge, message }: CommitFacts): boolean {
  return (
    isMerge ??
    /^Merge (?:(?:remote-tracking )?branch|pull request|commit|tag|[\da-f]{7,64} into|\S+ into) /.test(message)
  );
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
  /** Whether `owner/name` is an earlier name of this repository. */
  isFormerName: { key: string; answer: boolean };
  pullFiles: { key: number; answer: FileChange[] };
  /** How many lines a commit added and removed. */
  commitLines: { key: string; answer: number };
  commitFiles: { key: string; answer: FileChange[] };
}

export type LookupKind = keyof Lookups;

export type Source = {
  [Kind in LookupKind]: (keys: Lookups[Kind]["key"][]) => Promise<Map<Lookups[Kind]["key"], Lookups[Kind]["answer"]>>;
};
