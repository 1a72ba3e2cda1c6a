import * as z from "zod";
import { changeSchema, storedEntry } from "./ledger-parts.js";

/** What became of a pull request or a push once it was in. */
export const afterMergeFields = {
  lines: storedEntry({ added: z.int(), kept: z.int() })
    .optional()
    .describe("The lines that it added, and those of them that were still there 30 days later."),
  fixes: z
    .array(changeSchema.extend({ evidence: z.enum(["named", "lines"]) }))
    .optional()
    .describe("Later changes that fixed it."),
};

/** The same in a row of the summary. */
export const afterMergeFigureFields = {
  settled: z.int().describe("Merges whose lines are measured."),
  lineSurvival: z.number().nullable().describe("The mean share of a merge's lines that stayed 30 days."),
  lineSurvivalInterval: z.object({ low: z.number(), high: z.number() }).nullable(),
  rewritten: z.int().nullable().describe("Settled merges that lost over half of their lines."),
  rewriteRate: z.number().nullable(),
  rewriteInterval: z.object({ low: z.number(), high: z.number() }).nullable(),
  fixed: z.int().nullable().describe("Merges with a follow-up fix."),
  fixRate: z.number().nullable(),
  fixInterval: z.object({ low: z.number(), high: z.number() }).nullable(),
};
