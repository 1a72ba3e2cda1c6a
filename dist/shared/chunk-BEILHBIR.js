import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  FolderStore,
  LEAST_SHARE,
  UNCORRECTED,
  errorFunction,
  gammaln,
  hasRuns,
  isAgentWork,
  isCounted,
  isDecided,
  isInSpend,
  isOnlyRoutine,
  isUnmerged,
  observedOf,
  paidEngagements,
  parseLocalSessions,
  roleOf,
  withOwnRuns
} from "./chunk-35N63Z4Y.js";
import {
  LEDGER_FILE,
  POLICY_FILE,
  PRIVATE_IN_PUBLIC,
  RepositoryFiles,
  SUMMARY_FILE,
  dollarsIn,
  entryFor,
  recordedEntries,
  takeInParked,
  unjoined,
  withDays
} from "./chunk-47Z4RGQT.js";
import {
  windowOf
} from "./chunk-IS2GVX6C.js";
import {
  SESSIONS_FILE
} from "./chunk-VNPUIHI3.js";
import {
  globSync
} from "./chunk-KFCYHGJK.js";
import {
  readLocalConfig
} from "./chunk-VARMPOWI.js";
import {
  require_mod
} from "./chunk-7N36DN26.js";
import {
  builtInName
} from "./chunk-SJXHJXC4.js";
import {
  LONG_LIVED_BRANCHES
} from "./chunk-5SLZ7ZDM.js";
import {
  configSchema,
  hiddenFolder,
  inherit
} from "./chunk-CJT7ERQ3.js";
import {
  BILLS_FILE,
  Joiner,
  RUN_SOURCES,
  SESSION_ID,
  WAITING_DAYS,
  identityOf,
  isSessionId,
  isTrusted,
  noSpending,
  outranks,
  runOfParked,
  runsIn,
  sourceInWords,
  vouchedForIn
} from "./chunk-WH2T2HV2.js";
import {
  parseJson
} from "./chunk-UMEJXRB2.js";
import {
  LOOK_BACK_DAYS,
  beginningOf,
  horizonOf,
  isMaker,
  isOnCountedBranch,
  isRow,
  landedBy,
  recordKeyOf,
  shortId,
  splitIds
} from "./chunk-7KKQ24RU.js";
import {
  dollars,
  plural,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  isOwnedBy,
  isSameRepository,
  isWholeOwner,
  sameRepository
} from "./chunk-5PSXJDA7.js";
import {
  DAY,
  HOUR,
  MINUTE,
  addDays,
  dateOf,
  datesOf,
  daysIn,
  isInside,
  laterOf,
  monthOf,
  monthsIn,
  widenedTo,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  UNNAMED_TOOL,
  hasCost
} from "./chunk-4DPCOUAP.js";
import {
  CENT
} from "./chunk-VP3VZUDB.js";
import {
  LIMITS,
  ascending,
  compareText,
  count,
  defined,
  firstWhere,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  UserError,
  object
} from "./chunk-ACDDX23C.js";
import {
  __toESM
} from "./chunk-PWATMPGN.js";

// src/ledger/ownership.ts
var STRANGERS_WAIT_MS = 5 * MINUTE;
function heldBy({ commits, merges }) {
  return splitIds(commits && merges ? `${commits} ${merges}` : commits ?? merges);
}
function allCommitsOf(row) {
  return heldBy(row).concat(landedBy(row));
}
function inOrderOfMerging(rows, trusts) {
  return [...rows].filter(({ outcome }) => outcome === "merged").map((row) => ({ row, time: Date.parse(row.at) + (trusts(row) ? 0 : STRANGERS_WAIT_MS) })).sort((a, b) => a.time - b.time || a.row.number - b.row.number).map(({ row }) => row);
}
var Ownership = class {
  counted = /* @__PURE__ */ new Map();
  /** By pull requests whose change has gone no further than an uncounted branch. */
  elsewhere = /* @__PURE__ */ new Map();
  /** `merged` are in order of merging. */
  constructor(merged) {
    for (const row of merged) {
      const owners = row.base === "other" && !row.carriedBy ? this.elsewhere : this.counted;
      for (const id of allCommitsOf(row)) if (!owners.has(id)) owners.set(id, row);
    }
  }
  /** The pull request with which a commit is on a counted branch. */
  countedOwnerOf(id) {
    const owner = this.counted.get(id);
    return isOnCountedBranch(owner) ? owner : void 0;
  }
  /**
   * Its commits that are another's. One that was merged into a side branch lends only to what takes that merge along:
   * a branch that is tried on staging first is still its own work when it comes to the default branch.
   */
  borrowedBy(row) {
    const takesAlong = (lender) => heldBy(row).includes(shortId(lender.commit ?? "")) || lender.into === row.head;
    return new Set(
      splitIds(row.commits).filter((id) => {
        const elsewhere = this.elsewhere.get(id);
        if (elsewhere && elsewhere.number !== row.number && takesAlong(elsewhere)) return true;
        return (this.counted.get(id)?.number ?? row.number) !== row.number;
      })
    );
  }
};

// src/load/folders.ts
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/ledger/folders.ts
function hideFolders({ ledger, config }) {
  if (config.areas !== false) return;
  for (const change of [...ledger.rows.values(), ...ledger.pushes])
    if (change.folder) change.folder = hiddenFolder(change.folder);
}

// src/load/folders.ts
var policySchema = object({ config: configSchema, shared: configSchema.optional() });
async function loadFolders(folders, options, context) {
  const loaded = await readFolders(folders, options, context, "Give the folder that report wrote.");
  if (options.config) putUnder(await readLocalConfig(options.config), loaded);
  const isAsked = (name2) => options.repositories?.some(
    (asked) => sameRepository(asked, isWholeOwner(asked) ? name2.replace(/\/.*/, "/*") : name2)
  ) ?? true;
  const repositories = loaded.repositories.filter(({ ledger }) => isAsked(ledger.repository));
  const unread = loaded.unread.filter(({ name: name2 }) => isAsked(name2));
  const held = [...repositories.map(({ ledger }) => ledger.repository), ...unread.map(({ name: name2 }) => name2)];
  const absent = options.repositories?.find(
    (asked) => !held.some((name2) => isWholeOwner(asked) || sameRepository(asked, name2))
  );
  if (absent)
    throw new UserError(
      `from: there is no ledger of ${absent} under ${folders.join(", ")}. Check repositories, or leave it out.`
    );
  const isPart = repositories.length < loaded.repositories.length;
  const organisationBills = isPart ? void 0 : loaded.organisationBills;
  return { ...loaded, repositories, unread, organisationBills, isRollUp: held.length > 1 };
}
async function loadRemembered(folder, options, context) {
  const files = new RepositoryFiles(new FolderStore(folder));
  const [loaded, text] = [await loadFolders([folder], options, context), await files.text(SESSIONS_FILE)];
  const { scannedOn, scan } = loaded.repositories[0]?.ledger ?? {};
  if (text === void 0 || !scannedOn)
    throw new UserError(
      `from: ${folder} remembers no sessions. report keeps them only for a clone that has some in this machine's logs. To look now, add --git and that clone.`
    );
  const file = parseLocalSessions(text, files.store.describe(SESSIONS_FILE));
  const window = widenedTo(windowEnding(Date.parse(scannedOn), 0), scan?.knownSince ?? scannedOn);
  const sessions = file.sessions.filter(({ at }) => at >= window.start);
  context.notice(
    `These are the sessions from ${dateOf(window.start)} to ${dateOf(scannedOn)}, as report saw them then. For all of them, add --git.`
  );
  return { ...loaded, window, local: { ...file, sessions, logs: /* @__PURE__ */ new Map(), unreadable: 0, warnings: [] } };
}
function putUnder(shared, loaded) {
  loaded.shared = shared;
  for (const data of loaded.repositories) {
    data.config = inherit(shared, data.config);
    hideFolders(data);
  }
}
async function readFolders(folders, options, context, remedy) {
  const loaded = {
    repositories: [],
    unread: [],
    window: windowOf(options, context),
    evidence: options["revert-evidence"],
    isRollUp: true
  };
  for (const folder of folders) {
    if (!existsSync(folder)) throw new UserError(`from: there is no folder ${folder}. ${remedy}`);
    await readParts(folder, loaded);
  }
  if (loaded.repositories.length + loaded.unread.length === 0) {
    throw new UserError(`from: there is no ${LEDGER_FILE} under ${folders.join(", ")}. ${remedy}`);
  }
  const latest = [];
  for (const data of loaded.repositories.toSorted(ascending(({ ledger }) => ledger.scannedOn))) {
    const index = latest.findIndex(({ ledger }) => isSameRepository(ledger, data.ledger));
    const [earlier] = index < 0 ? [] : latest.splice(index, 1);
    takeInParked(data.ledger, earlier?.ledger.parked ?? []);
    latest.push(data);
  }
  return { ...loaded, repositories: latest.sort(ascending(({ ledger }) => ledger.repository.toLowerCase())) };
}
async function readParts(folder, loaded) {
  const files = new RepositoryFiles(new FolderStore(folder));
  const placesOf = (name2) => globSync(`**/${name2}`, { cwd: folder }).sort().map(posix.dirname);
  for (const place2 of placesOf(SUMMARY_FILE)) {
    for (const { name: name2, error } of (await files.summaryIn(place2)).repositories)
      if (error) loaded.unread.push({ name: name2, error });
  }
  for (const place2 of placesOf(BILLS_FILE)) {
    const days = await new RepositoryFiles(new FolderStore(files.store.describe(place2))).bills();
    const billed = days.filter(({ repository }) => isWholeOwner(repository));
    loaded.organisationBills = withDays(loaded.organisationBills ?? [], billed).days;
  }
  for (const place2 of placesOf(LEDGER_FILE)) {
    const ledger = (await files.ledgerIn(place2))?.ledger;
    if (!ledger) continue;
    const policyPath = posix.join(place2, POLICY_FILE);
    const { config, shared } = parsePolicy(await files.text(policyPath), files.store.describe(policyPath));
    loaded.shared ??= shared;
    for (const [agent, fees] of Object.entries(shared?.costs ?? {}))
      if (!isDeepStrictEqual(fees, loaded.shared?.costs?.[agent])) config.costs = { [agent]: fees, ...config.costs };
    const { spending } = await files.spendingOf(ledger, [place2]);
    const own = ledger.source === "clone" ? { ...noSpending(), bills: spending.bills } : spending;
    loaded.repositories.push({ ledger, config, spending: own, parkedPaths: [] });
  }
}
function parsePolicy(text, where) {
  const policy = policySchema.safeParse(parseJson(text ?? "")).data;
  if (!policy) throw new UserError(`${where} is missing or damaged. Give the whole folder that report wrote with out.`);
  return policy;
}

