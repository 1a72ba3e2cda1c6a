import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/interface/command.ts
var EXIT = { done: 0, limitBroken: 1, couldNotRun: 2 };

export {
  EXIT
};
