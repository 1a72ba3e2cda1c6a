import { count } from "../util/collections.js";
import { DAY } from "../util/time.js";

/** How many later commits a date is checked against. A fast clock goes unnoticed if it dated over half of them. */
const LOOK_AHEAD = 40;
/** How far past the start of today a date may be, allowing for any time zone. */
const LATEST = 2 * DAY;

/**
 * Estimates when each commit of a first-parent history landed, oldest first, from dates that may be wrong. No commit
 * lands before its parent or after `today`. One dated later than most of its successors takes its parent's time.
 */
export function landingTimes(dates: readonly number[], today: string): number[] {
  const latest = Date.parse(today) + LATEST;
  let time = 0;
  return dates.map((date, index) => {
    // Fast path: nearly every date is in order, and then no slice is needed.
    let isInOrder = true;
    for (let next = index + 1; isInOrder && next <= index + LOOK_AHEAD; next++)
      isInOrder = (dates[next] ?? date) >= date;
    const possible = isInOrder
      ? []
      : dates.slice(index + 1, index + 1 + LOOK_AHEAD).filter((other) => other >= time && other <= latest);
    const earlier = count(possible, (other) => other < date);
    // Until one date is accepted, later dates may be from a slow clock, so all of them must disagree with this one.
    const ranFast = earlier > 1 && (time === 0 ? earlier === possible.length : earlier * 2 > possible.length);
    if (!ranFast && date <= latest) time = Math.max(time, date);
    return time;
  });
}
