import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  holm,
  logChoose,
  samplesNeeded,
  twoSidedP
} from "./chunk-CBSDFCR4.js";
import {
  workItems
} from "./chunk-HQ6DUDFK.js";
import {
  KINDS,
  afterMergeFigureFields,
  costOf,
  decidedIn,
  estimatedSpend,
  figuresOf,
  isAgentWork,
  isBaseline,
  isCountedPush,
  isDecided,
  isMergedOnly,
  isRotting,
  sampleStandardDeviation,
  sharesBy,
  wholeShare
} from "./chunk-MTINTERK.js";
import {
  DAY,
  Z_95,
  addDays,
  dateOf,
  dollars,
  monthsIn,
  percent,
  plural,
  points,
  sessionFigures,
  windowEnding
} from "./chunk-M4DJYSQ4.js";
import {
  ascending,
  count,
  groupBy,
  present,
  sum
} from "./chunk-WAMMNGGD.js";
import {
  COST_BASES,
  SESSION_OUTCOMES,
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-UQUAVVVJ.js";
import {
  SIGNATURE,
  UserError
} from "./chunk-6KE5KV7M.js";

// src/interface/window.ts
function windowOf({ "window-days": days, since, until }, { now }) {
  const { today } = windowEnding(now, days);
  if (!since && !until) return windowEnding(now, days);
  const last = until && until < today ? until : today;
  const start = since ?? addDays(last, 1 - days);
  if (start > last) {
    throw new UserError(
      `since: ${dateOf(start)} is after ${until === last ? "until" : "today"} (${dateOf(last)}). Give an earlier day.`
    );
  }
  return { days: (Date.parse(last) - Date.parse(start)) / DAY + 1, start, last, today, isDated: true };
}

// src/model/alert.ts
var alertSchema = object({
  kind: _enum(["recent-drop", "failing-runs", "idle-fee", "stale", "outsiders"]),
  dimension: _enum(["agent", "workflow", "total"]),
  name: string(),
  sentence: string()
});

// src/model/comparison.ts
var DIMENSIONS = ["agent", "model", "harness", "workflow"];
var known = number().nullable();
var estimate = {
  low: number(),
  high: number(),
  p: number().describe("After Holm's correction, where it is tested.")
};
var differenceSchema = object({ difference: number(), ...estimate }).nullable();
var sideSchema = object({
  name: string(),
  pullRequests: int().describe("Decided pull requests in strata that both sides have."),
  completedRate: known,
  oneShotRate: known
});
var comparisonSchema = object({
  dimension: _enum(DIMENSIONS),
  a: sideSchema,
  b: sideSchema,
  strata: int(),
  accept: differenceSchema.describe("a's accept rate less b's."),
  revert: differenceSchema,
  kept: differenceSchema.describe("The share that merges and stays in."),
  costPerKept: object({ ratio: number(), ...estimate }).nullable().describe("a's cost for each kept change over b's."),
  verdict: _enum(["same-output-less-spend", "better", "worse", "mixed", "cannot-tell-yet"]).describe("About a."),
  savingPer30Days: known,
  morePullRequests: known,
  sentence: string()
});

// src/model/summary.ts
var SUMMARY_VERSION = 1;
var LEFT_OUT = ["other-bases", "dependency-bots", "backports", "automation", "untrusted", "excluded"];
var known2 = number().nullable();
var interval = object({ low: number(), high: number() }).nullable().describe("95% Wilson interval.");
var figuresSchema = object({
  name: string(),
  open: known2,
  stale: known2.describe("Open with no new commit for 30 days, however old. In no rate."),
  merged: int(),
  mergedOnly: int().describe("Merges known from evidence that an unmerged pull request cannot have. Not in acceptRate."),
  closed: known2,
  rejected: known2,
  reverted: int(),
  revertedUnconfirmed: int(),
  kept: int().describe("Merged and still in."),
  undelivered: known2,
  approved: known2,
  ciFailed: known2.describe("Heads whose checks failed."),
  gatesPassed: known2,
  gatesEscalated: known2,
  sessions: record(_enum(SESSION_OUTCOMES), int()),
  turns: object({ edit: int(), oneShot: int() }),
  acceptRate: known2,
  acceptInterval: interval,
  revertRate: known2,
  revertInterval: interval,
  oneShotRate: known2,
  oneShotInterval: interval,
  completedRate: known2,
  completedInterval: interval,
  ...afterMergeFigureFields,
  untouchedRate: known2.describe("The share of merges with no request for changes, and no commit by a second author."),
  reviewRounds: known2.describe("The mean number of different commits that others reviewed, over reviewed merges."),
  hoursToMerge: known2.describe("The median, from ready for review."),
  costPerMerged: known2,
  costPerKept: known2,
  costCoverage: known2,
  withCost: int().describe("Decided pull requests with a known cost."),
  mergedWithCost: int(),
  spend: known2.describe("All spend, with unknown costs estimated from their group's mean."),
  spendOpen: known2.describe("The dollars recorded on work that is not decided yet."),
  recorded: record(_enum(COST_BASES), number()).nullable().describe("The dollars actually recorded, by basis."),
  rotting: boolean().optional().describe("On a workflow: at least 3 merges, and more than half reverted.")
});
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
      total: figuresSchema.optional()
    })
  ),
  total: figuresSchema.describe("All agent work."),
  baseline: figuresSchema.describe("People's pull requests with no agent."),
  agents: array(figuresSchema),
  roles: array(figuresSchema.extend({ agent: string(), role: _enum(["author", "assisted"]) })),
  pushes: object({
    total: figuresSchema,
    baseline: figuresSchema,
    agents: array(figuresSchema),
    models: array(figuresSchema)
  }).describe("Commits that no pull request landed. They are in no other row."),
  months: array(object({ month: string(), total: figuresSchema, agents: array(figuresSchema) })),
  models: array(figuresSchema),
  harnesses: array(figuresSchema),
  workflows: array(figuresSchema),
  kinds: array(object({ kind: _enum(KINDS), total: figuresSchema, baseline: figuresSchema })),
  reviewers: array(object({ name: string(), runs: int(), withCost: int(), spend: known2 })),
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

