import { UserError } from "../util/errors.js";
import type { Window } from "../util/time.js";
import { addDays, DAY, dateOf, windowEnding } from "../util/time.js";
import type { Context } from "./command.js";
import type { Options } from "./options.js";

export function windowOf({ "window-days": days, since, until }: Options, { now }: Context): Window {
  const { today } = windowEnding(now, days);
  if (!since && !until) return windowEnding(now, days);
  const last = until && until < today ? until : today;
  const start = since ?? addDays(last, 1 - days);
  if (start > last) {
    throw new UserError(
      `since: ${dateOf(start)} is after ${until === last ? "until" : "today"} (${dateOf(last)}). Give an earlier day.`,
    );
  }
  return { days: (Date.parse(last) - Date.parse(start)) / DAY + 1, start, last, today, isDated: true };
}
