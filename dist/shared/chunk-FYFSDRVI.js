import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  oneLine
} from "./chunk-QP3Y5T2N.js";
import {
  AGENTS_WITH_LOCAL_LOGS,
  costOf,
  isCounted,
  isDecided,
  isStated,
  recordedEntries,
  wholeShare
} from "./chunk-OVDSAQ5S.js";
import {
  COST_SOURCES
} from "./chunk-CJG7RRFS.js";
import {
  dollars,
  plural
} from "./chunk-2JOGQLJW.js";
import {
  monthOf
} from "./chunk-OWXUA4TX.js";
import {
  ascending,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";

// src/render/answers/costs.ts
function describeEntry(entry) {
  const { usd, basis, origin, role, work } = entry;
  if (!isStated(entry)) return "cost unknown";
  if (!origin)
    return usd > 0 ? `${dollars(usd)} estimated from like work` : "cost unknown, and taken to be in other runs or a bill";
  const over = role === "reviewer" ? "reviews" : "merges";
  const shared = work && (origin === "fee" || origin === "bill") ? `, which is shared over ${over}` : "";
  const part = work && work.run.costUsd === void 0 ? "at least " : "";
  return `${part}${dollars(usd)} from ${COST_SOURCES[origin]}${shared}${origin === "stamp" ? ` (${basis})` : ""}`;
}
function describeCost(item, run) {
  const estimates = item.entries.filter(
    (entry) => entry.work?.run === run && entry.basis === "estimated" && isStated(entry)
  );
  const parts = [...recordedEntries(item, run), ...estimates].map(describeEntry);
  return parts.join(", and ") || (run.origin ? `cost unknown: ${COST_SOURCES[run.origin]} has none` : "cost unknown");
}
function atApiRates({ usd, atApiRates: part }) {
  if (part === 0) return "";
  return dollars(part) === dollars(usd) ? " at API rates" : ` (${dollars(part)} of it at API rates)`;
}
var ACTIONS_READ = `add "actions: read" under permissions: in the workflow that runs report, which then reads each cost from claude-code-action's job logs`;
function stepFor({ agent, role, workflow, origin }, data) {
  const reading = data?.spending?.reading ?? {};
  if (role === "author" && agent === "claude-code" && reading["job-log"]?.refused) return ACTIONS_READ;
  if (role === "author" && agent === "copilot") {
    const tasks = reading["copilot-task"];
    return tasks && !tasks.refused ? "run import on GitHub's usage report, which has what Copilot's tasks lack" : "give report a copilot-token that may read agent tasks, or run import on GitHub's usage report";
  }
  if (role === "assisted" && AGENTS_WITH_LOCAL_LOGS.includes(agent))
    return "run agent-outcomes stamp --backfill on the machines where the sessions ran";
  if (workflow && !origin) return `add a stamp step after the agent in the workflow ${workflow}`;
  if (agent === "unnamed-tool") return "name the tool and its cost with stamp";
  return `give ${agent} a flat fee under costs: in the configuration, or run import on its bill`;
}
function costNextStep({ items, repositories }) {
  const dataOf = new Map(repositories.map((data) => [data.ledger, data]));
  const lacking = items.filter((item) => isCounted(item) && isDecided(item) && costOf(wholeShare(item)) === void 0).flatMap(
    ({ makers, ledger }) => unique(makers.flatMap((one) => one.costUsd === void 0 ? stepFor(one, dataOf.get(ledger)) : []))
  );
  const [step, filled = []] = [...groupBy(lacking, (one) => one)].sort(ascending(([, { length }]) => -length))[0] ?? [];
  const isRefused = repositories.some(({ spending }) => spending?.reading["job-log"]?.refused);
  const sentences = present([
    step && `To fill in the cost of up to ${plural(filled.length, "change")}, ${step}.`,
    isRefused && step !== ACTIONS_READ && `To see what Claude's runs and reviews cost, ${ACTIONS_READ}.`
  ]);
  return sentences.join(" ") || void 0;
}
var LEFT_OUT = {
  otherRepositories: "for other repositories",
  noRepository: "for no repository",
  notAgentWork: "that is not an agent's work, such as seats and minutes"
};
function describeImport({ days, leftOut, replacedUsd, isDryRun }) {
  const groups = groupBy(
    days,
    ({ repository, agent, role, day }) => `${repository}, ${oneLine(agent)}${role ? ` (${role})` : ""}, ${monthOf(day)}`
  );
  const totals = [...groups].map(([name, own]) => ({ name, usd: sum(own, ({ usd }) => usd) }));
  const reasons = Object.entries(LEFT_OUT).flatMap(([reason, words]) => {
    const usd = leftOut[reason];
    return usd > 0 ? `${dollars(usd)} ${words}` : [];
  });
  return present([
    ...totals.filter(({ usd }) => usd > 0).sort(ascending(({ name }) => name)).map(({ name, usd }) => `${name}: ${dollars(usd)}`),
    reasons.length > 0 && `Left out: ${reasons.join("; ")}.`,
    replacedUsd > 0 && `This replaces ${dollars(replacedUsd)} that was imported for the same days.`,
    isDryRun && "Dry run: nothing was written.",
    !isDryRun && days.length > 0 && `Imported ${dollars(sum(totals, ({ usd }) => usd))}. The next report shares it out.`
  ]).join("\n");
}

export {
  describeEntry,
  describeCost,
  atApiRates,
  costNextStep,
  describeImport
};
