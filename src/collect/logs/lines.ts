import { closeSync, openSync, readSync } from "node:fs";
import { LIMITS } from "../../model/limits.js";
import { UserError } from "../../util/errors.js";

const CHUNK_BYTES = 1 << 20;
const NEWLINE = 10;

/** One buffer serves every file, which keeps memory flat however much is read. */
const shared = Buffer.allocUnsafe(CHUNK_BYTES);

/**
 * A file's lines as bytes, each valid only until the next is asked for. `readline` would decode all of them, though
 * most are never parsed, and cannot refuse a line that is too long.
 */
export function* linesOf(path: string): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    let buffer = shared;
    let filled = 0;
    for (let read = -1; read !== 0; ) {
      if (filled === buffer.length) {
        if (filled >= LIMITS.logLineBytes) {
          throw new UserError(
            `${path} has a line over the limit of ${LIMITS.logLineBytes >> 20} MiB. Give the log that the agent wrote, one JSON object a line.`,
          );
        }
        buffer = Buffer.concat([buffer], filled * 2);
      }
      read = readSync(file, buffer, filled, buffer.length - filled, null);
      const data = buffer.subarray(0, filled + read);
      let start = 0;
      for (let end = data.indexOf(NEWLINE, filled); end >= 0; end = data.indexOf(NEWLINE, start)) {
        yield data.subarray(start, end);
        start = end + 1;
      }
      filled = data.copy(buffer, 0, start);
    }
    if (filled > 0) yield buffer.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}
