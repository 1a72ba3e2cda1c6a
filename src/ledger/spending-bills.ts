import { isOwnedBy, isSameRepository, type RepositoryIdentity } from "../model/repository-name.js";
import { type BilledDay, type BillsFile, mayHold } from "../model/spending.js";
import { defined, groupBy, sum, unique } from "../util/collections.js";
import { rounded } from "../util/numbers.js";
import { type DateRange, daysIn, laterOf, monthOf } from "../util/time.js";

/**
 * One repository's rows, added up by day, agent and role. A bill by the day also covers the days of its file's `span`
 * on which nothing was spent, so those are listed at 0: work often merges on another day than it was done.
 */
export function billedDays(rows: (BilledDay & { span: DateRange })[], today: string): BilledDay[] {
  const byPayee = groupBy(rows, ({ agent, role, covers }) => JSON.stringify([agent, role, covers]));
  return [...byPayee.values()].flatMap((own) => {
    const { agent = "", role, covers = "day" } = own[0] ?? {};
    const byDay = groupBy(own, ({ day }) => day);
    const days = covers === "day" ? unique(own.map(({ span }) => span)).flatMap(daysIn) : byDay.keys();
    return unique(days)
      .sort()
      .map((day) =>
        defined({
          day,
          agent,
          role,
          usd: rounded(
            sum(byDay.get(day) ?? [], ({ usd }) => usd),
            6,
          ),
          covers,
          until: covers === "month" && monthOf(day) >= monthOf(today) ? laterOf(day, today) : undefined,
        }),
      );
  });
}

/**
 * Adds imported days to the earlier ones. Exports overlap, so a daily row replaces the same day, and a monthly row its
 * agent's whole month. `owners` are the organisations whose rows were all imported.
 */
export function withDays(
  earlier: BillsFile["days"],
  added: BillsFile["days"],
  owners: string[] = [],
): { days: BillsFile["days"]; replaced: BillsFile["days"] } {
  const keyOf = ({ day, agent, role, covers }: BilledDay): string =>
    JSON.stringify(covers === "month" ? [agent, monthOf(day)] : [agent, day, role]);
  const latest = groupBy(added, keyOf);
  const isSamePlace = (a: BillsFile["days"][number], b: BillsFile["days"][number]): boolean =>
    isSameRepository(a, b) || owners.some((owner) => isOwnedBy(b.repository, owner) && mayHold(a, b));
  const replaced = new Set(earlier.filter((day) => latest.get(keyOf(day))?.some((other) => isSamePlace(day, other))));
  return { days: [...earlier.filter((day) => !replaced.has(day)), ...added], replaced: [...replaced] };
}

export function billsOf(days: BillsFile["days"], repository: RepositoryIdentity): BilledDay[] {
  return days
    .filter((day) => isSameRepository(day, repository))
    .map(({ repository: _name, repositoryId: _id, ...day }) => day);
}
