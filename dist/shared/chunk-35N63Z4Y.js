import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  LEDGER_FILE,
  asBytes,
  bytesOf,
  dollarsIn,
  isLedgerPath,
  isOurs,
  isRecorded,
  isStated,
  notOurs
} from "./chunk-47Z4RGQT.js";
import {
  LANDING_DAYS,
  SESSIONS_VERSION,
  Z_95,
  localSessionsSchema,
  ratio,
  sessionFigures,
  wilson
} from "./chunk-VNPUIHI3.js";
import {
  commitsAlone,
  isMergeCommit,
  readEngagements
} from "./chunk-LKONKTPW.js";
import {
  SESSION_ID,
  WAITING_DAYS,
  formatStored,
  parseStored
} from "./chunk-WH2T2HV2.js";
import {
  SETTLING_DAYS,
  gatesDigest,
  isDue,
  isMaker,
  isRelanded,
  isRow,
  isWithheld
} from "./chunk-7KKQ24RU.js";
import {
  plural,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  DAY,
  HOUR,
  addDays,
  dateOf,
  isInside
} from "./chunk-R2RZ24HT.js";
import {
  COST_BASES,
  SESSION_OUTCOMES,
  hasCost
} from "./chunk-4DPCOUAP.js";
import {
  ascending,
  count,
  defined,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  UserError,
  _enum,
  boolean,
  int,
  messageOf,
  number,
  object,
  record,
  string
} from "./chunk-ACDDX23C.js";

// src/ledger/local-sessions.ts
var SESSIONS = {
  version: SESSIONS_VERSION,
  damaged: (where, cause) => new UserError(
    `${where} is damaged or is not this product's (${cause}), and was left as it is. Restore it from a backup, or delete it to forget the sessions whose logs are gone.`
  )
};
function parseLocalSessions(text, where) {
  return parseStored(SESSIONS, localSessionsSchema, text, where);
}
function formatLocalSessions({ repository, firstCommit, sessions }) {
  const schema = localSessionsSchema.shape.sessions.unwrap().element;
  return formatStored(SESSIONS, { repository, firstCommit }, { sessions: { schema, entries: sessions } });
}
function tokenCountOf({ tokens = {} }) {
  return sum(Object.values(tokens), (count2) => count2);
}
function mergeLocalSessions(remembered, fresh) {
  const byRun = new Map(remembered.map((session) => [session.engagement.run, session]));
  const isHere = new Set(fresh.map(({ engagement }) => engagement.run));
  const commitsOf = ({ landings }) => landings.map(({ commit }) => commit);
  const ofDeletedLogs = new Set(remembered.filter(({ engagement }) => !isHere.has(engagement.run)).flatMap(commitsOf));
  for (const session of fresh) {
    const earlier = byRun.get(session.engagement.run) ?? session;
    const news = commitsOf(session).filter((commit) => !commitsOf(earlier).includes(commit));
    const takesOthersLines = news.length > 0 && news.every((commit) => ofDeletedLogs.has(commit));
    const hasLostLandings = !session.comparedUntil && session.landings.length < earlier.landings.length;
    const hasLostLogs = tokenCountOf(session.engagement) < tokenCountOf(earlier.engagement);
    if (takesOthersLines || hasLostLandings || hasLostLogs && news.length === 0) continue;
    byRun.set(session.engagement.run, hasLostLogs ? withCostOf(earlier, session) : session);
  }
  return [...byRun.values()].sort(ascending(({ at, engagement }) => at + engagement.run));
}
function withCostOf({ engagement }, session) {
  const usdOf = ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd ?? 0;
  const partOf = (part) => {
    const share = usdOf(part) / usdOf(session.engagement) || 1 / session.landings.length;
    const [costUsd, minCostUsd] = [engagement.costUsd, engagement.minCostUsd].map((usd) => usd && usd * share);
    return defined({
      ...engagement,
      session: part.session,
      turns: part.turns,
      tokens: part.tokens,
      costUsd,
      minCostUsd
    });
  };
  const landings = session.landings.map((landing) => ({ ...landing, engagement: partOf(landing.engagement) }));
  return defined({ ...session, engagement, landings, rest: session.rest && partOf(session.rest) });
}
function fateOf({ at, edited, landings, comparedUntil = "" }, today) {
  if (landings.length > 0) return "landed";
  if (!edited && comparedUntil) return "no edits";
  if (addDays(at, LANDING_DAYS) > today) return "waiting";
  return comparedUntil >= addDays(at, WAITING_DAYS) ? "undelivered" : "unknown";
}
function enterLocalSessions(ledger, { sessions, unreadable }, window) {
  if (sessions.length + unreadable === 0) return;
  addNamedLandings(ledger, sessions);
  ledger.parked.push(...sessions.flatMap((session) => entriesOf(session, window.today)));
  const inWindow = sessions.filter(({ at }) => isInside(window, at));
  const idle = inWindow.filter((session) => fateOf(session, window.today) === "no edits");
  const idleUsd = sum(idle, ({ engagement }) => engagement.costUsd ?? Number.NaN);
  ledger.localSessions = {
    read: inWindow.length,
    withoutEdits: idle.length,
    withoutEditsUsd: Number.isNaN(idleUsd) ? null : rounded(idleUsd, 2),
    unreadable
  };
}
function addNamedLandings({ rows, pushes }, sessions) {
  const naming = groupBy(
    [...rows.values(), ...pushes].flatMap(
      (change) => [...change.engagements ?? [], ...change.checkpointed ?? []].map(({ run = "" }) => ({ run, change }))
    ),
    ({ run }) => SESSION_ID.exec(run)?.[0]
  );
  for (const { edited, landings, engagement } of sessions) {
    if (!edited || landings.length > 0) continue;
    for (const change of unique(naming.get(engagement.run ?? "")?.map((one) => one.change) ?? [])) {
      const { commit } = change;
      const pullRequest = isRow(change) ? change.number : void 0;
      const part = landings.length > 0 ? defined({ ...engagement, session: void 0, turns: void 0 }) : engagement;
      if (commit) landings.push(defined({ commit, pullRequest, lines: 0, share: 1, engagement: part }));
    }
  }
}
function entriesOf(session, today) {
  const { at, engagement, landings, rest } = session;
  const fate = fateOf(session, today);
  if (fate === "no edits") return [];
  if (fate !== "landed") return [{ at, engagement, local: fate }];
  return [
    ...landings.map(
      ({ commit, share, engagement: part }) => defined({ at, engagement: part, commit, share, local: fate })
    ),
    ...rest ? entriesOf({ ...session, engagement: rest, landings: [] }, today) : []
  ];
}

