import type { Figures } from "../../measure/figures.js";
import type { Selection } from "../../measure/populations.js";
import { statedSpend } from "../../measure/stated.js";
import { present } from "../../util/collections.js";
import { integer, percent, UNKNOWN, wholeDollars } from "../../util/numbers.js";
import { perKeptOf, spendOf } from "../columns.js";
import { type Block, behind, type Tile } from "../document.js";
import { leadNouns, type Subject } from "./subject.js";
import { listOf } from "./tables.js";

/** From here on, cents only take room. */
const LARGE = 1000;
const SPEND_REMARKS = { known: "every cost is known", estimate: "an estimate", least: "recorded; the rest is unknown" };

/** All agents' main figures. Large type looks final, so half a scan gets none. */
export function tiles(subject: Subject): Block[] {
  const { total, baseline } = subject.lead;
  const row = total.figures;
  if (!subject.summary.complete || row.merged === 0) return [];
  const tile = (label: string, value: string, lists: Selection, remark: string): Tile | false =>
    value !== UNKNOWN && { label, value: behind(value, listOf(total, lists)), remark };
  const rate = (label: string, of: (figures: Figures) => number | null, lists: Selection): Tile | false => {
    const people = of(baseline.figures);
    return tile(label, percent(of(row)), lists, people === null ? "" : `${percent(people)} with no agent`);
  };
  const spend = statedSpend(row);
  const [, several] = leadNouns(subject);
  const share = percent(row.merged / (row.merged + baseline.figures.merged));
  const all = present([
    tile(`Agent ${several}`, integer(row.merged), "merged", `${share} of all ${several}`),
    rate("Accepted", ({ acceptRate }) => acceptRate, "decided"),
    rate("Lines that stayed", ({ lineSurvival }) => lineSurvival, "settled"),
    row.acceptRate === null && rate("Rewritten", ({ rewriteRate }) => rewriteRate, "rewritten"),
    rate("Reverted", ({ revertRate }) => revertRate, "reverted"),
    spend &&
      tile("Spend", spend.usd < LARGE ? spendOf(row) : spendOf(row, wholeDollars), "in spend", SPEND_REMARKS[spend.is]),
    tile("Each kept change", perKeptOf(row), "kept", "failures included"),
  ]);
  return [{ type: "tiles", tiles: all }];
}
