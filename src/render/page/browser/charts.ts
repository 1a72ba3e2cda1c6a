import { make } from "./elements.js";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const MARGIN = 8;

/** A title is the browser's own tooltip, which is slow and deaf to the keyboard. This makes it a label instead. */
function takeTitle(element: SVGElement, role: string): void {
  const title = element.querySelector(":scope > title");
  element.setAttribute("role", role);
  element.setAttribute("aria-label", title?.textContent ?? "");
  title?.remove();
}

/** Shows each mark's value on hover and focus. A chart is one stop for Tab, and arrows move within it. */
export function showValues(): void {
  const tip = document.body.appendChild(make("div", { className: "tip", hidden: true, ariaHidden: "true" }));
  const hide = (): void => {
    tip.hidden = true;
  };
  const show = (mark: SVGElement): void => {
    tip.textContent = mark.getAttribute("aria-label");
    tip.hidden = false;
    const { left, width, top } = mark.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    tip.style.left = `${scrollX + Math.max(MARGIN, Math.min(left + (width - tip.offsetWidth) / 2, furthest))}px`;
    tip.style.top = `${scrollY + top - tip.offsetHeight - MARGIN}px`;
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());

  for (const chart of document.querySelectorAll<SVGElement>("figure svg")) {
    takeTitle(chart, "group");
    const marks = [...chart.querySelectorAll<SVGElement>(".mark")];
    for (const [index, mark] of marks.entries()) {
      takeTitle(mark, "img");
      mark.tabIndex = index === 0 ? 0 : -1;
      for (const event of ["pointerenter", "focus"]) mark.addEventListener(event, () => show(mark));
      for (const event of ["mouseleave", "blur"]) mark.addEventListener(event, hide);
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
