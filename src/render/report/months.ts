import { linesAddedBy } from "../../measure/after-merge.js";
import { statedSpend } from "../../measure/costs/spend.js";
import { type AgentTotals, BASELINE, type Group, type Sides } from "../../measure/groups.js";
import { entriesIn } from "../../measure/selections.js";
import { having } from "../../measure/shares.js";
import { ratio } from "../../measure/statistics/proportions.js";
import { chartedWindow } from "../../measure/trends.js";
import { ascending, present, sum } from "../../util/collections.js";
import { dollars, percent, plural, UNKNOWN } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { addDays, dateOf, monthOf, type Window } from "../../util/time.js";
import { MERGED, PER_KEPT, spendOf, TOTAL_SPEND } from "../columns.js";
import { aside, type Block, behind, type Inline, section, smallPrint } from "../document.js";
import type { Subject } from "./subject.js";
import { cellOf, moreIn } from "./tables.js";

const MOST_MONTHS = 13;
const MOST_AGENTS = 4;
/** The share of lines is not shown if more than this share of agents' or people's changes have no line count. */
const MOST_UNKNOWN_LINES = 0.05;

export const SPEND_LEGEND =
  "≈ marks an estimate, from the costs that are known. ≥ marks a sum that lacks costs which cannot be estimated.";

/** Returns the names of the agents that have any spend, most expensive first. */
export function paidAgents({ summary }: Subject): string[] {
  return summary.period.agents
    .filter(({ stated }) => stated?.usd)
    .sort(ascending(({ stated }) => -(stated?.usd ?? 0)))
    .map(({ name }) => name);
}

/** Describes the part of a month that the window covers, such as “from day 12”. Undefined for a whole month. */
export function partOf(month: string, { start, last }: Window): string | undefined {
  const from = start.startsWith(month) && !dateOf(start).endsWith("-01") && `from day ${Number(start.slice(8, 10))}`;
  const to = last.startsWith(month) && addDays(last, 1).startsWith(month) && `to day ${Number(last.slice(8, 10))}`;
  return present([from, to]).join(" ") || undefined;
}

/**
 * Builds the monthly table of agents' share of merges and pushes. It does not measure productivity, since changes and
 * lines vary in value.
 */
export function volumeByMonth(subject: Subject, most: number): Block[] {
  const { months, period } = subject.groups;
  const first = months.findIndex(({ total, baseline }) => total.figures.merged + baseline.figures.merged > 0);
  const last = monthOf(chartedWindow(subject).last);
  const all = months.slice(first).filter(({ month }) => month <= last);
  if (period.total.figures.merged === 0 || all.length < 2) return [];
  const shown = all.slice(-Math.max(1, Math.min(most, MOST_MONTHS)));
  const merging = period.agents.filter(({ figures }) => figures.merged > 0);
  const agents = merging.length > 1 ? merging.slice(0, MOST_AGENTS).map(({ name }) => name) : [];
  const shares = shown.map(shareOfLines);
  const rows = shown.map(({ month, total, baseline, agents: own }, index): Inline[] => [
    monthCell(month, chartedWindow(subject)),
    cellOf(MERGED, total, month),
    cellOf(MERGED, baseline, `${month}, ${baseline.name}`),
    percent(ratio(total.figures.merged, total.figures.merged + baseline.figures.merged)),
    shares[index] ?? UNKNOWN,
    ...agents.map((agent) => {
      const group = own.find(({ name }) => name === agent);
      return group ? cellOf(MERGED, group, `${month}, ${agent}`) : "0";
    }),
  ]);
  return section("Changes by month", [
    {
      type: "table",
      header: [
        "month",
        "agents",
        BASELINE,
        "share of changes",
        "share of lines",
        ...agents.map((name) => clipped(name, 24)),
      ],
      meanings: [
        "",
        "Merges and pushes with an agent",
        "Merges and pushes with no agent",
        "Agents' share of the merges and pushes. It is no measure of productivity",
        "Agents' share of the lines that were added. ≈ leaves out a few changes whose lines are unknown",
      ],
      rows,
      textColumns: 1,
    },
    ...moreIn(all.length - shown.length, "summary.json"),
  ]);
}

