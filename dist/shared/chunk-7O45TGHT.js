import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  EXIT
} from "./chunk-B63SRQLW.js";
import {
  Policy,
  alert,
  binomialTail,
  bullets,
  decidedIn,
  figuresOf,
  isAgentWork,
  paragraph,
  referenceTo,
  sharesWhere,
  spelledOut,
  strong,
  unknownFigures
} from "./chunk-C6QCDRC4.js";
import {
  dollars,
  percent,
  plural,
  rounded
} from "./chunk-RL7CFISD.js";
import {
  present
} from "./chunk-RYT6FYV3.js";
import {
  clipped
} from "./chunk-RUTCGQDU.js";

// src/measure/verdict.ts
var LIMIT_NAMES = ["max-revert-percent", "min-accept-percent", "max-cost-per-merged"];
var ROUNDING = 1e-9;
function hasLimit(limits) {
  return LIMIT_NAMES.some((name) => limits[name] !== void 0);
}
function judge(summary, limits, agents = summary.agents.map(({ name }) => name)) {
  if (!summary.complete) return { verdict: "incomplete", readings: [] };
  const readings = agents.flatMap(
    (agent) => readingsOf(
      agent,
      summary.agents.find(({ name }) => name === agent),
      limits
    )
  );
  if (readings.some(({ state }) => state === "broken")) return { verdict: "fail", readings };
  const isTooEarly = readings.length > 0 && readings.every(({ state }) => state === "too-few");
  return { verdict: isTooEarly ? "not-enough-data" : "pass", readings };
}
function readingsOf(agent, row, limits) {
  const isSure = (events, trials, chance) => limits.confidence === void 0 || binomialTail(events, trials, chance) <= 1 - limits.confidence / 100;
  const reading = (limit, allowed, value, sample, isProven) => {
    const base = { agent, limit, allowed, value, sample };
    if (value === null || sample < limits["min-merged"]) return { ...base, state: "too-few" };
    const excess = limit === "min-accept-percent" ? allowed - value : value - allowed;
    return { ...base, state: excess <= ROUNDING ? "within" : isProven() ? "broken" : "unproven" };
  };
  const { "max-revert-percent": revert, "min-accept-percent": accept, "max-cost-per-merged": cost } = limits;
  const {
    merged = 0,
    mergedOnly = 0,
    reverted = 0,
    mergedWithCost = 0,
    revertRate = null,
    acceptRate = null,
    costPerMerged = null
  } = row ?? {};
  const unmerged = row ? decidedIn(row) - merged : 0;
  const offered = merged - mergedOnly + unmerged;
  return present([
    revert !== void 0 && reading("max-revert-percent", revert / 100, revertRate, merged, () => isSure(reverted, merged, revert / 100)),
    accept !== void 0 && reading(
      "min-accept-percent",
      accept / 100,
      acceptRate,
      offered,
      () => isSure(unmerged, offered, 1 - accept / 100)
    ),
    cost !== void 0 && reading("max-cost-per-merged", cost, costPerMerged, mergedWithCost, () => true)
  ]);
}

