import { addTip, make } from "./elements.js";

const collator = new Intl.Collator("en", { numeric: true });

/** Returns the first number in a cell such as `≈$1,204.50` or `85% (83–87)`, or undefined if it has none. */
function figureIn(text: string): number | undefined {
  const digits = /\d[\d,]*(\.\d+)?/.exec(text)?.[0];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}

function sortBy(head: HTMLTableCellElement, body: HTMLTableSectionElement): void {
  const isText = head.classList.contains("text");
  const isAscending = head.ariaSort ? head.ariaSort === "descending" : isText;
  for (const other of head.parentElement?.children ?? []) other.removeAttribute("aria-sort");
  head.ariaSort = isAscending ? "ascending" : "descending";
  const direction = isAscending ? 1 : -1;
  const rows = [...body.rows].map((row) => {
    const text = row.cells[head.cellIndex]?.textContent ?? "";
    return { row, text, figure: isText ? undefined : figureIn(text) };
  });
  rows.sort((a, b) => {
    if (a.figure !== undefined && b.figure !== undefined) return direction * (a.figure - b.figure);
    // A cell with no number is unknown, not small, so it sorts last in both directions.
    return (
      Number(a.figure === undefined) - Number(b.figure === undefined) || direction * collator.compare(a.text, b.text)
    );
  });
  body.append(...rows.map(({ row }) => row));
}

/** Shows a hint to scroll above a table whenever the table is wider than its frame. */
function showWhenWider(frame: Element): void {
  const cue = make("p", { className: "wider", ariaHidden: "true" }, "Scroll the table for more columns →");
  frame.before(cue);
  new ResizeObserver(() => {
    cue.hidden = frame.scrollWidth <= frame.clientWidth;
  }).observe(frame);
}

/** Turns each table header into a button that sorts by its column and shows the column's definition as a tooltip. */
export function enhanceTables(): void {
  for (const table of document.querySelectorAll("table")) {
    const [body, frame] = [table.tBodies[0], table.parentElement];
    if (!body || !frame) continue;
    showWhenWider(frame);
    for (const head of table.tHead?.rows[0]?.cells ?? []) {
      const button = head.appendChild(make("button", { onclick: () => sortBy(head, body) }, ...head.childNodes));
      if (!head.title) continue;
      addTip(button, head.title);
      button.ariaDescription = head.title;
      head.removeAttribute("title");
    }
  }
}
