import type { AgentTotals, Group } from "../../measure/groups.js";
import { entriesIn, selected } from "../../measure/selections.js";
import { ascending } from "../../util/collections.js";
import { integer, plural, UNKNOWN } from "../../util/numbers.js";
import { clipped, listOfWords } from "../../util/text.js";
import type { Column, Columns, Listing } from "../columns.js";
import { type Block, behind, type ChangeList, code, type Inline, joined, plainText, smallPrint } from "../document.js";
import { HANDFUL } from "./subject.js";

const MOST_FOLDED = 5;

export interface FigureTable {
  first: string;
  columns: Columns;
  rows: Group[];
  footer?: Group[];
  /** Keeps a column even if its value is unknown in every row. By default such a column is left out. */
  keepsColumns?: boolean;
}

export function listOf(row: Group, listing: Listing, name = row.figures.name): ChangeList {
  const title = `${clipped(name, 60)}: ${listing}`;
  if (listing === "spend") return { title, first: "dearest", items: () => entriesIn(row) };
  return { title, items: () => selected(row, listing) };
}

/** Builds a table cell. On the page, a figure that is neither zero nor unknown opens the list of work behind it. */
export function cellOf({ cell, lists }: Column, row: Group, name?: string): Inline {
  const content = cell(row.figures);
  const leading = (part: Inline, listing: Listing | undefined): Inline =>
    listing && ![UNKNOWN, "0"].includes(plainText(part)) ? behind(part, listOf(row, listing, name)) : part;
  if (!Array.isArray(lists)) return leading(content, lists);
  const parts = plainText(content).split("/");
  return joined(
    parts.map((part, index) => leading(part, lists[index])),
    "/",
  );
}

/** Builds a table of at most `most` rows plus the footer, followed by a count of any rows that were left out. */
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

/** At most `most` of the rows whose `sizeOf` is at least `HANDFUL`. If every row is smaller, none is left out for that. */
export function rowsToShow(rows: Group[], most: number, sizeOf: (row: Group) => number): Group[] {
  const busy = rows.filter((row) => sizeOf(row) >= HANDFUL);
  return (busy.length > 0 ? busy : rows).slice(0, most);
}

/** Builds a table of `rowsToShow`, and sums up the rest in one line below it. */
export function foldedTable(
  table: FigureTable,
  most: number,
  sizeOf: (row: Group) => number,
  counted = "changes",
): Block[] {
  const rows = rowsToShow(table.rows, most, sizeOf);
  const rest = table.rows.filter((row) => !rows.includes(row));
  const names = rest
    .toSorted(ascending((row) => -sizeOf(row)))
    .slice(0, MOST_FOLDED)
    .map((row) => `${clipped(row.name, 40)} has ${integer(sizeOf(row))}`);
  const more =
    rest.length > MOST_FOLDED
      ? [`${plural(rest.length - MOST_FOLDED, "other has", "others have")} as few or fewer`]
      : [];
  const lead = rest.some((row) => sizeOf(row) >= HANDFUL)
    ? "No room here for the smaller rows"
    : `Too few ${counted} for a row`;
  return [
    ...figureTable({ ...table, rows }, most),
    ...(rest.length > 0 ? [smallPrint(`${lead}: ${listOfWords([...names, ...more])}.`)] : []),
  ];
}

export function moreIn(hidden: number, file: string): Block[] {
  return hidden > 0 ? [smallPrint(`And ${integer(hidden)} more, in `, code(file), ".")] : [];
}

/** Returns the total row only if there are several agents, since with one it would repeat that agent's row. */
export function totalRow({ agents, total }: AgentTotals): Group[] {
  return agents.length > 1 ? [total] : [];
}

export function renamed(row: Group, name: string): Group {
  return { ...row, name, figures: { ...row.figures, name } };
}

export function explained(blocks: Block[], ...text: Inline[]): Block[] {
  return blocks.length > 0 ? [...blocks, smallPrint(text)] : [];
}
