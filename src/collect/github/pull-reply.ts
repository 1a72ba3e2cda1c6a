import * as z from "zod";
import { maybe } from "../../util/validation.js";
import {
  ACCOUNT,
  accountSchema,
  COMMIT,
  commitSchema,
  connectionOf,
  PAGE_INFO,
  textSchema,
  timeSchema,
} from "./replies.js";

/** What is asked about a pull request, and the shape of the reply. */

/** `light` leaves out what GitHub is slow to work out, for a pull request that cannot be read otherwise. */
export type Depth = "full" | "light";

/**
 * A commit's overall check status. It is not a connection, so unlike a list or count of checks it costs no points. It
 * says FAILURE for cancelled runs too, so it only selects the heads whose checks are then listed.
 */
const ROLLUP = "statusCheckRollup { state }";

export function pullCommit(depth: Depth): string {
  return `${COMMIT} committedDate ${depth === "full" ? ROLLUP : ""}`;
}

/** The connections that may take more than one request. `page` holds their paging arguments. */
export const PAGED = {
  labels: (page: string) => `labels(${page}) { ${PAGE_INFO} nodes { name } }`,
  commits: (page: string, depth: Depth) =>
    `commits(${page}) { totalCount ${PAGE_INFO} nodes { commit { ${pullCommit(depth)} } } }`,
  reviews: (page: string) => `reviews(${page}) { ${PAGE_INFO} nodes {
    id state submittedAt authorAssociation authorCanPushToRepository author ${ACCOUNT} commit { oid } } }`,
  events: (page: string, depth: Depth) => `events: timelineItems(${page},
    itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT, READY_FOR_REVIEW_EVENT, REVIEW_DISMISSED_EVENT]) { ${PAGE_INFO} nodes {
      ... on ReadyForReviewEvent { readyAt: createdAt }
      ... on ReviewDismissedEvent { previousReviewState review { id } }
      ${depth === "full" ? `... on HeadRefForcePushedEvent { beforeCommit { oid ${ROLLUP} } }` : ""} } }`,
};

/** The four connections in `PAGED`, plus `files`. */
export const CONNECTIONS_PER_PULL = 5;

export const COMMITS_PER_PAGE: Record<Depth, number> = { full: 100, light: 50 };

/** The fields that can still be read when the rest of a pull request fails. */
export const OUTLINE = "number state updatedAt isCrossRepository authorAssociation";

export function pullFragment(depth: Depth): string {
  return `fragment Pull on PullRequest {
    ${OUTLINE} title body createdAt closedAt baseRefName headRefName headRefOid
    author ${ACCOUNT} mergeCommit { ${COMMIT} }
    ${PAGED.labels("first: 100")} ${PAGED.commits(`first: ${COMMITS_PER_PAGE[depth]}`, depth)}
    ${PAGED.reviews("first: 100")} ${PAGED.events("first: 100", depth)}
    ${depth === "full" ? "additions deletions changedFiles files(first: 30) { nodes { path } }" : ""}
  }`;
}

const [text, time, count] = [maybe(z.string()), maybe(timeSchema), maybe(z.number())];

const headSchema = z.object({ oid: z.string(), statusCheckRollup: maybe(z.object({ state: textSchema })) });
export const pullCommitSchema = commitSchema.extend({ ...headSchema.shape, committedDate: time });

const reviewSchema = z.object({
  id: text,
  state: textSchema,
  submittedAt: time,
  authorAssociation: textSchema,
  authorCanPushToRepository: maybe(z.boolean()),
  author: accountSchema,
  commit: maybe(z.object({ oid: z.string() })),
});

const eventSchema = z.object({
  readyAt: time,
  previousReviewState: text,
  review: maybe(z.object({ id: z.string() })),
  beforeCommit: maybe(headSchema),
});

export const pagedSchema = z.object({
  labels: maybe(connectionOf(z.object({ name: z.string() }))),
  commits: maybe(connectionOf(z.object({ commit: pullCommitSchema }))),
  reviews: maybe(connectionOf(reviewSchema)),
  events: maybe(connectionOf(eventSchema)),
});

export const outlineSchema = z.object({
  number: z.number(),
  state: z.enum(["OPEN", "CLOSED", "MERGED"]),
  updatedAt: timeSchema,
  isCrossRepository: maybe(z.boolean()),
  authorAssociation: z.string().catch("NONE"),
});

/**
 * The base branch is required, because it decides whether the pull request counts. The other added fields are optional.
 */
export const pullSchema = outlineSchema.extend({
  ...pagedSchema.shape,
  baseRefName: z.string(),
  title: textSchema,
  body: textSchema,
  createdAt: time,
  closedAt: time,
  headRefName: textSchema,
  headRefOid: text,
  author: accountSchema,
  mergeCommit: maybe(commitSchema),
  additions: count,
  deletions: count,
  changedFiles: count,
  files: maybe(connectionOf(z.object({ path: z.string() }))),
});

export type Outline = z.infer<typeof outlineSchema>;
export type PullReply = z.infer<typeof pullSchema>;
export type PullCommit = z.infer<typeof pullCommitSchema>;
export type CheckedCommit = z.infer<typeof headSchema>;
