import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Z_POWER_80,
  holm,
  reasonsIncomplete,
  twoSidedP
} from "./chunk-BEILHBIR.js";
import {
  REVERT_DAYS,
  costOf,
  entriesOf,
  figuresOf,
  isAgentWork,
  isBaseline,
  isCountedPush,
  isDecided,
  isFinished,
  isMergedOnly,
  isUnmeasured,
  observedOf,
  roleOf,
  sharesBy,
  spendEntries,
  spendOf,
  survivalOf,
  wholeShare
} from "./chunk-35N63Z4Y.js";
import {
  dollarsIn
} from "./chunk-47Z4RGQT.js";
import {
  Z_95
} from "./chunk-VNPUIHI3.js";
import {
  isHiddenFolder
} from "./chunk-CJT7ERQ3.js";
import {
  KINDS,
  SETTLING_DAYS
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
  monthIn,
  monthOf,
  monthsIn
} from "./chunk-R2RZ24HT.js";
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
  string
} from "./chunk-ACDDX23C.js";

// src/measure/comparisons/cases.ts
var FACETS = ["repository", "kind", "size"];
var CLUSTERS = [
  "week",
  "month",
  "quarter",
  "person",
  "personWeek",
  "folder",
  "part",
  "partMonth",
  "mix"
];
var Numbering = class extends Map {
  of(key) {
    const known2 = this.get(key);
    if (known2 === void 0) this.set(key, this.size);
    return known2 ?? this.size - 1;
  }
};
var Cases = class {
  /** For each cluster, each change's number in it by the change's id, or -1. */
  clusters = Object.fromEntries(CLUSTERS.map((name) => [name, []]));
  first = /* @__PURE__ */ new Map();
  names = new Numbering();
  pairs = new Numbering();
  parts = /* @__PURE__ */ new Map();
  lists = /* @__PURE__ */ new WeakMap();
  /** No cluster's number is as high as this. */
  get levels() {
    return this.pairs.size;
  }
  of(shares) {
    let cases = this.lists.get(shares);
    if (cases) return cases;
    cases = [];
    for (const share of shares) {
      const observed = observedOf(share.item);
      if (observed && isDecided(share.item)) cases.push(this.caseOf(share, observed));
    }
    this.lists.set(shares, cases);
    return cases;
  }
  /** By id, 1 for each change in these lists. It has no room for cases that are made later. */
  marksFor(lists) {
    const marks = new Uint8Array(this.first.size);
    for (const list of lists) for (const { id } of list) marks[id] = 1;
    return marks;
  }
  caseOf(share, observed) {
    const [role, mergedOnly, cost] = [roleOf(share.engagements), isMergedOnly(share), costOf(share)];
    const known2 = this.first.get(share.item);
    if (known2)
      return known2.role === role && known2.mergedOnly === mergedOnly && known2.cost === cost ? known2 : { ...known2, role, mergedOnly, cost };
    const { item } = share;
    const { kind, folder, lines } = observed;
    const [isMerged, size, time] = [item.outcome === "merged", sizeOf(observed), Date.parse(item.at)];
    const repository = this.names.of(item.ledger.repository);
    const source = this.pair(repository, item.push ? "pushes" : "pull requests");
    const made = {
      item,
      id: this.first.size,
      repository: item.ledger.repository,
      kind,
      size,
      mix: this.pair(this.pair(source, kind), size),
      source,
      time,
      isMerged,
      isReverted: item.reverts.length > 0,
      isKept: item.kept,
      lacksFolder: folder === void 0 && observed.size?.files !== 0,
      survival: isMerged ? survivalOf(item) : void 0,
      logLines: Math.log(lines?.added || 1),
      role,
      mergedOnly,
      cost
    };
    this.first.set(item, made);
    this.place(made, observed, this.pair(repository, "all"));
    return made;
  }
  place({ time, mix }, { person, folder }, repository) {
    const { clusters } = this;
    const week = Math.floor(time / (7 * DAY));
    const month = Math.floor(week / 4);
    const who = person === void 0 ? -1 : this.pair(repository, person);
    const part = folder === void 0 ? -1 : this.pair(repository, this.partOf(folder));
    clusters.week.push(this.pair(repository, week));
    clusters.month.push(this.pair(repository, month));
    clusters.quarter.push(this.pair(repository, Math.floor(week / 12)));
    clusters.person.push(who);
    clusters.personWeek.push(who < 0 ? -1 : this.pair(who, week));
    clusters.folder.push(folder === void 0 ? -1 : this.pair(repository, folder));
    clusters.part.push(part);
    clusters.partMonth.push(part < 0 ? -1 : this.pair(part, month));
    clusters.mix.push(mix);
  }
  /** One number for two things, which is far quicker than joining them as text. Only numbers of one kind are ever compared. */
  pair(first, second) {
    return this.pairs.of(first + (typeof second === "string" ? this.names.of(second) : second) * MOST_LEVELS);
  }
  partOf(folder) {
    const part = this.parts.get(folder) ?? this.names.of(folder.split("/", isHiddenFolder(folder) ? 3 : 2).join("/"));
    this.parts.set(folder, part);
    return part;
  }
};
var MOST_LEVELS = 2 ** 24 + 1;
function sizeOf({ size }) {
  if (!size) return "unknown";
  const [amount, small, medium] = size.additions === void 0 ? [size.files, 2, 8] : [size.additions + (size.deletions ?? 0), 50, 300];
  return amount <= small ? "small" : amount <= medium ? "medium" : "large";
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
var verdictSchema = _enum(["same-output-less-spend", "better", "worse", "mixed", "as-good-as", "cannot-tell-yet"]);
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
  costPerKept: object({
    ratio: number(),
    ...estimate,
    mergedOnly: literal(true).optional().describe("Closed work is not in it, since one side's cannot be seen.")
  }).nullable().describe("a's cost for each kept change over b's."),
  verdict: verdictSchema.describe("About a."),
  within: known.optional().describe("Where a is as good as b, the most that it may be worse by in any output."),
  savingPer30Days: known,
  morePullRequests: known,
  sentence: string()
});
var trialSchema = object({
  name: string(),
  repository: string(),
  arms: array(
    object({
      name: string(),
      runs: int().describe("All that were recorded, delivered or not."),
      judged: int().describe("Those that the verdict rests on: old enough, and from before any winner."),
      kept: int().describe("Those of them whose change merged and stayed in."),
      costPerRun: known.describe("Over the judged runs or, while too few of them have a cost, over all."),
      costPerKept: known
    })
  ),
  verdict: verdictSchema.describe("About the winner or, with none, the leading arm."),
  winner: string().nullable(),
  decidedOn: string().nullable(),
  winnerHolds: boolean().nullable().describe("false while the winner is broken, and so does not get the work."),
  kept: object({ a: string(), b: string(), difference: number(), low: number(), high: number() }).nullable().describe("The leading arm's kept share less its closest rival's. The interval holds over all nights together."),
  savingPer30Days: known.describe("What the leading arm saves beside that rival, at the recent number of runs."),
  saved: known.describe("What the winner's runs have saved since the verdict."),
  daysLeft: known,
  sentence: string()
});

