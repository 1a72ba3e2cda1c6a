import type { BilledDay, BillsFile } from "../model/spending.js";
import { defined, groupBy, sum } from "../util/collections.js";
import { rounded } from "../util/numbers.js";
import { addDays, dateOf } from "../util/time.js";

type Amount = Omit<BilledDay, "covers">;
type Entry = BillsFile["days"][number];

/**
 * One bill's rows, added up by day, agent and role. A bill by the day also covers the days of `span` on which nothing
 * was spent, so those are listed at 0: work often merges on another day than it was done.
 */
export function billedDays(
  rows: Amount[],
  covers: BilledDay["covers"],
  span: { first: string; last: string },
): BilledDay[] {
  const byPayee = groupBy(rows, ({ agent, role }) => JSON.stringify([agent, role]));
  return [...byPayee.values()].flatMap((own) => {
    const { agent = "", role } = own[0] ?? {};
    const byDay = groupBy(own, ({ day }) => day);
    return (covers === "day" ? daysFrom(span) : [...byDay.keys()].sort()).map((day) =>
      defined({
        day,
        agent,
        role,
        usd: rounded(
          sum(byDay.get(day) ?? [], ({ usd }) => usd),
          6,
        ),
        covers,
      }),
    );
  });
}

function daysFrom({ first, last }: { first: string; last: string }): string[] {
  const days: string[] = [];
  for (let day = first; day <= last; day = dateOf(addDays(day, 1))) days.push(day);
  return days;
}

/** Exports overlap, so a day that is imported again replaces the earlier. Returns what then stands, and what went. */
export function withDays(earlier: Entry[], added: Entry[]): { days: Entry[]; replaced: Entry[] } {
  const keyOf = ({ repository, repositoryId, day, agent, role }: Entry): string =>
    JSON.stringify([repositoryId ?? repository.toLowerCase(), day, agent, role]);
  const latest = new Map(added.map((entry) => [keyOf(entry), entry]));
  return {
    days: [...earlier.filter((entry) => !latest.has(keyOf(entry))), ...latest.values()],
    replaced: earlier.filter((entry) => latest.has(keyOf(entry))),
  };
}
