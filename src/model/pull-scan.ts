import * as z from "zod";
import { storedFlag, storedTime } from "./ledger-parts.js";

const pullGapSchema = z.object({ from: storedTime, after: z.string().optional(), until: storedTime.optional() });

const pageMemorySchema = z
  .object({
    size: z.int().min(1),
    patience: z.int().min(1).optional().describe("How many quick answers in one run it takes to try the failed size."),
    failed: z.object({ size: z.int(), at: storedTime }).optional().describe("The last size that timed out."),
  })
  .optional();

/** How far the list of pull requests has been read. */
export const pullScanSchema = z.object({
  newest: storedTime.optional(),
  gaps: z.array(pullGapSchema),
  top: z.string().optional().describe("Hashes of the most recently changed pull requests, as they were last read."),
  open: z
    .object({ after: z.string().optional(), done: storedFlag })
    .optional()
    .describe("How far the open pull requests from before the gaps have been read."),
  census: z
    .object({ total: z.int(), highest: z.int() })
    .optional()
    .describe("How many pull requests GitHub had, and their highest number."),
  search: z
    .object({ since: storedTime, below: z.int().optional(), missing: z.int().optional() })
    .optional()
    .describe("A search for deleted pull requests: how far it has come, and how many it has yet to find."),
  pages: z
    .object({ pulls: pageMemorySchema, checks: pageMemorySchema })
    .optional()
    .describe("How many GitHub answers at once."),
});

export type PullScanState = z.infer<typeof pullScanSchema>;
export type PullGap = z.infer<typeof pullGapSchema>;
export type PageMemory = NonNullable<z.infer<typeof pageMemorySchema>>;
