import { LOOK_BACK_DAYS } from "../../model/ledger.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { groupBy, present, unique } from "../../util/collections.js";
import { addDays, isInside } from "../../util/time.js";
import { hasRuns, type WorkItem, withOwnRuns } from "../work/work-item.js";
import { accountsIn, knownDays, unplacedIn } from "./bill-accounts.js";
import { overlap } from "./bill-periods.js";
import { Settlement } from "./bill-settlement.js";
import { BillShares, chargesOn } from "./bill-shares.js";
import { isWithin, type UnsharedSpend } from "./cover.js";
import { applyFees } from "./fees.js";

interface AppliedBills {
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

  const outside = besideWindow(all, input);
  const work = groupBy([...items, ...outside.items], ({ ledger }) => ledger);
  const byLedger = new Map(
    input.repositories.map((data) => [data.ledger, chargesOn(work.get(data.ledger) ?? [], knownDays([data], window))]),
  );
  const shares = new BillShares([...byLedger.values()].flat());
  const settlement = new Settlement(shares, window, [...fees, ...outside.fees]);
  for (const account of accounts) {
    const own = account.ledgers.flatMap((ledger) => byLedger.get(ledger) ?? []);
    settlement.settle(account, own);
  }
  shares.keepPartsApart(({ run, item, life }) =>
    unplaced.some(
      ({ ledgers, periods }) =>
        ledgers.includes(item.ledger) && periods.some((one) => isWithin(one.scope, run) && overlap(one, life)),
    ),
  );
  return { unshared: settlement.unshared, warnings: [...warnings, ...settlement.warnings()] };
}

/** Copies of the work on either side of the window, with the fees of those days, which a bill for them holds too. */
function besideWindow(all: WorkItem[], input: MeasureInput): { items: WorkItem[]; fees: UnsharedSpend[] } {
  const { start, last, today } = input.window;
  const items = all.filter((item) => hasRuns(item) && !isInside(input.window, item.at)).map(withOwnRuns);
  const sides = present([
    { start: addDays(start, -LOOK_BACK_DAYS), last: addDays(start, -1) },
    last < today && { start: addDays(last, 1), last: today },
  ]);
  const fees = sides.flatMap((side) => {
    const window = { ...input.window, ...side };
    const own = items.filter(({ at }) => isInside(window, at));
    return applyFees(
      groupBy(own, ({ ledger }) => ledger),
      { ...input, window },
    ).unshared;
  });
  return { items, fees };
}