// src/load/privacy.ts
var MAYBE_PRIVATE = {
  name: "a repository",
  error: "it may be private, so neither its name nor the cause is committed to a public one. Run report with out to see them."
};
async function withoutPrivate(loaded, access) {
  const files = await access.filesToWrite();
  if (files.admits({ private: true })) return loaded;
  const hidden = { name: "a private repository", error: PRIVATE_IN_PUBLIC };
  const unread = await Promise.all(
    loaded.unread.map(
      (failure) => access.repository(failure.name).then(
        (repository) => files.admits(repository) ? failure : hidden,
        () => MAYBE_PRIVATE
      )
    )
  );
  return {
    ...loaded,
    repositories: loaded.repositories.filter(({ ledger }) => files.admits(ledger)),
    unread: [...unread, ...loaded.repositories.filter(({ ledger }) => !files.admits(ledger)).map(() => hidden)]
  };
}

// src/measure/completeness.ts
var MOST_NAMED = 20;
function gapsIn({ ledger: { scan, scannedOn, source }, config }, window) {
  const excluded = new Set(
    config.corrections?.filter(({ exclude }) => exclude).map((correction) => correction["pull-request"])
  );
  const unreadable = scan.unreadable.filter(
    (entry) => (entry.at ?? window.start) >= window.start && !excluded.has(entry.number) && isTrusted(config, entry)
  );
  const named = unreadable.slice(0, MOST_NAMED).map(({ number }) => `#${number}`).join(", ") + (unreadable.length > MOST_NAMED ? " and more" : "");
  const isShort = scan.knownSince === void 0 || scan.knownSince > window.start;
  return present([
    scan.stopped !== void 0 && `The scan stopped because ${scan.stopped}.${source === "github" ? " The next report goes on from there." : ""}`,
    scan.stopped === void 0 && isShort && `The ledger does not reach back to ${dateOf(window.start)}. Run report with this window-days.`,
    scannedOn < addDays(window.today, -1) && `The ledger was last brought up to date on ${dateOf(scannedOn)}. Run report again.`,
    unreadable.length > 0 && `GitHub could not deliver ${named}. Each run tries again; a correction with exclude: true settles one for good.`
  ]);
}
function reasonsIncomplete({ repositories, unread, window }) {
  const isRollUp = repositories.length + unread.length > 1;
  return [
    ...unread.map(({ name: name2, error }) => `${name2} was not read: ${error}`),
    ...repositories.flatMap(
      (data) => gapsIn(data, window).map((gap) => isRollUp ? `${data.ledger.repository}: ${gap}` : gap)
    )
  ];
}

// src/ledger/records.ts
var MOST = 0.5;
function pooledRuns(entries) {
  const add = (a, b) => a === void 0 || b === void 0 ? void 0 : a + b;
  const pooled = (a, b) => {
    const costUsd = add(a.costUsd, b.costUsd);
    const least = sum([a, b], (run) => run.costUsd ?? run.minCostUsd);
    const turns = { edit: sum([a, b], (run) => run.turns?.edit), oneShot: sum([a, b], (run) => run.turns?.oneShot) };
    const share3 = Math.max(a.share ?? 0, b.share ?? 0);
    return { ...b, ...a, costUsd, minCostUsd: costUsd === void 0 ? least || void 0 : void 0, turns, share: share3 };
  };
  return [...groupBy(entries.map(runOfParked), ({ run }) => run).values()].map((own) => own.reduce(pooled));
}
function withRecords(marked, records, change) {
  const runs = [...marked];
  const sessions = new Set(marked.filter(isSessionId));
  for (const record of records) {
    const same = runs.find(({ run }) => record.run !== void 0 && run?.includes(record.run));
    const side = runs.filter((run) => isMaker(run) === isMaker(record));
    const peers = same ? [same] : peersIn(side, record);
    const [like] = peers;
    const vacant = peers.find((peer) => !hasCost(peer) && (peer === same || !sessions.has(peer)));
    const isSession = record.source !== "note";
    if (like && !same && isOnlyPart(record, peers)) {
      const isSlight = (record.share ?? 1) < LEAST_SHARE;
      const added = isSlight ? asReview(record) : besides({ ...like, role: record.role }, record);
      if (!added) continue;
      sessions.add(added);
      runs.push(added);
    } else if (isSession && vacant) {
      fill(vacant, record);
      sessions.add(vacant);
    } else if (like && (!isSession || same || peers.some((peer) => !sessions.has(peer)))) {
      for (const peer of peers) name(peer, record);
      if (same && record.isLocal) same.isLocal = true;
    } else {
      const added = like ? besides(like, record) : isAside(record, side, change) ? asReview(record) : record;
      if (!added) continue;
      sessions.add(added);
      runs.push(added);
    }
  }
  const { workflow } = change.declared ?? {};
  if (workflow) for (const run of runs.filter(isMaker)) run.workflow ??= workflow;
  return runs;
}
function isOnlyPart({ share: share3 }, peers) {
  const unknown = peers.filter((peer) => !hasCost(peer));
  return share3 !== void 0 && unknown.length > 0 && (share3 < MOST || unknown.some(({ role }) => role === "author"));
}
function peersIn(side, { agent }) {
  const choices = [
    side.filter((run) => run.agent === agent || run.harness === agent),
    side.filter((run) => run.agent === UNNAMED_TOOL || agent === UNNAMED_TOOL),
    side.filter((run) => !run.harness && !builtInName(run.agent))
  ];
  return choices.find(({ length }) => length > 0) ?? [];
}
function isAside({ agent, source, share: share3 = 1 }, side, change) {
  if (share3 < LEAST_SHARE) return true;
  const isMinor = side.length === 0 || isRow(change) && change.minorMarks?.includes(agent) === true;
  return side.some(({ role }) => role === "author") || source === "checkpoint" && isMinor;
}
function asReview(record) {
  return hasCost(record) ? { ...record, role: "reviewer" } : void 0;
}
function besides({ agent, role, workflow, key, mergedOnly }, record) {
  return {
    ...record,
    ...defined({ role, workflow, key, mergedOnly }),
    agent: agent === UNNAMED_TOOL ? record.agent : agent
  };
}
function name(run, { agent, model, source }) {
  if (run.agent === UNNAMED_TOOL) Object.assign(run, { agent, source, mark: void 0 });
  run.model ??= model;
}
function fill(run, record) {
  const { costUsd, minCostUsd, runCostUsd, costBasis, origin } = record;
  if (record.source === "parked") {
    const { harness, tokens, session, turns, isLocal, source } = record;
    Object.assign(run, defined({ harness, tokens, session, turns, isLocal, source, model: record.model }), {
      mark: void 0
    });
  }
  if (run.source === "fingerprint") run.model = record.model ?? run.model;
  name(run, record);
  Object.assign(run, defined({ run: run.run ?? record.run, costUsd, minCostUsd, runCostUsd, costBasis, origin }));
}

// src/model/routine.ts
var LEAST_REPEATS = 10;
var FEW_FILES = 10;

// src/ledger/routine.ts
var MOST_INTERCHANGEABLE = 3;
function routineIn({ ledger, config }, window) {
  const since = horizonOf(window);
  const landed = [
    ...[...ledger.rows.values()].filter((row) => isOnCountedBranch(row) && isTrusted(config, row)),
    ...ledger.pushes.filter(({ unchecked }) => !unchecked)
  ];
  const likenesses = present(landed.map(({ at, likeness }) => at >= since ? likeness : void 0));
  const repeated = new Set(
    [...groupBy(likenesses, (likeness) => likeness.split(" ", 1)[0]).values()].flatMap(repeatsAmong)
  );
  const vouchedFor = vouchedForIn(config);
  return (change) => {
    if (isRow(change) && (vouchedFor.has(change.number) || !isTrusted(config, change))) return void 0;
    return change.routine ?? (repeated.has(change.likeness ?? "") ? "repeated" : void 0);
  };
}
function filesIn(likeness) {
  return likeness.split(" ").slice(1);
}
function frequent(values) {
  return new Set(
    [...groupBy(values, (value) => value)].flatMap(([value, { length }]) => length >= LEAST_REPEATS ? value : [])
  );
}
function repeatsAmong(likenesses) {
  if (likenesses.length < LEAST_REPEATS) return [];
  const onFewFiles = likenesses.filter((likeness) => filesIn(likeness).length > 0);
  const usual = frequent(onFewFiles.flatMap(filesIn));
  if (usual.size > FEW_FILES) return [];
  if (usual.size > MOST_INTERCHANGEABLE) return [...frequent(onFewFiles)];
  return onFewFiles.filter((likeness) => filesIn(likeness).every((file) => usual.has(file)));
}

