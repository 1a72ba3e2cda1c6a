import { decidedIn } from "../../measure/figures.js";
import type { Measured } from "../../measure/summary.js";
import { isAgentWork, isDecided } from "../../measure/work/work-item.js";
import { count } from "../../util/collections.js";
import { integer, plural } from "../../util/numbers.js";

/** The sentence that says what the figures cover. */
export function coverageSentence({ summary, items }: Measured): string {
  const { window, total, baseline, source, repositories } = summary;
  const byAgents = count(items, (item) => item.row && isAgentWork(item) && isDecided(item));
  const all = byAgents + decidedIn(baseline);
  const place = repositories.length > 1 ? ` in ${plural(repositories.length, "repository", "repositories")}` : "";
  const period = `in the last ${plural(window.days, "day")} (${window.from} to ${window.to})`;
  const lead = `${summary.complete ? "Covers" : "Read so far:"} ${plural(all, "pull request")} ${source === "clone" ? "merged" : "merged or closed"}${place} ${period}`;
  if (byAgents === 0) return `${lead}, none of them by a recognised agent.`;
  const withCost = total.withCost === 0 ? "none" : integer(total.withCost);
  return `${lead}: ${integer(byAgents)} by agents, ${withCost} of those with a known cost.`;
}

export const CLONE_LIMITS =
  "A clone holds only what was merged, so closed pull requests, accept rate, reviews and checks are unknown. Run the Action, or the CLI with a token, to get them.";

export const NO_AGENTS =
  "Well-known agents are recognised by themselves. For any other, put a line such as “Agent: fixer” in the pull request's body, add the label agent:fixer, or describe its marks in .github/agent-outcomes.yml.";

export const NO_COSTS =
  "No cost is recorded yet. Add a stamp step after the agent runs, a hook on a laptop, or a flat monthly fee in the configuration.";

/** What the token could not read, and the permission that would let it. */
export function unknownFigures({ items, summary }: Measured): string[] {
  if (summary.source === "clone") return [];
  const lacking = (part: "checks" | "reviews"): number =>
    count(items, ({ row, leftOut }) => !leftOut && row?.unknown?.includes(part));
  const [checks, reviews] = [lacking("checks"), lacking("reviews")];
  return [
    ...(checks
      ? [
          `Checks could not be read on ${plural(checks, "pull request")}, so CI failures are unknown. The token needs checks: read and statuses: read.`,
        ]
      : []),
    ...(reviews
      ? [
          `Reviews could not be read on ${plural(reviews, "pull request")}, so approvals are unknown and rejections may show as closed. The token needs pull-requests: read.`,
        ]
      : []),
  ];
}
