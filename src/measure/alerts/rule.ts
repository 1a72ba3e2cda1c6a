import * as z from "zod";
import type { MeasureInput } from "../../model/measure-input.js";
import type { Cases } from "../comparisons/cases.js";
import type { Groups } from "../groups.js";
import type { WorkItem } from "../work/work-item.js";
import type { WorkItems } from "../work/work-items.js";

/** What a rule looks at. */
export type Situation = MeasureInput & WorkItems & { groups: Groups; cases: Cases };

export const findingSchema = z.object({
  dimension: z.enum(["agent", "workflow", "total"]),
  name: z.string(),
  sentence: z.string(),
});

export interface AlertDetails extends z.infer<typeof findingSchema> {
  /** The work that it is about, newest first. */
  items: WorkItem[];
}

export interface Rule {
  kind: string;
  /** The alert's heading in the report. */
  title: string;
  /** The label of the list of changes behind the alert. */
  changes: string;
  /** The gravest first. Each sentence says what happened, how sure that is, and what to do. */
  find(situation: Situation): AlertDetails[];
}
