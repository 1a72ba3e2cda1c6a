import * as z from "zod";
import { addDays, type Window } from "../util/time.js";
import { afterMergeFields, blamesSchema, lineScanSchema } from "./after-merge.js";
import type { Change } from "./ledger-parts.js";
import {
  changeSchema,
  storedFlag as flag,
  storedOid as oid,
  storedNumber as pullNumber,
  storedTime as time,
} from "./ledger-parts.js";
import { engagementSchema, originFields, recordFields, unreadSchema } from "./makers.js";
import { markerSchema } from "./marker.js";
import { reviewAndCheckFields } from "./pull-checks.js";
import { pullScanSchema } from "./pull-scan.js";

export const LEDGER_VERSION = 1;
/** How far apart two changes may be for one to take the other over, or to be matched with it by likeness alone. */
export const LOOK_BACK_DAYS = 30;

export const OUTCOMES = ["open", "merged", "rejected", "closed"] as const;
export const KINDS = ["feature", "fix", "refactor", "tests", "docs", "chore"] as const;
export const EVIDENCE = ["back-reference", "trailer", "diff", "manual", "unconfirmed"] as const;

const shortIds = z.string().regex(/^[0-9a-f ]+$/, "is not a list of commit ids");
const outdated = flag.describe("Read under other rules or before a force-push. It goes once a window reaches it.");

const revertSchema = changeSchema.extend({
  evidence: z.enum(EVIDENCE),
  at: time,
  relanded: changeSchema.optional().describe("The change that put the original back, if it is in again."),
});

const automation = z.enum(["dependency-bots", "backports", "automation"]).optional();
const size = z.object({ files: z.int(), additions: z.int().optional(), deletions: z.int().optional() }).optional();
const picks = shortIds.optional().describe("The commits that it says it cherry-picks.");

export const rowSchema = z.object({
  number: pullNumber,
  outcome: z.enum(OUTCOMES),
  title: z.string(),
  createdAt: time,
  at: time.describe("When it closed or, while it is open, last changed."),
  commit: oid.optional().describe("The commit that landed it."),
  landedByBot: flag.describe("Closed on GitHub, but its change is on a counted branch."),
  landingHint: flag.describe("Its title or a label says that a bot landed it, which proves nothing alone."),
  closedAs: z.literal("rejected").optional().describe("Its outcome before a landing was found, if not closed."),
  cherryPicked: flag.describe("Landed by cherry-picks of all its commits."),
  landedTitle: z.string().optional().describe("A hash of the title that landed, where that is not its title now."),
  landedWith: shortIds.optional().describe("The other commits that a rebase merge, or cherry-picks, landed."),
  base: z
    .enum(["other", "reached"])
    .optional()
    .describe("Into an uncounted branch; reached if its change is on a counted one."),
  into: z.string().optional().describe("A hash of its base branch's name."),
  carriedBy: pullNumber.optional().describe("The pull request that took its change on to another branch."),
  holdsLandings: z.int().optional().describe("Unmerged, how many other pull requests' landings it holds."),
  automation,
  fork: z.string().optional().describe("On a fork's pull request, its author's association with the repository."),
  head: z.string().optional().describe("A hash of its branch's name."),
  closes: z.array(pullNumber).optional(),
  kind: z.enum(KINDS),
  size,
  commits: shortIds.optional().describe("The commits that it holds, merges aside."),
  merges: shortIds.optional().describe("The merge commits that it holds."),
  unlisted: z.int().optional().describe("How many more commits it holds than were read."),
  picks,
  fromHead: flag.describe("In a clone, its commits are from its ref under refs/pull."),
  fromCounted: flag.describe("From a counted branch, where each of its commits counts already."),
  hasOldCommits: flag.describe("Its commits are old enough to belong to a pull request that was not read."),
  ownersKnown: flag.describe("GitHub was asked which other pull requests hold its commits."),
  borrowed: z.int().optional().describe("How many of its commits belong to other pull requests, and gave it no marks."),
  lastCommitAt: time.optional().describe("While it is open, the date of its newest commit."),
  ...reviewAndCheckFields,
  engagements: z.array(engagementSchema).optional(),
  unsized: flag.describe("An agent marks only later commits, whose share of the lines is still to be read."),
  minorMarks: z.array(z.string()).optional().describe("Agents that mark only later commits, with under a tenth of it."),
  problems: z.array(z.string()).optional().describe("Why a marker or typed line could not be read."),
  claim: z.string().optional().describe("A hash of what it says it reverts."),
  reverts: z.array(revertSchema).optional(),
  blames: blamesSchema,
  ...originFields,
  ...recordFields,
  ...afterMergeFields,
});

export const pushSchema = z.object({
  commit: oid,
  at: time,
  title: z.string().describe("Its subject."),
  automation,
  kind: z.enum(KINDS),
  size,
  picks,
  unchecked: flag.describe("GitHub has yet to say whether a pull request landed it. Until then it is in no figure."),
  outdated,
  engagements: z.array(engagementSchema).optional(),
  reverts: z.array(revertSchema).optional(),
  blames: blamesSchema,
  ...originFields,
  ...recordFields,
  ...afterMergeFields,
});

const claimSchema = changeSchema.extend({
  at: time,
  form: z.enum(["revert", "reland", "other"]).describe("What its title calls it."),
  targets: z.array(
    changeSchema.extend({
      evidence: z.enum(EVIDENCE),
      aside: z
        .enum(["matched", "covered"])
        .optional()
        .describe("Under another title, what the counts of lines show. A target that is only covered needs sameText."),
      sameText: z.boolean().optional().describe("Whether the lines themselves bear it out, once read."),
    }),
  ),
  digest: z.string().optional(),
  since: time.describe("The start of the window in which its targets were looked for."),
  outdated,
});

