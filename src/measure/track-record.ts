import type { Figures } from "../model/figures.js";
import type { MeasureInput } from "../model/measure-input.js";
import { present, sum } from "../util/collections.js";
import { widenedTo } from "../util/time.js";
import { survivalOf } from "./after-merge.js";
import { makersUnshared } from "./costs/apply-costs.js";
import { figuresOf } from "./figures.js";
import { recentChanges } from "./health.js";
import { type Lessons, lessonsFrom } from "./lessons.js";
import { having, type Share } from "./shares.js";
import { ratio } from "./statistics/proportions.js";
import { type Entry, isAgentWork, isBaseline, type WorkItem } from "./work/work-item.js";
import { type WorkItems, workItems } from "./work/work-items.js";

export interface AgentHistory {
  /** Oldest first. */
  items: WorkItem[];
  /** Fees and bills of makers that had no work to be shared over. */
  unshared: Entry[];
  /** The line survival of pull requests with no agent. */
  baselineSurvival: number | null;
}

export const NO_HISTORY: AgentHistory = { items: [], unshared: [], baselineSurvival: null };

/** All the work whose reverts have been looked for. It outlives the window. */
export function workOnRecord(input: MeasureInput): WorkItems {
  const starts = present(input.repositories.flatMap(({ ledger: { scan } }) => [scan.knownSince, scan.recordSince]));
  return workItems({ ...input, window: widenedTo(input.window, starts.sort()[0] ?? input.window.start) });
}

export function agentHistory(input: MeasureInput, work = workOnRecord(input)): AgentHistory {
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
  lessons: Lessons;
}

export function trackRecord(shares: Share[]): TrackRecord {
  const recent = recentChanges(shares);
  const settled = recentChanges(having(shares, "merged").filter(({ item }) => survivalOf(item) !== undefined));
  return { recent: figuresOf("", recent), settled: figuresOf("", settled), lessons: lessonsFrom(recent, settled) };
}
