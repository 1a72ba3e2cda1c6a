import { DIMENSIONS, type Dimension } from "../../model/comparison.js";
import { ascending, count } from "../../util/collections.js";
import { sharesBy, wholeShare } from "../shares.js";
import { isDecided, type WorkItem } from "../work/work-item.js";
import { casesOf, type Side } from "./cases.js";
import type { Contender } from "./strata.js";

/** Every further comparison makes each of the others harder to decide, so only the busiest are made. */
const MOST_SIDES = 4;
const MOST_AGENTS_AGAINST_BASELINE = 8;
const LEAST_CHANGES = 3;

export type Sides = Record<Dimension, Side[]>;

export interface Pair {
  dimension: Dimension;
  a: Contender;
  b: Contender;
  isAgainstBaseline?: true;
  pushes?: true;
}

/** The busiest first. */
export function sidesIn(items: WorkItem[]): Sides {
  const along = (dimension: Dimension): Side[] =>
    [...sharesBy(items, (one) => one[dimension])]
      .map(([name, shares]) => ({ name, shares }))
      .sort((a, b) => volumeOf(b) - volumeOf(a) || ascending<Side>(({ name }) => name)(a, b));
  return { agent: along("agent"), model: along("model"), harness: along("harness"), workflow: along("workflow") };
}

/** Pull requests go with pull requests. Pushes go with pushes, where they are most of what one of the pair did. */
export function pairsToCompare(sides: Sides, baseline: Side, pushes: WorkItem[]): Pair[] {
  const mostlyPushes = (dimension: Dimension, side: Side): boolean => {
    const opened = sides[dimension].find(({ name }) => name === side.name);
    return volumeOf(side) > (opened ? volumeOf(opened) : 0);
  };
  const pushed = { name: baseline.name, shares: pushes.filter(({ makers }) => makers.length === 0).map(wholeShare) };
  return [
    ...pairsAmong(sides, baseline),
    ...pairsAmong(sidesIn(pushes), pushed)
      .filter(
        ({ dimension, a, b, isAgainstBaseline }) =>
          mostlyPushes(dimension, a) || (!isAgainstBaseline && mostlyPushes(dimension, b)),
      )
      .map((pair): Pair => ({ ...pair, pushes: true })),
  ];
}

function volumeOf({ shares }: Side): number {
  return count(shares, ({ item }) => (item.row ?? item.push) && isDecided(item));
}

function pairsAmong(sides: Sides, baseline: Side): Pair[] {
  const isBusy = (side: Side): boolean => volumeOf(side) >= LEAST_CHANGES;
  const contender = (side: Side): Contender => ({ ...side, cases: casesOf(side) });
  const busiest = (dimension: Dimension, most: number): Contender[] =>
    sides[dimension].filter(isBusy).slice(0, most).map(contender);
  const agents = busiest("agent", MOST_AGENTS_AGAINST_BASELINE);
  const between = DIMENSIONS.flatMap((dimension) =>
    (dimension === "agent" ? agents.slice(0, MOST_SIDES) : busiest(dimension, MOST_SIDES)).flatMap((a, index, all) =>
      all.slice(index + 1).map((b) => ({ dimension, a, b })),
    ),
  );
  if (agents.length === 0 || !isBusy(baseline)) return between;
  const b = contender(baseline);
  return [...between, ...agents.map((a): Pair => ({ dimension: "agent", a, b, isAgainstBaseline: true }))];
}

/** An agent with one model and one workflow is the same work three times, and only one test. */
export function isSameWork(one: Side, other: Side): boolean {
  const matches = ({ item, engagements }: Side["shares"][number], index: number): boolean =>
    other.shares[index]?.item === item && other.shares[index]?.engagements.length === engagements.length;
  return one.idleFees === other.idleFees && one.shares.length === other.shares.length && one.shares.every(matches);
}
