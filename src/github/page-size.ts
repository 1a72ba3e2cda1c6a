import { setTimeout as sleep } from "node:timers/promises";
import type { PageMemory } from "../model/pull-scan.js";
import { addDays, isoTime } from "../util/time.js";
import { OverBudget } from "./budget.js";
import { Overloaded } from "./failures.js";

const PAUSE_MS = 200;
/** An answer is quick if a page twice as large would still beat GitHub's ten-second time-out. */
const QUICK_MS = 4000;
/** The number of quick answers in a row after which the size doubles. */
const USUAL_PATIENCE = 2;
/** The same number for a size that has timed out before. It exceeds an ordinary nightly run's page count on purpose. */
const LEAST_PATIENCE = 32;
const MOST_PATIENCE = 512;
/** A time-out is forgotten after this many days, since it may have been temporary. */
const FAILURE_DAYS = 14;

export const LARGEST_PAGE = 100;

/** How much to ask for at once. It halves when GitHub times out, and doubles after a run of quick answers. */
export class PageSize {
  private quickAnswers = 0;

  /** `memory` only ever holds a size that has not failed, so a later run can start from it. */
  constructor(
    private readonly largest = LARGEST_PAGE,
    private readonly memory: PageMemory = { size: largest },
  ) {}

  get size(): number {
    return Math.min(this.memory.size, this.largest);
  }

  /** `request` is told how many items to ask for, and whether it is down to one and should be retried as it is. */
  async fit<T>(request: (size: number, lastResort: boolean) => Promise<T>, wanted = this.largest): Promise<T> {
    for (let most = Math.min(wanted, this.largest); ; ) {
      const mayGrow = this.quickAnswers >= this.patience;
      const size = Math.min(most, this.size * (mayGrow ? 2 : 1));
      const began = Date.now();
      try {
        const result = await request(size, size === 1);
        this.succeeded(size, Date.now() - began < QUICK_MS);
        return result;
      } catch (error) {
        if (size === 1) throw error;
        if (error instanceof OverBudget) most = Math.ceil(size / 2);
        else if (error instanceof Overloaded) await this.failed(size);
        else throw error;
      }
    }
  }

  private get patience(): number {
    const { failed, patience = LEAST_PATIENCE } = this.memory;
    const isRemembered = failed && failed.at > addDays(isoTime(Date.now()), -FAILURE_DAYS);
    return isRemembered && this.size * 2 >= failed.size ? patience : USUAL_PATIENCE;
  }

  private succeeded(size: number, wasQuick: boolean): void {
    if (size >= (this.memory.failed?.size ?? 0)) Object.assign(this.memory, { failed: undefined, patience: undefined });
    if (size > this.size) this.settleOn(size);
    if (size === this.size) this.quickAnswers = wasQuick ? this.quickAnswers + 1 : 0;
  }

  private async failed(size: number): Promise<void> {
    // Time-outs cost extra points, so a step up that failed is tried less and less often.
    if (size > this.size) this.memory.patience = Math.min(MOST_PATIENCE, Math.max(LEAST_PATIENCE, this.patience * 4));
    else this.settleOn(Math.floor(size / 2));
    this.memory.failed = { size, at: isoTime(Date.now()) };
    this.quickAnswers = 0;
    await sleep(PAUSE_MS);
  }

  private settleOn(size: number): void {
    this.memory.size = size;
    this.quickAnswers = 0;
  }
}