// src/measure/work/work-item.ts
var LEFT_OUT = ["other-bases", "dependency-bots", "backports", "automation", "untrusted", "excluded"];
var UNCORRECTED = { fix: {}, corrections: [] };
function observedOf({ row, push }) {
  return row ?? push;
}
function referenceOf({ row, push }) {
  return row ? { pullRequest: row.number } : { commit: push?.commit };
}
function isCounted({ leftOut, countedElsewhere }) {
  return !leftOut && !countedElsewhere;
}
function isOnlyRoutine({ leftOut, row }) {
  return leftOut === "automation" && row !== void 0 && !row.automation && row.base !== "other";
}
function hasRuns({ makers, reviewers }) {
  return makers.length + reviewers.length > 0;
}
function withOwnRuns(item) {
  if (!hasRuns(item)) return item;
  return {
    ...item,
    makers: item.makers.map((run) => ({ ...run })),
    reviewers: item.reviewers.map((run) => ({ ...run }))
  };
}
function isInSpend(item) {
  return isDecided(item) || item.outcome === "undelivered" || item.outcome === "unjoined";
}
function isUnmerged({ outcome }) {
  return outcome === "closed" || outcome === "rejected";
}
function isDecided({ outcome }) {
  return outcome === "merged" || outcome === "closed" || outcome === "rejected";
}
function isFinished(item) {
  return isDecided(item) || item.outcome === "undelivered";
}
function isAgentWork(item) {
  return isCounted(item) && item.makers.length > 0 && !item.push;
}
function isBaseline(item) {
  return isCounted(item) && item.makers.length === 0 && item.row !== void 0;
}
function isCountedPush(item) {
  return isCounted(item) && item.push !== void 0;
}
function paidEngagements(item) {
  return [...isCounted(item) ? item.makers : [], ...item.reviewers];
}
function unconfirmedOf(item) {
  const { reverts, fix, outcome } = item;
  if (outcome !== "merged" || reverts.length > 0 || fix.reverted === false) return [];
  return observedOf(item)?.reverts?.filter(({ evidence }) => evidence === "unconfirmed") ?? [];
}

