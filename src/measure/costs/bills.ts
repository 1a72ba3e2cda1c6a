import type { Ledger } from "../../model/ledger.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { isOwnedBy } from "../../model/repository-name.js";
import { outranks, type Run, WAITING_DAYS } from "../../model/run.js";
import type { BilledDay } from "../../model/spending.js";
import { groupBy, sum, unique } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { addDays, dateOf, isInside, monthOf } from "../../util/time.js";
import { paidEngagements, type WorkItem, withOwnRuns } from "../work/work-item.js";
import { balanced, isInPeriod, MONTH_END, type Period, periodsOf } from "./bill-periods.js";
import { coverOf, isWithin, share, startAtZero, type UnsharedSpend, withEvidentRole } from "./cover.js";

/** One repository's bills, or those of a whole organisation that name none of its repositories. */
interface Account {
  name: string;
  periods: Period[];
  ledgers: Ledger[];
  isOrganisation?: boolean;
}

export interface AppliedBills {
  unshared: UnsharedSpend[];
  warnings: string[];
}

const CENT = 0.01;

/**
 * Shares what remains of each bill, after the costs that are known, over the merges among `items` that it covers.
 * `fees` are those with no work to be shared over, which are known too.
 */
export function applyBills(
  items: WorkItem[],
  all: WorkItem[],
  input: MeasureInput,
  fees: UnsharedSpend[],
): AppliedBills {
  const applied: AppliedBills = { unshared: [], warnings: [] };
  const accounts = accountsIn(input).filter(({ periods }) => periods.length > 0);
  if (accounts.length === 0) return applied;
  const byLedger = (some: WorkItem[]): Map<Ledger, WorkItem[]> => groupBy(some, ({ ledger }) => ledger);
  const [inside, outside] = [byLedger(items), byLedger(all.filter(({ at }) => !isInside(input.window, at)))];
  for (const account of accounts) {
    const own = (work: Map<Ledger, WorkItem[]>): WorkItem[] =>
      account.ledgers.flatMap((ledger) => work.get(ledger) ?? []);
    // A run in the window is on its bills, though its pull request was decided outside it.
    const late = chargesOn(own(outside).map(withOwnRuns)).filter(({ at }) => isInside(input.window, at));
    const idle = [...fees, ...applied.unshared].filter(({ ledger }) => !ledger || account.ledgers.includes(ledger));
    const { unshared, warnings } = settle(account, own(inside), [...chargesOn(own(inside)), ...late], idle);
    applied.unshared.push(...unshared);
    applied.warnings.push(...warnings);
  }
  return applied;
}

/** An organisation's come last, and hold its repositories' bills for the same days, as a month's bill holds a day's. */
function accountsIn({ repositories, organisationBills = [], shared = {}, window }: MeasureInput): Account[] {
  const organisations = [...groupBy(organisationBills, ({ repository }) => repository)].map(([name, days]): Account => {
    const members = repositories.filter(({ ledger }) => isOwnedBy(ledger.repository, name));
    const keyOf = ({ day, agent, role, covers }: BilledDay): string => JSON.stringify([day, agent, role, covers]);
    const billed = new Set(days.map(keyOf));
    const named = members.flatMap(({ spending }) => spending?.bills.filter((day) => billed.has(keyOf(day))) ?? []);
    const periods = periodsOf([...days, ...named], shared, window);
    return { name, periods, ledgers: members.map(({ ledger }) => ledger), isOrganisation: true };
  });
  return [
    ...repositories.map(({ ledger, config, spending }) => ({
      name: ledger.repository,
      periods: periodsOf(spending?.bills ?? [], config, window),
      ledgers: [ledger],
    })),
    ...organisations,
  ];
}

/** A run's own cost, or what bills have added to it. It is a function, since each bill sees what the narrower ones gave. */
interface Charge {
  run: Run;
  item: WorkItem;
  at: string;
  span?: [string, string];
  usd: () => number;
}

/** A run is billed on the day that it ran, which may be long before its pull request closed. An author's comes before it opens. */
function chargesOn(items: WorkItem[]): Charge[] {
  return items.flatMap((item) =>
    paidEngagements(item).flatMap((run) => {
      const ranAt = run.at ?? (run.role === "author" ? item.row?.createdAt : undefined);
      const hasOwnCost = (run.costUsd ?? run.minCostUsd) !== undefined && run.costBasis !== "allocated";
      const billed = (): number => run.billedUsd ?? 0;
      const span = hasOwnCost && !run.at ? possibleDays(item) : undefined;
      return [
        {
          run,
          item,
          at: (hasOwnCost && ranAt) || item.at,
          span,
          usd: () => (run.costUsd ?? run.minCostUsd ?? 0) - billed(),
        },
        { run, item, at: item.at, usd: billed },
      ];
    }),
  );
}

