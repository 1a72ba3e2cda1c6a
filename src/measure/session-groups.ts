import type { Comparison } from "../model/comparison.js";
import type { MeasureInput } from "../model/measure-input.js";
import { SESSION_ID } from "../model/run.js";
import { count } from "../util/collections.js";
import { Cases } from "./comparisons/cases.js";
import { compare, type NamedPair, rivalsAmong, settingOf } from "./comparisons/comparisons.js";
import { type Group, groupOf, volumeOf } from "./groups.js";
import { sharesBy, wholeShare } from "./shares.js";
import { isCounted, observedOf, type WorkItem } from "./work/work-item.js";

/**
 * The work of this machine's sessions, pull requests and pushes together, under the name that `names` gives each run.
 * With a dimension, the engine compares the groups.
 */
export function sessionGroups(
  input: MeasureInput,
  items: WorkItem[],
  names: Map<string | undefined, string>,
  dimension?: "agent" | "model",
): { groups: Group[]; comparisons: Comparison[] } {
  const counted = items.filter(isCounted);
  const nameOf = ({ run = "" }: { run?: string }): string | undefined =>
    names.get(run) ?? names.get(SESSION_ID.exec(run)?.[0]);
  const groups = [...sharesBy(counted, nameOf)]
    .map(([name, shares]) => groupOf(name, shares, true))
    .sort((a, b) => volumeOf(b) - volumeOf(a));
  if (!dimension) return { groups, comparisons: [] };

  const rest = counted.filter((item) => observedOf(item) && !item.makers.some(nameOf));
  const others = [...groups, groupOf("other work", rest.map(wholeShare), true)];
  const pairs = rivalsAmong(groups).map(([a, b]): NamedPair => {
    const shares = [...a.shares, ...b.shares];
    return { dimension, a, b, others, pushes: count(shares, ({ item }) => item.push) * 2 > shares.length || undefined };
  });
  return { groups, comparisons: compare(pairs, settingOf(input, new Cases())).map(({ comparison }) => comparison) };
}
