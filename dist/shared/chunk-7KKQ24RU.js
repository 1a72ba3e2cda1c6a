import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  changeSchema,
  storedFlag,
  storedNumber,
  storedOid,
  storedTime
} from "./chunk-GHJENKY7.js";
import {
  addDays
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  ROLES,
  markerSchema
} from "./chunk-4DPCOUAP.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-ACDDX23C.js";

// src/model/after-merge.ts
var SETTLING_DAYS = 30;
var FIX_DAYS = 14;
var DIFF_LIMITS = { fileBytes: 8 * 1024 * 1024, commitBytes: 16 * 1024 * 1024, commitLines: 4e5 };
var tracedSchema = object({
  under: string().describe("A hash of its commits and of the rules. When that changes, it is read again."),
  amid: string().optional().describe("A hash of the reverts within its 30 days, which can give lines back."),
  settled: storedFlag.describe("Its 30 days are read, and nothing more is to be learnt."),
  added: int().optional().describe("The lines that it added, while it has no lines to say so."),
  gap: _enum(["too-large", "missing", "off-branch", "relanded", "routine"]).optional().describe("Why it has no lines, unless it added none that count.")
});
var takerSchema = object({
  commit: storedOid,
  lines: int(),
  mainly: storedFlag.describe("Within 14 days, and over half of the code that it removed.")
});
var afterMergeFields = {
  lines: object({ added: int(), kept: int() }).optional().describe("The lines that it added, and those of them that were still there 30 days later."),
  fixes: array(changeSchema.extend({ evidence: _enum(["named", "lines"]) })).optional().describe("Later changes that fixed it."),
  takenBy: array(takerSchema).optional().describe("The landings that took the most of its lines."),
  traced: tracedSchema.optional().describe("How far its lines have been followed with git."),
  sharesFiles: record(storedOid, boolean()).optional().describe(
    "By the commit of each change that it blames, whether it touches one of that change's files, and more than comments."
  )
};
var blamesSchema = array(changeSchema).optional().describe("What it names as the cause of a fault.");
var lineScanSchema = object({
  asOf: storedTime.describe("Changes that were 30 days old by then were due."),
  stopped: string().optional().describe("Why not all of them could be tried."),
  anchors: array(object({ commit: storedOid, at: storedTime })).describe("Each branch's last commit by then. Once one has left its branch, all lines are read again.")
}).optional().describe("The last report's reading of lines.");
function isWithheld(gap) {
  return gap === "relanded" || gap === "routine";
}
function isDue({ at }, asOf) {
  return addDays(at, SETTLING_DAYS) <= asOf;
}
function isRelanded({ reverts = [] }) {
  return reverts.findLast(({ evidence }) => evidence !== "unconfirmed")?.relanded !== void 0;
}

// src/model/makers.ts
var engagementSchema = object({
  ...markerSchema.shape,
  role: _enum(ROLES),
  source: _enum(["marker", "parked", "lines", "label", "fingerprint", "note", "checkpoint", "correction"]),
  mark: string().optional().describe("The kind of mark that decided a fingerprint."),
  runTurns: int().optional().describe("Where a trailer's running total names no session, how many turns that had had."),
  mergedOnly: storedFlag.describe("Known only from evidence that an unmerged pull request cannot have.")
});
var originFields = {
  routine: _enum(["release", "account"]).optional().describe("It is a version bump or a release, or its account is listed under automation."),
  likeness: string().optional().describe("Short hashes of its subject without numbers, and of its files if they are few."),
  person: string().optional().describe("A short hash that says only whether two changes had the same person."),
  folder: string().optional().describe(
    "The folder that holds most of its files, at most four deep. With areas: false, a short hash of each part."
  ),
  byWorkflow: storedFlag.describe("A workflow's account began it, and its agent's marks name no workflow."),
  checkpointIds: string().optional().describe("The Entire checkpoints that its commits name.")
};
var recordFields = {
  noted: object({ of: string().describe("A hash of the notes."), engagements: array(engagementSchema).optional() }).optional().describe("The agents to which git-ai's notes give a tenth of its added lines."),
  checkpointed: array(engagementSchema).optional().describe("Its part of each session in its Entire checkpoints."),
  declared: object({ of: string().describe("A hash of where it was looked for."), workflow: string().optional() }).optional().describe("The workflow that had declared the prefix of its subject.")
};
var unreadSchema = object({
  notes: int().optional().describe("Changes with a git-ai note that could not be read."),
  checkpoints: int().optional().describe("Changes with an Entire checkpoint that could not be read."),
  absent: int().optional().describe("Changes that name checkpoints, where the repository holds none of them."),
  stopped: string().optional().describe("Why not all records could be tried."),
  unlisted: string().optional().describe("Why it is not known whether there are notes."),
  diffs: int().optional().describe("Commits that had to be compared, of which a clone lacks a file.")
}).optional().describe("What the last report could not read with git, lines aside.");

