import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  automationOf,
  fileLookups,
  githubSource,
  isAutomated,
  isDependencyBot,
  loadLocalSessions
} from "./chunk-7RBMD7JJ.js";
import {
  FEW_FILES,
  LEAST_REPEATS,
  Ownership,
  allCommitsOf,
  heldBy,
  hideFolders,
  inOrderOfMerging,
  loadFolders,
  routineIn,
  withoutPrivate
} from "./chunk-BEILHBIR.js";
import {
  FolderStore,
  LEAST_SHARE,
  enterLocalSessions,
  readWeighedEngagements
} from "./chunk-35N63Z4Y.js";
import {
  DamagedLedger,
  GitHubAccess,
  RENDERED_FILES,
  RepositoryFiles,
  billsOf,
  configFor,
  erasedRuns,
  findToken,
  folderOnBranch,
  hostsFrom,
  identityOf,
  inTheWay,
  isOwnCommit,
  isSeveral,
  joinParked,
  pLimit,
  readTips,
  repositoryFolder,
  takeInParked
} from "./chunk-47Z4RGQT.js";
import {
  windowOf
} from "./chunk-IS2GVX6C.js";
import {
  LANDING_DAYS
} from "./chunk-VNPUIHI3.js";
import {
  decodeConfig,
  readLocalConfig
} from "./chunk-VARMPOWI.js";
import {
  warnOfLogs
} from "./chunk-NP3WRDSS.js";
import {
  clipped,
  isPlainName
} from "./chunk-3LZFPCVK.js";
import {
  keepHeapSmall
} from "./chunk-DKNGYLQC.js";
import {
  BareCopy,
  OUT_OF_TIME,
  UNCOUNTED_FILES,
  heldOf,
  hintsAtLanding,
  isCountedLine,
  landingTimes,
  landingsIn,
  lands,
  listFiles,
  pathRule,
  pullsLandedBy,
  readBlobs,
  readChanges,
  readCloneHistory,
  readPatches,
  rulesFor,
  withSettings
} from "./chunk-WSSTPLDU.js";
import {
  MOST_CHECKPOINTS,
  REFERENCE,
  Text,
  accountOf,
  checkpointIdsOf,
  hasOutcomeLabel,
  hasRun,
  identity,
  isIdentityOf,
  isMergeCommit,
  lacksWorkflow,
  landedEngagements,
  landedTitleOf,
  numbersIn,
  numbersMatching,
  otherRepositoriesIn,
  picksIn,
  readEngagements,
  subjectOf,
  titleKey
} from "./chunk-LKONKTPW.js";
import {
  bareLogin,
  builtInName
} from "./chunk-SJXHJXC4.js";
import {
  NoGit,
  USUAL_DEFAULTS,
  git,
  gitSettings,
  openClone,
  readBoundary,
  readCommittedFile,
  readRefs
} from "./chunk-5SLZ7ZDM.js";
import {
  CONFIG_PATH,
  TOP_FOLDER,
  folderOf
} from "./chunk-CJT7ERQ3.js";
import {
  kindOf
} from "./chunk-G4AHFRAQ.js";
import {
  ACCOUNT,
  BILLS_FILE,
  COMMIT,
  CursorRefused,
  LARGEST_PAGE,
  OverBudget,
  Overloaded,
  PAGE_INFO,
  PageSize,
  SESSION_ID,
  UnknownField,
  accountSchema,
  askAll,
  askInBatches,
  commitSchema,
  connectionOf,
  errorsBelow,
  forkOf,
  isByInsider,
  isInsider,
  isTrusted,
  literal,
  mergeSpending,
  missingPermission,
  noSpending,
  nodesOf,
  parentsSchema,
  parseBills,
  pointsFor,
  textSchema,
  timeSchema,
  vouchedForIn
} from "./chunk-WH2T2HV2.js";
import {
  parseJson
} from "./chunk-UMEJXRB2.js";
import {
  FIX_DAYS,
  LOOK_BACK_DAYS,
  MOST_FAILED_CHECKS,
  RERUN_DAYS,
  SETTLING_DAYS,
  afterMergeFields,
  changeFor,
  gatesDigest,
  horizonOf,
  isConfirmed,
  isDue,
  isMaker,
  isOnCountedBranch,
  isRelanded,
  isRow,
  joinIds,
  landedBy,
  pushSchema,
  recordFields,
  rowSchema,
  shortId,
  splitIds
} from "./chunk-7KKQ24RU.js";
import {
  integer,
  plural,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  coordinates,
  isSameRepository,
  sameRepository
} from "./chunk-5PSXJDA7.js";
import {
  DAY,
  HOUR,
  MINUTE,
  addDays,
  dateOf,
  isInside,
  isoTime,
  widenedTo,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  PRODUCT,
  UNNAMED_TOOL,
  nameSchema
} from "./chunk-4DPCOUAP.js";
import {
  LIMITS,
  ascending,
  chunks,
  count,
  defined,
  firstWhere,
  groupBy,
  modelName,
  nonEmpty,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  _enum,
  array,
  boolean,
  int,
  looseObject,
  maybe,
  number,
  object,
  quoted,
  record,
  string,
  unknown,
  withoutInvalid
} from "./chunk-ACDDX23C.js";

// src/load/git.ts
import { tmpdir } from "node:os";

// src/classify/lines/fixes.ts
function linkFixes(ledger, { changes, isRoutine }) {
  const undoers = new Set(ledger.claims.filter(({ form }) => form !== "other").map((claim) => changes.named(claim)));
  const reverters = new Set(ledger.claims.filter(({ form }) => form === "revert").map((claim) => changes.named(claim)));
  const found = /* @__PURE__ */ new Map();
  const add = (target, fixer, evidence) => {
    const reverts = target.reverts?.filter((revert) => revert.evidence !== "unconfirmed") ?? [];
    if (undoers.has(fixer) || reverts.some((revert) => changes.named(revert) === fixer)) return;
    found.set(target, (found.get(target) ?? /* @__PURE__ */ new Map()).set(fixer, evidence));
  };
  for (const target of changes.all.filter((change) => !reverters.has(change))) {
    const takers = present(target.takenBy?.map(({ commit, mainly }) => mainly && changes.landedBy(commit)) ?? []);
    for (const taker of takers)
      if (taker.kind === "fix" && !taker.automation && !isRoutine(taker)) add(target, taker, "lines");
  }
  for (const fixer of changes.all) {
    for (const target of changes.blamedBy(fixer))
      if (fixer.sharesFiles?.[shortId(target.commit ?? "")]) add(target, fixer, "named");
  }
  for (const change of [...ledger.rows.values(), ...ledger.pushes]) {
    const fixes = [...found.get(change) ?? []].sort(ascending(([{ at, commit }]) => at + commit)).map(
      ([fixer, evidence]) => defined({ commit: fixer.commit, pullRequest: isRow(fixer) ? fixer.number : void 0, evidence })
    );
    if (change.fixes || fixes.length > 0) change.fixes = nonEmpty(fixes);
  }
}

// src/classify/lines/moves.ts
var Pool = class {
  byText = /* @__PURE__ */ new Map();
  put(text3, item) {
    const items = this.byText.get(text3);
    if (items) items.push(item);
    else this.byText.set(text3, [item]);
  }
  take(text3) {
    return this.byText.size > 0 ? this.byText.get(text3)?.pop() : void 0;
  }
  /** Empties it. */
  drain() {
    const items = [...this.byText.values()].flat();
    this.byText.clear();
    return items;
  }
};
function editsOf(file, side, skipped) {
  const edits = [];
  for (const hunk of file.hunks) {
    if (skipped?.has(hunk)) continue;
    hunk[side].forEach((text3, index) => {
      if (isCountedLine(text3)) edits.push({ file, hunk, index, text: text3, twin: void 0 });
    });
  }
  return edits;
}
function pair(removed, added) {
  if (![removed, added].every((side) => side.some((edits) => edits.length > 0))) return;
  const pool = new Pool();
  for (const edits of removed.toReversed())
    for (const edit of edits.toReversed()) if (!edit.twin) pool.put(edit.text, edit);
  for (const edits of added) {
    for (const edit of edits) {
      edit.twin ??= pool.take(edit.text);
      if (edit.twin) edit.twin.twin = edit;
    }
  }
}
function pairMoves(removed, added) {
  for (const [index, inFile] of removed.entries()) pair([inFile], [added[index] ?? []]);
  if (removed.length > 1) pair(removed, added);
}

// src/classify/lines/trace.ts
var MOST_TAKERS = 3;
var MOST_ADDED_PER_TAKEN = 10;
var Trace = class {
  constructor(landedAt, until) {
    this.landedAt = landedAt;
    this.until = until;
  }
  landedAt;
  until;
  isOpen = true;
  /** Not even its files could be read. */
  isMissing = false;
  tallies = /* @__PURE__ */ new Map();
  tallyOf(path, blob) {
    const tally2 = this.tallies.get(path) ?? { trace: this, path, blob, added: 0 };
    this.tallies.set(path, tally2);
    return tally2;
  }
  /** A formatting commit takes nothing, provided that it was listed by the day on which this change is counted. */
  ignores({ listedAt }) {
    return listedAt !== void 0 && listedAt <= this.until;
  }
  isSoon({ time: time2 }) {
    return time2 - this.landedAt <= FIX_DAYS * DAY;
  }
  /** Every file that `fate` may ask about. */
  *versions() {
    const removers = /* @__PURE__ */ new Set();
    for (const tally2 of this.tallies.values()) {
      yield tally2;
      for (const remover of tally2.taken?.keys() ?? []) removers.add(remover);
    }
    for (const remover of removers) if (this.isSoon(remover)) yield* remover.files.values();
  }
  /** Can be asked once: the lines that are left keep this object alive, and should keep no more with it. */
  fate(isGenerated) {
    const counted = [...this.tallies.values()].filter((tally2) => !isGenerated(tally2));
    const isCode = (file) => !isGenerated(file) && !isTestOrManual(file.path);
    const takings = takingsOf(counted);
    const ofCode = takingsOf(counted.filter((tally2) => tally2.taken && isCode(tally2)));
    for (const tally2 of this.tallies.values()) tally2.taken = void 0;
    this.tallies.clear();
    const isMainly = (remover) => {
      const lines = ofCode.get(remover);
      if (!lines || !this.isSoon(remover)) return false;
      const code = [...remover.files.values()].filter(isCode);
      return code.some(({ isOnlyComments }) => !isOnlyComments) && lines * 2 > sum(code, ({ removed }) => removed) && lines * MOST_ADDED_PER_TAKEN >= sum(code, ({ added: added2 }) => added2);
    };
    const takenBy = [...takings].sort(ascending(([{ commit }]) => commit)).sort(ascending(([, lines]) => -lines)).map(
      ([remover, lines]) => defined({ commit: shortId(remover.commit), lines, mainly: isMainly(remover) || void 0 })
    );
    const added = sum(counted, (tally2) => tally2.added);
    const gaps = counted.map(({ gap }) => gap);
    return {
      added,
      kept: added - sum(takenBy, ({ lines }) => lines),
      gap: this.isMissing || gaps.includes("missing") ? "missing" : gaps.find(Boolean),
      takenBy: takenBy.filter(({ mainly }, index) => mainly || index < MOST_TAKERS)
    };
  }
};
function takingsOf(tallies) {
  const takings = /* @__PURE__ */ new Map();
  for (const { taken } of tallies)
    for (const [remover, lines] of taken ?? []) takings.set(remover, (takings.get(remover) ?? 0) + lines);
  return takings;
}
function isTestOrManual(path) {
  return ["tests", "docs"].includes(kindOf({ title: "", labels: [], paths: [path] }));
}

// src/classify/lines/plan.ts
function timeLine(line, changes, today) {
  const times = landingTimes(
    line.map(({ oid, date }) => {
      const change = changes.landedBy(oid);
      return change && isRow(change) && !change.landedByBot ? Date.parse(change.at) : date;
    }),
    today
  );
  return line.map((commit, index) => ({ ...commit, time: times[index] ?? 0, side: [] }));
}
function attachSides(line, others, isOlder) {
  const older = /* @__PURE__ */ new Set();
  for (const { oid, parents } of others.toReversed())
    if (older.has(oid) || isOlder(oid)) for (const one of [oid, ...parents]) older.add(one);
  const unseen = new Map(others.filter(({ oid }) => !older.has(oid)).map((commit) => [commit.oid, commit]));
  const broughtBy = /* @__PURE__ */ new Map();
  for (const stop of line) {
    const waiting = stop.parents.slice(1);
    for (const oid of waiting) {
      waiting.push(...unseen.get(oid)?.parents ?? []);
      if (unseen.delete(oid)) broughtBy.set(oid, stop);
    }
  }
  for (const commit of others) broughtBy.get(commit.oid)?.side.push(commit);
}
function joinSteps(parts) {
  const joined = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const goesOn = last?.change && last.change === part.change && last.commit === part.parent;
    if (goesOn && last.isSide === part.isSide && (last.listedAt ?? part.listedAt) === void 0)
      joined[joined.length - 1] = { ...part, first: last.first, parent: last.parent };
    else joined.push(part);
  }
  return joined;
}
function linkUndoing(steps, undone2) {
  const takings = new Map([...undone2.values()].flat().map((target) => [target, new Pool()]));
  for (const step of steps) {
    if (!step.change) continue;
    step.takings = takings.get(step.change);
    step.undoes = undone2.get(step.change)?.flatMap((target) => takings.get(target) ?? []);
  }
}
function planSteps(line, changes, wanted, listedAt) {
  const stepOf = ({ oid, parents }, time2, isSide) => ({
    commit: oid,
    first: oid,
    parent: parents[0],
    time: time2,
    isSide,
    listedAt: listedAt.get(shortId(oid)),
    change: changes.landedBy(oid),
    closes: []
  });
  const parts = line.flatMap((stop) => {
    const sides = stop.side.map((commit) => stepOf(commit, stop.time, true));
    const main = stepOf(stop, stop.time, false);
    const held = new Set(stop.side.filter(({ parents }) => parents.length > 1).map(({ oid }) => oid));
    const own = sides.filter(
      ({ change, listedAt: listedAt2, commit }) => listedAt2 !== void 0 && !held.has(commit) || change && change !== main.change && (isRow(change) || !held.has(commit))
    );
    return [...own, main];
  });
  const steps = joinSteps(parts);
  const undone2 = changes.undone();
  linkUndoing(steps, undone2);
  const places = groupBy(steps.keys(), (index) => {
    const change = steps[index]?.change;
    return change && wanted.has(change) ? change : void 0;
  });
  const reach = /* @__PURE__ */ new Map();
  for (const [change, indexes] of places) {
    const [first = 0, last = 0] = [indexes[0], indexes.at(-1)];
    const landedAt = steps[last]?.time ?? 0;
    const trace = new Trace(landedAt, landedAt + SETTLING_DAYS * DAY);
    if (!undone2.has(change)) for (const index of indexes) Object.assign(steps[index] ?? {}, { trace });
    const end = lastBy(steps, trace.until);
    steps[end]?.closes.push([change, trace]);
    let start = first;
    while (steps[start - 1]?.isSide) start--;
    reach.set(start, Math.max(end, reach.get(start) ?? 0));
  }
  let neededUntil = -1;
  return steps.filter((step, index) => {
    step.isAfterLeap = index > neededUntil;
    neededUntil = Math.max(neededUntil, reach.get(index) ?? -1);
    return index <= neededUntil;
  });
}
function lastBy(landings, time2) {
  return firstWhere(landings, (landing) => landing.time > time2) - 1;
}

// src/classify/lines/changes.ts
var PREFIX = 7;
var LandedChanges = class {
  constructor(ledger) {
    this.ledger = ledger;
    const rows = [...ledger.rows.values()].filter(({ outcome, base }) => outcome === "merged" && !base).sort(ascending(({ number: number2 }) => number2));
    for (const change of [...rows, ...ledger.pushes])
      for (const id of landedBy(change)) if (!this.byCommit.has(id)) this.byCommit.set(id, change);
    const pushes = ledger.pushes.filter((push) => this.landedBy(push.commit) === push);
    this.all = [...rows, ...pushes].sort(ascending(({ at }) => at));
  }
  ledger;
  /** Oldest first. */
  all;
  byCommit = /* @__PURE__ */ new Map();
  byPrefix;
  landedBy(commit) {
    return this.byCommit.get(shortId(commit));
  }
  /** By its number, or by the start of the id of any commit that it held or was landed by. */
  named({ pullRequest, commit = "" }) {
    if (pullRequest) {
      const row = this.ledger.rows.get(pullRequest);
      return row?.outcome === "merged" && !row.base ? row : void 0;
    }
    this.byPrefix ??= groupBy(
      [
        ...this.byCommit,
        ...this.all.filter(isRow).flatMap((row) => splitIds(row.commits).map((id) => [id, row]))
      ],
      ([id]) => id.slice(0, PREFIX)
    );
    return this.byPrefix.get(commit.slice(0, PREFIX))?.find(([id]) => id.startsWith(shortId(commit)))?.[1];
  }
  /** For each change that reverts others, those others. */
  undone() {
    const pairs = this.all.flatMap(
      (target) => (target.reverts ?? []).flatMap((revert) => revert.evidence === "unconfirmed" ? [] : { target, revert })
    );
    const byRevert = groupBy(pairs, ({ revert }) => this.named(revert));
    return new Map([...byRevert].map(([revert, own]) => [revert, own.map(({ target }) => target)]));
  }
  /** The earlier changes that `change` names as the cause of a fault. */
  blamedBy(change) {
    if (change.automation === "dependency-bots" || change.automation === "backports") return [];
    return present(change.blames?.map((blamed) => this.named(blamed)) ?? []).filter(
      (blamed) => blamed !== change && blamed.commit !== void 0 && blamed.at <= change.at
    );
  }
};

// src/classify/lines/records.ts
var LINE_RULES_VERSION = 2;
var LineRecords = class {
  constructor(ledger, config, window, isRoutine) {
    this.ledger = ledger;
    this.window = window;
    this.isRoutine = isRoutine;
    this.changes = new LandedChanges(ledger);
    this.rules = JSON.stringify([LINE_RULES_VERSION, config["ignore-paths"] ?? [], config.branches ?? []]);
  }
  ledger;
  window;
  isRoutine;
  changes;
  rules;
  /** By when the revert landed. */
  undoings = [];
  /** Forgets what was measured under other rules, for another landing, or for one that no longer counts. */
  forgetStale() {
    const landed = new Set(this.changes.all);
    for (const change of [...this.ledger.rows.values(), ...this.ledger.pushes]) {
      const { traced } = change;
      if (traced && (!landed.has(change) || traced.under !== this.keyOf(change))) forget(change);
      else if (traced && this.isWronglyWithheld(change)) change.traced = { under: traced.under };
    }
  }
  /** Before the window a change's repeats are not counted, so it stays routine there. */
  isWronglyWithheld(change) {
    const gap = change.traced?.gap;
    if (gap === "relanded") return !isRelanded(change);
    return gap === "routine" && isInside(this.window, change.at) && !this.isRoutine(change);
  }
  forgetAll() {
    for (const change of this.changes.all) forget(change);
  }
  /** Takes the reverts as they are now linked, and forgets what was counted amid others. Returns whether there was any. */
  relink() {
    this.undoings = [...this.changes.undone()].flatMap(
      ([revert, targets]) => targets.map((target) => ({
        revert,
        target,
        time: Date.parse(revert.at),
        hash: Number.parseInt(digest(`${revert.commit}${target.commit}`).slice(0, 6), 16)
      }))
    ).sort(ascending(({ time: time2 }) => time2));
    const stale = this.changes.all.filter(
      (change) => change.traced?.settled && change.traced.amid !== this.revertsAmid(change)
    );
    for (const change of stale) Object.assign(change, { lines: void 0, traced: { under: this.keyOf(change) } });
    return stale.length > 0;
  }
  revertsAmid(change) {
    const { undoings } = this;
    const [landed, start] = [Date.parse(change.at), firstWhere(undoings, ({ revert }) => revert.at >= change.at)];
    let hash = 0;
    for (let index = start; (undoings[index]?.time ?? Infinity) <= landed + SETTLING_DAYS * DAY; index++) {
      const undoing = undoings[index];
      if (undoing && (undoing.revert === change || undoing.target.at >= change.at)) hash ^= undoing.hash;
    }
    return hash > 0 ? hash.toString(16) : void 0;
  }
  /** In the window, or followed since it was. */
  isFollowed(change) {
    return change.traced !== void 0 || isInside(this.window, change.at);
  }
  /** Oldest first. */
  unsettled() {
    return this.changes.all.filter((change) => !change.traced?.settled && this.isFollowed(change));
  }
  /** `isOver` says that the 30 days from its landing have been read. */
  record(change, { added, kept, gap, takenBy }, isOver, asOf) {
    const settled = isOver && isDue(change, asOf) && gap !== "missing" || void 0;
    change.traced = this.tracedOf(change, settled, gap);
    change.lines = settled && !gap && added > 0 ? { added, kept } : void 0;
    if (!settled && !gap) change.traced.added = added;
    change.takenBy = gap ? void 0 : nonEmpty(takenBy);
  }
  /** Its commit was not found. In a history that is cut short, it may only be further back. */
  recordAbsent(change, isCutShort, asOf) {
    forget(change);
    const settled = !isCutShort && isDue(change, asOf) || void 0;
    change.traced = this.tracedOf(change, settled, isCutShort ? "missing" : "off-branch");
  }
  tracedOf(change, settled, gap) {
    return defined({ under: this.keyOf(change), amid: settled && this.revertsAmid(change), settled, gap });
  }
  /** A re-land, or the repeat that makes a routine, can come long after the lines were counted. */
  withhold() {
    for (const change of this.changes.all) {
      if (!change.traced?.settled || !change.lines) continue;
      if (isRelanded(change)) change.traced.gap = "relanded";
      else if (this.isRoutine(change)) change.traced.gap = "routine";
      else continue;
      change.traced.added = change.lines.added;
      change.lines = void 0;
    }
  }
  keyOf(change) {
    return digest(this.rules + landedBy(change).sort().join()).slice(0, 6);
  }
};
function forget(change) {
  if (!change.traced) return;
  change.traced = void 0;
  change.lines = void 0;
  change.takenBy = void 0;
  change.sharesFiles = void 0;
}

// src/ledger/link-reverts.ts
function linkReverts(ledger) {
  const { rows } = ledger;
  for (const change of [...rows.values(), ...ledger.pushes]) if (change.reverts) change.reverts = void 0;
  ledger.claims = ledger.claims.filter(({ digest: digest2, pullRequest }) => !digest2 || rows.get(pullRequest ?? 0)?.claim);
  const claims = ledger.claims.toSorted(ascending(({ at, commit }) => at + commit));
  const chain = new RevertChain(claims);
  const landings = groupBy(ledger.landings, (landing) => landing.pullRequest);
  const pushes = new Map(ledger.pushes.map((push) => [push.commit, push]));
  const carried2 = groupBy(rows.values(), (row) => row.base ? row.carriedBy : void 0);
  const withCarried = (row) => {
    const all = /* @__PURE__ */ new Set([row]);
    for (const { number: number2 } of all) for (const inside of carried2.get(number2) ?? []) all.add(inside);
    return [...all];
  };
  for (const claim of claims.filter(({ form }) => form !== "reland")) {
    for (const target of claim.targets.filter((one) => !chain.isRevert(one))) {
      const row = rows.get(target.pullRequest ?? 0);
      const evidence = isConfirmed(target) ? target.evidence : "unconfirmed";
      const landedAgain = landings.get(row?.number ?? 0)?.find(({ at, commit }) => at > claim.at && commit === row?.commit);
      const relanded = isConfirmed(target) ? chain.undoneBy(claim) ?? landedAgain : void 0;
      const revert = defined({
        ...changeIn(claim),
        evidence,
        at: claim.at,
        relanded: relanded && changeIn(relanded)
      });
      const undone2 = !isOnCountedBranch(row) ? present([pushes.get(target.commit ?? "")]) : isConfirmed(target) ? withCarried(row) : [row];
      for (const change of undone2) {
        if (!change.reverts?.some(({ commit, at }) => commit === revert.commit && at === revert.at))
          change.reverts = [...change.reverts ?? [], revert];
      }
    }
  }
}
function changeIn({ commit, pullRequest }) {
  return defined({ commit, pullRequest });
}
var RevertChain = class {
  claimOf = /* @__PURE__ */ new Map();
  reverts = /* @__PURE__ */ new Set();
  standingUndoers = /* @__PURE__ */ new Map();
  constructor(claims) {
    for (const claim of claims)
      for (const key of present([claim.pullRequest, claim.commit])) this.claimOf.set(key, claim);
    const ordered = this.targetsFirst(claims);
    for (const claim of ordered.filter(({ form }) => form !== "reland")) {
      const targets = claim.targets.filter(isConfirmed);
      if (targets.length === 0 ? claim.form === "revert" : targets.some((target) => !this.isRevert(target)))
        this.reverts.add(claim);
    }
    for (const undoer of ordered.toReversed()) {
      if (this.standingUndoers.has(undoer)) continue;
      for (const claim of this.undoneIn(undoer))
        if (!this.standingUndoers.has(claim)) this.standingUndoers.set(claim, undoer);
    }
  }
  /** A re-land is work again, and can be reverted like any other. */
  isRevert(change) {
    const claim = this.find(change);
    return claim !== void 0 && this.reverts.has(claim);
  }
  /** The change that undoes `claim` and has not been undone itself. */
  undoneBy(claim) {
    return this.standingUndoers.get(claim);
  }
  /** Nearly the order of time, but clocks can be wrong, and several changes may land in one second. */
  targetsFirst(claims) {
    const [seen, ordered] = [/* @__PURE__ */ new Set(), []];
    const visit = (claim) => {
      if (seen.has(claim)) return;
      seen.add(claim);
      for (const target of this.undoneIn(claim)) visit(target);
      ordered.push(claim);
    };
    for (const claim of claims) visit(claim);
    return ordered;
  }
  undoneIn({ targets }) {
    return present(targets.filter(isConfirmed).map((target) => this.find(target)));
  }
  find({ pullRequest, commit }) {
    return this.claimOf.get(pullRequest ?? commit ?? "");
  }
};

// src/scan/git-plan.ts
async function whyStopped({ skip, from }, read) {
  if (skip) return skip;
  try {
    await read();
    return void 0;
  } catch (error) {
    if (!(error instanceof Interrupted || error instanceof NoGit)) throw error;
    const advice = from.clone ? "Raise it, or run report again into the same folder" : "The next report goes on from there";
    return error.message === OUT_OF_TIME ? `${OUT_OF_TIME}. ${advice}` : error.message.replace(/\.$/, "");
  }
}

