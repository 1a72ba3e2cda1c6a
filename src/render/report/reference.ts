import { UNNAMED_TOOL } from "../../model/marker.js";
import { present } from "../../util/collections.js";
import { integer } from "../../util/numbers.js";
import {
  type Block,
  blocksIn,
  bullets,
  type ChangeList,
  folded,
  type Inline,
  type ListItem,
  piecesOf,
  strong,
} from "../document.js";
import { rankedBy, titled } from "./change-links.js";
import type { Subject } from "./subject.js";
import { moreIn } from "./tables.js";

/** The parts at the end of a report that the parts above refer to. */

const MOST_LISTED = 50;

const SIGNS: [string, string][] = [
  ["–", "Unknown, or none recorded"],
  ["(81–89)", "Where the true figure probably lies: a 95% interval"],
  ["no agent", "Changes that carry no mark of an agent"],
  ["author", "An agent's work on its own"],
  ["assisted", "A person's work with an agent, which they screened before opening it"],
  [UNNAMED_TOOL, "Work that says an agent helped, but not which"],
  ["line survival", "The same as lines stayed"],
  ["kept share", "The share of finished work that merged and stayed in"],
  ["pushes", "Commits that no pull request landed. They have no accept rate, and no limit judges them"],
  ["like work", "Changes of the same kind and size, allowing for the week, the folder and the person"],
];

/** Builds a glossary that defines each column of the tables in `blocks` once, followed by the signs and terms used. */
export function definitions(blocks: Block[]): Block[] {
  const columns = blocksIn(blocks).flatMap((block) =>
    block.type === "table" ? block.header.map((header, index) => [header, block.meanings?.[index]] as const) : [],
  );
  const terms = columns.filter(([, meaning]) => meaning);
  const items = [...new Map([...terms, ...SIGNS])].map(([term, meaning]): Inline => [strong(term), `: ${meaning}.`]);
  return terms.length > 0 ? folded("What the figures mean", [bullets(items)]) : [];
}

/** Writes out the lists that links such as “and 10 more” refer to, for readers on paper or without JavaScript. */
export function namedLists(subject: Subject, blocks: Block[], most: number): Block[] {
  const listsIn = (content: Inline): ChangeList[] =>
    piecesOf(content).flatMap((piece) => (typeof piece !== "string" && piece.type === "behind" ? piece.list : []));
  const texts = blocksIn(blocks).flatMap((block) => {
    if (block.type === "findings") return block.items.map(({ content }) => content);
    return block.type === "bullets" ? block.items : "content" in block ? [block.content] : [];
  });
  const limit = Math.min(most, MOST_LISTED);
  const lists = texts.flatMap(listsIn).flatMap(({ title, items, anchor, first }): Block[] => {
    if (!anchor) return [];
    const lineOf = (item: ListItem): Inline | false =>
      "outcome" in item && [titled(subject, item), rankedBy(item, first)];
    const all = items();
    return [
      { type: "heading", depth: 3, content: `${title} (${integer(all.length)})`, anchor },
      bullets(present(all.slice(0, limit).map(lineOf))),
      ...moreIn(all.length - limit, subject.ledgerFile),
    ];
  });
  return folded("The changes that are named above", lists);
}
