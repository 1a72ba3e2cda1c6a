import type { Ledger } from "../../model/ledger.js";
import type { MeasureInput } from "../../model/measure-input.js";
import type { Run } from "../../model/run.js";
import { groupBy, present, sum, unique } from "../../util/collections.js";
import { dollars } from "../../util/numbers.js";
import { dateOf, isInside, monthOf, type Window } from "../../util/time.js";
import { hasRuns, type WorkItem, withOwnRuns } from "../work/work-item.js";
import { type Account, accountsIn, knownDays, unplacedIn } from "./bill-accounts.js";
import { balanced, isOn, overlap, type Period, shareOn } from "./bill-periods.js";
import { BillShares, CENT, type Charge, chargesOn } from "./bill-shares.js";
import { isWithin, type Scope, type UnsharedSpend, withEvidentRole } from "./cover.js";

/** What a bill added to the costs that were known. A wider bill for the same days holds it. */
interface Added extends Scope {
  period: Period;
  usd: number;
  ledgers: Ledger[];
}

export interface AppliedBills {
  unshared: UnsharedSpend[];
  warnings: string[];
}

/**
 * Shares what remains of each bill, after the costs that are known, over the work that it covers. Work from before the
 * window takes its share too, so that the window's edge changes the price of none of `items`. `fees` are those with no
 * work to be shared over, which are known too.
 */
export function applyBills(
  items: WorkItem[],
  all: WorkItem[],
  input: MeasureInput,
  fees: UnsharedSpend[],
): AppliedBills {
  const { window } = input;
  const accounts = accountsIn(input).filter(({ periods }) => periods.length > 0);
  const unplaced = unplacedIn(input);
  const warnings = unplaced.flatMap(({ name, periods }) =>
    unique(periods.map(({ scope }) => scope.agent)).map(
      (agent) =>
        `Some bills of ${agent} name no repository, and count only with repositories: ${name}. These figures lack them.`,
    ),
  );
  if (accounts.length === 0) return { unshared: [], warnings };

  const outside = all.filter((item) => hasRuns(item) && !isInside(window, item.at)).map(withOwnRuns);
  const work = groupBy([...items, ...outside], ({ ledger }) => ledger);
  const byLedger = new Map(
    input.repositories.map((data) => [data.ledger, chargesOn(work.get(data.ledger) ?? [], knownDays([data], window))]),
  );
  const shares = new BillShares([...byLedger.values()].flat());
  const settlement = new Settlement(shares, window, fees);
  for (const account of accounts) {
    const own = account.ledgers.flatMap((ledger) => byLedger.get(ledger) ?? []);
    warnings.push(...settlement.settle(account, own));
  }
  shares.keepPartsApart(({ run, item, life }) =>
    unplaced.some(
      ({ ledgers, periods }) =>
        ledgers.includes(item.ledger) && periods.some((one) => isWithin(one.scope, run) && overlap(one, life)),
    ),
  );
  return { unshared: settlement.unshared, warnings };
}

class Settlement {
  readonly unshared: UnsharedSpend[] = [];
  private readonly added: Added[] = [];

  constructor(
    private readonly shares: BillShares,
    private readonly window: Window,
    private readonly fees: UnsharedSpend[],
  ) {}

  /** Returns its warnings. */
  settle(account: Account, charges: Charge[]): string[] {
    const { name, ledgers, isOrganisation = false } = account;
    const items = unique(charges.map(({ item }) => item));
    const idle = this.fees.filter(({ ledger }) => !ledger || ledgers.includes(ledger));
    const unused = new Set(idle);
    const spentIn = knownCosts(account, charges);
    const periods = balanced(account.periods, spentIn);
    const doubts: { agent: string; excess: number; fee: number }[] = [];
    for (const period of periods) {
      const { month, covers } = period;
      const [scope, spent] = [withEvidentRole(period.scope, items), spentIn(period)];
      const fees = [...(covers === "month" ? idle : unused)].filter(
        (fee) => fee.month === month && isWithin(scope, fee),
      );
      for (const fee of fees) unused.delete(fee);
      const usd = period.usd - sum([...spent, ...fees], (one) => one.usd) - this.heldBy(period, scope, ledgers);
      const paidFees = [...spent.filter(({ run }) => run.origin === "fee"), ...fees];
      const isFeeInDoubt = !scope.role && spent.some(({ run }) => run.origin !== "fee");
      if (dateOf(this.window.start) <= period.last)
        doubts.push({
          ...scope,
          excess: usd < -CENT ? -usd : 0,
          fee: isFeeInDoubt ? sum(paidFees, (one) => one.usd) : 0,
        });
      if (usd < -CENT) continue;

      const taken = this.shares.shareOut({
        ...{ period, scope, usd, spent, isAdded: isOrganisation },
        charges: charges.filter(({ run, life }) => isWithin(scope, run) && overlap(period, life)),
        siblings: periods.filter(
          (other) =>
            other.covers === covers && other.scope.agent === scope.agent && other.scope.role === period.scope.role,
        ),
      });
      for (const [role, own] of groupBy([...taken], ([run]) => run.role))
        this.added.push({ agent: scope.agent, role, period, ledgers, usd: sum(own, ([, part]) => part) });
      if (taken.size === 0 && usd >= CENT / 2) this.leaveUnshared(period, scope, usd, account);
    }
    return [...groupBy(doubts, ({ agent }) => agent)].flatMap(([agent, own]) => {
      const [excess, fee] = [sum(own, (one) => one.excess), sum(own, (one) => one.fee)];
      return present([
        fee > 0 &&
          `The bills of ${agent} in ${name} are taken to include ${dollars(fee)} of its fee. If that is paid besides them, give their rows a role that the fee does not have.`,
        excess > fee &&
          `The known costs of ${agent} in ${name} are ${dollars(excess)} over its bills for the same days, and were kept. If a bill lacks a part, import the whole of it.`,
      ]);
    });
  }

  private heldBy(period: Period, scope: Scope, ledgers: Ledger[]): number {
    const held = this.added.filter((one) => isWithin(scope, one) && one.ledgers.some((own) => ledgers.includes(own)));
    return sum(held, (one) => one.usd * shareOn(one.period, period));
  }

  /** Only the part that was billed for the window's days is in its spend. */
  private leaveUnshared(period: Period, scope: Scope, usd: number, { ledgers, isOrganisation }: Account): void {
    this.added.push({ role: "author", ...scope, period, ledgers, usd });
    const inside = usd * shareOn(period, { first: dateOf(this.window.start), last: dateOf(this.window.last) });
    const ledger = isOrganisation ? undefined : ledgers[0];
    if (inside > 0) this.unshared.push({ ...scope, month: period.month, usd: inside, origin: "bill", ledger });
  }
}

/** The known costs that a period's bill holds. */
function knownCosts({ periods }: Account, charges: Charge[]): (period: Period) => Charge[] {
  const byMonth = groupBy(charges, ({ at }) => monthOf(at));
  const billedAgents = new Set(periods.map(({ month, scope }) => `${month} ${scope.agent}`));
  return (period) => {
    const { month, scope } = period;
    // Its job log, task or harness says whose bill a run is on, whatever the repository calls its agent.
    const payeeOf = ({ agent, harness = agent, recordedAs = harness, origin }: Run): string =>
      billedAgents.has(`${month} ${agent}`) || origin === "fee" ? agent : recordedAs;
    return (byMonth.get(month) ?? []).filter(
      ({ run, at, usd, isWhole }) =>
        (isWhole || usd > 0) && isOn(period, at) && isWithin(scope, { ...run, agent: payeeOf(run) }),
    );
  };
}
