import type { Interval } from "../../measure/statistics/proportions.js";
import type { Figures, Summary } from "../../model/summary.js";
import { percent, range } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { axisPercent, type Chart, COLOURS, dot, END, line, MIDDLE, roundTop, svg, text, title, WIDTH } from "./svg.js";

const [LEFT, RIGHT, ROW] = [112, WIDTH - 48, 20];
const MOST_AGENTS = 8;
/** An agent with a handful of merges has a range so wide that it would squash the others, so it runs off the edge. */
const MERGES_TO_SET_SCALE = 20;

interface Entry {
  row: Figures;
  rate: number;
  interval: Interval;
}

export function intervalChart({ agents, baseline }: Summary): Chart | undefined {
  const entries = (figure: "accept" | "revert"): Entry[] =>
    [...agents.slice(0, MOST_AGENTS), baseline].flatMap((row) => {
      const [rate, interval] = [row[`${figure}Rate`], row[`${figure}Interval`]];
      return rate === null || interval === null ? [] : [{ row, rate, interval }];
    });
  const [accept, revert] = [entries("accept"), entries("revert")];
  const reach = revert.map(({ row, rate, interval }) => (row.merged >= MERGES_TO_SET_SCALE ? interval.high : rate));
  const isSparse = revert.every(({ row }) => row.merged < MERGES_TO_SET_SCALE);
  const panels = [
    { name: "Accept rate", entries: accept, top: 1, colour: COLOURS.agent },
    {
      name: "Revert rate",
      entries: revert,
      top: isSparse ? 1 : roundTop(Math.max(0.1, ...reach)),
      colour: COLOURS.revert,
    },
  ].filter((panel) => panel.entries.some(({ row }) => row !== baseline));
  if (panels.length === 0) return undefined;

  const parts: string[] = [];
  let y = 0;
  for (const { name, entries: rows, top, colour } of panels) {
    const x = (value: number): number => LEFT + ((RIGHT - LEFT) * Math.min(value, top)) / top;
    const [first, last] = [y + 24, y + 24 + rows.length * ROW];
    parts.push(title(y + 14, `${name}, and where the true rate probably lies`));
    for (const tick of [0, top / 2, top])
      parts.push(
        line(x(tick), first, x(tick), last, COLOURS.grid),
        text(x(tick), last + 14, axisPercent(tick), MIDDLE),
      );
    for (const [index, { row, rate, interval }] of rows.entries()) {
      const level = first + ROW * (index + 0.5);
      const ink = row === baseline ? COLOURS.quiet : colour;
      if (row === baseline) parts.push(line(x(rate), first, x(rate), last, ink, { "stroke-dasharray": "3 3" }));
      if (interval.high > top) parts.push(text(RIGHT - 2, level + 4.5, "›", { fill: ink, "font-size": 16 }));
      parts.push(
        text(LEFT - 10, level + 4, clipped(row.name, 15), END),
        line(x(interval.low), level, x(interval.high), level, ink, { "stroke-width": 2 }),
        dot(x(rate), level, ink),
        text(WIDTH, level + 4, percent(rate), END),
      );
    }
    y = last + 32;
  }
  const described = panels.map(
    ({ name, entries: rows }) =>
      `${name}: ${rows.map(({ row, rate, interval }) => `${clipped(row.name, 30)} ${percent(rate)} (${range(interval)})`).join(", ")}.`,
  );
  const alt = `Rates with 95% intervals. ${described.join(" ")}`;
  return { path: "charts/rates.svg", alt, svg: svg(WIDTH, y - 10, alt, parts) };
}
