import * as z from "zod";
import { addDays } from "../util/time.js";
import { changeSchema, storedFlag, storedOid, storedTime } from "./ledger-parts.js";

/** How long after its landing a change's lines are counted. */
export const SETTLING_DAYS = 30;
/** A later change counts as a follow-up fix only if it replaces the earlier one's lines within this many days. */
export const FIX_DAYS = 14;

/** Limits on what is read of a diff. docs/after-the-merge.md lists them. */
export const DIFF_LIMITS = { fileBytes: 8 * 1024 * 1024, commitBytes: 16 * 1024 * 1024, commitLines: 400_000 } as const;

const tracedSchema = z.object({
  under: z.string().describe("A hash of its commits and of the rules. When that changes, it is read again."),
  amid: z.string().optional().describe("A hash of the reverts within its 30 days, which can give lines back."),
  settled: storedFlag.describe("Its 30 days are read, and nothing more is to be learnt."),
  added: z.int().optional().describe("The lines that it added, while it has no lines to say so."),
  gap: z
    .enum(["too-large", "missing", "off-branch", "relanded", "routine"])
    .optional()
    .describe("Why it has no lines, unless it added none that count."),
});

const takerSchema = z.object({
  commit: storedOid,
  lines: z.int(),
  mainly: storedFlag.describe("Within 14 days, and over half of the code that it removed."),
});

/** What became of a pull request or a push once it was in. */
export const afterMergeFields = {
  lines: z
    .object({ added: z.int(), kept: z.int() })
    .optional()
    .describe("The lines that it added, and those of them that were still there 30 days later."),
  fixes: z
    .array(changeSchema.extend({ evidence: z.enum(["named", "lines"]) }))
    .optional()
    .describe("Later changes that fixed it."),
  takenBy: z.array(takerSchema).optional().describe("The landings that took the most of its lines."),
  traced: tracedSchema.optional().describe("How far its lines have been followed with git."),
  sharesFiles: z
    .record(storedOid, z.boolean())
    .optional()
    .describe(
      "By the commit of each change that it blames, whether it touches one of that change's files, and more than comments.",
    ),
};

/** Kept out of `afterMergeFields`, since it comes from the change's own text and must not survive a rescan. */
export const blamesSchema = z.array(changeSchema).optional().describe("What it names as the cause of a fault.");

export const lineScanSchema = z
  .object({
    asOf: storedTime.describe("Changes that were 30 days old by then were due."),
    stopped: z.string().optional().describe("Why not all of them could be tried."),
    anchors: z
      .array(z.object({ commit: storedOid, at: storedTime }))
      .describe("Each branch's last commit by then. Once one has left its branch, all lines are read again."),
  })
  .optional()
  .describe("The last report's reading of lines.");

export type Traced = z.infer<typeof tracedSchema>;
export type Taker = z.infer<typeof takerSchema>;
export type LineScan = NonNullable<z.infer<typeof lineScanSchema>>;

/** Whether a change's lines were traced, but are left out of the figures because they say nothing of its quality. */
export function isWithheld(gap: Traced["gap"]): boolean {
  return gap === "relanded" || gap === "routine";
}

export function isDue({ at }: { at: string }, asOf: string): boolean {
  return addDays(at, SETTLING_DAYS) <= asOf;
}

/** Whether a change was reverted and landed again. Its lines then belong to the change that put them back. */
export function isRelanded({ reverts = [] }: { reverts?: { evidence: string; relanded?: object }[] }): boolean {
  return reverts.findLast(({ evidence }) => evidence !== "unconfirmed")?.relanded !== undefined;
}
