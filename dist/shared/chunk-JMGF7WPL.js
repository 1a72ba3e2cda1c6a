import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/digest.ts
import { createHash } from "node:crypto";
function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
function blobId(content) {
  return createHash("sha1").update(`blob ${Buffer.byteLength(content)}\0`).update(content).digest("hex");
}

export {
  digest,
  blobId
};
