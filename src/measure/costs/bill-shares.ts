import { CENT } from "../../model/amount.js";
import { outranks, type Run, WAITING_DAYS } from "../../model/run.js";
import { sum, unique } from "../../util/collections.js";
import { addDays, type DateRange, dateOf, laterOf } from "../../util/time.js";
import { observedOf, paidEngagements, type WorkItem } from "../work/work-item.js";
import { type BillingPeriod, isOn, overlap } from "./bill-periods.js";
import { type BillScope, coverOf, share, startAtZero } from "./cover.js";
import { dollarsIn } from "./entries.js";

/** Shares out what remains of a bill over the work that was under way on its days, whenever that was decided. */

/** One run, as bills see it. */
export interface Charge {
  run: Run;
  item: WorkItem;
  /** What is known of its cost without any bill. */
  usd: number;
  /** `usd` is the run's whole cost. */
  isWhole: boolean;
  /** When `usd` is assumed to have been billed. */
  at: string;
  /** The days on which it may have been billed, where `at` is a guess. */
  span?: DateRange;
  /** From its start until its work was decided. */
  life: DateRange;
  /** The periods that cover it. */
  paidBy: BillingPeriod[];
}

/** A run is billed on the day it ran. If that is unknown, an author's is dated when its pull request was opened. */
export function chargesOn(items: WorkItem[], known: DateRange): Charge[] {
  return items.flatMap((item) =>
    paidEngagements(item).flatMap((run): Charge | [] => {
      const opened = item.row?.createdAt ?? item.at;
      const usd = run.costUsd ?? run.minCostUsd;
      const hasOwnCost = usd !== undefined && run.costBasis !== "allocated";
      const at = (hasOwnCost && (run.at ?? (run.role === "author" && opened))) || item.at;
      const [first, decided] = [dateOf(run.at ?? opened), dateOf(item.at)];
      const span = hasOwnCost && !run.at ? { first: dateOf(addDays(opened, -WAITING_DAYS)), last: decided } : undefined;
      const life = { first: laterOf(first, known.first), last: laterOf(first, decided) };
      if (life.last < known.first) return [];
      return { run, item, usd: usd ?? 0, isWhole: run.costUsd !== undefined, at, span, life, paidBy: [] };
    }),
  );
}

interface Remainder {
  period: BillingPeriod;
  scope: BillScope;
  usd: number;
  /** The runs that were under way in the period. */
  charges: Charge[];
  /** The runs whose known costs were subtracted from the bill. */
  spent: Charge[];
  /** The periods of the same bill, this one among them. */
  siblings: BillingPeriod[];
  /** The agent on whose bill a run is. */
  payeeOf(run: Run): string;
  /** It is paid on top of what narrower bills gave the same work. */
  isAdded: boolean;
}

export class BillShares {
  /** The runs whose share is only a part of their cost. */
  private readonly parts = new Set<Run>();

  private readonly charges: Map<Run, Charge>;

  constructor(charges: Charge[]) {
    this.charges = new Map(charges.map((charge) => [charge.run, charge]));
  }

