import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/collect/logs/usage.ts
var COUNTERS = ["input", "output", "cacheRead", "cacheWrite"];
var NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
function tokensBy(countOf) {
  return {
    input: countOf("input"),
    output: countOf("output"),
    cacheRead: countOf("cacheRead"),
    cacheWrite: countOf("cacheWrite")
  };
}
function tokensIn(all) {
  const total = { ...NO_TOKENS };
  for (const { input, output, cacheRead, cacheWrite } of all) {
    total.input += input;
    total.output += output;
    total.cacheRead += cacheRead;
    total.cacheWrite += cacheWrite;
  }
  return total;
}
function sizeOf({ input, output, cacheRead, cacheWrite }) {
  return input + output + cacheRead + cacheWrite;
}
function isUnreadable(tokens) {
  return Number.isNaN(sizeOf(tokens));
}
function less(whole, parts) {
  const rest = (counter) => Math.max(
    0,
    parts.reduce((left, part) => left - (part[counter] ?? 0), whole[counter] ?? 0)
  );
  return { ...whole, ...tokensBy(rest), cacheWrite1h: rest("cacheWrite1h"), webSearches: rest("webSearches") };
}
function keepFinal(known, usage) {
  const earlier = known.get(usage.id);
  if (!earlier) {
    known.set(usage.id, usage);
    return;
  }
  const isPartial = earlier.isPartial && usage.isPartial;
  const isLarger = usage.output === earlier.output ? sizeOf(usage) > sizeOf(earlier) : usage.output > earlier.output;
  if (isUnreadable(usage) || isLarger && !isUnreadable(earlier)) {
    for (const counter of COUNTERS) earlier[counter] = usage[counter];
    earlier.cacheWrite1h = usage.cacheWrite1h;
    earlier.webSearches = usage.webSearches;
    earlier.tier = usage.tier;
  }
  earlier.isPartial = isPartial;
}

export {
  COUNTERS,
  NO_TOKENS,
  tokensBy,
  tokensIn,
  sizeOf,
  isUnreadable,
  less,
  keepFinal
};
