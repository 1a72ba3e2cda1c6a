import { type FieldError, missingPermission } from "../../github/failures.js";
import type { PullFacts, Review } from "../../model/facts.js";
import { isInsider } from "../../model/trust.js";
import { present } from "../../util/collections.js";
import type { CheckedCommit, Depth, Outline, PullCommit, PullReply } from "./pull-reply.js";
import { nodesOf } from "./replies.js";

export type PullPart = "checks" | "reviews" | "events";

/** A reply on its way to being whole. */
export interface Draft {
  reply: PullReply;
  depth: Depth;
  unknown: Set<PullPart>;
  /** Those of `unknown` that the token may not read. */
  refused: Set<PullPart>;
  /** Something that decides who made it, or what it reverts, is missing. */
  broken: boolean;
  /** Of a very long list of commits, the end. */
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

/** A field that failed costs only the figure that it feeds. */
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
    // A commit that has failed a second time counts as unlisted.
    if (draft.depth === "full" || !place.startsWith("commits nodes ")) draft.broken = true;
  }
}

export function commitsOf({ reply, lastCommits = [] }: Draft): PullCommit[] {
  const all = [...nodesOf(reply.commits).map(({ commit }) => commit), ...lastCommits];
  return [...new Map(all.map((commit) => [commit.oid, commit])).values()];
}

/** Its commits that have checks, with those that a force-push replaced. */
export function headsOf(draft: Draft): CheckedCommit[] {
  const replaced = present(nodesOf(draft.reply.events).map((event) => event.beforeCommit));
  return [...commitsOf(draft), ...replaced].filter((head) => head.statusCheckRollup);
}

export function forkAssociationOf({ isCrossRepository, authorAssociation }: Outline): string | undefined {
  return isCrossRepository === false ? undefined : authorAssociation;
}

const VERDICTS: Record<string, Review["verdict"]> = { APPROVED: "approves", CHANGES_REQUESTED: "requests-changes" };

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

/** All but its checks. */
export function factsOf(draft: Draft): PullFacts {
  const { reply, unknown } = draft;
  const { changedFiles: files, additions, deletions, updatedAt } = reply;
  const createdAt = reply.createdAt ?? updatedAt;
  const commits = commitsOf(draft);
  // A commit's date is whatever its author's clock said.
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
