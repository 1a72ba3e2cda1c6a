import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  require_mod
} from "./chunk-SK3RRDR4.js";
import {
  SessionJoiner
} from "./chunk-52E5COGL.js";
import {
  UNCORRECTED,
  asBytes,
  bytesOf,
  isCounted,
  isLedgerPath,
  isOurs,
  isUnmerged,
  notOurs,
  paidEngagements,
  sourceInWords
} from "./chunk-6W5TCWTU.js";
import {
  LONG_LIVED_BRANCHES
} from "./chunk-J5EHSHNB.js";
import {
  LEDGER_FILE,
  LOOK_BACK_DAYS,
  WAITING_DAYS,
  isMaker,
  isOnCountedBranch,
  isTrusted,
  landedBy,
  recordKeyOf,
  shortId,
  splitIds,
  unjoined
} from "./chunk-T23VJVZF.js";
import {
  dollars
} from "./chunk-2JOGQLJW.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  DAY,
  MINUTE,
  addDays,
  dateOf,
  isInside,
  monthOf,
  monthsIn,
  widenedTo
} from "./chunk-O3POLL5P.js";
import {
  ascending,
  compareText,
  defined,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";
import {
  UserError,
  __toESM,
  messageOf
} from "./chunk-RU7QXEW3.js";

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

// src/store/folder.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var FolderStore = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  describe(path) {
    return join(this.folder, path);
  }
  async read(paths) {
    const entryAt = (file) => statSync(file).isDirectory() ? { names: readdirSync(file) } : { bytes: readFileSync(file) };
    return new Map(
      paths.filter((path) => existsSync(this.describe(path))).map((path) => [path, entryAt(this.describe(path))])
    );
  }
  async write(changes) {
    const existing = await this.read([...changes.keys()]);
    const due = [...changes].filter(([path, text]) => {
      const entry = existing.get(path);
      if (entry && !isOurs(path, entry) && text !== null) throw notOurs(this.describe(path), "out");
      return text === null ? entry && isOurs(path, entry) : !bytesOf(entry)?.equals(asBytes(text));
    });
    const rank = ([path, text]) => text === null ? 2 : Number(!isLedgerPath(path) || path.endsWith(LEDGER_FILE));
    try {
      for (const [path, text] of due.sort((a, b) => rank(a) - rank(b))) {
        if (text === null) rmSync(this.describe(path));
        else replaceFile(this.describe(path), text);
      }
    } catch (error) {
      throw new UserError(
        `Could not write to ${this.folder}: ${messageOf(error)}. Set out to a folder that you may write to.`
      );
    }
    return due.length > 0;
  }
};
function replaceFile(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, text);
  renameSync(`${file}.partial`, file);
}

