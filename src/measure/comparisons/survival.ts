import { present, sum } from "../../util/collections.js";
import type { Samples } from "../statistics/mean-difference.js";
import type { Case } from "./cases.js";
import type { Strata } from "./strata.js";

/** A slope from fewer changes than this is mostly noise. */
const LEAST_FOR_SLOPE = 40;

interface Point {
  survival: number;
  /** The logarithm of its added lines. */
  size: number;
}

/**
 * Each change's survival, less what its size explains. Three sizes are too coarse for that, and finer ones would leave
 * many changes with nothing to be compared with. So one slope is fitted within the strata, and taken out.
 */
export function survivalsAtLikeSize(strata: Strata): Samples[] {
  const pointsOf = (cases: Case[]): Point[] =>
    present(cases.map(({ lines }) => lines && { survival: lines.survival, size: Math.log(lines.added) }));
  const pairs = strata.map(([a, b]) => [pointsOf(a), pointsOf(b)] as const);
  const slope = slopeWithin(pairs.flat());
  const adjusted = (points: Point[]): number[] => points.map(({ survival, size }) => survival - slope * size);
  return pairs.map(([a, b]) => [adjusted(a), adjusted(b)]);
}

/** Least squares, with a level of its own for each group. */
function slopeWithin(groups: Point[][]): number {
  if (sum(groups, (points) => points.length - 1) < LEAST_FOR_SLOPE) return 0;
  let [together, spread] = [0, 0];
  for (const points of groups) {
    const middle = sum(points, ({ size }) => size) / points.length;
    together += sum(points, ({ size, survival }) => (size - middle) * survival);
    spread += sum(points, ({ size }) => (size - middle) ** 2);
  }
  // Sizes that hardly vary say nothing of a slope. The 1 pulls it to zero there, and is lost in real data.
  return together / (spread + 1);
}
