import * as z from "zod";
import { askAll, askInBatches, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { Refused } from "../../github/failures.js";
import type { FileChange, OwnedCommit, Source } from "../../model/facts.js";
import { coordinates, sameRepository } from "../../model/repository-name.js";
import { ascending } from "../../util/collections.js";
import { COMMIT, commitSchema, connectionOf, nodesOf, PAGE_INFO, timeSchema } from "./replies.js";
import type { Repository } from "./repository.js";

/** Past this many files, a change's first ones say enough about whether another undoes it. */
const MOST_FILES = 300;

const associatedSchema = z.object({
  number: z.number(),
  mergedAt: z.string().nullable(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
  baseRepository: z.object({ nameWithOwner: z.string() }).nullable(),
});
const ownedSchema = z.union([
  commitSchema.extend({ at: timeSchema, associatedPullRequests: connectionOf(associatedSchema).nullable() }),
  z.strictObject({}).transform(() => null),
]);
const filesSchema = z.object({
  files: connectionOf(z.object({ path: z.string(), additions: z.number(), deletions: z.number() })).nullable(),
});
const restCommitSchema = z.object({
  files: z.array(z.object({ filename: z.string(), additions: z.number(), deletions: z.number() })).default([]),
});

/** GitHub's answers to the rules' look-ups. Pull requests come from the scan's own reader. */
export function githubSource(client: GitHubClient, { name: repository, id }: Repository, pull: Source["pull"]): Source {
  return {
    pull,
    isFormerName: async (names) =>
      new Map(
        await Promise.all(
          names.map(async (name) => [name, id !== undefined && (await idOf(client, name)) === id] as const),
        ),
      ),
    commit: (ids) => readCommits(client, repository, ids),
    commitLines: (oids) => readCommitLines(client, repository, oids),
    ...fileLookups(client, repository),
  };
}

export function fileLookups(client: GitHubClient, repository: string): Pick<Source, "pullFiles" | "commitFiles"> {
  return {
    pullFiles: (numbers) => readPullFiles(client, repository, numbers),
    commitFiles: async (oids) =>
      new Map(
        await Promise.all(oids.map(async (oid) => [oid, await readCommitFiles(client, repository, oid)] as const)),
      ),
  };
}

/** GitHub follows a rename, so an earlier name leads to the same id. */
async function idOf(client: GitHubClient, name: string): Promise<number | undefined> {
  const document =
    "query RepositoryId($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { databaseId } }";
  const schema = z.object({ repository: z.object({ databaseId: z.number().nullable() }).nullable() });
  return (await client.query(document, coordinates(name), schema)).data.repository?.databaseId ?? undefined;
}

async function readCommits(client: GitHubClient, repository: string, ids: string[]): Promise<Map<string, OwnedCommit>> {
  const answers = await askAll(client, repository, ids, {
    name: "Commits",
    field: (id) => `object(expression: ${literal(id)}) { ... on Commit { ${COMMIT} at: committedDate
      associatedPullRequests(first: 10) { nodes { number mergedAt mergeCommit { oid } baseRepository { nameWithOwner } } } } }`,
    schema: ownedSchema,
    connections: 1,
  });
  const commits = new Map<string, OwnedCommit>();
  for (const { key, node } of answers) {
    if (!node) continue;
    const { associatedPullRequests, ...commit } = node;
    // The list may hold open pull requests, a fork's, and a later one that carried the commit to another branch.
    const merged = nodesOf(associatedPullRequests)
      .filter(
        ({ mergedAt, baseRepository }) => mergedAt && sameRepository(baseRepository?.nameWithOwner ?? "", repository),
      )
      .sort(ascending(({ mergedAt }) => mergedAt ?? ""));
    const owner = merged.find(({ mergeCommit }) => mergeCommit?.oid === commit.oid) ?? merged[0];
    commits.set(key, { ...commit, owner: owner?.number });
  }
  return commits;
}

async function readCommitLines(client: GitHubClient, repository: string, oids: string[]): Promise<Map<string, number>> {
  const answers = await askInBatches(client, repository, oids, {
    name: "CommitLines",
    field: (oid) => `object(oid: ${literal(oid)}) { ... on Commit { additions deletions } }`,
    schema: z.object({ additions: z.number(), deletions: z.number() }),
  });
  return new Map(answers.flatMap(({ key, node }) => (node ? [[key, node.additions + node.deletions] as const] : [])));
}

async function readPullFiles(
  client: GitHubClient,
  repository: string,
  numbers: number[],
): Promise<Map<number, FileChange[]>> {
  const files = new Map<number, FileChange[]>();
  let wanted: { number: number; after?: string }[] = numbers.map((number) => ({ number }));
  while (wanted.length > 0) {
    const answers = await askInBatches(client, repository, wanted, {
      name: "PullFiles",
      field: ({ number, after }) =>
        `pullRequest(number: ${number}) { files(first: 100, after: ${literal(after)}) { ${PAGE_INFO} nodes { path additions deletions } } }`,
      schema: filesSchema,
      connections: 1,
    });
    wanted = answers.flatMap(({ key: { number }, node }) => {
      const all = [...(files.get(number) ?? []), ...nodesOf(node?.files)];
      files.set(number, all);
      return node?.files?.next && all.length < MOST_FILES ? [{ number, after: node.files.next }] : [];
    });
  }
  return files;
}

/** GraphQL does not list a commit's files. */
async function readCommitFiles(client: GitHubClient, repository: string, oid: string): Promise<FileChange[]> {
  try {
    const { files } = await client.rest(
      "GET /repos/{owner}/{repo}/commits/{ref}",
      { ...coordinates(repository), ref: oid },
      restCommitSchema,
    );
    return files.map(({ filename, additions, deletions }) => ({ path: filename, additions, deletions }));
  } catch (error) {
    if (error instanceof Refused && [404, 422].includes(error.status)) return [];
    throw error;
  }
}
