import type { RepositoryData } from "../../model/measure-input.js";
import type { Run } from "../../model/run.js";
import type { BilledDay } from "../../model/spending.js";
import { ascending, defined, groupBy, sum } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { addDays, dateOf, isInside, monthOf, type Window } from "../../util/time.js";
import { agentName } from "../work/policy.js";
import type { WorkItem } from "../work/work-item.js";
import { paidEngagements } from "../work/work-item.js";
import { coverOf, isWithin, type Scope, share, startAtZero, type UnsharedSpend, withEvidentRole } from "./cover.js";
import { shareInside } from "./months.js";

/** Days of one month that a bill covers without a gap, and its dollars for those of them that are in the window. */
interface Period {
  scope: Scope;
  month: string;
  first: string;
  last: string;
  usd: number;
}

const CENT = 0.01;

/**
 * Shares what remains of each of a repository's bills, after the costs that are known, over the merges that it covers.
 * `fees` are those with no work to be shared over, which are known too.
 */
export function applyBills(
  items: WorkItem[],
  data: RepositoryData,
  window: Window,
  fees: UnsharedSpend[],
): { unshared: UnsharedSpend[]; warnings: string[] } {
  const { ledger, spending } = data;
  if (!spending?.bills.length) return { unshared: [], warnings: [] };
  const unshared: UnsharedSpend[] = [];
  const excess = new Map<string, number>();
  const unusedFees = new Set(fees);
  const [byMonth, dated] = [
    groupBy(items, ({ at }) => monthOf(at)),
    groupBy(datedEngagements(items), ({ at }) => monthOf(at)),
  ];
  for (const { month, first, last, usd, ...period } of periodsOf(data, window)) {
    const scope = withEvidentRole(period.scope, items);
    const isInPeriod = ({ at }: { at: string }): boolean => first <= dateOf(at) && dateOf(at) <= last;
    const { engagements, takers } = coverOf(scope, (byMonth.get(month) ?? []).filter(isInPeriod));
    const spent = (dated.get(month) ?? []).filter(({ one, at }) => isWithin(scope, one) && isInPeriod({ at }));
    const isMonthly = last.endsWith(MONTH_END);
    const idle = (isMonthly ? [...fees, ...unshared] : [...unusedFees]).filter(
      (one) => one.month === month && isWithin(scope, one) && (one.ledger ?? ledger) === ledger,
    );
    for (const fee of idle) unusedFees.delete(fee);
    const remains = usd - sum(spent, ({ one }) => one.costUsd) - sum(idle, (one) => one.usd);
    if (remains < -CENT) excess.set(scope.agent, (excess.get(scope.agent) ?? 0) - remains);
    // Nothing is left for work whose cost is unknown, and it was not free, so it stays unknown.
    if (remains < CENT / 2) continue;
    const unknown = takers
      .map((taker) => taker.filter(({ costUsd }) => costUsd === undefined))
      .filter((taker) => taker.length > 0);
    for (const one of engagements) if (one.costUsd === undefined) startAtZero(one, "bill");
    const over = unknown.length > 0 ? unknown : takers;
    if (over.length > 0) share(over, remains / over.length, "bill");
    else unshared.push({ ...scope, month, usd: remains, origin: "bill", ledger });
  }
  const warnings = [...excess].map(
    ([agent, usd]) =>
      `The known costs of ${agent} in ${ledger.repository} are ${dollars(usd)} over its bills for the same days, and were kept. If a bill lacks a part, import the whole of it.`,
  );
  return { unshared, warnings };
}

/** A run is billed on the day that it ran, which may be long before its pull request closed. */
function datedEngagements(items: WorkItem[]): { one: Run; at: string }[] {
  return items.flatMap((item) =>
    paidEngagements(item).map((one) => ({
      one,
      at: (one.costUsd !== undefined && one.origin !== "fee" && one.at) || item.at,
    })),
  );
}

/** Not before any day of a month. */
const MONTH_END = "-32";

/** The narrowest first, so that a month's bill takes only what the days' bills have left. */
function periodsOf({ spending, config }: RepositoryData, window: Window): Period[] {
  const days = (spending?.bills ?? [])
    .map((day) => ({ ...day, agent: agentName(config, day.agent) }))
    .sort(ascending(({ covers, role, day }) => `${covers} ${Number(!role)} ${day}`));
  const groups = groupBy(days, ({ covers, agent, role, day }) => JSON.stringify([covers, agent, role, monthOf(day)]));
  return [...groups.values()].flatMap((group) => periodsIn(group, window)).filter(({ usd }) => usd > 0);
}

function periodsIn(days: BilledDay[], window: Window): Period[] {
  const periods: Period[] = [];
  for (const { day, agent, role, usd, covers } of days) {
    const [scope, month, time] = [defined({ agent, role }), monthOf(day), `${day}T00:00:00Z`];
    const isMonthly = covers === "month";
    const inside = usd * (isMonthly ? shareInside(month, window, { soFar: true }) : Number(isInside(window, time)));
    const [first, last] = isMonthly ? [`${month}-01`, month + MONTH_END] : [day, day];
    const current = periods.at(-1);
    if (current && current.last >= dateOf(addDays(time, -1)))
      Object.assign(current, { last, usd: current.usd + inside });
    else periods.push({ scope, month, first, last, usd: inside });
  }
  return periods;
}
