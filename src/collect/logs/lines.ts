import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { Decompress } from "fzstd";
import { LIMITS } from "../../model/limits.js";

/** The read size for compressed logs. It is small because a few bytes of Zstandard can expand enormously. */
const PACKED_BYTES = 4096;

/** One buffer serves every file, which keeps memory flat however much is read. */
const shared = Buffer.allocUnsafe(120_000);

/** The message is a phrase that follows the file's name, such as "is cut off". */
export class UnreadableLog extends Error {}

function* chunksOf(path: string, size: number): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    for (let read = readSync(file, shared, 0, size, null); read > 0; read = readSync(file, shared, 0, size, null))
      yield shared.subarray(0, read);
  } finally {
    closeSync(file);
  }
}

function* unpacked(chunks: Iterable<Buffer>): Generator<Buffer> {
  const ready: Buffer[] = [];
  const stream = new Decompress((bytes) => ready.push(Buffer.from(bytes)));
  const push = (bytes: Uint8Array, isLast: boolean): Buffer[] => {
    try {
      stream.push(bytes, isLast);
    } catch {
      throw new UnreadableLog("is cut off, or is not valid Zstandard");
    }
    return ready.splice(0);
  };
  for (const chunk of chunks) yield* push(new Uint8Array(chunk), false);
  yield* push(new Uint8Array(), true);
}

/**
 * Calls `take` with each line and its line ending, decoded as Latin-1. JSON parses over twice as fast that way, and
 * `decoded` converts the few strings that matter. `readline` is not used, because it cannot limit a line's length.
 */
export function eachLine(path: string, take: (line: string) => void, isDone?: () => boolean): void {
  let begun = "";
  const chunks = path.endsWith(".zst") ? unpacked(chunksOf(path, PACKED_BYTES)) : chunksOf(path, shared.length);
  for (const bytes of chunks) {
    const raw = bytes.toString("latin1");
    // JSON escapes a carriage return, so a bare one can only end a line.
    const chunk = raw.includes("\r") ? raw.replace(/\r(?!\n)/g, "\n") : raw;
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      take(begun + chunk.slice(start, end + 1));
      if (isDone?.()) return;
      begun = "";
      start = end + 1;
    }
    begun += chunk.slice(start);
    if (begun.length > LIMITS.logLineBytes) {
      throw new UnreadableLog(
        `has a line over the limit of ${LIMITS.logLineBytes >> 20} MiB. Give the log that the agent wrote, one JSON object a line`,
      );
    }
  }
  if (begun) take(begun);
}

/**
 * Re-decodes a Latin-1 string from `eachLine` as UTF-8. A string that JSON escapes already decoded is left as it is.
 */
export function decoded(text: string): string {
  if (!/[\x80-\xff]/.test(text) || /[\u0100-\uffff]/.test(text)) return text;
  const bytes = Buffer.from(text, "latin1");
  return isUtf8(bytes) ? bytes.toString() : text;
}
