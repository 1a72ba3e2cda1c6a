import { isStated, recordedEntries } from "../../measure/costs/entries.js";
import { costOf, wholeShare } from "../../measure/shares.js";
import type { Measured } from "../../measure/summary.js";
import { type Entry, isCounted, isDecided, observedOf, type WorkItem } from "../../measure/work/work-item.js";
import type { Figures } from "../../model/figures.js";
import { AGENTS_WITH_LOCAL_LOGS } from "../../model/local-logs.generated.js";
import { UNNAMED_TOOL } from "../../model/marker.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { COST_SOURCES, type Run } from "../../model/run.js";
import { ascending, count, groupBy, present, unique } from "../../util/collections.js";
import { dollars, plural } from "../../util/numbers.js";

/** Describes a spend entry's amount and where that amount came from. */
export function describeEntry(entry: Entry): string {
  const { usd, basis, origin, role, work } = entry;
  if (!isStated(entry)) return "cost unknown";
  if (!origin)
    return usd > 0
      ? `${dollars(usd)} estimated from like work`
      : "cost unknown, and taken to be in other runs or a bill";
  const over = role === "reviewer" ? "reviews" : "merges";
  const shared = work && (origin === "fee" || origin === "bill") ? `, which is shared over ${over}` : "";
  const part = work && work.run.costUsd === undefined ? "at least " : "";
  return `${part}${dollars(usd)} from ${work?.run.isLocal && origin === "stamp" ? "its log" : COST_SOURCES[origin]}${shared}${origin === "stamp" ? ` (${basis})` : ""}`;
}

/** Describes each part of a run's cost, with its amount and its source. */
export function describeCost(item: WorkItem, run: Run): string {
  const estimates = item.entries.filter(
    (entry) => entry.work?.run === run && entry.basis === "estimated" && isStated(entry),
  );
  const parts = [...recordedEntries(item, run), ...estimates].map(describeEntry);
  return parts.join(", and ") || (run.origin ? `cost unknown: ${COST_SOURCES[run.origin]} has none` : "cost unknown");
}

/** Returns a phrase to append to an amount of spend, saying how much of it is at API rates. Empty if none is. */
export function atApiRates({ usd, atApiRates: part }: NonNullable<Figures["stated"]>): string {
  if (part === 0) return "";
  return dollars(part) === dollars(usd) ? " at API rates" : ` (${dollars(part)} of it at API rates)`;
}

const ACTIONS_READ =
  'add "actions: read" under permissions: in the workflow that runs report, which then reads each cost from claude-code-action\'s job logs';

function stepFor({ agent, role, workflow, origin }: Run, data: RepositoryData | undefined): string {
  const reading = data?.spending?.reading ?? {};
  if (role === "author" && agent === "claude-code" && reading["job-log"]?.refused) return ACTIONS_READ;
  if (role === "author" && agent === "copilot") {
    const tasks = reading["copilot-task"];
    return tasks && !tasks.refused
      ? "run import on GitHub's usage report, which has what Copilot's tasks lack"
      : "give report a copilot-token that may read agent tasks, or run import on GitHub's usage report";
  }
  if (role === "assisted" && AGENTS_WITH_LOCAL_LOGS.includes(agent))
    return data?.ledger.source === "clone" && !data.ledger.localSessions
      ? "run this report on the machine where the sessions ran, or for a team, run agent-outcomes stamp --backfill on each"
      : "run agent-outcomes stamp --backfill on the machines where the sessions ran";
  // A run that has an `origin` but no cost had a log with no cost in it, as when the run was killed. A stamp step would
  // find no cost either, so it is suggested only for runs without an `origin`.
  if (workflow && !origin) return `add a stamp step after the agent in the workflow ${workflow}`;
  if (agent === UNNAMED_TOOL) return "name the tool and its cost with stamp";
  return `give ${agent} a flat fee under costs: in the configuration, or run import on its bill`;
}

/**
 * Suggests the one action that would fill in the most unknown costs. If access to job logs was refused, the advice
 * always includes the permission that is missing.
 */
export function costNextStep({ items, repositories }: Measured): string | undefined {
  const dataOf = new Map(repositories.map((data) => [data.ledger, data]));
  const unknown = items.filter((item) => isCounted(item) && isDecided(item) && costOf(wholeShare(item)) === undefined);
  // Costs that cannot be estimated reduce total spend to a lower bound, so the advice deals with those first.
  const unstated = unknown.filter(({ entries }) => !entries.every(isStated));
  const lacking = (unstated.length > 0 ? unstated : unknown).flatMap(({ makers, ledger }) =>
    unique(makers.flatMap((one) => (one.costUsd === undefined ? stepFor(one, dataOf.get(ledger)) : []))),
  );
  const [step, filled = []] = [...groupBy(lacking, (one) => one)].sort(ascending(([, { length }]) => -length))[0] ?? [];
  const isRefused = repositories.some(({ spending }) => spending?.reading["job-log"]?.refused);
  const unpriced = count(unknown, (item) =>
    observedOf(item)?.checkpointed?.some(({ costUsd }) => costUsd === undefined),
  );
  const sentences = present([
    unpriced > 0 &&
      `Entire's checkpoints give no whole cost for ${plural(unpriced, "change")}, since they lack a model, tokens or a price.`,
    step && `To fill in the cost of up to ${plural(filled.length, "change")}, ${step}.`,
    isRefused && step !== ACTIONS_READ && `To see what Claude's runs and reviews cost, ${ACTIONS_READ}.`,
  ]);
  return sentences.join(" ") || undefined;
}
