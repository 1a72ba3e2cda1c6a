import { ascending, count, groupBy } from "../../util/collections.js";
import type { Summary } from "../summary-schema.js";
import type { Costs } from "./apply-costs.js";
import { dollarsIn, type Entry } from "./entries.js";

/** Reviews are paid for apart from the work, so their dollars are in no other row. */
export function reviewEntries({ items, unshared }: Costs): Entry[] {
  const reviewed = items.filter(({ reviewers }) => reviewers.length > 0);
  return [...reviewed.flatMap(({ entries }) => entries), ...unshared].filter(({ role }) => role === "reviewer");
}

export function makersUnshared({ unshared }: Pick<Costs, "unshared">): Entry[] {
  return unshared.filter(({ role }) => role !== "reviewer");
}

export function reviewersOf(costs: Costs): Summary["reviewers"] {
  const byAgent = <T extends { agent: string }>(all: T[]): Map<string, T[]> => groupBy(all, ({ agent }) => agent);
  const [reviews, paid] = [byAgent(costs.items.flatMap(({ reviewers }) => reviewers)), byAgent(reviewEntries(costs))];
  return [...new Set([...reviews.keys(), ...paid.keys()])].sort(ascending((name) => name)).map((name) => {
    const [runs = [], entries] = [reviews.get(name), paid.get(name)];
    const withCost = count(runs, ({ costUsd }) => costUsd !== undefined);
    return { name, runs: runs.length, withCost, spend: entries ? dollarsIn(entries) : null };
  });
}
