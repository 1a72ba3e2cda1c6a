import type { Patch } from "../../model/patch.js";

/** Files that say in their first lines that nobody wrote them: generated ones, and Git LFS pointers. */

/** Room for a licence before the words. */
export const HEADER_BYTES = 4096;
const HEADER_LINES = 100;
/** An edit this near the top may put code before the header, or take it away. */
const TOP_LINES = 3;

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
/** Comments, a docstring and front matter. The same words after any code are a generator's own text. */
const LEADING_COMMENTS =
  /^(?:\s+|\xef\xbb\xbf|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|"""[\s\S]*?"""|---\r?\n[\s\S]*?\n---|(?:\/\/|#(?!include|define|import)|--|;|%|<\?).*)*/;
const SAYS_SO = [
  /(?:^\W*|\b(?:is|was|automatically) )@generated\b|<auto-?generated/im,
  /^\W*(?:generated|A \w+ parser, made) by (?:GNU )?[\w-]+ v?\d+\.\d/im,
  /\bthis (?:file|code) (?:is|was|has been) (?:auto-?|automatically |machine[- ]|code-?)?generated\b/i,
  /^\W*(?:auto-?|automatically )generated (?:by|from|with|using|file|code)\b/im,
];
/** These two say so only together. */
const GENERATED =
  /^\W*(?:code |file )?generated\b|\bgenerated (?:file|code)\b|\bauto-?generated\b|\bedit\W+(?:\w+ ){0,3}generated\b/im;
const HANDS_OFF =
  /\b(?:do not|don't|never) (?:\w+ly )?(?:edit|modify|change)(?: *(?:[^\w ]|$)| (?:this file|it|by hand|\w+ly)\b)/im;
/** What an agent generated is the very work that is measured. */
const BY_AGENT =
  /generated (?:by|with|using) \W?(?:an? )?(?:AI|LLM|Claude|(?:GitHub )?Copilot|ChatGPT|Codex|Cursor|Gemini)\b/i;
const HINT = /generated|donotedit|git-lfs|bison/i;

/** `start` is a file's first bytes, one character for each. */
export function isUnwritten(start: string): boolean {
  if (LFS_POINTER.test(start)) return true;
  if (!HINT.test(start)) return false;
  const header = LEADING_COMMENTS.exec(start)?.[0] ?? "";
  return (
    (SAYS_SO.some((words) => words.test(header)) || (GENERATED.test(header) && HANDS_OFF.test(header))) &&
    !BY_AGENT.test(header)
  );
}

/** Most edits leave a file's header as it was, so one version of the file can be read in place of many. */
export class HeaderSamples {
  private readonly byPath = new Map<string, string>();

  /** Gives each file of the next patch, as its `blob`, the first version that had the same header. */
  share({ files }: Patch): void {
    for (const file of files) {
      const { from = "", to, hunks, gap } = file;
      const mayDiffer = hunks.some(
        ({ start, removed, added }) =>
          start < TOP_LINES ||
          (start < HEADER_LINES && [removed, added].some((lines) => lines.some((line) => HINT.test(line)))),
      );
      if (!mayDiffer && !gap) file.blob = this.byPath.get(from) ?? file.blob;
      this.byPath.delete(from);
      // A slice would keep the whole chunk of git's output that it was cut from.
      file.blob &&= Buffer.from(file.blob).toString();
      if (to !== undefined && file.blob) this.byPath.set(to, file.blob);
    }
  }

  /** For when patches have been skipped. */
  clear(): void {
    this.byPath.clear();
  }
}
