import type { SessionOutcome } from "../../model/marker.js";

export interface Tokens {
  /** Without cache. */
  input: number;
  /** With reasoning. */
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface Usage extends Tokens {
  /** The same request in another row or file has the same id. */
  id: string;
  model?: string;
  at?: number;
  branch?: string;
  /** The part of `cacheWrite` that is kept for an hour, at a higher price. */
  cacheWrite1h?: number;
  webSearches?: number;
  /** The sum of many requests, to which one request's long-context price does not apply. */
  isSum?: boolean;
  costUsd?: number;
}

export interface Ending {
  outcome: SessionOutcome;
  confidence: "high" | "medium" | "low";
}

/** What every format's reader yields. Cost, outcome and turns are worked out from these alone. */
export type LogEvent =
  /** `parent` is the session it was forked or spawned from. A headless run always ends with an explicit ending. */
  | { kind: "session"; id?: string; parent?: string; isSubagent?: boolean; isHeadless?: boolean }
  | { kind: "time"; at: number }
  /** A slash command starts a turn only if a response follows. */
  | { kind: "prompt"; id?: string; text: string; isCommand?: boolean }
  | { kind: "answer"; text: string }
  /** A tool call: one that edits `paths`, runs `command`, or does something else. */
  | { kind: "call"; id?: string; paths?: string[]; command?: string }
  | { kind: "result"; failed: boolean }
  | { kind: "usage"; usage: Usage }
  /** The session's running total so far, which replaces the rows before it. */
  | { kind: "total"; costUsd?: number; usage: Usage[] }
  | { kind: "ending"; ending: Ending }
  | { kind: "link"; repository: string; number: number }
  /** The log lacks part of the session's usage. */
  | { kind: "caveat"; text: string };

export interface LogFormat {
  title: string;
  agent: string;
  recognises(row: unknown): boolean;
  /** A reader for one file. Rows that it does not know yield nothing. */
  reader(path: string): (row: unknown) => Iterable<LogEvent>;
  /** The events of a line that need not be parsed. */
  skim?(line: Buffer): LogEvent[] | undefined;
}

export function ending(outcome: SessionOutcome): LogEvent {
  return { kind: "ending", ending: { outcome, confidence: "high" } };
}
