import * as z from "zod";
import { askAll } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { connectionOf, nodesOf, timeSchema } from "../github/replies.js";

/** What joining a run needs to know of a pull request, and the ledger does not hold. */

const commitSchema = z.object({
  oid: z.string(),
  authoredDate: timeSchema,
  author: z.object({ name: z.string().nullable(), email: z.string().nullable() }).nullable(),
});

/** By pull request, the commits that Claude's app made. The authored date is the one that survives a rebase. */
export async function readClaudeCommits(
  client: GitHubClient,
  repository: string,
  numbers: number[],
): Promise<Map<number, { oid: string; at: string }[]>> {
  const answers = await askAll(client, repository, numbers, {
    name: "Pushed",
    field: (number) =>
      `pullRequest(number: ${number}) { commits(last: 100) { nodes { commit { oid authoredDate author { name email } } } } }`,
    schema: z.object({ commits: connectionOf(z.object({ commit: commitSchema })) }),
    connections: 1,
  });
  const isClaudes = ({ author }: z.infer<typeof commitSchema>): boolean =>
    /claude\[bot\]|noreply@anthropic\.com$/i.test(`${author?.name} ${author?.email}`);
  return new Map(
    answers.map(({ key, node }) => [
      key,
      nodesOf(node?.commits).flatMap(({ commit }) =>
        isClaudes(commit) ? { oid: commit.oid, at: commit.authoredDate } : [],
      ),
    ]),
  );
}

/** Pull requests' numbers, by the id that a task knows them by. */
export async function readNumbersById(
  client: GitHubClient,
  repository: string,
  numbers: number[],
): Promise<Map<string, number>> {
  const answers = await askAll(client, repository, numbers, {
    name: "PullIds",
    field: (number) => `pullRequest(number: ${number}) { fullDatabaseId }`,
    schema: z.object({ fullDatabaseId: z.coerce.string() }),
  });
  return new Map(answers.flatMap(({ key, node }) => (node ? [[node.fullDatabaseId, key] as const] : [])));
}
