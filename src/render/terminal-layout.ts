import stringWidth from "string-width";
import { oneLine } from "../util/text.js";
import type { Grid } from "./columns.js";

const GAP = "  ";

/**
 * Returns the display width of `text`. `stringWidth` is slow, so it is skipped if every character is known to be one
 * column wide.
 */
function widthOf(text: string): number {
  return /^[ -~–≥≈]*$/.test(text) ? text.length : stringWidth(text);
}

/** Joins `pieces` into lines of up to `width` columns, breaking only between pieces. */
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

function aligned(all: string[][], columns: number[], textColumns: number): string[] {
  const widths = columns.map((column) =>
    all.reduce((widest, cells) => Math.max(widest, widthOf(cells[column] ?? "")), 0),
  );
  return all.map((cells) =>
    columns
      .map((column, index) => {
        const cell = cells[column] ?? "";
        const padding = " ".repeat((widths[index] ?? 0) - widthOf(cell));
        return column < textColumns ? cell + padding : padding + cell;
      })
      .join(GAP)
      .trimEnd(),
  );
}

/**
 * Lays out a table in aligned columns, split into two tables if it is too wide. If that does not fit either, each row
 * is written as wrapped text, so that no figure is cut off.
 */
export function terminalTable({ header, rows }: Grid, width: number, textColumns = 1): string {
  const figures = header.map((_, column) => column).slice(1);
  const middle = Math.floor(figures.length / 2);
  const halves = [middle, middle + 1].map((cut) => [figures.slice(0, cut), figures.slice(cut)]);
  for (const parts of [[figures], ...halves]) {
    const tables = parts.map((columns) => aligned([header, ...rows], [0, ...columns], textColumns));
    if (tables.every((lines) => lines.every((line) => widthOf(line) <= width)))
      return tables.map((lines) => lines.join("\n")).join("\n\n");
  }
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
