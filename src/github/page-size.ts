import { setTimeout as sleep } from "node:timers/promises";
import type { PageMemory } from "../model/pull-scan.js";
import { OverBudget } from "./budget.js";
import { Overloaded } from "./failures.js";

const PAUSE_MS = 200;
/** GitHub gives up after ten seconds, so twice as much would still be in time. */
const QUICK_MS = 4000;
const LEAST_PATIENCE = 2;
const MOST_PATIENCE = 128;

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
      const mayGrow = this.quickAnswers >= (this.memory.patience ?? LEAST_PATIENCE);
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

  private succeeded(size: number, wasQuick: boolean): void {
    if (size > this.size) this.settleOn(size);
    if (size === this.size) this.quickAnswers = wasQuick ? this.quickAnswers + 1 : 0;
  }

  private async failed(size: number): Promise<void> {
    // Time-outs cost extra points, so a step up that failed is tried less and less often.
    if (size > this.size) this.memory.patience = Math.min(MOST_PATIENCE, (this.memory.patience ?? LEAST_PATIENCE) * 4);
    else this.settleOn(Math.ceil(size / 2));
    this.quickAnswers = 0;
    await sleep(PAUSE_MS);
  }

  private settleOn(size: number): void {
    Object.assign(this.memory, { size, patience: undefined });
    this.quickAnswers = 0;
  }
}
