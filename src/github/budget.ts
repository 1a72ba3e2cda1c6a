import { Interrupted } from "../util/errors.js";
import type { Headers } from "./failures.js";

/** The share of the token's hourly limit that is left for the repository's other workflows. */
const RESERVE = 0.1;

export const OUT_OF_BUDGET = "the token's hourly budget ran out";

/** A request was held back, not sent. A cheaper one may still fit. */
export class OverBudget extends Interrupted {
  constructor() {
    super(OUT_OF_BUDGET);
  }
}

export interface Expense {
  operation?: string;
  /** What GitHub will charge, by its formula. */
  points?: number;
  /** What must be left afterwards, to finish work that is already under way. */
  spare?: number;
  /** Set for a request that saves the run's progress. It may use the reserve and run past the time limit. */
  essential?: boolean;
  /** A larger share of the hourly limit to leave unused, for a request that the scan can do without. */
  reserve?: number;
}

/** One of GitHub's hourly limits, as its replies report it. Enterprise Server reports none, and then nothing is held back. */
export class Budget {
  private latest?: { limit: number; remaining: number; resetAt: number };
  private underWay = 0;
  private readonly surcharges = new Map<string, number>();

  observe(headers: Headers): void {
    const [limit, remaining, reset] = ["limit", "remaining", "reset"].map((name) =>
      Number(headers[`x-ratelimit-${name}`]),
    );
    if (!limit || remaining === undefined || Number.isNaN(remaining)) return;
    const resetAt = (reset || 0) * 1000;
    // Replies can arrive out of order, so within one rate-limit window the lowest figure is the newest.
    const isStale = this.latest?.resetAt === resetAt && this.latest.remaining < remaining;
    if (!isStale) this.latest = { limit, remaining, resetAt };
  }

  /** Where GitHub charged more than the formula says, later requests of that operation are expected to cost as much. */
  charged(operation: string, expected: number, cost: number): void {
    this.surcharges.set(operation, Math.max(1, cost / expected));
  }

  /** Runs `request`, or throws `OverBudget` if it is not essential and its points would eat into the reserve. */
  async spend<T>(expense: Expense, request: () => Promise<T>): Promise<T> {
    const points = (expense.points ?? 1) * (this.surcharges.get(expense.operation ?? "") ?? 1);
    if (this.latest && !expense.essential && Date.now() < this.latest.resetAt) {
      const left = this.latest.remaining - this.underWay - points - (expense.spare ?? 0);
      if (left < this.latest.limit * (expense.reserve ?? RESERVE)) throw new OverBudget();
    }
    this.underWay += points;
    try {
      return await request();
    } finally {
      this.underWay -= points;
    }
  }
}
