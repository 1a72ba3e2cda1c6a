import { count, sum } from "../../util/collections.js";
import { type Estimate, estimate } from "../statistics/difference.js";
import { dot, type Factor, MixedModel, type RandomEffect } from "../statistics/mixed-model.js";
import { type Case, CLUSTERS, type Cluster, type Sample } from "./cases.js";

export type OutcomeKind = "accept" | "revert" | "lines";

/** What may be confounded with the groups, so that more of the same work would not settle their difference. */
export type Confounder = ClusterKind | "mix" | "swings";
type ClusterKind = "time" | "person" | "folder";

/**
 * The variance of each random effect, as a multiple of the residual variance. These were set from fits to public
 * histories. Estimating them in each report would fail where it matters most: where each side is one person, one folder
 * or one stretch of time.
 */
const VARIANCES: Record<Cluster, Record<OutcomeKind, number>> = {
  week: { accept: 0.01, revert: 0.02, lines: 0.04 },
  month: { accept: 0.01, revert: 0.01, lines: 0.1 },
  quarter: { accept: 0.005, revert: 0.005, lines: 0.05 },
  // Who opened a change decides much of whether it gets in, and where it is decides much of how long it lasts.
  person: { accept: 0.3, revert: 0.05, lines: 0.05 },
  personWeek: { accept: 0.1, revert: 0.03, lines: 0.03 },
  folder: { accept: 0.05, revert: 0.05, lines: 0.15 },
  part: { accept: 0.05, revert: 0.05, lines: 1 },
  partMonth: { accept: 0.05, revert: 0.05, lines: 0.15 },
  mix: { accept: 0.05, revert: 0.05, lines: 0.05 },
};

const CONFOUNDERS: Record<ClusterKind, Cluster[]> = {
  time: ["week", "month", "quarter"],
  person: ["person", "personWeek"],
  folder: ["folder", "part", "partMonth"],
};
/**
 * The least variance of the time effects where both groups share their weeks with other work. Those effects can then be
 * estimated, and a small variance would shrink them towards zero. This one makes them nearly fixed effects.
 */
const SHARED_TIME = 0.2;
const LEAST_BESIDE = 20;
/** Above this design effect (the variance over that of independent changes), a confounder is reported. */
const MOST_DESIGN_EFFECT = 4;
const ROBUST_BY: Cluster[] = ["week", "person", "part"];

type Effect = RandomEffect & { name: Cluster };

/** A sample of like work as a mixed model. */
export class Fit {
  private readonly members: Case[];
  private readonly model: MixedModel;
  private readonly effects: Effect[];

  constructor(
    private readonly sample: Sample,
    kind: OutcomeKind,
    covariateOf?: (one: Case) => number,
  ) {
    const { cases, stratumOf, since } = sample;
    const groups = [sample.a, sample.b, ...sample.controls];
    this.members = ([] as Case[]).concat(...groups);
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
    // A key may be a cluster's number together with a role or a period.
    const spare = new Int32Array(cases.levels * 2);
    const strata = renumbered(keys, spare);
    this.effects = effectsIn(sample, kind, strata, (name) => {
      const clusters = picked(cases.clusters[name], ids);
      // Split a time cluster that spans both periods, or its random effect would absorb part of their difference.
      if (since !== undefined && CONFOUNDERS.time.includes(name))
        for (const [i, { time }] of this.members.entries())
          clusters[i] = (clusters[i] as number) * 2 + Number(time >= since);
      return renumbered(clusters, spare);
    });
    this.model = new MixedModel({
      groups: { levels, size: groups.length },
      strata,
      covariate: covariateOf && this.column(covariateOf),
      effects: this.effects,
    });
  }

  estimate(value: (one: Case, index: number) => number): Estimate {
    return estimate(
      this.model,
      this.column(value),
      this.effects.filter(({ name }) => ROBUST_BY.includes(name)),
    );
  }

  /** Each group's mean on one mix of work. Only for a sample with no controls, whose weights would be in neither. */
  means(value: (one: Case, index: number) => number): [number, number] {
    const [values, { weights }, { length }] = [this.column(value), this.model, this.sample.a];
    return [dot(weights.subarray(0, length), values), -dot(weights.subarray(length), values.subarray(length))];
  }

  confounder(): Confounder | undefined {
    const { parts, variance } = this.model;
    const shares = (Object.keys(CONFOUNDERS) as ClusterKind[]).map((name) => ({
      name,
      own: sum(this.effects.entries(), ([index, effect]) =>
        CONFOUNDERS[name].includes(effect.name) ? parts[index] : 0,
      ),
    }));
    const ifIndependent = 1 / this.sample.a.length + 1 / this.sample.b.length;
    if (variance <= ifIndependent * MOST_DESIGN_EFFECT) return undefined;
    const [largest] = shares.sort((x, y) => y.own - x.own);
    // If no cluster explains much of the variance, the cause is that the groups' strata barely overlap.
    return largest && largest.own > variance / 10 ? largest.name : "mix";
  }

  private column(value: (one: Case, index: number) => number): Float64Array {
    const { members } = this;
    const values = new Float64Array(members.length);
    for (let i = 0; i < members.length; i++) values[i] = value(members[i] as Case, i);
    return values;
  }
}

function effectsIn(sample: Sample, kind: OutcomeKind, strata: Factor, factorOf: (name: Cluster) => Factor): Effect[] {
  const { a, b, controls, cases, since } = sample;
  const { person, week } = cases.clusters;
  // An autonomous agent has no person, so against people's work a person effect would absorb the very difference.
  const worksAlone = (own: Case[]): boolean => count(own, ({ id }) => person[id] === -1) * 2 > own.length;
  const isPersonal = worksAlone(a) === worksAlone(b);
  const sharesWeeks = (own: Case[], other: Case[]): boolean => {
    const weeks = new Set(own.map(({ id }) => week[id]));
    const others = since === undefined ? [other, ...controls] : controls;
    return sum(others, (list) => count(list, ({ id }) => weeks.has(week[id]))) >= LEAST_BESIDE;
  };
  const leastOfTime = sharesWeeks(a, b) && sharesWeeks(b, a) ? SHARED_TIME : 0;
  const effects = CLUSTERS.map((name) => ({
    name,
    ...factorOf(name),
    variance: Math.max(VARIANCES[name][kind], CONFOUNDERS.time.includes(name) ? leastOfTime : 0),
  }));
  const sizeOf = (name: Cluster): number | undefined => effects.find((effect) => effect.name === name)?.size;
  const isLeftOut: Partial<Record<Cluster, boolean>> = {
    person: !isPersonal,
    // With one person or one folder, their weeks are simply the weeks, which must not count twice.
    personWeek: !isPersonal || sizeOf("person") === 1,
    partMonth: sizeOf("part") === 1,
    mix: sizeOf("mix") === strata.size,
  };
  return effects.filter(({ name, size }) => size > 0 && !isLeftOut[name]);
}

function picked(values: number[], ids: Int32Array): Int32Array {
  const own = new Int32Array(ids.length);
  for (let i = 0; i < ids.length; i++) own[i] = values[ids[i] as number] as number;
  return own;
}

/** Renumbers the keys densely from 0, in place. `spare` is scratch space that is longer than the largest key. */
function renumbered(keys: Int32Array, spare: Int32Array): Factor {
  spare.fill(-1);
  let size = 0;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i] as number;
    if (key < 0) continue;
    if (spare[key] === -1) spare[key] = size++;
    keys[i] = spare[key] as number;
  }
  return { levels: keys, size };
}
