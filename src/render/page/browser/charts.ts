import { addTip } from "./elements.js";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * Replaces an SVG element's `<title>` with an ARIA role and label. Browsers show a `<title>` as a native tooltip, which
 * is slow to appear and does not appear on keyboard focus.
 */
function takeTitle(element: SVGElement, role: string): void {
  const title = element.querySelector(":scope > title");
  element.setAttribute("role", role);
  element.setAttribute("aria-label", title?.textContent ?? "");
  title?.remove();
}

/** Shows each mark's value on hover and focus. Each chart is one tab stop, and arrow keys move between its marks. */
export function showValues(): void {
  for (const chart of document.querySelectorAll<SVGElement>("figure svg")) {
    takeTitle(chart, "group");
    const marks = [...chart.querySelectorAll<SVGElement>(".mark")];
    for (const [index, mark] of marks.entries()) {
      takeTitle(mark, "img");
      mark.tabIndex = index === 0 ? 0 : -1;
      addTip(mark, mark.getAttribute("aria-label") ?? "");
      mark.addEventListener("keydown", (event) => {
        const next = event.key in STEPS && marks[index + (STEPS[event.key] ?? 0)];
        if (!next) return;
        event.preventDefault();
        [mark.tabIndex, next.tabIndex] = [-1, 0];
        next.focus();
      });
    }
  }
}
