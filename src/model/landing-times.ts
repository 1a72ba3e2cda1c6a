/** How far on a commit's date is checked. A clock that ran fast for more commits in a row than this is believed. */
const LOOK_AHEAD = 20;

/**
 * When each commit of a branch's first-parent line landed, oldest first, from dates that anyone's clock may have
 * written. None landed before its parent. One dated after the commits that follow it has a wrong date, not they.
 */
export function landingTimes(dates: readonly number[]): number[] {
  let time = 0;
  return dates.map((date, index) => {
    const ahead = Math.min(index + LOOK_AHEAD, dates.length - 1);
    const later = dates[ahead] ?? date;
    const ranFast = ahead > index + 1 && later < date && later >= time;
    if (!ranFast) time = Math.max(time, date);
    return time;
  });
}
