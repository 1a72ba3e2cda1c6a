/** What git-ai's notes and Entire's checkpoints tell the rules. Nothing else is taken from them. */

/** Lines of one file that a note gives to a tool. Names are as the note has them. */
export interface NotedLines {
  path: string;
  tool: string;
  model?: string;
  lines: number;
}

/** Input, output, cache reads and cache writes. */
export type TokenCounts = [number, number, number, number];

/** One session, as one checkpoint saw it. */
export interface SessionRecord {
  session: string;
  tool?: string;
  model?: string;
  at?: number;
  isReview: boolean;
  tokens?: TokenCounts;
  /** The token counts are known to be wrong. */
  isMiscounted?: boolean;
  /** The line of the session's transcript from which its tokens are counted. Absent where no other record repeats them. */
  start?: number;
}
