import { costOf, isMergedOnly, wholeShare } from "../../measure/shares.js";
import { whatItSets } from "../../measure/summary.js";
import type { WorkItem } from "../../measure/work/work-item.js";
import { observedOf, referenceOf } from "../../measure/work/work-item.js";
import type { Engagement, Evidence, Revert } from "../../model/ledger.js";
import { isConfirmed, splitIds } from "../../model/ledger.js";
import { LEAST_REPEATS, type RoutineRule } from "../../model/ledger-parts.js";
import type { Run } from "../../model/run.js";
import { sourceInWords } from "../../model/spending.js";
import { present, sum } from "../../util/collections.js";
import { dollars, integer, plural } from "../../util/numbers.js";
import { oneLine } from "../../util/text.js";
import { dateOf, isInside, type Window } from "../../util/time.js";
import { referenceTo, spelledOut } from "../links.js";
import { LEFT_OUT_AS } from "../report/evidence-sections.js";
import { afterMergeFacts } from "./after-merge.js";
import { describeCost } from "./costs.js";

const MOST_NAMED = 10;

const SOURCES: Record<Engagement["source"], string> = {
  marker: "a marker in the body",
  parked: "a run parked beside the ledger",
  lines: "a typed Agent: line",
  label: "an agent: label",
  fingerprint: "a fingerprint",
  note: "a git-ai note that gives it a tenth or more of the added lines",
  checkpoint: "an Entire checkpoint",
  correction: "a correction",
};

const ROUTINE: Record<RoutineRule, string> = {
  release: "its subject is a version bump's or a release's",
  account: "its account is under automation in the configuration",
  repeated: `it is one of ${LEAST_REPEATS} or more changes with the same subject, numbers and ids aside, on the same few files`,
};

const EVIDENCE: Record<Evidence, string> = {
  "back-reference": "it names this pull request, and a commit's trailer names one of its commits",
  trailer: "a commit's trailer names one of its commits",
  diff: "it says that it reverts, and its changed files undo this change's",
  manual: "the configuration says so",
  unconfirmed: "what landed is not shown to undo this change",
};

function describeEngagement(item: WorkItem, engagement: Run): string {
  const { agent, role, model, workflow, run, source, mark, mergedOnly } = engagement;
  const details = present([
    role,
    model && `model ${model}`,
    workflow && `workflow ${workflow}`,
    run && `run ${run}`,
    describeCost(item, engagement),
  ]);
  const from = engagement.isLocal
    ? "a session on this machine"
    : mark && source === "parked"
      ? `the ${sourceInWords(mark)}`
      : SOURCES[source] + (mark ? `: ${mark}` : "");
  return `${agent} (${details.join(", ")}), from ${from}${mergedOnly ? ", seen only once merged" : ""}`;
}

function pullRequests({ ledger }: WorkItem, numbers: number[]): string {
  const named = numbers.slice(0, MOST_NAMED).map((pullRequest) => referenceTo(ledger, { pullRequest }).label);
  return named.join(", ") + (numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "");
}

function describeOutcome({ outcome, ledger, at, row, isStale }: WorkItem): string {
  if (!row)
    return `pushed on ${dateOf(at)}, with no pull request${ledger.source === "clone" ? " that a clone can see, as a rebase merge is too" : ""}`;
  if (outcome !== row.outcome) return `${outcome}, by a correction; it was found ${row.outcome}`;
  if (outcome === "open")
    return `open${isStale ? " and stale, with no new commit for 30 days" : ""}, and so in no rate`;
  if (outcome !== "merged")
    return `${outcome} on ${dateOf(at)}: not merged${outcome === "rejected" ? ", and a review, hand-off or label turned it down" : ""}`;
  const how = row.cherryPicked
    ? ": closed, but all of its commits were cherry-picked"
    : row.landedByBot
      ? ": closed, but landed by a bot"
      : "";
  return `merged on ${dateOf(at)}${how}${row.commit ? ` as ${spelledOut(referenceTo(ledger, { commit: row.commit }))}` : ""}`;
}

function describeCounting(item: WorkItem, window: Window): string {
  const { leftOut, countedElsewhere: elsewhere, makers, push } = item;
  if (leftOut) return `left out ${LEFT_OUT_AS[leftOut].what} (setting: ${LEFT_OUT_AS[leftOut].setting})`;
  if (elsewhere?.as === "superseded")
    return `in ${pullRequests(item, elsewhere.pullRequests)}, which merged with all of its commits, and has its agents and costs`;
  if (elsewhere) {
    const inside =
      elsewhere.pullRequests.length > 0 ? pullRequests(item, elsewhere.pullRequests) : "the changes that it carries";
    return `in no row: it is a release with no agent marks of its own, and its work counts in ${inside}`;
  }
  if (!isInside(window, item.at)) {
    if (item.isStale) return "as stale only, since it last changed outside the window";
    return `outside the window, ${dateOf(window.start)} to ${dateOf(window.last)}; widen it to count this and look for its reverts`;
  }
  if (push)
    return `among ${makers.length > 0 ? "agents'" : "people's"} pushes, which have rows of their own, no accept rate, and reach no gate`;
  const row = makers.length > 0 ? "as agent work" : "in the no agent row";
  return isMergedOnly(wholeShare(item))
    ? `${row}, but not in accept rate, since it would not be seen had it not merged`
    : row;
}