// src/measure/comparisons/conclusions.ts
var SIGNIFICANCE = 0.05;
var LEAST_GAP = 0.02;
function conclude(a, b, found, { margin, recentSpend }) {
  const nothing = { savingPer30Days: null, morePullRequests: null };
  const { accept, revert, kept, costPerKept: cost } = found;
  if (found.strata === 0)
    return {
      ...nothing,
      verdict: "cannot-tell-yet",
      sentence: `Cannot tell yet: ${a} and ${b} never do the same kind of work.`
    };
  const gaps = present([
    accept && accept.p < SIGNIFICANCE && { isGood: accept.difference > 0, text: gapText("accept rate", accept) },
    revert && revert.p < SIGNIFICANCE && { isGood: revert.difference < 0, text: gapText("revert rate", revert) }
  ]);
  const saves = cost && cost.p < SIGNIFICANCE && cost.ratio < 1 ? 1 - cost.ratio : void 0;
  const saving = saves ? `each kept change costs ${percent(saves)} less` : void 0;
  if (saves && kept && kept.low > -margin && gaps.length === 0) {
    const savingPer30Days = recentSpend * saves;
    const bound = kept.low < 0 ? `at most ${points(-kept.low)} lower than for ${b}` : `no lower than for ${b}`;
    const volume = savingPer30Days > 0 ? `, which would save about ${dollars(savingPer30Days)} a month at today's volume` : "";
    const sentence2 = `Same output, less spend: with ${a} the share that merges and stays in is ${bound}, and ${saving}${volume}.`;
    return { ...nothing, verdict: "same-output-less-spend", sentence: sentence2, savingPer30Days };
  }
  if (gaps.length > 0) {
    const verdict = gaps.every((gap2) => gap2.isGood) ? "better" : gaps.some((gap2) => gap2.isGood) ? "mixed" : "worse";
    const lead2 = verdict === "mixed" ? `${a} is better than ${b} on one rate and worse on the other` : `${a} is ${verdict} than ${b}`;
    const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
    return {
      ...nothing,
      verdict,
      sentence: `${lead2} on like work: ${gaps.map((gap2) => gap2.text).join(" and ")}${aside}.`
    };
  }
  if (!accept) {
    return {
      ...nothing,
      verdict: "cannot-tell-yet",
      sentence: `Cannot tell yet: only merged work of ${a} and ${b} can be compared, and it shows no difference in reverts.`
    };
  }
  const room = saving && kept ? margin + kept.difference : 0;
  const { gap, more } = stillNeeded(
    found,
    room > 0 ? Math.max(room, LEAST_GAP) : Math.max(Math.min(Math.abs(accept.difference), 2 * margin), margin, LEAST_GAP)
  );
  const aim = room > 0 ? `that as much merges and stays in, to within ${points(margin)}` : `a gap of ${points(gap)} in accept rate`;
  const lead = saving ? `with ${a} ${saving} than with ${b}, but` : `no difference between ${a} and ${b} is shown, and`;
  const sentence = `Cannot tell yet: ${lead} it would take about ${plural(more, "more pull request")} of like work to show ${aim}.`;
  return { ...nothing, verdict: "cannot-tell-yet", sentence, morePullRequests: more };
}
function gapText(what, { difference: difference2, low, high }) {
  const [least, most] = difference2 > 0 ? [low, high] : [-high, -low];
  const range = `${points(Math.max(0, least)).split(" ")[0]} to ${points(most).split(" ")[0]}`;
  return `its ${what} is ${points(Math.abs(difference2))} ${difference2 > 0 ? "higher" : "lower"} (${range})`;
}
function stillNeeded({ pullRequests, pooledAccept }, wanted) {
  const moreFor = (gap2) => {
    const middle = Math.min(Math.max(pooledAccept, 0.1, gap2 / 2), 0.9, 1 - gap2 / 2);
    const needed = samplesNeeded(middle - gap2 / 2, middle + gap2 / 2);
    return Math.max(0, needed - pullRequests[0]) + Math.max(0, needed - pullRequests[1]);
  };
  let gap = Math.min(wanted, 0.5);
  while (moreFor(gap) === 0) gap /= 2;
  return { gap, more: Math.max(10, Number(moreFor(gap).toPrecision(2))) };
}

