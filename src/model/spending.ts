import * as z from "zod";
import { storedFlag, storedNumber, storedOid, storedTime } from "./ledger-parts.js";
import { ROLES, SESSION_OUTCOMES } from "./marker.js";
import { isOwnedBy, isWholeOwner } from "./repository-name.js";

/** Costs from job logs, tasks and bills. They are kept apart from the ledger, since they cannot all be read again. */

/** Beside each ledger. */
export const SPENDING_FILE = "spending.json";
/** At the top of the branch, for every repository. Only `import` writes it. */
export const BILLS_FILE = "bills.json";
export const SPENDING_FILES = [SPENDING_FILE, BILLS_FILE];
export const SPENDING_VERSION = 1;

/** What `report` reads runs from. */
export const RUN_SOURCES = ["job-log", "copilot-task"] as const;
export type RunSource = (typeof RUN_SOURCES)[number];

const usd = z.number().min(0);

const sessionSchema = z.object({
  at: storedTime.describe("When it started."),
  endedAt: storedTime.optional(),
  agent: z.string(),
  id: z.string().optional().describe("The agent's own id for it, which a stamp gives as its run."),
  attempt: z.int().optional().describe("In a workflow run, the attempt."),
  job: z.string().optional().describe("In a workflow run, the job's key."),
  workflow: z.string().optional(),
  model: z.string().optional(),
  costUsd: usd.optional().describe("Absent where it is unknown."),
  minCostUsd: usd.optional().describe("In its place, the last total of a session that was killed."),
  outcome: z.enum(SESSION_OUTCOMES).optional(),
  relation: z
    .enum(["opened", "worked", "visited"])
    .optional()
    .describe("It made its pull request's branch, was given the work, or was called in and may only have reviewed."),
  pullRequest: storedNumber.optional(),
  head: z.string().optional().describe("A hash of its branch's name."),
  commit: storedOid.optional().describe("The head that it ran on."),
  inFork: storedFlag.describe("Its branch is a fork's."),
  pushed: z.string().optional().describe("The commits that the agent added while it ran."),
  otherCommits: z.array(storedTime).optional().describe("When the agent made its other commits on that pull request."),
  commitsAsOf: storedTime.optional().describe("That pull request's `at` when its commits were read."),
});

const runSchema = z.object({
  source: z.enum(RUN_SOURCES).describe("What it was read from."),
  id: z.string().describe("The workflow run or the task."),
  at: storedTime.describe("When it last changed."),
  attempts: z.int().optional(),
  final: storedFlag.describe("All of it was read and understood. Any other run is tried again."),
  expired: storedFlag.describe("What was not read of it is gone from GitHub, so only `rebuild` tries it again."),
  sessions: z.array(sessionSchema).describe("Empty where the agent never started."),
});

const readingSchema = z.object({
  refused: storedFlag.describe("The token may not read this source."),
  behind: storedFlag.describe("Some runs are still to be read."),
  knownSince: storedTime.optional().describe("The earliest window start for which every run was read."),
  newest: storedTime.optional().describe("The newest run at the time."),
  workflows: z.string().optional().describe("A hash of the workflows that it was read for."),
  failed: z.int().optional().describe("How many logs that GitHub still has could not be read."),
});

const billedDaySchema = z.object({
  day: z.iso.date(),
  agent: z.string(),
  role: z.enum(ROLES).optional(),
  usd,
  covers: z.enum(["day", "month"]).describe("Whether it pays for that day's work, or for its whole month's."),
  until: z.iso
    .date()
    .optional()
    .describe("The last day that it can hold, where it was imported before its month ended."),
});

const feeShareSchema = z.object({
  agent: z.string(),
  role: z.enum(ROLES).optional(),
  workflow: z.string().optional(),
  month: z.string(),
  usd,
  over: z.int().describe("The merges or reviews, in all repositories, that it was shared over."),
});

const identity = { repository: z.string(), repositoryId: z.int().optional() };
const signed = { version: z.literal(SPENDING_VERSION), generator: z.string().optional() };

export const spendingSchema = z.object({
  ...signed,
  ...identity,
  reading: z.record(z.string(), readingSchema).default({}).describe("How far each source of runs has been read."),
  rollUp: z
    .object({ repositories: z.int(), fees: z.array(feeShareSchema) })
    .optional()
    .describe("How the last roll-up shared the fees that several repositories have in common."),
  runs: z.array(runSchema).default([]),
  bills: z.array(billedDaySchema).default([]).describe("In a folder, a copy of this repository's imported bills."),
});

export const billsSchema = z.object({ ...signed, days: z.array(billedDaySchema.extend(identity)).default([]) });

export type StoredSession = z.infer<typeof sessionSchema>;
export type StoredRun = z.infer<typeof runSchema>;
export type SourceProgress = z.infer<typeof readingSchema>;
export type BilledDay = z.infer<typeof billedDaySchema>;
export type FeeShare = z.infer<typeof feeShareSchema>;
export type SpendingFile = z.infer<typeof spendingSchema>;
export type Spending = Omit<SpendingFile, "version" | "generator" | "repository" | "repositoryId">;
export type BillsFile = z.infer<typeof billsSchema>;

/** Whether a run needs no more reading. Retrying expired logs would use up the requests that new ones need. */
export function isSettled(run: StoredRun | undefined): boolean {
  return Boolean(run?.final ?? run?.expired);
}

/**
 * Whether two daily bills may be the same charge. One of GitHub's usage reports lists a charge under the organisation
 * that another lists under a repository.
 */
export function mayHold(a: BillsFile["days"][number], b: BillsFile["days"][number]): boolean {
  const holds = (wide: BillsFile["days"][number], narrow: BillsFile["days"][number]): boolean =>
    isWholeOwner(wide.repository) && isOwnedBy(narrow.repository, wide.repository);
  return a.covers === "day" && b.covers === "day" && (holds(a, b) || holds(b, a));
}

export function noSpending(): Spending {
  return { reading: {}, runs: [], bills: [] };
}

/** A source's name as messages show it, such as "job log". */
export function sourceInWords(source: string): string {
  return source.replaceAll("-", " ");
}
