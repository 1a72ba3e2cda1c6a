import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loadToRead
} from "./chunk-NPI73FYK.js";
import "./chunk-JDS62YQ7.js";
import "./chunk-G4AHFRAQ.js";
import {
  LEFT_OUT_AS
} from "./chunk-AZ67TKG4.js";
import "./chunk-3MZG2AWX.js";
import {
  measure,
  whatItSets
} from "./chunk-H5RXAXXX.js";
import {
  referenceTo,
  spelledOut,
  warnOfGaps
} from "./chunk-CBSDFCR4.js";
import "./chunk-B63SRQLW.js";
import "./chunk-HQ6DUDFK.js";
import {
  Policy,
  costOf,
  isMergedOnly,
  wholeShare
} from "./chunk-MTINTERK.js";
import {
  dateOf,
  dollars,
  plural
} from "./chunk-M4DJYSQ4.js";
import "./chunk-EHMPTA46.js";
import {
  present
} from "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import {
  oneLine
} from "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import {
  UserError
} from "./chunk-6KE5KV7M.js";

// src/render/answers/explanation.ts
var SOURCES = {
  marker: "a marker in the body",
  parked: "a run parked beside the ledger",
  lines: "a typed Agent: line",
  label: "an agent: label",
  fingerprint: "a fingerprint",
  correction: "a correction"
};
var EVIDENCE = {
  "back-reference": "it names this pull request, and a commit's trailer names one of its commits",
  trailer: "a commit's trailer names one of this pull request's commits",
  diff: "it says that it reverts, and its changed files undo this pull request's",
  manual: "the configuration says so",
  unconfirmed: "neither a trailer nor the changed files bear the claim out"
};
function describeEngagement(engagement) {
  const { agent, role, model, workflow, run: run2, costUsd, costBasis = "reported", source, mark, mergedOnly } = engagement;
  const details = present([
    role,
    model && `model ${model}`,
    workflow && `workflow ${workflow}`,
    run2 && `run ${run2}`,
    costUsd !== void 0 && `${dollars(costUsd)} ${costBasis}`
  ]);
  return `${agent} (${details.join(", ")}), from ${SOURCES[source]}${mark ? `: ${mark}` : ""}${mergedOnly ? ", seen only once merged" : ""}`;
}
function describeOutcome({ outcome, ledger, at }, row) {
  const commit = row.commit && spelledOut(referenceTo(ledger, { commit: row.commit }));
  if (outcome !== row.outcome) return `${outcome}, by a correction; it was found ${row.outcome}`;
  if (outcome === "open") return "open, and so in no rate";
  if (outcome === "merged")
    return `merged on ${dateOf(at)}${row.landedByBot ? ": closed, but landed by a bot" : ""}${commit ? ` as ${commit}` : ""}`;
  return `${outcome} on ${dateOf(at)}: not merged${outcome === "rejected" ? ", and a review, hand-off or label turned it down" : ""}`;
}
function describeCounting(item, window) {
  if (item.leftOut) return `left out ${LEFT_OUT_AS[item.leftOut].what} (setting: ${LEFT_OUT_AS[item.leftOut].setting})`;
  if (item.at < window.start)
    return `before the window, which starts on ${dateOf(window.start)}; widen window-days to count it and look for its reverts`;
  const row = item.makers.length > 0 ? "as agent work" : "in the no agent row";
  return isMergedOnly(wholeShare(item)) ? `${row}, but not in accept rate, since it would not be seen had it not merged` : row;
}
function explanation(item, row, window) {
  const { ledger, makers, reviewers, reverts, corrections } = item;
  const describeRevert = (revert) => {
    const standing = reverts.includes(revert) ? "counted" : "not counted";
    const relanded = revert.relanded ? `; re-landed by ${spelledOut(referenceTo(ledger, revert.relanded))}` : "";
    return `by ${spelledOut(referenceTo(ledger, revert))} on ${dateOf(revert.at)}, ${standing} (${revert.evidence}: ${EVIDENCE[revert.evidence]})${relanded}`;
  };
  const cost = costOf(wholeShare(item));
  const allReverts = [.../* @__PURE__ */ new Set([...row.reverts ?? [], ...reverts])];
  const undoes = ledger.claims.filter(({ pullRequest }) => pullRequest === row.number).flatMap(({ targets }) => targets);
  const facts = [
    [
      "agent",
      makers.length > 0 ? makers.map(describeEngagement) : ["none: no marker, typed line, label or fingerprint counts for one"]
    ],
    ["reviewer", reviewers.map(describeEngagement)],
    ["outcome", [describeOutcome(item, row)]],
    [
      "cost",
      [
        cost === void 0 ? `unknown${makers.length > 0 ? ": not every engagement has one" : ""}` : `${dollars(cost)} over ${plural(makers.length, "engagement")}`
      ]
    ],
    [
      "reverted",
      allReverts.length > 0 ? allReverts.map(describeRevert) : row.outcome === "merged" ? ["no revert found"] : []
    ],
    ["undoes", undoes.map((target) => `${spelledOut(referenceTo(ledger, target))} (${target.evidence})`)],
    [
      "checks",
      [row.unknown?.includes("checks") ? "unknown" : `${plural(row.failedHeads?.length ?? 0, "head")} failed`]
    ],
    ["kind", [row.kind]],
    ["counted", [describeCounting(item, window)]],
    ["corrected", corrections.map((correction) => `${whatItSets(correction)} (${correction.reason})`)],
    ["unread", row.problems ?? []]
  ];
  const { label, url } = referenceTo(ledger, { pullRequest: row.number }, true);
  const lines = facts.flatMap(([name, values]) => values.map((value) => `${name.padEnd(10)}${oneLine(value)}`));
  return present([`${label} ${oneLine(row.title)}`, url, "", ...lines]).join("\n");
}

// src/commands/explain.ts
async function run(options, context) {
  const { number = 0 } = options;
  const loaded = await loadToRead(options, context, [number]);
  if (loaded.isRollUp) throw new UserError("repositories: explain takes one repository. Give it as owner/name.");
  const { pooled } = measure(loaded);
  warnOfGaps(pooled, context);
  const [data] = loaded.repositories;
  const row = data?.ledger.rows.get(number);
  if (!data || !row) {
    if (options.git)
      throw new UserError(
        `No commit in the clone's last ${options["window-days"]} days lands #${number}. Widen --window-days, or leave out --git to ask GitHub.`
      );
    throw new UserError(
      pooled.summary.complete ? `There is no pull request #${number}. Check the number.` : `#${number} could not be read. Run again later.`
    );
  }
  const item = pooled.items.find((one) => one.row === row) ?? new Policy(data, loaded.evidence, loaded.window.today).ofRow(row);
  const { outcome, leftOut, makers, reviewers, reverts, kept, corrections } = item;
  return {
    text: explanation(item, row, loaded.window),
    json: {
      repository: data.ledger.repository,
      number,
      outcome,
      leftOut,
      engagements: [...makers, ...reviewers],
      reverts,
      kept,
      corrections,
      observed: row
    }
  };
}
export {
  run
};
