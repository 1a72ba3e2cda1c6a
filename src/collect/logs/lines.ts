import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { Decompress } from "fzstd";
import { LIMITS } from "../../model/limits.js";

/** Small, since a few bytes of Zstandard can stand for a great many. */
const PACKED_BYTES = 4096;

/** One buffer serves every file, which keeps memory flat however much is read. */
const shared = Buffer.allocUnsafe(120_000);

/** Its message reads on from the file's name. */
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
 * Passes on a file's lines with their ends, one character to a byte. JSON parses the same that way in under half of
 * the time, and the few texts that matter are then `decoded`. `readline` cannot refuse a line that is too long.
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

/** Text from such a line, as UTF-8. What JSON had escaped is text already, and stays. */
export function decoded(text: string): string {
  if (!/[\x80-\xff]/.test(text) || /[\u0100-\uffff]/.test(text)) return text;
  const bytes = Buffer.from(text, "latin1");
  return isUtf8(bytes) ? bytes.toString() : text;
}