// src/classify/lines/comments.ts
var SYNTAXES = [
  {
    files: /\.(?:[cm]?[jt]sx?|[ch](?:pp|xx)?|cc|cs|mm?|go|rs|java|kts?|scala|groovy|gradle|swift|dart|php|zig|proto|s?css|less|jsonc|vue|svelte)$/,
    // A star opens a line inside a block comment, but also a product's next factor or a pointer's statement.
    whole: /^(?:\/\/|\/\*(?!.*\*\/.)|\*(?:\/?$|@|[^;={}()[\]+]{20,}$))/,
    sign: "//"
  },
  {
    files: /\.(?:pyi?|rb|sh|bash|zsh|fish|ps1|pl|r|exs?|jl|nix|tf|ya?ml|toml|cmake)$|(?:^|\/)(?:Dockerfile|Makefile)$/,
    whole: /^#(?!!)/,
    sign: "#"
  },
  { files: /\.(?:sql|lua|hs|elm)$/, whole: /^--/, sign: "--" },
  { files: /\.(?:html?|xml|xaml|csproj|props|targets)$/, whole: /^<!--(?!.*-->.)/, sign: "<!--" }
];
var DIRECTIVE = /\/\/(?:go:|\+build|\/<reference|@ts-|eslint-|biome-|nolint)|#(?:type:|noqa|pylint:|rubocop:)/;
function codeIn(line, { whole, sign }) {
  if (DIRECTIVE.test(line)) return line;
  if (whole.test(line)) return "";
  const [code = ""] = line.split(sign, 1);
  return /["'`$]|:\/\/|https?:$/.test(code) ? line : code;
}
function changesOnlyComments({ to, from, hunks }) {
  const syntax = to !== void 0 && to === from && SYNTAXES.find(({ files }) => files.test(to));
  if (!syntax) return false;
  const codeOf = (lines) => lines.map((line) => codeIn(line, syntax)).join("");
  return hunks.every(({ removed, added }) => codeOf(removed) === codeOf(added)) && hunks.some(({ removed, added }) => removed.some(isCountedLine) || added.some(isCountedLine));
}

// src/classify/lines/compare.ts
var NEGLIGIBLE = 0.1;
var LEAST_UNDONE = { titled: 1 / 2, aside: 2 / 3 };
function linesOf(files) {
  const on = (side) => files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk[side])).filter(Boolean);
  return { added: on("added"), removed: on("removed") };
}
function without(ours, theirs) {
  const pool = new Pool();
  for (const text3 of theirs) pool.put(text3, true);
  return ours.filter((text3) => !pool.take(text3));
}
function net({ added, removed }) {
  return { added: without(added, removed), removed: without(removed, added) };
}
function sizeOf({ added, removed }) {
  return added.length + removed.length;
}
function undoesText(revertFiles, targetFiles, isAside) {
  const [wholeRevert, wholeTarget] = [linesOf(revertFiles), linesOf(targetFiles)];
  const netTarget = net(wholeTarget);
  const [revert, target] = sizeOf(netTarget) > 0 ? [net(wholeRevert), netTarget] : [wholeRevert, wholeTarget];
  const total = sizeOf(target);
  if (total === 0) return void 0;
  const takenBack2 = target.added.length - without(target.added, revert.removed).length;
  const restored = target.removed.length - without(target.removed, revert.added).length;
  const couldRestore = Math.min(target.removed.length, revert.added.length);
  return (takenBack2 + restored) / total >= LEAST_UNDONE[isAside ? "aside" : "titled"] && (restored * 2 >= couldRestore || couldRestore < total * NEGLIGIBLE);
}
function mayFix(one, other) {
  if (one.every(changesOnlyComments)) return false;
  const pathsOf = (files) => present(files.flatMap(({ from, to }) => [from, to]));
  const paths = new Set(pathsOf(one));
  return pathsOf(other).some((path) => paths.has(path));
}

