import * as z from "zod";
import { type Answer, askInBatches, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { UnknownField } from "../../github/failures.js";
import type { PageSize } from "../../github/page-size.js";
import type { PullFacts } from "../../model/facts.js";
import { PRODUCT } from "../../model/product.js";
import { groupBy, unique } from "../../util/collections.js";
import { maybe } from "../../util/validation.js";
import {
  type Check,
  checkSchema,
  checkSelection,
  hasFailed,
  isJob,
  isNamedAsOwn,
  isPending,
  standing,
} from "./pull-check-runs.js";
import { commitsOf, type Draft, headsOf } from "./pull-draft.js";
import { connectionOf, nodesOf, PAGE_INFO, textSchema } from "./replies.js";

/** Which heads' checks are listed: none, those that did not pass, or (`named`) also every pull request's last head. */
export type CheckDetail = "none" | "failures" | "named";

/** If more jobs than this failed, they cannot all be the product's own check, so annotations are not fetched. */
const MOST_OWN_JOBS = 2;

function onCommit<Contexts>(contexts: z.ZodType<Contexts>): z.ZodType<Contexts | undefined> {
  return maybe(
    z
      .object({ statusCheckRollup: z.object({ contexts }) })
      .transform((commit) => (commit.statusCheckRollup as { contexts: Contexts }).contexts),
  );
}

const listSchema = onCommit(
  z.object({
    pageInfo: z.object({ hasNextPage: z.boolean() }),
    edges: z.array(z.object({ cursor: z.string(), node: checkSchema })),
  }),
);
const annotatedSchema = onCommit(
  connectionOf(z.object({ name: textSchema, annotations: connectionOf(z.object({ title: textSchema })) })),
);

function contextsField(oid: string, first: number, after: string | undefined, selection: string): string {
  return `object(oid: ${literal(oid)}) { ... on Commit { statusCheckRollup {
    contexts(first: ${first}, after: ${literal(after)}) { ${selection} } } } }`;
}

interface ChecksCursor {
  oid: string;
  after?: string;
}

/** The checks that count on each commit. A commit whose checks could not be read is absent. */
type ChecksByCommit = ReadonlyMap<string, Check[]>;

/** Lists individual checks for the heads whose overall status (the rollup) is not enough. */
export class PullChecks {
  private readsWorkflows = true;
  isRefused = false;

  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
    private readonly detail: CheckDetail,
    private readonly size: PageSize,
  ) {}

  headsToList(draft: Draft): string[] {
    if (this.detail === "none" || draft.broken || draft.unknown.has("checks")) return [];
    const last = this.detail === "named" ? commitsOf(draft).at(-1)?.oid : undefined;
    const due = headsOf(draft).filter((head) => head.statusCheckRollup?.state !== "SUCCESS" || head.oid === last);
    return unique(due.map(({ oid }) => oid));
  }

  /** An estimate of the rate-limit points that listing this many heads costs. */
  pointsFor(heads: number): number {
    return Math.ceil(heads / this.size.size) + Math.ceil((2 * heads) / 100);
  }

  async list(drafts: Draft[]): Promise<ChecksByCommit> {
    const listed = new Map(drafts.flatMap((draft) => this.headsToList(draft)).map((oid) => [oid, [] as Check[]]));
    let wanted: ChecksCursor[] = [...listed.keys()].map((oid) => ({ oid }));
    while (wanted.length > 0) {
      wanted = (await this.pages(wanted)).flatMap(({ key: { oid, after }, node, errors }) => {
        const refusals = errors.filter(({ type }) => type === "FORBIDDEN");
        if (refusals.some(({ path }) => path?.includes("workflowRun"))) this.readsWorkflows = false;
        if (!node) {
          this.isRefused ||= refusals.length > 0;
          listed.delete(oid);
          return [];
        }
        const { edges, pageInfo } = node;
        listed
          .get(oid)
          ?.push(...edges.map((edge, index) => ({ ...edge.node, after: edges[index - 1]?.cursor ?? after })));
        return pageInfo.hasNextPage && edges.length > 0 ? [{ oid, after: edges.at(-1)?.cursor }] : [];
      });
    }
    for (const [oid, checks] of listed) listed.set(oid, standing(checks));
    const own = await this.ownAmong(listed);
    return new Map([...listed].map(([oid, checks]) => [oid, checks.filter((check) => !own.has(check))]));
  }

  factsOf(draft: Draft, listed: ChecksByCommit): Pick<PullFacts, "heads" | "namedChecks"> {
    if (draft.unknown.has("checks") || this.headsToList(draft).some((oid) => !listed.has(oid))) return {};
    const heads = headsOf(draft).map(({ oid }) => {
      const checks = listed.get(oid) ?? [];
      return { oid, failed: checks.filter(hasFailed).map(({ name }) => name), pending: checks.some(isPending) };
    });
    const last = this.detail === "named" ? listed.get(commitsOf(draft).at(-1)?.oid ?? "") : undefined;
    const namedChecks = [...groupBy(last ?? [], ({ name }) => name)].map(([name, checks]) => {
      const failed = checks.some(hasFailed);
      return { name, failed, passed: !failed && checks.some(({ result }) => result === "SUCCESS") };
    });
    return { heads, namedChecks };
  }

  private async pages(places: ChecksCursor[]): Promise<Answer<ChecksCursor, z.infer<typeof listSchema>>[]> {
    try {
      const selection = `${PAGE_INFO} edges { cursor node { ${checkSelection(this.readsWorkflows)} } }`;
      return await askInBatches(this.client, this.repository, places, {
        name: "Checks",
        field: ({ oid, after }) => contextsField(oid, 100, after, selection),
        schema: listSchema,
        connections: 1,
        size: this.size,
      });
    } catch (error) {
      if (!(error instanceof UnknownField && this.readsWorkflows)) throw error;
      this.readsWorkflows = false;
      return this.pages(places);
    }
  }

  /**
   * Finds the product's own `check` jobs, whose failure is not a CI failure. A renamed job is recognised by its
   * annotations, which have the product's name as their title.
   */
  private async ownAmong(listed: ChecksByCommit): Promise<Set<Check>> {
    const suspects = [...listed].flatMap(([oid, checks]) => {
      const failed = checks.filter((check) => hasFailed(check) && !isNamedAsOwn(check));
      return failed.length <= MOST_OWN_JOBS && failed.every(isJob) ? failed.map((check) => ({ oid, check })) : [];
    });
    const answers = await askInBatches(this.client, this.repository, suspects, {
      name: "Annotations",
      field: ({ oid, check }) =>
        contextsField(
          oid,
          1,
          check.after,
          "nodes { ... on CheckRun { name annotations(first: 50) { nodes { title } } } }",
        ),
      schema: annotatedSchema,
      connections: 2,
    });
    const annotated = answers.filter(({ key, node }) =>
      nodesOf(node).some(
        ({ name, annotations }) =>
          name === key.check.name && nodesOf(annotations).some(({ title }) => title === PRODUCT),
      ),
    );
    return new Set([...[...listed.values()].flat().filter(isNamedAsOwn), ...annotated.map(({ key }) => key.check)]);
  }
}
