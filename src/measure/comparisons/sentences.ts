import { SETTLING_DAYS } from "../../model/after-merge.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, plural, points } from "../../util/numbers.js";
import { listOfWords } from "../../util/text.js";
import { REVERT_DAYS } from "../after-merge.js";
import type { Contrast, Output } from "./contrast.js";
import type { Confounder } from "./fit.js";
import type { Judgement, OutputGap } from "./verdict.js";

/** What a sentence needs besides the numbers. */
interface Wording {
  a: string;
  b: string;
  pushes?: boolean;
  margin: number;
  savingPer30Days: number | null;
  hasFee: { a: boolean; b: boolean };
}

const NAMES: Record<Output, string> = {
  accept: "accept rate",
  revert: "revert rate",
  kept: "kept share",
  lineSurvival: "line survival",
};

const APART: Record<NonNullable<Contrast["apartBy"]>, string> = {
  nothing: "cannot be told apart, since one of them has no finished work without the other",
  repository: "work in different repositories",
  kind: "never do the same kind of work",
  size: "never make changes of the same size",
  mix: "have no work that is alike in all of kind, size and repository",
};

const CONFOUNDED: Record<Confounder, string> = {
  time: "They mostly worked in different weeks, with too little other work to show what those weeks were like",
  person: "Most of their work comes from different people, whose own habits could explain as much",
  folder: "They mostly work in different folders, which could explain as much",
  mix: "They mostly make changes of different kinds or sizes",
  swings: "The gap swings so much between weeks, people or folders that more of the same work may not settle it",
};

const WITHHELD: Record<"incomplete" | "folders" | "lines", string> = {
  incomplete: "the scan is incomplete, and what it has read so far may not be like the rest",
  folders:
    "the ledger does not say which folders these changes were in. The next report adds that, for pushes only if it can fetch with git",
  lines: "only some of the merges that are due have had their lines measured. The next report goes on with the rest",
};

const NO_LINES = `too little like work has had its lines measured, which happens ${SETTLING_DAYS} days after a merge`;
/** An interval of over 100 points holds nearly every answer. */
const WIDEST_WORTH_SAYING = 1;

/** What to say about `a`, in plain words. */
export function sentenceFor(found: Contrast, judged: Judgement, wording: Wording): string {
  const { a, b, pushes, hasFee, savingPer30Days } = wording;
  const { verdict, gaps, isCheaper } = judged;
  const bothFlat = hasFee.a && hasFee.b;
  const { ratio = 1, mergedOnly } = found.costPerKept ?? {};
  const less = `each kept change costs ${percent(1 - ratio)} less${mergedOnly ? " (closed work aside)" : ""}`;
  const saving = isCheaper && !bothFlat ? less : undefined;
  const notes = present([
    found.differsInRole && !found.apartBy && "Their roles differ, so accept rates are not compared.",
    isCheaper &&
      bothFlat &&
      `With ${a} ${less}, but both have flat fees, so moving work between them would not lower those.`,
    verdict === "same-output-less-spend" && hasFee.b && `The fee for ${b} is saved only by cancelling it.`,
  ]);
  const like = `on like ${pushes ? "pushes" : "work"}`;

  const main = (): string => {
    if (verdict === "cannot-tell-yet")
      return `Cannot tell yet${pushes ? " from pushes" : ""}: ${whyNot(found, judged, wording, saving)}.`;
    if (verdict === "as-good-as") return `${a} is as good as ${b} ${like}: ${bounds(judged)}.${unsettled(found)}`;
    if (verdict === "same-output-less-spend") {
      const volume = savingPer30Days
        ? `, which would save about ${dollars(savingPer30Days)} a month at the recent volume of ${b}`
        : "";
      return `Same output, less spend: ${a} is as good as ${b} ${like}, and ${saving}${volume}. Beside ${b}, ${bounds(judged)}.${unsettled(found)}`;
    }
    const lead = verdict === "mixed" ? `better than ${b} in one way and worse in another` : `${verdict} than ${b}`;
    const aside = saving ? `, ${verdict === "better" ? "and" : "though"} ${saving}` : "";
    return `${a} is ${lead} ${like}: ${gaps.map(gapIn).join(" and ")}${aside}.`;
  };
  return [main().replace(/^agent work in /, "Agent work in "), ...notes].join(" ");
}

