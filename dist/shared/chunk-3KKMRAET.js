import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ascending,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";

// src/measure/costs/reviewers.ts
function reviewersOf({ items, unshared }) {
  const reviewing = groupBy(
    items.flatMap((item) => item.reviewers),
    ({ agent }) => agent
  );
  const isReviewers = ({ agent, role, origin }) => role === "reviewer" && (origin === "bill" || reviewing.has(agent) || items.some(({ makers }) => makers.some((one) => one.agent === agent)));
  const idle = groupBy(unshared.filter(isReviewers), ({ agent }) => agent);
  const reviewers = unique([...reviewing.keys(), ...idle.keys()]).sort(ascending((name) => name)).map((name) => {
    const runs = reviewing.get(name) ?? [];
    const costs = present(runs.map(({ costUsd }) => costUsd));
    const all = [...costs, ...(idle.get(name) ?? []).map(({ usd }) => usd)];
    const spend = all.length > 0 ? sum(all, (usd) => usd) : null;
    return { name, runs: runs.length, withCost: costs.length, spend };
  });
  return { reviewers, unshared: unshared.filter((spend) => !isReviewers(spend)) };
}

export {
  reviewersOf
};
