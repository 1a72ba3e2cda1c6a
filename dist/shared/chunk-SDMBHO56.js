import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  acceptRateWithStale,
  statedPerKept
} from "./chunk-UEZVQDMI.js";
import {
  aside,
  plainText
} from "./chunk-N2OYYZMS.js";
import {
  decidedIn,
  isAgentWork,
  isCounted,
  isDecided,
  lineNotes,
  statedSpend
} from "./chunk-35N63Z4Y.js";
import {
  EXIT
} from "./chunk-NP3WRDSS.js";
import {
  clipped
} from "./chunk-3LZFPCVK.js";
import {
  UNKNOWN,
  dollars,
  integer,
  percent,
  plural,
  range,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  count,
  present,
  sum
} from "./chunk-G55PF5ON.js";
import {
  __export
} from "./chunk-PWATMPGN.js";

// src/render/columns.ts
var columns_exports = {};
__export(columns_exports, {
  ACCEPT: () => ACCEPT,
  ACTIVITY: () => ACTIVITY,
  AFTER_MERGE: () => AFTER_MERGE,
  BASES: () => BASES,
  EFFORT: () => EFFORT,
  HEALTH: () => HEALTH,
  INTERVALS: () => INTERVALS,
  LANDED: () => LANDED,
  MERGED: () => MERGED,
  ONE_SHOT: () => ONE_SHOT,
  PER_KEPT: () => PER_KEPT,
  PER_MERGED: () => PER_MERGED,
  PUSHED: () => PUSHED,
  QUALITY: () => QUALITY,
  REVERT_RATE: () => REVERT_RATE,
  SESSIONS: () => SESSIONS,
  SPEND: () => SPEND,
  STAYED: () => STAYED,
  TOTAL_SPEND: () => TOTAL_SPEND,
  grid: () => grid,
  perKeptOf: () => perKeptOf,
  spendOf: () => spendOf
});
function column(header, meaning, cell, lists) {
  return { header, meaning, cell, lists };
}
function counted(header, meaning, field) {
  return column(header, meaning, (row) => integer(row[field]), field);
}
function outOf(rate, part, whole) {
  return rate === null ? UNKNOWN : [percent(rate), aside(` (${integer(part)}/${integer(whole)})`)];
}
function within(rate, interval) {
  return rate === null ? UNKNOWN : [percent(rate), interval ? aside(` (${range(interval).slice(0, -1)})`) : []];
}
function tenths(value) {
  if (value === null) return UNKNOWN;
  return value < 100 ? rounded(value, 1).toFixed(1) : integer(rounded(value, 0));
}
var SPEND_SIGNS = { known: "", estimate: "\u2248", least: "\u2265" };
function spendOf({ stated }, written = dollars) {
  return stated ? SPEND_SIGNS[stated.is] + written(stated.usd) : UNKNOWN;
}
function perKeptOf(row) {
  const perKept = statedPerKept(row);
  return row.stated && perKept !== null ? SPEND_SIGNS[row.stated.is] + dollars(perKept) : UNKNOWN;
}
var MERGED = counted("merged", "Changes that reached a counted branch", "merged");
var ACCEPT = column(
  "accept",
  "The share of decided pull requests that merged",
  (row) => percent(row.acceptRate),
  "decided"
);
var REVERTED = counted("revert", "Merges that were reverted", "reverted");
var REVERT_RATE = column(
  "revert%",
  "The share of merges that were reverted",
  (row) => percent(row.revertRate),
  "reverted"
);
var PER_MERGED = column(
  "$/merged",
  "The mean cost of the merges whose cost is known",
  (row) => dollars(row.costPerMerged),
  "merged"
);
var QUALITY = [
  MERGED,
  counted("closed", "Closed unmerged, with no changes requested", "closed"),
  REVERTED,
  counted("reject", "Closed with changes requested", "rejected"),
  column(
    "gate \u2713/\u2717",
    "Quality gates passed and escalated",
    ({ gatesPassed, gatesEscalated }) => gatesPassed || gatesEscalated ? `${gatesPassed}/${gatesEscalated}` : UNKNOWN,
    "with gates"
  ),
  ACCEPT,
  REVERT_RATE,
  PER_MERGED
];
var STAYED = column(
  "lines stayed",
  "The mean share of a change's lines that were still there after 30 days",
  (row) => within(row.lineSurvival, row.lineSurvivalInterval),
  "settled"
);
var AFTER_MERGE = [
  column(
    "settled",
    "Changes that are 30 days old, and whose lines are measured",
    (row) => integer(row.settled || null),
    "settled"
  ),
  STAYED,
  column(
    "rewritten",
    "The share of settled changes that lost over half of their lines",
    (row) => within(row.rewriteRate, row.rewriteInterval),
    "rewritten"
  ),
  column("fixed", "The share of changes with a follow-up fix", (row) => within(row.fixRate, row.fixInterval), "fixed")
];
var LANDED = [MERGED, REVERTED, REVERT_RATE, ...AFTER_MERGE, PER_MERGED];
var PUSHED = [
  { ...MERGED, header: "pushed", meaning: "Commits that no pull request landed" },
  ...LANDED.slice(1, -1),
  { ...PER_MERGED, header: "$/push", meaning: "The mean cost of the pushes whose cost is known" }
];
var EFFORT = [
  MERGED,
  column(
    "untouched",
    "The share of merges with no request for changes, and no commit by a second author",
    (row) => percent(row.untouchedRate),
    "touched"
  ),
  column("review rounds", "The mean number of commits that others reviewed", (row) => tenths(row.reviewRounds)),
  column("hours to merge", "The median, from ready for review", (row) => tenths(row.hoursToMerge))
];
var TOTAL_SPEND = column("spend", "All spend, with closed and undelivered work", spendOf, "spend");
var PER_KEPT = column("$/kept", "Spend for each change that merged and stayed in", perKeptOf, "kept");
var SPEND = [
  TOTAL_SPEND,
  counted("kept", "Merged and still in", "kept"),
  PER_KEPT,
  counted("undelivered", "Runs that led to no pull request", "undelivered"),
  column(
    "cost known",
    "The share of decided pull requests whose cost is known",
    (row) => outOf(row.costCoverage, row.withCost, decidedIn(row)),
    "with a known cost"
  )
];
var BASES = [
  column("still open", "Recorded on work that is not decided yet", (row) => dollars(row.spendOpen || null), "open"),
  column("reported", "Recorded as the agent reported it", (row) => dollars(row.recorded?.reported || null)),
  column("priced", "Priced from tokens at API rates", (row) => dollars(row.recorded?.priced || null)),
  column("allocated", "Shared out from a fee or a bill", (row) => dollars(row.recorded?.allocated || null)),
  column(
    "estimated",
    "Estimated from the same agent's like work",
    ({ stated, recorded }) => dollars(rounded((stated?.usd ?? 0) - sum(Object.values(recorded ?? {}), (usd) => usd), 6) || null)
  )
];
var ONE_SHOT = column(
  "one-shot",
  "The share of editing turns that needed no retry",
  ({ oneShotRate, turns }) => outOf(oneShotRate, turns.oneShot, turns.edit)
);
var SESSIONS = [
  column(
    "completed",
    "The share of sessions that ended normally",
    ({ completedRate, sessions }) => outOf(completedRate, sessions.completed, sessions.completed + sessions.abandoned + sessions.errored),
    "completed"
  ),
  ...["abandoned", "errored"].map(
    (how) => column(
      how,
      `Sessions that ${how === "errored" ? how : `were ${how}`}`,
      (row) => row.completedRate === null ? UNKNOWN : integer(row.sessions[how]),
      how
    )
  ),
  ONE_SHOT
];
var CI_FAILED = column(
  "CI failed",
  "Heads whose checks failed",
  (row) => integer(row.ciFailed),
  "with failed checks"
);
var INTERVALS = [
  column("accept, 95%", "Where the true accept rate probably lies", (row) => range(row.acceptInterval)),
  column("revert%, 95%", "Where the true revert rate probably lies", (row) => range(row.revertInterval))
];
var ACTIVITY = [
  ...INTERVALS,
  counted("open", "Open, and changed within the window", "open"),
  counted("stale", "Open with no new commit for 30 days, however old", "stale"),
  column(
    "accept if stale closed",
    "The accept rate, had the stale ones been closed",
    (row) => row.stale ? percent(acceptRateWithStale(row)) : UNKNOWN
  ),
  counted("approved", "Approved by a person", "approved"),
  CI_FAILED
];
var HEALTH = [
  column("record", "Merged and reverted", (row) => `${row.merged} merged/${row.reverted} reverted`, "merged"),
  column(
    "health",
    "Rotting where over half of its recent merges were reverted, unmerged where hardly any merged, or the alert that it has",
    (row) => row.health?.replace("-", " ") ?? UNKNOWN
  ),
  ...SESSIONS,
  CI_FAILED
];
function grid(first, columns, rows) {
  return {
    header: [first, ...columns.map(({ header }) => header)],
    rows: rows.map((row) => [clipped(row.name, 60), ...columns.map(({ cell }) => plainText(cell(row)))])
  };
}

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
function localSentences({ summary, items }) {
  if (!summary.localSessions) return void 0;
  const { read, withoutEdits, withoutEditsUsd, unreadable } = summary.localSessions;
  const costOf = (outcome) => {
    const entries = items.filter((item) => item.outcome === outcome).flatMap((item) => item.entries.filter(({ work }) => work?.run.isLocal));
    const stated = statedSpend(entries);
    return stated !== null && spendOf({ stated });
  };
  const [landed, lost, waiting, untold] = ["merged", "undelivered", "waiting", "unjoined"].map(costOf);
  const spent = present([
    landed && `${landed} went on work that landed`,
    lost && `${lost} on work that never landed`,
    untold && `${untold} on work whose fate is unknown, since the clone or the log does not show it`
  ]);
  const aside2 = present([
    waiting && `${waiting} on work that may yet land`,
    withoutEdits > 0 && `${plural(withoutEdits, "session")} that edited nothing${withoutEditsUsd ? ` (${dollars(withoutEditsUsd)})` : ""}`,
    unreadable > 0 && plural(unreadable, "unreadable log")
  ]);
  const list = new Intl.ListFormat("en");
  return present([
    `It includes ${plural(read, "session")} from one machine's logs, which are not the whole team's${spent.length > 0 ? `: ${list.format(spent)}` : ""}.`,
    aside2.length > 0 && `Spend leaves out ${list.format(aside2)}.`
  ]).join(" ");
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
  spendOf,
  perKeptOf,
  MERGED,
  ACCEPT,
  QUALITY,
  STAYED,
  AFTER_MERGE,
  LANDED,
  PUSHED,
  EFFORT,
  TOTAL_SPEND,
  PER_KEPT,
  SPEND,
  BASES,
  SESSIONS,
  INTERVALS,
  ACTIVITY,
  HEALTH,
  grid,
  columns_exports,
  coverageSentence,
  localSentences,
  unknownFigures,
  plainNumber,
  rateOutputs,
  warnOfGaps,
  failIfIncomplete
};