// src/measure/costs/reviewers.ts
function reviewEntries({ items, unshared }) {
  const reviewed = items.filter(({ reviewers }) => reviewers.length > 0);
  return [...reviewed.flatMap(({ entries }) => entries), ...unshared].filter(({ role }) => role === "reviewer");
}
function makersUnshared({ unshared }) {
  return unshared.filter(({ role }) => role !== "reviewer");
}
function reviewersOf(costs) {
  const byAgent = (all) => groupBy(all, ({ agent }) => agent);
  const [reviews, paid] = [byAgent(costs.items.flatMap(({ reviewers }) => reviewers)), byAgent(reviewEntries(costs))];
  return [.../* @__PURE__ */ new Set([...reviews.keys(), ...paid.keys()])].sort(ascending((name) => name)).map((name) => {
    const [runs = [], entries] = [reviews.get(name), paid.get(name)];
    const withCost = count(runs, ({ costUsd }) => costUsd !== void 0);
    return { name, runs: runs.length, withCost, spend: entries ? dollarsIn(entries) : null };
  });
}

// src/measure/groups.ts
var BASELINE = "no agent";
var TOTAL = "all agents";
var UNSHARED_BY = { agent: "agent", workflow: "workflow" };
function groupOf(name, shares, fromClone, unshared = []) {
  let figures;
  return {
    name,
    shares,
    unshared,
    get figures() {
      figures ??= figuresOf(name, shares, { unshared, fromClone });
      return figures;
    }
  };
}
function volumeOf({ shares }) {
  return count(shares, ({ item }) => observedOf(item) && isDecided(item));
}
function sidesWhere({ total, baseline }, fromClone, matches) {
  const part = ({ name, shares }) => groupOf(
    name,
    shares.filter(({ item }) => matches(item)),
    fromClone
  );
  return { total: part(total), baseline: part(baseline) };
}
function groupsOf(work, window, fromClone) {
  const { items, dormant } = work;
  const idle = makersUnshared(work);
  const whole = (name, own, unshared) => groupOf(name, own.map(wholeShare), fromClone, unshared);
  const along = (dimension, own, unshared = []) => groupsAlong(dimension, own, unshared, fromClone);
  const streamOf = (agents, people, unshared) => ({
    total: whole(TOTAL, agents, unshared),
    baseline: whole(BASELINE, people),
    by: Object.fromEntries(DIMENSIONS.map((name) => [name, along(name, agents, unshared)]))
  });
  const periodOf = (own, unshared) => ({
    total: whole(TOTAL, own, unshared),
    agents: along("agent", own, unshared)
  });
  const hasAgent = ({ makers }) => makers.length > 0;
  const [all, pushed] = [[...dormant, ...items], items.filter(isCountedPush)];
  const pulls = streamOf(all.filter(isAgentWork), all.filter(isBaseline), idle);
  const pushes = streamOf(
    pushed.filter(hasAgent),
    pushed.filter((item) => !hasAgent(item))
  );
  for (const dimension of DIMENSIONS) {
    for (const own of pushes.by[dimension]) {
      const twin = pulls.by[dimension].find(({ name }) => name === own.name);
      if (twin) own.withOtherStream = twin.withOtherStream = [...twin.shares, ...own.shares];
    }
  }
  const counts = (item) => isAgentWork(item) || isBaseline(item) || isCountedPush(item);
  const byMonth = groupBy(items.filter(counts), ({ at }) => monthIn(window, at));
  return {
    ...pulls,
    roles: pulls.by.agent.flatMap((agent) => rolesOf(agent, fromClone)),
    pushes,
    untrusted: along(
      "agent",
      items.filter(({ leftOut }) => leftOut === "untrusted")
    ),
    kinds: KINDS.map((kind) => ({ kind, ...sidesWhere(pulls, fromClone, ({ row }) => row?.kind === kind) })),
    period: pushes.total.shares.length > 0 ? periodOf(
      all.filter((item) => counts(item) && hasAgent(item)),
      idle
    ) : { total: pulls.total, agents: pulls.by.agent },
    months: monthsIn(window).map((month) => {
      const own = byMonth.get(month) ?? [];
      return {
        month,
        ...periodOf(
          own.filter(hasAgent),
          idle.filter(({ at }) => monthOf(at) === month)
        ),
        baseline: whole(
          BASELINE,
          own.filter((item) => !hasAgent(item))
        )
      };
    })
  };
}
function groupsAlong(dimension, items, unshared, fromClone) {
  const field = UNSHARED_BY[dimension];
  const paid = dimension === "agent" ? unshared.filter(({ usd }) => usd > 0) : [];
  const named = new Map([
    ...paid.map(({ agent }) => [agent, []]),
    ...sharesBy(items, (one) => one[dimension])
  ]);
  return [...named].map(
    ([name, shares]) => groupOf(
      name,
      shares,
      fromClone,
      unshared.filter((entry) => field && entry[field] === name)
    )
  ).filter(hasRow).map((group) => ({ group, decided: count(group.shares, ({ item }) => isDecided(item)) })).sort((a, b) => b.decided - a.decided || compareText(a.group.name, b.group.name)).map(({ group }) => group);
}
function rolesOf({ name: agent, shares, unshared }, fromClone) {
  const byRole = groupBy(shares, ({ engagements }) => roleOf(engagements));
  return ["author", "assisted"].map((role) => {
    const own = unshared.filter((entry) => entry.role === role);
    return Object.assign(groupOf(`${agent} (${role})`, byRole.get(role) ?? [], fromClone, own), { agent, role });
  }).filter(hasRow);
}
function hasRow({ shares, unshared }) {
  return dollarsIn(unshared) > 0 || shares.some(({ item }) => item.outcome !== "waiting");
}
function agentsByRole({ by, roles }) {
  return by.agent.flatMap((pooled) => {
    const own = roles.filter(({ agent, shares }) => agent === pooled.name && shares.length > 0);
    return own.length === 1 ? [pooled] : own;
  });
}
function leadsWithPushes({ total, pushes }, fromClone) {
  const decided = count(total.shares, ({ item }) => isDecided(item));
  return volumeOf(pushes.total) > decided && (fromClone || decided === 0);
}