// node_modules/simple-statistics/dist/simple-statistics.mjs
function sum2(x) {
  if (x.length === 0) {
    return 0;
  }
  let sum3 = x[0];
  let correction = 0;
  let transition;
  if (typeof sum3 !== "number") {
    return Number.NaN;
  }
  for (let i = 1; i < x.length; i++) {
    if (typeof x[i] !== "number") {
      return Number.NaN;
    }
    transition = sum3 + x[i];
    if (Math.abs(sum3) >= Math.abs(x[i])) {
      correction += sum3 - transition + x[i];
    } else {
      correction += x[i] - transition + sum3;
    }
    sum3 = transition;
  }
  return sum3 + correction;
}
function mean(x) {
  if (x.length === 0) {
    throw new Error("mean requires at least one data point");
  }
  return sum2(x) / x.length;
}
function sumNthPowerDeviations(x, n) {
  const meanValue = mean(x);
  let sum3 = 0;
  let tempValue;
  let i;
  if (n === 2) {
    for (i = 0; i < x.length; i++) {
      tempValue = x[i] - meanValue;
      sum3 += tempValue * tempValue;
    }
  } else {
    for (i = 0; i < x.length; i++) {
      sum3 += Math.pow(x[i] - meanValue, n);
    }
  }
  return sum3;
}
function quantileSorted(x, p) {
  const idx = (x.length - 1) * p;
  if (x.length === 0) {
    throw new Error("quantile requires at least one data point.");
  } else if (p < 0 || p > 1) {
    throw new Error("quantiles must be between 0 and 1");
  } else if (p === 1) {
    return x[x.length - 1];
  } else if (p === 0) {
    return x[0];
  } else if (idx % 1 !== 0) {
    const lower = Math.floor(idx);
    const upper = Math.ceil(idx);
    const fraction = idx - lower;
    return x[lower] + fraction * (x[upper] - x[lower]);
  } else {
    return x[idx];
  }
}
function quickselect(arr, k, left, right) {
  left = left || 0;
  if (right === void 0 || right === null) {
    right = arr.length - 1;
  }
  while (right > left) {
    if (right - left > 600) {
      const n = right - left + 1;
      const m = k - left + 1;
      const z = Math.log(n);
      const s = 0.5 * Math.exp(2 * z / 3);
      let sd = 0.5 * Math.sqrt(z * s * (n - s) / n);
      if (m - n / 2 < 0) sd *= -1;
      const newLeft = Math.max(left, Math.floor(k - m * s / n + sd));
      const newRight = Math.min(
        right,
        Math.floor(k + (n - m) * s / n + sd)
      );
      quickselect(arr, k, newLeft, newRight);
    }
    const t = arr[k];
    let i = left;
    let j = right;
    swap(arr, left, k);
    if (arr[right] > t) swap(arr, left, right);
    while (i < j) {
      swap(arr, i, j);
      i++;
      j--;
      while (arr[i] < t) i++;
      while (arr[j] > t) j--;
    }
    if (arr[left] === t) swap(arr, left, j);
    else {
      j++;
      swap(arr, j, right);
    }
    if (j <= k) left = j + 1;
    if (k <= j) right = j - 1;
  }
}
function swap(arr, i, j) {
  const tmp = arr[i];
  arr[i] = arr[j];
  arr[j] = tmp;
}
function quantile(x, p) {
  const copy = x.slice();
  if (Array.isArray(p)) {
    multiQuantileSelect(copy, p);
    const results = [];
    for (let i = 0; i < p.length; i++) {
      results[i] = quantileSorted(copy, p[i]);
    }
    return results;
  } else {
    const idx = quantileIndex(copy.length, p);
    quantileSelect(copy, idx, 0, copy.length - 1);
    return quantileSorted(copy, p);
  }
}
function quantileSelect(arr, k, left, right) {
  if (k % 1 === 0) {
    quickselect(arr, k, left, right);
  } else {
    k = Math.floor(k);
    quickselect(arr, k, left, right);
    quickselect(arr, k + 1, k + 1, right);
  }
}
function multiQuantileSelect(arr, p) {
  const positions = /* @__PURE__ */ new Set();
  for (let i = 0; i < p.length; i++) {
    const idx = quantileIndex(arr.length, p[i]);
    positions.add(Math.floor(idx));
    positions.add(Math.ceil(idx));
  }
  const indices = Array.from(positions).sort(compare);
  multiselect(arr, indices, 0, indices.length - 1, 0, arr.length - 1);
}
function multiselect(arr, indices, lo, hi, left, right) {
  if (lo > hi) return;
  const mid = lo + hi >> 1;
  quickselect(arr, indices[mid], left, right);
  multiselect(arr, indices, lo, mid - 1, left, indices[mid] - 1);
  multiselect(arr, indices, mid + 1, hi, indices[mid] + 1, right);
}
function compare(a, b) {
  return a - b;
}
function quantileIndex(len, p) {
  const idx = (len - 1) * p;
  if (p === 1) {
    return len - 1;
  } else if (p === 0) {
    return 0;
  } else if (idx % 1 !== 0) {
    return idx;
  } else {
    return idx;
  }
}
function median(x) {
  return +quantile(x, 0.5);
}
function variance(x) {
  if (x.length === 0) {
    throw new Error("variance requires at least one data point");
  }
  return sumNthPowerDeviations(x, 2) / x.length;
}
function standardDeviation(x) {
  if (x.length === 1) {
    return 0;
  }
  const v = variance(x);
  return Math.sqrt(v);
}
var COEFFICIENTS = [
  0.9999999999999971,
  57.15623566586292,
  -59.59796035547549,
  14.136097974741746,
  -0.4919138160976202,
  3399464998481189e-20,
  4652362892704858e-20,
  -9837447530487956e-20,
  1580887032249125e-19,
  -21026444172410488e-20,
  21743961811521265e-20,
  -1643181065367639e-19,
  8441822398385275e-20,
  -26190838401581408e-21,
  36899182659531625e-22
];
var g = 607 / 128;
var LOGSQRT2PI = Math.log(Math.sqrt(2 * Math.PI));
function gammaln(n) {
  if (n <= 0) {
    return Number.POSITIVE_INFINITY;
  }
  n--;
  let a = COEFFICIENTS[0];
  for (let i = 1; i < 15; i++) {
    a += COEFFICIENTS[i] / (n + i);
  }
  const tmp = g + 0.5 + n;
  return LOGSQRT2PI + Math.log(a) - tmp + (n + 0.5) * Math.log(tmp);
}
var SQRT_2PI$1 = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(z) {
  let sum3 = z;
  let tmp = z;
  for (let i = 1; i < 30; i++) {
    tmp *= z * z / (2 * i + 1);
    sum3 += tmp;
  }
  return Math.round((0.5 + sum3 / SQRT_2PI$1 * Math.exp(-z * z / 2)) * 1e4) / 1e4;
}
var standardNormalTable = [];
for (let z = 0; z <= 3.09; z += 0.01) {
  standardNormalTable.push(cumulativeDistribution(z));
}
function errorFunction(x) {
  const t = 1 / (1 + 0.5 * Math.abs(x));
  const tau = t * Math.exp(
    -x * x + ((((((((0.17087277 * t - 0.82215223) * t + 1.48851587) * t - 1.13520398) * t + 0.27886807) * t - 0.18628806) * t + 0.09678418) * t + 0.37409196) * t + 1.00002368) * t - 1.26551223
  );
  if (x >= 0) {
    return 1 - tau;
  } else {
    return tau - 1;
  }
}
var TWO_OVER_SQRT_PI = 2 / Math.sqrt(Math.PI);
var SQRT_2PI = Math.sqrt(2 * Math.PI);

