import { SETTLING_DAYS } from "../../measure/comparisons/strata.js";
import { decidedIn } from "../../measure/figures.js";
import type { Comparison } from "../../model/comparison.js";
import type { Figures, Summary } from "../../model/summary.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, plural } from "../../util/numbers.js";
import { ACTIVITY, BASES, type Columns, grid, HEALTH, QUALITY, SESSIONS, SPEND } from "../columns.js";
import { type Block, code, folded, paragraph, table } from "../document.js";

/** A table of at most `most` rows and then `footer`, with a line on what it leaves out. */
export function figureTable(
  first: string,
  columns: Columns,
  rows: Figures[],
  most: number,
  footer: Figures[] = [],
): Block[] {
  if (rows.length + footer.length === 0) return [];
  const { header, rows: cells } = grid(first, columns, [...rows.slice(0, most), ...footer]);
  return [table(header, cells), ...moreIn(rows.length - most, "summary.json")];
}

export function moreIn(hidden: number, file: string): Block[] {
  return hidden > 0 ? [paragraph(`And ${integer(hidden)} more, in `, code(file), ".")] : [];
}

/** The total is only worth a row where it differs from the one agent's. */
export function totalRow({ agents, total }: Summary): Figures[] {
  return agents.length > 1 ? [total] : [];
}

export function figureSections(summary: Summary, most: number): Block[] {
  const { agents, models, harnesses, workflows, baseline } = summary;
  const dimensions: [string, Figures[]][] = [
    ["agent", agents],
    ["model", models],
    ["harness", harnesses],
    ["workflow", workflows],
  ];
  const each = (columns: Columns, has: (row: Figures) => boolean): Block[] =>
    dimensions.flatMap(([name, rows]) => figureTable(name, columns, rows.filter(has), most));
  const explained = (blocks: Block[], text: string): Block[] => (blocks.length > 0 ? [...blocks, paragraph(text)] : []);
  const rates = (name: string, rows: Figures[]): Block[] =>
    figureTable(name, [...QUALITY, ...ACTIVITY.slice(0, 2)], rows, most);

  return [
    ...folded("Comparisons, like with like", comparisons(summary.comparisons)),
    ...folded("By model", explained(rates("model", models), "Work whose marks name no model is in no row here.")),
    ...folded("By harness", rates("harness", harnesses)),
    ...folded("By workflow", [...rates("workflow", workflows), ...figureTable("workflow", HEALTH, workflows, most)]),
    ...folded("By kind of change", kinds(summary)),
    ...folded(
      "Spend",
      explained(
        each([...SPEND, ...BASES], (row) => row.recorded !== null),
        "Spend includes closed and undelivered work, and estimates an unknown cost from the known ones. The last three columns are the dollars recorded: reported by the agent, priced from tokens at API rates (which a subscription does not pay), or allocated from a flat fee.",
      ),
    ),
    ...folded(
      "Sessions",
      explained(
        each(SESSIONS, (row) => row.completedRate !== null || row.oneShotRate !== null),
        "Completed means that the session ended normally. One-shot is the share of editing turns in which no file had to be edited again after a command was run.",
      ),
    ),
    ...folded(
      "Intervals, reviews and CI",
      explained(
        figureTable("agent", ACTIVITY, agents, most, [...totalRow(summary), baseline]),
        "Each range is where the true rate probably lies (a 95% Wilson interval). CI failed counts heads, however many jobs failed on each. Open counts pull requests that changed within the window.",
      ),
    ),
    ...folded("Reviewers", reviewers(summary, most)),
    ...folded(
      "Untrusted forks",
      explained(
        figureTable("agent", QUALITY.slice(0, -1), summary.untrusted, most),
        "A fork's pull request can claim anything, so these are in no other figure, check or guidance.",
      ),
    ),
  ];
}

function comparisons(all: Comparison[]): Block[] {
  if (all.length === 0) return [];
  const both = ({ a, b }: Comparison, cell: (side: Comparison["a"]) => string): string => `${cell(a)} / ${cell(b)}`;
  const hasSessions = all.some(({ a, b }) =>
    [a, b].some((side) => side.completedRate !== null || side.oneShotRate !== null),
  );
  const rows = all.map((one) => [
    `${one.dimension}: ${both(one, (side) => side.name)}`,
    one.sentence,
    both(one, (side) => integer(side.pullRequests)),
    ...(hasSessions
      ? [both(one, (side) => percent(side.completedRate)), both(one, (side) => percent(side.oneShotRate))]
      : []),
  ]);
  return [
    paragraph(
      `This is observation, not an experiment: people choose which work goes to which agent. Each pair is compared only on work of the same kind and size, and two agents only in the same role. Merges under ${SETTLING_DAYS} days old stay out of revert and cost comparisons. Ranges are 95% intervals, and verdicts allow for how many comparisons are made.`,
    ),
    table(["pair", "result", "compared", ...(hasSessions ? ["completed", "one-shot"] : [])], rows, 2),
  ];
}

function kinds(summary: Summary): Block[] {
  const rows = summary.kinds.flatMap(({ kind, total, baseline }) =>
    present([
      decidedIn(total) > 0 && { ...total, name: `${kind}, agents` },
      decidedIn(baseline) > 0 && { ...baseline, name: `${kind}, no agent` },
    ]),
  );
  const columns = [...QUALITY, ...SESSIONS].filter(([header]) =>
    ["merged", "accept", "revert%", "$/merged", "one-shot"].includes(header),
  );
  return decidedIn(summary.total) > 0 ? figureTable("kind", columns, rows, rows.length) : [];
}

function reviewers({ reviewers: all }: Summary, most: number): Block[] {
  if (all.length === 0) return [];
  const rows = all
    .slice(0, most)
    .map(({ name, runs, withCost, spend }) => [
      name,
      integer(runs),
      `${integer(withCost)} of ${plural(runs, "run")}`,
      dollars(spend),
    ]);
  return [
    table(["reviewer", "runs", "cost known", "recorded spend"], rows),
    ...moreIn(all.length - most, "summary.json"),
  ];
}
