import { lineNotes } from "../../measure/after-merge.js";
import type { Group } from "../../measure/groups.js";
import { byLinesLost } from "../../measure/selections.js";
import { clipped } from "../../util/text.js";
import { AFTER_MERGE } from "../columns.js";
import { type Block, paragraph, section } from "../document.js";
import { linksTo } from "./change-links.js";
import { HANDFUL, type Subject } from "./subject.js";
import { foldedTable, moreIn, totalRow } from "./tables.js";

const MOST_MODELS = 8;

function isMeasured({ figures }: Group): boolean {
  return figures.settled > 0 || Boolean(figures.fixed);
}

/**
 * Builds the section on how much merged code stayed, by agent, role and model. Every table includes the no-agent
 * baseline for comparison.
 */
export function afterMerge(subject: Subject, most: number): Block[] {
  const { groups, byRole, lead, isClone, leadsWithPushes } = subject;
  if (byRole.length + groups.pushes.by.agent.length === 0) return [];
  const table = (first: string, rows: Group[], footer: Group[], limit: number): Block[] =>
    rows.some(isMeasured)
      ? foldedTable(
          { first, columns: AFTER_MERGE, rows, footer },
          limit,
          ({ figures }) => figures.settled,
          "settled changes",
        )
      : [];
  const isOnTop = isClone || leadsWithPushes;
  const isSizeable = ({ figures }: Group): boolean => figures.settled >= HANDFUL;
  const hasOnlyTinyModels = isSizeable(lead.total) && !lead.models.some(isSizeable);
  const tables = [
    ...(isOnTop ? [] : table("agent", lead.agents, [...totalRow(lead), lead.baseline], most)),
    ...table(
      leadsWithPushes ? "pushes by model" : "model",
      hasOnlyTinyModels ? [] : lead.models.filter(isMeasured),
      [lead.baseline],
      Math.min(most, MOST_MODELS),
    ),
  ];
  const lost = byLinesLost(lead.total);
  const gaps = lineNotes(subject);
  return section("After the merge", [
    ...tables,
    ...(lost.length > 0 ? [paragraph(linksTo(subject, "Most lines lost", lost, { first: "most lines lost" }))] : []),
    ...gaps.slice(0, most).map((gap) => paragraph(clipped(gap, 500))),
    ...moreIn(gaps.length - most, "repos/"),
  ]);
}
