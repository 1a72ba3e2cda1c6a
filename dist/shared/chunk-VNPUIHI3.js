import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  storedFlag,
  storedNumber,
  storedOid,
  storedTime
} from "./chunk-GHJENKY7.js";
import {
  markerSchema
} from "./chunk-4DPCOUAP.js";
import {
  ascending,
  groupBy,
  present,
  sum
} from "./chunk-G55PF5ON.js";
import {
  array,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-ACDDX23C.js";

// src/model/local-session.ts
var SESSIONS_FILE = "sessions.json";
var SESSIONS_VERSION = 1;
var LANDING_DAYS = 30;
var FATES = ["landed", "undelivered", "waiting", "no edits", "unknown"];
var landingSchema = object({
  commit: storedOid.describe("The commit that put the change on a counted branch."),
  pullRequest: storedNumber.optional(),
  lines: int().describe("How many of the change's lines the session wrote."),
  share: number().min(0).max(1).describe("How much of the change this machine's sessions account for."),
  engagement: markerSchema.describe("The part of the session that was for this change.")
});
var sessionSchema = object({
  at: storedTime.describe("When it ended."),
  engagement: markerSchema,
  activity: string(),
  edited: storedFlag.describe("It changed files of this repository."),
  linesWritten: int(),
  landings: array(landingSchema),
  rest: markerSchema.optional().describe("The part for edits that came after its last landing, and that have not landed."),
  comparedUntil: storedTime.optional().describe("How far the history went in which its work was last looked for."),
  requests: string().optional().describe("Hashes of a few of its requests' ids, by which a fork's copy is known.")
});
var localSessionsSchema = object({
  version: literal(SESSIONS_VERSION),
  generator: string().optional(),
  repository: string(),
  firstCommit: storedOid.optional().describe("Tells apart two projects of one name that have no remote."),
  sessions: array(sessionSchema).default([])
});

// src/measure/statistics/proportions.ts
var Z_95 = 1.959963984540054;
function ratio(part, whole) {
  return whole > 0 ? part / whole : null;
}
function wilson(events, trials) {
  if (trials === 0) return null;
  const zz = Z_95 ** 2;
  const centre = (events + zz / 2) / (trials + zz);
  const reach = Z_95 * Math.sqrt(events * (trials - events) / trials + zz / 4) / (trials + zz);
  return { low: events === 0 ? 0 : centre - reach, high: events === trials ? 1 : centre + reach };
}

// src/measure/sessions.ts
function sessionOutcomeOf({ session, tag }) {
  if (!tag) return session?.outcome;
  if (tag === "good") return "completed";
  return session?.outcome === "errored" ? "errored" : "abandoned";
}
function sessionFigures(engagements) {
  const sessions = { completed: 0, abandoned: 0, errored: 0, unknown: 0 };
  for (const outcome of present(engagements.map(sessionOutcomeOf))) sessions[outcome]++;
  const known = sessions.completed + sessions.abandoned + sessions.errored;
  const turns = {
    edit: sum(engagements, (one) => one.turns?.edit),
    oneShot: sum(engagements, (one) => one.turns?.oneShot)
  };
  return {
    sessions,
    turns,
    oneShotRate: ratio(turns.oneShot, turns.edit),
    oneShotInterval: wilson(turns.oneShot, turns.edit),
    completedRate: ratio(sessions.completed, known),
    completedInterval: wilson(sessions.completed, known)
  };
}
function pooledCost(rows) {
  const costs = present(rows.map(({ costUsd }) => costUsd));
  return {
    sessions: rows.length,
    unpriced: rows.length - costs.length,
    costUsd: costs.length > 0 ? sum(costs, (dollars) => dollars) : null,
    minCostUsd: sum(rows, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd) || null
  };
}
function poolOf(name, rows) {
  const tokens = (counter) => sum(rows, (row) => row.tokens?.[counter]);
  const { turns, oneShotRate, completedRate } = sessionFigures(rows);
  const repriced = present(rows.map(({ pricedAs }) => pricedAs));
  const byFate = FATES.map((fate) => [fate, pooledCost(rows.filter((row) => row.fate === fate))]);
  const fates = rows[0]?.fate && Object.fromEntries(byFate);
  return {
    name,
    ...pooledCost(rows),
    tokens: {
      input: tokens("input"),
      output: tokens("output"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite")
    },
    turns,
    oneShotRate,
    completedRate,
    pricedAs: repriced[0] && { model: repriced[0].model, ...pooledCost(repriced) },
    fates,
    landedRate: fates && ratio(fates.landed.sessions, rows.length - fates["no edits"].sessions),
    restUsd: fates && sum(rows, ({ restUsd }) => restUsd)
  };
}
function poolsBy(by, rows) {
  return [...groupBy(rows, (row) => row[by] ?? "unknown")].map(([name, own]) => poolOf(name, own)).sort(ascending(({ minCostUsd }) => -(minCostUsd ?? 0)));
}

export {
  SESSIONS_FILE,
  SESSIONS_VERSION,
  LANDING_DAYS,
  localSessionsSchema,
  Z_95,
  ratio,
  wilson,
  sessionFigures,
  poolOf,
  poolsBy
};
