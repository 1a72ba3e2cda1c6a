import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ACCEPTED,
  REVERTED,
  SIGNIFICANCE,
  TOTAL,
  controlsAmong,
  groupOf,
  likeWork,
  makersUnshared,
  marginOf,
  measureDifference,
  weightOfEvents
} from "./chunk-LQFR46OV.js";
import {
  isFromClone
} from "./chunk-DQW3K3RT.js";
import {
  agentName,
  binomialTail,
  gapsIn,
  holm,
  isWithin,
  nearestNameHint,
  reasonsIncomplete,
  workItems
} from "./chunk-BEILHBIR.js";
import {
  REVERT_DAYS,
  anytimeZ,
  currentRecord,
  figuresOf,
  having,
  healthOf,
  isAgentWork,
  isBaseline,
  isCounted,
  isDecided,
  isMergedOnly,
  isRewritten,
  isUnmerged,
  observedOf,
  paidEngagements,
  recentChanges,
  sharesBy,
  sharesWhere,
  survivalOf,
  wholeShare
} from "./chunk-35N63Z4Y.js";
import {
  dollarsIn
} from "./chunk-47Z4RGQT.js";
import {
  ratio,
  sessionFigures,
  wilson
} from "./chunk-VNPUIHI3.js";
import {
  isPlainName
} from "./chunk-3LZFPCVK.js";
import {
  TOP_FOLDER,
  isHiddenFolder
} from "./chunk-CJT7ERQ3.js";
import {
  identityOf
} from "./chunk-WH2T2HV2.js";
import {
  beginningOf,
  isMaker
} from "./chunk-7KKQ24RU.js";
import {
  dollars,
  integer,
  percent,
  plural,
  points
} from "./chunk-2JOGQLJW.js";
import {
  DAY,
  addDays,
  dateOf,
  daysIn,
  isoTime,
  monthOf,
  widenedTo,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  ascending,
  compareText,
  count,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  _enum,
  object,
  string
} from "./chunk-ACDDX23C.js";

// src/measure/alerts/failing-runs.ts
var LAST_RUNS = 10;
var LEAST_FAILURES = 3;
var failingRuns = { kind: "failing-runs", title: "Failing runs", changes: "Failed", find };
function find({ items }) {
  const runs = items.flatMap(
    (item) => paidEngagements(item).filter(({ workflow }) => workflow).map((engagement) => ({ item, engagement, at: item.row?.createdAt ?? item.at }))
  );
  const byWorkflow = groupBy(runs.sort(ascending(({ at }) => at)), ({ engagement }) => engagement.workflow);
  return [...byWorkflow].flatMap(([name, all]) => {
    const last = onceEach(all).slice(-LAST_RUNS);
    const failed = last.filter((run) => hasErrored(run) || deliveredNothing(run));
    if (failed.length < LEAST_FAILURES || failed.length * 2 <= last.length) return [];
    const errored = count(failed, hasErrored);
    const how = present([
      errored > 0 && `${errored} errored`,
      errored < failed.length && `${failed.length - errored} delivered nothing`
    ]);
    const advice = errored > 0 ? "Read the log of a failed run" : "If it should open a pull request each time, read a run's log";
    const sentence = `The workflow ${name} is failing: of its last ${plural(last.length, "recorded run")}, up to ${dateOf(last.at(-1)?.at ?? "")}, ${how.join(" and ")}. ${advice}, and repair it or switch it off.`;
    return [{ dimension: "workflow", name, sentence, items: unique(failed.map(({ item }) => item)).reverse() }];
  }).sort(ascending(({ items: items2 }) => -items2.length));
}
function onceEach(runs) {
  const identityOf2 = ({ engagement: { agent, run } }, index) => run === void 0 ? index : `${agent}
${run}`;
  return [...new Map(runs.map((run, index) => [identityOf2(run, index), run])).values()];
}
function hasErrored({ engagement }) {
  return sessionFigures([engagement]).sessions.errored > 0;
}
function deliveredNothing({ item, engagement }) {
  return item.outcome === "undelivered" && engagement.role !== "reviewer";
}

// src/measure/comparisons/periods.ts
function periodsOf(shares, since, cases, others = []) {
  const [own, start] = [cases.of(shares), Date.parse(since)];
  const [a, b] = [own.filter(({ time }) => time >= start), own.filter(({ time }) => time < start)];
  const role = count(a, (one) => one.role === "author") * 2 >= a.length ? "author" : "assisted";
  return {
    a,
    b,
    controls: others.length > 0 ? controlsAmong(others, cases, [own]).map((list) => list.map((one) => ({ ...one, role }))) : [],
    stratumOf: (one) => one.source * 2 + Number(one.role === "author"),
    since: start,
    cases
  };
}

// src/measure/trends.ts
var TREND_DAYS = 30;
var MOST_PERIODS = 26;
var OLD_CLONE_DAYS = 7;
function acceptTrend({ total, baseline }, window, cases) {
  if (window.days < 2 * TREND_DAYS) return void 0;
  const [start, middle] = [addDays(window.last, 1 - 2 * TREND_DAYS), addDays(window.last, 1 - TREND_DAYS)];
  const since = ({ shares }, time) => shares.filter(({ item }) => item.at >= time);
  const sample = periodsOf(since(total, start), middle, cases, [{ shares: since(baseline, start) }]);
  const found = measureDifference(sample, ACCEPTED);
  const name = `the ${TREND_DAYS} days to ${dateOf(window.last)}`;
  return found && { ...found, recent: groupOf(name, since(total, middle), false) };
}
function oldCloneEnd(input) {
  const { repositories, window } = input;
  const newest = isFromClone(input) ? repositories[0]?.ledger.lineScan?.asOf : void 0;
  return newest && newest < addDays(window.last, -OLD_CLONE_DAYS) ? newest : void 0;
}
function chartedWindow(input) {
  const { window } = input;
  const end = oldCloneEnd(input);
  if (!end) return window;
  const days = Math.floor((Date.parse(end) - Date.parse(window.start)) / DAY);
  return windowEnding(Date.parse(end), Math.max(0, days));
}
function periodDays(input) {
  return 7 * Math.max(1, Math.ceil(Math.floor((chartedWindow(input).days + 1) / 7) / MOST_PERIODS));
}
function overTime(input, { shares }) {
  const window = chartedWindow(input);
  const days = periodDays(input);
  const end = Date.parse(addDays(window.last, 1));
  const byAge = groupBy(
    shares.filter(({ item }) => isDecided(item)),
    ({ item }) => Math.max(0, Math.floor((end - 1 - Date.parse(item.at)) / (days * DAY)))
  );
  const length = Math.floor((end - Date.parse(window.start)) / (days * DAY));
  return Array.from(
    { length },
    (_, age) => figuresOf(dateOf(addDays(window.last, 1 - days * (age + 1))), byAge.get(age) ?? [], {
      fromClone: isFromClone(input)
    })
  ).reverse();
}

