import { closeSync, openSync, readSync } from "node:fs";
import { Decompress } from "fzstd";
import { LIMITS } from "../../model/limits.js";
import { UserError } from "../../util/errors.js";

const [LF, CR] = [10, 13];
/** Small, since a few bytes of Zstandard can stand for a great many. */
const PACKED_BYTES = 4096;

/** One buffer serves every file, which keeps memory flat however much is read. */
const shared = Buffer.allocUnsafe(1 << 18);

export class DamagedArchive extends Error {}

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
      throw new DamagedArchive();
    }
    return ready.splice(0);
  };
  for (const chunk of chunks) yield* push(new Uint8Array(chunk), false);
  yield* push(new Uint8Array(), true);
}

/** JSON escapes a carriage return, so a bare one can only end a line. */
function withLineFeeds(chunk: Buffer): Buffer {
  for (let at = chunk.indexOf(CR); at >= 0; at = chunk.indexOf(CR, at + 1)) if (chunk[at + 1] !== LF) chunk[at] = LF;
  return chunk;
}

/**
 * Passes on a file's lines as bytes, with their ends, each valid only during its call. `readline` would decode all of
 * them, though most are never parsed, and cannot refuse a line that is too long.
 */
export function eachLine(path: string, take: (line: Buffer) => void): void {
  let begun: Buffer[] = [];
  let length = 0;
  const chunks = path.endsWith(".zst") ? unpacked(chunksOf(path, PACKED_BYTES)) : chunksOf(path, shared.length);
  for (const chunk of chunks) {
    let start = 0;
    for (let end = withLineFeeds(chunk).indexOf(LF); end >= 0; end = chunk.indexOf(LF, start)) {
      const piece = chunk.subarray(start, end + 1);
      start = end + 1;
      if (length === 0) take(piece);
      else {
        take(Buffer.concat([...begun, piece]));
        [begun, length] = [[], 0];
      }
    }
    if (start < chunk.length) begun.push(Buffer.from(chunk.subarray(start)));
    length += chunk.length - start;
    if (length > LIMITS.logLineBytes) {
      throw new UserError(
        `${path} has a line over the limit of ${LIMITS.logLineBytes >> 20} MiB. Give the log that the agent wrote, one JSON object a line.`,
      );
    }
  }
  if (length > 0) take(Buffer.concat(begun));
}
