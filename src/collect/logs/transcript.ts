import type { Edit } from "./edits.js";
import type { LastState } from "./outcome.js";
import type { Total } from "./totals.js";
import type { Turn } from "./turns.js";
import type { Place, Usage } from "./usage.js";

export interface Link {
  repository: string;
  number: number;
  at?: number;
  /** The branch that the session was on. */
  branch?: string;
  /** The session opened it, and did not just look at it. */
  isOpened?: boolean;
}

/** What ties a session to commits. It is kept only where a clone is there to compare it with. */
export interface SessionWork {
  edits: Edit[];
  /** Abbreviated ids from git's output. A rebase may have replaced these commits since. */
  commits: { at: number; commit: string }[];
  /** It ran a command that writes files, whose text the log does not show. */
  writesInShell: boolean;
  /** It committed, pushed or opened a pull request. */
  delivers: boolean;
}

export interface SessionIdentity {
  id?: string;
  /** The session that it was forked or spawned from. */
  parent?: string;
  isSubagent?: boolean;
  /** It may open with its parent's requests, and does not say where they end. */
  mayReplay?: boolean;
  /** Its header marks every row as inherited, so only the parent's log can show which rows really are. */
  hasLostItsStart?: boolean;
  /** Set for a non-interactive run. Such a run logs its ending, so a log without one means that the run failed. */
  isHeadless?: boolean;
  /** Set for a stream with less detail than the session's own log, which replaces it if both are given. */
  isSummary?: boolean;
}

/** What is kept of one file: counts and names, and nothing of the conversation. */
export interface Transcript extends SessionIdentity {
  agent: string;
  path: string;
  startedAt?: number;
  endedAt?: number;
  place: Place;
  usage: Usage[];
  totals: Total[];
  /** How many of `usage` came before the last total. */
  covered: number;
  turns: Turn[];
  state: LastState;
  /** Absent where the log shows no conversation. */
  hasEdited?: boolean;
  work?: SessionWork;
  links: Link[];
  /** The sessions of the subagents that it started. */
  spawned: string[];
  /** The calls that started subagents, where those have no sessions of their own. */
  delegations: string[];
  holdsSubagent: boolean;
  /** Why some of its requests are missing, as sentences for a warning. */
  gaps: string[];
  caveats: string[];
}

/** A file that is a log, and whose cost cannot be had. */
export interface Unreadable {
  path: string;
  /** Completes "The file …". */
  problem: string;
}
