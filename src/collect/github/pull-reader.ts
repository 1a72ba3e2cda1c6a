import { askInBatches, errorsBelow, pointsFor } from "../../github/batch.js";
import type { Expense } from "../../github/budget.js";
import type { GitHubClient } from "../../github/client.js";
import { missingPermission, Overloaded } from "../../github/failures.js";
import { LARGEST_PAGE, PageSize } from "../../github/page-size.js";
import type { PullFacts } from "../../model/facts.js";
import type { PullScanState } from "../../model/pull-scan.js";
import { present } from "../../util/collections.js";
import { type CheckDetail, PullChecks } from "./pull-checks.js";
import { lacksDetails, readDetails } from "./pull-details.js";
import { type Draft, draftOf, factsOf, forkAssociationOf, type PullPart } from "./pull-draft.js";
import { isGone, type ListPlace, listPulls, OUTLINES, type Outlines, readOutlines, WHOLE_PULLS } from "./pull-lists.js";
import { CONNECTIONS_PER_PULL, type Depth, type Outline, pullFragment, pullSchema } from "./pull-reply.js";
import { nodesOf } from "./replies.js";

export interface PullBatch {
  pulls: PullFacts[];
  /** `forkAssociation` is set for unmerged pull requests from a fork. */
  unreadable: { number: number; at?: string; forkAssociation?: string }[];
}

/** First answers about some pull requests, to be finished with `finish`. */
export interface Drafts {
  drafts: Draft[];
  /** The numbers of pull requests that exist, but that GitHub failed to return. */
  failed: number[];
}

export interface PullPage extends Drafts {
  /** Every pull request on the page, in order. */
  outlines: Outline[];
  next?: string;
  /** The length of the whole list, on its first page. */
  total?: number;
}

type BudgetReserve = Pick<Expense, "spare" | "reserve">;

/** GitHub is known to answer this many whole pull requests in time. */
export const FIRST_PAGE = 25;

/** Reads whole pull requests, by page or by number. */
export class PullReader {
  /** What the token may not read. */
  readonly refused = new Set<PullPart>();
  private readonly size: PageSize;
  private readonly checks: PullChecks;
  private outlineSize?: PageSize;

  /** `pages` is updated in place with the page sizes that GitHub manages to answer. */
  constructor(
    private readonly client: GitHubClient,
    private readonly repository: string,
    checks: CheckDetail,
    pages: NonNullable<PullScanState["pages"]> = {},
  ) {
    pages.pulls ??= { size: FIRST_PAGE };
    pages.checks ??= { size: FIRST_PAGE };
    this.size = new PageSize(LARGEST_PAGE, pages.pulls);
    this.checks = new PullChecks(client, repository, checks, new PageSize(LARGEST_PAGE, pages.checks));
  }

  get pageSize(): number {
    return this.size.size;
  }

  /** Reads a page of at most `most` pull requests, provided that `spare` rate-limit points remain afterwards. */
  async page(place: ListPlace, { most = LARGEST_PAGE, spare = 0 } = {}): Promise<PullPage> {
    let first = 1;
    const listed = await this.size
      .fit((size, retry) => {
        first = size;
        const options = { retry, spare, points: pointsFor(1 + size * CONNECTIONS_PER_PULL) };
        return listPulls(this.client, this.repository, WHOLE_PULLS, { ...place, first }, options);
      }, most)
      .catch((error: unknown) => {
        if (!(error instanceof Overloaded)) throw error;
      });
    const errorsAt = (index: number) => errorsBelow(listed?.errors ?? [], "repository", "pullRequests", "nodes", index);
    const drafts = present(
      listed?.data.nodes.map((reply, index) => reply && draftOf(reply, "full", errorsAt(index))) ?? [],
    );
    this.noteRefusals(drafts);

    // A pull request that fails comes back as null, without its number, so the page is listed again as outlines.
    const isWhole = listed && drafts.length === listed.data.nodes.length;
    const { data } = isWhole ? listed : await listPulls(this.client, this.repository, OUTLINES, { ...place, first });
    if (data.nodes.includes(null)) throw new Overloaded("a pull request could not be listed");
    const outlines = nodesOf<Outline>(data);
    const lost = outlines.filter(({ number }) => !drafts.some(({ reply }) => reply.number === number));
    const more = await this.draftsOf(lost.map(({ number }) => number));
    return {
      drafts: [...drafts, ...more.drafts],
      failed: more.failed,
      outlines,
      next: data.next,
      total: data.totalCount,
    };
  }