// node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
var jumps = [
  3639956645,
  3750757012,
  1261568508,
  386426335
];
var XoroShiro128Plus = class XoroShiro128Plus2 {
  constructor(s01, s00, s11, s10) {
    this.s01 = s01;
    this.s00 = s00;
    this.s11 = s11;
    this.s10 = s10;
  }
  clone() {
    return new XoroShiro128Plus2(this.s01, this.s00, this.s11, this.s10);
  }
  next() {
    const out = this.s00 + this.s10 | 0;
    const a0 = this.s10 ^ this.s00;
    const a1 = this.s11 ^ this.s01;
    const s00 = this.s00;
    const s01 = this.s01;
    this.s00 = s00 << 24 ^ s01 >>> 8 ^ a0 ^ a0 << 16;
    this.s01 = s01 << 24 ^ s00 >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
    this.s10 = a1 << 5 ^ a0 >>> 27;
    this.s11 = a0 << 5 ^ a1 >>> 27;
    return out;
  }
  jump() {
    let ns01 = 0;
    let ns00 = 0;
    let ns11 = 0;
    let ns10 = 0;
    let s01 = this.s01;
    let s00 = this.s00;
    let s11 = this.s11;
    let s10 = this.s10;
    for (let i = 0; i !== 4; ++i) {
      const ji = jumps[i];
      for (let mask = 1; mask; mask <<= 1) {
        if (ji & mask) {
          ns01 ^= s01;
          ns00 ^= s00;
          ns11 ^= s11;
          ns10 ^= s10;
        }
        const a0 = s10 ^ s00;
        const a1 = s11 ^ s01;
        const s00_ = s00;
        const s01_ = s01;
        s00 = s00_ << 24 ^ s01_ >>> 8 ^ a0 ^ a0 << 16;
        s01 = s01_ << 24 ^ s00_ >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
        s10 = a1 << 5 ^ a0 >>> 27;
        s11 = a0 << 5 ^ a1 >>> 27;
      }
    }
    this.s01 = ns01;
    this.s00 = ns00;
    this.s11 = ns11;
    this.s10 = ns10;
  }
  getState() {
    return [
      this.s01,
      this.s00,
      this.s11,
      this.s10
    ];
  }
};
function xoroshiro128plus(seed) {
  return new XoroShiro128Plus(-1, ~seed, seed | 0, 0);
}

