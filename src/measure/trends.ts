import type { Figures } from "../model/figures.js";
import { isFromClone, type MeasureInput } from "../model/measure-input.js";
import { groupBy } from "../util/collections.js";
import { addDays, DAY, dateOf, type Window, windowEnding } from "../util/time.js";
import type { Cases } from "./comparisons/cases.js";
import { ACCEPTED, type Measurement, measureDifference } from "./comparisons/engine.js";
import { periodsOf } from "./comparisons/periods.js";
import { figuresOf } from "./figures.js";
import { type Group, groupOf, type Sides } from "./groups.js";
import { isDecided } from "./work/work-item.js";

export const TREND_DAYS = 30;
const MOST_PERIODS = 26;
const OLD_CLONE_DAYS = 7;

export interface Trend extends Measurement {
  recent: Group;
}

/** Agents' accept rate in the last 30 days of the window less that of the 30 before, where it holds both. */
export function acceptTrend({ total, baseline }: Sides, window: Window, cases: Cases): Trend | undefined {
  if (window.days < 2 * TREND_DAYS) return undefined;
  const [start, middle] = [addDays(window.last, 1 - 2 * TREND_DAYS), addDays(window.last, 1 - TREND_DAYS)];
  const since = ({ shares }: Group, time: string): Group["shares"] => shares.filter(({ item }) => item.at >= time);
  const sample = periodsOf(since(total, start), middle, cases, [{ shares: since(baseline, start) }]);
  const found = measureDifference(sample, ACCEPTED);
  const name = `the ${TREND_DAYS} days to ${dateOf(window.last)}`;
  return found && { ...found, recent: groupOf(name, since(total, middle), false) };
}

/**
 * The time of the newest commit, if every clone is old. The window runs on past it, so a clone would pass for a project
 * that has stopped.
 */
export function oldCloneEnd(input: MeasureInput): string | undefined {
  const { repositories, window } = input;
  const newest = isFromClone(input)
    ? repositories
        .map(({ ledger }) => ledger.lineScan?.asOf)
        .sort()
        .at(-1)
    : undefined;
  return newest && newest < addDays(window.last, -OLD_CLONE_DAYS) ? newest : undefined;
}

/** The days that a chart over time covers. Those after an old clone ends are unknown, not empty. */
export function chartedWindow(input: MeasureInput): Window {
  const { window } = input;
  const end = oldCloneEnd(input);
  if (!end) return window;
  const days = Math.floor((Date.parse(end) - Date.parse(window.start)) / DAY);
  return windowEnding(Date.parse(end), Math.max(0, days));
}

/** The days in each step of a chart over time: a week, or several in a long window. */
export function periodDays(input: MeasureInput): number {
  return 7 * Math.max(1, Math.ceil(Math.floor((chartedWindow(input).days + 1) / 7) / MOST_PERIODS));
}

/** Decided work by period, oldest first, each named by its first day. They end with the window, so that the last is whole. */
export function overTime(input: MeasureInput, { shares }: Group): Figures[] {
  const window = chartedWindow(input);
  const days = periodDays(input);
  const end = Date.parse(addDays(window.last, 1));
  const byAge = groupBy(
    shares.filter(({ item }) => isDecided(item)),
    ({ item }) => Math.max(0, Math.floor((end - 1 - Date.parse(item.at)) / (days * DAY))),
  );
  const length = Math.floor((end - Date.parse(window.start)) / (days * DAY));
  return Array.from({ length }, (_, age) =>
    figuresOf(dateOf(addDays(window.last, 1 - days * (age + 1))), byAge.get(age) ?? [], {
      fromClone: isFromClone(input),
    }),
  ).reverse();
}
