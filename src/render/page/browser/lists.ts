import { DATA_ID, type ListedChange, type PageData, type Piece } from "../page-data.js";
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

function open(title: string, total: number, changes: ListedChange[], noun: string): void {
  const countOf = (amount: number): string => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
  const searchable = changes.map((change) => ({ change, words: wordsOf(change) }));
  const search = make("input", {
    type: "search",
    placeholder: `Search these ${noun}s`,
    ariaLabel: "Search",
    autofocus: true,
  });
  const status = make("p", { role: "status" });
  const lines = make("ul");
  const more = make("button", { className: "plain" }, "Show more");
  const close = make("button", { className: "plain", onclick: () => dialog.close() }, "Close");
  const head = make("div", { className: "head" }, make("h2", {}, title), close, search, status);
  const dialog = make("dialog", { ariaLabel: title }, head, make("div", { className: "lines" }, lines, more));

  let found = changes;
  const drawMore = (): void => {
    const drawn = lines.childElementCount;
    lines.append(...found.slice(drawn, drawn + LINES_AT_ONCE).map(lineOf));
    more.hidden = lines.childElementCount === found.length;
  };
  const filter = (): void => {
    const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    found = searchable.filter(({ words }) => terms.every((term) => words.includes(term))).map(({ change }) => change);
    const cut =
      total > changes.length
        ? ` The list is cut to the first ${countOf(changes.length)} of ${total.toLocaleString("en")}, to keep this page small. ${noun === "line" ? "The command export" : "ledger.json"} has them all.`
        : "";
    status.textContent = `${terms.length > 0 ? `Found ${countOf(found.length)}` : countOf(total)}.${cut}`;
    lines.replaceChildren();
    drawMore();
  };
  search.oninput = filter;
  more.onclick = drawMore;
  // Only the backdrop is the dialog's own, since its children fill it.
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  dialog.onclose = () => dialog.remove();
  filter();
  document.body.appendChild(dialog).showModal();
}

/** Makes each figure that has changes behind it a button that lists them. */
export function listChanges(): void {
  // Megabytes at the worst, so they are read at the first click and not before the page shows.
  let data: PageData | undefined;
  const openList = (index: number): void => {
    data ??= JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "") as PageData;
    const { lists, sets, changes } = data;
    const [title, total, set, noun] = lists[index] ?? ["", 0, 0, ""];
    const listed = (sets[set] ?? []).map((place) => changes[place]).filter((change) => change !== undefined);
    open(title, total, listed, noun);
  };
  for (const figure of document.querySelectorAll<HTMLElement>("[data-list]")) {
    const onclick = (): void => openList(Number(figure.dataset.list));
    figure.replaceWith(make("button", { className: "figure", ariaHasPopup: "dialog", onclick }, ...figure.childNodes));
  }
}
