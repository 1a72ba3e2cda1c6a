import { groupBy } from "../util/collections.js";
import { addDays, DAY, dateOf, type Window, windowEnding } from "../util/time.js";
import { decidedIn, type Figures, figuresOf } from "./figures.js";
import type { Population } from "./populations.js";
import type { Share } from "./shares.js";
import { riskDifference } from "./statistics/mantel-haenszel.js";
import type { Measured } from "./summary.js";
import { isDecided } from "./work/work-item.js";

export const TREND_DAYS = 30;
const MOST_PERIODS = 26;
const OLD_CLONE_DAYS = 7;

function figures(name: string, shares: Share[], { summary }: Measured): Figures {
  return figuresOf(name, shares, { fromClone: summary.source === "clone" });
}

export interface RecentChange {
  recent: Population;
  before: Population;
  /** The chance of so large a move in the accept rate by luck. Absent where a period has no such rate. */
  p?: number;
}

/** The last 30 days of the window and the 30 before, where it holds both. */
export function recentChange(measured: Measured, { shares }: Population): RecentChange | undefined {
  const { window } = measured;
  if (window.days < 2 * TREND_DAYS) return undefined;
  const [start, middle] = [addDays(window.last, 1 - 2 * TREND_DAYS), addDays(window.last, 1 - TREND_DAYS)];
  const work = shares().filter(({ item }) => item.at >= start);
  const period = (name: string, isRecent: boolean): Population => {
    const own = work.filter(({ item }) => item.at >= middle === isRecent);
    return { figures: figures(name, own, measured), shares: () => own };
  };
  const [recent, before] = [period(`the ${TREND_DAYS} days to ${dateOf(window.last)}`, true), period("before", false)];
  const counts = ({ figures: row }: Population): [number, number] => [
    row.merged - row.mergedOnly,
    decidedIn(row) - row.mergedOnly,
  ];
  const [[a, n], [c, m]] = [counts(recent), counts(before)];
  return { recent, before, p: n > 0 && m > 0 ? riskDifference([{ a, n, c, m }]).p : undefined };
}

/** The time of an old clone's newest commit. The window runs on past it, so the clone would pass for a project that has stopped. */
export function oldCloneEnd({ summary, repositories, window }: Measured): string | undefined {
  const newest = summary.source === "clone" ? repositories[0]?.ledger.lineScan?.asOf : undefined;
  return newest && newest < addDays(window.last, -OLD_CLONE_DAYS) ? newest : undefined;
}

/** The days that a chart over time covers. Those after an old clone ends are unknown, not empty. */
export function chartedWindow(measured: Measured): Window {
  const { window } = measured;
  const end = oldCloneEnd(measured);
  if (!end) return window;
  const days = Math.floor((Date.parse(end) - Date.parse(window.start)) / DAY);
  return windowEnding(Date.parse(end), Math.max(0, days));
}

/** The days in each step of a chart over time: a week, or several in a long window. */
export function periodDays(measured: Measured): number {
  return 7 * Math.max(1, Math.ceil(Math.floor((chartedWindow(measured).days + 1) / 7) / MOST_PERIODS));
}

/** Decided work by period, oldest first, each named by its first day. They end with the window, so that the last is whole. */
export function overTime(measured: Measured, { shares }: Population): Figures[] {
  const window = chartedWindow(measured);
  const days = periodDays(measured);
  const end = Date.parse(addDays(window.last, 1));
  const byAge = groupBy(
    shares().filter(({ item }) => isDecided(item)),
    ({ item }) => Math.max(0, Math.floor((end - 1 - Date.parse(item.at)) / (days * DAY))),
  );
  const length = Math.floor((end - Date.parse(window.start)) / (days * DAY));
  return Array.from({ length }, (_, age) =>
    figures(dateOf(addDays(window.last, 1 - days * (age + 1))), byAge.get(age) ?? [], measured),
  ).reverse();
}
