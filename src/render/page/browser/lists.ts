import { DATA_ID, type ListedChange, type PageData, type Piece } from "../page-data.js";
import { showDialog } from "./dialog.js";
import { make } from "./elements.js";

/** A list is drawn this many lines at a time, so that typing in its search stays quick. */
const LINES_AT_ONCE = 100;

function nodeOf(piece: Piece): Node | string {
  return typeof piece === "string" ? piece : make("a", { href: piece[1] }, piece[0]);
}

function lineOf([reference, title, day, outcome, madeBy, evidence]: ListedChange): HTMLLIElement {
  return make(
    "li",
    {},
    make("span", { className: `outcome ${outcome}` }, outcome),
    make("span", { className: "title" }, nodeOf(reference), " ", make("bdi", {}, title)),
    make("time", {}, day),
    make("small", {}, make("bdi", {}, madeBy), evidence.length > 0 ? " · " : "", ...evidence.map(nodeOf)),
  );
}

function wordsOf([reference, title, day, outcome, madeBy, evidence]: ListedChange): string {
  const pieces = [reference, title, day, outcome, madeBy, ...evidence];
  return pieces
    .map((piece) => (typeof piece === "string" ? piece : piece[0]))
    .join(" ")
    .toLowerCase();
}

type Order = (a: ListedChange, b: ListedChange) => number;

const ORDERS: Record<string, Order> = {
  newest: (a, b) => b[2].localeCompare(a[2]),
  oldest: (a, b) => a[2].localeCompare(b[2]),
  "most lines lost": (a, b) => b[6] - a[6],
  dearest: (a, b) => (b[7] ?? -1) - (a[7] ?? -1),
};

function open([title, total, , noun, first]: PageData["lists"][number], changes: ListedChange[], file: string): void {
  const countOf = (amount: number): string => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
  const words = new Map(changes.map((change) => [change, wordsOf(change)]));
  const search = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search" });
  const orders = Object.keys(ORDERS).map((name) => new Option(`${name} first`, name, false, name === first));
  const order = make("select", { ariaLabel: "Order" }, ...orders);
  const status = make("p", { role: "status" });
  const lines = make("ul");
  const more = make("button", { className: "plain" }, "Show more");
  const scroller = make("div", { className: "lines", tabIndex: 0 }, lines, more);
  const kept = first === "most lines lost" ? "that lost the most lines" : first;
  const cut = ` The list is cut to the ${changes.length.toLocaleString("en")} ${kept}, to keep this page small. ${noun === "cost" ? "The command export" : file} has them all.`;

  let found = changes;
  const drawMore = (): void => {
    const drawn = lines.childElementCount;
    lines.append(...found.slice(drawn, drawn + LINES_AT_ONCE).map(lineOf));
    more.hidden = lines.childElementCount === found.length;
  };
  const draw = (): void => {
    const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    found = changes.filter((change) => terms.every((term) => words.get(change)?.includes(term)));
    if (order.value !== first) found.sort(ORDERS[order.value]);
    status.textContent = `${terms.length > 0 ? `Found ${countOf(found.length)}` : countOf(total)}.${total > changes.length ? cut : ""}`;
    lines.replaceChildren();
    drawMore();
    scroller.scrollTop = 0;
  };
  search.oninput = order.onchange = draw;
  more.onclick = drawMore;
  draw();
  showDialog(title, [search, order, status], scroller);
  // On a touch screen, focus would raise the keyboard over the list.
  if (!matchMedia("(pointer: coarse)").matches) search.focus();
}

/** Makes each figure that has changes behind it a button that lists them. */
export function listChanges(): void {
  // The JSON can run to megabytes, so it is parsed on the first click instead of while the page loads.
  let data: PageData | undefined;
  const openList = (index: number): void => {
    data ??= JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "") as PageData;
    const { lists, sets, changes, ledgerFile } = data;
    const list = lists[index];
    const listed = (sets[list?.[2] ?? 0] ?? []).map((place) => changes[place]).filter((change) => change !== undefined);
    if (list) open(list, listed, ledgerFile);
  };
  for (const figure of document.querySelectorAll<HTMLElement>("[data-list]")) {
    const onclick = (): void => openList(Number(figure.dataset.list));
    const className = figure.matches("a") ? "figure written-out" : "figure";
    figure.replaceWith(make("button", { className, ariaHasPopup: "dialog", onclick }, ...figure.childNodes));
  }
}