// src/measure/after-merge.ts
var REVERT_DAYS = 14;
var GRACE_DAYS = 3;
function linesAddedBy(item) {
  const { lines, traced, size } = observedOf(item) ?? {};
  if (item.routine) return 0;
  if (!traced) return lines?.added ?? size?.additions;
  return lines?.added ?? traced.added ?? (traced.gap ? void 0 : traced.settled ? 0 : size?.additions);
}
function survivalOf(item) {
  const observed = observedOf(item);
  if (!observed?.lines?.added || item.row?.base || item.routine || isRelanded(observed)) return void 0;
  return observed.lines.kept / observed.lines.added;
}
function isRewritten(item) {
  return (survivalOf(item) ?? 1) < 0.5;
}
function wasFixed(item) {
  const { fixes, traced } = observedOf(item) ?? {};
  if (fixes?.length) return true;
  return traced && (!traced.gap || isWithheld(traced.gap)) ? false : void 0;
}
function hasOwnLanding({ row, push }) {
  return push !== void 0 || row?.outcome === "merged" && !row.base;
}
function linesAsOf({ ledger }, window) {
  return ledger.lineScan?.asOf ?? window.today;
}
function isUnmeasured(item, window) {
  const observed = observedOf(item);
  if (!observed || !hasOwnLanding(item) || item.routine || observed.lines || observed.traced?.settled) return false;
  if (isOverdue(item, window)) return !isRelanded(observed);
  if (observed.traced && !observed.traced.gap && item.ledger.lineScan?.stopped === void 0) return false;
  return !isRelanded(observed) && isDue(observed, linesAsOf(item, window));
}
function isOverdue(item, window) {
  const asOf = linesAsOf(item, window);
  if (item.ledger.source === "clone" || asOf >= window.today) return false;
  const late = Date.parse(window.today) - GRACE_DAYS * DAY;
  return Date.parse(asOf) < late && Date.parse(item.at) + SETTLING_DAYS * DAY <= late;
}
function lineNotes({ items, window }) {
  const merged = items.filter((item) => item.outcome === "merged" && isCounted(item) && !item.routine);
  const byLedger = groupBy(merged, ({ ledger }) => ledger);
  return [...byLedger].flatMap(
    ([{ repository }, own]) => notesOn(own, window).map((note) => byLedger.size > 1 ? `${repository}: ${note}` : note)
  );
}
function notesOn(merged, window) {
  const gapOf = (item) => observedOf(item)?.traced?.gap;
  const unknown = (matches, why) => {
    const amount = count(merged, matches);
    return amount > 0 && `Lines or follow-up fixes are unknown for ${plural(amount, "change")}: ${why}.`;
  };
  const isUntried = (item) => hasOwnLanding(item) && !gapOf(item) && (isUnmeasured(item, window) || wasFixed(item) === void 0);
  const scan = merged[0]?.ledger.lineScan;
  const carried = count(merged, ({ row }) => row?.base);
  return present([
    scan?.stopped !== void 0 && unknown(isUntried, scan.stopped),
    scan?.stopped === void 0 && unknown(
      (item) => !gapOf(item) && isUnmeasured(item, window) && isOverdue(item, window),
      `lines were last measured on ${dateOf(scan?.asOf ?? "")}. Run report again`
    ),
    scan?.stopped === void 0 && unknown(
      (item) => !gapOf(item) && isUnmeasured(item, window) && !isOverdue(item, window),
      "no report has measured that far back. Run report with this window"
    ),
    unknown(
      (item) => gapOf(item) === "missing",
      "the clone lacks files or commits that they need. Use a clone made without --filter or --depth"
    ),
    unknown(
      (item) => gapOf(item) === "too-large",
      "their diffs, or later ones in the same files, are too large to read. List such files under ignore-paths"
    ),
    unknown((item) => gapOf(item) === "off-branch", "their commits are not on a counted branch, as after a force-push"),
    carried > 0 && `Lines are not measured for ${plural(carried, "change")} that came in through a release or a stack. To measure a release's, name the branch that they were merged into under branches.`
  ]);
}
function intervalOfMean(shares) {
  const padded = [...shares, 0, 0, 1, 1];
  const [observed, centre] = [mean(shares), mean(padded)];
  const reach = Z_95 * standardDeviation(padded) / Math.sqrt(padded.length);
  return {
    low: Math.max(0, Math.min(observed, centre - reach)),
    high: Math.min(1, Math.max(observed, centre + reach))
  };
}
var afterMergeFigureFields = {
  linesAdded: int().nullable().describe("The lines that its merges added. Null where that is unknown for any of them."),
  settled: int().describe("Merges whose lines are measured."),
  lineSurvival: number().nullable().describe("The mean share of a merge's lines that stayed 30 days."),
  lineSurvivalInterval: object({ low: number(), high: number() }).nullable(),
  rewritten: int().nullable().describe("Settled merges that lost over half of their lines."),
  rewriteRate: number().nullable(),
  rewriteInterval: object({ low: number(), high: number() }).nullable(),
  fixed: int().nullable().describe("Merges with a follow-up fix."),
  fixRate: number().nullable(),
  fixInterval: object({ low: number(), high: number() }).nullable()
};
function afterMergeFigures(merged) {
  const survivals = present(merged.map(({ item }) => survivalOf(item)));
  const settled = survivals.length;
  const rewritten = count(merged, ({ item }) => isRewritten(item));
  const lookedFor = merged.map(({ item }) => wasFixed(item)).filter((found) => found !== void 0);
  const fixed = count(lookedFor, Boolean);
  const added = merged.map(({ item }) => linesAddedBy(item));
  return {
    linesAdded: added.includes(void 0) ? null : sum(added, (lines) => lines),
    settled,
    lineSurvival: settled > 0 ? mean(survivals) : null,
    lineSurvivalInterval: settled > 0 ? intervalOfMean(survivals) : null,
    rewritten: settled > 0 ? rewritten : null,
    rewriteRate: ratio(rewritten, settled),
    rewriteInterval: wilson(rewritten, settled),
    fixed: lookedFor.length > 0 ? fixed : null,
    fixRate: ratio(fixed, lookedFor.length),
    fixInterval: wilson(fixed, lookedFor.length)
  };
}

