import { lineNotes } from "../../measure/after-merge.js";
import type { Group } from "../../measure/groups.js";
import { present } from "../../util/collections.js";
import { clipped } from "../../util/text.js";
import { AFTER_MERGE } from "../columns.js";
import { type Block, paragraph, section, smallPrint } from "../document.js";
import type { Subject } from "./subject.js";
import { figureTable, moreIn, totalRow } from "./tables.js";

const MOST_MODELS = 8;

const MEANINGS =
  "Settled changes are 30 days old. Lines stayed is the mean share of their lines that were still there by then, and rewritten ones lost over half. In brackets is where the true figure probably lies (95%). Rewritten does not mean bad, since prototypes are meant to be replaced: read each figure against no agent.";

const FIXES =
  "Fixed changes were named as the cause by a later one, or lost lines to a fix within 14 days. The second is probable, not certain, and grows with a change's size.";

function isMeasured({ figures }: Group): boolean {
  return figures.settled > 0 || Boolean(figures.fixed);
}

/** Goes under the first table that has these figures. */
export function afterMergeLegend({ groups }: Subject): Block[] {
  const shown = [groups, groups.pushes].flatMap(({ by, total, baseline }) =>
    by.agent.length > 0 ? [total, baseline] : [],
  );
  const legend = present([
    shown.some(({ figures }) => figures.settled > 0) && MEANINGS,
    shown.some(({ figures }) => figures.fixed) && FIXES,
  ]);
  return legend.length > 0 ? [smallPrint(legend.join(" "))] : [];
}

/** What stayed, for each agent, role and model, and never without the baseline beside it. */
export function afterMerge(subject: Subject, most: number): Block[] {
  const { groups, byRole, lead, isClone, leadsWithPushes } = subject;
  if (byRole.length + groups.pushes.by.agent.length === 0) return [];
  const table = (first: string, own: Group[], footer: Group[], limit: number): Block[] =>
    own.some(isMeasured) ? figureTable({ first, columns: AFTER_MERGE, rows: own, footer }, limit) : [];
  const isOnTop = isClone || leadsWithPushes;
  const tables = [
    ...(isOnTop ? [] : table("agent", lead.agents, [...totalRow(lead), lead.baseline], most)),
    ...table(
      leadsWithPushes ? "pushes by model" : "model",
      lead.models.filter(isMeasured),
      [lead.baseline],
      Math.min(most, MOST_MODELS),
    ),
  ];
  const gaps = lineNotes(subject);
  return section("After the merge", [
    ...tables,
    ...(!isOnTop && (tables.length > 0 || isMeasured(groups.pushes.total)) ? afterMergeLegend(subject) : []),
    ...gaps.slice(0, most).map((gap) => paragraph(clipped(gap, 500))),
    ...moreIn(gaps.length - most, "repos/"),
  ]);
}
