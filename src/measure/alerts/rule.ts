import type { Alert } from "../../model/alert.js";
import type { MeasureInput } from "../../model/measure-input.js";
import type { WorkItem } from "../work/work-item.js";
import type { WorkItems } from "../work/work-items.js";

/** What a rule looks at. */
export type Situation = MeasureInput & WorkItems;

export interface Finding extends Omit<Alert, "kind"> {
  /** The work that it is about, newest first. */
  items: WorkItem[];
}

/** Its findings, the gravest first. Each sentence says what happened, how sure that is, and what to do. */
export type Rule = (situation: Situation) => Finding[];
