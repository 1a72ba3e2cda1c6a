import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// node_modules/escape-string-regexp/index.js
function escapeStringRegexp(string) {
  if (typeof string !== "string") {
    throw new TypeError("Expected a string");
  }
  return string.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
}

export {
  escapeStringRegexp
};
