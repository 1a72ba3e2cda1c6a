import { addsToWhole } from "../../../measure/areas.js";
import type { Compared } from "../../../measure/comparisons/comparisons.js";
import { decidedIn } from "../../../measure/figures.js";
import type { Group } from "../../../measure/groups.js";
import { healthOf } from "../../../measure/health.js";
import { byLinesLost, selected } from "../../../measure/selections.js";
import { observedOf, type WorkItem } from "../../../measure/work/work-item.js";
import { UNNAMED_TOOL } from "../../../model/marker.js";
import { ascending, count, present, sum } from "../../../util/collections.js";
import { integer, plural } from "../../../util/numbers.js";
import { clipped, listOfFirst } from "../../../util/text.js";
import type { Inline } from "../../document.js";
import { linksTo } from "../change-links.js";
import type { Finding } from "../subject.js";
import { FEW, type Subject } from "../subject.js";

const MOSTLY = 0.75;
/** A side that is shown to be cheaper, at this cost ratio or less, is worth trying before its quality is known. */
const MUCH_CHEAPER = 2 / 3;
const MOST_AREAS_NAMED = 3;

/** Turns the comparisons into findings. If none of them leads to advice, a finding may explain why not. */
export function comparisonFindings(subject: Subject): Finding[] {
  // A comparison is skipped if trials cover most of both sides' work, since a trial is better evidence and has its own
  // section.
  const tried = new Set(subject.trials.flatMap(({ runs }) => runs.flatMap(({ items }) => items.map(observedOf))));
  const isTried = (group: Group): boolean =>
    count(group.shares, ({ item }) => tried.has(observedOf(item))) > group.shares.length * MOSTLY;
  const comparisons = subject.comparisons.filter(({ a, b }) => !(isTried(a) && isTried(b)));
  const all = comparisons.flatMap((compared) => adviceFrom(subject, compared) ?? []).sort((a, b) => b.stake - a.stake);
  // Advice about mostly the same work is given once. A poor agent loses to every other agent, and loses again in the
  // comparisons of its model and its workflow.
  const distinct: Advice[] = [];
  for (const one of all) if (!distinct.some((other) => isSamePoint(one, other))) distinct.push(one);
  const found = distinct.map(({ title, content, stake }) => ({ title, content: content(), stake }));
  // How agents compare with people is the main question. If that is still undecided, a finding says so, even when other
  // comparisons gave advice.
  const besidePeople = subject.comparisons.filter(({ isAgainstBaseline }) => isAgainstBaseline);
  const isOpen = besidePeople.every(({ comparison }) => comparison.verdict === "cannot-tell-yet");
  if (found.length === 0) return present([undecided(subject, comparisons)]);
  return present([...found, isOpen && besidePeople.length > 0 && undecided(subject, besidePeople)]);
}

interface Advice extends Omit<Finding, "content"> {
  /** The work that the advice is about, used to detect duplicate advice. */
  about: Set<WorkItem>;
  news: "good" | "bad" | "equal";
  content: () => Inline;
}

function workOf(...groups: Group[]): Set<WorkItem> {
  return new Set(groups.flatMap(({ shares }) => shares.map(({ item }) => item)));
}

function isMostlyIn(some: Set<WorkItem>, others: Set<WorkItem>): boolean {
  return count(some, (item) => others.has(item)) > some.size * MOSTLY;
}

function isSamePoint(one: Advice, other: Advice): boolean {
  return one.news === other.news && (isMostlyIn(one.about, other.about) || isMostlyIn(other.about, one.about));
}

/**
 * Estimates the share of its changes that the worse side loses, by adding up the gaps. A gap in line survival counts
 * half, since having lines replaced is a smaller loss than a change that is rejected or reverted.
 */
function lossIn({ judged }: Compared): { share: number; isOfLines: boolean } {
  return {
    share: sum(judged.gaps, ({ output, advantage }) => Math.abs(advantage) / (output === "lineSurvival" ? 2 : 1)),
    isOfLines: judged.gaps.every(({ output }) => output === "lineSurvival"),
  };
}

