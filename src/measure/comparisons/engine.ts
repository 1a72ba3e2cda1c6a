import { count, groupBy, sum } from "../../util/collections.js";
import type { Group } from "../groups.js";
import { type Difference, type Estimate, estimate, shareDifference } from "../statistics/difference.js";
import { dot, type Factor, MixedModel, type RandomEffect } from "../statistics/mixed-model.js";
import { type Case, type Cases, CLUSTERS, type Cluster } from "./cases.js";

/** The one way in which two groups of changes are compared: for verdicts, areas, alerts and trends. */

/** Two groups with no change in common, and other work of the same time, which shows what each week and folder was like. */
export interface Sample {
  a: Case[];
  b: Case[];
  controls: Case[][];
  /** What changes must have in common to be compared at all. */
  stratumOf: (one: Case) => number;
  /** Where these cases came from. */
  cases: Cases;
}

export interface Outcome {
  applies: (one: Case) => boolean;
  value: (one: Case) => number;
  kind: "accept" | "revert" | "lines";
  covariateOf?: (one: Case) => number;
}

/** The ways in which two groups can be so far apart that more of the same work would not settle their difference. */
export type Confounder = "time" | "person" | "folder";

export interface Measurement extends Difference {
  /** The changes that it rests on. */
  sizes: [number, number];
  /** Each group's plain mean over those. */
  means: [number, number];
  error: number;
  /** What accounts for most of the uncertainty, unless that is the number of changes. */
  confounder?: Confounder;
}

/**
 * How much clusters differ in each kind of outcome, as a multiple of the variance of changes within one. They were set
 * from fits to public histories. Estimating them in each report would fail where it matters most: where each side is
 * one person, one folder or one stretch of time.
 */
