import stringWidth from "string-width";
import { oneLine } from "../util/text.js";
import type { Grid } from "./columns.js";

const GAP = "  ";

/** Measuring by grapheme is slow, and plain text needs none of it. */
function widthOf(text: string): number {
  return /^[ -~–]*$/.test(text) ? text.length : stringWidth(text);
}

/** Words, or other pieces that must stay whole, filled into lines. */
function fill(pieces: string[], width: number, separator: string, indent = ""): string {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + separator + piece) <= width)
      lines[lines.length - 1] = last + separator + piece;
    else lines.push(indent + piece);
  }
  return lines.join("\n");
}

export function wrapped(text: string, width: number): string {
  return fill(oneLine(text).split(" "), width, " ");
}

/** Aligned columns where they fit, and otherwise a few lines for each row, so that no figure is cut. */
export function terminalTable({ header, rows }: Grid, width: number, textColumns = 1): string {
  const all = [header, ...rows];
  const widths = header.map((_, column) =>
    all.reduce((widest, cells) => Math.max(widest, widthOf(cells[column] ?? "")), 0),
  );
  const lines = all.map((cells) =>
    cells
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return column < textColumns ? cell + padding : padding + cell;
      })
      .join(GAP)
      .trimEnd(),
  );
  if (lines.every((line) => widthOf(line) <= width)) return lines.join("\n");
  return rows
    .map(
      ([name, ...cells]) =>
        `${name}\n${fill(
          cells.map((cell, column) => `${header[column + 1]} ${cell}`),
          width,
          ", ",
          GAP,
        )}`,
    )
    .join("\n");
}
