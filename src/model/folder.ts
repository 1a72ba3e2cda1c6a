import { ascending, count, groupBy } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { kindOf } from "./kind.js";

export const FOLDER_DEPTH = 4;
/** The folder name used for files at the top of the repository. */
export const TOP_FOLDER = ".";

/** Git allows far longer names, which are no use in a table. */
const LONGEST_PART = 100;
/** Short enough that a name cannot be recovered from its hash, yet two folders of one repository seldom collide. */
const HIDDEN_DIGITS = 4;

/**
 * The folder that holds most of a change's files. The top-level one with the most files is taken, and then each
 * subfolder that holds over half of those.
 */
export function folderOf(paths: string[]): string | undefined {
  const folders = paths.map((path) => path.split("/").slice(0, -1).slice(0, FOLDER_DEPTH));
  // Break a tie in favour of source code, since a change often has one source file and one test file.
  const codeIn = (top: string): number =>
    count(paths, (path) => (path.includes("/") ? path.split("/")[0] : "") === top && isCode(path));
  const tops = [...groupBy(folders, ([top = ""]) => top)].sort(ascending(([top]) => top));
  const most = Math.max(...tops.map(([, own]) => own.length));
  const largest = tops.filter(([, own]) => own.length === most);
  const [top, held = []] = (largest.length > 1 ? largest.sort(ascending(([name]) => -codeIn(name))) : largest)[0] ?? [];
  if (top === undefined) return undefined;
  const parts = top ? [top] : [];
  for (let inside = held; parts.length > 0; ) {
    const next = [...groupBy(inside, (folder) => folder[parts.length])].find(([, own]) => own.length * 2 > most);
    if (!next) break;
    parts.push(next[0]);
    inside = next[1];
  }
  return parts.map((part) => part.slice(0, LONGEST_PART)).join("/") || TOP_FOLDER;
}

function isCode(path: string): boolean {
  return !["docs", "tests", "chore"].includes(kindOf({ title: "", labels: [], paths: [path] }));
}

/** No real folder starts with a slash. */
export function isHiddenFolder(folder: string): boolean {
  return folder.startsWith("/");
}

/** A short hash for each part, which still says whether two changes were in the same folder, or under the same one. */
export function hiddenFolder(folder: string): string {
  if (isHiddenFolder(folder)) return folder;
  const parts = folder.split("/");
  return parts.map((_, depth) => `/${digest(parts.slice(0, depth + 1).join("/")).slice(0, HIDDEN_DIGITS)}`).join("");
}
