import { LIMITS } from "../../model/limits.js";
import type { MeasureInput, RepositoryData } from "../../model/measure-input.js";
import { type FeeShare, RUN_SOURCES, type RunSource, sourceInWords } from "../../model/spending.js";
import { ascending, count, groupBy, present } from "../../util/collections.js";
import { plural } from "../../util/numbers.js";
import { isInside, monthsIn, type Window } from "../../util/time.js";
import { agentName } from "../work/policy.js";
import { type Entry, hasRuns, isAgentWork, paidEngagements, type WorkItem, withOwnRuns } from "../work/work-item.js";
import { applyBills } from "./bills.js";
import type { BillScope, UnsharedSpend } from "./cover.js";
import { dollarsIn, recordedEntries } from "./entries.js";
import { estimatesFor } from "./estimates.js";
import { applyFees } from "./fees.js";
import { unmatchedNames } from "./unmatched.js";

export interface Costs {
  items: WorkItem[];
  /** The entries that belong to no item. `scope` is the work that a fee or a bill was for. */
  unshared: (Entry & { scope: BillScope })[];
  /** What a person should know about how costs were applied. */
  warnings: string[];
  /** How the fees that all repositories have in common were shared, for a later look at one of them. */
  feeShares?: FeeShare[];
}

const AGENT_OF: Record<RunSource, string> = { "job-log": "claude-code", "copilot-task": "copilot" };

/**
 * Returns the items in the window, each with its cost entries. `COST_SOURCES` says which source wins. Fees and bills
 * are applied to copies, so `all` is not changed.
 */
export function applyCosts(all: WorkItem[], input: MeasureInput): Costs {
  const { repositories, window } = input;
  const items = all.filter(({ at }) => isInside(window, at)).map(withOwnRuns);
  const fees = applyFees(
    groupBy(items, ({ ledger }) => ledger),
    input,
  );
  const bills = applyBills(items, all, input, fees.unshared);
  for (const item of items)
    if (hasRuns(item)) item.entries = paidEngagements(item).flatMap((run) => recordedEntries(item, run));
  for (const estimate of estimatesFor(items)) estimate.work?.item.entries.push(estimate);
  return {
    items,
    unshared: [
      ...unsharedEntries([...fees.unshared, ...bills.unshared], items, window),
      ...repositories.flatMap((data) => unreadEntries(data, window)),
    ],
    warnings: [...fees.warnings, ...bills.warnings, ...unmatchedNames(all, input), ...repositories.flatMap(unreadRuns)],
    feeShares: fees.feeShares,
  };
}

function startOf(month: string, { start }: Window): string {
  const first = `${month}-01T00:00:00Z`;
  return first < start ? start : first;
}

/** Entries for fees and bills with no work. One that names no role gets its agent's most frequent role. */
function unsharedEntries(spends: UnsharedSpend[], items: WorkItem[], window: Window): Costs["unshared"] {
  if (spends.length === 0) return [];
  const runs = groupBy(
    items.filter(isAgentWork).flatMap(({ makers }) => makers),
    ({ agent }) => agent,
  );
  const helpers = new Set(
    [...runs].flatMap(([agent, own]) => (count(own, ({ role }) => role === "assisted") * 2 > own.length ? agent : [])),
  );
  return spends.map(({ month, usd, origin, ledger, ...scope }) => ({
    ...scope,
    role: scope.role ?? (helpers.has(scope.agent) ? "assisted" : "author"),
    usd,
    at: startOf(month, window),
    basis: "allocated",
    origin,
    ledger,
    scope,
  }));
}

/** While a source has unread runs, adds an entry of unknown cost to every month, so that no total looks complete. */
function unreadEntries({ ledger, config, spending }: RepositoryData, window: Window): Costs["unshared"] {
  return RUN_SOURCES.filter((source) => spending?.reading[source]?.behind).flatMap((origin) => {
    const scope = { agent: agentName(config, AGENT_OF[origin]), role: "author" as const };
    const missing = { ...scope, scope, usd: 0, basis: "unknown" as const, origin, ledger };
    return monthsIn(window).map((month) => ({ ...missing, at: startOf(month, window) }));
  });
}

function unreadRuns({ ledger: { repository }, spending }: RepositoryData): string[] {
  return Object.entries(spending?.reading ?? {}).flatMap(([source, { behind, failed = 0 }]) =>
    present([
      behind &&
        `Some of the ${sourceInWords(source)}s of ${repository} are not read yet, so spend lacks them. The next report goes on with them.`,
      failed > 0 &&
        `The cost in ${plural(failed, sourceInWords(source))} of ${repository} is unknown: a download failed, was not understood, or was over ${LIMITS.jobLogBytes / 2 ** 20} MiB. Each report tries again.`,
    ]),
  );
}

/** Reviews are paid for apart from the work, so their dollars are in no other row. */
export function reviewEntries({ items, unshared }: Costs): Entry[] {
  const reviewed = items.filter(({ reviewers }) => reviewers.length > 0);
  return [...reviewed.flatMap(({ entries }) => entries), ...unshared].filter(({ role }) => role === "reviewer");
}

export function makersUnshared({ unshared }: Pick<Costs, "unshared">): Entry[] {
  return unshared.filter(({ role }) => role !== "reviewer");
}

export function reviewersOf(costs: Costs): { name: string; runs: number; withCost: number; spend: number | null }[] {
  const byAgent = <T extends { agent: string }>(all: T[]): Map<string, T[]> => groupBy(all, ({ agent }) => agent);
  const [reviews, paid] = [byAgent(costs.items.flatMap(({ reviewers }) => reviewers)), byAgent(reviewEntries(costs))];
  return [...new Set([...reviews.keys(), ...paid.keys()])].sort(ascending((name) => name)).map((name) => {
    const [runs = [], entries] = [reviews.get(name), paid.get(name)];
    const withCost = count(runs, ({ costUsd }) => costUsd !== undefined);
    return { name, runs: runs.length, withCost, spend: entries ? dollarsIn(entries) : null };
  });
}
