import * as z from "zod";
import { askInBatches, literal } from "../../github/batch.js";
import type { GitHubClient } from "../../github/client.js";
import { type FieldError, missingPermission } from "../../github/failures.js";
import { PageSize } from "../../github/page-size.js";
import { present } from "../../util/collections.js";
import { readPastCommitCap } from "./later-commits.js";
import { CHECK_COUNTS, commitsField, type Draft, labelsField, pagedSchema } from "./pull-reply.js";
import { ACCOUNT, type Connection, connectionOf, nodesOf, PAGE_INFO } from "./replies.js";

const NAMED_CHECK = `... on CheckRun { name result: conclusion at: startedAt } ... on StatusContext { name: context state }`;

const detailSchema = pagedSchema.extend({
  head: connectionOf(
    z.object({
      commit: z.object({ statusCheckRollup: z.object({ contexts: pagedSchema.shape.namedChecks }).nullable() }),
    }),
  ).nullish(),
});

/** Reads what a page of pull requests left out: later pages, reviews, replaced heads and gate checks. */
export class PullDetails {
  private readonly size = new PageSize();
  /** What the token may not read. */
  readonly refused = new Set<"checks" | "reviews">();

  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
    private readonly wantsNamedChecks: boolean,
  ) {}

  /** A field that failed costs only the figure that it feeds. */
  noteErrors(draft: Draft, errors: FieldError[]): void {
    for (const { type, path } of errors) {
      const place = path?.join(" ") ?? "";
      const figure = /statusCheckRollup|^push|^head/.test(place)
        ? "checks"
        : place.startsWith("review")
          ? "reviews"
          : undefined;
      if (figure) draft.unknown.add(figure);
      if (figure && type === "FORBIDDEN") this.refused.add(figure);
      if (figure || place.startsWith("files")) continue;
      if (type !== "FORBIDDEN") draft.broken = true;
      else if (/commit/i.test(place)) throw missingPermission("contents: read", "read commits");
      else throw missingPermission("pull-requests: read", "read pull requests");
    }
  }

  async complete(drafts: Draft[]): Promise<void> {
    const unfinished = (): Draft[] => drafts.filter((draft) => this.missingFields(draft).length > 0);
    for (let open = unfinished(); open.length > 0; open = unfinished()) {
      const answers = await askInBatches(this.client, this.repository, open, {
        name: "PullDetails",
        field: (draft) => `pullRequest(number: ${draft.reply.number}) { ${this.missingFields(draft).join(" ")} }`,
        schema: detailSchema,
        connections: Math.max(...open.map((draft) => this.missingFields(draft).length)) + Number(this.wantsNamedChecks),
        size: this.size,
      });
      for (const { key: draft, node, errors } of answers) {
        this.noteErrors(draft, errors);
        if (node) append(draft, node);
        else if (errors.length === 0 || errors.some(({ path }) => !path?.length)) draft.broken = true;
      }
    }
    for (const draft of drafts) if (!draft.broken) await readPastCommitCap(this.client, this.repository, draft);
  }

  private missingFields({ reply, depth, unknown, broken }: Draft): string[] {
    if (broken) return [];
    const isDue = (connection: Connection<unknown> | null | undefined, exists: unknown): boolean =>
      connection === undefined ? Boolean(exists) : connection?.next !== undefined;
    const after = (connection: Connection<unknown> | null | undefined): string =>
      `first: 100, after: ${literal(connection?.next)}`;
    const readsChecks = !unknown.has("checks");
    return present([
      reply.labels?.next !== undefined && labelsField(literal(reply.labels.next)),
      reply.commits?.next !== undefined && commitsField(depth, literal(reply.commits.next)),
      !unknown.has("reviews") &&
        isDue(reply.reviews, reply.reviewCount?.totalCount) &&
        `reviews: latestOpinionatedReviews(${after(reply.reviews)}) { ${PAGE_INFO} nodes { state author ${ACCOUNT} } }`,
      readsChecks &&
        isDue(reply.pushes, reply.pushCount?.totalCount) &&
        `pushes: timelineItems(${after(reply.pushes)}, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
          ${PAGE_INFO} nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid ${CHECK_COUNTS} } } } }`,
      readsChecks &&
        isDue(
          reply.namedChecks,
          this.wantsNamedChecks && nodesOf(reply.commits).some(({ commit }) => commit.statusCheckRollup),
        ) &&
        `head: commits(last: 1) { nodes { commit { statusCheckRollup {
          contexts(${after(reply.namedChecks)}) { ${PAGE_INFO} nodes { ${NAMED_CHECK} } } } } } }`,
    ]);
  }
}

function append({ reply }: Draft, page: z.infer<typeof detailSchema>): void {
  const joined = <Node>(
    before: Connection<Node> | null | undefined,
    more: Connection<Node> | null | undefined,
  ): typeof before =>
    more === undefined ? before : { nodes: [...(before?.nodes ?? []), ...(more?.nodes ?? [])], next: more?.next };
  const namedChecks =
    page.head === undefined ? undefined : (nodesOf(page.head)[0]?.commit.statusCheckRollup?.contexts ?? null);
  reply.labels = joined(reply.labels, page.labels);
  reply.commits = joined(reply.commits, page.commits);
  reply.reviews = joined(reply.reviews, page.reviews);
  reply.pushes = joined(reply.pushes, page.pushes);
  reply.namedChecks = joined(reply.namedChecks, namedChecks);
}
