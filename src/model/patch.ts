/** A diff as the line tracker reads it. These hold paths and code, so none of them is ever stored. */

/** Why a diff could not be read. */
export type DiffGap = "too-large" | "missing";

/** Lines are without their whitespace, and hold one character for each byte, since their encoding is not known. */
export interface Hunk {
  /** How many lines of the old file come before the hunk. */
  start: number;
  removed: string[];
  added: string[];
}

export interface FilePatch {
  /** Absent for a new file. */
  from?: string;
  /** Absent for a deleted one. */
  to?: string;
  hunks: Hunk[];
  /** The blob id of the new content, or of the old content if the file was deleted. */
  blob?: string;
  /** Its lines are not read, and count for nobody: it is binary, or its path is left out. */
  isUncounted?: boolean;
  gap?: DiffGap;
}

export interface Patch {
  files: FilePatch[];
  /** The diff could not be read at all, so `files` says nothing. */
  isMissing?: boolean;
}

/** Two commits to compare. A first commit has no `parent`. */
export interface CommitRange {
  commit: string;
  parent?: string;
}

export interface GraphCommit {
  oid: string;
  parents: string[];
  /** As its committer's clock had it, in milliseconds. */
  date: number;
}
