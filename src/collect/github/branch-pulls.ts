import * as z from "zod";
import { askAll, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { missingPermission } from "../../github/failures.js";
import type { Row } from "../../model/ledger.js";
import { present } from "../../util/collections.js";
import { digest } from "../../util/digest.js";

/** Which pull requests a branch has had, and which branch a pull request is from. */

export interface BranchPull extends Pick<Row, "number" | "outcome" | "at" | "head" | "createdAt"> {
  branch: string;
  isFromFork: boolean;
}

const PULL = "{ number headRefName createdAt closedAt isCrossRepository }";
const pullSchema = z
  .object({
    number: z.int(),
    headRefName: z.string(),
    createdAt: z.string(),
    closedAt: z.string().nullish(),
    isCrossRepository: z.boolean(),
  })
  .transform(
    (pull): BranchPull => ({
      number: pull.number,
      branch: pull.headRefName,
      head: digest(pull.headRefName),
      outcome: pull.closedAt ? "closed" : "open",
      createdAt: pull.createdAt,
      at: pull.closedAt ?? "",
      isFromFork: pull.isCrossRepository,
    }),
  );

export async function readNumberedPulls(
  client: GitHubClient,
  repository: string,
  numbers: number[],
): Promise<BranchPull[]> {
  const field = (number: number): string => `pullRequest(number: ${number}) ${PULL}`;
  const answers = await askAll(client, repository, numbers, {
    name: "LinkedPulls",
    field,
    schema: pullSchema,
    essential: true,
  });
  if (answers.some(({ errors }) => errors.some(({ type }) => type === "FORBIDDEN")))
    throw missingPermission("pull-requests: read", "read pull requests");
  return present(answers.map(({ node }) => node));
}

/** The pull requests from these branches. Forks are left out, because anyone can reuse a branch's name there. */
export async function readPullsFrom(
  client: GitHubClient,
  repository: string,
  branches: string[],
): Promise<BranchPull[]> {
  const answers = await askAll(client, repository, branches, {
    name: "BranchPulls",
    field: (branch) =>
      `pullRequests(headRefName: ${literal(branch)}, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes ${PULL} }`,
    schema: z.object({ nodes: z.array(pullSchema.nullable()) }),
    connections: 1,
    essential: true,
  });
  return answers.flatMap(({ key, node }) =>
    present(node?.nodes ?? []).filter(({ branch, isFromFork }) => branch === key && !isFromFork),
  );
}
