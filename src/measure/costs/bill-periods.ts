import type { Config } from "../../model/config.js";
import type { BilledDay } from "../../model/spending.js";
import { ascending, defined, groupBy } from "../../util/collections.js";
import { rounded } from "../../util/numbers.js";
import { addDays, type DateRange, dateOf, daysIn, laterOf, monthOf } from "../../util/time.js";
import { agentName } from "../work/policy.js";
import type { BillScope } from "./cover.js";
import { dollarsIn } from "./entries.js";

/** Days of one month that a bill covers without a gap. */
export interface BillingPeriod extends DateRange {
  scope: BillScope;
  covers: BilledDay["covers"];
  /** The same for the periods of one bill, which follow each other and never overlap. */
  kind: string;
  month: string;
  usd: number;
  /** The amount for each day. A monthly bill is spread evenly. */
  days: { day: string; usd: number }[];
}

export function isOn({ first, last }: DateRange, time: string): boolean {
  return first <= dateOf(time) && dateOf(time) <= last;
}

export function overlap(a: DateRange, b: DateRange): boolean {
  return a.first <= b.last && b.first <= a.last;
}

/**
 * What was billed for the `known` days, whose work has been read. The narrowest come first, so that a month's bill takes
 * only what the days' bills have left.
 */
export function periodsOf(bills: BilledDay[], config: Config, known: DateRange): BillingPeriod[] {
  const rows = bills
    .map((row) => ({ ...row, agent: agentName(config, row.agent) }))
    .sort(ascending(({ covers, role, day }) => `${covers} ${Number(!role)} ${day}`));
  const groups = groupBy(rows, ({ covers, agent, role, day }) => JSON.stringify([covers, agent, role, monthOf(day)]));
  const periods = [...groups.values()].flatMap((group) => periodsIn(group, known));
  // A month's rows with a role are later subtracted from its row without one. They are separate charges, so add them to
  // that row first.
  const withRole = periods.filter(({ scope, covers }) => scope.role && covers === "month");
  return periods.map((period) => {
    const held = withRole.filter(({ scope, month }) => scope.agent === period.scope.agent && month === period.month);
    const isRaised = !period.scope.role && period.covers === "month";
    return isRaised ? { ...period, usd: period.usd + dollarsIn(held) } : period;
  });
}

function periodsIn(rows: BilledDay[], known: DateRange): BillingPeriod[] {
  const { agent = "", role, covers = "day" } = rows[0] ?? {};
  const days = (covers === "month" ? spreadOverMonth(rows, known.last) : rows).filter(({ day }) => isOn(known, day));
  const periods: BillingPeriod[] = [];
  for (const { day, usd } of days) {
    const current = periods.at(-1);
    if (current && current.last >= dateOf(addDays(day, -1))) {
      Object.assign(current, { last: day, usd: current.usd + usd });
      current.days.push({ day, usd });
    } else {
      const [scope, kind] = [defined({ agent, role }), JSON.stringify([agent, role, covers])];
      periods.push({ scope, covers, kind, month: monthOf(day), first: day, last: day, usd, days: [{ day, usd }] });
    }
  }
  return periods.map((period) => ({ ...period, usd: rounded(period.usd, 8) }));
}

/** A bill cannot hold the days after it was imported. */
function spreadOverMonth(rows: BilledDay[], today: string): BillingPeriod["days"] {
  const month = monthOf(rows[0]?.day ?? "");
  const end = rows.map(({ until = today }) => until).reduce(laterOf);
  const days = daysIn({ first: `${month}-01`, last: dateOf(addDays(`${month}-01`, 30)) }).filter(
    (day) => monthOf(day) === month && day <= end && day <= today,
  );
  const usd = dollarsIn(rows) / days.length;
  return days.map((day) => ({ day, usd }));
}

/** A known cost that is set against a period. */
interface KnownCost {
  usd: number;
  /** The days on which it may have run, where its day is a guess. */
  span?: DateRange;
}

/**
 * A stamp has no date, so it may be set against the wrong bill. Where that puts a period's known costs over its bill,
 * the difference is taken from a period in which they may have run, and the bills' total stays the same.
 * Returns each period with its known costs.
 */
export function balanced<T extends KnownCost>(
  periods: BillingPeriod[],
  knownIn: (period: BillingPeriod) => T[],
): Map<BillingPeriod, T[]> {
  const all = periods.map((period) => {
    const known = knownIn(period);
    return { period: { ...period }, known, knownUsd: dollarsIn(known) };
  });
  for (const alike of groupBy(all, ({ period }) => period.kind).values()) {
    for (const { period, known, knownUsd } of alike) {
      for (const other of alike) {
        const room = Math.min(knownUsd - period.usd, other.period.usd - other.knownUsd);
        if (room <= 0) continue;
        const moved = Math.min(room, dollarsIn(known.filter(({ span }) => span && overlap(span, other.period))));
        period.usd += moved;
        other.period.usd -= moved;
      }
    }
  }
  return new Map(all.map(({ period, known }) => [period, known]));
}
