import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  present,
  sum
} from "./chunk-WAMMNGGD.js";
import {
  CONFIG_PATH
} from "./chunk-ZK6C5H4X.js";
import {
  UserError
} from "./chunk-6KE5KV7M.js";

// src/collect/config/local.ts
import { existsSync, readFileSync, statSync } from "node:fs";
async function decodeConfig(bytes, where) {
  const { checkConfigSize, notUtf8, parseConfig } = await import("./parse-3RFGD2PX.js");
  checkConfigSize(bytes.length, where);
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8(where);
  }
  return parseConfig(text, where);
}
async function readLocalConfig(named) {
  const path = named ?? CONFIG_PATH;
  if (existsSync(path) && statSync(path).isFile()) return decodeConfig(readFileSync(path), path);
  if (named) throw new UserError(`config: there is no file ${named}. Check the path, or leave the option out.`);
  return {};
}

// src/util/time.ts
var MINUTE = 6e4;
var DAY = 864e5;
function isoTime(milliseconds) {
  return `${new Date(milliseconds).toISOString().slice(0, 19)}Z`;
}
function addDays(time, days) {
  return isoTime(Date.parse(time) + days * DAY);
}
function dateOf(time) {
  return time.slice(0, 10);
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
function monthsIn({ start, last }) {
  const months = [];
  for (let day = `${start.slice(0, 7)}-01T00:00:00Z`; day <= last; day = `${addDays(day, 31).slice(0, 7)}-01T00:00:00Z`)
    months.push(day.slice(0, 7));
  return months;
}

// src/measure/statistics/proportions.ts
var Z_95 = 1.959963984540054;
function ratio(part, whole) {
  return whole > 0 ? part / whole : null;
}
function wilson(events, trials) {
  if (trials === 0) return null;
  const zz = Z_95 ** 2;
  const centre = (events + zz / 2) / (trials + zz);
  const reach = Z_95 * Math.sqrt(events * (trials - events) / trials + zz / 4) / (trials + zz);
  return { low: events === 0 ? 0 : centre - reach, high: events === trials ? 1 : centre + reach };
}

// src/measure/sessions.ts
function sessionOutcomeOf({ session, tag }) {
  if (!tag) return session?.outcome;
  if (tag === "good") return "completed";
  return session?.outcome === "errored" ? "errored" : "abandoned";
}
function sessionFigures(engagements) {
  const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
  for (const outcome of present(engagements.map(sessionOutcomeOf))) sessions[outcome]++;
  const known = sessions.completed + sessions.abandoned + sessions.errored;
  const turns = {
    edit: sum(engagements, (one) => one.turns?.edit),
    oneShot: sum(engagements, (one) => one.turns?.oneShot)
  };
  return {
    sessions,
    turns,
    oneShotRate: ratio(turns.oneShot, turns.edit),
    oneShotInterval: wilson(turns.oneShot, turns.edit),
    completedRate: ratio(sessions.completed, known),
    completedInterval: wilson(sessions.completed, known)
  };
}

// src/util/numbers.ts
var UNKNOWN = "\u2013";
function rounded(value, decimals) {
  return Math.round(Number((value * 10 ** decimals).toPrecision(12))) / 10 ** decimals;
}
function hundredths(fraction) {
  const fine = rounded(fraction * 100, 1);
  return fine < 10 ? fine.toFixed(1) : String(rounded(fraction * 100, 0));
}
function percent(fraction) {
  return fraction === null ? UNKNOWN : `${hundredths(fraction)}%`;
}
function points(fraction) {
  return `${hundredths(fraction)} points`;
}
function range(interval) {
  return interval ? `${hundredths(interval.low)}\u2013${hundredths(interval.high)}%` : UNKNOWN;
}
function dollars(amount) {
  if (amount === null || amount === void 0) return UNKNOWN;
  if (amount > 0 && rounded(amount, 3) === 0) return "<$0.001";
  const decimals = rounded(amount, 3) < 1 ? 3 : 2;
  const [whole = "", fraction] = rounded(amount, decimals).toFixed(decimals).split(".");
  return `$${integer(Number(whole))}.${fraction}`;
}
function integer(value) {
  return value === null ? UNKNOWN : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(amount, noun, nouns = `${noun}s`) {
  return `${integer(amount)} ${amount === 1 ? noun : nouns}`;
}

export {
  decodeConfig,
  readLocalConfig,
  MINUTE,
  DAY,
  isoTime,
  addDays,
  dateOf,
  windowEnding,
  isInside,
  widenedTo,
  monthsIn,
  Z_95,
  ratio,
  wilson,
  sessionFigures,
  UNKNOWN,
  rounded,
  percent,
  points,
  range,
  dollars,
  integer,
  plural
};
