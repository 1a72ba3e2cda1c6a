import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/interface/command.ts
var EXIT = { done: 0, limitBroken: 1, couldNotRun: 2 };
var LOG_WARNINGS_SHOWN = 5;
function warnOfLogs(warnings, { warn }) {
  for (const warning of warnings.slice(0, LOG_WARNINGS_SHOWN)) warn(warning);
  const hidden = warnings.length - LOG_WARNINGS_SHOWN;
  if (hidden > 0) warn(`There are ${hidden} more warnings about logs. Run sessions --log on one to see its own.`);
}

export {
  EXIT,
  warnOfLogs
};