// src/measure/statistics/mixed-model.ts
var SLOPE_PENALTY = 1;
var STRATUM_PENALTY = 1e-6;
var TOLERANCE = 1e-7;
var MOST_ITERATIONS = 100;
var [NONE, SLOPE, FIRST_GROUP] = [0, 1, 2];
var FIXED_FACTORS = 2;
var MixedModel = class {
  constructor(design) {
    this.design = design;
    const { groups, strata, effects } = design;
    const { length } = groups.levels;
    const factors = [groups, strata, ...effects];
    const penalties = [0, STRATUM_PENALTY, ...effects.map(({ variance }) => 1 / variance)];
    this.width = factors.length;
    this.places = new Int32Array(length * this.width);
    this.penalties = new Float64Array(sum(factors, ({ size }) => size) + FIRST_GROUP);
    this.penalties[SLOPE] = SLOPE_PENALTY;
    let offset = FIRST_GROUP;
    for (const [column, factor] of factors.entries()) {
      this.place(factor, column, offset);
      this.penalties.fill(penalties[column], offset, offset + factor.size);
      offset += factor.size;
    }
    this.covariate = design.covariate ? centred(design.covariate) : new Float64Array(length);
    const counts = this.totals(new Float64Array(length).fill(1));
    counts[SLOPE] = dot(this.covariate, this.covariate);
    this.diagonal = counts.map((count2, place) => count2 + this.penalties[place] || 1);
    const contrast2 = new Float64Array(offset);
    contrast2.set([1, -1], FIRST_GROUP);
    this.weights = withTotals(this.predict(this.solve(contrast2), this.width), groups, [1, -1]);
    this.parts = effects.map((effect) => effect.variance * squaredTotals(effect, this.weights, "not at all"));
    const imbalance = squaredTotals(strata, this.weights, "not at all");
    this.variance = dot(this.weights, this.weights) + sum(this.parts, (part) => part) + imbalance;
  }
  design;
  /** The generalised least squares estimate of group 0 less group 1 is the sum of these times the values. */
  weights;
  /** What each random effect adds to that estimate's variance, as a multiple of the variance of one observation. */
  parts;
  /** All of that variance. It is worked out from the weights, so it holds even where the solver stopped early. */
  variance;
  /** For each observation in turn, its parameter in each factor. */
  places;
  width;
  covariate;
  penalties;
  diagonal;
  /** What is left of the values after the fixed effects (marginal), and after the random ones too (conditional). */
  residuals(values) {
    const { groups } = this.design;
    const varying = withTotals(values.slice(), groups);
    const solution = this.solve(this.totals(varying));
    const after = (factors) => {
      const left = this.predict(solution, factors);
      for (let i = 0; i < left.length; i++) left[i] = varying[i] - left[i];
      return left;
    };
    const marginal = after(FIXED_FACTORS);
    const rest = dot(this.weights, marginal);
    for (let i = 0; i < marginal.length; i++) if (groups.levels[i] === 0) marginal[i] -= rest;
    return { marginal: centred(marginal), conditional: withTotals(after(this.width), groups) };
  }
  place({ levels }, column, offset) {
    const { places, width } = this;
    for (let i = 0; i < levels.length; i++) {
      const level = levels[i];
      places[i * width + column] = level < 0 ? NONE : offset + level;
    }
  }
  /** From the slope and the first `factors` factors. */
  predict(parameters, factors) {
    const { places, width, covariate } = this;
    const predicted = new Float64Array(covariate.length);
    for (let i = 0; i < predicted.length; i++) {
      let fitted = covariate[i] * parameters[SLOPE];
      for (let at = i * width; at < i * width + factors; at++) fitted += parameters[places[at]];
      predicted[i] = fitted;
    }
    return predicted;
  }
  /** The sum of the values at each parameter. */
  totals(values) {
    const { places, width } = this;
    const totals = new Float64Array(this.penalties.length);
    for (let i = 0; i < values.length; i++)
      for (let at = i * width; at < (i + 1) * width; at++)
        totals[places[at]] += values[i];
    totals.set([0, dot(values, this.covariate)], NONE);
    return totals;
  }
  /** The left side of the equations: `totals(predict(parameters))` and the penalties, in one pass since it takes nearly all of the time. */
  multiply(parameters, product) {
    const { places, width, covariate, penalties } = this;
    for (let place = 0; place < product.length; place++)
      product[place] = parameters[place] * penalties[place];
    const slope = parameters[SLOPE];
    let along = 0;
    for (let i = 0, start = 0; i < covariate.length; i++, start += width) {
      let fitted = covariate[i] * slope;
      for (let at = start; at < start + width; at++) fitted += parameters[places[at]];
      for (let at = start; at < start + width; at++) product[places[at]] += fitted;
      along += fitted * covariate[i];
    }
    product[SLOPE] += along;
    product[NONE] = 0;
  }
  solve(target) {
    const { diagonal } = this;
    const { length } = target;
    const [solution, product, residual] = [new Float64Array(length), new Float64Array(length), target.slice()];
    const scaled = residual.map((value, place) => value / diagonal[place]);
    const direction = scaled.slice();
    let size = dot(residual, scaled);
    const tolerance = TOLERANCE * this.covariate.length;
    for (let step = 0, gained = 0; size > 1e-24 && step < MOST_ITERATIONS; step++) {
      this.multiply(direction, product);
      const distance = size / dot(direction, product);
      gained += distance * size;
      const isLast = distance * size < gained * tolerance;
      for (let place = 0; place < length; place++) {
        solution[place] += distance * direction[place];
        residual[place] -= distance * product[place];
        scaled[place] = residual[place] / diagonal[place];
      }
      if (isLast) break;
      const previous = size;
      size = dot(residual, scaled);
      for (let place = 0; place < length; place++)
        direction[place] = scaled[place] + size / previous * direction[place];
    }
    return solution;
  }
};
function centred(values) {
  return withTotals(values.slice(), { levels: new Int32Array(values.length), size: 1 });
}
function withTotals(values, { levels, size }, wanted = []) {
  const [shifts, counts] = [new Float64Array(size), new Float64Array(size)];
  shifts.set(wanted);
  for (let i = 0; i < values.length; i++) {
    shifts[levels[i]] -= values[i];
    counts[levels[i]]++;
  }
  for (let i = 0; i < values.length; i++)
    values[i] += shifts[levels[i]] / counts[levels[i]];
  return values;
}
function dot(left, right) {
  let total = 0;
  for (let i = 0; i < left.length; i++) total += left[i] * right[i];
  return total;
}
function squaredTotals({ levels, size }, values, alone) {
  const totals = new Float64Array(size);
  let single = 0;
  for (let i = 0; i < values.length; i++) {
    const level = levels[i];
    const value = values[i];
    if (level >= 0) totals[level] += value;
    else single += value * value;
  }
  return dot(totals, totals) + (alone === "by itself" ? single : 0);
}