const FAILURES = {
  accept: ["Not merged", "not merged"],
  revert: ["Reverted", "reverted"],
  kept: ["Not kept", "not kept"],
  lineSurvival: ["Rewritten", "rewritten"],
} as const;

/** Links to the changes that went wrong, for each measure on which `group` is shown to be worse. */
function failuresOf(subject: Subject, { a, judged }: Compared, group: Group, name: string): Inline {
  return judged.gaps
    .filter(({ advantage }) => advantage < 0 === (group === a))
    .map(({ output }) => {
      const [label, selection] = FAILURES[output];
      const items = selected(group, selection);
      return items.length === 0 && output === "lineSurvival"
        ? linksTo(subject, "Most lines lost", byLinesLost(group), { of: name, first: "most lines lost" })
        : linksTo(subject, label, items, { of: name });
    });
}

function evidenceFor({ comparison: { sentence, a, b, pushes }, judged }: Compared): string {
  if (judged.verdict === "cannot-tell-yet") return clipped(sentence, 700);
  const [noun, nouns] = pushes ? ["push", "pushes"] : ["pull request", "pull requests"];
  const caveat = judged.gaps.length > 0 || judged.isCheaper ? ": more than chance explains, but" : ", with";
  return `${clipped(sentence, 700)} Observed over ${integer(a.pullRequests)} and ${plural(b.pullRequests, noun, nouns)} of like work${caveat} no experiment.`;
}

function adviceFrom(subject: Subject, compared: Compared): Advice | undefined {
  const { a, b, comparison, judged, isAgainstBaseline, isMutual } = compared;
  const { verdict, dimension, costPerKept } = comparison;
  // There is no advice to choose or drop an unnamed tool, since the reader could not tell which tool is meant.
  if (verdict === "as-good-as" && [a, b].some(({ name }) => name === UNNAMED_TOOL)) return undefined;
  const [leader, laggard] = verdict === "worse" ? [b, a] : [a, b];
  const [winner, loser] = [clipped(leader.name, 60), clipped(laggard.name, 60)];
  const behind = comparison[laggard === a ? "a" : "b"].pullRequests;
  const merges = (group: Group) => (): Inline =>
    linksTo(subject, `By ${clipped(group.name, 60)}`, selected(group, "kept"));
  const advice = (title: string, group: Group, stake: number, links = merges(group)): Advice => ({
    title,
    about: workOf(group),
    news: group === leader ? "good" : "bad",
    stake,
    content: () => [evidenceFor(compared), links()],
  });
  // A comparison covers the whole window, so it can favour something that broke last week. The leader is therefore
  // recommended only if it is healthy now, and is not the no-agent baseline.
  const isReady = (): boolean => !(isAgainstBaseline && leader === b) && healthOf(leader, subject.alerts) === "ok";
  const saved = (1 - (costPerKept?.ratio ?? 1)) * behind;

  if (verdict === "cannot-tell-yet") {
    const isWorthTrying = judged.isCheaper && judged.canSave && (costPerKept?.ratio ?? 1) <= MUCH_CHEAPER && isReady();
    // The saving is not proven yet, so this advice gets a fixed stake of 1, below that of a proven gap.
    return isWorthTrying ? advice(`Try ${winner} on more of ${loser}'s work.`, laggard, 1, merges(leader)) : undefined;
  }
  if (verdict === "same-output-less-spend") {
    return isReady()
      ? advice(`Move work from ${loser} to ${winner}.`, laggard, saved)
      : advice(`Once ${winner} works again, give it some of ${loser}'s work.`, laggard, 1);
  }
  // This small bonus breaks ties between equally good findings in favour of the agent with more changes.
  const byVolume = 0.04 * (1 - 1 / comparison.a.pullRequests);
  if (isAgainstBaseline && (verdict === "better" || verdict === "as-good-as"))
    return advice(`${isReady() ? "Keep" : "Repair and keep"} ${winner}.`, leader, 0.9 + byVolume, () =>
      verdict === "better" ? merges(leader)() : [],
    );
  if (verdict === "as-good-as") {
    const buysLess = subject.alerts.some(({ kind, name }) => kind === "fewer-merges" && name === leader.name);
    // After a `fewer-merges` alert, the leader's cost per change over the whole window is out of date, so it cannot be
    // recommended as the cheaper side.
    if (!isReady() || (judged.isCheaper && buysLess)) return undefined;
    const [title, stake] = judged.isCheaper
      ? [`If you keep one fee, keep ${winner} and not ${loser}.`, 1]
      : isMutual
        ? [`Choose between ${winner} and ${loser} on price.`, 0.8 + byVolume]
        : [`${winner} can take ${loser}'s work.`, 0.4 + byVolume];
    return { ...advice(title, leader, stake, () => []), about: workOf(a, b), news: "equal" };
  }

  const { share, isOfLines } = lossIn(compared);
  const stake = 1 + share * behind;
  if (verdict === "mixed")
    return advice(`Weigh what ${winner} does well against what it does badly.`, leader, stake / 2, () =>
      failuresOf(subject, compared, leader, winner),
    );
  const title = isOfLines
    ? `Check why more of ${loser}'s lines are replaced.`
    : !isReady()
      ? `Fix ${loser}, or give it less to do.`
      : dimension === "model" || dimension === "harness"
        ? `Try ${winner} in place of ${loser}.`
        : `Fix ${loser}, or move its work to ${winner}.`;
  // Where an agent and its model lose the same lines, the agent is named, since that is the row in the first table.
  const rank = isOfLines && dimension !== "agent" ? 1 + (stake - 1) * 0.9 : stake;
  return advice(title, laggard, rank, () => failuresOf(subject, compared, laggard, loser));
}

