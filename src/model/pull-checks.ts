import * as z from "zod";
import { digest } from "../util/digest.js";
import { storedFlag, storedOid, storedTime } from "./ledger-parts.js";

/** A change that fails more checks than this is simply broken, and their names teach nothing more. */
export const MOST_FAILED_CHECKS = 8;
/** GitHub lets a workflow be run again for this long. */
export const RERUN_DAYS = 30;

/** What a row holds of a pull request's reviews and checks. */
export const reviewAndCheckFields = {
  approved: storedFlag,
  effort: z
    .object({
      touched: z.boolean().optional().describe("Changes were requested, or another author added a commit."),
      rounds: z.int().optional().describe("The different commits that other people reviewed."),
      readyAt: storedTime.optional().describe("When it stopped being a draft. Absent where it never was one."),
    })
    .optional()
    .describe("What a merge asked of people."),
  failedHeads: z.array(storedOid).optional(),
  failedChecks: z
    .array(z.string())
    .optional()
    .describe("On an agent's pull request that is from no fork, the plain and short names of the checks that failed."),
  checksPending: storedFlag,
  gates: z.object({ passed: z.int(), escalated: z.int() }).optional(),
  gatesOf: z.string().optional().describe("A hash of the names of the checks that were counted as gates."),
  unknown: z
    .array(z.enum(["checks", "reviews"]))
    .optional()
    .describe("What could not be read."),
};

/** A hash of the configured gates' names, stored with a result to tell which gates it counted. */
export function gatesDigest(names: string[]): string {
  return digest(JSON.stringify(names.map((name) => name.toLowerCase()).sort())).slice(0, 6);
}