// src/collect/clone/fetch.ts
var NETWORK_SETTING = /^http\.(?:proxy\w*|ssl\w+|schannel\w+|version)$/;
var WITHOUT_BLOBS = {
  "remote.origin.promisor": "true",
  "remote.origin.partialCloneFilter": "blob:none",
  // Told of a commit that is here, the server would take its blobs to be here too.
  "fetch.negotiationAlgorithm": "noop"
};
async function networkSettings(copy, url) {
  const place = { folder: copy.folder, env: { GIT_DIR: copy.folder } };
  const settings = await gitSettings(place, ["--get-urlmatch", "http", url]);
  return Object.fromEntries(settings.filter(([key]) => NETWORK_SETTING.test(key)));
}
async function tryFetch(copy, { url, token }, sources, { depth, withoutBlobs }) {
  const settings = {
    ...await networkSettings(copy, url),
    "http.extraHeader": `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
    // Git would send the header on to wherever it is redirected.
    "http.followRedirects": "false",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "300",
    "credential.helper": "",
    "fetch.unpackLimit": "1",
    "remote.origin.url": url,
    ...withoutBlobs && WITHOUT_BLOBS
  };
  const { ok, code, errors } = await copy.attempt(
    [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      "--no-write-fetch-head",
      ...present([depth !== void 0 && `--depth=${depth}`, withoutBlobs && "--filter=blob:none"]),
      "--stdin",
      "origin"
    ],
    sources.map((source) => `${source}
`).join(""),
    { ...withSettings(settings), GIT_ALLOW_PROTOCOL: "http:https", GIT_ASKPASS: "", SSH_ASKPASS: "" }
  );
  return ok || code === 1 && errors === "" ? void 0 : new Interrupted(describeRefusal(errors));
}
function describeRefusal(errors) {
  if (/returned error: 40[134]|could not read Username|Authentication failed|repository .* not found/i.test(errors))
    return "git was refused the repository. Give the token contents: read, or set measure-lines to false";
  if (/unknown option|usage: git/.test(errors)) return "this git is too old to fetch with. Install 2.32 or later";
  return "git could not fetch the repository. Check that this machine reaches it over HTTPS, or set measure-lines to false";
}

// src/collect/clone/graph.ts
var IGNORED_COMMITS = ".git-blame-ignore-revs";
var MOST_LIST_BYTES = 1024 * 1024;
async function readGraph(copy, options, revisions) {
  const output = await copy.read(
    ["rev-list", "--timestamp", "--parents", "--reverse", ...options, "--stdin"],
    revisions.map((revision) => `${revision}
`).join("")
  );
  return output.split("\n").filter(Boolean).map((line) => {
    const [seconds, oid = "", ...parents] = line.split(" ");
    return { oid, parents, date: Number(seconds) * 1e3 };
  });
}
async function readIgnoredCommits(copy, line) {
  const listedAt = /* @__PURE__ */ new Map();
  const versions = await copy.describe(line.map(({ oid }) => `${oid}:${IGNORED_COMMITS}`));
  for (const [index, version] of versions.entries()) {
    if (!version || version.oid === versions[index - 1]?.oid || version.size > MOST_LIST_BYTES) continue;
    const { output } = await copy.attempt(["cat-file", "blob", version.oid]);
    for (const [, oid = ""] of output.matchAll(/^[ \t\uFEFF]*([\da-f]{12,64})\b/gim)) {
      const id = shortId(oid.toLowerCase());
      if (!listedAt.has(id)) listedAt.set(id, line[index]?.time ?? 0);
    }
  }
  return listedAt;
}
async function readGenerated(copy, commit, paths) {
  if (paths.length === 0) return /* @__PURE__ */ new Set();
  const place = { ...copy.withoutDeadline, env: { ...copy.env, GIT_INDEX_FILE: "attributes-index" } };
  if (!(await git(place, ["read-tree", commit])).ok) return void 0;
  const { ok, output } = await git(
    place,
    ["check-attr", "--cached", "-z", "--stdin", "linguist-generated", "linguist-vendored"],
    paths.map((path) => `${path}\0`).join("")
  );
  const marked = chunks(output.split("\0"), 3).filter(([, , value]) => value === "set" || value === "true");
  return ok ? new Set(marked.map(([path = ""]) => path)) : void 0;
}

// src/scan/lines/corroborate.ts
var MOST_FAILURES = 3;
function openQuestions({ claims }, records) {
  const { changes } = records;
  const questions = [];
  for (const claim of claims) {
    for (const target of claim.targets.filter(
      ({ evidence, aside, sameText }) => (evidence === "diff" || aside) && sameText === void 0
    )) {
      const [later, earlier] = [changes.named(claim), changes.named(target)];
      if (!later?.commit || !earlier?.commit || !(records.isFollowed(later) || records.isFollowed(earlier))) continue;
      const answer = (revert, undone2) => {
        target.sameText = undoesText(revert, undone2, target.aside !== void 0) ?? target.aside !== "covered";
      };
      questions.push({ later, earlier, needs: "lines", answer });
    }
  }
  for (const later of changes.all) {
    for (const earlier of changes.blamedBy(later)) {
      const id = shortId(earlier.commit ?? "");
      if (!later.commit || later.sharesFiles?.[id] !== void 0 || !records.isFollowed(earlier)) continue;
      const answer = (fix, blamed) => {
        later.sharesFiles = { ...later.sharesFiles, [id]: mayFix(fix, blamed) };
      };
      questions.push({ later, earlier, needs: "paths", answer });
    }
  }
  return questions;
}
async function answerQuestions(copy, remote, questions) {
  if (questions.length === 0) return void 0;
  const changes = unique(questions.flatMap(({ later, earlier }) => [later, earlier]));
  let spans = await spansOf(copy, changes);
  const absent = changes.filter((change) => !spans.has(change));
  const failure = remote && absent.length > 0 ? await fetchChanges(copy, remote, absent) : void 0;
  if (remote && absent.length > 0) spans = await spansOf(copy, changes);
  const readable = questions.filter(({ later, earlier }) => spans.has(later) && spans.has(earlier));
  const pairs = present(readable.flatMap(({ later, earlier }) => [spans.get(later), spans.get(earlier)]));
  const pair2 = [];
  for await (const patch of readPatches(copy, pairs, pathRule())) {
    if (pair2.push(patch) < 2) continue;
    const [[later, earlier], question] = [pair2.splice(0), readable.shift()];
    const isEnough = ({ files, isMissing }) => !isMissing && (question?.needs === "paths" || !files.some(({ gap }) => gap));
    if (later && earlier && isEnough(later) && isEnough(earlier)) question?.answer(later.files, earlier.files);
  }
  return failure;
}
async function spansOf(copy, changes) {
  const boundary = readBoundary(copy.folder);
  const objects = present(await copy.describe(changes.flatMap(landedBy).map((id) => `${id}^{commit}`)));
  const graph = objects.length > 0 ? await readGraph(
    copy,
    ["--no-walk"],
    objects.map(({ oid }) => oid)
  ) : [];
  const commits = new Map(graph.map((commit) => [shortId(commit.oid), commit]));
  const spans = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const own = new Set(landedBy(change));
    const last = commits.get(shortId(change.commit ?? ""));
    let first = last;
    while (first && own.has(shortId(first.parents[0] ?? ""))) first = commits.get(shortId(first.parents[0] ?? ""));
    if (last && first && !boundary.has(first.oid)) spans.set(change, { commit: last.oid, parent: first.parents[0] });
  }
  return spans;
}
async function fetchChanges(copy, remote, changes) {
  const fetch = (some) => tryFetch(copy, remote, present(some.map(({ commit }) => commit)), {
    depth: 1 + Math.max(...some.map((change) => landedBy(change).length))
  });
  const together2 = await fetch(changes);
  if (!together2 || changes.length === 1) return together2;
  const failures = [];
  for (const change of changes.toReversed()) {
    const failure = await fetch([change]);
    if (failure && failures.push(failure) >= MOST_FAILURES) break;
  }
  return failures[0];
}

// src/classify/lines/headers.ts
var HEADER_BYTES = 4096;
var HEADER_LINES = 100;
var TOP_LINES = 3;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
var LEADING_COMMENTS = /^(?:\s+|\xef\xbb\xbf|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|"""[\s\S]*?"""|---\r?\n[\s\S]*?\n---|(?:\/\/|#(?!include|define|import)|--|;|%|<\?).*)*/;
var SAYS_SO = [
  /(?:^\W*|\b(?:is|was|automatically) )@generated\b|<auto-?generated/im,
  /^\W*(?:generated|A \w+ parser, made) by (?:GNU )?[\w-]+ v?\d+\.\d/im,
  /\bthis (?:file|code) (?:is|was|has been) (?:auto-?|automatically |machine[- ]|code-?)?generated\b/i,
  /^\W*(?:auto-?|automatically )generated (?:by|from|with|using|file|code)\b/im
];
var GENERATED = /^\W*(?:code |file )?generated\b|\bgenerated (?:file|code)\b|\bauto-?generated\b|\bedit\W+(?:\w+ ){0,3}generated\b/im;
var HANDS_OFF = /\b(?:do not|don't|never) (?:\w+ly )?(?:edit|modify|change)(?: *(?:[^\w ]|$)| (?:this file|it|by hand|\w+ly)\b)/im;
var BY_AGENT = /generated (?:by|with|using) \W?(?:an? )?(?:AI|LLM|Claude|(?:GitHub )?Copilot|ChatGPT|Codex|Cursor|Gemini)\b/i;
var HINT = /generated|donotedit|git-lfs|bison/i;
function isUnwritten(start) {
  if (LFS_POINTER.test(start)) return true;
  if (!HINT.test(start)) return false;
  const header = LEADING_COMMENTS.exec(start)?.[0] ?? "";
  return (SAYS_SO.some((words) => words.test(header)) || GENERATED.test(header) && HANDS_OFF.test(header)) && !BY_AGENT.test(header);
}
var HeaderSamples = class {
  byPath = /* @__PURE__ */ new Map();
  /** Gives each file of the next patch, as its `blob`, the first version that had the same header. */
  share({ files }) {
    for (const file of files) {
      const { from = "", to, hunks, gap } = file;
      const mayDiffer = hunks.some(
        ({ start, removed, added }) => start < TOP_LINES || start < HEADER_LINES && [removed, added].some((lines) => lines.some((line) => HINT.test(line)))
      );
      if (!mayDiffer && !gap) file.blob = this.byPath.get(from) ?? file.blob;
      this.byPath.delete(from);
      file.blob &&= Buffer.from(file.blob).toString();
      if (to !== void 0 && file.blob) this.byPath.set(to, file.blob);
    }
  }
  /** For when patches have been skipped. */
  clear() {
    this.byPath.clear();
  }
};

// src/classify/lines/owners.ts
var NO_LINES = new Uint32Array();
var OwnerMap = class {
  files = /* @__PURE__ */ new Map();
  owners = [void 0];
  numbers = /* @__PURE__ */ new Map([[void 0, 0]]);
  at(path, line) {
    return this.owners[this.files.get(path)?.[line] ?? 0];
  }
  paths() {
    return [...this.files.keys()];
  }
  /** Returns the owners of its lines. */
  forget(path) {
    const numbers = new Set(this.files.get(path));
    this.files.delete(path);
    return [...numbers].map((number2) => this.owners[number2]);
  }
  /** Applies one patch, given the owners of each hunk's added lines. */
  splice(files, added) {
    const spliced = files.map((file) => this.spliced(file, added));
    for (const { from = "" } of files) this.files.delete(from);
    for (const [index, { to }] of files.entries()) {
      const lines = spliced[index];
      if (lines?.length && to !== void 0) this.files.set(to, lines);
    }
  }
  spliced({ from = "", hunks }, added) {
    const before = this.files.get(from) ?? NO_LINES;
    const last = hunks.at(-1);
    if (!last || before.length === 0 && !hunks.some((hunk) => added.get(hunk)?.some(Boolean))) return before;
    const known = Math.max(before.length, last.start + last.removed.length);
    const after = new Uint32Array(known + sum(hunks, (hunk) => hunk.added.length - hunk.removed.length));
    let [read, written] = [0, 0];
    for (const hunk of hunks) {
      after.set(before.subarray(read, hunk.start), written);
      written += hunk.start - read;
      added.get(hunk)?.forEach((owner, index) => {
        after[written + index] = this.numberOf(owner);
      });
      written += hunk.added.length;
      read = hunk.start + hunk.removed.length;
    }
    after.set(before.subarray(read), written);
    return after;
  }
  numberOf(owner) {
    let number2 = this.numbers.get(owner);
    if (number2 === void 0) {
      number2 = this.owners.push(owner) - 1;
      this.numbers.set(owner, number2);
    }
    return number2;
  }
};

// src/classify/lines/wraps.ts
function asCode(line) {
  return line.replace(/[,()]|\\$/g, "");
}
function asComment(line) {
  return line.replace(/^(?:\/\/[/!]?|#+|\*|>)/, "");
}
function heirsOf({ removed, added }) {
  const [first, firstAdded] = [removed[0], added[0]];
  if (first === void 0 || firstAdded === void 0) return void 0;
  const [one, other] = [asCode(first), asCode(firstAdded)];
  if (!one.startsWith(other) && !other.startsWith(one)) return void 0;
  return placesIn(removed.map(asCode), added.map(asCode)) ?? placesIn(removed.map(asComment), added.map(asComment));
}
function placesIn(before, after) {
  if (before.join("") !== after.join("")) return void 0;
  if (before.filter(Boolean).join("\n") === after.filter(Boolean).join("\n")) return void 0;
  let [start, place, end] = [0, 0, after[0]?.length ?? 0];
  return before.map(({ length }) => {
    while (place < after.length - 1 && (end <= start || !isCountedLine(after[place] ?? "")))
      end += after[++place]?.length ?? 0;
    start += length;
    return place;
  });
}

// src/classify/lines/tracker.ts
function openTallies(owner) {
  if (!owner) return [];
  return (Array.isArray(owner) ? owner : [owner]).filter(({ trace }) => trace.isOpen);
}
var LineTracker = class {
  owners = new OwnerMap();
  /** What side commits added and removed. Line numbers there are not the branch's, so the merge finds these by their text. */
  arriving = new Pool();
  leaving = new Pool();
  apply(landing, { files, isMissing }) {
    const { commit, time: time2, listedAt, takings, isSide, undoes: undoes2 } = landing;
    const remover = { commit, time: time2, listedAt, takings, files: /* @__PURE__ */ new Map() };
    const trace = landing.trace?.ignores(landing) ? void 0 : landing.trace;
    if (isMissing && trace) trace.isMissing = true;
    for (const { to, blob, gap: gap2 } of files) if (gap2 && trace && to !== void 0) trace.tallyOf(to, blob).gap = gap2;
    const wraps = wrapsIn(files);
    const removed = files.map((file) => editsOf(file, "removed", wraps));
    const added = files.map((file) => editsOf(file, "added", wraps));
    if (isSide) {
      pairMoves(removed, added);
      this.applySide(remover, trace, removed.flat(), added.flat(), undoes2);
      return;
    }
    if (isMissing) for (const path of this.owners.paths()) this.forget(path, "missing");
    for (const { from, gap: gap2, isUncounted } of files) if (gap2 || isUncounted) this.forget(from, gap2);
    const owners = this.assignAdded(remover, trace, removed, added, undoes2);
    for (const [hunk, wrap] of wraps) owners.set(hunk, this.rewrapped(hunk, wrap));
    for (const [index, edits] of removed.entries()) this.takeRemoved(remover, trace, edits, added[index] ?? [], owners);
    this.owners.splice(files, owners);
    const gap = isMissing ? "missing" : files.find((file) => file.gap)?.gap;
    for (const { tally: tally2 } of this.arriving.drain()) {
      if (tally2 && gap) tally2.gap = gap;
      else if (tally2) tally2.added--;
    }
    this.leaving.drain();
  }
  applySide(remover, trace, removed, added, undoes2) {
    for (const { twin, text: text3, file } of removed) {
      if (twin) continue;
      countsOf(remover, file, file.from).removed++;
      const arrival = this.arriving.take(text3);
      if (!arrival) this.leaving.put(text3, remover);
      else if (arrival.tally) take([arrival.tally], text3, remover, trace);
    }
    for (const { twin, text: text3, file } of added)
      if (!twin && !this.leaving.take(text3)) this.arriving.put(text3, { tally: addLine(remover, trace, file), undoes: undoes2 });
  }
  ownerOf({ file, hunk, index }) {
    return this.owners.at(file.from ?? "", hunk.start + index);
  }
  /** The owners of a hunk's added lines, where those are its removed ones broken in other places. */
  rewrapped({ start, removed, added }, { from, heirs }) {
    const owners = new Array(added.length);
    for (const [index, heir] of heirs.entries())
      if (isCountedLine(removed[index] ?? ""))
        owners[heir] = together(owners[heir], openTallies(this.owners.at(from, start + index)));
    return owners;
  }
  /** The owners of each hunk's added lines: a side commit, whoever had the line before it moved or was taken, or this change. */
  assignAdded(remover, trace, removed, added, undoes2) {
    const owners = /* @__PURE__ */ new Map();
    const own = ({ hunk, index }, owner) => {
      const inHunk = owners.get(hunk) ?? new Array(hunk.added.length);
      owners.set(hunk, inHunk);
      inHunk[index] = owner;
    };
    const others = added.map(
      (edits) => edits.filter((edit) => {
        const arrival = this.arriving.take(edit.text);
        if (arrival) own(edit, together(arrival.tally, giveBack(edit.text, arrival.undoes)));
        return !arrival;
      })
    );
    pairMoves(removed, others);
    for (const edits of others)
      for (const edit of edits)
        own(
          edit,
          edit.twin ? this.ownerOf(edit.twin) : together(addLine(remover, trace, edit.file), giveBack(edit.text, undoes2))
        );
    return owners;
  }
  takeRemoved(remover, trace, removed, added, owners) {
    let newLines;
    for (const edit of removed) {
      if (edit.twin) continue;
      const side = this.leaving.take(edit.text);
      if (!side) countsOf(remover, edit.file, edit.file.from).removed++;
      const tallies = openTallies(this.ownerOf(edit));
      if (tallies.length === 0) continue;
      const formatted = tallies.filter((tally2) => tally2.trace.ignores(side ?? remover));
      const lost = tallies.filter((tally2) => !formatted.includes(tally2));
      take(lost, edit.text, side ?? remover, side ? void 0 : trace);
      if (formatted.length > 0) {
        newLines ??= groupBy(added, ({ twin, hunk }) => twin ? void 0 : hunk);
        const candidates = newLines.get(edit.hunk) ?? [];
        const heir = candidates[Math.floor(edit.index * candidates.length / edit.hunk.removed.length)];
        const inHunk = owners.get(edit.hunk);
        if (heir && inHunk) inHunk[heir.index] = together(inHunk[heir.index], formatted);
      }
    }
  }
  /** A file's lines can be followed no further. Without a `gap` it has only left what is counted, and they have stayed. */
  forget(path = "", gap) {
    for (const owner of this.owners.forget(path)) if (gap) for (const tally2 of openTallies(owner)) tally2.gap = gap;
  }
};
function together(owner, others) {
  if (others.length === 0) return owner;
  const all = [...openTallies(owner), ...others];
  return all.length > 1 ? all : all[0];
}
function wrapsIn(files) {
  const wraps = /* @__PURE__ */ new Map();
  for (const { from = "", hunks } of files) {
    for (const hunk of hunks) {
      const heirs = heirsOf(hunk);
      if (heirs) wraps.set(hunk, { from, heirs });
    }
  }
  return wraps;
}
function addLine(remover, trace, file) {
  countsOf(remover, file, file.to).added++;
  const tally2 = trace?.tallyOf(file.to ?? "", file.blob);
  if (tally2) tally2.added++;
  return tally2;
}
function countsOf({ files }, file, path = "") {
  const counts = files.get(path) ?? {
    path,
    blob: file.blob,
    removed: 0,
    added: 0,
    isOnlyComments: changesOnlyComments(file)
  };
  files.set(path, counts);
  return counts;
}
function take(owners, text3, remover, own) {
  const tallies = [];
  for (const tally2 of owners) {
    if (tally2.trace === own || tally2.trace.ignores(remover)) tally2.added--;
    else {
      tally2.taken ??= /* @__PURE__ */ new Map();
      tally2.taken.set(remover, (tally2.taken.get(remover) ?? 0) + 1);
      tallies.push(tally2);
    }
  }
  if (tallies.length > 0) remover.takings?.put(text3, { remover, tallies });
}
function giveBack(text3, undoes2 = []) {
  for (const takings of undoes2) {
    const taking = takings.take(text3);
    if (!taking) continue;
    const tallies = openTallies(taking.tallies);
    for (const { taken } of tallies) {
      const lines = (taken?.get(taking.remover) ?? 0) - 1;
      if (lines > 0) taken?.set(taking.remover, lines);
      else taken?.delete(taking.remover);
    }
    return tallies;
  }
  return [];
}

// src/scan/lines/follow.ts
var BATCH = 2e3;
var STEPS_BETWEEN_PROGRESS = 50;
async function followChanges(following, history, changes) {
  const { records, asOf } = following;
  const left = new Set(changes);
  const wanted = history.lines.map(() => /* @__PURE__ */ new Set());
  for (const commitsAt of [(stop) => [stop], (stop) => stop.side]) {
    for (const [index, line] of history.lines.entries()) {
      for (const { oid } of line.flatMap(commitsAt)) {
        const change = records.changes.landedBy(oid);
        if (change && left.delete(change)) wanted[index]?.add(change);
      }
    }
  }
  const none = { added: 0, kept: 0, takenBy: [] };
  const newest = Math.max(...history.lines.map((line) => line.at(-1)?.time ?? 0));
  for (const change of left) {
    if (Date.parse(change.at) > newest && change.at >= asOf) continue;
    if (change.commit && records.changes.landedBy(change.commit) !== change) records.record(change, none, true, asOf);
    else records.recordAbsent(change, history.isCutShort, asOf);
  }
  for (const [index, line] of history.lines.entries()) {
    const own = wanted[index];
    if (!own?.size) continue;
    const steps = planSteps(line, records.changes, own, await readIgnoredCommits(following.copy, line));
    for (const { closes } of steps) for (const [change] of closes) own.delete(change);
    for (const change of own) records.record(change, none, true, asOf);
    await followSteps(following, steps, history.boundary);
  }
}
async function followSteps(following, steps, boundary) {
  const { copy, counts, progress } = following;
  const [tracker, samples] = [new LineTracker(), new HeaderSamples()];
  const isAtEdge = ({ first }) => boundary.has(first);
  const patches = readPatches(
    copy,
    steps.filter((step) => !isAtEdge(step)),
    counts
  );
  const closed = [];
  let closedAt = "";
  try {
    for (const [index, step] of steps.entries()) {
      if (index % STEPS_BETWEEN_PROGRESS === 0)
        progress(`Following lines: ${integer(index)} of ${integer(steps.length)} commits`);
      const patch = !isAtEdge(step) && (await patches.next()).value || { files: [], isMissing: true };
      if (step.isAfterLeap || closed.length >= BATCH || mayChangeAttributes(patch))
        await settle(following, closed.splice(0), closedAt);
      if (step.isAfterLeap || patch.isMissing) samples.clear();
      samples.share(patch);
      tracker.apply(step, patch);
      for (const entry of step.closes.splice(0)) {
        entry[1].isOpen = false;
        closed.push(entry);
        closedAt = step.commit;
      }
    }
  } finally {
    await patches.return(void 0);
    await settle(following, closed, closedAt);
  }
}
function mayChangeAttributes({ files }) {
  return files.some(({ from, to }) => from?.endsWith(".gitattributes") || to?.endsWith(".gitattributes"));
}
async function settle({ copy, records, asOf }, closed, commit) {
  const [paths, blobs] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const [, trace] of closed) {
    for (const { path, blob } of trace.versions()) {
      paths.add(path);
      if (blob) blobs.add(blob);
    }
  }
  const [generated, unwritten] = await Promise.all([
    readGenerated(copy, commit, [...paths]),
    unwrittenAmong(copy, [...blobs])
  ]);
  for (const [change, trace] of closed) {
    if (!generated) trace.isMissing = true;
    const fate = trace.fate(({ path, blob }) => generated?.has(path) === true || unwritten.has(blob));
    records.record(change, fate, trace.until <= Date.parse(asOf), asOf);
  }
}
async function unwrittenAmong(copy, blobs) {
  const unwritten = /* @__PURE__ */ new Set();
  for await (const { oid, bytes } of readBlobs(copy.withoutDeadline, blobs, HEADER_BYTES))
    if (isUnwritten(bytes.toString("latin1"))) unwritten.add(oid);
  return unwritten;
}

// src/scan/lines/history.ts
var MARGIN = 20;
var MOST_DEPTH = 1e6;
async function readHistory(request) {
  const { copy, remote, tips, changes, needed } = request;
  const ids = new Set(needed.flatMap(({ commit }) => commit ? [shortId(commit)] : []));
  const since = needed.reduce((earliest, { at }) => Math.min(earliest, Date.parse(at)), Number.POSITIVE_INFINITY);
  const landings = sum(changes.all, (change) => Date.parse(change.at) >= since ? landedBy(change).length : 0);
  for (const id of [...ids]) {
    const change = changes.landedBy(id);
    for (const other of change ? landedBy(change) : []) ids.add(other);
  }
  const sources = tips.map((tip, index) => `+${tip}:refs/heads/counted-${index}`);
  for (let depth = landings + MARGIN; ; depth *= 2) {
    const failure = remote && await tryFetch(copy, remote, sources, { depth });
    if (failure) throw failure;
    const boundary = readBoundary(copy.folder);
    const lines = [];
    for (const tip of tips) lines.push(await readLine(request, tip, ids, since, boundary));
    const commits = lines.flat().flatMap((stop) => [stop, ...stop.side]);
    const atEdge = commits.filter(({ oid }) => boundary.has(oid));
    const found = new Set(commits.map(({ oid }) => shortId(oid)));
    const isCutShort = atEdge.some(({ date }) => date >= since - DAY) || lines.some((line) => boundary.has(line[0]?.oid ?? "") && (line[MARGIN]?.time ?? since) >= since);
    const needsMore = atEdge.some(({ oid }) => ids.has(shortId(oid))) || isCutShort && [...ids].some((id) => !found.has(id));
    if (!remote || !needsMore || depth > MOST_DEPTH) return { lines, boundary, isCutShort };
  }
}
async function readLine({ copy, changes, today }, tip, ids, since, boundary) {
  const whole = timeLine(await readGraph(copy, ["--first-parent"], [tip]), changes, today);
  const first = whole.findIndex(({ oid, time: time2 }) => time2 >= since || ids.has(shortId(oid)));
  const line = whole.slice(Math.max(0, (first < 0 ? whole.length : first) - MARGIN - 1));
  const [base] = line;
  if (!base || !line.some(({ parents }) => parents.length > 1)) return line;
  const onLine = new Set(line.map(({ oid }) => oid));
  const others = (await readGraph(copy, ["--topo-order"], [tip, `^${base.oid}`])).filter(({ oid }) => !onLine.has(oid));
  attachSides(line, others, (oid) => {
    const at = boundary.size > 0 && !ids.has(shortId(oid)) && changes.landedBy(oid)?.at;
    return typeof at === "string" && Date.parse(at) <= base.time;
  });
  return line;
}

// src/scan/lines/line-scan.ts
async function scanLines(data, plan) {
  const { ledger, config } = data;
  const routineOf = routineIn(data, plan.window);
  const records = new LineRecords(ledger, config, plan.window, (change) => routineOf(change) !== void 0);
  const earlier = ledger.lineScan;
  const scan = { asOf: plan.window.today, anchors: earlier?.anchors ?? [] };
  ledger.lineScan = scan;
  if (plan.rebuild && !plan.skip) records.forgetAll();
  records.forgetStale();
  const isQuiet = isUpToDate(earlier, records, plan);
  const stopped = await whyStopped(plan, () => readGit(data, records, scan, plan, isQuiet));
  if (stopped) scan.stopped = stopped;
  records.withhold();
  linkFixes(ledger, records);
}
function isUpToDate(earlier, records, { from, tips, window }) {
  if (from.clone) return false;
  const unsettled = records.unsettled();
  if (unsettled.length === 0 && !earlier?.anchors.length) return true;
  return earlier !== void 0 && earlier.stopped === void 0 && tips.every((tip) => earlier.anchors.some(({ commit }) => commit === tip)) && unsettled.every((change) => change.traced && !isDue(change, window.today));
}
async function readGit({ ledger, config }, records, scan, plan, isQuiet) {
  const { from, tips, deadline, temporary, progress } = plan;
  const questions = openQuestions(ledger, records);
  if (!tips[0] || isQuiet && questions.length === 0) return;
  const copyPlan = { temporary, deadline, sampleId: tips[0], skipped: UNCOUNTED_FILES, borrows: from.clone };
  await BareCopy.use(copyPlan, async (copy) => {
    if (from.remote) progress(`Fetching ${ledger.repository}`);
    let history = isQuiet ? void 0 : await readVerifiedHistory(copy, records, scan, plan);
    const failure = await answerQuestions(copy, from.remote, questions).finally(() => linkReverts(ledger));
    if (records.relink()) history = await readVerifiedHistory(copy, records, scan, plan);
    if (history) {
      const counts = pathRule(config["ignore-paths"]);
      await followChanges({ copy, records, counts, asOf: scan.asOf, progress }, history, records.unsettled());
    }
    if (failure) throw failure;
  });
}
async function readVerifiedHistory(copy, records, scan, { from, tips, window }) {
  const read = () => readHistory({
    copy,
    remote: from.remote,
    tips,
    changes: records.changes,
    needed: [...records.unsettled(), ...scan.anchors],
    today: window.today
  });
  let history = await read();
  const onLines = new Set(history.lines.flat().map(({ oid }) => oid));
  if (scan.anchors.some(({ commit }) => !onLines.has(commit))) {
    records.forgetAll();
    scan.anchors = [];
    history = await read();
  }
  const newest = Math.max(...history.lines.map((line) => line.at(-1)?.time ?? 0));
  if (from.clone && newest < Date.parse(scan.asOf)) scan.asOf = isoTime(newest);
  scan.anchors = present(history.lines.map((line) => line[lastBy(line, Date.parse(scan.asOf))])).map(
    ({ oid, time: time2 }) => ({ commit: oid, at: isoTime(time2) })
  );
  return history;
}

// src/collect/records/objects.ts
var LISTED = /^:\d+ 100\d+ \w+ (\w+) A\t(.*)$/;
var Objects = class {
  constructor(copy, origin) {
    this.copy = copy;
    this.origin = origin;
  }
  copy;
  origin;
  /** The commit of each of these refs that exists. In a clone a branch may have two: its remote's, and its own. */
  async refs(names) {
    const { clone } = this.origin;
    await this.fetch(
      names.map((name) => `+${name}*:${name}*`),
      { depth: 1 }
    );
    const refs = await readRefs(clone?.history ?? this.copy, unique(names.map((name) => name.split("/", 3).join("/"))));
    this.copy.checkTime();
    const tipsOf = (name) => unique(present([clone?.tips.get(name.replace("refs/heads/", "")), refs.get(name)]));
    return new Map(names.map((name) => [name, tipsOf(name)]));
  }
  /** Makes sure of these commits, with their trees and their parents'. */
  async commits(oids) {
    await this.fetch(unique(oids), { depth: 2 });
  }
  /** The files that match `patterns` in each of these trees, by any name that git reads. Absent where there is none. */
  async filesIn(names, patterns = []) {
    if (names.length === 0) return [];
    const { copy } = this;
    const trees = (await copy.describe(names)).map((tree) => tree?.oid);
    const empty = (await copy.read(["hash-object", "-t", "tree", "--stdin"])).trim();
    const pairs = unique(present(trees)).map((tree) => `${empty} ${tree}
`);
    const output = await copy.read(["diff-tree", "--stdin", "-r", "--raw", "--", ...patterns], pairs.join(""));
    const byTree = /* @__PURE__ */ new Map();
    let files = [];
    for (const line of output.split("\n")) {
      const [, oid, path] = LISTED.exec(line) ?? [];
      if (oid && path) files.push({ path, oid });
      else if (line.startsWith(empty)) {
        files = [];
        byTree.set(line.split(" ")[1], files);
      }
    }
    return trees.map((tree) => byTree.get(tree));
  }
  /** Each that is there. Of one that is over the limit, `bytes` is only the start. */
  async *blobs(oids) {
    const wanted = unique(oids);
    if (this.origin.remote) {
      const held = await heldOf(this.copy, wanted);
      await this.fetch(
        wanted.filter((oid) => !held.has(oid)),
        {}
      );
    }
    yield* readBlobs(this.copy, wanted, LIMITS.recordBytes);
    this.copy.checkTime();
  }
  async fetch(sources, extent) {
    const { remote } = this.origin;
    const failure = remote && sources.length > 0 && await tryFetch(this.copy, remote, sources, { ...extent, withoutBlobs: true });
    if (failure) throw failure;
  }
};
function textOf({ size, bytes }) {
  return size === bytes.length ? new TextDecoder().decode(bytes) : void 0;
}

// src/classify/records/names.ts
function agentOf(tool = "") {
  return builtInName(tool) ?? UNNAMED_TOOL;
}
function modelOf(text3 = "") {
  const model = /^[\w./:@[\]-]+$/.test(text3) && modelName(text3.replace(/(?:-(?:x?high|medium|low|max))?-thinking.*$/, ""));
  return model || void 0;
}
function runOf(session) {
  return SESSION_ID.exec(session)?.[0] ?? (/^[\w-]{8,64}$/.test(session) ? session : digest(session));
}

// src/classify/records/checkpointed.ts
var SAME_TURN = HOUR;
function checkpointedEngagements(records, price) {
  const sessions = [...groupBy(records, ({ session }) => runOf(session))].map(([run, own]) => ({
    run,
    parts: partsOf(own, price)
  }));
  const worked = new Set(
    sessions.flatMap(({ parts }) => parts.flatMap(({ added, checkpoint }) => added ? checkpoint : []))
  );
  const engagements = sessions.flatMap(({ run, parts }) => {
    const isIdle = ({ added, tokens, checkpoint }) => !added && tokens !== void 0 && worked.has(checkpoint);
    const kept = parts.filter((part) => !isIdle(part));
    shareTurns(kept);
    return [...groupBy(kept, ({ change }) => change)].map(([change, own]) => ({
      change,
      one: engagementOf(run, own, totalBy(own.at(-1), kept))
    }));
  });
  const byChange = groupBy(engagements, ({ change }) => change);
  return new Map(
    [...byChange].map(([change, own]) => [change, own.map(({ one }) => one).sort(ascending(({ run = "" }) => run))])
  );
}
function partsOf(records, price) {
  const sizeOf2 = ({ tokens = [0, 0, 0, 0] }) => sum(tokens, (count3) => count3);
  const parts = [];
  for (const record2 of records.toSorted((a, b) => a.at - b.at || sizeOf2(a) - sizeOf2(b))) {
    const { tokens, start, model, at, isMiscounted: isMiscounted2 } = record2;
    const repeated = start === void 0 ? [] : parts.filter((earlier) => (earlier.start ?? start) >= start);
    const rest = tokens?.map((count3, index) => Math.max(0, count3 - sum(repeated, ({ added: added2 }) => added2?.[index])));
    const added = rest?.some(Boolean) ? rest : void 0;
    const usd = added && !isMiscounted2 ? price(added, modelOf(model) && model, at) : void 0;
    parts.push({ ...record2, added, usd: usd !== void 0 && usd <= LIMITS.dollars ? usd : void 0 });
  }
  return parts;
}
function shareTurns(parts) {
  const turns = [];
  for (const part of parts) {
    const last = turns.at(-1)?.at(-1);
    if (!part.added && last && part.at - last.at <= SAME_TURN) turns.at(-1)?.push(part);
    else turns.push([part]);
  }
  for (const turn of turns) {
    const usd = turn[0]?.usd;
    if (usd !== void 0) for (const part of turn) part.usd = usd / turn.length;
  }
}
function totalBy(last, parts) {
  const soFar = last ? parts.slice(0, parts.indexOf(last) + 1) : [];
  const isWhole = soFar.some(({ start }) => !start) && soFar.every(({ usd }) => usd !== void 0);
  const total = rounded(
    sum(soFar, ({ usd }) => usd),
    8
  );
  return isWhole && total <= LIMITS.dollars ? total : void 0;
}
function engagementOf(run, parts, runCostUsd) {
  const usd = rounded(
    sum(parts, (part) => part.usd),
    8
  );
  const byModel = [...groupBy(parts, (part) => modelOf(part.model))];
  const [[model] = []] = byModel.sort(ascending(([, own]) => -sum(own, (part) => part.usd)));
  const cost = parts.every((part) => part.usd !== void 0) ? { costUsd: usd } : { minCostUsd: usd };
  return defined({
    agent: agentOf(parts.findLast(({ tool }) => tool)?.tool),
    model,
    role: parts.every(({ isReview }) => isReview) ? "reviewer" : "assisted",
    source: "checkpoint",
    run,
    ...usd > 0 && usd <= LIMITS.dollars && { ...cost, runCostUsd, costBasis: "priced" }
  });
}
function asPart({ costUsd, ...engagement }) {
  return defined({ ...engagement, minCostUsd: costUsd ?? engagement.minCostUsd });
}

// src/collect/records/entire.ts
var BRANCH = "refs/heads/entire/checkpoints/v1";
var METADATA = /^(?:\d+\/)?metadata\.json$/;
var MANY_REQUESTS = 10;
var tally = int().min(0).default(0);
var tokensSchema = object({
  input_tokens: tally,
  output_tokens: tally,
  cache_read_tokens: tally,
  cache_creation_tokens: tally,
  api_call_count: tally
});
var text = maybe(string());
var metadataSchema = object({
  session_id: text,
  agent: text,
  model: text,
  kind: text,
  created_at: text,
  checkpoint_transcript_start: tally,
  transcript_lines_at_start: tally,
  token_usage: tokensSchema.extend({ subagent_tokens: tokensSchema.nullish() }).nullish(),
  token_usage_version: maybe(int())
});
async function listCheckpoints(objects, ids) {
  const found = /* @__PURE__ */ new Map();
  const look = async (placeOf) => {
    const wanted = ids.filter((id) => !found.has(id) && placeOf(id));
    const listed = await objects.filesIn(present(wanted.map(placeOf)), ["*metadata.json"]);
    for (const [index, id] of wanted.entries()) {
      const files = listed[index]?.filter(({ path }) => METADATA.test(path));
      if (files?.length) found.set(id, files);
    }
  };
  for (const tip of (await objects.refs([BRANCH])).get(BRANCH) ?? [])
    await look((id) => `${tip}:${id.slice(0, 2)}/${id.slice(2)}`);
  const refOf = (id) => `refs/entire/checkpoints/${id.slice(-2)}/${id}`;
  const left = ids.filter((id) => !found.has(id));
  const refs = left.length > 0 ? await objects.refs(left.map(refOf)) : void 0;
  await look((id) => refs?.get(refOf(id))?.map((tip) => `${tip}^{tree}`)[0]);
  return found;
}
function parseMetadata(json) {
  return metadataSchema.safeParse(parseJson(json)).data;
}
function sessionsIn(files) {
  const countsOwnPart = files.some(({ token_usage_version: version = 1 }) => version > 1);
  const bySession = new Map(files.map((file) => [file.session_id, file]));
  return [...bySession].flatMap(([session, file]) => {
    const { agent: tool, model, kind = "", created_at: at = "", token_usage: usage } = file;
    if (!session) return [];
    return {
      session,
      tool,
      model,
      at: Date.parse(at) || void 0,
      isReview: /review|investigat/.test(kind),
      tokens: usage ? countsIn(present([usage, usage.subagent_tokens])) : void 0,
      isMiscounted: !countsOwnPart && isMiscounted(file),
      start: countsOwnPart ? void 0 : file.checkpoint_transcript_start || file.transcript_lines_at_start
    };
  });
}
function countsIn(usages) {
  return usages.reduce(
    ([input, output, read, written], usage) => [
      input + usage.input_tokens,
      output + usage.output_tokens,
      read + usage.cache_read_tokens,
      written + usage.cache_creation_tokens
    ],
    [0, 0, 0, 0]
  );
}
function isMiscounted({ agent = "", token_usage: usage }) {
  if (!usage) return false;
  const { input_tokens: input, cache_read_tokens: cached, api_call_count: requests } = usage;
  return /gemini/i.test(agent) || /codex/i.test(agent) && requests >= MANY_REQUESTS && input > cached && cached * 2 > input;
}

// src/scan/records/reading.ts
var OVER_LIMIT = `one run reads at most ${LIMITS.recordsBytes / 2 ** 20} MiB of them`;

// src/scan/records/checkpoints.ts
var FILES_AT_ONCE = 1e3;
function checkpointsReader(reading) {
  const { ledger, changes, window } = reading;
  const owners = /* @__PURE__ */ new Map();
  for (const change of changes.filter(({ checkpointIds }) => checkpointIds).sort(ascending(rankOf)))
    for (const id of splitIds(change.checkpointIds)) if (!owners.has(id)) owners.set(id, change);
  const owning = new Set(owners.values());
  for (const change of [...ledger.rows.values(), ...ledger.pushes])
    if (change.checkpointed && !owning.has(change)) change.checkpointed = void 0;
  if (![...owning].some(({ at }) => at >= window.start)) return { isExpected: false };
  const horizon = horizonOf(window);
  const inHand = new Map([...owners].filter(([, { at }]) => at >= horizon));
  return { isExpected: true, read: (objects) => readCheckpoints(objects, inHand, reading) };
}
function rankOf(change) {
  if (!isRow(change) || change.outcome === "merged" && change.base !== "other") return 0;
  return change.base ? 2 ** 32 + change.number : change.number;
}
async function readCheckpoints(objects, owners, reading) {
  const { window, unread } = reading;
  const listed = await listCheckpoints(objects, [...owners.keys()]);
  const metadata = await readMetadata(
    objects,
    [...listed.values()].flat().map(({ oid }) => oid)
  );
  const records = [];
  const unreadable = /* @__PURE__ */ new Set();
  for (const [checkpoint, change] of owners) {
    const files = listed.get(checkpoint)?.map(({ oid }) => metadata.get(oid));
    if (!files) continue;
    const sessions = sessionsIn(present(files));
    if (files.includes(void 0) || sessions.length === 0) unreadable.add(checkpoint);
    records.push(...sessions.map((one) => ({ ...one, checkpoint, change, at: one.at ?? Date.parse(change.at) })));
  }
  const found = checkpointedEngagements(records, await pricingFor(reading));
  const inHand = [...groupBy(owners.keys(), (id) => owners.get(id))];
  for (const [change, ids] of inHand) {
    if (change.at < window.start && change.checkpointed) continue;
    const namesAll = !(isRow(change) && change.unlisted) && splitIds(change.checkpointIds).length < MOST_CHECKPOINTS;
    const isWhole = namesAll && ids.every((id) => listed.has(id) && !unreadable.has(id));
    change.checkpointed = isWhole ? found.get(change) : found.get(change)?.map(asPart);
  }
  const inWindow = inHand.filter(([{ at }]) => at >= window.start);
  unread.checkpoints = count(inWindow, ([, ids]) => ids.some((id) => unreadable.has(id))) || void 0;
  unread.absent = listed.size === 0 ? inWindow.length : void 0;
}
async function readMetadata(objects, oids) {
  const metadata = /* @__PURE__ */ new Map();
  let bytes = 0;
  for (const some of chunks(oids, FILES_AT_ONCE)) {
    for await (const blob of objects.blobs(some)) {
      bytes += blob.size;
      if (bytes > LIMITS.recordsBytes) throw new Interrupted(`${OVER_LIMIT}. Use a shorter window`);
      metadata.set(blob.oid, parseMetadata(textOf(blob) ?? ""));
    }
  }
  return metadata;
}
async function pricingFor({ config, window }) {
  const { Prices } = await import("./prices-S2TFKUBZ.js");
  const prices = new Prices(config.prices, Date.parse(window.today));
  return ([input, output, cacheRead, cacheWrite], model, at) => {
    const quote = prices.of({ id: "", input, output, cacheRead, cacheWrite, at, isSum: true }, model);
    return typeof quote === "number" ? quote : void 0;
  };
}

// src/classify/records/noted.ts
var TEST_TOOL = "mock_ai";
function notedEngagements(change, counts) {
  const ofCounted = (parts) => parts.filter(({ path }) => counts(path));
  const own = ofCounted(change.own);
  const landed = ofCounted(change.landed);
  const files = ofCounted(change.files);
  const { allAdded } = change;
  const addedTo = new Map(files.map(({ path, additions }) => [path, additions]));
  const added = allAdded ?? sum(files, ({ additions }) => additions);
  const linesIn2 = (noted) => sum(
    groupBy(noted, ({ path }) => path),
    ([path, inFile]) => Math.min(
      addedTo.get(path) ?? allAdded ?? 0,
      sum(inFile, ({ lines }) => lines)
    )
  );
  const makersIn = (noted) => [...groupBy(noted, ({ tool }) => tool === TEST_TOOL ? void 0 : agentOf(tool))].filter(
    ([, ofAgent]) => added > 0 && linesIn2(ofAgent) / added >= LEAST_SHARE
  );
  const fromOwn = new Map(makersIn(own));
  return [...new Map([...makersIn(landed), ...fromOwn])].sort(ascending(([agent]) => agent)).map(([agent, noted]) => {
    const [[model] = []] = [...groupBy(noted, (one) => modelOf(one.model))].sort(
      ascending(([, ofModel]) => -linesIn2(ofModel))
    );
    return defined({
      agent,
      model,
      role: "assisted",
      source: "note",
      mergedOnly: !fromOwn.has(agent) || void 0
    });
  });
}

// src/classify/reverts/targets.ts
var Targets = class {
  /** `rows` gains any pull request that a look-up reads. */
  constructor({ rows, landings, pushes }, borrowedBy, pathsOf) {
    this.borrowedBy = borrowedBy;
    this.pathsOf = pathsOf;
    this.rows = rows;
    const merged = [...rows.values()].filter(isOnCountedBranch);
    for (const landing of landings) {
      const row = rows.get(landing.pullRequest);
      if (row && lands(landing, row)) this.byCommit.set(shortId(landing.commit), row.number);
    }
    for (const { commit, landedWith, number: number2 } of merged) {
      for (const id of present([commit, ...splitIds(landedWith)])) this.byCommit.set(shortId(id), number2);
    }
    const own = pushes.filter(({ commit, unchecked }) => !unchecked && this.landedAs(commit) === void 0);
    this.pushes = new Map(own.map((push) => [push.commit, push]));
    this.landed = [...merged, ...own].sort(ascending(({ at }) => at));
  }
  borrowedBy;
  pathsOf;
  /** The earliest time that any claim has needed candidates from. */
  lookedBackTo;
  rows;
  landed;
  byCommit = /* @__PURE__ */ new Map();
  pushes;
  byPath;
  titles;
  landedAs(oid) {
    return this.byCommit.get(shortId(oid));
  }
  pushAt(oid) {
    return this.pushes.get(oid);
  }
  ownerOf({ oid, owner }) {
    return this.landedAs(oid) ?? (this.pushAt(oid) || this.rows.get(owner ?? 0)?.fromCounted ? void 0 : owner);
  }
  /** By the title that landed. One that a pull request has now, and may have been given since, only stands in. */
  titled(title, revert) {
    const current = (one) => digest(titleKey(one.title));
    const atMerge = (one) => isRow(one) ? one.landedTitle : void 0;
    this.titles ??= {
      landed: groupBy(this.landed, (one) => atMerge(one) ?? current(one)),
      edited: groupBy(this.landed, (one) => atMerge(one) && current(one))
    };
    const key = digest(titleKey(title));
    return (this.titles.landed.get(key) ?? this.titles.edited.get(key) ?? []).filter((one) => precedes(one, revert));
  }
  /**
   * A revert that gives no number or id is matched this far back. Nine in ten come sooner. Where paths are known, only
   * changes that share one of its `files` are candidates, or a busy history would hold every revert against thousands.
   */
  recent(revert, files) {
    const since = addDays(revert.at, -LOOK_BACK_DAYS);
    if (!this.lookedBackTo || since < this.lookedBackTo) this.lookedBackTo = since;
    const from = firstWhere(this.landed, ({ at }) => at >= since);
    const until = firstWhere(this.landed, ({ at }) => at > revert.at);
    const places = this.touching(files)?.filter((place) => place >= from && place < until);
    const recent = places ? present(places.map((place) => this.landed[place])) : this.landed.slice(from, until);
    return recent.filter((one) => precedes(one, revert));
  }
  touching(files) {
    if (!this.pathsOf) return void 0;
    if (!this.byPath) {
      this.byPath = /* @__PURE__ */ new Map();
      for (const [place, { commit }] of this.landed.entries()) {
        for (const path of this.pathsOf(commit) ?? []) {
          if (!this.byPath.get(path)?.push(place)) this.byPath.set(path, [place]);
        }
      }
    }
    return unique(files.flatMap(({ path }) => this.byPath?.get(path) ?? [])).sort((a, b) => a - b);
  }
};
function precedes(landed, revert) {
  const isItself = isRow(landed) ? landed.number === revert.pullRequest : landed.commit === revert.commit;
  return landed.at <= revert.at && !isItself;
}
function changeOf(landed) {
  return isRow(landed) && landed.landedByBot && !landed.cherryPicked ? { commit: landed.commit } : changeFor(landed);
}
function* filesOf(changes) {
  const questions = [
    { kind: "pullFiles", keys: present(changes.map((change) => change.pullRequest)) },
    { kind: "commitFiles", keys: present(changes.map((change) => !change.pullRequest && change.commit)) }
  ];
  const answers = yield questions;
  return changes.map(
    ({ pullRequest, commit }) => (pullRequest ? answers.pullFiles.get(pullRequest) : answers.commitFiles.get(commit ?? "")) ?? []
  );
}

// src/collect/records/git-ai.ts
var REF = "refs/notes/ai";
var DIVIDER = /^---\r?$/m;
var RANGES = /^ +([\w-]+)(?:::\S+)? ([\d,-]+)\s*$/;
var sessionsSchema = maybe(
  record(string(), maybe(object({ agent_id: object({ tool: string(), model: maybe(string()) }) })))
);
var noteSchema = object({
  schema_version: string().startsWith("authorship/3."),
  sessions: sessionsSchema,
  prompts: sessionsSchema
});
async function listNotes(objects) {
  const tips = (await objects.refs([REF])).get(REF) ?? [];
  const [files = []] = await objects.filesIn(tips.map((tip) => `${tip}^{tree}`));
  return new Map(files.map(({ path, oid }) => [shortId(path.replaceAll("/", "")), oid]));
}
function parseNote(text3) {
  const divider = DIVIDER.exec(text3);
  const note = divider && noteSchema.safeParse(parseJson(text3.slice(divider.index + divider[0].length))).data;
  if (!divider || !note) return void 0;
  const sessions = new Map(Object.entries({ ...note.prompts, ...note.sessions }));
  const found = [];
  let path = "";
  for (const line of text3.slice(0, divider.index).split(/\r?\n/)) {
    if (!line.startsWith(" ")) {
      path = Buffer.from(line.replace(/^"(.*)"$/, "$1")).toString();
      continue;
    }
    const [, key = "", ranges = ""] = RANGES.exec(line) ?? [];
    const agent = sessions.get(key)?.agent_id;
    if (agent) found.push({ path, ...agent, lines: sum(ranges.split(","), linesIn) });
  }
  return found;
}
function linesIn(range) {
  const [first = 0, last = first] = range.split("-").map(Number);
  return first > 0 && last >= first ? last - first + 1 : 0;
}

// src/scan/records/notes.ts
var CHANGES_AT_ONCE = 100;
function notesReader(reading) {
  const changes = reading.changes.filter(({ at }) => at >= reading.window.start);
  const reader = { isExpected: changes.some(({ noted }) => noted) };
  const read = async (objects) => {
    const due = dueAmong(changes, await listNotes(objects), reading);
    reader.isExpected = true;
    let bytes = 0;
    for (const batch of chunks(due.toReversed(), CHANGES_AT_ONCE)) {
      if (bytes > LIMITS.recordsBytes) throw new Interrupted(`${OVER_LIMIT}. The next report goes on from there`);
      bytes += await readBatch(batch, objects, reading);
    }
  };
  return changes.length > 0 ? Object.assign(reader, { read }) : reader;
}
function dueAmong(changes, notes, { ledger, config }) {
  const merged = notes.size > 0 ? inOrderOfMerging(ledger.rows.values(), (row) => isTrusted(config, row)) : [];
  const ownership = new Ownership(merged);
  const notesOn = (ids) => present(ids.map((id) => notes.get(id)));
  return changes.flatMap((change) => {
    const row = notes.size > 0 && isRow(change) ? change : void 0;
    const borrowed = row && ownership.borrowedBy(row);
    const own = notesOn(splitIds(row?.commits).filter((id) => !borrowed?.has(id)));
    const landed = row?.fromCounted || borrowed?.size ? [] : notesOn(landedBy(change));
    if (own.length + landed.length === 0) {
      if (change.noted) change.noted = void 0;
      return [];
    }
    const of = digest(JSON.stringify([own, landed, change.commit, row?.commits, config["ignore-paths"]]));
    return change.noted?.of === of ? [] : { change, own, landed, of };
  });
}
async function readBatch(batch, objects, { source, unread, config }) {
  const counts = pathRule(config["ignore-paths"]);
  const parsed = /* @__PURE__ */ new Map();
  let bytes = 0;
  for await (const blob of objects.blobs(batch.flatMap(({ own, landed }) => [...own, ...landed]))) {
    parsed.set(blob.oid, parseNote(textOf(blob) ?? ""));
    bytes += blob.size;
  }
  const linesIn2 = (oids) => oids.flatMap((oid) => parsed.get(oid) ?? []);
  const withLines = batch.filter(({ own, landed }) => linesIn2([...own, ...landed]).length > 0).map(({ change }) => change);
  const filesOf2 = await readFiles(withLines, source);
  for (const { change, own, landed, of } of batch) {
    const files = filesOf2.has(change) ? filesOf2.get(change) : [];
    const isWhole = files !== void 0 && [...own, ...landed].every((oid) => parsed.get(oid));
    const allAdded = (change.size?.files ?? 0) > (files?.length ?? 0) ? change.size?.additions : void 0;
    const found = files ? notedEngagements({ own: linesIn2(own), landed: linesIn2(landed), files, allAdded }, counts) : [];
    change.noted = defined({ of: isWhole ? of : "", engagements: nonEmpty(found) });
    if (!isWhole) unread.notes = (unread.notes ?? 0) + 1;
  }
  return bytes;
}
async function readFiles(changes, source) {
  const keys = changes.map(changeOf);
  const ofPulls = await source.pullFiles(present(keys.map(({ pullRequest }) => pullRequest)));
  const ofCommits = await source.commitFiles(present(keys.map(({ commit }) => commit)));
  const files = keys.map(
    ({ pullRequest, commit = "" }) => pullRequest ? ofPulls.get(pullRequest) : ofCommits.get(commit)
  );
  return new Map(changes.map((change, index) => [change, files[index]]));
}

// src/classify/work/routine.ts
var PACKAGE = String.raw`(?:[\w@/-]{1,60}[@/-])?`;
var VERSION = String.raw`${PACKAGE}v?\d+\.\d[\w.+-]*`;
var SURE_VERSION = String.raw`${PACKAGE}(?:v|\d+\.)\d+\.\d[\w.+-]*`;
var NAME = String.raw`[\w@/.-]{1,60}`;
var TO = `(?:from ${VERSION} |${VERSION} (?=->|\u2192))?(?:(?:to|for|->|\u2192) )?(?:release |version )?`;
var RELEASE = new RegExp(
  `^(?:${[
    SURE_VERSION,
    `(?:(?:prepare|prep|cut|tag|for|the|a|new) ){0,3}(?:release|releasing|publish|version) (?:(?:of|for|version) |${NAME} )?${VERSION}`,
    `(?:prepare|prep|cut|tag) (?:for |the ){0,2}${SURE_VERSION}(?: release)?|${VERSION} release`,
    `bump(?:ed|ing)? (?:${NAME} ){0,3}${TO}${SURE_VERSION}`,
    `bump(?:ed|ing)? (?:${NAME} ){0,2}versions?(?: numbers?)?(?::? ${TO}${VERSION})?|version bump(?: ${TO}${VERSION})?`,
    `(?:update|set|increment|increase) (?:${NAME} )?versions?(?: numbers?)? ${TO}${VERSION}`,
    `(?:(?:update|snapshot)(?: and)? )?changelogs?(?: and versions?)? for ${VERSION}`,
    "prepare release|version packages|prepare (?:for )?(?:the )?next development (?:iteration|version)"
  ].join("|")})$`,
  "i"
);
var PREFIXED = new RegExp(
  `^(?:${[
    String.raw`(?:release|chore\(release\)): (?:publish|(?:${NAME} )?${VERSION})`,
    String.raw`(?:chore(?:\(\w{1,30}\))?: )?release(?: main| master)?`,
    String.raw`\w{1,10}\(deps(?:-dev)?\): bump ${NAME} ${TO}${VERSION}`
  ].join("|")})$`,
  "i"
);
var ABOUT_RELEASE = /releas|version|bump|change ?log|history|\d\.\d+\.\d/i;
var PREFIX2 = /^(?:[^\w\s"[]{1,4} ?|:\w{1,20}: )?(?:\[[^\]]{1,40}\]:? ?)?(?:(?!fix|revert)[\w/-]{1,30}(?:\([^)]{1,60}\))?: )?/i;
var SUFFIX = /(?: ?\(#\d+\)| ?\[(?:skip ci|ci skip)\]|\.)+$/i;
var MOST_OTHER_COMMITS = 2;
var VARYING = /\d|^(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm)$/;
var [SUBJECT_DIGITS, FILE_DIGITS] = [8, 4];
function isRelease(subject) {
  const bare = subject.replace(SUFFIX, "");
  return PREFIXED.test(bare) || RELEASE.test(bare.replace(PREFIX2, ""));
}
function subjectKey(subject) {
  const words = titleKey(subject).split(" ");
  return digest(words.filter((word) => !VARYING.test(word)).join(" ")).slice(0, SUBJECT_DIGITS);
}
function likenessOf(subject, paths) {
  if (paths.length === 0 || paths.length > FEW_FILES) return void 0;
  const key = subjectKey(subject);
  return [key, ...paths.map((path) => digest(key + path).slice(0, FILE_DIGITS)).sort()].join(" ");
}
function isListed({ automation }, author, opener) {
  const names = [opener?.login, author && accountOf(author).login, author?.name, author?.email];
  return automation.length > 0 && names.some((name) => name && automation.includes(bareLogin(name)));
}
function routineOfPull(pull, rules) {
  const { author, mergeCommit, size, paths } = pull;
  const commits = pull.commits.filter((commit) => !isMergeCommit(commit));
  const landedTitle = mergeCommit && landedTitleOf(mergeCommit);
  const subject = landedTitle ?? (mergeCommit ? subjectOf(mergeCommit.message) : pull.title);
  const allowed = mergeCommit && !landedTitle && !isRelease(pull.title) ? 0 : MOST_OTHER_COMMITS;
  const isBump = isRelease(subject) && count(commits, ({ message }) => !ABOUT_RELEASE.test(subjectOf(message))) <= allowed;
  return {
    routine: isListed(rules, commits[0]?.author, author) ? "account" : isBump ? "release" : void 0,
    likeness: size?.files === paths.length ? likenessOf(subject, paths) : void 0
  };
}
function routineOfPush({ author }, title, paths, rules) {
  return {
    routine: isListed(rules, author) ? "account" : isRelease(title) ? "release" : void 0,
    likeness: likenessOf(title, paths)
  };
}

// src/scan/records/push-paths.ts
function pushPathsReader({ ledger, changes, window }) {
  const horizon = horizonOf(window);
  const recent = ledger.source === "clone" ? [] : changes.filter(({ at }) => at >= horizon);
  const keyOf = (change) => change.likeness?.split(" ", 1)[0] ?? (isRow(change) ? void 0 : subjectKey(change.title));
  const repeats = [...groupBy(recent, keyOf).values()].filter((alike) => alike.length >= LEAST_REPEATS && alike.some(wouldCount)).flatMap((alike) => alike.filter(({ likeness }) => !likeness));
  const due = unique([
    ...repeats,
    ...recent.filter((change) => !isRow(change) && !change.folder && wouldCount(change))
  ]);
  return { isExpected: repeats.length > 0, read: due.length > 0 ? (objects) => readPaths(objects, due) : void 0 };
}
function wouldCount({ routine, automation, engagements }) {
  return !routine && (!automation || engagements !== void 0);
}
async function readPaths(objects, pushes) {
  const commits = pushes.map(({ commit = "" }) => commit);
  await objects.commits(commits);
  const listed = await listFiles(
    objects.copy,
    commits.map((commit) => ({ commit }))
  );
  objects.copy.checkTime();
  for (const [index, files] of listed.entries()) {
    const [push, paths] = [pushes[index], files.map(({ path }) => path)];
    if (!push) continue;
    push.likeness = likenessOf(push.title, paths) ?? subjectKey(push.title);
    push.folder = folderOf(paths) ?? TOP_FOLDER;
  }
}

// src/scan/records/workflows.ts
var WORKFLOW_FILE = /^([^/]+)\.md$/;
function workflowsReader({ changes, window }) {
  const landed = changes.filter((change) => !isRow(change) || isOnCountedBranch(change));
  const due = changes.filter(({ byWorkflow, at }) => byWorkflow && at >= window.start).map((change) => {
    const began = isRow(change) ? change.createdAt : change.at;
    const before = landed[Math.max(0, firstWhere(landed, ({ at }) => at > began) - 1)];
    const commits = unique(present([change.commit, before?.commit]));
    return { change, commits, of: digest(change.commit ?? change.title) };
  }).filter(({ change, of }) => change.declared?.of !== of);
  return due.length > 0 ? { isExpected: true, read: (objects) => nameWorkflows(objects, due) } : { isExpected: false };
}
async function nameWorkflows(objects, due) {
  const commits = unique(due.flatMap((one) => one.commits));
  await objects.commits(commits);
  const declaredIn = await readDeclared(objects, commits);
  const subjects = /* @__PURE__ */ new Map();
  for await (const { oid, bytes } of objects.blobs(present(due.map(({ change }) => change.commit)))) {
    const message = bytes.toString("utf8", bytes.indexOf("\n\n") + 2);
    subjects.set(oid, landedTitleOf({ message }) ?? subjectOf(message));
  }
  for (const { change, commits: own, of } of due) {
    const subject = change.commit ? subjects.get(change.commit) : change.title;
    const lists = present(own.map((oid) => declaredIn.get(oid)));
    const [workflow] = present(lists.map((declared) => workflowOf(subject ?? "", declared)));
    const isSure = workflow !== void 0 || subject !== void 0 && lists.length === own.length;
    change.declared = isSure ? defined({ of, workflow }) : void 0;
  }
}
async function readDeclared(objects, commits) {
  const listed = await objects.filesIn(
    commits.map((oid) => `${oid}:.github/workflows`),
    [":(glob)*.md"]
  );
  const prefixes = /* @__PURE__ */ new Map();
  for await (const blob of objects.blobs(
    present(listed).flat().map(({ oid }) => oid)
  )) {
    const { titlePrefixesIn } = await import("./title-prefixes-6ZGIZROT.js");
    prefixes.set(blob.oid, titlePrefixesIn(textOf(blob) ?? ""));
  }
  const declared = /* @__PURE__ */ new Map();
  for (const [index, commit] of commits.entries()) {
    const files = listed[index] ?? [];
    if (!files.every(({ oid }) => prefixes.has(oid))) continue;
    declared.set(
      commit,
      files.flatMap(({ path, oid }) => {
        const workflow = nameSchema.safeParse(WORKFLOW_FILE.exec(path)?.[1]).data;
        return workflow ? (prefixes.get(oid) ?? []).map((prefix) => ({ ...prefix, workflow })) : [];
      })
    );
  }
  return declared;
}
function workflowOf(subject, declared) {
  const rankOf2 = ({ prefix, isOfPull }) => -2 * prefix.length - Number(isOfPull);
  const [best, ...others] = declared.filter(({ prefix }) => subject.startsWith(prefix)).sort(ascending(rankOf2));
  const isTied = best && others.some((other) => rankOf2(other) === rankOf2(best) && other.workflow !== best.workflow);
  return isTied ? void 0 : best?.workflow;
}

// src/scan/records/record-scan.ts
var READERS = [pushPathsReader, workflowsReader, checkpointsReader, notesReader];
async function scanRecords(data, plan, source) {
  const { ledger, config } = data;
  const { from, tips, window, deadline, temporary } = plan;
  const changes = eligibleIn(data);
  if (plan.rebuild && !plan.skip) {
    for (const { noted, declared } of changes.filter(({ at }) => at >= window.start))
      for (const reading of present([noted, declared])) reading.of = "";
  }
  const unread = { diffs: ledger.unread?.diffs };
  const [sampleId] = tips;
  for (const readerOf of READERS) {
    const reader = readerOf({ ledger, config, window, changes, source, unread });
    const { read } = reader;
    if (!read || !sampleId) continue;
    const copyPlan = { temporary, deadline, sampleId, skipped: [], borrows: from.clone };
    const stopped = await whyStopped(plan, () => BareCopy.use(copyPlan, (copy) => read(new Objects(copy, from))));
    if (reader.isExpected) unread.stopped ??= stopped;
    else if (!plan.skip) unread.unlisted ??= stopped;
  }
  ledger.unread = Object.values(unread).some(Boolean) ? defined(unread) : void 0;
}
function eligibleIn({ ledger, config }) {
  const vouchedFor = vouchedForIn(config);
  const rows = [...ledger.rows.values()].filter((row) => isTrusted(config, row) || vouchedFor.has(row.number));
  const landings = new Set(rows.filter(({ landedByBot }) => landedByBot).flatMap(landedBy));
  const pushes = ledger.pushes.filter(({ unchecked, commit }) => !unchecked && !landings.has(shortId(commit)));
  return [...rows, ...pushes].filter(({ automation }) => (automation ?? "automation") === "automation").sort(ascending((change) => change.at + (isRow(change) ? String(change.number).padStart(10, "0") : change.commit)));
}

// src/load/git.ts
var UNFINISHED = "they are measured once the scan of pull requests has finished";
function planFor({ window }, options, { env, progress }, startedAt) {
  return {
    window,
    skip: options["measure-lines"] ? void 0 : "measure-lines is false",
    rebuild: options.rebuild,
    deadline: startedAt + options["max-minutes"] * MINUTE,
    temporary: env.RUNNER_TEMP || tmpdir(),
    progress
  };
}
async function readGitOfClone({ clone, source }, input, options, context, startedAt) {
  for (const data of input.repositories) {
    const names = data.config.branches?.length ? data.config.branches : [clone.defaultBranch];
    const tips = present(names.map((name) => clone.tips.get(name)));
    const plan = { ...planFor(input, options, context, startedAt), from: { clone }, tips };
    await scanRecords(data, { ...plan, skip: void 0 }, source);
    await scanLines(data, plan);
    hideFolders(data);
  }
}
async function readGitOfGitHub(input, { client }, options, context, startedAt) {
  const hosts = hostsFrom(context.env);
  const token = await findToken(options.token, context, hosts);
  const common = planFor(input, options, context, startedAt);
  for (const data of input.repositories) {
    const { repository, scan } = data.ledger;
    const order = data.config.branches?.map(digest) ?? [];
    const plan = {
      ...common,
      skip: common.skip ?? (scan.stopped === void 0 ? void 0 : UNFINISHED),
      from: { remote: { url: `${gitServerOf(hosts)}/${repository}.git`, token } },
      tips: Object.entries(scan.branches).sort(ascending(([key]) => order.indexOf(key))).map(([, { tip }]) => tip)
    };
    await scanRecords(data, plan, fileLookups(client, repository));
    await scanLines(data, plan);
    hideFolders(data);
  }
}
function gitServerOf({ api, server }) {
  const own = new URL(api);
  own.hostname = own.hostname.replace(/^api\./, "");
  return URL.canParse(server) && new URL(server).hostname === own.hostname ? server : own.origin;
}

// src/util/all-finished.ts
async function allFinished(tasks) {
  const errors = (await Promise.allSettled(tasks)).flatMap(
    (task) => task.status === "rejected" ? [task.reason] : []
  );
  if (errors.length > 0) throw errors.find((error) => !(error instanceof Interrupted)) ?? errors[0];
}

// src/ledger/create.ts
function emptyScan(rules) {
  return { rules, pulls: { gaps: [] }, branches: {}, commitsToJudge: [], pullsToRead: [], unreadable: [] };
}
function emptyLedger(identity2) {
  return { ...identity2, scan: emptyScan(""), parked: [], landings: [], claims: [], pushes: [], rows: /* @__PURE__ */ new Map() };
}
function restartScan(ledger, rules) {
  const { pullsToRead, knownSince, recordSince, pulls } = ledger.scan;
  ledger.scan = {
    ...emptyScan(rules),
    pulls: { gaps: [], pages: pulls.pages },
    pullsToRead,
    recordSince: present([knownSince, recordSince]).sort()[0]
  };
  for (const entry of [...ledger.claims, ...ledger.landings, ...ledger.pushes]) entry.outdated = true;
}
function dropOutdated(ledger, since) {
  const isKept = ({ outdated, at }) => !outdated || at < since;
  if ([ledger.claims, ledger.landings, ledger.pushes].every((entries) => entries.every(isKept))) return false;
  ledger.claims = ledger.claims.filter(isKept);
  ledger.landings = ledger.landings.filter(isKept);
  ledger.pushes = ledger.pushes.filter(isKept);
  return true;
}

// src/collect/github/history.ts
var HISTORY = `query History($owner: String!, $repo: String!, $tip: GitObjectID!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    object(oid: $tip) { ... on Commit {
      history(first: $first, after: $after) { ${PAGE_INFO} nodes { ${COMMIT} at: committedDate parents(first: 10) { nodes { oid } } } }
    } }
  }
}`;
var historySchema = object({
  repository: object({
    object: object({ history: connectionOf(commitSchema.extend({ at: timeSchema, parents: parentsSchema })) }).nullable()
  })
});
var HistoryReader = class {
  constructor(client, repository) {
    this.client = client;
    this.repository = repository;
  }
  client;
  repository;
  size = new PageSize();
  /** The page is empty where a force-push has removed `tip`. */
  page(tip, after) {
    return this.size.fit(async (first, retry) => {
      const variables = { ...coordinates(this.repository), tip, first, after };
      const { data, errors } = await this.client.query(HISTORY, variables, historySchema, { retry });
      if (errors.some(({ type }) => type === "FORBIDDEN")) throw missingPermission("contents: read", "read commits");
      const history = data.repository.object?.history;
      if (errors.length > 0 || history?.nodes.includes(null)) throw new Overloaded("a commit could not be read");
      const commits = nodesOf(history).map((commit) => ({
        ...commit,
        parents: nodesOf(commit.parents).map(({ oid }) => oid),
        isMerge: nodesOf(commit.parents).length > 1
      }));
      return { commits, next: history?.next };
    });
  }
  /** Those of `commits` that are on `branch`. */
  async onBranch(branch, commits) {
    const answers = await askAll(this.client, this.repository, commits, {
      name: "OnBranch",
      field: (oid) => `ref(qualifiedName: ${literal(`refs/heads/${branch}`)}) { compare(headRef: ${literal(oid)}) { status } }`,
      schema: object({ compare: object({ status: string() }).nullable() })
    });
    return answers.filter(({ node }) => ["BEHIND", "IDENTICAL"].includes(node?.compare?.status ?? "")).map(({ key }) => key);
  }
};

// src/scan/commit-owners.ts
var BATCH2 = 100;
var LAG_DAYS = 2;
var SAME_MERGE_MS = 2 * MINUTE;
async function findOwners(ledger, source, ids) {
  const commits = await source.commit(ids);
  const owners = new Map([...commits].flatMap(([id, { owner }]) => owner ? [[id, owner]] : []));
  const isUnread = (number2) => !ledger.rows.get(number2)?.commits && !ledger.rows.get(number2)?.fromCounted;
  await source.pull(unique(owners.values()).filter(isUnread));
  return owners;
}
function noteLanded(row, oid) {
  const id = shortId(oid);
  if (!row || row.fromCounted || allCommitsOf(row).includes(id)) return;
  row.landedWith = joinIds([...splitIds(row.landedWith), id].sort());
}
async function checkPushes(ledger, source, since, today) {
  const recently = addDays(today, -LAG_DAYS);
  const maybeRebased = [...ledger.rows.values()].filter(({ outcome, at, commits }) => outcome === "merged" && at >= recently && splitIds(commits).length > 1).map(({ at }) => Date.parse(at));
  const isDue2 = ({ unchecked, at }) => unchecked ? at >= since : at >= recently && maybeRebased.some((time2) => Math.abs(time2 - Date.parse(at)) < SAME_MERGE_MS);
  const due = ledger.pushes.filter(isDue2);
  for (const pushes of chunks(due, BATCH2)) {
    const owners = await findOwners(
      ledger,
      source,
      pushes.map(({ commit }) => commit)
    );
    for (const push of pushes) {
      noteLanded(ledger.rows.get(owners.get(push.commit) ?? 0), push.commit);
      push.unchecked = void 0;
    }
  }
  return due.length > 0;
}
async function traceCommits(ledger, source, { ownership, since, trusts }) {
  const carriers = new Set([...ledger.rows.values()].map(({ carriedBy }) => carriedBy));
  const carries = (row) => carriers.has(row.number) || row.holdsLandings !== void 0;
  const ownOf = (row) => {
    const borrowed = ownership.borrowedBy(row);
    return splitIds(row.commits).filter((id) => !borrowed.has(id));
  };
  const due = [...ledger.rows.values()].filter(
    (row) => row.at >= since && !row.ownersKnown && trusts(row) && (row.hasOldCommits || carries(row))
  );
  for (const rows of chunks(due, BATCH2)) {
    const firstOwners = await findOwners(
      ledger,
      source,
      rows.flatMap((row) => carries(row) ? [] : ownOf(row).slice(0, 1))
    );
    for (const row of rows) {
      const own = ownOf(row);
      if (carries(row) || (firstOwners.get(own[0] ?? "") ?? row.number) !== row.number) {
        for (const [id, number2] of await findOwners(ledger, source, own))
          if (number2 !== row.number) noteLanded(ledger.rows.get(number2), id);
      }
      row.ownersKnown = true;
    }
  }
  return due.length > 0;
}

// src/scan/history-walk.ts
var UNREAD = "9999-12-31T00:00:00Z";
var DATES_TO_TRUST = 10;
async function wasRewritten(reader, state, tips) {
  const names = new Map([...tips.keys()].map((name) => [digest(name), name]));
  for (const [key, { tip }] of Object.entries(state)) {
    const name = names.get(key);
    if (name === void 0) return true;
    if (tips.get(name) !== tip && (await reader.onBranch(name, [tip])).length === 0) return true;
  }
  return false;
}
var HistoryWalk = class {
  constructor(reader, state, record2) {
    this.reader = reader;
    this.state = state;
    this.record = record2;
  }
  reader;
  state;
  record;
  /** Where GitHub refuses a cursor, its gap is read from the start again, once a run. */
  restarted = /* @__PURE__ */ new Set();
  async catchUp(tips, horizon) {
    for (const [name, tip] of tips) {
      const known = this.state[digest(name)];
      if (known?.tip === tip) continue;
      const gap = known ? { from: UNREAD, tip, until: known.tip, waiting: [tip] } : { from: UNREAD, tip };
      this.state[digest(name)] = { ...known, tip, gaps: [gap, ...known?.gaps ?? []] };
    }
    await this.readGaps(horizon);
  }
  /** Resolves to whether there was anything to read. */
  async readGaps(horizon) {
    let hasWork = false;
    for (const branch of Object.values(this.state)) {
      for (const gap of branch.gaps.filter(({ from }) => from >= horizon)) {
        hasWork = true;
        if (await this.close(branch, gap, horizon)) branch.gaps = branch.gaps.filter((other) => other !== gap);
      }
    }
    return hasWork;
  }
  /** Resolves to whether nothing of the gap is left. */
  async close(branch, gap, horizon) {
    const frontier = gap.until ? new Frontier(gap.until, gap.waiting ?? []) : void 0;
    while (gap.from >= horizon) {
      const page = await this.reader.page(gap.tip, gap.after).catch((error) => {
        if (!(error instanceof CursorRefused) || this.restarted.has(gap)) throw error;
        this.restarted.add(gap);
      });
      if (!page) {
        Object.assign(gap, { from: UNREAD, after: void 0, waiting: gap.until && [gap.tip] });
        return this.close(branch, gap, horizon);
      }
      const { commits, next } = page;
      this.record(frontier ? frontier.newAmong(commits) : commits);
      gap.waiting = frontier?.waiting;
      if (!next && !frontier) branch.began = commits.map(({ at }) => at).sort()[0];
      if (!next || gap.waiting?.length === 0) return true;
      gap.after = next;
      gap.from = commits.slice(-DATES_TO_TRUST).map(({ at }) => at).sort().at(-1) ?? gap.from;
    }
    return false;
  }
};
var Frontier = class {
  constructor(lastTip, waiting) {
    this.waiting = waiting;
    this.oldEdge = [lastTip];
  }
  waiting;
  seen = /* @__PURE__ */ new Map();
  old = /* @__PURE__ */ new Set();
  followed = /* @__PURE__ */ new Set();
  oldEdge;
  newAmong(commits) {
    for (const commit of commits) this.seen.set(commit.oid, commit);
    this.oldEdge = this.advance(this.oldEdge, this.old, ({ parents }) => parents);
    const parentsToRead = ({ oid, parents, message }) => this.old.has(oid) ? [] : parents.slice(0, /#\d/.test(subjectOf(message)) ? 1 : void 0);
    this.waiting = this.advance(this.waiting, this.followed, parentsToRead).filter(
      (oid) => !this.oldEdge.includes(oid)
    );
    return commits.filter(({ oid }) => !this.old.has(oid));
  }
  /** Follows `edge` through the commits seen so far, and returns the ones that have yet to be seen. */
  advance(edge, visited, parentsOf) {
    const open = new Set(edge);
    for (const oid of open) {
      const commit = this.seen.get(oid);
      if (!commit) continue;
      visited.add(oid);
      for (const parent of parentsOf(commit)) if (!visited.has(parent)) open.add(parent);
    }
    return [...open].filter((oid) => !visited.has(oid));
  }
};

// src/classify/lookups.ts
function* ask(kind, keys) {
  if (keys.length === 0) return [];
  const answers = yield [{ kind, keys }];
  return keys.map((key) => answers[kind].get(key));
}

// src/classify/work/own-commits.ts
function isFromCountedBranch({ forkAssociation, headBranch }, rules) {
  return forkAssociation === void 0 && rules.branches.includes(headBranch);
}
function ownPartOf(pull, rules, borrowed = /* @__PURE__ */ new Set()) {
  const commits = isFromCountedBranch(pull, rules) ? [] : pull.commits.filter(({ oid }) => !borrowed.has(shortId(oid)));
  if (commits.length === pull.commits.length) return pull;
  const { mergeCommit: landed } = pull;
  return { ...pull, commits, mergeCommit: landed && { ...landed, message: subjectOf(landed.message) } };
}

// src/classify/reverts/taken-back.ts
function takenBack(commits, trailersIn) {
  const stepOf = (text3, oid) => ({ oid, subject: subjectOf(text3), trailers: trailersIn(text3) });
  const branch = commits.map(({ oid, message }) => stepOf(message, oid));
  const squashes = commits.map(
    ({ message }) => message.split(/^\* /m).slice(1).map((part) => stepOf(part))
  );
  return [branch, ...squashes].flatMap((steps) => undone(steps.filter(({ trailers }) => trailers.length > 0)));
}
function undone(steps) {
  const cancelled = /* @__PURE__ */ new Set();
  for (let index = steps.length - 1; index > 0; index--) {
    const later = steps[index];
    if (!later || cancelled.has(later)) continue;
    const earlier = steps.findLast((step, place) => place < index && !cancelled.has(step) && undoes(later, step));
    if (earlier) cancelled.add(earlier).add(later);
  }
  const standing2 = new Set(steps.filter((step) => !cancelled.has(step)).flatMap(({ trailers }) => trailers));
  return [...cancelled].flatMap(({ trailers }) => trailers).filter((id) => !standing2.has(id));
}
function undoes(later, earlier) {
  if (later.trailers.some((id) => earlier.oid?.startsWith(id))) return true;
  const [said, before] = [titleKey(later.subject), titleKey(earlier.subject)];
  return said === `revert ${before}` || before.startsWith("revert ") && said === before.replace("revert", "reapply");
}

// src/classify/reverts/claims.ts
var MOST_TARGETS = 100;
var HINT2 = /revert|back(?:ed|ing|s)? ?out|roll(?:ed|ing|s)? ?back|undo|re-?(?:land|apply)/i;
var PREFIX3 = String.raw`(?:[^\w\s"[]{1,4} ?)?(?:\[[^\]]{1,40}\]:? ?|\(\w{1,20}\):? ?|[\w/ .-]{1,30}(?:\([^)]{1,40}\))?!?: ?|\w{1,10}\([^)]{1,40}\) ){0,3}?`;
var VERB = "(?:revert(?:s|ed|ing)?|back(?:ed)? ?out|roll ?back|undo)";
var REVERT_TITLE = new RegExp(
  String.raw`^${PREFIX3}(?:(?:temporarily|temp|partial|partially|manually) )?(?:${VERB}(?:\([^)]{1,40}\))?|\w{1,10}\(revert\)|\[revert\])(?![\w/-])[!:, ]*(?<about>.*)$`,
  "i"
);
var RELAND_TITLE = new RegExp(String.raw`^${PREFIX3}\[?(?:re-?(?:land|apply)|revert revert)\b`, "i");
var FALSE_FRIEND = /^(?:back )?to\b/i;
var ID = String.raw`[\da-f]{7,64}\b`;
var TRAILER = new RegExp(
  String.raw`\bThis\s{1,3}reverts\s{1,3}commits?:?\s{1,8}${ID}(?:(?:,|,? and|\s)\s{0,3}${ID}){0,20}`,
  "gi"
);
var MENTIONED_COMMIT = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?(?: of)?(?: commit)?:?\s{1,3}(?:https?://\S{1,200}/commit/)?${ID}`,
  "gi"
);
var REFS = new RegExp(String.raw`^Refs?:? ?${ID}(?:(?:,|,? and|\s)\s{0,3}${ID}){0,99}`, "gim");
var LIST = String.raw`\[?${REFERENCE}(?:(?:,|,? and| &|\s)\s{0,3}${REFERENCE}){0,20}`;
var NAMED = new RegExp(
  String.raw`\b(?:revert(?:s|ed|ing)?|backs? out|rolls? back)(?: of)?(?: the)?(?: (?:PRs?|pull requests?|changes? (?:from|in|of)))?:?\s{1,3}${LIST}`,
  "gi"
);
var NAMED_LOOSELY = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?\b(?:[^.\n]|\.\S){0,100}?\b(?:from|in|of|by)(?: PR)? ${LIST}`,
  "gi"
);
var BACK_REFERENCE = new RegExp(`^Reverts ${LIST}`, "gim");
var ISSUE_CLOSED = new RegExp(String.raw`\b(?:fix(?:es)?|closes?|resolves?):? ${LIST}`, "gi");
function claimOfPull(pull, rules, landed = pull.mergeCommit) {
  const commits = present([...pull.commits, landed]);
  const texts = [pull.title, pull.headBranch, pull.body, ...commits.map((commit) => commit.message)];
  if (!texts.some((text3) => HINT2.test(text3))) return void 0;
  const { title, isInDoubt } = titleToBelieve(pull, landed);
  const claim = readClaim({ title, body: pull.body, branch: pull.headBranch, commits, own: pull.number }, rules);
  const isButtonTitle = [title, pull.title].some((text3) => text3.startsWith('Revert "'));
  return claim && { ...claim, backReferences: isButtonTitle ? claim.backReferences : [], isInDoubt };
}
function titleToBelieve(pull, landed) {
  const isDeclared2 = (text3) => formOf(text3) !== "other";
  const subjects = pull.commits.map(({ message }) => subjectOf(message));
  const recorded = landed && landedTitleOf(landed);
  const title = recorded ?? (landed && subjectOf(landed.message));
  if (title && isDeclared2(title)) return { title };
  const isInDoubt = recorded === void 0 ? void 0 : true;
  const [only, another] = subjects;
  if (only && another === void 0 && isDeclared2(only)) return { title: only, isInDoubt };
  if (!isDeclared2(pull.title)) return { title: recorded ?? pull.title };
  if (subjects.some(isDeclared2)) return { title: pull.title, isInDoubt };
  return recorded ? { title: recorded } : { title: pull.title, isInDoubt: landed && true };
}
function underAnyName(rules) {
  return { ...rules, repositoryNames: [] };
}
function claimOfCommit(commit, rules) {
  if (!HINT2.test(commit.message)) return void 0;
  const claim = readClaim(
    { title: subjectOf(commit.message), body: commit.message, branch: "", commits: [commit] },
    rules
  );
  return claim && { ...claim, backReferences: [] };
}
function isPlainRevert({ form, trailers, mentionedCommits, numbers, about }) {
  return form === "revert" && (trailers.length + mentionedCommits.length + numbers.length > 0 || about?.startsWith('"') === true);
}
function formOf(title) {
  if (RELAND_TITLE.test(title)) return "reland";
  const about = REVERT_TITLE.exec(title)?.groups?.about;
  if (about !== void 0 && !FALSE_FRIEND.test(about)) return "revert";
  return title.match(NAMED) ? "revert" : "other";
}
function readClaim({ title, body, branch, commits, own }, rules) {
  const form = formOf(title);
  const { prose } = new Text(body, "body");
  const about = form === "revert" ? REVERT_TITLE.exec(title)?.groups?.about : void 0;
  const messages = commits.map(({ message }) => message).join("\n\n");
  const inside = [...commits.map(({ oid }) => oid), ...takenBack(commits, (text3) => idsMatching(text3, TRAILER))];
  const isForeign = (id) => !inside.some((oid) => oid.startsWith(id));
  const trailers = idsMatching(messages, TRAILER).filter(isForeign);
  const mentioned = [
    ...idsMatching(prose, TRAILER),
    ...idsMatching(`${title}

${prose}`, MENTIONED_COMMIT),
    ...form === "revert" ? idsMatching(`${prose}

${messages}`, REFS) : []
  ];
  const numbers = [
    ...numbersInTitle(title, about, own, rules),
    ...numbersMatching(prose, NAMED, rules),
    ...form === "revert" ? numbersMatching(prose, NAMED_LOOSELY, rules) : [],
    ...present([Number(/(?:^|\/)revert-(\d{1,9})-/.exec(branch)?.[1]) || void 0])
  ].filter((number2) => number2 !== own);
  const claim = {
    form,
    trailers: trailers.slice(0, MOST_TARGETS),
    mentionedCommits: unique(mentioned).filter((id) => isForeign(id) && !trailers.includes(id)).slice(0, MOST_TARGETS),
    numbers: unique(numbers).slice(0, MOST_TARGETS),
    backReferences: numbersMatching(prose, BACK_REFERENCE, rules, "qualified"),
    // A revert of another repository's change says nothing about ours, however alike the titles are.
    about: prose.match(BACK_REFERENCE) && numbers.length === 0 ? void 0 : about
  };
  const namesSomething = claim.trailers.length + claim.mentionedCommits.length + claim.numbers.length > 0;
  return namesSomething || claim.about !== void 0 ? claim : void 0;
}
function idsMatching(text3, pattern) {
  const ids = text3.match(pattern)?.join(" ").match(new RegExp(String.raw`\b${ID}`, "gi")) ?? [];
  return unique(ids.map((id) => id.toLowerCase()));
}
function numbersInTitle(title, about, own, rules) {
  if (about === void 0) return numbersMatching(title, NAMED, rules);
  const quotation = /^"(.*)"/.exec(about)?.[1];
  if (quotation !== void 0) {
    const outside = about.slice(quotation.length + 2).replace(ISSUE_CLOSED, "");
    return [...numbersMatching(quotation, /\(#\d+\)$/g, rules), ...numbersIn(outside, rules)];
  }
  return numbersIn(about.replace(/".*"/, "").replace(ISSUE_CLOSED, ""), rules).filter((number2) => number2 !== own);
}

// src/classify/reverts/diffs.ts
var TRIVIAL_LINES = 5;
var NEARLY_ALL = 0.9;
var MOST_EXCESS = 2.5;
function totals(files) {
  return { added: sum(files, (file) => file.additions), removed: sum(files, (file) => file.deletions) };
}
function matchDiffs(revert, target) {
  const targetPaths = new Set(target.map((file) => file.path));
  const shared = revert.filter((file) => targetPaths.has(file.path));
  const [done, undone2, undoneThere] = [totals(target), totals(revert), totals(shared)];
  const lines = done.added + done.removed;
  const touches = target.length > 0 && shared.length * 2 >= target.length;
  const distanceOf = ({ added, removed }) => Math.abs(removed - done.added) + Math.abs(added - done.removed);
  const distance = distanceOf(undone2);
  const reversed = Math.min(undoneThere.removed, done.added) + Math.min(undoneThere.added, done.removed);
  const mirrored = touches && distance === 0 && revert.length === target.length;
  const mostlyUndoes = touches && reversed * 2 >= lines;
  return {
    mirrored,
    touches,
    covers: mirrored || touches && reversed >= lines * NEARLY_ALL || mostlyUndoes && undone2.removed >= done.added && undone2.added >= done.removed,
    mostlyUndoes,
    nearlyMirrored: touches && distance * 5 <= lines,
    fits: touches && (distanceOf(undoneThere) * 5 <= lines || lines > 2 * TRIVIAL_LINES && reversed >= lines * NEARLY_ALL && undoneThere.added + undoneThere.removed <= lines * MOST_EXCESS),
    trivial: done.added === done.removed && done.added <= TRIVIAL_LINES
  };
}

// src/classify/reverts/inference.ts
var VERY_RECENT_DAYS = 2;
var LARGE_LINES = 200;
var FILLER = new Set(
  "a an and the of to in on for from with by is fix feat chore docs revert change changes add use update".split(" ")
);
function wordsOf(title) {
  const words = titleKey(title).split(" ").filter((word) => word.length > 1 && !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "")));
}
var knownWords = /* @__PURE__ */ new WeakMap();
function sharedWords(words, landed) {
  const theirs = knownWords.get(landed) ?? [...wordsOf(landed.title)];
  knownWords.set(landed, theirs);
  return count(theirs, (word) => words.has(word));
}
function* inferTarget({ about = "", isInDoubt }, revert, files, targets) {
  const recent = targets.recent(revert, files);
  const titled = targets.titled(/^(?:D\d+: )?"?(.*?)"?(?: \(#\d+\))?$/.exec(about)?.[1] ?? about, revert);
  const recentlyTitled = titled.filter(({ at }) => at >= addDays(revert.at, -LOOK_BACK_DAYS));
  if (recentlyTitled.length > 1) return void 0;
  const named = recentlyTitled[0] ?? titled.at(-1);
  if (named) {
    const [theirs2 = []] = yield* filesOf([changeOf(named)]);
    const match = matchDiffs(files, theirs2);
    return {
      row: named,
      confirmed: recentlyTitled.length > 0 || titled.length === 1 ? match[isInDoubt ? "covers" : "mostlyUndoes"] : match.mirrored
    };
  }
  const words = wordsOf(about);
  const { added, removed } = totals(files);
  const wordsNeeded = (row) => words.size < 2 || added + removed >= LARGE_LINES && mayMirror(row, files, 0.25) ? 1 : 2;
  const isDescribed = (row) => sharedWords(words, row) >= wordsNeeded(row);
  const candidates = recent.filter((row) => mayMirror(row, files, 0) || isDescribed(row));
  const theirs = yield* filesOf(candidates.map(changeOf));
  const veryRecent = addDays(revert.at, -VERY_RECENT_DAYS);
  const matches = candidates.map((row, index) => ({ row, ...matchDiffs(files, theirs[index] ?? []) }));
  const telling = matches.filter(({ row, trivial }) => !trivial || row.at >= veryRecent);
  const mirrored = telling.filter((match) => match.mirrored);
  const described = telling.filter((match) => match.nearlyMirrored && isDescribed(match.row));
  const [only] = [mirrored, described].find((found) => found.length === 1) ?? [];
  return only && { row: only.row, confirmed: true };
}
function mayMirror({ size }, files, tolerance) {
  if (!size) return false;
  if (size.additions === void 0) return Math.abs(size.files - files.length) <= tolerance * files.length;
  const { added, removed } = totals(files);
  return Math.abs(size.additions - removed) + Math.abs((size.deletions ?? 0) - added) <= tolerance * (added + removed);
}

// src/classify/reverts/evidence.ts
var MOST_NAMES = 5;
function* withFormerNames(texts, rules) {
  const aboutReverts = texts.flatMap((text3) => text3.split("\n")).filter((line) => /revert|back|undo/i.test(line));
  const names = otherRepositoriesIn(aboutReverts.join("\n"), rules).slice(0, MOST_NAMES);
  const answers = yield* ask("isFormerName", names);
  return { ...rules, repositoryNames: [...rules.repositoryNames, ...names.filter((_, index) => answers[index])] };
}
function* judgePull(number2, targets, rules) {
  const row = targets.rows.get(number2);
  const [whole] = yield* ask("pull", [number2]);
  if (!row || !whole) return void 0;
  const pull = ownPartOf(whole, rules, targets.borrowedBy(row));
  const [botCommit] = yield* ask("commit", present([row.landedByBot && row.commit]));
  const claim = claimOfPull(pull, yield* withFormerNames([pull.title, pull.body], rules), botCommit);
  const reverter = defined({ commit: row.commit, pullRequest: row.number, at: row.at });
  const found = claim ? yield* corroborate(claim, reverter, changeOf(row), targets) : [];
  return { ...reverter, form: formOf2(claim, found), targets: found, digest: row.claim };
}
function* isBorneOutRevert(number2, targets, rules) {
  const judgement = yield* judgePull(number2, targets, rules);
  const undone2 = judgement?.targets.filter(({ evidence }) => evidence !== "unconfirmed") ?? [];
  if (judgement?.form !== "revert" || undone2.length === 0) return false;
  const changes = undone2.map((target) => {
    const row = targets.rows.get(target.pullRequest ?? 0);
    return row ? changeOf(row) : target;
  });
  const [files = [], ...theirs] = yield* filesOf([{ pullRequest: number2 }, ...changes]);
  return matchDiffs(theirs.flat(), files).mostlyUndoes;
}
function* judgeCommit(oid, targets, rules) {
  const speaksForIt = (number2) => {
    const row = targets.rows.get(number2 ?? 0);
    if (!row) return number2 !== void 0;
    return isOnCountedBranch(row) && (!row.landedByBot || row.claim !== void 0);
  };
  if (speaksForIt(targets.landedAs(oid))) return void 0;
  const [commit] = yield* ask("commit", [oid]);
  if (!commit || speaksForIt(targets.ownerOf(commit))) return void 0;
  const claim = claimOfCommit(commit, yield* withFormerNames([commit.message], rules));
  if (!claim) return void 0;
  const reverter = defined({ commit: oid, pullRequest: targets.ownerOf(commit), at: commit.at });
  const own = pullsLandedBy(commit.message, rules);
  const numbers = claim.numbers.filter((number2) => !own.sure || !own.numbers.includes(number2));
  const found = yield* corroborate({ ...claim, numbers }, reverter, { commit: oid }, targets);
  return { ...reverter, form: formOf2(claim, found), targets: found };
}
function formOf2(claim, found) {
  if (claim?.isInDoubt && claim.form === "revert" && !found.some(isConfirmed)) return "other";
  return claim && (claim.form === "reland" || found.length > 0 || isPlainRevert(claim)) ? claim.form : "other";
}
function* corroborate(claim, reverter, change, targets) {
  const named = yield* namedTargets(claim, reverter, targets);
  const declared = isDeclared(claim);
  if (declared && named.length > 0 && named.every(({ byTrailer }) => byTrailer)) {
    return named.map(({ target: target2 }) => ({ ...target2, evidence: trailerEvidence(claim, target2) }));
  }
  if (named.length === 0 && claim.about === void 0) return [];
  const [files = [], ...theirs] = yield* filesOf([change, ...named.map((one) => one.files)]);
  const matches = named.map((one, index) => ({ ...one, match: matchDiffs(files, theirs[index] ?? []) }));
  const disputed = declared && matches.some(({ byTrailer, match }) => byTrailer && !match.touches);
  const found = matches.map(({ target: target2, at, byTrailer, match }) => {
    const evidence = byTrailer ? trailerEvidence(claim, target2) : "diff";
    const counts = declared ? byTrailer || !disputed && match.mostlyUndoes : match.covers;
    if (!counts) return { ...target2, evidence: "unconfirmed" };
    return declared ? { ...target2, evidence } : { ...target2, evidence, aside: asideOf(match, at >= addDays(reverter.at, -VERY_RECENT_DAYS)) };
  });
  if (claim.about === void 0 || found.some(({ evidence }) => evidence !== "unconfirmed")) return found;
  const inferred = yield* inferTarget(claim, reverter, files, targets);
  if (!inferred) return found;
  const target = changeFor(inferred.row);
  if (found.some(({ pullRequest, commit }) => pullRequest === target.pullRequest && commit === target.commit))
    return found;
  return [...found, { ...target, evidence: inferred.confirmed ? "diff" : "unconfirmed" }];
}
function trailerEvidence({ backReferences }, { pullRequest }) {
  return pullRequest && backReferences.includes(pullRequest) ? "back-reference" : "trailer";
}
function isDeclared({ form, isInDoubt }) {
  return form !== "other" && !isInDoubt;
}
function asideOf({ nearlyMirrored, fits, trivial }, isVeryRecent) {
  return (nearlyMirrored || fits) && (!trivial || isVeryRecent) ? "matched" : "covered";
}
function* namedTargets(claim, reverter, targets) {
  const ids = [...claim.trailers, ...claim.mentionedCommits];
  const unknownIds = ids.filter((id) => targets.landedAs(id) === void 0);
  const commits = yield* ask("commit", unknownIds);
  const commitOf = (id) => commits[unknownIds.indexOf(id)];
  const ownerOf = (id) => {
    const commit = commitOf(id);
    return commit ? targets.ownerOf(commit) : targets.landedAs(id);
  };
  const numbers = unique(present([...ids.map(ownerOf), ...claim.numbers]));
  yield* ask(
    "pull",
    numbers.filter((number2) => !targets.rows.has(number2))
  );
  const pulls = numbers.map((number2) => {
    const row = targets.rows.get(number2);
    if (!row || number2 === reverter.pullRequest) return void 0;
    const namesLanding = ids.some((id) => targets.landedAs(commitOf(id)?.oid ?? id) === number2);
    if (!namesLanding && !(isOnCountedBranch(row) && precedes(row, reverter))) return void 0;
    return {
      target: { pullRequest: number2 },
      files: changeOf(row),
      at: row.at,
      byTrailer: claim.trailers.some((id) => ownerOf(id) === number2)
    };
  });
  const pushes = /* @__PURE__ */ new Map();
  for (const id of ids) {
    const commit = ownerOf(id) === void 0 && commitOf(id);
    const byTrailer = claim.trailers.includes(id);
    if (!commit || pushes.has(commit.oid) || commit.oid === reverter.commit) continue;
    if (targets.pushAt(commit.oid) || byTrailer && /revert/i.test(commit.message))
      pushes.set(commit.oid, {
        target: { commit: commit.oid },
        files: { commit: commit.oid },
        at: commit.at,
        byTrailer
      });
  }
  return [...present(pulls), ...pushes.values()];
}

// src/scan/run-lookups.ts
async function runLookups(rules, source) {
  const answers = {
    pull: /* @__PURE__ */ new Map(),
    commit: /* @__PURE__ */ new Map(),
    pullFiles: /* @__PURE__ */ new Map(),
    commitFiles: /* @__PURE__ */ new Map(),
    commitLines: /* @__PURE__ */ new Map(),
    isFormerName: /* @__PURE__ */ new Map()
  };
  const answer = async (kind, questions) => {
    const asked = questions.filter((question) => question.kind === kind).flatMap((question) => question.keys);
    const keys = unique(asked).filter((key) => !answers[kind].has(key));
    if (keys.length === 0) return;
    const found = await source[kind](keys);
    for (const key of keys) answers[kind].set(key, found.get(key));
  };
  const results = [];
  for (let open = [...rules.entries()]; open.length > 0; ) {
    const questions = [];
    open = open.filter(([index, rule]) => {
      const step = rule.next(answers);
      if (step.done) results[index] = step.value;
      else questions.push(...step.value);
      return !step.done;
    });
    await allFinished(Object.keys(answers).map((kind) => answer(kind, questions)));
  }
  return results;
}

// src/scan/judge-claims.ts
function mayCount({ evidence }) {
  return evidence !== "unconfirmed";
}
function claimantOf({ digest: digest2, pullRequest, commit }) {
  return digest2 ? pullRequest : commit;
}
function dueClaimants({ rows, claims, scan }, since) {
  const current = claims.filter((claim) => claim.since <= since && !claim.outdated);
  const judged = new Map(current.map((claim) => [claimantOf(claim), claim]));
  const undone2 = current.flatMap(({ targets }) => targets.filter(mayCount));
  const undonePulls = new Set(undone2.map(({ pullRequest }) => pullRequest));
  const pulls = [...rows.values()].filter(
    (row) => row.claim && isOnCountedBranch(row) && (row.at >= since || undonePulls.has(row.number)) && judged.get(row.number)?.digest !== row.claim
  );
  const commits = [...scan.commitsToJudge, ...claims.filter((claim) => !claim.digest && claim.since > since)].filter(
    ({ at }) => at >= since
  );
  return unique(present([...pulls.map((row) => row.number), ...commits.map(({ commit }) => commit)]));
}
function targetsIn(ledger, trusts, pathsOf) {
  const ownership = new Ownership(inOrderOfMerging(ledger.rows.values(), trusts));
  return new Targets(ledger, (row) => ownership.borrowedBy(row), pathsOf);
}
async function judgeClaims(ledger, { rules, trusts, source, since, batchSize, pathsOf, readBackTo }) {
  const done = /* @__PURE__ */ new Set();
  const stillDue = () => dueClaimants(ledger, since).filter((claimant) => !done.has(claimant));
  for (let due = stillDue(); due.length > 0; due = stillDue()) {
    let targets = targetsIn(ledger, trusts, pathsOf);
    const judge = (claimant) => typeof claimant === "number" ? judgePull(claimant, targets, rules) : judgeCommit(claimant, targets, rules);
    for (const batch of chunks(due, batchSize)) {
      let judgements = await runLookups(batch.map(judge), source);
      if (targets.lookedBackTo && await readBackTo?.(targets.lookedBackTo)) {
        targets = targetsIn(ledger, trusts, pathsOf);
        judgements = await runLookups(batch.map(judge), source);
      }
      for (const claimant of batch) done.add(claimant);
      enter(ledger, new Set(batch), present(judgements), since);
    }
  }
}
function enter(ledger, batch, judgements, since) {
  ledger.claims = [
    ...ledger.claims.filter((claim) => !batch.has(claimantOf(claim))),
    ...judgements.map((claim) => ({ ...claim, since }))
  ];
  const judged = new Set(ledger.claims.filter(({ outdated }) => !outdated).map(({ commit }) => commit));
  const inWindow = new Set(ledger.pushes.filter(({ at }) => at >= since).map(({ commit }) => commit));
  const older = judgements.flatMap(({ targets }) => targets.filter(mayCount)).flatMap(({ commit }) => commit && !judged.has(commit) && !inWindow.has(commit) ? [{ commit, at: since }] : []);
  ledger.scan.commitsToJudge = [...ledger.scan.commitsToJudge, ...older].filter(({ commit }) => !batch.has(commit));
}

// src/scan/other-branches.ts
var BATCH3 = 100;
async function findChangesOnBranches(rows, branches, history) {
  const isElsewhere = (row) => row.base === "other" && row.automation !== "backports";
  const waiting = rows.filter((row) => row.commit && isElsewhere(row));
  for (const branch of branches) {
    for (const batch of chunks(waiting.filter(isElsewhere), BATCH3)) {
      const reached = await history.onBranch(branch, present(batch.map((row) => row.commit)));
      for (const row of batch) if (reached.includes(row.commit ?? "")) row.base = "reached";
    }
  }
  return !waiting.every(isElsewhere);
}
async function findFormerBranches(rows, source, existing) {
  const byBase = groupBy(rows, (row) => row.base ? row.into : void 0);
  const heads = new Set(rows.filter((row) => !row.fork && row.outcome === "merged").map(({ head }) => head));
  const usual = USUAL_DEFAULTS.filter((name) => byBase.has(digest(name)));
  const examples = [...byBase].filter(([base]) => !heads.has(base) && !usual.some((name) => digest(name) === base)).flatMap(([, into]) => into.find(({ base, carriedBy }) => base === "reached" && !carriedBy)?.number ?? []);
  const names = [...usual, ...[...(await source.pull(examples)).values()].map(({ baseBranch }) => baseBranch)];
  const alive = await existing(names);
  return names.filter((name) => !alive.has(name)).map(digest);
}

// src/scan/own-commits.ts
async function weighOwnCommits(ledger, reading) {
  const { ownership, source, since, batchSize, restate } = reading;
  const due = [...ledger.rows.values()].filter(({ at, outcome }) => at >= since || outcome === "open").flatMap((row) => {
    const borrowed = ownership.borrowedBy(row);
    return row.unsized || borrowed.size !== (row.borrowed ?? 0) ? [{ number: row.number, borrowed }] : [];
  });
  for (const batch of chunks(due, batchSize)) {
    const pulls = await source.pull(batch.map(({ number: number2 }) => number2));
    const unsized = batch.flatMap(({ number: number2, borrowed }) => {
      const pull = pulls.get(number2);
      return pull && restate(pull, { borrowed }).unsized ? [{ pull, borrowed }] : [];
    });
    const commits = unsized.flatMap(
      ({ pull, borrowed }) => pull.commits.filter((commit) => !isMergeCommit(commit) && !borrowed.has(shortId(commit.oid)))
    );
    const lines = await source.commitLines(unique(commits.map(({ oid }) => oid)));
    for (const { pull, borrowed } of unsized) restate(pull, { borrowed, lines });
  }
  return due.length > 0;
}

// src/collect/github/pull-check-runs.ts
function checkSelection(withWorkflow) {
  const workflow = withWorkflow ? "workflowRun { event workflow { name } }" : "";
  return `... on CheckRun { name status conclusion startedAt checkSuite { id app { slug } ${workflow} } }
    ... on StatusContext { name: context state }`;
}
var workflowRunSchema = object({ event: textSchema, workflow: object({ name: string() }) });
var checkSchema = object({
  name: textSchema,
  status: textSchema,
  conclusion: textSchema,
  state: textSchema,
  startedAt: textSchema,
  checkSuite: maybe(
    object({
      id: textSchema,
      app: maybe(object({ slug: string() })),
      workflowRun: maybe(workflowRunSchema)
    })
  )
}).transform(({ name, status, conclusion, state, startedAt, checkSuite }) => ({
  name,
  result: conclusion || state || status,
  startedAt,
  suite: checkSuite?.id,
  app: checkSuite?.app?.slug,
  workflow: checkSuite?.workflowRun?.workflow.name,
  event: checkSuite?.workflowRun?.event
}));
var FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
var PENDING = ["PENDING", "QUEUED", "IN_PROGRESS", "WAITING", "REQUESTED", "EXPECTED"];
var ABANDONED = ["CANCELLED", "STALE"];
function hasFailed({ result }) {
  return FAILED.includes(result);
}
function isPending({ result }) {
  return PENDING.includes(result);
}
function isJob({ app }) {
  return app === "github-actions";
}
function isNamedAsOwn({ name, workflow }) {
  return name === PRODUCT || workflow === `${PRODUCT}-check`;
}
function standing(checks) {
  const inOrder = checks.filter(({ result }) => !ABANDONED.includes(result)).sort(ascending((check) => check.startedAt || (isPending(check) ? "9" : "")));
  const jobs = groupBy(inOrder, ({ app, workflow, event, name }) => JSON.stringify([app, workflow, event, name]));
  return [...jobs.values()].flatMap((runs) => {
    const latest = runs.at(-1);
    return latest?.suite && isJob(latest) ? runs.filter(({ suite }) => suite === latest.suite) : present([latest]);
  });
}

// src/collect/github/pull-draft.ts
function draftOf(reply, depth, errors) {
  const unknown2 = present([
    (depth === "light" || !reply.commits || !reply.events) && "checks",
    !reply.reviews && "reviews",
    !reply.events && "events"
  ]);
  const draft = { reply, depth, unknown: new Set(unknown2), refused: /* @__PURE__ */ new Set(), broken: false };
  noteErrors(draft, errors);
  return draft;
}
function partsAt(place) {
  if (/statusCheckRollup|beforeCommit/.test(place)) return ["checks"];
  if (place.startsWith("events")) return ["events", "checks"];
  if (/^(?:files|reviews nodes \d+ commit)/.test(place)) return [];
  return place.startsWith("reviews") ? ["reviews"] : void 0;
}
function noteErrors(draft, errors) {
  for (const { type, path } of errors) {
    const place = path?.join(" ") ?? "";
    const parts = partsAt(place);
    for (const part of parts ?? []) {
      draft.unknown.add(part);
      if (type === "FORBIDDEN") draft.refused.add(part);
    }
    if (parts) continue;
    if (type === "FORBIDDEN") {
      throw /commit/i.test(place) ? missingPermission("contents: read", "read commits") : missingPermission("pull-requests: read", "read pull requests");
    }
    if (draft.depth === "full" || !place.startsWith("commits nodes ")) draft.broken = true;
  }
}
function commitsOf({ reply, lastCommits = [] }) {
  const all = [...nodesOf(reply.commits).map(({ commit }) => commit), ...lastCommits];
  return [...new Map(all.map((commit) => [commit.oid, commit])).values()];
}
function headsOf(draft) {
  const replaced = present(nodesOf(draft.reply.events).map((event) => event.beforeCommit));
  return [...commitsOf(draft), ...replaced].filter((head) => head.statusCheckRollup);
}
function forkAssociationOf({ isCrossRepository, authorAssociation }) {
  return isCrossRepository === false ? void 0 : authorAssociation;
}
var VERDICTS = { APPROVED: "approves", CHANGES_REQUESTED: "requests-changes" };
function reviewsOf({ reviews, events }) {
  const dismissed = new Map(nodesOf(events).map((event) => [event.review?.id, event.previousReviewState]));
  return nodesOf(reviews).filter(({ state }) => state !== "PENDING").map(({ id, state, author, commit, submittedAt, authorAssociation, authorCanPushToRepository }) => ({
    verdict: VERDICTS[state === "DISMISSED" && dismissed.get(id) || state],
    isDismissed: state === "DISMISSED",
    author,
    // To a workflow's token, a private member of the organisation is a mere CONTRIBUTOR.
    isByInsider: authorCanPushToRepository || isInsider(authorAssociation),
    commit: commit?.oid,
    at: submittedAt
  }));
}
function factsOf(draft) {
  const { reply, unknown: unknown2 } = draft;
  const { changedFiles: files, additions, deletions, updatedAt } = reply;
  const createdAt = reply.createdAt ?? updatedAt;
  const commits = commitsOf(draft);
  const dates = present(commits.map(({ committedDate: at }) => at && [at, updatedAt].sort()[0])).sort();
  const readyAt = nodesOf(reply.events).findLast((event) => event.readyAt)?.readyAt ?? createdAt;
  return {
    number: reply.number,
    title: reply.title,
    body: reply.body,
    state: reply.state,
    author: reply.author,
    forkAssociation: forkAssociationOf(reply),
    baseBranch: reply.baseRefName,
    headBranch: reply.headRefName,
    createdAt,
    updatedAt,
    closedAt: reply.closedAt,
    labels: nodesOf(reply.labels).map((label) => label.name),
    commits: commits.map(({ oid, message, author }) => ({ oid, message, author })),
    unlistedCommits: Math.max(0, (reply.commits?.totalCount ?? 0) - commits.length) || void 0,
    firstCommitAt: dates[0],
    lastCommitAt: dates.at(-1),
    // On an unmerged pull request this is GitHub's trial merge.
    mergeCommit: reply.state === "MERGED" ? reply.mergeCommit : void 0,
    size: files === void 0 ? void 0 : { files, additions, deletions },
    paths: nodesOf(reply.files).map((file) => file.path),
    readyAt: unknown2.has("events") ? void 0 : readyAt,
    reviews: unknown2.has("reviews") ? void 0 : reviewsOf(reply)
  };
}

// src/collect/github/pull-checks.ts
var MOST_OWN_JOBS = 2;
function onCommit(contexts) {
  return maybe(
    object({ statusCheckRollup: object({ contexts }) }).transform((commit) => commit.statusCheckRollup.contexts)
  );
}
var listSchema = onCommit(
  object({
    pageInfo: object({ hasNextPage: boolean() }),
    edges: array(object({ cursor: string(), node: checkSchema }))
  })
);
var annotatedSchema = onCommit(
  connectionOf(object({ name: textSchema, annotations: connectionOf(object({ title: textSchema })) }))
);
function contextsField(oid, first, after, selection) {
  return `object(oid: ${literal(oid)}) { ... on Commit { statusCheckRollup {
    contexts(first: ${first}, after: ${literal(after)}) { ${selection} } } } }`;
}
var PullChecks = class {
  constructor(client, repository, detail, size) {
    this.client = client;
    this.repository = repository;
    this.detail = detail;
    this.size = size;
  }
  client;
  repository;
  detail;
  size;
  readsWorkflows = true;
  isRefused = false;
  headsToList(draft) {
    if (this.detail === "none" || draft.broken || draft.unknown.has("checks")) return [];
    const last = this.detail === "named" ? commitsOf(draft).at(-1)?.oid : void 0;
    const due = headsOf(draft).filter((head) => head.statusCheckRollup?.state !== "SUCCESS" || head.oid === last);
    return unique(due.map(({ oid }) => oid));
  }
  /** About what listing this many heads will cost. */
  pointsFor(heads) {
    return Math.ceil(heads / this.size.size) + Math.ceil(2 * heads / 100);
  }
  async list(drafts) {
    const listed = new Map(drafts.flatMap((draft) => this.headsToList(draft)).map((oid) => [oid, []]));
    let wanted = [...listed.keys()].map((oid) => ({ oid }));
    while (wanted.length > 0) {
      wanted = (await this.pages(wanted)).flatMap(({ key: { oid, after }, node, errors }) => {
        const refusals = errors.filter(({ type }) => type === "FORBIDDEN");
        if (refusals.some(({ path }) => path?.includes("workflowRun"))) this.readsWorkflows = false;
        if (!node) {
          this.isRefused ||= refusals.length > 0;
          listed.delete(oid);
          return [];
        }
        const { edges, pageInfo } = node;
        listed.get(oid)?.push(...edges.map((edge, index) => ({ ...edge.node, after: edges[index - 1]?.cursor ?? after })));
        return pageInfo.hasNextPage && edges.length > 0 ? [{ oid, after: edges.at(-1)?.cursor }] : [];
      });
    }
    for (const [oid, checks] of listed) listed.set(oid, standing(checks));
    const own = await this.ownAmong(listed);
    return new Map([...listed].map(([oid, checks]) => [oid, checks.filter((check) => !own.has(check))]));
  }
  factsOf(draft, listed) {
    if (draft.unknown.has("checks") || this.headsToList(draft).some((oid) => !listed.has(oid))) return {};
    const heads = headsOf(draft).map(({ oid }) => {
      const checks = listed.get(oid) ?? [];
      return { oid, failed: checks.filter(hasFailed).map(({ name }) => name), pending: checks.some(isPending) };
    });
    const last = this.detail === "named" ? listed.get(commitsOf(draft).at(-1)?.oid ?? "") : void 0;
    const namedChecks = [...groupBy(last ?? [], ({ name }) => name)].map(([name, checks]) => {
      const failed = checks.some(hasFailed);
      return { name, failed, passed: !failed && checks.some(({ result }) => result === "SUCCESS") };
    });
    return { heads, namedChecks };
  }
  async pages(places) {
    try {
      const selection = `${PAGE_INFO} edges { cursor node { ${checkSelection(this.readsWorkflows)} } }`;
      return await askInBatches(this.client, this.repository, places, {
        name: "Checks",
        field: ({ oid, after }) => contextsField(oid, 100, after, selection),
        schema: listSchema,
        connections: 1,
        size: this.size
      });
    } catch (error) {
      if (!(error instanceof UnknownField && this.readsWorkflows)) throw error;
      this.readsWorkflows = false;
      return this.pages(places);
    }
  }
  /** A pull request that `check` blocked has not failed CI. Under any name, that job leaves annotations with the product's title. */
  async ownAmong(listed) {
    const suspects = [...listed].flatMap(([oid, checks]) => {
      const failed = checks.filter((check) => hasFailed(check) && !isNamedAsOwn(check));
      return failed.length <= MOST_OWN_JOBS && failed.every(isJob) ? failed.map((check) => ({ oid, check })) : [];
    });
    const answers = await askInBatches(this.client, this.repository, suspects, {
      name: "Annotations",
      field: ({ oid, check }) => contextsField(
        oid,
        1,
        check.after,
        "nodes { ... on CheckRun { name annotations(first: 50) { nodes { title } } } }"
      ),
      schema: annotatedSchema,
      connections: 2
    });
    const annotated = answers.filter(
      ({ key, node }) => nodesOf(node).some(
        ({ name, annotations }) => name === key.check.name && nodesOf(annotations).some(({ title }) => title === PRODUCT)
      )
    );
    return /* @__PURE__ */ new Set([...[...listed.values()].flat().filter(isNamedAsOwn), ...annotated.map(({ key }) => key.check)]);
  }
};

// src/collect/github/pull-reply.ts
var ROLLUP = "statusCheckRollup { state }";
function pullCommit(depth) {
  return `${COMMIT} committedDate ${depth === "full" ? ROLLUP : ""}`;
}
var PAGED = {
  labels: (page) => `labels(${page}) { ${PAGE_INFO} nodes { name } }`,
  commits: (page, depth) => `commits(${page}) { totalCount ${PAGE_INFO} nodes { commit { ${pullCommit(depth)} } } }`,
  reviews: (page) => `reviews(${page}) { ${PAGE_INFO} nodes {
    id state submittedAt authorAssociation authorCanPushToRepository author ${ACCOUNT} commit { oid } } }`,
  events: (page, depth) => `events: timelineItems(${page},
    itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT, READY_FOR_REVIEW_EVENT, REVIEW_DISMISSED_EVENT]) { ${PAGE_INFO} nodes {
      ... on ReadyForReviewEvent { readyAt: createdAt }
      ... on ReviewDismissedEvent { previousReviewState review { id } }
      ${depth === "full" ? `... on HeadRefForcePushedEvent { beforeCommit { oid ${ROLLUP} } }` : ""} } }`
};
var CONNECTIONS_PER_PULL = 5;
var COMMITS_PER_PAGE = { full: 100, light: 50 };
var OUTLINE = "number state updatedAt isCrossRepository authorAssociation";
function pullFragment(depth) {
  return `fragment Pull on PullRequest {
    ${OUTLINE} title body createdAt closedAt baseRefName headRefName headRefOid
    author ${ACCOUNT} mergeCommit { ${COMMIT} }
    ${PAGED.labels("first: 100")} ${PAGED.commits(`first: ${COMMITS_PER_PAGE[depth]}`, depth)}
    ${PAGED.reviews("first: 100")} ${PAGED.events("first: 100", depth)}
    ${depth === "full" ? "additions deletions changedFiles files(first: 30) { nodes { path } }" : ""}
  }`;
}
var [text2, time, count2] = [maybe(string()), maybe(timeSchema), maybe(number())];
var headSchema = object({ oid: string(), statusCheckRollup: maybe(object({ state: textSchema })) });
var pullCommitSchema = commitSchema.extend({ ...headSchema.shape, committedDate: time });
var reviewSchema = object({
  id: text2,
  state: textSchema,
  submittedAt: time,
  authorAssociation: textSchema,
  authorCanPushToRepository: maybe(boolean()),
  author: accountSchema,
  commit: maybe(object({ oid: string() }))
});
var eventSchema = object({
  readyAt: time,
  previousReviewState: text2,
  review: maybe(object({ id: string() })),
  beforeCommit: maybe(headSchema)
});
var pagedSchema = object({
  labels: maybe(connectionOf(object({ name: string() }))),
  commits: maybe(connectionOf(object({ commit: pullCommitSchema }))),
  reviews: maybe(connectionOf(reviewSchema)),
  events: maybe(connectionOf(eventSchema))
});
var outlineSchema = object({
  number: number(),
  state: _enum(["OPEN", "CLOSED", "MERGED"]),
  updatedAt: timeSchema,
  isCrossRepository: maybe(boolean()),
  authorAssociation: string().catch("NONE")
});
var pullSchema = outlineSchema.extend({
  ...pagedSchema.shape,
  baseRefName: string(),
  title: textSchema,
  body: textSchema,
  createdAt: time,
  closedAt: time,
  headRefName: textSchema,
  headRefOid: text2,
  author: accountSchema,
  mergeCommit: maybe(commitSchema),
  additions: count2,
  deletions: count2,
  changedFiles: count2,
  files: maybe(connectionOf(object({ path: string() })))
});

// src/collect/github/later-commits.ts
var LISTED_COMMITS = 250;
var LAST_COMMITS = 100;
var AT_ONCE = 5;
var ancestorsSchema = object({
  history: connectionOf(pullCommitSchema.extend({ parents: parentsSchema })).nullish()
});
function lacksLastCommits({ reply, broken, lastCommits }) {
  return !broken && !lastCommits && (reply.commits?.totalCount ?? 0) > LISTED_COMMITS;
}
async function readLastCommits(client, repository, drafts) {
  const ends = await askInBatches(client, repository, drafts.filter(lacksLastCommits), {
    name: "LastCommits",
    field: ({ reply, depth }) => `pullRequest(number: ${reply.number}) { ${PAGED.commits(`last: ${LAST_COMMITS}`, depth)} }`,
    schema: pagedSchema,
    connections: 1,
    size: new PageSize(AT_ONCE)
  });
  const capped = [];
  for (const { key: draft, node, errors } of ends) {
    const commits = nodesOf(node?.commits).map(({ commit }) => commit);
    if (errors.length === 0 && commits.at(-1)?.oid === draft.reply.headRefOid) draft.lastCommits = commits;
    else capped.push(draft);
  }
  const histories = await askInBatches(client, repository, capped, {
    name: "LaterCommits",
    field: ({ reply, depth }) => `object(expression: ${literal(reply.headRefOid ?? "")}) { ... on Commit {
      history(first: ${LAST_COMMITS}) { nodes { ${pullCommit(depth)} parents(first: 1) { nodes { oid } } } } } }`,
    schema: ancestorsSchema,
    connections: 1 + LAST_COMMITS,
    size: new PageSize(1)
  });
  for (const { key: draft, node, errors } of histories) {
    noteErrors(
      draft,
      errors.filter(({ path }) => path?.includes("statusCheckRollup"))
    );
    const ancestors = new Map(nodesOf(node?.history).map((commit2) => [commit2.oid, commit2]));
    const listed = new Set(commitsOf(draft).map(({ oid }) => oid));
    const missing = (draft.reply.commits?.totalCount ?? 0) - listed.size;
    const later = [];
    let commit = ancestors.get(draft.reply.headRefOid ?? "");
    while (commit && !listed.has(commit.oid) && later.length < missing) {
      later.unshift(commit);
      commit = ancestors.get(nodesOf(commit.parents)[0]?.oid ?? "");
    }
    draft.lastCommits = later;
  }
}

// src/collect/github/pull-details.ts
var MOST_AT_ONCE = 25;
function lacksDetails(draft) {
  return unfinishedLists(draft).length > 0 || lacksLastCommits(draft);
}
async function readDetails(client, repository, drafts, pageSize) {
  const size = new PageSize(Math.min(pageSize, MOST_AT_ONCE));
  const unfinished = () => drafts.filter((draft) => unfinishedLists(draft).length > 0);
  for (let open = unfinished(); open.length > 0; open = unfinished()) {
    const answers = await askInBatches(client, repository, open, {
      name: "PullDetails",
      field: (draft) => `pullRequest(number: ${draft.reply.number}) { ${nextPages(draft)} }`,
      schema: pagedSchema,
      connections: Math.max(...open.map((draft) => unfinishedLists(draft).length)),
      size
    });
    for (const { key: draft, node, errors } of answers) {
      const asked = unfinishedLists(draft);
      noteErrors(draft, errors);
      for (const list of asked) {
        if (node?.[list]) append(draft.reply, list, node[list]);
        else noteErrors(draft, [{ message: "A later page is missing.", path: [list] }]);
      }
    }
  }
  await readLastCommits(client, repository, drafts);
}
function unfinishedLists({ reply, unknown: unknown2, broken }) {
  const wanted = present([
    "labels",
    commitsToGo(reply) > 0 && "commits",
    !unknown2.has("reviews") && "reviews",
    !unknown2.has("events") && "events"
  ]);
  return broken ? [] : wanted.filter((list) => reply[list]?.next !== void 0);
}
function commitsToGo({ commits }) {
  return LISTED_COMMITS - (commits?.nodes.length ?? 0);
}
function nextPages(draft) {
  const { reply, depth } = draft;
  const fields = unfinishedLists(draft).map((list) => {
    const first = list === "commits" ? Math.min(COMMITS_PER_PAGE[depth], commitsToGo(reply)) : 100;
    return PAGED[list](`first: ${first}, after: ${literal(reply[list]?.next)}`, depth);
  });
  return fields.join(" ");
}
function append(reply, list, more) {
  const before = reply[list];
  if (before) Object.assign(before, { nodes: [...before.nodes, ...more.nodes], next: more.next });
}

// src/collect/github/pull-lists.ts
var ORDERS = {
  /** A pull request that changes during a scan jumps to the top of this list, and to the end of the next. */
  latest: "orderBy: { field: UPDATED_AT, direction: DESC }",
  "oldest-open": "states: [OPEN], orderBy: { field: UPDATED_AT, direction: ASC }",
  newest: "orderBy: { field: CREATED_AT, direction: DESC }"
};
function formOf3(name, node, selection, fragments) {
  const paged = looseObject({ pageInfo: looseObject({}), nodes: array(unknown()) });
  const pullRequests = unknown().refine((list) => paged.safeParse(list).success).pipe(connectionOf(node));
  const schema = object({ repository: object({ pullRequests: pullRequests.nullable() }).nullable() });
  return { name, selection, fragments, schema };
}
var WHOLE_PULLS = formOf3("Pulls", pullSchema, "...Pull", pullFragment("full"));
var OUTLINES = formOf3("PullIndex", outlineSchema, OUTLINE);
async function listPulls(client, repository, form, { order, after, first }, options = {}) {
  const document = `query ${form.name}($owner: String!, $repo: String!, $first: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(first: $first, after: $after, ${ORDERS[order]}) {
        ${after ? "" : "totalCount"} ${PAGE_INFO} nodes { ${form.selection} } }
    }
  } ${form.fragments ?? ""}`;
  const variables = { ...coordinates(repository), first, after };
  const { data, errors } = await client.query(document, variables, form.schema, options);
  if (data.repository?.pullRequests) return { data: data.repository.pullRequests, errors };
  if (errors.some(({ type }) => type === "FORBIDDEN"))
    throw missingPermission("pull-requests: read", "read pull requests");
  throw new Overloaded("the list of pull requests came back empty");
}
async function readOutlines(client, repository, numbers, size) {
  const answers = await askInBatches(client, repository, numbers, {
    name: "PullOutlines",
    field: (number2) => `pullRequest(number: ${number2}) { ${OUTLINE} }`,
    schema: outlineSchema.nullable().catch(null),
    size
  });
  return {
    found: new Map(answers.flatMap(({ key, node }) => node ? [[key, node]] : [])),
    gone: answers.filter(isGone).map(({ key }) => key)
  };
}
function isGone({ errors }) {
  return errors.some(({ type, path }) => type === "NOT_FOUND" && !path?.length);
}

// src/collect/github/pull-reader.ts
var FIRST_PAGE = 25;
var PullReader = class {
  /** `pages` is kept up to date with the sizes that GitHub answers. */
  constructor(client, repository, checks, pages = {}) {
    this.client = client;
    this.repository = repository;
    pages.pulls ??= { size: FIRST_PAGE };
    pages.checks ??= { size: FIRST_PAGE };
    this.size = new PageSize(LARGEST_PAGE, pages.pulls);
    this.checks = new PullChecks(client, repository, checks, new PageSize(LARGEST_PAGE, pages.checks));
  }
  client;
  repository;
  /** What the token may not read. */
  refused = /* @__PURE__ */ new Set();
  size;
  checks;
  outlineSize;
  get pageSize() {
    return this.size.size;
  }
  /** One page of at most `most`, if `spare` points are left after it. */
  async page(place, { most = LARGEST_PAGE, spare = 0 } = {}) {
    let first = 1;
    const listed = await this.size.fit((size, retry) => {
      first = size;
      const options = { retry, spare, points: pointsFor(1 + size * CONNECTIONS_PER_PULL) };
      return listPulls(this.client, this.repository, WHOLE_PULLS, { ...place, first }, options);
    }, most).catch((error) => {
      if (!(error instanceof Overloaded)) throw error;
    });
    const errorsAt = (index) => errorsBelow(listed?.errors ?? [], "repository", "pullRequests", "nodes", index);
    const drafts = present(
      listed?.data.nodes.map((reply, index) => reply && draftOf(reply, "full", errorsAt(index))) ?? []
    );
    this.noteRefusals(drafts);
    const isWhole = listed && drafts.length === listed.data.nodes.length;
    const { data } = isWhole ? listed : await listPulls(this.client, this.repository, OUTLINES, { ...place, first });
    if (data.nodes.includes(null)) throw new Overloaded("a pull request could not be listed");
    const outlines = nodesOf(data);
    const lost = outlines.filter(({ number: number2 }) => !drafts.some(({ reply }) => reply.number === number2));
    const more = await this.draftsOf(lost.map(({ number: number2 }) => number2));
    return {
      drafts: [...drafts, ...more.drafts],
      failed: more.failed,
      outlines,
      next: data.next,
      total: data.totalCount
    };
  }
  /** How many pull requests there are, and the highest number among them. */
  async census() {
    const { data } = await listPulls(this.client, this.repository, OUTLINES, { order: "newest", first: 1 });
    return data.totalCount === void 0 ? void 0 : { total: data.totalCount, highest: data.nodes[0]?.number ?? 0 };
  }
  outlines(numbers) {
    this.outlineSize ??= new PageSize(LARGEST_PAGE, { size: this.pageSize });
    return readOutlines(this.client, this.repository, numbers, this.outlineSize);
  }
  /** Numbers that are no pull request are in neither list. */
  async byNumber(numbers) {
    return this.finish(await this.draftsOf(numbers));
  }
  async draftsOf(numbers, thrift = {}, depth = "full") {
    const answers = await askInBatches(this.client, this.repository, numbers, {
      name: "PullsByNumber",
      field: (number2) => `pullRequest(number: ${number2}) { ...Pull }`,
      fragments: pullFragment(depth),
      schema: pullSchema.nullable().catch(null),
      connections: CONNECTIONS_PER_PULL,
      size: depth === "full" ? this.size : new PageSize(this.pageSize),
      ...thrift
    });
    if (answers.some(({ errors }) => errors.some(({ type, path }) => type === "FORBIDDEN" && !path?.length)))
      throw missingPermission("pull-requests: read", "read pull requests");
    const drafts = present(answers.map(({ node, errors }) => node && draftOf(node, depth, errors)));
    this.noteRefusals(drafts);
    return { drafts, failed: answers.filter((answer) => !answer.node && !isGone(answer)).map(({ key }) => key) };
  }
  /** How many more questions `finish` has about it. With none, it makes no request. */
  followUps(draft) {
    return this.checks.headsToList(draft).length + Number(draft.broken || lacksDetails(draft));
  }
  /** About what that many follow-ups cost. */
  pointsFor(followUps) {
    return this.checks.pointsFor(followUps);
  }
  /** Asks for what first answers left out, and tries those that failed again with fewer fields. */
  async finish(first) {
    const full = await this.complete(first);
    const light = await this.complete(await this.draftsOf(full.failed, {}, "light"));
    const { found, gone } = await this.outlines(light.failed);
    const unreadable = light.failed.filter((number2) => !gone.includes(number2)).map((number2) => {
      const outline = found.get(number2);
      const forkAssociation = outline && outline.state !== "MERGED" ? forkAssociationOf(outline) : void 0;
      return { number: number2, at: outline?.updatedAt, forkAssociation };
    });
    return { pulls: [...full.pulls, ...light.pulls], unreadable };
  }
  async complete({ drafts, failed }) {
    await readDetails(this.client, this.repository, drafts, this.pageSize);
    const listed = await this.checks.list(drafts);
    this.noteRefusals(drafts);
    return {
      pulls: drafts.filter(({ broken }) => !broken).map((draft) => ({ ...factsOf(draft), ...this.checks.factsOf(draft, listed) })),
      failed: [...failed, ...drafts.filter(({ broken }) => broken).map(({ reply }) => reply.number)]
    };
  }
  noteRefusals(drafts) {
    for (const part of drafts.flatMap(({ refused }) => [...refused])) this.refused.add(part);
    if (this.checks.isRefused) this.refused.add("checks");
  }
};

// src/classify/work/checks.ts
function headId(oid) {
  return oid.slice(0, 10);
}
function readChecks(pull, rules, hasAgent) {
  const gates = pull.namedChecks?.filter(({ name }) => rules.gates.includes(name.toLowerCase())) ?? [];
  const failed = pull.heads?.filter((head) => head.failed.length > 0) ?? [];
  const names = hasAgent && !pull.forkAssociation ? failed.flatMap((head) => head.failed) : [];
  return {
    failedHeads: nonEmpty(unique(failed.map((head) => headId(head.oid))).sort()),
    failedChecks: nonEmpty(unique(names.map(withoutMatrix).filter(isPlainName)).sort().slice(0, MOST_FAILED_CHECKS)),
    checksPending: pull.heads?.some((head) => head.pending) || void 0,
    gates: gates.length > 0 ? { passed: count(gates, (gate) => gate.passed), escalated: count(gates, (gate) => gate.failed) } : void 0,
    gatesOf: gates.length > 0 ? gatesDigest(rules.gates) : void 0,
    unknown: nonEmpty(present([!pull.heads && "checks", !pull.reviews && "reviews"]))
  };
}
function withoutMatrix(name) {
  return name.split(" (")[0] ?? name;
}

// src/ledger/remember-checks.ts
function rememberedChecks(earlier, fresh, { heads, namedChecks }) {
  const visible = new Set(heads?.map((head) => headId(head.oid)));
  const forgotten = earlier.failedHeads?.filter((head) => !visible.has(head)) ?? [];
  const isUnchanged = earlier.at === fresh.at;
  const unknown2 = fresh.unknown?.filter((part) => !isUnchanged || earlier.unknown?.includes(part)) ?? [];
  const remembersReviews = isUnchanged && fresh.unknown?.includes("reviews");
  const { gates, gatesOf } = fresh.gates || namedChecks?.length ? fresh : earlier;
  return {
    outcome: remembersReviews && earlier.outcome === "rejected" ? earlier.outcome : fresh.outcome,
    approved: fresh.approved ?? (remembersReviews ? earlier.approved : void 0),
    failedHeads: nonEmpty(unique([...forgotten, ...fresh.failedHeads ?? []]).sort()),
    failedChecks: nonEmpty(
      unique([...forgotten.length > 0 && earlier.failedChecks || [], ...fresh.failedChecks ?? []]).sort().slice(0, MOST_FAILED_CHECKS)
    ),
    checksPending: heads || !isUnchanged ? fresh.checksPending : earlier.checksPending,
    effort: remembersReviews ? earlier.effort ?? fresh.effort : fresh.effort ?? (isUnchanged ? earlier.effort : void 0),
    gates,
    gatesOf,
    unknown: nonEmpty(unknown2)
  };
}
function noteGates(rows, { gates }) {
  if (gates.length === 0) return;
  const current = gatesDigest(gates);
  for (const row of rows) if (row.gates) row.gatesOf ??= current;
}

// src/scan/pulls/deleted-pulls.ts
function isForgettable(row, horizon) {
  return !row || row.at >= horizon || row.outcome === "open";
}
var DeletedPulls = class {
  constructor(reader, ledger, sink) {
    this.reader = reader;
    this.ledger = ledger;
    this.sink = sink;
  }
  reader;
  ledger;
  sink;
  /** Before a first scan, which may take several runs. */
  async takeFirstCensus() {
    const { rows, scan } = this.ledger;
    if (rows.size === 0) scan.pulls.census ??= await this.reader.census();
  }
  /** `total` is GitHub's count at a moment since which every new pull request has been recorded. */
  async forget(total, horizon) {
    const state = this.ledger.scan.pulls;
    if (total !== void 0) this.compareWith(total, horizon);
    if (state.search && horizon < state.search.since) state.search = { since: horizon, missing: state.search.missing };
    await this.search();
  }
  compareWith(total, horizon) {
    const { rows, scan } = this.ledger;
    const { census, search } = scan.pulls;
    const known = unique([...rows.keys(), ...scan.unreadable.map(({ number: number2 }) => number2)]);
    const missing = census && census.total + count(known, (number2) => number2 > census.highest) - total;
    if (missing === void 0) scan.pulls.search = { since: horizon };
    else if (missing > 0) {
      const earlier = search && search.below !== 0 ? search.missing : 0;
      scan.pulls.search = { since: horizon, missing: earlier === void 0 ? void 0 : earlier + missing };
    }
    scan.pulls.census = { total, highest: known.reduce((a, b) => Math.max(a, b), census?.highest ?? 0) };
  }
  /** Newest first, since spam is deleted soon after it is opened. */
  async search() {
    const { rows, scan } = this.ledger;
    const { search } = scan.pulls;
    if (!search || search.below === 0) return;
    const due = [...rows.values()].filter((row) => isForgettable(row, search.since) && row.number < (search.below ?? Number.POSITIVE_INFINITY)).map(({ number: number2 }) => number2).filter((number2) => !this.sink.read.has(number2)).sort(ascending((number2) => -number2));
    while (due.length > 0 && search.missing !== 0) {
      const numbers = due.splice(0, 100);
      const { found, gone } = await this.reader.outlines(numbers);
      this.sink.forget(gone);
      const closedUnseen = [...found.values()].filter(
        ({ number: number2, state }) => state !== "OPEN" && rows.get(number2)?.outcome === "open"
      );
      scan.pullsToRead = unique([...scan.pullsToRead, ...closedUnseen.map(({ number: number2 }) => number2)]);
      search.below = numbers.at(-1);
      search.missing &&= Math.max(0, search.missing - gone.length);
    }
    scan.pulls.search = search.missing === 0 ? void 0 : { since: search.since, below: 0 };
  }
};

// src/scan/pulls/pull-queue.ts
var FOLLOW_UPS_AT_ONCE = 100;
var POINTS_FOR_A_PAGE = 2;
var PullQueue = class {
  constructor(reader, scan, record2) {
    this.reader = reader;
    this.scan = scan;
    this.record = record2;
  }
  reader;
  scan;
  record;
  /** By number. One that GitHub did not deliver has no draft. */
  waiting = /* @__PURE__ */ new Map();
  /** What the budget must still hold after one more page, so that what has been read can be finished. */
  get points() {
    return this.reader.pointsFor(this.followUps) + POINTS_FOR_A_PAGE;
  }
  /** Makes no request, so it cannot be interrupted. */
  async add({ drafts, failed }) {
    const whole = [];
    for (const number2 of failed) this.waiting.set(number2, { followUps: 1 });
    for (const draft of drafts) {
      const followUps = this.reader.followUps(draft);
      this.waiting.delete(draft.reply.number);
      if (followUps > 0) this.waiting.set(draft.reply.number, { draft, followUps });
      else whole.push(draft);
    }
    this.record(await this.reader.finish({ drafts: whole, failed: [] }));
  }
  async makeRoom() {
    while (this.followUps >= FOLLOW_UPS_AT_ONCE) await this.finishSome();
  }
  /** Runs `work` and then finishes what it left waiting, even if the budget stopped it. */
  async during(work) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof OverBudget)) this.postpone();
      throw error;
    } finally {
      while (this.waiting.size > 0) await this.finishSome();
    }
  }
  get followUps() {
    return sum(this.waiting.values(), ({ followUps }) => followUps);
  }
  async finishSome() {
    const some = { drafts: [], failed: [] };
    let total = 0;
    for (const [number2, { draft, followUps }] of this.waiting) {
      if (total > 0 && total + followUps > FOLLOW_UPS_AT_ONCE) break;
      total += followUps;
      if (draft) some.drafts.push(draft);
      else some.failed.push(number2);
    }
    try {
      this.record(await this.reader.finish(some));
    } catch (error) {
      this.postpone();
      throw error;
    }
    for (const number2 of [...some.failed, ...some.drafts.map(({ reply }) => reply.number)]) this.waiting.delete(number2);
  }
  /** The cursor is already past those that wait, so the ledger keeps their numbers for the next run. */
  postpone() {
    this.scan.pullsToRead = unique([...this.scan.pullsToRead, ...this.waiting.keys()]);
    this.waiting.clear();
  }
};

// src/scan/pulls/pull-walk.ts
var OVERLAP_MS = 10 * MINUTE;
var MOST_ROUNDS = 3;
var PullWalk = class {
  constructor(reader, state, queue) {
    this.reader = reader;
    this.state = state;
    this.queue = queue;
  }
  reader;
  state;
  queue;
  restarted = /* @__PURE__ */ new Set();
  /**
   * A pull request that is edited during a scan jumps to the top, past the reader, so the top is read again.
   * Resolves to how many pull requests GitHub had by then.
   */
  async catchUp(horizon) {
    for (let round = 1; ; round++) {
      const total = await this.readTop();
      const hadWork = [await this.readGaps(horizon), await this.readOpen()].includes(true);
      if (!hadWork || round === MOST_ROUNDS) return total;
    }
  }
  /** A gap between two scans is read however old it is, or rows would stay open for ever. Resolves to whether there was any. */
  async readGaps(horizon) {
    const next = () => this.state.gaps.find((gap) => gap.from >= horizon || gap.until);
    const hasWork = next() !== void 0;
    for (let gap = next(); gap; gap = next()) await this.narrow(gap, await this.nextPage("latest", gap));
    return hasWork;
  }
  /** The open pull requests that last changed before all that has been read. Once is enough: any change brings one to the top. */
  async readOpen() {
    const [unread] = this.state.gaps;
    if (!unread || this.state.open?.done) return false;
    const place = this.state.open ?? {};
    this.state.open = place;
    while (!place.done) {
      const page = await this.nextPage("oldest-open", place);
      await this.queue.add(page);
      const isPast = !page.next || page.outlines.some(({ updatedAt }) => updatedAt > unread.from);
      Object.assign(place, isPast ? { after: void 0, done: true } : { after: page.next });
    }
    return true;
  }
  async readTop() {
    const { state } = this;
    const page = await this.reader.page({ order: "latest" }, { most: FIRST_PAGE, spare: this.queue.points });
    const newest = page.outlines[0]?.updatedAt;
    if (!newest) return page.total;
    const gap = { from: newest, until: state.newest && isoTime(Date.parse(state.newest) - OVERLAP_MS) };
    state.newest = isoTime(Math.min(Date.parse(newest), Date.now()));
    state.gaps.unshift(gap);
    const known = new Set(state.top?.split(" "));
    const hashes = page.drafts.map(({ reply, unknown: unknown2 }) => digest(JSON.stringify([reply, [...unknown2]])));
    state.top = hashes.join(" ");
    await this.narrow(gap, { ...page, drafts: page.drafts.filter((_, index) => !known.has(hashes[index] ?? "")) });
    return page.total;
  }
  /** Where GitHub refuses the cursor, the list starts again. */
  async nextPage(order, place) {
    await this.queue.makeRoom();
    try {
      return await this.reader.page({ order, after: place.after }, { spare: this.queue.points });
    } catch (error) {
      if (!(error instanceof CursorRefused) || this.restarted.has(place)) throw error;
      this.restarted.add(place);
      place.after = void 0;
      return this.nextPage(order, place);
    }
  }
  async narrow(gap, page) {
    await this.queue.add(page);
    gap.from = page.outlines.at(-1)?.updatedAt ?? gap.from;
    gap.after = page.next;
    const index = this.state.gaps.indexOf(gap);
    if (!page.next) this.state.gaps.splice(index);
    else if (gap.until && gap.from < gap.until) this.state.gaps.splice(index, 1);
  }
};

// src/scan/pulls/pull-scan.ts
var CHECKS_SETTLE_DAYS = 7;
var RESERVE_FROM_REFRESH = 0.5;
var PullScan = class {
  /** `skipChecks` is for a ledger that will be judged and not saved: no limit depends on checks, and they cost requests. */
  constructor(client, repository, ledger, rules, sink, options = {}) {
    this.ledger = ledger;
    this.sink = sink;
    this.options = options;
    const { scan } = ledger;
    const checks = options.skipChecks ? "none" : rules.gates.length > 0 ? "named" : "failures";
    scan.pulls.pages ??= {};
    this.reader = new PullReader(client, repository, checks, scan.pulls.pages);
    this.queue = new PullQueue(this.reader, scan, (batch) => sink.pulls(batch));
    this.walk = new PullWalk(this.reader, scan.pulls, this.queue);
    this.deleted = new DeletedPulls(this.reader, ledger, sink);
    noteGates(ledger.rows.values(), rules);
  }
  ledger;
  sink;
  options;
  reader;
  queue;
  walk;
  deleted;
  /** Records every pull request that is open or has changed from `horizon` on, and forgets those that were deleted. */
  async catchUp(horizon) {
    await this.deleted.takeFirstCensus();
    const total = await this.queue.during(() => this.walk.catchUp(horizon));
    await this.deleted.forget(total, horizon);
  }
  /** The same further back, after `catchUp`. Resolves to whether there was anything to read. */
  readBackTo(time2) {
    return this.queue.during(() => this.walk.readGaps(time2));
  }
  /** Reads these, and records nothing. */
  byNumber(numbers) {
    return this.reader.byNumber(numbers);
  }
  /** Records `wanted`, the ledger's `pullsToRead`, and those whose checks may have changed without moving them in the list. */
  async readAgain(wanted, { since, today }) {
    const { scan } = this.ledger;
    const unreadable = scan.unreadable.filter(({ at }) => !at || at >= since).map(({ number: number2 }) => number2);
    const due = unique([
      ...scan.pullsToRead,
      ...[...unreadable, ...wanted].filter((number2) => !this.sink.read.has(number2))
    ]);
    await this.queue.during(async () => {
      while (due.length > 0) await this.read(due.splice(0, FIRST_PAGE), since);
    });
    if (this.options.skipChecks) return;
    await this.queue.during(() => this.refresh(since, today)).catch((error) => {
      if (!(error instanceof OverBudget)) throw error;
    });
  }
  /** This is due on every run, so a small budget must not have to pay for all of it before a scan is complete. */
  async refresh(since, today) {
    const [settled, final] = [addDays(today, -CHECKS_SETTLE_DAYS), addDays(today, -RERUN_DAYS)];
    const mayHaveChanged = (row) => Boolean(
      row.checksPending && row.at >= settled || row.outcome === "open" && row.engagements && row.at >= final || row.unknown?.some((part) => !this.reader.refused.has(part))
    );
    let due = [...this.ledger.rows.values()].filter((row) => row.at >= since && !this.sink.read.has(row.number) && mayHaveChanged(row)).sort(ascending((row) => -Date.parse(row.at)));
    for (; due.length > 0; due = due.filter(mayHaveChanged)) {
      const numbers = due.splice(0, FIRST_PAGE).map(({ number: number2 }) => number2);
      await this.read(numbers, since, RESERVE_FROM_REFRESH);
    }
  }
  async read(numbers, since, reserve) {
    const { rows, scan } = this.ledger;
    await this.queue.makeRoom();
    const answered = await this.reader.draftsOf(numbers, { reserve, spare: this.queue.points });
    await this.queue.add(answered);
    const existing = /* @__PURE__ */ new Set([...answered.failed, ...answered.drafts.map(({ reply }) => reply.number)]);
    this.sink.forget(numbers.filter((number2) => !existing.has(number2) && isForgettable(rows.get(number2), since)));
    scan.pullsToRead = scan.pullsToRead.filter((number2) => !numbers.includes(number2));
  }
};

// src/classify/lines/blames.ts
var MOST_BLAMES = 10;
var ID2 = String.raw`[\da-f]{7,64}\b`;
var CHANGE = String.raw`(?:${REFERENCE}|(?:https?://[\w./:-]{1,300}/commits?/|(?<![\w#/]))${ID2})`;
var CAUSE = "regress(?:ion|ed) (?:from|in|of|by|since|after|with)|introduced (?:in|by|with)|caused by|broken? (?:by|in|since)";
var LEAD_IN = `:? (?:(?:the|this|my|our) )?(?:(?:changes?|refactor|fix) (?:in|from) )?(?:(?:PR|pull request|commit):? ?)?[[(<]?`;
var LIST2 = `${CHANGE}(?:(?:, and|,| and| &) ${CHANGE}){0,9}`;
var HINT3 = /regress|introduced|caused\s+by|broken?\s|fixes:/i;
var NAMED2 = new RegExp(String.raw`\b(${CAUSE})${LEAD_IN}(${LIST2})`, "gi");
var DENIAL = /(?:\b(?:no|not|never|without)|n't)(?: (?:appear|seem|to|be|been|an?|actually|regression|bug)){0,5} $/i;
var OF_A_FAULT = /(?:^|[.:;!?] |\b(?:this|it)(?: \w+ly| was| got){0,2} )$|\b(?:regression(?! test| coverage)|bug|issue|problem|error|fail|crash|panic|leak|race|typo|mistake|oversight|defect|fault|flak|wrong|br[eo]a?k|duplicate|fix)[^.]*$/i;
var LOOK_BEHIND = 80;
var TRAILER2 = new RegExp(`^[ *-]{0,6}Fixes: {1,3}(?:commit )?(${ID2})`, "gim");
var IDS = new RegExp(`(?:^|[ ,]|/commits?/)(${ID2})`, "gi");
var IN_BACKTICKS = new RegExp(`\`(${ID2})\``, "gi");
function causesIn(prose, isFix) {
  const text3 = prose.replace(/\n{2,}/g, ". ").replace(/\s+/g, " ");
  return [...text3.matchAll(NAMED2)].flatMap(({ 1: words = "", 2: changes = "", index }) => {
    const before = text3.slice(Math.max(0, index - LOOK_BEHIND), index);
    const isOfFault = isFix || !/^introduced/i.test(words) || OF_A_FAULT.test(before);
    return isOfFault && !DENIAL.test(before) ? [changes] : [];
  });
}
function blamesIn(title, texts, rules) {
  const named = texts.filter(([text3]) => HINT3.test(text3)).flatMap(([text3, form]) => {
    const { prose } = new Text(text3.replace(IN_BACKTICKS, "$1"), form);
    const isFix = kindOf({ title, labels: [], paths: [] }) === "fix";
    return [...[...prose.matchAll(TRAILER2)].map((match) => match[1]), ...causesIn(prose, isFix)];
  }).join(" ");
  const ids = unique(present([...named.matchAll(IDS)].map(([, id]) => id?.toLowerCase().slice(0, 12))));
  const changes = [
    ...numbersIn(named, rules).map((pullRequest) => ({ pullRequest })),
    ...ids.map((commit) => ({ commit }))
  ];
  return nonEmpty(changes.slice(0, MOST_BLAMES));
}
function blamesOfPull(pull, rules) {
  if (pull.state === "OPEN") return void 0;
  const editable = isByInsider({ fork: forkOf(pull.forkAssociation) }) ? [pull.title, pull.body] : [];
  return blamesIn(
    editable[0] ?? subjectOf(pull.mergeCommit?.message ?? ""),
    [
      ...editable.map((text3) => [text3, "body"]),
      ...present([...pull.commits, pull.mergeCommit]).map(({ message }) => [message, "message"])
    ],
    rules
  );
}
function blamesOfCommit({ message }, rules) {
  return blamesIn(subjectOf(message), [[message, "message"]], rules);
}

// src/classify/work/people.ts
var PERSON_DIGITS = 4;
function isByPerson({ author }, rules) {
  if (!(author.name || author.email) || isAutomated(accountOf(author))) return false;
  const who = identity(author);
  return !rules.marks.some(({ marks }) => isIdentityOf(marks, who));
}
function personOf(commits, rules, opener) {
  const first = commits.find((commit) => !isMergeCommit(commit) && isByPerson(commit, rules));
  const name = first?.author.name || !isAutomated(opener) && opener?.login;
  return name ? digest(`person ${name.toLowerCase()}`).slice(0, PERSON_DIGITS) : void 0;
}

// src/classify/work/reviews.ts
function readReviews(pull, rules) {
  const reviews = pull.reviews?.filter(({ author, isByInsider: isByInsider2 }) => isByInsider2 && !isAutomated(author));
  const verdicts = standingVerdicts(reviews ?? []);
  return {
    approves: verdicts.includes("approves"),
    requestsChanges: verdicts.includes("requests-changes"),
    effort: pull.state === "OPEN" ? void 0 : effortOf(pull, reviews, rules)
  };
}
function standingVerdicts(reviews) {
  const opinions = reviews.filter(({ verdict, isDismissed }) => verdict || isDismissed);
  const latest = new Map(opinions.map((review) => [review.author?.login ?? review, review]));
  return [...latest.values()].map(({ verdict, isDismissed }) => isDismissed ? void 0 : verdict);
}
function effortOf(pull, reviews, rules) {
  if (!pull.readyAt) return void 0;
  const readyAt = pull.readyAt === pull.createdAt ? void 0 : pull.readyAt;
  if (!reviews) return defined({ readyAt });
  const inTime = reviews.filter(({ at }) => !at || !pull.closedAt || at <= pull.closedAt);
  const touched = inTime.some(({ verdict }) => verdict === "requests-changes") || hasSecondAuthor(pull.commits, rules);
  const isKnown = touched || pull.commits.length > 0 && !pull.unlistedCommits;
  const byOthers = inTime.filter(({ author }) => !author || author.login !== pull.author?.login);
  const rounds = unique(byOthers.map(({ commit }) => commit)).length;
  return defined({ touched: isKnown ? touched : void 0, rounds: rounds || void 0, readyAt });
}
function hasSecondAuthor(commits, rules) {
  const [first, ...later] = commits.filter((commit) => !isMergeCommit(commit));
  const differs = (a = "", b = "") => !a || a.toLowerCase() !== b.toLowerCase();
  const { name, email } = first?.author ?? {};
  return Boolean(name || email) && later.some((one) => differs(one.author.name, name) && differs(one.author.email, email) && isByPerson(one, rules));
}

// src/classify/work/pull-request.ts
var CLOSING = new RegExp(
  String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|addresses issue):? ${REFERENCE}`,
  "gi"
);
function classifyPull(whole, rules, { parked = [], borrowed, lines } = {}) {
  const pull = ownPartOf(whole, rules, borrowed);
  const hasAuthor = () => readEngagements(pull, { rules, parked, fingerprints: true }).engagements.some(({ role }) => role === "author");
  const automation = automationOf(pull, rules, hasAuthor);
  const fingerprints = automation === void 0 || automation === "automation";
  const { engagements, problems, unsized, minor } = readWeighedEngagements(
    pull,
    { rules, parked, fingerprints },
    lines
  );
  const reviewed = readReviews(pull, rules);
  const approved = reviewed.approves || engagements.some(({ handoff }) => handoff === "approved");
  const claim = pull.state === "OPEN" ? void 0 : claimOfPull(pull, underAnyName(rules));
  const landedTitle = whole.mergeCommit && landedTitleOf(whole.mergeCommit);
  const at = pull.state === "OPEN" ? pull.updatedAt : pull.closedAt ?? pull.updatedAt;
  const row = defined({
    number: pull.number,
    outcome: outcomeOf(pull, engagements, reviewed.requestsChanges),
    title: pull.title,
    createdAt: pull.createdAt,
    at,
    commit: pull.state === "MERGED" ? pull.mergeCommit?.oid : void 0,
    landingHint: pull.state === "CLOSED" && hintsAtLanding(pull) || void 0,
    landedTitle: landedTitle && titleKey(landedTitle) !== titleKey(pull.title) ? digest(titleKey(landedTitle)) : void 0,
    ...rules.branches.includes(pull.baseBranch) ? {} : { base: "other", into: digest(pull.baseBranch) },
    automation,
    fork: forkOf(pull.forkAssociation),
    head: pull.headBranch ? digest(pull.headBranch) : void 0,
    closes: nonEmpty(closedIssues(pull, rules)),
    kind: kindOf(pull),
    size: pull.size,
    ...isFromCountedBranch(whole, rules) ? { fromCounted: true } : commitsHeld(whole, at),
    borrowed: borrowed?.size || void 0,
    lastCommitAt: pull.state === "OPEN" ? pull.lastCommitAt : void 0,
    approved: approved || void 0,
    effort: reviewed.effort,
    ...readChecks(pull, rules, engagements.length > 0),
    engagements: nonEmpty(engagements),
    unsized,
    minorMarks: nonEmpty(minor),
    problems: nonEmpty(problems),
    blames: blamesOfPull(pull, rules),
    ...routineOfPull({ ...pull, mergeCommit: whole.mergeCommit }, rules),
    person: personOf(pull.commits, rules, pull.author),
    folder: folderOf(pull.paths),
    byWorkflow: lacksWorkflow(pull, engagements),
    checkpointIds: fingerprints ? checkpointIdsOf(present([...pull.commits, pull.mergeCommit])) : void 0,
    claim: claim && digest(JSON.stringify(claim))
  });
  return withoutInvalid(rowSchema, row);
}
function commitsHeld({ commits, unlistedCommits, firstCommitAt }, at) {
  return {
    commits: joinIds(commits.filter((commit) => !isMergeCommit(commit)).map(({ oid }) => oid)),
    merges: joinIds(commits.filter(isMergeCommit).map(({ oid }) => oid)),
    unlisted: unlistedCommits || void 0,
    picks: joinIds(picksIn(commits).slice(0, commits.length)),
    hasOldCommits: firstCommitAt !== void 0 && firstCommitAt < addDays(at, -LOOK_BACK_DAYS) || void 0
  };
}
function outcomeOf({ state, labels }, engagements, changesRequested) {
  if (state !== "CLOSED") return state === "OPEN" ? "open" : "merged";
  const rejected = changesRequested || hasOutcomeLabel(labels, "rejected") || engagements.some(({ handoff }) => handoff === "rejected");
  return rejected ? "rejected" : "closed";
}
function closedIssues({ body, headBranch }, rules) {
  const inBranch = Number(/(?:^|[/-])issue-([1-9]\d{0,8})(?:-|$)/.exec(headBranch)?.[1]);
  return unique([...numbersMatching(body, CLOSING, rules), ...inBranch ? [inBranch] : []]).slice(0, 20);
}

// src/classify/work/push.ts
var LONGEST_TITLE = 200;
function classifyPush(commit, rules, paths) {
  if (isMergeCommit(commit) || isOwnCommit(commit.message)) return void 0;
  const account = accountOf(commit.author);
  const automation = isDependencyBot(account) ? "dependency-bots" : isAutomated(account) ? "automation" : void 0;
  const title = clipped(subjectOf(commit.message), LONGEST_TITLE);
  const engagements = automation === "dependency-bots" ? [] : landedEngagements(commit, rules);
  const push = defined({
    commit: commit.oid,
    at: commit.at,
    title,
    automation,
    kind: kindOf({ title, labels: [], paths: paths ?? [] }),
    size: paths && { files: paths.length },
    picks: joinIds(picksIn([commit])),
    blames: blamesOfCommit(commit, rules),
    engagements: nonEmpty(engagements),
    ...routineOfPush(commit, title, paths ?? [], rules),
    person: personOf([commit], rules),
    folder: paths && folderOf(paths),
    byWorkflow: lacksWorkflow({ commits: [commit] }, engagements),
    checkpointIds: engagements.length > 0 ? checkpointIdsOf([commit]) : void 0
  });
  return withoutInvalid(pushSchema, push);
}

// src/ledger/link-landings.ts
function isMergedOnGitHub({ rows }, number2) {
  const row = rows.get(number2);
  return row?.outcome === "merged" && !row.landedByBot;
}
function land(row, commit, more = {}) {
  const closedAs = row.outcome === "rejected" ? row.outcome : row.closedAs;
  Object.assign(row, { outcome: "merged", closedAs, commit, landedByBot: true, base: row.base && "reached", ...more });
}
function unland(row) {
  Object.assign(row, {
    outcome: row.closedAs ?? "closed",
    closedAs: void 0,
    commit: void 0,
    landedWith: void 0,
    landedByBot: void 0,
    cherryPicked: void 0,
    base: row.base && "other",
    engagements: nonEmpty(row.engagements?.filter(({ mergedOnly }) => !mergedOnly) ?? [])
  });
}
function linkLandings(ledger) {
  const distinct = new Map(ledger.landings.map((landing) => [`${landing.pullRequest} ${landing.commit}`, landing]));
  ledger.landings = [...distinct.values()].filter(({ pullRequest }) => !isMergedOnGitHub(ledger, pullRequest)).sort(ascending(({ at, commit }) => at + commit));
  for (const row of ledger.rows.values())
    if (row.cherryPicked || row.landedByBot && !distinct.has(`${row.number} ${row.commit}`)) unland(row);
  for (const landing of ledger.landings) {
    const row = ledger.rows.get(landing.pullRequest);
    if (!row || row.outcome === "open" || !lands(landing, row)) continue;
    if (landing.at < addDays(row.at, -LOOK_BACK_DAYS)) continue;
    land(row, landing.commit);
    const takesMarks = (row.automation ?? "automation") === "automation" && !row.engagements?.some(isMaker);
    if (takesMarks && landing.engagements) row.engagements = [...row.engagements ?? [], ...landing.engagements];
  }
}

// src/ledger/link-carriers.ts
function linkCarriers({ rows, scan }, merged, trusts) {
  const byLanding = /* @__PURE__ */ new Map();
  for (const row of merged) if (row.commit) byLanding.set(shortId(row.commit), row);
  const byBase = groupBy(merged, (row) => row.into);
  const carriedBy = (carrier) => {
    const inside = new Set(heldBy(carrier).map((id) => byLanding.get(id)));
    for (const row of !carrier.fork && byBase.get(carrier.head ?? "") || [])
      if ((carrier.unlisted || !row.commit) && row.at <= carrier.at) inside.add(row);
    inside.delete(carrier);
    return present([...inside]);
  };
  for (const row of rows.values()) {
    if (row.carriedBy) row.carriedBy = void 0;
    if (row.outcome !== "merged" && trusts(row)) {
      const held = carriedBy(row).length;
      if (held || row.holdsLandings) row.holdsLandings = held || void 0;
    }
  }
  const elsewhere = merged.filter(({ base }) => base === "other");
  for (const carrier of merged.filter(trusts).reverse()) {
    for (const row of carriedBy(carrier)) {
      if (row.at > carrier.at) continue;
      row.carriedBy = carrier.number;
      if (row.base === "other" && isOnCountedBranch(carrier)) row.base = "reached";
    }
  }
  for (const row of rows.values()) {
    const wasCounted = scan.formerBranches?.includes(row.into ?? "") && (row.outcome !== "merged" || row.base === "reached");
    if (wasCounted) row.base = void 0;
  }
  return elsewhere.some(isOnCountedBranch);
}

// src/ledger/link-cherry-picks.ts
function linkCherryPicks({ rows, pushes }, trusts) {
  const copies = new Map(
    pushes.filter(({ unchecked }) => !unchecked).sort(ascending(({ at, commit }) => at + commit)).flatMap((push) => splitIds(push.picks).map((id) => [id, push]))
  );
  if (copies.size === 0) return;
  for (const row of rows.values()) if (isOnCountedBranch(row)) for (const id of heldBy(row)) copies.delete(id);
  const closed = [...rows.values()].filter(
    (row) => ["closed", "rejected"].includes(row.outcome) && !row.unlisted && trusts(row)
  );
  for (const row of closed.sort(ascending(({ number: number2 }) => -number2))) {
    const ids = splitIds(row.commits);
    const picked = present(ids.map((id) => copies.get(id))).filter(
      ({ at }) => at >= addDays(row.at, -LOOK_BACK_DAYS) && at <= addDays(row.at, LOOK_BACK_DAYS)
    );
    const [last, ...others] = unique(picked.map(({ commit }) => commit)).reverse();
    if (!last || picked.length < ids.length) continue;
    for (const id of ids) copies.delete(id);
    land(row, last, { landedWith: joinIds(others.reverse()), cherryPicked: true });
  }
}

// src/ledger/link-work.ts
function linkWork(ledger, trusts) {
  linkLandings(ledger);
  linkCherryPicks(ledger, trusts);
  const merged = inOrderOfMerging(ledger.rows.values(), trusts);
  const hasArrived = linkCarriers(ledger, merged, trusts);
  const ownership = new Ownership(merged);
  const isMerged = ({ commit }) => {
    const owner = ownership.countedOwnerOf(shortId(commit));
    return owner !== void 0 && !(owner.landedByBot && landedBy(owner).includes(shortId(commit)));
  };
  const { pushes } = ledger;
  ledger.pushes = pushes.filter((push) => !isMerged(push));
  const isStale = pushes.some(({ picks }) => picks) && (hasArrived || ledger.pushes.length < pushes.length);
  return isStale ? linkWork(ledger, trusts) : ownership;
}

// src/ledger/merge.ts
var MEASURED_LATER = Object.keys({ ...recordFields, ...afterMergeFields });
function carried(earlier, ...others) {
  const fields = [...MEASURED_LATER, ...others];
  return Object.fromEntries(Object.entries(earlier).filter(([field]) => fields.includes(field)));
}
function mergeRow(earlier, fresh, pull) {
  if (!earlier) return fresh;
  const rebased = earlier.cherryPicked ? [] : ["landedWith"];
  return defined({
    ...carried(earlier, ...rebased),
    ...fresh,
    ...rememberedChecks(earlier, fresh, pull)
  });
}
function mergePush(earlier, fresh) {
  return earlier ? { ...carried(earlier), ...fresh } : fresh;
}
function carryOver(earlier, fresh) {
  const pushes = new Map(earlier.pushes.map((push) => [push.commit, push]));
  for (const row of fresh.rows.values()) Object.assign(row, carried(earlier.rows.get(row.number) ?? {}));
  for (const push of fresh.pushes) Object.assign(push, carried(pushes.get(push.commit) ?? {}));
  fresh.lineScan = earlier.lineScan;
}

// src/scan/recorder.ts
var Recorder = class {
  constructor(ledger, rules, trusts, progress, alsoKept = []) {
    this.ledger = ledger;
    this.rules = rules;
    this.trusts = trusts;
    this.progress = progress;
    this.alsoKept = alsoKept;
  }
  ledger;
  rules;
  trusts;
  progress;
  alsoKept;
  read = /* @__PURE__ */ new Set();
  /** Those that a later step will look at again, kept so that it need not ask for them. */
  kept = /* @__PURE__ */ new Map();
  commits = [];
  /** From the last linking, until anything changes. */
  ownership;
  pulls({ pulls, unreadable }) {
    const { rows, scan } = this.ledger;
    const parked = groupBy(this.ledger.parked, (entry) => entry.joined);
    for (const pull of pulls) {
      const row = this.enter(pull, { parked: parked.get(pull.number) });
      this.read.add(row.number);
      if (row.claim || row.unsized || this.alsoKept.includes(row.number)) this.kept.set(row.number, pull);
      else this.kept.delete(row.number);
    }
    const failures = new Map(scan.unreadable.map((entry) => [entry.number, entry]));
    for (const { number: number2 } of pulls) failures.delete(number2);
    for (const { number: number2, at, forkAssociation } of unreadable) {
      const known = failures.get(number2) ?? rows.get(number2);
      failures.set(number2, { number: number2, at: at ?? known?.at, fork: forkOf(forkAssociation) ?? known?.fork });
      this.read.add(number2);
    }
    scan.unreadable = [...failures.values()];
    const tried = new Set([...pulls, ...unreadable].map(({ number: number2 }) => number2));
    scan.pullsToRead = scan.pullsToRead.filter((number2) => !tried.has(number2));
    this.progress(this.read.size);
  }
  /** Classifies a pull request again, now that more is known of its commits. */
  restate(pull, known) {
    const { base, ownersKnown } = this.ledger.rows.get(pull.number) ?? {};
    const parked = this.ledger.parked.filter(({ joined }) => joined === pull.number);
    return Object.assign(this.enter(pull, { ...known, parked }), { base, ownersKnown });
  }
  forget(numbers) {
    if (numbers.length === 0) return;
    const { rows, scan } = this.ledger;
    for (const number2 of numbers) rows.delete(number2);
    this.ownership = void 0;
    scan.unreadable = scan.unreadable.filter(({ number: number2 }) => !numbers.includes(number2));
  }
  /** Held until `settle`, by when most are known to be ordinary merges that need no closer look. */
  history(commits) {
    this.commits.push(...commits.filter((commit) => this.needsCloserLook(commit)));
  }
  /** Enters the commits that are held, and links everything if anything is new. `hasChanged` tells of a change made elsewhere. */
  settle(hasChanged = false) {
    this.commits = this.commits.filter((commit) => this.needsCloserLook(commit));
    if (this.commits.length > 0) this.enterCommits();
    if (hasChanged || !this.ownership) this.ownership = linkWork(this.ledger, this.trusts);
    return this.ownership;
  }
  needsCloserLook({ oid, message }) {
    const row = this.ledger.rows.get(pullsLandedBy(message, this.rules).numbers[0] ?? 0);
    return row?.commit !== oid || Boolean(row.landedByBot || row.base);
  }
  enter(pull, known) {
    const { ledger, rules } = this;
    const earlier = ledger.rows.get(pull.number);
    const parked = known.parked?.filter((entry) => !entry.erased || !hasRun(pull.body, entry.engagement));
    if (parked?.length !== known.parked?.length)
      ledger.parked = ledger.parked.filter((entry) => entry.joined !== pull.number || parked?.includes(entry));
    let fresh = classifyPull(pull, rules, { ...known, parked });
    const erased = erasedRuns(earlier, fresh).map((entry) => ({ ...entry, joined: pull.number }));
    if (erased.length > 0) {
      ledger.parked.push(...erased);
      fresh = classifyPull(pull, rules, { ...known, parked: [...parked ?? [], ...erased] });
    }
    const row = mergeRow(earlier, fresh, pull);
    ledger.rows.set(row.number, row);
    this.ownership = void 0;
    return row;
  }
  enterCommits() {
    const { ledger, rules } = this;
    const isMerged = (number2) => isMergedOnGitHub(ledger, number2);
    const ownership = new Ownership(inOrderOfMerging(ledger.rows.values(), this.trusts));
    const judged = ledger.claims.filter(({ outdated }) => !outdated);
    const known = new Set([...ledger.scan.commitsToJudge, ...judged].map(({ commit }) => commit));
    const pushes = new Map(ledger.pushes.map((push) => [push.commit, push]));
    for (const commit of this.commits) {
      const { oid, at } = commit;
      const owner = ownership.countedOwnerOf(shortId(oid));
      ledger.landings.push(...landingsIn(commit, rules, isMerged));
      if (owner && isMerged(owner.number)) continue;
      if (!known.has(oid) && claimOfCommit(commit, underAnyName(rules)))
        ledger.scan.commitsToJudge.push({ commit: oid, at });
      known.add(oid);
      const earlier = pushes.get(oid);
      const push = !earlier || earlier.outdated ? classifyPush(commit, rules) : void 0;
      if (push) pushes.set(oid, mergePush(earlier, { ...push, unchecked: true }));
    }
    ledger.pushes = [...pushes.values()];
    this.commits = [];
    this.ownership = void 0;
  }
};

// src/scan/github-scan.ts
var BATCH4 = 100;
function rulesOf(repository, config, formerName) {
  const names = present([repository.name, repository.askedAs, formerName]);
  return rulesFor(config, { names, defaultBranch: repository.defaultBranch?.name ?? "main" });
}
function openScan(ledger, { client, repository, config, include, skipChecks, progress }) {
  const rules = rulesOf(repository, config, ledger.repository);
  const trusts = (row) => isTrusted(config, row);
  const onRead = (read) => progress(`${repository.name}: ${read} pull requests read`);
  const recorder = new Recorder(ledger, rules, trusts, onRead, include);
  let made;
  const pulls = () => {
    made ??= new PullScan(client, repository.name, ledger, rules, recorder, { skipChecks });
    return made;
  };
  const source = githubSource(client, repository, (numbers) => lookUpPulls(numbers, ledger, recorder, pulls()));
  return { rules, trusts, recorder, source, pulls };
}
async function scanGitHub(ledger, request) {
  const { client, repository, window } = request;
  const open = openScan(ledger, request);
  const { rules, recorder } = open;
  try {
    const history = new HistoryReader(client, repository.name);
    const tips = await countedTips(request, rules);
    if (request.rebuild || ledger.scan.rules !== rules.digest || await wasRewritten(history, ledger.scan.branches, tips))
      restartScan(ledger, rules.digest);
    await catchUp(ledger, { ...request, ...open, history, tips });
    ledger.scan.stopped = void 0;
    ledger.scan.knownSince = [window.start, ledger.scan.knownSince ?? window.start].sort()[0];
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    ledger.scan.stopped = error.message;
    recorder.settle(true);
  }
  linkReverts(ledger);
  Object.assign(ledger, {
    repository: repository.name,
    repositoryId: repository.id,
    url: repository.url,
    private: repository.private,
    scannedOn: window.today
  });
}
async function countedTips({ client, repository, config }, rules) {
  const tips = await readTips(client, repository, rules.branches);
  if (tips.size === 0 && config.branches?.length) {
    throw new UserError(
      `branches: ${repository.name} has no branch ${config.branches.join(" or ")}. Correct the configuration.`
    );
  }
  return tips;
}
async function catchUp(ledger, scanning) {
  const { client, repository, config, window, rules, trusts, recorder, source, history, tips } = scanning;
  const pulls = scanning.pulls();
  const { scan, rows } = ledger;
  const since = window.start;
  const horizon = horizonOf(window);
  const walk = new HistoryWalk(history, scan.branches, (commits) => recorder.history(commits));
  await allFinished([pulls.catchUp(horizon), walk.catchUp(tips, horizon)]);
  joinParked(ledger);
  const named = [...scanning.include ?? [], ...(config.corrections ?? []).map((one) => one["pull-request"])];
  await pulls.readAgain(
    named.filter((number2) => !rows.has(number2)),
    { since, today: window.today }
  );
  recorder.settle();
  const hasDropped = dropOutdated(ledger, horizon);
  const inReach = [...rows.values()].filter(({ at, number: number2 }) => at >= horizon || recorder.read.has(number2));
  const hasArrived = await findChangesOnBranches(inReach, [...tips.keys()], history);
  const former = await findFormerBranches(inReach, source, (names) => readTips(client, repository, names));
  scan.formerBranches = nonEmpty(unique([...scan.formerBranches ?? [], ...former]).sort());
  const ownership = recorder.settle(hasDropped || hasArrived || former.length > 0);
  const hasAsked = [
    await traceCommits(ledger, source, { ownership, since, trusts }),
    await checkPushes(ledger, source, horizon, window.today)
  ].includes(true);
  const restate = (pull, known) => recorder.restate(pull, known);
  await weighOwnCommits(ledger, {
    ownership: recorder.settle(hasAsked),
    source,
    since: horizon,
    batchSize: BATCH4,
    restate
  });
  recorder.settle();
  await judgeClaims(ledger, {
    rules,
    trusts,
    source,
    since,
    batchSize: BATCH4,
    async readBackTo(time2) {
      const brought = [await pulls.readBackTo(time2), await walk.readGaps(time2)].includes(true);
      if (brought) recorder.settle();
      return brought;
    }
  });
  recorder.settle();
}
async function lookUpPulls(numbers, { rows }, recorder, pulls) {
  const kept = present(numbers.map((number2) => recorder.kept.get(number2)));
  const batch = await pulls.byNumber(numbers.filter((number2) => !recorder.kept.has(number2)));
  const isNew = ({ number: number2 }) => !rows.get(number2)?.commits && !recorder.read.has(number2);
  recorder.pulls({
    pulls: batch.pulls.filter(isNew),
    unreadable: batch.unreadable.filter(({ number: number2 }) => rows.has(number2))
  });
  return new Map([...kept, ...batch.pulls].map((pull) => [pull.number, pull]));
}

// src/scan/one-pull.ts
async function enterPull(ledger, number2, request) {
  const { rules, trusts, recorder, source, pulls } = openScan(ledger, { ...request, include: [number2] });
  const batch = await pulls().byNumber([number2]);
  const [pull] = batch.pulls;
  if (!pull) throw new Interrupted(`GitHub could not deliver #${number2}`);
  recorder.pulls(batch);
  joinParked(ledger);
  if (ledger.scan.pullsToRead.includes(number2)) recorder.pulls(batch);
  return {
    pull,
    async isRevert() {
      if (claimOfPull(pull, underAnyName(rules))?.form !== "revert") return false;
      const [isRevert = false] = await runLookups([isBorneOutRevert(number2, targetsIn(ledger, trusts), rules)], source);
      return isRevert;
    }
  };
}

// src/load/loader.ts
var REPOSITORIES_AT_ONCE = 2;
var Loader = class {
  constructor(access, options, context, purpose) {
    this.access = access;
    this.options = options;
    this.context = context;
    this.purpose = purpose;
    this.plan = {
      window: windowOf(options, context),
      evidence: options["revert-evidence"],
      isRollUp: isSeveral(options.repositories)
    };
  }
  access;
  options;
  context;
  purpose;
  plan;
  branch;
  scanned = /* @__PURE__ */ new Map();
  opened = /* @__PURE__ */ new Map();
  /** One repository that fails stops no other. */
  async load() {
    const { access, options, purpose, plan } = this;
    const loaded = { ...plan, repositories: [], unread: [] };
    const unread = (name, error) => {
      if (error instanceof Interrupted) return { name, error: `${error.message}.` };
      if (error instanceof UserError && plan.isRollUp) return { name, error: error.message };
      throw error;
    };
    let names;
    try {
      loaded.shared = await access.config();
      const files = await this.openBranch() ?? purpose.folder;
      Object.assign(loaded, await files?.organisationBills(options.repositories));
      names = await access.names();
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      return { ...loaded, unread: [unread(options.repositories?.join(", ") ?? access.only, error)] };
    }
    const inTurn = pLimit(REPOSITORIES_AT_ONCE);
    const results = await Promise.all(
      names.map((name) => inTurn(() => this.scan(name).catch((error) => unread(name, error))))
    );
    for (const result of unique(results)) {
      if ("error" in result) loaded.unread.push(result);
      else loaded.repositories.push(result);
    }
    return purpose.commits && plan.isRollUp ? withoutPrivate(loaded, access) : loaded;
  }
  /** The running repository's ledger as it is stored, with one pull request read afresh. */
  async withPull(number2) {
    const repository = await this.access.repository(this.access.home ?? this.access.only);
    const data = await this.open(repository).catch(async (error) => {
      if (!(error instanceof DamagedLedger)) throw error;
      return { ledger: this.emptyFor(repository), config: await configFor(this.access, repository) };
    });
    return { data, ...await enterPull(data.ledger, number2, this.requestFor(repository, data)) };
  }
  async scan(name) {
    const repository = await this.access.repository(name);
    if (this.purpose.commits) (await this.access.filesToWrite()).guard([repository]);
    const data = await this.open(repository);
    const scanned = this.scanned.get(repository.name) ?? scanGitHub(data.ledger, this.requestFor(repository, data));
    this.scanned.set(repository.name, scanned);
    await scanned;
    hideFolders(data);
    return data;
  }
  requestFor(repository, { config }) {
    const { access, options, purpose, plan, context } = this;
    return {
      client: access.client,
      repository,
      config,
      window: plan.window,
      rebuild: options.rebuild,
      include: purpose.include,
      skipChecks: purpose.skipChecks,
      progress: context.progress
    };
  }
  emptyFor({ name, private: isPrivate }) {
    return emptyLedger({ repository: name, private: isPrivate, source: "github", scannedOn: this.plan.window.today });
  }
  openBranch() {
    const { access, purpose, context } = this;
    const open = async () => {
      const files = await access.files();
      await files?.readTop(purpose.commits ? RENDERED_FILES : []);
      for (const [path, file] of await files?.parked() ?? [])
        if (!file) context.warn(`${files?.store.describe(path)} is not a parked run, and was skipped. Delete it.`);
      return files;
    };
    this.branch ??= open();
    return this.branch;
  }
  open(repository) {
    const opened = this.opened.get(repository.name) ?? this.find(repository);
    this.opened.set(repository.name, opened);
    return opened;
  }
  async find(repository) {
    const { access, purpose, options } = this;
    const [branch, { folder }] = [await this.openBranch(), purpose];
    const config = await configFor(access, repository);
    const identity2 = identityOf(repository);
    const place = this.plan.isRollUp ? repositoryFolder(repository.name) : "";
    const alongside = purpose.commits ? RENDERED_FILES : [];
    const onBranch = await branch?.find(identity2, place, { replaceDamaged: options.rebuild, alongside });
    const inFolder = await folder?.find(identity2, place, { replaceDamaged: options.rebuild });
    if (purpose.commits && onBranch?.stranger) refuseStranger(onBranch.stranger.repository, repository.name, options);
    if (purpose.writesFolder && folder && inFolder?.stranger && !options.rebuild)
      throw inTheWay(folder.store, inFolder.stranger.repository);
    const found = inFolder?.stored ?? onBranch?.stored;
    const ledger = found?.ledger ?? this.emptyFor(repository);
    const parked = await branch?.parkedOf(identity2);
    const onlyOnBranch = found !== onBranch?.stored && onBranch?.stored?.ledger.parked || [];
    takeInParked(ledger, [...onlyOnBranch, ...parked?.values() ?? []]);
    return {
      ledger,
      config,
      spending: mergeSpending(inFolder?.spending ?? noSpending(), onBranch?.spending ?? noSpending()),
      stored: found,
      // Only the branch's files are ever moved.
      spendingPaths: onBranch?.spendingPaths,
      parkedPaths: [...parked?.keys() ?? []]
    };
  }
};
function refuseStranger(stranger, name, { branch, rebuild }) {
  if (!sameRepository(stranger, name)) {
    throw new UserError(
      `The ledger on the branch ${branch} is that of ${stranger}, and was left as it is. Set path to a folder for ${name}.`
    );
  }
  if (rebuild) return;
  throw new UserError(
    `The ledger on the branch ${branch} is that of an earlier repository named ${name}, and was left as it is. Replace it with rebuild. If this is that repository on a new host, delete repositoryId from the branch's JSON files instead.`
  );
}

// src/load/load.ts
import { existsSync } from "node:fs";
import { posix } from "node:path";

// src/collect/clone/source.ts
function cloneSource(clone, commits, { pulls, owners }, detail) {
  const answer = (keys, find) => new Map(
    present(
      keys.map((key) => {
        const value = find(key);
        return value !== void 0 && [key, value];
      })
    )
  );
  let byPrefix;
  const commitBy = (id) => {
    if (commits.has(id)) return commits.get(id);
    byPrefix ??= groupBy(commits.keys(), (oid) => oid.slice(0, 7));
    const matches = byPrefix.get(id.slice(0, 7))?.filter((oid) => oid.startsWith(id)) ?? [];
    return matches.length === 1 ? commits.get(matches[0] ?? "") : void 0;
  };
  const filesOf2 = async (keys, commitOf) => {
    const changes = await readChanges(clone, present(keys.map(commitOf)), detail);
    return answer(keys, (key) => changes.get(commitOf(key)?.oid ?? ""));
  };
  return {
    pull: async (numbers) => answer(numbers, (number2) => pulls.get(number2)),
    commit: async (ids) => answer(ids, (id) => {
      const commit = commitBy(id);
      return commit && { ...commit, owner: owners.get(commit.oid) };
    }),
    // A rename or a transfer keeps half of the name. What such a reference claims must still show in the files.
    isFormerName: async (names) => answer(
      names,
      (name) => name.split("/").some((part, index) => part === clone.remote?.repository.toLowerCase().split("/")[index])
    ),
    pullFiles: (numbers) => filesOf2(numbers, (number2) => pulls.get(number2)?.mergeCommit),
    commitFiles: (oids) => filesOf2(oids, commitBy),
    commitLines: async (oids) => new Map(
      [...await filesOf2(oids, commitBy)].map(([oid, files]) => [
        oid,
        sum(files, ({ additions, deletions }) => additions + deletions)
      ])
    )
  };
}

// src/scan/clone-scan.ts
async function scanClone(clone, config, window, name = clone.remote?.repository) {
  const rules = rulesFor(config, { names: present([name]), defaultBranch: clone.defaultBranch });
  const history = await readCloneHistory(clone, rules, { since: horizonOf(window), today: window.today }, name);
  const { branches, commits, pathsOf, cut } = history;
  const ledger = emptyLedger({
    repository: name ?? clone.label,
    url: name && `https://${clone.remote?.host ?? "github.com"}/${name}`,
    // A clone cannot tell, and a private repository's data must never be committed to a public one.
    private: true,
    source: "clone",
    scannedOn: window.today
  });
  for (const commit of history.squashed) commits.set(commit.oid, commit);
  const enter2 = (pull, known) => {
    const paths = pathsOf(pull.mergeCommit?.oid);
    const row = classifyPull({ ...pull, paths: paths ?? [], size: paths && { files: paths.length } }, rules, known);
    for (const engagement of row.engagements ?? []) engagement.mergedOnly = true;
    if (pull.mergeCommit?.isMerge === false && pull.commits[0] !== pull.mergeCommit) row.fromHead = true;
    if (row.base) row.base = "reached";
    ledger.rows.set(row.number, row);
    return row;
  };
  for (const pull of history.pulls.values()) enter2(pull);
  ledger.pushes = present(history.pushed.map((commit) => classifyPush(commit, rules, pathsOf(commit.oid))));
  ledger.scan.rules = rules.digest;
  for (const { name: branch, tip } of branches)
    ledger.scan.branches[digest(branch)] = defined({ tip, gaps: [], began: beganAt(tip, commits, clone) });
  ledger.scan.commitsToJudge = history.pushed.filter((commit) => claimOfCommit(commit, underAnyName(rules))).map(({ oid, at }) => ({ commit: oid, at }));
  ledger.commitsWithoutPull = count(history.pushed, ({ at, isMerge }) => at >= window.start && !isMerge);
  const trusts = () => true;
  const source = cloneSource(clone, commits, history, "written");
  const reading = { source, since: window.start, batchSize: Number.MAX_SAFE_INTEGER };
  if (await weighOwnCommits(ledger, { ...reading, ownership: linkWork(ledger, trusts), restate: enter2 }))
    linkWork(ledger, trusts);
  await judgeClaims(ledger, {
    ...reading,
    source: cloneSource(clone, commits, history, "lines"),
    rules,
    trusts,
    pathsOf
  });
  linkReverts(ledger);
  if (cut && cut >= window.start) {
    ledger.scan.stopped = `the clone is shallow and ends on ${dateOf(cut)}. Deepen it with "git fetch --unshallow" (in a workflow, fetch-depth: 0)`;
  } else if (clone.isBlobless && clone.unreadable.size > 0) {
    ledger.scan.stopped = `the clone lacks the files of ${plural(clone.unreadable.size, "commit")} that had to be compared. Use a clone made without --filter`;
  } else ledger.scan.knownSince = window.start;
  if (!clone.isBlobless && clone.unreadable.size > 0) ledger.unread = { diffs: clone.unreadable.size };
  return { ledger, source };
}
function beganAt(tip, commits, { boundary }) {
  let commit = commits.get(tip);
  while (commit?.parents[0]) commit = commits.get(commit.parents[0]);
  return commit && !boundary.has(commit.oid) ? commit.at : void 0;
}

// src/load/load.ts
function folderToRead({ from }, { warn }) {
  if (from?.[0] && !existsSync(from[0]))
    warn(`from: there is no folder ${quoted(from[0])}, so nothing is read from it.`);
  return from?.[0] ? new RepositoryFiles(new FolderStore(from[0])) : void 0;
}
async function foldersAlone(options, context) {
  const { from, git: git2, repositories } = options;
  if (!from?.[0] || git2) return void 0;
  const access = await GitHubAccess.ifAvailable(options, context);
  if (!access) return from;
  const { source, repositories: held } = await new RepositoryFiles(new FolderStore(from[0])).summaryIn("");
  const isAnother = !repositories && held.length > 0 && !held.some(({ name }) => sameRepository(name, access.home ?? ""));
  return source === "clone" || isAnother && context.surface === "cli" ? from : void 0;
}
async function loadToRead(options, context, wanted = {}) {
  const folders = await foldersAlone(options, context);
  if (folders) return loadFolders(folders, options, context);
  const purpose = { ...wanted, folder: folderToRead(options, context) };
  if (options.git) return loadClone(options.git, options, context, purpose);
  return new Loader(await GitHubAccess.open(options, context), options, context, purpose).load();
}
async function loadStored(options, context) {
  const folders = await foldersAlone(options, context);
  const input = await (folders ? loadFolders(folders, options, context) : storedOnGitHub(options, context));
  const [only, another] = input?.repositories ?? [];
  if (another) throw new UserError("from: that folder holds several repositories. Name one with repositories.");
  if (only && only.ledger.scan.knownSince === void 0)
    throw new Interrupted("the ledger's scan has not finished yet");
  return only && input;
}
async function storedOnGitHub(options, context) {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const files = folderToRead(options, context) ?? await access.files();
  const { stored, spending } = await files?.find(identityOf(repository)) ?? {};
  return stored && {
    repositories: [{ ledger: stored.ledger, config: await configFor(access, repository), spending }],
    unread: [],
    shared: await access.config(),
    window: windowOf(options, context),
    evidence: options["revert-evidence"]
  };
}
async function loadClone(folder, options, context, purpose = {}) {
  if (isSeveral(options.repositories))
    throw new UserError("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
  const startedAt = Date.now();
  keepHeapSmall();
  const clone = await openClone(folder);
  const committed = options.config ? void 0 : await readCommittedFile(clone, CONFIG_PATH);
  const config = await (options.config ? readLocalConfig(options.config) : decodeConfig(committed ?? new Uint8Array(), CONFIG_PATH));
  const asked = windowOf(options, context);
  const name = options.repositories?.[0] ?? clone.remote?.repository;
  context.progress(`Reading ${folder}`);
  const readsLogs = purpose.spansSessions || options["local-logs"] && config["local-logs"] !== false;
  const reading = readsLogs ? loadLocalSessions({ clone, config, name }, options, context, purpose) : void 0;
  reading?.catch(() => {
  });
  const window = purpose.spansSessions ? spanOf((await reading)?.sessions ?? [], context) : asked;
  const { ledger, source } = await scanClone(clone, config, window, name);
  const earlier = await earlierLedger(ledger, purpose, options);
  if (earlier) carryOver(earlier, ledger);
  const loaded = {
    repositories: [
      {
        ledger,
        // A file that is given is not this clone's own, so its fees are shared by all the clones that `combine` joins.
        config: options.config ? { ...config, costs: void 0 } : config,
        spending: { ...noSpending(), bills: await billsIn(clone, ledger, options, context) },
        parkedPaths: []
      }
    ],
    shared: options.config ? config : void 0,
    unread: [],
    window,
    evidence: options["revert-evidence"],
    isRollUp: false
  };
  await readGitOfClone({ clone, source }, loaded, options, context, startedAt);
  const local = await reading;
  if (local) enterLocalSessions(ledger, local, window);
  if (local && !purpose.spansSessions) warnOfLogs(local.warnings, context);
  return { ...loaded, local };
}
function spanOf([first], { now }) {
  const window = windowEnding(now, 1);
  return first ? widenedTo(window, addDays(first.at, -LANDING_DAYS)) : window;
}
async function earlierLedger(ledger, { folder, writesFolder }, { rebuild }) {
  const stored = await folder?.ledgerIn("").catch((error) => {
    const mayIgnore = writesFolder ? rebuild && error instanceof DamagedLedger : error instanceof UserError;
    if (!mayIgnore) throw error;
  });
  if (!folder || !stored || rebuild) return void 0;
  const { repository, source } = stored.ledger;
  if (source === "clone" && isSameRepository(stored.ledger, ledger)) return stored.ledger;
  if (!writesFolder) return void 0;
  throw inTheWay(folder.store, source === "github" ? `${repository}, read from GitHub` : repository);
}
async function billsIn(clone, ledger, options, { warn }) {
  const path = posix.join(folderOnBranch(options, clone.defaultBranch), BILLS_FILE);
  try {
    const bytes = await readCommittedFile(clone, path, options.branch);
    const days = bytes ? parseBills(bytes.toString(), `${path} on the branch ${options.branch}`).days : [];
    const [only, another] = unique(days.map(({ repository }) => repository));
    return billsOf(days, ledger.url === void 0 && only && !another ? { repository: only } : ledger);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`Spend lacks the imported bills. ${error.message}`);
    return [];
  }
}

export {
  readGitOfGitHub,
  allFinished,
  Loader,
  folderToRead,
  foldersAlone,
  loadToRead,
  loadStored,
  loadClone
};
