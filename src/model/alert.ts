import * as z from "zod";

export const alertSchema = z.object({
  kind: z.enum(["recent-drop", "failing-runs", "idle-fee", "stale", "outsiders"]),
  dimension: z.enum(["agent", "workflow", "total"]),
  name: z.string(),
  sentence: z.string(),
});

/** Something that needs attention now. */
export type Alert = z.infer<typeof alertSchema>;
