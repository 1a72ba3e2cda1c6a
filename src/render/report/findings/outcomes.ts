import { REVERT_DAYS } from "../../../measure/after-merge.js";
import { byLinesLost, selected } from "../../../measure/selections.js";
import type { Interval } from "../../../measure/statistics/proportions.js";
import { TREND_DAYS } from "../../../measure/trends.js";
import { count, present } from "../../../util/collections.js";
import { integer, percent, plural } from "../../../util/numbers.js";
import { clipped } from "../../../util/text.js";
import { addDays } from "../../../util/time.js";
import { linksTo } from "../change-links.js";
import type { Finding } from "../subject.js";
import { FEW, HANDFUL, leadNouns, type Subject } from "../subject.js";

/** This level is stricter than the usual 0.05, since repeating the test every night adds chances of a false alarm. */
const SIGNIFICANCE = 0.01;

/** Reports a gradual change in agents' accept rate, unless a `recent-drop` alert has already been raised. */
export function trendFinding(subject: Subject): Finding | undefined {
  if (subject.summary.alerts.some(({ kind }) => kind === "recent-drop")) return undefined;
  const { trend } = subject;
  if (!trend || trend.p >= SIGNIFICANCE) return undefined;
  const { recent, means, difference, sizes } = trend;
  // `difference` is measured relative to other work, so it can be due to a change in that work alone. It is reported
  // only if agents' own rate moved in the same direction.
  if (Math.sign(means[0] - means[1]) !== Math.sign(difference)) return undefined;
  return {
    title: difference < 0 ? "Find out why less is accepted." : "Keep what changed last month.",
    content: [
      `Agents' accept rate was ${percent(means[0])} in ${recent.name}, against ${percent(means[1])} in the ${TREND_DAYS} days before. That is more than chance or the project's other work explains, though the mix of agents may have changed.`,
      difference < 0
        ? linksTo(subject, "Not merged", selected(recent, "not merged"))
        : linksTo(subject, "Merged", selected(recent, "merged")),
    ],
    stake: difference < 0 ? -difference * sizes[0] : 0.3,
  };
}

/**
 * Flags workflows whose merges are mostly rewritten. Each is checked separately, since a workflow that does a small
 * part of an agent's work would not show in that agent's figures.
 */
export function workflowFindings(subject: Subject): Finding[] {
  const people = subject.groups.baseline.figures;
  const isJudged = (name: string): boolean =>
    subject.summary.comparisons.some(
      ({ dimension, verdict, a, b }) =>
        dimension === "workflow" &&
        ((verdict === "worse" && a.name === name) || (verdict === "better" && b.name === name)),
    );
  const bar = Math.max(0.5, people.rewriteInterval?.high ?? 0);
  return subject.groups.by.workflow
    .filter(({ figures }) => (figures.rewriteInterval?.low ?? 0) > bar && !isJudged(figures.name))
    .map((row) => {
      const { name, rewritten, settled, lineSurvival } = row.figures;
      const beside = people.lineSurvival === null ? "" : `, against ${percent(people.lineSurvival)} with no agent`;
      return {
        title: `Repair or stop the workflow ${clipped(name, 60)}.`,
        content: [
          `${integer(rewritten)} of its ${plural(settled, "settled merge")} lost over half of their lines within 30 days, and ${percent(lineSurvival)} of its lines stayed${beside}. That is no fault if its work is meant to be replaced.`,
          linksTo(subject, "Rewritten", selected(row, "rewritten"), { of: name }),
        ],
        stake: rewritten ?? 0,
      };
    });
}

/** Reports agents' merges that were reverted or rewritten, if that happens more often than to work with no agent. */
export function lossFinding(subject: Subject): Finding | undefined {
  const { total, baseline } = subject.lead;
  const [row, people] = [total.figures, baseline.figures];
  // With too few merges by people to serve as a baseline, any revert or rewrite is reported.
  const isNews = (own: Interval | null, theirs: Interval | null): boolean =>
    people.merged < HANDFUL ||
    ((own?.low ?? 0) > (theirs?.high ?? 1) && subject.overall?.comparison.verdict !== "as-good-as");
  const rewritten = isNews(row.rewriteInterval, people.rewriteInterval) ? (row.rewritten ?? 0) : 0;
  const hasReverts = row.reverted > 0 && isNews(row.revertInterval, people.revertInterval);
  if (rewritten === 0 && !hasReverts) return undefined;
  const [one, several] = leadNouns(subject);
  const beside = (rate: number | null, theirs: number | null): string =>
    `(${percent(rate)}${theirs === null ? "" : `, against ${percent(theirs)} with no agent`})`;
  const youngSince = addDays(subject.window.today, -REVERT_DAYS);
  const young = count(total.shares, ({ item }) => item.outcome === "merged" && item.at >= youngSince);
  const sentences = present([
    rewritten > 0 &&
      `${integer(rewritten)} of ${plural(row.settled, `settled agent ${one}`, `settled agent ${several}`)} lost over half of ${rewritten === 1 ? "its" : "their"} lines within 30 days ${beside(row.rewriteRate, people.rewriteRate)}.`,
    hasReverts &&
      `${integer(row.reverted)} of ${plural(row.merged, `agent ${one}`, `agent ${several}`)} ${row.reverted === 1 ? "was" : "were"} reverted ${beside(row.revertRate, people.revertRate)}${young > 0 ? `, and ${plural(young, "is", "are")} under ${REVERT_DAYS} days old and may yet be` : ""}.`,
    row.merged >= FEW && people.merged > 0 && "These shares do not allow for the kind or size of the work.",
  ]);
  return {
    title: "Read what did not stay.",
    content: [
      sentences.join(" "),
      rewritten > 0 ? linksTo(subject, "Most lines lost", byLinesLost(total), { first: "most lines lost" }) : [],
      hasReverts ? linksTo(subject, "Reverted", selected(total, "reverted")) : [],
    ],
    stake: 0.5,
  };
}
