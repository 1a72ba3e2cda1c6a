import { unjoined } from "../../ledger/parked.js";
import type { MeasureInput, RepositoryData } from "../../model/measure-input.js";
import { ascending } from "../../util/collections.js";
import { isInside, widenedTo } from "../../util/time.js";
import { applyCosts, type Costs } from "../costs/apply-costs.js";
import { ownPushes, pullRequestItems } from "./counted-once.js";
import { Policy } from "./policy.js";
import type { WorkItem } from "./work-item.js";

export interface WorkItems extends Costs {
  /** Pull requests that are open, and have not changed since before the window. They count only as stale. */
  dormant: WorkItem[];
}

/** The one way from ledgers and policy to what is counted. `items` are those in the window, each repository's oldest first. */
export function workItems(input: MeasureInput): WorkItems {
  const { window } = input;
  const all = input.repositories.flatMap((data) => itemsOf(data, input));
  const dormant = all
    .filter(({ outcome, at }) => outcome === "open" && at < window.start)
    .map((item): WorkItem => ({ ...item, outcome: "dormant" }));
  return { ...applyCosts(all, input), dormant };
}

/** The first item that `matches`, with its costs, whether or not it is in the window. */
export function findWorkItem(input: MeasureInput, matches: (item: WorkItem) => boolean): WorkItem | undefined {
  const all = input.repositories.flatMap((data) => itemsOf(data, input));
  const found = all.find(matches);
  if (!found) return undefined;
  const { window } = input;
  const month = `${found.at.slice(0, 7)}-01`;
  const around = isInside(window, found.at) ? window : widenedTo({ ...window, last: window.today }, month);
  return applyCosts(all, { ...input, window: around }).items.find(matches);
}

function itemsOf(data: RepositoryData, { evidence, window }: MeasureInput): WorkItem[] {
  const policy = new Policy(data, evidence, window.today);
  const items = [
    ...pullRequestItems(data.ledger, policy),
    ...ownPushes(data).map((push) => policy.ofPush(push)),
    ...unjoined(data.ledger).map((entry) => policy.ofRun(entry)),
  ];
  const [byTime, byName] = [
    ascending<WorkItem>(({ at }) => at),
    ascending<WorkItem>(({ row, push }) => String(row?.number ?? push?.commit).padStart(10, "0")),
  ];
  return items.sort((a, b) => byTime(a, b) || byName(a, b));
}
