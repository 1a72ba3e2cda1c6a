import { type Ledger, LOOK_BACK_DAYS } from "../../model/ledger.js";
import type { MeasureInput, RepositoryData } from "../../model/measure-input.js";
import { isOwnedBy } from "../../model/repository-name.js";
import type { BilledDay } from "../../model/spending.js";
import { groupBy } from "../../util/collections.js";
import { addDays, type DateRange, dateOf, datesOf, laterOf, type Window } from "../../util/time.js";
import { type BillingPeriod, periodsOf } from "./bill-periods.js";

/** Which bills there are, and which repositories and days each is set against. */

/** One repository's bills, or those of a whole organisation that name none of its repositories. */
export interface BillingAccount {
  name: string;
  periods: BillingPeriod[];
  ledgers: Ledger[];
  isOrganisation?: boolean;
}

/** The days whose work has been scanned, and so can be set against a bill. They include the window's first month. */
export function knownDays(repositories: RepositoryData[], { start, today }: Window): DateRange {
  const starts = repositories.map(({ ledger: { scan } }) => {
    const first = addDays(laterOf(scan.knownSince ?? start, start), -LOOK_BACK_DAYS);
    return scan.knownSince && first < start ? first : start;
  });
  return { first: dateOf(starts.sort().at(-1) ?? start), last: dateOf(today) };
}

/** The accounts, narrowest first. An organisation's includes its repositories' bills for the same days. */
export function accountsIn({
  repositories,
  organisationBills = [],
  shared = {},
  window,
}: MeasureInput): BillingAccount[] {
  const organisations = [...groupBy(organisationBills, ({ repository }) => repository)].map(
    ([name, days]): BillingAccount => {
      const members = repositories.filter(({ ledger }) => isOwnedBy(ledger.repository, name));
      const keyOf = ({ day, agent, role, covers }: BilledDay): string => JSON.stringify([day, agent, role, covers]);
      const billed = new Set(days.map(keyOf));
      const named = members.flatMap(({ spending }) => spending?.bills.filter((day) => billed.has(keyOf(day))) ?? []);
      const periods = periodsOf([...days, ...named], shared, knownDays(members, window));
      return { name, periods, ledgers: members.map(({ ledger }) => ledger), isOrganisation: true };
    },
  );
  return [
    ...repositories.map((data) => ({
      name: data.ledger.repository,
      periods: periodsOf(data.spending?.bills ?? [], data.config, knownDays([data], window)),
      ledgers: [data.ledger],
    })),
    ...organisations,
  ];
}

/** The bills of an organisation of which only some repositories may be here, so that they cannot be shared out. */
export function unplacedIn(input: MeasureInput): BillingAccount[] {
  const { repositories, unplacedBills = [], organisationBills = [], shared = {}, window } = input;
  return [...groupBy(unplacedBills, ({ repository }) => repository)].flatMap(([name, days]) => {
    const ledgers = repositories.map(({ ledger }) => ledger).filter(({ repository }) => isOwnedBy(repository, name));
    if (ledgers.length === 0 || organisationBills.some(({ repository }) => repository === name)) return [];
    return { name, ledgers, periods: periodsOf(days, shared, datesOf(window)).filter(({ usd }) => usd > 0) };
  });
}
