import { count } from "../util/collections.js";
import type { Summary } from "./summary-schema.js";
import { isCounted, isDecided, observedOf, type WorkItem } from "./work/work-item.js";

/** An agent that leaves no mark is likeliest in the work of someone whose other changes have one. */
export function baselineByAgentUsers(items: WorkItem[]): Summary["baselineByAgentUsers"] {
  const personOf = (item: WorkItem): string | undefined => observedOf(item)?.person;
  const keyOf = (item: WorkItem): string => `${item.ledger.repository} ${personOf(item)}`;
  const counted = items.filter((item) => isCounted(item) && personOf(item));
  // Whoever tends an agent's own pull request need not use one themselves.
  const users = new Set(counted.filter(({ makers }) => makers.some(({ role }) => role === "assisted")).map(keyOf));
  const byUsers = counted.filter((item) => item.makers.length === 0 && isDecided(item) && users.has(keyOf(item)));
  return { pullRequests: count(byUsers, ({ row }) => row), pushes: count(byUsers, ({ push }) => push) };
}
