import type { Comparison, Dimension } from "../../model/comparison.js";
import { DIMENSIONS } from "../../model/comparison.js";
import { count, present } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { estimatedSpend } from "../costs/spend.js";
import { sessionFigures } from "../sessions.js";
import { holm } from "../statistics/significance.js";
import { isDecided } from "../work/work-item.js";
import { conclude } from "./conclusions.js";
import { type Contrast, contrast, type Side } from "./strata.js";

/** Every further comparison makes each of the others harder to decide, so only the busiest are made. */
const MOST_SIDES = 4;
const MOST_AGENTS_AGAINST_BASELINE = 8;
const LEAST_PULL_REQUESTS = 3;

interface Pair {
  dimension: Dimension;
  a: Side;
  b: Side;
}

function volumeOf({ shares }: Side): number {
  return count(shares, ({ item }) => item.row && isDecided(item));
}

function pairsToCompare(sides: Record<Dimension, Side[]>, baseline: Side): Pair[] {
  const isBusy = (side: Side): boolean => volumeOf(side) >= LEAST_PULL_REQUESTS;
  const busiest = (dimension: Dimension, most: number): Side[] => sides[dimension].filter(isBusy).slice(0, most);
  const between = DIMENSIONS.flatMap((dimension) =>
    busiest(dimension, MOST_SIDES).flatMap((a, index, all) => all.slice(index + 1).map((b) => ({ dimension, a, b }))),
  );
  const agents = isBusy(baseline) ? busiest("agent", MOST_AGENTS_AGAINST_BASELINE) : [];
  return [...between, ...agents.map((a): Pair => ({ dimension: "agent", a, b: baseline }))];
}

/** An agent with one model and one workflow is the same work three times, and only one test. */
function isSameWork(one: Side, other: Side): boolean {
  const matches = ({ item, engagements }: Side["shares"][number], index: number): boolean =>
    other.shares[index]?.item === item && other.shares[index]?.engagements.length === engagements.length;
  return one.idleFees === other.idleFees && one.shares.length === other.shares.length && one.shares.every(matches);
}

/** `sides` are in order of volume. `margin` is a fraction. */
export function compare(
  sides: Record<Dimension, Side[]>,
  baseline: Side,
  window: Window,
  margin: number,
): Comparison[] {
  const measured: (Pair & { result: Contrast })[] = [];
  for (const pair of pairsToCompare(sides, baseline)) {
    const twin = measured.find(
      ({ a, b }) => b !== baseline && pair.b !== baseline && isSameWork(a, pair.a) && isSameWork(b, pair.b),
    );
    measured.push({ ...pair, result: twin?.result ?? contrast(pair.a, pair.b, pair.b !== baseline, window) });
  }
  const distinct = [...new Set(measured.map(({ result }) => result))];
  const tests = present(distinct.flatMap(({ accept, revert, costPerKept }) => [accept, revert, costPerKept]));
  for (const [index, p] of holm(tests.map((test) => test.p)).entries()) Object.assign(tests[index] ?? {}, { p });

  return measured.map(({ dimension, result, ...pair }) => {
    // The side that costs less goes first, so that the sentence is about what to switch to.
    const swap = (result.costPerKept?.ratio ?? 0) > 1;
    const [a, b, found] = swap ? [pair.b, pair.a, reversed(result)] : [pair.a, pair.b, result];
    const { strata, pullRequests, accept, revert, kept, costPerKept } = found;
    const conclusion = conclude(a.name, b === baseline ? `work with ${b.name}` : b.name, found, {
      margin,
      recentSpend: recentSpendOf(b, window),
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
      ...conclusion,
    };
  });
}

function describe({ name, shares }: Side, pullRequests: number): Comparison["a"] {
  const { completedRate, oneShotRate } = sessionFigures(shares.flatMap((share) => share.engagements));
  return { name, pullRequests, completedRate, oneShotRate };
}

/** What a side costs in 30 days, at the volume of the last 30. */
function recentSpendOf({ shares }: Side, window: Window): number {
  const days = Math.min(30, window.days);
  const finished = shares.filter(({ item }) => isDecided(item) || item.outcome === "undelivered");
  const recent = count(finished, ({ item }) => item.at >= addDays(window.today, -days));
  return ((estimatedSpend([finished]) ?? 0) / Math.max(1, finished.length)) * recent * (30 / days);
}

function reversed(result: Contrast): Contrast {
  const negated = (found: Contrast["accept"]): Contrast["accept"] =>
    found && { difference: -found.difference, low: -found.high, high: -found.low, p: found.p };
  const { pullRequests, accept, revert, kept, costPerKept: cost } = result;
  return {
    ...result,
    pullRequests: [pullRequests[1], pullRequests[0]],
    accept: negated(accept),
    revert: negated(revert),
    kept: negated(kept),
    costPerKept: cost && { ratio: 1 / cost.ratio, low: 1 / cost.high, high: 1 / cost.low, p: cost.p },
  };
}
