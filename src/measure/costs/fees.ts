import type { Config, Fee } from "../../model/config.js";
import { groupBy, sum } from "../../util/collections.js";
import { addDays, DAY, isoTime, type Window } from "../../util/time.js";
import type { WorkItem } from "../work/work-item.js";
import type { UnsharedSpend } from "./apply-costs.js";

/** Each month that the window touches, with the share of its days that are inside. */
function monthsOf({ start, last }: Window): { month: string; share: number }[] {
  const end = Date.parse(addDays(last, 1));
  const months: { month: string; share: number }[] = [];
  for (const first = new Date(`${start.slice(0, 7)}-01T00:00:00Z`); first.getTime() < end; ) {
    const from = first.getTime();
    const to = first.setUTCMonth(first.getUTCMonth() + 1);
    const daysInside = (Math.min(to, end) - Math.max(from, Date.parse(start))) / DAY;
    months.push({ month: isoTime(from).slice(0, 7), share: daysInside / ((to - from) / DAY) });
  }
  return months;
}

function isDue({ from, until }: Fee, month: string): boolean {
  return (from ?? month) <= month && month <= (until ?? month);
}

/**
 * Shares each month's flat fees over that month's finished engagements, in place of their own costs. Returns, by
 * agent, the fees of months without any.
 */
export function allocateFees(items: WorkItem[], costs: Config["costs"], window: Window): UnsharedSpend[] {
  const idle = [] as UnsharedSpend[];
  if (!costs) return idle;
  const finished = items.filter(({ outcome }) => outcome !== "open" && outcome !== "waiting");
  const byMonth = groupBy(finished, ({ at }) => at.slice(0, 7));
  for (const [agent, fees] of Object.entries(costs)) {
    for (const { month, share } of monthsOf(window)) {
      const due = fees.filter((fee) => isDue(fee, month));
      if (due.length === 0) continue;
      const amount = share * sum(due, (fee) => fee.monthly);
      const engagements = (byMonth.get(month) ?? [])
        .flatMap(({ leftOut, makers, reviewers }) => (leftOut ? reviewers : [...makers, ...reviewers]))
        .filter((engagement) => engagement.agent === agent);
      if (engagements.length === 0) idle.push({ agent, month, usd: amount, origin: "fee" });
      for (const engagement of engagements.filter(({ source }) => source !== "correction")) {
        engagement.costUsd = amount / engagements.length;
        engagement.costBasis = "allocated";
        engagement.origin = "fee";
      }
    }
  }
  return idle;
}
