import type { Interval } from "../../measure/statistics/proportions.js";
import type { Figures } from "../../model/figures.js";
import { percent, range } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { HANDFUL, type Subject } from "../report/subject.js";
import {
  area,
  axisPercent,
  COLOURS,
  type Drawing,
  dot,
  END,
  line,
  MIDDLE,
  mark,
  roundTop,
  text,
  title,
  WIDTH,
} from "./svg.js";

const [LEFT, RIGHT, ROW] = [150, WIDTH - 48, 20];
const MOST_AGENTS = 8;
/**
 * An interval sets the axis range only if it rests on at least this many changes. A smaller sample's interval is so
 * wide that it would squash the others, so it is clipped at the edge instead.
 */
const ENOUGH_TO_SET_SCALE = 20;
/** A panel is left out unless some agent has at least this many changes, since its intervals would be too wide. */
const LEAST_CHANGES = 10;

interface Panel {
  name: string;
  colour: string;
  read: (row: Figures) => [rate: number | null, interval: Interval | null, sample: number];
  /** True for a rate that is usually small, whose axis is scaled to the data instead of running to 100%. */
  isRare?: boolean;
}

export function ratesChart(subject: Subject): Drawing | undefined {
  return intervalChart(subject, [
    {
      name: "Accept rate",
      colour: COLOURS.agent,
      read: (row) => [row.acceptRate, row.acceptInterval, row.merged + (row.closed ?? 0) + (row.rejected ?? 0)],
    },
    {
      name: "Revert rate",
      colour: COLOURS.revert,
      read: (row) => [row.revertRate, row.revertInterval, row.merged],
      isRare: true,
    },
  ]);
}

export function survivalChart(subject: Subject): Drawing | undefined {
  return intervalChart(subject, [
    {
      name: "Lines that stayed 30 days",
      colour: COLOURS.stayed,
      read: (row) => [row.lineSurvival, row.lineSurvivalInterval, row.settled],
    },
    {
      name: "Changes rewritten",
      colour: COLOURS.revert,
      read: (row) => [row.rewriteRate, row.rewriteInterval, row.settled],
      isRare: true,
    },
  ]);
}

function intervalChart({ lead }: Subject, panels: Panel[]): Drawing | undefined {
  const parts: string[] = [];
  const described: string[] = [];
  let y = 0;
  for (const { name, colour, read, isRare } of panels) {
    const entries = [...lead.agents.slice(0, MOST_AGENTS), lead.baseline].flatMap((row) => {
      const [rate, interval, sample] = read(row.figures);
      const isBaseline = row === lead.baseline;
      return rate === null || !interval || (sample < HANDFUL && !isBaseline)
        ? []
        : { who: row.figures.name, rate, interval, sample, isBaseline };
    });
    if (entries.length < 2 || entries.every(({ isBaseline, sample }) => isBaseline || sample < LEAST_CHANGES)) continue;
    const reach = entries.map(({ rate, interval, sample }) => (sample >= ENOUGH_TO_SET_SCALE ? interval.high : rate));
    const isSparse = entries.every(({ sample }) => sample < ENOUGH_TO_SET_SCALE);
    const top = isRare && !isSparse ? roundTop(Math.max(0.1, ...reach)) : 1;
    const x = (value: number): number => LEFT + ((RIGHT - LEFT) * Math.min(value, top)) / top;
    const [first, last] = [y + 24, y + 24 + entries.length * ROW];
    const values = entries.map(
      ({ who, rate, interval }) => `${clipped(who, 30)} ${percent(rate)} (${range(interval)})`,
    );

    parts.push(title(y + 14, `${name}, with 95% intervals`));
    for (const tick of [0, top / 2, top])
      parts.push(
        line(x(tick), first, x(tick), last, COLOURS.grid),
        text(x(tick), last + 14, axisPercent(tick), MIDDLE),
      );
    for (const [index, { who, rate, interval, isBaseline }] of entries.entries()) {
      const level = first + ROW * (index + 0.5);
      const ink = isBaseline ? COLOURS.quiet : colour;
      if (isBaseline) parts.push(line(x(rate), first, x(rate), last, ink, { "stroke-dasharray": "3 3" }));
      if (interval.high > top) parts.push(text(RIGHT - 2, level + 4.5, "›", { fill: ink, "font-size": 16 }));
      parts.push(
        mark(`${name}: ${values[index]}`, [
          area(0, level - ROW / 2, WIDTH, ROW),
          text(LEFT - 10, level + 4, clipped(who, 22), END),
          line(x(interval.low), level, x(interval.high), level, ink, { "stroke-width": 2 }),
          dot(x(rate), level, ink),
          text(WIDTH, level + 4, percent(rate), END),
        ]),
      );
    }
    described.push(`${name}: ${values.join(", ")}.`);
    y = last + 32;
  }
  return y > 0 ? { alt: `With 95% intervals. ${described.join(" ")}`, height: y - 10, parts } : undefined;
}
