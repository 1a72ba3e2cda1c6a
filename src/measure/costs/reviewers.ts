import { ascending, groupBy, present, sum, unique } from "../../util/collections.js";
import type { Summary } from "../summary-schema.js";
import type { Costs } from "./apply-costs.js";
import type { UnsharedSpend } from "./cover.js";

/** Each reviewer's row, and the dollars with no work that are left for the makers' rows. */
export function reviewersOf({ items, unshared }: Costs): {
  reviewers: Summary["reviewers"];
  unshared: UnsharedSpend[];
} {
  const reviewing = groupBy(
    items.flatMap((item) => item.reviewers),
    ({ agent }) => agent,
  );
  // A fee's name may be misspelt, and one that matches no work gets no row.
  const isReviewers = ({ agent, role, origin }: UnsharedSpend): boolean =>
    role === "reviewer" &&
    (origin === "bill" ||
      reviewing.has(agent) ||
      items.some(({ makers }) => makers.some((one) => one.agent === agent)));
  const idle = groupBy(unshared.filter(isReviewers), ({ agent }) => agent);
  const reviewers = unique([...reviewing.keys(), ...idle.keys()])
    .sort(ascending((name) => name))
    .map((name) => {
      const runs = reviewing.get(name) ?? [];
      const costs = present(runs.map(({ costUsd }) => costUsd));
      const all = [...costs, ...(idle.get(name) ?? []).map(({ usd }) => usd)];
      const spend = all.length > 0 ? sum(all, (usd) => usd) : null;
      return { name, runs: runs.length, withCost: costs.length, spend };
    });
  return { reviewers, unshared: unshared.filter((spend) => !isReviewers(spend)) };
}