// src/model/pull-checks.ts
var reviewAndCheckFields = {
  approved: storedFlag,
  effort: object({
    touched: boolean().optional().describe("Changes were requested, or another author added a commit."),
    rounds: int().optional().describe("The different commits that other people reviewed."),
    readyAt: storedTime.optional().describe("When it stopped being a draft. Absent where it never was one.")
  }).optional().describe("What a merge asked of people."),
  failedHeads: array(storedOid).optional(),
  failedChecks: array(string()).optional().describe("On an agent's pull request that is from no fork, the plain and short names of the checks that failed."),
  checksPending: storedFlag,
  gates: object({ passed: int(), escalated: int() }).optional(),
  gatesOf: string().optional().describe("A hash of the names of the checks that were counted as gates."),
  unknown: array(_enum(["checks", "reviews"])).optional().describe("What could not be read.")
};
function gatesDigest(names) {
  return digest(JSON.stringify(names.map((name) => name.toLowerCase()).sort())).slice(0, 6);
}
var MOST_FAILED_CHECKS = 8;
var RERUN_DAYS = 30;

// src/model/pull-scan.ts
var pullGapSchema = object({ from: storedTime, after: string().optional(), until: storedTime.optional() });
var pageMemorySchema = object({
  size: int().min(1),
  patience: int().min(1).optional().describe("How many quick answers it takes to try twice as many.")
}).optional();
var pullScanSchema = object({
  newest: storedTime.optional(),
  gaps: array(pullGapSchema),
  top: string().optional().describe("Hashes of the most recently changed pull requests, as they were last read."),
  open: object({ after: string().optional(), done: storedFlag }).optional().describe("How far the open pull requests from before the gaps have been read."),
  census: object({ total: int(), highest: int() }).optional().describe("How many pull requests GitHub had, and their highest number."),
  search: object({ since: storedTime, below: int().optional(), missing: int().optional() }).optional().describe("A search for deleted pull requests: how far it has come, and how many it has yet to find."),
  pages: object({ pulls: pageMemorySchema, checks: pageMemorySchema }).optional().describe("How many GitHub answers at once.")
});

