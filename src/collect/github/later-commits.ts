import * as z from "zod";
import { askInBatches, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { CHECK_COUNTS, checkedCommitSchema, type Draft } from "./pull-reply.js";
import { COMMIT, connectionOf, nodesOf, parentsSchema } from "./replies.js";

const ancestorSchema = checkedCommitSchema.extend({ parents: parentsSchema });
type Ancestor = z.infer<typeof ancestorSchema>;

/** GitHub may list only a pull request's first 250 commits. The rest are the first parents down from its head. */
export async function readPastCommitCap(client: GitHubClient, repository: string, draft: Draft): Promise<void> {
  const { commits, commitCount, headRefOid } = draft.reply;
  const missing = (commitCount?.totalCount ?? 0) - (commits?.nodes.length ?? 0);
  if (!commits || missing <= 0) return;

  const ancestors = new Map<string, Ancestor>();
  const readFrom = async (tip: string): Promise<Ancestor | undefined> => {
    const [answer] = await askInBatches(client, repository, [tip], {
      name: "LaterCommits",
      field: (oid) => `object(oid: ${literal(oid)}) { ... on Commit { history(first: 100) {
        nodes { ${COMMIT} ${draft.unknown.has("checks") ? "" : CHECK_COUNTS} parents(first: 1) { nodes { oid } } } } } }`,
      schema: z.object({ history: connectionOf(ancestorSchema) }),
    });
    for (const commit of nodesOf(answer?.node?.history)) ancestors.set(commit.oid, commit);
    return ancestors.get(tip);
  };

  const listed = new Set(nodesOf(commits).map(({ commit }) => commit.oid));
  const later: Ancestor[] = [];
  for (let next: string | undefined = headRefOid; next && !listed.has(next) && later.length < missing; ) {
    const commit: Ancestor | undefined = ancestors.get(next) ?? (await readFrom(next));
    if (commit) later.unshift(commit);
    else draft.broken = true;
    next = nodesOf(commit?.parents)[0]?.oid;
  }
  commits.nodes.push(...later.map((commit) => ({ commit })));
}
