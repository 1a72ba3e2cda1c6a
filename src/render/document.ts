import type { Entry, WorkItem } from "../measure/work/work-item.js";
import { oneLine } from "../util/text.js";
import type { Chart } from "./charts/svg.js";
import type { Reference } from "./links.js";

/** A report is one tree of these, which markdown.ts, page/ and terminal.ts each write out. A string is only ever text. */

/** A line of a list: a change or a run, or one entry of spend. */
export type ListItem = WorkItem | Entry;

/** What is behind a figure, in the order to list them. Only the page lists them, so they are found on demand. */
export interface ChangeList {
  title: string;
  items: () => ListItem[];
  /** Which come first, and so which a cut list keeps. Otherwise it is the newest. */
  first?: "dearest" | "most lines lost";
  /** Where the page also writes it out. */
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
  /** What each column means, for a reader who asks. */
  meanings?: string[];
  rows: Inline[][];
  /** Totals and the baseline, which stay below however the rows are sorted. */
  footer?: Inline[][];
  /** These first columns are aligned left, and the rest, being figures, right. */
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

/** Quieter than the text around it, as an interval beside its figure. */
export function aside(content: Inline): Span {
  return { type: "aside", content };
}

/** A user's text, which keeps its own direction of writing. */
export function isolated(content: string): Span {
  return { type: "isolated", content };
}

export function code(value: string): Span {
  return { type: "code", value };
}

export function link(content: Inline, url: string | undefined): Inline {
  return url ? { type: "link", url, content } : content;
}

/** A link such as `#12`, which needs no address spelled out where it cannot be followed. */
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

/** The product's own markup, such as a comment. Only Markdown has it. */
export function html(value: string): Block {
  return { type: "markup", value };
}

export function alert(kind: AlertKind, ...blocks: Block[]): Block {
  return { type: "alert", kind, blocks };
}

export function table(header: string[], rows: Inline[][], textColumns = 1): Table {
  return { type: "table", header, rows, textColumns };
}

/** Nothing, where it would be empty. */
export function section(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "section", title, blocks }] : [];
}

/** Nothing, where it would be empty. */
export function folded(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "fold", title, blocks }] : [];
}

/** Each block, and those inside it. */
export function blocksIn(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => ("blocks" in block ? [block, ...blocksIn(block.blocks)] : block));
}

/** The pieces of `content` in order, with text that stands together as one string. */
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

/** `oneLine`, but the dots keep a space at either end, which separates the text from a link beside it. */
export function spaced(text: string): string {
  return oneLine(`.${text}.`).slice(1, -1);
}