// src/measure/work/policy.ts
var STALE_DAYS = 30;
var COUNTED = {
  all: ["back-reference", "trailer", "diff", "manual"],
  strict: ["back-reference", "manual"]
};
function aliasesIn({ agents = {} }) {
  return new Map(Object.entries(agents).flatMap(([name2, { aliases = [] }]) => aliases.map((alias) => [alias, name2])));
}
function agentName(config, name2) {
  return aliasesIn(config).get(name2) ?? name2;
}
var Policy = class {
  constructor(data, evidence, window) {
    this.data = data;
    this.evidence = evidence;
    this.window = window;
    this.corrections = groupBy(data.config.corrections ?? [], (correction) => correction["pull-request"]);
    this.aliases = aliasesIn(data.config);
    this.parked = groupBy(data.ledger.parked, ({ joined: joined2 }) => joined2);
    this.parkedByCommit = groupBy(
      data.ledger.parked,
      ({ commit, joined: joined2 }) => commit && !joined2 ? shortId(commit) : void 0
    );
    this.staleBefore = addDays(window.today, -STALE_DAYS);
    this.routineOf = routineIn(data, window);
  }
  data;
  evidence;
  window;
  corrections;
  aliases;
  staleBefore;
  parked;
  parkedByCommit;
  routineOf;
  /** `inherited` are the engagements of pull requests that it took over. */
  ofRow(row, inherited = []) {
    const corrections = this.corrections.get(row.number);
    const fix = corrections ? Object.assign({}, ...corrections) : UNCORRECTED.fix;
    const outcome = fix.outcome ?? row.outcome;
    const runs = this.copiesOf(row.engagements);
    for (const { at, engagement } of this.parked.get(row.number) ?? [])
      for (const run of runs) if (run.source === "parked" && run.run === engagement.run) run.at = at;
    const isUntrusted = fix.exclude !== false && !isTrusted(this.data.config, row);
    const marked = joined(inherited, runs);
    const item = this.itemOf(outcome, row.at, isUntrusted ? marked : this.recorded(marked, row), revertsOf(row, fix));
    item.row = row;
    item.routine = this.routineOf(row);
    item.fix = fix;
    item.corrections = corrections ?? UNCORRECTED.corrections;
    item.makers = corrected(item.makers, fix);
    item.isUntrusted = isUntrusted;
    item.leftOut = this.reasonToLeaveOut(item, row);
    if (item.isUntrusted) item.makers = item.makers.map(withoutCost);
    if (item.isUntrusted || item.leftOut === "backports" || item.leftOut === "excluded") item.reviewers = [];
    const active = row.lastCommitAt && row.lastCommitAt < row.at ? row.lastCommitAt : row.at;
    item.isStale = outcome === "open" && active < this.staleBefore && row.createdAt < this.staleBefore;
    return item;
  }
  ofPush(push) {
    const item = this.itemOf("merged", push.at, this.recorded(this.copiesOf(push.engagements), push), push.reverts);
    item.push = push;
    item.routine = this.routineOf(push);
    item.leftOut = this.automationLeftOut(item, push);
    return item;
  }
  ofParked(entry) {
    const run = runOfParked(entry);
    const { pullRequest, head, issue, until = "" } = run.target ?? {};
    const mayStillDeliver = (pullRequest ?? head ?? issue) !== void 0 && until > this.window.today;
    const outcome = run.handoff === "rejected" ? "rejected" : mayStillDeliver ? "waiting" : "undelivered";
    const isUntold = entry.commit !== void 0 || entry.local === "unknown";
    return this.itemOf(
      isUntold ? "unjoined" : entry.local === "waiting" ? "waiting" : outcome,
      run.at,
      this.copiesOf([run])
    );
  }
  /** Every field is there from the start, which keeps tens of thousands of items one shape, and quick. */
  itemOf(outcome, at, engagements, found = []) {
    const reverts = found.filter(({ evidence }) => COUNTED[this.evidence].includes(evidence));
    return {
      ledger: this.data.ledger,
      config: this.data.config,
      row: void 0,
      push: void 0,
      outcome,
      at,
      leftOut: void 0,
      routine: void 0,
      makers: engagements.filter(isMaker),
      reviewers: engagements.filter((one) => !isMaker(one)),
      entries: [],
      reverts,
      kept: outcome === "merged" && (reverts.length === 0 || reverts.at(-1)?.relanded !== void 0),
      isStale: void 0,
      isUntrusted: void 0,
      fix: UNCORRECTED.fix,
      corrections: UNCORRECTED.corrections
    };
  }
  copiesOf(engagements = []) {
    return engagements.map((one) => {
      const copy = { ...one, agent: this.aliases.get(one.agent) ?? one.agent };
      if (hasCost(one)) copy.origin = one.source === "checkpoint" ? "checkpoint" : "stamp";
      return copy;
    });
  }
  recorded(runs, change) {
    const { checkpointed = [], noted, declared } = change;
    const { parkedByCommit } = this;
    const found = parkedByCommit.size > 0 ? landedBy(change).flatMap((id) => parkedByCommit.get(id) ?? []) : [];
    if (found.length + checkpointed.length === 0 && !noted && !declared) return runs;
    return withRecords(
      runs,
      this.copiesOf([...pooledRuns(found), ...checkpointed, ...noted?.engagements ?? []]),
      change
    );
  }
  automationLeftOut({ makers, fix, routine }, observed) {
    const automation = observed.automation ?? (routine && "automation");
    const isAgentWork2 = makers.length > 0 && (automation === "automation" || fix.agent !== void 0);
    return automation && !isAgentWork2 && !this.data.config.include?.includes(automation) ? automation : void 0;
  }
  reasonToLeaveOut(item, row) {
    const { fix, isUntrusted } = item;
    if (fix.exclude !== void 0) return fix.exclude ? "excluded" : void 0;
    const automation = this.automationLeftOut(item, row);
    if (automation) return automation;
    if (row.base === "other" && fix.outcome !== "merged") return "other-bases";
    return isUntrusted ? "untrusted" : void 0;
  }
};
function revertsOf({ outcome, reverts = [], at }, fix) {
  if (fix.reverted === false || (fix.outcome ?? outcome) !== "merged") return [];
  return fix.reverted ? [...reverts, { evidence: "manual", at }] : reverts;
}
function joined(inherited, own) {
  if (inherited.length === 0) return own;
  const isAlike = (a, b) => a.agent === b.agent && isMaker(a) === isMaker(b);
  const isBare = ({ run, costUsd, minCostUsd }) => (run ?? costUsd ?? minCostUsd) === void 0;
  const isRepeat = (a, b) => isAlike(a, b) && (isBare(a) || isBare(b) || a.run === b.run && (a.run !== void 0 || a.costUsd === b.costUsd));
  const all = [];
  for (const one of [...inherited, ...own]) {
    const twin = all.slice(0, inherited.length).find((other) => isRepeat(one, other));
    if (twin) Object.assign(twin, one, { role: twin.role, mergedOnly: void 0 });
    else all.push({ ...one });
  }
  return all;
}
function withoutCost({ costUsd: _cost, minCostUsd: _least, origin: _origin, ...engagement }) {
  return engagement;
}
function corrected(makers, { agent, cost }) {
  if (agent === "none" || agent === "no agent") return [];
  let fixed = makers;
  if (agent) {
    const base = makers.length > 0 ? makers : [{ agent, role: "author", source: "correction" }];
    fixed = base.map((engagement) => ({ ...engagement, agent, source: "correction" }));
  }
  return cost === void 0 ? fixed : fixed.map((one) => ({
    ...one,
    minCostUsd: void 0,
    costUsd: cost / fixed.length,
    costBasis: "reported",
    source: "correction",
    origin: "correction"
  }));
}

// src/util/nearest.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function nearestNameHint(name2, names, shown = String) {
  const related = names.filter((other) => other.includes(name2) || name2.includes(other));
  const near = related.length > 0 ? related : names.filter((other) => (0, import_fastest_levenshtein.distance)(name2, other) <= name2.length / 2);
  return near.length > 0 ? ` The nearest name is ${shown((0, import_fastest_levenshtein.closest)(name2, near.toSorted()))}.` : "";
}

// src/measure/work/counted-once.ts
var LONG_LIVED = new Set(LONG_LIVED_BRANCHES.map(digest));
function pullRequestItems(ledger, policy) {
  const items = /* @__PURE__ */ new Map();
  const carried = groupBy(ledger.rows.values(), (row) => row.carriedBy);
  for (const row of ledger.rows.values()) {
    const item = policy.ofRow(row);
    items.set(row, item);
    const inside = carried.get(row.number) ?? [];
    if (!isRelease(item, row, inside)) continue;
    item.countedElsewhere = { as: "releases", pullRequests: inside.map(({ number }) => number) };
    item.leftOut = void 0;
  }
  for (const [taker, closed] of takeOvers(
    [...items.values()].filter((item) => isCounted(item) || isOnlyRoutine(item))
  )) {
    const inherited = closed.flatMap(({ makers, reviewers }) => [...makers, ...reviewers]);
    const supersedes = closed.map(({ row }) => row?.number ?? 0);
    items.set(taker, { ...policy.ofRow(taker, inherited), supersedes });
    for (const item of closed)
      Object.assign(item, {
        makers: [],
        reviewers: [],
        countedElsewhere: { as: "superseded", pullRequests: [taker.number] }
      });
  }
  return [...items.values()];
}
function isRelease(item, row, inside) {
  if (item.leftOut && !isOnlyRoutine(item) || item.makers.length > 0 || item.fix.exclude === false) return false;
  if (row.fromCounted) return true;
  const carries = row.outcome === "merged" ? inside.length : row.holdsLandings ?? 0;
  if (carries === 0) return false;
  const borrowed = row.borrowed ?? 0;
  const own = splitIds(row.commits).length - borrowed;
  return own < borrowed || own === borrowed && (carries > 1 || LONG_LIVED.has(row.head ?? ""));
}
function takeOvers(items) {
  const closed = items.filter((item) => isCounted(item) && isUnmerged(item) && !item.row?.unlisted);
  const copiesIn = ({ commits, picks }) => splitIds(commits).concat(splitIds(picks));
  const holders = new Map(closed.map(({ row }) => [splitIds(row?.commits)[0], []]));
  for (const { row, outcome } of items)
    if (row && outcome === "merged") for (const id of copiesIn(row)) holders.get(id)?.push(row);
  const takerOf = (row) => {
    const commits = splitIds(row.commits);
    const candidates = holders.get(commits[0]);
    if (!candidates?.length) return void 0;
    const [from, until] = [addDays(row.at, -LOOK_BACK_DAYS), addDays(row.at, LOOK_BACK_DAYS)];
    const holdsAll = (taker) => {
      const held = new Set(copiesIn(taker));
      return commits.every((id) => held.has(id));
    };
    return candidates.sort((a, b) => compareText(a.at, b.at) || a.number - b.number).find((taker) => taker.at >= from && taker.at >= row.createdAt && taker.at <= until && holdsAll(taker));
  };
  return groupBy(closed.sort(ascending(({ row }) => row?.number ?? 0)), ({ row }) => row && takerOf(row));
}
function ownPushes({ ledger, config }) {
  const pushes = ledger.pushes.filter(({ unchecked }) => !unchecked);
  if (pushes.length === 0) return [];
  const rows = [...ledger.rows.values()];
  const landed = /* @__PURE__ */ new Set([
    ...ledger.landings.filter(({ title }) => title === void 0).map(({ commit }) => shortId(commit)),
    ...rows.filter((row) => row.landedByBot && isTrusted(config, row)).flatMap(landedBy)
  ]);
  const originals = pushes.some(({ picks }) => picks) && (config.branches?.length ?? 1) > 1 ? /* @__PURE__ */ new Set([
    ...rows.filter(isOnCountedBranch).flatMap((row) => allCommitsOf(row)),
    ...pushes.map(({ commit }) => shortId(commit))
  ]) : void 0;
  return pushes.filter(({ commit }) => !landed.has(shortId(commit))).map(
    (push) => splitIds(push.picks).some((id) => originals?.has(id)) ? { ...push, automation: "backports" } : push
  );
}

