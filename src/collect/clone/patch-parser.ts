import { DIFF_LIMITS } from "../../model/after-merge.js";
import type { FilePatch, Hunk, Patch } from "../../model/patch.js";

/** Marks the end of each patch: git echoes an input line that is not a commit id, and no patch contains this line. */
export const END_OF_PATCH = "/";

export interface ParsedFile extends FilePatch {
  /** Git called the file binary, which it also does for a text file over the size limit. */
  isBinary?: boolean;
}

interface ParsedPatch extends Patch {
  files: ParsedFile[];
}

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const HUNK = /^@@ -(\d{1,9})(?:,(\d{1,9}))? /;
const BLOBS = /^index ([\da-f]+)\.\.([\da-f]+)/;
/** A byte order mark, and ASCII's whitespace. Any other byte may be part of a letter. */
const SPACE = /^\xef\xbb\xbf|[ \t\r\f\v]+/g;

/** With core.quotePath off, git escapes only quotes, backslashes and control characters. */
function pathIn(text: string): string {
  const path = text.startsWith('"')
    ? text
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
          code.length > 1 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
        )
    : text;
  // Decoding also copies the path. A slice would retain the whole chunk of output for as long as the path is kept.
  return Buffer.from(path, "latin1").toString();
}

/** Reads what `git diff-tree --stdin -p -U0 --full-index` writes, in pieces of any size, holding one commit at a time. */
export class PatchParser {
  private unfinished = "";
  private files: ParsedFile[] = [];
  private file?: ParsedFile;
  private hunk?: Hunk;
  /** How much of this commit is buffered, and (`heldBefore`) how much was buffered when the current file began. */
  private held = { bytes: 0, lines: 0 };
  private heldBefore = this.held;

  constructor(
    private readonly counts: (path: string) => boolean,
    private readonly limits: { commitBytes: number; commitLines: number } = DIFF_LIMITS,
  ) {}

  /** Returns the patches that `text` completes. `text` must be decoded as Latin-1. */
  write(text: string): ParsedPatch[] {
    const patches: ParsedPatch[] = [];
    const lines = text.split("\n");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (line[0] === "+" || line[0] === "-") this.readChange(line);
      else if (line === END_OF_PATCH) patches.push(this.finish());
      else this.readHeader(line);
    }
    return patches;
  }

  private readChange(line: string): void {
    const { file, hunk, held, limits } = this;
    if (!file || !hunk) return;
    (line[0] === "+" ? hunk.added : hunk.removed).push(line.slice(1).replace(SPACE, ""));
    held.bytes += line.length;
    held.lines++;
    if (held.bytes <= limits.commitBytes && held.lines <= limits.commitLines) return;
    // Only the file that does not fit is given up, so that a small one beside it is still read.
    file.gap = "too-large";
    file.hunks = [];
    this.hunk = undefined;
    this.held = this.heldBefore;
  }

  private readHeader(line: string): void {
    if (line.startsWith("diff --git ")) {
      // The header is `a/<path> b/<path>`, so take its second half. For a rename, later lines correct the paths.
      const names = line.slice("diff --git ".length);
      const path = pathIn(names.slice((names.length + 1) / 2)).slice("b/".length);
      this.file = { from: path, to: path, hunks: [] };
      this.files.push(this.file);
      this.hunk = undefined;
      this.heldBefore = { ...this.held };
    }
    const { file } = this;
    if (!file) return;
    if (line.startsWith("@@ ")) this.startHunk(file, line);
    else if (line.startsWith("index ")) file.blob = BLOBS.exec(line)?.[file.to === undefined ? 1 : 2];
    else if (line.startsWith("new file mode ")) file.from = undefined;
    else if (line.startsWith("deleted file mode ")) file.to = undefined;
    else if (line.startsWith("rename from ")) file.from = pathIn(line.slice("rename from ".length));
    else if (line.startsWith("rename to ")) file.to = pathIn(line.slice("rename to ".length));
    else if (line.startsWith("Binary files ")) file.isBinary = true;
  }

  private startHunk(file: ParsedFile, line: string): void {
    const [, start, length] = HUNK.exec(line) ?? [];
    this.hunk = undefined;
    if (start === undefined || file.gap || !this.isCounted(file)) return;
    // Make `start` zero-based. For a pure insertion git gives the preceding line's number, which needs no change.
    this.hunk = { start: Math.max(0, Number(start) - (length === "0" ? 0 : 1)), removed: [], added: [] };
    file.hunks.push(this.hunk);
  }

  private isCounted({ from, to }: FilePatch): boolean {
    return this.counts(to ?? from ?? "");
  }

  private finish(): ParsedPatch {
    const { files } = this;
    for (const file of files) if (!this.isCounted(file)) file.isUncounted = true;
    this.files = [];
    this.file = undefined;
    this.hunk = undefined;
    this.held = { bytes: 0, lines: 0 };
    return { files };
  }
}
