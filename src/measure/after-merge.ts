import { mean, sampleStandardDeviation } from "simple-statistics";
import type { afterMergeFigureFields } from "../model/after-merge.js";
import type { Figures } from "../model/summary.js";
import { count, present } from "../util/collections.js";
import type { Share } from "./shares.js";
import { ratio, wilson, Z_95 } from "./statistics/proportions.js";
import type { WorkItem } from "./work/work-item.js";
import { observedOf } from "./work/work-item.js";

/** The share of a change's lines that stayed. Absent until it is measured. */
export function survivalOf(item: WorkItem): number | undefined {
  const lines = observedOf(item)?.lines;
  return lines && lines.kept / lines.added;
}

export function afterMergeFigures(merged: Share[]): Pick<Figures, keyof typeof afterMergeFigureFields> {
  const survivals = present(merged.map(({ item }) => survivalOf(item)));
  const settled = survivals.length;
  const rewritten = count(survivals, (share) => share < 0.5);
  const fixed = count(merged, ({ item }) => observedOf(item)?.fixes);
  const lineSurvival = settled > 0 ? mean(survivals) : null;
  const reach = settled > 1 ? (Z_95 * sampleStandardDeviation(survivals)) / Math.sqrt(settled) : 1;
  return {
    settled,
    lineSurvival,
    lineSurvivalInterval:
      lineSurvival === null
        ? null
        : { low: Math.max(0, lineSurvival - reach), high: Math.min(1, lineSurvival + reach) },
    rewritten: settled > 0 ? rewritten : null,
    rewriteRate: ratio(rewritten, settled),
    rewriteInterval: wilson(rewritten, settled),
    fixed,
    fixRate: ratio(fixed, merged.length),
    fixInterval: wilson(fixed, merged.length),
  };
}
