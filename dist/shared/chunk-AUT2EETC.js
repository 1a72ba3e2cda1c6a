import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Z_POWER_80,
  gapsIn,
  holm,
  isFromClone,
  logChoose,
  reasonsIncomplete,
  samplesNeeded,
  twoSidedP
} from "./chunk-JWWOE4LL.js";
import {
  makersUnshared,
  reviewersOf
} from "./chunk-QNDOHIGA.js";
import {
  isWithin,
  unreadWarnings,
  workItems
} from "./chunk-WO4HIPPS.js";
import {
  LEFT_OUT,
  costOf,
  decidedIn,
  entriesOf,
  figuresOf,
  figuresSchema,
  having,
  isAgentWork,
  isBaseline,
  isCounted,
  isCountedPush,
  isDecided,
  isMerged,
  isMergedOnly,
  isRotting,
  observedOf,
  paidEngagements,
  roleOf,
  sharesBy,
  spendEntries,
  spendOf,
  survivalOf,
  wholeShare
} from "./chunk-T2BBBCTX.js";
import {
  dollarsIn
} from "./chunk-7YZJYS5X.js";
import {
  Z_95,
  ratio,
  sessionFigures
} from "./chunk-WBOINHDU.js";
import {
  KINDS,
  beginningOf
} from "./chunk-APNIG6ZS.js";
import {
  dollars,
  integer,
  percent,
  plural,
  points
} from "./chunk-2JOGQLJW.js";
import {
  addDays,
  dateOf,
  monthIn,
  monthOf,
  monthsIn
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  count,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";
import {
  SIGNATURE
} from "./chunk-VYCPN7TZ.js";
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

// src/measure/alerts/idle-fee.ts
var MOST_MONTHS_NAMED = 3;
var idleFees = { kind: "idle-fee", title: "An idle fee", changes: "Not merged", find: find2 };
function find2(situation) {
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

// src/measure/rows.ts
var BASELINE = "no agent";
var TOTAL = "all agents";
function unsharedIn(unshared, dimension, name) {
  return dimension === "agent" || dimension === "workflow" ? unshared.filter((entry) => entry[dimension] === name) : [];
}
var Rows = class _Rows {
  constructor(fromClone, unshared = []) {
    this.fromClone = fromClone;
    this.unshared = unshared;
  }
  fromClone;
  unshared;
  of(name, shares, unshared = []) {
    return figuresOf(name, shares, { unshared, fromClone: this.fromClone });
  }
  total(items) {
    return this.of(TOTAL, items.map(wholeShare), this.unshared);
  }
  baseline(items) {
    return this.of(BASELINE, items.map(wholeShare));
  }
  /** The same, with only some of the dollars that have no work. */
  where(belongs) {
    return new _Rows(this.fromClone, this.unshared.filter(belongs));
  }
  /** The busiest first. An agent that was paid for has a row even with no work among `items`. */
  by(dimension, items) {
    const paid = dimension === "agent" ? this.unshared.filter(({ usd }) => usd > 0) : [];
    const groups = new Map([
      ...paid.map(({ agent }) => [agent, []]),
      ...sharesBy(items, (one) => one[dimension])
    ]);
    return [...groups].map(([name, shares]) => ({ name, shares, unshared: unsharedIn(this.unshared, dimension, name) })).filter(({ shares, unshared }) => hasRow(shares, unshared)).map(({ name, shares, unshared }) => ({
      name,
      shares,
      idleFees: dollarsIn(unshared),
      figures: this.of(name, shares, unshared)
    })).sort((a, b) => decidedIn(b.figures) - decidedIn(a.figures) || ascending(({ name }) => name)(a, b));
  }
  figuresBy(dimension, items) {
    return this.by(dimension, items).map(({ figures }) => figures);
  }
  /** People screen assisted work before they open it, so each role is a population of its own. */
  roles(agents) {
    return agents.flatMap(({ name: agent, shares }) => {
      const byRole = groupBy(shares, ({ engagements }) => roleOf(engagements));
      return ["author", "assisted"].flatMap((role) => {
        const own = byRole.get(role) ?? [];
        const unshared = this.unshared.filter((entry) => entry.agent === agent && entry.role === role);
        return hasRow(own, unshared) ? [{ ...this.of(`${agent} (${role})`, own, unshared), agent, role }] : [];
      });
    });
  }
  /** For whoever pays. So `items` include pushes, which are paid for too. */
  period(items) {
    return { total: this.total(items), agents: this.figuresBy("agent", items) };
  }
  months(items, window) {
    const byMonth = groupBy(items, ({ at }) => monthIn(window, at));
    return monthsIn(window).map((month) => ({
      month,
      ...this.where(({ at }) => monthOf(at) === month).period(byMonth.get(month) ?? [])
    }));
  }
};
function hasRow(shares, unshared) {
  return dollarsIn(unshared) > 0 || shares.some(({ item }) => item.outcome !== "waiting");
}

// src/measure/alerts/outsiders.ts
var MOST_LEFT_OUT = 1 / 5;
var outsiders = { kind: "outsiders", title: "Not the whole picture", changes: "Left out", find: find3 };
function find3({ items }) {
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

// src/measure/statistics/exact.ts
function exactTest(tables) {
  let [observed, chances] = [0, [1]];
  for (const { a, n, c, m } of tables) {
    const events = a + c;
    const fewest = Math.max(0, events - m);
    const own = Array.from(
      { length: Math.min(n, events) - fewest + 1 },
      (_, step) => Math.exp(logChoose(n, fewest + step) + logChoose(m, events - fewest - step) - logChoose(n + m, events))
    );
    observed += a - fewest;
    chances = convolve(chances, own);
  }
  return { chances, observed };
}
function upperTail({ chances, observed }) {
  return chances.slice(observed).reduceRight((tail, chance) => tail + chance, 0);
}
function lowerTail({ chances, observed }) {
  return sum(chances.slice(0, observed + 1), (chance) => chance);
}
function chanceOfAny(tests, p) {
  const largestTailWithin = ({ chances }) => {
    let tail = 0;
    for (const chance of chances.toReversed()) {
      if (tail + chance > p * (1 + 1e-9)) break;
      tail += chance;
    }
    return tail;
  };
  return Math.min(1, sum(tests, largestTailWithin));
}
function convolve(left, right) {
  const result = new Array(left.length + right.length - 1).fill(0);
  for (const [i, x] of left.entries()) {
    if (x > 0) for (let j = 0; j < right.length; j++) result[i + j] = (result[i + j] ?? 0) + x * (right[j] ?? 0);
  }
  return result;
}

// src/measure/alerts/recent-drop.ts
var RECENT_DAYS = 14;
var SIGNIFICANCE = 0.045;
var SYMPTOMS = [
  {
    applies: (share) => isDecided(share.item) && !isMergedOnly(share),
    isBad: ({ item }) => item.outcome !== "merged",
    describe: ({ a, n, c, m }, when) => `${integer(n - a)} of ${plural(n, "pull request")} accepted ${when} (${percent(1 - a / n)}), against ${percent(1 - c / m)} of ${integer(m)} before`,
    advice: "Read why they were closed, and check what changed in its prompt, model or tasks."
  },
  {
    // Recent merges have had less time to be reverted, so this errs towards silence.
    applies: ({ item }) => item.outcome === "merged",
    isBad: ({ item }) => item.reverts.length > 0,
    describe: ({ a, n, c, m }, when) => `${integer(a)} of its ${plural(n, "merge")} ${when} reverted (${percent(a / n)}), against ${percent(c / m)} of ${integer(m)} before`,
    advice: "Read the reverts, and review its changes more closely until the cause is found."
  }
];
var recentDrops = { kind: "recent-drop", title: "A recent drop", changes: "Went badly", find: find4 };
function find4({ items, window }) {
  const since = addDays(window.last, 1 - RECENT_DAYS);
  const work = items.filter((item) => isCounted(item) && item.makers.length > 0);
  const [workflows, agents] = ["workflow", "agent"].map(
    (dimension) => [...sharesBy(work, (one) => one[dimension])].flatMap(
      ([name, all]) => SYMPTOMS.map((symptom) => {
        const shares = all.filter(symptom.applies);
        return { dimension, name, symptom, shares, ...tried(shares, symptom, since) };
      })
    )
  );
  const trials = [...workflows, ...agents.filter((agent) => !workflows.some((other) => isSameWork(agent, other)))];
  const tests = trials.map(({ test }) => test);
  const luckOf = (test) => {
    const p = upperTail(test);
    return p > SIGNIFICANCE ? 1 : chanceOfAny(tests, p);
  };
  const drops = trials.map((trial) => ({ ...trial, luck: luckOf(trial.test) })).filter(({ luck }) => luck <= SIGNIFICANCE);
  const isExplained = ({ dimension, shares, symptom }) => {
    const named = drops.filter((drop) => drop.dimension === "workflow" && drop.symptom === symptom);
    const theirs = new Set(named.flatMap((drop) => drop.shares.map(({ item }) => item)));
    const rest = shares.filter(({ item }) => !theirs.has(item));
    return dimension === "agent" && luckOf(tried(rest, symptom, since).test) > SIGNIFICANCE;
  };
  const when = `in the ${RECENT_DAYS} days to ${dateOf(window.last)}`;
  const gravestFirst = drops.filter((drop) => !isExplained(drop)).sort(ascending(({ luck }) => luck));
  return [...groupBy(gravestFirst, ({ dimension, name }) => `${dimension} ${name}`).values()].flatMap(
    (own) => own.slice(0, 1).map(({ dimension, name, luck, symptom }) => ({
      dimension,
      name,
      sentence: `${dimension === "workflow" ? "The workflow " : ""}${name} has got worse: ${own.map((drop) => drop.symptom.describe(drop.totals, when)).join("; and ")}. Luck alone would give such a fall in under 1 report in ${oddsOf(luck)}. ${symptom.advice}`,
      items: own.flatMap(({ bad }) => bad.map(({ item }) => item)).sort(ascending(({ at }) => at)).reverse()
    }))
  );
}
function tried(shares, { isBad }, since) {
  const stratumOf = ({ item, engagements }) => `${item.ledger.repository} ${roleOf(engagements)} ${item.push !== void 0}`;
  const strata = [...groupBy(shares, stratumOf).values()].map((own) => ({
    recent: own.filter(({ item }) => item.at >= since),
    before: own.filter(({ item }) => item.at < since)
  })).filter(({ recent, before }) => recent.length > 0 && before.length > 0);
  const tables = strata.map(({ recent, before }) => ({
    a: count(recent, isBad),
    n: recent.length,
    c: count(before, isBad),
    m: before.length
  }));
  const total = (cell) => sum(tables, (table) => table[cell]);
  return {
    totals: { a: total("a"), n: total("n"), c: total("c"), m: total("m") },
    bad: strata.flatMap(({ recent }) => recent.filter(isBad)),
    test: exactTest(tables)
  };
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
var staleWork = { kind: "stale", title: "Stale work", changes: "Stale", find: find5 };
function find5({ items, dormant }) {
  return [...sharesBy([...dormant, ...items].filter(isAgentWork), ({ agent }) => agent)].flatMap(([name, shares]) => {
    const stale = shares.map(({ item }) => item).filter(({ isStale }) => isStale);
    const merged = having(shares, "merged").length;
    if (stale.length < LEAST_STALE || stale.length <= merged) return [];
    const sentence = `${name} has ${plural(stale.length, "open pull request")} with no new commit for 30 days, against ${integer(merged)} merged in this period. They are in no rate, so its accept rate leaves out work that nobody took. Merge or close them, and give it less to do if nobody has time to review.`;
    return [{ dimension: "agent", name, sentence, items: stale.reverse() }];
  }).sort(ascending(({ items: items2 }) => -items2.length));
}

// src/measure/alerts/alerts.ts
var RULES = [recentDrops, failingRuns, idleFees, staleWork, outsiders];
var alertSchema = object({ kind: _enum(RULES.map(({ kind }) => kind)), ...findingSchema.shape });
function raiseAlerts(situation) {
  const doubt = reasonsIncomplete(situation).length > 0 ? " The scan is incomplete, so these counts may change." : "";
  return RULES.flatMap(
    ({ find: find6, ...rule }) => find6(situation).map((finding) => ({ ...rule, ...finding, sentence: finding.sentence + doubt }))
  );
}
function alertsIn(situation) {
  return raiseAlerts(situation).map(({ kind, dimension, name, sentence }) => ({ kind, dimension, name, sentence }));
}

// src/measure/statistics/mantel-haenszel.ts
var FEW = 5;
var EXACT_BELOW_VARIANCE = 10;
function weightOf({ n, m }) {
  return n * m / (n + m);
}
function riskDifference(tables) {
  const weight = sum(tables, weightOf);
  const difference2 = sum(tables, ({ a, n, c, m }) => (a * m - c * n) / (n + m)) / weight;
  const p = sum(tables, ({ a, n, c, m }) => (n * n * c - m * m * a + n * m * (m - n) / 2) / (n + m) ** 2);
  const q = sum(tables, ({ a, n, c, m }) => (a * (m - c) + c * (n - a)) / (2 * (n + m)));
  const reach = Z_95 * Math.sqrt(Math.max((difference2 * p + q) / weight ** 2, leastVariance(tables)));
  return {
    difference: difference2,
    low: Math.max(-1, difference2 - reach),
    high: Math.min(1, difference2 + reach),
    p: associationP(tables)
  };
}
function leastVariance(tables) {
  const sides = [
    { events: sum(tables, ({ a }) => a), trials: sum(tables, ({ n }) => n) },
    { events: sum(tables, ({ c }) => c), trials: sum(tables, ({ m }) => m) }
  ];
  if (sides.every(({ events, trials }) => Math.min(events, trials - events) >= FEW)) return 0;
  return sum(sides, ({ events, trials }) => (events + 1) * (trials - events + 1) / (trials + 2) ** 3);
}
function nullVariance(tables) {
  return sum(tables, ({ a, n, c, m }) => n * m * (a + c) * (n + m - a - c) / ((n + m) ** 2 * (n + m - 1)));
}
function associationP(tables) {
  const observed = sum(tables, ({ a }) => a);
  const expected = sum(tables, ({ a, n, c, m }) => n * (a + c) / (n + m));
  const variance = nullVariance(tables);
  if (variance >= EXACT_BELOW_VARIANCE) return twoSidedP((observed - expected) / Math.sqrt(variance));
  const test = exactTest(tables);
  return Math.min(1, 2 * lowerTail(test), 2 * upperTail(test));
}

// src/measure/statistics/mean-difference.ts
function weightOfSamples([first, second]) {
  return weightOf({ n: first.length, m: second.length });
}
function standardMean(strata, side) {
  const weighted = (samples) => weightOfSamples(samples) * sum(samples[side], (value) => value) / samples[side].length;
  return sum(strata, weighted) / sum(strata, weightOfSamples);
}
function spreadOf(strata) {
  let [shuffled, unpooled, third] = [0, 0, 0];
  for (const [first, second] of strata) {
    const [n, m, size] = [first.length, second.length, first.length + second.length];
    const centre = (sum(first, (value) => value) + sum(second, (value) => value)) / size;
    const squares = (values) => sum(values, (value) => (value - centre) ** 2);
    const cubes = (values) => sum(values, (value) => (value - centre) ** 2 * (value - centre));
    const [left, right] = [squares(first), squares(second)];
    shuffled += n * m * (left + right) / (size * (size - 1));
    unpooled += (m * m * left + n * n * right) / (size * (size - 1));
    if (size > 2) third += n * m * (m - n) * (cubes(first) + cubes(second)) / (size * (size - 1) * (size - 2));
  }
  const error = Math.sqrt(Math.max(shuffled, unpooled)) / sum(strata, weightOfSamples);
  const least = Math.hypot(...[0, 1].map((side) => 1 / sum(strata, (samples) => samples[side].length)));
  return { error: Math.max(error, least), skew: shuffled > 1e-12 ? third / shuffled ** 1.5 : 0 };
}
function meanDifference(strata) {
  const difference2 = standardMean(strata, 0) - standardMean(strata, 1);
  const { error, skew } = spreadOf(strata);
  return {
    difference: difference2,
    low: Math.max(-1, difference2 - Z_95 * error),
    high: Math.min(1, difference2 + Z_95 * error),
    p: twoSidedP(unskewed(difference2 / error, skew))
  };
}
function unskewed(z, skew) {
  if (z * skew < 1e-6) return z;
  const corrected = 6 / skew * (Math.cbrt(1 + skew * z / 2) - 1) + skew / 6;
  return Math.min(Math.abs(z), Math.abs(corrected));
}

// src/measure/comparisons/cases.ts
var FACETS = ["repository", "role", "quarter", "kind", "size"];
function sizeOf({ size }) {
  if (!size) return "unknown";
  const [amount, small, medium] = size.additions === void 0 ? [size.files, 2, 8] : [size.additions + (size.deletions ?? 0), 50, 300];
  return amount <= small ? "small" : amount <= medium ? "medium" : "large";
}
function casesOf({ shares }) {
  const strata = /* @__PURE__ */ new Map();
  return present(shares.map((share) => caseOf(share, strata)));
}
function caseOf(share, strata) {
  const { item, engagements } = share;
  const observed = observedOf(item);
  if (!observed || !isDecided(item)) return void 0;
  const facets = {
    repository: item.ledger.repository,
    role: roleOf(engagements),
    quarter: `${item.at.slice(0, 4)}-${Math.ceil(Number(item.at.slice(5, 7)) / 3)}`,
    kind: observed.kind,
    size: sizeOf(observed)
  };
  const keyOfAnyRole = `${facets.repository} ${facets.quarter} ${facets.kind} ${facets.size}`;
  const key = `${keyOfAnyRole} ${facets.role}`;
  const stratum = strata.get(key) ?? { facets, key, keyOfAnyRole };
  strata.set(key, stratum);
  const survival = item.outcome === "merged" ? survivalOf(item) : void 0;
  return {
    item,
    stratum,
    mergedOnly: isMergedOnly(share),
    cost: costOf(share),
    lines: observed.lines && survival !== void 0 ? { survival, added: observed.lines.added } : void 0
  };
}

// src/measure/comparisons/cost-ratio.ts
var LEAST_COSTS = 10;
function costRatio(strata, sides) {
  const valuesOf = (left, right = left) => strata.map(([a, b]) => [a.map(left), b.map(right)]);
  const measured = (side) => {
    const estimate2 = estimatorFor(strata.flatMap((stratum) => stratum[side]));
    if (!estimate2) return void 0;
    const overhead = overheadOf(sides[side]);
    const spend = standardMean(valuesOf(estimate2.costOf), side) + overhead;
    const keptOf = ({ item }) => Number(item.kept);
    const kept = standardMean(valuesOf(keptOf), side);
    return {
      perKept: spend / kept,
      influenceOf: (one) => (estimate2.swayOf(one) + overhead) / spend - keptOf(one) / kept
    };
  };
  const second = measured(1);
  const first = second && measured(0);
  if (!first || !second) return null;
  const logarithm = Math.log(first.perKept / second.perKept);
  if (!Number.isFinite(logarithm)) return null;
  const { error } = spreadOf(valuesOf(first.influenceOf, second.influenceOf));
  return {
    ratio: Math.exp(logarithm),
    low: Math.exp(logarithm - Z_95 * error),
    high: Math.exp(logarithm + Z_95 * error),
    p: twoSidedP(logarithm / error)
  };
}
function estimatorFor(cases) {
  if (count(cases, ({ cost }) => cost !== void 0) < Math.max(LEAST_COSTS, cases.length / 2)) return void 0;
  const describe2 = (group) => {
    const costs = present(group.map(({ cost }) => cost));
    return { mean: sum(costs, (cost) => cost) / costs.length, coverage: costs.length / group.length };
  };
  const [merged, unmerged] = [describe2(cases.filter(isMerged)), describe2(cases.filter((one) => !isMerged(one)))];
  return {
    costOf: (one) => one.cost ?? (isMerged(one) ? merged : unmerged).mean,
    swayOf(one) {
      const { mean, coverage } = isMerged(one) ? merged : unmerged;
      return mean + ((one.cost ?? mean) - mean) / coverage;
    }
  };
}
function overheadOf({ shares, cases, idleFees: idleFees2 = 0 }) {
  const entries = spendEntries(shares.filter(({ item }) => !item.row && !item.push));
  const spend = entries.length > 0 ? spendOf(entries) ?? Number.NaN : 0;
  const costs = present(cases.map(({ cost }) => cost));
  const estimated = (cases.length - costs.length) * sum(costs, (cost) => cost) / costs.length;
  const unjoined = dollarsIn(entries.filter(({ work }) => work?.item.outcome === "unjoined"));
  return (spend - Math.min(unjoined, estimated) + idleFees2) / cases.length;
}

// src/measure/comparisons/survival.ts
var LEAST_FOR_SLOPE = 40;
function survivalsAtLikeSize(strata) {
  const pointsOf = (cases) => present(cases.map(({ lines }) => lines && { survival: lines.survival, size: Math.log(lines.added) }));
  const pairs = strata.map(([a, b]) => [pointsOf(a), pointsOf(b)]);
  const slope = slopeWithin(pairs.flat());
  const adjusted = (points2) => points2.map(({ survival, size }) => survival - slope * size);
  return pairs.map(([a, b]) => [adjusted(a), adjusted(b)]);
}
function slopeWithin(groups) {
  if (sum(groups, (points2) => points2.length - 1) < LEAST_FOR_SLOPE) return 0;
  let [together, spread] = [0, 0];
  for (const points2 of groups) {
    const middle = sum(points2, ({ size }) => size) / points2.length;
    together += sum(points2, ({ size, survival }) => (size - middle) * survival);
    spread += sum(points2, ({ size }) => (size - middle) ** 2);
  }
  return together / (spread + 1);
}

// src/measure/comparisons/strata.ts
var REVERT_DAYS = 14;
var LEAST_SETTLED = 10;
function contrast(first, second, byRole, window) {
  const key = byRole ? "key" : "keyOfAnyRole";
  const [a, b] = byRole ? [apartFrom(first, second), apartFrom(second, first)] : [first.cases, second.cases];
  const strata = matched(a, b, ({ stratum }) => stratum[key]);
  const settledBefore = addDays(window.today, -REVERT_DAYS);
  const offered = where(strata, (one) => !one.mergedOnly);
  const settled = where(offered, ({ item }) => item.at < settledBefore);
  const accepts = tablesOf(offered, isMerged);
  const reverts = tablesOf(
    where(strata, (one) => isMerged(one) && one.item.at < settledBefore),
    ({ item }) => item.reverts.length > 0
  );
  const keeps = tablesOf(settled, ({ item }) => item.kept);
  const survivals = survivalsAtLikeSize(where(strata, ({ lines }) => lines !== void 0));
  const merges = { a: sum(survivals, ([own]) => own.length), b: sum(survivals, ([, own]) => own.length) };
  const differenceIn = (tables) => tables.length > 0 ? riskDifference(tables) : null;
  const claimOf = (tables) => Math.min(1, nullVariance(tables) / 5);
  return {
    strata: strata.length,
    pullRequests: [sum(strata, ([own]) => own.length), sum(strata, ([, own]) => own.length)],
    accept: differenceIn(accepts),
    revert: differenceIn(reverts),
    kept: differenceIn(keeps),
    lineSurvival: survivals.length > 0 ? { ...meanDifference(survivals), settled: merges } : null,
    costPerKept: costRatio(settled, [first, second]),
    pooledAccept: sum(accepts, ({ a: a2, c }) => a2 + c) / (sum(accepts, ({ n, m }) => n + m) || 1),
    weights: {
      accept: claimOf(accepts),
      revert: claimOf(reverts),
      // Of the four it is the likeliest to tell agents apart, so it has the largest share.
      lineSurvival: Math.min(merges.a, merges.b) < LEAST_SETTLED ? 0 : 5 * Math.min(1, sum(survivals, weightOfSamples) / 25),
      costPerKept: 1
    },
    apartBy: strata.length > 0 ? void 0 : whatSeparates(a, b, byRole)
  };
}
function apartFrom({ cases }, other) {
  const theirs = new Set(other.cases.map(({ item }) => item));
  return cases.filter(({ item }) => !theirs.has(item));
}
function matched(a, b, stratumOf) {
  const theirs = groupBy(b, stratumOf);
  return [...groupBy(a, stratumOf)].flatMap(([stratum, ours]) => {
    const others = theirs.get(stratum);
    return others ? [[ours, others]] : [];
  });
}
function where(strata, applies) {
  return strata.map(([a, b]) => [a.filter(applies), b.filter(applies)]).filter(([a, b]) => a.length > 0 && b.length > 0);
}
function tablesOf(strata, isEvent) {
  return strata.map(([a, b]) => ({ a: count(a, isEvent), n: a.length, c: count(b, isEvent), m: b.length }));
}
function whatSeparates(a, b, byRole) {
  if (a.length === 0 || b.length === 0) return "nothing";
  const separates = (facet) => matched(a, b, ({ stratum }) => stratum.facets[facet]).length === 0;
  return FACETS.find((facet) => (byRole || facet !== "role") && separates(facet)) ?? "mix";
}

// src/measure/comparisons/undecided.ts
var LEAST_GAP = 0.02;
var USUAL_DEVIATION = 0.25;
var APART = {
  nothing: "cannot be told apart, since one of them has no finished work without the other",
  repository: "work in different repositories",
  role: "have different roles: one works on its own and the other assists people, who screen its work first",
  quarter: "worked in different quarters, and a project changes over time",
  kind: "never do the same kind of work",
  size: "never make changes of the same size",
  mix: "have no work that is alike in all of kind, size, quarter, role and repository"
};
function whatIsMissing(found, { a, b, pushes, margin }, saving) {
  const { accept, revert, kept, lineSurvival: lines, apartBy } = found;
  if (apartBy) return { reason: `${a} and ${b} ${APART[apartBy]}` };
  const lead = saving ? `with ${a} ${saving} than with ${b}, but` : `no difference in output between ${a} and ${b} is shown, and`;
  const planned = (plan, noun, aim) => ({
    reason: `${lead} it would take about ${plural(plan.more, `more ${noun}`)} of like work to show ${aim}`,
    more: plan.more
  });
  const within = `to within ${points(margin)}`;
  const gapToShow = (difference2) => Math.max(Math.min(Math.abs(difference2), 2 * margin), margin);
  if (saving && kept && kept.low <= -margin && margin + kept.difference > 0)
    return planned(
      planFor(margin + kept.difference, rateNeeds(found)),
      "pull request",
      `that as much merges and stays in, ${within}`
    );
  if (saving && lines && lines.low <= -margin && margin + lines.difference > 0)
    return planned(
      planFor(margin + lines.difference, survivalNeeds(lines)),
      "settled change",
      `that as many lines stay, ${within}`
    );
  if (lines && (!accept || Math.abs(lines.difference) > Math.abs(accept.difference))) {
    const plan = planFor(gapToShow(lines.difference), survivalNeeds(lines));
    return planned(plan, "settled change", `a gap of ${points(plan.gap)} in line survival`);
  }
  if (accept) {
    const plan = planFor(gapToShow(accept.difference), rateNeeds(found));
    return planned(plan, "pull request", `a gap of ${points(plan.gap)} in accept rate`);
  }
  const changes = `${pushes ? "work" : "merged work"} of ${a} and ${b}`;
  return {
    reason: revert ? `like ${changes} shows no difference in reverts, and there is no like work with its lines measured` : `there is no like ${changes} that is ${REVERT_DAYS} days old, and nothing else to compare`
  };
}
function planFor(wanted, needs) {
  let gap = Math.min(Math.max(wanted, LEAST_GAP), 0.5);
  while (needs(gap) === 0) gap /= 2;
  return { gap, more: Math.max(10, Number(needs(gap).toPrecision(2))) };
}
function shortOf(needed, sides) {
  return sides.reduce((more, size) => more + Math.max(0, needed - size), 0);
}
function rateNeeds({ pullRequests, pooledAccept }) {
  return (gap) => {
    const middle = Math.min(Math.max(pooledAccept, 0.1, gap / 2), 0.9, 1 - gap / 2);
    return shortOf(samplesNeeded(middle - gap / 2, middle + gap / 2), pullRequests);
  };
}
function survivalNeeds({ settled }) {
  return (gap) => shortOf(Math.ceil(2 * ((Z_95 + Z_POWER_80) * USUAL_DEVIATION / gap) ** 2), [settled.a, settled.b]);
}

// src/measure/comparisons/conclusions.ts
var SIGNIFICANCE2 = 0.045;
function conclude(found, circumstances) {
  const { a, b, pushes, margin, hasFee: hasFee2 } = circumstances;
  const { kept, lineSurvival, costPerKept: cost } = found;
  const nothing = { savingPer30Days: null, morePullRequests: null };
  const gaps = gapsIn2(found);
  const isCheaper = cost !== null && cost.p < SIGNIFICANCE2 && cost.ratio < 1;
  const bothFlat = hasFee2.a && hasFee2.b;
  const saves = isCheaper && !bothFlat ? 1 - cost.ratio : void 0;
  const saving = saves ? `each kept change costs ${percent(saves)} less` : void 0;
  const feeNote = isCheaper && bothFlat ? " Both have flat fees, so moving work between them would not lower those." : "";
  if (gaps.length > 0) {
    const verdict = gaps.every((gap) => gap.isGood) ? "better" : gaps.some((gap) => gap.isGood) ? "mixed" : "worse";
    const lead = verdict === "mixed" ? `better than ${b} in one way and worse in another` : `${verdict} than ${b}`;
    const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
    const sentence2 = `${a} is ${lead} on like ${pushes ? "pushes" : "work"}: ${gaps.map((gap) => gap.text).join(" and ")}${aside}.${feeNote}`;
    return { ...nothing, verdict, sentence: sentence2 };
  }
  if (saves && kept && kept.low > -margin && (!lineSurvival || lineSurvival.low > -margin)) {
    const savingPer30Days = circumstances.recentSpend * saves;
    const bound = ({ low }) => low < 0 ? `at most ${points(-low)} lower` : "no lower";
    const lines = lineSurvival ? `, line survival is ${bound(lineSurvival)}` : "";
    const volume = savingPer30Days > 0 ? `, which would save about ${dollars(savingPer30Days)} a month at its recent volume` : "";
    const condition = hasFee2.b ? ` The fee for ${b} is saved only by cancelling it.` : "";
    const sentence2 = `Same output, less spend: with ${a} the share that merges and stays in is ${bound(kept)} than for ${b}${lines}, and ${saving}${volume}.${condition}`;
    return { ...nothing, verdict: "same-output-less-spend", sentence: sentence2, savingPer30Days };
  }
  const { reason, more = null } = whatIsMissing(found, circumstances, saving);
  const sentence = `Cannot tell yet${pushes ? " from pushes" : ""}: ${reason}.${feeNote}`;
  return { ...nothing, verdict: "cannot-tell-yet", sentence, morePullRequests: more };
}
function gapsIn2({ accept, revert, lineSurvival: lines }) {
  const gapIn = (what, found, goodSign, basis2 = "") => {
    if (!found || found.p >= SIGNIFICANCE2) return [];
    const { difference: difference2, low, high } = found;
    const range = (difference2 > 0 ? [low, high] : [-high, -low]).map((end) => points(Math.max(0, end)).split(" ")[0]);
    const text = `its ${what} is ${points(Math.abs(difference2))} ${difference2 > 0 ? "higher" : "lower"} (${range.join(" to ")}${basis2})`;
    return [{ isGood: Math.sign(difference2) === goodSign, text }];
  };
  const basis = lines ? `, over ${integer(lines.settled.a)} and ${integer(lines.settled.b)} settled changes` : "";
  return [
    ...gapIn("accept rate", accept, 1),
    ...gapIn("revert rate", revert, -1),
    ...gapIn("line survival", lines, 1, basis)
  ];
}

// src/model/comparison.ts
var DIMENSIONS = ["agent", "model", "harness", "workflow"];
var known = number().nullable();
var estimate = {
  low: number(),
  high: number(),
  p: number().describe("After Holm's correction, where it is tested.")
};
var difference = { difference: number(), ...estimate };
var differenceSchema = object(difference).nullable();
var sideSchema = object({
  name: string(),
  pullRequests: int().describe("Decided pull requests in strata that both sides have."),
  completedRate: known,
  oneShotRate: known
});
var comparisonSchema = object({
  dimension: _enum(DIMENSIONS),
  pushes: literal(true).optional().describe("It compares pushes with pushes, and pullRequests counts those."),
  a: sideSchema,
  b: sideSchema,
  strata: int(),
  accept: differenceSchema.describe("a's accept rate less b's."),
  revert: differenceSchema,
  kept: differenceSchema.describe("The share that merges and stays in."),
  lineSurvival: object({ ...difference, settled: object({ a: int(), b: int() }).describe("The changes that it rests on.") }).nullable().optional().describe("a's mean share of lines that stayed, less b's."),
  costPerKept: object({ ratio: number(), ...estimate }).nullable().describe("a's cost for each kept change over b's."),
  verdict: _enum(["same-output-less-spend", "better", "worse", "mixed", "cannot-tell-yet"]).describe("About a."),
  savingPer30Days: known,
  morePullRequests: known,
  sentence: string()
});

// src/measure/comparisons/pairs.ts
var MOST_SIDES = 4;
var MOST_AGENTS_AGAINST_BASELINE = 8;
var LEAST_CHANGES = 3;
function sidesIn(items) {
  const along = (dimension) => [...sharesBy(items, (one) => one[dimension])].map(([name, shares]) => ({ name, shares })).sort((a, b) => volumeOf(b) - volumeOf(a) || ascending(({ name }) => name)(a, b));
  return { agent: along("agent"), model: along("model"), harness: along("harness"), workflow: along("workflow") };
}
function pairsToCompare(sides, baseline, pushes) {
  const mostlyPushes = (dimension, side) => {
    const opened = sides[dimension].find(({ name }) => name === side.name);
    return volumeOf(side) > (opened ? volumeOf(opened) : 0);
  };
  const pushed = { name: baseline.name, shares: pushes.filter(({ makers }) => makers.length === 0).map(wholeShare) };
  return [
    ...pairsAmong(sides, baseline),
    ...pairsAmong(sidesIn(pushes), pushed).filter(
      ({ dimension, a, b, isAgainstBaseline }) => mostlyPushes(dimension, a) || !isAgainstBaseline && mostlyPushes(dimension, b)
    ).map((pair) => ({ ...pair, pushes: true }))
  ];
}
function volumeOf({ shares }) {
  return count(shares, ({ item }) => (item.row ?? item.push) && isDecided(item));
}
function pairsAmong(sides, baseline) {
  const isBusy = (side) => volumeOf(side) >= LEAST_CHANGES;
  const contender = (side) => ({ ...side, cases: casesOf(side) });
  const busiest = (dimension, most) => sides[dimension].filter(isBusy).slice(0, most).map(contender);
  const agents = busiest("agent", MOST_AGENTS_AGAINST_BASELINE);
  const between = DIMENSIONS.flatMap(
    (dimension) => (dimension === "agent" ? agents.slice(0, MOST_SIDES) : busiest(dimension, MOST_SIDES)).flatMap(
      (a, index, all) => all.slice(index + 1).map((b2) => ({ dimension, a, b: b2 }))
    )
  );
  if (agents.length === 0 || !isBusy(baseline)) return between;
  const b = contender(baseline);
  return [...between, ...agents.map((a) => ({ dimension: "agent", a, b, isAgainstBaseline: true }))];
}
function isSameWork2(one, other) {
  const matches = ({ item, engagements }, index) => other.shares[index]?.item === item && other.shares[index]?.engagements.length === engagements.length;
  return one.idleFees === other.idleFees && one.shares.length === other.shares.length && one.shares.every(matches);
}

// src/measure/comparisons/comparisons.ts
var TESTED = ["accept", "revert", "lineSurvival", "costPerKept"];
function compare(sides, baseline, window, margin, pushes = []) {
  const measured = [];
  for (const pair of pairsToCompare(sides, baseline, pushes)) {
    const twin = measured.find(({ a, b }) => isSameWork2(a, pair.a) && isSameWork2(b, pair.b));
    measured.push({ ...pair, result: twin?.result ?? contrast(pair.a, pair.b, !pair.isAgainstBaseline, window) });
  }
  const tests = unique(measured.map(({ result }) => result)).flatMap(
    (result) => TESTED.flatMap((name) => result[name] ? [{ test: result[name], weight: result.weights[name] }] : [])
  );
  const corrected = holm(
    tests.map(({ test }) => test.p),
    tests.map(({ weight }) => weight)
  );
  for (const [index, { test }] of tests.entries()) test.p = corrected[index] ?? 1;
  return measured.map(({ dimension, result, isAgainstBaseline, pushes: pushes2, ...pair }) => {
    const swap = (result.costPerKept?.ratio ?? 0) > 1;
    const [a, b, found] = swap ? [pair.b, pair.a, reversed(result)] : [pair.a, pair.b, result];
    const { strata, pullRequests, accept, revert, kept, lineSurvival, costPerKept } = found;
    return {
      dimension,
      ...pushes2 && { pushes: pushes2 },
      a: describe(a, pullRequests[0]),
      b: describe(b, pullRequests[1]),
      strata,
      accept,
      revert,
      kept,
      lineSurvival,
      costPerKept,
      ...conclude(found, {
        a: a.name,
        b: isAgainstBaseline ? `work with ${b.name}` : b.name,
        pushes: pushes2,
        margin,
        recentSpend: costPerKept ? recentSpendOf(b, window) : 0,
        hasFee: { a: hasFee(a), b: hasFee(b) }
      })
    };
  });
}
function describe({ name, shares }, pullRequests) {
  const { completedRate, oneShotRate } = sessionFigures(shares.flatMap((share) => share.engagements));
  return { name, pullRequests, completedRate, oneShotRate };
}
function hasFee({ shares }) {
  return shares.some(({ engagements }) => engagements.some(({ origin }) => origin === "fee"));
}
function recentSpendOf({ shares }, window) {
  const days = Math.min(30, window.days);
  const since = addDays(window.last, window.last < window.today ? 1 - days : -days);
  const finished = shares.filter(({ item }) => isDecided(item) || item.outcome === "undelivered");
  const recent = count(finished, ({ item }) => item.at >= since);
  const costs = present(finished.map((share) => spendOf(entriesOf(share))));
  return sum(costs, (usd) => usd) / Math.max(1, costs.length) * recent * (30 / days);
}
function reversed(result) {
  const negated = ({ difference: difference2, low, high, p }) => ({
    difference: -difference2,
    low: -high,
    high: -low,
    p
  });
  const { pullRequests, accept, revert, kept, lineSurvival: lines, costPerKept: cost } = result;
  return {
    ...result,
    pullRequests: [pullRequests[1], pullRequests[0]],
    accept: accept && negated(accept),
    revert: revert && negated(revert),
    kept: kept && negated(kept),
    lineSurvival: lines && { ...negated(lines), settled: { a: lines.settled.b, b: lines.settled.a } },
    costPerKept: cost && { ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low, p: cost.p }
  };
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
  months: array(object({ month: string(), ...periodSchema.shape })).describe("The period, by calendar month."),
  models: array(figuresSchema),
  harnesses: array(figuresSchema),
  workflows: array(figuresSchema),
  kinds: array(object({ kind: _enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  reviewers: array(object({ name: string(), runs: int(), withCost: int(), spend: number().nullable() })),
  untrusted: array(figuresSchema).describe("Agents that untrusted forks name."),
  leftOut: record(_enum(LEFT_OUT), int()),
  countedElsewhere: object({ releases: int(), superseded: int() }).describe("Pull requests that are in no row, since their work counts in others."),
  alerts: array(alertSchema),
  waiting: int().describe("Parked runs that may still get a pull request."),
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
var DEFAULT_MARGIN_POINTS = 10;
function measure(input) {
  const work = workItems(input);
  const partOf = (data) => {
    const own = (list) => list.filter(({ ledger }) => ledger === data.ledger);
    return summarise(
      { ...input, repositories: [data], unread: [], shared: void 0, organisationBills: void 0 },
      {
        items: own(work.items),
        dormant: own(work.dormant),
        unshared: own(work.unshared),
        warnings: unreadWarnings({ repositories: [data] })
      }
    );
  };
  return { pooled: summarise(input, work), each: () => input.repositories.map(partOf) };
}
function summarise(input, work) {
  const { repositories, unread, shared, organisationBills, unplacedBills, window, evidence } = input;
  const { items } = work;
  const fromClone = isFromClone(input);
  const withDormant = [...work.dormant, ...items];
  const [agentWork, baseline] = [withDormant.filter(isAgentWork), withDormant.filter(isBaseline)];
  const pushes = items.filter(isCountedPush);
  const agentPushes = pushes.filter(({ makers }) => makers.length > 0);
  const [rows, plain] = [new Rows(fromClone, makersUnshared(work)), new Rows(fromClone)];
  const sides = {
    agent: rows.by("agent", agentWork),
    model: rows.by("model", agentWork),
    harness: rows.by("harness", agentWork),
    workflow: rows.by("workflow", agentWork)
  };
  const figuresIn = (list) => list.map(({ figures }) => figures);
  const pullRequests = items.filter(({ row }) => row);
  const total = rows.total(agentWork);
  const paidFor = [...agentWork, ...agentPushes];
  const byLedger = groupBy(paidFor, ({ ledger }) => ledger);
  const totalsOf = (ledger) => {
    const [own, work2 = []] = [rows.where((entry) => entry.ledger === ledger), byLedger.get(ledger)];
    return { total: own.total(work2.filter(({ push }) => !push)), period: own.total(work2) };
  };
  const incompleteBecause = reasonsIncomplete(input);
  const margin = (repositories.length === 1 ? repositories[0]?.config : shared)?.margin ?? DEFAULT_MARGIN_POINTS;
  const elsewhere = (as) => count(items, (item) => item.countedElsewhere?.as === as);
  const summary = {
    version: SUMMARY_VERSION,
    generator: SIGNATURE,
    complete: incompleteBecause.length === 0,
    incompleteBecause,
    source: fromClone ? "clone" : "github",
    window: { days: window.days, from: dateOf(window.start), to: dateOf(window.last) },
    revertEvidence: evidence,
    alerts: alertsIn({ ...input, ...work }),
    total,
    baseline: rows.baseline(baseline),
    baselineByAgentUsers: baselineByAgentUsers(items),
    agents: figuresIn(sides.agent),
    roles: rows.roles(sides.agent),
    models: figuresIn(sides.model),
    harnesses: figuresIn(sides.harness),
    workflows: figuresIn(sides.workflow).map((figures) => ({ ...figures, rotting: isRotting(figures) })),
    kinds: KINDS.map((kind) => {
      const ofKind = (list) => list.filter(({ row }) => row?.kind === kind);
      return { kind, total: plain.total(ofKind(agentWork)), baseline: plain.baseline(ofKind(baseline)) };
    }),
    pushes: {
      total: plain.total(agentPushes),
      baseline: plain.baseline(pushes.filter(({ makers }) => makers.length === 0)),
      agents: plain.figuresBy("agent", agentPushes),
      models: plain.figuresBy("model", agentPushes)
    },
    period: agentPushes.length > 0 ? rows.period(paidFor) : { total, agents: figuresIn(sides.agent) },
    months: rows.months([...items.filter(isAgentWork), ...agentPushes], window),
    reviewers: reviewersOf(work),
    untrusted: plain.figuresBy(
      "agent",
      items.filter(({ leftOut }) => leftOut === "untrusted")
    ),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(pullRequests, ({ leftOut }) => leftOut === reason)])
    ),
    countedElsewhere: { releases: elsewhere("releases"), superseded: elsewhere("superseded") },
    waiting: count(agentWork, ({ outcome }) => outcome === "waiting"),
    comparisons: compare(sides, { name: BASELINE, shares: baseline.map(wholeShare) }, window, margin / 100, pushes),
    corrections: repositories.flatMap(
      ({ ledger, config }) => (config.corrections ?? []).map((correction) => ({
        repository: ledger.repository,
        pullRequest: correction["pull-request"],
        reason: correction.reason,
        sets: whatItSets(correction),
        applied: ledger.rows.has(correction["pull-request"])
      }))
    ),
    repositories: [
      ...repositories.map((data) => ({
        name: data.ledger.repository,
        id: data.ledger.repositoryId,
        complete: gapsIn(data, window).length === 0,
        ...repositories.length + unread.length > 1 && totalsOf(data.ledger)
      })),
      ...unread.map(({ name, error }) => ({ name, error, complete: false }))
    ]
  };
  return { repositories, unread, shared, organisationBills, unplacedBills, window, evidence, ...work, summary };
}
function whatItSets({ "pull-request": _number, reason: _reason, ...fields }) {
  return Object.entries(fields).map(([key, value]) => `${key}: ${value}`).join(", ");
}

export {
  BASELINE,
  unsharedIn,
  raiseAlerts,
  riskDifference,
  REVERT_DAYS,
  SIGNIFICANCE2 as SIGNIFICANCE,
  measure,
  whatItSets
};