// src/measure/statistics/difference.ts
var UNSEEN_EVENTS = 1.9;
function estimate2(model, values, clusterings) {
  const { weights, design } = model;
  const { levels: groups } = design.groups;
  const { marginal, conditional } = model.residuals(values);
  const difference2 = dot(weights, values);
  const freedom = Math.max(1, values.length - design.groups.size - design.strata.size + 1);
  const scale = Math.max(
    1,
    dot(marginal, conditional) / freedom / (dot(conditional, conditional) / values.length) || 1
  );
  const [sizes, steps] = [
    [0, 0],
    [0, 0]
  ];
  for (let i = 0; i < groups.length; i++) if (groups[i] < 2) sizes[groups[i]]++;
  const compared = sizes[0] + sizes[1];
  const scores = new Float64Array(values.length);
  let [pooled, weighted, second, third, cubes, ofControls] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const group = groups[i];
    const weight = weights[i];
    const residual = conditional[i];
    weighted += (weight * residual) ** 2;
    scores[i] = weight * marginal[i];
    cubes += weight * weight * weight;
    if (group > 1) {
      ofControls += (weight * residual) ** 2;
      continue;
    }
    const ifEqual = residual + difference2 * (Number(group === 0) - sizes[0] / compared);
    steps[group] += weight * weight;
    pooled += residual * residual / compared;
    second += ifEqual * ifEqual / compared;
    third += ifEqual * ifEqual * ifEqual / compared;
  }
  const squares = dot(weights, weights);
  const modelled = scale * Math.max(pooled, weighted / squares) * model.variance;
  const clustered = clusterings.map((clusters) => squaredTotals(clusters, scores, "by itself"));
  const variance = Math.max(modelled, ...clustered);
  const inflation = modelled > 1e-12 ? variance / modelled : 1;
  const controlsShare = 1 - (steps[0] + steps[1]) / squares;
  const atTheTime = Math.max(second, second + 2 * (ofControls / squares - controlsShare * second));
  return {
    difference: difference2,
    errors: { model: Math.sqrt(modelled), clustered: clustered.map(Math.sqrt) },
    error: Math.sqrt(variance),
    ifEqual: {
      error: Math.sqrt(scale * atTheTime * model.variance * inflation),
      skew: second > 1e-12 ? cubes / model.variance ** 1.5 * (third / second ** 1.5) : 0
    },
    steps
  };
}
function shareDifference(found, values, isUsuallyHigh) {
  const { difference: difference2, error, ifEqual, steps } = found;
  const [first, second] = steps.map((step) => Z_95 * Math.hypot(error, UNSEEN_EVENTS * step));
  const [down, up] = isUsuallyHigh ? [first, second] : [second, first];
  const z = values === "events" ? Math.sign(difference2) * Math.max(0, Math.abs(difference2) - (steps[0] + steps[1]) / 2) / ifEqual.error : difference2 / Math.max(error, Math.hypot(...steps));
  const within = (value) => Math.min(1, Math.max(-1, value));
  return {
    difference: within(difference2),
    low: within(difference2 - down),
    high: within(difference2 + up),
    p: twoSidedP(unskewed(z || 0, ifEqual.skew))
  };
}
function unskewed(z, skew) {
  if (z * skew < 1e-6) return z;
  const corrected = 6 / skew * (Math.cbrt(1 + skew * z / 2) - 1) + skew / 6;
  return Math.min(Math.abs(z), Math.abs(corrected));
}

// src/measure/comparisons/fit.ts
var VARIANCES = {
  week: { accept: 0.01, revert: 0.02, lines: 0.04 },
  month: { accept: 0.01, revert: 0.01, lines: 0.1 },
  quarter: { accept: 5e-3, revert: 5e-3, lines: 0.05 },
  // Who opened a change decides much of whether it gets in, and where it is decides much of how long it lasts.
  person: { accept: 0.3, revert: 0.05, lines: 0.05 },
  personWeek: { accept: 0.1, revert: 0.03, lines: 0.03 },
  folder: { accept: 0.05, revert: 0.05, lines: 0.15 },
  part: { accept: 0.05, revert: 0.05, lines: 1 },
  partMonth: { accept: 0.05, revert: 0.05, lines: 0.15 },
  mix: { accept: 0.05, revert: 0.05, lines: 0.05 }
};
var CONFOUNDERS = {
  time: ["week", "month", "quarter"],
  person: ["person", "personWeek"],
  folder: ["folder", "part", "partMonth"]
};
var SHARED_TIME = 0.2;
var LEAST_BESIDE = 20;
var MOST_DESIGN_EFFECT = 4;
var ROBUST_BY = ["week", "person", "part"];
var Fit = class {
  constructor(sample, kind, covariateOf) {
    this.sample = sample;
    const { cases, stratumOf, since } = sample;
    const groups = [sample.a, sample.b, ...sample.controls];
    this.members = [].concat(...groups);
    const { length } = this.members;
    const [ids, levels, keys] = [new Int32Array(length), new Int32Array(length), new Int32Array(length)];
    let index = 0;
    for (const [level, group] of groups.entries()) {
      for (const one of group) {
        ids[index] = one.id;
        keys[index] = stratumOf(one);
        levels[index++] = level;
      }
    }
    const spare = new Int32Array(cases.levels * 2);
    const strata = renumbered(keys, spare);
    this.effects = effectsIn(sample, kind, strata, (name) => {
      const clusters = picked(cases.clusters[name], ids);
      if (since !== void 0 && CONFOUNDERS.time.includes(name))
        for (const [i, { time }] of this.members.entries())
          clusters[i] = clusters[i] * 2 + Number(time >= since);
      return renumbered(clusters, spare);
    });
    this.model = new MixedModel({
      groups: { levels, size: groups.length },
      strata,
      covariate: covariateOf && this.column(covariateOf),
      effects: this.effects
    });
  }
  sample;
  members;
  model;
  effects;
  estimate(value) {
    return estimate2(
      this.model,
      this.column(value),
      this.effects.filter(({ name }) => ROBUST_BY.includes(name))
    );
  }
  /** Each group's mean on one mix of work. Only for a sample with no controls, whose weights would be in neither. */
  means(value) {
    const [values, { weights }, { length }] = [this.column(value), this.model, this.sample.a];
    return [dot(weights.subarray(0, length), values), -dot(weights.subarray(length), values.subarray(length))];
  }
  confounder() {
    const { parts, variance } = this.model;
    const shares = Object.keys(CONFOUNDERS).map((name) => ({
      name,
      own: sum(
        this.effects.entries(),
        ([index, effect]) => CONFOUNDERS[name].includes(effect.name) ? parts[index] : 0
      )
    }));
    const ifIndependent = 1 / this.sample.a.length + 1 / this.sample.b.length;
    if (variance <= ifIndependent * MOST_DESIGN_EFFECT) return void 0;
    const [largest] = shares.sort((x, y) => y.own - x.own);
    return largest && largest.own > variance / 10 ? largest.name : "mix";
  }
  column(value) {
    const { members } = this;
    const values = new Float64Array(members.length);
    for (let i = 0; i < members.length; i++) values[i] = value(members[i], i);
    return values;
  }
};
function effectsIn(sample, kind, strata, factorOf) {
  const { a, b, controls, cases, since } = sample;
  const { person, week } = cases.clusters;
  const worksAlone = (own) => count(own, ({ id }) => person[id] === -1) * 2 > own.length;
  const isPersonal = worksAlone(a) === worksAlone(b);
  const sharesWeeks = (own, other) => {
    const weeks = new Set(own.map(({ id }) => week[id]));
    const others = since === void 0 ? [other, ...controls] : controls;
    return sum(others, (list) => count(list, ({ id }) => weeks.has(week[id]))) >= LEAST_BESIDE;
  };
  const leastOfTime = sharesWeeks(a, b) && sharesWeeks(b, a) ? SHARED_TIME : 0;
  const effects = CLUSTERS.map((name) => ({
    name,
    ...factorOf(name),
    variance: Math.max(VARIANCES[name][kind], CONFOUNDERS.time.includes(name) ? leastOfTime : 0)
  }));
  const sizeOf2 = (name) => effects.find((effect) => effect.name === name)?.size;
  const isLeftOut = {
    person: !isPersonal,
    // With one person or one folder, their weeks are simply the weeks, which must not count twice.
    personWeek: !isPersonal || sizeOf2("person") === 1,
    partMonth: sizeOf2("part") === 1,
    mix: sizeOf2("mix") === strata.size
  };
  return effects.filter(({ name, size }) => size > 0 && !isLeftOut[name]);
}
function picked(values, ids) {
  const own = new Int32Array(ids.length);
  for (let i = 0; i < ids.length; i++) own[i] = values[ids[i]];
  return own;
}
function renumbered(keys, spare) {
  spare.fill(-1);
  let size = 0;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (key < 0) continue;
    if (spare[key] === -1) spare[key] = size++;
    keys[i] = spare[key];
  }
  return { levels: keys, size };
}

