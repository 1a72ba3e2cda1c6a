/** Sessions' edits are compared with commits by hash, so that their text need not be retained. No hash is stored. */

/** The fewest characters, whitespace aside, that show who wrote a line. Everyone writes `return nil`. */
export const TELLING_LENGTH = 16;

/** A 52-bit hash of a line without its whitespace, or 0 if it has no letter or digit. `line` has one character for each byte. */
export function lineHash(line: string): number {
  let [low, high, hasWord] = [0x811c9dc5, 0x9747b28c, false];
  for (let index = 0; index < line.length; index++) {
    const byte = line.charCodeAt(index);
    if (byte <= 0x20) continue;
    hasWord ||= byte >= 0x80 || (byte >= 0x30 && byte <= 0x39) || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a);
    low = Math.imul(low ^ byte, 0x01000193);
    high = Math.imul(high ^ byte, 0x5bd1e995) ^ (high >>> 15);
  }
  return hasWord ? (high >>> 12) * 2 ** 32 + (low >>> 0) + 1 : 0;
}

/** Multiset difference: each hash in `others` removes one matching line from `lines`. */
export function withoutLines<Line>(lines: Line[], others: number[], hashOf: (line: Line) => number): Line[] {
  if (others.length === 0) return lines;
  const copies = new Map<number, number>();
  for (const hash of others) copies.set(hash, (copies.get(hash) ?? 0) + 1);
  const kept: Line[] = [];
  for (const line of lines) {
    const left = copies.get(hashOf(line));
    if (left) copies.set(hashOf(line), left - 1);
    else kept.push(line);
  }
  return kept;
}
