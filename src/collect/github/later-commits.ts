import * as z from "zod";
import { askInBatches, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { PageSize } from "../../github/page-size.js";
import { commitsOf, type Draft, noteErrors } from "./pull-draft.js";
import { PAGED, type PullCommit, pagedSchema, pullCommit, pullCommitSchema } from "./pull-reply.js";
import { connectionOf, nodesOf, parentsSchema } from "./replies.js";

/** GitHub may list no more of a pull request's commits than this. */
export const LISTED_COMMITS = 250;
const LAST_COMMITS = 100;
const AT_ONCE = 5;

const ancestorsSchema = z.object({
  history: connectionOf(pullCommitSchema.extend({ parents: parentsSchema })).nullish(),
});

export function lacksLastCommits({ reply, broken, lastCommits }: Draft): boolean {
  return !broken && !lastCommits && (reply.commits?.totalCount ?? 0) > LISTED_COMMITS;
}

/** Reads the end of each very long list of commits, where the newest marks and checks are. */
export async function readLastCommits(client: GitHubClient, repository: string, drafts: Draft[]): Promise<void> {
  const ends = await askInBatches(client, repository, drafts.filter(lacksLastCommits), {
    name: "LastCommits",
    field: ({ reply, depth }) =>
      `pullRequest(number: ${reply.number}) { ${PAGED.commits(`last: ${LAST_COMMITS}`, depth)} }`,
    schema: pagedSchema,
    connections: 1,
    size: new PageSize(AT_ONCE),
  });
  const capped: Draft[] = [];
  for (const { key: draft, node, errors } of ends) {
    const commits = nodesOf(node?.commits).map(({ commit }) => commit);
    if (errors.length === 0 && commits.at(-1)?.oid === draft.reply.headRefOid) draft.lastCommits = commits;
    else capped.push(draft);
  }

  // If GitHub's list stops before the head commit, get the remaining commits by following first parents from the head.
  const histories = await askInBatches(client, repository, capped, {
    name: "LaterCommits",
    field: ({ reply, depth }) => `object(expression: ${literal(reply.headRefOid ?? "")}) { ... on Commit {
      history(first: ${LAST_COMMITS}) { nodes { ${pullCommit(depth)} parents(first: 1) { nodes { oid } } } } } }`,
    schema: ancestorsSchema,
    connections: 1 + LAST_COMMITS,
    size: new PageSize(1),
  });
  for (const { key: draft, node, errors } of histories) {
    noteErrors(
      draft,
      errors.filter(({ path }) => path?.includes("statusCheckRollup")),
    );
    const ancestors = new Map(nodesOf(node?.history).map((commit) => [commit.oid, commit]));
    const listed = new Set(commitsOf(draft).map(({ oid }) => oid));
    const missing = (draft.reply.commits?.totalCount ?? 0) - listed.size;
    const later: PullCommit[] = [];
    let commit = ancestors.get(draft.reply.headRefOid ?? "");
    while (commit && !listed.has(commit.oid) && later.length < missing) {
      later.unshift(commit);
      commit = ancestors.get(nodesOf(commit.parents)[0]?.oid ?? "");
    }
    draft.lastCommits = later;
  }
}
