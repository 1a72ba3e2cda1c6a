import type { CommitFacts, PullFacts } from "../../model/facts.js";
import { type Engagement, isMaker, type Parked } from "../../model/ledger.js";
import { hasCost, sameRun, UNNAMED_TOOL } from "../../model/marker.js";
import { defined, present, unique } from "../../util/collections.js";
import type { Rules } from "../rules.js";
import { Text } from "../text.js";
import { type Marked, readFingerprints } from "./fingerprints.js";
import { readLabels } from "./labels.js";
import { readMarkers } from "./markers.js";
import { builtInName } from "./names.js";
import { type MarkerFields, readTypedLines } from "./typed-lines.js";
import { asUnattended, isBegunByWorkflow } from "./workflow-account.js";

export interface Engagements {
  engagements: Engagement[];
  /** Why a marker or typed line could not be read. */
  problems: string[];
}

export interface Sources {
  rules: Rules;
  parked: Parked[];
  /** Whether to read fingerprints. False for dependency bumps and backports, whose marks come from other work. */
  fingerprints: boolean;
  /** Whether a workflow began the work. Set it if the caller knows more than these commits show. */
  isUnattended?: boolean;
}

export function readEngagements(
  pull: PullFacts,
  { rules, parked, fingerprints, isUnattended = isBegunByWorkflow(pull) }: Sources,
): Engagements {
  const marked: Marked = {
    author: pull.author,
    title: pull.title,
    branch: pull.headBranch,
    labels: pull.labels,
    body: new Text(pull.body, "body"),
    commits: pull.commits.map(({ author, message }) => ({ author, message: new Text(message, "message") })),
  };
  const { markers, problems } = readMarkers(pull.body);
  const { entries: lines, problems: lineProblems } = readTypedLines(
    marked.body,
    marked.commits.map(({ message }) => message),
  );
  const labels = readLabels(pull.labels);

  // The last record of a run wins. A parked run is newer than the body's markers only if it names the pull request and
  // was not erased from the body.
  const parkedWhere = (isNewer: boolean): MarkerFields[] =>
    parked.filter((entry) => Boolean(entry.pullRequest && !entry.erased) === isNewer).map((entry) => entry.engagement);
  let engagements = latestOfEachRun([
    ...named(parkedWhere(false), "parked"),
    ...named(markers, "marker"),
    ...named(parkedWhere(true), "parked"),
  ]);
  for (const lower of [named(lines, "lines"), named(labels, "label")]) {
    engagements = layer(engagements, lower, !engagements.some(isMaker));
  }
  if (fingerprints) {
    const admitted = !engagements.some(({ role }) => role === "author");
    engagements = layer(engagements, readFingerprints(marked, rules), admitted);
    if (!engagements.some(isMaker) && pull.state === "MERGED")
      engagements.push(...mergedOnlyEngagements(pull, rules, isUnattended));
    if (isUnattended) engagements = asUnattended(engagements);
  }
  for (const loose of [...lines, ...labels].filter((fields) => !fields.agent)) {
    engagements = fill(engagements, loose, isMaker);
  }
  return { engagements, problems: unique([...problems, ...lineProblems]) };
}

function named(entries: MarkerFields[], source: Engagement["source"]): Engagement[] {
  return entries.flatMap(({ agent, ...fields }) =>
    agent ? [defined({ agent, ...fields, role: fields.role ?? "author", source })] : [],
  );
}

function latestOfEachRun(engagements: Engagement[]): Engagement[] {
  return engagements.filter(
    (one, index) => !one.run || !engagements.slice(index + 1).some((later) => sameRun(one, later)),
  );
}

