import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Z_POWER_80,
  binomialTail,
  gapsIn,
  holm,
  isFromClone,
  reasonsIncomplete,
  twoSidedP
} from "./chunk-WHKGHH2A.js";
import {
  makersUnshared,
  reviewersOf
} from "./chunk-G54DT4TC.js";
import {
  agentName,
  isWithin,
  unreadWarnings,
  workItems
} from "./chunk-AZRHVY5W.js";
import {
  LEFT_OUT,
  REVERT_DAYS,
  costOf,
  entriesOf,
  figuresOf,
  figuresSchema,
  having,
  isAgentWork,
  isBaseline,
  isCounted,
  isCountedPush,
  isDecided,
  isMergedOnly,
  isRotting,
  isUnmeasured,
  observedOf,
  paidEngagements,
  roleOf,
  sharesBy,
  spendEntries,
  spendOf,
  survivalOf,
  wholeShare
} from "./chunk-IFACGZ45.js";
import {
  dollarsIn
} from "./chunk-CHUGLM5N.js";
import {
  Z_95,
  ratio,
  sessionFigures
} from "./chunk-WBOINHDU.js";
import {
  MOST_AREAS,
  TOP_FOLDER,
  isHiddenFolder
} from "./chunk-KO5UVIYQ.js";
import {
  KINDS,
  SETTLING_DAYS,
  beginningOf
} from "./chunk-26FNSDNR.js";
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
  monthIn,
  monthOf,
  monthsIn,
  windowEnding
} from "./chunk-R2RZ24HT.js";
import {
  SIGNATURE
} from "./chunk-VYCPN7TZ.js";
import {
  ascending,
  compareText,
  count,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";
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
function estimate(model, values, clusterings) {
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
    return estimate(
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

// src/model/comparison.ts
var DIMENSIONS = ["agent", "model", "harness", "workflow"];
var known = number().nullable();
var estimate2 = {
  low: number(),
  high: number(),
  p: number().describe("After Holm's correction, where it is tested.")
};
var difference = { difference: number(), ...estimate2 };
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
  costPerKept: object({
    ratio: number(),
    ...estimate2,
    mergedOnly: literal(true).optional().describe("Closed work is not in it, since one side's cannot be seen.")
  }).nullable().describe("a's cost for each kept change over b's."),
  verdict: _enum(["same-output-less-spend", "better", "worse", "mixed", "as-good-as", "cannot-tell-yet"]).describe("About a."),
  within: known.optional().describe("Where a is as good as b, the most that it may be worse by in any output."),
  savingPer30Days: known,
  morePullRequests: known,
  sentence: string()
});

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
var SIGNIFICANCE = 1e-3;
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
    if (!isDearer || binomialTail(many, few + many, 0.5) > SIGNIFICANCE) return [];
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

// src/measure/comparisons/cost-ratio.ts
var LEAST_COSTS = 10;
function costRatio(whole, groups, all, differsInRole) {
  if (all.some((cases) => count(cases, ({ cost }) => cost !== void 0) < LEAST_COSTS)) return null;
  const seesClosed = !differsInRole && all.every((cases) => count(cases, ACCEPTED.applies) * 2 > cases.length);
  const sample = likeWork({ ...whole, controls: [] }, (seesClosed ? ACCEPTED : REVERTED).applies);
  const [first, second] = [sample.a, sample.b].map(imputed);
  if (!first || !second) return null;
  const overheads = [overheadOf(groups[0], all[0]), overheadOf(groups[1], all[1])];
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
function overheadOf({ shares, unshared }, cases) {
  const entries = spendEntries(shares.filter(({ item }) => !item.row && !item.push));
  const spend = entries.length > 0 ? spendOf(entries) ?? Number.NaN : 0;
  const costs = present(cases.map(({ cost }) => cost));
  const estimated = (cases.length - costs.length) * sum(costs, (cost) => cost) / costs.length;
  const unjoined = dollarsIn(entries.filter(({ work }) => work?.item.outcome === "unjoined"));
  return (spend - Math.min(unjoined, estimated) + dollarsIn(unshared)) / cases.length;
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

// src/measure/comparisons/verdict.ts
var SIGNIFICANCE2 = 0.045;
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
  const base = { ...nothing, isCheaper: cost !== null && cost.p < SIGNIFICANCE2 && cost.ratio < 1 };
  const gaps = known2.filter(({ output, found: { p } }) => TESTED.some((name) => name === output) && p < SIGNIFICANCE2);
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
  const drops = tests.map((test, index) => ({ ...test, luck: corrected[index] ?? 1 })).filter(({ luck }) => luck <= SIGNIFICANCE2);
  const isExplained = ({ dimension, name, shares, symptom }) => {
    const named = drops.filter((drop) => drop.dimension === "workflow" && drop.symptom === symptom);
    const theirs = new Set(named.flatMap((drop) => drop.shares.map(({ item }) => item)));
    const rest = shares.filter(({ item }) => !theirs.has(item));
    if (dimension === "workflow" || rest.length === shares.length) return false;
    const allowance = sum(weights, (weight) => weight);
    return testOf(dimension, name, rest, symptom).every(
      (test) => chanceOf(test) * allowance > SIGNIFICANCE2 * weightOfEvents(test)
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
  const { ratio: ratio2 = 1, mergedOnly } = found.costPerKept ?? {};
  const less = `each kept change costs ${percent(1 - ratio2)} less${mergedOnly ? " (closed work aside)" : ""}`;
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

// src/measure/comparisons/comparisons.ts
var MOST_SIDES = 4;
var MOST_AGENTS_AGAINST_BASELINE = 8;
var LEAST_CHANGES = 3;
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
function pairsAmong({ by, baseline }) {
  const isBusy = (group) => volumeOf(group) >= LEAST_CHANGES;
  const busiest = (dimension, most) => by[dimension].filter(isBusy).slice(0, most);
  const others = [baseline, ...by.agent];
  return [
    ...DIMENSIONS.flatMap(
      (dimension) => busiest(dimension, MOST_SIDES).flatMap(
        (a, index, all) => (
          // A third model or workflow has a level of its own, and not its agent's.
          all.slice(index + 1).map((b) => ({ dimension, a, b, others: unique([...by[dimension], ...others]) }))
        )
      )
    ),
    ...busiest("agent", isBusy(baseline) ? MOST_AGENTS_AGAINST_BASELINE : 0).map(
      (a) => ({ dimension: "agent", a, b: baseline, isAgainstBaseline: true, others })
    )
  ];
}
function compare(pairs, setting) {
  const measured = [];
  for (const pair of pairs) {
    const twin = measured.find((other) => isSameWork2(other.pair.a, pair.a) && isSameWork2(other.pair.b, pair.b));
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
function isSameWork2(one, other) {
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
  const finished = shares.filter(({ item }) => isDecided(item) || item.outcome === "undelivered");
  const recent = count(finished, ({ item }) => item.at >= since);
  const costs = present(finished.map((share) => spendOf(entriesOf(share))));
  return sum(costs, (usd) => usd) / Math.max(1, costs.length) * recent * (30 / days);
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
  const margin = (repositories.length === 1 ? repositories[0]?.config : shared)?.margin ?? DEFAULT_MARGIN_POINTS;
  const cases = new Cases();
  const setting = { cases, window, margin: margin / 100, isComplete: reasonsIncomplete(input).length === 0 };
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
  BASELINE,
  agentsByRole,
  leadsWithPushes,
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
