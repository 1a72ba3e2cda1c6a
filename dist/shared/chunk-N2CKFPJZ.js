import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  MINUTE
} from "./chunk-R2RZ24HT.js";

// src/collect/logs/outcome.ts
var GIVE_UP = /i(['’]m| am) unable to|i (can['’]t|cannot) proceed|i don['’]t have access|i cannot access|unable to verify|doesn['’]t appear to exist/i;
var STILL_ACTIVE_MS = 10 * MINUTE;
function givesUp(answer) {
  return GIVE_UP.test(answer);
}
function outcomeOf({ ending, last, messages, failuresInARow, gaveUp, isHeadless }, idleMs) {
  const unknown = { outcome: "unknown", confidence: "low" };
  if (ending) return ending.outcome === "completed" && gaveUp ? { outcome: "completed", confidence: "low" } : ending;
  if (isHeadless) return { outcome: "errored", confidence: "low" };
  if (last === "call") return unknown;
  const completed = { outcome: "completed", confidence: gaveUp ? "low" : "medium" };
  if (messages === 2 && last === "answer") return completed;
  if (messages < 3 || idleMs !== void 0 && idleMs < STILL_ACTIVE_MS) return unknown;
  if (last === "prompt") return { outcome: "abandoned", confidence: messages >= 10 ? "high" : "medium" };
  if (failuresInARow >= 3) return { outcome: "errored", confidence: "medium" };
  return last === "answer" ? completed : unknown;
}

// src/model/line-hash.ts
var TELLING_LENGTH = 16;
function lineHash(line) {
  let [low, high, hasWord] = [2166136261, 2538058380, false];
  for (let index = 0; index < line.length; index++) {
    const byte = line.charCodeAt(index);
    if (byte <= 32) continue;
    hasWord ||= byte >= 128 || byte >= 48 && byte <= 57 || (byte | 32) >= 97 && (byte | 32) <= 122;
    low = Math.imul(low ^ byte, 16777619);
    high = Math.imul(high ^ byte, 1540483477) ^ high >>> 15;
  }
  return hasWord ? (high >>> 12) * 2 ** 32 + (low >>> 0) + 1 : 0;
}
function withoutLines(lines, others, hashOf) {
  if (others.length === 0) return lines;
  const copies = /* @__PURE__ */ new Map();
  for (const hash of others) copies.set(hash, (copies.get(hash) ?? 0) + 1);
  const kept = [];
  for (const line of lines) {
    const left = copies.get(hashOf(line));
    if (left) copies.set(hashOf(line), left - 1);
    else kept.push(line);
  }
  return kept;
}

export {
  TELLING_LENGTH,
  lineHash,
  withoutLines,
  givesUp,
  outcomeOf
};
