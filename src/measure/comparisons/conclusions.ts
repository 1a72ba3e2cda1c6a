import type { Comparison } from "../../model/comparison.js";
import { present } from "../../util/collections.js";
import { dollars, percent, plural, points } from "../../util/numbers.js";
import { samplesNeeded } from "../statistics/significance.js";
import type { Contrast } from "./strata.js";

const SIGNIFICANCE = 0.05;
/** A gap smaller than this is not worth planning a sample for. */
const LEAST_GAP = 0.02;

type Conclusion = Pick<Comparison, "verdict" | "sentence" | "savingPer30Days" | "morePullRequests">;

/** One plain sentence about `a`. */
export function conclude(
  a: string,
  b: string,
  found: Contrast,
  { margin, recentSpend }: { margin: number; recentSpend: number },
): Conclusion {
  const nothing = { savingPer30Days: null, morePullRequests: null };
  const { accept, revert, kept, costPerKept: cost } = found;
  if (found.strata === 0)
    return {
      ...nothing,
      verdict: "cannot-tell-yet",
      sentence: `Cannot tell yet: ${a} and ${b} never do the same kind of work.`,
    };

  const gaps = present([
    accept && accept.p < SIGNIFICANCE && { isGood: accept.difference > 0, text: gapText("accept rate", accept) },
    revert && revert.p < SIGNIFICANCE && { isGood: revert.difference < 0, text: gapText("revert rate", revert) },
  ]);
  const saves = cost && cost.p < SIGNIFICANCE && cost.ratio < 1 ? 1 - cost.ratio : undefined;
  const saving = saves ? `each kept change costs ${percent(saves)} less` : undefined;

  if (saves && kept && kept.low > -margin && gaps.length === 0) {
    const savingPer30Days = recentSpend * saves;
    const bound = kept.low < 0 ? `at most ${points(-kept.low)} lower than for ${b}` : `no lower than for ${b}`;
    const volume =
      savingPer30Days > 0 ? `, which would save about ${dollars(savingPer30Days)} a month at today's volume` : "";
    const sentence = `Same output, less spend: with ${a} the share that merges and stays in is ${bound}, and ${saving}${volume}.`;
    return { ...nothing, verdict: "same-output-less-spend", sentence, savingPer30Days };
  }
  if (gaps.length > 0) {
    const verdict = gaps.every((gap) => gap.isGood) ? "better" : gaps.some((gap) => gap.isGood) ? "mixed" : "worse";
    const lead =
      verdict === "mixed"
        ? `${a} is better than ${b} on one rate and worse on the other`
        : `${a} is ${verdict} than ${b}`;
    const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
    return {
      ...nothing,
      verdict,
      sentence: `${lead} on like work: ${gaps.map((gap) => gap.text).join(" and ")}${aside}.`,
    };
  }
  if (!accept) {
    return {
      ...nothing,
      verdict: "cannot-tell-yet",
      sentence: `Cannot tell yet: only merged work of ${a} and ${b} can be compared, and it shows no difference in reverts.`,
    };
  }
  // What stands between a saving and "same output" is the part of the margin that the kept shares leave.
  const room = saving && kept ? margin + kept.difference : 0;
  const { gap, more } = stillNeeded(
    found,
    room > 0
      ? Math.max(room, LEAST_GAP)
      : Math.max(Math.min(Math.abs(accept.difference), 2 * margin), margin, LEAST_GAP),
  );
  const aim =
    room > 0
      ? `that as much merges and stays in, to within ${points(margin)}`
      : `a gap of ${points(gap)} in accept rate`;
  const lead = saving ? `with ${a} ${saving} than with ${b}, but` : `no difference between ${a} and ${b} is shown, and`;
  const sentence = `Cannot tell yet: ${lead} it would take about ${plural(more, "more pull request")} of like work to show ${aim}.`;
  return { ...nothing, verdict: "cannot-tell-yet", sentence, morePullRequests: more };
}

function gapText(what: string, { difference, low, high }: NonNullable<Contrast["accept"]>): string {
  const [least, most] = difference > 0 ? [low, high] : [-high, -low];
  const range = `${points(Math.max(0, least)).split(" ")[0]} to ${points(most).split(" ")[0]}`;
  return `its ${what} is ${points(Math.abs(difference))} ${difference > 0 ? "higher" : "lower"} (${range})`;
}

/** The pull requests needed to show a gap, which is halved until it is one that the data cannot show already. */
function stillNeeded({ pullRequests, pooledAccept }: Contrast, wanted: number): { gap: number; more: number } {
  const moreFor = (gap: number): number => {
    // A rate near 0 or 1 from a few pull requests would promise too small a sample.
    const middle = Math.min(Math.max(pooledAccept, 0.1, gap / 2), 0.9, 1 - gap / 2);
    const needed = samplesNeeded(middle - gap / 2, middle + gap / 2);
    return Math.max(0, needed - pullRequests[0]) + Math.max(0, needed - pullRequests[1]);
  };
  let gap = Math.min(wanted, 0.5);
  while (moreFor(gap) === 0) gap /= 2;
  return { gap, more: Math.max(10, Number(moreFor(gap).toPrecision(2))) };
}
