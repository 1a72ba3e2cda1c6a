import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/util/collections.ts
function sum(items, amountOf) {
  let total = 0;
  for (const item of items) total += amountOf(item) ?? 0;
  return total;
}
function count(items, matches) {
  return sum(items, (item) => matches(item) ? 1 : 0);
}
function unique(items) {
  return [...new Set(items)];
}
function present(items) {
  return items.filter((item) => item !== null && item !== void 0 && item !== false);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key === void 0) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function compareText(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}
function ascending(keyOf) {
  return (a, b) => compareText(keyOf(a), keyOf(b));
}
function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
function defined(record) {
  const known = {};
  for (const key in record) if (record[key] !== void 0) known[key] = record[key];
  return known;
}
function nonEmpty(items) {
  return items.length > 0 ? items : void 0;
}
function firstWhere(items, holds) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (holds(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

export {
  sum,
  count,
  unique,
  present,
  groupBy,
  compareText,
  ascending,
  chunks,
  defined,
  nonEmpty,
  firstWhere
};
