import type { Group, Period } from "../../measure/groups.js";
import { entriesIn, selected } from "../../measure/selections.js";
import { integer, UNKNOWN } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import type { Column, Columns, Listing } from "../columns.js";
import { type Block, behind, type ChangeList, code, type Inline, plainText, smallPrint } from "../document.js";

export interface FigureTable {
  first: string;
  columns: Columns;
  rows: Group[];
  footer?: Group[];
  /** Otherwise a column that is unknown in every row is left out. */
  keepsColumns?: boolean;
}

export function listOf(row: Group, listing: Listing, name = row.figures.name): ChangeList {
  return {
    title: `${clipped(name, 60)}: ${listing}`,
    items: () => (listing === "spend" ? entriesIn(row) : selected(row, listing)),
  };
}

/** A figure that leads to the work behind it, where there is any. */
export function cellOf({ cell, lists }: Column, row: Group, name?: string): Inline {
  const content = cell(row.figures);
  const isEmpty = [UNKNOWN, "0"].includes(plainText(content));
  return lists && !isEmpty ? behind(content, listOf(row, lists, name)) : content;
}

/** At most `most` rows and then the footer, with a line on what that leaves out. */
export function figureTable({ first, columns, rows, footer = [], keepsColumns }: FigureTable, most: number): Block[] {
  const shown = rows.slice(0, most);
  const isFilled = ({ cell }: Column): boolean =>
    [...shown, ...footer].some(({ figures }) => plainText(cell(figures)) !== UNKNOWN);
  const filled = keepsColumns ? columns : columns.filter(isFilled);
  const more = moreIn(rows.length - most, "summary.json");
  if (shown.length + footer.length === 0 || filled.length === 0) return more;
  const cells = (row: Group): Inline[] => [
    clipped(row.figures.name, 60),
    ...filled.map((column) => cellOf(column, row)),
  ];
  return [
    {
      type: "table",
      header: [first, ...filled.map(({ header }) => header)],
      meanings: ["", ...filled.map(({ meaning }) => meaning)],
      rows: shown.map(cells),
      footer: footer.map(cells),
      textColumns: 1,
    },
    ...more,
  ];
}

export function moreIn(hidden: number, file: string): Block[] {
  return hidden > 0 ? [smallPrint(`And ${integer(hidden)} more, in `, code(file), ".")] : [];
}

/** The total is only worth a row where it differs from the one agent's. */
export function totalRow({ agents, total }: Period): Group[] {
  return agents.length > 1 ? [total] : [];
}

export function renamed(row: Group, name: string): Group {
  return { ...row, name, figures: { ...row.figures, name } };
}

export function explained(blocks: Block[], ...text: Inline[]): Block[] {
  return blocks.length > 0 ? [...blocks, smallPrint(text)] : [];
}