// src/measure/alerts/fewer-merges.ts
var LEAST_RISE = 2;
var SIGNIFICANCE2 = 1e-3;
var fewerMerges = { kind: "fewer-merges", title: "A fee buys less", changes: "Merged lately", find: find2 };
function find2(situation) {
  if (reasonsIncomplete(situation).length > 0) return [];
  const { start, last, today } = chartedWindow(situation);
  const end = last < today ? addDays(last, 1) : last;
  const periods = Math.floor((Date.parse(end) - Date.parse(start)) / (TREND_DAYS * DAY));
  const lastDayOf = (age) => addDays(end, -1 - age * TREND_DAYS);
  const configs = [situation.shared ?? {}, ...situation.repositories.map(({ config }) => config)];
  return situation.groups.period.agents.flatMap(({ name, shares }) => {
    const paid = having(shares, "merged").filter(
      ({ engagements }) => engagements.some(({ origin }) => origin === "fee")
    );
    const byAge = groupBy(
      paid,
      ({ item }) => Math.floor((Date.parse(end) - 1 - Date.parse(item.at)) / (TREND_DAYS * DAY))
    );
    const periodAt = (age) => {
      const days = daysIn({ first: dateOf(addDays(lastDayOf(age + 1), 1)), last: dateOf(lastDayOf(age)) });
      const fees = days.map((day) => feeOf(name, monthOf(day), configs));
      const fee = fees.includes(0) ? 0 : sum(fees, (usd) => usd) / days.length;
      return { merges: byAge.get(age) ?? [], fee, to: dateOf(lastDayOf(age)) };
    };
    const [now, ...earlier] = Array.from({ length: periods }, (_, age) => periodAt(age));
    const [best] = earlier.filter(({ fee }) => fee > 0).sort(ascending(({ merges }) => -merges.length));
    if (!now?.fee || !best) return [];
    const [few, many] = [now.merges.length, best.merges.length];
    const isDearer = now.fee * many >= LEAST_RISE * best.fee * few && many >= LEAST_RISE * few;
    if (!isDearer || binomialTail(many, few + many, 0.5) > SIGNIFICANCE2) return [];
    const price = few > 0 ? `comes to ${dollars(now.fee / few)} a merge` : "bought nothing";
    const sentence = `${name} had ${plural(few, "merge")} under its flat fee in the ${TREND_DAYS} days to ${now.to}, against ${integer(many)} in the ${TREND_DAYS} to ${best.to}. The fee of ${dollars(now.fee)} ${price}, against ${dollars(best.fee / many)} a merge then. Give it more work, or ${few > 0 ? "move to a smaller plan" : "cancel it"}.`;
    return [{ dimension: "agent", name, sentence, items: now.merges.map(({ item }) => item).reverse() }];
  });
}
function feeOf(agent, month, configs) {
  return sum(
    configs,
    (config) => sum(
      Object.entries(config.costs ?? {}).flatMap(([name, fees]) => agentName(config, name) === agent ? fees : []),
      ({ monthly, from = month, until = month, role }) => from <= month && month <= until && role !== "reviewer" ? monthly : 0
    )
  );
}

// src/measure/alerts/idle-fee.ts
var MOST_MONTHS_NAMED = 3;
var idleFees = { kind: "idle-fee", title: "An idle fee", changes: "Not merged", find: find3 };
function find3(situation) {
  const { unshared, items, window, repositories } = situation;
  if (reasonsIncomplete(situation).length > 0) return [];
  const idle = unshared.filter(({ origin, usd }) => origin === "fee" && usd > 0).map(({ scope, at, usd, ledger }) => ({ ...scope, month: monthOf(at), usd, ledger, origin: "fee" })).filter((fee) => isWhole(fee.month, window) && existedIn(fee, repositories)).filter((fee) => !items.some((item) => item.at.startsWith(fee.month) && isMergeUnder(fee, item)));
  return [...groupBy(idle, ({ agent }) => agent)].sort(ascending(([, fees]) => -dollarsIn(fees))).map(([name, fees]) => {
    const months = unique(fees.map(({ month }) => month)).sort();
    const when = months.length > MOST_MONTHS_NAMED ? `${months.length} months from ${months[0]} to ${months.at(-1)}` : months.join(", ");
    const lack = unique(fees.map((fee) => lackOf(fee, situation))).join(" and ");
    const unmerged = items.filter(
      (item) => isCounted(item) && item.outcome !== "merged" && months.includes(monthOf(item.at)) && item.makers.some(({ agent }) => agent === name)
    );
    const hasMergedSince = items.some(
      (item) => months.every((month) => month < monthOf(item.at)) && fees.some((fee) => isMergeUnder(fee, item))
    );
    const advice = hasMergedSince ? "It has merged since. If it was not paid for then, set the fee's months in the configuration." : "If there is none, cancel it, and set the fee's last month in the configuration.";
    return {
      dimension: "agent",
      name,
      sentence: `${name} cost ${dollars(dollarsIn(fees))} in fees for ${when}, with ${lack}. Work that carries no mark of it, or is done elsewhere, is not seen. ${advice}`,
      items: unmerged.reverse()
    };
  });
}
function lackOf({ role, workflow, ledger }, { repositories }) {
  const what = role === "reviewer" ? "no review" : role ? `no merge as ${role}` : "no merge";
  return `${what}${workflow ? ` by ${workflow}` : ""}${ledger && repositories.length > 1 ? ` in ${ledger.repository}` : ""}`;
}
function isMergeUnder(fee, item) {
  return item.outcome === "merged" && isCounted(item) && (fee.ledger ?? item.ledger) === item.ledger && item.makers.some((one) => isWithin(fee, one));
}
function existedIn({ month, ledger }, repositories) {
  const ledgers = ledger ? [ledger] : repositories.map((data) => data.ledger);
  return ledgers.some((one) => dateOf(beginningOf(one) ?? "") <= `${month}-01`);
}
function isWhole(month, { start, last, today }) {
  return `${month}-01T00:00:00Z` >= start && [addDays(last, 1), today].every((end) => monthOf(end) > month);
}

