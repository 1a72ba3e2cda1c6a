import { statedSpend } from "../../measure/costs/spend.js";
import { entriesIn, type Period, type Population } from "../../measure/populations.js";
import { ascending, present, sum } from "../../util/collections.js";
import { dollars, plural, UNKNOWN } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { addDays, dateOf, type Window } from "../../util/time.js";
import { MERGED, PER_KEPT, spendOf, TOTAL_SPEND } from "../columns.js";
import { aside, type Block, behind, type Inline, section, smallPrint } from "../document.js";
import type { Subject } from "./subject.js";
import { cellOf, moreIn } from "./tables.js";

const MOST_MONTHS = 13;
const MOST_AGENTS = 4;

export const SPEND_LEGEND =
  "≈ marks an estimate, from the costs that are known. ≥ marks a sum that lacks costs which cannot be estimated.";

/** The agents that cost anything, the dearest first. */
export function paidAgents({ summary }: Subject): string[] {
  return summary.period.agents
    .filter(({ stated }) => stated?.usd)
    .sort(ascending(({ stated }) => -(stated?.usd ?? 0)))
    .map(({ name }) => name);
}

/** The days of a month that the window holds, where that is not all of them. */
export function partOf(month: string, { start, last }: Window): string | undefined {
  const from = start.startsWith(month) && !dateOf(start).endsWith("-01") && `from day ${Number(start.slice(8, 10))}`;
  const to = last.startsWith(month) && addDays(last, 1).startsWith(month) && `to day ${Number(last.slice(8, 10))}`;
  return present([from, to]).join(" ") || undefined;
}

/** Each row adds up across the agents, and each column down to the last row. */
export function spendByMonth(subject: Subject, most: number): Block[] {
  const { months, period } = subject.rows;
  const first = months.findIndex(({ total }) => total.figures.stated);
  if (first < 0) return [];
  const shown = months.slice(first).slice(-Math.max(1, Math.min(most, MOST_MONTHS)));
  const paid = paidAgents(subject);
  const agents = paid.length > 1 ? paid.slice(0, MOST_AGENTS) : [];
  const others = paid.slice(MOST_AGENTS);
  const columns = [TOTAL_SPEND, MERGED, PER_KEPT];
  const cellsOf = (name: string, { total, agents: own }: Period): Inline[] => [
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
  const rows = shown.map(({ month, ...own }): Inline[] => {
    const part = partOf(month, subject.window);
    return [[month, part ? aside(` (${part})`) : []], ...cellsOf(month, own)];
  });
  const isUnsure = ({ figures }: Population): boolean => (figures.stated?.is ?? "known") !== "known";
  const notes = present([
    [period, ...shown].some(({ total, agents: own }) => [total, ...own].some(isUnsure)) && SPEND_LEGEND,
    subject.isClone && "A clone has no closed work, so what that cost is not in it.",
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
      meanings: ["", ...columns.map(({ meaning }) => meaning), ...names.map((name) => `The spend of ${name}`)],
      rows,
      footer: months.length - first > 1 ? [["all", ...cellsOf("all months", period)]] : [],
      textColumns: 1,
    },
    ...moreIn(months.length - first - shown.length, "summary.json"),
    ...(notes.length > 0 ? [smallPrint(notes.join(" "))] : []),
  ]);
}

/** The spend of the agents that have no column of their own. */
function together(name: string, agents: Population[]): Inline {
  const entries = agents.flatMap(entriesIn);
  const stated = statedSpend(entries);
  return stated
    ? behind(spendOf({ stated }), { title: `${name}, other agents: spend`, items: () => entries })
    : UNKNOWN;
}

/** Dollars that a reader who adds up the table would miss. */
function otherDollars({ summary }: Subject): string | false {
  const [open, reviews] = [summary.total.spendOpen ?? 0, sum(summary.reviewers, ({ spend }) => spend ?? 0)];
  const besides = present([
    open > 0 && `${dollars(open)} on work that is still open`,
    reviews > 0 && `${dollars(reviews)} on reviews`,
  ]);
  return besides.length > 0 && `Recorded besides: ${besides.join(" and ")}.`;
}
