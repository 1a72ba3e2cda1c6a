import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  statedPerKept
} from "./chunk-PDBZA7BZ.js";
import {
  folderToRead,
  loadClone
} from "./chunk-QCAPZDMC.js";
import "./chunk-K76FJ3UA.js";
import {
  Cases,
  compare,
  groupOf,
  rivalsAmong,
  settingOf,
  volumeOf
} from "./chunk-JIE23ZRO.js";
import {
  reasonsIncomplete
} from "./chunk-ORDKY3QC.js";
import "./chunk-K77HR3XV.js";
import "./chunk-AHXJG36P.js";
import {
  workItems
} from "./chunk-UDHQOZAS.js";
import {
  fateOf,
  isCounted,
  lineNotes,
  observedOf,
  sharesBy,
  survivalOf,
  wholeShare
} from "./chunk-XXGV7JF2.js";
import "./chunk-FM3OQRNA.js";
import {
  periodAsked,
  repricing,
  sessionsAnswer
} from "./chunk-MLSRUCD7.js";
import "./chunk-MRY3RLOL.js";
import {
  LOCAL_AGENTS
} from "./chunk-4CIONMSD.js";
import "./chunk-5PS65RHU.js";
import {
  poolOf,
  poolsBy
} from "./chunk-VOES3RCI.js";
import "./chunk-KFCYHGJK.js";
import "./chunk-5O4MWYGJ.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import {
  warnOfLogs
} from "./chunk-XUH6IN2L.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-VOS736IA.js";
import {
  Prices
} from "./chunk-BY3D2SJF.js";
import "./chunk-U4S7JA4K.js";
import "./chunk-UMPXG5PE.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-HCZML5QD.js";
import "./chunk-4AZ7GY6K.js";
import "./chunk-7FV3SOHZ.js";
import "./chunk-YK2DEF6O.js";
import "./chunk-6WFESG6M.js";
import "./chunk-53GGTIDC.js";
import "./chunk-G4AHFRAQ.js";
import {
  SESSION_ID
} from "./chunk-XLHS5WWT.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-NZCF5T3H.js";
import "./chunk-C6XHCI4W.js";
import "./chunk-4JITS4AO.js";
import "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-VYCPN7TZ.js";
import "./chunk-RLD7O4ZB.js";
import {
  count
} from "./chunk-RXWPWVC3.js";
import "./chunk-MK7ZUY22.js";
import "./chunk-64FP3AZF.js";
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
async function listInClone(folder, options, context) {
  const isAsked = periodAsked(options, context);
  const loaded = await loadClone(folder, options, context, { folder: folderToRead(options), spansSessions: true });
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
      landings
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
      const { kept = 0, settled = 0, lineSurvival = null } = figures ?? {};
      return { ...pool, kept, settled, lineSurvival, costPerKept: figures ? statedPerKept(figures) : null };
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
