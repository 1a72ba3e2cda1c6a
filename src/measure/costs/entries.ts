import { AGENTS_WITH_LOCAL_LOGS } from "../../model/local-logs.generated.js";
import type { Run } from "../../model/run.js";
import { present, sum } from "../../util/collections.js";
import type { Entry, WorkItem } from "../work/work-item.js";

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

/** Whether a cost is a list price. Tools report those, but an amount from a person or a script may be money paid. */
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
