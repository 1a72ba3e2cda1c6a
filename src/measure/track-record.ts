import type { MeasureInput } from "../model/measure-input.js";
import { present, sum } from "../util/collections.js";
import { widenedTo } from "../util/time.js";
import { survivalOf } from "./after-merge.js";
import type { Entry } from "./costs/entries.js";
import { makersUnshared } from "./costs/reviewers.js";
import { type Figures, figuresOf } from "./figures.js";
import { having, type Share } from "./shares.js";
import { ratio } from "./statistics/proportions.js";
import { isAgentWork, isBaseline, isDecided, type WorkItem } from "./work/work-item.js";
import { workItems } from "./work/work-items.js";

const RECENT_ITEMS = 20;

export interface History {
  /** Oldest first. */
  items: WorkItem[];
  /** Fees and bills of makers that had no work to be shared over. */
  unshared: Entry[];
  /** The line survival of pull requests with no agent. */
  baselineSurvival: number | null;
}

export const NO_HISTORY: History = { items: [], unshared: [], baselineSurvival: null };

/** All the agent work whose reverts have been looked for. It outlives the window. */
export function agentHistory(input: MeasureInput): History {
  const starts = present(input.repositories.flatMap(({ ledger: { scan } }) => [scan.knownSince, scan.recordSince]));
  const work = workItems({ ...input, window: widenedTo(input.window, starts.sort()[0] ?? input.window.start) });
  return {
    items: work.items.filter(isAgentWork),
    unshared: makersUnshared(work),
    baselineSurvival: meanSurvival(work.items.filter(isBaseline)),
  };
}

export function meanSurvival(items: WorkItem[]): number | null {
  const survivals = present(items.filter(({ outcome }) => outcome === "merged").map(survivalOf));
  return ratio(
    sum(survivals, (share) => share),
    survivals.length,
  );
}

export interface TrackRecord {
  recent: Figures;
  /** Lines take 30 days to settle, so for a busy step these are older changes than the recent ones. */
  settled: Figures;
}

export function trackRecord(name: string, shares: Share[]): TrackRecord {
  const last = (some: Share[]): Figures => figuresOf(name, some.slice(-RECENT_ITEMS));
  return {
    recent: last(shares.filter(({ item }) => isDecided(item))),
    settled: last(having(shares, "merged").filter(({ item }) => survivalOf(item) !== undefined)),
  };
}