function figure(fraction: number): string {
  return points(fraction).replace(" points", "");
}

function gapIn({ output, found: { difference, low, high, sizes } }: OutputGap): string {
  const range = (difference > 0 ? [low, high] : [-high, -low]).map((end) => figure(Math.max(0, end)));
  const basis = output === "lineSurvival" ? `, over ${sizes.map(integer).join(" and ")} settled changes` : "";
  return `its ${NAMES[output]} is ${points(Math.abs(difference))} ${difference > 0 ? "higher" : "lower"} (${range.join(" to ")}${basis})`;
}

/** The kept share is named only where it is the widest bound, since it follows from the other two rates. */
function bounds({ known, within }: Judgement): string {
  const parts = known
    .filter(({ output, worst }) => output !== "kept" || worst === within)
    .reverse()
    .map(({ output, worst }) => {
      const way = output === "revert" ? "higher" : "lower";
      return `its ${NAMES[output]} is ${worst > 0 ? `at most ${points(worst)}` : "no"} ${way}`;
    });
  return listOfWords(parts);
}

function unsettled({ outputs }: Contrast): string {
  return outputs.lineSurvival ? "" : ` Line survival is not compared, since ${NO_LINES}.`;
}

function whyNot(found: Contrast, judged: Judgement, { a, b, margin }: Wording, saving: string | undefined): string {
  const { withheld, blocker, plan } = judged;
  if (withheld === "incomplete") return WITHHELD.incomplete;
  if (found.apartBy) return `${a} and ${b} ${APART[found.apartBy]}`;
  if (withheld === "folders") return WITHHELD.folders;
  const lead = saving ? `with ${a} ${saving} than with ${b}, but ` : "";
  if (withheld === "lines") return `${lead}${WITHHELD.lines}`;
  if (withheld === "unlike") {
    const [share, own, other] =
      found.likeShares[0] <= found.likeShares[1] ? [found.likeShares[0], a, b] : [found.likeShares[1], b, a];
    return `${lead}only ${percent(share)} of the changes of ${own} are of a kind and size that ${other} has too`;
  }
  const { output, found: own } = blocker ?? { output: "revert", found: found.outputs.revert };
  if (!own)
    return `${lead}no like merged work of ${a} and ${b} is ${REVERT_DAYS} days old, so what stays in is not known`;

  const end = (value: number): string => `${points(Math.abs(value))} ${value < 0 ? "lower" : "higher"}`;
  const noun = output === "lineSurvival" ? "settled change" : "change";
  const sizes = `${integer(own.sizes[0])} and ${plural(own.sizes[1], noun)}`;
  const interval =
    own.high - own.low > WIDEST_WORTH_SAYING
      ? `${lead}the ${NAMES[output]} of ${a} and of ${b} rests on only ${sizes}`
      : `${lead}the ${NAMES[output]} of ${a} may be anywhere from ${end(own.low)} to ${end(own.high)} than that of ${b}, over ${sizes}`;
  if (!blocker) return `${interval}. Reverts alone settle nothing, and ${NO_LINES}`;
  const luck = own.low * own.high > 0 ? ", which among this many comparisons may be luck" : "";
  if (own.confounder) return `${interval}${luck}. ${CONFOUNDED[own.confounder]}`;
  const aim = plan?.gap ? `a gap of ${points(plan.gap)}` : `that it is within ${points(margin)}`;
  return `${interval}${luck}. It would take about ${plural(plan?.more ?? 0, `more ${noun}`)} of like work to show ${aim}`;
}
