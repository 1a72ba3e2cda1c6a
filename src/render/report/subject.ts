import { type RaisedAlert, raiseAlerts } from "../../measure/alerts/alerts.js";
import { decidedIn } from "../../measure/figures.js";
import { type Populations, populationsOf, type Stream } from "../../measure/populations.js";
import type { Measured } from "../../measure/summary.js";

/** What every part of a report is about. */
export interface Subject extends Measured {
  rows: Populations;
  alerts: RaisedAlert[];
  isClone: boolean;
  /** Agents' work here is pushes, so those come first. */
  leadsWithPushes: boolean;
  /** The rows that come first: of pushes, or of pull requests by role. */
  lead: Stream;
}

export function subjectOf(measured: Measured): Subject {
  const { source, total, pushes } = measured.summary;
  const rows = populationsOf(measured);
  const isClone = source === "clone";
  // In a clone, a project that rebases has nearly all of its pull requests among the pushes.
  const leadsWithPushes = pushes.total.merged > decidedIn(total) && (isClone || decidedIn(total) === 0);
  return {
    ...measured,
    rows,
    alerts: measured.summary.alerts.length > 0 ? raiseAlerts(measured) : [],
    isClone,
    leadsWithPushes,
    lead: leadsWithPushes ? rows.pushes : { ...rows, agents: rows.byRole },
  };
}

/** The word for one of the changes that the report leads with, once it is in. */
export function leadNouns({ leadsWithPushes }: Subject): [one: string, several: string] {
  return leadsWithPushes ? ["push", "pushes"] : ["merge", "merges"];
}