// src/measure/costs/bill-periods.ts
function isOn({ first, last }, time) {
  return first <= dateOf(time) && dateOf(time) <= last;
}
function overlap(a, b) {
  return a.first <= b.last && b.first <= a.last;
}
function periodsOf(bills, config, known) {
  const rows = bills.map((row) => ({ ...row, agent: agentName(config, row.agent) })).sort(ascending(({ covers, role, day }) => `${covers} ${Number(!role)} ${day}`));
  const groups = groupBy(rows, ({ covers, agent, role, day }) => JSON.stringify([covers, agent, role, monthOf(day)]));
  const periods = [...groups.values()].flatMap((group) => periodsIn(group, known));
  const withRole = periods.filter(({ scope, covers }) => scope.role && covers === "month");
  return periods.map((period) => {
    const held = withRole.filter(({ scope, month }) => scope.agent === period.scope.agent && month === period.month);
    const isRaised = !period.scope.role && period.covers === "month";
    return isRaised ? { ...period, usd: period.usd + dollarsIn(held) } : period;
  });
}
function periodsIn(rows, known) {
  const { agent = "", role, covers = "day" } = rows[0] ?? {};
  const days = (covers === "month" ? spreadOverMonth(rows, known.last) : rows).filter(({ day }) => isOn(known, day));
  const periods = [];
  for (const { day, usd } of days) {
    const current = periods.at(-1);
    if (current && current.last >= dateOf(addDays(day, -1))) {
      Object.assign(current, { last: day, usd: current.usd + usd });
      current.days.push({ day, usd });
    } else {
      const [scope, kind] = [defined({ agent, role }), JSON.stringify([agent, role, covers])];
      periods.push({ scope, covers, kind, month: monthOf(day), first: day, last: day, usd, days: [{ day, usd }] });
    }
  }
  return periods.map((period) => ({ ...period, usd: rounded(period.usd, 8) }));
}
function spreadOverMonth(rows, today) {
  const month = monthOf(rows[0]?.day ?? "");
  const end = rows.map(({ until = today }) => until).reduce(laterOf);
  const days = daysIn({ first: `${month}-01`, last: dateOf(addDays(`${month}-01`, 30)) }).filter(
    (day) => monthOf(day) === month && day <= end && day <= today
  );
  const usd = dollarsIn(rows) / days.length;
  return days.map((day) => ({ day, usd }));
}
function balanced(periods, knownIn) {
  const all = periods.map((period) => {
    const known = knownIn(period);
    return { period: { ...period }, known, knownUsd: dollarsIn(known) };
  });
  for (const alike of groupBy(all, ({ period }) => period.kind).values()) {
    for (const { period, known, knownUsd } of alike) {
      for (const other of alike) {
        const room = Math.min(knownUsd - period.usd, other.period.usd - other.knownUsd);
        if (room <= 0) continue;
        const moved = Math.min(room, dollarsIn(known.filter(({ span }) => span && overlap(span, other.period))));
        period.usd += moved;
        other.period.usd -= moved;
      }
    }
  }
  return new Map(all.map(({ period, known }) => [period, known]));
}

// src/measure/costs/bill-accounts.ts
function knownDays(repositories, { start, today }) {
  const starts = repositories.map(({ ledger: { scan } }) => {
    const first = addDays(laterOf(scan.knownSince ?? start, start), -LOOK_BACK_DAYS);
    return scan.knownSince && first < start ? first : start;
  });
  return { first: dateOf(starts.sort().at(-1) ?? start), last: dateOf(today) };
}
function accountsIn({ repositories, organisationBills = [], shared = {}, window }) {
  const organisations = [...groupBy(organisationBills, ({ repository }) => repository)].map(([name2, days]) => {
    const members = repositories.filter(({ ledger }) => isOwnedBy(ledger.repository, name2));
    const keyOf = ({ day, agent, role, covers }) => JSON.stringify([day, agent, role, covers]);
    const billed = new Set(days.map(keyOf));
    const named = members.flatMap(({ spending }) => spending?.bills.filter((day) => billed.has(keyOf(day))) ?? []);
    const periods = periodsOf([...days, ...named], shared, knownDays(members, window));
    return { name: name2, periods, ledgers: members.map(({ ledger }) => ledger), isOrganisation: true };
  });
  return [
    ...repositories.map((data) => ({
      name: data.ledger.repository,
      periods: periodsOf(data.spending?.bills ?? [], data.config, knownDays([data], window)),
      ledgers: [data.ledger]
    })),
    ...organisations
  ];
}
function unplacedIn(input) {
  const { repositories, unplacedBills = [], organisationBills = [], shared = {}, window } = input;
  return [...groupBy(unplacedBills, ({ repository }) => repository)].flatMap(([name2, days]) => {
    const ledgers = repositories.map(({ ledger }) => ledger).filter(({ repository }) => isOwnedBy(repository, name2));
    if (ledgers.length === 0 || organisationBills.some(({ repository }) => repository === name2)) return [];
    return { name: name2, ledgers, periods: periodsOf(days, shared, datesOf(window)).filter(({ usd }) => usd > 0) };
  });
}

// src/measure/costs/cover.ts
function isWithin({ agent, role, workflow }, one, payee = one.agent) {
  return payee === agent && (!role || one.role === role) && (!workflow || one.workflow === workflow);
}
function coverOf(scope, items, payeeOf) {
  const cover = { engagements: [], takers: [] };
  for (const item of items) {
    const own = paidEngagements(item).filter((one) => isWithin(scope, one, payeeOf?.(one)));
    const open = own.filter(({ origin }) => !outranks(origin, "fee"));
    cover.engagements.push(...open);
    if (!isCounted(item)) continue;
    const makers = open.filter(({ role }) => role !== "reviewer");
    if (scope.role === "reviewer") cover.takers.push(...open.map((review) => [review]));
    else if (item.outcome === "merged" && makers.length > 0) cover.takers.push(makers);
  }
  return cover;
}
function withEvidentRole(scope, items) {
  const isIts = ({ agent }) => agent === scope.agent;
  const onlyReviews = !scope.role && items.some(({ reviewers }) => reviewers.some(isIts)) && !items.some((item) => isCounted(item) && item.makers.some(isIts));
  return onlyReviews ? { ...scope, role: "reviewer" } : scope;
}
function share(takers, each, origin) {
  for (const taker of takers) {
    for (const one of taker) {
      one.costUsd = (one.costUsd ?? 0) + each / taker.length;
      if (one.origin !== origin) one.billedUsd = (one.billedUsd ?? 0) + each / taker.length;
    }
  }
}
function startAtZero(one, origin) {
  Object.assign(one, { costUsd: 0, minCostUsd: void 0, billedUsd: void 0, costBasis: "allocated", origin });
}

// src/measure/costs/bill-settlement.ts
var Settlement = class {
  constructor(shares, window, fees) {
    this.shares = shares;
    this.window = window;
    this.fees = fees;
  }
  shares;
  window;
  fees;
  unshared = [];
  settled = /* @__PURE__ */ new Map();
  /** A fee for all repositories together is in the bills of one of them at most. */
  heldFees = /* @__PURE__ */ new Set();
  settle(account, charges) {
    const { ledgers, isOrganisation = false } = account;
    const items = unique(charges.map(({ item }) => item));
    const idle = this.fees.filter(
      (fee) => fee.ledger ? ledgers.includes(fee.ledger) : isOrganisation || !this.heldFees.has(fee)
    );
    const unused = new Set(idle);
    const payeesIn = payeesOf(account);
    const periods = balanced(account.periods, knownCosts(charges, payeesIn));
    const own = [];
    const narrower = [...this.settled].flatMap(([other, settled]) => holds(account, other) ? settled : []);
    this.settled.set(account, own);
    for (const [period, spent] of periods) {
      const { month, covers } = period;
      const [scope, payeeOf] = [withEvidentRole(period.scope, items), payeesIn(month)];
      const fees = [...covers === "month" ? idle : unused].filter(
        (fee) => fee.month === month && isWithin(scope, fee)
      );
      for (const fee of fees) {
        unused.delete(fee);
        this.heldFees.add(fee);
      }
      const known = dollarsIn(spent) + dollarsIn(fees);
      const usd = period.usd - known - sum([...narrower, ...own], (other) => addedOn(other, scope, period));
      const ofFees = spent.filter(({ run }) => run.origin === "fee");
      const doubtfulFee = !scope.role && ofFees.length < spent.length ? dollarsIn([...ofFees, ...fees]) : 0;
      const settled = { account, period, scope, spent, excess: known - period.usd, doubtfulFee, added: [] };
      own.push(settled);
      if (usd < -CENT) continue;
      const taken = this.shares.shareOut({
        ...{ period, scope, usd, spent, payeeOf, isAdded: isOrganisation },
        charges: charges.filter(({ run, life }) => overlap(period, life) && isWithin(scope, run, payeeOf(run))),
        siblings: account.periods.filter((other) => other.kind === period.kind)
      });
      for (const [role, parts] of groupBy([...taken], ([run]) => run.role))
        settled.added.push({ agent: scope.agent, role, usd: sum(parts, ([, part]) => part) });
      if (taken.size === 0 && usd >= CENT / 2) this.leaveUnshared(settled, usd);
    }
  }
  /** Only the part that was billed for the window's days is in its spend. */
  leaveUnshared(settled, usd) {
    const { account, period, scope } = settled;
    settled.added.push({ role: "author", ...scope, usd });
    const inside = usd * shareOn(settled, datesOf(this.window));
    const ledger = account.isOrganisation ? void 0 : account.ledgers[0];
    if (inside > 0) this.unshared.push({ ...scope, month: period.month, usd: inside, origin: "bill", ledger });
  }
  warnings() {
    const all = [...this.settled.values()].flat().filter(({ period }) => period.last >= dateOf(this.window.start));
    const paid = all.filter(({ excess }) => excess <= CENT);
    const isOver = (one) => one.excess > CENT && !paid.some(
      ({ account, period, scope }) => overlap(period, one.period) && isWithin(scope, one.scope) && holds(account, one.account)
    );
    return [...groupBy(all, ({ scope, account }) => `${scope.agent} in ${account.name}`)].flatMap(([name2, own]) => {
      const [excess, fee] = [sum(own.filter(isOver), (one) => one.excess), sum(own, (one) => one.doubtfulFee)];
      return present([
        fee > 0 && `The bills of ${name2} are taken to include ${dollars(fee)} of its fee. If that is paid besides them, give their rows a role that the fee does not have.`,
        excess > fee && `The known costs of ${name2} are ${dollars(excess)} over its bills for the same days, and were kept. If a bill lacks a part, import the whole of it.`
      ]);
    });
  }
};
function holds(wide, narrow) {
  return narrow.ledgers.some((ledger) => wide.ledgers.includes(ledger));
}
function addedOn(settled, scope, days) {
  const usd = overlap(settled.period, days) ? dollarsIn(settled.added.filter((one) => isWithin(scope, one))) : 0;
  return usd && usd * shareOn(settled, days);
}
function shareOn({ period, spent }, days) {
  const remainder = (isOnThem) => Math.max(
    0,
    dollarsIn(period.days.filter(({ day }) => isOn(days, day) === isOnThem)) - dollarsIn(spent.filter(({ at }) => isOn(days, at) === isOnThem))
  );
  const [on, off] = [remainder(true), remainder(false)];
  return off > 0 ? on / (on + off) : Number(overlap(period, days));
}
function payeesOf({ periods }) {
  return (month) => {
    const billed = new Set(periods.flatMap((period) => period.month === month ? period.scope.agent : []));
    return ({ agent, harness = agent, recordedAs = harness, origin }) => billed.has(agent) || origin === "fee" ? agent : recordedAs;
  };
}
function knownCosts(charges, payeesIn) {
  const byMonth = groupBy(
    charges.filter(({ isWhole, usd }) => isWhole || usd > 0),
    ({ at }) => monthOf(at)
  );
  return (period) => {
    const { month, scope, covers } = period;
    const payeeOf = payeesIn(month);
    return (byMonth.get(month) ?? []).filter(
      ({ run, at }) => (isOn(period, at) || covers === "month" && run.origin === "fee") && isWithin(scope, run, payeeOf(run))
    );
  };
}

