import * as z from "zod";
import { askAll, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { missingPermission } from "../../github/failures.js";
import { CONFIG_PATH, type Config } from "../../model/config.js";
import { coordinates, type RepositoryIdentity } from "../../model/repository-name.js";
import { UserError } from "../../util/errors.js";
import { connectionOf, nodesOf, PAGE_INFO } from "./replies.js";

export interface Repository {
  id?: number;
  name: string;
  /** The name it was asked for by, which is an earlier one after a rename. */
  askedAs: string;
  url: string;
  private: boolean;
  /** Absent in an empty repository. */
  defaultBranch?: { name: string; tip: string };
  /** Where the ledger's branch stands, if this repository has one. */
  ledgerHead?: { oid: string; tree: string };
  /** Reads the configuration on the default branch. Absent where there is none. */
  config?: () => Config;
}

export function identityOf({ id, name, askedAs }: Repository): RepositoryIdentity {
  return { repository: name, repositoryId: id, askedAs };
}

const FILE = "{ ... on Blob { text byteSize } }";
const REPOSITORY = `query Repository($owner: String!, $repo: String!, $config: String!, $otherSpelling: String!, $branch: String!) {
  repository(owner: $owner, name: $repo) {
    databaseId nameWithOwner isPrivate
    defaultBranchRef { name target { oid } }
    config: object(expression: $config) ${FILE}
    otherSpelling: object(expression: $otherSpelling) ${FILE}
    ledger: ref(qualifiedName: $branch) { target { oid ... on Commit { tree { oid } } } }
  }
}`;

const oidSchema = z.object({ oid: z.string() });
const fileSchema = z.object({ text: z.string().nullish(), byteSize: z.number().optional() }).nullable();
const repositorySchema = z.object({
  repository: z
    .object({
      databaseId: z.number().nullable(),
      nameWithOwner: z.string(),
      isPrivate: z.boolean(),
      defaultBranchRef: z.object({ name: z.string(), target: oidSchema }).nullable(),
      config: fileSchema,
      otherSpelling: fileSchema,
      ledger: z.object({ target: oidSchema.extend({ tree: oidSchema }) }).nullable(),
    })
    .nullable(),
});

export async function readRepository(
  client: GitHubClient,
  name: string,
  { branch, config: path = CONFIG_PATH }: { branch: string; config?: string },
): Promise<Repository> {
  const variables = {
    ...coordinates(name),
    config: `HEAD:${path}`,
    otherSpelling: `HEAD:${path.replace(/\.yml$/, ".yaml")}`,
    branch: `refs/heads/${branch}`,
  };
  const { data, errors } = await client.query(REPOSITORY, variables, repositorySchema);
  if (errors.some(({ type }) => type === "FORBIDDEN")) throw missingPermission("contents: read", `read ${name}`);
  const found = data.repository;
  if (!found) {
    throw new UserError(
      `There is no repository ${name} that this token can see. Check the name; a workflow's own token sees no other private repository.`,
    );
  }
  if (errors[0]) throw new UserError(`GitHub could not read ${name}: ${errors[0].message} Run again later.`);
  const file = found.config ?? found.otherSpelling;
  const where = `${path} in ${found.nameWithOwner}`;
  // Many repositories have no configuration, and the YAML parser is a good part of the start-up time.
  const parser = file && (await import("../config/parse.js"));
  return {
    id: found.databaseId ?? undefined,
    name: found.nameWithOwner,
    askedAs: name,
    url: `${client.hosts.server}/${found.nameWithOwner}`,
    private: found.isPrivate,
    defaultBranch: found.defaultBranchRef
      ? { name: found.defaultBranchRef.name, tip: found.defaultBranchRef.target.oid }
      : undefined,
    ledgerHead: found.ledger ? { oid: found.ledger.target.oid, tree: found.ledger.target.tree.oid } : undefined,
    config: parser ? () => parser.parseBlob(file, where) : undefined,
  };
}

/** The newest commit of each of `branches` that exists. */
export async function readTips(
  client: GitHubClient,
  repository: Repository,
  branches: string[],
): Promise<Map<string, string>> {
  const { defaultBranch } = repository;
  const others = await askAll(
    client,
    repository.name,
    branches.filter((branch) => branch !== defaultBranch?.name),
    {
      name: "Tips",
      field: (branch) => `ref(qualifiedName: ${literal(`refs/heads/${branch}`)}) { target { oid } }`,
      schema: z.object({ target: oidSchema }),
    },
  );
  const tips = new Map(others.flatMap(({ key, node }) => (node ? [[key, node.target.oid] as const] : [])));
  if (defaultBranch && branches.includes(defaultBranch.name)) tips.set(defaultBranch.name, defaultBranch.tip);
  return tips;
}

const OWNED = `query Owned($owner: String!, $after: String) {
  repositoryOwner(login: $owner) {
    repositories(first: 100, after: $after, isFork: false, ownerAffiliations: [OWNER]) { ${PAGE_INFO} nodes { nameWithOwner isArchived } }
  }
}`;
const ownedSchema = z.object({
  repositoryOwner: z
    .object({ repositories: connectionOf(z.object({ nameWithOwner: z.string(), isArchived: z.boolean() })) })
    .nullable(),
});

/** An owner's repositories that the token can see, without forks and archived ones. */
export async function listRepositories(client: GitHubClient, owner: string): Promise<string[]> {
  const names: string[] = [];
  let after: string | undefined;
  do {
    const { data } = await client.query(OWNED, { owner, after }, ownedSchema);
    if (!data.repositoryOwner)
      throw new UserError(`repositories: there is no user or organisation ${owner}. Check the name.`);
    const page = data.repositoryOwner.repositories;
    names.push(...nodesOf(page).flatMap((node) => (node.isArchived ? [] : [node.nameWithOwner])));
    after = page.next;
  } while (after);
  return names;
}
