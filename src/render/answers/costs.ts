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

/** Its amount, and where that is from. */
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

/** The amount and the source of each of a run's dollars. */
export function describeCost(item: WorkItem, run: Run): string {
  const estimates = item.entries.filter(
    (entry) => entry.work?.run === run && entry.basis === "estimated" && isStated(entry),
  );
  const parts = [...recordedEntries(item, run), ...estimates].map(describeEntry);
  return parts.join(", and ") || (run.origin ? `cost unknown: ${COST_SOURCES[run.origin]} has none` : "cost unknown");
}

/** Reads on from an amount of spend. */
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
      ? "run this on the machine where the sessions ran, or for a team, run agent-outcomes stamp --backfill on each"
      : "run agent-outcomes stamp --backfill on the machines where the sessions ran";
  // A run that was killed leaves a stamp no more to read than its log.
  if (workflow && !origin) return `add a stamp step after the agent in the workflow ${workflow}`;
  if (agent === UNNAMED_TOOL) return "name the tool and its cost with stamp";
  return `give ${agent} a flat fee under costs: in the configuration, or run import on its bill`;
}

/** The one step that would fill the most unknown costs. Job logs that are out of reach are always named. */
export function costNextStep({ items, repositories }: Measured): string | undefined {
  const dataOf = new Map(repositories.map((data) => [data.ledger, data]));
  const unknown = items.filter((item) => isCounted(item) && isDecided(item) && costOf(wholeShare(item)) === undefined);
  // Work with no estimate is what keeps spend from being stated, so it comes first.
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
