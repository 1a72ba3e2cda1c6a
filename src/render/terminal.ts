import type { Measured } from "../measure/summary.js";
import { oneLine } from "../util/text.js";
import { type Block, type Inline, piecesOf, plainText } from "./document.js";
import { overview } from "./report/report.js";
import { subjectOf } from "./report/subject.js";
import { terminalTable, wrapped } from "./terminal-layout.js";

/** Long lines of prose are hard to read, however wide the terminal. */
const WIDEST_TEXT = 120;

function textOf(content: Inline): string {
  const spelled = piecesOf(content).map((piece) =>
    typeof piece !== "string" && piece.type === "link" && !piece.isReference
      ? `${plainText(piece)} (${piece.url})`
      : plainText(piece),
  );
  return oneLine(spelled.join(""));
}

function paragraphsOf(block: Block, width: number): string[] {
  const prose = Math.min(width, WIDEST_TEXT);
  const item = (sign: string, content: Inline): string =>
    `${sign} ${wrapped(textOf(content), prose - 2).replaceAll("\n", "\n  ")}`;
  switch (block.type) {
    case "heading":
    case "lead":
    case "paragraph":
    case "smallPrint":
      return [wrapped(textOf(block.content), prose)];
    case "bullets":
      return block.items.length > 0 ? [block.items.map((content) => item("-", content)).join("\n")] : [];
    case "findings":
      return [block.items.map(({ title, content }) => item("-", [title, " ", content])).join("\n")];
    case "alert":
      // A NOTE holds the report's warnings, which the command already prints on stderr.
      if (block.kind === "NOTE") return [];
      return block.blocks.flatMap((inner) =>
        inner.type === "paragraph" ? item("!", inner.content) : paragraphsOf(inner, width),
      );
    case "section": {
      const paragraphs = block.blocks.flatMap((inner) => paragraphsOf(inner, width));
      return paragraphs.length > 0 ? [block.title, ...paragraphs] : [];
    }
    case "table": {
      const rows = [...block.rows, ...(block.footer ?? [])].map((cells) => cells.map(textOf));
      return [terminalTable({ header: block.header, rows }, width, block.textColumns)];
    }
    case "code":
    case "markup":
    case "fold":
    case "charts":
    case "tiles":
      return [];
  }
}

export function terminalReport(measured: Measured, width: number, isRollUp: boolean): string {
  return overview(subjectOf(measured, isRollUp))
    .flatMap((block) => paragraphsOf(block, width))
    .join("\n\n");
}
