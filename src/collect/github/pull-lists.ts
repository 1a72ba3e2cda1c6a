import * as z from "zod";
import { askInBatches } from "../../github/batch.js";
import type { GitHubClient, Reply, RequestOptions } from "../../github/client.js";
import { missingPermission, Overloaded } from "../../github/failures.js";
import type { PageSize } from "../../github/page-size.js";
import { coordinates } from "../../model/repository-name.js";
import { OUTLINE, type Outline, outlineSchema, pullFragment, pullSchema } from "./pull-reply.js";
import { type Connection, connectionOf, PAGE_INFO } from "./replies.js";

/** The queries that list a repository's pull requests. */

const ORDERS = {
  /** A pull request that is updated during a scan moves to the top of `latest`, and to the end of `oldest-open`. */
  latest: "orderBy: { field: UPDATED_AT, direction: DESC }",
  "oldest-open": "states: [OPEN], orderBy: { field: UPDATED_AT, direction: ASC }",
  newest: "orderBy: { field: CREATED_AT, direction: DESC }",
};

export interface ListPlace {
  order: keyof typeof ORDERS;
  after?: string;
}

interface ListForm<Node> {
  name: string;
  selection: string;
  fragments?: string;
  schema: z.ZodType<{ repository: { pullRequests: Connection<Node> | null } | null }>;
}

function formOf<Node>(name: string, node: z.ZodType<Node>, selection: string, fragments?: string): ListForm<Node> {
  // Require `pageInfo`, or a truncated list would look complete.
  const paged = z.looseObject({ pageInfo: z.looseObject({}), nodes: z.array(z.unknown()) });
  const pullRequests = z
    .unknown()
    .refine((list) => paged.safeParse(list).success)
    .pipe(connectionOf(node));
  const schema = z.object({ repository: z.object({ pullRequests: pullRequests.nullable() }).nullable() });
  return { name, selection, fragments, schema };
}

export const WHOLE_PULLS = formOf("Pulls", pullSchema, "...Pull", pullFragment("full"));
export const OUTLINES = formOf("PullIndex", outlineSchema, OUTLINE);

export async function listPulls<Node>(
  client: GitHubClient,
  repository: string,
  form: ListForm<Node>,
  { order, after, first }: ListPlace & { first: number },
  options: RequestOptions = {},
): Promise<Reply<Connection<Node>>> {
  const document = `query ${form.name}($owner: String!, $repo: String!, $first: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(first: $first, after: $after, ${ORDERS[order]}) {
        ${after ? "" : "totalCount"} ${PAGE_INFO} nodes { ${form.selection} } }
    }
  } ${form.fragments ?? ""}`;
  const variables = { ...coordinates(repository), first, after };
  const { data, errors } = await client.query(document, variables, form.schema, options);
  if (data.repository?.pullRequests) return { data: data.repository.pullRequests, errors };
  if (errors.some(({ type }) => type === "FORBIDDEN"))
    throw missingPermission("pull-requests: read", "read pull requests");
  throw new Overloaded("the list of pull requests came back empty");
}

export interface Outlines {
  found: Map<number, Outline>;
  /** No pull request has these numbers. */
  gone: number[];
}

export async function readOutlines(
  client: GitHubClient,
  repository: string,
  numbers: number[],
  size: PageSize,
): Promise<Outlines> {
  const answers = await askInBatches(client, repository, numbers, {
    name: "PullOutlines",
    field: (number) => `pullRequest(number: ${number}) { ${OUTLINE} }`,
    schema: outlineSchema.nullable().catch(null),
    size,
  });
  return {
    found: new Map(answers.flatMap(({ key, node }) => (node ? [[key, node] as const] : []))),
    gone: answers.filter(isGone).map(({ key }) => key),
  };
}

export function isGone({ errors }: Pick<Reply<unknown>, "errors">): boolean {
  return errors.some(({ type, path }) => type === "NOT_FOUND" && !path?.length);
}
