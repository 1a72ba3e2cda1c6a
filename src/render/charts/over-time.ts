import { decidedIn } from "../../measure/figures.js";
import { chartedWindow, overTime, periodDays } from "../../measure/trends.js";
import type { Figures } from "../../model/figures.js";
import { count, present, sum } from "../../util/collections.js";
import { integer, percent } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { dateOf } from "../../util/time.js";
import type { Subject } from "../report/subject.js";
import {
  area,
  axisPercent,
  COLOURS,
  type Drawing,
  dot,
  END,
  legend,
  line,
  mark,
  roundTop,
  stack,
  text,
  title,
  verticalAxis,
  WIDTH,
} from "./svg.js";

const LEFT = 42;
/** A chart over time needs at least this many periods with work, and this many changes, to show a trend. */
const [LEAST_PERIODS, LEAST_CHANGES] = [3, 10];
const MOST_AGENTS = 6;

function isTrend(periods: Figures[]): boolean {
  return count(periods, (one) => decidedIn(one) > 0) >= LEAST_PERIODS && sum(periods, decidedIn) >= LEAST_CHANGES;
}

function wordsFor(subject: Subject): { each: string; changes: string; landed: string } {
  const weeks = periodDays(subject) / 7;
  return {
    each: weeks === 1 ? "each week" : `every ${weeks} weeks`,
    changes: subject.leadsWithPushes ? "pushes" : "pull requests",
    landed: subject.leadsWithPushes ? "pushed" : "merged",
  };
}

function key(periods: Figures[], landed: string): string[] {
  const entries = present<[string, string]>([
    [landed, COLOURS.agent],
    ["reverted", COLOURS.revert],
    periods.some((one) => decidedIn(one) > one.merged) && ["not merged", COLOURS.quiet],
  ]);
  return legend(LEFT, 33, entries);
}

/** Draws a stacked bar for each period between `top` and `top + height`, with its own vertical axis. */
function bars(periods: Figures[], top: number, height: number, landed: string, who = ""): string[] {
  const axis = verticalAxis({ left: LEFT, top, height }, roundTop(Math.max(2, ...periods.map(decidedIn))), integer);
  const slot = (WIDTH - LEFT) / periods.length;
  const marks = periods.flatMap((row, index) => {
    const unmerged = decidedIn(row) - row.merged;
    const values = present([
      `${integer(row.merged)} ${landed}`,
      row.reverted > 0 && `${integer(row.reverted)} of them reverted`,
      unmerged > 0 && `${integer(unmerged)} not merged`,
      row.acceptRate !== null && `${percent(row.acceptRate)} accepted`,
    ]);
    const x = LEFT + slot * index;
    const shapes = stack(x + slot * 0.12, slot * 0.76, axis.y, [
      [row.merged - row.reverted, COLOURS.agent],
      [row.reverted, COLOURS.revert],
      [unmerged, COLOURS.quiet],
    ]);
    const value = `${who ? `${who}, from` : "From"} ${row.name}: ${values.join(", ")}`;
    return shapes.length > 0 ? mark(value, [area(x, top, slot, height), ...shapes]) : [];
  });
  return [...axis.parts, ...marks];
}

function dates(periods: Figures[], subject: Subject, y: number): string[] {
  return [text(LEFT, y, periods[0]?.name ?? ""), text(WIDTH, y, dateOf(chartedWindow(subject).last), END)];
}

export function agentsChart(subject: Subject): Drawing | undefined {
  const { each, changes, landed } = wordsFor(subject);
  const agents = subject.lead.agents
    .slice(0, MOST_AGENTS)
    .map((row) => ({ name: clipped(row.figures.name, 40), periods: overTime(subject, row) }))
    .filter(({ periods }) => isTrend(periods));
  const [first, second] = agents;
  if (!first || !second) return undefined;
  const [top, step] = [58, 76];
  const bottom = top + agents.length * step;
  const latest = agents.map(({ name, periods }) => {
    const last = periods.at(-1);
    const accepted = last && last.acceptRate !== null ? ` (${percent(last.acceptRate)} accepted)` : "";
    return `${name} ${integer(last?.merged ?? 0)}${accepted}`;
  });
  return {
    alt: `Each agent's ${changes} ${each}. From ${first.periods.at(-1)?.name}, ${landed}: ${latest.join(", ")}.`,
    height: bottom + 4,
    parts: [
      title(14, `Each agent's ${changes} ${each}`),
      ...key(
        agents.flatMap(({ periods }) => periods),
        landed,
      ),
      ...agents.flatMap(({ name, periods }, index) => [
        text(LEFT, top + index * step, name, { "font-weight": 600 }),
        ...bars(periods, top + index * step + 8, 48, landed, name),
      ]),
      ...dates(first.periods, subject, bottom - 2),
    ],
  };
}

export function weeklyChart(subject: Subject): Drawing | undefined {
  const periods = overTime(subject, subject.lead.total);
  if (!isTrend(periods)) return undefined;
  const { each, changes, landed } = wordsFor(subject);
  const middle = (index: number): number => LEFT + ((WIDTH - LEFT) / periods.length) * (index + 0.5);
  const rates = verticalAxis({ left: LEFT, top: 220, height: 90 }, 1, axisPercent);
  const series = (
    [
      ["accept", COLOURS.agent, "acceptRate"],
      ["lines stayed", COLOURS.stayed, "lineSurvival"],
      ["revert", COLOURS.revert, "revertRate"],
    ] as const
  ).filter(([, , figure]) => periods.some((row) => row[figure] !== null));
  // A period without a rate leaves a gap in the line, since plotting it at zero would be misleading.
  const lines = series.flatMap(([label, colour, figure]) =>
    periods.flatMap((row, index) => {
      const [value, before] = [row[figure], periods[index - 1]?.[figure] ?? null];
      if (value === null) return [];
      const [x, y] = [middle(index), rates.y(value)];
      return present([
        before !== null && line(middle(index - 1), rates.y(before), x, y, colour, { "stroke-width": 2 }),
        mark(`From ${row.name}: ${label} ${percent(value)}`, [area(x - 7, y - 7, 14, 14), dot(x, y, colour, 2.5)]),
      ]);
    }),
  );
  return {
    alt: `Agent ${changes} ${each} from ${periods[0]?.name}, with their rates: ${integer(sum(periods, (row) => row.merged))} ${landed}, ${integer(periods.at(-1)?.merged ?? 0)} of them from ${periods.at(-1)?.name}.`,
    height: 336,
    parts: [
      title(14, `All agents' ${changes} ${each}`),
      ...key(periods, landed),
      ...bars(periods, 46, 100, landed),
      title(188, "Their rates"),
      ...legend(
        LEFT,
        207,
        series.map(([label, colour]) => [label, colour]),
        100,
      ),
      ...rates.parts,
      ...lines,
      ...[162, 328].flatMap((y) => dates(periods, subject, y)),
    ],
  };
}