// src/measure/comparisons/engine.ts
var MOST_INFLATION = 1.5;
var MOST_CONTROLS = 3e3;
var ACCEPTED = {
  applies: ({ mergedOnly }) => !mergedOnly,
  value: ({ isMerged }) => Number(isMerged),
  kind: "accept"
};
var REVERTED = {
  applies: ({ isMerged }) => isMerged,
  value: ({ isReverted }) => Number(isReverted),
  kind: "revert"
};
var KEPT = { ...ACCEPTED, value: ({ isKept }) => Number(isKept) };
var SURVIVAL = {
  applies: ({ survival }) => survival !== void 0,
  value: ({ survival = 0 }) => survival,
  kind: "lines",
  // Three sizes are too coarse for survival, and finer ones would leave many changes with nothing like them.
  covariateOf: ({ logLines }) => logLines
};
function likeWork(sample, applies = () => true) {
  const { a, b, controls, stratumOf } = sample;
  const strataIn = (own) => {
    const strata = /* @__PURE__ */ new Set();
    for (const one of own) if (applies(one)) strata.add(stratumOf(one));
    return strata;
  };
  const theirs = strataIn(b);
  const common = new Set([...strataIn(a)].filter((stratum) => theirs.has(stratum)));
  const like = (own) => own.filter((one) => applies(one) && common.has(stratumOf(one)));
  return { ...sample, a: like(a), b: like(b), controls: controls.map(like).filter((own) => own.length > 0) };
}
function controlsAmong(groups, cases, own) {
  const lists = groups.map(({ shares }) => cases.of(shares));
  const isTaken = cases.marksFor(own);
  const controls = lists.flatMap((list) => {
    const rest = list.filter(({ id }) => !isTaken[id]);
    for (const { id } of rest) isTaken[id] = 1;
    return [...groupBy(rest, ({ role }) => role).values()];
  });
  const step = Math.ceil(sum(controls, ({ length }) => length) / MOST_CONTROLS);
  return step > 1 ? controls.map((list) => list.filter((_, index) => index % step === 0)) : controls;
}
function measureDifference(whole, outcome) {
  const sample = likeWork(whole, outcome.applies);
  const { a, b } = sample;
  if (a.length === 0) return void 0;
  const fit = new Fit(sample, outcome.kind, outcome.covariateOf);
  const found = fit.estimate(outcome.value);
  const [first, second] = [sum(a, outcome.value), sum(b, outcome.value)];
  return {
    ...shareDifference(
      found,
      outcome.kind === "lines" ? "shares" : "events",
      (first + second) * 2 >= a.length + b.length
    ),
    sizes: [a.length, b.length],
    means: [first / a.length, second / b.length],
    error: found.error,
    confounder: fit.confounder() ?? (found.error > found.errors.model * MOST_INFLATION ? "swings" : void 0)
  };
}
function weightOfEvents({
  sizes: [n, m],
  means: [first, second]
}) {
  const rate = (first * n + second * m) / (n + m);
  return Math.min(1, n * m / (n + m) * rate * (1 - rate) / 5);
}

// src/measure/comparisons/cost-ratio.ts
var LEAST_COSTS = 10;
function costRatio(whole, groups, all, differsInRole) {
  if (all.some((cases) => count(cases, ({ cost }) => cost !== void 0) < LEAST_COSTS)) return null;
  const seesClosed = !differsInRole && all.every((cases) => count(cases, ACCEPTED.applies) * 2 > cases.length);
  const sample = likeWork({ ...whole, controls: [] }, (seesClosed ? ACCEPTED : REVERTED).applies);
  const [first, second] = [sample.a, sample.b].map(imputed);
  if (!first || !second) return null;
  const overheads = [overheadOf(groups[0], whole.cases), overheadOf(groups[1], whole.cases)];
  const sideOf = (index) => index < sample.a.length ? 0 : 1;
  const withOverhead = (part) => (one, index) => (sideOf(index) === 0 ? first : second)[part](one) + overheads[sideOf(index)];
  const fit = new Fit(sample, "accept");
  const [spend, kept] = [fit.means(withOverhead("costOf")), fit.means(KEPT.value)];
  if (![...spend, ...kept].every((mean) => mean > 1e-9)) return null;
  const logarithm = Math.log(spend[0] / kept[0] / (spend[1] / kept[1]));
  const { error, ifEqual } = fit.estimate(
    (one, index) => withOverhead("influenceOf")(one, index) / spend[sideOf(index)] - KEPT.value(one) / kept[sideOf(index)]
  );
  const spread = Math.max(error, Math.hypot(1 / sample.a.length, 1 / sample.b.length));
  return {
    ratio: Math.exp(logarithm),
    low: Math.exp(logarithm - Z_95 * spread),
    high: Math.exp(logarithm + Z_95 * spread),
    p: twoSidedP(unskewed(logarithm / spread, -ifEqual.skew)),
    ...!seesClosed && { mergedOnly: true }
  };
}
function imputed(cases) {
  if (count(cases, ({ cost }) => cost !== void 0) < Math.max(LEAST_COSTS, cases.length / 2)) return void 0;
  const describe2 = (group) => {
    const costs = present(group.map(({ cost }) => cost));
    return { mean: sum(costs, (cost) => cost) / costs.length, coverage: costs.length / group.length };
  };
  const isMerged = REVERTED.applies;
  const [merged, unmerged] = [describe2(cases.filter(isMerged)), describe2(cases.filter((one) => !isMerged(one)))];
  return {
    costOf: (one) => one.cost ?? (isMerged(one) ? merged : unmerged).mean,
    influenceOf(one) {
      const { mean, coverage } = isMerged(one) ? merged : unmerged;
      return mean + ((one.cost ?? mean) - mean) / coverage;
    }
  };
}
function overheadOf({ withOtherStream, shares: own, unshared }, all) {
  const shares = withOtherStream ?? own;
  const cases = all.of(shares);
  const entries = spendEntries(shares.filter(({ item }) => !item.row && !item.push));
  const spend = entries.length > 0 ? spendOf(entries) ?? Number.NaN : 0;
  const costs = present(cases.map(({ cost }) => cost));
  const estimated = (cases.length - costs.length) * sum(costs, (cost) => cost) / costs.length;
  const unjoined = dollarsIn(entries.filter(({ work }) => work?.item.outcome === "unjoined"));
  return (spend - Math.min(unjoined, estimated)) / cases.length + dollarsIn(unshared) / all.of(own).length;
}

