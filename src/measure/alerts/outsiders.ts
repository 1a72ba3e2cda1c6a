import { count } from "../../util/collections.js";
import { integer, percent, plural } from "../../util/numbers.js";
import { TOTAL } from "../groups.js";
import { isMergedOnly, wholeShare } from "../shares.js";
import { ratio } from "../statistics/proportions.js";
import { isAgentWork, isDecided, type WorkItem } from "../work/work-item.js";
import type { AlertDetails, Rule, Situation } from "./rule.js";

const MOST_LEFT_OUT = 1 / 5;

/** The one alert that outsiders can raise. So it repeats none of their text, not even an agent's name. */
export const outsiders: Rule = { kind: "outsiders", title: "Not the whole picture", changes: "Left out", find };

function find({ items }: Situation): AlertDetails[] {
  const theirs = items.filter(({ leftOut, makers }) => leftOut === "untrusted" && makers.length > 0);
  const ours = items.filter(isAgentWork);
  const all = theirs.length + count(ours, ({ row }) => row);
  if (theirs.length <= all * MOST_LEFT_OUT) return [];
  const counted = acceptRateOf(ours);
  const together = acceptRateOf([...theirs, ...ours]);
  const effect =
    percent(together) === percent(counted)
      ? ""
      : ` With them, the accept rate would be ${percent(together)}${counted === null ? "" : `, not ${percent(counted)}`}.`;
  const sentence = `The figures leave out ${integer(theirs.length)} of ${plural(all, "agent pull request")} (${percent(theirs.length / all)}), from untrusted forks.${effect} Anyone can open one and name any agent in it. To count them, set trust in the configuration.`;
  return [{ dimension: "total", name: TOTAL, sentence, items: theirs.reverse() }];
}

function acceptRateOf(items: WorkItem[]): number | null {
  const offered = items.filter((item) => isDecided(item) && !isMergedOnly(wholeShare(item)));
  return ratio(
    count(offered, ({ outcome }) => outcome === "merged"),
    offered.length,
  );
}