/** Lists further evidence of who made a change, such as its commits, git-ai notes and Entire checkpoints. */
function describeOrigin(item: WorkItem): string[] {
  const { byWorkflow, declared, noted, checkpointIds, checkpointed } = observedOf(item) ?? {};
  const checkpoints = plural(splitIds(checkpointIds).length, "Entire checkpoint");
  return present([
    item.row?.fromHead && `its commits are those under refs/pull/${item.row.number}/head`,
    byWorkflow && "a workflow's account began it, so an agent that marks it is its author",
    declared?.workflow &&
      `its subject starts with the title-prefix that the workflow ${declared.workflow} had declared`,
    noted?.of === "" && "a git-ai note of it could not be read",
    noted?.of && !noted.engagements ? "its git-ai notes give no agent a tenth of its added lines" : undefined,
    checkpointIds &&
      (checkpointed
        ? `it names ${checkpoints}, and has its own part of ${plural(checkpointed.length, "session")}${checkpointed.some(({ model }) => !model) ? ". A session that names no model has no cost" : ""}`
        : `it names ${checkpoints} that no report has found, or that another change named first`),
  ]);
}

/** Describes how a pull request's commits relate to other pull requests, and how that affects its attribution. */
function describeCommits(item: WorkItem): string[] {
  const { row, supersedes } = item;
  return present([
    supersedes && `it took over ${pullRequests(item, supersedes)}, and has the agents and costs of both`,
    row?.fromCounted && "it is from a counted branch, where each of its commits counts already",
    row?.borrowed
      ? `${integer(row.borrowed)} of ${splitIds(row.commits).length} belong to other pull requests, and give it no agent or cost`
      : undefined,
    row?.base && row.carriedBy
      ? `merged into another branch, and carried on by ${pullRequests(item, [row.carriedBy])}`
      : undefined,
    row?.minorMarks &&
      `${row.minorMarks.join(", ")} marks only later commits with under a tenth of the changed lines, which is not making it`,
  ]);
}

/** Why one pull request or push has its agent, outcome, cost and revert, and where it counts. */
export function explanation(item: WorkItem, window: Window): string {
  const { ledger, row, push, makers, reviewers, reverts, corrections } = item;
  const observed = observedOf(item);
  const describeRevert = (revert: Revert): string => {
    const standing = reverts.includes(revert) ? "counted" : "not counted";
    const relanded = revert.relanded ? `; re-landed by ${spelledOut(referenceTo(ledger, revert.relanded))}` : "";
    return `by ${spelledOut(referenceTo(ledger, revert))} on ${dateOf(revert.at)}, ${standing} (${revert.evidence}: ${EVIDENCE[revert.evidence]})${relanded}`;
  };
  const cost = costOf(wholeShare(item));
  const part = sum(item.makers, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd);
  const allReverts = [...new Set([...(observed?.reverts ?? []), ...reverts])];
  const undoes = ledger.claims
    .filter(({ pullRequest, commit }) => (row ? pullRequest === row.number : commit === push?.commit))
    .flatMap(({ targets }) => targets);
  const noAgent =
    item.countedElsewhere?.as === "superseded"
      ? []
      : ["none: no marker, typed line, label, fingerprint or record in git counts for one"];
  const facts: [string, string[]][] = [
    ["agent", makers.length > 0 ? makers.map((run) => describeEngagement(item, run)) : noAgent],
    ["reviewer", reviewers.map((run) => describeEngagement(item, run))],
    ["origin", describeOrigin(item)],
    ["routine", present([item.routine && ROUTINE[item.routine]])],
    ["commits", describeCommits(item)],
    ["outcome", [describeOutcome(item)]],
    [
      "cost",
      [
        cost === undefined
          ? `${part > 0 ? `at least ${dollars(part)}` : "unknown"}${makers.length > 0 ? ": not every engagement has a whole one" : ""}`
          : `${dollars(cost)} over ${plural(makers.length, "engagement")}`,
      ],
    ],
    [
      "reverted",
      allReverts.length > 0 ? allReverts.map(describeRevert) : item.outcome === "merged" ? ["no revert found"] : [],
    ],
    [
      "undoes",
      undoes.map(
        (target) =>
          `${spelledOut(referenceTo(ledger, target))} (${isConfirmed(target) ? target.evidence : "unconfirmed"})`,
      ),
    ],
    [
      "checks",
      row
        ? [row.unknown?.includes("checks") ? "unknown" : `${plural(row.failedHeads?.length ?? 0, "head")} failed`]
        : [],
    ],
    ...afterMergeFacts(item, window),
    ["kind", present([observed?.kind])],
    ["counted", [describeCounting(item, window)]],
    ["corrected", corrections.map((correction) => `${whatItSets(correction)} (${correction.reason})`)],
    ["unread", row?.problems ?? []],
  ];
  const { label, url } = referenceTo(ledger, referenceOf(item), true);
  const lines = facts.flatMap(([name, values]) => values.map((value) => `${name.padEnd(10)}${oneLine(value)}`));
  return present([`${label} ${oneLine(observed?.title ?? "")}`, url, "", ...lines]).join("\n");
}
