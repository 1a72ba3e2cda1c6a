import * as z from "zod";
import type { HeadChecks, PullFacts } from "../../model/facts.js";
import { ascending, present } from "../../util/collections.js";
import {
  ACCOUNT,
  accountSchema,
  COMMIT,
  commitSchema,
  connectionOf,
  nodesOf,
  PAGE_INFO,
  timeSchema,
} from "./replies.js";

/** What is asked about a pull request, and how the reply becomes facts. */

/**
 * Counts by state cost no points, where listing each commit's checks would cost a hundred a page. The rollup's own
 * `state` would not do: it says FAILURE for cancelled runs.
 */
export const CHECK_COUNTS =
  "statusCheckRollup { contexts { checkRunCountsByState { state count } statusContextCountsByState { state count } } }";

/** `light` leaves out what GitHub is slow to work out, for a pull request that cannot be read otherwise. */
export type Depth = "full" | "light";

export function commitsField(depth: Depth, after = "null"): string {
  const [first, checks] = depth === "full" ? [100, CHECK_COUNTS] : [20, ""];
  return `commits(first: ${first}, after: ${after}) { ${PAGE_INFO} nodes { commit { ${COMMIT} ${checks} } } }`;
}

export function labelsField(after = "null"): string {
  return `labels(first: 100, after: ${after}) { ${PAGE_INFO} nodes { name } }`;
}

/** Labels, commits and files. Reviews and force-pushes are only counted here, and read where there are any. */
export const CONNECTIONS_PER_PULL = 3;

export function pullFragment(depth: Depth): string {
  const slow = `additions deletions changedFiles files(first: 30) { nodes { path } }
    pushCount: timelineItems(itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { totalCount }`;
  return `fragment Pull on PullRequest {
    number title body state createdAt updatedAt closedAt baseRefName headRefName headRefOid
    isCrossRepository authorAssociation author ${ACCOUNT} mergeCommit { ${COMMIT} }
    commitCount: commits { totalCount }
    reviewCount: reviews(states: [APPROVED, CHANGES_REQUESTED]) { totalCount }
    ${labelsField()} ${commitsField(depth)} ${depth === "full" ? slow : ""}
  }`;
}

const countsSchema = z.array(z.object({ state: z.string(), count: z.number() })).nullable();
const checkedSchema = z.object({
  oid: z.string(),
  statusCheckRollup: z
    .object({ contexts: z.object({ checkRunCountsByState: countsSchema, statusContextCountsByState: countsSchema }) })
    .nullish(),
});
export const checkedCommitSchema = commitSchema.extend(checkedSchema.shape);
const totalSchema = z.object({ totalCount: z.number() }).nullish();

/** The connections that may take more than one request. */
export const pagedSchema = z.object({
  labels: connectionOf(z.object({ name: z.string() })).nullish(),
  commits: connectionOf(z.object({ commit: checkedCommitSchema })).nullish(),
  reviews: connectionOf(z.object({ state: z.string(), author: accountSchema })).nullish(),
  pushes: connectionOf(z.object({ beforeCommit: checkedSchema.nullish() })).nullish(),
  namedChecks: connectionOf(
    z.object({
      name: z.string(),
      result: z.string().nullish(),
      state: z.string().optional(),
      at: z.string().nullish(),
    }),
  ).nullish(),
});

export const pullSchema = pagedSchema.extend({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  state: z.enum(["OPEN", "CLOSED", "MERGED"]),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  closedAt: timeSchema.nullable(),
  baseRefName: z.string(),
  headRefName: z.string(),
  headRefOid: z.string(),
  isCrossRepository: z.boolean(),
  authorAssociation: z.string(),
  author: accountSchema,
  mergeCommit: commitSchema.nullable(),
  additions: z.number().optional(),
  deletions: z.number().optional(),
  changedFiles: z.number().optional(),
  files: connectionOf(z.object({ path: z.string() })).nullish(),
  commitCount: totalSchema,
  reviewCount: totalSchema,
  pushCount: totalSchema,
});

export type PullReply = z.infer<typeof pullSchema>;

/** A reply on its way to being whole. */
export interface Draft {
  reply: PullReply;
  depth: Depth;
  unknown: Set<"checks" | "reviews">;
  /** Something that decides who made it, or what it reverts, is missing. */
  broken: boolean;
}

const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const PENDING = ["PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED"];

function headChecks({ oid, statusCheckRollup }: z.infer<typeof checkedSchema>): HeadChecks | undefined {
  const { checkRunCountsByState: runs, statusContextCountsByState: statuses } = statusCheckRollup?.contexts ?? {};
  const states = [...(runs ?? []), ...(statuses ?? [])].filter(({ count }) => count > 0).map(({ state }) => state);
  if (states.length === 0) return undefined;
  return {
    oid,
    failed: states.some((state) => FAILED.includes(state)),
    pending: states.some((state) => PENDING.includes(state)),
  };
}

export function factsOf({ reply, unknown }: Draft): PullFacts {
  const commits = nodesOf(reply.commits).map((node) => node.commit);
  const replaced = present(nodesOf(reply.pushes).map((event) => event.beforeCommit));
  const inOrder = nodesOf(reply.namedChecks).sort(ascending((check) => check.at ?? "9"));
  const latest = new Map(inOrder.map(({ name, result, state }) => [name, result ?? state ?? ""]));
  const { changedFiles: files, additions, deletions } = reply;
  return {
    number: reply.number,
    title: reply.title,
    body: reply.body,
    state: reply.state,
    author: reply.author,
    forkAssociation: reply.isCrossRepository ? reply.authorAssociation : undefined,
    baseBranch: reply.baseRefName,
    headBranch: reply.headRefName,
    createdAt: reply.createdAt,
    updatedAt: reply.updatedAt,
    closedAt: reply.closedAt ?? undefined,
    labels: nodesOf(reply.labels).map((label) => label.name),
    commits,
    // On an unmerged pull request this is GitHub's trial merge.
    mergeCommit: (reply.state === "MERGED" && reply.mergeCommit) || undefined,
    size: files === undefined ? undefined : { files, additions, deletions },
    paths: nodesOf(reply.files).map((file) => file.path),
    reviews: unknown.has("reviews")
      ? undefined
      : nodesOf(reply.reviews)
          .filter(({ state }) => state === "APPROVED" || state === "CHANGES_REQUESTED")
          .map(({ state, author }) => ({ approves: state === "APPROVED", author })),
    heads: unknown.has("checks") ? undefined : present([...commits, ...replaced].map(headChecks)),
    namedChecks: [...latest].map(([name, result]) => ({
      name,
      passed: result === "SUCCESS",
      failed: FAILED.includes(result),
    })),
  };
}
