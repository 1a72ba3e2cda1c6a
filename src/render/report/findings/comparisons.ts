import { SIGNIFICANCE } from "../../../measure/comparisons/conclusions.js";
import { decidedIn } from "../../../measure/figures.js";
import { type Population, selected } from "../../../measure/populations.js";
import type { WorkItem } from "../../../measure/work/work-item.js";
import type { Comparison } from "../../../model/comparison.js";
import { count, present } from "../../../util/collections.js";
import { integer, percent, plural } from "../../../util/numbers.js";
import { clipped } from "../../../util/text.js";
import type { Inline } from "../../document.js";
import { linksTo } from "../change-links.js";
import type { Subject } from "../subject.js";
import { FEW, type Finding } from "./finding.js";

const MOSTLY = 0.75;

/** One finding for each side that a comparison tells against or, where none does, why not. */
export function comparisonFindings(subject: Subject): Finding[] {
  const decided = subject.summary.comparisons
    .filter(({ verdict }) => verdict !== "cannot-tell-yet")
    .flatMap((comparison) => judged(subject, comparison) ?? [])
    .sort((a, b) => b.stake - a.stake);
  // A poor agent loses to every other, and again as its model and its workflow.
  const distinct: Judged[] = [];
  for (const one of decided) if (!distinct.some((other) => isSamePoint(one, other))) distinct.push(one);
  if (distinct.length === 0) return present([undecided(subject)]);
  return distinct.map(({ title, content, stake }) => ({ title, content: content(), stake }));
}

interface Judged extends Omit<Finding, "content"> {
  /** The work that it advises on. */
  about: Set<WorkItem>;
  isGoodNews: boolean;
  content: () => Inline;
}

function workOf({ shares }: Population): Set<WorkItem> {
  return new Set(shares().map(({ item }) => item));
}

function isMostlyIn(some: Set<WorkItem>, others: Set<WorkItem>): boolean {
  return count(some, (item) => others.has(item)) > some.size * MOSTLY;
}

function isSamePoint(one: Judged, other: Judged): boolean {
  return (
    one.isGoodNews === other.isGoodNews && (isMostlyIn(one.about, other.about) || isMostlyIn(other.about, one.about))
  );
}

/** A comparison is of the whole window, and would send work to something that broke last week. */
function isBroken({ alerts }: Subject, row: Population): boolean {
  const own = workOf(row);
  return alerts.some(
    ({ kind, items }) => (kind === "recent-drop" || kind === "failing-runs") && isMostlyIn(new Set(items), own),
  );
}

function rowOf({ rows }: Subject, { dimension, pushes }: Comparison, name: string): Population | undefined {
  const stream = pushes ? rows.pushes : rows;
  const all = { agent: stream.agents, model: stream.models, harness: rows.harnesses, workflow: rows.workflows };
  return [...all[dimension], stream.baseline].find(({ figures }) => figures.name === name);
}

function judged(subject: Subject, comparison: Comparison): Judged | undefined {
  const { verdict, dimension, a, b, accept, revert, lineSurvival, costPerKept } = comparison;
  const [ahead, behind] = verdict === "worse" ? [b, a] : [a, b];
  const [leader, laggard] = [rowOf(subject, comparison, ahead.name), rowOf(subject, comparison, behind.name)];
  if (!leader || !laggard) return undefined;
  const isBaseline = (row: Population): boolean => [subject.rows.baseline, subject.rows.pushes.baseline].includes(row);
  const gapIn = (found: Comparison["accept"] | undefined): number =>
    found && found.p < SIGNIFICANCE ? Math.abs(found.difference) : 0;
  const outcomeGap = gapIn(accept) + gapIn(revert);
  const [winner, loser] = [clipped(ahead.name, 60), clipped(behind.name, 60)];
  const [noun, nouns] = comparison.pushes ? ["push", "pushes"] : ["pull request", "pull requests"];

  const finding = (title: string, row: Population, stake: number, links: () => Inline): Judged => ({
    title,
    about: workOf(row),
    isGoodNews: row === leader,
    stake,
    content: () => [
      `${clipped(comparison.sentence, 700)} Observed over ${integer(a.pullRequests)} and ${plural(b.pullRequests, noun, nouns)}: more than chance explains, but no experiment.`,
      links(),
    ],
  });
  const failures = (): Inline => {
    const [label, selection] =
      outcomeGap > 0 ? (["Not kept", "not kept"] as const) : (["Rewritten", "rewritten"] as const);
    return linksTo(subject, label, selected(laggard, selection), `${loser}: ${selection}`);
  };
  const merges = (row: Population) => (): Inline =>
    linksTo(subject, `By ${clipped(row.figures.name, 60)}`, selected(row, "kept"));

  const isReady = !isBaseline(leader) && !isBroken(subject, leader);
  if (verdict === "same-output-less-spend") {
    const saved = (1 - (costPerKept?.ratio ?? 1)) * behind.pullRequests;
    // Nothing is saved until then, so it ranks below what can be done today.
    return isReady
      ? finding(`Move work from ${loser} to ${winner}.`, laggard, saved, merges(laggard))
      : finding(`Once ${winner} works again, give it some of ${loser}'s work.`, laggard, 1, merges(laggard));
  }
  if (isBaseline(laggard) && verdict !== "mixed")
    return finding(`${isReady ? "Keep" : "Repair and keep"} ${winner}.`, leader, 0.9, merges(leader));
  // Lines that are replaced are a smaller loss than a change that never gets in.
  const stake = 1 + (outcomeGap + gapIn(lineSurvival) / 2) * behind.pullRequests;
  if (verdict === "mixed")
    return finding(`Weigh what ${winner} does well against what it does badly.`, leader, stake / 2, merges(leader));
  if (outcomeGap === 0) return finding(`Check why more of ${loser}'s lines are replaced.`, laggard, stake, failures);
  const title = !isReady
    ? `Fix ${loser}, or give it less to do.`
    : dimension === "model" || dimension === "harness"
      ? `Try ${winner} in place of ${loser}.`
      : `Fix ${loser}, or move its work to ${winner}.`;
  return finding(title, laggard, stake, failures);
}

function undecided({ lead, leadsWithPushes, summary }: Subject): Finding | undefined {
  const size = decidedIn(lead.total.figures);
  if (size < FEW) {
    const amount = leadsWithPushes ? plural(size, "agent push", "agent pushes") : plural(size, "agent pull request");
    return {
      title: "Too early to compare.",
      content: `With ${amount}, these rates are mostly chance. Look again at ${FEW}, or widen the window.`,
      stake: 0.9,
    };
  }
  if (!summary.comparisons.some(({ strata }) => strata > 0)) return undefined;
  const [ours, theirs] = [lead.total.figures, lead.baseline.figures];
  const beside = (
    [
      ["acceptRate", "pull requests merged"],
      ["lineSurvival", "lines stayed"],
    ] as const
  ).flatMap(([rate, what]) =>
    ours[rate] === null || theirs[rate] === null
      ? []
      : `${percent(ours[rate])} of agents' ${what}, against ${percent(theirs[rate])} with no agent.`,
  );
  return {
    title: "Change no agent on these figures.",
    content: [...beside, "On work of the same kind and size, no gap is shown yet that chance could not explain."].join(
      " ",
    ),
    stake: 0.9,
  };
}
