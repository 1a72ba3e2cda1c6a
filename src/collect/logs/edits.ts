import { posix } from "node:path";
import { lineHash, TELLING_LENGTH, withoutLines } from "../../model/line-hash.js";
import { decoded } from "./lines.js";

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "" };

/** What a tool call says that it does to one file. */
export interface FileEdit {
  path: string;
  /** The new text, and the text that it takes the place of. */
  text?: string;
  replaced?: string;
  /** An alternative to `text` and `replaced`: lines that start with + or -. */
  diff?: string;
}

/** What is kept of an edit, in memory only. */
export interface Edit {
  /** The tool call's id. A forked session's copy of the call has the same id. */
  call: string;
  at: number;
  /** With forward slashes. It is absolute if the tool or the log gives the folder. */
  path: string;
  /** A hash of each line that it added, and of each that it removed. */
  lines: number[];
  removed: number[];
  /** Whether any line is long enough to be recognised in a commit. */
  isTelling: boolean;
}

export function withSlashes(path: string): string {
  return path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

export function wholePath(path: string, folder = ""): string {
  const own = withSlashes(decoded(path));
  return /^([A-Z]:)?\//.test(own) ? posix.normalize(own) : posix.join(withSlashes(folder), own);
}

function hashesOf(lines: string[]): number[] {
  // A log may store a character as UTF-8 bytes or as a JSON escape. Commits are hashed as bytes, so convert to those.
  const asBytes = (line: string): string =>
    /[\x80-\uffff]/.test(line) ? Buffer.from(decoded(line).replace(/^\ufeff/, "")).toString("latin1") : line;
  return lines.map((line) => lineHash(asBytes(line))).filter(Boolean);
}

/** Hashes the lines that an edit adds and removes. Unchanged and moved lines are in neither list. */
export function changedLines({
  text = "",
  replaced = "",
  diff,
}: FileEdit): Pick<Edit, "lines" | "removed" | "isTelling"> {
  const all = diff?.split("\n");
  const marked = (sign: string): string[] | undefined =>
    all?.filter((line) => line[0] === sign).map((line) => line.slice(1));
  const [now, before] = [marked("+") ?? text.split("\n"), marked("-") ?? replaced.split("\n")];
  const [added, removed] = [hashesOf(now), hashesOf(before)];
  const isLong = (line: string): boolean => line.replace(/\s/g, "").length >= TELLING_LENGTH;
  return {
    lines: withoutLines(added, removed, Number),
    removed: withoutLines(removed, added, Number),
    isTelling: now.some(isLong) || before.some(isLong),
  };
}

/** The files in a patch of Codex's format. Inside a script or a quoted command, its line ends are escaped. */
export function patchedFiles(given: string): FileEdit[] {
  const text = given.includes("*** Begin Patch\\n")
    ? given.replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign)
    : given;
  const [, ...parts] = text.split(/\*\*\* (?:Update|Add|Delete) File: (?=.)/);
  return parts.map((part) => {
    const [, path = "", movedTo] = /^(.+)(?:\r?\n\*\*\* Move to: (.+))?/.exec(part) ?? [];
    return { path: (movedTo ?? path).trim(), diff: part.split("*** End Patch", 1)[0] };
  });
}
