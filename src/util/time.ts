export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;
const LATEST = Date.parse("9999-12-31T00:00:00Z");

/** Whole seconds in UTC, as GitHub writes them, so that times compare as text. */
export function isoTime(milliseconds: number): string {
  // A commit's date can be any number, so clamp it to what this format can hold.
  const time = Math.min(Math.max(milliseconds, 0), LATEST);
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

export function addDays(time: string, days: number): string {
  return isoTime(Date.parse(time) + days * DAY);
}

export function laterOf(a: string, b: string): string {
  return [a, b].sort()[1] ?? a;
}

export function dateOf(time: string): string {
  return time.slice(0, 10);
}

/** As `2026-03`. */
export function monthOf(time: string): string {
  return time.slice(0, 7);
}

/** The period that a report covers. Its times are midnights in UTC, so that all runs on one day give the same bytes. */
export interface Window {
  days: number;
  start: string;
  /** The last day inside the window: today, unless `until` names an earlier one. */
  last: string;
  today: string;
  /** It was given as dates, and not as the last so many days. */
  isDated?: boolean;
}

export function windowEnding(now: number, days: number): Window {
  const today = isoTime(now - (now % DAY));
  return { days, start: addDays(today, -days), last: today, today };
}

export function isInside({ start, last, today }: Window, time: string): boolean {
  // A window that ends today has no upper bound, since a fast clock may date things tomorrow.
  return time >= start && (last >= today || dateOf(time) <= dateOf(last));
}

/** The same window, reaching back to `time` if that is earlier. */
export function widenedTo(window: Window, time: string): Window {
  const start = `${dateOf(time)}T00:00:00Z`;
  return start < window.start
    ? { ...window, start, days: (Date.parse(window.last) - Date.parse(start)) / DAY }
    : window;
}

/** The month that something inside the window counts in. A clock that runs fast may date it in the next. */
export function monthIn({ last }: Window, time: string): string {
  return monthOf(time > last ? last : time);
}

/** Each month that the window touches. */
export function monthsIn({ start, last }: Window): string[] {
  const months: string[] = [];
  for (let day = `${monthOf(start)}-01T00:00:00Z`; day <= last; day = `${monthOf(addDays(day, 31))}-01T00:00:00Z`)
    months.push(monthOf(day));
  return months;
}

/** From one date to another, both included. */
export interface DateRange {
  first: string;
  last: string;
}

export function datesOf({ start, last }: Window): DateRange {
  return { first: dateOf(start), last: dateOf(last) };
}

export function daysIn({ first, last }: DateRange): string[] {
  const days: string[] = [];
  for (let day = first; day <= last; day = dateOf(addDays(day, 1))) days.push(day);
  return days;
}
