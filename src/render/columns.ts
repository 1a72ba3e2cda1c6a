import { decidedIn } from "../measure/figures.js";
import type { Selection } from "../measure/selections.js";
import { acceptRateWithStale, statedPerKept } from "../measure/stated.js";
import type { Interval } from "../measure/statistics/proportions.js";
import type { Figures } from "../model/figures.js";
import { sum } from "../util/collections.js";
import { dollars, integer, percent, range, rounded, UNKNOWN } from "../util/numbers.js";
import { clipped } from "../util/text.js";
import { aside, type Inline, plainText } from "./document.js";

/** This file defines the table column for each figure once, for Markdown, the HTML page and the terminal. */

/** What the page lists when a figure is clicked: a selection of the row's work, or the row's spend entries. */
export type Listing = Selection | "spend";

export interface Column {
  header: string;
  meaning: string;
  cell: (row: Figures) => Inline;
  /** What the page lists when the cell is clicked. A cell such as `12/1` has a list for each of its numbers. */
  lists?: Listing | Listing[];
}

export type Columns = Column[];

export interface Grid {
  header: string[];
  rows: string[][];
}

function column(header: string, meaning: string, cell: Column["cell"], lists?: Column["lists"]): Column {
  return { header, meaning, cell, lists };
}

function counted(header: string, meaning: string, field: keyof Figures & Selection): Column {
  return column(header, meaning, (row) => integer(row[field]), field);
}

function outOf(rate: number | null, part: number, whole: number): Inline {
  return rate === null ? UNKNOWN : [percent(rate), aside(` (${integer(part)}/${integer(whole)})`)];
}

function within(rate: number | null, interval: Interval | null): Inline {
  return rate === null ? UNKNOWN : [percent(rate), interval ? aside(` (${range(interval).slice(0, -1)})`) : []];
}

function tenths(value: number | null): string {
  if (value === null) return UNKNOWN;
  return value < 100 ? rounded(value, 1).toFixed(1) : integer(rounded(value, 0));
}

const SPEND_SIGNS = { known: "", estimate: "≈", least: "≥" };

/** Formats a row's spend. `≈` marks an estimate, and `≥` marks a lower bound, where some costs are unknown. */
export function spendOf({ stated }: Pick<Figures, "stated">, written: (usd: number) => string = dollars): string {
  return stated ? SPEND_SIGNS[stated.is] + written(stated.usd) : UNKNOWN;
}

export function perKeptOf(row: Figures): string {
  const perKept = statedPerKept(row);
  return row.stated && perKept !== null ? SPEND_SIGNS[row.stated.is] + dollars(perKept) : UNKNOWN;
}

export const MERGED = counted("merged", "Changes that reached a counted branch", "merged");
export const ACCEPT = column(
  "accept",
  "The share of decided pull requests that merged",
  (row) => percent(row.acceptRate),
  "decided",
);
const REVERTED = counted("revert", "Merges that were reverted", "reverted");
export const REVERT_RATE = column(
  "revert%",
  "The share of merges that were reverted",
  (row) => percent(row.revertRate),
  "reverted",
);
export const PER_MERGED = column(
  "$/merged",
  "The mean cost of the merges whose cost is known",
  (row) => dollars(row.costPerMerged),
  "merged at a known cost",
);

export const QUALITY: Columns = [
  MERGED,
  counted("closed", "Closed unmerged, with no changes requested", "closed"),
  REVERTED,
  counted("reject", "Closed with changes requested", "rejected"),
  column(
    "gate ✓/✗",
    "Quality gates passed and escalated",
    ({ gatesPassed, gatesEscalated }) => (gatesPassed || gatesEscalated ? `${gatesPassed}/${gatesEscalated}` : UNKNOWN),
    ["gates passed", "gates escalated"],
  ),
  ACCEPT,
  REVERT_RATE,
  PER_MERGED,
];

export const STAYED = column(
  "lines stayed",
  "The mean share of a change's lines that were still there after 30 days",
  (row) => within(row.lineSurvival, row.lineSurvivalInterval),
  "settled",
);

export const AFTER_MERGE: Columns = [
  column(
    "settled",
    "Changes that are 30 days old, and whose lines are measured",
    (row) => integer(row.settled || null),
    "settled",
  ),
  STAYED,
  column(
    "rewritten",
    "The share of settled changes that lost over half of their lines. Rewritten does not mean bad, since prototypes are meant to be replaced",
    (row) => within(row.rewriteRate, row.rewriteInterval),
    "rewritten",
  ),
  column(
    "fixed",
    "The share of changes that a later one named as its cause, or that lost lines to a fix within 14 days. The second is only probable, and grows with a change's size",
    (row) => within(row.fixRate, row.fixInterval),
    "fixed",
  ),
];