// src/measure/alerts/outsiders.ts
var MOST_LEFT_OUT = 1 / 5;
var outsiders = { kind: "outsiders", title: "Not the whole picture", changes: "Left out", find: find4 };
function find4({ items }) {
  const theirs = items.filter(({ leftOut, makers }) => leftOut === "untrusted" && makers.length > 0);
  const ours = items.filter((item) => isAgentWork(item) && item.row);
  const all = theirs.length + ours.length;
  if (theirs.length <= all * MOST_LEFT_OUT) return [];
  const [counted, together] = [
    acceptRateOf(items.filter(isAgentWork)),
    acceptRateOf([...theirs, ...items.filter(isAgentWork)])
  ];
  const effect = percent(together) === percent(counted) ? "" : ` With them, the accept rate would be ${percent(together)}${counted === null ? "" : `, not ${percent(counted)}`}.`;
  const sentence = `The figures leave out ${integer(theirs.length)} of ${plural(all, "agent pull request")} (${percent(theirs.length / all)}), from untrusted forks.${effect} Anyone can open one and name any agent in it. To count them, set trust in the configuration.`;
  return [{ dimension: "total", name: TOTAL, sentence, items: theirs.reverse() }];
}
function acceptRateOf(items) {
  const offered = items.filter((item) => isDecided(item) && !isMergedOnly(wholeShare(item)));
  return ratio(
    count(offered, ({ outcome }) => outcome === "merged"),
    offered.length
  );
}

// src/measure/alerts/recent-drop.ts
var RECENT_DAYS = 14;
var LEAST_FALL = 1.3;
var SYMPTOMS = [
  {
    outcome: ACCEPTED,
    bad: 0,
    describe: ({ sizes: [n, m], means: [now, before] }, when) => `${integer(Math.round(now * n))} of ${plural(n, "pull request")} accepted ${when} (${percent(now)}), against ${percent(before)} of ${integer(m)} before`,
    advice: "Read why they were closed, and check what changed in its prompt, model or tasks."
  },
  {
    // Recent merges have had less time to be reverted, so this errs towards silence.
    outcome: REVERTED,
    bad: 1,
    describe: ({ sizes: [n, m], means: [now, before] }, when) => `${integer(Math.round(now * n))} of its ${plural(n, "merge")} ${when} reverted (${percent(now)}), against ${percent(before)} of ${integer(m)} before`,
    advice: "Read the reverts, and review its changes more closely until the cause is found."
  }
];
var recentDrops = { kind: "recent-drop", title: "A recent drop", changes: "Went badly", find: find5 };
function find5({ groups, window, cases }) {
  const since = addDays(window.last, 1 - RECENT_DAYS);
  const work = groups.period.total.shares.map(({ item }) => item);
  const testOf = (dimension, name, shares, symptom) => {
    const { a, b } = likeWork(periodsOf(shares, since, cases), symptom.outcome.applies);
    const meanOf = (own) => sum(own, symptom.outcome.value) / own.length;
    const rates = { sizes: [a.length, b.length], means: [meanOf(a), meanOf(b)] };
    return a.length > 0 ? [{ dimension, name, symptom, shares, recent: a, ...rates }] : [];
  };
  const testsAlong = (dimension) => [...sharesBy(work, (one) => one[dimension])].flatMap(
    ([name, shares]) => SYMPTOMS.flatMap((symptom) => testOf(dimension, name, shares, symptom))
  );
  const workflows = testsAlong("workflow");
  const tests = [
    ...workflows,
    ...testsAlong("agent").filter((agent) => !workflows.some((other) => isSameWork(agent, other)))
  ];
  const suspects = tests.filter(hasFallen);
  const othersFor = (symptom) => {
    const fallen = new Set(
      suspects.filter((one) => one.symptom === symptom).flatMap(({ shares }) => shares.map(({ item }) => item))
    );
    const agents = [...groups.by.workflow, ...groups.period.agents].map(({ shares }) => ({
      shares: shares.filter(({ item }) => !fallen.has(item))
    }));
    return [groups.baseline, groups.pushes.baseline, ...agents];
  };
  const others = new Map([...groupBy(suspects, ({ symptom }) => symptom).keys()].map((one) => [one, othersFor(one)]));
  const chanceOf = (test) => {
    if (!hasFallen(test)) return 1;
    const { shares, symptom } = test;
    const found = measureDifference(periodsOf(shares, since, cases, others.get(symptom)), symptom.outcome);
    return found && found.difference > 0 === (symptom.bad === 1) ? found.p / 2 : 1;
  };
  const weights = tests.map(weightOfEvents);
  const corrected = holm(tests.map(chanceOf), weights);
  const drops = tests.map((test, index) => ({ ...test, luck: corrected[index] ?? 1 })).filter(({ luck }) => luck <= SIGNIFICANCE);
  const isExplained = ({ dimension, name, shares, symptom }) => {
    const named = drops.filter((drop) => drop.dimension === "workflow" && drop.symptom === symptom);
    const theirs = new Set(named.flatMap((drop) => drop.shares.map(({ item }) => item)));
    const rest = shares.filter(({ item }) => !theirs.has(item));
    if (dimension === "workflow" || rest.length === shares.length) return false;
    const allowance = sum(weights, (weight) => weight);
    return testOf(dimension, name, rest, symptom).every(
      (test) => chanceOf(test) * allowance > SIGNIFICANCE * weightOfEvents(test)
    );
  };
  const when = `in the ${RECENT_DAYS} days to ${dateOf(window.last)}`;
  const gravestFirst = drops.filter((drop) => !isExplained(drop)).sort(ascending(({ luck }) => luck));
  return [...groupBy(gravestFirst, ({ dimension, name }) => `${dimension} ${name}`).values()].flatMap(
    (own) => own.slice(0, 1).map(({ dimension, name, luck, symptom }) => ({
      dimension,
      name,
      sentence: `${dimension === "workflow" ? "The workflow " : ""}${name} has got worse: ${own.map((drop) => drop.symptom.describe(drop, when)).join("; and ")}. Luck alone would give such a fall in under 1 report in ${oddsOf(luck)}. ${symptom.advice}`,
      items: own.flatMap(({ recent, symptom: { outcome, bad } }) => recent.filter((one) => outcome.value(one) === bad)).map(({ item }) => item).sort(ascending(({ at }) => at)).reverse()
    }))
  );
}
function hasFallen({ sizes: [n, m], means: [now, before], symptom }) {
  const rate = (now * n + before * m) / (n + m);
  const fall = symptom.bad === 1 ? now - before : before - now;
  return fall > LEAST_FALL * Math.sqrt(rate * (1 - rate) * (1 / n + 1 / m));
}
function isSameWork(one, other) {
  return one.symptom === other.symptom && one.shares.length === other.shares.length && one.shares.every(({ item }, index) => other.shares[index]?.item === item);
}
function oddsOf(chance) {
  return integer([1e3, 100].find((odds) => chance < 1 / odds) ?? 20);
}

// src/measure/alerts/rule.ts
var findingSchema = object({
  dimension: _enum(["agent", "workflow", "total"]),
  name: string(),
  sentence: string()
});

