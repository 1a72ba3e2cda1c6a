import { type Comparison, DIMENSIONS, type Dimension } from "../../model/comparison.js";
import type { Config } from "../../model/config.js";
import type { MeasureInput } from "../../model/measure-input.js";
import { count, present, sum, unique } from "../../util/collections.js";
import { addDays, type Window } from "../../util/time.js";
import { reasonsIncomplete } from "../completeness.js";
import { dollarsIn } from "../costs/entries.js";
import { spendOf } from "../costs/spend.js";
import { type Group, type Groups, type Stream, volumeOf } from "../groups.js";
import { entriesOf } from "../shares.js";
import type { Difference } from "../statistics/difference.js";
import { isFinished } from "../work/work-item.js";
import type { Cases } from "./cases.js";
import { type Contrast, contrast, type Pair, reversed } from "./contrast.js";
import type { Measurement } from "./engine.js";
import { sentenceFor } from "./sentences.js";
import { correct, type Judgement, judge } from "./verdict.js";

/** Only the busiest groups are compared, since each extra test makes the multiple-testing correction stricter. */
const MOST_SIDES = 4;
const MOST_AGENTS_AGAINST_BASELINE = 8;
export const LEAST_CHANGES = 3;
const DEFAULT_MARGIN_POINTS = 10;

/** What all the comparisons of one report share. */
export interface Setting {
  cases: Cases;
  window: Window;
  /** The non-inferiority margin, as a fraction. */
  margin: number;
  isComplete: boolean;
}

export function settingOf(input: MeasureInput, cases: Cases): Setting {
  const { repositories, shared, window } = input;
  const margin = marginOf(repositories.length === 1 ? repositories[0]?.config : shared);
  return { cases, window, margin, isComplete: reasonsIncomplete(input).length === 0 };
}

export function marginOf(config: Config | undefined): number {
  return (config?.margin ?? DEFAULT_MARGIN_POINTS) / 100;
}

export interface NamedPair extends Pair {
  dimension: Dimension;
  pushes?: true;
  /** What a sentence calls them, if not their names. */
  words?: [a: string, b: string];
}

/** A comparison of the summary, with the groups and the reasoning behind it. */
export interface Compared {
  a: Group;
  b: Group;
  isAgainstBaseline: boolean;
  judged: Judgement;
  /** Each is shown to be as good as the other. */
  isMutual: boolean;
  comparison: Comparison;
}

/** The pairs to compare. Pushes are compared only with pushes, and only where they are most of one side's work. */
export function pairsIn(groups: Groups): NamedPair[] {
  const mostlyPushes = (dimension: Dimension, pushed: Group): boolean => {
    const opened = groups.by[dimension].find(({ name }) => name === pushed.name);
    return volumeOf(pushed) > (opened ? volumeOf(opened) : 0);
  };
  return [
    ...pairsAmong(groups),
    ...pairsAmong(groups.pushes)
      .filter(
        ({ dimension, a, b, isAgainstBaseline }) =>
          mostlyPushes(dimension, a) || (!isAgainstBaseline && mostlyPushes(dimension, b)),
      )
      .map((pair): NamedPair => ({ ...pair, pushes: true })),
  ];
}

function isBusy(group: Group): boolean {
  return volumeOf(group) >= LEAST_CHANGES;
}

/** Every pair among the busiest of `groups`, which must be sorted busiest first. */
export function rivalsAmong(groups: Group[]): [Group, Group][] {
  const busiest = groups.filter(isBusy).slice(0, MOST_SIDES);
  return busiest.flatMap((a, index) => busiest.slice(index + 1).map((b): [Group, Group] => [a, b]));
}

function pairsAmong({ by, baseline }: Stream): NamedPair[] {
  const others = [baseline, ...by.agent];
  const agents = by.agent.filter(isBusy).slice(0, isBusy(baseline) ? MOST_AGENTS_AGAINST_BASELINE : 0);
  return [
    ...DIMENSIONS.flatMap((dimension) =>
      // This dimension's groups come first, so that another model or workflow is a control group apart from its agent.
      rivalsAmong(by[dimension]).map(([a, b]) => ({ dimension, a, b, others: unique([...by[dimension], ...others]) })),
    ),
    ...agents.map((a): NamedPair => ({ dimension: "agent", a, b: baseline, isAgainstBaseline: true, others })),
  ];
}

