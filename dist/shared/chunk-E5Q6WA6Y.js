import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ACCEPTED,
  Cases,
  LEAST_CHANGES,
  REVERTED,
  SIGNIFICANCE,
  TOTAL,
  compare,
  comparisonSchema,
  controlsAmong,
  groupOf,
  groupsOf,
  lackFolders,
  leadsWithPushes,
  likeWork,
  measureDifference,
  pairsIn,
  settingOf,
  sidesWhere,
  volumeOf,
  weightOfEvents
} from "./chunk-FYI24IFM.js";
import {
  isFromClone
} from "./chunk-DQW3K3RT.js";
import {
  binomialTail,
  gapsIn,
  holm,
  reasonsIncomplete
} from "./chunk-2AUVSAE2.js";
import {
  reviewersOf
} from "./chunk-VSFKXGF3.js";
import {
  agentName,
  isWithin,
  unreadWarnings,
  workItems
} from "./chunk-U6JJCYDA.js";
import {
  LEFT_OUT,
  figuresOf,
  figuresSchema,
  having,
  isAgentWork,
  isCounted,
  isDecided,
  isMergedOnly,
  isRotting,
  observedOf,
  paidEngagements,
  sharesBy,
  wholeShare
} from "./chunk-HVVOCZIL.js";
import {
  dollarsIn
} from "./chunk-DBMUEZTA.js";
import {
  ratio,
  sessionFigures
} from "./chunk-LVZDREQS.js";
import {
  MOST_AREAS,
  TOP_FOLDER,
  isHiddenFolder
} from "./chunk-WXDX7KJC.js";
import {
  KINDS,
  beginningOf,
  ledgerSchema
} from "./chunk-JAQ3C23H.js";
import {
  dollars,
  integer,
  percent,
  plural
} from "./chunk-2JOGQLJW.js";
import {
  DAY,
  addDays,
  dateOf,
  daysIn,
  monthOf,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import {
  SIGNATURE
} from "./chunk-QRIUBOET.js";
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
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-64FP3AZF.js";

// src/measure/agent-users.ts
function baselineByAgentUsers(items) {
  const personOf = (item) => observedOf(item)?.person;
  const keyOf = (item) => `${item.ledger.repository} ${personOf(item)}`;
  const counted = items.filter((item) => isCounted(item) && personOf(item));
  const users = new Set(counted.filter(({ makers }) => makers.some(({ role }) => role === "assisted")).map(keyOf));
  const byUsers = counted.filter((item) => item.makers.length === 0 && isDecided(item) && users.has(keyOf(item)));
  return { pullRequests: count(byUsers, ({ row }) => row), pushes: count(byUsers, ({ push }) => push) };
}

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
  const identityOf = ({ engagement: { agent, run } }, index) => run === void 0 ? index : `${agent}
${run}`;
  return [...new Map(runs.map((run, index) => [identityOf(run, index), run])).values()];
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

// src/measure/areas.ts
var LEAST_IN_AREA = 10;
var MOST_IN_AREA = 0.4;
var NEARLY_ALL = 0.9;
function areasIn(groups, setting, fromClone, isRollUp) {
  const pushes = leadsWithPushes(groups, fromClone) || void 0;
  const stream = pushes ? groups.pushes : groups;
  const isPartial = [stream.total, stream.baseline].some(({ shares }) => lackFolders(setting.cases.of(shares)));
  if (volumeOf(stream.total) === 0 || isPartial) return [];
  const placed = [...stream.total.shares, ...stream.baseline.shares].map(({ item }) => item).filter(
    (item) => isDecided(item) && item.config.areas !== false && !isHiddenFolder(observedOf(item)?.folder ?? "/")
  );
  const isNamed = ({ config }) => Object.keys(config.areas ?? {}).length > 0;
  const named = [...groupBy(placed.filter(isNamed), (item) => areaOf(item, item.config))];
  const found = splitFolders(
    placed.filter((item) => !isNamed(item)),
    isRollUp,
    MOST_AREAS - named.length
  );
  const areas = [...named, ...found].sort(([one, first], [other, second]) => second.length - first.length || compareText(one, other)).slice(0, MOST_AREAS).map(([name, items]) => {
    const inside = new Set(items);
    return { name, ...sidesWhere(stream, fromClone, (item) => inside.has(item)) };
  });
  const comparable = areas.filter(
    ({ total, baseline }) => Math.min(volumeOf(total), volumeOf(baseline)) >= LEAST_CHANGES
  );
  const pairs = comparable.map(
    ({ name, total, baseline }) => ({
      dimension: "agent",
      pushes,
      a: total,
      b: baseline,
      isAgainstBaseline: true,
      // An area has no controls, since work elsewhere in the codebase says little of what its weeks were like.
      others: [],
      words: [`agent work in ${name}`, "people's work there"]
    })
  );
  for (const [index, compared] of compare(pairs, setting).entries()) comparable[index].compared = compared;
  return areas;
}
function emptyAreas(items) {
  const placed = items.filter((item) => item.config.areas && observedOf(item)?.folder !== void 0);
  const used = new Set(placed.map((item) => areaOf(item, item.config)));
  return unique(unique(placed.map(({ config }) => config.areas)).flatMap((areas) => Object.keys(areas ?? {}))).filter((name) => !used.has(name)).map(
    (name) => `No change in the window has most of its files in the area ${name}. Check its folders, which start at the top of the repository.`
  );
}
function shareHeldBy(areas, all) {
  const changesIn = ({ total, baseline }) => volumeOf(total) + volumeOf(baseline);
  return sum(areas, changesIn) / changesIn(all);
}
function addsToWhole(areas, all) {
  return areas.length > 1 || shareHeldBy(areas, all) < NEARLY_ALL;
}
function areaOf(item, { areas }) {
  const own = observedOf(item)?.folder ?? "";
  const holders = Object.entries(typeof areas === "object" ? areas : {}).flatMap(
    ([name, folders = []]) => folders.filter((folder) => `${own}/`.startsWith(`${folder}/`)).map(({ length }) => ({ name, length }))
  );
  return holders.sort((a, b) => b.length - a.length)[0]?.name;
}
function splitFolders(items, isRollUp, most) {
  const partsOf = new Map(
    items.map((item) => [
      item,
      present([isRollUp && item.ledger.repository, ...(observedOf(item)?.folder ?? "").split("/")])
    ])
  );
  const limit = items.length * MOST_IN_AREA;
  const subfolders = ({ parts, items: inside }) => [...groupBy(inside, (item) => partsOf.get(item)?.[parts.length])].map(([part, own]) => ({ parts: [...parts, part], items: own })).filter((folder) => folder.items.length >= LEAST_IN_AREA);
  const offeredBy = (parent) => subfolders(parent).map((folder) => ({ folder, parent }));
  const areasAmong = (folders) => folders.filter((folder) => folder.items.length >= LEAST_IN_AREA);
  const taken = [];
  const offered = offeredBy({ parts: [], items });
  while (offered.length > 0 && areasAmong(taken).length < most) {
    offered.sort(
      ({ folder: a }, { folder: b }) => a.items.length - b.items.length || compareText(b.parts.join("/"), a.parts.join("/"))
    );
    const { folder, parent } = offered.pop();
    const inside = new Set(folder.items);
    Object.assign(parent, { items: parent.items.filter((item) => !inside.has(item)), isRest: true });
    taken.push(folder);
    if (folder.items.length > limit) offered.push(...offeredBy(folder));
  }
  return areasAmong(taken).map((folder) => [nameOf(folder, isRollUp), folder.items]);
}
function nameOf({ parts, isRest }, isRollUp) {
  const path = parts.slice(Number(isRollUp)).join("/");
  const name = present([isRollUp && parts[0], path === TOP_FOLDER ? "top-level files" : path || void 0]).join(": ");
  return isRest ? `the rest of ${name}` : name;
}

// src/measure/summary-schema.ts
var SUMMARY_VERSION = 1;
var periodSchema = object({ total: figuresSchema, agents: array(figuresSchema) });
var summarySchema = object({
  version: literal(SUMMARY_VERSION),
  generator: string(),
  complete: boolean(),
  incompleteBecause: array(string()),
  source: _enum(["github", "clone"]),
  window: object({ days: int(), from: string(), to: string() }),
  revertEvidence: _enum(["all", "strict"]),
  repositories: array(
    object({
      name: string(),
      id: int().optional(),
      complete: boolean(),
      error: string().optional(),
      total: figuresSchema.optional(),
      period: figuresSchema.optional().describe("The same, with pushes.")
    })
  ),
  total: figuresSchema.describe("All agent work."),
  baseline: figuresSchema.describe("People's pull requests with no agent."),
  baselineByAgentUsers: object({ pullRequests: int(), pushes: int() }).describe("Decided changes with no agent, by people who have assisted work in the window too."),
  agents: array(figuresSchema),
  roles: array(figuresSchema.extend({ agent: string(), role: _enum(["author", "assisted"]) })),
  pushes: object({
    total: figuresSchema,
    baseline: figuresSchema,
    agents: array(figuresSchema),
    models: array(figuresSchema)
  }).describe("Commits that no pull request landed. They are in no other row."),
  period: periodSchema.describe("Agents' pull requests and pushes together: all that was paid for, reviews aside."),
  months: array(object({ month: string(), ...periodSchema.shape, baseline: figuresSchema })).describe("The period by calendar month, beside the pull requests and pushes with no agent."),
  models: array(figuresSchema),
  harnesses: array(figuresSchema),
  workflows: array(figuresSchema),
  kinds: array(object({ kind: _enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  areas: array(
    object({
      name: string(),
      total: figuresSchema,
      baseline: figuresSchema,
      comparison: comparisonSchema.nullable()
    })
  ).describe("Parts of the codebase, the busiest first. They count pushes where the report leads with those."),
  reviewers: array(object({ name: string(), runs: int(), withCost: int(), spend: number().nullable() })),
  untrusted: array(figuresSchema).describe("Agents that untrusted forks name."),
  leftOut: record(_enum(LEFT_OUT), int()),
  countedElsewhere: object({ releases: int(), superseded: int() }).describe("Pull requests that are in no row, since their work counts in others."),
  alerts: array(alertSchema),
  waiting: int().describe("Parked runs that may still get a pull request."),
  localSessions: ledgerSchema.shape.localSessions,
  comparisons: array(comparisonSchema),
  corrections: array(
    object({
      repository: string(),
      pullRequest: int(),
      reason: string(),
      sets: string(),
      applied: boolean()
    })
  )
});

// src/measure/summary.ts
function measure(input) {
  const work = workItems(input);
  const pooled = analyse(input, work);
  const partOf = (data) => {
    const own = (list) => list.filter(({ ledger }) => ledger === data.ledger);
    return analyse(
      { ...input, repositories: [data], unread: [], shared: void 0, organisationBills: void 0 },
      {
        items: own(work.items),
        dormant: own(work.dormant),
        unshared: own(work.unshared),
        warnings: unreadWarnings({ repositories: [data] })
      }
    );
  };
  return { pooled, each: () => input.repositories.map(partOf) };
}
function analyse(input, work) {
  const { repositories, unread, shared, organisationBills, unplacedBills, window, evidence } = input;
  const fromClone = isFromClone(input);
  const groups = groupsOf(work, window, fromClone);
  const situation = {
    repositories,
    unread,
    shared,
    organisationBills,
    unplacedBills,
    window,
    evidence,
    ...work,
    groups
  };
  const cases = new Cases();
  const setting = settingOf(input, cases);
  const analysis = {
    ...situation,
    warnings: [...work.warnings, ...emptyAreas(work.items)],
    comparisons: compare(pairsIn(groups), setting),
    areas: areasIn(groups, setting, fromClone, repositories.length > 1),
    alerts: raiseAlerts({ ...situation, cases }),
    trend: acceptTrend(groups, window, cases)
  };
  return { ...analysis, summary: summaryOf(analysis) };
}
function summaryOf(analysis) {
  const { repositories, window, evidence, items, groups } = analysis;
  const { by, pushes } = groups;
  const rowsOf = (list) => list.map(({ figures }) => figures);
  const sidesOf = ({ total, baseline }) => ({
    total: total.figures,
    baseline: baseline.figures
  });
  const periodOf = ({ total, agents }) => ({ total: total.figures, agents: rowsOf(agents) });
  const incompleteBecause = reasonsIncomplete(analysis);
  const elsewhere = (as) => count(items, (item) => item.countedElsewhere?.as === as);
  return {
    version: SUMMARY_VERSION,
    generator: SIGNATURE,
    complete: incompleteBecause.length === 0,
    incompleteBecause,
    source: isFromClone(analysis) ? "clone" : "github",
    window: { days: window.days, from: dateOf(window.start), to: dateOf(window.last) },
    revertEvidence: evidence,
    alerts: analysis.alerts.map(({ kind, dimension, name, sentence }) => ({ kind, dimension, name, sentence })),
    ...sidesOf(groups),
    baselineByAgentUsers: baselineByAgentUsers(items),
    agents: rowsOf(by.agent),
    roles: groups.roles.map(({ figures, agent, role }) => ({ ...figures, agent, role })),
    models: rowsOf(by.model),
    harnesses: rowsOf(by.harness),
    workflows: rowsOf(by.workflow).map((figures) => ({ ...figures, rotting: isRotting(figures) })),
    kinds: groups.kinds.map((own) => ({ kind: own.kind, ...sidesOf(own) })),
    areas: analysis.areas.map((area) => ({
      name: area.name,
      ...sidesOf(area),
      comparison: area.compared?.comparison ?? null
    })),
    pushes: { ...sidesOf(pushes), agents: rowsOf(pushes.by.agent), models: rowsOf(pushes.by.model) },
    period: periodOf(groups.period),
    months: groups.months.map((own) => ({ month: own.month, ...periodOf(own), baseline: own.baseline.figures })),
    reviewers: reviewersOf(analysis),
    untrusted: rowsOf(groups.untrusted),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(items, ({ row, leftOut }) => row && leftOut === reason)])
    ),
    countedElsewhere: { releases: elsewhere("releases"), superseded: elsewhere("superseded") },
    waiting: count(groups.total.shares, ({ item }) => item.outcome === "waiting"),
    localSessions: localSessionsIn(analysis),
    comparisons: analysis.comparisons.map(({ comparison }) => comparison),
    corrections: repositories.flatMap(
      ({ ledger, config }) => (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"])
      }))
    ),
    repositories: repositoriesIn(analysis)
  };
}
function localSessionsIn({ repositories }) {
  const all = present(repositories.map(({ ledger }) => ledger.localSessions));
  const total = (field) => sum(all, (own) => own[field] ?? 0);
  return all[0] && {
    read: total("read"),
    withoutEdits: total("withoutEdits"),
    withoutEditsUsd: all.some((own) => own.withoutEditsUsd === null) ? null : total("withoutEditsUsd"),
    unreadable: total("unreadable")
  };
}
function repositoriesIn(analysis) {
  const { repositories, unread, window, groups } = analysis;
  const { name: all, shares, unshared } = groups.period.total;
  const byLedger = groupBy(shares, ({ item }) => item.ledger);
  const totalsOf = (ledger) => {
    const [own = [], idle] = [byLedger.get(ledger), unshared.filter((entry) => entry.ledger === ledger)];
    const rowOf = (some) => groupOf(all, some, isFromClone(analysis), idle).figures;
    return { total: rowOf(own.filter(({ item }) => !item.push)), period: rowOf(own) };
  };
  return [
    ...repositories.map((data) => ({
      name: data.ledger.repository,
      id: data.ledger.repositoryId,
      complete: gapsIn(data, window).length === 0,
      ...repositories.length + unread.length > 1 && totalsOf(data.ledger)
    })),
    ...unread.map(({ name, error }) => ({ name, error, complete: false }))
  ];
}
function whatItSets({ "pull-request": _number, reason: _reason, ...fields }) {
  return Object.entries(fields).map(([key, value]) => `${key}: ${value}`).join(", ");
}

export {
  TREND_DAYS,
  oldCloneEnd,
  chartedWindow,
  periodDays,
  overTime,
  shareHeldBy,
  addsToWhole,
  measure,
  whatItSets
};
