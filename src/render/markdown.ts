import type { BlockContent, PhrasingContent, RootContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { present } from "../util/collections.js";
import { oneLine } from "../util/text.js";

/** Reports are built as a syntax tree and written by one serializer, so that a string is only ever text. */

export type Inline = string | PhrasingContent | Inline[];
export type Block = BlockContent;

function phrasing(content: Inline): PhrasingContent[] {
  const flat = (part: Inline): (string | PhrasingContent)[] => (Array.isArray(part) ? part.flatMap(flat) : [part]);
  const nodes: PhrasingContent[] = [];
  for (const part of flat(content)) {
    const last = nodes.at(-1);
    if (typeof part !== "string") nodes.push(part);
    else if (last?.type === "text") last.value += part;
    else nodes.push({ type: "text", value: part });
  }
  // The dots keep the spaces at either end, which separate the text from a link beside it.
  return nodes.map((node) =>
    node.type === "text" ? { ...node, value: oneLine(`.${node.value}.`).slice(1, -1) } : node,
  );
}

export function strong(content: Inline): PhrasingContent {
  return { type: "strong", children: phrasing(content) };
}

export function code(value: string): PhrasingContent {
  return { type: "inlineCode", value: oneLine(value) };
}

export function link(content: Inline, url: string | undefined): Inline {
  return url ? { type: "link", url, children: phrasing(content) } : content;
}

export function image(alt: string, url: string): Block {
  return { type: "paragraph", children: [{ type: "image", alt: oneLine(alt), url }] };
}

export function paragraph(...content: Inline[]): Block {
  return { type: "paragraph", children: phrasing(content) };
}

export function heading(depth: 1 | 2 | 3, content: Inline): Block {
  return { type: "heading", depth, children: phrasing(content) };
}

export function bullets(items: Inline[]): Block {
  return {
    type: "list",
    spread: false,
    children: items.map((item) => ({ type: "listItem", spread: false, children: [paragraph(item)] })),
  };
}

export function codeBlock(lang: string, value: string): Block {
  return { type: "code", lang, value };
}

/** For the product's own markup only. */
export function html(value: string): Block {
  return { type: "html", value };
}

export function alert(kind: "NOTE" | "WARNING" | "CAUTION", ...blocks: Block[]): Block {
  return { type: "blockquote", children: [html(`[!${kind}]`), ...blocks] };
}

/** `title` is the product's own text. */
export function folded(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [html(`<details><summary>${title}</summary>`), ...blocks, html("</details>")] : [];
}

/** The first `textColumns` are aligned left, and the rest, being figures, right. */
export function table(header: string[], rows: Inline[][], textColumns = 1): Block {
  return {
    type: "table",
    align: header.map((_, column) => (column < textColumns ? null : "right")),
    children: [header, ...rows].map((cells) => ({
      type: "tableRow",
      children: cells.map((cell) => ({ type: "tableCell", children: phrasing(cell) })),
    })),
  };
}

export function markdown(blocks: (Block | false | undefined)[]): string {
  return toMarkdown(
    { type: "root", children: present<RootContent>(blocks) },
    {
      bullet: "-",
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      // GitHub reads $…$ as mathematics, though not where the closing sign starts an amount.
      unsafe: [{ character: "$", after: "[^0-9/]", inConstruct: "phrasing" }],
      join: [(left) => (left.type === "html" && left.value.startsWith("[!") ? 0 : undefined)],
    },
  );
}