// src/measure/shares.ts
function wholeShare(item) {
  return { item, engagements: item.makers };
}
function sharesBy(items, nameOf) {
  const named = items.flatMap(
    (item) => [...groupBy(item.makers, nameOf)].map(([name, engagements]) => ({ name, item, engagements }))
  );
  return groupBy(named, ({ name }) => name);
}
function sharesWhere(items, matches) {
  return items.map((item) => ({ item, engagements: item.makers.filter(matches) })).filter(({ engagements }) => engagements.length > 0);
}
function isMerged({ item }) {
  return item.outcome === "merged";
}
function roleOf(engagements) {
  return engagements.some(({ role }) => role === "author") ? "author" : "assisted";
}
function having(shares, outcome, other = outcome) {
  return shares.filter(({ item }) => item.outcome === outcome || item.outcome === other);
}
function entriesOf2({ item, engagements }) {
  return item.entries.filter(({ work }) => work && engagements.includes(work.run));
}
function costOf({ engagements }) {
  const isKnown = engagements.length > 0 && engagements.every(({ costUsd }) => costUsd !== void 0);
  return isKnown ? sum(engagements, ({ costUsd }) => costUsd) : void 0;
}
function isMergedOnly({ item: { outcome, row, push, ledger }, engagements }) {
  if (outcome !== "merged") return false;
  return ledger.source === "clone" || push !== void 0 || row?.base !== void 0 || engagements.length > 0 && engagements.every(({ mergedOnly }) => mergedOnly);
}

