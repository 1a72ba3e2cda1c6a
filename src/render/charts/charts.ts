import { BADGES, CHARTS } from "../../model/files.js";
import { dollars, percent, UNKNOWN } from "../../util/numbers.js";
import type { Subject } from "../report/subject.js";
import { costChart } from "./cost.js";
import { ratesChart, survivalChart } from "./intervals.js";
import { monthsChart } from "./months.js";
import { agentsChart, weeklyChart } from "./over-time.js";
import { type Chart, type Drawing, element, MIDDLE, svg, text, WIDTH } from "./svg.js";

/** The function that draws each chart. It returns undefined if there is too little data to show. */
const DRAW: Record<(typeof CHARTS)[number], (subject: Subject) => Drawing | undefined> = {
  agents: agentsChart,
  survival: survivalChart,
  rates: ratesChart,
  months: monthsChart,
  cost: costChart,
  weekly: weeklyChart,
};

export function chartsOf(subject: Subject): Chart[] {
  // An incomplete scan gets no charts, since a trend in them would only reflect which changes were read first.
  if (!subject.summary.complete) return [];
  return CHARTS.flatMap((name) => {
    const drawing = DRAW[name](subject);
    if (!drawing) return [];
    const { alt, height, parts } = drawing;
    return { path: `charts/${name}.svg`, alt, svg: svg(WIDTH, height, alt, parts) };
  });
}

const CHARACTER_WIDTH = 6.6;

/** Draws the badges as SVG files to commit, since a badge service cannot read a private repository. */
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