/** Merges a lower-priority source into `higher`. It fills in missing fields, and adds new makers only if `admitted`. */
function layer(higher: Engagement[], lower: Engagement[], admitted: boolean): Engagement[] {
  let engagements = higher;
  const added: Engagement[] = [];
  for (const candidate of lower) {
    const { agent: _agent, role: _role, source: _source, mark: _mark, ...fields } = candidate;
    const receives = receiverTest(candidate, higher, lower, admitted);
    if (!receives) {
      added.push(candidate);
      continue;
    }
    // If this source has already given the receiver a cost, the candidate is a further run of the same agent.
    const [receiver, another] = higher.filter(receives);
    const isFurtherRun = receiver && !another && !hasCost(receiver) && engagements.filter(receives).some(hasCost);
    if (isFurtherRun) added.push(defined({ ...candidate, ...receiver, run: candidate.run }));
    else engagements = fill(engagements, fields, receives);
  }
  return [...engagements, ...added];
}

/** A test for the engagements that `candidate` describes. Undefined if it is a new engagement. */
function receiverTest(
  candidate: Engagement,
  higher: Engagement[],
  lower: Engagement[],
  admitted: boolean,
): ((other: Engagement) => boolean) | undefined {
  const isSame = (other: Engagement): boolean =>
    other.agent === candidate.agent && isMaker(other) === isMaker(candidate);
  if (higher.some(isSame)) return isSame;
  if (candidate.agent === UNNAMED_TOOL && higher.some(isMaker)) return isMaker;
  if (admitted || !isMaker(candidate)) return undefined;
  // A custom agent runs inside a built-in tool, so that tool's marks describe the custom agent.
  const isOnlyAgent = lower.every((other) => !isMaker(other) || other.agent === candidate.agent);
  return (other) => isOnlyAgent && isMaker(other) && !builtInName(other.agent);
}

/**
 * Copies missing fields to each engagement that `receives` accepts. A cost is copied only if there is exactly one, so
 * that it is never counted twice. A running total is copied together with its run id.
 */
function fill(
  engagements: Engagement[],
  fields: Partial<Engagement>,
  receives: (engagement: Engagement) => boolean,
): Engagement[] {
  const { costUsd, minCostUsd, runCostUsd, runTurns, run, ...gaps } = fields;
  const [only, another] = engagements.filter(receives);
  const takesCost = only !== undefined && !another && !hasCost(only);
  const total = runCostUsd === undefined || only?.run !== undefined ? {} : { runCostUsd, runTurns, run };
  const cost = takesCost ? defined({ costUsd, minCostUsd, ...total }) : {};
  return engagements.map((engagement) =>
    receives(engagement) ? { ...engagement, ...gaps, ...cost, ...engagement } : engagement,
  );
}

function mergedOnlyEngagements(
  { mergeCommit, commits, labels }: PullFacts,
  rules: Rules,
  isUnattended: boolean,
): Engagement[] {
  const landed =
    mergeCommit && !commits.includes(mergeCommit) ? landedEngagements(mergeCommit, rules, isUnattended) : [];
  if (landed.length > 0) return landed;
  return present(
    rules.agents.map(({ name, mergedLabels }): Engagement | undefined =>
      labels.some((label) => mergedLabels?.includes(label.toLowerCase()))
        ? { agent: name, role: "assisted", source: "fingerprint", mark: "label", mergedOnly: true }
        : undefined,
    ),
  );
}

/** Wraps commits in an otherwise empty pull request, so that the same rules can read them. */
export function commitsAlone(commits: CommitFacts[], body = ""): PullFacts {
  const blank = { number: 0, title: "", baseBranch: "", headBranch: "", createdAt: "", updatedAt: "" };
  return { ...blank, state: "CLOSED", labels: [], paths: [], body, commits };
}

/**
 * The makers that a landed commit names. A squash may repeat the pull request's body, so its message is also read as a
 * body.
 */
export function landedEngagements(commit: CommitFacts, rules: Rules, isUnattended?: boolean): Engagement[] {
  const { engagements } = readEngagements(commitsAlone([commit], commit.message), {
    rules,
    parked: [],
    fingerprints: true,
    isUnattended,
  });
  return engagements.filter(isMaker).map((engagement) => ({ ...engagement, mergedOnly: true }));
}
