import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  BareCopy,
  UNCOUNTED_FILES,
  pathRule,
  readCloneHistory,
  readPatches,
  rulesFor,
  sampleOf
} from "./chunk-WSSTPLDU.js";
import {
  git,
  gitLine
} from "./chunk-5SLZ7ZDM.js";
import {
  wholeCostOf,
  workOf
} from "./chunk-IWVNWD5J.js";
import {
  placesOf
} from "./chunk-K7SZON4U.js";
import {
  TELLING_LENGTH,
  lineHash,
  withoutLines
} from "./chunk-FKZ56OLR.js";
import {
  joinIds
} from "./chunk-7KKQ24RU.js";
import {
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  sameRepository
} from "./chunk-5PSXJDA7.js";
import {
  DAY,
  MINUTE,
  isoTime
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  hasCost
} from "./chunk-4DPCOUAP.js";
import {
  ascending,
  count,
  defined,
  firstWhere,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";

// src/scan/sessions/local-sessions.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

// src/classify/lines/authorship.ts
var LEAST_LINES = 3;
var LEAST_SHARE = 0.3;
var PLENTY = 10;
var LEAST_OF_EDIT = 0.6;
var CLOCK_SLACK = MINUTE;
var LONGEST_WAIT = 90 * DAY;
var AuthorshipMatcher = class {
  writings;
  indexes = /* @__PURE__ */ new Map();
  /** How many lines each writer added in all. */
  sizes = /* @__PURE__ */ new Map();
  constructor(writings) {
    for (const { writer, lines } of writings) this.sizes.set(writer, (this.sizes.get(writer) ?? 0) + lines.length);
    this.writings = groupBy(
      writings.toSorted((a, b) => b.at - a.at),
      ({ path }) => path
    );
  }
  /** Whether a commit at `time` could hold any text that was written in this file. */
  mayHold(path, time) {
    return this.writings.get(path)?.some((writing) => isInTime(writing, time)) ?? false;
  }
  /** Give the commits oldest first. Those in `known` are tied to this one by other evidence, and need no telling share. */
  match(patch, time, known) {
    const added = this.linesIn(patch, "added", time);
    const all = added.some(({ isTelling }) => isTelling) ? added : [...added, ...this.linesIn(patch, "removed", time)];
    const telling = tellingLists(all).size;
    const written = /* @__PURE__ */ new Map();
    const taken = /* @__PURE__ */ new Map();
    let left = all.filter(({ candidates }) => candidates.length > 0);
    const give = (writer) => {
      const own = { lines: 0, removed: 0, times: /* @__PURE__ */ new Set() };
      const others = [];
      for (const line of left) {
        const found = line.candidates.find(({ writing, isTaken }) => !isTaken && writing.writer === writer);
        if (found) {
          found.isTaken = true;
          taken.set(line.candidates, found.writing);
          own[line.side === "added" ? "lines" : "removed"]++;
          own.times.add(found.writing.at);
        } else others.push(line);
      }
      left = others;
      written.set(writer, own);
    };
    const held = editsHeldBy(left);
    const passedOver = /* @__PURE__ */ new Set();
    const isDone = (writer) => written.has(writer) || passedOver.has(writer);
    for (; ; ) {
      const [writer, lines = 0] = bestWriter(left, (edit) => held.has(edit) && !isDone(edit.writer)) ?? [];
      if (writer === void 0) break;
      const isShareOf = (whole) => lines >= LEAST_LINES && lines >= whole * LEAST_SHARE;
      const isEnough = lines === telling || lines >= PLENTY || isShareOf(telling) || isShareOf(this.sizes.get(writer) || Infinity);
      if (!isEnough && !known.includes(writer)) {
        passedOver.add(writer);
        continue;
      }
      give(writer);
    }
    for (const writer of known) if (!written.has(writer)) give(writer);
    for (const [candidates, { writer, at }] of taken)
      for (const line of candidates) line.isTaken ||= line.writing.writer !== writer && line.writing.at <= at;
    return { size: all.length, written };
  }
  linesIn({ files }, side, time) {
    const [sign, opposite] = side === "added" ? [1, "removed"] : [-1, "added"];
    return files.flatMap(({ from, to, hunks }) => {
      const hashed = hunks.flatMap((hunk) => hunk[side].map((text) => ({ hash: lineHash(text), size: text.length })));
      const moved = hunks.flatMap((hunk) => hunk[opposite].map(lineHash));
      const own = withoutLines(hashed, moved, ({ hash }) => hash).filter(({ hash }) => hash !== 0);
      const indexes = [to, from === to ? void 0 : from].map((path) => this.indexOf(path));
      const lists = /* @__PURE__ */ new Map();
      return own.map(({ hash, size }) => {
        const candidates = lists.get(hash) ?? indexes.flatMap((index) => index?.get(sign * hash) ?? []).filter(({ writing, isTaken }) => !isTaken && isInTime(writing, time));
        lists.set(hash, candidates);
        return { side, isTelling: size >= TELLING_LENGTH, candidates };
      });
    });
  }
  /** Each line's writings, the latest first. A line that was removed has its hash negated. */
  indexOf(path = "") {
    const writings = this.writings.get(path);
    if (!writings || this.indexes.has(path)) return this.indexes.get(path);
    const index = /* @__PURE__ */ new Map();
    for (const writing of writings) {
      for (const hash of [...writing.lines, ...writing.removed.map((line) => -line)]) {
        const line = { writing, isTaken: false };
        if (!index.get(hash)?.push(line)) index.set(hash, [line]);
      }
    }
    this.indexes.set(path, index);
    return index;
  }
};
function isInTime({ at }, committedAt) {
  return at <= committedAt + CLOCK_SLACK && at >= committedAt - LONGEST_WAIT;
}
function tellingLists(lines) {
  return new Set(lines.filter(({ isTelling }) => isTelling).map(({ candidates }) => candidates));
}
function editsHeldBy(lines) {
  const held = /* @__PURE__ */ new Set();
  for (const [side, own] of groupBy(lines, (line) => line.side)) {
    const found = /* @__PURE__ */ new Map();
    for (const candidates of new Set(own.map((line) => line.candidates)))
      for (const edit of new Set(candidates.map(({ writing }) => writing))) found.set(edit, (found.get(edit) ?? 0) + 1);
    for (const [edit, count2] of found)
      if (count2 >= LEAST_OF_EDIT * new Set(side === "added" ? edit.lines : edit.removed).size) held.add(edit);
  }
  return held;
}
function bestWriter(lines, counts) {
  const tallies = /* @__PURE__ */ new Map();
  for (const candidates of tellingLists(lines)) {
    for (const { writing, isTaken } of candidates) {
      const tally = tallies.get(writing.writer) ?? { lines: 0, at: 0 };
      if (isTaken || tally.last === candidates || !counts(writing)) continue;
      tallies.set(writing.writer, { lines: tally.lines + 1, at: Math.max(tally.at, writing.at), last: candidates });
    }
  }
  const [best] = [...tallies].sort(([, a], [, b]) => b.lines - a.lines || b.at - a.at);
  return best && [best[0], best[1].lines];
}

// src/scan/sessions/landings.ts
var SHORTEST_ID = 7;
var LEAST_LATER_LINES = 10;
async function findLandings(sessions, plan) {
  const { history } = plan;
  const byCommit = changesByCommit(history);
  const changes = unique(byCommit.values()).sort(ascending(({ at }) => at));
  const known = new Set(changes.flatMap(({ commit }) => history.pathsOf(commit) ?? []));
  const written = sessions.flatMap((session) => writingsOf(session, plan.checkouts, known));
  const ignored = await ignoredAmong(
    plan.clone,
    unique(written.map(({ path }) => path)).filter((path) => !known.has(path))
  );
  const writings = groupBy(
    written.filter(({ path }) => !ignored.has(path)),
    ({ writer }) => writer
  );
  const fates = new Map(
    sessions.map((session) => {
      const own = writings.get(session) ?? [];
      const { writesInShell, commits = [] } = session.work ?? {};
      const hasEdited = own.length > 0 || writesInShell === true && commits.length > 0;
      const linesWritten = sum(own, ({ lines }) => lines.length);
      return [
        session,
        {
          hasEdited,
          linesWritten,
          landings: [],
          laterEdits: [],
          compared: history.pulls,
          isProven: false,
          isUnsure: false
        }
      ];
    })
  );
  const editors = sessions.filter((session) => fates.get(session)?.hasEdited);
  const makers = tieByCommit(editors, byCommit, history);
  for (const session of editors) tieByLink(session, writings.get(session) ?? [], byCommit, plan);
  for (const change of changes)
    for (const session of change.sessions.keys()) Object.assign(fates.get(session) ?? {}, { isProven: true });
  const matcher = new AuthorshipMatcher([...writings.values()].flat());
  const mayHold = ({ commit, at, commits }) => (
    // A first commit has no parent to list its files against.
    history.pathsOf(commit)?.some((path) => [{ at }, ...commits].some((one) => matcher.mayHold(path, Date.parse(one.at)))) ?? true
  );
  const wanted = changes.filter((change) => change.sessions.size > 0 || mayHold(change));
  const unread = await tieByText(wanted, matcher, makers, plan);
  for (const change of changes) {
    for (const [session, { lines, times }] of change.sessions) {
      const { commit, pullRequest } = change;
      fates.get(session)?.landings.push({ commit, pullRequest, lines, times, share: shareOf(change) });
    }
  }
  const isCompared = pathRule();
  for (const [session, fate] of fates) {
    const own = writings.get(session) ?? [];
    const findable = own.filter(({ isTelling, path }) => isTelling && isCompared(path));
    const isCut = Date.parse(history.cut ?? "") >= (session.startedAt ?? 0);
    const isUnread = isCut || own.some(({ path, at }) => (unread.get(path) ?? 0) >= at);
    const mayHaveEdited = session.work?.writesInShell === true && session.work.delivers === true;
    fate.isUnsure = session.gaps.length > 0 || (fate.hasEdited ? isUnread || findable.length === 0 : mayHaveEdited);
    const last = Math.max(...fate.landings.flatMap(({ times }) => times.length > 0 ? times : Infinity));
    const later = fate.landings.length > 0 ? findable.filter(({ at }) => at > last) : [];
    if (sum(later, ({ lines }) => lines.length) >= LEAST_LATER_LINES) fate.laterEdits = later.map(({ at }) => at);
  }
  return fates;
}
function changesByCommit({ pulls, owners, pushed, commits }) {
  const tallyOf = ({ oid, at }, originals, pullRequest) => ({
    ...{ commit: oid, pullRequest, at, originals, commits: [] },
    ...{ sessions: /* @__PURE__ */ new Map(), lines: { all: 0, explained: 0 }, madeHere: /* @__PURE__ */ new Set() }
  });
  const byNumber = new Map(
    [...pulls].map(([number, pull]) => [
      number,
      tallyOf(
        pull.mergeCommit,
        count(pull.commits, ({ isMerge }) => !isMerge),
        number
      )
    ])
  );
  const byCommit = new Map(pushed.filter(({ isMerge }) => !isMerge).map((push) => [push.oid, tallyOf(push, 1)]));
  for (const [oid, number] of owners) {
    const change = byNumber.get(number);
    if (change) byCommit.set(oid, change);
  }
  for (const commit of [...commits.values()].reverse())
    if (!commit.isMerge) byCommit.get(commit.oid)?.commits.push(commit);
  return byCommit;
}
function writingsOf(session, checkouts, known) {
  const folders = unique(present(placesOf(session).map(({ folder }) => folder)));
  return [...groupBy(session.work?.edits ?? [], ({ path }) => path)].flatMap(([whole, edits]) => {
    const names = checkouts.namesOf(whole, folders);
    const path = (names.find(({ name }) => known.has(name)) ?? names.find(({ isInside }) => isInside))?.name;
    return path === void 0 ? [] : edits.map((edit) => ({ ...edit, writer: session, path }));
  });
}
async function ignoredAmong({ folder }, paths) {
  const top = paths.length > 0 && await gitLine(folder, ["rev-parse", "--show-toplevel"]);
  return new Set(top ? (await git(top, ["check-ignore", "-z", "--stdin"], paths.join("\0"))).output.split("\0") : []);
}
function tie(change, session, times, lines = 0) {
  const earlier = change.sessions.get(session) ?? { lines: 0, times: [] };
  change.sessions.set(session, { lines: earlier.lines + lines, times: unique([...earlier.times, ...times]) });
}
function tieByCommit(sessions, byCommit, history) {
  const byStart = groupBy([...history.commits.values(), ...history.squashed], ({ oid }) => oid.slice(0, SHORTEST_ID));
  const makers = /* @__PURE__ */ new Map();
  for (const session of sessions) {
    for (const { commit: id, at } of session.work?.commits ?? []) {
      const found = byStart.get(id.slice(0, SHORTEST_ID))?.find((one) => one.oid.startsWith(id) && Math.abs(Date.parse(one.at) - at) < DAY);
      const change = found && byCommit.get(found.oid);
      if (!change) continue;
      tie(change, session, [at]);
      makers.set(found.oid, session);
      if (!found.isMerge) change.madeHere.add(found.oid);
    }
  }
  return makers;
}
function tieByLink(session, own, byCommit, plan) {
  const { history } = plan;
  const isNamed = plan.clone.remote !== void 0;
  const isTied = ({ isOpened }, { commit, at }) => {
    const paths = new Set(history.pathsOf(commit));
    return isOpened && isNamed || own.some((writing) => paths.has(writing.path) && writing.at <= Date.parse(at));
  };
  for (const link of session.links.filter(({ repository }) => plan.isOurs(repository))) {
    const change = byCommit.get(history.pulls.get(link.number)?.mergeCommit.oid ?? "");
    if (!change || !isTied(link, change)) continue;
    tie(change, session, present([link.at]));
    change.isOpenedHere ||= link.isOpened;
  }
}
async function tieByText(changes, matcher, makers, { clone, history, temporary, deadline }) {
  const unread = /* @__PURE__ */ new Map();
  const steps = changes.flatMap((change) => change.commits.map((commit) => ({ change, commit, time: Date.parse(commit.at) }))).filter(({ commit }) => !clone.boundary.has(commit.oid)).sort(ascending(({ time }) => time));
  const sampleId = steps[0]?.commit.oid;
  if (!sampleId) return unread;
  const tied = new Map(changes.map((change) => [change, [...change.sessions.keys()]]));
  const spans = steps.map(({ commit }) => ({ commit: commit.oid, parent: commit.parents[0] }));
  await BareCopy.use({ temporary, deadline, sampleId, skipped: UNCOUNTED_FILES, borrows: clone }, async (copy) => {
    for await (const patch of readPatches(copy, spans, pathRule())) {
      const { change, commit, time } = steps.shift() ?? {};
      if (!change || !commit || time === void 0) break;
      const gaps = patch.isMissing ? history.pathsOf(change.commit) : patch.files.map((file) => file.gap && file.to);
      for (const path of present(gaps ?? [])) unread.set(path, time);
      const { size, written } = matcher.match(patch, time, tied.get(change) ?? []);
      for (const [session, { lines, removed, times }] of written)
        if (lines + removed > 0) tie(change, session, [...times], lines);
      change.lines.all += size;
      change.lines.explained += makers.get(commit.oid)?.work?.writesInShell ? size : sum(written.values(), (own) => own.lines + own.removed);
    }
  });
  return unread;
}
function shareOf({ isOpenedHere, lines, madeHere, originals, commits }) {
  const isSquashed = [...madeHere].some((oid) => !commits.some((commit) => commit.oid === oid));
  const ofCommits = isSquashed || lines.all === 0 ? madeHere.size / (originals || 1) : 0;
  return isOpenedHere ? 1 : Math.min(1, Math.max(lines.explained / (lines.all || 1), ofCommits));
}

// src/collect/logs/shares.ts
function stopsOf(session, isTopic) {
  const requests = session.usage.length > 0 ? session.usage : [{ at: void 0, place: session.place }];
  const stops = requests.map(({ at = session.endedAt ?? 0, place = {} }, index) => {
    return {
      index,
      at,
      place,
      topic: place.branch !== "HEAD" && isTopic(place) ? place.branch || void 0 : void 0
    };
  }).sort(ascending(({ at }) => at));
  const last = stops.findLast(({ topic }) => topic)?.topic;
  let next;
  for (const stop of stops.toReversed()) {
    next = stop.topic ?? next;
    Object.assign(stop, { branch: next ?? last, isTrailing: next === void 0 });
  }
  return stops;
}
function topicsOf(stops) {
  return unique(present(stops.map(({ topic }) => topic)));
}
function partsOf(session, stops, ownersOf) {
  const owners = stops.map(ownersOf);
  const everyone = unique(owners.flat());
  if (everyone.length === 1 && owners.every((own) => own.length === 1))
    return new Map(everyone.map((owner) => [owner, session]));
  const turns = groupBy(
    session.turns,
    ({ at = 0 }) => owners[Math.max(
      0,
      stops.findLastIndex((stop) => stop.at <= at)
    )]?.[0]
  );
  return new Map(
    everyone.map((owner) => {
      const shares = stops.map(() => 0);
      for (const [place, own] of owners.entries())
        if (own.includes(owner)) shares[stops[place]?.index ?? 0] = 1 / own.length;
      return [owner, { ...session, shares, turns: turns.get(owner) ?? [] }];
    })
  );
}
function partOnBranch(session, branch, trunks) {
  const stops = stopsOf(session, (place) => place.branch === branch || !trunks.includes(place.branch ?? ""));
  return partsOf(session, stops, (stop) => [stop.branch ?? branch]).get(branch);
}
function linksAfter(links, stops, at) {
  const timeOf = ({ at: time = Number.POSITIVE_INFINITY }) => time;
  const inOrder = links.toSorted(ascending(timeOf));
  const next = inOrder.find((link) => timeOf(link) >= at) ?? inOrder.at(-1);
  if (!next) return [];
  const requestsBefore = (link) => stops.findLastIndex((stop) => stop.at <= timeOf(link));
  return inOrder.length === 1 ? inOrder : inOrder.filter((link) => requestsBefore(link) === requestsBefore(next));
}

// src/scan/sessions/parts.ts
function targetsByRequest(stops, targets) {
  const anchored = stops.map(() => /* @__PURE__ */ new Set());
  for (const target of targets) {
    for (const time of target.times.length > 0 ? target.times : [Number.POSITIVE_INFINITY])
      anchored[Math.max(0, firstWhere(stops, ({ at }) => at > time) - 1)]?.add(target);
  }
  let next = [...anchored.findLast(({ size }) => size > 0) ?? []];
  return new Map(
    [...stops.entries()].reverse().map(([place, stop]) => {
      const own = [...anchored[place] ?? []];
      if (own.length > 0) next = own;
      return [stop, { targets: next, isSure: own.length > 0 }];
    })
  );
}
function partsByTime(session, all, checkouts) {
  const stops = stopsOf(session, () => false);
  const byRequest = targetsByRequest(stops, all);
  return partsOf(session, stops, (stop) => {
    const { targets = [], isSure } = byRequest.get(stop) ?? {};
    return isSure || checkouts.whose(stop.place) !== "other" ? targets : [];
  });
}

// src/scan/sessions/local-sessions.ts
async function joinToClone(sessions, setting) {
  const { clone, checkouts, config, names, now } = setting;
  const isIn = (session, whose) => placesOf(session).some((place) => checkouts.whose(place) === whose);
  const near = sessions.filter((session) => isIn(session, "ours") || isIn(session, "maybe"));
  if (near.length === 0) return /* @__PURE__ */ new Map();
  const since = isoTime(near.reduce((first, { startedAt = first }) => Math.min(first, startedAt), now) - DAY);
  const rules = rulesFor(config, { names, defaultBranch: clone.defaultBranch });
  const history = await readCloneHistory(clone, rules, { since, today: isoTime(now - now % DAY) }, names[0]);
  const isOurs = (other) => names.length === 0 || names.some((name) => sameRepository(name, other));
  const fates = await findLandings(near, { ...setting, history, isOurs });
  const proven = new Set(near.flatMap((session) => fates.get(session)?.isProven ? session.place.folder : []));
  const own = near.filter((session) => isIn(session, "ours") || proven.has(session.place.folder));
  const hasStrangers = near.some((session) => !own.includes(session) && fates.get(session)?.landings.length);
  const found = hasStrangers ? await findLandings(own, { ...setting, history, isOurs }) : fates;
  return new Map(present(own.map((session) => found.has(session) && [session, found.get(session)])));
}
async function knownUntil({ clone, now }) {
  const copies = `refs/remotes/*/${clone.defaultBranch}`;
  const newest = await gitLine(clone.history, [
    "for-each-ref",
    "--sort=-committerdate",
    "--format=%(committerdate:unix)",
    copies
  ]);
  const record = join(clone.gitFolder, "FETCH_HEAD");
  const isFetched = existsSync(record) && readFileSync(record, "utf8").includes(`'${clone.defaultBranch}'`);
  const fetched = isFetched ? statSync(record).mtimeMs : 0;
  const last = newest ? Math.min(now, Math.max(fetched, Number.parseInt(newest, 10) * 1e3)) : now;
  return isoTime(last - last % DAY);
}
function localSessionOf(session, fate, pricing, setting) {
  const { checkouts, now, comparedUntil } = setting;
  const run = session.id ?? digest(session.paths[0] ?? "");
  const runCostUsd = wholeCostOf([session], pricing);
  const markerOf = (fields) => defined({ ...fields, role: "assisted", run, runCostUsd: hasCost(fields) ? runCostUsd : void 0 });
  const anywhere = { times: [session.startedAt ?? 0] };
  const whole = workOf([partsByTime(session, [anywhere], checkouts).get(anywhere) ?? session], pricing, now);
  const later = fate.laterEdits.length > 0 && { times: fate.laterEdits };
  const parts = partsByTime(session, present([...fate.landings, later]), checkouts);
  const rest = later && parts.get(later);
  const landings = fate.landings.map((landing, index) => {
    const { commit, pullRequest, lines, share } = landing;
    const { fields } = workOf([parts.get(landing) ?? session], pricing, now);
    const engagement = markerOf({ ...fields, session: index === 0 ? fields.session : void 0 });
    return defined({ commit, pullRequest, lines, share: rounded(share, 2), engagement });
  });
  const stored = defined({
    at: isoTime(session.endedAt ?? 0),
    engagement: markerOf(whole.fields),
    activity: whole.activity,
    edited: fate.hasEdited || void 0,
    linesWritten: fate.linesWritten,
    landings,
    rest: rest ? markerOf({ ...workOf([rest], pricing, now).fields, session: void 0 }) : void 0,
    comparedUntil: fate.isUnsure ? void 0 : comparedUntil,
    requests: joinIds(sampleOf(session))
  });
  return { stored, warnings: whole.warnings };
}

export {
  stopsOf,
  topicsOf,
  partsOf,
  partOnBranch,
  linksAfter,
  targetsByRequest,
  joinToClone,
  knownUntil,
  localSessionOf
};
