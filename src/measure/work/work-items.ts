import { unjoined } from "../../ledger/parked.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { ascending, compareText } from "../../util/collections.js";
import { isInside, monthOf, widenedTo } from "../../util/time.js";
import { unreadWarnings } from "../completeness.js";
import { applyCosts, type Costs } from "../costs/apply-costs.js";
import { joinRuns } from "../costs/runs.js";
import { shareRuns } from "../costs/shared-runs.js";
import { ownPushes, pullRequestItems } from "./counted-once.js";
import { Policy } from "./policy.js";
import type { WorkItem } from "./work-item.js";

export interface WorkItems extends Costs {
  /** Pull requests that are open, and have not changed since before the window. They count only as stale. */
  dormant: WorkItem[];
}

/** All the work in the ledgers, whatever its date, each repository's oldest first. Fees and bills are not yet in its costs. */
export function allWork(input: MeasureInput): WorkItem[] {
  const each = input.repositories.map((data) => {
    const policy = new Policy(data, input.evidence, input.window);
    const items = [
      ...pullRequestItems(data.ledger, policy),
      ...ownPushes(data).map((push) => policy.ofPush(push)),
      ...unjoined(data.ledger).map((entry) => policy.ofParked(entry)),
    ].sort((a, b) => compareText(a.at, b.at) || compareText(nameOf(a), nameOf(b)));
    return { data, items };
  });
  shareRuns(each.flatMap(({ items }) => items));
  return each.flatMap(({ data, items }) => {
    const runs = joinRuns(items, data);
    return runs.length > 0 ? [...items, ...runs].sort(ascending(({ at }) => at)) : items;
  });
}

function nameOf({ row, push }: WorkItem): string {
  return String(row?.number ?? push?.commit).padStart(10, "0");
}

/** The one way from ledgers and policy to what is counted: the work in the window, oldest first over all repositories. */
export function workItems(input: MeasureInput, all = allWork(input)): WorkItems {
  const dormant = all
    .filter(({ outcome, at }) => outcome === "open" && at < input.window.start)
    .map((item): WorkItem => ({ ...item, outcome: "dormant" }));
  const costs = applyCosts(all, input);
  const inTime = (own: WorkItem[]): WorkItem[] => own.toSorted(ascending(({ at }) => at));
  const warnings = [...unreadWarnings(input), ...costs.warnings];
  return { ...costs, items: inTime(costs.items), warnings, dormant: inTime(dormant) };
}

/** The first item that `matches`, with its costs, whether or not it is in the window. */
export function findWorkItem(input: MeasureInput, matches: (item: WorkItem) => boolean): WorkItem | undefined {
  const all = allWork(input);
  const found = all.find(matches);
  if (!found) return undefined;
  const { window } = input;
  const around = isInside(window, found.at)
    ? window
    : widenedTo({ ...window, last: window.today }, `${monthOf(found.at)}-01`);
  return applyCosts(all, { ...input, window: around }).items.find(matches);
}