// src/render/verdict.ts
var MOST_LINES = 20;
var FIGURES = {
  "max-revert-percent": { name: "revert rate", unit: "merge" },
  "min-accept-percent": { name: "accept rate", unit: "decided pull request" },
  "max-cost-per-merged": { name: "cost per merge", unit: "costed merge" }
};
function describe({ agent, limit, allowed, value, sample, state }, limits) {
  const isCost = limit === "max-cost-per-merged";
  const { name, unit } = FIGURES[limit];
  const who = clipped(agent, 60);
  if (state === "too-few")
    return `${who}: ${plural(sample, unit)}, and min-merged is ${limits["min-merged"]}, so its ${name} is not judged.`;
  const figure = isCost ? dollars(value) : state === "within" ? percent(value) : `${rounded((value ?? 0) * 100, 2)}%`;
  const bound = `${limit} of ${isCost ? dollars(allowed) : `${limits[limit]}%`}`;
  const place = {
    within: `within ${bound}`,
    broken: `past ${bound}`,
    unproven: `past ${bound}, but not with ${limits.confidence}% confidence`
  }[state];
  return `${who}: ${name} ${figure} over ${plural(sample, unit)}, ${place}.`;
}
function revertsBehind({ deliveries }, agents) {
  const reverted = deliveries.filter((delivery) => isAgentWork(delivery) && delivery.makers.some(({ agent }) => agents.includes(agent))).reverse();
  const lines = reverted.flatMap(
    ({ ledger, row, reverts }) => reverts.slice(0, 1).map((revert) => {
      const target = referenceTo(ledger, { pullRequest: row?.number });
      return `${target.label} ${clipped(row?.title ?? "", 70)} was reverted by ${spelledOut(referenceTo(ledger, revert))} (${revert.evidence}).`;
    })
  );
  return present([
    ...lines.slice(0, MOST_LINES),
    lines.length > MOST_LINES && `And ${lines.length - MOST_LINES} more reverts.`
  ]);
}
function ruling({ verdict, readings }, measured, limits) {
  if (verdict === "incomplete") {
    return {
      headline: "incomplete: the scan does not cover the window, so nothing was judged.",
      details: measured.summary.incompleteBecause.slice(0, MOST_LINES)
    };
  }
  const broken = readings.filter(({ state }) => state === "broken");
  const details = (verdict === "fail" ? broken : readings).slice(0, MOST_LINES).map((reading) => describe(reading, limits));
  if (verdict === "not-enough-data")
    return { headline: "not-enough-data: no agent has enough pull requests to be judged yet.", details };
  if (verdict === "pass")
    return {
      headline: readings.length > 0 ? "pass: no limit is broken." : "pass: there is no agent to judge.",
      details
    };
  const reverters = broken.filter(({ limit }) => limit === "max-revert-percent").map(({ agent }) => agent);
  const override = "To let one pull request through, label it outcome:allow. To strike a wrong revert or cost, add a correction to the configuration.";
  return {
    headline: "fail: a limit is broken.",
    details: [...details, ...revertsBehind(measured, reverters), override]
  };
}
function rulingText({ headline, details }) {
  return [headline, ...details.map((detail) => `  ${detail}`)].join("\n");
}
function rulingBlock({ headline, details }, fails) {
  return alert(
    fails ? "CAUTION" : "NOTE",
    paragraph(strong(headline)),
    ...details.length > 0 ? [bullets(details)] : []
  );
}

// src/run/results.ts
var MOST_WARNINGS = 8;
function plainNumber(value, decimals) {
  return value === null || value === void 0 ? "unknown" : String(rounded(value, decimals));
}
function rateOutputs(row) {
  const inPercent = (rate = null) => plainNumber(rate === null ? null : rate * 100, 4);
  return {
    "accept-percent": inPercent(row?.acceptRate),
    "revert-percent": inPercent(row?.revertRate),
    "cost-per-merged": plainNumber(row?.costPerMerged, 6)
  };
}
function warnOfGaps(measured, context) {
  const { incompleteBecause, corrections, complete, source } = measured.summary;
  const missing = complete && source === "github" ? corrections.filter(({ applied }) => !applied) : [];
  const warnings = [
    ...incompleteBecause.map((reason) => `Incomplete. ${reason}`),
    ...unknownFigures(measured),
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
function decide(measured, options, context, authors) {
  const [book] = measured.books;
  const policy = book && new Policy(book, options["revert-evidence"]);
  const named = options.agents?.map((agent) => policy?.agentName(agent) ?? agent);
  const agents = authors ? authors.filter((agent) => named?.includes(agent) ?? true) : named;
  const judged = judge(measured.summary, options, agents);
  const said = ruling(judged, measured, options);
  const exitCode = {
    fail: EXIT.limitBroken,
    incomplete: EXIT.couldNotRun,
    pass: void 0,
    "not-enough-data": void 0
  }[judged.verdict];
  const text = rulingText(said);
  if (judged.verdict === "not-enough-data" && context.surface === "action") context.notice(text);
  const { complete, total, source } = measured.summary;
  const theirs = agents && sharesWhere(measured.deliveries.filter(isAgentWork), ({ agent }) => agents.includes(agent));
  const row = theirs ? figuresOf("judged", theirs, { fromClone: source === "clone" }) : total;
  return {
    ...judged,
    text: exitCode ? "" : text,
    block: rulingBlock(said, exitCode !== void 0),
    failure: exitCode && { exitCode, message: text },
    row: complete ? row : void 0
  };
}

export {
  LIMIT_NAMES,
  hasLimit,
  rulingBlock,
  plainNumber,
  rateOutputs,
  warnOfGaps,
  failIfIncomplete,
  decide
};