// src/measure/work/policy.ts
var STALE_DAYS = 30;
var COUNTED = {
  all: ["back-reference", "trailer", "diff", "manual"],
  strict: ["back-reference", "manual"]
};
function aliasesIn({ agents = {} }) {
  return new Map(Object.entries(agents).flatMap(([name, { aliases = [] }]) => aliases.map((alias) => [alias, name])));
}
function agentName(config, name) {
  return aliasesIn(config).get(name) ?? name;
}
var Policy = class {
  constructor(data, evidence, today) {
    this.data = data;
    this.evidence = evidence;
    this.today = today;
    this.corrections = groupBy(data.config.corrections ?? [], (correction) => correction["pull-request"]);
    this.aliases = aliasesIn(data.config);
    this.staleBefore = addDays(today, -STALE_DAYS);
  }
  data;
  evidence;
  today;
  corrections;
  aliases;
  staleBefore;
  /** `inherited` are the engagements of pull requests that it took over. */
  ofRow(row, inherited = []) {
    const corrections = this.corrections.get(row.number);
    const fix = corrections ? Object.assign({}, ...corrections) : UNCORRECTED.fix;
    const outcome = fix.outcome ?? row.outcome;
    const item = this.itemOf(outcome, row.at, joined(inherited, this.copiesOf(row.engagements)), revertsOf(row, fix));
    item.row = row;
    item.fix = fix;
    item.corrections = corrections ?? UNCORRECTED.corrections;
    item.makers = corrected(item.makers, fix);
    item.isUntrusted = fix.exclude !== false && !isTrusted(this.data.config, row);
    item.leftOut = this.reasonToLeaveOut(item, row);
    if (item.isUntrusted) item.makers = item.makers.map(withoutCost);
    if (item.isUntrusted || item.leftOut === "backports" || item.leftOut === "excluded") item.reviewers = [];
    const active = row.lastCommitAt && row.lastCommitAt < row.at ? row.lastCommitAt : row.at;
    item.isStale = outcome === "open" && active < this.staleBefore && row.createdAt < this.staleBefore;
    return item;
  }
  ofPush(push) {
    const item = this.itemOf("merged", push.at, this.copiesOf(push.engagements), push.reverts);
    item.push = push;
    item.leftOut = this.automationLeftOut(item, push);
    return item;
  }
  ofRun({ at, engagement: marker, pullRequest, head, issue }) {
    const mayStillDeliver = (pullRequest ?? head ?? issue) !== void 0 && addDays(at, WAITING_DAYS) > this.today;
    const outcome = marker.handoff === "rejected" ? "rejected" : mayStillDeliver ? "waiting" : "undelivered";
    return this.itemOf(outcome, at, this.copiesOf([{ ...marker, role: marker.role ?? "author", source: "parked" }]));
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
      makers: engagements.filter(isMaker),
      reviewers: engagements.filter((one) => !isMaker(one)),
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
      if (one.costUsd !== void 0) copy.origin = "stamp";
      return copy;
    });
  }
  automationLeftOut({ makers, fix }, { automation }) {
    const isAgentWork = makers.length > 0 && (automation === "automation" || fix.agent !== void 0);
    return automation && !isAgentWork && !this.data.config.include?.includes(automation) ? automation : void 0;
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
  const isBare = ({ run, costUsd }) => run === void 0 && costUsd === void 0;
  const isRepeat = (a, b) => isAlike(a, b) && (isBare(a) || isBare(b) || a.run === b.run && (a.run !== void 0 || a.costUsd === b.costUsd));
  const all = [];
  for (const one of [...inherited, ...own]) {
    const twin = all.slice(0, inherited.length).find((other) => isRepeat(one, other));
    if (twin) Object.assign(twin, one, { role: twin.role, mergedOnly: void 0 });
    else all.push({ ...one });
  }
  return all;
}
function withoutCost({ costUsd: _cost, origin: _origin, ...engagement }) {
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
    costUsd: cost / fixed.length,
    costBasis: "reported",
    source: "correction",
    origin: "correction"
  }));
}

