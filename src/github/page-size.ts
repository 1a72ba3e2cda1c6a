import { setTimeout as sleep } from "node:timers/promises";
import { Overloaded } from "./failures.js";

const PAUSE_MS = 200;
const LEAST_PATIENCE = 2;
const MOST_PATIENCE = 32;

/** How much to ask for at once. It halves when GitHub times out, and doubles again after a run of successes. */
export class PageSize {
  private size: number;
  private successes = 0;
  private patience = LEAST_PATIENCE;
  private onTrial = false;

  constructor(private readonly largest = 100) {
    this.size = largest;
  }

  /** `request` is told how many items to ask for, and whether it is down to one and should be retried as it is. */
  async fit<T>(request: (size: number, lastResort: boolean) => Promise<T>, wanted = this.largest): Promise<T> {
    for (;;) {
      const size = Math.min(this.size, wanted);
      try {
        const result = await request(size, size === 1);
        this.succeeded();
        return result;
      } catch (error) {
        if (!(error instanceof Overloaded) || size === 1) throw error;
        // Time-outs cost extra points, so a size that failed straight away is tried less and less often.
        this.patience = this.onTrial ? Math.min(MOST_PATIENCE, this.patience * 2) : LEAST_PATIENCE;
        this.size = Math.ceil(size / 2);
        this.successes = 0;
        this.onTrial = false;
        await sleep(PAUSE_MS);
      }
    }
  }

  private succeeded(): void {
    if (this.onTrial) this.patience = LEAST_PATIENCE;
    this.onTrial = this.size < this.largest && ++this.successes >= this.patience;
    if (!this.onTrial) return;
    this.size = Math.min(this.largest, this.size * 2);
    this.successes = 0;
  }
}
