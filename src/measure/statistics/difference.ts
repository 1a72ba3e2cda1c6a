import { dot, type Factor, type MixedModel, squaredTotals } from "./mixed-model.js";
import { type Interval, Z_95 } from "./proportions.js";
import { twoSidedP } from "./significance.js";

export interface Difference extends Interval {
  /** The first group's mean less the second's, on like work. */
  difference: number;
  p: number;
}

export interface Estimate {
  difference: number;
  /** The standard error by the model, and the cluster-robust one for each way of clustering. */
  errors: { model: number; clustered: number[] };
  /** The largest of those. */
  error: number;
  /** The standard error and the skew that the difference would have if the groups were equal. */
  ifEqual: { error: number; skew: number };
  /** One over each group's effective size. */
  steps: [number, number];
}

/** With no event in n tries, the 97.5% bound on the rate is 3.7/n, which is this many standard errors of 1/n. */
const UNSEEN_EVENTS = 1.9;

/**
 * Estimates the difference and its standard error. The model's error suits few clusters, and the cluster-robust
 * (sandwich) error catches stronger correlation than the model assumes, so the larger one is used.
 */
export function estimate(model: MixedModel, values: Float64Array, clusterings: Factor[]): Estimate {
  const { weights, design } = model;
  const { levels: groups } = design.groups;
  const { marginal, conditional } = model.residuals(values);
  const difference = dot(weights, values);

  // Conditional residuals are shrunk. This brings their mean square up to the restricted maximum likelihood variance.
  const freedom = Math.max(1, values.length - design.groups.size - design.strata.size + 1);
  const scale = Math.max(
    1,
    dot(marginal, conditional) / freedom / (dot(conditional, conditional) / values.length) || 1,
  );

  const sizes: [number, number] = [0, 0];
  const steps: [number, number] = [0, 0];
  for (let i = 0; i < groups.length; i++) if ((groups[i] as number) < 2) (sizes[groups[i] as number] as number)++;
  const compared = sizes[0] + sizes[1];
  const scores = new Float64Array(values.length);
  let [pooled, weighted, second, third, cubes, ofControls] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const group = groups[i] as number;
    const weight = weights[i] as number;
    const residual = conditional[i] as number;
    weighted += (weight * residual) ** 2;
    scores[i] = weight * (marginal[i] as number);
    cubes += weight * weight * weight;
    if (group > 1) {
      ofControls += (weight * residual) ** 2;
      continue;
    }
    const ifEqual = residual + difference * (Number(group === 0) - sizes[0] / compared);
    (steps[group] as number) += weight * weight;
    pooled += (residual * residual) / compared;
    second += (ifEqual * ifEqual) / compared;
    third += (ifEqual * ifEqual * ifEqual) / compared;
  }
  const squares = dot(weights, weights);
  // The observations with the most weight, such as those of a small group, may vary more than the rest.
  const modelled = scale * Math.max(pooled, weighted / squares) * model.variance;
  const clustered = clusterings.map((clusters) => squaredTotals(clusters, scores, "by itself"));
  const variance = Math.max(modelled, ...clustered);
  const inflation = modelled > 1e-12 ? variance / modelled : 1;
  // Weighted controls show the variance at the time, which is higher in a bad week. Their excess variance counts twice:
  // for themselves, and for the compared changes of the same time.
  const controlsShare = 1 - (steps[0] + steps[1]) / squares;
  const atTheTime = Math.max(second, second + 2 * (ofControls / squares - controlsShare * second));
  return {
    difference,
    errors: { model: Math.sqrt(modelled), clustered: clustered.map(Math.sqrt) },
    error: Math.sqrt(variance),
    ifEqual: {
      error: Math.sqrt(scale * atTheTime * model.variance * inflation),
      skew: second > 1e-12 ? (cubes / model.variance ** 1.5) * (third / second ** 1.5) : 0,
    },
    steps,
  };
}

/** The interval and the two-sided test for values from 0 to 1. Events are those that are only ever 0 or 1. */
export function shareDifference(found: Estimate, values: "events" | "shares", isUsuallyHigh: boolean): Difference {
  const { difference, error, ifEqual, steps } = found;
  // A small group may not yet have met the rare outcome at all, and would look certain.
  const [first, second] = steps.map((step) => Z_95 * Math.hypot(error, UNSEEN_EVENTS * step)) as [number, number];
  const [down, up] = isUsuallyHigh ? [first, second] : [second, first];
  // Counts of events move in whole steps, hence the continuity correction, and their variance follows from their rate.
  const z =
    values === "events"
      ? (Math.sign(difference) * Math.max(0, Math.abs(difference) - (steps[0] + steps[1]) / 2)) / ifEqual.error
      : difference / Math.max(error, Math.hypot(...steps));
  const within = (value: number): number => Math.min(1, Math.max(-1, value));
  return {
    difference: within(difference),
    low: within(difference - down),
    high: within(difference + up),
    p: twoSidedP(unskewed(z || 0, ifEqual.skew)),
  };
}

/**
 * Corrects a z-score for skewness with the Wilson–Hilferty cube root, since a few changes go very badly and the normal
 * tail is then too thin. The correction is used only where it makes the test stricter.
 */
export function unskewed(z: number, skew: number): number {
  if (z * skew < 1e-6) return z;
  const corrected = (6 / skew) * (Math.cbrt(1 + (skew * z) / 2) - 1) + skew / 6;
  return Math.min(Math.abs(z), Math.abs(corrected));
}
