import { escapeUTF8 } from "entities/escape";
import type { BlockContent, PhrasingContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { present } from "../util/collections.js";
import { oneLine } from "../util/text.js";
import { type Block, bullets, heading, type Inline, piecesOf, spaced, strong } from "./document.js";

function phrasing(content: Inline): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  const add = (part: Inline): void => {
    for (const piece of piecesOf(part)) {
      const last = nodes.at(-1);
      if (typeof piece === "string") {
        if (last?.type === "text") last.value += piece;
        else nodes.push({ type: "text", value: piece });
      } else if (piece.type === "code") nodes.push({ type: "inlineCode", value: oneLine(piece.value) });
      else if (piece.type === "link") nodes.push({ type: "link", url: piece.url, children: phrasing(piece.content) });
      else if (piece.type === "strong") nodes.push({ type: "strong", children: phrasing(piece.content) });
      else add(piece.content);
    }
  };
  add(content);
  return nodes.map((node) => (node.type === "text" ? { ...node, value: spaced(node.value) } : node));
}

function nodesOf(block: Block): BlockContent[] {
  const markup = (value: string): BlockContent => ({ type: "html", value });
  switch (block.type) {
    case "heading":
      return [{ type: "heading", depth: block.depth, children: phrasing(block.content) }];
    case "lead":
    case "paragraph":
    case "smallPrint":
      return [{ type: "paragraph", children: phrasing(block.content) }];
    case "bullets":
      return [
        {
          type: "list",
          spread: false,
          children: block.items.map((content) => ({
            type: "listItem",
            spread: false,
            children: [{ type: "paragraph", children: phrasing(content) }],
          })),
        },
      ];
    case "findings":
      return nodesOf(bullets(block.items.map(({ title, content }) => [strong(title), " ", content])));
    case "code":
      return [block];
    case "markup":
      return [markup(block.value)];
    case "alert":
      return [{ type: "blockquote", children: [markup(`[!${block.kind}]`), ...block.blocks.flatMap(nodesOf)] }];
    case "section":
      return [heading(2, block.title), ...block.blocks].flatMap(nodesOf);
    case "fold":
      return [
        markup(`<details><summary>${escapeUTF8(oneLine(block.title))}</summary>`),
        ...block.blocks.flatMap(nodesOf),
        markup("</details>"),
      ];
    case "table":
      return [
        {
          type: "table",
          align: block.header.map((_, column) => (column < block.textColumns ? null : "right")),
          children: [block.header, ...block.rows, ...(block.footer ?? [])].map((cells) => ({
            type: "tableRow",
            children: cells.map((cell) => ({ type: "tableCell", children: phrasing(cell) })),
          })),
        },
      ];
    case "charts":
      return block.charts.map(({ alt, path }) => ({
        type: "paragraph",
        children: [{ type: "image", alt: oneLine(alt), url: path }],
      }));
    case "tiles":
      return [];
  }
}

/**
 * Renders blocks as Markdown. All text goes through this one serializer, which escapes anything that looks like markup.
 */
export function markdown(blocks: (Block | false | undefined)[]): string {
  return toMarkdown(
    { type: "root", children: present(blocks).flatMap(nodesOf) },
    {
      bullet: "-",
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      // GitHub renders $…$ as mathematics, unless the closing `$` starts an amount. So `$` is escaped, except
      // before a digit or a slash, as in `$5` and `$/kept`.
      unsafe: [{ character: "$", after: "[^0-9/]", inConstruct: "phrasing" }],
      join: [(left) => (left.type === "html" && left.value.startsWith("[!") ? 0 : undefined)],
    },
  );
}