// src/measure/costs/bill-shares.ts
function chargesOn(items, known) {
  return items.flatMap(
    (item) => paidEngagements(item).flatMap((run) => {
      const opened = item.row?.createdAt ?? item.at;
      const usd = run.costUsd ?? run.minCostUsd;
      const hasOwnCost = usd !== void 0 && run.costBasis !== "allocated";
      const at = hasOwnCost && (run.at ?? (run.role === "author" && opened)) || item.at;
      const [first, decided] = [dateOf(run.at ?? opened), dateOf(item.at)];
      const span = hasOwnCost && !run.at ? { first: dateOf(addDays(opened, -WAITING_DAYS)), last: decided } : void 0;
      const life = { first: laterOf(first, known.first), last: laterOf(first, decided) };
      if (life.last < known.first) return [];
      return { run, item, usd: usd ?? 0, isWhole: run.costUsd !== void 0, at, span, life, paidBy: [] };
    })
  );
}
var BillShares = class {
  /** The runs whose share is only a part of their cost. */
  parts = /* @__PURE__ */ new Set();
  charges;
  constructor(charges) {
    this.charges = new Map(charges.map((charge) => [charge.run, charge]));
  }
  /** Returns what each run took of the remainder, or nothing where there was no work to take it. */
  shareOut({ period, scope, usd, charges, spent, siblings, payeeOf, isAdded }) {
    const underWay = new Set(charges.map(({ run }) => run));
    const cover = coverOf(scope, unique(charges.map(({ item }) => item)), payeeOf);
    const within = (takers2, isKept) => takers2.map((taker) => taker.filter(isKept)).filter((taker) => taker.length > 0);
    const unpriced = cover.engagements.flatMap((run) => {
      const charge = underWay.has(run) ? this.charges.get(run) : void 0;
      return charge && !charge.isWhole ? charge : [];
    });
    const isPaidAlready = ({ run, paidBy }) => !isAdded && run.costUsd !== void 0 && paidBy.some((other) => overlap(other, period));
    const lacking = new Set(unpriced.filter((charge) => !isPaidAlready(charge)).map(({ run }) => run));
    for (const charge of unpriced) charge.paidBy.push(period);
    for (const { run } of [...unpriced, ...spent]) run.isBilled = true;
    const unknown = within(cover.takers, (run) => lacking.has(run));
    const unjoined2 = possibleMakers(spent, unknown.flat());
    const absorbed = unjoined2.length <= unknown.length ? unjoined2 : [];
    const toShare = usd + dollarsIn(absorbed);
    if (toShare < CENT / 2) return /* @__PURE__ */ new Map();
    if (dollarsIn(unjoined2) > toShare + CENT) for (const run of unknown.flat()) this.parts.add(run);
    const others = unpriced.filter(
      ({ run, item }) => lacking.has(run) && (run.role === "reviewer" || !observedOf(item))
    );
    const takers = [unknown, others.map(({ run }) => [run]), within(cover.takers, (run) => underWay.has(run))];
    const over = takers.find(({ length }) => length > 0) ?? [];
    const taking = new Set(over.flat());
    for (const { run } of absorbed) startAtZero(run, "bill");
    for (const { run } of unpriced) {
      if (run.costUsd !== void 0 || run.role === "reviewer" && !taking.has(run)) continue;
      if (run.minCostUsd === void 0) startAtZero(run, "bill");
      else Object.assign(run, { costUsd: run.minCostUsd, minCostUsd: void 0 });
    }
    const weights = new Map(over.map((taker) => [taker, this.weightOf(taker, siblings)]));
    const each = toShare / sum(weights.values(), (weight) => weight);
    const taken = /* @__PURE__ */ new Map();
    for (const [taker, weight] of weights) {
      share([taker], each * weight, "bill");
      for (const run of taker) taken.set(run, each * weight * (usd / toShare) / taker.length);
    }
    return taken;
  }
  /** Work that went on through two periods takes half a share of each, so that it costs what other work does. */
  weightOf([run], siblings) {
    const life = run && this.charges.get(run)?.life;
    if (!life) return 1;
    const periods = siblings.filter((period) => overlap(period, life));
    return 1 / (periods.length + Number(!periods.some((period) => isOn(period, life.first))));
  }
  /** A share is only a part where no bill covers the day that the work began, or where one of `unplaced` may hold more. */
  keepPartsApart(unplaced) {
    for (const charge of this.charges.values()) {
      const { run, isWhole, paidBy, life } = charge;
      if (isWhole || paidBy.length === 0) continue;
      const lacksBill = unplaced(charge) || !paidBy.some((period) => isOn(period, life.first));
      if (lacksBill) run.isBilled = void 0;
      if (lacksBill && run.costUsd === 0)
        Object.assign(run, { costUsd: void 0, costBasis: void 0, origin: void 0 });
      if (run.costUsd && (lacksBill || this.parts.has(run)))
        Object.assign(run, { costUsd: void 0, minCostUsd: run.costUsd });
    }
  }
};
function possibleMakers(spent, makers) {
  const workflows = new Set(makers.map(({ workflow }) => workflow));
  return spent.filter(
    ({ item, run, usd }) => item.outcome === "unjoined" && run.role !== "reviewer" && run.origin !== "bill" && usd > 0 && !outranks(run.origin, "stamp") && (run.workflow ? workflows.has(run.workflow) || workflows.has(void 0) : workflows.size > 0)
  );
}

// src/measure/costs/months.ts
function shareInside(month, { start, last }) {
  const first = /* @__PURE__ */ new Date(`${month}-01T00:00:00Z`);
  const from = first.getTime();
  const to = first.setUTCMonth(first.getUTCMonth() + 1);
  const inside = Math.min(to, Date.parse(addDays(last, 1))) - Math.max(from, Date.parse(start));
  return inside >= DAY ? inside / (to - from) : 0;
}

// src/measure/costs/fees.ts
function applyFees(byLedger, { repositories, unread, shared = {}, window }) {
  const fees = new Fees();
  const common = [];
  for (const { ledger, config, spending } of repositories) {
    const own = byLedger.get(ledger) ?? [];
    fees.apply(duesOf(config, own, window, [ledger]), own, ledger);
    const rollUp = spending?.rollUp;
    if (rollUp && rollUp.repositories > repositories.length + unread.length) fees.apply(rollUp.fees, own);
    else common.push(own);
  }
  const isHere = common.length > 0 || repositories.length === 0;
  const together = isHere && shared.costs ? common.flat() : void 0;
  const ledgers = unread.length > 0 ? [] : repositories.map(({ ledger }) => ledger);
  const feeShares = together ? fees.apply(duesOf(shared, together, window, ledgers), together) : [];
  const warnings = [...fees.replaced].map(
    ([agent, usd]) => `The fee for ${agent} replaces ${dollars(usd)} of recorded costs. If those are paid besides it, give the fee a role or a workflow.`
  );
  return { unshared: fees.unshared, warnings, feeShares };
}
function duesOf(config, items, window, ledgers) {
  if (!config.costs) return [];
  const [began = ""] = ledgers.map((ledger) => beginningOf(ledger) ?? "").sort();
  const sinceBeginning = began > window.start ? { ...window, start: `${dateOf(began)}T00:00:00Z` } : window;
  return Object.entries(config.costs).flatMap(
    ([name2, fees]) => fees.flatMap(({ monthly, from, until, role, workflow }) => {
      const scope = withEvidentRole(defined({ agent: agentName(config, name2), role, workflow }), items);
      const due = from ? window : sinceBeginning;
      return monthsIn(due).filter((month) => (from ?? month) <= month && month <= (until ?? month)).map((month) => ({ ...scope, month, usd: monthly * shareInside(month, due) }));
    })
  );
}
var Fees = class {
  unshared = [];
  /** Dollars of recorded costs, by agent. */
  replaced = /* @__PURE__ */ new Map();
  /** `ledger` is the repository whose own fees these are. A repository with its own has no part in common ones. */
  apply(dues, items, ledger) {
    if (dues.length === 0) return [];
    const byMonth = groupBy(items, ({ at }) => monthOf(at));
    return dues.map(({ over, ...due }) => {
      const inMonth = byMonth.get(due.month) ?? [];
      const { engagements, takers } = coverOf(
        due,
        ledger ? inMonth : inMonth.filter(({ config }) => !hasFee(config, due.agent))
      );
      const fresh = engagements.filter(({ origin }) => origin !== "fee");
      const replaced = sum(fresh, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd);
      if (replaced > 0) this.replaced.set(due.agent, (this.replaced.get(due.agent) ?? 0) + replaced);
      for (const one of fresh) startAtZero(one, "fee");
      share(takers, due.usd / Math.max(takers.length, over ?? 0), "fee");
      if (takers.length === 0 && over === void 0) this.unshared.push(defined({ ...due, origin: "fee", ledger }));
      return { ...due, over: takers.length };
    });
  }
};
function hasFee(config, agent) {
  return config.costs !== void 0 && Object.keys(config.costs).some((name2) => agentName(config, name2) === agent);
}

