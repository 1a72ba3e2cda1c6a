import { CENT } from "../../model/amount.js";
import type { Run } from "../../model/run.js";
import { groupBy, present, sum, unique } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { type DateRange, dateOf, datesOf, monthOf, type Window } from "../../util/time.js";
import type { BillingAccount } from "./bill-accounts.js";
import { type BillingPeriod, balanced, isOn, overlap } from "./bill-periods.js";
import type { BillShares, Charge } from "./bill-shares.js";
import { type BillScope, isWithin, type UnsharedSpend, withEvidentRole } from "./cover.js";
import { dollarsIn } from "./entries.js";

/** One period of a bill, set against the costs that are known. */
interface Settled {
  account: BillingAccount;
  period: BillingPeriod;
  scope: BillScope;
  spent: Charge[];
  /** By how much the known costs are over it. */
  excess: number;
  /** The part of a flat fee that the bill is assumed to include, where the bill covers other work too. */
  doubtfulFee: number;
  /** What the bill added to the known costs. This is subtracted from any wider bill for the same days. */
  added: (BillScope & { usd: number })[];
}

/** Works out what remains of each bill, narrowest first, and has that shared out. */
export class Settlement {
  readonly unshared: UnsharedSpend[] = [];
  private readonly settled = new Map<BillingAccount, Settled[]>();
  /** The fees already subtracted from a bill. A shared fee is subtracted from only one repository's. */
  private readonly heldFees = new Set<UnsharedSpend>();

  constructor(
    private readonly shares: BillShares,
    private readonly window: Window,
    private readonly fees: UnsharedSpend[],
  ) {}

  settle(account: BillingAccount, charges: Charge[]): void {
    const { ledgers, isOrganisation = false } = account;
    const items = unique(charges.map(({ item }) => item));
    const idle = this.fees.filter((fee) =>
      fee.ledger ? ledgers.includes(fee.ledger) : isOrganisation || !this.heldFees.has(fee),
    );
    const unused = new Set(idle);
    const payeesIn = payeesOf(account);
    const periods = balanced(account.periods, knownCosts(charges, payeesIn));
    const own: Settled[] = [];
    const narrower = [...this.settled].flatMap(([other, settled]) => (holds(account, other) ? settled : []));
    this.settled.set(account, own);
    for (const [period, spent] of periods) {
      const { month, covers } = period;
      const [scope, payeeOf] = [withEvidentRole(period.scope, items), payeesIn(month)];
      const fees = [...(covers === "month" ? idle : unused)].filter(
        (fee) => fee.month === month && isWithin(scope, fee),
      );
      for (const fee of fees) {
        unused.delete(fee);
        this.heldFees.add(fee);
      }
      const known = dollarsIn(spent) + dollarsIn(fees);
      const usd = period.usd - known - sum([...narrower, ...own], (other) => addedOn(other, scope, period));
      const ofFees = spent.filter(({ run }) => run.origin === "fee");
      const doubtfulFee = !scope.role && ofFees.length < spent.length ? dollarsIn([...ofFees, ...fees]) : 0;
      const settled: Settled = { account, period, scope, spent, excess: known - period.usd, doubtfulFee, added: [] };
      own.push(settled);
      if (usd < -CENT) continue;

      const taken = this.shares.shareOut({
        ...{ period, scope, usd, spent, payeeOf, isAdded: isOrganisation },
        charges: charges.filter(({ run, life }) => overlap(period, life) && isWithin(scope, run, payeeOf(run))),
        siblings: account.periods.filter((other) => other.kind === period.kind),
      });
      for (const [role, parts] of groupBy([...taken], ([run]) => run.role))
        settled.added.push({ agent: scope.agent, role, usd: sum(parts, ([, part]) => part) });
      if (taken.size === 0 && usd >= CENT / 2) this.leaveUnshared(settled, usd);
    }
  }

  /** Only the part that was billed for the window's days is in its spend. */
  private leaveUnshared(settled: Settled, usd: number): void {
    const { account, period, scope } = settled;
    settled.added.push({ role: "author", ...scope, usd });
    const inside = usd * shareOn(settled, datesOf(this.window));
    const ledger = account.isOrganisation ? undefined : account.ledgers[0];
    if (inside > 0) this.unshared.push({ ...scope, month: period.month, usd: inside, origin: "bill", ledger });
  }

  warnings(): string[] {
    const all = [...this.settled.values()].flat().filter(({ period }) => period.last >= dateOf(this.window.start));
    const paid = all.filter(({ excess }) => excess <= CENT);
    const isOver = (one: Settled): boolean =>
      one.excess > CENT &&
      !paid.some(
        ({ account, period, scope }) =>
          overlap(period, one.period) && isWithin(scope, one.scope) && holds(account, one.account),
      );
    return [...groupBy(all, ({ scope, account }) => `${scope.agent} in ${account.name}`)].flatMap(([name, own]) => {
      const [excess, fee] = [sum(own.filter(isOver), (one) => one.excess), sum(own, (one) => one.doubtfulFee)];
      return present([
        fee > 0 &&
          `The bills of ${name} are taken to include ${dollars(fee)} of its fee. If that is paid besides them, give their rows a role that the fee does not have.`,
        excess > fee &&
          `The known costs of ${name} are ${dollars(excess)} over its bills for the same days, and were kept. If a bill lacks a part, import the whole of it.`,
      ]);
    });
  }
}

function holds(wide: BillingAccount, narrow: BillingAccount): boolean {
  return narrow.ledgers.some((ledger) => wide.ledgers.includes(ledger));
}

function addedOn(settled: Settled, scope: BillScope, days: DateRange): number {
  const usd = overlap(settled.period, days) ? dollarsIn(settled.added.filter((one) => isWithin(scope, one))) : 0;
  return usd && usd * shareOn(settled, days);
}

/** The share of what remained of a period's bill that falls on those days. */
function shareOn({ period, spent }: Settled, days: DateRange): number {
  const remainder = (isOnThem: boolean): number =>
    Math.max(
      0,
      dollarsIn(period.days.filter(({ day }) => isOn(days, day) === isOnThem)) -
        dollarsIn(spent.filter(({ at }) => isOn(days, at) === isOnThem)),
    );
  const [on, off] = [remainder(true), remainder(false)];
  return off > 0 ? on / (on + off) : Number(overlap(period, days));
}

type Payees = (month: string) => (run: Run) => string;

/** Its job log, task or harness says whose bill a run is on, whatever the repository calls its agent. */
function payeesOf({ periods }: BillingAccount): Payees {
  return (month) => {
    const billed = new Set(periods.flatMap((period) => (period.month === month ? period.scope.agent : [])));
    return ({ agent, harness = agent, recordedAs = harness, origin }) =>
      billed.has(agent) || origin === "fee" ? agent : recordedAs;
  };
}

/** The known costs that a period's bill holds. A month's holds all of its fee, though it was imported before the end. */
function knownCosts(charges: Charge[], payeesIn: Payees): (period: BillingPeriod) => Charge[] {
  const byMonth = groupBy(
    charges.filter(({ isWhole, usd }) => isWhole || usd > 0),
    ({ at }) => monthOf(at),
  );
  return (period) => {
    const { month, scope, covers } = period;
    const payeeOf = payeesIn(month);
    return (byMonth.get(month) ?? []).filter(
      ({ run, at }) =>
        (isOn(period, at) || (covers === "month" && run.origin === "fee")) && isWithin(scope, run, payeeOf(run)),
    );
  };
}
