import { decidedIn } from "../../measure/figures.js";
import { volumeOf } from "../../measure/groups.js";
import { docsUrl } from "../../model/product.js";
import { present, sum } from "../../util/collections.js";
import { LANDED, PUSHED, QUALITY, SPEND } from "../columns.js";
import { type Block, code, link, paragraph, section, strong } from "../document.js";
import { cloneAge } from "./caveats.js";
import { HANDFUL, type Subject } from "./subject.js";
import { type FigureTable, figureTable, foldedTable, rowsToShow, totalRow } from "./tables.js";

/** The tables by agent: one on top, and any others after the findings. */

function pullRequestTable(subject: Subject): FigureTable | undefined {
  const { groups, byRole, isClone } = subject;
  const { total, baseline } = subject.summary;
  const hasPulls = isClone ? decidedIn(total) > 0 : byRole.length > 0;
  if (!hasPulls && (decidedIn(baseline) === 0 || subject.leadsWithPushes)) return undefined;
  const footer = [...totalRow({ total: groups.total, agents: byRole }), groups.baseline];
  return { first: "agent", columns: isClone ? LANDED : QUALITY, rows: byRole, footer, keepsColumns: !isClone };
}

function pushTable({ groups: { pushes } }: Subject): FigureTable | undefined {
  const agents = pushes.by.agent;
  if (agents.length === 0) return undefined;
  const footer = [...totalRow({ total: pushes.total, agents }), pushes.baseline];
  return { first: "pushes by", columns: PUSHED, rows: agents, footer };
}

/** Returns the tables of pull requests and of pushes, starting with the kind that the report leads with. */
function streamTables(subject: Subject): FigureTable[] {
  const [pulls, pushes] = [pullRequestTable(subject), pushTable(subject)];
  return present(subject.leadsWithPushes ? [pushes, pulls] : [pulls, pushes]);
}

export function firstTable(subject: Subject, most: number): Block[] {
  const [first] = streamTables(subject);
  return [...present([noAgents(subject)]), ...(first ? foldedTable(first, most, volumeOf) : [])];
}

/** A second table of so few changes gets no section of its own. It stands only in the fold of every agent. */
function isTiny({ rows }: FigureTable): boolean {
  return sum(rows, volumeOf) < HANDFUL;
}

export function otherTables(subject: Subject, most: number): Block[] {
  const [, second] = streamTables(subject);
  const { period } = subject.groups;
  const spend = { first: "agent", columns: SPEND, rows: period.agents, footer: totalRow(period), keepsColumns: true };
  return [
    ...section(
      subject.leadsWithPushes ? "Pull requests" : "Pushes",
      second && !isTiny(second) ? foldedTable(second, most, volumeOf) : [],
    ),
    ...section("Spend by agent", subject.isRollUp && period.agents.length > 0 ? figureTable(spend, most) : []),
  ];
}

/** Repeats in full each table by agent that would leave rows out at the top of the report. */
export function wholeTables(subject: Subject, most: number, mostOnTop: number): Block[] {
  return streamTables(subject)
    .filter(
      (table, index) =>
        (index > 0 && isTiny(table)) || rowsToShow(table.rows, mostOnTop, volumeOf).length < table.rows.length,
    )
    .flatMap((table) => figureTable(table, most));
}

function noAgents(subject: Subject): Block | undefined {
  const { summary, items, byRole } = subject;
  const { complete, pushes, untrusted, reviewers } = summary;
  if (!complete || byRole.length + pushes.agents.length > 0) return undefined;
  if (items.length === 0)
    return paragraph(
      strong("There is no work in this period."),
      cloneAge(subject),
      " To look further back, use the option ",
      code("window-days"),
      " or ",
      code("since"),
      ".",
    );
  return paragraph(
    strong(untrusted.length + reviewers.length > 0 ? "No counted change is an agent's." : "No agent work was found."),
    " Well-known agents are recognised by themselves. For any other, put a line such as “Agent: fixer” in the pull request's body, add the label agent:fixer, or describe its marks in .github/agent-outcomes.yml. See ",
    link("Attribution", docsUrl("attribution")),
    ".",
  );
}
