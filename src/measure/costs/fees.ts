import type { Config } from "../../model/config.js";
import { beginningOf, type Ledger } from "../../model/ledger.js";
import type { MeasureInput } from "../../model/measure-input.js";
import type { FeeShare } from "../../model/spending.js";
import { defined, groupBy, sum } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { addDays, DAY, dateOf, monthOf, monthsIn, type Window } from "../../util/time.js";
import { agentName } from "../work/policy.js";
import type { WorkItem } from "../work/work-item.js";
import { coverOf, share, startAtZero, type UnsharedSpend, withEvidentRole } from "./cover.js";

/** One month of one fee. `over` is known where a roll-up has shared it over more repositories than are here. */
type Due = Omit<FeeShare, "over"> & { over?: number };

interface AppliedFees {
  unshared: UnsharedSpend[];
  warnings: string[];
  /** How the fees that all repositories have in common were shared. */
  feeShares: FeeShare[];
}

/** Shares each month's flat fees over that month's merges, in place of the costs of all the work that they cover. */
export function applyFees(
  byLedger: Map<Ledger, WorkItem[]>,
  { repositories, unread, shared = {}, window }: MeasureInput,
): AppliedFees {
  const fees = new Fees();
  const common: WorkItem[][] = [];

  for (const { ledger, config, spending } of repositories) {
    const own = byLedger.get(ledger) ?? [];
    fees.apply(duesOf(config, own, window, [ledger]), own, ledger);
    const rollUp = spending?.rollUp;
    if (rollUp && rollUp.repositories > repositories.length + unread.length) fees.apply(rollUp.fees, own);
    else common.push(own);
  }
  const isHere = common.length > 0 || repositories.length === 0;
  const together = isHere && shared.costs ? common.flat() : undefined;
  // A repository that could not be read may be the oldest.
  const ledgers = unread.length > 0 ? [] : repositories.map(({ ledger }) => ledger);
  const feeShares = together ? fees.apply(duesOf(shared, together, window, ledgers), together) : [];
  const warnings = [...fees.replaced].map(
    ([agent, usd]) =>
      `The fee for ${agent} replaces ${dollars(usd)} of recorded costs. If those are paid besides it, give the fee a role or a workflow.`,
  );
  return { unshared: fees.unshared, warnings, feeShares };
}

/** A fee with no first month is due from the window's start, or from when the first of `ledgers` began. */
function duesOf(config: Config, items: WorkItem[], window: Window, ledgers: Ledger[]): Due[] {
  if (!config.costs) return [];
  const [began = ""] = ledgers.map((ledger) => beginningOf(ledger) ?? "").sort();
  const sinceBeginning = began > window.start ? { ...window, start: `${dateOf(began)}T00:00:00Z` } : window;
  return Object.entries(config.costs).flatMap(([name, fees]) =>
    fees.flatMap(({ monthly, from, until, role, workflow }) => {
      const scope = withEvidentRole(defined({ agent: agentName(config, name), role, workflow }), items);
      const due = from ? window : sinceBeginning;
      return monthsIn(due)
        .filter((month) => (from ?? month) <= month && month <= (until ?? month))
        .map((month) => ({ ...scope, month, usd: monthly * shareInside(month, due) }));
    }),
  );
}

class Fees {
  readonly unshared: UnsharedSpend[] = [];
  /** Dollars of recorded costs, by agent. */
  readonly replaced = new Map<string, number>();

  /** `ledger` is absent for shared fees. Those skip a repository that has its own fee for the agent. */
  apply(dues: Due[], items: WorkItem[], ledger?: Ledger): FeeShare[] {
    if (dues.length === 0) return [];
    const byMonth = groupBy(items, ({ at }) => monthOf(at));
    return dues.map(({ over, ...due }) => {
      const inMonth = byMonth.get(due.month) ?? [];
      const { engagements, takers } = coverOf(
        due,
        ledger ? inMonth : inMonth.filter(({ config }) => !hasFee(config, due.agent)),
      );
      // Two fees for the same work add up.
      const fresh = engagements.filter(({ origin }) => origin !== "fee");
      const replaced = sum(fresh, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd);
      if (replaced > 0) this.replaced.set(due.agent, (this.replaced.get(due.agent) ?? 0) + replaced);
      for (const one of fresh) startAtZero(one, "fee");
      share(takers, due.usd / Math.max(takers.length, over ?? 0), "fee");
      if (takers.length === 0 && over === undefined) this.unshared.push(defined({ ...due, origin: "fee", ledger }));
      return { ...due, over: takers.length };
    });
  }
}

function hasFee(config: Config, agent: string): boolean {
  return config.costs !== undefined && Object.keys(config.costs).some((name) => agentName(config, name) === agent);
}

/** The share of a month's days that are in the window. */
function shareInside(month: string, { start, last }: Window): number {
  const first = new Date(`${month}-01T00:00:00Z`);
  const from = first.getTime();
  const to = first.setUTCMonth(first.getUTCMonth() + 1);
  const inside = Math.min(to, Date.parse(addDays(last, 1))) - Math.max(from, Date.parse(start));
  return inside >= DAY ? inside / (to - from) : 0;
}
