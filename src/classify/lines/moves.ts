import type { FilePatch, Hunk } from "../../model/patch.js";
import { isCountedLine } from "./counted.js";

/** One counted line that a patch removes or adds. `index` is its place in its hunk's list. */
export interface LineEdit {
  file: FilePatch;
  hunk: Hunk;
  index: number;
  text: string;
  /** The same text on the other side of the patch, if the line only moved. */
  twin?: LineEdit;
}

/** Things waiting under a line's text, taken last in, first out. */
export class LinePool<Item> {
  private readonly byText = new Map<string, Item[]>();

  put(text: string, item: Item): void {
    const items = this.byText.get(text);
    if (items) items.push(item);
    else this.byText.set(text, [item]);
  }

  take(text: string): Item | undefined {
    return this.byText.size > 0 ? this.byText.get(text)?.pop() : undefined;
  }

  /** Empties it. */
  drain(): Item[] {
    const items = [...this.byText.values()].flat() as Item[];
    this.byText.clear();
    return items;
  }
}

export function editsOf(file: FilePatch, side: "removed" | "added", skipped?: ReadonlyMap<Hunk, unknown>): LineEdit[] {
  const edits: LineEdit[] = [];
  for (const hunk of file.hunks) {
    if (skipped?.has(hunk)) continue;
    hunk[side].forEach((text, index) => {
      if (isCountedLine(text)) edits.push({ file, hunk, index, text, twin: undefined });
    });
  }
  return edits;
}

function pair(removed: LineEdit[][], added: LineEdit[][]): void {
  if (![removed, added].every((side) => side.some((edits) => edits.length > 0))) return;
  const pool = new LinePool<LineEdit>();
  for (const edits of removed.toReversed())
    for (const edit of edits.toReversed()) if (!edit.twin) pool.put(edit.text, edit);
  for (const edits of added) {
    for (const edit of edits) {
      edit.twin ??= pool.take(edit.text);
      if (edit.twin) edit.twin.twin = edit;
    }
  }
}

/** Gives each line that moved its twin: in its own file if there is one, else in any. Each list holds one file's edits. */
export function pairMoves(removed: LineEdit[][], added: LineEdit[][]): void {
  for (const [index, inFile] of removed.entries()) pair([inFile], [added[index] ?? []]);
  if (removed.length > 1) pair(removed, added);
}

/** A formatter adds commas, round brackets or a backslash where it breaks code. */
function asCode(line: string): string {
  return line.replace(/[,()]|\\$/g, "");
}

/** Where it breaks a comment or a quotation, it repeats the sign. */
function asComment(line: string): string {
  return line.replace(/^(?:\/\/[/!]?|#+|\*|>)/, "");
}

/**
 * Where a hunk only wraps or joins lines, the place among its added lines at which each removed one lives on: the
 * first that counts and holds a part of it.
 */
export function heirsOf({ removed, added }: Hunk): number[] | undefined {
  const [first, firstAdded] = [removed[0], added[0]];
  if (first === undefined || firstAdded === undefined) return undefined;
  // Nearly every hunk differs at once, which saves joining its lines. So does one that comments code out.
  const [one, other] = [asCode(first), asCode(firstAdded)];
  if (!one.startsWith(other) && !other.startsWith(one)) return undefined;
  return placesIn(removed.map(asCode), added.map(asCode)) ?? placesIn(removed.map(asComment), added.map(asComment));
}

function placesIn(before: string[], after: string[]): number[] | undefined {
  if (before.join("") !== after.join("")) return undefined;
  // With no line broken anew, what changed is a comma, a bracket or a comment's sign.
  if (before.filter(Boolean).join("\n") === after.filter(Boolean).join("\n")) return undefined;
  let [start, place, end] = [0, 0, after[0]?.length ?? 0];
  return before.map(({ length }) => {
    while (place < after.length - 1 && (end <= start || !isCountedLine(after[place] ?? "")))
      end += after[++place]?.length ?? 0;
    start += length;
    return place;
  });
}
