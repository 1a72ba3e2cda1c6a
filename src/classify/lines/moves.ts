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
