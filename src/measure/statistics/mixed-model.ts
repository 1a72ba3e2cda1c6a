import { sum } from "../../util/collections.js";

/** A linear mixed model whose variances are given, solved for one contrast. It knows nothing of this product. */

/** Each observation's level, counted from 0, or -1 where it has none. */
export interface Factor {
  levels: Int32Array;
  size: number;
}

export interface RandomEffect extends Factor {
  /** The variance between its levels, as a multiple of the variance of one observation within them. */
  variance: number;
}

interface Design {
  /** The two groups to compare are levels 0 and 1. Any other level is a control group, with a mean of its own. */
  groups: Factor;
  /** Fixed effects. */
  strata: Factor;
  /** Gets one fixed slope. */
  covariate?: Float64Array;
  effects: RandomEffect[];
}

/** A ridge penalty that stops a nearly constant covariate from getting a slope. It is negligible otherwise. */
const SLOPE_PENALTY = 1;
/** Groups and strata both span the intercept. This penalty makes the solution unique, and changes no contrast. */
const STRATUM_PENALTY = 1e-6;
/**
 * The solver stops once a step adds less than this share, for each observation, to what the steps before it gained.
 * With a thousand, an estimate is then within a few hundredths of a standard error of the exact one. With tens of
 * thousands it stops sooner, and the interval is about 1% wider than it need be.
 */
const TOLERANCE = 1e-7;
const MOST_ITERATIONS = 100;

/** The layout of the parameter vector: a dummy for "no level", the slope, and then the levels of each factor. */
const [NONE, SLOPE, FIRST_GROUP] = [0, 1, 2];
const FIXED_FACTORS = 2;

/** Henderson's equations, solved by conjugate gradients, so that no matrix is ever built. */
export class MixedModel {
  /** The generalised least squares estimate of group 0 less group 1 is the sum of these times the values. */
  readonly weights: Float64Array;
  /** What each random effect adds to that estimate's variance, as a multiple of the variance of one observation. */
  readonly parts: number[];
  /** The estimate's total variance. It is computed from the weights, so it holds even if the solver stopped early. */
  readonly variance: number;
  /** The sparse design matrix, row by row: each observation's parameter index in each factor. */
  private readonly places: Int32Array;
  private readonly width: number;
  private readonly covariate: Float64Array;
  private readonly penalties: Float64Array;
  private readonly diagonal: Float64Array;

  constructor(readonly design: Design) {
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
      this.penalties.fill(penalties[column] as number, offset, offset + factor.size);
      offset += factor.size;
    }
    this.covariate = design.covariate ? centred(design.covariate) : new Float64Array(length);

    const counts = this.totals(new Float64Array(length).fill(1));
    counts[SLOPE] = dot(this.covariate, this.covariate);
    this.diagonal = counts.map((count, place) => count + (this.penalties[place] as number) || 1);

