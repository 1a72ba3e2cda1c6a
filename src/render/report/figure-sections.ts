import { REVERT_DAYS } from "../../measure/after-merge.js";
import { reviewEntries } from "../../measure/costs/apply-costs.js";
import { decidedIn } from "../../measure/figures.js";
import type { Group } from "../../measure/groups.js";
import type { Comparison } from "../../model/comparison.js";
import type { Figures } from "../../model/figures.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, plural, UNKNOWN } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import * as column from "../columns.js";
import { type Block, behind, code, folded, smallPrint, table } from "../document.js";
import { SPEND_LEGEND } from "./months.js";
import { HANDFUL, type Subject } from "./subject.js";
import { explained, figureTable, moreIn, renamed, totalRow } from "./tables.js";

/** Builds the detailed tables. Few decisions need them, so each goes in a collapsed section. */
export function figureSections(subject: Subject, most: number): Block[] {
  const { groups, byRole, isClone, workflows } = subject;
  const { by, baseline, pushes, period } = groups;
  const { model: models, harness: harnesses } = by;
  const tableOf = (first: string, columns: column.Columns, own: Group[], footer: Group[] = []): Block[] =>
    own.length > 0 ? figureTable({ first, columns, rows: own, footer }, most) : [];
  const where = (own: Group[], has: (row: Figures) => boolean): Group[] => own.filter(({ figures }) => has(figures));
  const each = (columns: column.Columns, has: (row: Figures) => boolean): Block[] =>
    Object.entries({ ...by, "pushes by": pushes.by.agent }).flatMap(([name, own]) =>
      tableOf(name, columns, where(own, has)),
    );
  const rates = (name: string, own: Group[]): Block[] =>
    isClone
      ? tableOf(name, column.LANDED, own, [baseline])
      : [
          ...tableOf(name, [...column.QUALITY, ...column.INTERVALS], own),
          ...tableOf(
            name,
            column.AFTER_MERGE,
            where(own, ({ settled }) => settled > 0),
            [baseline],
          ),
        ];
  const spend = [...column.SPEND, ...column.BASES];
  const isPaid = ({ stated, spendOpen }: Figures): boolean => Boolean(stated ?? spendOpen);
  const footer = [...totalRow({ total: groups.total, agents: byRole }), baseline];

  return [
    ...folded("Comparisons, like with like", comparisons(subject.summary.comparisons, most)),
    ...folded(
      "By model",
      explained(
        [...rates("model", models), ...tableOf("pushes by model", column.PUSHED, pushes.by.model, [pushes.baseline])],
        "Work whose marks name no model is in no row here.",
      ),
    ),
    ...folded("By harness", rates("harness", harnesses)),
    ...folded("By workflow", [...rates("workflow", workflows), ...tableOf("workflow", column.HEALTH, workflows)]),
    ...folded("By kind of change", kinds(subject)),
    ...folded(
      "People's effort",
      explained(
        tableOf(
          "agent",
          column.EFFORT,
          where(byRole, (row) => (row.untouchedRate ?? row.reviewRounds ?? row.hoursToMerge) !== null),
          footer,
        ),
        "Untouched merges had no request for changes, and no commit by a second author. Review rounds is the mean number of commits that others reviewed. Hours are the median, from ready for review.",
      ),
    ),
    ...folded(
      "Spend",
      explained(
        [
          ...tableOf("agent", spend, where(period.agents, isPaid), totalRow(period)),
          ...Object.entries({ model: models, harness: harnesses, workflow: workflows }).flatMap(([name, own]) =>
            tableOf(name, spend, where(own, isPaid)),
          ),
        ],
        `Spend includes any closed and undelivered work that can be seen. By agent it includes pushes too, and the other tables hold only the pull requests and runs that name one. ${SPEND_LEGEND} Dollars are reported by the agent, priced from tokens, allocated from a fee or a bill, or estimated.`,
      ),
    ),
    ...folded(
      "Sessions",
      explained(
        each(column.SESSIONS, (row) => row.completedRate !== null || row.oneShotRate !== null),
        "Completed means that the session ended normally. One-shot is the share of editing turns in which no file had to be edited again after a command was run.",
      ),
    ),
    ...folded(
      isClone ? "Intervals" : "Intervals, reviews and CI",
      explained(
        tableOf("agent", column.ACTIVITY, byRole, footer),
        "Each range is where the true rate probably lies (a 95% Wilson interval).",
        isClone
          ? ""
          : " CI failed counts pushes to a pull request, however many jobs failed on each. Open counts pull requests that changed within the window, and stale those with no new commit for 30 days, however old.",
      ),
    ),
    ...folded("Reviewers", reviewers(subject, most)),
    ...folded(
      "Untrusted forks",
      explained(
        tableOf("agent", column.QUALITY.slice(0, -1), groups.untrusted),
        "A fork's pull request can claim anything, so these are in no other figure, check or guidance.",
      ),
    ),
  ];
}

