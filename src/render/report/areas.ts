import { type Area, addsToWhole, shareHeldBy } from "../../measure/areas.js";
import type { Figures } from "../../model/figures.js";
import { present } from "../../util/collections.js";
import { percent, points } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { ACCEPT, type Column, MERGED, STAYED } from "../columns.js";
import { aside, type Block, type Inline, section, smallPrint, strong } from "../document.js";
import type { Subject } from "./subject.js";
import { cellOf, moreIn } from "./tables.js";

/** A confidence interval wider than this (60 percentage points) is too vague to be worth showing. */
const WIDEST = 0.6;
const OUTPUT_LABELS = { accept: "accept", revert: "reverts", kept: "kept", lineSurvival: "lines" };

/** Where in the codebase agents do as well as people, and where they do not. */
export function areas({ areas: all, lead, leadsWithPushes }: Subject, most: number): Block[] {
  if (!addsToWhole(all, lead) || !all.some(({ compared }) => compared?.comparison.strata)) return [];
  const isKnown = (of: (row: Figures) => number | null): boolean => all.some(({ total }) => of(total.figures) !== null);
  const columns = present<Column>([
    leadsWithPushes ? { ...MERGED, header: "pushed" } : MERGED,
    isKnown((row) => row.acceptRate) && ACCEPT,
    isKnown((row) => row.lineSurvival) && { ...STAYED, cell: (row) => percent(row.lineSurvival) },
  ]);
  const rows = all.slice(0, most).map((area): Inline[] => {
    const { name, total, baseline } = area;
    return [
      clipped(name, 60),
      verdictIn(area),
      ...columns.map((column) => [
        cellOf(column, total, `${name}, agents`),
        " / ",
        cellOf(column, baseline, `${name}, ${baseline.name}`),
      ]),
    ];
  });
  return section("Areas", [
    {
      type: "table",
      header: ["area", "agents' work is", ...columns.map(({ header }) => header)],
      meanings: [
        "A change counts in the folder that holds most of its files",
        "Beside like work there without an agent, allowing for the number of areas. In brackets is the gap that is still open, in points",
        ...columns.map(({ meaning }) => `${meaning}: with an agent, and without`),
      ],
      rows,
      textColumns: 2,
    },
    ...moreIn(all.length - most, "summary.json"),
    smallPrint(
      `Each figure is for agents, and then for work without one. These areas hold ${percent(shareHeldBy(all, lead))} of all changes.`,
    ),
  ]);
}

function verdictIn({ compared }: Area): Inline {
  if (!compared) return "one side has too few changes";
  if (compared.comparison.strata === 0) return "no like work";
  const { verdict, within } = compared.comparison;
  if (typeof within === "number") return within > 0 ? `as good, within ${points(within)}` : "as good";
  if (verdict !== "cannot-tell-yet") return strong(verdict);
  const { output, found } = compared.judged.blocker ?? {};
  if (!output || !found || found.high - found.low > WIDEST) return "not known yet";
  const signed = (fraction: number): string => `${fraction < 0 ? "−" : "+"}${Math.round(Math.abs(fraction) * 100)}`;
  return ["not known yet", aside(` (${OUTPUT_LABELS[output]} ${signed(found.low)} to ${signed(found.high)})`)];
}
