import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  plural
} from "./chunk-2JOGQLJW.js";
import {
  groupBy
} from "./chunk-G55PF5ON.js";

// src/interface/command.ts
var EXIT = { done: 0, limitBroken: 1, couldNotRun: 2 };
var LOG_WARNINGS_SHOWN = 5;
function warnOfLogs(warnings, { warn }) {
  const kinds = [...groupBy(warnings, (warning) => warning.replace(/\S+\.\w*json\w*/g, "")).values()];
  for (const [first, ...alike] of kinds.slice(0, LOG_WARNINGS_SHOWN))
    warn(`${first}${alike.length > 0 ? ` The same goes for ${plural(alike.length, "more log")}.` : ""}`);
  const hidden = kinds.slice(LOG_WARNINGS_SHOWN).flat().length;
  if (hidden > 0) warn(`There are ${hidden} more warnings about logs. Run sessions --log on one to see its own.`);
}

export {
  EXIT,
  warnOfLogs
};
