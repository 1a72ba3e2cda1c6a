import type { PullFacts } from "../../model/facts.js";
import { kindOf } from "../../model/kind.js";
import type { Engagement, Outcome, Parked, Row } from "../../model/ledger.js";
import { defined, nonEmpty, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { readEngagements } from "../agents/engagements.js";
import { hasOutcomeLabel } from "../agents/labels.js";
import { numbersMatching, REFERENCE } from "../references.js";
import { claimOfPull } from "../reverts/claims.js";
import type { Rules } from "../rules.js";
import { automationOf } from "./automation.js";
import { readChecks } from "./checks.js";
import { hintsAtLanding } from "./landings.js";
import { readReviews } from "./reviews.js";

const CLOSING = new RegExp(
  String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|addresses issue):? ${REFERENCE}`,
  "gi",
);

/** One pull request's own facts as a row. Landings and reverts, which need other facts, are linked later. */
export function classifyPull(pull: PullFacts, rules: Rules, parked: Parked[] = []): Row {
  const automation = automationOf(pull);
  const fingerprints = automation === undefined || automation === "automation";
  const { engagements, problems } = readEngagements(pull, { rules, parked, fingerprints });
  const reviewed = readReviews(pull, pull.commits);
  const approved = reviewed.approves || engagements.some(({ handoff }) => handoff === "approved");
  const claim = pull.state === "OPEN" ? undefined : claimOfPull(pull, rules);
  return defined<Row>({
    number: pull.number,
    outcome: outcomeOf(pull, engagements, reviewed.requestsChanges),
    title: pull.title,
    createdAt: pull.createdAt,
    at: pull.state === "OPEN" ? pull.updatedAt : (pull.closedAt ?? pull.updatedAt),
    commit: pull.state === "MERGED" ? pull.mergeCommit?.oid : undefined,
    landingHint: (pull.state === "CLOSED" && hintsAtLanding(pull)) || undefined,
    base: rules.branches.includes(pull.baseBranch) ? undefined : "other",
    automation,
    fork: pull.forkAssociation?.toLowerCase().replaceAll("_", "-"),
    head: pull.headBranch ? digest(pull.headBranch) : undefined,
    closes: nonEmpty(closedIssues(pull, rules)),
    kind: kindOf(pull),
    size: pull.size,
    approved: approved || undefined,
    effort: reviewed.effort,
    ...readChecks(pull, rules),
    engagements: nonEmpty(engagements),
    problems: nonEmpty(problems),
    claim: claim && digest(JSON.stringify(claim)),
  });
}

function outcomeOf({ state, labels }: PullFacts, engagements: Engagement[], changesRequested: boolean): Outcome {
  if (state !== "CLOSED") return state === "OPEN" ? "open" : "merged";
  const rejected =
    changesRequested ||
    hasOutcomeLabel(labels, "rejected") ||
    engagements.some(({ handoff }) => handoff === "rejected");
  return rejected ? "rejected" : "closed";
}

function closedIssues({ body, headBranch }: PullFacts, rules: Rules): number[] {
  const inBranch = Number(/(?:^|[/-])issue-([1-9]\d{0,8})(?:-|$)/.exec(headBranch)?.[1]);
  return unique([...numbersMatching(body, CLOSING, rules), ...(inBranch ? [inBranch] : [])]).slice(0, 20);
}