function shareOfLines({ total, baseline }: Sides): string {
  const sides = [total, baseline].map(({ shares }) => having(shares, "merged").map(({ item }) => linesAddedBy(item)));
  const unknown = Math.max(...sides.map((own) => 1 - present(own).length / own.length || 0));
  const [ours = 0, theirs = 0] = sides.map((own) => sum(own, (lines) => lines));
  if (unknown > MOST_UNKNOWN_LINES || ours + theirs === 0) return UNKNOWN;
  return `${unknown > 0 ? "≈" : ""}${percent(ours / (ours + theirs))}`;
}

function monthCell(month: string, window: Window): Inline {
  const part = partOf(month, window);
  return [month, part ? aside(` (${part})`) : []];
}

/** Builds the monthly table of spend. Agents' amounts add up to each month's total, and months to the `all` row. */
export function spendByMonth(subject: Subject, most: number): Block[] {
  const { months, period } = subject.groups;
  const first = months.findIndex(({ total }) => total.figures.stated);
  if (first < 0) return [];
  // Empty months at the end are dropped, since an old clone's history may end long before today.
  const end =
    months.findLastIndex(({ total, baseline }) => total.figures.stated || total.shares[0] || baseline.shares[0]) + 1;
  const shown = months.slice(first, end).slice(-Math.max(1, Math.min(most, MOST_MONTHS)));
  const paid = paidAgents(subject);
  const agents = paid.length > 1 ? paid.slice(0, MOST_AGENTS) : [];
  const others = paid.slice(MOST_AGENTS);
  const columns = [TOTAL_SPEND, MERGED, PER_KEPT];
  const cellsOf = (name: string, { total, agents: own }: AgentTotals): Inline[] => [
    ...columns.map((column) => cellOf(column, total, name)),
    ...agents.map((agent) => {
      const row = own.find(({ figures }) => figures.name === agent);
      return row ? cellOf(TOTAL_SPEND, row, `${name}, ${agent}`) : UNKNOWN;
    }),
    ...(others.length > 0
      ? [
          together(
            name,
            own.filter(({ figures }) => others.includes(figures.name)),
          ),
        ]
      : []),
  ];
  const rows = shown.map(({ month, ...own }): Inline[] => [monthCell(month, subject.window), ...cellsOf(month, own)]);
  const isUnsure = ({ figures }: Group): boolean => (figures.stated?.is ?? "known") !== "known";
  const notes = present([
    [period, ...shown].some(({ total, agents: own }) => [total, ...own].some(isUnsure)) && SPEND_LEGEND,
    subject.isClone && !subject.summary.localSessions && "A clone has no closed work, so what that cost is not in it.",
    otherDollars(subject),
  ]);
  const names = [
    ...agents.map((name) => clipped(name, 24)),
    ...(others.length > 0 ? [plural(others.length, "other")] : []),
  ];
  return section("Spend by month", [
    {
      type: "table",
      header: ["month", ...columns.map(({ header }) => header), ...names],
      meanings: ["", ...columns.map(({ meaning }) => meaning)],
      rows,
      footer: end - first > 1 ? [["all", ...cellsOf("all months", period)]] : [],
      textColumns: 1,
    },
    ...moreIn(end - first - shown.length, "summary.json"),
    ...(notes.length > 0 ? [smallPrint(notes.join(" "))] : []),
  ]);
}

/** The spend of the agents that have no column of their own. */
function together(name: string, agents: Group[]): Inline {
  const entries = entriesIn(...agents);
  const stated = statedSpend(entries);
  return stated
    ? behind(spendOf({ stated }), { title: `${name}, other agents: spend`, first: "dearest", items: () => entries })
    : UNKNOWN;
}

/** Names the recorded spend that the table leaves out: undecided work and reviews. */
function otherDollars({ summary }: Subject): string | false {
  const [open, reviews] = [summary.total.spendOpen ?? 0, sum(summary.reviewers, ({ spend }) => spend ?? 0)];
  const besides = present([
    open > 0 && `${dollars(open)} on work that is not decided yet`,
    reviews > 0 && `${dollars(reviews)} on reviews`,
  ]);
  return besides.length > 0 && `Recorded besides: ${besides.join(" and ")}.`;
}
