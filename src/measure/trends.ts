import type { Figures } from "../model/summary.js";
import { groupBy } from "../util/collections.js";
import { addDays, DAY, dateOf } from "../util/time.js";
import { figuresOf } from "./figures.js";
import { wholeShare } from "./shares.js";
import type { Measured } from "./summary.js";
import type { WorkItem } from "./work/work-item.js";
import { isAgentWork, isDecided } from "./work/work-item.js";

export const TREND_DAYS = 30;
const MOST_WEEKS = 52;

function figures(name: string, items: WorkItem[], { summary }: Measured): Figures {
  return figuresOf(name, items.map(wholeShare), { fromClone: summary.source === "clone" });
}

/** All agent work in the last 30 days and in the 30 before, where the window holds both. */
export function recentChange(measured: Measured): { recent: Figures; before: Figures } | undefined {
  const { window, items } = measured;
  if (window.days < 2 * TREND_DAYS) return undefined;
  const [start, middle] = [addDays(window.today, 1 - 2 * TREND_DAYS), addDays(window.today, 1 - TREND_DAYS)];
  const work = items.filter((item) => isAgentWork(item) && item.at >= start);
  return {
    recent: figures(
      "recent",
      work.filter(({ at }) => at >= middle),
      measured,
    ),
    before: figures(
      "before",
      work.filter(({ at }) => at < middle),
      measured,
    ),
  };
}

/** Agent work by week, oldest first, each named by its first day. Weeks end today, so that the last is a whole one. */
export function weeks(measured: Measured): Figures[] {
  const { window, items } = measured;
  const end = Date.parse(addDays(window.today, 1));
  const work = items.filter((item) => isAgentWork(item) && isDecided(item));
  const byAge = groupBy(work, ({ at }) => Math.max(0, Math.floor((end - 1 - Date.parse(at)) / (7 * DAY))));
  const length = Math.min(MOST_WEEKS, Math.floor((window.days + 1) / 7));
  return Array.from({ length }, (_, age) =>
    figures(dateOf(addDays(window.today, -6 - 7 * age)), byAge.get(age) ?? [], measured),
  ).reverse();
}
