import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/model/measure-input.ts
function isFromClone({ repositories }) {
  return repositories.some(({ ledger }) => ledger.source === "clone");
}

export {
  isFromClone
};
