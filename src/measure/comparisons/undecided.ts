import { plural, points } from "../../util/numbers.js";
import { Z_95 } from "../statistics/proportions.js";
import { samplesNeeded, Z_POWER_80 } from "../statistics/significance.js";
import type { Circumstances } from "./conclusions.js";
import { type Contrast, REVERT_DAYS } from "./strata.js";

/** A gap smaller than this is not worth planning a sample for. */
const LEAST_GAP = 0.02;
/** What the share of lines that stay varies by from one change to the next, on public histories. */
const USUAL_DEVIATION = 0.25;

const APART: Record<NonNullable<Contrast["apartBy"]>, string> = {
  nothing: "cannot be told apart, since one of them has no finished work without the other",
  repository: "work in different repositories",
  role: "have different roles: one works on its own and the other assists people, who screen its work first",
  quarter: "worked in different quarters, and a project changes over time",
  kind: "never do the same kind of work",
  size: "never make changes of the same size",
  mix: "have no work that is alike in all of kind, size, quarter, role and repository",
};

/** Why there is no verdict and, where more work would bring one, how much. `saving` says what is cheaper with `a`. */
export function whatIsMissing(
  found: Contrast,
  { a, b, pushes, margin }: Circumstances,
  saving: string | undefined,
): { reason: string; more?: number } {
  const { accept, revert, kept, lineSurvival: lines, apartBy } = found;
  if (apartBy) return { reason: `${a} and ${b} ${APART[apartBy]}` };

  const lead = saving
    ? `with ${a} ${saving} than with ${b}, but`
    : `no difference in output between ${a} and ${b} is shown, and`;
  const planned = (plan: Plan, noun: string, aim: string): { reason: string; more: number } => ({
    reason: `${lead} it would take about ${plural(plan.more, `more ${noun}`)} of like work to show ${aim}`,
    more: plan.more,
  });
  const within = `to within ${points(margin)}`;
  const gapToShow = (difference: number): number => Math.max(Math.min(Math.abs(difference), 2 * margin), margin);

  // What stands between a saving and "same output" is the part of the margin that the difference leaves.
  if (saving && kept && kept.low <= -margin && margin + kept.difference > 0)
    return planned(
      planFor(margin + kept.difference, rateNeeds(found)),
      "pull request",
      `that as much merges and stays in, ${within}`,
    );
  if (saving && lines && lines.low <= -margin && margin + lines.difference > 0)
    return planned(
      planFor(margin + lines.difference, survivalNeeds(lines)),
      "settled change",
      `that as many lines stay, ${within}`,
    );
  if (lines && (!accept || Math.abs(lines.difference) > Math.abs(accept.difference))) {
    const plan = planFor(gapToShow(lines.difference), survivalNeeds(lines));
    return planned(plan, "settled change", `a gap of ${points(plan.gap)} in line survival`);
  }
  if (accept) {
    const plan = planFor(gapToShow(accept.difference), rateNeeds(found));
    return planned(plan, "pull request", `a gap of ${points(plan.gap)} in accept rate`);
  }
  const changes = `${pushes ? "work" : "merged work"} of ${a} and ${b}`;
  return {
    reason: revert
      ? `like ${changes} shows no difference in reverts, and there is no like work with its lines measured`
      : `there is no like ${changes} that is ${REVERT_DAYS} days old, and nothing else to compare`,
  };
}

interface Plan {
  gap: number;
  more: number;
}

/** How many more changes it takes to show a gap four times in five. Zero where there are enough. */
type Needs = (gap: number) => number;

/** The gap is halved until it is one that the data cannot show already. */
function planFor(wanted: number, needs: Needs): Plan {
  let gap = Math.min(Math.max(wanted, LEAST_GAP), 0.5);
  while (needs(gap) === 0) gap /= 2;
  return { gap, more: Math.max(10, Number(needs(gap).toPrecision(2))) };
}

function shortOf(needed: number, sides: number[]): number {
  return sides.reduce((more, size) => more + Math.max(0, needed - size), 0);
}

function rateNeeds({ pullRequests, pooledAccept }: Contrast): Needs {
  return (gap) => {
    // A rate near 0 or 1 from a few pull requests would promise too small a sample.
    const middle = Math.min(Math.max(pooledAccept, 0.1, gap / 2), 0.9, 1 - gap / 2);
    return shortOf(samplesNeeded(middle - gap / 2, middle + gap / 2), pullRequests);
  };
}

function survivalNeeds({ settled }: NonNullable<Contrast["lineSurvival"]>): Needs {
  return (gap) => shortOf(Math.ceil(2 * (((Z_95 + Z_POWER_80) * USUAL_DEVIATION) / gap) ** 2), [settled.a, settled.b]);
}
