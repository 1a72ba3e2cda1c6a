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

/** A multimap from a line's text to items, which are taken last in, first out. */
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

  /** Removes and returns every item. */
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

/** Sets `twin` on each moved line, preferring a match in the same file. Each inner list holds one file's edits. */
export function pairMoves(removed: LineEdit[][], added: LineEdit[][]): void {
  for (const [index, inFile] of removed.entries()) pair([inFile], [added[index] ?? []]);
  if (removed.length > 1) pair(removed, added);
}

/** Strips the commas, parentheses and trailing backslash that a formatter adds when it wraps code. */
function asCode(line: string): string {
  return line.replace(/[,()]|\\$/g, "");
}

/** Strips the prefix that a formatter repeats when it wraps a comment or a quotation. */
function asComment(line: string): string {
  return line.replace(/^(?:\/\/[/!]?|#+|\*|>)/, "");
}

/**
 * If a hunk only re-wraps lines, maps each removed line to its heir: the index of the first counted added line that
 * contains part of it. Undefined for any other hunk.
 */
export function heirsOf({ removed, added }: Hunk): number[] | undefined {
  const [first, firstAdded] = [removed[0], added[0]];
  if (first === undefined || firstAdded === undefined) return undefined;
  // Fast path: most hunks differ in their first line. This also rejects a hunk that comments code out.
  const [one, other] = [asCode(first), asCode(firstAdded)];
  if (!one.startsWith(other) && !other.startsWith(one)) return undefined;
  return placesIn(removed.map(asCode), added.map(asCode)) ?? placesIn(removed.map(asComment), added.map(asComment));
}

function placesIn(before: string[], after: string[]): number[] | undefined {
  if (before.join("") !== after.join("")) return undefined;
  // If no line break moved, the change is a real edit of a comma, a bracket or a comment prefix.
  if (before.filter(Boolean).join("\n") === after.filter(Boolean).join("\n")) return undefined;
  let [start, place, end] = [0, 0, after[0]?.length ?? 0];
  return before.map(({ length }) => {
    while (place < after.length - 1 && (end <= start || !isCountedLine(after[place] ?? "")))
      end += after[++place]?.length ?? 0;
    start += length;
    return place;
  });
}
