import type { Comparison } from "../../model/comparison.js";
import { ascending, present, sum } from "../../util/collections.js";
import { Z_95 } from "../statistics/proportions.js";
import { holm, Z_POWER_80 } from "../statistics/significance.js";
import { type Contrast, OUTPUTS, type Output } from "./contrast.js";
import { type Measurement, weightOfEvents } from "./engine.js";

/** What a contrast shows, as numbers. sentences.ts puts it into words. */

/** Under the 5% of false verdicts that is promised, to leave room for what the model does not capture. */
export const SIGNIFICANCE = 0.045;
/** With fewer settled merges on a side, line survival is estimated but shows no difference. */
const LEAST_SETTLED = 10;
/** "As good as" needs this share of each side's work in common strata. A difference can be shown with less. */
const LEAST_LIKE_SHARE = 0.5;
/** The kept share follows from the other two rates, so it bounds a loss but is not tested again. */
const TESTED = ["accept", "revert", "lineSurvival"] as const;
/** A gap smaller than this is not worth planning a sample for. */
const LEAST_GAP = 0.02;
/** A few changes that all went well would promise too small a sample. */
const LEAST_VARIANCE = 0.04;

/** One output, turned so that higher is better for `a`. */
export interface OutputGap {
  output: Output;
  found: Measurement;
  advantage: number;
  /** The most that `a` may be worse by. */
  worst: number;
}

export interface Judgement extends Pick<Terms, "canSave"> {
  verdict: Comparison["verdict"];
  known: OutputGap[];
  /** The differences that are shown. */
  gaps: OutputGap[];
  within: number | null;
  /** `a` is shown to cost less for each kept change. */
  isCheaper: boolean;
  /** Why no verdict may be given, whatever the numbers are. */
  withheld?: "incomplete" | "folders" | "lines" | "unlike";
  /** With no verdict, the output that is furthest from one. */
  blocker?: OutputGap;
  /** About how many more changes would show `gap`, or, with no gap, that `a` is within the margin. */
  plan?: { more: number; gap?: number };
}

interface Terms {
  /** A fraction. */
  margin: number;
  isComplete: boolean;
  /** Moving work between two flat fees lowers neither. */
  canSave: boolean;
}

/** Corrects the p-values of one family of contrasts in place, by Holm's method. */
export function correct(contrasts: Contrast[]): void {
  const tests = contrasts.flatMap(({ outputs: { accept, revert, lineSurvival }, costPerKept }) =>
    present<[{ p: number }, number]>([
      accept && [accept, weightOfEvents(accept)],
      revert && [revert, weightOfEvents(revert)],
      lineSurvival && [lineSurvival, weightOfSurvival(lineSurvival)],
      costPerKept && [costPerKept, 1],
    ]),
  );
  const corrected = holm(
    tests.map(([{ p }]) => p),
    tests.map(([, weight]) => weight),
  );
  for (const [index, [test]] of tests.entries()) test.p = corrected[index] ?? 1;
}

/** Line survival has the most power, so it gets the largest weight. No weight depends on which side did better. */
function weightOfSurvival({ sizes: [n, m] }: Measurement): number {
  return Math.min(n, m) < LEAST_SETTLED ? 0 : 5 * Math.min(1, (n * m) / (n + m) / 25);
}

export function judge(found: Contrast, { margin, isComplete, canSave }: Terms): Judgement {
  const known = OUTPUTS.flatMap((output): OutputGap[] => {
    const one = found.outputs[output];
    if (!one) return [];
    const [advantage, worst] = output === "revert" ? [-one.difference, one.high] : [one.difference, -one.low];
    return [{ output, found: one, advantage, worst }];
  });
  const withheld = !isComplete ? "incomplete" : found.lacksFolders ? "folders" : undefined;
  const nothing = { verdict: "cannot-tell-yet" as const, known, gaps: [], within: null, isCheaper: false, canSave };
  if (withheld) return { ...nothing, withheld };

  const { costPerKept: cost } = found;
  const base = { ...nothing, isCheaper: cost !== null && cost.p < SIGNIFICANCE && cost.ratio < 1 };
  const gaps = known.filter(({ output, found: { p } }) => TESTED.some((name) => name === output) && p < SIGNIFICANCE);
  if (gaps.length > 0) {
    const good = gaps.filter(({ advantage }) => advantage > 0).length;
    return { ...base, gaps, verdict: good === gaps.length ? "better" : good > 0 ? "mixed" : "worse" };
  }
  // "As good as" needs reverts and one more output. Acceptance shows little until merges are old enough to be reverted,
  // and reverts are so rare that any two groups are within the margin on those alone.
  if (!found.outputs.revert || known.length === 1) return base;
  if (found.hasPartOfLines) return { ...base, withheld: "lines" };
  if (Math.min(...found.likeShares) < LEAST_LIKE_SHARE) return { ...base, withheld: "unlike" };
  const [blocker] = known.toSorted(ascending(({ worst }) => -worst)) as [OutputGap];
  if (blocker.worst >= margin) return { ...base, blocker, plan: planFor(blocker, margin) };
  const verdict = base.isCheaper && canSave ? "same-output-less-spend" : "as-good-as";
  return { ...base, verdict, within: Math.max(0, blocker.worst) };
}

/** Estimates the extra changes needed for the nearer verdict. It never plans for a larger gap than the one observed. */
function planFor({ found, advantage }: OutputGap, margin: number): Judgement["plan"] {
  if (found.confounder) return undefined;
  const [gap, room] = [Math.min(Math.abs(advantage), 2 * margin), margin + Math.min(0, advantage)];
  const distance = Math.max(gap, room, LEAST_GAP);
  const [fewer, most] = found.sizes.toSorted((x, y) => x - y) as [number, number];
  const variance = Math.max(LEAST_VARIANCE, found.error ** 2 / sum(found.sizes, (size) => 1 / size));
  // The value of 1/n + 1/m that gives 80% power.
  const allowed = (distance / (Z_95 + Z_POWER_80)) ** 2 / variance;
  const more = most >= 2 / allowed ? 1 / (allowed - 1 / most) - fewer : 4 / allowed - fewer - most;
  return { more: Math.max(10, Number(Math.ceil(more).toPrecision(2))), gap: gap > room ? gap : undefined };
}
