import type { Ledger } from "../../model/ledger.js";
import { AGENTS_WITH_LOCAL_LOGS } from "../../model/local-logs.generated.js";
import type { CostBasis, Role } from "../../model/marker.js";
import type { CostSource, Run } from "../../model/run.js";
import { present, sum } from "../../util/collections.js";
import type { WorkItem } from "../work/work-item.js";

/** Each dollar is in exactly one entry, and every spend figure is a sum of entries. */
export interface Entry {
  usd: number;
  /** When it counts: when its work was decided, or the start of a fee's or a bill's month. */
  at: string;
  agent: string;
  role: Role;
  workflow?: string;
  /** `unknown` stands for an amount that is missing and cannot be estimated. Its `usd` is 0. */
  basis: CostBasis | "estimated" | "unknown";
  origin?: CostSource;
  /** An estimate from too few known costs for a report to state it. */
  isRough?: boolean;
  /** What the tokens would cost by the API's price list, which a subscription does not pay. */
  isAtApiRates?: boolean;
  /** Absent where it is paid for every repository together. */
  ledger?: Ledger;
  /** Absent for a fee or a bill that had no work to be shared over. */
  work?: { item: WorkItem; run: Run };
}

export function entryFor(item: WorkItem, run: Run, amount: Pick<Entry, "usd" | "basis"> & Partial<Entry>): Entry {
  const { agent, role, workflow } = run;
  return { at: item.at, agent, role, workflow, ledger: item.ledger, work: { item, run }, ...amount };
}

/** What is recorded of a run's cost, whole or not, by where each dollar is from. */
export function recordedEntries(item: WorkItem, run: Run): Entry[] {
  const { billedUsd = 0, costBasis = "reported", origin = "stamp" } = run;
  const usd = run.costUsd ?? run.minCostUsd;
  return present([
    usd !== undefined &&
      entryFor(item, run, { usd: usd - billedUsd, basis: costBasis, origin, isAtApiRates: isAtApiRates(run) }),
    billedUsd > 0 && entryFor(item, run, { usd: billedUsd, basis: "allocated", origin: "bill" }),
  ]);
}

/** Tools count their own cost by a price list. A number that a person or a script gave may well be money paid. */
function isAtApiRates({ origin, costBasis, isBilled, tokens, source, agent, harness = agent }: Run): boolean {
  if (costBasis === "allocated" || origin === "correction" || isBilled) return false;
  const isFromTool = tokens !== undefined || source === "fingerprint" || AGENTS_WITH_LOCAL_LOGS.includes(harness);
  return origin !== "stamp" || costBasis === "priced" || isFromTool;
}

export function isRecorded({ basis }: Entry): boolean {
  return basis !== "estimated" && basis !== "unknown";
}

/** Whether a report shows its amount. */
export function isStated({ basis, isRough }: Entry): boolean {
  return basis !== "unknown" && !isRough;
}

export function dollarsIn(amounts: Pick<Entry, "usd">[]): number {
  return sum(amounts, ({ usd }) => usd);
}
