import { SIGNATURE } from "../model/product.js";
import { UserError } from "../util/errors.js";

/** A whole file, or the names in a folder. */
export type StoreEntry = { bytes: Buffer } | { names: string[] };

/** Text to write, as such or in UTF-8, or null to delete the file. */
export type Content = string | Buffer | null;

/** By path. */
export type Changes = Map<string, Content>;

/** Where the ledger and the report are kept: a branch or a folder. Paths use `/` and start at the product's own folder. */
export interface Store {
  /** Anyone can read what is written here. */
  readonly isPublic: boolean;
  /** Names a path for a person. */
  describe(path: string): string;
  /** Paths that do not exist are left out. */
  read(paths: string[]): Promise<Map<string, StoreEntry>>;
  /** On a branch this is one commit. Resolves to whether anything changed. */
  write(changes: Changes, message: string): Promise<boolean>;
}

/** Another run wrote the ledger while this one was scanning. */
export class LedgerChanged extends UserError {
  constructor() {
    super("Another run keeps writing the ledger. Give the workflows that run report the same concurrency: group.");
  }
}

export function bytesOf(entry: StoreEntry | undefined): Buffer | undefined {
  return entry && "bytes" in entry ? entry.bytes : undefined;
}

export function asBytes(content: string | Buffer): Buffer {
  return typeof content === "string" ? Buffer.from(content) : content;
}

export function textOf(entry: StoreEntry | undefined): string | undefined {
  return bytesOf(entry)?.toString();
}

export function namesOf(entry: StoreEntry | undefined): string[] {
  return entry && "names" in entry ? entry.names : [];
}

export function isLedgerPath(path: string): boolean {
  return /(^|\/)ledger(-[\d-]+)?\.json$/.test(path);
}

/**
 * Whether the product wrote this file, and so may replace it. Most files carry a signature. A ledger needs none,
 * because it is parsed before it is replaced. A .jsonl file of notes has no room for one, so its first line is checked.
 */
export function isOurs(path: string, entry: StoreEntry): boolean {
  const opening = bytesOf(entry)?.toString("utf8", 0, 300).trimStart();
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
