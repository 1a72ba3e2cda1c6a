import { type GitPlace, git, startGit } from "./git.js";

export interface BlobStart {
  oid: string;
  size: number;
  /** The start of the blob, up to the requested length. */
  bytes: Buffer;
}

const NEWLINE = 10;

/** Which of `oids` are present locally. The set also holds git's "missing" lines, so use it only for look-ups. */
export async function heldOf(place: GitPlace, oids: string[]): Promise<Set<string>> {
  if (oids.length === 0) return new Set();
  const { output } = await git(place, ["cat-file", "--batch-check=%(objectname)", "--buffer"], `${oids.join("\n")}\n`);
  return new Set(output.split("\n"));
}

/** The first `most` bytes of each blob, one at a time. Those that git lacks are left out. */
export async function* readBlobs(place: GitPlace, oids: string[], most: number): AsyncGenerator<BlobStart> {
  if (oids.length === 0) return;
  const { stdout, exit, stop } = startGit(place, ["cat-file", "--batch", "--buffer"], `${oids.join("\n")}\n`);
  let heading = "";
  let blob: { oid: string; size: number; parts: Buffer[]; read: number } | undefined;
  try {
    for await (let chunk of stdout as AsyncIterable<Buffer>) {
      while (chunk.length > 0) {
        if (!blob) {
          const end = chunk.indexOf(NEWLINE);
          heading += chunk.toString("latin1", 0, end < 0 ? undefined : end);
          if (end < 0) break;
          const [oid = "", , size] = heading.split(" ");
          if (size !== undefined) blob = { oid, size: Number(size), parts: [], read: 0 };
          [heading, chunk] = ["", chunk.subarray(end + 1)];
          continue;
        }
        // Git ends each blob with a newline of its own.
        const part = chunk.subarray(0, blob.size + 1 - blob.read);
        if (blob.read < most) blob.parts.push(part);
        blob.read += part.length;
        chunk = chunk.subarray(part.length);
        if (blob.read <= blob.size) continue;
        yield { oid: blob.oid, size: blob.size, bytes: Buffer.concat(blob.parts, Math.min(most, blob.size)) };
        blob = undefined;
      }
    }
  } finally {
    stop();
    await exit;
  }
}
