import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  changeSchema,
  storedEntry,
  storedFlag,
  storedNumber,
  storedOid,
  storedTime
} from "./chunk-TPV6XLMF.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  addDays,
  parseJson
} from "./chunk-O3POLL5P.js";
import {
  ascending,
  groupBy,
  present,
  unique
} from "./chunk-RXWPWVC3.js";
import {
  ROLES,
  markerSchema,
  sameRun
} from "./chunk-LOSRAS34.js";
import {
  SIGNATURE
} from "./chunk-XWM22EZF.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  record,
  string
} from "./chunk-XSDNJ572.js";

// src/model/files.ts
var LEDGER_FILE = "ledger.json";
var REPORT_FILE = "README.md";
var SUMMARY_FILE = "summary.json";
var PAGE_FILE = "index.html";
var NOTES_FILE = "notes.jsonl";
var PARKED_FOLDER = "parked";
var CHARTS = ["agents", "survival", "rates", "months", "cost", "weekly"];
var BADGES = ["accept", "revert", "survival", "cost"];
var RENDERED_FILES = [
  REPORT_FILE,
  SUMMARY_FILE,
  PAGE_FILE,
  NOTES_FILE,
  ...CHARTS.map((name) => `charts/${name}.svg`),
  ...BADGES.map((name) => `badges/${name}.svg`)
];
function repositoryFolder(repository) {
  return `repos/${repository}`;
}

// src/model/after-merge.ts
var SETTLING_DAYS = 30;
var FIX_DAYS = 14;
var DIFF_LIMITS = { fileBytes: 8 * 1024 * 1024, commitBytes: 16 * 1024 * 1024, commitLines: 4e5 };
var tracedSchema = storedEntry({
  under: string().describe("A hash of its commits and of the rules. When that changes, it is read again."),
  settled: storedFlag.describe("Its 30 days are read, and nothing more is to be learnt."),
  gap: _enum(["too-large", "missing", "off-branch", "relanded"]).optional().describe("Why it has no lines, unless it added none that count.")
});
var takerSchema = storedEntry({
  commit: storedOid,
  lines: int(),
  mainly: storedFlag.describe("Within 14 days, and over half of the code that it removed.")
});
var afterMergeFields = {
  lines: storedEntry({ added: int(), kept: int() }).optional().describe("The lines that it added, and those of them that were still there 30 days later."),
  fixes: array(changeSchema.extend({ evidence: _enum(["named", "lines"]) })).optional().describe("Later changes that fixed it."),
  takenBy: array(takerSchema).optional().describe("The landings that took the most of its lines."),
  traced: tracedSchema.optional().describe("How far its lines have been followed with git."),
  sharesFiles: record(storedOid, boolean()).optional().describe("By the commit of each change that it blames, whether it touches one of that change's files.")
};
var blamesSchema = array(changeSchema).optional().describe("What it names as the cause of a fault.");
var lineScanSchema = storedEntry({
  asOf: storedTime.describe("Changes that were 30 days old by then were due."),
  stopped: string().optional().describe("Why not all of them could be tried."),
  anchors: array(storedEntry({ commit: storedOid, at: storedTime })).describe("Each branch's last commit by then. Once one has left its branch, all lines are read again.")
}).optional().describe("The last report's reading of lines.");
function isDue({ at }, asOf) {
  return addDays(at, SETTLING_DAYS) <= asOf;
}
function isRelanded({ reverts = [] }) {
  return reverts.findLast(({ evidence }) => evidence !== "unconfirmed")?.relanded !== void 0;
}

// src/model/pull-checks.ts
var reviewAndCheckFields = {
  approved: storedFlag,
  effort: storedEntry({
    touched: boolean().optional().describe("Changes were requested, or another author added a commit."),
    rounds: int().optional().describe("The different commits that other people reviewed."),
    readyAt: storedTime.optional().describe("When it stopped being a draft. Absent where it never was one.")
  }).optional().describe("What a merge asked of people."),
  failedHeads: array(storedOid).optional(),
  checksPending: storedFlag,
  gates: storedEntry({ passed: int(), escalated: int() }).optional(),
  gatesOf: string().optional().describe("A hash of the names of the checks that were counted as gates."),
  unknown: array(_enum(["checks", "reviews"])).optional().describe("What could not be read.")
};
function gatesDigest(names) {
  return digest(JSON.stringify(names.map((name) => name.toLowerCase()).sort())).slice(0, 6);
}
var RERUN_DAYS = 30;

