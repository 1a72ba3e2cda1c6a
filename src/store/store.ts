import { SIGNATURE } from "../model/product.js";
import { UserError } from "../util/errors.js";

/** A file's whole text, or the names in a folder. */
export type Entry = { text: string } | { names: string[] };

/** Text to write, or null to delete, by path. */
export type Changes = Map<string, string | null>;

/** Where the ledger and the report are kept: a branch or a folder. Paths use `/` and start at the product's own folder. */
export interface Store {
  /** Names a path for a person. */
  describe(path: string): string;
  /** Paths that do not exist are left out. */
  read(paths: string[]): Promise<Map<string, Entry>>;
  /** All or nothing. Resolves to whether anything changed. */
  write(changes: Changes, message: string): Promise<boolean>;
}

/** Another run wrote the ledger while this one was scanning. */
export class LedgerChanged extends UserError {
  constructor() {
    super("Another run keeps writing the ledger. Give the workflows that run report the same concurrency: group.");
  }
}

export function textOf(entry: Entry | undefined): string | undefined {
  return entry && "text" in entry ? entry.text : undefined;
}

export function namesOf(entry: Entry | undefined): string[] {
  return entry && "names" in entry ? entry.names : [];
}

export function isLedgerPath(path: string): boolean {
  return /(^|\/)ledger(-[\d-]+)?\.json$/.test(path);
}

/** A ledger has been parsed before it is replaced, and notes have no room for a signature. */
export function isOurs(path: string, entry: Entry): boolean {
  const opening = textOf(entry)?.slice(0, 300).trimStart();
  if (opening === undefined) return false;
  return (
    isLedgerPath(path) ||
    opening.includes(SIGNATURE) ||
    (path.endsWith(".jsonl") && /^(\{"text":"outcome: |$)/.test(opening))
  );
}

export function notOurs(where: string, option: "path" | "out"): UserError {
  return new UserError(
    `${where} exists and was not written by this product, so nothing was written. Set ${option} to a folder of its own.`,
  );
}