// src/measure/statistics/sequential.ts
var MIXTURE_SIZE = 28;
function anytimeZ(size, alpha) {
  return Math.sqrt((1 + MIXTURE_SIZE / size) * Math.log((1 + size / MIXTURE_SIZE) / alpha ** 2));
}
var LEAST_RESULTS = 10;
var LEAST_EVIDENCE = 15;
function logLikelihood(successes, trials) {
  const term = (part) => part > 0 ? part * Math.log(part / trials) : 0;
  return term(successes) + term(trials - successes);
}
function lastChange(results) {
  const [size, total] = [results.length, count(results, ({ isSuccess }) => isSuccess)];
  let [before, best] = [0, { index: 0, evidence: LEAST_EVIDENCE }];
  for (const [index, { at, isSuccess }] of results.entries()) {
    const split = logLikelihood(before, index) + logLikelihood(total - before, size - index);
    const evidence = 2 * (split - logLikelihood(total, size));
    const maySplit = Math.min(index, size - index) >= LEAST_RESULTS && at !== results[index - 1]?.at;
    if (maySplit && evidence > best.evidence) best = { index, evidence };
    before += Number(isSuccess);
  }
  return best.index && best.index + lastChange(results.slice(best.index));
}

// src/measure/health.ts
var HEALTHS = ["ok", "rotting", "recent-drop", "failing-runs", "unmerged"];
var RECENT_CHANGES = 20;
var LEAST_MERGES_TO_ROT = 3;
var LEAST_UNMERGED = 10;
var MOSTLY = 0.75;
var LONGEST_RECORD = 300;
function recentChanges(shares) {
  return shares.filter(({ item }) => isDecided(item)).slice(-RECENT_CHANGES);
}
function isRotting(shares) {
  const merges = recentChanges(shares).filter(isMerged);
  return merges.length >= LEAST_MERGES_TO_ROT && count(merges, ({ item }) => item.reverts.length > 0) * 2 > merges.length;
}
function healthOf({ name, shares }, alerts) {
  if (isRotting(shares)) return "rotting";
  const own = new Set(shares.map(({ item }) => item));
  const isAboutIt = (alert) => alert.name === name || count(alert.items, (item) => own.has(item)) > alert.items.length * MOSTLY;
  const raised = HEALTHS.find((health) => alerts.some((alert) => alert.kind === health && isAboutIt(alert)));
  const recent = recentChanges(shares);
  return raised ?? (recent.length >= LEAST_UNMERGED && count(recent, isMerged) <= 1 ? "unmerged" : "ok");
}
function currentRecord(shares) {
  const finished = shares.filter(({ item }) => isFinished(item)).slice(-LONGEST_RECORD);
  const start = lastChange(finished.map(({ item }) => ({ at: item.at, isSuccess: item.kept })));
  return { current: finished.slice(start), earlier: finished.slice(0, start) };
}

// src/store/folder.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var FolderStore = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  isPublic = false;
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

// src/measure/costs/spend.ts
function spendEntries(shares, unshared = []) {
  return [...shares.filter(({ item }) => item.entries.length > 0 && isInSpend(item)).flatMap(entriesOf2), ...unshared];
}
function spendOf(entries) {
  return entries.length === 0 || entries.some(({ basis }) => basis === "unknown") ? null : dollarsIn(entries);
}
function spendFigures(shares, unshared, fromClone) {
  const [merged, unmerged] = [having(shares, "merged"), having(shares, "closed", "rejected")];
  const mergedCosts = present(merged.map(costOf));
  const withCost = mergedCosts.length + present(unmerged.map(costOf)).length;
  const [entries, open] = [spendEntries(shares, unshared), having(shares, "open", "waiting")];
  const [spend, kept] = [spendOf(entries), count(merged, ({ item }) => item.kept)];
  return {
    costPerMerged: ratio(
      sum(mergedCosts, (dollars) => dollars),
      mergedCosts.length
    ),
    costPerKept: spend === null ? null : ratio(spend, kept),
    costCoverage: ratio(withCost, merged.length + unmerged.length),
    withCost,
    mergedWithCost: mergedCosts.length,
    spend,
    stated: statedSpend(entries),
    spendOpen: fromClone && open.length === 0 ? null : openSpend(open),
    recorded: recordedDollars(entries.filter(isRecorded))
  };
}
function statedSpend(entries) {
  const stated = entries.filter(isStated);
  const usd = dollarsIn(stated);
  const is = stated.length < entries.length ? "least" : stated.every(isRecorded) ? "known" : "estimate";
  if (stated.length === 0 || usd === 0 && is !== "known") return null;
  return { usd, is, atApiRates: dollarsIn(stated.filter(({ isAtApiRates }) => isAtApiRates)) };
}
function openSpend(open) {
  const entries = open.flatMap(entriesOf2);
  return open.length > 0 && entries.length === 0 ? null : dollarsIn(entries);
}
function recordedDollars(entries) {
  if (entries.length === 0) return null;
  const on = (wanted) => sum(entries, ({ basis, usd }) => basis === wanted ? usd : 0);
  return { reported: on("reported"), priced: on("priced"), allocated: on("allocated") };
}