// src/model/pull-scan.ts
var pullGapSchema = storedEntry({ from: storedTime, after: string().optional(), until: storedTime.optional() });
var pageMemorySchema = storedEntry({
  size: int().min(1),
  patience: int().min(1).optional().describe("How many quick answers it takes to try twice as many.")
}).optional();
var pullScanSchema = storedEntry({
  newest: storedTime.optional(),
  gaps: array(pullGapSchema),
  top: string().optional().describe("Hashes of the most recently changed pull requests, as they were last read."),
  open: storedEntry({ after: string().optional(), done: storedFlag }).optional().describe("How far the open pull requests from before the gaps have been read."),
  census: storedEntry({ total: int(), highest: int() }).optional().describe("How many pull requests GitHub had, and their highest number."),
  search: storedEntry({ since: storedTime, below: int().optional(), missing: int().optional() }).optional().describe("A search for deleted pull requests: how far it has come, and how many it has yet to find."),
  pages: storedEntry({ pulls: pageMemorySchema, checks: pageMemorySchema }).optional().describe("How many GitHub answers at once.")
});

// src/model/ledger.ts
var LEDGER_VERSION = 1;
var OUTCOMES = ["open", "merged", "rejected", "closed"];
var KINDS = ["feature", "fix", "refactor", "tests", "docs", "chore"];
var EVIDENCE = ["back-reference", "trailer", "diff", "manual", "unconfirmed"];
var shortIds = string().regex(/^[0-9a-f ]+$/, "is not a list of commit ids");
var outdated = storedFlag.describe("Read under other rules or before a force-push. It goes once a window reaches it.");
var engagementSchema = storedEntry({
  ...markerSchema.shape,
  role: _enum(ROLES),
  source: _enum(["marker", "parked", "lines", "label", "fingerprint", "correction"]),
  mark: string().optional().describe("The kind of mark that decided a fingerprint."),
  mergedOnly: storedFlag.describe("Known only from evidence that an unmerged pull request cannot have.")
});
var revertSchema = changeSchema.extend({
  evidence: _enum(EVIDENCE),
  at: storedTime,
  relanded: changeSchema.optional().describe("The change that put the original back, if it is in again.")
});
var automation = _enum(["dependency-bots", "backports", "automation"]).optional();
var size = storedEntry({ files: int(), additions: int().optional(), deletions: int().optional() }).optional();
var picks = shortIds.optional().describe("The commits that it says it cherry-picks.");
var rowSchema = storedEntry({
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
  ...afterMergeFields
});
var pushSchema = storedEntry({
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
  ...afterMergeFields
});
var claimSchema = changeSchema.extend({
  at: storedTime,
  form: _enum(["revert", "reland", "other"]).describe("What its title calls it."),
  targets: array(
    changeSchema.extend({
      evidence: _enum(EVIDENCE),
      sameText: boolean().optional().describe("Whether the lines themselves bear diff evidence out, once read.")
    })
  ),
  digest: string().optional(),
  since: storedTime.describe("The start of the window in which its targets were looked for."),
  outdated
});
var landingSchema = storedEntry({
  pullRequest: storedNumber,
  commit: storedOid,
  at: storedTime,
  title: string().optional().describe("Where the commit only hints at the pull request, a hash of the title it must have."),
  engagements: array(engagementSchema).optional(),
  outdated
});
var parkedSchema = storedEntry({
  at: storedTime,
  engagement: storedEntry(markerSchema.shape),
  pullRequest: storedNumber.optional(),
  head: string().optional(),
  issue: storedNumber.optional(),
  shared: storedFlag.describe("This pull request's part of a run that worked on several."),
  erased: storedFlag.describe("It was a marker in the body, until something replaced the body."),
  joined: storedNumber.optional()
});
var historyGapSchema = storedEntry({
  from: storedTime,
  tip: storedOid,
  after: string().optional(),
  until: storedOid.optional(),
  waiting: array(storedOid).optional()
});
var scanSchema = storedEntry({
  rules: string().describe("A hash of the rules that read text. When it changes, the window is read again."),
  knownSince: storedTime.optional().describe("The earliest window start that a scan has completed."),
  recordSince: storedTime.optional().describe("The same under any earlier rules, which is where track records begin."),
  pulls: pullScanSchema,
  branches: record(string(), storedEntry({ tip: storedOid, gaps: array(historyGapSchema) })),
  formerBranches: array(string()).optional().describe("Hashes of names that a counted branch had before."),
  commitsToJudge: array(storedEntry({ commit: storedOid, at: storedTime })),
  pullsToRead: array(storedNumber),
  unreadable: array(storedEntry({ number: storedNumber, at: storedTime.optional(), fork: string().optional() })),
  stopped: string().optional().describe("Why the last scan did not finish.")
});
var archiveSchema = storedEntry({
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
  scan: scanSchema,
  lineScan: lineScanSchema,
  archives: array(string().regex(/^ledger-[\d-]+\.json$/)).optional(),
  parked: array(parkedSchema).default([]),
  landings: array(landingSchema).default([]),
  claims: array(claimSchema).default([]),
  pushes: array(pushSchema).default([]).describe("Commits on a counted branch that no pull request landed.")
});
function isMaker(engagement) {
  return engagement.role !== "reviewer";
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
function recordKeyOf({ key, workflow, agent }) {
  return key ?? workflow ?? agent;
}

// src/model/trust.ts
function isInsider(association) {
  return ["owner", "member", "collaborator"].includes(association.toLowerCase());
}
function isByInsider({ fork }) {
  return !fork || isInsider(fork);
}
function isTrusted({ trust = [] }, row) {
  return isByInsider(row) || trust.some((level) => level === "all" || level === row.fork);
}
function forkOf(association) {
  return association?.toLowerCase().replaceAll("_", "-");
}

// src/ledger/parked.ts
var WAITING_DAYS = 14;
var parkedFileSchema = parkedSchema.extend({
  version: literal(LEDGER_VERSION),
  generator: string().optional(),
  repository: string(),
  repositoryId: int().optional()
});
function runKey({ agent, run }) {
  return JSON.stringify([agent, run]);
}
function placeOf({ pullRequest, head }) {
  return String(pullRequest ?? head ?? "");
}
function entryKey(entry) {
  return runKey(entry.engagement) + placeOf(entry);
}
function formatParked(file) {
  const path = `${PARKED_FOLDER}/${digest(file.repository.toLowerCase() + entryKey(file))}.json`;
  return [path, `${JSON.stringify({ version: LEDGER_VERSION, generator: SIGNATURE, ...file })}
`];
}
function parseParked(text) {
  return parkedFileSchema.safeParse(parseJson(text.trim())).data;
}
function entryIn(parked) {
  const {
    version: _version,
    generator: _generator,
    repository: _name,
    repositoryId: _id,
    ...entry
  } = parked;
  return parkedSchema.parse(entry);
}
function isSameEntry(a, b) {
  const facts = ({ joined: _joined, shared: _shared, ...rest }) => JSON.stringify(entryIn(rest));
  return a.engagement.run === b.engagement.run && facts(a) === facts(b);
}
function isAlreadyParked(parked, entry) {
  return parked.some((known) => isSameEntry(known, entry));
}
function takeInParked(ledger, entries) {
  if (entries.length === 0) return false;
  let isAnyNew = false;
  const byRun = groupBy(ledger.parked, (entry) => runKey(entry.engagement));
  const toRead = new Set(ledger.scan.pullsToRead);
  for (const entry of entries.toSorted(ascending(({ at }) => at))) {
    const known = byRun.get(runKey(entry.engagement)) ?? [];
    const earlier = known.find((other) => placeOf(other) === placeOf(entry)) ?? known.find((other) => placeOf(other) === "" || placeOf(entry) === "" && known.length === 1);
    if (earlier && (earlier.at > entry.at || isSameEntry(earlier, entry))) continue;
    isAnyNew = true;
    const all = [...known.filter((other) => other !== earlier), { ...entryIn(entry), joined: entry.pullRequest }];
    if (all.length > 1) {
      for (const part of all) if (part.pullRequest) part.shared = true;
    }
    byRun.set(runKey(entry.engagement), all);
    for (const number of present([earlier?.joined, entry.pullRequest])) toRead.add(number);
  }
  ledger.parked = [...byRun.values()].flat();
  ledger.scan.pullsToRead = [...toRead];
  return isAnyNew;
}
function erasedRuns(earlier, fresh) {
  if (!earlier || !isByInsider(fresh)) return [];
  const before = earlier.engagements ?? [];
  const now = (fresh.engagements ?? []).filter(({ source }) => source === "marker" || source === "parked");
  const isStillThere = (one) => now.some(
    (other) => other.run === one.run && (other.agent === one.agent || !before.some((old) => sameRun(old, other)))
  );
  return before.filter((one) => one.source === "marker" && one.run !== void 0 && !isStillThere(one)).map((one) => ({
    at: earlier.createdAt,
    engagement: markerSchema.parse(one),
    pullRequest: fresh.number,
    erased: true
  }));
}
function joinParked(ledger) {
  const waiting = ledger.parked.filter((entry) => entry.joined === void 0 && (entry.head || entry.issue));
  if (waiting.length === 0) return;
  const rows = [...ledger.rows.values()].sort(ascending((row) => row.number));
  const own = rows.filter(isByInsider);
  const byHead = groupBy(own, (row) => row.head);
  for (const entry of waiting) {
    const isNext = (row2) => (row2.outcome === "open" || row2.at >= entry.at) && row2.createdAt <= addDays(entry.at, WAITING_DAYS);
    const row = byHead.get(entry.head ?? "")?.find(isNext) ?? own.find((other) => other.closes?.includes(entry.issue ?? 0) && isNext(other));
    if (!row) continue;
    entry.joined = row.number;
    ledger.scan.pullsToRead = unique([...ledger.scan.pullsToRead, row.number]);
  }
}
function unjoined({ parked, rows }) {
  const loose = parked.filter((entry) => !rows.has(entry.joined ?? 0) && !entry.erased);
  if (loose.length === 0) return [];
  const stamped = new Set([...rows.values()].filter(isByInsider).flatMap((row) => row.engagements?.map(runKey) ?? []));
  return loose.filter((entry) => !entry.engagement.run || !stamped.has(runKey(entry.engagement)));
}

export {
  LEDGER_FILE,
  REPORT_FILE,
  SUMMARY_FILE,
  PAGE_FILE,
  NOTES_FILE,
  PARKED_FOLDER,
  CHARTS,
  BADGES,
  RENDERED_FILES,
  repositoryFolder,
  SETTLING_DAYS,
  FIX_DAYS,
  DIFF_LIMITS,
  afterMergeFields,
  isDue,
  isRelanded,
  gatesDigest,
  RERUN_DAYS,
  LEDGER_VERSION,
  KINDS,
  rowSchema,
  pushSchema,
  landingSchema,
  parkedSchema,
  archiveSchema,
  ledgerSchema,
  isMaker,
  isOnCountedBranch,
  shortId,
  joinIds,
  splitIds,
  isRow,
  landedBy,
  changeFor,
  LOOK_BACK_DAYS,
  recordKeyOf,
  isInsider,
  isByInsider,
  isTrusted,
  forkOf,
  WAITING_DAYS,
  formatParked,
  parseParked,
  isAlreadyParked,
  takeInParked,
  erasedRuns,
  joinParked,
  unjoined
};
