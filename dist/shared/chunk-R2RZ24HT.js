import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/time.ts
var MINUTE = 6e4;
var HOUR = 36e5;
var DAY = 864e5;
var LATEST = Date.parse("9999-12-31T00:00:00Z");
function isoTime(milliseconds) {
  const time = Math.min(Math.max(milliseconds, 0), LATEST);
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}
function addDays(time, days) {
  return isoTime(Date.parse(time) + days * DAY);
}
function laterOf(a, b) {
  return [a, b].sort()[1] ?? a;
}
function dateOf(time) {
  return time.slice(0, 10);
}
function monthOf(time) {
  return time.slice(0, 7);
}
function windowEnding(now, days) {
  const today = isoTime(now - now % DAY);
  return { days, start: addDays(today, -days), last: today, today };
}
function isInside({ start, last, today }, time) {
  return time >= start && (last >= today || dateOf(time) <= dateOf(last));
}
function widenedTo(window, time) {
  const start = `${dateOf(time)}T00:00:00Z`;
  return start < window.start ? { ...window, start, days: (Date.parse(window.last) - Date.parse(start)) / DAY } : window;
}
function monthIn({ last }, time) {
  return monthOf(time > last ? last : time);
}
function monthsIn({ start, last }) {
  const months = [];
  for (let day = `${monthOf(start)}-01T00:00:00Z`; day <= last; day = `${monthOf(addDays(day, 31))}-01T00:00:00Z`)
    months.push(monthOf(day));
  return months;
}
function datesOf({ start, last }) {
  return { first: dateOf(start), last: dateOf(last) };
}
function daysIn({ first, last }) {
  const days = [];
  for (let day = first; day <= last; day = dateOf(addDays(day, 1))) days.push(day);
  return days;
}

export {
  MINUTE,
  HOUR,
  DAY,
  isoTime,
  addDays,
  laterOf,
  dateOf,
  monthOf,
  windowEnding,
  isInside,
  widenedTo,
  monthIn,
  monthsIn,
  datesOf,
  daysIn
};