// src/measure/alerts/stale.ts
var LEAST_STALE = 5;
var staleWork = { kind: "stale", title: "Stale work", changes: "Stale", find: find6 };
function find6({ groups }) {
  return groups.by.agent.flatMap(({ name, shares }) => {
    const stale = shares.map(({ item }) => item).filter(({ isStale }) => isStale);
    const merged = having(shares, "merged").length;
    if (stale.length < LEAST_STALE || stale.length <= merged) return [];
    const sentence = `${name} has ${plural(stale.length, "open pull request")} with no new commit for 30 days, against ${integer(merged)} merged in this period. They are in no rate, so its accept rate leaves out work that nobody took. Merge or close them, and give it less to do if nobody has time to review.`;
    return [{ dimension: "agent", name, sentence, items: stale.reverse() }];
  }).sort(ascending(({ items }) => -items.length));
}

// src/measure/alerts/alerts.ts
var RULES = [recentDrops, failingRuns, idleFees, fewerMerges, staleWork, outsiders];
var alertSchema = object({ kind: _enum(RULES.map(({ kind }) => kind)), ...findingSchema.shape });
function raiseAlerts(situation) {
  const doubt = reasonsIncomplete(situation).length > 0 ? " The scan is incomplete, so these counts may change." : "";
  return RULES.flatMap(
    ({ find: find7, ...rule }) => find7(situation).map((finding) => ({ ...rule, ...finding, sentence: finding.sentence + doubt }))
  );
}