// src/measure/comparisons/contrast.ts
var OUTPUTS = ["accept", "revert", "kept", "lineSurvival"];
var LEAST_IN_ROLE = 10;
var MOST_UNKNOWN = 0.2;
function contrast(pair, cases, window) {
  const [first, second] = [cases.of(pair.a.shares), cases.of(pair.b.shares)];
  const without = (own, others) => {
    const isTheirs = cases.marksFor([others]);
    return own.filter(({ id }) => !isTheirs[id]);
  };
  const [a, b] = [without(first, second), without(second, first)];
  const sample = likeWork({
    a,
    b,
    controls: controlsAmong(pair.others, cases, [first, second]),
    stratumOf: ({ mix }) => mix,
    cases
  });
  const roles = pair.isAgainstBaseline ? void 0 : commonRoles(a, b);
  const inRoles = (own) => own.filter(({ role }) => roles?.includes(role));
  const offered = roles ? { ...sample, a: inRoles(sample.a), b: inRoles(sample.b), ...roles.length > 1 && { stratumOf: mixAndRole } } : sample;
  const settledBefore = Date.parse(addDays(window.today, -REVERT_DAYS));
  const settled = (outcome) => ({
    ...outcome,
    applies: (one) => outcome.applies(one) && one.time < settledBefore
  });
  const lacksLines = [sample.a, sample.b].some((own) => {
    const unmeasured = count(
      own,
      ({ item, isMerged, survival }) => isMerged && survival === void 0 && isUnmeasured(item, window)
    );
    return unmeasured > (unmeasured + count(own, SURVIVAL.applies)) * MOST_UNKNOWN;
  });
  return {
    outputs: {
      accept: measureDifference(offered, ACCEPTED),
      revert: measureDifference(sample, settled(REVERTED)),
      kept: measureDifference(offered, settled(KEPT)),
      lineSurvival: lacksLines ? void 0 : measureDifference(sample, SURVIVAL)
    },
    costPerKept: costRatio(sample, [pair.a, pair.b], [first, second], roles?.length === 0),
    strata: new Set(sample.a.map(sample.stratumOf)).size,
    sizes: [sample.a.length, sample.b.length],
    differsInRole: roles?.length === 0,
    hasPartOfLines: lacksLines && [sample.a, sample.b].every((own) => own.some(SURVIVAL.applies)),
    lacksFolders: [a, b].some(lackFolders),
    likeShares: [sample.a.length / a.length || 0, pair.isAgainstBaseline ? 1 : sample.b.length / b.length || 0],
    apartBy: sample.a.length > 0 ? void 0 : whatSeparates(a, b)
  };
}
function lackFolders(own) {
  return count(own, ({ lacksFolder }) => lacksFolder) > own.length * MOST_UNKNOWN;
}
function mixAndRole({ mix, role }) {
  return mix * 2 + Number(role === "author");
}
function commonRoles(a, b) {
  const isUsual = (role, cases) => count(cases, (one) => one.role === role) >= Math.min(LEAST_IN_ROLE, cases.length / 2);
  return ["author", "assisted"].filter((role) => isUsual(role, a) && isUsual(role, b));
}
function whatSeparates(a, b) {
  if (a.length === 0 || b.length === 0) return "nothing";
  const separates = (facet) => {
    const theirs = new Set(b.map((one) => one[facet]));
    return !a.some((one) => theirs.has(one[facet]));
  };
  return FACETS.find(separates) ?? "mix";
}
function reversed(found) {
  const { outputs, sizes, costPerKept: cost } = found;
  const negated = (one) => one && {
    ...one,
    difference: -one.difference,
    low: -one.high,
    high: -one.low,
    sizes: [one.sizes[1], one.sizes[0]],
    means: [one.means[1], one.means[0]]
  };
  return {
    ...found,
    likeShares: [found.likeShares[1], found.likeShares[0]],
    sizes: [sizes[1], sizes[0]],
    outputs: Object.fromEntries(OUTPUTS.map((name) => [name, negated(outputs[name])])),
    costPerKept: cost && { ...cost, ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low }
  };
}

