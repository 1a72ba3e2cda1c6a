import { ALERT_KINDS, type Alert } from "../../model/alert.js";
import { reasonsIncomplete } from "../completeness.js";
import { failingRuns } from "./failing-runs.js";
import { idleFees } from "./idle-fee.js";
import { outsiders } from "./outsiders.js";
import { recentDrops } from "./recent-drop.js";
import type { Finding, Rule, Situation } from "./rule.js";
import { staleWork } from "./stale.js";

const RULES: Record<Alert["kind"], Rule> = {
  "recent-drop": recentDrops,
  "failing-runs": failingRuns,
  "idle-fee": idleFees,
  stale: staleWork,
  outsiders,
};

export type RaisedAlert = Alert & Finding;

/** The summary's alerts, in its order, each with the work behind it. */
export function raiseAlerts(situation: Situation): RaisedAlert[] {
  const doubt = reasonsIncomplete(situation).length > 0 ? " The scan is incomplete, so these counts may change." : "";
  return ALERT_KINDS.flatMap((kind) =>
    RULES[kind](situation).map((finding) => ({ kind, ...finding, sentence: finding.sentence + doubt })),
  );
}

export function alertsIn(situation: Situation): Alert[] {
  return raiseAlerts(situation).map(({ items: _items, ...alert }) => alert);
}