function comparisons(made: Comparison[], most: number): Block[] {
  const isSmall = ({ verdict, a, b }: Comparison): boolean =>
    verdict === "cannot-tell-yet" && Math.min(a.pullRequests, b.pullRequests) < 2 * HANDFUL;
  const all = made.filter((one) => !isSmall(one));
  const small = made.length - all.length;
  const rest =
    small > 0
      ? [smallPrint(`Too little like work to tell: ${plural(small, "pair")}, in `, code("summary.json"), ".")]
      : [];
  if (all.length === 0) return rest;
  const both = ({ a, b }: Comparison, cell: (side: Comparison["a"]) => string): string => `${cell(a)} / ${cell(b)}`;
  const hasSessions = all.some(({ a, b }) =>
    [a, b].some((side) => side.completedRate !== null || side.oneShotRate !== null),
  );
  const rows = all
    .slice(0, most)
    .map((one) => [
      `${one.pushes ? "pushes by " : ""}${one.dimension}: ${both(one, (side) => clipped(side.name, 60))}`,
      clipped(one.sentence, 700),
      both(one, (side) => integer(side.pullRequests)),
      ...(hasSessions
        ? [both(one, (side) => percent(side.completedRate)), both(one, (side) => percent(side.oneShotRate))]
        : []),
    ]);
  return [
    smallPrint(
      `This is observation, not an experiment: people choose which work goes to which agent. Each pair is compared only on work of the same kind and size, allowing for the week, the folder and the person. Accept rates are compared only within a role. Merges under ${REVERT_DAYS} days old stay out of revert comparisons. Ranges are 95% intervals, and verdicts allow for how many comparisons are made.`,
    ),
    table(["pair", "result", "compared", ...(hasSessions ? ["completed", "one-shot"] : [])], rows, 2),
    ...moreIn(all.length - most, "summary.json"),
    ...rest,
  ];
}

function kinds({ groups: { kinds: all, total: agents } }: Subject): Block[] {
  const rows = all.flatMap(({ kind, total, baseline }) =>
    present([
      decidedIn(total.figures) > 0 && renamed(total, `${kind}, agents`),
      decidedIn(baseline.figures) > 0 && renamed(baseline, `${kind}, no agent`),
    ]),
  );
  const { MERGED, ACCEPT, REVERT_RATE, STAYED, PER_MERGED, ONE_SHOT } = column;
  const columns = [MERGED, ACCEPT, REVERT_RATE, STAYED, PER_MERGED, ONE_SHOT];
  return decidedIn(agents.figures) > 0 ? figureTable({ first: "kind", columns, rows }, rows.length) : [];
}

function reviewers(subject: Subject, most: number): Block[] {
  const {
    items,
    summary: { reviewers: all },
  } = subject;
  if (all.length === 0) return [];
  const rows = all.slice(0, most).map(({ name, runs, withCost, spend }) => [
    clipped(name, 60),
    behind(integer(runs), {
      title: `${clipped(name, 60)}: reviewed`,
      items: () => items.filter((item) => item.reviewers.some(({ agent }) => agent === name)).reverse(),
    }),
    runs > 0 ? `${integer(withCost)} of ${plural(runs, "run")}` : UNKNOWN,
    behind(dollars(spend), {
      title: `${clipped(name, 60)}: spend on reviews`,
      items: () =>
        reviewEntries(subject)
          .filter(({ agent }) => agent === name)
          .reverse(),
    }),
  ]);
  return [
    table(["reviewer", "runs", "cost known", "recorded spend"], rows),
    ...moreIn(all.length - most, "summary.json"),
  ];
}
