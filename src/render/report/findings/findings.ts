import { decidedIn } from "../../../measure/figures.js";
import { present } from "../../../util/collections.js";
import type { Finding, Subject } from "../subject.js";
import { areaFinding, comparisonFindings } from "./comparisons.js";
import { costFinding } from "./cost.js";
import { lossFinding, trendFinding, workflowFindings } from "./outcomes.js";

const MOST_FINDINGS = 5;

/** What a maintainer should do, in order of what is at stake. Half a scan supports nothing. */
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
  // Dollars are a third of the question, so they always have a place.
  return present([...others.sort(byStake).slice(0, MOST_FINDINGS - (cost ? 1 : 0)), cost]).sort(byStake);
}
