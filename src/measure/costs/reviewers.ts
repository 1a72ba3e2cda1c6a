import type { Summary } from "../../model/summary.js";
import { ascending, groupBy, present, sum } from "../../util/collections.js";
import { isAgentWork } from "../work/work-item.js";
import type { Costs, UnsharedSpend } from "./apply-costs.js";

/** Each reviewer's row, and the dollars with no work that are left for the makers' rows. */
export function reviewersOf({ items, unshared }: Costs): {
  reviewers: Summary["reviewers"];
  unshared: UnsharedSpend[];
} {
  const reviewing = groupBy(
    items.flatMap((item) => item.reviewers),
    ({ agent }) => agent,
  );
  const makes = new Set(items.filter(isAgentWork).flatMap(({ makers }) => makers.map(({ agent }) => agent)));
  const isReviewers = ({ agent }: UnsharedSpend): boolean => reviewing.has(agent) && !makes.has(agent);
  const reviewers = [...reviewing].sort(ascending(([name]) => name)).map(([name, runs]) => {
    const costs = present(runs.map(({ costUsd }) => costUsd));
    const idle = sum(unshared, (spend) => (spend.agent === name && isReviewers(spend) ? spend.usd : 0));
    const spend = costs.length > 0 ? sum(costs, (dollars) => dollars) + idle : null;
    return { name, runs: runs.length, withCost: costs.length, spend };
  });
  return { reviewers, unshared: unshared.filter((spend) => !isReviewers(spend)) };
}
