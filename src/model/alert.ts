import * as z from "zod";

/** In the order that a report gives them. */
export const ALERT_KINDS = ["recent-drop", "failing-runs", "idle-fee", "stale", "outsiders"] as const;

export const alertSchema = z.object({
  kind: z.enum(ALERT_KINDS),
  dimension: z.enum(["agent", "workflow", "total"]),
  name: z.string(),
  sentence: z.string(),
});

/** Something that needs attention now. */
export type Alert = z.infer<typeof alertSchema>;
