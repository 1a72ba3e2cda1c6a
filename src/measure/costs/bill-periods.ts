import type { Config } from "../../model/config.js";
import type { BilledDay } from "../../model/spending.js";
import { ascending, defined, groupBy, sum } from "../../util/collections.js";
import { addDays, dateOf, isInside, monthOf, type Window } from "../../util/time.js";
import { agentName } from "../work/policy.js";
import type { Scope } from "./cover.js";
import { shareInside } from "./months.js";

/** Days of one month that a bill covers without a gap, and its dollars for those of them that are in the window. */
export interface Period {
  scope: Scope;
  month: string;
  first: string;
  last: string;
  usd: number;
}

/** Not before any day of a month. */
export const MONTH_END = "-32";

export function isInPeriod({ first, last }: Period, time: string): boolean {
  return first <= dateOf(time) && dateOf(time) <= last;
}

/** The narrowest first, so that a month's bill takes only what the days' bills have left. */
export function periodsOf(bills: BilledDay[], config: Config, window: Window): Period[] {
  const days = bills
    .map((day) => ({ ...day, agent: agentName(config, day.agent) }))
    .sort(ascending(({ covers, role, day }) => `${covers} ${Number(!role)} ${day}`));
  const groups = groupBy(days, ({ covers, agent, role, day }) => JSON.stringify([covers, agent, role, monthOf(day)]));
  const periods = [...groups.values()].flatMap((group) => periodsIn(group, window)).filter(({ usd }) => usd > 0);
  // A month's rows came in one import and add up, so the one with no role is raised by those that it will be found to hold.
  const withRole = periods.filter(({ scope, last }) => scope.role && last.endsWith(MONTH_END));
  return periods.map((period) => {
    const held = withRole.filter(({ scope, last }) => scope.agent === period.scope.agent && last === period.last);
    return period.scope.role ? period : { ...period, usd: period.usd + sum(held, ({ usd }) => usd) };
  });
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

/** A known cost that is set against a period. */
interface KnownCost {
  usd: () => number;
  /** The first and last day on which it may have run, where its day is a guess. */
  span?: [string, string];
}

/**
 * A stamp has no date, so it may be set against the wrong bill. Where that puts a period's known costs over its bill,
 * the difference is taken from a period in which they may have run, and the bills' total stays the same.
 */
export function balanced(periods: Period[], knownIn: (period: Period) => KnownCost[]): Period[] {
  const dollarsIn = (costs: KnownCost[]): number => sum(costs, (cost) => cost.usd());
  const all = periods.map((period) => {
    const known = knownIn(period);
    return { period: { ...period }, known, knownUsd: dollarsIn(known) };
  });
  for (const alike of groupBy(all, ({ period }) => JSON.stringify(period.scope)).values()) {
    for (const { period, known, knownUsd } of alike) {
      for (const other of alike) {
        const room = Math.min(knownUsd - period.usd, other.period.usd - other.knownUsd);
        if (room <= 0) continue;
        const { first, last } = other.period;
        const moved = Math.min(
          room,
          dollarsIn(known.filter(({ span }) => span && span[0] <= last && first <= span[1])),
        );
        period.usd += moved;
        other.period.usd -= moved;
      }
    }
  }
  return all.map(({ period }) => period);
}