const VARIANCES: Record<Cluster, Record<Outcome["kind"], number>> = {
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

const CONFOUNDERS: Record<Confounder, Cluster[]> = {
  time: ["week", "month", "quarter"],
  person: ["person", "personWeek"],
  folder: ["folder", "part", "partMonth"],
};
/** With a variance this many times that of independent changes, the trouble is not their number. */
const MOST_DESIGN_EFFECT = 4;
const ROBUST_BY: Cluster[] = ["week", "person", "part"];

/** Controls only show what weeks and folders were like, and so many are enough for that. */
const MOST_CONTROLS = 3000;

export const ACCEPTED: Outcome = {
  applies: ({ mergedOnly }) => !mergedOnly,
  value: ({ isMerged }) => Number(isMerged),
  kind: "accept",
};

export const REVERTED: Outcome = {
  applies: ({ isMerged }) => isMerged,
  value: ({ isReverted }) => Number(isReverted),
  kind: "revert",
};

export const KEPT: Outcome = { ...ACCEPTED, value: ({ isKept }) => Number(isKept) };

export const SURVIVAL: Outcome = {
  applies: ({ survival }) => survival !== undefined,
  value: ({ survival = 0 }) => survival,
  kind: "lines",
  // Three sizes are too coarse for survival, and finer ones would leave many changes with nothing like them.
  covariateOf: ({ logLines }) => logLines,
};

/** The part of a sample that `applies`, in the strata that both groups then have. */
export function likeWork(sample: Sample, applies: (one: Case) => boolean = () => true): Sample {
  const { a, b, controls, stratumOf } = sample;
  const strataIn = (own: Case[]): Set<number> => {
    const strata = new Set<number>();
    for (const one of own) if (applies(one)) strata.add(stratumOf(one));
    return strata;
  };
  const theirs = strataIn(b);
  const common = new Set([...strataIn(a)].filter((stratum) => theirs.has(stratum)));
  const like = (own: Case[]): Case[] => own.filter((one) => applies(one) && common.has(stratumOf(one)));
  return { ...sample, a: like(a), b: like(b), controls: controls.map(like).filter((own) => own.length > 0) };
}

/** Each of `groups` without `own`, and without what an earlier one holds. Roles are apart, since their rates differ. */
export function controlsAmong(groups: Pick<Group, "shares">[], cases: Cases, own: Case[][]): Case[][] {
  const lists = groups.map(({ shares }) => cases.of(shares));
  const isTaken = cases.marksFor(own);
  const controls = lists.flatMap((list) => {
    const rest = list.filter(({ id }) => !isTaken[id]);
    for (const { id } of rest) isTaken[id] = 1;
    return [...groupBy(rest, ({ role }) => role).values()];
  });
  // They are in order of time, so every so many of them cover all weeks alike.
  const step = Math.ceil(sum(controls, ({ length }) => length) / MOST_CONTROLS);
  return step > 1 ? controls.map((list) => list.filter((_, index) => index % step === 0)) : controls;
}

/** `a` less `b`. Absent where they have no like work with this outcome. Its p-value is not corrected for other tests. */
export function measureDifference(whole: Sample, outcome: Outcome): Measurement | undefined {
  const sample = likeWork(whole, outcome.applies);
  const { a, b } = sample;
  if (a.length === 0) return undefined;
  const fit = new Fit(sample, outcome.kind, outcome.covariateOf);
  const found = fit.estimate(outcome.value);
  const [first, second] = [sum(a, outcome.value), sum(b, outcome.value)];
  return {
    ...shareDifference(
      found,
      outcome.kind === "lines" ? "shares" : "events",
      (first + second) * 2 >= a.length + b.length,
    ),
    sizes: [a.length, b.length],
    means: [first / a.length, second / b.length],
    error: found.error,
    confounder: fit.confounder(),
  };
}

/** A test's claim on the allowance for false verdicts. One with few events could hardly succeed, and should not make the others harder. */
export function weightOfEvents({
  sizes: [n, m],
  means: [first, second],
}: Pick<Measurement, "sizes" | "means">): number {
  const rate = (first * n + second * m) / (n + m);
  return Math.min(1, (((n * m) / (n + m)) * rate * (1 - rate)) / 5);
}

/** A sample of like work as a mixed model. */
export class Fit {
  private readonly members: Case[];
  private readonly model: MixedModel;
  private readonly effects: (RandomEffect & { name: Cluster })[];

  constructor(
    private readonly sample: Sample,
    kind: Outcome["kind"],
    covariateOf?: Outcome["covariateOf"],
  ) {
    const { cases, stratumOf } = sample;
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
    // A stratum may be a cluster's number together with a role.
    const spare = new Int32Array(cases.levels * 2);
    const strata = renumbered(keys, spare);
    // An agent that works on its own stands in for this team's people. Who those are is then no rival explanation.
    const worksAlone = (own: Case[]): boolean =>
      count(own, ({ id }) => cases.clusters.person[id] === -1) * 2 > own.length;
    const isPersonal = worksAlone(sample.a) === worksAlone(sample.b);
    const factorOf = (name: Cluster): Factor => renumbered(picked(cases.clusters[name], ids), spare);
    const effects = CLUSTERS.map((name) => ({ name, ...factorOf(name), variance: VARIANCES[name][kind] }));
    const sizeOf = (name: Cluster): number | undefined => effects.find((effect) => effect.name === name)?.size;
    const isLeftOut: Partial<Record<Cluster, boolean>> = {
      person: !isPersonal,
      // With one person or one folder, their weeks are simply the weeks, which must not count twice.
      personWeek: !isPersonal || sizeOf("person") === 1,
      partMonth: sizeOf("part") === 1,
      mix: sizeOf("mix") === strata.size,
    };
    this.effects = effects.filter(({ name, size }) => size > 0 && !isLeftOut[name]);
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
    const shares = (Object.keys(CONFOUNDERS) as Confounder[]).map((name) => ({
      name,
      own: sum(this.effects.entries(), ([index, effect]) =>
        CONFOUNDERS[name].includes(effect.name) ? parts[index] : 0,
      ),
    }));
    const ifIndependent = 1 / this.sample.a.length + 1 / this.sample.b.length;
    return variance > ifIndependent * MOST_DESIGN_EFFECT ? shares.sort((x, y) => y.own - x.own)[0]?.name : undefined;
  }

  private column(value: (one: Case, index: number) => number): Float64Array {
    const { members } = this;
    const values = new Float64Array(members.length);
    for (let i = 0; i < members.length; i++) values[i] = value(members[i] as Case, i);
    return values;
  }
}

function picked(values: number[], ids: Int32Array): Int32Array {
  const own = new Int32Array(ids.length);
  for (let i = 0; i < ids.length; i++) own[i] = values[ids[i] as number] as number;
  return own;
}

/** Counts the keys that occur from 0, in place. `spare` has room for every key. */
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