// src/model/ledger.ts
var LEDGER_VERSION = 1;
var OUTCOMES = ["open", "merged", "rejected", "closed"];
var KINDS = ["feature", "fix", "refactor", "tests", "docs", "chore"];
var EVIDENCE = ["back-reference", "trailer", "diff", "manual", "unconfirmed"];
var shortIds = string().regex(/^[0-9a-f ]+$/, "is not a list of commit ids");
var outdated = storedFlag.describe("Read under other rules or before a force-push. It goes once a window reaches it.");
var revertSchema = changeSchema.extend({
  evidence: _enum(EVIDENCE),
  at: storedTime,
  relanded: changeSchema.optional().describe("The change that put the original back, if it is in again.")
});
var automation = _enum(["dependency-bots", "backports", "automation"]).optional();
var size = object({ files: int(), additions: int().optional(), deletions: int().optional() }).optional();
var picks = shortIds.optional().describe("The commits that it says it cherry-picks.");
var rowSchema = object({
  number: storedNumber,
  outcome: _enum(OUTCOMES),
  title: string(),
  createdAt: storedTime,
  at: storedTime.describe("When it closed or, while it is open, last changed."),
  commit: storedOid.optional().describe("The commit that landed it."),
  landedByBot: storedFlag.describe("Closed on GitHub, but its change is on a counted branch."),
  landingHint: storedFlag.describe("Its title or a label says that a bot landed it, which proves nothing alone."),
  closedAs: literal("rejected").optional().describe("Its outcome before a landing was found, if not closed."),
  cherryPicked: storedFlag.describe("Landed by cherry-picks of all its commits."),
  landedTitle: string().optional().describe("A hash of the title that landed, where that is not its title now."),
  landedWith: shortIds.optional().describe("The other commits that a rebase merge, or cherry-picks, landed."),
  base: _enum(["other", "reached"]).optional().describe("Into an uncounted branch; reached if its change is on a counted one."),
  into: string().optional().describe("A hash of its base branch's name."),
  carriedBy: storedNumber.optional().describe("The pull request that took its change on to another branch."),
  holdsLandings: int().optional().describe("Unmerged, how many other pull requests' landings it holds."),
  automation,
  fork: string().optional().describe("On a fork's pull request, its author's association with the repository."),
  head: string().optional().describe("A hash of its branch's name."),
  closes: array(storedNumber).optional(),
  kind: _enum(KINDS),
  size,
  commits: shortIds.optional().describe("The commits that it holds, merges aside."),
  merges: shortIds.optional().describe("The merge commits that it holds."),
  unlisted: int().optional().describe("How many more commits it holds than were read."),
  picks,
  fromHead: storedFlag.describe("In a clone, its commits are from its ref under refs/pull."),
  fromCounted: storedFlag.describe("From a counted branch, where each of its commits counts already."),
  hasOldCommits: storedFlag.describe("Its commits are old enough to belong to a pull request that was not read."),
  ownersKnown: storedFlag.describe("GitHub was asked which other pull requests hold its commits."),
  borrowed: int().optional().describe("How many of its commits belong to other pull requests, and gave it no marks."),
  lastCommitAt: storedTime.optional().describe("While it is open, the date of its newest commit."),
  ...reviewAndCheckFields,
  engagements: array(engagementSchema).optional(),
  unsized: storedFlag.describe("An agent marks only later commits, whose share of the lines is still to be read."),
  minorMarks: array(string()).optional().describe("Agents that mark only later commits, with under a tenth of it."),
  problems: array(string()).optional().describe("Why a marker or typed line could not be read."),
  claim: string().optional().describe("A hash of what it says it reverts."),
  reverts: array(revertSchema).optional(),
  blames: blamesSchema,
  ...originFields,
  ...recordFields,
  ...afterMergeFields
});
var pushSchema = object({
  commit: storedOid,
  at: storedTime,
  title: string().describe("Its subject."),
  automation,
  kind: _enum(KINDS),
  size,
  picks,
  unchecked: storedFlag.describe("GitHub has yet to say whether a pull request landed it. Until then it is in no figure."),
  outdated,
  engagements: array(engagementSchema).optional(),
  reverts: array(revertSchema).optional(),
  blames: blamesSchema,
  ...originFields,
  ...recordFields,
  ...afterMergeFields
});
var claimSchema = changeSchema.extend({
  at: storedTime,
  form: _enum(["revert", "reland", "other"]).describe("What its title calls it."),
  targets: array(
    changeSchema.extend({
      evidence: _enum(EVIDENCE),
      aside: _enum(["matched", "covered"]).optional().describe("Under another title, what the counts of lines show. A target that is only covered needs sameText."),
      sameText: boolean().optional().describe("Whether the lines themselves bear it out, once read.")
    })
  ),
  digest: string().optional(),
  since: storedTime.describe("The start of the window in which its targets were looked for."),
  outdated
});
var landingSchema = object({
  pullRequest: storedNumber,
  commit: storedOid,
  at: storedTime,
  title: string().optional().describe("Where the commit only hints at the pull request, a hash of the title it must have."),
  engagements: array(engagementSchema).optional(),
  outdated
});
var parkedSchema = object({
  at: storedTime,
  engagement: markerSchema,
  pullRequest: storedNumber.optional(),
  head: string().optional(),
  issue: storedNumber.optional(),
  commit: storedOid.optional().describe("The commit that landed the change that it was found in."),
  share: number().optional().describe("With commit, how much of that change its machine's sessions account for."),
  local: _enum(["landed", "waiting", "undelivered", "unknown"]).optional().describe("In a clone's ledger, it is a session of the machine that wrote it, and this became of it."),
  erased: storedFlag.describe("It was a marker in the body, until something replaced the body."),
  requests: string().optional().describe("Hashes of a few of its requests' ids, by which a fork's copy of it is known."),
  joined: storedNumber.optional()
});
var historyGapSchema = object({
  from: storedTime,
  tip: storedOid,
  after: string().optional(),
  until: storedOid.optional(),
  waiting: array(storedOid).optional()
});
var scanSchema = object({
  rules: string().describe("A hash of the rules that read text. When it changes, the window is read again."),
  knownSince: storedTime.optional().describe("The earliest window start that a scan has completed."),
  recordSince: storedTime.optional().describe("The same under any earlier rules, which is where track records begin."),
  pulls: pullScanSchema,
  branches: record(
    string(),
    object({
      tip: storedOid,
      gaps: array(historyGapSchema),
      began: storedTime.optional().describe("The date of its first commit, where a scan has reached that.")
    })
  ),
  formerBranches: array(string()).optional().describe("Hashes of names that a counted branch had before."),
  commitsToJudge: array(object({ commit: storedOid, at: storedTime })),
  pullsToRead: array(storedNumber),
  unreadable: array(object({ number: storedNumber, at: storedTime.optional(), fork: string().optional() })),
  stopped: string().optional().describe("Why the last scan did not finish.")
});
var archiveSchema = object({
  version: literal(LEDGER_VERSION),
  generator: string().optional(),
  pullRequests: array(rowSchema)
});
var ledgerSchema = archiveSchema.extend({
  repository: string(),
  repositoryId: int().optional(),
  url: string().optional(),
  private: boolean(),
  source: _enum(["github", "clone"]),
  scannedOn: storedTime,
  commitsWithoutPull: int().optional().describe("In a clone, commits in the window that name no pull request."),
  localSessions: object({ read: int(), withoutEdits: int(), withoutEditsUsd: number().nullable(), unreadable: int() }).optional().describe("In a clone, the sessions of the machine that wrote it, within the window."),
  scan: scanSchema,
  lineScan: lineScanSchema,
  unread: unreadSchema,
  archives: array(string().regex(/^ledger-[\d-]+\.json$/)).optional(),
  parked: array(parkedSchema).default([]),
  landings: array(landingSchema).default([]),
  claims: array(claimSchema).default([]),
  pushes: array(pushSchema).default([]).describe("Commits on a counted branch that no pull request landed.")
});
function beginningOf({ scan, rows }) {
  const dates = Object.values(scan.branches).map(({ began }) => began ?? "");
  if (dates.length === 0 || dates.includes("")) return void 0;
  return [...dates, ...[...rows.values()].map(({ createdAt }) => createdAt)].sort()[0];
}
function isMaker(engagement) {
  return engagement.role !== "reviewer";
}
function isConfirmed({ evidence, aside, sameText }) {
  return evidence !== "unconfirmed" && (sameText ?? aside !== "covered");
}
function isOnCountedBranch(row) {
  return row?.outcome === "merged" && row.base !== "other";
}
function shortId(oid) {
  return oid.slice(0, 12);
}
function joinIds(oids) {
  return oids.map(shortId).join(" ") || void 0;
}
function splitIds(ids) {
  return ids?.split(" ") ?? [];
}
function isRow(landed) {
  return "number" in landed;
}
function landedBy(landed) {
  const others = isRow(landed) ? splitIds(landed.landedWith) : [];
  return landed.commit ? [shortId(landed.commit)].concat(others) : others;
}
function changeFor(landed) {
  return isRow(landed) ? { pullRequest: landed.number } : { commit: landed.commit };
}
var LOOK_BACK_DAYS = 30;
function horizonOf({ start }) {
  return addDays(start, -LOOK_BACK_DAYS);
}
function recordKeyOf({ key, workflow, agent }) {
  return key ?? workflow ?? agent;
}

export {
  SETTLING_DAYS,
  FIX_DAYS,
  DIFF_LIMITS,
  afterMergeFields,
  isWithheld,
  isDue,
  isRelanded,
  recordFields,
  gatesDigest,
  MOST_FAILED_CHECKS,
  RERUN_DAYS,
  LEDGER_VERSION,
  KINDS,
  rowSchema,
  pushSchema,
  landingSchema,
  parkedSchema,
  archiveSchema,
  ledgerSchema,
  beginningOf,
  isMaker,
  isConfirmed,
  isOnCountedBranch,
  shortId,
  joinIds,
  splitIds,
  isRow,
  landedBy,
  changeFor,
  LOOK_BACK_DAYS,
  horizonOf,
  recordKeyOf
};
