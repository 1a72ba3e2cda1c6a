/** Strings among `children` become text, never markup. */
export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

const MARGIN = 8;
const tip = document.body.appendChild(make("div", { className: "tip", hidden: true, ariaHidden: "true" }));

function hideTip(): void {
  tip.hidden = true;
}

addEventListener("keydown", ({ key }) => key === "Escape" && hideTip());

/** Shows `text` above an element that is pointed at, tapped or reached by the keyboard. */
export function addTip(element: Element, text: string): void {
  const show = (): void => {
    tip.textContent = text;
    tip.hidden = false;
    const { left, width, top } = element.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    tip.style.left = `${scrollX + Math.max(MARGIN, Math.min(left + (width - tip.offsetWidth) / 2, furthest))}px`;
    tip.style.top = `${scrollY + top - tip.offsetHeight - MARGIN}px`;
  };
  for (const event of ["pointerenter", "focus"]) element.addEventListener(event, show);
  for (const event of ["mouseleave", "blur"]) element.addEventListener(event, hideTip);
}
