import { escapeUTF8 } from "entities/escape";
import { type Block, type ChangeList, type Inline, piecesOf, spaced, type Table } from "../document.js";

/** Registers a list and returns the index by which the page's script finds it, or undefined if the list is empty. */
type Register = (list: ChangeList, isFolded?: boolean) => number | undefined;

const ELEMENTS = { aside: "small", strong: "strong", isolated: "bdi" };
const ALERT_TITLES = { CAUTION: "Not ready", WARNING: "Needs attention", NOTE: "Note" };

export function escaped(text: string): string {
  return escapeUTF8(spaced(text));
}

/**
 * Writes an HTML element. Attribute values are escaped, and undefined or empty ones are left out. `children` is not
 * escaped, so it must be safe markup.
 */
export function tag(name: string, attributes: Record<string, string | number | undefined>, children = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined || value === "" ? "" : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join("")}>${children}</${name}>`;
}

/**
 * Allows links only to http(s) URLs and to a roll-up's own `repos/` folders. URLs are untrusted, since a clone's remote
 * can be any text and a ledger can be edited.
 */
export function isSafeAddress(url: string): boolean {
  return /^(https?:\/\/|repos\/)/.test(url);
}

export function anchorOf(title: string): string {
  return title.toLowerCase().replaceAll(" ", "-");
}

function inline(content: Inline, register: Register): string {
  const written = piecesOf(content).map((piece) => {
    if (typeof piece === "string") return escaped(piece);
    if (piece.type === "code") return tag("code", {}, escaped(piece.value));
    const inner = inline(piece.content, register);
    if (piece.type === "link") return isSafeAddress(piece.url) ? tag("a", { href: piece.url }, inner) : inner;
    if (piece.type !== "behind") return tag(ELEMENTS[piece.type], {}, inner);
    // The page's script turns this element into a button, so that a reader without JavaScript sees no dead button.
    const list = register(piece.list);
    if (list === undefined) return inner;
    const { anchor } = piece.list;
    return tag(anchor ? "a" : "span", { "data-list": list, href: anchor && `#${anchor}` }, inner);
  });
  return written.join("");
}

function table({ header, meanings, rows, footer = [], textColumns }: Table, register: Register): string {
  const kind = (column: number): string | undefined => (column < textColumns ? "text" : undefined);
  const heads = header.map((name, column) =>
    tag("th", { scope: "col", class: kind(column), title: meanings?.[column] }, escaped(name)),
  );
  const row = (cells: Inline[]): string => {
    const written = cells.map((cell, column) =>
      column === 0
        ? tag("th", { scope: "row", class: "text" }, inline(cell, register))
        : tag("td", { class: kind(column) }, inline(cell, register)),
    );
    return `${tag("tr", {}, written.join(""))}\n`;
  };
  const parts = [
    tag("thead", {}, tag("tr", {}, heads.join(""))),
    tag("tbody", {}, rows.map(row).join("")),
    footer.length > 0 ? tag("tfoot", {}, footer.map(row).join("")) : "",
  ];
  return tag("div", { class: "table" }, tag("table", {}, parts.join("")));
}

function written(block: Block, register: Register): string {
  const text = (content: Inline): string => inline(content, register);
  switch (block.type) {
    case "heading":
      return tag(`h${block.depth}`, { id: block.anchor }, text(block.content));
    case "lead":
      return tag("p", { class: "lead" }, text(block.content));
    case "paragraph":
      return tag("p", {}, text(block.content));
    case "smallPrint":
      return tag("p", { class: "small-print" }, text(block.content));
    case "bullets":
      return tag("ul", {}, block.items.map((item) => tag("li", {}, text(item))).join(""));
    case "findings": {
      const items = block.items.map(({ title, content }) =>
        tag("li", {}, tag("h3", {}, escaped(title)) + tag("p", {}, text(content))),
      );
      return tag("ol", { class: "findings" }, items.join(""));
    }
    case "code":
      return tag("pre", {}, escapeUTF8(block.value));
    case "markup":
      return "";
    case "alert":
      return tag(
        "div",
        { class: `alert ${block.kind.toLowerCase()}` },
        tag("h2", {}, ALERT_TITLES[block.kind]) + htmlOf(block.blocks, register),
      );
    case "section":
      return tag(
        "section",
        { id: anchorOf(block.title) },
        tag("h2", {}, escaped(block.title)) + htmlOf(block.blocks, register),
      );
    case "fold":
      return tag(
        "details",
        {},
        tag("summary", {}, escaped(block.title)) + htmlOf(block.blocks, (list) => register(list, true)),
      );
    case "table":
      return table(block, register);
    case "charts":
      return tag("div", { class: "charts" }, block.charts.map(({ svg }) => tag("figure", {}, svg)).join(""));
    case "tiles": {
      const tiles = block.tiles.map(({ label, value, remark }) =>
        tag(
          "div",
          {},
          tag("dt", {}, escaped(label)) + tag("dd", { class: "value" }, text(value)) + tag("dd", {}, escaped(remark)),
        ),
      );
      return tag("dl", { class: "tiles" }, tiles.join(""));
    }
  }
}

export function htmlOf(blocks: Block[], register: Register): string {
  return blocks.map((block) => written(block, register)).join("\n");
}
