import { SIGNATURE } from "../../model/product.js";
import type { Chart } from "../charts/svg.js";
import type { Block } from "../document.js";
import { reportDocument, titleOf } from "../report/report.js";
import type { Subject } from "../report/subject.js";
import { POLICY, SCRIPT, STYLE } from "./assets.generated.js";
import { anchorOf, escaped, htmlOf, tag } from "./html.js";
import { Lists } from "./lists.js";
import { DATA_ID } from "./page-data.js";

const MOST_BYTES = 2_900_000;
const MOST_BYTES_OF_TEXT = 900_000;
const MOST_ROWS = 200;

/**
 * Renders the report as one self-contained HTML file. Tables, and then lists, are shortened until it fits its size
 * limit.
 */
export function renderPage(subject: Subject, charts: Chart[]): string {
  const documentOf = (most: number): Block[] => reportDocument(subject, { charts, isPage: true }, most);
  const isTooLong = (blocks: Block[]): boolean => Buffer.byteLength(htmlOf(blocks, () => 0)) > MOST_BYTES_OF_TEXT;
  let blocks = documentOf(MOST_ROWS);
  for (let most = MOST_ROWS / 2; most >= 1 && isTooLong(blocks); most /= 2) blocks = documentOf(Math.floor(most));

  const lists = new Lists(subject.summary.repositories.length > 1, subject.ledgerFile);
  const body = htmlOf(
    blocks.filter(({ type }) => type !== "heading"),
    (list, isFolded) => lists.add(list, isFolded),
  );
  const opening = [
    `<!doctype html>\n<!-- ${SIGNATURE}; edits are overwritten -->\n<html lang="en">\n<meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="referrer" content="no-referrer">',
    tag("title", {}, escaped(titleOf(subject))),
    tag("style", {}, STYLE),
    header(subject, blocks),
    tag("main", {}, body),
  ].join("\n");
  const data = lists.json(MOST_BYTES - Buffer.byteLength(opening + SCRIPT));
  return `${opening}\n${tag("script", { type: "application/json", id: DATA_ID }, data)}\n${tag("script", {}, SCRIPT)}\n</html>\n`;
}

function header({ summary, isClone, isRollUp }: Subject, blocks: Block[]): string {
  const { window, repositories } = summary;
  const links = blocks.flatMap((block) =>
    block.type === "section" ? tag("a", { href: `#${anchorOf(block.title)}` }, escaped(block.title)) : [],
  );
  const names = [
    tag("h1", {}, escaped(isRollUp ? "Across repositories" : (repositories[0]?.name ?? ""))),
    tag("p", {}, escaped(`Agent outcomes, ${window.from} to ${window.to}${isClone ? ", from a clone" : ""}`)),
  ];
  return tag("header", {}, tag("div", {}, names.join("")) + tag("nav", { "aria-label": "Sections" }, links.join("")));
}
