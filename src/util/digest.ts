import { createHash } from "node:crypto";

/** A short, stable stand-in for text that must be compared but not stored. */
export function digest(text: string | Buffer): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** The id that git gives a file with this content. */
export function blobId(content: string | Buffer): string {
  return createHash("sha1")
    .update(`blob ${Buffer.byteLength(content)}\0`)
    .update(content)
    .digest("hex");
}