// src/measure/lessons.ts
var LEAST_TIMES = 3;
var MOST_CHECKS = 3;
var MOST_FOLDERS = 2;
var LONGEST_FOLDER = 60;
var MOST_WORDS_IN_FOLDER = 6;
var LEAST_CONTRAST = 0.3;
var ROUND_SIZES = [50, 100, 200, 300, 500, 1e3, 2e3, 5e3];
var FATES = {
  closed: isUnmerged,
  reverted: (item) => item.reverts.length > 0,
  rewritten: isRewritten
};
function lessonsFrom(recent, settled) {
  const [changes, older] = [recent.map(({ item }) => item), settled.map(({ item }) => item)];
  const merged = changes.filter((item) => !isUnmerged(item));
  return {
    checks: failingChecks(changes),
    folders: [...badFolders(changes, "closed"), ...badFolders(merged, "reverted"), ...badFolders(older, "rewritten")],
    size: tooLarge(changes)
  };
}
function failedChecksOf({ row }) {
  return row?.fork ? [] : row?.failedChecks?.filter(isPlainName) ?? [];
}
function failingChecks(items) {
  return [...groupBy(items.flatMap(failedChecksOf), (name) => name)].map(([name, { length }]) => ({ name, times: length, among: items.length })).filter(({ times }) => times >= LEAST_TIMES).sort((a, b) => b.times - a.times || compareText(a.name, b.name)).slice(0, MOST_CHECKS);
}
function tallyOf(items, isInside, wentWrong) {
  const [inside, outside] = [items.filter(isInside), items.filter((item) => !isInside(item))];
  const times = count(inside, wentWrong);
  const elsewhere = outside.length < LEAST_TIMES ? 0 : count(outside, wentWrong) / outside.length;
  const isLesson = times >= LEAST_TIMES && times / inside.length >= Math.max(0.5, elsewhere + LEAST_CONTRAST);
  return isLesson ? { times, among: inside.length } : void 0;
}
function byFit(a, b) {
  return 2 * b.times - b.among - (2 * a.times - a.among);
}
function foldersOf(item) {
  const { folder = TOP_FOLDER } = observedOf(item) ?? {};
  if (item.row?.fork || item.config.areas === false || folder === TOP_FOLDER || isHiddenFolder(folder)) return [];
  return folder.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/"));
}
function isPlainFolder(folder) {
  const isShort = folder.length <= LONGEST_FOLDER && folder.split(/[\W_]+/).length <= MOST_WORDS_IN_FOLDER;
  return isShort && !folder.includes(" ") && folder.split("/").every(isPlainName);
}
function badFolders(items, fate) {
  const found = [...new Set(items.flatMap(foldersOf))].flatMap((name) => {
    const tally = tallyOf(items, (item) => foldersOf(item).includes(name), FATES[fate]);
    const isParentOfAll = items.length - (tally?.among ?? 0) < LEAST_TIMES && count(items, (item) => foldersOf(item).at(-1) === name) * 2 < items.length;
    return tally && !isParentOfAll ? [{ name, fate, ...tally }] : [];
  }).sort((a, b) => byFit(a, b) || b.name.length - a.name.length || compareText(a.name, b.name));
  const overlap = (a, b) => `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);
  return found.filter(({ name }, index) => !found.slice(0, index).some((better) => overlap(name, better.name))).filter(({ name }) => isPlainFolder(name)).slice(0, MOST_FOLDERS);
}
function tooLarge(items) {
  const sized = items.filter(({ row }) => row?.size?.additions !== void 0);
  const linesOf = ({ row }) => (row?.size?.additions ?? 0) + (row?.size?.deletions ?? 0);
  const limits = ROUND_SIZES.filter(
    (lines) => count(sized, (item) => linesOf(item) <= lines && !isUnmerged(item)) >= LEAST_TIMES
  );
  return limits.flatMap((lines) => {
    const tally = tallyOf(sized, (item) => linesOf(item) > lines, isUnmerged);
    return tally ? [{ lines, ...tally }] : [];
  }).sort((a, b) => byFit(a, b) || b.lines - a.lines)[0];
}

// src/measure/track-record.ts
var NO_HISTORY = { items: [], unshared: [], baselineSurvival: null };
function workOnRecord(input) {
  const starts = present(input.repositories.flatMap(({ ledger: { scan } }) => [scan.knownSince, scan.recordSince]));
  return workItems({ ...input, window: widenedTo(input.window, starts.sort()[0] ?? input.window.start) });
}
function agentHistory(input) {
  const work = workOnRecord(input);
  return {
    items: work.items.filter(isAgentWork),
    unshared: makersUnshared(work),
    baselineSurvival: meanSurvival(work.items.filter(isBaseline))
  };
}
function meanSurvival(items) {
  const survivals = present(items.filter(({ outcome }) => outcome === "merged").map(survivalOf));
  return ratio(
    sum(survivals, (share) => share),
    survivals.length
  );
}
function trackRecord(shares) {
  const recent = recentChanges(shares);
  const settled = recentChanges(having(shares, "merged").filter(({ item }) => survivalOf(item) !== void 0));
  return { recent: figuresOf("", recent), settled: figuresOf("", settled), lessons: lessonsFrom(recent, settled) };
}

// src/measure/trials/runs.ts
var LONGEST_WAIT_DAYS = 2 * REVERT_DAYS;
var LONGEST_STREAK = 20;
function draw(trial, turn, arms) {
  return arms.toSorted()[Number.parseInt(digest(`${trial}
${turn}`), 16) % arms.length];
}
function runsByTrial(items) {
  const stamps = items.filter(
    ({ isUntrusted, leftOut, countedElsewhere }) => !isUntrusted && !countedElsewhere && leftOut !== "backports" && leftOut !== "excluded"
  ).flatMap((item) => [...item.makers, ...item.reviewers].map((run) => ({ item, run })));
  return new Map([...groupBy(stamps, ({ run }) => run.trial)].map(([name, own]) => [name, runsAmong(own)]));
}
function runsAmong(stamps) {
  const draws = [...groupBy(stamps, ({ run }) => run.arm ?? "").values()].flatMap(drawsAmong);
  const deliverers = deliverersAmong(stamps);
  const runs = draws.map((own) => runOf(own, deliverers)).sort(ascending(({ start }) => start));
  const undrawn = streaksIn(runs);
  let latest = 0;
  return runs.map((run) => {
    latest = Math.max(latest, run.judgedFrom);
    return { ...run, judgedFrom: latest, isDrawn: !undrawn.has(run) };
  });
}
function drawsAmong(stamps) {
  const drawKey = ({ workflow, draw: draw2 }) => draw2 && `${workflow} ${draw2}`;
  const byChange = [...groupBy(stamps, ({ item, run }) => drawKey(run) ?? item).values()];
  const identity = (own) => own.map(({ run }) => drawKey(run) ?? identityOf(run)).find(Boolean);
  return [...groupBy(byChange, (own) => identity(own) ?? own).values()].map((changes) => changes.flat());
}
function deliverersAmong(stamps) {
  const makers = stamps.filter(({ run }) => isMaker(run));
  const last = (own) => present([own.findLast(({ run }) => run.session?.outcome !== "errored") ?? own.at(-1)]);
  return new Set([...groupBy(makers, ({ item }) => item).values()].flatMap(last));
}
function streaksIn(runs) {
  const streaks = [];
  for (const run of runs) {
    const last = streaks.at(-1);
    if (last && last[0]?.arm === run.arm) last.push(run);
    else streaks.push([run]);
  }
  return new Set(streaks.slice(2).flatMap((streak) => streak.length >= LONGEST_STREAK ? streak : []));
}
function runOf(stamps, deliverers) {
  const items = unique(stamps.map(({ item }) => item));
  const start = Math.min(...stamps.map(({ item, run }) => Date.parse(run.at ?? item.row?.createdAt ?? item.at)));
  const knownFrom = ({ outcome, at }) => outcome === "open" || outcome === "waiting" ? Infinity : Date.parse(at) + (outcome === "merged" ? REVERT_DAYS * DAY : 0);
  const delivered = stamps.filter(
    (stamp) => deliverers.has(stamp) && stamp.item.outcome === "merged" && stamp.item.leftOut !== "other-bases"
  );
  return {
    trial: stamps[0]?.run.trial ?? "",
    arm: stamps[0]?.run.arm,
    isDrawn: true,
    turn: Number(/^(\d+)(\.\d+)?$/.exec(stamps[0]?.run.draw ?? "")?.[1]) || void 0,
    items,
    start,
    judgedFrom: Math.min(start + LONGEST_WAIT_DAYS * DAY, Math.max(start + REVERT_DAYS * DAY, ...items.map(knownFrom))),
    stays: delivered.map(({ item: { at, kept, reverts } }) => ({
      from: Date.parse(at),
      until: kept ? Infinity : Date.parse(reverts[0]?.at ?? at)
    })),
    cost: stamps.every(({ run }) => run.costUsd !== void 0) ? sum(stamps, ({ run }) => run.costUsd) : void 0,
    hasFee: stamps.some(({ run }) => run.origin === "fee")
  };
}
function isKeptAt({ stays }, time) {
  return stays.some(({ from, until }) => from < time && time <= until);
}

// src/measure/trials/look.ts
var KEPT_ALPHA = 0.04;
var COST_ALPHA = 0.01;
var SPLIT_ALPHA = 1e-3;
var UNEVEN_Z = 2.58;
var LEAST_RUNS = 15;
var LEAST_COST_COVERAGE = 0.8;
var STRAY_SHARE = 0.1;
var MOST_TURNS_PER_RUN = 3;
function finalLook(runs, lastNight, margin) {
  const first = Math.ceil((runs[0]?.judgedFrom ?? lastNight) / DAY) * DAY;
  for (let night = first; night < lastNight; night += DAY) {
    const look = lookAt(runs, night, margin);
    if (look.winner || isLopsided(look.arms.map(({ judged }) => judged))) return look;
  }
  return lookAt(runs, lastNight, margin);
}
function lookAt(runs, night, margin) {
  const all = armsAt(runs, night).sort((a, b) => b.runs - a.runs || compareText(a.name, b.name));
  const strays = all.slice(2).filter((arm) => arm.runs <= (all[0]?.runs ?? 0) * STRAY_SHARE);
  const arms = all.filter((arm) => !strays.includes(arm)).sort(ascending(({ name }) => name));
  const [started, judged] = [arms.map((arm) => arm.runs), arms.map((arm) => arm.judged)];
  const split = isLopsided(started) || isLopsided(judged) ? "lopsided" : imbalanceOf(started) > UNEVEN_Z ? "uneven" : "fair";
  if (arms.length < 2 || judged.includes(0)) return { night, arms, strays, split };
  const pairs = pairsAmong(arms);
  const closest = (a) => arms.flatMap((b) => a === b ? [] : matchOf(a, b, margin, pairs)).sort(ascending(strengthOf)).slice(0, 1);
  const [match] = arms.flatMap(closest).sort((x, y) => byPromise(x, y, margin));
  if (split !== "fair" || !match || !isWin(match)) return { night, arms, strays, split, match };
  const missing = unstampedDraws(runs, night, arms);
  const atWorst = (arm) => withFailures(
    arm,
    count(missing, (name) => name === arm.name)
  );
  const holds = isWin(matchOf(atWorst(match.a), atWorst(match.b), margin, pairs));
  return { night, arms, strays, split: holds ? split : "uneven", match, winner: holds ? match.a : void 0 };
}
function isWin({ verdict }) {
  return verdict === "better" || verdict === "same-output-less-spend";
}
function unstampedDraws(runs, night, arms) {
  const turns = new Set(present(runs.map(({ turn, judgedFrom }) => judgedFrom <= night ? turn : void 0)));
  const [first = 0, ...later] = [...turns].sort((a, b) => a - b);
  const span = (later.at(-1) ?? first) - first;
  if (span > turns.size * MOST_TURNS_PER_RUN) return [];
  for (const { turn = 0, start } of runs) if (start < night) turns.add(turn);
  const names = arms.map(({ name }) => name);
  return Array.from({ length: span }, (_, index) => first + index).filter((turn) => !turns.has(turn)).map((turn) => draw(runs[0]?.trial ?? "", String(turn), names));
}
function withFailures(arm, lost) {
  const { costs: costs2, judged } = arm;
  const scale = (judged + lost) / judged;
  return {
    ...arm,
    judged: judged + lost,
    costs: { ...costs2, known: costs2.known * scale, total: costs2.total * scale, squares: costs2.squares * scale }
  };
}
function pairsAmong({ length }) {
  return length * (length - 1) / 2;
}
function armsAt(runs, night) {
  const arms = /* @__PURE__ */ new Map();
  for (const run of runs) {
    const { arm: name, cost } = run;
    if (run.start >= night) break;
    if (name === void 0 || !run.isDrawn) continue;
    const arm = arms.get(name) ?? emptyArm(name);
    arms.set(name, arm);
    arm.runs++;
    if (run.judgedFrom > night) continue;
    const kept = Number(isKeptAt(run, night));
    arm.judged++;
    arm.kept += kept;
    arm.hasFee ||= run.hasFee;
    if (cost === void 0) continue;
    arm.costs.known++;
    arm.costs.total += cost;
    arm.costs.squares += cost ** 2;
    arm.costs.kept += kept;
    arm.costs.totalOfKept += cost * kept;
  }
  return [...arms.values()];
}
function emptyArm(name) {
  const costs2 = { known: 0, total: 0, squares: 0, kept: 0, totalOfKept: 0 };
  return { name, runs: 0, judged: 0, kept: 0, hasFee: false, costs: costs2 };
}
function imbalanceOf(counts) {
  const [total, share] = [sum(counts, (runs) => runs), 1 / Math.max(2, counts.length)];
  return Math.max(0, ...counts.map((runs) => Math.abs(runs - total * share))) / Math.sqrt(total * share * (1 - share) || 1);
}
function isLopsided(counts) {
  const total = sum(counts, (runs) => runs);
  return total > 0 && imbalanceOf(counts) > anytimeZ(total, SPLIT_ALPHA / Math.max(1, counts.length - 1));
}
function varianceOf({ kept, judged }) {
  const share = (kept + 2) / (judged + 4);
  return share * (1 - share);
}
function costPerRun({ costs: costs2, judged }) {
  return costs2.known > 0 && costs2.known >= judged * LEAST_COST_COVERAGE ? costs2.total / costs2.known : void 0;
}
function logCostOf(arm) {
  const { costs: costs2, judged, kept } = arm;
  const [mean, share] = [costPerRun(arm), kept / judged];
  if (mean === void 0 || kept === 0) return void 0;
  if (mean === 0) return { value: Math.log(Number.EPSILON), variance: 1 / judged };
  const ofCost = Math.max(0, costs2.squares / costs2.known / mean ** 2 - 1) / costs2.known;
  const covariance = (costs2.totalOfKept - mean * costs2.kept) / costs2.known / (mean * share);
  const variance = ofCost + (varianceOf(arm) / share ** 2 - 2 * covariance) / judged;
  return { value: Math.log(mean / share), variance: Math.max(variance, 1 / judged ** 2) };
}
function matchOf(a, b, margin, pairs) {
  const size = 2 / (1 / a.judged + 1 / b.judged);
  const difference = a.kept / a.judged - b.kept / b.judged;
  const reach = anytimeZ(size, KEPT_ALPHA / pairs) * Math.sqrt(varianceOf(a) / a.judged + varianceOf(b) / b.judged);
  const kept = { difference, low: Math.max(-1, difference - reach), high: Math.min(1, difference + reach) };
  const [own, other] = a.hasFee && b.hasFee ? [] : [logCostOf(a), logCostOf(b)];
  const ratio2 = own && other && Math.exp(own.value - other.value);
  const spread = Math.exp(
    anytimeZ(size, COST_ALPHA / pairs) * Math.sqrt((own?.variance ?? 0) + (other?.variance ?? 0))
  );
  const cost = ratio2 === void 0 ? void 0 : { ratio: ratio2, low: ratio2 / spread, high: ratio2 * spread };
  const verdictOf = () => {
    if (Math.min(a.judged, b.judged) < LEAST_RUNS) return "cannot-tell-yet";
    if (kept.low > 0) return "better";
    if (kept.high < 0) return "worse";
    if (kept.low <= -margin) return "cannot-tell-yet";
    if (cost && cost.high < 1) return "same-output-less-spend";
    return kept.high < margin && (cost?.low ?? 0) <= 1 ? "as-good-as" : "cannot-tell-yet";
  };
  return { a, b, kept, cost, verdict: verdictOf() };
}
var WEAKEST_FIRST = [
  "worse",
  "cannot-tell-yet",
  "as-good-as",
  "same-output-less-spend",
  "better"
];
function strengthOf({ verdict, kept }) {
  return WEAKEST_FIRST.indexOf(verdict) * 2 + kept.difference;
}
function byPromise(x, y, margin) {
  const wins = (match) => isWin(match) ? WEAKEST_FIRST.indexOf(match.verdict) : 0;
  return wins(y) - wins(x) || leadOf(y, margin) - leadOf(x, margin);
}
var CLEARLY_CHEAPER = 0.8;
function leadOf({ kept, cost }, margin) {
  return kept.difference + (cost && cost.ratio < CLEARLY_CHEAPER ? margin : 0);
}

// src/measure/trials/sentences.ts
var WITHHELD = {
  incomplete: "the scan is incomplete",
  clone: "a clone shows only the runs that merged. Run the Action, or the CLI with a token"
};
var LIST = new Intl.ListFormat("en");
var WIDEST_WORTH_SAYING = 1;
var FREE = 1e6;
function sentenceFor(figures, look, background) {
  const { withheld, runs } = background;
  if (withheld) return `No verdict, since ${WITHHELD[withheld]}.`;
  const { match, winner, split, strays, arms } = look;
  const main = split === "lopsided" ? lopsided(look, runs) : winner && match ? decided(figures, match, background) : running(figures, look, background);
  const unnamed = count(runs, ({ arm }) => arm === void 0);
  const undrawn = runs.filter(({ isDrawn, start }) => !isDrawn && start < look.night);
  const names = arms.map(({ name }) => name);
  return present([
    ...main,
    ...strays.map(
      ({ name, runs: runs2 }) => `Left out: ${plural(runs2, "run")} of ${name}, which is mistyped or was added later.${nearestNameHint(name, names)}`
    ),
    !winner && undrawn[0] && `Left out: ${plural(undrawn.length, "run")} in a row of ${undrawn[0].arm} from ${dateOf(isoTime(undrawn[0].start))}, a lopsided split that no draw gives. The list of arms was changed, other runs were not stamped, or a correction undid a verdict.`,
    unnamed > 0 && `Left out: ${plural(unnamed, "run")} with no arm.`
  ]).join(" ");
}
function splitOf(arms) {
  return LIST.format(arms.map(({ name, runs }) => `${name} ${plural(runs, "run")}`));
}
function lopsided({ arms, night }, all) {
  const runs = all.filter(({ start }) => start < night);
  const again = "Put that right, and begin again under a new trial name.";
  const [fewest] = arms.toSorted(ascending((arm) => arm.runs));
  if (arms.length === 1) {
    const later = all.find(({ arm = fewest.name }) => arm !== fewest.name);
    return [
      later ? `No verdict: ${later.arm} has no run before ${dateOf(isoTime(later.start))}, so the list of arms was changed, or its runs were not stamped.` : `No verdict: all ${plural(all.length, "run")} are of ${fewest.name}. Give stamp the arm that guidance drew, on every run.`,
      again
    ];
  }
  const isFewest = ({ arm }) => arm === fewest.name;
  const [first, last] = [runs.findIndex(isFewest), runs.findLastIndex(isFewest)];
  const dayOf = (index) => dateOf(isoTime(runs[index]?.start ?? 0));
  const absence = LONGEST_STREAK * (arms.length - 1);
  const cause = first > absence ? `${fewest.name} has no run before ${dayOf(first)}, so the list of arms was changed, or an arm is mistyped.` : runs.length - last > absence ? `${fewest.name} has no run after ${dayOf(last)}, so the list of arms was changed, or its runs are no longer stamped.` : `Some runs of ${fewest.name} are probably not stamped, as when the stamp step lacks if: always().`;
  return [
    `No verdict: the split is lopsided, with ${splitOf(arms)} by ${dateOf(isoTime(night))}, which a fair draw does not give.`,
    cause,
    again
  ];
}
function keptShares({ a, b }) {
  const share = ({ name, kept, judged }) => `${name} kept ${integer(kept)} of ${plural(judged, "run")} (${percent(kept / judged)})`;
  return `${share(a)} and ${share(b)}`;
}
function costs({ a, b, cost }) {
  if (!cost) return false;
  const [cheaper, share] = cost.ratio < 1 ? [a, cost.ratio] : [b, 1 / cost.ratio];
  if (share < 1 / FREE) return `${cheaper.name} costs nothing.`;
  if (share > 0.99) return "A kept change costs the same with both.";
  const isShown = cost.high < 1 || cost.low > 1;
  return `Each kept change costs ${percent(1 - share)} less with ${cheaper.name}${isShown ? "" : ", which may be chance"}.`;
}
function decided({ decidedOn, saved, savingPer30Days }, match, { trouble }) {
  const { a, kept, verdict } = match;
  const gap = verdict === "better" ? `so ${a.name} is at least ${points(kept.low)} better` : `so ${a.name} is at most ${points(-kept.low)} worse`;
  const monthly = savingPer30Days ? dollars(Math.abs(savingPer30Days)) : void 0;
  const sofar = saved && saved > 0 ? `has saved about ${dollars(saved)} so far, and ` : "";
  return [
    `${a.name} won on ${decidedOn}, in an experiment with runs drawn at random: ${keptShares(match)}, ${gap}.`,
    costs(match),
    trouble ? `But ${a.name} ${whatBroke(trouble)}, so the arms are ranked by their records until it recovers.` : monthly !== void 0 && ((savingPer30Days ?? 0) > 0 ? `Giving it the work ${sofar}saves about ${monthly} a month.` : `Its runs cost about ${monthly} a month more.`)
  ];
}
function whatBroke(trouble) {
  if (trouble.kind === "fallen") return `kept only ${integer(trouble.kept)} of its last ${plural(trouble.runs, "run")}`;
  return trouble.kind === "rotting" ? "had most of its recent merges reverted" : "has had a recent drop";
}
function running(figures, { match, arms, split }, background) {
  const { verdict, savingPer30Days, daysLeft } = figures;
  const { margin, isIdle, runs } = background;
  const lastRun = dateOf(isoTime(runs.at(-1)?.start ?? 0));
  const lacksCosts = figures.arms.some(({ costPerRun: costPerRun2 }) => costPerRun2 === null);
  return [
    match ? `${verdict === "as-good-as" ? `${match.a.name} is as good as ${match.b.name}` : "Cannot tell yet"}: ${keptShares(match)}${interval(match)}.` : `Cannot tell yet: no run of ${figures.arms.length < 2 ? "a second arm is recorded" : `${arms.some(({ judged }) => judged > 0) ? "one arm" : "any arm"} has had the ${REVERT_DAYS} to ${LONGEST_WAIT_DAYS} days that it needs to merge and stay in`}.`,
    match ? costs(match) : false,
    lacksCosts && "Too few runs have a cost, so only a better arm can win: give stamp log or cost.",
    split === "uneven" && `Runs may be missing, with ${splitOf(arms)}, so a verdict waits. Check that every run is stamped, failed ones too.`,
    verdict === "as-good-as" ? `It is within the margin of ${points(margin)}, and neither is shown to cost less, so either will do.` : !!savingPer30Days && `About ${dollars(Math.abs(savingPer30Days))} a month is at stake.`,
    isIdle ? `It has had no run since ${lastRun}.` : daysLeft !== null && `At this pace it needs about ${timeOf(daysLeft)}.`
  ];
}
function interval({ a, kept: { low, high } }) {
  const end = (value) => `${points(Math.abs(value))} ${value < 0 ? "worse" : "better"}`;
  return high - low > WIDEST_WORTH_SAYING ? ", which is too few to tell them apart" : `, so ${a.name} is between ${end(low)} and ${end(high)}`;
}
function timeOf(days) {
  if (days > 730) return `${integer(Math.round(days / 365))} more years, so give it more runs or set a wider margin`;
  return days > 90 ? plural(Math.round(days / 30), "more month") : plural(Math.ceil(days / 7), "more week");
}

// src/measure/trials/trials.ts
var RECENT_DAYS2 = 30;
var MOST_PLANNED = 1e5;
function trialsIn(input, recent, alerts, named) {
  const names = named ? [named] : [...runsByTrial(recent).keys()].sort();
  if (names.length === 0) return [];
  const { items } = workOnRecord({ ...input, window: { ...input.window, last: input.window.today } });
  const end = Date.parse(input.window.last) + DAY;
  return input.repositories.flatMap((data) => {
    const isOwn = (item) => item.ledger === data.ledger;
    const own = items.filter(isOwn);
    const work = { all: own.filter(({ at }) => Date.parse(at) < end), recent: recent.filter(isOwn), alerts };
    return [...runsByTrial(own)].filter(([name]) => names.includes(name)).sort(ascending(([name]) => name)).map(
      ([name, runs]) => trialOf(
        name,
        runs.filter(({ start }) => start < end),
        data,
        input.window,
        work
      )
    );
  });
}
function trialOf(name, runs, data, window, work) {
  const { ledger, config } = data;
  const { scannedOn, scan } = ledger;
  const lastNight = Math.min(Date.parse(window.last) + DAY, Date.parse(scannedOn));
  const isWhole2 = gapsIn(data, { ...window, start: scan.knownSince ?? window.start, today: scannedOn }).length === 0;
  const withheld = ledger.source === "clone" ? "clone" : isWhole2 ? void 0 : "incomplete";
  const margin = marginOf(config);
  const found = finalLook(runs, lastNight, margin);
  const look = withheld ? { ...found, match: void 0, winner: void 0 } : found;
  const { winner, match, night } = look;
  const arms = unique(present(runs.map(({ arm }) => arm))).sort().map((arm) => armFigures([...look.arms, ...look.strays].find((one) => one.name === arm) ?? emptyArm(arm), runs));
  const prices = arms.filter((arm) => !look.strays.some((stray) => stray.name === arm.name)).map((arm) => arm.costPerRun);
  const [own, rival] = match ? [match.a, match.b].map((arm) => arms.find((one) => one.name === arm.name)?.costPerRun ?? null) : prices.toSorted((a, b) => (a ?? 0) - (b ?? 0));
  const onFees = runs.some(({ hasFee }) => hasFee);
  const savingPerRun = typeof own === "number" && typeof rival === "number" && !onFees && !withheld ? rival - own : null;
  const since = runs.filter(({ arm, start }) => arm === winner?.name && start >= night);
  const runsPerDay = paceOf(runs, lastNight);
  const trouble = winner && troubleOf(name, look, work, margin);
  const isFair = look.split === "fair" && !withheld;
  const hasForecast = !winner && !withheld && look.split !== "lopsided" && runs.length >= LEAST_RUNS;
  const result = {
    name,
    repository: ledger.repository,
    arms,
    verdict: isFair && match && match.verdict !== "worse" ? match.verdict : "cannot-tell-yet",
    winner: winner?.name ?? null,
    decidedOn: winner ? dateOf(isoTime(night)) : null,
    winnerHolds: winner ? !trouble : null,
    kept: match && look.split !== "lopsided" ? { a: match.a.name, b: match.b.name, ...match.kept } : null,
    savingPer30Days: savingPerRun === null ? null : savingPerRun * runsPerDay * RECENT_DAYS2,
    saved: winner && savingPerRun !== null ? savedBy(since, rival ?? 0, own ?? 0) : null,
    daysLeft: hasForecast ? daysLeftOf(look, margin, runsPerDay) : null
  };
  const sentence = sentenceFor(result, look, { runs, margin, withheld, trouble, isIdle: runsPerDay === 0 });
  return { result: { ...result, sentence }, runs, look };
}
function armFigures(arm, runs) {
  const { name, judged, kept } = arm;
  const own = runs.filter((run) => run.arm === name);
  const costs2 = present(own.map(({ cost }) => cost));
  const ofAll = costPerRun({
    ...arm,
    judged: own.length,
    costs: { ...arm.costs, known: costs2.length, total: sum(costs2, (usd) => usd) }
  });
  const ofJudged = costPerRun(arm);
  return {
    name,
    runs: own.length,
    judged,
    kept,
    costPerRun: ofJudged ?? ofAll ?? null,
    costPerKept: ofJudged === void 0 ? null : ratio(ofJudged * judged, kept)
  };
}
function paceOf(runs, lastNight) {
  const days = Math.min(RECENT_DAYS2, Math.max(1, (lastNight - (runs[0]?.start ?? 0)) / DAY));
  return count(runs, ({ start }) => start >= lastNight - days * DAY) / days;
}
function savedBy(runs, rivalCost, ownCost) {
  return sum(runs, ({ cost = ownCost }) => rivalCost - cost);
}
function daysLeftOf({ arms, match }, margin, runsPerDay) {
  if (runsPerDay === 0 || match?.verdict === "as-good-as") return null;
  const sides = Math.max(2, arms.length);
  const variance = match ? varianceOf(match.a) + varianceOf(match.b) : 0.4;
  const distance = match ? Math.max(leadOf(match, margin), margin - Math.abs(match.kept.difference)) : margin;
  let size = 10;
  while (anytimeZ(size, KEPT_ALPHA / Math.max(1, pairsAmong(arms))) * Math.sqrt(variance / size) > distance) {
    size *= 1.05;
    if (size > MOST_PLANNED) return null;
  }
  const [started, judged] = [sum(arms, ({ runs }) => runs), sum(arms, (arm) => arm.judged)];
  const wait = judged > 0 ? (started - judged) / runsPerDay : LONGEST_WAIT_DAYS;
  return Math.max(1, Math.ceil((size * sides - started) / runsPerDay + Math.min(wait, LONGEST_WAIT_DAYS)));
}
function troubleOf(trial, { arms, winner }, work, margin) {
  const sharesOf = (items, arm) => sharesWhere(items.filter(isCounted), (run) => run.trial === trial && run.arm === arm?.name);
  const health = healthOf({ name: "", shares: sharesOf(work.recent, winner) }, work.alerts);
  if (health === "rotting" || health === "recent-drop") return { kind: health };
  const recordOf = (arm) => {
    const { current } = currentRecord(sharesOf(work.all, arm));
    return { kept: count(current, ({ item }) => item.kept), runs: current.length };
  };
  const own = recordOf(winner);
  const rivals = arms.filter((arm) => arm !== winner).map(recordOf);
  const best = Math.max(...rivals.map(({ kept, runs }) => ratio(kept, runs) ?? 0));
  return (wilson(own.kept, own.runs)?.high ?? 1) < best - margin ? { kind: "fallen", ...own } : void 0;
}

export {
  TREND_DAYS,
  acceptTrend,
  oldCloneEnd,
  chartedWindow,
  periodDays,
  overTime,
  alertSchema,
  raiseAlerts,
  failedChecksOf,
  NO_HISTORY,
  agentHistory,
  meanSurvival,
  trackRecord,
  draw,
  isKeptAt,
  trialsIn
};
