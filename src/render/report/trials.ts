import { isKeptAt } from "../../measure/trials/runs.js";
import type { Trial } from "../../measure/trials/trials.js";
import { dollars, integer, percent, UNKNOWN } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { aside, type Block, behind, type Inline, paragraph, section, strong, table } from "../document.js";
import type { Subject } from "./subject.js";
import { moreIn } from "./tables.js";

const MOST_TRIALS = 3;
const MOST_ARMS = 6;

export function trials({ trials: all, summary }: Subject, most: number): Block[] {
  const shown = all.slice(0, Math.min(most, MOST_TRIALS));
  const placeOf = ({ result }: Trial): string => (summary.repositories.length > 1 ? ` in ${result.repository}` : "");
  return section("Trials", [
    ...shown.flatMap((trial) => [
      paragraph(
        strong(`Trial ${clipped(trial.result.name, 60)}${placeOf(trial)}.`),
        ` ${clipped(trial.result.sentence, 900)}`,
      ),
      ...(trial.result.arms.length > 0 ? [armsOf(trial)] : []),
    ]),
    ...moreIn(all.length - shown.length, "summary.json"),
  ]);
}

function armsOf({ result, runs, look: { night } }: Trial): Block {
  const rows = result.arms
    .slice(0, MOST_ARMS)
    .map(({ name, judged, kept, costPerRun, costPerKept, ...arm }): Inline[] => {
      const own = runs.filter((run) => run.arm === name);
      const listed = (content: Inline, title: string, some: typeof own): Inline =>
        behind(content, {
          title: `${clipped(name, 60)}: ${title}`,
          items: () => some.flatMap(({ items }) => items).reverse(),
        });
      const good = own.filter((run) => run.isDrawn && run.judgedFrom <= night && isKeptAt(run, night));
      return [
        clipped(name, 60),
        listed(integer(arm.runs), "runs", own),
        judged > 0
          ? listed([percent(kept / judged), aside(` (${integer(kept)}/${integer(judged)})`)], "kept", good)
          : UNKNOWN,
        dollars(costPerRun),
        dollars(costPerKept),
      ];
    });
  const meanings = [
    "",
    "Every run that was recorded, delivered or not",
    "Of the runs that the trial has judged, the share whose change merged and stayed in",
    "The mean cost of a run",
    "The cost of the judged runs, for each that was kept",
  ];
  return {
    ...table(["arm", "runs", result.decidedOn ? `kept by ${result.decidedOn}` : "kept", "$/run", "$/kept"], rows),
    meanings,
  };
}
