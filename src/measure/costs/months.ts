import { addDays, DAY, type Window } from "../../util/time.js";

/** The share of a month's days that are in the window. */
export function shareInside(month: string, { start, last }: Window): number {
  const first = new Date(`${month}-01T00:00:00Z`);
  const from = first.getTime();
  const to = first.setUTCMonth(first.getUTCMonth() + 1);
  const inside = Math.min(to, Date.parse(addDays(last, 1))) - Math.max(from, Date.parse(start));
  return inside >= DAY ? inside / (to - from) : 0;
}
