import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  workOf
} from "./chunk-VQ2GINGL.js";
import {
  LOCAL_AGENTS,
  isWork,
  whyUnread
} from "./chunk-CEM5Z24R.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-6CG34PUP.js";
import {
  Prices
} from "./chunk-Z4DCO767.js";
import "./chunk-6WFESG6M.js";
import {
  terminalTable,
  wrapped
} from "./chunk-ZKWOM35J.js";
import {
  sessionFigures
} from "./chunk-WBOINHDU.js";
import {
  readLocalConfig
} from "./chunk-VSIQX5N7.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-QUD5NYO3.js";
import "./chunk-KO5UVIYQ.js";
import "./chunk-G4AHFRAQ.js";
import {
  UNKNOWN,
  dollars,
  integer,
  percent,
  plural
} from "./chunk-2JOGQLJW.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-5PSXJDA7.js";
import {
  isoTime
} from "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-VYCPN7TZ.js";
import "./chunk-RLD7O4ZB.js";
import {
  ascending,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-RXWPWVC3.js";
import "./chunk-MK7ZUY22.js";
import "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/render/answers/sessions.ts
function oneShot(turns) {
  return turns?.edit ? `${percent(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : UNKNOWN;
}
function atLeast(usd) {
  return usd ? `\u2265${dollars(usd)}` : UNKNOWN;
}
function sessionsGrid(rows) {
  return {
    header: ["ended (UTC)", "agent", "model", "activity", "outcome", "one-shot", "cost"],
    rows: rows.map(({ endedAt, agent, model, activity, session, turns, costUsd, minCostUsd }) => [
      endedAt?.slice(0, 16).replace("T", " ") ?? UNKNOWN,
      agent,
      model ?? UNKNOWN,
      activity,
      session?.outcome ?? "unknown",
      oneShot(turns),
      costUsd === null ? atLeast(minCostUsd) : dollars(costUsd)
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
      pool.unpriced > 0 ? atLeast(pool.minCostUsd) : dollars(pool.costUsd)
    ])
  };
}
function sessionsTotal({
  sessions,
  unpriced,
  unreadable,
  costUsd,
  minCostUsd
}) {
  const usd = minCostUsd ?? costUsd;
  if (usd === null) return `${plural(sessions, "session")}, none with a known cost.`;
  const lacking = present([
    unpriced > 0 && `${integer(unpriced)} unpriced in whole or in part`,
    unreadable > 0 && plural(unreadable, "unreadable log")
  ]);
  const amount = lacking.length > 0 ? `at least ${dollars(usd)}, with ${lacking.join(" and ")}` : dollars(usd);
  return `${plural(sessions, "session")} cost ${amount}. Dollars are at API rates: a subscription pays its fee instead.`;
}

// src/commands/sessions/list.ts
var NONE = `No logs are in the usual places of ${LOCAL_AGENTS}. Name a file or folder with --log.`;
var WARNINGS_SHOWN = 10;
async function listSessions({ sessions, unreadable }, options, context) {
  const pricing = {
    prices: new Prices((await readLocalConfig(options.config)).prices, context.now),
    model: options.model
  };
  const works = sessions.sort(ascending(({ endedAt = 0 }) => endedAt)).filter(isWork).map((session) => ({ endedAt: session.endedAt, ...workOf([session], pricing, context.now) }));
  const warnings = unique([
    ...pricing.prices.warnings,
    ...unreadable.map((log) => `Left out: ${whyUnread(log)}`),
    ...works.flatMap((work) => work.warnings).toReversed()
  ]);
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) context.warn(warning);
  if (warnings.length > WARNINGS_SHOWN)
    context.warn(`There are ${warnings.length - WARNINGS_SHOWN} more warnings. Name a log with --log to see its own.`);
  const rows = works.map(
    ({ endedAt, fields, activity }) => ({
      ...fields,
      activity,
      costUsd: fields.costUsd ?? null,
      endedAt: endedAt ? isoTime(endedAt) : null
    })
  );
  const { by } = options;
  const total = { ...poolOf("total", rows), unreadable: unreadable.length };
  const pools = by && [...groupBy(rows, (row) => row[by] ?? "unknown")].map(([name, own]) => poolOf(name, own)).sort(ascending(({ minCostUsd }) => -(minCostUsd ?? 0)));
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
    minCostUsd: sum(rows, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd) || null,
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
  listSessions
};
