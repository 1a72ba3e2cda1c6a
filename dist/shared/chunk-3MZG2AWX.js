import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  decidedIn
} from "./chunk-MTINTERK.js";
import {
  UNKNOWN,
  dollars,
  integer,
  percent,
  range
} from "./chunk-M4DJYSQ4.js";
import {
  clipped
} from "./chunk-QP3Y5T2N.js";

// src/render/columns.ts
function gates({ gatesPassed, gatesEscalated }) {
  return gatesPassed || gatesEscalated ? `${gatesPassed}/${gatesEscalated}` : UNKNOWN;
}
function outOf(rate, part, whole) {
  return rate === null ? UNKNOWN : `${percent(rate)} (${integer(part)}/${integer(whole)})`;
}
var QUALITY = [
  ["merged", (row) => integer(row.merged)],
  ["closed", (row) => integer(row.closed)],
  ["revert", (row) => integer(row.reverted)],
  ["reject", (row) => integer(row.rejected)],
  ["gate \u2713/\u2717", gates],
  ["accept", (row) => percent(row.acceptRate)],
  ["revert%", (row) => percent(row.revertRate)],
  ["$/merged", (row) => dollars(row.costPerMerged)]
];
var SPEND = [
  ["spend", (row) => dollars(row.spend)],
  ["kept", (row) => integer(row.kept)],
  ["$/kept", (row) => dollars(row.costPerKept)],
  ["undelivered", (row) => integer(row.undelivered)],
  ["cost known", (row) => outOf(row.costCoverage, row.withCost, decidedIn(row))]
];
var BASES = ["reported", "priced", "allocated"].map((basis) => [
  basis,
  (row) => dollars(row.recorded?.[basis] || null)
]);
var SESSIONS = [
  [
    "completed",
    ({ completedRate, sessions }) => outOf(completedRate, sessions.completed, sessions.completed + sessions.abandoned + sessions.errored)
  ],
  ["abandoned", (row) => row.completedRate === null ? UNKNOWN : integer(row.sessions.abandoned)],
  ["errored", (row) => row.completedRate === null ? UNKNOWN : integer(row.sessions.errored)],
  ["one-shot", ({ oneShotRate, turns }) => outOf(oneShotRate, turns.oneShot, turns.edit)]
];
var CI_FAILED = ["CI failed", (row) => integer(row.ciFailed)];
var ACTIVITY = [
  ["accept, 95%", (row) => range(row.acceptInterval)],
  ["revert%, 95%", (row) => range(row.revertInterval)],
  ["open", (row) => integer(row.open)],
  ["approved", (row) => integer(row.approved)],
  CI_FAILED
];
var HEALTH = [
  ["record", (row) => `${row.merged} merged/${row.reverted} reverted`],
  ["health", (row) => row.rotting ? "rotting" : "ok"],
  ...SESSIONS,
  CI_FAILED
];
function grid(first, columns, rows) {
  return {
    header: [first, ...columns.map(([header]) => header)],
    rows: rows.map((row) => [clipped(row.name, 60), ...columns.map(([, cell]) => cell(row))])
  };
}

export {
  QUALITY,
  SPEND,
  BASES,
  SESSIONS,
  ACTIVITY,
  HEALTH,
  grid
};
