import { type FieldError, missingPermission } from "../../github/failures.js";
import type { PullFacts, Review } from "../../model/facts.js";
import { isInsider } from "../../model/trust.js";
import { present } from "../../util/collections.js";
import type { CheckedCommit, Depth, Outline, PullCommit, PullReply } from "./pull-reply.js";
import { nodesOf } from "./replies.js";

const VERDICTS: Record<string, Review["verdict"]> = { APPROVED: "approves", CHANGES_REQUESTED: "requests-changes" };

export type PullPart = "checks" | "reviews" | "events";

/** A pull request's reply, which follow-up requests may still have to complete. */
export interface Draft {
  reply: PullReply;
  depth: Depth;
  unknown: Set<PullPart>;
  /** Those of `unknown` that the token may not read. */
  refused: Set<PullPart>;
  /** Set if a field is missing that attribution or revert detection needs. */
  broken: boolean;
  /** The last commits, if there are more than GitHub lists. */
  lastCommits?: PullCommit[];
}

export function draftOf(reply: PullReply, depth: Depth, errors: FieldError[]): Draft {
  const unknown = present<PullPart>([
    (depth === "light" || !reply.commits || !reply.events) && "checks",
    !reply.reviews && "reviews",
    !reply.events && "events",
  ]);
  const draft: Draft = { reply, depth, unknown: new Set(unknown), refused: new Set(), broken: false };
  noteErrors(draft, errors);
  return draft;
}

function partsAt(place: string): PullPart[] | undefined {
  if (/statusCheckRollup|beforeCommit/.test(place)) return ["checks"];
  if (place.startsWith("events")) return ["events", "checks"];
  if (/^(?:files|reviews nodes \d+ commit)/.test(place)) return [];
  return place.startsWith("reviews") ? ["reviews"] : undefined;
}

/** Marks the parts that `errors` affect as unknown. An error outside the optional parts marks the draft as broken. */
export function noteErrors(draft: Draft, errors: FieldError[]): void {
  for (const { type, path } of errors) {
    const place = path?.join(" ") ?? "";
    const parts = partsAt(place);
    for (const part of parts ?? []) {
      draft.unknown.add(part);
      if (type === "FORBIDDEN") draft.refused.add(part);
    }
    if (parts) continue;
    if (type === "FORBIDDEN") {
      throw /commit/i.test(place)
        ? missingPermission("contents: read", "read commits")
        : missingPermission("pull-requests: read", "read pull requests");
    }
    // On the light retry, a commit that fails again counts as unlisted and does not break the draft.
    if (draft.depth === "full" || !place.startsWith("commits nodes ")) draft.broken = true;
  }
}

export function commitsOf({ reply, lastCommits = [] }: Draft): PullCommit[] {
  const all = [...nodesOf(reply.commits).map(({ commit }) => commit), ...lastCommits];
  return [...new Map(all.map((commit) => [commit.oid, commit])).values()];
}

/** The pull request's commits that have checks, including heads that a force-push replaced. */
export function headsOf(draft: Draft): CheckedCommit[] {
  const replaced = present(nodesOf(draft.reply.events).map((event) => event.beforeCommit));
  return [...commitsOf(draft), ...replaced].filter((head) => head.statusCheckRollup);
}

export function forkAssociationOf({ isCrossRepository, authorAssociation }: Outline): string | undefined {
  return isCrossRepository === false ? undefined : authorAssociation;
}

function reviewsOf({ reviews, events }: PullReply): Review[] {
  // A dismissal overwrites the review's state.
  const dismissed = new Map(nodesOf(events).map((event) => [event.review?.id, event.previousReviewState]));
  return nodesOf(reviews)
    .filter(({ state }) => state !== "PENDING")
    .map(({ id, state, author, commit, submittedAt, authorAssociation, authorCanPushToRepository }) => ({
      verdict: VERDICTS[(state === "DISMISSED" && dismissed.get(id)) || state],
      isDismissed: state === "DISMISSED",
      author,
      // To a workflow's token, a private member of the organisation is a mere CONTRIBUTOR.
      isByInsider: authorCanPushToRepository || isInsider(authorAssociation),
      commit: commit?.oid,
      at: submittedAt,
    }));
}

/** A draft's facts, except for the checks, which `PullChecks.factsOf` adds. */
export function factsOf(draft: Draft): PullFacts {
  const { reply, unknown } = draft;
  const { changedFiles: files, additions, deletions, updatedAt } = reply;
  const createdAt = reply.createdAt ?? updatedAt;
  const commits = commitsOf(draft);
  // A committer's clock may be wrong, so dates are capped at the pull request's last update.
  const dates = present(commits.map(({ committedDate: at }) => at && [at, updatedAt].sort()[0])).sort();
  const readyAt = nodesOf(reply.events).findLast((event) => event.readyAt)?.readyAt ?? createdAt;
  return {
    number: reply.number,
    title: reply.title,
    body: reply.body,
    state: reply.state,
    author: reply.author,
    forkAssociation: forkAssociationOf(reply),
    baseBranch: reply.baseRefName,
    headBranch: reply.headRefName,
    createdAt,
    updatedAt,
    closedAt: reply.closedAt,
    labels: nodesOf(reply.labels).map((label) => label.name),
    commits: commits.map(({ oid, message, author }) => ({ oid, message, author })),
    unlistedCommits: Math.max(0, (reply.commits?.totalCount ?? 0) - commits.length) || undefined,
    firstCommitAt: dates[0],
    lastCommitAt: dates.at(-1),
    // On an unmerged pull request this is GitHub's trial merge.
    mergeCommit: reply.state === "MERGED" ? reply.mergeCommit : undefined,
    size: files === undefined ? undefined : { files, additions, deletions },
    paths: nodesOf(reply.files).map((file) => file.path),
    readyAt: unknown.has("events") ? undefined : readyAt,
    reviews: unknown.has("reviews") ? undefined : reviewsOf(reply),
  };
}
