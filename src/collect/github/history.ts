import * as z from "zod";
import { askAll, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { missingPermission, Overloaded } from "../../github/failures.js";
import { PageSize } from "../../github/page-size.js";
import type { LandedCommit } from "../../model/facts.js";
import { coordinates } from "../../model/repository-name.js";
import { COMMIT, commitSchema, connectionOf, nodesOf, PAGE_INFO, parentsSchema, timeSchema } from "./replies.js";

export interface HistoryCommit extends LandedCommit {
  parents: string[];
}

const HISTORY = `query History($owner: String!, $repo: String!, $tip: GitObjectID!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    object(oid: $tip) { ... on Commit {
      history(first: $first, after: $after) { ${PAGE_INFO} nodes { ${COMMIT} at: committedDate parents(first: 10) { nodes { oid } } } }
    } }
  }
}`;

const historySchema = z.object({
  repository: z.object({
    object: z
      .object({ history: connectionOf(commitSchema.extend({ at: timeSchema, parents: parentsSchema })) })
      .nullable(),
  }),
});

/** Reads a branch's commits, newest first. */
export class HistoryReader {
  private readonly size = new PageSize();

  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
  ) {}

  /** The page is empty where a force-push has removed `tip`. */
  page(tip: string, after: string | undefined): Promise<{ commits: HistoryCommit[]; next?: string }> {
    return this.size.fit(async (first, retry) => {
      const variables = { ...coordinates(this.repository), tip, first, after };
      const { data, errors } = await this.client.query(HISTORY, variables, historySchema, { retry });
      if (errors.some(({ type }) => type === "FORBIDDEN")) throw missingPermission("contents: read", "read commits");
      const history = data.repository.object?.history;
      if (errors.length > 0 || history?.nodes.includes(null)) throw new Overloaded("a commit could not be read");
      const commits = nodesOf(history).map((commit) => ({
        ...commit,
        parents: nodesOf(commit.parents).map(({ oid }) => oid),
        isMerge: nodesOf(commit.parents).length > 1,
      }));
      return { commits, next: history?.next };
    });
  }

  /** Those of `commits` that are on `branch`. */
  async onBranch(branch: string, commits: string[]): Promise<string[]> {
    const answers = await askAll(this.client, this.repository, commits, {
      name: "OnBranch",
      field: (oid) =>
        `ref(qualifiedName: ${literal(`refs/heads/${branch}`)}) { compare(headRef: ${literal(oid)}) { status } }`,
      schema: z.object({ compare: z.object({ status: z.string() }).nullable() }),
    });
    return answers
      .filter(({ node }) => ["BEHIND", "IDENTICAL"].includes(node?.compare?.status ?? ""))
      .map(({ key }) => key);
  }
}
