import { plural } from "./numbers.js";

/** Puts untrusted text on one line, without control characters or bidirectional overrides. */
export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF\s]+/gu, " ")
    .trim();
}

export function clipped(text: string, length: number): string {
  const characters = [...oneLine(text)];
  return characters.length > length
    ? `${characters
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`
    : characters.join("");
}

/** Defuses workflow commands: an Actions runner executes `::` at the start of a line, and `##[` anywhere. */
export function inert(text: string): string {
  return text
    .replace(/(?![\n\t])\p{Cc}/gu, " ")
    .replaceAll("##[", "## [")
    .replace(/^(\s*):(?=:)/gm, "$1: ");
}

/** JSON that is safe in a log, and parses to the same value. */
export function inertJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replaceAll("##[", "#\\u0023[");
}

/** Whether a name is too short and too plain to carry a prompt injection. */
export function isPlainName(name: string): boolean {
  const words = name.match(/[a-z\d]+/gi) ?? [];
  return (
    /^[\w.@][\w .:/@-]{0,29}$/.test(name) && words.length <= 4 && name.replaceAll(" / ", "/").split(" ").length <= 3
  );
}

/** As in “a, b, and c”. */
export function listOfWords(parts: string[]): string {
  return new Intl.ListFormat("en").format(parts);
}

/** Names the first `most` and counts the rest, as in “a, b, and 3 other agents”. */
export function listOfFirst(parts: string[], most: number, other: string): string {
  return listOfWords(parts.length > most ? [...parts.slice(0, most), plural(parts.length - most, other)] : parts);
}