// src/measure/effort.ts
function effortFigures(merged) {
  const rows = present(merged.map(({ item }) => item.row?.effort && item.row));
  const touched = rows.flatMap(({ effort }) => effort?.touched ?? []);
  const rounds = rows.flatMap(({ effort }) => effort?.rounds || []);
  const hours = rows.map(
    ({ at, createdAt, effort }) => Math.max(0, Date.parse(at) - Date.parse(effort?.readyAt ?? createdAt)) / HOUR
  );
  return {
    untouchedRate: ratio(
      count(touched, (was) => !was),
      touched.length
    ),
    reviewRounds: rounds.length > 0 ? mean(rounds) : null,
    hoursToMerge: hours.length > 0 ? median(hours) : null
  };
}

// src/measure/figures.ts
var known = number().nullable();
var interval = object({ low: number(), high: number() }).nullable().describe("95% Wilson interval.");
var figuresSchema = object({
  name: string(),
  open: known,
  stale: known.describe("Open with no new commit for 30 days, however old. In no rate."),
  merged: int(),
  mergedOnly: int().describe("Merges known from evidence that an unmerged pull request cannot have. Not in acceptRate."),
  closed: known,
  rejected: known,
  reverted: int(),
  revertedUnconfirmed: int(),
  kept: int().describe("Merged and still in."),
  undelivered: known,
  approved: known,
  ciFailed: known.describe("Heads whose checks failed."),
  gatesPassed: known,
  gatesEscalated: known,
  sessions: record(_enum(SESSION_OUTCOMES), int()),
  turns: object({ edit: int(), oneShot: int() }),
  acceptRate: known,
  acceptInterval: interval,
  revertRate: known,
  revertInterval: interval,
  oneShotRate: known,
  oneShotInterval: interval,
  completedRate: known,
  completedInterval: interval,
  ...afterMergeFigureFields,
  untouchedRate: known.describe("The share of merges with no request for changes, and no commit by a second author."),
  reviewRounds: known.describe("The mean number of different commits that others reviewed, over reviewed merges."),
  hoursToMerge: known.describe("The median, from ready for review."),
  costPerMerged: known,
  costPerKept: known,
  costCoverage: known,
  withCost: int().describe("Decided pull requests with a known cost."),
  mergedWithCost: int(),
  spend: known.describe("All spend, with unknown costs estimated from their agent's like work. Null if one cannot be."),
  stated: object({
    usd: number(),
    is: _enum(["known", "estimate", "least"]).describe("least lacks costs that too little is known to estimate."),
    atApiRates: number().describe("The part that is priced at API rates, which a subscription does not pay.")
  }).nullable().describe("Spend as the report states it."),
  spendOpen: known.describe("The dollars recorded on work that is not decided yet."),
  recorded: record(_enum(COST_BASES), number()).nullable().describe("The dollars actually recorded, by basis."),
  rotting: boolean().optional().describe("On a workflow: its last 20 changes hold at least 3 merges, over half of them reverted."),
  health: _enum(HEALTHS).optional().describe("On a workflow: how its recent work is doing.")
});
function figuresOf(name, all, { unshared = [], fromClone = false } = {}) {
  const shares = all.filter(({ item }) => item.outcome !== "waiting" && item.outcome !== "dormant");
  const byOutcome = groupBy(shares, ({ item }) => item.outcome);
  const amountOf = (outcome) => byOutcome.get(outcome)?.length ?? 0;
  const [merged = [], unmerged] = [byOutcome.get("merged"), amountOf("closed") + amountOf("rejected")];
  const mergedOnly = count(merged, isMergedOnly);
  const accepted = merged.length - mergedOnly;
  const reverted = count(merged, ({ item }) => item.reverts.length > 0);
  const unlessClone = (value) => fromClone ? null : value;
  const unlessUnread = (part, value) => shares.some(({ item }) => item.push || item.row?.unknown?.includes(part)) ? null : unlessClone(value);
  const gates = shares.map(gatesOf);
  return {
    name,
    open: unlessClone(amountOf("open")),
    stale: unlessClone(count(all, ({ item }) => item.isStale)),
    merged: merged.length,
    mergedOnly,
    closed: unlessClone(amountOf("closed")),
    rejected: unlessClone(amountOf("rejected")),
    reverted,
    revertedUnconfirmed: count(merged, ({ item }) => unconfirmedOf(item).length > 0),
    kept: count(merged, ({ item }) => item.kept),
    undelivered: fromClone && !all.some(isLocal) ? null : amountOf("undelivered"),
    approved: unlessUnread("reviews", count(shares, isApproved)),
    ciFailed: unlessUnread(
      "checks",
      sum(shares, ({ item }) => item.row?.failedHeads?.length)
    ),
    gatesPassed: gates.includes(null) ? null : sum(gates, (one) => one?.passed),
    gatesEscalated: gates.includes(null) ? null : sum(gates, (one) => one?.escalated),
    acceptRate: ratio(accepted, accepted + unmerged),
    acceptInterval: wilson(accepted, accepted + unmerged),
    revertRate: ratio(reverted, merged.length),
    revertInterval: wilson(reverted, merged.length),
    ...sessionFigures(shares.filter(({ engagements }) => engagements.length > 0).flatMap((share) => share.engagements)),
    ...afterMergeFigures(merged),
    ...effortFigures(merged),
    ...spendFigures(all, unshared, fromClone)
  };
}
function isLocal({ engagements }) {
  return engagements.some((run) => run.isLocal);
}
function isApproved({ item, engagements }) {
  return item.row?.approved === true || engagements.some(({ handoff }) => handoff === "approved");
}
function gatesOf({ item: { row, config }, engagements }) {
  const own = present(engagements.map(({ gates }) => gates));
  if (own.length > 0)
    return { passed: sum(own, ({ passed }) => passed), escalated: sum(own, ({ escalated }) => escalated) };
  if (!config.gates?.length) return void 0;
  if (row?.gates && (!row.gatesOf || row.gatesOf === gatesDigest(config.gates))) return row.gates;
  return row?.unknown?.includes("checks") ? null : void 0;
}
function decidedIn({ merged, closed, rejected }) {
  return merged + (closed ?? 0) + (rejected ?? 0);
}

