import { count } from "../util/collections.js";
import { DAY } from "../util/time.js";

/** How far on a commit's date is checked. A clock that ran fast for over half this many commits in a row is believed. */
const LOOK_AHEAD = 40;
/** From the start of today, to past its end in any time zone. */
const LATEST = 2 * DAY;

/**
 * When each commit of a branch's first-parent line landed, oldest first, from dates that anyone's clock may have
 * written. None landed before its parent, or after `today`. One dated after most of those that follow it has a wrong
 * date, not they.
 */
export function landingTimes(dates: readonly number[], today: string): number[] {
  const latest = Date.parse(today) + LATEST;
  let time = 0;
  return dates.map((date, index) => {
    // Nearly every date is in order, and then nothing is copied.
    let isInOrder = true;
    for (let next = index + 1; isInOrder && next <= index + LOOK_AHEAD; next++)
      isInOrder = (dates[next] ?? date) >= date;
    const possible = isInOrder
      ? []
      : dates.slice(index + 1, index + 1 + LOOK_AHEAD).filter((other) => other >= time && other <= latest);
    const earlier = count(possible, (other) => other < date);
    // Before the first date that is believed, nothing tells a slow clock from a right one.
    const ranFast = earlier > 1 && (time === 0 ? earlier === possible.length : earlier * 2 > possible.length);
    if (!ranFast && date <= latest) time = Math.max(time, date);
    return time;
  });
}
