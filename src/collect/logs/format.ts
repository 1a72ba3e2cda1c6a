import type { Environment } from "../../util/environment.js";
import type { TranscriptBuilder } from "./recorder.js";

/** Tells a recorder what the rows of one file say. Rows that it does not know say nothing. */
export interface RowReader {
  read(row: unknown): void;
  /** Deals with a line without parsing it, where it can. */
  skip?(line: string): boolean;
  end?(): void;
}

export interface LogFormat {
  title: string;
  agent: string;
  /** Where the agent keeps such logs. */
  homes?(env: Environment, home: string): { folder: string; pattern: string }[];
  /** Whether this row can be no other format's. The rows before it are then read too. */
  recognises(row: unknown): boolean;
  reader(log: TranscriptBuilder, path: string): RowReader;
}
