import { isMergeCommit, type PullFacts } from "../../model/facts.js";
import { folderOf } from "../../model/folder.js";
import { kindOf } from "../../model/kind.js";
import {
  type Engagement,
  joinIds,
  LOOK_BACK_DAYS,
  type Outcome,
  type Parked,
  type Row,
  rowSchema,
} from "../../model/ledger.js";
import { forkOf } from "../../model/trust.js";
import { defined, nonEmpty, present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { addDays } from "../../util/time.js";
import { withoutInvalid } from "../../util/validation.js";
import { readEngagements } from "../agents/engagements.js";
import { hasOutcomeLabel } from "../agents/labels.js";
import { readWeighedEngagements } from "../agents/minor-marks.js";
import { lacksWorkflow } from "../agents/workflow-account.js";
import { blamesOfPull } from "../lines/blames.js";
import { checkpointIdsOf } from "../records/names.js";
import { landedTitleOf, numbersMatching, picksIn, REFERENCE, titleKey } from "../references.js";
import { claimOfPull, underAnyName } from "../reverts/claims.js";
import type { Rules } from "../rules.js";
import { automationOf } from "./automation.js";
import { readChecks } from "./checks.js";
import { hintsAtLanding } from "./landings.js";
import { isFromCountedBranch, ownPartOf } from "./own-commits.js";
import { personOf } from "./people.js";
import { readReviews } from "./reviews.js";
import { routineOfPull } from "./routine.js";

const CLOSING = new RegExp(
  String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|addresses issue):? ${REFERENCE}`,
  "gi",
);

/** What is known of a pull request besides its own facts. */
export interface Known {
  parked?: Parked[];
  /** Its commits that belong to other pull requests, by short id. */
  borrowed?: ReadonlySet<string>;
  /** The lines that each of its commits changed, where they were asked for. */
  lines?: ReadonlyMap<string, number>;
}

/** One pull request as a row, which is valid whatever its text says. Landings and reverts are linked later. */
export function classifyPull(whole: PullFacts, rules: Rules, { parked = [], borrowed, lines }: Known = {}): Row {
  const pull = ownPartOf(whole, rules, borrowed);
  const hasAuthor = (): boolean =>
    readEngagements(pull, { rules, parked, fingerprints: true }).engagements.some(({ role }) => role === "author");
  const automation = automationOf(pull, rules, hasAuthor);
  const fingerprints = automation === undefined || automation === "automation";
  const { engagements, problems, unsized, minor } = readWeighedEngagements(
    pull,
    { rules, parked, fingerprints },
    lines,
  );
  const reviewed = readReviews(pull, rules);
  const approved = reviewed.approves || engagements.some(({ handoff }) => handoff === "approved");
  const claim = pull.state === "OPEN" ? undefined : claimOfPull(pull, underAnyName(rules));
  const landedTitle = whole.mergeCommit && landedTitleOf(whole.mergeCommit);
  const at = pull.state === "OPEN" ? pull.updatedAt : (pull.closedAt ?? pull.updatedAt);
  const row = defined<Row>({
    number: pull.number,
    outcome: outcomeOf(pull, engagements, reviewed.requestsChanges),
    title: pull.title,
    createdAt: pull.createdAt,
    at,
    commit: pull.state === "MERGED" ? pull.mergeCommit?.oid : undefined,
    landingHint: (pull.state === "CLOSED" && hintsAtLanding(pull)) || undefined,
    landedTitle:
      landedTitle && titleKey(landedTitle) !== titleKey(pull.title) ? digest(titleKey(landedTitle)) : undefined,
    ...(rules.branches.includes(pull.baseBranch) ? {} : { base: "other", into: digest(pull.baseBranch) }),
    automation,
    fork: forkOf(pull.forkAssociation),
    head: pull.headBranch ? digest(pull.headBranch) : undefined,
    closes: nonEmpty(closedIssues(pull, rules)),
    kind: kindOf(pull),
    size: pull.size,
    ...(isFromCountedBranch(whole, rules) ? { fromCounted: true } : commitsHeld(whole, at)),
    borrowed: borrowed?.size || undefined,
    lastCommitAt: pull.state === "OPEN" ? pull.lastCommitAt : undefined,
    approved: approved || undefined,
    effort: reviewed.effort,
    ...readChecks(pull, rules, engagements.length > 0),
    engagements: nonEmpty(engagements),
    unsized,
    minorMarks: nonEmpty(minor),
    problems: nonEmpty(problems),
    blames: blamesOfPull(pull, rules),
    ...routineOfPull({ ...pull, mergeCommit: whole.mergeCommit }, rules),
    person: personOf(pull.commits, rules, pull.author),
    folder: folderOf(pull.paths),
    byWorkflow: lacksWorkflow(pull, engagements),
    checkpointIds: fingerprints ? checkpointIdsOf(present([...pull.commits, pull.mergeCommit])) : undefined,
    claim: claim && digest(JSON.stringify(claim)),
  });
  return withoutInvalid(rowSchema, row);
}

function commitsHeld({ commits, unlistedCommits, firstCommitAt }: PullFacts, at: string): Partial<Row> {
  return {
    commits: joinIds(commits.filter((commit) => !isMergeCommit(commit)).map(({ oid }) => oid)),
    merges: joinIds(commits.filter(isMergeCommit).map(({ oid }) => oid)),
    unlisted: unlistedCommits || undefined,
    picks: joinIds(picksIn(commits).slice(0, commits.length)),
    hasOldCommits: (firstCommitAt !== undefined && firstCommitAt < addDays(at, -LOOK_BACK_DAYS)) || undefined,
  };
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
