import type { Output } from "../../measure/comparisons/contrast.js";
import { decidedIn } from "../../measure/figures.js";
import type { Selection } from "../../measure/selections.js";
import { present } from "../../util/collections.js";
import { integer, percent, roughDollars, UNKNOWN } from "../../util/numbers.js";
import { type Listing, perKeptOf, spendOf } from "../columns.js";
import { type Block, behind, type Tile } from "../document.js";
import { HANDFUL, leadNouns, type Subject } from "./subject.js";
import { listOf } from "./tables.js";

const CENT = 0.01;
const INTERVALS = {
  acceptRate: "acceptInterval",
  lineSurvival: "lineSurvivalInterval",
  revertRate: "revertInterval",
} as const;
const CHANCE = "may be chance";
const SPEND_REMARKS = { known: "every cost is known", estimate: "an estimate", least: "some costs are unknown" };

/**
 * Builds the tiles with the main figures for all agents together. An incomplete scan gets none, since figures in large
 * type look final.
 */
export function tiles(subject: Subject): Block[] {
  const { total, baseline } = subject.lead;
  const row = total.figures;
  if (!subject.summary.complete || row.merged === 0) return [];
  const tile = (label: string, value: string, lists: Listing, remark: string, of = total): Tile | false =>
    value !== UNKNOWN && { label, value: behind(value, listOf(of, lists)), remark };
  const rate = (label: string, field: keyof typeof INTERVALS, output: Output, lists: Selection) => {
    const [own, people] = [row[field], baseline.figures[field]];
    if (decidedIn(row) < HANDFUL) return false;
    if (own === null || people === null) return tile(label, percent(own), lists, "");
    const [a, b] = [row[INTERVALS[field]], baseline.figures[INTERVALS[field]]];
    const gap = gapInWords(subject, output, own - people, Boolean(a && b && (a.low > b.high || b.low > a.high)));
    const hasNoGap = gap === CHANCE && percent(own) === percent(people);
    return tile(label, percent(own), lists, `${percent(people)} without an agent${hasNoGap ? "" : `; ${gap}`}`);
  };
  const paid = subject.groups.period.total;
  const { stated } = paid.figures;
  const isLocal = subject.summary.localSessions !== undefined;
  const rates = !stated?.atApiRates
    ? undefined
    : stated.atApiRates < stated.usd - CENT
      ? "partly at API rates"
      : "at API rates";
  const remarks = (...others: (string | false)[]): string => present([rates, ...others]).join("; ");
  const [, several] = leadNouns(subject);
  const share = percent(row.merged / (row.merged + baseline.figures.merged));
  const all = present([
    tile(`Agent ${several}`, integer(row.merged), "merged", `${share} of all ${several}`),
    rate("Accepted", "acceptRate", "accept", "decided"),
    rate("Lines that stayed", "lineSurvival", "lineSurvival", "settled"),
    rate("Reverted", "revertRate", "revert", "reverted"),
    stated &&
      tile(
        "Spend",
        spendOf(paid.figures, roughDollars),
        "spend",
        remarks(isLocal ? "one machine's sessions" : subject.isClone ? "merged work only" : SPEND_REMARKS[stated.is]),
        paid,
      ),
    tile(
      "Each kept change",
      perKeptOf(paid.figures),
      "kept",
      remarks(subject.isClone && !isLocal ? "reverts included" : "failures included"),
      paid,
    ),
  ]);
  return [{ type: "tiles", tiles: all }];
}

/**
 * Says whether the gap in a tile is statistically significant. A tile shows unadjusted rates, but the test compares
 * similar work, where the gap may vanish or even point the other way. `looksReal` means that the unadjusted intervals do not overlap.
 */
function gapInWords({ overall }: Subject, output: Output, counted: number, looksReal: boolean): string {
  const found = overall?.judged.known.find((gap) => gap.output === output);
  if (!found) return "too little like work to compare";
  if (!overall?.judged.gaps.includes(found)) return looksReal ? "no clear gap on like work" : CHANCE;
  const { difference } = found.found;
  return Math.sign(difference) === Math.sign(counted)
    ? "the gap is real"
    : `on like work, agents' is really ${difference > 0 ? "higher" : "lower"}`;
}
