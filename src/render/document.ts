import type { Entry, WorkItem } from "../measure/work/work-item.js";
import { oneLine } from "../util/text.js";
import type { Chart } from "./charts/svg.js";
import type { Reference } from "./links.js";

/**
 * A report is a tree of the nodes defined here, which markdown.ts, page/ and terminal.ts each render. A string in the
 * tree is plain text and never markup, so each renderer escapes it as needed.
 */

/** A line of a list: a change or a run, or one entry of spend. */
export type ListItem = WorkItem | Entry;

/**
 * The changes or spend entries behind a figure, in display order. `items` is a function so that they are computed only
 * when needed, since only the HTML page lists them.
 */
export interface ChangeList {
  title: string;
  items: () => ListItem[];
  /** How `items` is sorted, which also decides what a truncated list keeps. The default is newest first. */
  first?: "dearest" | "most lines lost";
  /** The id of the heading under which the page also prints this list, for readers on paper or without scripts. */
  anchor?: string;
}

type Span =
  | { type: "strong" | "aside" | "isolated"; content: Inline }
  | { type: "code"; value: string }
  | { type: "link"; content: Inline; url: string; isReference?: boolean }
  | { type: "behind"; content: Inline; list: ChangeList };

export type Inline = string | Span | Inline[];

export interface Table {
  type: "table";
  header: string[];
  /** The definition of each column, shown in the page's tooltips and in the report's glossary. */
  meanings?: string[];
  rows: Inline[][];
  /** Totals and the baseline, which stay below however the rows are sorted. */
  footer?: Inline[][];
  /** The number of leading text columns, which are aligned left. The rest hold figures and are aligned right. */
  textColumns: number;
}

/** One figure in large type, which only the page has room for. */
export interface Tile {
  label: string;
  value: Inline;
  remark: string;
}

type AlertKind = "NOTE" | "WARNING" | "CAUTION";

export type Block =
  | Table
  | { type: "heading"; depth: 1 | 2 | 3; content: Inline; anchor?: string }
  | { type: "lead" | "paragraph" | "smallPrint"; content: Inline }
  | { type: "bullets"; items: Inline[] }
  | { type: "findings"; items: { title: string; content: Inline }[] }
  | { type: "code"; lang: string; value: string }
  | { type: "markup"; value: string }
  | { type: "alert"; kind: AlertKind; blocks: Block[] }
  | { type: "section" | "fold"; title: string; blocks: Block[] }
  | { type: "charts"; charts: Chart[] }
  | { type: "tiles"; tiles: Tile[] };

export function strong(content: Inline): Span {
  return { type: "strong", content };
}

/** Marks secondary text, such as the interval beside a figure, which the page shows smaller and in grey. */
export function aside(content: Inline): Span {
  return { type: "aside", content };
}

/** Marks user-written text for bidirectional isolation, so that right-to-left text cannot reorder its neighbours. */
export function isolated(content: string): Span {
  return { type: "isolated", content };
}

export function code(value: string): Span {
  return { type: "code", value };
}

export function link(content: Inline, url: string | undefined): Inline {
  return url ? { type: "link", url, content } : content;
}

/** Makes a link such as `#12`. Its label identifies the target, so the terminal does not print the URL after it. */
export function reference({ label, url }: Reference): Inline {
  return url ? { type: "link", url, content: label, isReference: true } : label;
}

export function behind(content: Inline, list: ChangeList): Span {
  return { type: "behind", content, list };
}

export function paragraph(...content: Inline[]): Block {
  return { type: "paragraph", content };
}

/** A legend or a caveat. */
export function smallPrint(...content: Inline[]): Block {
  return { type: "smallPrint", content };
}

export function heading(depth: 1 | 2 | 3, content: Inline): Block {
  return { type: "heading", depth, content };
}

export function bullets(items: Inline[]): Block {
  return { type: "bullets", items };
}

export function codeBlock(lang: string, value: string): Block {
  return { type: "code", lang, value };
}

/** Makes a block of raw HTML, such as a comment. Only Markdown includes it, unescaped, so never pass user text. */
export function html(value: string): Block {
  return { type: "markup", value };
}

export function alert(kind: AlertKind, ...blocks: Block[]): Block {
  return { type: "alert", kind, blocks };
}

export function table(header: string[], rows: Inline[][], textColumns = 1): Table {
  return { type: "table", header, rows, textColumns };
}

/** Wraps `blocks` in a titled section. Returns no blocks if there are none, so that no empty heading is shown. */
export function section(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "section", title, blocks }] : [];
}

/** Wraps `blocks` in a fold, which is a collapsed `<details>` element. Returns no blocks if there are none. */
export function folded(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "fold", title, blocks }] : [];
}

/** Flattens the tree into a list of every block, including nested ones. */
export function blocksIn(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => ("blocks" in block ? [block, ...blocksIn(block.blocks)] : block));
}

/** Flattens `content` into a list of strings and spans, joining adjacent strings. */
export function piecesOf(content: Inline): (string | Span)[] {
  const flat = (part: Inline): (string | Span)[] => (Array.isArray(part) ? part.flatMap(flat) : [part]);
  const pieces: (string | Span)[] = [];
  for (const part of flat(content)) {
    const last = pieces.at(-1);
    if (typeof part === "string" && typeof last === "string") pieces[pieces.length - 1] = last + part;
    else pieces.push(part);
  }
  return pieces;
}

export function plainText(content: Inline): string {
  return piecesOf(content)
    .map((piece) =>
      typeof piece === "string" ? piece : piece.type === "code" ? piece.value : plainText(piece.content),
    )
    .join("");
}

export function joined(parts: Inline[], separator: string): Inline {
  return parts.map((part, index) => (index > 0 ? [separator, part] : part));
}

/**
 * Works like `oneLine`, but keeps a leading or trailing space, which separates the text from an adjacent link. The
 * temporary dots stop `oneLine` from trimming it.
 */
export function spaced(text: string): string {
  return oneLine(`.${text}.`).slice(1, -1);
}
