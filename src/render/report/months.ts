import type { Population } from "../../measure/populations.js";
import { statedSpend } from "../../measure/stated.js";
import { ascending, groupBy, present, sum, unique } from "../../util/collections.js";
import { dollars, UNKNOWN } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { addDays, dateOf, type Window } from "../../util/time.js";
import { MERGED, PER_KEPT, TOTAL_SPEND } from "../columns.js";
import { aside, type Block, type Inline, section, smallPrint } from "../document.js";
import type { Subject } from "./subject.js";
import { cellOf, moreIn } from "./tables.js";

const MOST_MONTHS = 13;
const MOST_AGENTS = 4;

export const SPEND_LEGEND =
  "≈ marks an estimate, from the costs that are known. ≥ marks what was recorded, where the rest cannot be estimated.";

/** The agents that cost anything, the dearest first. */
export function paidAgents({ rows }: Subject): string[] {
  const costOf = (months: Population[]): number => sum(months, ({ figures }) => statedSpend(figures)?.usd);
  const byAgent = groupBy(
    rows.months.flatMap(({ agents }) => agents),
    ({ figures }) => figures.name,
  );
  return [...byAgent]
    .filter(([, months]) => costOf(months) > 0)
    .sort(ascending(([, months]) => -costOf(months)))
    .map(([name]) => name);
}

/** The days of a month that the window holds, where that is not all of them. */
export function partOf(month: string, { start, last }: Window): string | undefined {
  const from = start.startsWith(month) && !dateOf(start).endsWith("-01") && `from day ${Number(start.slice(8, 10))}`;
  const to = last.startsWith(month) && addDays(last, 1).startsWith(month) && `to day ${Number(last.slice(8, 10))}`;
  return present([from, to]).join(" ") || undefined;
}

export function spendByMonth(subject: Subject, most: number): Block[] {
  const { months } = subject.rows;
  const first = months.findIndex(({ total }) => total.figures.recorded !== null);
  if (first < 0) return [];
  const shown = months.slice(first).slice(-Math.max(1, Math.min(most, MOST_MONTHS)));
  const paid = paidAgents(subject);
  const agents = paid.length > 1 ? paid.slice(0, MOST_AGENTS) : [];
  const columns = [TOTAL_SPEND, MERGED, PER_KEPT];
  const rows = shown.map(({ month, total, agents: own }): Inline[] => {
    const part = partOf(month, subject.window);
    return [
      [month, part ? aside(` (${part})`) : []],
      ...columns.map((column) => cellOf(column, total, month)),
      ...agents.map((name) => {
        const row = own.find(({ figures }) => figures.name === name);
        return row ? cellOf(TOTAL_SPEND, row, `${month}, ${name}`) : UNKNOWN;
      }),
    ];
  });
  const isUnsure = ({ figures }: Population): boolean => (statedSpend(figures)?.is ?? "known") !== "known";
  const notes = present([
    shown.some(({ total, agents: own }) => [total, ...own].some(isUnsure)) && SPEND_LEGEND,
    paid.length > MOST_AGENTS && `Only the ${MOST_AGENTS} dearest agents have a column.`,
    ...otherDollars(subject, paid),
  ]);
  return section("Spend by month", [
    {
      type: "table",
      header: ["month", ...columns.map(({ header }) => header), ...agents.map((name) => clipped(name, 24))],
      meanings: ["", ...columns.map(({ meaning }) => meaning), ...agents.map(() => "This agent's spend")],
      rows,
      textColumns: 1,
    },
    ...moreIn(months.length - first - shown.length, "summary.json"),
    ...(notes.length > 0 ? [smallPrint(notes.join(" "))] : []),
  ]);
}

/** Dollars that a reader who adds up the table would miss, or could not place. */
function otherDollars({ summary, unshared }: Subject, paid: string[]): (string | false)[] {
  const reviewers = summary.reviewers.map(({ name }) => name);
  const unplaced = unshared.filter(({ agent, usd }) => usd > 0 && !paid.includes(agent) && !reviewers.includes(agent));
  const names = clipped(unique(unplaced.map(({ agent }) => agent)).join(", "), 120);
  const [open, reviews] = [summary.total.spendOpen ?? 0, sum(summary.reviewers, ({ spend }) => spend ?? 0)];
  const besides = present([
    open > 0 && `${dollars(open)} on work that is still open`,
    reviews > 0 && `${dollars(reviews)} on reviews`,
  ]);
  return [
    unplaced.length > 0 &&
      `Spend includes ${dollars(sum(unplaced, ({ usd }) => usd))} for ${names}, with no work seen.`,
    besides.length > 0 && `Recorded besides: ${besides.join(" and ")}.`,
  ];
}