// src/measure/statistics/bootstrap.ts
var RESAMPLES = 400;
var SEED = 20261;
function bootstrapRatio(first, second, ratioOf) {
  const random = xoroshiro128plus(SEED);
  const resample = (items) => items.map((item) => items[Math.floor((random.next() >>> 0) / 2 ** 32 * items.length)] ?? item);
  const estimate2 = Math.log(ratioOf(first, second));
  if (!Number.isFinite(estimate2)) return null;
  const draws = Array.from({ length: RESAMPLES }, () => Math.log(ratioOf(resample(first), resample(second))));
  const usable = draws.filter(Number.isFinite);
  if (usable.length < RESAMPLES * 0.95) return null;
  const error = Math.max(sampleStandardDeviation(usable), 1e-6);
  return {
    ratio: Math.exp(estimate2),
    low: Math.exp(estimate2 - Z_95 * error),
    high: Math.exp(estimate2 + Z_95 * error),
    p: twoSidedP(estimate2 / error)
  };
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
function associationP(tables) {
  const observed = sum(tables, ({ a }) => a);
  const expected = sum(tables, ({ a, n, c, m }) => n * (a + c) / (n + m));
  const variance = sum(tables, ({ a, n, c, m }) => n * m * (a + c) * (n + m - a - c) / ((n + m) ** 2 * (n + m - 1)));
  if (variance >= EXACT_BELOW_VARIANCE) return twoSidedP((observed - expected) / Math.sqrt(variance));
  let least = 0;
  let chances = [1];
  for (const { a, n, c, m } of tables) {
    const events = a + c;
    const fewest = Math.max(0, events - m);
    const own = Array.from(
      { length: Math.min(n, events) - fewest + 1 },
      (_, step) => Math.exp(logChoose(n, fewest + step) + logChoose(m, events - fewest - step) - logChoose(n + m, events))
    );
    least += fewest;
    chances = convolve(chances, own);
  }
  const tails = [chances.slice(0, observed - least + 1), chances.slice(observed - least)];
  return Math.min(1, ...tails.map((tail) => 2 * sum(tail, (chance) => chance)));
}
function convolve(left, right) {
  const result = new Array(left.length + right.length - 1).fill(0);
  for (const [i, x] of left.entries())
    for (const [j, y] of right.entries()) result[i + j] = (result[i + j] ?? 0) + x * y;
  return result;
}

// src/measure/comparisons/strata.ts
var SETTLING_DAYS = 14;
var LEAST_COSTS = 10;
function sizeOf({ size }) {
  if (!size) return "unknown";
  const [amount, small, medium] = size.additions === void 0 ? [size.files, 2, 8] : [size.additions + (size.deletions ?? 0), 50, 300];
  return amount <= small ? "small" : amount <= medium ? "medium" : "large";
}
function contrast(first, second, byRole, window) {
  const settledBefore = addDays(window.today, -SETTLING_DAYS);
  const strata = /* @__PURE__ */ new Map();
  const casesOf = (side, other) => {
    const theirs = new Set(other.shares.map(({ item }) => item));
    return side.shares.flatMap((share) => {
      const { item, engagements } = share;
      if (!item.row || !isDecided(item) || theirs.has(item)) return [];
      const role = byRole && engagements.some((engagement) => engagement.role === "author");
      const key = [item.ledger.repository, item.row.kind, sizeOf(item.row), role].join();
      const stratum = strata.get(key) ?? strata.size;
      strata.set(key, stratum);
      const { outcome, reverts, kept, at } = item;
      return {
        stratum,
        merged: outcome === "merged",
        mergedOnly: isMergedOnly(share),
        reverted: reverts.length > 0,
        kept,
        settled: at < settledBefore,
        cost: costOf(share)
      };
    });
  };
  const [a, b] = inSharedStrata(casesOf(first, second), casesOf(second, first));
  const where = (applies) => inSharedStrata(a.filter(applies), b.filter(applies));
  const offered = where((one) => !one.mergedOnly);
  const settled = where((one) => !one.mergedOnly && one.settled);
  return {
    strata: new Set(a.map((one) => one.stratum)).size,
    pullRequests: [a.length, b.length],
    accept: difference(offered, (one) => one.merged),
    revert: difference(
      where((one) => one.merged && one.settled),
      (one) => one.reverted
    ),
    kept: difference(settled, (one) => one.kept),
    costPerKept: costRatio(settled, [overheadOf(first), overheadOf(second)], strata.size),
    pooledAccept: count(offered.flat(), (one) => one.merged) / Math.max(1, offered.flat().length)
  };
}
function inSharedStrata(a, b) {
  const within = (cases, others) => {
    const theirs = new Set(others.map((one) => one.stratum));
    return cases.filter((one) => theirs.has(one.stratum));
  };
  return [within(a, b), within(b, a)];
}
function difference([a, b], isEvent) {
  if (a.length === 0) return null;
  const theirs = groupBy(b, (one) => one.stratum);
  const tables = [...groupBy(a, (one) => one.stratum)].map(([stratum, ours]) => {
    const others = theirs.get(stratum) ?? [];
    return { a: count(ours, isEvent), n: ours.length, c: count(others, isEvent), m: others.length };
  });
  return riskDifference(tables);
}
function overheadOf({ shares, idleFees = 0 }) {
  const runs = shares.filter(({ item }) => !item.row && item.outcome !== "waiting");
  const spend = runs.length > 0 ? estimatedSpend([runs]) ?? Number.NaN : 0;
  return (spend + idleFees) / count(shares, ({ item }) => item.row && isDecided(item));
}
function costRatio([a, b], overheads, strata) {
  const hasCosts = (cases) => present(cases.map((one) => one.cost)).length >= Math.max(LEAST_COSTS, cases.length / 2);
  if (!hasCosts(a) || !hasCosts(b)) return null;
  return bootstrapRatio(a, b, (ours, theirs) => {
    const [left, right] = [tally(ours, strata), tally(theirs, strata)];
    const weights = left.map(({ size }, stratum) => weightOf({ n: size, m: right[stratum]?.size ?? 0 }) || 0);
    const perKept = (tallies, overhead) => {
      const weighted = (mean) => sum(tallies.entries(), ([stratum, one]) => weights[stratum] && (weights[stratum] ?? 0) * mean(one));
      return weighted(({ spend, size }) => spend / size + overhead) / weighted(({ kept, size }) => kept / size);
    };
    return perKept(left, overheads[0]) / perKept(right, overheads[1]);
  });
}
function tally(cases, strata) {
  const known3 = { merged: { size: 0, spend: 0 }, unmerged: { size: 0, spend: 0 } };
  for (const { merged, cost } of cases) {
    if (cost === void 0) continue;
    const group = merged ? known3.merged : known3.unmerged;
    group.size++;
    group.spend += cost;
  }
  const tallies = Array.from({ length: strata }, () => ({ size: 0, kept: 0, spend: 0 }));
  for (const { stratum, merged, kept, cost } of cases) {
    const [own, group] = [tallies[stratum], merged ? known3.merged : known3.unmerged];
    if (!own) continue;
    own.size++;
    own.kept += Number(kept);
    own.spend += cost ?? group.spend / group.size;
  }
  return tallies;
}

// src/measure/comparisons/comparisons.ts
var MOST_SIDES = 4;
var MOST_AGENTS_AGAINST_BASELINE = 8;
var LEAST_PULL_REQUESTS = 3;
function volumeOf({ shares }) {
  return count(shares, ({ item }) => item.row && isDecided(item));
}
function pairsToCompare(sides, baseline) {
  const isBusy = (side) => volumeOf(side) >= LEAST_PULL_REQUESTS;
  const busiest = (dimension, most) => sides[dimension].filter(isBusy).slice(0, most);
  const between = DIMENSIONS.flatMap(
    (dimension) => busiest(dimension, MOST_SIDES).flatMap((a, index, all) => all.slice(index + 1).map((b) => ({ dimension, a, b })))
  );
  const agents = isBusy(baseline) ? busiest("agent", MOST_AGENTS_AGAINST_BASELINE) : [];
  return [...between, ...agents.map((a) => ({ dimension: "agent", a, b: baseline }))];
}
function isSameWork(one, other) {
  const matches = ({ item, engagements }, index) => other.shares[index]?.item === item && other.shares[index]?.engagements.length === engagements.length;
  return one.idleFees === other.idleFees && one.shares.length === other.shares.length && one.shares.every(matches);
}
function compare(sides, baseline, window, margin) {
  const measured = [];
  for (const pair of pairsToCompare(sides, baseline)) {
    const twin = measured.find(
      ({ a, b }) => b !== baseline && pair.b !== baseline && isSameWork(a, pair.a) && isSameWork(b, pair.b)
    );
    measured.push({ ...pair, result: twin?.result ?? contrast(pair.a, pair.b, pair.b !== baseline, window) });
  }
  const distinct = [...new Set(measured.map(({ result }) => result))];
  const tests = present(distinct.flatMap(({ accept, revert, costPerKept }) => [accept, revert, costPerKept]));
  for (const [index, p] of holm(tests.map((test) => test.p)).entries()) Object.assign(tests[index] ?? {}, { p });
  return measured.map(({ dimension, result, ...pair }) => {
    const swap = (result.costPerKept?.ratio ?? 0) > 1;
    const [a, b, found] = swap ? [pair.b, pair.a, reversed(result)] : [pair.a, pair.b, result];
    const { strata, pullRequests, accept, revert, kept, costPerKept } = found;
    const conclusion = conclude(a.name, b === baseline ? `work with ${b.name}` : b.name, found, {
      margin,
      recentSpend: recentSpendOf(b, window)
    });
    return {
      dimension,
      a: describe(a, pullRequests[0]),
      b: describe(b, pullRequests[1]),
      strata,
      accept,
      revert,
      kept,
      costPerKept,
      ...conclusion
    };
  });
}
function describe({ name, shares }, pullRequests) {
  const { completedRate, oneShotRate } = sessionFigures(shares.flatMap((share) => share.engagements));
  return { name, pullRequests, completedRate, oneShotRate };
}
function recentSpendOf({ shares }, window) {
  const days = Math.min(30, window.days);
  const finished = shares.filter(({ item }) => isDecided(item) || item.outcome === "undelivered");
  const recent = count(finished, ({ item }) => item.at >= addDays(window.today, -days));
  return (estimatedSpend([finished]) ?? 0) / Math.max(1, finished.length) * recent * (30 / days);
}
function reversed(result) {
  const negated = (found) => found && { difference: -found.difference, low: -found.high, high: -found.low, p: found.p };
  const { pullRequests, accept, revert, kept, costPerKept: cost } = result;
  return {
    ...result,
    pullRequests: [pullRequests[1], pullRequests[0]],
    accept: negated(accept),
    revert: negated(revert),
    kept: negated(kept),
    costPerKept: cost && { ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low, p: cost.p }
  };
}

// src/measure/completeness.ts
var MOST_NAMED = 20;
function gapsIn({ ledger: { scan, scannedOn, source }, config }, window) {
  const excluded = new Set(
    config.corrections?.filter(({ exclude }) => exclude).map((correction) => correction["pull-request"])
  );
  const unreadable = scan.unreadable.filter(
    ({ number: number2, at }) => (at ?? window.start) >= window.start && !excluded.has(number2)
  );
  const named = unreadable.slice(0, MOST_NAMED).map(({ number: number2 }) => `#${number2}`).join(", ") + (unreadable.length > MOST_NAMED ? " and more" : "");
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
    ...unread.map(({ name, error }) => `${name} was not read: ${error}`),
    ...repositories.flatMap(
      (data) => gapsIn(data, window).map((gap) => isRollUp ? `${data.ledger.repository}: ${gap}` : gap)
    )
  ];
}

