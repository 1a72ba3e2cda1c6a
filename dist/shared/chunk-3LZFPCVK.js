import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/text.ts
function oneLine(text) {
  return text.toWellFormed().replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF\s]+/gu, " ").trim();
}
function clipped(text, length) {
  const characters = [...oneLine(text)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("").trimEnd()}\u2026` : characters.join("");
}
function inert(text) {
  return text.replace(new RegExp("(?![\\n\\t])\\p{Cc}", "gu"), " ").replaceAll("##[", "## [").replace(/^(\s*):(?=:)/gm, "$1: ");
}
function inertJson(value, indent) {
  return JSON.stringify(value, null, indent).replaceAll("##[", "#\\u0023[");
}
function isPlainName(name) {
  const words = name.match(/[a-z\d]+/gi) ?? [];
  return /^[\w.@][\w .:/@-]{0,29}$/.test(name) && words.length <= 4 && name.replaceAll(" / ", "/").split(" ").length <= 3;
}

export {
  oneLine,
  clipped,
  inert,
  inertJson,
  isPlainName
};
