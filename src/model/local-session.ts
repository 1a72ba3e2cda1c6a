import * as z from "zod";
import { storedFlag, storedNumber, storedOid, storedTime } from "./ledger-parts.js";
import { markerSchema } from "./marker.js";

/** This machine's sessions, as an `out` folder remembers them. Agents delete their logs, so they cannot be read again. */

export const SESSIONS_FILE = "sessions.json";
export const SESSIONS_VERSION = 1;

/** How long a session's work may take to land before it is undelivered. */
export const LANDING_DAYS = 30;

export const FATES = ["landed", "undelivered", "waiting", "no edits", "unknown"] as const;
export type SessionFate = (typeof FATES)[number];

const landingSchema = z.object({
  commit: storedOid.describe("The commit that put the change on a counted branch."),
  pullRequest: storedNumber.optional(),
  lines: z.int().describe("How many of the change's lines the session wrote."),
  share: z.number().min(0).max(1).describe("How much of the change this machine's sessions account for."),
  engagement: markerSchema.describe("The part of the session that was for this change."),
});

const sessionSchema = z.object({
  at: storedTime.describe("When it ended."),
  engagement: markerSchema,
  activity: z.string(),
  edited: storedFlag.describe("It changed files of this repository."),
  linesWritten: z.int(),
  landings: z.array(landingSchema),
  rest: markerSchema
    .optional()
    .describe("The part for edits that came after its last landing, and that have not landed."),
  comparedUntil: storedTime.optional().describe("How far the history went in which its work was last looked for."),
  requests: z.string().optional().describe("Hashes of a few of its requests' ids, by which a fork's copy is known."),
});

export const localSessionsSchema = z.object({
  version: z.literal(SESSIONS_VERSION),
  generator: z.string().optional(),
  repository: z.string(),
  firstCommit: storedOid.optional().describe("Tells apart two projects of one name that have no remote."),
  sessions: z.array(sessionSchema).default([]),
});

export type LocalSession = z.infer<typeof sessionSchema>;
