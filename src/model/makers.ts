import * as z from "zod";
import { storedFlag as flag } from "./ledger-parts.js";
import { markerSchema, ROLES } from "./marker.js";

/** What the ledger holds of who made a pull request or a push. */

export const engagementSchema = z.object({
  ...markerSchema.shape,
  role: z.enum(ROLES),
  source: z.enum(["marker", "parked", "lines", "label", "fingerprint", "note", "checkpoint", "correction"]),
  mark: z.string().optional().describe("The kind of mark that decided a fingerprint."),
  runTurns: z
    .int()
    .optional()
    .describe("Where a trailer's running total names no session, how many turns that had had."),
  mergedOnly: flag.describe("Known only from evidence that an unmerged pull request cannot have."),
});

/** Read from a change's commits. */
export const originFields = {
  routine: z
    .enum(["release", "account"])
    .optional()
    .describe("It is a version bump or a release, or its account is listed under automation."),
  likeness: z
    .string()
    .optional()
    .describe("Short hashes of its subject without numbers, and of its files if they are few."),
  person: z.string().optional().describe("A short hash that says only whether two changes had the same person."),
  folder: z
    .string()
    .optional()
    .describe(
      "The folder that holds most of its files, at most four deep. With areas: false, a short hash of each part.",
    ),
  byWorkflow: flag.describe("A workflow's account began it, and its agent's marks name no workflow."),
  checkpointIds: z.string().optional().describe("The Entire checkpoints that its commits name."),
};

/** Read with git, from beside a change's commits. */
export const recordFields = {
  noted: z
    .object({ of: z.string().describe("A hash of the notes."), engagements: z.array(engagementSchema).optional() })
    .optional()
    .describe("The agents to which git-ai's notes give a tenth of its added lines."),
  checkpointed: z.array(engagementSchema).optional().describe("Its part of each session in its Entire checkpoints."),
  declared: z
    .object({ of: z.string().describe("A hash of where it was looked for."), workflow: z.string().optional() })
    .optional()
    .describe("The workflow that had declared the prefix of its subject."),
};

export const unreadSchema = z
  .object({
    notes: z.int().optional().describe("Changes with a git-ai note that could not be read."),
    checkpoints: z.int().optional().describe("Changes with an Entire checkpoint that could not be read."),
    absent: z.int().optional().describe("Changes that name checkpoints, where the repository holds none of them."),
    stopped: z.string().optional().describe("Why not all records could be tried."),
    unlisted: z.string().optional().describe("Why it is not known whether there are notes."),
    diffs: z.int().optional().describe("Commits that had to be compared, of which a clone lacks a file."),
  })
  .optional()
  .describe("What the last report could not read with git, lines aside.");
