import type { Draft } from "../../collect/github/pull-draft.js";
import type { Drafts, PullBatch, PullReader } from "../../collect/github/pull-reader.js";
import type { Scan } from "../../model/ledger.js";
import { unique } from "../../util/collections.js";
import { Interrupted } from "../../util/errors.js";

/** A request costs a point however little it asks, so follow-ups wait until they fill several. */
const MOST_WAITING = 250;
const POINTS_FOR_A_PAGE = 2;

/** Records pull requests that are whole at once, and collects the others so that one request can follow up many pages. */
export class PullQueue {
  private readonly waiting = new Map<number, Draft>();
  private readonly failed = new Set<number>();

  constructor(
    private readonly reader: PullReader,
    private readonly scan: Scan,
    private readonly record: (batch: PullBatch) => void,
  ) {}

  /** What the budget must still hold after one more page, so that what has been read can be finished. */
  get points(): number {
    return this.reader.pointsToFinish([...this.waiting.values()]) + POINTS_FOR_A_PAGE;
  }

  /** Makes no request, so a reader may move its cursor on as soon as this is called. */
  async add({ drafts, failed }: Drafts): Promise<void> {
    const whole: Draft[] = [];
    for (const draft of drafts) {
      const { number } = draft.reply;
      this.waiting.delete(number);
      if (this.reader.pointsToFinish([draft]) > 0) this.waiting.set(number, draft);
      else whole.push(draft);
    }
    for (const number of failed) this.failed.add(number);
    this.record(await this.reader.finish({ drafts: whole, failed: [] }));
  }

  async makeRoom(): Promise<void> {
    if (this.waiting.size >= MOST_WAITING) await this.flush();
  }

  /** Runs `work` and then finishes what it left waiting, even if it was interrupted. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Interrupted)) this.clear();
      throw error;
    } finally {
      await this.flush();
    }
  }

  /** The cursor is past these, so the ledger keeps their numbers if they cannot be finished now. */
  private async flush(): Promise<void> {
    const [drafts, failed] = [[...this.waiting.values()], [...this.failed]];
    const numbers = [...this.waiting.keys(), ...failed];
    if (numbers.length === 0) return;
    this.clear();
    try {
      this.record(await this.reader.finish({ drafts, failed }));
    } catch (error) {
      this.scan.pullsToRead = unique([...this.scan.pullsToRead, ...numbers]);
      throw error;
    }
  }

  private clear(): void {
    this.waiting.clear();
    this.failed.clear();
  }
}
