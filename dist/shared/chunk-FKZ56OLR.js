import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  COUNTERS,
  less,
  sizeOf,
  tokensBy,
  tokensIn
} from "./chunk-6WFESG6M.js";
import {
  MINUTE
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  sum
} from "./chunk-G55PF5ON.js";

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

// src/collect/logs/totals.ts
function isBelow(a, b) {
  if (a.costUsd !== void 0 && b.costUsd !== void 0) return a.costUsd < b.costUsd;
  return a.usage.length > 0 && sizeOf(tokensIn(a.usage)) < sizeOf(tokensIn(b.usage));
}
function appendTotal(totals, total) {
  const last = totals.at(-1);
  if (!last || last.session !== total.session || total.isOfOneRun || isBelow(total, last)) totals.push(total);
  else totals[totals.length - 1] = { ...total, own: last.own && total.own && tokensIn([last.own, total.own]) };
}
function carriesOn(later, earlier) {
  const { own, session, isOfOneRun } = later.total;
  const isSameSession = session !== void 0 && session === earlier.total.session;
  if (isOfOneRun || isSameSession && later.file === earlier.file) return false;
  if (!own || isSameSession && !earlier.total.own) return isSameSession;
  const before = tokensBy((counter) => later.tokens[counter] - own[counter]);
  const equals = (counter) => before[counter] === earlier.tokens[counter];
  if (!COUNTERS.every((counter) => before[counter] >= earlier.tokens[counter])) return false;
  if (isSameSession) return true;
  const usesCache = before.cacheRead + before.cacheWrite > 0;
  return sizeOf(earlier.tokens) > 0 && (usesCache ? equals("cacheRead") && equals("cacheWrite") : COUNTERS.every(equals));
}
function isCopy(a, b) {
  const isEqual = a.total.costUsd === b.total.costUsd && COUNTERS.every((key) => a.tokens[key] === b.tokens[key]);
  return isEqual && a.file !== b.file && a.total.session !== void 0 && a.total.session === b.total.session;
}
function difference(later, earlier) {
  const minus = (a, b) => a === void 0 || b === void 0 ? void 0 : Math.max(0, a - b);
  return {
    costUsd: minus(later.costUsd, earlier.costUsd),
    usage: later.usage.map((usage) => {
      const before = earlier.usage.find(({ model }) => model === usage.model);
      return before ? { ...less(usage, [before]), costUsd: minus(usage.costUsd, before.costUsd) } : usage;
    })
  };
}
function increments(files) {
  const entries = files.flatMap((totals, file) => totals.map((total) => ({ total, file, tokens: tokensIn(total.usage) }))).sort(ascending(({ tokens }) => sizeOf(tokens) || 0)).sort(ascending(({ total }) => total.costUsd ?? Number.POSITIVE_INFINITY));
  const all = [];
  const bySession = /* @__PURE__ */ new Map();
  return new Map(
    entries.map((entry) => {
      const { total } = entry;
      const same = bySession.get(total.session) ?? [];
      const earlier = (total.own ? all : same).findLast((other) => isCopy(entry, other) || carriesOn(entry, other));
      all.push(entry);
      bySession.set(total.session, [...same, entry]);
      return [total, earlier ? difference(total, earlier.total) : total];
    })
  );
}
function sumOfTotals(totals) {
  if (totals.length === 0) return void 0;
  const isReported = totals.every(({ costUsd }) => costUsd !== void 0);
  const usage = totals.flatMap((total) => total.usage);
  const bare = totals.filter((total) => total.usage.length === 0 && !isReported);
  return {
    costUsd: isReported ? sum(totals, ({ costUsd }) => costUsd) : void 0,
    usage: [...usage, ...bare.map(({ costUsd }) => ({ id: "", ...tokensBy(() => 0), costUsd }))]
  };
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
  outcomeOf,
  appendTotal,
  increments,
  sumOfTotals
};