// src/measure/costs/bills.ts
function applyBills(items, all, input, fees) {
  const { window } = input;
  const accounts = accountsIn(input).filter(({ periods }) => periods.length > 0);
  const unplaced = unplacedIn(input);
  const warnings = unplaced.flatMap(
    ({ name: name2, periods }) => unique(periods.map(({ scope }) => scope.agent)).map(
      (agent) => `Some bills of ${agent} name no repository, and count only with repositories: ${name2}. These figures lack them.`
    )
  );
  if (accounts.length === 0) return { unshared: [], warnings };
  const outside = besideWindow(all, input);
  const work = groupBy([...items, ...outside.items], ({ ledger }) => ledger);
  const byLedger = new Map(
    input.repositories.map((data) => [data.ledger, chargesOn(work.get(data.ledger) ?? [], knownDays([data], window))])
  );
  const shares = new BillShares([...byLedger.values()].flat());
  const settlement = new Settlement(shares, window, [...fees, ...outside.fees]);
  for (const account of accounts) {
    const own = account.ledgers.flatMap((ledger) => byLedger.get(ledger) ?? []);
    settlement.settle(account, own);
  }
  shares.keepPartsApart(
    ({ run, item, life }) => unplaced.some(
      ({ ledgers, periods }) => ledgers.includes(item.ledger) && periods.some((one) => isWithin(one.scope, run) && overlap(one, life))
    )
  );
  return { unshared: settlement.unshared, warnings: [...warnings, ...settlement.warnings()] };
}
function besideWindow(all, input) {
  const { start, last, today } = input.window;
  const items = all.filter((item) => hasRuns(item) && !isInside(input.window, item.at)).map(withOwnRuns);
  const sides = present([
    { start: addDays(start, -LOOK_BACK_DAYS), last: addDays(start, -1) },
    last < today && { start: addDays(last, 1), last: today }
  ]);
  const fees = sides.flatMap((side) => {
    const window = { ...input.window, ...side };
    const own = items.filter(({ at }) => isInside(window, at));
    return applyFees(
      groupBy(own, ({ ledger }) => ledger),
      { ...input, window }
    ).unshared;
  });
  return { items, fees };
}

// src/measure/costs/estimates.ts
var ROUNDING = 1e-6;
function estimatesFor(items) {
  const works = items.filter((item) => item.makers.length > 0 && isCounted(item) && isInSpend(item)).flatMap(
    (item) => [...groupBy(item.makers, ({ agent }) => agent).values()].map(
      (runs) => ({
        item,
        runs,
        recorded: item.entries.filter(({ work }) => work && runs.includes(work.run)),
        lacking: runs.filter(({ costUsd }) => costUsd === void 0)
      })
    )
  );
  const byAgent = groupBy(works, ({ item, runs }) => `${item.ledger.repository} ${runs[0]?.agent}`);
  return [...byAgent.values()].flatMap(estimatesAmong);
}
function estimatesAmong(works) {
  const guesses = guessesAmong(works);
  const estimates = lessUnjoined(guesses, works);
  const estimateOf = (work) => estimates.get(work);
  return [...groupBy(works, ({ runs }) => roleOf(runs)).values()].flatMap((own) => {
    const recorded = own.flatMap((work) => work.recorded);
    const changes = own.filter(({ item }) => isDecided(item));
    const isRough = count(changes, ({ lacking }) => lacking.length > 0) * 2 > changes.length || sum(own, estimateOf) > dollarsIn(recorded) + ROUNDING;
    const isAtApiRates = dollarsIn(recorded.filter((entry) => entry.isAtApiRates)) * 2 > dollarsIn(recorded);
    return own.flatMap((work) => {
      const usd = estimateOf(work);
      return work.lacking.map(
        (run, _, { length }) => usd === void 0 ? entryFor(work.item, run, { usd: 0, basis: "unknown" }) : entryFor(work.item, run, {
          usd: usd / length,
          basis: "estimated",
          isRough: isRough && guesses.get(work) !== 0,
          isAtApiRates
        })
      );
    });
  });
}
function lessUnjoined(guesses, works) {
  const unjoined2 = works.filter(({ item }) => item.outcome === "unjoined").map((work) => ({
    at: work.item.at,
    workflow: work.runs[0]?.workflow,
    usd: dollarsIn(work.recorded) + (guesses.get(work) ?? 0)
  }));
  if (unjoined2.length === 0) return guesses;
  const estimates = new Map(guesses);
  const indexOf = (time) => firstWhere(unjoined2, ({ at }) => at >= time);
  for (const [work, guess] of guesses) {
    const { row, at } = work.item;
    if (!observedOf(work.item)) continue;
    const [from, until] = [addDays(row?.createdAt ?? at, -WAITING_DAYS), addDays(at, WAITING_DAYS)];
    let wanted = guess;
    for (const run of unjoined2.slice(indexOf(from), indexOf(until))) {
      if (wanted === 0) break;
      if (!work.lacking.some(({ workflow }) => !workflow || !run.workflow || workflow === run.workflow)) continue;
      const taken = Math.min(wanted, run.usd);
      run.usd -= taken;
      wanted -= taken;
    }
    estimates.set(work, wanted);
  }
  return estimates;
}
function guessesAmong(works) {
  const wanting = works.filter(({ lacking }) => lacking.length > 0);
  if (wanting.length === 0) return /* @__PURE__ */ new Map();
  const isMetered = ({ costUsd, origin }) => costUsd !== void 0 && origin !== "fee";
  const metered = works.filter(({ runs }) => runs.every(isMetered));
  const [byJob, byKind] = [jobOf, kindOf].map(
    (keyOf) => costsBy(metered, keyOf, ({ recorded }) => dollarsIn(recorded))
  );
  const byWorkflow = costsBy(
    works.flatMap(({ runs }) => runs.filter(isMetered)),
    ({ workflow }) => workflow,
    ({ costUsd = 0 }) => costUsd
  );
  const guessFor = (work) => {
    if (work.lacking.every(({ isBilled }) => isBilled)) return 0;
    const ofWorkflow = work.item.outcome === "unjoined" ? byWorkflow.get(work.runs[0]?.workflow ?? "") : void 0;
    const likestFirst = [byJob?.get(jobOf(work)), byKind?.get(kindOf(work)), ofWorkflow];
    return present(likestFirst.map((costs) => costs?.meanExcessOver(dollarsIn(work.recorded))))[0];
  };
  return new Map(
    present(
      wanting.map((work) => {
        const guess = guessFor(work);
        return guess !== void 0 && [work, guess];
      })
    )
  );
}
function kindOf({ item, runs }) {
  const fate = item.push ? "pushed" : isUnmerged(item) ? "unmerged" : item.outcome === "merged" ? "merged" : "run";
  return `${roleOf(runs)} ${fate}`;
}
function jobOf(work) {
  return JSON.stringify([kindOf(work), work.runs[0]?.workflow, work.runs[0]?.model]);
}
function costsBy(all, keyOf, costOf) {
  return new Map([...groupBy(all, keyOf)].map(([key, own]) => [key, new KnownCosts(own.map(costOf))]));
}
var KnownCosts = class {
  constructor(costs) {
    this.costs = costs;
    let total = 0;
    this.sums = costs.sort((a, b) => a - b).toReversed().map((cost) => total += cost).reverse();
  }
  costs;
  /** The sum of each cost and all that are higher. */
  sums;
  /** What is likely to be missing where a part is known: the mean of the higher costs, less that part. */
  meanExcessOver(part) {
    const first = part > 0 ? firstWhere(this.costs, (cost) => cost > part) : 0;
    const total = this.sums[first];
    return total === void 0 ? void 0 : total / (this.costs.length - first) - part;
  }
};

// src/measure/costs/unmatched.ts
function unmatchedNames(all, { repositories, shared = {} }) {
  const paid = [
    ...feesIn(shared),
    ...repositories.flatMap(({ config, spending }) => [
      ...feesIn(config),
      ...unique(spending?.bills.map(({ agent }) => agentName(config, agent)) ?? []).map(
        (agent) => ({ what: "bill", agent })
      )
    ])
  ];
  if (paid.length === 0) return [];
  const byAgent = groupBy(
    all.flatMap(({ leftOut, makers, reviewers }) => leftOut === "untrusted" ? reviewers : [...makers, ...reviewers]),
    ({ agent }) => agent
  );
  const recorded = new Set([...byAgent.values()].flat().flatMap(({ recordedAs, harness }) => [recordedAs, harness]));
  const warningFor = ({ what, agent, workflow }) => {
    const work = byAgent.get(agent);
    if (!work && what === "bill" && recorded.has(agent)) return void 0;
    if (!work)
      return `The ${what} for ${agent} matches no agent's work, so it only adds to spend.${nearestNameHint(agent, [...byAgent.keys()])}`;
    if (!workflow || work.some((one) => one.workflow === workflow)) return void 0;
    const workflows = unique(present(work.map((one) => one.workflow)));
    return `The fee for ${agent} names the workflow ${workflow}, which has none of its work, so it only adds to spend.${nearestNameHint(workflow, workflows)}`;
  };
  return unique(present(paid.map(warningFor)));
}
function feesIn(config) {
  return Object.entries(config.costs ?? {}).flatMap(
    ([name2, fees]) => fees.map(({ workflow }) => ({ what: "fee", agent: agentName(config, name2), workflow }))
  );
}

// src/measure/costs/apply-costs.ts
var AGENT_OF = { "job-log": "claude-code", "copilot-task": "copilot" };
function applyCosts(all, input) {
  const { repositories, window } = input;
  const items = all.filter(({ at }) => isInside(window, at)).map(withOwnRuns);
  const fees = applyFees(
    groupBy(items, ({ ledger }) => ledger),
    input
  );
  const bills = applyBills(items, all, input, fees.unshared);
  for (const item of items)
    if (hasRuns(item)) item.entries = paidEngagements(item).flatMap((run) => recordedEntries(item, run));
  for (const estimate of estimatesFor(items)) estimate.work?.item.entries.push(estimate);
  return {
    items,
    unshared: [
      ...unsharedEntries([...fees.unshared, ...bills.unshared], items, window),
      ...repositories.flatMap((data) => unreadEntries(data, window))
    ],
    warnings: [...fees.warnings, ...bills.warnings, ...unmatchedNames(all, input), ...repositories.flatMap(unreadRuns)],
    feeShares: fees.feeShares
  };
}
function startOf(month, { start }) {
  const first = `${month}-01T00:00:00Z`;
  return first < start ? start : first;
}
function unsharedEntries(spends, items, window) {
  if (spends.length === 0) return [];
  const runs = groupBy(
    items.filter(isAgentWork).flatMap(({ makers }) => makers),
    ({ agent }) => agent
  );
  const helpers = new Set(
    [...runs].flatMap(([agent, own]) => count(own, ({ role }) => role === "assisted") * 2 > own.length ? agent : [])
  );
  return spends.map(({ month, usd, origin, ledger, ...scope }) => ({
    ...scope,
    role: scope.role ?? (helpers.has(scope.agent) ? "assisted" : "author"),
    usd,
    at: startOf(month, window),
    basis: "allocated",
    origin,
    ledger,
    scope
  }));
}
function unreadEntries({ ledger, config, spending }, window) {
  return RUN_SOURCES.filter((source) => spending?.reading[source]?.behind).flatMap((origin) => {
    const scope = { agent: agentName(config, AGENT_OF[origin]), role: "author" };
    const missing = { ...scope, scope, usd: 0, basis: "unknown", origin, ledger };
    return monthsIn(window).map((month) => ({ ...missing, at: startOf(month, window) }));
  });
}
function unreadRuns({ ledger: { repository }, spending }) {
  return Object.entries(spending?.reading ?? {}).flatMap(
    ([source, { behind, failed = 0 }]) => present([
      behind && `Some of the ${sourceInWords(source)}s of ${repository} are not read yet, so spend lacks them. The next report goes on with them.`,
      failed > 0 && `The cost in ${plural(failed, sourceInWords(source))} of ${repository} is unknown: a download failed, was not understood, or was over ${LIMITS.jobLogBytes / 2 ** 20} MiB. Each report tries again.`
    ])
  );
}

