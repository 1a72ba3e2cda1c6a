import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  decidedIn,
  isAgentWork,
  isCounted,
  isDecided,
  lineNotes
} from "./chunk-IFACGZ45.js";
import {
  EXIT
} from "./chunk-B63SRQLW.js";
import {
  integer,
  plural,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  count
} from "./chunk-RXWPWVC3.js";

// src/render/report/coverage.ts
function periodOf({ summary: { window }, window: { isDated } }) {
  const dates = `${window.from} to ${window.to}`;
  return isDated ? `from ${dates}` : `in the last ${plural(window.days, "day")} (${dates})`;
}
function coverageSentence(subject) {
  const { total, baseline, pushes, repositories, complete } = subject.summary;
  const byAgents = count(subject.items, (item) => item.row && isAgentWork(item) && isDecided(item));
  const share = (agents, withCost) => {
    if (agents === 0) return ", none of them by a recognised agent";
    return `: ${integer(agents)} by agents${withCost > 0 ? `, ${integer(withCost)} of those with a known cost` : ""}`;
  };
  const [pulls, pushed] = [byAgents + decidedIn(baseline), pushes.total.merged + pushes.baseline.merged];
  const parts = [
    {
      size: pulls,
      what: `${plural(pulls, "pull request")} ${subject.isClone ? "merged" : "merged or closed"}`,
      whose: share(byAgents, total.withCost)
    },
    { size: pushed, what: plural(pushed, "push", "pushes"), whose: share(pushes.total.merged, pushes.total.withCost) }
  ].filter(({ size }) => size > 0);
  const [first, second] = subject.leadsWithPushes ? parts.toReversed() : parts;
  const place = repositories.length > 1 ? ` in ${plural(repositories.length, "repository", "repositories")}` : "";
  const where = `${place} ${periodOf(subject)}`;
  if (!first) return complete ? `No counted change was decided${where}.` : `Nothing was read yet${where}.`;
  const also = second ? ` Also ${second.what}${second.whose}.` : "";
  return `${complete ? "Covers" : "Read so far:"} ${first.what}${where}${first.whose}.${also}`;
}
function unknownFigures({ items, summary }) {
  if (summary.source === "clone") return [];
  const lacking = (part) => count(items, (item) => isCounted(item) && item.row?.unknown?.includes(part));
  const [checks, reviews] = [lacking("checks"), lacking("reviews")];
  return [
    ...checks ? [
      `Checks could not be read on ${plural(checks, "pull request")}, so CI failures are unknown. The token needs checks: read and statuses: read.`
    ] : [],
    ...reviews ? [
      `Reviews could not be read on ${plural(reviews, "pull request")}, so approvals are unknown and rejections may show as closed. The token needs pull-requests: read.`
    ] : []
  ];
}

// src/commands/results.ts
var MOST_WARNINGS = 8;
function plainNumber(value, decimals) {
  return value === null || value === void 0 ? "unknown" : String(rounded(value, decimals));
}
function rateOutputs(row) {
  const inPercent = (rate = null) => plainNumber(rate === null ? null : rate * 100, 4);
  return {
    "accept-percent": inPercent(row?.acceptRate),
    "revert-percent": inPercent(row?.revertRate),
    "line-survival-percent": inPercent(row?.lineSurvival),
    "rewrite-percent": inPercent(row?.rewriteRate),
    "fix-percent": inPercent(row?.fixRate),
    "cost-per-merged": plainNumber(row?.costPerMerged, 6)
  };
}
function warnOfGaps(measured, context, { showsLines = true } = {}) {
  const { incompleteBecause, corrections, complete, source } = measured.summary;
  const missing = complete && source === "github" ? corrections.filter(({ applied }) => !applied) : [];
  const warnings = [
    ...incompleteBecause.map((reason) => `Incomplete. ${reason}`),
    ...unknownFigures(measured),
    ...measured.warnings,
    ...showsLines ? lineNotes(measured) : [],
    ...missing.map(
      ({ repository, pullRequest }) => `A correction names #${pullRequest}, but ${repository} has no such pull request. Correct its number.`
    )
  ];
  for (const warning of warnings.slice(0, MOST_WARNINGS)) context.warn(warning);
  if (warnings.length > MOST_WARNINGS)
    context.warn(`And ${plural(warnings.length - MOST_WARNINGS, "more warning")}, in the report.`);
}
function failIfIncomplete({ summary }) {
  return summary.complete ? void 0 : { exitCode: EXIT.couldNotRun, message: "The scan is incomplete, so this list is too." };
}

export {
  coverageSentence,
  unknownFigures,
  plainNumber,
  rateOutputs,
  warnOfGaps,
  failIfIncomplete
};