function possibleDays({ row, at }: WorkItem): [string, string] {
  return [dateOf(addDays(row?.createdAt ?? at, -WAITING_DAYS)), dateOf(at)];
}

function settle(account: Account, items: WorkItem[], charges: Charge[], idle: UnsharedSpend[]): AppliedBills {
  const { name, periods, ledgers, isOrganisation } = account;
  const unshared: UnsharedSpend[] = [];
  const excess = new Map<string, number>();
  const unused = new Set(idle);
  const [itemsByMonth, chargesByMonth] = [
    groupBy(items, ({ at }) => monthOf(at)),
    groupBy(charges, ({ at }) => monthOf(at)),
  ];
  const billedAgents = new Set(periods.map(({ month, scope }) => `${month} ${scope.agent}`));
  const spentIn = (period: Period): Charge[] => {
    const { month, scope } = period;
    // Its job log, task or harness says whose bill a run is on, whatever the repository calls its agent.
    const payeeOf = ({ agent, harness = agent, recordedAs = harness, origin }: Run): string =>
      billedAgents.has(`${month} ${agent}`) || origin === "fee" ? agent : recordedAs;
    return (chargesByMonth.get(month) ?? []).filter(
      ({ run, at }) => isInPeriod(period, at) && isWithin(scope, { ...run, agent: payeeOf(run) }),
    );
  };
  for (const period of balanced(periods, spentIn)) {
    const { month, last, usd } = period;
    const [scope, spent] = [withEvidentRole(period.scope, items), spentIn(period)];
    const others = (last.endsWith(MONTH_END) ? [...idle, ...unshared] : [...unused]).filter(
      (one) => one.month === month && isWithin(scope, one),
    );
    for (const one of others) unused.delete(one);
    const remains = usd - sum(spent, (charge) => charge.usd()) - sum(others, (one) => one.usd);
    const { engagements, takers } = coverOf(
      scope,
      (itemsByMonth.get(month) ?? []).filter(({ at }) => isInPeriod(period, at)),
    );
    const isPaid = remains >= -CENT;
    if (!isPaid) excess.set(scope.agent, (excess.get(scope.agent) ?? 0) - remains);
    const unpriced = engagements.filter(({ costUsd }) => costUsd === undefined);
    if (isPaid) for (const run of [...unpriced, ...spent.map(({ run }) => run)]) run.isBilled = true;

    // What a repository's own rows gave a merge is only a part of it, where other rows name no repository.
    const lacksCost = ({ costUsd, origin }: Run): boolean =>
      costUsd === undefined || (isOrganisation === true && origin === "bill");
    const unknown = takers.map((taker) => taker.filter(lacksCost)).filter((taker) => taker.length > 0);
    // Unjoined runs may be what made those merges, so their dollars are shared out with the rest.
    const unjoined = spent.filter(
      ({ item, run }) => item.outcome === "unjoined" && run.role !== "reviewer" && !outranks(run.origin, "stamp"),
    );
    const absorbed = isPaid && unknown.length > 0 ? unique(unjoined.map(({ run }) => run)) : [];
    const toShare = remains + sum(absorbed, (run) => run.costUsd ?? run.minCostUsd);
    // Nothing is left for work whose cost is unknown, and it was not free, so it stays unknown.
    if (toShare < CENT / 2) continue;
    for (const run of absorbed) startAtZero(run, "bill");
    for (const run of engagements) {
      if (run.costUsd !== undefined) continue;
      if (run.minCostUsd === undefined) startAtZero(run, "bill");
      else Object.assign(run, { costUsd: run.minCostUsd, minCostUsd: undefined });
    }
    const over = unknown.length > 0 ? unknown : takers;
    if (over.length > 0) share(over, toShare / over.length, "bill");
    else
      unshared.push({ ...scope, month, usd: toShare, origin: "bill", ledger: isOrganisation ? undefined : ledgers[0] });
  }
  const warnings = [...excess].map(
    ([agent, usd]) =>
      `The known costs of ${agent} in ${name} are ${dollars(usd)} over its bills for the same days, and were kept. If a bill lacks a part, import the whole of it.`,
  );
  return { unshared, warnings };
}