  /** How many pull requests there are, and the highest number among them. */
  async census(): Promise<PullScanState["census"]> {
    const { data } = await listPulls(this.client, this.repository, OUTLINES, { order: "newest", first: 1 });
    return data.totalCount === undefined ? undefined : { total: data.totalCount, highest: data.nodes[0]?.number ?? 0 };
  }

  outlines(numbers: number[]): Promise<Outlines> {
    this.outlineSize ??= new PageSize(LARGEST_PAGE, { size: this.pageSize });
    return readOutlines(this.client, this.repository, numbers, this.outlineSize);
  }

  /** Numbers that are no pull request are in neither list. */
  async byNumber(numbers: number[]): Promise<PullBatch> {
    return this.finish(await this.draftsOf(numbers));
  }

  async draftsOf(numbers: number[], thrift: BudgetReserve = {}, depth: Depth = "full"): Promise<Drafts> {
    const answers = await askInBatches(this.client, this.repository, numbers, {
      name: "PullsByNumber",
      field: (number) => `pullRequest(number: ${number}) { ...Pull }`,
      fragments: pullFragment(depth),
      schema: pullSchema.nullable().catch(null),
      connections: CONNECTIONS_PER_PULL,
      size: depth === "full" ? this.size : new PageSize(this.pageSize),
      ...thrift,
    });
    if (answers.some(({ errors }) => errors.some(({ type, path }) => type === "FORBIDDEN" && !path?.length)))
      throw missingPermission("pull-requests: read", "read pull requests");
    const drafts = present(answers.map(({ node, errors }) => node && draftOf(node, depth, errors)));
    this.noteRefusals(drafts);
    return { drafts, failed: answers.filter((answer) => !answer.node && !isGone(answer)).map(({ key }) => key) };
  }

  /** How many follow-up queries `finish` needs for this draft. With none, `finish` makes no request for it. */
  followUps(draft: Draft): number {
    return this.checks.headsToList(draft).length + Number(draft.broken || lacksDetails(draft));
  }

  /** An estimate of the rate-limit points that this many follow-ups cost. */
  pointsFor(followUps: number): number {
    return this.checks.pointsFor(followUps);
  }

  /** Asks for what first answers left out, and tries those that failed again with fewer fields. */
  async finish(first: Drafts): Promise<PullBatch> {
    const full = await this.complete(first);
    const light = await this.complete(await this.draftsOf(full.failed, {}, "light"));
    const { found, gone } = await this.outlines(light.failed);
    const unreadable = light.failed
      .filter((number) => !gone.includes(number))
      .map((number) => {
        const outline = found.get(number);
        const forkAssociation = outline && outline.state !== "MERGED" ? forkAssociationOf(outline) : undefined;
        return { number, at: outline?.updatedAt, forkAssociation };
      });
    return { pulls: [...full.pulls, ...light.pulls], unreadable };
  }

  private async complete({ drafts, failed }: Drafts): Promise<{ pulls: PullFacts[]; failed: number[] }> {
    await readDetails(this.client, this.repository, drafts, this.pageSize);
    const listed = await this.checks.list(drafts);
    this.noteRefusals(drafts);
    return {
      pulls: drafts
        .filter(({ broken }) => !broken)
        .map((draft) => ({ ...factsOf(draft), ...this.checks.factsOf(draft, listed) })),
      failed: [...failed, ...drafts.filter(({ broken }) => broken).map(({ reply }) => reply.number)],
    };
  }

  private noteRefusals(drafts: Draft[]): void {
    for (const part of drafts.flatMap(({ refused }) => [...refused])) this.refused.add(part);
    if (this.checks.isRefused) this.refused.add("checks");
  }
}
