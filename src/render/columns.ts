import { decidedIn } from "../measure/figures.js";
import type { Figures } from "../model/summary.js";
import { dollars, integer, percent, range, UNKNOWN } from "../util/numbers.js";
import { clipped } from "../util/text.js";

/** Tables of figures, defined once for the report and the terminal. */

export type Columns = [header: string, cell: (row: Figures) => string][];

export interface Grid {
  header: string[];
  rows: string[][];
}

function gates({ gatesPassed, gatesEscalated }: Figures): string {
  return gatesPassed || gatesEscalated ? `${gatesPassed}/${gatesEscalated}` : UNKNOWN;
}

function outOf(rate: number | null, part: number, whole: number): string {
  return rate === null ? UNKNOWN : `${percent(rate)} (${integer(part)}/${integer(whole)})`;
}

export const QUALITY: Columns = [
  ["merged", (row) => integer(row.merged)],
  ["closed", (row) => integer(row.closed)],
  ["revert", (row) => integer(row.reverted)],
  ["reject", (row) => integer(row.rejected)],
  ["gate ✓/✗", gates],
  ["accept", (row) => percent(row.acceptRate)],
  ["revert%", (row) => percent(row.revertRate)],
  ["$/merged", (row) => dollars(row.costPerMerged)],
];

export const SPEND: Columns = [
  ["spend", (row) => dollars(row.spend)],
  ["kept", (row) => integer(row.kept)],
  ["$/kept", (row) => dollars(row.costPerKept)],
  ["undelivered", (row) => integer(row.undelivered)],
  ["cost known", (row) => outOf(row.costCoverage, row.withCost, decidedIn(row))],
];

export const BASES: Columns = (["reported", "priced", "allocated"] as const).map((basis) => [
  basis,
  (row) => dollars(row.recorded?.[basis] || null),
]);

export const SESSIONS: Columns = [
  [
    "completed",
    ({ completedRate, sessions }) =>
      outOf(completedRate, sessions.completed, sessions.completed + sessions.abandoned + sessions.errored),
  ],
  ["abandoned", (row) => (row.completedRate === null ? UNKNOWN : integer(row.sessions.abandoned))],
  ["errored", (row) => (row.completedRate === null ? UNKNOWN : integer(row.sessions.errored))],
  ["one-shot", ({ oneShotRate, turns }) => outOf(oneShotRate, turns.oneShot, turns.edit)],
];

const CI_FAILED: Columns[number] = ["CI failed", (row) => integer(row.ciFailed)];

export const ACTIVITY: Columns = [
  ["accept, 95%", (row) => range(row.acceptInterval)],
  ["revert%, 95%", (row) => range(row.revertInterval)],
  ["open", (row) => integer(row.open)],
  ["approved", (row) => integer(row.approved)],
  CI_FAILED,
];

export const HEALTH: Columns = [
  ["record", (row) => `${row.merged} merged/${row.reverted} reverted`],
  ["health", (row) => (row.rotting ? "rotting" : "ok")],
  ...SESSIONS,
  CI_FAILED,
];

export function grid(first: string, columns: Columns, rows: Figures[]): Grid {
  return {
    header: [first, ...columns.map(([header]) => header)],
    rows: rows.map((row) => [clipped(row.name, 60), ...columns.map(([, cell]) => cell(row))]),
  };
}
