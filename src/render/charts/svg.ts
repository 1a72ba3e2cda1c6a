import { escapeUTF8 } from "entities/escape";
import { SIGNATURE } from "../../model/product.js";
import { oneLine } from "../../util/text.js";

export interface Chart {
  path: string;
  alt: string;
  svg: string;
}

/** A chart's content, before it is wrapped in an `<svg>` element and given a file path. */
export interface Drawing {
  alt: string;
  height: number;
  parts: string[];
}

/** The width of every chart, which is narrow enough to stay legible on a phone. */
export const WIDTH = 440;

/** Charts have no background, so they use mid-tones that are legible in both GitHub's light and dark themes. */
export const COLOURS = {
  ink: "#737d88",
  grid: "#737d8840",
  agent: "#2f81f7",
  quiet: "#8b949e",
  revert: "#db6d28",
  stayed: "#2da44e",
};

type Attributes = Record<string, string | number>;

/** Writes an SVG element. Attribute values are escaped, but `children` is not, so it must be safe markup. */
export function element(name: string, attributes: Attributes, children = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) =>
      ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : escapeUTF8(oneLine(value))}"`,
  );
  return `<${name}${written.join("")}${children ? `>${children}</${name}>` : "/>"}`;
}

export function text(x: number, y: number, content: string, attributes: Attributes = {}): string {
  return element("text", { x, y, ...attributes }, escapeUTF8(oneLine(content)));
}

export function title(y: number, content: string): string {
  return text(0, y, content, { "font-size": 14, "font-weight": 600 });
}

export function line(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  stroke: string,
  attributes: Attributes = {},
): string {
  return element("line", { x1, y1, x2, y2, stroke, ...attributes });
}

export function dot(cx: number, cy: number, fill: string, r = 4): string {
  return element("circle", { cx, cy, r, fill });
}

/** Groups the shapes of one data point with its `value`, which the page shows as a tooltip on hover and focus. */
export function mark(value: string, shapes: string[]): string {
  return element("g", { class: "mark" }, element("title", {}, escapeUTF8(oneLine(value))) + shapes.join(""));
}

/** Draws an invisible rectangle that enlarges a mark's hit area, so that a thin shape is easy to point at. */
export function area(x: number, y: number, width: number, height: number): string {
  return element("rect", { class: "area", x, y, width, height, rx: 3, fill: "none" });
}

/** Draws one stacked bar from `[amount, colour]` parts, bottom first. `y` maps a value to its y coordinate. */
export function stack(x: number, width: number, y: (value: number) => number, parts: [number, string][]): string[] {
  let top = 0;
  return parts.flatMap(([amount, fill]) => {
    top += amount;
    return amount > 0 ? element("rect", { x, y: y(top), width, height: y(top - amount) - y(top), fill }) : [];
  });
}

export function legend(x: number, y: number, entries: [label: string, colour: string][], step = 90): string[] {
  return entries.flatMap(([label, colour], index) => [
    dot(x + 4 + index * step, y - 4, colour),
    text(x + 13 + index * step, y, label),
  ]);
}

export const END = { "text-anchor": "end" };
export const MIDDLE = { "text-anchor": "middle" };

export function svg(width: number, height: number, description: string, parts: string[]): string {
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  const type = { "font-family": "system-ui, Helvetica, Arial, sans-serif", "font-size": 12, fill: COLOURS.ink };
  const content = [element("title", {}, escapeUTF8(oneLine(description))), ...parts].join("\n");
  return `<!-- ${SIGNATURE} -->\n${element("svg", { ...frame, ...type }, `\n${content}\n`)}\n`;
}

/** Rounds `value` up to a maximum for an axis. Half of the result is a round number too, for the middle tick. */
export function roundTop(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return Number((([1, 2, 4, 6, 8, 10].find((step) => step * unit >= value) ?? 10) * unit).toPrecision(2));
}

export function axisPercent(fraction: number): string {
  return `${Number((fraction * 100).toPrecision(3))}%`;
}

/** Draws labelled grid lines at zero, `top / 2` and `top`. Also returns `y`, which maps a value to a coordinate. */
export function verticalAxis(
  frame: { left: number; top: number; height: number },
  top: number,
  label: (value: number) => string,
): { parts: string[]; y: (value: number) => number } {
  const y = (value: number): number => frame.top + frame.height * (1 - value / top);
  const parts = [0, top / 2, top].flatMap((value) => [
    line(frame.left, y(value), WIDTH, y(value), COLOURS.grid),
    text(frame.left - 6, y(value) + 4, label(value), END),
  ]);
  return { parts, y };
}
