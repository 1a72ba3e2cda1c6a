import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Prices,
  readLocalSessions,
  readSessions,
  workOf
} from "./chunk-6HEQAMDW.js";
import "./chunk-G4AHFRAQ.js";
import {
  terminalTable,
  wrapped
} from "./chunk-SYXU5KZI.js";
import "./chunk-UF4DVCKY.js";
import {
  UNKNOWN,
  dollars,
  integer,
  isoTime,
  percent,
  plural,
  readLocalConfig,
  sessionFigures
} from "./chunk-M4DJYSQ4.js";
import {
  ascending,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-WAMMNGGD.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import "./chunk-6KE5KV7M.js";

// src/render/answers/sessions.ts
function oneShot(turns) {
  return turns?.edit ? `${percent(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : UNKNOWN;
}
function sessionsGrid(rows) {
  return {
    header: ["ended (UTC)", "agent", "model", "activity", "outcome", "one-shot", "cost"],
    rows: rows.map(({ endedAt, agent, model, activity, session, turns, costUsd }) => [
      endedAt?.slice(0, 16).replace("T", " ") ?? UNKNOWN,
      agent,
      model ?? UNKNOWN,
      activity,
      session?.outcome ?? "unknown",
      oneShot(turns),
      dollars(costUsd)
    ])
  };
}
function poolsGrid(by, pools) {
  return {
    header: [by, "sessions", "completed", "one-shot", "unpriced", "cost"],
    rows: pools.map((pool) => [
      pool.name,
      integer(pool.sessions),
      percent(pool.completedRate),
      oneShot(pool.turns),
      integer(pool.unpriced),
      dollars(pool.costUsd)
    ])
  };
}
function sessionsTotal({ sessions, unpriced, costUsd }) {
  if (costUsd === null) return `${plural(sessions, "session")}, none with a known cost.`;
  const rest = unpriced > 0 ? `, not counting ${integer(unpriced)} unpriced` : "";
  return `${plural(sessions, "session")} cost ${dollars(costUsd)}${rest}. Dollars are API-equivalent estimates: a subscription pays its fee instead.`;
}

// src/commands/sessions.ts
var NONE = "No logs of Claude Code, Codex, Gemini CLI or Copilot CLI are in their usual places. Name a file or folder with --log.";
async function run(options, context) {
  const pricing = {
    prices: new Prices((await readLocalConfig(options.config)).prices, context.now),
    model: options.model
  };
  context.progress("Reading logs");
  const sessions = (options.log ? readSessions(options.log) : readLocalSessions(context.env)).sort(
    ascending(({ endedAt = 0 }) => endedAt)
  );
  const works = sessions.filter(({ usage, total: total2, state }) => usage.length > 0 || total2 || state.messages > 1).map((session) => ({ endedAt: session.endedAt, ...workOf([session], pricing, context.now) }));
  for (const warning of unique(works.flatMap(({ warnings }) => warnings))) context.warn(warning);
  const rows = works.map(
    ({ endedAt, fields, activity }) => ({
      ...fields,
      activity,
      costUsd: fields.costUsd ?? null,
      endedAt: endedAt ? isoTime(endedAt) : null
    })
  );
  const { by } = options;
  const total = poolOf("total", rows);
  const pools = by && [...groupBy(rows, (row) => row[by] ?? "unknown")].map(([name, own]) => poolOf(name, own)).sort(ascending(({ costUsd }) => -(costUsd ?? 0)));
  const table = by && pools ? terminalTable(poolsGrid(by, pools), context.width) : terminalTable(sessionsGrid(rows), context.width, 5);
  return {
    text: rows.length > 0 ? `${table}

${wrapped(sessionsTotal(total), context.width)}` : wrapped(NONE, context.width),
    json: pools ? { total, groups: pools } : { total, sessions: rows }
  };
}
function poolOf(name, rows) {
  const costs = present(rows.map(({ costUsd }) => costUsd));
  const tokens = (counter) => sum(rows, (row) => row.tokens?.[counter]);
  const { turns, oneShotRate, completedRate } = sessionFigures(rows);
  return {
    name,
    sessions: rows.length,
    unpriced: rows.length - costs.length,
    costUsd: costs.length > 0 ? sum(costs, (dollars2) => dollars2) : null,
    tokens: {
      input: tokens("input"),
      output: tokens("output"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite")
    },
    turns,
    oneShotRate,
    completedRate
  };
}
export {
  run
};