/** Judges the pairs as one family of tests, controlling the family-wise error rate. */
export function compare(pairs: NamedPair[], setting: Setting): Compared[] {
  const measured: { pair: NamedPair; found: Contrast }[] = [];
  for (const pair of pairs) {
    const twin = measured.find((other) => isSameWork(other.pair.a, pair.a) && isSameWork(other.pair.b, pair.b));
    measured.push({ pair, found: twin?.found ?? contrast(pair, setting.cases, setting.window) });
  }
  correct(unique(measured.map(({ found }) => found)));
  return measured.map(({ pair, found }) => {
    const given = comparedFrom(pair, found, setting);
    if (pair.isAgainstBaseline) return given;
    const turned = comparedFrom({ ...pair, a: pair.b, b: pair.a }, reversed(found), setting);
    const isAsGood = ({ judged }: Compared): boolean => judged.within !== null;
    // The sentence is about what to switch to: the side that is shown to cost less, or else to be as good.
    const [cheaper, dearer] = (found.costPerKept?.ratio ?? 0) > 1 ? [turned, given] : [given, turned];
    const first = !cheaper.judged.isCheaper && !isAsGood(cheaper) && isAsGood(dearer) ? dearer : cheaper;
    return { ...first, isMutual: isAsGood(given) && isAsGood(turned) };
  });
}

/** Compares all agents' work with the baseline. If one agent did it all, its comparison in `made` is reused. */
export function compareOverall({ total, baseline }: Stream, made: Compared[], setting: Setting): Compared | undefined {
  if (!isBusy(total) || !isBusy(baseline)) return undefined;
  const same = made.find(({ a, b }) => b === baseline && isSameWork(a, total));
  return (
    same ?? compare([{ dimension: "agent", a: total, b: baseline, isAgainstBaseline: true, others: [] }], setting)[0]
  );
}

/** An agent with one model and one workflow is the same work three times, and only one test. */
function isSameWork(one: Group, other: Group): boolean {
  const matches = ({ item, engagements }: Group["shares"][number], index: number): boolean =>
    other.shares[index]?.item === item && other.shares[index]?.engagements.length === engagements.length;
  return (
    dollarsIn(one.unshared) === dollarsIn(other.unshared) &&
    one.shares.length === other.shares.length &&
    one.shares.every(matches)
  );
}

function comparedFrom(pair: NamedPair, found: Contrast, { window, margin, isComplete }: Setting): Compared {
  const { dimension, pushes, a, b, isAgainstBaseline = false } = pair;
  const { outputs, costPerKept } = found;
  const hasFee = { a: hasFlatFee(a), b: hasFlatFee(b) };
  const judged = judge(found, { margin, isComplete, canSave: !(hasFee.a && hasFee.b) });
  const savingPer30Days =
    judged.verdict === "same-output-less-spend" ? recentSpendOf(b, window) * (1 - (costPerKept?.ratio ?? 1)) : null;
  const [first, second] = pair.words ?? [a.name, isAgainstBaseline ? `work with ${b.name}` : b.name];
  const { lineSurvival: lines } = outputs;
  const comparison: Comparison = {
    dimension,
    ...(pushes && { pushes }),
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
    sentence: sentenceFor(found, judged, { a: first, b: second, pushes, margin, savingPer30Days, hasFee }),
  };
  return { a, b, isAgainstBaseline, judged, isMutual: false, comparison };
}

function published({ difference, low, high, p }: Measurement): Difference {
  return { difference, low, high, p };
}

function describe({ name, figures }: Group, pullRequests: number): Comparison["a"] {
  return { name, pullRequests, completedRate: figures.completedRate, oneShotRate: figures.oneShotRate };
}

function hasFlatFee({ shares }: Group): boolean {
  return shares.some(({ engagements }) => engagements.some(({ origin }) => origin === "fee"));
}

/** What a group costs in 30 days, at the volume of the window's last 30. */
function recentSpendOf({ shares }: Group, window: Window): number {
  const days = Math.min(30, window.days);
  // Today has only begun, so it is not one of the days. The last day of a past window is.
  const since = addDays(window.last, window.last < window.today ? 1 - days : -days);
  const finished = shares.filter(({ item }) => isFinished(item));
  const recent = count(finished, ({ item }) => item.at >= since);
  const costs = present(finished.map((share) => spendOf(entriesOf(share))));
  return (sum(costs, (usd) => usd) / Math.max(1, costs.length)) * recent * (30 / days);
}
