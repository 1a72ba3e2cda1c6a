import { Interrupted } from "../util/errors.js";
import type { Headers } from "./failures.js";

/** The share of the token's hourly limit that is left for the repository's other workflows. */
const RESERVE = 0.1;

export const OUT_OF_BUDGET = "the token's hourly budget ran out";

/** One of GitHub's hourly limits, as its replies report it. Enterprise Server reports none, and then nothing is held back. */
export class Budget {
  private latest?: { limit: number; remaining: number; resetAt: number };
  private underWay = 0;

  observe(headers: Headers): void {
    const [limit, remaining, reset] = ["limit", "remaining", "reset"].map((name) =>
      Number(headers[`x-ratelimit-${name}`]),
    );
    if (!limit || remaining === undefined || Number.isNaN(remaining)) return;
    const resetAt = (reset || 0) * 1000;
    // Replies overtake each other, so within an hour the lowest figure is the newest.
    const isStale = this.latest?.resetAt === resetAt && this.latest.remaining < remaining;
    if (!isStale) this.latest = { limit, remaining, resetAt };
  }

  /** Runs `request` unless its points would eat into the reserve. Saving a run's progress may. */
  async spend<T>(points: number, essential: boolean, request: () => Promise<T>): Promise<T> {
    if (this.latest && !essential && Date.now() < this.latest.resetAt) {
      const left = this.latest.remaining - this.underWay - points;
      if (left < this.latest.limit * RESERVE) throw new Interrupted(OUT_OF_BUDGET);
    }
    this.underWay += points;
    try {
      return await request();
    } finally {
      this.underWay -= points;
    }
  }
}
