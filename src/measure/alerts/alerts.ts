import * as z from "zod";
import { reasonsIncomplete } from "../completeness.js";
import { failingRuns } from "./failing-runs.js";
import { fewerMerges } from "./fewer-merges.js";
import { idleFees } from "./idle-fee.js";
import { outsiders } from "./outsiders.js";
import { recentDrops } from "./recent-drop.js";
import { type AlertDetails, findingSchema, type Rule, type Situation } from "./rule.js";
import { staleWork } from "./stale.js";

/** In the order that a report gives them. */
const RULES: Rule[] = [recentDrops, failingRuns, idleFees, fewerMerges, staleWork, outsiders];

export const alertSchema = z.object({ kind: z.enum(RULES.map(({ kind }) => kind)), ...findingSchema.shape });

export type RaisedAlert = Omit<Rule, "find"> & AlertDetails;

/** The summary's alerts, in its order, each with the work behind it. */
export function raiseAlerts(situation: Situation): RaisedAlert[] {
  const doubt = reasonsIncomplete(situation).length > 0 ? " The scan is incomplete, so these counts may change." : "";
  return RULES.flatMap(({ find, ...rule }) =>
    find(situation).map((finding) => ({ ...rule, ...finding, sentence: finding.sentence + doubt })),
  );
}
