import type { Figures } from "../../measure/figures.js";
import type { Selection } from "../../measure/selections.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, UNKNOWN, wholeDollars } from "../../util/numbers.js";
import { type Listing, perKeptOf, spendOf } from "../columns.js";
import { type Block, behind, type Tile } from "../document.js";
import { leadNouns, type Subject } from "./subject.js";
import { listOf } from "./tables.js";

/** From here on, cents only take room. */
const LARGE = 1000;
const CENT = 0.01;
const SPEND_REMARKS = { known: "every cost is known", estimate: "an estimate", least: "some costs are unknown" };

/** All agents' main figures. Large type looks final, so half a scan gets none. */
export function tiles(subject: Subject): Block[] {
  const { total, baseline } = subject.lead;
  const row = total.figures;
  if (!subject.summary.complete || row.merged === 0) return [];
  const tile = (label: string, value: string, lists: Listing, remark: string, of = total): Tile | false =>
    value !== UNKNOWN && { label, value: behind(value, listOf(of, lists)), remark };
  const rate = (label: string, of: (figures: Figures) => number | null, lists: Selection): Tile | false => {
    const people = of(baseline.figures);
    return tile(label, percent(of(row)), lists, people === null ? "" : `${percent(people)} with no agent`);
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
    rate("Accepted", ({ acceptRate }) => acceptRate, "decided"),
    rate("Lines that stayed", ({ lineSurvival }) => lineSurvival, "settled"),
    row.acceptRate === null && rate("Rewritten", ({ rewriteRate }) => rewriteRate, "rewritten"),
    rate("Reverted", ({ revertRate }) => revertRate, "reverted"),
    stated &&
      tile(
        "Spend",
        spendOf(paid.figures, stated.usd < LARGE ? dollars : wholeDollars),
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
