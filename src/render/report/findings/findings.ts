import { decidedIn } from "../../../measure/figures.js";
import { present } from "../../../util/collections.js";
import type { Finding, Subject } from "../subject.js";
import { areaFinding, comparisonFindings } from "./comparisons.js";
import { costFinding } from "./cost.js";
import { lossFinding, trendFinding, workflowFindings } from "./outcomes.js";

const MOST_FINDINGS = 5;

/** Returns what a maintainer should do, highest stake first. An incomplete scan is too unreliable to give findings. */
export function findings(subject: Subject): Finding[] {
  if (!subject.summary.complete) return [];
  const cost = costFinding(subject);
  const hasWork = decidedIn(subject.lead.total.figures) > 0;
  const others = hasWork
    ? present([
        ...comparisonFindings(subject),
        areaFinding(subject),
        ...workflowFindings(subject),
        trendFinding(subject),
        lossFinding(subject),
      ])
    : [];
  const byStake = (a: { stake: number }, b: { stake: number }): number => b.stake - a.stake;
  // Cost is one of the report's main questions, so its finding keeps a place however low its stake.
  return present([...others.sort(byStake).slice(0, MOST_FINDINGS - (cost ? 1 : 0)), cost]).sort(byStake);
}