// src/measure/comparisons/sentences.ts
var NAMES = {
  accept: "accept rate",
  revert: "revert rate",
  kept: "kept share",
  lineSurvival: "line survival"
};
var APART = {
  nothing: "cannot be told apart, since one of them has no finished work without the other",
  repository: "work in different repositories",
  kind: "never do the same kind of work",
  size: "never make changes of the same size",
  mix: "have no work that is alike in all of kind, size and repository"
};
var CONFOUNDED = {
  time: "They mostly worked in different weeks, with too little other work to show what those weeks were like",
  person: "Most of their work comes from different people, whose own habits could explain as much",
  folder: "They mostly work in different folders, which could explain as much",
  mix: "They mostly make changes of different kinds or sizes",
  swings: "The gap swings so much between weeks, people or folders that more of the same work may not settle it"
};
var WITHHELD = {
  incomplete: "the scan is incomplete, and what it has read so far may not be like the rest",
  folders: "the ledger does not say which folders these changes were in. The next report adds that, for pushes only if it can fetch with git",
  lines: "only some of the merges that are due have had their lines measured. The next report goes on with the rest"
};
var NO_LINES = `too little like work has had its lines measured, which happens ${SETTLING_DAYS} days after a merge`;
var WIDEST_WORTH_SAYING = 1;
function sentenceFor(found, judged, wording) {
  const { a, b, pushes, hasFee, savingPer30Days } = wording;
  const { verdict, gaps, isCheaper } = judged;
  const bothFlat = hasFee.a && hasFee.b;
  const { ratio = 1, mergedOnly } = found.costPerKept ?? {};
  const less = `each kept change costs ${percent(1 - ratio)} less${mergedOnly ? " (closed work aside)" : ""}`;
  const saving = isCheaper && !bothFlat ? less : void 0;
  const notes = present([
    found.differsInRole && !found.apartBy && "Their roles differ, so accept rates are not compared.",
    isCheaper && bothFlat && `With ${a} ${less}, but both have flat fees, so moving work between them would not lower those.`,
    verdict === "same-output-less-spend" && hasFee.b && `The fee for ${b} is saved only by cancelling it.`
  ]);
  const like = `on like ${pushes ? "pushes" : "work"}`;
  const main = () => {
    if (verdict === "cannot-tell-yet")
      return `Cannot tell yet${pushes ? " from pushes" : ""}: ${whyNot(found, judged, wording, saving)}.`;
    if (verdict === "as-good-as") return `${a} is as good as ${b} ${like}: ${bounds(judged)}.${unsettled(found)}`;
    if (verdict === "same-output-less-spend") {
      const volume = savingPer30Days ? `, which would save about ${dollars(savingPer30Days)} a month at the recent volume of ${b}` : "";
      return `Same output, less spend: ${a} is as good as ${b} ${like}, and ${saving}${volume}. Beside ${b}, ${bounds(judged)}.${unsettled(found)}`;
    }
    const lead = verdict === "mixed" ? `better than ${b} in one way and worse in another` : `${verdict} than ${b}`;
    const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
    return `${a} is ${lead} ${like}: ${gaps.map(gapIn).join(" and ")}${aside}.`;
  };
  return [main().replace(/^agent work in /, "Agent work in "), ...notes].join(" ");
}
function figure(fraction) {
  return points(fraction).replace(" points", "");
}
function gapIn({ output, found: { difference: difference2, low, high, sizes } }) {
  const range = (difference2 > 0 ? [low, high] : [-high, -low]).map((end) => figure(Math.max(0, end)));
  const basis = output === "lineSurvival" ? `, over ${sizes.map(integer).join(" and ")} settled changes` : "";
  return `its ${NAMES[output]} is ${points(Math.abs(difference2))} ${difference2 > 0 ? "higher" : "lower"} (${range.join(" to ")}${basis})`;
}
function bounds({ known: known2, within }) {
  const parts = known2.filter(({ output, worst }) => output !== "kept" || worst === within).reverse().map(({ output, worst }) => {
    const way = output === "revert" ? "higher" : "lower";
    return `its ${NAMES[output]} is ${worst > 0 ? `at most ${points(worst)}` : "no"} ${way}`;
  });
  return new Intl.ListFormat("en").format(parts);
}
function unsettled({ outputs }) {
  return outputs.lineSurvival ? "" : ` Line survival is not compared, since ${NO_LINES}.`;
}
function whyNot(found, judged, { a, b, margin }, saving) {
  const { withheld, blocker, plan } = judged;
  if (withheld === "incomplete") return WITHHELD.incomplete;
  if (found.apartBy) return `${a} and ${b} ${APART[found.apartBy]}`;
  if (withheld === "folders") return WITHHELD.folders;
  const lead = saving ? `with ${a} ${saving} than with ${b}, but ` : "";
  if (withheld === "lines") return `${lead}${WITHHELD.lines}`;
  if (withheld === "unlike") {
    const [share, own2, other] = found.likeShares[0] <= found.likeShares[1] ? [found.likeShares[0], a, b] : [found.likeShares[1], b, a];
    return `${lead}only ${percent(share)} of the changes of ${own2} are of a kind and size that ${other} has too`;
  }
  const { output, found: own } = blocker ?? { output: "revert", found: found.outputs.revert };
  if (!own)
    return `${lead}no like merged work of ${a} and ${b} is ${REVERT_DAYS} days old, so what stays in is not known`;
  const end = (value) => `${points(Math.abs(value))} ${value < 0 ? "lower" : "higher"}`;
  const noun = output === "lineSurvival" ? "settled change" : "change";
  const sizes = `${integer(own.sizes[0])} and ${plural(own.sizes[1], noun)}`;
  const interval = own.high - own.low > WIDEST_WORTH_SAYING ? `${lead}the ${NAMES[output]} of ${a} and of ${b} rests on only ${sizes}` : `${lead}the ${NAMES[output]} of ${a} may be anywhere from ${end(own.low)} to ${end(own.high)} than that of ${b}, over ${sizes}`;
  if (!blocker) return `${interval}. Reverts alone settle nothing, and ${NO_LINES}`;
  const luck = own.low * own.high > 0 ? ", which among this many comparisons may be luck" : "";
  if (own.confounder) return `${interval}${luck}. ${CONFOUNDED[own.confounder]}`;
  const aim = plan?.gap ? `a gap of ${points(plan.gap)}` : `that it is within ${points(margin)}`;
  return `${interval}${luck}. It would take about ${plural(plan?.more ?? 0, `more ${noun}`)} of like work to show ${aim}`;
}

// src/measure/comparisons/verdict.ts
var SIGNIFICANCE = 0.045;
var LEAST_SETTLED = 10;
var LEAST_LIKE_SHARE = 0.5;
var TESTED = ["accept", "revert", "lineSurvival"];
var LEAST_GAP = 0.02;
var LEAST_VARIANCE = 0.04;
function correct(contrasts) {
  const tests = contrasts.flatMap(
    ({ outputs: { accept, revert, lineSurvival }, costPerKept }) => present([
      accept && [accept, weightOfEvents(accept)],
      revert && [revert, weightOfEvents(revert)],
      lineSurvival && [lineSurvival, weightOfSurvival(lineSurvival)],
      costPerKept && [costPerKept, 1]
    ])
  );
  const corrected = holm(
    tests.map(([{ p }]) => p),
    tests.map(([, weight]) => weight)
  );
  for (const [index, [test]] of tests.entries()) test.p = corrected[index] ?? 1;
}
function weightOfSurvival({ sizes: [n, m] }) {
  return Math.min(n, m) < LEAST_SETTLED ? 0 : 5 * Math.min(1, n * m / (n + m) / 25);
}
function judge(found, { margin, isComplete, canSave }) {
  const known2 = OUTPUTS.flatMap((output) => {
    const one = found.outputs[output];
    if (!one) return [];
    const [advantage, worst] = output === "revert" ? [-one.difference, one.high] : [one.difference, -one.low];
    return [{ output, found: one, advantage, worst }];
  });
  const withheld = !isComplete ? "incomplete" : found.lacksFolders ? "folders" : void 0;
  const nothing = { verdict: "cannot-tell-yet", known: known2, gaps: [], within: null, isCheaper: false, canSave };
  if (withheld) return { ...nothing, withheld };
  const { costPerKept: cost } = found;
  const base = { ...nothing, isCheaper: cost !== null && cost.p < SIGNIFICANCE && cost.ratio < 1 };
  const gaps = known2.filter(({ output, found: { p } }) => TESTED.some((name) => name === output) && p < SIGNIFICANCE);
  if (gaps.length > 0) {
    const good = gaps.filter(({ advantage }) => advantage > 0).length;
    return { ...base, gaps, verdict: good === gaps.length ? "better" : good > 0 ? "mixed" : "worse" };
  }
  if (!found.outputs.revert || known2.length === 1) return base;
  if (found.hasPartOfLines) return { ...base, withheld: "lines" };
  if (Math.min(...found.likeShares) < LEAST_LIKE_SHARE) return { ...base, withheld: "unlike" };
  const [blocker] = known2.toSorted(ascending(({ worst }) => -worst));
  if (blocker.worst >= margin) return { ...base, blocker, plan: planFor(blocker, margin) };
  const verdict = base.isCheaper && canSave ? "same-output-less-spend" : "as-good-as";
  return { ...base, verdict, within: Math.max(0, blocker.worst) };
}
function planFor({ found, advantage }, margin) {
  if (found.confounder) return void 0;
  const [gap, room] = [Math.min(Math.abs(advantage), 2 * margin), margin + Math.min(0, advantage)];
  const distance = Math.max(gap, room, LEAST_GAP);
  const [fewer, most] = found.sizes.toSorted((x, y) => x - y);
  const variance = Math.max(LEAST_VARIANCE, found.error ** 2 / sum(found.sizes, (size) => 1 / size));
  const allowed = (distance / (Z_95 + Z_POWER_80)) ** 2 / variance;
  const more = most >= 2 / allowed ? 1 / (allowed - 1 / most) - fewer : 4 / allowed - fewer - most;
  return { more: Math.max(10, Number(Math.ceil(more).toPrecision(2))), gap: gap > room ? gap : void 0 };
}