/** The areas where agents do worse than people, as one finding. */
export function areaFinding(subject: Subject): Finding | undefined {
  const worse = subject.areas
    .flatMap(({ name, compared }) =>
      compared?.comparison.verdict === "worse" ? [{ name: clipped(name, 60), compared }] : [],
    )
    .map((area) => ({ ...area, lost: lossIn(area.compared).share * area.compared.comparison.a.pullRequests }))
    .sort(ascending(({ lost }) => -lost));
  const [worst, ...others] = worse;
  if (!worst || !addsToWhole(subject.areas, subject.lead)) return undefined;
  const names = worse.map(({ name }) => name);
  return {
    title: `Review agents' work more closely in ${listOfFirst(names, MOST_AREAS_NAMED, "other area")}.`,
    content: [
      evidenceFor(worst.compared),
      failuresOf(subject, worst.compared, worst.compared.a, worst.name),
      others.length > 0 ? " The table of areas has the rest." : [],
    ],
    stake: 1 + sum(worse, ({ lost }) => lost),
  };
}

/**
 * Builds the finding that it is too early to judge. With enough changes it quotes one undecided comparison, preferably
 * the busiest agent's against the baseline, since that best shows what evidence is missing.
 */
function undecided({ lead, leadsWithPushes }: Subject, comparisons: Compared[]): Finding | undefined {
  const size = decidedIn(lead.total.figures);
  if (size < FEW) {
    const amount = leadsWithPushes ? plural(size, "agent push", "agent pushes") : plural(size, "agent pull request");
    return {
      title: "Too early to compare.",
      content: `With ${amount}, these rates are mostly chance. Look again at ${FEW}, or widen the window.`,
      stake: 0.9,
    };
  }
  const made = comparisons.filter(({ comparison: { strata, verdict } }) => strata > 0 && verdict === "cannot-tell-yet");
  const leading = made.filter(({ comparison }) => Boolean(comparison.pushes) === leadsWithPushes);
  const nearest = leading.find(({ isAgainstBaseline }) => isAgainstBaseline) ?? made[0];
  if (!nearest) return undefined;
  const { a, b, isAgainstBaseline, comparison } = nearest;
  return {
    title: isAgainstBaseline
      ? `Do not judge ${clipped(a.name, 60)} on these figures yet.`
      : `Do not choose between ${clipped(a.name, 60)} and ${clipped(b.name, 60)} on these figures yet.`,
    content: clipped(comparison.sentence, 700),
    stake: 0.9,
  };
}
