import type { TrialResult } from "../../model/comparison.js";
import { ascending, count, present } from "../../util/collections.js";
import { nearestNameHint } from "../../util/errors.js";
import { integer, percent, plural, points, roughDollars } from "../../util/numbers.js";
import { listOfWords } from "../../util/text.js";
import { dateOf, isoTime } from "../../util/time.js";
import { REVERT_DAYS } from "../after-merge.js";
import type { Arm, Look, Match } from "./look.js";
import { LONGEST_STREAK, LONGEST_WAIT_DAYS, type TrialRun } from "./runs.js";

export type Trouble = { kind: "rotting" | "recent-drop" } | { kind: "fallen"; kept: number; runs: number };

/** What a sentence needs besides the figures. */
interface Background {
  runs: TrialRun[];
  margin: number;
  withheld?: keyof typeof WITHHELD;
  trouble?: Trouble;
  isIdle: boolean;
}

type TrialFigures = Omit<TrialResult, "sentence">;

const WITHHELD = {
  incomplete: "the scan is incomplete",
  clone: "a clone shows only the runs that merged. Run the Action, or the CLI with a token",
};

/** An interval of over 100 points holds nearly every answer. */
const WIDEST_WORTH_SAYING = 1;
/** An arm that is this many times cheaper is described as free. */
const FREE = 1e6;

export function sentenceFor(figures: TrialFigures, look: Look, background: Background): string {
  const { withheld, runs } = background;
  if (withheld) return `No verdict, since ${WITHHELD[withheld]}.`;
  const { match, winner, split, strays, arms } = look;
  const main =
    split === "lopsided"
      ? lopsided(look, runs)
      : winner && match
        ? decided(figures, match, background)
        : running(figures, look, background);
  const unnamed = count(runs, ({ arm }) => arm === undefined);
  const undrawn = runs.filter(({ isDrawn, start }) => !isDrawn && start < look.night);
  const names = arms.map(({ name }) => name);
  return present([
    ...main,
    ...strays.map(
      ({ name, runs }) =>
        `Left out: ${plural(runs, "run")} of ${name}, which is mistyped or was added later.${nearestNameHint(name, names)}`,
    ),
    !winner &&
      undrawn[0] &&
      `Left out: ${plural(undrawn.length, "run")} in a row of ${undrawn[0].arm} from ${dateOf(isoTime(undrawn[0].start))}, a lopsided split that no draw gives. The list of arms was changed, other runs were not stamped, or a correction undid a verdict.`,
    unnamed > 0 && `Left out: ${plural(unnamed, "run")} with no arm.`,
  ]).join(" ");
}

export function headlineFor(figures: TrialFigures, { match, winner, split }: Look, background: Background): string {
  const { saved, savingPer30Days, daysLeft, verdict } = figures;
  const { withheld, trouble } = background;
  if (withheld || split === "lopsided") return "there can be no verdict, for the reason below.";
  if (winner && match) {
    const how = verdict === "better" ? `does better than ${match.b.name}` : `matches ${match.b.name} at a lower cost`;
    const saving = saved && saved > 0 ? `, which has saved about ${roughDollars(saved)} so far` : "";
    const since = trouble ? `, but it ${whatBroke(trouble)}` : saving;
    return `an experiment shows that ${winner.name} ${how}${since}.`;
  }
  if (verdict === "as-good-as") return "an experiment shows that either arm will do.";
  const outlook = present([
    !!savingPer30Days && `about ${roughDollars(Math.abs(savingPer30Days))} a month at stake`,
    daysLeft !== null && `about ${timeOf(daysLeft)} to go`,
  ]);
  const sofar = match && isNarrow(match) ? `so far ${rangeOf(match)} than ${match.b.name}` : "it is too early to tell";
  return `${sofar}${outlook.length > 0 ? `, with ${listOfWords(outlook)}` : ""}.`;
}

function splitOf(arms: Arm[]): string {
  return listOfWords(arms.map(({ name, runs }) => `${name} ${plural(runs, "run")}`));
}

function lopsided({ arms, night }: Look, all: TrialRun[]): string[] {
  const runs = all.filter(({ start }) => start < night);
  const again = "Put that right, and begin again under a new trial name.";
  const [fewest] = arms.toSorted(ascending((arm) => arm.runs)) as [Arm];
  if (arms.length === 1) {
    const later = all.find(({ arm = fewest.name }) => arm !== fewest.name);
    return [
      later
        ? `No verdict: ${later.arm} has no run before ${dateOf(isoTime(later.start))}, so the list of arms was changed, or its runs were not stamped.`
        : `No verdict: all ${plural(all.length, "run")} are of ${fewest.name}. Give stamp the arm that guidance drew, on every run.`,
      again,
    ];
  }
  const isFewest = ({ arm }: TrialRun): boolean => arm === fewest.name;
  const [first, last] = [runs.findIndex(isFewest), runs.findLastIndex(isFewest)];
  const dayOf = (index: number): string => dateOf(isoTime(runs[index]?.start ?? 0));
  const absence = LONGEST_STREAK * (arms.length - 1);
  const cause =
    first > absence
      ? `${fewest.name} has no run before ${dayOf(first)}, so the list of arms was changed, or an arm is mistyped.`
      : runs.length - last > absence
        ? `${fewest.name} has no run after ${dayOf(last)}, so the list of arms was changed, or its runs are no longer stamped.`
        : `Some runs of ${fewest.name} are probably not stamped, as when the stamp step lacks if: always().`;
  return [
    `No verdict: the split is lopsided, with ${splitOf(arms)} by ${dateOf(isoTime(night))}, which a fair draw does not give.`,
    cause,
    again,
  ];
}

