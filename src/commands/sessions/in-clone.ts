import { LOCAL_AGENTS } from "../../collect/logs/find.js";
import { Prices } from "../../collect/logs/prices.js";
import { type Context, type Result, warnOfLogs } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { fateOf } from "../../ledger/local-sessions.js";
import { loadRemembered } from "../../load/folders.js";
import { folderToRead, loadClone } from "../../load/load.js";
import { lineNotes, survivalOf } from "../../measure/after-merge.js";
import { reasonsIncomplete } from "../../measure/completeness.js";
import { sessionGroups } from "../../measure/session-groups.js";
import { poolOf, poolsBy, type SessionPool, type SessionRow } from "../../measure/sessions.js";
import { statedPerKept } from "../../measure/stated.js";
import { observedOf } from "../../measure/work/work-item.js";
import { workItems } from "../../measure/work/work-items.js";
import type { Comparison } from "../../model/comparison.js";
import { sessionsAnswer } from "../../render/answers/sessions.js";
import { periodAsked, repricing } from "./list.js";

interface MeasuredPools {
  pools: SessionPool[];
  comparisons: Comparison[];
}

/** One clone's sessions, each with what became of its work. */
export async function listInClone(options: Options, context: Context): Promise<Result> {
  const isAsked = periodAsked(options, context);
  const loaded = await (options.git
    ? loadClone(options.git, options, context, { folder: folderToRead(options, context), spansSessions: true })
    : loadRemembered(options.from?.[0] ?? "", options, context));
  const { sessions = [], logs, unreadable = 0, warnings = [] } = loaded.local ?? {};
  const priceAs = repricing(options, new Prices(loaded.repositories[0]?.config.prices, context.now));
  const { items } = workItems(loaded);
  const changes = new Map(items.map((item) => [observedOf(item)?.commit, item]));

  const rows = sessions
    .filter(({ at }) => isAsked(at))
    .map((session): SessionRow => {
      const { role: _role, runCostUsd: _whole, ...fields } = session.engagement;
      const landings = session.landings.map(({ commit, pullRequest, lines }) => {
        const item = changes.get(commit);
        const lineSurvival = (item && survivalOf(item)) ?? null;
        return { commit, pullRequest: pullRequest ?? null, lines, kept: item?.kept ?? null, lineSurvival };
      });
      return {
        ...fields,
        activity: session.activity,
        costUsd: fields.costUsd ?? null,
        endedAt: session.at,
        pricedAs: priceAs?.(fields, logs?.get(fields.run)),
        fate: fateOf(session, loaded.window.today),
        linesWritten: session.linesWritten,
        landings,
        restUsd: session.rest?.costUsd ?? session.rest?.minCostUsd,
      };
    });
  warnOfLogs(warnings, context);
  for (const reason of reasonsIncomplete(loaded)) context.warn(`Incomplete. ${reason}`);
  for (const note of rows.length > 0 ? lineNotes({ items, window: loaded.window }) : []) context.warn(note);

  const measured = (
    pools: SessionPool[],
    nameOf: (row: SessionRow) => string,
    dimension?: "agent" | "model",
  ): MeasuredPools => {
    const { groups, comparisons } = sessionGroups(
      loaded,
      items,
      new Map(rows.map((row) => [row.run, nameOf(row)])),
      dimension,
    );
    const withOutcomes = (pool: SessionPool): SessionPool => {
      const figures = groups.find(({ name }) => name === pool.name)?.figures;
      const { kept = 0, settled = 0, lineSurvival = null, stated } = figures ?? {};
      const minCostPerKept = stated?.is === "least" && kept > 0 ? stated.usd / kept : undefined;
      const costPerKept = figures ? statedPerKept(figures) : null;
      return { ...pool, kept, settled, lineSurvival, costPerKept, minCostPerKept };
    };
    return { pools: pools.map(withOutcomes), comparisons };
  };
  const along = (by: NonNullable<Options["by"]>, compares: boolean): MeasuredPools =>
    measured(poolsBy(by, rows), (row) => row[by] ?? "unknown", compares && by !== "activity" ? by : undefined);

  const { by } = options;
  const [all = poolOf("total", rows)] = measured([poolOf("total", rows)], () => "total").pools;
  const total = { ...all, unreadable };
  const { pools: groups, comparisons } = by ? along(by, true) : { pools: undefined, comparisons: [] };
  const none =
    sessions.length > 0
      ? "No session in this clone ended in that period."
      : `No session of ${LOCAL_AGENTS} ran in this clone or its worktrees. Leave out --git to list all of this machine's.`;
  const models = priceAs ? along("model", false).pools : [];
  return {
    text: sessionsAnswer({ rows, total, by, groups, models, comparisons, none }, context.width),
    json: groups ? { total, groups, comparisons } : { total, sessions: rows },
  };
}
