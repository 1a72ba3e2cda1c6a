import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  dollarsIn
} from "./chunk-DBMUEZTA.js";
import {
  ascending,
  count,
  groupBy
} from "./chunk-G55PF5ON.js";

// src/measure/costs/reviewers.ts
function reviewEntries({ items, unshared }) {
  const reviewed = items.filter(({ reviewers }) => reviewers.length > 0);
  return [...reviewed.flatMap(({ entries }) => entries), ...unshared].filter(({ role }) => role === "reviewer");
}
function makersUnshared({ unshared }) {
  return unshared.filter(({ role }) => role !== "reviewer");
}
function reviewersOf(costs) {
  const byAgent = (all) => groupBy(all, ({ agent }) => agent);
  const [reviews, paid] = [byAgent(costs.items.flatMap(({ reviewers }) => reviewers)), byAgent(reviewEntries(costs))];
  return [.../* @__PURE__ */ new Set([...reviews.keys(), ...paid.keys()])].sort(ascending((name) => name)).map((name) => {
    const [runs = [], entries] = [reviews.get(name), paid.get(name)];
    const withCost = count(runs, ({ costUsd }) => costUsd !== void 0);
    return { name, runs: runs.length, withCost, spend: entries ? dollarsIn(entries) : null };
  });
}

export {
  reviewEntries,
  makersUnshared,
  reviewersOf
};
