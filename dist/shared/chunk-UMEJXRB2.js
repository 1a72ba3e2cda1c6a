import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

export {
  parseJson
};