export const landingSchema = z.object({
  pullRequest: pullNumber,
  commit: oid,
  at: time,
  title: z
    .string()
    .optional()
    .describe("Where the commit only hints at the pull request, a hash of the title it must have."),
  engagements: z.array(engagementSchema).optional(),
  outdated,
});

export const parkedSchema = z.object({
  at: time,
  engagement: markerSchema,
  pullRequest: pullNumber.optional(),
  head: z.string().optional(),
  issue: pullNumber.optional(),
  commit: oid.optional().describe("The commit that landed the change that it was found in."),
  share: z.number().optional().describe("With commit, how much of that change its machine's sessions account for."),
  local: z
    .enum(["landed", "waiting", "undelivered", "unknown"])
    .optional()
    .describe("In a clone's ledger, it is a session of the machine that wrote it, and this became of it."),
  erased: flag.describe("It was a marker in the body, until something replaced the body."),
  requests: z
    .string()
    .optional()
    .describe("Hashes of a few of its requests' ids, by which a fork's copy of it is known."),
  joined: pullNumber.optional(),
});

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
  recordSince: time.optional().describe("The same under any earlier rules, which is where track records begin."),
  pulls: pullScanSchema,
  branches: z.record(
    z.string(),
    z.object({
      tip: oid,
      gaps: z.array(historyGapSchema),
      began: time.optional().describe("The date of its first commit, where a scan has reached that."),
    }),
  ),
  formerBranches: z.array(z.string()).optional().describe("Hashes of names that a counted branch had before."),
  commitsToJudge: z.array(z.object({ commit: oid, at: time })),
  pullsToRead: z.array(pullNumber),
  unreadable: z.array(z.object({ number: pullNumber, at: time.optional(), fork: z.string().optional() })),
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
  localSessions: z
    .object({ read: z.int(), withoutEdits: z.int(), withoutEditsUsd: z.number().nullable(), unreadable: z.int() })
    .optional()
    .describe("In a clone, the sessions of the machine that wrote it, within the window."),
  scan: scanSchema,
  lineScan: lineScanSchema,
  unread: unreadSchema,
  archives: z.array(z.string().regex(/^ledger-[\d-]+\.json$/)).optional(),
  parked: z.array(parkedSchema).default([]),
  landings: z.array(landingSchema).default([]),
  claims: z.array(claimSchema).default([]),
  pushes: z.array(pushSchema).default([]).describe("Commits on a counted branch that no pull request landed."),
});

export type UnreadRecords = NonNullable<Ledger["unread"]>;
export type Engagement = z.infer<typeof engagementSchema>;
export type Revert = z.infer<typeof revertSchema>;
export type Row = z.infer<typeof rowSchema>;
export type Push = z.infer<typeof pushSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Landing = z.infer<typeof landingSchema>;
export type Parked = z.infer<typeof parkedSchema>;
export type HistoryGap = z.infer<typeof historyGapSchema>;
export type Scan = z.infer<typeof scanSchema>;
export type Outcome = (typeof OUTCOMES)[number];
export type Kind = (typeof KINDS)[number];
export type Evidence = (typeof EVIDENCE)[number];

/** In memory, rows of every year are held by number. */
export type Ledger = Omit<z.infer<typeof ledgerSchema>, "version" | "generator" | "pullRequests" | "archives"> & {
  rows: Map<number, Row>;
};

/**
 * When the repository began, or undefined if the scan has not reached its first commit. Pull requests count too, since
 * a rewritten history may be younger than they are.
 */
export function beginningOf({ scan, rows }: Ledger): string | undefined {
  const dates = Object.values(scan.branches).map(({ began }) => began ?? "");
  if (dates.length === 0 || dates.includes("")) return undefined;
  return [...dates, ...[...rows.values()].map(({ createdAt }) => createdAt)].sort()[0];
}

/** An author or an assistant, and not a reviewer. */
export function isMaker(engagement: Pick<Engagement, "role">): boolean {
  return engagement.role !== "reviewer";
}

/** Whether a revert is proven. A comparison of the diffs' text (`sameText`) overrides one of line counts (`aside`). */
export function isConfirmed({ evidence, aside, sameText }: Claim["targets"][number]): boolean {
  return evidence !== "unconfirmed" && (sameText ?? aside !== "covered");
}

export function isOnCountedBranch(row: Row | undefined): row is Row {
  return row?.outcome === "merged" && row.base !== "other";
}

/** Enough of a commit's id to tell it from the others of a repository. */
export function shortId(oid: string): string {
  return oid.slice(0, 12);
}

/** Lists of commits are stored as one text, since there are several for every pull request. */
export function joinIds(oids: string[]): string | undefined {
  return oids.map(shortId).join(" ") || undefined;
}

export function splitIds(ids: string | undefined): string[] {
  return ids?.split(" ") ?? [];
}

/** A pull request or a push. */
export type Landed = Row | Push;

export function isRow(landed: Landed): landed is Row {
  return "number" in landed;
}

/** The short ids of the commits that landed a change. */
export function landedBy(landed: Landed): string[] {
  const others = isRow(landed) ? splitIds(landed.landedWith) : [];
  return landed.commit ? [shortId(landed.commit)].concat(others) : others;
}

export function changeFor(landed: Landed): Change {
  return isRow(landed) ? { pullRequest: landed.number } : { commit: landed.commit };
}

/** How far back a scan reads: work in the window may take over, borrow from or undo what came shortly before it. */
export function horizonOf({ start }: Window): string {
  return addDays(start, -LOOK_BACK_DAYS);
}

/** The name of the track record that an engagement counts in. */
export function recordKeyOf({ key, workflow, agent }: Engagement): string {
  return key ?? workflow ?? agent;
}