// src/measure/comparisons/comparisons.ts
var MOST_SIDES = 4;
var MOST_AGENTS_AGAINST_BASELINE = 8;
var LEAST_CHANGES = 3;
var DEFAULT_MARGIN_POINTS = 10;
function settingOf(input, cases) {
  const { repositories, shared, window } = input;
  const margin = marginOf(repositories.length === 1 ? repositories[0]?.config : shared);
  return { cases, window, margin, isComplete: reasonsIncomplete(input).length === 0 };
}
function marginOf(config) {
  return (config?.margin ?? DEFAULT_MARGIN_POINTS) / 100;
}
function pairsIn(groups) {
  const mostlyPushes = (dimension, pushed) => {
    const opened = groups.by[dimension].find(({ name }) => name === pushed.name);
    return volumeOf(pushed) > (opened ? volumeOf(opened) : 0);
  };
  return [
    ...pairsAmong(groups),
    ...pairsAmong(groups.pushes).filter(
      ({ dimension, a, b, isAgainstBaseline }) => mostlyPushes(dimension, a) || !isAgainstBaseline && mostlyPushes(dimension, b)
    ).map((pair) => ({ ...pair, pushes: true }))
  ];
}
function isBusy(group) {
  return volumeOf(group) >= LEAST_CHANGES;
}
function rivalsAmong(groups) {
  const busiest = groups.filter(isBusy).slice(0, MOST_SIDES);
  return busiest.flatMap((a, index) => busiest.slice(index + 1).map((b) => [a, b]));
}
function pairsAmong({ by, baseline }) {
  const others = [baseline, ...by.agent];
  const agents = by.agent.filter(isBusy).slice(0, isBusy(baseline) ? MOST_AGENTS_AGAINST_BASELINE : 0);
  return [
    ...DIMENSIONS.flatMap(
      (dimension) => (
        // A third model or workflow has a level of its own, and not its agent's.
        rivalsAmong(by[dimension]).map(([a, b]) => ({ dimension, a, b, others: unique([...by[dimension], ...others]) }))
      )
    ),
    ...agents.map((a) => ({ dimension: "agent", a, b: baseline, isAgainstBaseline: true, others }))
  ];
}
function compare(pairs, setting) {
  const measured = [];
  for (const pair of pairs) {
    const twin = measured.find((other) => isSameWork(other.pair.a, pair.a) && isSameWork(other.pair.b, pair.b));
    measured.push({ pair, found: twin?.found ?? contrast(pair, setting.cases, setting.window) });
  }
  correct(unique(measured.map(({ found }) => found)));
  return measured.map(({ pair, found }) => {
    const given = comparedFrom(pair, found, setting);
    if (pair.isAgainstBaseline) return given;
    const turned = comparedFrom({ ...pair, a: pair.b, b: pair.a }, reversed(found), setting);
    const isAsGood = ({ judged }) => judged.within !== null;
    const [cheaper, dearer] = (found.costPerKept?.ratio ?? 0) > 1 ? [turned, given] : [given, turned];
    const first = !cheaper.judged.isCheaper && !isAsGood(cheaper) && isAsGood(dearer) ? dearer : cheaper;
    return { ...first, isMutual: isAsGood(given) && isAsGood(turned) };
  });
}
function isSameWork(one, other) {
  const matches = ({ item, engagements }, index) => other.shares[index]?.item === item && other.shares[index]?.engagements.length === engagements.length;
  return dollarsIn(one.unshared) === dollarsIn(other.unshared) && one.shares.length === other.shares.length && one.shares.every(matches);
}
function comparedFrom(pair, found, { window, margin, isComplete }) {
  const { dimension, pushes, a, b, isAgainstBaseline = false } = pair;
  const { outputs, costPerKept } = found;
  const hasFee = { a: hasFlatFee(a), b: hasFlatFee(b) };
  const judged = judge(found, { margin, isComplete, canSave: !(hasFee.a && hasFee.b) });
  const savingPer30Days = judged.verdict === "same-output-less-spend" ? recentSpendOf(b, window) * (1 - (costPerKept?.ratio ?? 1)) : null;
  const [first, second] = pair.words ?? [a.name, isAgainstBaseline ? `work with ${b.name}` : b.name];
  const { lineSurvival: lines } = outputs;
  const comparison = {
    dimension,
    ...pushes && { pushes },
    a: describe(a, found.sizes[0]),
    b: describe(b, found.sizes[1]),
    strata: found.strata,
    accept: outputs.accept ? published(outputs.accept) : null,
    revert: outputs.revert ? published(outputs.revert) : null,
    kept: outputs.kept ? published(outputs.kept) : null,
    lineSurvival: lines ? { ...published(lines), settled: { a: lines.sizes[0], b: lines.sizes[1] } } : null,
    costPerKept,
    verdict: judged.verdict,
    within: judged.within,
    savingPer30Days,
    morePullRequests: judged.plan?.more ?? null,
    sentence: sentenceFor(found, judged, { a: first, b: second, pushes, margin, savingPer30Days, hasFee })
  };
  return { a, b, isAgainstBaseline, judged, isMutual: false, comparison };
}
function published({ difference: difference2, low, high, p }) {
  return { difference: difference2, low, high, p };
}
function describe({ name, figures }, pullRequests) {
  return { name, pullRequests, completedRate: figures.completedRate, oneShotRate: figures.oneShotRate };
}
function hasFlatFee({ shares }) {
  return shares.some(({ engagements }) => engagements.some(({ origin }) => origin === "fee"));
}
function recentSpendOf({ shares }, window) {
  const days = Math.min(30, window.days);
  const since = addDays(window.last, window.last < window.today ? 1 - days : -days);
  const finished = shares.filter(({ item }) => isFinished(item));
  const recent = count(finished, ({ item }) => item.at >= since);
  const costs = present(finished.map((share) => spendOf(entriesOf(share))));
  return sum(costs, (usd) => usd) / Math.max(1, costs.length) * recent * (30 / days);
}

export {
  Cases,
  ACCEPTED,
  REVERTED,
  likeWork,
  controlsAmong,
  measureDifference,
  weightOfEvents,
  comparisonSchema,
  trialSchema,
  reviewEntries,
  makersUnshared,
  reviewersOf,
  BASELINE,
  TOTAL,
  groupOf,
  volumeOf,
  sidesWhere,
  groupsOf,
  agentsByRole,
  leadsWithPushes,
  lackFolders,
  SIGNIFICANCE,
  LEAST_CHANGES,
  settingOf,
  marginOf,
  pairsIn,
  rivalsAmong,
  compare
};
