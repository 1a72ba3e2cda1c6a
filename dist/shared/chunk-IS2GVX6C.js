import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  DAY,
  addDays,
  dateOf,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import {
  UserError
} from "./chunk-ACDDX23C.js";

// src/interface/window.ts
function windowOf({ "window-days": days, since, until }, { now }) {
  const { today } = windowEnding(now, days);
  if (!since && !until) return windowEnding(now, days);
  const last = until && until < today ? until : today;
  const start = since ?? addDays(last, 1 - days);
  if (start > last) {
    throw new UserError(
      `since: ${dateOf(start)} is after ${until === last ? "until" : "today"} (${dateOf(last)}). Give an earlier day.`
    );
  }
  return { days: (Date.parse(last) - Date.parse(start)) / DAY + 1, start, last, today, isDated: true };
}

export {
  windowOf
};
