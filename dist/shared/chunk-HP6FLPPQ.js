import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  terminalTable,
  wrapped
} from "./chunk-OV7C7SUB.js";
import {
  LOCAL_AGENTS,
  whyUnread
} from "./chunk-FNNZGZKL.js";
import {
  windowOf
} from "./chunk-IS2GVX6C.js";
import {
  LANDING_DAYS,
  poolOf,
  poolsBy
} from "./chunk-VNPUIHI3.js";
import {
  readLocalConfig
} from "./chunk-VARMPOWI.js";
import {
  warnOfLogs
} from "./chunk-NP3WRDSS.js";
import {
  Prices
} from "./chunk-HYAWPC5W.js";
import {
  spendOf,
  workOf
} from "./chunk-IWVNWD5J.js";
import {
  isWork
} from "./chunk-K7SZON4U.js";
import {
  NO_TOKENS
} from "./chunk-6WFESG6M.js";
import {
  UNKNOWN,
  dollars,
  integer,
  percent,
  plural,
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  dateOf,
  isInside,
  isoTime
} from "./chunk-R2RZ24HT.js";
import {
  ascending,
  modelName,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  UserError,
  quoted
} from "./chunk-ACDDX23C.js";

// src/render/answers/sessions.ts
var MOST_LANDINGS_NAMED = 2;
function sessionsAnswer(list, width) {
  const { rows, total, by, groups, comparisons = [], none } = list;
  if (rows.length === 0) return wrapped(none, width);
  const table = by && groups ? terminalTable(gridOf(poolColumns(by, total), groups), width) : terminalTable(gridOf(sessionColumns(total), rows), width, total.fates ? 6 : 5);
  const paragraphs = present([
    totalSentence(total),
    total.fates && fateSentences(total, total.fates),
    total.pricedAs && repricedSentences(list, total.pricedAs),
    ...comparisons.map(({ sentence }) => sentence),
    total.fates && by && by !== "activity" && comparisons.length === 0 && `There is no verdict, since that takes two ${by}s with three landed changes each.`
  ]);
  return [table, ...paragraphs.map((text) => wrapped(text, Math.min(width, 120)))].join("\n\n");
}
function gridOf(columns, rows) {
  return { header: columns.map(([header]) => header), rows: rows.map((row) => columns.map(([, cell]) => cell(row))) };
}
function sessionColumns({ fates, pricedAs }) {
  return present([
    ["ended (UTC)", ({ endedAt }) => endedAt?.slice(0, 16).replace("T", " ") ?? UNKNOWN],
    ["agent", ({ agent }) => agent],
    ["model", ({ model }) => model ?? UNKNOWN],
    ["activity", ({ activity }) => activity],
    ["outcome", ({ session }) => session?.outcome ?? "unknown"],
    fates && ["landed in", landedIn],
    fates && ["lines landed", linesLanded],
    fates && ["stayed", stayed],
    ["one-shot", ({ turns }) => oneShot(turns)],
    ["cost", costOf],
    pricedAs && [`as ${pricedAs.model}`, (row) => costOf(row.pricedAs)]
  ]);
}
function poolColumns(by, { fates, pricedAs }) {
  return present([
    [by, ({ name }) => name],
    ["sessions", ({ sessions }) => integer(sessions)],
    ["completed", ({ completedRate }) => percent(completedRate)],
    ["one-shot", ({ turns }) => oneShot(turns)],
    ["unpriced", ({ unpriced }) => integer(unpriced)],
    ["cost", costOf],
    pricedAs && [`as ${pricedAs.model}`, (pool) => costOf(pool.pricedAs)],
    fates && ["landed", landedShare],
    fates && ["stayed", ({ lineSurvival }) => percent(lineSurvival ?? null)],
    fates && ["kept", ({ kept }) => integer(kept ?? null)],
    fates && ["$/kept", perKept]
  ]);
}
function landedShare({ landedRate = null, fates, sessions }) {
  if (landedRate === null || !fates) return UNKNOWN;
  const bound = fates.waiting.sessions + fates.unknown.sessions > 0 ? "\u2265" : "";
  return `${bound}${percent(landedRate)} (${fates.landed.sessions}/${sessions - fates["no edits"].sessions})`;
}
function perKept({ costPerKept, minCostPerKept }) {
  return costOf({ costUsd: costPerKept, minCostUsd: minCostPerKept });
}
function oneShot(turns) {
  return turns?.edit ? `${percent(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : UNKNOWN;
}
function costOf({
  costUsd = null,
  minCostUsd,
  unpriced
} = {}) {
  if (costUsd !== null && !unpriced) return dollars(costUsd);
  return minCostUsd ? `\u2265${dollars(minCostUsd)}` : UNKNOWN;
}
function landedIn({ fate, landings = [] }) {
  if (landings.length === 0) return fate ?? UNKNOWN;
  const named = landings.slice(0, MOST_LANDINGS_NAMED).map(
    ({ pullRequest, commit, kept }) => (pullRequest ? `#${pullRequest}` : commit.slice(0, 7)) + (kept === false ? " (reverted)" : "")
  );
  return named.join(" ") + (landings.length > named.length ? ` +${landings.length - named.length}` : "");
}
function linesLanded({ linesWritten, landings = [] }) {
  return linesWritten ? `${integer(sum(landings, ({ lines }) => lines))}/${integer(linesWritten)}` : UNKNOWN;
}
function stayed({ landings = [] }) {
  const settled = landings.filter(({ lineSurvival }) => lineSurvival !== null);
  const weight = sum(settled, ({ lines }) => lines || 1);
  return percent(
    weight > 0 ? sum(settled, ({ lines, lineSurvival }) => (lines || 1) * (lineSurvival ?? 0)) / weight : null
  );
}
function totalSentence({ sessions, unpriced, unreadable, costUsd, minCostUsd, fates }) {
  const usd = minCostUsd ?? costUsd;
  const which = `${plural(sessions, "session")}${fates ? " of this machine in this clone" : ""}`;
  if (usd === null) return `${which}, none with a known cost.`;
  const lacking = present([
    unpriced > 0 && `${integer(unpriced)} unpriced in whole or in part`,
    unreadable > 0 && plural(unreadable, "unreadable log")
  ]);
  const amount = lacking.length > 0 ? `at least ${dollars(usd)}, with ${lacking.join(" and ")}` : dollars(usd);
  return `${which} cost ${amount}. Dollars are at API rates: a subscription pays its fee instead.`;
}
function fateSentences(total, fates) {
  const { kept = 0, lineSurvival, restUsd } = total;
  const words = {
    landed: "landed",
    undelivered: `edited and landed nothing in ${LANDING_DAYS} days`,
    waiting: "waiting to be pushed and merged",
    "no edits": "edited nothing",
    unknown: "cannot be judged, since the clone or the log does not show enough"
  };
  const parts = Object.entries(words).flatMap(([fate, text]) => {
    const own = fates[fate];
    return own.sessions > 0 ? `${integer(own.sessions)} ${text} (${costOf(own)})` : [];
  });
  return present([
    `Of these, ${new Intl.ListFormat("en").format(parts)}.`,
    restUsd ? `Those that landed spent ${dollars(restUsd)} of that on later edits that have not.` : void 0,
    kept > 0 && `${plural(kept, "change is", "changes are")} still in${perKept(total) === UNKNOWN ? "" : `, at ${perKept(total)} each, counting any work that did not land`}.`,
    typeof lineSurvival === "number" && `On average, ${percent(lineSurvival)} of a change's lines stayed 30 days.`
  ]).join(" ");
}
function repricedSentences({ models, total }, { model, minCostUsd: costUsd, unpriced }) {
  const amount = costUsd === null ? "an unknown amount" : `${unpriced > 0 ? "at least " : ""}${dollars(costUsd)}`;
  const price = `At the prices of ${model}, the same tokens would cost ${amount}. Another model may use more of them.`;
  const own = models.find(({ name }) => name === model);
  if (!own) return `${price} No session here ran on ${model}, so nothing shows how its work would fare.`;
  const facts = present([
    own.completedRate !== null && `${percent(own.completedRate)} completed`,
    own.oneShotRate !== null && `${percent(own.oneShotRate)} of turns one-shot`,
    typeof own.landedRate === "number" && `${landedShare(own)} landed`,
    typeof own.lineSurvival === "number" && `${percent(own.lineSurvival)} of lines stayed`,
    perKept(own) !== UNKNOWN && `${perKept(own)} for each kept change`
  ]);
  const more = total.fates ? "" : " Add --git to see whether their work stayed.";
  return `${price} It has ${plural(own.sessions, "session")} here${facts.length > 0 ? `: ${facts.join(", ")}` : ""}.${more}`;
}