  /** Returns what each run took of the remainder, or nothing where there was no work to take it. */
  shareOut({ period, scope, usd, charges, spent, siblings, payeeOf, isAdded }: Remainder): Map<Run, number> {
    const underWay = new Set(charges.map(({ run }) => run));
    const cover = coverOf(scope, unique(charges.map(({ item }) => item)), payeeOf);
    const within = (takers: Run[][], isKept: (run: Run) => boolean): Run[][] =>
      takers.map((taker) => taker.filter(isKept)).filter((taker) => taker.length > 0);
    const unpriced = cover.engagements.flatMap((run) => {
      const charge = underWay.has(run) ? this.charges.get(run) : undefined;
      return charge && !charge.isWhole ? charge : [];
    });
    const isPaidAlready = ({ run, paidBy }: Charge): boolean =>
      !isAdded && run.costUsd !== undefined && paidBy.some((other) => overlap(other, period));
    const lacking = new Set(unpriced.filter((charge) => !isPaidAlready(charge)).map(({ run }) => run));
    for (const charge of unpriced) charge.paidBy.push(period);
    for (const { run } of [...unpriced, ...spent]) run.isBilled = true;

    const unknown = within(cover.takers, (run) => lacking.has(run));
    const unjoined = possibleMakers(spent, unknown.flat());
    // Fold the unjoined runs' costs into the merges, unless there are more runs than merges and so some made none.
    const absorbed = unjoined.length <= unknown.length ? unjoined : [];
    const toShare = usd + dollarsIn(absorbed);
    // Nothing is left for work whose cost is unknown, and it was not free, so it stays unknown.
    if (toShare < CENT / 2) return new Map();
    if (dollarsIn(unjoined) > toShare + CENT) for (const run of unknown.flat()) this.parts.add(run);

    const others = unpriced.filter(
      ({ run, item }) => lacking.has(run) && (run.role === "reviewer" || !observedOf(item)),
    );
    const takers = [unknown, others.map(({ run }) => [run]), within(cover.takers, (run) => underWay.has(run))];
    const over = takers.find(({ length }) => length > 0) ?? [];
    const taking = new Set(over.flat());
    for (const { run } of absorbed) startAtZero(run, "bill");
    for (const { run } of unpriced) {
      // A failed attempt starts at 0, since the merges bear its cost. A review that takes no share stays unknown.
      if (run.costUsd !== undefined || (run.role === "reviewer" && !taking.has(run))) continue;
      if (run.minCostUsd === undefined) startAtZero(run, "bill");
      else Object.assign(run, { costUsd: run.minCostUsd, minCostUsd: undefined });
    }
    const weights = new Map(over.map((taker) => [taker, this.weightOf(taker, siblings)]));
    const each = toShare / sum(weights.values(), (weight) => weight);
    const taken = new Map<Run, number>();
    for (const [taker, weight] of weights) {
      share([taker], each * weight, "bill");
      for (const run of taker) taken.set(run, (each * weight * (usd / toShare)) / taker.length);
    }
    return taken;
  }

  /** Work that went on through two periods takes half a share of each, so that it costs what other work does. */
  private weightOf([run]: Run[], siblings: BillingPeriod[]): number {
    const life = run && this.charges.get(run)?.life;
    if (!life) return 1;
    const periods = siblings.filter((period) => overlap(period, life));
    return 1 / (periods.length + Number(!periods.some((period) => isOn(period, life.first))));
  }

  /** Makes a run's share a lower bound if no bill covers its first day, or if an unplaced bill may hold more. */
  keepPartsApart(unplaced: (charge: Charge) => boolean): void {
    for (const charge of this.charges.values()) {
      const { run, isWhole, paidBy, life } = charge;
      if (isWhole || paidBy.length === 0) continue;
      const lacksBill = unplaced(charge) || !paidBy.some((period) => isOn(period, life.first));
      if (lacksBill) run.isBilled = undefined;
      if (lacksBill && run.costUsd === 0)
        Object.assign(run, { costUsd: undefined, costBasis: undefined, origin: undefined });
      if (run.costUsd && (lacksBill || this.parts.has(run)))
        Object.assign(run, { costUsd: undefined, minCostUsd: run.costUsd });
    }
  }
}

/** Unjoined runs may be what made the merges with no known cost, unless those name another workflow. */
function possibleMakers(spent: Charge[], makers: Run[]): Charge[] {
  const workflows = new Set(makers.map(({ workflow }) => workflow));
  return spent.filter(
    ({ item, run, usd }) =>
      item.outcome === "unjoined" &&
      run.role !== "reviewer" &&
      run.origin !== "bill" &&
      usd > 0 &&
      !outranks(run.origin, "stamp") &&
      (run.workflow ? workflows.has(run.workflow) || workflows.has(undefined) : workflows.size > 0),
  );
}
