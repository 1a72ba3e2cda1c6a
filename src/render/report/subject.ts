import { agentsByRole, leadsWithPushes as arePushes, type Group, type Sides } from "../../measure/groups.js";
import type { Measured } from "../../measure/summary.js";
import { LEDGER_FILE, repositoryFolder } from "../../model/files.js";
import type { Inline } from "../document.js";

/** With fewer changes than this, a rate is mostly chance. */
export const FEW = 20;
/** With fewer than this, a row is not worth its room. */
export const HANDFUL = 5;

/** What every part of a report is about. */
export interface Subject extends Measured {
  /** Agents' pull requests, with the roles apart where an agent has both. */
  byRole: Group[];
  isClone: boolean;
  isRollUp: boolean;
  /** Where a reader finds the changes that a cut list lacks. */
  ledgerFile: string;
  /** Agents' work here is pushes, so those come first. */
  leadsWithPushes: boolean;
  /** The groups that come first: of pushes, or of pull requests by role. */
  lead: Sides & { agents: Group[]; models: Group[] };
}

export function subjectOf(measured: Measured, isRollUp = false): Subject {
  const { groups, summary } = measured;
  const [byRole, isClone] = [agentsByRole(groups), summary.source === "clone"];
  const leadsWithPushes = arePushes(groups, isClone);
  const { total, baseline, by } = leadsWithPushes ? groups.pushes : groups;
  const lead = { total, baseline, agents: leadsWithPushes ? by.agent : byRole, models: by.model };
  const ledgerFile = isRollUp ? `${repositoryFolder("OWNER/NAME")}/${LEDGER_FILE}` : LEDGER_FILE;
  return { ...measured, byRole, isClone, isRollUp, ledgerFile, leadsWithPushes, lead };
}

/** The word for one of the changes that the report leads with, once it is in. */
export function leadNouns({ leadsWithPushes }: Subject): [one: string, several: string] {
  return leadsWithPushes ? ["push", "pushes"] : ["merge", "merges"];
}

export interface Finding {
  /** What to do. */
  title: string;
  /** What happened, how sure that is, and the changes. */
  content: Inline;
  /** How many changes, or the cost of how many, acting on it could win. Below 1 it is only worth knowing. */
  stake: number;
}
