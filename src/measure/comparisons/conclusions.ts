import type { Comparison } from "../../model/comparison.js";
import { dollars, integer, percent, points } from "../../util/numbers.js";
import type { Difference } from "../statistics/mantel-haenszel.js";
import type { Contrast } from "./strata.js";
import { whatIsMissing } from "./undecided.js";

/** Under the 5% of false verdicts that is promised, to leave room for what strata do not capture. */
export const SIGNIFICANCE = 0.045;

type Conclusion = Pick<Comparison, "verdict" | "sentence" | "savingPer30Days" | "morePullRequests">;

export interface Circumstances {
  a: string;
  b: string;
  pushes?: boolean;
  margin: number;
  /** What `b` costs in 30 days. */
  recentSpend: number;
  hasFee: { a: boolean; b: boolean };
}

/** What to say about `a`, in plain words. */
export function conclude(found: Contrast, circumstances: Circumstances): Conclusion {
  const { a, b, pushes, margin, hasFee } = circumstances;
  const { kept, lineSurvival, costPerKept: cost } = found;
  const nothing = { savingPer30Days: null, morePullRequests: null };
  const gaps = gapsIn(found);
  const isCheaper = cost !== null && cost.p < SIGNIFICANCE && cost.ratio < 1;
  const bothFlat = hasFee.a && hasFee.b;
  const saves = isCheaper && !bothFlat ? 1 - cost.ratio : undefined;
  const saving = saves ? `each kept change costs ${percent(saves)} less` : undefined;
  const feeNote =
    isCheaper && bothFlat ? " Both have flat fees, so moving work between them would not lower those." : "";

  if (gaps.length > 0) {
    const verdict = gaps.every((gap) => gap.isGood) ? "better" : gaps.some((gap) => gap.isGood) ? "mixed" : "worse";
    const lead = verdict === "mixed" ? `better than ${b} in one way and worse in another` : `${verdict} than ${b}`;
    const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
    const sentence = `${a} is ${lead} on like ${pushes ? "pushes" : "work"}: ${gaps.map((gap) => gap.text).join(" and ")}${aside}.${feeNote}`;
    return { ...nothing, verdict, sentence };
  }
  if (saves && kept && kept.low > -margin && (!lineSurvival || lineSurvival.low > -margin)) {
    const savingPer30Days = circumstances.recentSpend * saves;
    const bound = ({ low }: Difference): string => (low < 0 ? `at most ${points(-low)} lower` : "no lower");
    const lines = lineSurvival ? `, line survival is ${bound(lineSurvival)}` : "";
    const volume =
      savingPer30Days > 0 ? `, which would save about ${dollars(savingPer30Days)} a month at its recent volume` : "";
    const condition = hasFee.b ? ` The fee for ${b} is saved only by cancelling it.` : "";
    const sentence = `Same output, less spend: with ${a} the share that merges and stays in is ${bound(kept)} than for ${b}${lines}, and ${saving}${volume}.${condition}`;
    return { ...nothing, verdict: "same-output-less-spend", sentence, savingPer30Days };
  }
  const { reason, more = null } = whatIsMissing(found, circumstances, saving);
  const sentence = `Cannot tell yet${pushes ? " from pushes" : ""}: ${reason}.${feeNote}`;
  return { ...nothing, verdict: "cannot-tell-yet", sentence, morePullRequests: more };
}

function gapsIn({ accept, revert, lineSurvival: lines }: Contrast): { isGood: boolean; text: string }[] {
  const gapIn = (what: string, found: Difference | null, goodSign: number, basis = ""): ReturnType<typeof gapsIn> => {
    if (!found || found.p >= SIGNIFICANCE) return [];
    const { difference, low, high } = found;
    const range = (difference > 0 ? [low, high] : [-high, -low]).map((end) => points(Math.max(0, end)).split(" ")[0]);
    const text = `its ${what} is ${points(Math.abs(difference))} ${difference > 0 ? "higher" : "lower"} (${range.join(" to ")}${basis})`;
    return [{ isGood: Math.sign(difference) === goodSign, text }];
  };
  const basis = lines ? `, over ${integer(lines.settled.a)} and ${integer(lines.settled.b)} settled changes` : "";
  return [
    ...gapIn("accept rate", accept, 1),
    ...gapIn("revert rate", revert, -1),
    ...gapIn("line survival", lines, 1, basis),
  ];
}
