import { agentsByRole, leadsWithPushes as arePushes, type Group, type Sides } from "../../measure/groups.js";
import type { Measured } from "../../measure/summary.js";
import { LEDGER_FILE, repositoryFolder } from "../../model/files.js";
import type { Inline } from "../document.js";

/** With fewer changes than this, a rate is mostly chance. */
export const FEW = 20;
/** A group with fewer changes than this is too small for its own table row, or to serve as a baseline. */
export const HANDFUL = 5;

/** The input to every part of a report: the measurements, plus values derived from them for presentation. */
export interface Subject extends Measured {
  /** Agents' pull requests, grouped by agent. An agent that both authored and assisted has a group for each role. */
  byRole: Group[];
  isClone: boolean;
  isRollUp: boolean;
  /** The path of the ledger, to which a truncated list refers the reader for the remaining changes. */
  ledgerFile: string;
  /** True if agents' work is mainly pushes, in which case the report shows pushes before pull requests. */
  leadsWithPushes: boolean;
  /** The groups that the report shows first: those of pushes if `leadsWithPushes`, or else of pull requests. */
  lead: Sides & { agents: Group[]; models: Group[] };
}

export function subjectOf(measured: Measured, isRollUp = false): Subject {
  const { groups, summary } = measured;
  const [byRole, isClone] = [agentsByRole(groups), summary.source === "clone"];
  const leadsWithPushes = arePushes(groups, isClone);
  const { total, baseline, by } = leadsWithPushes ? groups.pushes : groups;
  const lead = { total, baseline, agents: leadsWithPushes ? by.agent : byRole, models: by.model };
  const ledgerFile = isRollUp ? `${repositoryFolder("*/*")}/${LEDGER_FILE}` : LEDGER_FILE;
  return { ...measured, byRole, isClone, isRollUp, ledgerFile, leadsWithPushes, lead };
}

/** Returns the singular and plural noun for a landed change of the kind that the report leads with. */
export function leadNouns({ leadsWithPushes }: Subject): [one: string, several: string] {
  return leadsWithPushes ? ["push", "pushes"] : ["merge", "merges"];
}

export interface Finding {
  /** The action that the finding recommends. */
  title: string;
  /** The evidence: what happened, how certain that is, and links to the changes. */
  content: Inline;
  /**
   * The estimated gain from acting on the finding, which ranks it. The unit is changes, and a saving counts as the
   * number of changes that it would pay for. A finding below 1 is only informational.
   */
  stake: number;
}
