import { SETTLING_DAYS } from "../../measure/comparisons/strata.js";
import { decidedIn } from "../../measure/figures.js";
import { riskDifference } from "../../measure/statistics/mantel-haenszel.js";
import type { Measured } from "../../measure/summary.js";
import { recentChange, TREND_DAYS } from "../../measure/trends.js";
import { isAgentWork } from "../../measure/work/work-item.js";
import { docsUrl } from "../../model/product.js";
import type { Figures, Summary } from "../../model/summary.js";
import { count, present } from "../../util/collections.js";
import { dollars, integer, percent, plural } from "../../util/numbers.js";
import { addDays } from "../../util/time.js";
import { type Inline, link, strong } from "../document.js";
import { NO_COSTS } from "./coverage.js";

const MOST_FINDINGS = 5;
const FEW = 20;

/** What a maintainer should take away, most useful first. Half a scan supports none. */
export function findings(measured: Measured): Inline[] {
  const { summary } = measured;
  if (!summary.complete || decidedIn(summary.total) === 0) return [];
  const always = present([overall(measured), trend(measured), cost(summary)]);
  return [...conclusions(summary).slice(0, MOST_FINDINGS - always.length), ...always];
}

function conclusions({ comparisons, total }: Summary): Inline[] {
  const decided = comparisons.filter(({ verdict }) => verdict !== "cannot-tell-yet");
  // An agent with one model and one workflow would say the same thing three times.
  const distinct = decided.filter(
    (one, index) =>
      decided.findIndex(
        (other) => JSON.stringify(other.accept ?? other.revert) === JSON.stringify(one.accept ?? one.revert),
      ) === index,
  );
  if (distinct.length > 0) {
    return distinct
      .sort((a, b) => (b.savingPer30Days ?? 0) - (a.savingPer30Days ?? 0))
      .map(({ sentence, a, b }) => [
        strong("Comparison."),
        ` ${sentence} Observed over ${integer(a.pullRequests)} and ${plural(b.pullRequests, "pull request")}.`,
      ]);
  }
  if (decidedIn(total) < FEW) {
    return [
      [
        strong("Too early to compare."),
        ` With ${plural(decidedIn(total), "agent pull request")}, these rates are mostly chance.`,
      ],
    ];
  }
  if (comparisons.length === 0) return [];
  return [
    [
      strong("No difference is shown yet."),
      " On like work, the gaps in the table could be chance or the mix of tasks.",
    ],
  ];
}

function trend(measured: Measured): Inline | undefined {
  const change = recentChange(measured);
  if (!change) return undefined;
  const { recent, before } = change;
  const parts = [
    `Agents merged ${integer(recent.merged)}, against ${integer(before.merged)} in the ${TREND_DAYS} days before.`,
  ];
  if (recent.acceptRate !== null && before.acceptRate !== null) {
    const counts = (row: Figures): [number, number] => [row.merged - row.mergedOnly, decidedIn(row) - row.mergedOnly];
    const [[a, n], [c, m]] = [counts(recent), counts(before)];
    const isChance = riskDifference([{ a, n, c, m }]).p >= 0.05;
    parts.push(
      movement(
        "Accept rate",
        percent(before.acceptRate),
        percent(recent.acceptRate),
        isChance ? ", which could be chance" : ", more than chance explains",
      ),
    );
  }
  if (recent.costPerMerged !== null && before.costPerMerged !== null) {
    parts.push(movement("The cost of a merge", dollars(before.costPerMerged), dollars(recent.costPerMerged)));
  }
  return [strong(`Last ${TREND_DAYS} days.`), ` ${parts.join(" ")}`];
}

function movement(what: string, from: string, to: string, remark = ""): string {
  return from === to ? `${what} stayed at ${to}.` : `${what} went from ${from} to ${to}${remark}.`;
}

/** The table's two main rates in words, since a phone shows only its first columns. */
function overall({ summary: { total, baseline }, items, window }: Measured): Inline {
  const settled = addDays(window.today, -SETTLING_DAYS);
  const young = count(items, (item) => isAgentWork(item) && item.outcome === "merged" && item.at >= settled);
  const beside = (figure: string, isKnown: boolean): string => (isKnown ? ` (${figure} with no agent)` : "");
  const sentences = present([
    total.acceptRate !== null &&
      `${percent(total.acceptRate)} of agent pull requests merged${beside(percent(baseline.acceptRate), baseline.acceptRate !== null)}.`,
    total.merged > 0 &&
      `${integer(total.reverted)} of ${plural(total.merged, "agent merge")} ${total.reverted === 1 ? "was" : "were"} reverted${beside(`${integer(baseline.reverted)} of ${integer(baseline.merged)}`, baseline.merged > 0)}.`,
    young > 0 && `${plural(young, "is", "are")} under ${SETTLING_DAYS} days old and may yet be.`,
  ]);
  return [strong("Overall."), ` ${sentences.join(" ")}`];
}

function cost({ total }: Summary): Inline {
  const guide = link("Recording cost", docsUrl("recording-cost"));
  if (total.recorded === null) return [strong("Cost."), ` ${NO_COSTS} See `, guide, "."];
  const known = `Cost is known for ${percent(total.costCoverage)} of agent pull requests`;
  if (total.costPerKept === null || (total.costCoverage ?? 0) < 0.5)
    return [strong("Cost."), ` ${known}, too few to say what a kept change costs. See `, guide, "."];
  const estimate = total.costCoverage === 1 ? "" : ` ${known}; the rest is estimated from those.`;
  return [
    strong("Cost."),
    ` Agents spent ${dollars(total.spend)}. Counting work that was closed, reverted or never delivered, each change that stayed in cost ${dollars(total.costPerKept)}.${estimate}`,
  ];
}
