import type { Draft } from "../../collect/github/pull-draft.js";
import type { Drafts, PullBatch, PullReader } from "../../collect/github/pull-reader.js";
import { OverBudget } from "../../github/budget.js";
import type { Scan } from "../../model/ledger.js";
import { sum, unique } from "../../util/collections.js";

/** Every GraphQL request costs at least one rate-limit point, so follow-up queries are batched. */
const FOLLOW_UPS_AT_ONCE = 100;
const POINTS_FOR_A_PAGE = 2;

/** Records complete pull requests at once, and queues the others so that their follow-up queries can be batched. */
export class PullQueue {
  /** By number. One that GitHub did not deliver has no draft. */
  private readonly waiting = new Map<number, { draft?: Draft; followUps: number }>();

  constructor(
    private readonly reader: PullReader,
    private readonly scan: Scan,
    private readonly record: (batch: PullBatch) => void,
  ) {}

  /** The rate-limit points to keep in hand, so that the queued pull requests and one more page can be finished. */
  get points(): number {
    return this.reader.pointsFor(this.followUps) + POINTS_FOR_A_PAGE;
  }

  /** Makes no request, so it cannot be interrupted. */
  async add({ drafts, failed }: Drafts): Promise<void> {
    const whole: Draft[] = [];
    for (const number of failed) this.waiting.set(number, { followUps: 1 });
    for (const draft of drafts) {
      const followUps = this.reader.followUps(draft);
      this.waiting.delete(draft.reply.number);
      if (followUps > 0) this.waiting.set(draft.reply.number, { draft, followUps });
      else whole.push(draft);
    }
    this.record(await this.reader.finish({ drafts: whole, failed: [] }));
  }

  async makeRoom(): Promise<void> {
    while (this.followUps >= FOLLOW_UPS_AT_ONCE) await this.finishSome();
  }

  /** Runs `work` and then finishes what it left waiting, even if the budget stopped it. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof OverBudget)) this.postpone();
      throw error;
    } finally {
      while (this.waiting.size > 0) await this.finishSome();
    }
  }

  private get followUps(): number {
    return sum(this.waiting.values(), ({ followUps }) => followUps);
  }

  private async finishSome(): Promise<void> {
    const some: Drafts = { drafts: [], failed: [] };
    let total = 0;
    for (const [number, { draft, followUps }] of this.waiting) {
      if (total > 0 && total + followUps > FOLLOW_UPS_AT_ONCE) break;
      total += followUps;
      if (draft) some.drafts.push(draft);
      else some.failed.push(number);
    }
    try {
      this.record(await this.reader.finish(some));
    } catch (error) {
      this.postpone();
      throw error;
    }
    for (const number of [...some.failed, ...some.drafts.map(({ reply }) => reply.number)]) this.waiting.delete(number);
  }

  /** Saves the queued numbers for the next run, since the list's cursor is already past them. */
  private postpone(): void {
    this.scan.pullsToRead = unique([...this.scan.pullsToRead, ...this.waiting.keys()]);
    this.waiting.clear();
  }
}
