import { CHARTS } from "../../model/files.js";
import type { Subject } from "../report/subject.js";
import { costChart } from "./cost.js";
import { ratesChart, survivalChart } from "./intervals.js";
import { monthsChart } from "./months.js";
import { agentsChart, weeklyChart } from "./over-time.js";
import { type Chart, type Drawing, svg, WIDTH } from "./svg.js";

/** Each draws nothing where it would have too little to show. */
const DRAW: Record<(typeof CHARTS)[number], (subject: Subject) => Drawing | undefined> = {
  agents: agentsChart,
  survival: survivalChart,
  rates: ratesChart,
  months: monthsChart,
  cost: costChart,
  weekly: weeklyChart,
};

export function chartsOf(subject: Subject): Chart[] {
  // Half a scan would draw a trend that is only the order of reading.
  if (!subject.summary.complete) return [];
  return CHARTS.flatMap((name) => {
    const drawing = DRAW[name](subject);
    if (!drawing) return [];
    const { alt, height, parts } = drawing;
    return { path: `charts/${name}.svg`, alt, svg: svg(WIDTH, height, alt, parts) };
  });
}