function keptShares({ a, b }: Match): string {
  const share = ({ name, kept, judged }: Arm): string =>
    `${name} kept ${integer(kept)} of ${plural(judged, "run")} (${percent(kept / judged)})`;
  return `${share(a)} and ${share(b)}`;
}

function costs({ a, b, cost }: Match): string | false {
  if (!cost) return false;
  const [cheaper, share] = cost.ratio < 1 ? [a, cost.ratio] : [b, 1 / cost.ratio];
  if (share < 1 / FREE) return `${cheaper.name} costs nothing.`;
  if (share > 0.99) return "A kept change costs the same with both.";
  const isShown = cost.high < 1 || cost.low > 1;
  return `Each kept change costs ${percent(1 - share)} less with ${cheaper.name}${isShown ? "" : ", which may be chance"}.`;
}

function decided(
  { decidedOn, saved, savingPer30Days }: TrialFigures,
  match: Match,
  { trouble }: Background,
): (string | false)[] {
  const { a, kept, verdict } = match;
  const gap =
    verdict === "better"
      ? `so ${a.name} is at least ${points(kept.low)} better`
      : `so ${a.name} is at most ${points(-kept.low)} worse`;
  const monthly = savingPer30Days ? roughDollars(Math.abs(savingPer30Days)) : undefined;
  const sofar = saved && saved > 0 ? `has saved about ${roughDollars(saved)} so far, and ` : "";
  return [
    `${a.name} won on ${decidedOn}, in an experiment with runs drawn at random: ${keptShares(match)}, ${gap}.`,
    costs(match),
    trouble
      ? `But ${a.name} ${whatBroke(trouble)}, so the arms are ranked by their records until it recovers.`
      : monthly !== undefined &&
        ((savingPer30Days ?? 0) > 0
          ? `Giving it the work ${sofar}saves about ${monthly} a month.`
          : `Its runs cost about ${monthly} a month more.`),
  ];
}

function whatBroke(trouble: Trouble): string {
  if (trouble.kind === "fallen") return `kept only ${integer(trouble.kept)} of its last ${plural(trouble.runs, "run")}`;
  return trouble.kind === "rotting" ? "had most of its recent merges reverted" : "has had a recent drop";
}

function running(figures: TrialFigures, { match, arms, split }: Look, background: Background): (string | false)[] {
  const { verdict, savingPer30Days, daysLeft } = figures;
  const { margin, isIdle, runs } = background;
  const lastRun = dateOf(isoTime(runs.at(-1)?.start ?? 0));
  const lacksCosts = figures.arms.some(({ costPerRun }) => costPerRun === null);
  return [
    match
      ? `${verdict === "as-good-as" ? `${match.a.name} is as good as ${match.b.name}` : "Cannot tell yet"}: ${keptShares(match)}${isNarrow(match) ? `, so ${rangeOf(match)}` : ", which is too few to tell them apart"}.`
      : `Cannot tell yet: no run of ${figures.arms.length < 2 ? "a second arm is recorded" : `${arms.some(({ judged }) => judged > 0) ? "one arm" : "any arm"} has had the ${REVERT_DAYS} to ${LONGEST_WAIT_DAYS} days that it needs to merge and stay in`}.`,
    match ? costs(match) : false,
    lacksCosts && "Too few runs have a cost, so only a better arm can win: give stamp log or cost.",
    split === "uneven" &&
      `Runs may be missing, with ${splitOf(arms)}, so a verdict waits. Check that every run is stamped, failed ones too.`,
    verdict === "as-good-as"
      ? `It is within the margin of ${points(margin)}, and neither is shown to cost less, so either will do.`
      : !!savingPer30Days && `About ${roughDollars(Math.abs(savingPer30Days))} a month is at stake.`,
    isIdle
      ? `It has had no run since ${lastRun}.`
      : daysLeft !== null &&
        `At this pace it needs about ${timeOf(daysLeft)}${daysLeft > 365 ? ", so give it more runs or set a wider margin" : ""}.`,
  ];
}

function isNarrow({ kept: { low, high } }: Match): boolean {
  return high - low <= WIDEST_WORTH_SAYING;
}

function rangeOf({ a, kept: { low, high } }: Match): string {
  const end = (value: number): string => `${points(Math.abs(value))} ${value < 0 ? "worse" : "better"}`;
  return `${a.name} is between ${end(low)} and ${end(high)}`;
}

function timeOf(days: number): string {
  if (days > 730) return plural(Math.round(days / 365), "more year");
  return days > 90 ? plural(Math.round(days / 30), "more month") : plural(Math.ceil(days / 7), "more week");
}
