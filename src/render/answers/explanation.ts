import { costOf, isMergedOnly, wholeShare } from "../../measure/shares.js";
import { whatItSets } from "../../measure/summary.js";
import type { WorkItem } from "../../measure/work/work-item.js";
import type { Engagement, Evidence, Revert, Row } from "../../model/ledger.js";
import { present } from "../../util/collections.js";
import { dollars, plural } from "../../util/numbers.js";
import { oneLine } from "../../util/text.js";
import { dateOf, type Window } from "../../util/time.js";
import { referenceTo, spelledOut } from "../links.js";
import { LEFT_OUT_AS } from "../report/evidence-sections.js";

const SOURCES: Record<Engagement["source"], string> = {
  marker: "a marker in the body",
  parked: "a run parked beside the ledger",
  lines: "a typed Agent: line",
  label: "an agent: label",
  fingerprint: "a fingerprint",
  correction: "a correction",
};

const EVIDENCE: Record<Evidence, string> = {
  "back-reference": "it names this pull request, and a commit's trailer names one of its commits",
  trailer: "a commit's trailer names one of this pull request's commits",
  diff: "it says that it reverts, and its changed files undo this pull request's",
  manual: "the configuration says so",
  unconfirmed: "neither a trailer nor the changed files bear the claim out",
};

function describeEngagement(engagement: Engagement): string {
  const { agent, role, model, workflow, run, costUsd, costBasis = "reported", source, mark, mergedOnly } = engagement;
  const details = present([
    role,
    model && `model ${model}`,
    workflow && `workflow ${workflow}`,
    run && `run ${run}`,
    costUsd !== undefined && `${dollars(costUsd)} ${costBasis}`,
  ]);
  return `${agent} (${details.join(", ")}), from ${SOURCES[source]}${mark ? `: ${mark}` : ""}${mergedOnly ? ", seen only once merged" : ""}`;
}

function describeOutcome({ outcome, ledger, at }: WorkItem, row: Row): string {
  const commit = row.commit && spelledOut(referenceTo(ledger, { commit: row.commit }));
  if (outcome !== row.outcome) return `${outcome}, by a correction; it was found ${row.outcome}`;
  if (outcome === "open") return "open, and so in no rate";
  if (outcome === "merged")
    return `merged on ${dateOf(at)}${row.landedByBot ? ": closed, but landed by a bot" : ""}${commit ? ` as ${commit}` : ""}`;
  return `${outcome} on ${dateOf(at)}: not merged${outcome === "rejected" ? ", and a review, hand-off or label turned it down" : ""}`;
}

function describeCounting(item: WorkItem, window: Window): string {
  if (item.leftOut) return `left out ${LEFT_OUT_AS[item.leftOut].what} (setting: ${LEFT_OUT_AS[item.leftOut].setting})`;
  if (item.at < window.start)
    return `before the window, which starts on ${dateOf(window.start)}; widen window-days to count it and look for its reverts`;
  const row = item.makers.length > 0 ? "as agent work" : "in the no agent row";
  return isMergedOnly(wholeShare(item))
    ? `${row}, but not in accept rate, since it would not be seen had it not merged`
    : row;
}

/** Why one pull request has its agent, outcome, cost and revert. */
export function explanation(item: WorkItem, row: Row, window: Window): string {
  const { ledger, makers, reviewers, reverts, corrections } = item;
  const describeRevert = (revert: Revert): string => {
    const standing = reverts.includes(revert) ? "counted" : "not counted";
    const relanded = revert.relanded ? `; re-landed by ${spelledOut(referenceTo(ledger, revert.relanded))}` : "";
    return `by ${spelledOut(referenceTo(ledger, revert))} on ${dateOf(revert.at)}, ${standing} (${revert.evidence}: ${EVIDENCE[revert.evidence]})${relanded}`;
  };
  const cost = costOf(wholeShare(item));
  const allReverts = [...new Set([...(row.reverts ?? []), ...reverts])];
  const undoes = ledger.claims
    .filter(({ pullRequest }) => pullRequest === row.number)
    .flatMap(({ targets }) => targets);
  const facts: [string, string[]][] = [
    [
      "agent",
      makers.length > 0
        ? makers.map(describeEngagement)
        : ["none: no marker, typed line, label or fingerprint counts for one"],
    ],
    ["reviewer", reviewers.map(describeEngagement)],
    ["outcome", [describeOutcome(item, row)]],
    [
      "cost",
      [
        cost === undefined
          ? `unknown${makers.length > 0 ? ": not every engagement has one" : ""}`
          : `${dollars(cost)} over ${plural(makers.length, "engagement")}`,
      ],
    ],
    [
      "reverted",
      allReverts.length > 0 ? allReverts.map(describeRevert) : row.outcome === "merged" ? ["no revert found"] : [],
    ],
    ["undoes", undoes.map((target) => `${spelledOut(referenceTo(ledger, target))} (${target.evidence})`)],
    [
      "checks",
      [row.unknown?.includes("checks") ? "unknown" : `${plural(row.failedHeads?.length ?? 0, "head")} failed`],
    ],
    ["kind", [row.kind]],
    ["counted", [describeCounting(item, window)]],
    ["corrected", corrections.map((correction) => `${whatItSets(correction)} (${correction.reason})`)],
    ["unread", row.problems ?? []],
  ];
  const { label, url } = referenceTo(ledger, { pullRequest: row.number }, true);
  const lines = facts.flatMap(([name, values]) => values.map((value) => `${name.padEnd(10)}${oneLine(value)}`));
  return present([`${label} ${oneLine(row.title)}`, url, "", ...lines]).join("\n");
}
