import * as z from "zod";
import { askInBatches, errorsBelow, pointsFor } from "../../github/batch.js";
import type { GitHubClient, Reply, RequestOptions } from "../../github/client.js";
import { type FieldError, missingPermission, Overloaded } from "../../github/failures.js";
import { PageSize } from "../../github/page-size.js";
import type { PullFacts } from "../../model/facts.js";
import { coordinates } from "../../model/repository-name.js";
import { present } from "../../util/collections.js";
import { PullDetails } from "./pull-details.js";
import {
  CONNECTIONS_PER_PULL,
  type Depth,
  type Draft,
  factsOf,
  type PullReply,
  pullFragment,
  pullSchema,
} from "./pull-reply.js";
import { type Connection, connectionOf, nodesOf, PAGE_INFO, timeSchema } from "./replies.js";

export interface PullBatch {
  pulls: PullFacts[];
  unreadable: { number: number; at?: string }[];
}

export interface PullPage extends PullBatch {
  /** When each pull request on the page last changed, newest first. */
  times: string[];
  next?: string;
}

const indexSchema = z.object({ number: z.number(), updatedAt: timeSchema });

function listQuery(name: string, selection: string, fragments = ""): string {
  return `query ${name}($owner: String!, $repo: String!, $first: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(first: $first, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${PAGE_INFO} nodes { ${selection} } }
    }
  } ${fragments}`;
}

function listSchema<Node>(
  node: z.ZodType<Node>,
): z.ZodType<{ repository: { pullRequests: Connection<Node> | null } | null }> {
  return z.object({ repository: z.object({ pullRequests: connectionOf(node).nullable() }).nullable() });
}

const LISTS = {
  full: { document: listQuery("Pulls", "...Pull", pullFragment("full")), schema: listSchema(pullSchema) },
  index: { document: listQuery("PullIndex", "number updatedAt"), schema: listSchema(indexSchema) },
};

/** Reads whole pull requests, by page or by number. */
export class PullReader {
  private readonly size = new PageSize();
  private readonly details: PullDetails;

  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
    wantsNamedChecks: boolean,
  ) {
    this.details = new PullDetails(client, repository, wantsNamedChecks);
  }

  get refused(): ReadonlySet<"checks" | "reviews"> {
    return this.details.refused;
  }

  /** One page, most recently changed first. */
  async page(after: string | undefined): Promise<PullPage> {
    let first = 1;
    const listed = await this.size
      .fit((size, retry) => {
        first = size;
        return this.list(LISTS.full, { first, after }, { retry, points: pointsFor(1 + size * CONNECTIONS_PER_PULL) });
      })
      .catch((error: unknown) => {
        if (!(error instanceof Overloaded)) throw error;
      });
    if (listed && !listed.data.nodes.includes(null)) {
      const replies = nodesOf(listed.data);
      const drafts = replies.map((reply, index) =>
        this.draft(reply, "full", errorsBelow(listed.errors, "repository", "pullRequests", "nodes", index)),
      );
      const { pulls, failed } = await this.finish(drafts);
      return withTimes(replies, listed.data.next, pulls, await this.byNumber(failed, "light"));
    }
    // A pull request that fails takes its own number with it, so the page is listed again with nothing that can fail.
    const { data } = await this.list(LISTS.index, { first, after }, {});
    if (data.nodes.includes(null)) throw new Overloaded("a pull request could not be listed");
    const entries = nodesOf(data);
    return withTimes(entries, data.next, [], await this.byNumber(entries.map((entry) => entry.number)));
  }

  /** Numbers that are no pull request are in neither list. */
  async byNumber(numbers: number[], depth: Depth = "full"): Promise<PullBatch> {
    const answers = await askInBatches(this.client, this.repository, numbers, {
      name: "PullsByNumber",
      field: (number) => `pullRequest(number: ${number}) { ...Pull }`,
      fragments: pullFragment(depth),
      schema: pullSchema,
      connections: CONNECTIONS_PER_PULL,
    });
    const isRefused = ({ type, path }: FieldError): boolean => type === "FORBIDDEN" && !path?.length;
    if (answers.some(({ errors }) => errors.some(isRefused)))
      throw missingPermission("pull-requests: read", "read pull requests");
    const { pulls, failed } = await this.finish(
      present(answers.map(({ node, errors }) => node && this.draft(node, depth, errors))),
    );
    const lost = answers.filter(({ node, errors }) => !node && !errors.some(({ type }) => type === "NOT_FOUND"));
    failed.push(...lost.map(({ key }) => key));
    if (depth === "light") return { pulls, unreadable: failed.map((number) => ({ number })) };
    const lighter = await this.byNumber(failed, "light");
    return { pulls: [...pulls, ...lighter.pulls], unreadable: lighter.unreadable };
  }

  private async list<Node>(
    { document, schema }: { document: string; schema: ReturnType<typeof listSchema<Node>> },
    page: { first: number; after?: string },
    options: RequestOptions,
  ): Promise<Reply<Connection<Node>>> {
    const { data, errors } = await this.client.query(
      document,
      { ...coordinates(this.repository), ...page },
      schema,
      options,
    );
    if (data.repository?.pullRequests) return { data: data.repository.pullRequests, errors };
    if (errors.some(({ type }) => type === "FORBIDDEN"))
      throw missingPermission("pull-requests: read", "read pull requests");
    throw new Overloaded("the list of pull requests came back empty");
  }

  private draft(reply: PullReply, depth: Depth, errors: FieldError[]): Draft {
    const draft: Draft = {
      reply,
      depth,
      unknown: new Set(depth === "light" ? ["checks" as const] : []),
      broken: false,
    };
    this.details.noteErrors(draft, errors);
    return draft;
  }

  private async finish(drafts: Draft[]): Promise<{ pulls: PullFacts[]; failed: number[] }> {
    await this.details.complete(drafts);
    return {
      pulls: drafts.filter((draft) => !draft.broken).map(factsOf),
      failed: drafts.filter((draft) => draft.broken).map((draft) => draft.reply.number),
    };
  }
}

function withTimes(
  entries: z.infer<typeof indexSchema>[],
  next: string | undefined,
  pulls: PullFacts[],
  more: PullBatch,
): PullPage {
  return {
    pulls: [...pulls, ...more.pulls],
    unreadable: more.unreadable.map(({ number }) => ({
      number,
      at: entries.find((entry) => entry.number === number)?.updatedAt,
    })),
    times: entries.map((entry) => entry.updatedAt),
    next,
  };
}