/** The columns for clones and for pushes, where only work that reached the branch can be seen. */
export const LANDED: Columns = [MERGED, REVERTED, REVERT_RATE, ...AFTER_MERGE, PER_MERGED];

export const PUSHED: Columns = [
  { ...MERGED, header: "pushed", meaning: "Commits that no pull request landed" },
  ...LANDED.slice(1, -1),
  { ...PER_MERGED, header: "$/push", meaning: "The mean cost of the pushes whose cost is known" },
];

export const EFFORT: Columns = [
  MERGED,
  column(
    "untouched",
    "The share of merges with no request for changes, and no commit by a second author",
    (row) => percent(row.untouchedRate),
    "untouched",
  ),
  column("review rounds", "The mean number of commits that others reviewed", (row) => tenths(row.reviewRounds)),
  column("hours to merge", "The median, from ready for review", (row) => tenths(row.hoursToMerge)),
];

export const TOTAL_SPEND = column(
  "spend",
  "All spend, with any on closed and undelivered work that can be seen",
  spendOf,
  "spend",
);
export const PER_KEPT = column("$/kept", "Spend for each change that merged and stayed in", perKeptOf, "kept");

export const SPEND: Columns = [
  TOTAL_SPEND,
  counted("kept", "Merged and still in", "kept"),
  PER_KEPT,
  counted("undelivered", "Runs that led to no pull request", "undelivered"),
  column(
    "cost known",
    "The share of decided pull requests whose cost is known",
    (row) => outOf(row.costCoverage, row.withCost, decidedIn(row)),
    "with a known cost",
  ),
];

export const BASES: Columns = [
  column("still open", "Recorded on work that is not decided yet", (row) => dollars(row.spendOpen || null), "open"),
  column("reported", "Recorded as the agent reported it", (row) => dollars(row.recorded?.reported || null)),
  column("priced", "Priced from tokens at API rates", (row) => dollars(row.recorded?.priced || null)),
  column("allocated", "Shared out from a fee or a bill", (row) => dollars(row.recorded?.allocated || null)),
  column("estimated", "Estimated from the same agent's like work", ({ stated, recorded }) =>
    dollars(rounded((stated?.usd ?? 0) - sum(Object.values(recorded ?? {}), (usd) => usd), 6) || null),
  ),
];

export const ONE_SHOT = column(
  "one-shot",
  "The share of editing turns that needed no retry",
  ({ oneShotRate, turns }) => outOf(oneShotRate, turns.oneShot, turns.edit),
);

export const SESSIONS: Columns = [
  column(
    "completed",
    "The share of sessions that ended normally",
    ({ completedRate, sessions }) =>
      outOf(completedRate, sessions.completed, sessions.completed + sessions.abandoned + sessions.errored),
    "completed",
  ),
  ...(["abandoned", "errored"] as const).map((how) =>
    column(
      how,
      `Sessions that ${how === "errored" ? how : `were ${how}`}`,
      (row) => (row.completedRate === null ? UNKNOWN : integer(row.sessions[how])),
      how,
    ),
  ),
  ONE_SHOT,
];

const CI_FAILED = column(
  "CI failed",
  "Pushes to a pull request on which a check failed",
  (row) => integer(row.ciFailed),
  "with failed checks",
);

export const INTERVALS: Columns = [
  column("accept, 95%", "Where the true accept rate probably lies", (row) => range(row.acceptInterval)),
  column("revert%, 95%", "Where the true revert rate probably lies", (row) => range(row.revertInterval)),
];

export const ACTIVITY: Columns = [
  ...INTERVALS,
  counted("open", "Open, and changed within the window", "open"),
  counted("stale", "Open with no new commit for 30 days, however old", "stale"),
  column("accept if stale closed", "The accept rate, had the stale ones been closed", (row) =>
    row.stale ? percent(acceptRateWithStale(row)) : UNKNOWN,
  ),
  counted("approved", "Approved by a person", "approved"),
  CI_FAILED,
];

export const HEALTH: Columns = [
  column("record", "Merged and reverted", (row) => `${row.merged} merged/${row.reverted} reverted`, [
    "merged",
    "reverted",
  ]),
  column(
    "health",
    "Rotting where over half of its recent merges were reverted, unmerged where hardly any merged, or the alert that it has",
    (row) => row.health?.replace("-", " ") ?? UNKNOWN,
  ),
  ...SESSIONS,
  CI_FAILED,
];

export function grid(first: string, columns: Columns, rows: Figures[]): Grid {
  return {
    header: [first, ...columns.map(({ header }) => header)],
    rows: rows.map((row) => [clipped(row.name, 60), ...columns.map(({ cell }) => plainText(cell(row)))]),
  };
}
