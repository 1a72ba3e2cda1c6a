import { lineNotes } from "../../measure/after-merge.js";
import type { Population, Stream } from "../../measure/populations.js";
import { present } from "../../util/collections.js";
import { clipped } from "../../util/text.js";
import { AFTER_MERGE, type Columns, LANDED, PUSHED } from "../columns.js";
import { type Block, paragraph, section, smallPrint } from "../document.js";
import type { Subject } from "./subject.js";
import { figureTable, moreIn, totalRow } from "./tables.js";

const MOST_MODELS = 8;

const MEANINGS =
  "Settled changes are 30 days old. Lines stayed is the mean share of their lines that were still there by then, and rewritten ones lost over half. In brackets is where the true figure probably lies (95%). Rewritten does not mean bad, since prototypes are meant to be replaced: read each figure against no agent.";

const FIXES =
  "Fixed changes were named as the cause by a later one, or lost lines to a fix within 14 days. The second is probable, not certain, and grows with a change's size.";

function isMeasured({ figures }: Population): boolean {
  return figures.settled > 0 || Boolean(figures.fixed);
}

/** What stayed, for each agent, role and model, and never without the baseline beside it. */
export function afterMerge(subject: Subject, most: number): Block[] {
  const { rows, lead, isClone, leadsWithPushes } = subject;
  const streams = [rows, rows.pushes].filter(({ agents }) => agents.length > 0);
  if (streams.length === 0) return [];
  const shown = streams.flatMap(({ total, baseline }) => [total, baseline]);
  const table = (first: string, columns: Columns, own: Population[], footer: Population[], limit: number): Block[] =>
    own.some(isMeasured) ? figureTable({ first, columns, rows: own, footer }, limit) : [];
  const pulls: Stream = { ...rows, agents: rows.byRole };
  // A clone's first table, and that of pushes, have these columns already.
  const byAgent = isClone ? [] : table("agent", AFTER_MERGE, pulls.agents, [...totalRow(pulls), pulls.baseline], most);
  const byModel = table(
    leadsWithPushes ? "pushes by model" : "model",
    leadsWithPushes ? PUSHED : isClone ? LANDED : AFTER_MERGE,
    lead.models,
    [lead.baseline],
    Math.min(most, MOST_MODELS),
  );
  const legend = present([
    shown.some(({ figures }) => figures.settled > 0) && MEANINGS,
    shown.some(({ figures }) => figures.fixed) && FIXES,
  ]);
  const isShown = byAgent.length + byModel.length > 0 || isClone || rows.pushes.agents.length > 0;
  const notes = isShown && legend.length > 0 ? [smallPrint(legend.join(" "))] : [];
  const gaps = lineNotes(subject);
  return section("After the merge", [
    ...byAgent,
    ...byModel,
    ...notes,
    ...gaps.slice(0, most).map((gap) => paragraph(clipped(gap, 500))),
    ...moreIn(gaps.length - most, "repos/"),
  ]);
}