// src/measure/costs/reviewers.ts
function reviewersOf({ items, unshared }) {
  const reviewing = groupBy(
    items.flatMap((item) => item.reviewers),
    ({ agent }) => agent
  );
  const makes = new Set(items.filter(isAgentWork).flatMap(({ makers }) => makers.map(({ agent }) => agent)));
  const isReviewers = ({ agent }) => reviewing.has(agent) && !makes.has(agent);
  const reviewers = [...reviewing].sort(ascending(([name]) => name)).map(([name, runs]) => {
    const costs = present(runs.map(({ costUsd }) => costUsd));
    const idle = sum(unshared, (spend2) => spend2.agent === name && isReviewers(spend2) ? spend2.usd : 0);
    const spend = costs.length > 0 ? sum(costs, (dollars2) => dollars2) + idle : null;
    return { name, runs: runs.length, withCost: costs.length, spend };
  });
  return { reviewers, unshared: unshared.filter((spend) => !isReviewers(spend)) };
}

// src/measure/rows.ts
var BASELINE = "no agent";
var TOTAL = "all agents";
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
  /** The busiest first. `others` have a row even with no work among `items`. */
  by(dimension, items, others = []) {
    const groups = new Map([
      ...others.map((name) => [name, []]),
      ...sharesBy(items, (one) => one[dimension])
    ]);
    const isOwn = (spend, name) => (dimension === "agent" || dimension === "workflow") && spend[dimension] === name;
    return [...groups].map(([name, shares]) => ({ name, shares, unshared: this.unshared.filter((spend) => isOwn(spend, name)) })).filter(({ shares, unshared }) => unshared.length > 0 || shares.some(({ item }) => item.outcome !== "waiting")).map(({ name, shares, unshared }) => ({
      name,
      shares,
      idleFees: sum(unshared, ({ usd }) => usd),
      figures: this.of(name, shares, unshared)
    })).sort((a, b) => decidedIn(b.figures) - decidedIn(a.figures) || ascending(({ name }) => name)(a, b));
  }
  figuresBy(dimension, items, others) {
    return this.by(dimension, items, others).map(({ figures }) => figures);
  }
  /** People screen assisted work before they open it, so each role is a population of its own. */
  roles(agents) {
    return agents.flatMap(({ name: agent, shares }) => {
      const byRole = groupBy(shares, ({ engagements }) => roleOf(engagements));
      return ["author", "assisted"].flatMap((role) => {
        const own = byRole.get(role) ?? [];
        const unshared = this.unshared.filter(
          (spend) => spend.agent === agent && (spend.role ? spend.role === role : byRole.size === 1)
        );
        const hasWork = own.some(({ item }) => item.outcome !== "waiting");
        return hasWork ? [{ ...this.of(`${agent} (${role})`, own, unshared), agent, role }] : [];
      });
    });
  }
  /** Calendar months, for whoever pays. So pushes are in them, which are paid for too. */
  months(items, window) {
    const byMonth = groupBy(items, ({ at }) => at.slice(0, 7));
    const agents = new Set(items.flatMap(({ makers }) => makers.map(({ agent }) => agent)));
    return monthsIn(window).map((month) => {
      const unshared = this.unshared.filter((spend) => spend.month === month);
      const [rows, own] = [new _Rows(this.fromClone, unshared), byMonth.get(month) ?? []];
      const paid = unshared.map(({ agent }) => agent).filter((agent) => agents.has(agent));
      return { month, total: rows.total(own), agents: rows.figuresBy("agent", own, paid) };
    });
  }
};
function roleOf(engagements) {
  return engagements.some(({ role }) => role === "author") ? "author" : "assisted";
}

