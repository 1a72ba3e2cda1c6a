import { readLocalConfig } from "../../collect/config/local.js";
import { workOf } from "../../collect/logs/engagement.js";
import { LOCAL_AGENTS, type Logs, whyUnread } from "../../collect/logs/find.js";
import { Prices } from "../../collect/logs/prices.js";
import { isWork } from "../../collect/logs/sessions.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { sessionFigures } from "../../measure/sessions.js";
import { type Pool, poolsGrid, type SessionRow, sessionsGrid, sessionsTotal } from "../../render/answers/sessions.js";
import { terminalTable, wrapped } from "../../render/terminal-layout.js";
import { ascending, groupBy, present, sum, unique } from "../../util/collections.js";
import { isoTime } from "../../util/time.js";

const NONE = `No logs are in the usual places of ${LOCAL_AGENTS}. Name a file or folder with --log.`;

/** One unpriced model gives a warning for every session that used it. */
const WARNINGS_SHOWN = 10;

export async function listSessions(
  { sessions, unreadable }: Logs,
  options: Options,
  context: Context,
): Promise<Result> {
  const pricing = {
    prices: new Prices((await readLocalConfig(options.config)).prices, context.now),
    model: options.model,
  };

  const works = sessions
    .sort(ascending(({ endedAt = 0 }) => endedAt))
    .filter(isWork)
    .map((session) => ({ endedAt: session.endedAt, ...workOf([session], pricing, context.now) }));
  const warnings = unique([
    ...pricing.prices.warnings,
    ...unreadable.map((log) => `Left out: ${whyUnread(log)}`),
    ...works.flatMap((work) => work.warnings).toReversed(),
  ]);
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) context.warn(warning);
  if (warnings.length > WARNINGS_SHOWN)
    context.warn(`There are ${warnings.length - WARNINGS_SHOWN} more warnings. Name a log with --log to see its own.`);

  const rows = works.map(
    ({ endedAt, fields, activity }): SessionRow => ({
      ...fields,
      activity,
      costUsd: fields.costUsd ?? null,
      endedAt: endedAt ? isoTime(endedAt) : null,
    }),
  );
  const { by } = options;
  const total = { ...poolOf("total", rows), unreadable: unreadable.length };
  const pools =
    by &&
    [...groupBy(rows, (row) => row[by] ?? "unknown")]
      .map(([name, own]) => poolOf(name, own))
      .sort(ascending(({ minCostUsd }) => -(minCostUsd ?? 0)));
  const table =
    by && pools
      ? terminalTable(poolsGrid(by, pools), context.width)
      : terminalTable(sessionsGrid(rows), context.width, 5);
  return {
    text:
      rows.length > 0 ? `${table}\n\n${wrapped(sessionsTotal(total), context.width)}` : wrapped(NONE, context.width),
    json: pools ? { total, groups: pools } : { total, sessions: rows },
  };
}

function poolOf(name: string, rows: SessionRow[]): Pool {
  const costs = present(rows.map(({ costUsd }) => costUsd));
  const tokens = (counter: keyof Pool["tokens"]): number => sum(rows, (row) => row.tokens?.[counter]);
  const { turns, oneShotRate, completedRate } = sessionFigures(rows);
  return {
    name,
    sessions: rows.length,
    unpriced: rows.length - costs.length,
    costUsd: costs.length > 0 ? sum(costs, (dollars) => dollars) : null,
    minCostUsd: sum(rows, ({ costUsd, minCostUsd }) => costUsd ?? minCostUsd) || null,
    tokens: {
      input: tokens("input"),
      output: tokens("output"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite"),
    },
    turns,
    oneShotRate,
    completedRate,
  };
}
