import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  statedPerKept
} from "./chunk-UEZVQDMI.js";
import {
  folderToRead,
  loadClone
} from "./chunk-2TTMZTV4.js";
import "./chunk-7RBMD7JJ.js";
import "./chunk-7NWAHWY6.js";
import {
  Cases,
  compare,
  groupOf,
  rivalsAmong,
  settingOf,
  volumeOf
} from "./chunk-LQFR46OV.js";
import {
  loadRemembered,
  reasonsIncomplete,
  workItems
} from "./chunk-BEILHBIR.js";
import {
  fateOf,
  isCounted,
  lineNotes,
  observedOf,
  sharesBy,
  survivalOf,
  wholeShare
} from "./chunk-35N63Z4Y.js";
import "./chunk-47Z4RGQT.js";
import {
  periodAsked,
  repricing,
  sessionsAnswer
} from "./chunk-HP6FLPPQ.js";
import "./chunk-OV7C7SUB.js";
import {
  LOCAL_AGENTS
} from "./chunk-FNNZGZKL.js";
import "./chunk-IS2GVX6C.js";
import {
  poolOf,
  poolsBy
} from "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import {
  warnOfLogs
} from "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import "./chunk-DKNGYLQC.js";
import {
  Prices
} from "./chunk-HYAWPC5W.js";
import "./chunk-WSSTPLDU.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-IWVNWD5J.js";
import "./chunk-K7SZON4U.js";
import "./chunk-FKZ56OLR.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import {
  SESSION_ID
} from "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  count
} from "./chunk-G55PF5ON.js";
import "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/measure/session-groups.ts
function sessionGroups(input, items, names, dimension) {
  const counted = items.filter(isCounted);
  const nameOf = ({ run = "" }) => names.get(run) ?? names.get(SESSION_ID.exec(run)?.[0]);
  const groups = [...sharesBy(counted, nameOf)].map(([name, shares]) => groupOf(name, shares, true)).sort((a, b) => volumeOf(b) - volumeOf(a));
  if (!dimension) return { groups, comparisons: [] };
  const rest = counted.filter((item) => observedOf(item) && !item.makers.some(nameOf));
  const others = [...groups, groupOf("other work", rest.map(wholeShare), true)];
  const pairs = rivalsAmong(groups).map(([a, b]) => {
    const shares = [...a.shares, ...b.shares];
    return { dimension, a, b, others, pushes: count(shares, ({ item }) => item.push) * 2 > shares.length || void 0 };
  });
  return { groups, comparisons: compare(pairs, settingOf(input, new Cases())).map(({ comparison }) => comparison) };
}

// src/commands/sessions/in-clone.ts
async function listInClone(options, context) {
  const isAsked = periodAsked(options, context);
  const loaded = await (options.git ? loadClone(options.git, options, context, { folder: folderToRead(options, context), spansSessions: true }) : loadRemembered(options.from?.[0] ?? "", options, context));
  const { sessions = [], logs, unreadable = 0, warnings = [] } = loaded.local ?? {};
  const priceAs = repricing(options, new Prices(loaded.repositories[0]?.config.prices, context.now));
  const { items } = workItems(loaded);
  const changes = new Map(items.map((item) => [observedOf(item)?.commit, item]));
  const rows = sessions.filter(({ at }) => isAsked(at)).map((session) => {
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
      restUsd: session.rest?.costUsd ?? session.rest?.minCostUsd
    };
  });
  warnOfLogs(warnings, context);
  for (const reason of reasonsIncomplete(loaded)) context.warn(`Incomplete. ${reason}`);
  for (const note of rows.length > 0 ? lineNotes({ items, window: loaded.window }) : []) context.warn(note);
  const measured = (pools, nameOf, dimension) => {
    const { groups: groups2, comparisons: comparisons2 } = sessionGroups(
      loaded,
      items,
      new Map(rows.map((row) => [row.run, nameOf(row)])),
      dimension
    );
    const withOutcomes = (pool) => {
      const figures = groups2.find(({ name }) => name === pool.name)?.figures;
      const { kept = 0, settled = 0, lineSurvival = null, stated } = figures ?? {};
      const minCostPerKept = stated?.is === "least" && kept > 0 ? stated.usd / kept : void 0;
      const costPerKept = figures ? statedPerKept(figures) : null;
      return { ...pool, kept, settled, lineSurvival, costPerKept, minCostPerKept };
    };
    return { pools: pools.map(withOutcomes), comparisons: comparisons2 };
  };
  const along = (by2, compares) => measured(poolsBy(by2, rows), (row) => row[by2] ?? "unknown", compares && by2 !== "activity" ? by2 : void 0);
  const { by } = options;
  const [all = poolOf("total", rows)] = measured([poolOf("total", rows)], () => "total").pools;
  const total = { ...all, unreadable };
  const { pools: groups, comparisons } = by ? along(by, true) : { pools: void 0, comparisons: [] };
  const none = sessions.length > 0 ? "No session in this clone ended in that period." : `No session of ${LOCAL_AGENTS} ran in this clone or its worktrees. Leave out --git to list all of this machine's.`;
  const models = priceAs ? along("model", false).pools : [];
  return {
    text: sessionsAnswer({ rows, total, by, groups, models, comparisons, none }, context.width),
    json: groups ? { total, groups, comparisons } : { total, sessions: rows }
  };
}
export {
  listInClone
};
