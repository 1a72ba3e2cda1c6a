import { BADGES } from "../../model/files.js";
import { dollars, percent, UNKNOWN } from "../../util/numbers.js";
import type { Subject } from "../report/subject.js";
import { element, MIDDLE, svg, text } from "./svg.js";

const CHARACTER_WIDTH = 6.6;

/** Committed files, since a badge service cannot read a private repository. */
export function badges({ lead, summary: { complete } }: Subject): [path: string, svg: string][] {
  const total = lead.total.figures;
  const figures: Record<(typeof BADGES)[number], [label: string, value: string]> = {
    accept: ["agent accept rate", percent(total.acceptRate)],
    revert: ["agent revert rate", percent(total.revertRate)],
    survival: ["agent lines that stayed", percent(total.lineSurvival)],
    cost: [`agent cost per merge${total.stated?.atApiRates ? " at API rates" : ""}`, dollars(total.costPerMerged)],
  };
  return BADGES.map((name) => {
    const [label, figure] = figures[name];
    const value = complete ? figure.replace(UNKNOWN, "unknown") : "incomplete";
    const [left = 0, right = 0] = [label, value].map((part) => Math.round(part.length * CHARACTER_WIDTH) + 12);
    const type = { ...MIDDLE, fill: "#fff", "font-size": 11 };
    const parts = [
      element("rect", { width: left + right, height: 20, rx: 3, fill: "#555" }),
      element("rect", { x: left, width: right, height: 20, rx: 3, fill: value === figure ? "#0969da" : "#6e7781" }),
      text(left / 2, 14, label, type),
      text(left + right / 2, 14, value, type),
    ];
    return [`badges/${name}.svg`, svg(left + right, 20, `${label}: ${value}`, parts)];
  });
}