// src/measure/costs/identity.ts
var WORKFLOW_RUN = /^(\d+)-(\d+)(?:-|$)|^(\d{8,})$/;
function sessionOf({ run = "" }) {
  return SESSION_ID.exec(run)?.[0];
}
function stepOf(run) {
  if (run.step || sessionOf(run)) return run.step;
  const [, id, attempt, alone] = WORKFLOW_RUN.exec(run.run ?? "") ?? [];
  const workflowRun = id ?? alone;
  return workflowRun ? { workflowRun, attempt: attempt ? Number(attempt) : void 0 } : void 0;
}
function hasTellingId(run) {
  return Boolean(sessionOf(run) ?? stepOf(run));
}
function areComparable(a, b) {
  return Boolean(sessionOf(a) && sessionOf(b) || stepOf(a) && stepOf(b));
}
var Stamps = class {
  byId;
  byCents;
  constructor(stamps) {
    this.byId = groupBy(stamps, (stamp) => sessionOf(stamp) ?? stepOf(stamp)?.workflowRun);
    this.byCents = groupBy(stamps, ({ costUsd }) => costUsd ? cents(costUsd) : void 0);
  }
  /** One workflow run may hold several agents, so there the agent or the job must be the same as well. */
  of(run) {
    const { workflowRun = "", attempt, job } = run.step ?? {};
    const isSameStep = (stamp) => (stepOf(stamp)?.attempt ?? attempt) === attempt && ([stamp.agent, stamp.harness].includes(run.agent) || `${stamp.run}-`.startsWith(`${workflowRun}-${attempt}-${job}-`));
    return this.byId.get(sessionOf(run) ?? "") ?? this.byId.get(workflowRun)?.filter(isSameStep) ?? [];
  }
  /** For a run that names no pull request: a stamp with no telling id and the same cost to the cent, not yet matched. */
  lookingLike(run) {
    return (run.costUsd ? this.byCents.get(cents(run.costUsd)) : void 0)?.find(
      (stamp) => !stamp.recordedAs && !areComparable(stamp, run) && (stamp.workflow ? stamp.workflow === run.workflow : stamp.agent === run.agent)
    );
  }
};
function cents(usd) {
  return Math.round(usd * 100);
}

// src/measure/costs/runs.ts
var RUN_AS_TASKS = ["claude-code", "codex"];
function joinRuns(items, data) {
  const runs = recordedRuns(data);
  if (runs.length === 0) return [];
  const { ledger, config, spending } = data;
  const joiner = new Joiner(ledger.rows.values());
  const stamps = new Stamps(
    items.filter(({ leftOut }) => leftOut !== "untrusted" && leftOut !== "backports").flatMap(({ makers, reviewers }) => [...makers, ...reviewers])
  );
  const byNumber = new Map(items.map((item) => [item.row?.number ?? 0, item]));
  const itemOf = (run) => {
    const item = byNumber.get(joiner.pullOf(run)?.number ?? -1);
    const { as, pullRequests: [taker = -1] = [] } = item?.countedElsewhere ?? {};
    return as === "superseded" ? byNumber.get(taker) : item;
  };
  const lackingRuns = new Set([...groupBy(runs, itemOf)].flatMap(([item, own]) => lacksRun(item, own) ? item : []));
  const unjoined2 = [];
  for (const run of runs) {
    const item = itemOf(run);
    if (item?.leftOut === "excluded") continue;
    const twins = stamps.of(run);
    const stamped = twins.filter((stamp) => displaces(stamp, run));
    const isAllRead = !spending?.reading[run.origin ?? ""]?.behind;
    const placement = asSame(...stamped.length > 0 ? stamped : twins.filter(isVacant)) ?? (item && placeOn(item, run, { isAllRead, lacksRun: lackingRuns.has(item) })) ?? asSame(stamps.lookingLike(run));
    if (placement) place(run, placement);
    if (item?.makers.length && isOnlyRoutine(item)) item.leftOut = void 0;
    const loose = placement ? restOf(run, stamped) : run;
    if (!loose) continue;
    const [makers, reviewers] = loose.role === "reviewer" ? [[], [loose]] : [[loose], []];
    const nothing = { entries: [], reverts: [], kept: false, ...UNCORRECTED };
    unjoined2.push({ ...nothing, ledger, config, outcome: "unjoined", at: run.at, makers, reviewers });
  }
  for (const item of lackingRuns) addLostRun(item);
  return unjoined2;
}
function addLostRun({ makers }) {
  const [first] = makers;
  if (!first || !makers.every((run) => run.recordedAs && run.origin !== "correction" && hasTellingId(run))) return;
  const { agent, harness, role, workflow } = first;
  makers.push(defined({ agent, harness, role, workflow, key: recordKeyOf(first), source: "fingerprint" }));
}
function recordedRuns({ spending, config }) {
  const runs = spending ? runsIn(spending) : [];
  const askedFor = new Set(runs.flatMap(({ target, pushed }) => target?.commit ? [] : splitIds(pushed)));
  const isAuthor = ({ relation, target, pushed }) => relation !== "visited" || splitIds(pushed).some((id) => !target?.commit || !askedFor.has(id));
  return runs.map((run) => {
    const agent = agentName(config, run.agent);
    return { ...run, agent, key: agent, recordedAs: agent, role: isAuthor(run) ? "author" : "reviewer" };
  }).sort(ascending(({ at, run }) => at + run));
}
function lacksRun({ row }, runs) {
  const madeIt = (time, { at, endedAt = at, relation }) => at <= time && time <= endedAt || relation === "opened" && time <= (row?.createdAt ?? "");
  return runs.some(({ otherCommits = [] }) => otherCommits.some((time) => !runs.some((run) => madeIt(time, run))));
}
function asSame(...runs) {
  const same = present(runs);
  return same.length > 0 ? { same } : void 0;
}
function restOf(run, stamped) {
  const parts = sum(stamped, ({ costUsd }) => costUsd);
  const areParts = stamped.some(({ runCostUsd = 0, origin }) => origin === "stamp" && runCostUsd - parts > CENT);
  const rest = (run.costUsd ?? 0) - parts;
  return areParts && rest > CENT ? { ...run, costUsd: rest, session: void 0 } : void 0;
}
function displaces({ costUsd, origin }, run) {
  return costUsd !== void 0 && origin !== run.origin && outranks(origin, run.origin ?? "bill");
}
function isVacant({ costUsd, origin, recordedAs }) {
  return (costUsd === void 0 || origin === "checkpoint") && recordedAs === void 0;
}
function placeOn(item, run, known) {
  const isReview = run.role === "reviewer";
  if (!isReview && !isCounted(item) && !isOnlyRoutine(item)) return void 0;
  const side = isReview ? item.reviewers : item.makers;
  const hasOpened = run.relation === "opened";
  const peers = peersIn2(side, run);
  const stamped = peers.find(
    (peer) => displaces(peer, run) && (peer.origin === "correction" || peer.role === run.role && !areComparable(peer, run))
  );
  if (stamped) return asSame(stamped);
  const [like] = peers;
  const isPersons = item.fix.agent !== void 0;
  if (!like && !isReview && (!hasOpened || isPersons)) return void 0;
  const isAllOf = ({ role, mark }) => isReview || !known.lacksRun && (run.relation !== "visited" || known.isAllRead && role === "assisted" && mark === "commit author");
  return asSame(peers.find((peer) => isVacant(peer) && !areComparable(peer, run) && isAllOf(peer))) ?? { beside: side, like };
}
function peersIn2(side, run) {
  const alike = side.filter(
    ({ agent, harness, workflow, source }) => [agent, harness].includes(run.agent) || workflow && workflow === run.workflow || source === "correction"
  );
  const isItsAuthor = ({ role, agent, harness = agent }) => role === "author" && (run.relation === "opened" || run.relation === "worked" && RUN_AS_TASKS.includes(harness));
  return alike.length > 0 ? alike : side.filter(isItsAuthor);
}
function place(run, placement) {
  const hasOpened = run.relation === "opened";
  if ("beside" in placement) {
    const { beside, like } = placement;
    beside.push(
      like ? { ...run, agent: like.agent, role: hasOpened ? run.role : like.role, key: recordKeyOf(like) } : run
    );
    return;
  }
  const partOf = (usd) => usd && usd / placement.same.length;
  for (const same of placement.same) {
    if (displaces(same, run)) Object.assign(same, { recordedAs: run.recordedAs, at: run.at });
    else fill2(same, defined({ ...run, costUsd: partOf(run.costUsd), minCostUsd: partOf(run.minCostUsd) }));
  }
}
function fill2(same, { mark: _mark, ...run }) {
  Object.assign(same, { ...run, ...defined(same), key: recordKeyOf(same) });
  if (run.costUsd !== void 0)
    Object.assign(same, { costUsd: run.costUsd, origin: run.origin, minCostUsd: void 0, costBasis: void 0 });
  if (same.source === "fingerprint" && run.relation === "opened")
    Object.assign(same, { role: "author", mergedOnly: void 0 });
}