// src/measure/summary.ts
var DEFAULT_MARGIN_POINTS = 10;
function measure(input) {
  const work = workItems(input);
  const partOf = (data) => {
    const own = (list) => list.filter(({ ledger }) => ledger === data.ledger);
    return summarise(
      { ...input, repositories: [data], unread: [], shared: void 0 },
      { items: own(work.items), dormant: own(work.dormant), unshared: own(work.unshared), warnings: [] }
    );
  };
  return { pooled: summarise(input, work), each: () => input.repositories.map(partOf) };
}
function isFromClone({ repositories }) {
  return repositories.some(({ ledger }) => ledger.source === "clone");
}
function summarise(input, work) {
  const { repositories, unread, shared, window, evidence } = input;
  const { items } = work;
  const fromClone = isFromClone(input);
  const withDormant = [...work.dormant, ...items];
  const [agentWork, baseline] = [withDormant.filter(isAgentWork), withDormant.filter(isBaseline)];
  const pushes = items.filter(isCountedPush);
  const agentPushes = pushes.filter(({ makers }) => makers.length > 0);
  const { reviewers, unshared } = reviewersOf(work);
  const [rows, plain] = [new Rows(fromClone, unshared), new Rows(fromClone)];
  const sides = {
    agent: rows.by("agent", agentWork),
    model: rows.by("model", agentWork),
    harness: rows.by("harness", agentWork),
    workflow: rows.by("workflow", agentWork)
  };
  const figuresIn = (list) => list.map(({ figures }) => figures);
  const pullRequests = items.filter(({ row }) => row);
  const byLedger = groupBy(agentWork, ({ ledger }) => ledger);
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
    alerts: [],
    total: rows.total(agentWork),
    baseline: rows.baseline(baseline),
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
    months: rows.months([...items.filter(isAgentWork), ...agentPushes], window),
    reviewers,
    untrusted: plain.figuresBy(
      "agent",
      items.filter(({ leftOut }) => leftOut === "untrusted")
    ),
    leftOut: Object.fromEntries(
      LEFT_OUT.map((reason) => [reason, count(pullRequests, ({ leftOut }) => leftOut === reason)])
    ),
    countedElsewhere: { releases: elsewhere("releases"), superseded: elsewhere("superseded") },
    waiting: count(agentWork, ({ outcome }) => outcome === "waiting"),
    comparisons: compare(sides, { name: BASELINE, shares: baseline.map(wholeShare) }, window, margin / 100),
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
        total: repositories.length + unread.length > 1 ? plain.total(byLedger.get(data.ledger) ?? []) : void 0
      })),
      ...unread.map(({ name, error }) => ({ name, error, complete: false }))
    ]
  };
  return { repositories, unread, shared, window, evidence, ...work, summary };
}
function whatItSets({ "pull-request": _number, reason: _reason, ...fields }) {
  return Object.entries(fields).map(([key, value]) => `${key}: ${value}`).join(", ");
}

export {
  windowOf,
  LEFT_OUT,
  riskDifference,
  SETTLING_DAYS,
  BASELINE,
  measure,
  whatItSets
};
