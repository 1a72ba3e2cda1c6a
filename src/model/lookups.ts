import type { FileChange, LandedCommit, PullFacts } from "./facts.js";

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