// src/util/nearest.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function nearestNameHint(name, names, shown = String) {
  const related = names.filter((other) => other.includes(name) || name.includes(other));
  return names.length > 0 ? ` The nearest name is ${shown((0, import_fastest_levenshtein.closest)(name, (related.length > 0 ? related : names).toSorted()))}.` : "";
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
    if (isRelease(item, row, inside))
      item.countedElsewhere = { as: "releases", pullRequests: inside.map(({ number }) => number) };
  }
  for (const [taker, closed] of takeOvers([...items.values()].filter(isCounted))) {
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
function isRelease({ makers, leftOut, fix }, row, inside) {
  if (leftOut || makers.length > 0 || fix.exclude === false) return false;
  if (row.fromCounted) return true;
  const carries = row.outcome === "merged" ? inside.length : row.holdsLandings ?? 0;
  if (carries === 0) return false;
  const borrowed = row.borrowed ?? 0;
  const own = splitIds(row.commits).length - borrowed;
  return own < borrowed || own === borrowed && (carries > 1 || LONG_LIVED.has(row.head ?? ""));
}
function takeOvers(items) {
  const closed = items.filter((item) => isUnmerged(item) && !item.row?.unlisted);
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

// src/measure/costs/cover.ts
function isWithin({ agent, role, workflow }, one) {
  return one.agent === agent && (!role || one.role === role) && (!workflow || one.workflow === workflow);
}
function coverOf(scope, items) {
  const cover = { engagements: [], takers: [] };
  for (const item of items) {
    const own = paidEngagements(item).filter((one) => isWithin(scope, one));
    const open = own.filter(({ origin }) => origin !== "correction");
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
  Object.assign(one, { costUsd: 0, costBasis: "allocated", origin });
}

// src/measure/costs/months.ts
function shareInside(month, { start, last, today }, { soFar = false } = {}) {
  const first = /* @__PURE__ */ new Date(`${month}-01T00:00:00Z`);
  const from = first.getTime();
  const to = Math.min(first.setUTCMonth(first.getUTCMonth() + 1), soFar ? Date.parse(addDays(today, 1)) : Infinity);
  const inside = Math.min(to, Date.parse(addDays(last, 1))) - Math.max(from, Date.parse(start));
  return inside >= DAY ? inside / (to - from) : 0;
}

// src/measure/costs/stamps.ts
var SESSION_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
var WORKFLOW_RUN = /^(\d+)-(\d+)(?:-|$)|^(\d{8,})$/;
function identityOf({ run = "" }) {
  const id = SESSION_ID.exec(run)?.[0];
  const [, workflowRun, attempt, alone] = !id && WORKFLOW_RUN.exec(run) || [];
  return { id, workflowRun: workflowRun ?? alone, attempt: attempt ? Number(attempt) : void 0 };
}
function areComparable(stamp, session) {
  const { id, workflowRun } = identityOf(stamp);
  return Boolean(id && session.id || workflowRun && session.workflowRun);
}
var Stamps = class {
  byId;
  byCents;
  constructor(items) {
    const stamps = items.filter(({ leftOut }) => leftOut !== "untrusted" && leftOut !== "backports").flatMap(({ makers, reviewers }) => [...makers, ...reviewers]);
    this.byId = groupBy(stamps, (stamp) => {
      const { id, workflowRun } = identityOf(stamp);
      return id ?? workflowRun;
    });
    this.byCents = groupBy(stamps, ({ costUsd }) => costUsd ? cents(costUsd) : void 0);
  }
  /** One workflow run may hold several agents, so there the agent or the job must be the same as well. */
  ofSameRun({ id, workflowRun, attempt, job, agent }) {
    const isSameStep = (stamp) => (identityOf(stamp).attempt ?? attempt) === attempt && ([stamp.agent, stamp.harness].includes(agent) || `${stamp.run}-`.startsWith(`${workflowRun}-${attempt}-${job}-`));
    return this.byId.get(id ?? "") ?? this.byId.get(workflowRun ?? "")?.filter(isSameStep) ?? [];
  }
  /** For a session that names no pull request: a stamp with no telling id and the same cost to the cent, used once. */
  takeLookAlike(session) {
    const alike = session.costUsd && this.byCents.get(cents(session.costUsd)) || [];
    const index = alike.findIndex(
      (stamp) => !areComparable(stamp, session) && (stamp.workflow ? stamp.workflow === session.workflow : stamp.agent === session.agent)
    );
    return index >= 0 && alike.splice(index, 1).length > 0;
  }
};
function cents(usd) {
  return Math.round(usd * 100);
}

// src/measure/costs/runs.ts
function joinRuns(items, data) {
  const sessions = sessionsOf(data);
  if (sessions.length === 0) return [];
  const { ledger, config, spending } = data;
  const [joiner, stamps] = [new SessionJoiner(ledger), new Stamps(items)];
  const byNumber = new Map(items.map((item) => [item.row?.number ?? 0, item]));
  const itemOf = (session) => {
    const item = byNumber.get(joiner.rowOf(session)?.number ?? -1);
    const { as, pullRequests: [taker = -1] = [] } = item?.countedElsewhere ?? {};
    return as === "superseded" ? byNumber.get(taker) : item;
  };
  const askedFor = new Set(sessions.flatMap(({ commit, pushed }) => commit ? [] : splitIds(pushed)));
  return sessions.flatMap((session) => {
    const item = itemOf(session);
    if (item?.leftOut === "excluded") return [];
    const same = stamps.ofSameRun(session);
    if (same.some(isStamped)) return [];
    const unfilled = same.find(({ origin }) => !origin);
    const own = engagementOf(session, roleOf(session, askedFor));
    const isAllRead = !spending?.reading[session.origin]?.behind;
    if (unfilled) fill(unfilled, own);
    if (unfilled || item && join2(item, session, own, isAllRead) || stamps.takeLookAlike(session)) return [];
    const [makers, reviewers] = own.role === "reviewer" ? [[], [own]] : [[own], []];
    const nothing = { reverts: [], kept: false, ...UNCORRECTED };
    return [{ ...nothing, ledger, config, outcome: "unjoined", at: session.at, makers, reviewers }];
  });
}
function sessionsOf({ spending, config }) {
  const sessions = (spending?.runs ?? []).flatMap(
    ({ source: origin, id, sessions: sessions2 }) => sessions2.map((session, index) => ({
      ...session,
      origin,
      agent: agentName(config, session.agent),
      workflowRun: session.attempt ? id : void 0,
      run: session.id ?? `${id}-${index + 1}`
    }))
  );
  return sessions.sort(ascending(({ at, run }) => at + run));
}
function roleOf({ relation, commit, pushed }, askedFor) {
  return relation !== "visited" || splitIds(pushed).some((id) => !commit || !askedFor.has(id)) ? "author" : "reviewer";
}
function engagementOf({ agent, run, workflow, model, costUsd, outcome, origin }, role) {
  const session = outcome && { outcome, confidence: "high" };
  return defined({
    agent,
    role,
    source: "parked",
    mark: origin,
    run,
    workflow,
    key: agent,
    model,
    costUsd,
    session,
    origin
  });
}
function isStamped({ origin }) {
  return origin === "stamp" || origin === "correction";
}
function join2(item, session, own, isAllRead) {
  const isReview = own.role === "reviewer";
  if (!isReview && !isCounted(item)) return false;
  const side = isReview ? item.reviewers : item.makers;
  const hasOpened = session.relation === "opened";
  const peers = peersIn(side, own, hasOpened);
  const displaces = (peer) => peer.origin === "correction" || isStamped(peer) && peer.role === own.role && !areComparable(peer, session);
  if (peers.some(displaces)) return true;
  const [first] = peers;
  const isPersons = item.fix.agent !== void 0;
  if (!first && !isReview && (!hasOpened || isPersons)) return false;
  const isAllOf = ({ role, mark }) => isReview || session.relation !== "visited" || isAllRead && role === "assisted" && mark === "commit author";
  const unfilled = peers.find((peer) => !peer.origin && !areComparable(peer, session) && isAllOf(peer));
  if (!unfilled)
    side.push(
      first ? { ...own, agent: first.agent, role: hasOpened ? own.role : first.role, key: recordKeyOf(first) } : own
    );
  else fill(unfilled, own);
  if (unfilled?.source === "fingerprint" && hasOpened)
    Object.assign(unfilled, { role: "author", mergedOnly: void 0 });
  return true;
}
function peersIn(side, own, hasOpened) {
  const alike = side.filter(
    ({ agent, harness, workflow, source }) => [agent, harness].includes(own.agent) || workflow && workflow === own.workflow || source === "correction"
  );
  return alike.length === 0 && hasOpened ? side.filter(({ role }) => role === "author") : alike;
}
function fill(engagement, { mark: _mark, ...own }) {
  Object.assign(engagement, { ...own, ...defined(engagement), key: recordKeyOf(engagement) }, { costBasis: void 0 });
}

// src/measure/costs/bills.ts
var CENT = 0.01;
function applyBills(items, data, window, fees) {
  const { ledger, spending } = data;
  if (!spending?.bills.length) return { unshared: [], warnings: [] };
  const unshared = [];
  const excess = /* @__PURE__ */ new Map();
  const unusedFees = new Set(fees);
  const [byMonth, dated] = [
    groupBy(items, ({ at }) => monthOf(at)),
    groupBy(datedEngagements(items, data), ({ at }) => monthOf(at))
  ];
  for (const { month, first, last, usd, ...period } of periodsOf(data, window)) {
    const scope = withEvidentRole(period.scope, items);
    const isInPeriod = ({ at }) => first <= dateOf(at) && dateOf(at) <= last;
    const { engagements, takers } = coverOf(scope, (byMonth.get(month) ?? []).filter(isInPeriod));
    const spent = (dated.get(month) ?? []).filter(({ one, at }) => isWithin(scope, one) && isInPeriod({ at }));
    const isMonthly = last.endsWith(MONTH_END);
    const idle = (isMonthly ? [...fees, ...unshared] : [...unusedFees]).filter(
      (one) => one.month === month && isWithin(scope, one) && (one.ledger ?? ledger) === ledger
    );
    for (const fee of idle) unusedFees.delete(fee);
    const remains = usd - sum(spent, ({ one }) => one.costUsd) - sum(idle, (one) => one.usd);
    if (remains < -CENT) excess.set(scope.agent, (excess.get(scope.agent) ?? 0) - remains);
    if (remains < CENT / 2) continue;
    const unknown = takers.map((taker) => taker.filter(({ costUsd }) => costUsd === void 0)).filter((taker) => taker.length > 0);
    for (const one of engagements) if (one.costUsd === void 0) startAtZero(one, "bill");
    const over = unknown.length > 0 ? unknown : takers;
    if (over.length > 0) share(over, remains / over.length, "bill");
    else unshared.push({ ...scope, month, usd: remains, origin: "bill", ledger });
  }
  const warnings = [...excess].map(
    ([agent, usd]) => `The known costs of ${agent} in ${ledger.repository} are ${dollars(usd)} over its bills for the same days, and were kept. If a bill lacks a part, import the whole of it.`
  );
  return { unshared, warnings };
}
function datedEngagements(items, data) {
  const ranAt = new Map(sessionsOf(data).map(({ run, at }) => [run, at]));
  return items.flatMap(
    (item) => paidEngagements(item).map((one) => ({
      one,
      at: one.costUsd !== void 0 && one.origin !== "fee" && ranAt.get(one.run ?? "") || item.at
    }))
  );
}
var MONTH_END = "-32";
function periodsOf({ spending, config }, window) {
  const days = (spending?.bills ?? []).map((day) => ({ ...day, agent: agentName(config, day.agent) })).sort(ascending(({ covers, role, day }) => `${covers} ${Number(!role)} ${day}`));
  const groups = groupBy(days, ({ covers, agent, role, day }) => JSON.stringify([covers, agent, role, monthOf(day)]));
  return [...groups.values()].flatMap((group) => periodsIn(group, window)).filter(({ usd }) => usd > 0);
}
function periodsIn(days, window) {
  const periods = [];
  for (const { day, agent, role, usd, covers } of days) {
    const [scope, month, time] = [defined({ agent, role }), monthOf(day), `${day}T00:00:00Z`];
    const isMonthly = covers === "month";
    const inside = usd * (isMonthly ? shareInside(month, window, { soFar: true }) : Number(isInside(window, time)));
    const [first, last] = isMonthly ? [`${month}-01`, month + MONTH_END] : [day, day];
    const current = periods.at(-1);
    if (current && current.last >= dateOf(addDays(time, -1)))
      Object.assign(current, { last, usd: current.usd + inside });
    else periods.push({ scope, month, first, last, usd: inside });
  }
  return periods;
}

// src/measure/costs/fees.ts
function applyFees(byLedger, { repositories, unread, shared = {}, window }) {
  const fees = new Fees();
  const common = [];
  for (const { ledger, config, spending } of repositories) {
    const own = byLedger.get(ledger) ?? [];
    fees.apply(duesOf(config, own, window), own, ledger);
    const rollUp = spending?.rollUp;
    if (rollUp && rollUp.repositories > repositories.length + unread.length) fees.apply(rollUp.fees, own);
    else common.push(own);
  }
  const isHere = common.length > 0 || repositories.length === 0;
  const together = isHere && shared.costs ? common.flat() : void 0;
  const feeShares = together ? fees.apply(duesOf(shared, together, window), together) : [];
  const warnings = [...fees.replaced].map(
    ([agent, usd]) => `The fee for ${agent} replaces ${dollars(usd)} of recorded costs. If those are paid besides it, give the fee a role or a workflow.`
  );
  return { unshared: fees.unshared, warnings, feeShares };
}
function duesOf(config, items, window) {
  return Object.entries(config.costs ?? {}).flatMap(
    ([name, fees]) => fees.flatMap(({ monthly, from, until, role, workflow }) => {
      const scope = withEvidentRole(defined({ agent: agentName(config, name), role, workflow }), items);
      return monthsIn(window).filter((month) => (from ?? month) <= month && month <= (until ?? month)).map((month) => ({ ...scope, month, usd: monthly * shareInside(month, window) }));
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
      const replaced = sum(fresh, ({ costUsd }) => costUsd);
      if (replaced > 0) this.replaced.set(due.agent, (this.replaced.get(due.agent) ?? 0) + replaced);
      for (const one of fresh) startAtZero(one, "fee");
      share(takers, due.usd / Math.max(takers.length, over ?? 0), "fee");
      if (takers.length === 0 && over === void 0) this.unshared.push(defined({ ...due, origin: "fee", ledger }));
      return { ...due, over: takers.length };
    });
  }
};
function hasFee(config, agent) {
  return config.costs !== void 0 && Object.keys(config.costs).some((name) => agentName(config, name) === agent);
}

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
  const warningFor = ({ what, agent, workflow }) => {
    const work = byAgent.get(agent);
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
    ([name, fees]) => fees.map(({ workflow }) => ({ what: "fee", agent: agentName(config, name), workflow }))
  );
}

// src/measure/costs/unread.ts
function unreadSources(repositories) {
  return repositories.flatMap(
    ({ ledger, spending }) => Object.entries(spending?.reading ?? {}).flatMap(
      ([source, { behind }]) => behind ? `Some of the ${sourceInWords(source)}s of ${ledger.repository} are not read yet, so spend lacks them. The next report goes on with them.` : []
    )
  );
}

// src/measure/costs/apply-costs.ts
function applyCosts(all, input) {
  const { repositories, window } = input;
  const items = all.filter(({ at }) => isInside(window, at));
  const byLedger = groupBy(items, ({ ledger }) => ledger);
  const fees = applyFees(byLedger, input);
  const bills = repositories.map((data) => applyBills(byLedger.get(data.ledger) ?? [], data, window, fees.unshared));
  const unmatched = unmatchedNames(all, input);
  return {
    items,
    unshared: [fees, ...bills].flatMap(({ unshared }) => unshared),
    warnings: [...[fees, ...bills].flatMap(({ warnings }) => warnings), ...unmatched, ...unreadSources(repositories)],
    feeShares: fees.feeShares
  };
}

// src/measure/work/work-items.ts
function allWork(input) {
  return input.repositories.flatMap((data) => {
    const policy = new Policy(data, input.evidence, input.window.today);
    const items = [
      ...pullRequestItems(data.ledger, policy),
      ...ownPushes(data).map((push) => policy.ofPush(push)),
      ...unjoined(data.ledger).map((entry) => policy.ofRun(entry))
    ].sort((a, b) => compareText(a.at, b.at) || compareText(nameOf(a), nameOf(b)));
    const runs = joinRuns(items, data);
    return runs.length > 0 ? [...items, ...runs].sort(ascending(({ at }) => at)) : items;
  });
}
function nameOf({ row, push }) {
  return String(row?.number ?? push?.commit).padStart(10, "0");
}
function workItems(input, all = allWork(input)) {
  const dormant = all.filter(({ outcome, at }) => outcome === "open" && at < input.window.start).map((item) => ({ ...item, outcome: "dormant" }));
  return { ...applyCosts(all, input), dormant };
}
function findWorkItem(input, matches) {
  const all = allWork(input);
  const found = all.find(matches);
  if (!found) return void 0;
  const { window } = input;
  const around = isInside(window, found.at) ? window : widenedTo({ ...window, last: window.today }, `${monthOf(found.at)}-01`);
  applyCosts(all, { ...input, window: around });
  return found;
}

export {
  heldBy,
  allCommitsOf,
  inOrderOfMerging,
  Ownership,
  FolderStore,
  isWithin,
  agentName,
  nearestNameHint,
  ownPushes,
  allWork,
  workItems,
  findWorkItem
};
