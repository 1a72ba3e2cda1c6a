import * as z from "zod";
import { markerSchema, ROLES } from "./marker.js";

export const LEDGER_VERSION = 1;

export const OUTCOMES = ["open", "merged", "rejected", "closed"] as const;
export const KINDS = ["feature", "fix", "refactor", "tests", "docs", "chore"] as const;
export const EVIDENCE = ["back-reference", "trailer", "diff", "manual", "unconfirmed"] as const;

const time = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, "is not a time");
const pullNumber = z.int().min(1);
const oid = z.string().regex(/^[0-9a-f]{7,64}$/, "is not a commit id");
const flag = z.literal(true).optional();

const engagementSchema = markerSchema.extend({
  role: z.enum(ROLES),
  source: z.enum(["marker", "parked", "lines", "label", "fingerprint", "correction"]),
  mark: z.string().optional().describe("The kind of mark that decided a fingerprint."),
  mergedOnly: flag.describe("Known only from evidence that an unmerged pull request cannot have."),
});

const changeSchema = z.object({ commit: oid.optional(), pullRequest: pullNumber.optional() });

const revertSchema = changeSchema.extend({
  evidence: z.enum(EVIDENCE),
  at: time,
  relanded: changeSchema.optional().describe("The change that put the original back, if it is in again."),
});

const rowSchema = z.object({
  number: pullNumber,
  outcome: z.enum(OUTCOMES),
  title: z.string(),
  createdAt: time,
  at: time.describe("When it closed or, while it is open, last changed."),
  commit: oid.optional().describe("The commit that landed it."),
  landedByBot: flag,
  landingHint: flag.describe("Its title or a label says that a bot landed it, which proves nothing alone."),
  base: z
    .enum(["other", "reached"])
    .optional()
    .describe("Into an uncounted branch; reached if its change is on a counted one."),
  automation: z.enum(["dependency-bots", "backports", "automation"]).optional(),
  fork: z.string().optional().describe("On a fork's pull request, its author's association with the repository."),
  head: z.string().optional().describe("A hash of its branch's name."),
  closes: z.array(pullNumber).optional(),
  kind: z.enum(KINDS),
  size: z.object({ files: z.int(), additions: z.int().optional(), deletions: z.int().optional() }).optional(),
  approved: flag,
  failedHeads: z.array(oid).optional(),
  checksPending: flag,
  gates: z.object({ passed: z.int(), escalated: z.int() }).optional(),
  unknown: z
    .array(z.enum(["checks", "reviews"]))
    .optional()
    .describe("What could not be read."),
  engagements: z.array(engagementSchema).optional(),
  problems: z.array(z.string()).optional().describe("Why a marker or typed line could not be read."),
  claim: z.string().optional().describe("A hash of what it says it reverts."),
  reverts: z.array(revertSchema).optional(),
});

const claimSchema = changeSchema.extend({
  at: time,
  form: z.enum(["revert", "reland", "other"]).describe("What its title calls it."),
  targets: z.array(changeSchema.extend({ evidence: z.enum(EVIDENCE) })),
  digest: z.string().optional(),
  since: time.describe("The start of the window in which its targets were looked for."),
});

const landingSchema = z.object({
  pullRequest: pullNumber,
  commit: oid,
  at: time,
  title: z
    .string()
    .optional()
    .describe("Where the commit only hints at the pull request, a hash of the title it must have."),
  engagements: z.array(engagementSchema).optional(),
});

export const parkedSchema = z.object({
  at: time,
  engagement: markerSchema,
  pullRequest: pullNumber.optional(),
  head: z.string().optional(),
  issue: pullNumber.optional(),
  shared: flag.describe("This pull request's part of a run that worked on several."),
  joined: pullNumber.optional(),
});

const pullGapSchema = z.object({ from: time, after: z.string().optional(), until: time.optional() });

const historyGapSchema = z.object({
  from: time,
  tip: oid,
  after: z.string().optional(),
  until: oid.optional(),
  waiting: z.array(oid).optional(),
});

const scanSchema = z.object({
  rules: z.string().describe("A hash of the rules that read text. When it changes, the window is read again."),
  knownSince: time.optional().describe("The earliest window start that a scan has completed."),
  pulls: z.object({ newest: time.optional(), gaps: z.array(pullGapSchema) }),
  branches: z.record(z.string(), z.object({ tip: oid, gaps: z.array(historyGapSchema) })),
  commitsToJudge: z.array(z.object({ commit: oid, at: time })),
  pullsToRead: z.array(pullNumber),
  unreadable: z.array(z.object({ number: pullNumber, at: time.optional() })),
  stopped: z.string().optional().describe("Why the last scan did not finish."),
});

export const archiveSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  generator: z.string().optional(),
  pullRequests: z.array(rowSchema),
});

export const ledgerSchema = archiveSchema.extend({
  repository: z.string(),
  repositoryId: z.int().optional(),
  url: z.string().optional(),
  private: z.boolean(),
  source: z.enum(["github", "clone"]),
  scannedOn: time,
  commitsWithoutPull: z.int().optional().describe("In a clone, commits in the window that name no pull request."),
  scan: scanSchema,
  archives: z.array(z.string().regex(/^ledger-[\d-]+\.json$/)).optional(),
  parked: z.array(parkedSchema).default([]),
  landings: z.array(landingSchema).default([]),
  claims: z.array(claimSchema).default([]),
});

export type Engagement = z.infer<typeof engagementSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Revert = z.infer<typeof revertSchema>;
export type Row = z.infer<typeof rowSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Landing = z.infer<typeof landingSchema>;
export type Parked = z.infer<typeof parkedSchema>;
export type PullGap = z.infer<typeof pullGapSchema>;
export type HistoryGap = z.infer<typeof historyGapSchema>;
export type Scan = z.infer<typeof scanSchema>;
export type Outcome = (typeof OUTCOMES)[number];
export type Kind = (typeof KINDS)[number];
export type Evidence = (typeof EVIDENCE)[number];

/** In memory, rows of every year are held by number. */
export type Ledger = Omit<z.infer<typeof ledgerSchema>, "version" | "generator" | "pullRequests" | "archives"> & {
  rows: Map<number, Row>;
};

/** An author or an assistant, and not a reviewer. */
export function isMaker(engagement: Pick<Engagement, "role">): boolean {
  return engagement.role !== "reviewer";
}
