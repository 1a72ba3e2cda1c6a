export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** Whole seconds in UTC, as GitHub writes them, so that times compare as text. */
export function isoTime(milliseconds: number): string {
  return `${new Date(milliseconds).toISOString().slice(0, 19)}Z`;
}

export function addDays(time: string, days: number): string {
  return isoTime(Date.parse(time) + days * DAY);
}

export function dateOf(time: string): string {
  return time.slice(0, 10);
}

/** The period a report covers. Both ends are midnights, so that every run of a day gives the same bytes. */
export interface Window {
  days: number;
  start: string;
  today: string;
}

export function windowEnding(now: number, days: number): Window {
  const today = isoTime(now - (now % DAY));
  return { days, start: addDays(today, -days), today };
}
