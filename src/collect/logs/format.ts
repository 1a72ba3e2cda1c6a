import type { Environment } from "../../util/environment.js";
import type { TranscriptBuilder } from "./recorder.js";

/** Passes what one file's rows say to a `TranscriptBuilder`. Unknown rows are ignored. */
export interface RowReader {
  read(row: unknown): void;
  /** A fast path. Returns true if it handled the line without parsing it as JSON. */
  skip?(line: string): boolean;
  end?(): void;
}

export interface LogFormat {
  title: string;
  agent: string;
  /** Where the agent keeps such logs. */
  homes?(env: Environment, home: string): { folder: string; pattern: string }[];
  /** Whether this row identifies the format. Once one does, the rows before it are read too. */
  recognises(row: unknown): boolean;
  reader(log: TranscriptBuilder, path: string): RowReader;
}