// src/commands/sessions/list.ts
async function listLogs({ sessions, unreadable }, options, context) {
  const prices = new Prices((await readLocalConfig(options.config)).prices, context.now);
  const [isAsked, priceAs] = [periodAsked(options, context), repricing(options, prices)];
  const works = sessions.sort(ascending(({ endedAt = 0 }) => endedAt)).filter((session) => isWork(session) && isAsked(isoTime(session.endedAt ?? 0))).map((session) => ({ session, ...workOf([session], { prices, model: options.model }, context.now) }));
  const rows = works.map(
    ({ session, fields, activity }) => ({
      ...fields,
      activity,
      costUsd: fields.costUsd ?? null,
      endedAt: session.endedAt ? isoTime(session.endedAt) : null,
      pricedAs: priceAs?.(fields, session)
    })
  );
  const leftOut = unreadable.map((log) => `Left out: ${whyUnread(log)}`);
  warnOfLogs(unique([...prices.warnings, ...leftOut, ...works.flatMap((work) => work.warnings).toReversed()]), context);
  const total = { ...poolOf("total", rows), unreadable: unreadable.length };
  const groups = options.by && poolsBy(options.by, rows);
  const models = priceAs ? poolsBy("model", rows) : [];
  const none = sessions.length > 0 && (options.since ?? options.until) ? "No session ended in that period." : `No logs are in the usual places of ${LOCAL_AGENTS}. Name a file or folder with --log.`;
  return {
    text: sessionsAnswer({ rows, total, by: options.by, groups, models, none }, context.width),
    json: groups ? { total, groups } : { total, sessions: rows }
  };
}
function periodAsked(options, context) {
  const { since, until } = options;
  if (!since) return (at) => !until || dateOf(at) <= dateOf(until);
  const window = windowOf(options, context);
  return (at) => isInside(window, at);
}
function repricing({ "price-as": asked }, prices) {
  if (asked === void 0) return void 0;
  if (prices.of({ id: "", ...NO_TOKENS, input: 1 }, asked) === "model") {
    throw new UserError(
      `price-as: the model ${quoted(asked)} has no known price. Check its name, or add it under prices: in the configuration.`
    );
  }
  const model = modelName(asked) ?? asked;
  return ({ tokens, costUsd }, log) => {
    const lines = log && spendOf(log, { prices }).lines;
    const usage = lines?.map((line) => line.usage) ?? [{ id: "", isSum: true, ...NO_TOKENS, ...tokens }];
    const isWhole = log ? log.gaps.length === 0 && !lines?.some(({ quote }) => quote === "partial" || quote === "zeros") : costUsd !== void 0;
    const quotes = usage.map((one) => prices.of({ ...one, at: void 0, tier: void 0 }, asked));
    const lacking = quotes.find((quote) => typeof quote === "string" && quote.startsWith("cache"));
    if (lacking)
      throw new UserError(
        `price-as: these sessions need the rate ${lacking}. Add it to ${quoted(asked)} under prices: in the configuration.`
      );
    const known = present(quotes.map((quote) => typeof quote === "number" && quote));
    const usd = rounded(sum(known, Number), 8) || null;
    return isWhole && known.length === quotes.length ? { model, costUsd: usd } : { model, costUsd: null, minCostUsd: usd ?? void 0 };
  };
}

export {
  sessionsAnswer,
  listLogs,
  periodAsked,
  repricing
};