// src/classify/agents/minor-marks.ts
var LEAST_SHARE = 0.1;
function readWeighedEngagements(pull, sources, lines) {
  const all = { ...readEngagements(pull, sources), minor: [] };
  const agentsIn = (engagements) => unique(engagements.filter(isMaker).map(({ agent }) => agent));
  const makers = agentsIn(all.engagements.filter(({ mergedOnly }) => !mergedOnly));
  const [first, ...later] = pull.commits;
  if (!first || later.length === 0 || makers.length === 0 || pull.unlistedCommits) return all;
  const read = (facts) => agentsIn(readEngagements({ ...facts, state: "OPEN" }, sources).engagements);
  const fromStart = read({ ...pull, commits: [first] });
  const latecomers = makers.filter((agent) => !fromStart.includes(agent));
  if (latecomers.length === 0) return all;
  if (!lines) return { ...all, unsized: true };
  const sized = pull.commits.filter((commit) => !isMergeCommit(commit));
  if (sized.some(({ oid }) => !lines.has(oid))) return all;
  const linesIn = (commits2) => sum(commits2, (commit) => isMergeCommit(commit) ? 0 : lines.get(commit.oid));
  const marks = new Map(
    later.map((commit) => [
      commit,
      agentsIn(readEngagements(commitsAlone([commit]), { ...sources, parked: [] }).engagements)
    ])
  );
  const minor = latecomers.filter(
    (agent) => linesIn(later.filter((commit) => marks.get(commit)?.includes(agent))) < LEAST_SHARE * linesIn(sized)
  );
  if (minor.length === 0) return all;
  const isMinor = (engagement) => isMaker(engagement) && minor.includes(engagement.agent);
  const commits = pull.commits.filter(
    (commit) => !marks.get(commit)?.length || marks.get(commit)?.some((agent) => !minor.includes(agent))
  );
  const rest = readEngagements({ ...pull, commits }, sources).engagements.filter((one) => !isMinor(one));
  const tending = all.engagements.filter((one) => isMinor(one) && hasCost(one)).map((one) => ({ ...one, role: "reviewer" }));
  return { engagements: [...rest, ...tending], problems: all.problems, minor };
}

export {
  LEAST_SHARE,
  readWeighedEngagements,
  parseLocalSessions,
  formatLocalSessions,
  tokenCountOf,
  mergeLocalSessions,
  fateOf,
  enterLocalSessions,
  FolderStore,
  gammaln,
  errorFunction,
  LEFT_OUT,
  UNCORRECTED,
  observedOf,
  referenceOf,
  isCounted,
  isOnlyRoutine,
  hasRuns,
  withOwnRuns,
  isInSpend,
  isUnmerged,
  isDecided,
  isFinished,
  isAgentWork,
  isBaseline,
  isCountedPush,
  paidEngagements,
  unconfirmedOf,
  REVERT_DAYS,
  linesAddedBy,
  survivalOf,
  isRewritten,
  wasFixed,
  isUnmeasured,
  lineNotes,
  afterMergeFigures,
  wholeShare,
  sharesBy,
  sharesWhere,
  isMerged,
  roleOf,
  having,
  entriesOf2 as entriesOf,
  costOf,
  isMergedOnly,
  spendEntries,
  spendOf,
  statedSpend,
  anytimeZ,
  recentChanges,
  healthOf,
  currentRecord,
  figuresSchema,
  figuresOf,
  isApproved,
  gatesOf,
  decidedIn
};