// src/measure/costs/shared-runs.ts
var SAME_SITTING = 6 * HOUR;
function shareRuns(items) {
  const paid = items.filter(hasRuns);
  for (const item of paid) mergeTwins(item);
  const claims = paid.flatMap(
    (item) => paidEngagements(item).flatMap((run) => claimOf(run) === void 0 ? [] : { item, run })
  );
  const named = groupBy(claims, ({ item, run }) => identityOf(run, item.ledger.repository));
  for (const own of [...named.values(), ...sittingsIn(claims)]) share2(own);
  const runs = paid.flatMap(paidEngagements);
  if (!runs.some(({ origin }) => origin === "checkpoint")) return;
  for (const own of groupBy(runs, ({ run }) => SESSION_ID.exec(run ?? "")?.[0] ?? run).values()) lessCheckpoints(own);
}
function lessCheckpoints(runs) {
  const stamps = runs.filter((run) => claimOf(run) !== void 0);
  const stamped = sum(stamps, claimOf);
  if (stamps.some(({ runCostUsd = 0 }) => runCostUsd - stamped > CENT)) return;
  const held = sum(
    runs,
    ({ origin, costUsd, minCostUsd, runCostUsd = Infinity }) => origin === "checkpoint" && runCostUsd - stamped <= CENT ? costUsd ?? minCostUsd : 0
  );
  if (held > 0) for (const stamp of stamps) scale(stamp, Math.max(0, stamped - held) / (stamped || 1));
}
function claimOf({ costUsd, minCostUsd, origin }) {
  return origin === "stamp" ? costUsd ?? minCostUsd : void 0;
}
function scale(run, factor) {
  if (run.costUsd !== void 0) run.costUsd *= factor;
  if (run.minCostUsd !== void 0) run.minCostUsd *= factor;
}
function mergeTwins(item) {
  if (item.makers.length + item.reviewers.length < 2) return;
  const keyOf = (run) => {
    const identity = identityOf(run, item.ledger.repository);
    return identity && (isSessionId(run) ? identity : claimOf(run) && `${identity} ${claimOf(run)}`) || run;
  };
  const merged = [...groupBy([...item.makers, ...item.reviewers], keyOf).values()].flatMap((twins) => {
    const named = twins.find(({ agent, harness }) => agent !== harness) ?? twins[0];
    if (twins.some(({ origin: origin2 }) => origin2 === "correction")) return twins;
    const [fullest] = twins.toSorted(fullestFirst);
    if (!named || !fullest || twins.length === 1) return twins;
    const { costUsd, minCostUsd, runCostUsd, costBasis, origin } = fullest;
    return { ...fullest, ...defined(named), costUsd, minCostUsd, runCostUsd, costBasis, origin };
  });
  [item.makers, item.reviewers] = [merged.filter(isMaker), merged.filter((run) => !isMaker(run))];
}
function fullestFirst(a, b) {
  const costOf = ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd ?? -1;
  const totalOf2 = (run) => run.runCostUsd ?? costOf(run);
  return totalOf2(b) - totalOf2(a) || costOf(a) - costOf(b);
}
function sittingsIn(claims) {
  const unnamed = claims.filter(({ item, run }) => item.push && !run.run && run.runCostUsd !== void 0);
  return [...groupBy(unnamed, ({ item, run }) => `${item.ledger.repository} ${run.agent}`).values()].flatMap(
    (own) => splitWhere(
      inTime(own),
      (last, next) => hasFallen(last, next) || (next.run.runTurns ?? 0) < (last.run.runTurns ?? 0) || Date.parse(next.item.at) - Date.parse(last.item.at) > SAME_SITTING
    )
  );
}
function inTime(claims) {
  return claims.toSorted((a, b) => compareText(a.item.at, b.item.at) || totalOf(a) - totalOf(b));
}
function totalOf({ run }) {
  return run.runCostUsd ?? 0;
}
function hasFallen(last, next) {
  return totalOf(next) < totalOf(last) && last.item.at < (next.item.row?.createdAt ?? next.item.at);
}
function followsUnreadHistory({ item: { ledger, at }, run }) {
  const { knownSince } = ledger.scan;
  if (run.source === "marker" || run.source === "parked" || !knownSince) return false;
  const lasts = run.run && !SESSION_ID.test(run.run) ? WAITING_DAYS * DAY : SAME_SITTING;
  return Date.parse(at) - Date.parse(knownSince) < lasts && (beginningOf(ledger) ?? "") < knownSince;
}
function splitWhere(claims, isBreak) {
  const parts = [];
  for (const claim of claims) {
    const last = parts.at(-1)?.at(-1);
    if (last && !isBreak(last, claim)) parts.at(-1)?.push(claim);
    else parts.push([claim]);
  }
  return parts;
}
function share2(claims) {
  const plain = claims.filter(({ run }) => run.runCostUsd === void 0).map(({ run }) => run);
  for (const alike of groupBy(plain, (run) => claimOf(run)?.toFixed(4)).values()) {
    const figures = ["tokens", "turns", "session"].map((name2) => present(alike.map((run) => run[name2])));
    const parts = Math.max(1, ...figures.map((values) => unique(values.map((value) => JSON.stringify(value))).length));
    for (const run of alike) scale(run, parts / alike.length);
  }
  const withTotal = inTime(claims.filter(({ run }) => run.runCostUsd !== void 0));
  for (const [index, rising] of splitWhere(withTotal, hasFallen).entries()) {
    const base = rising[0] && (index > 0 || followsUnreadHistory(rising[0])) ? rising.shift() : void 0;
    if (base && claimOf(base.run) === totalOf(base))
      Object.assign(base.run, { costUsd: void 0, minCostUsd: void 0 });
    let spent = base ? totalOf(base) : sum(plain, claimOf);
    for (const [total, own] of groupBy(rising.sort(ascending(totalOf)), totalOf)) {
      const claimed = sum(own, ({ run }) => claimOf(run));
      const given = Math.min(claimed, Math.max(0, total - spent));
      if (given < claimed) for (const { run } of own) scale(run, given / claimed);
      spent += given;
    }
  }
}

// src/measure/unread.ts
var WHY = `The cause is a clone made with --filter, or a record that is damaged, of an unknown version or over ${LIMITS.recordBytes / 2 ** 20} MiB`;
function unreadWarnings({ repositories }) {
  return repositories.flatMap(({ ledger: { unread = {}, repository, source, lineScan } }) => {
    const { notes, checkpoints, absent, diffs } = unread;
    const stopped = unread.stopped ?? (lineScan?.stopped === void 0 ? unread.unlisted : void 0);
    const elsewhere = source === "clone" ? 'Get them with: git fetch origin "refs/entire/*:refs/entire/*" "refs/heads/entire/*:refs/remotes/origin/entire/*"' : "They must be pushed to this repository.";
    const warnings = present([
      stopped !== void 0 && `Agents, workflows, costs and routine changes that only git shows may be missing, since not all of its records were read: ${stopped}.`,
      notes !== void 0 && `A git-ai note of ${plural(notes, "change")} could not be read, so agent work may be under no agent. ${WHY}.`,
      checkpoints !== void 0 && `An Entire checkpoint of ${plural(checkpoints, "change")} could not be read, so that cost is unknown, or inside a later change of the same session. ${WHY}.`,
      absent !== void 0 && `The Entire checkpoints of ${plural(absent, "change")} were not found, so their agents and costs are unknown. ${elsewhere}`,
      diffs !== void 0 && `The clone lacks a file of ${plural(diffs, "commit")} that had to be compared, so a revert there may be missed, or a small mark taken for agent work.`
    ]);
    return warnings.map((warning) => repositories.length > 1 ? `${repository}: ${warning}` : warning);
  });
}

// src/measure/work/work-items.ts
function allWork(input) {
  const each = input.repositories.map((data) => {
    const policy = new Policy(data, input.evidence, input.window);
    const items = [
      ...pullRequestItems(data.ledger, policy),
      ...ownPushes(data).map((push) => policy.ofPush(push)),
      ...unjoined(data.ledger).map((entry) => policy.ofParked(entry))
    ].sort((a, b) => compareText(a.at, b.at) || compareText(nameOf(a), nameOf(b)));
    return { data, items };
  });
  shareRuns(each.flatMap(({ items }) => items));
  return each.flatMap(({ data, items }) => {
    const runs = joinRuns(items, data);
    return runs.length > 0 ? [...items, ...runs].sort(ascending(({ at }) => at)) : items;
  });
}
function nameOf({ row, push }) {
  return String(row?.number ?? push?.commit).padStart(10, "0");
}
function workItems(input, all = allWork(input)) {
  const dormant = all.filter(({ outcome, at }) => outcome === "open" && at < input.window.start).map((item) => ({ ...item, outcome: "dormant" }));
  const costs = applyCosts(all, input);
  const inTime2 = (own) => own.toSorted(ascending(({ at }) => at));
  const warnings = [...unreadWarnings(input), ...costs.warnings];
  return { ...costs, items: inTime2(costs.items), warnings, dormant: inTime2(dormant) };
}
function findWorkItem(input, matches) {
  const all = allWork(input);
  const found = all.find(matches);
  if (!found) return void 0;
  const { window } = input;
  const around = isInside(window, found.at) ? window : widenedTo({ ...window, last: window.today }, `${monthOf(found.at)}-01`);
  return applyCosts(all, { ...input, window: around }).items.find(matches);
}

// src/measure/statistics/significance.ts
function logChoose(n, k) {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}
function binomialTail(events, trials, chance) {
  if (events <= 0 || chance >= 1) return 1;
  if (chance <= 0) return 0;
  let tail = 0;
  for (let k = events; k <= trials; k++) {
    tail += Math.exp(logChoose(trials, k) + k * Math.log(chance) + (trials - k) * Math.log1p(-chance));
  }
  return Math.min(1, tail);
}
function twoSidedP(z) {
  return Math.min(1, 1 - errorFunction(Math.abs(z) / Math.SQRT2));
}
function holm(pValues, weights = []) {
  const tests = pValues.map((p, index) => ({ index, p, weight: weights[index] ?? 1 })).filter(({ weight }) => weight > 0);
  const adjusted = pValues.map(() => 1);
  let [floor, remaining] = [0, sum(tests, ({ weight }) => weight)];
  for (const { index, p, weight } of tests.sort(ascending(({ p: p2, weight: weight2 }) => p2 / weight2))) {
    floor = Math.max(floor, Math.min(1, p * remaining / weight));
    adjusted[index] = floor;
    remaining -= weight;
  }
  return adjusted;
}
var Z_POWER_80 = 0.8416212335729143;

export {
  hideFolders,
  LEAST_REPEATS,
  FEW_FILES,
  routineIn,
  heldBy,
  allCommitsOf,
  inOrderOfMerging,
  Ownership,
  loadFolders,
  loadRemembered,
  putUnder,
  readFolders,
  withoutPrivate,
  gapsIn,
  reasonsIncomplete,
  binomialTail,
  twoSidedP,
  holm,
  Z_POWER_80,
  agentName,
  isWithin,
  nearestNameHint,
  unreadWarnings,
  ownPushes,
  allWork,
  workItems,
  findWorkItem
};