    const contrast = new Float64Array(offset);
    contrast.set([1, -1], FIRST_GROUP);
    this.weights = withTotals(this.predict(this.solve(contrast), this.width), groups, [1, -1]);
    this.parts = effects.map((effect) => effect.variance * squaredTotals(effect, this.weights, "not at all"));
    // Exact weights add up to 0 in each stratum. Whatever they miss that by counts as if strata differed a great deal.
    const imbalance = squaredTotals(strata, this.weights, "not at all");
    this.variance = dot(this.weights, this.weights) + sum(this.parts, (part) => part) + imbalance;
  }

  /** What is left of the values after the fixed effects (marginal), and after the random ones too (conditional). */
  residuals(values: Float64Array): { marginal: Float64Array; conditional: Float64Array } {
    const { groups } = this.design;
    // Subtract the group means first, so that they do not dominate the solver's relative tolerance.
    const varying = withTotals(values.slice(), groups);
    const solution = this.solve(this.totals(varying));
    const after = (factors: number): Float64Array => {
      const left = this.predict(solution, factors);
      for (let i = 0; i < left.length; i++) left[i] = (varying[i] as number) - (left[i] as number);
      return left;
    };
    // Exact marginal residuals hold nothing of the difference between the groups. This takes out what the solver left.
    const marginal = after(FIXED_FACTORS);
    const rest = dot(this.weights, marginal);
    for (let i = 0; i < marginal.length; i++) if (groups.levels[i] === 0) (marginal[i] as number) -= rest;
    return { marginal: centred(marginal), conditional: withTotals(after(this.width), groups) };
  }

  private place({ levels }: Factor, column: number, offset: number): void {
    const { places, width } = this;
    for (let i = 0; i < levels.length; i++) {
      const level = levels[i] as number;
      places[i * width + column] = level < 0 ? NONE : offset + level;
    }
  }

  /** The fitted values from the slope and the first `factors` factors. */
  private predict(parameters: Float64Array, factors: number): Float64Array {
    const { places, width, covariate } = this;
    const predicted = new Float64Array(covariate.length);
    for (let i = 0; i < predicted.length; i++) {
      let fitted = (covariate[i] as number) * (parameters[SLOPE] as number);
      for (let at = i * width; at < i * width + factors; at++) fitted += parameters[places[at] as number] as number;
      predicted[i] = fitted;
    }
    return predicted;
  }

  /** Multiplies the values by the transposed design matrix. */
  private totals(values: Float64Array): Float64Array {
    const { places, width } = this;
    const totals = new Float64Array(this.penalties.length);
    for (let i = 0; i < values.length; i++)
      for (let at = i * width; at < (i + 1) * width; at++)
        (totals[places[at] as number] as number) += values[i] as number;
    totals.set([0, dot(values, this.covariate)], NONE);
    return totals;
  }

  /** The left side of the equations: `totals(predict(parameters))` and the penalties, in one pass since it takes nearly all of the time. */
  private multiply(parameters: Float64Array, product: Float64Array): void {
    const { places, width, covariate, penalties } = this;
    for (let place = 0; place < product.length; place++)
      product[place] = (parameters[place] as number) * (penalties[place] as number);
    const slope = parameters[SLOPE] as number;
    let along = 0;
    for (let i = 0, start = 0; i < covariate.length; i++, start += width) {
      let fitted = (covariate[i] as number) * slope;
      for (let at = start; at < start + width; at++) fitted += parameters[places[at] as number] as number;
      for (let at = start; at < start + width; at++) (product[places[at] as number] as number) += fitted;
      along += fitted * (covariate[i] as number);
    }
    (product[SLOPE] as number) += along;
    product[NONE] = 0;
  }

  private solve(target: Float64Array): Float64Array {
    const { diagonal } = this;
    const { length } = target;
    const [solution, product, residual] = [new Float64Array(length), new Float64Array(length), target.slice()];
    const scaled = residual.map((value, place) => value / (diagonal[place] as number));
    const direction = scaled.slice();
    let size = dot(residual, scaled);
    const tolerance = TOLERANCE * this.covariate.length;
    for (let step = 0, gained = 0; size > 1e-24 && step < MOST_ITERATIONS; step++) {
      this.multiply(direction, product);
      const distance = size / dot(direction, product);
      gained += distance * size;
      const isLast = distance * size < gained * tolerance;
      for (let place = 0; place < length; place++) {
        (solution[place] as number) += distance * (direction[place] as number);
        (residual[place] as number) -= distance * (product[place] as number);
        scaled[place] = (residual[place] as number) / (diagonal[place] as number);
      }
      if (isLast) break;
      const previous = size;
      size = dot(residual, scaled);
      for (let place = 0; place < length; place++)
        direction[place] = (scaled[place] as number) + (size / previous) * (direction[place] as number);
    }
    return solution;
  }
}

function centred(values: Float64Array): Float64Array {
  return withTotals(values.slice(), { levels: new Int32Array(values.length), size: 1 });
}

/** Shifts each level's values in place, so that they add up to what is `wanted` of it, or else to 0. */
function withTotals(values: Float64Array, { levels, size }: Factor, wanted: number[] = []): Float64Array {
  const [shifts, counts] = [new Float64Array(size), new Float64Array(size)];
  shifts.set(wanted);
  for (let i = 0; i < values.length; i++) {
    (shifts[levels[i] as number] as number) -= values[i] as number;
    (counts[levels[i] as number] as number)++;
  }
  for (let i = 0; i < values.length; i++)
    (values[i] as number) += (shifts[levels[i] as number] as number) / (counts[levels[i] as number] as number);
  return values;
}

export function dot(left: Float64Array, right: Float64Array): number {
  let total = 0;
  for (let i = 0; i < left.length; i++) total += (left[i] as number) * (right[i] as number);
  return total;
}

/** The sum of the squares of each level's total. An observation with no level counts as `alone` says. */
export function squaredTotals(
  { levels, size }: Factor,
  values: Float64Array,
  alone: "by itself" | "not at all",
): number {
  const totals = new Float64Array(size);
  let single = 0;
  for (let i = 0; i < values.length; i++) {
    const level = levels[i] as number;
    const value = values[i] as number;
    if (level >= 0) (totals[level] as number) += value;
    else single += value * value;
  }
  return dot(totals, totals) + (alone === "by itself" ? single : 0);
}
