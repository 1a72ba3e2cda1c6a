import { readLocalConfig } from "../../collect/config/local.js";
import { summaryOfSessions } from "../../collect/logs/engagement.js";
import { LOCAL_AGENTS, type Logs, whyUnread } from "../../collect/logs/find.js";
import { Prices } from "../../collect/logs/prices.js";
import { isWork, type Session } from "../../collect/logs/sessions.js";
import { spendOf } from "../../collect/logs/spend.js";
import { NO_TOKENS, type Usage } from "../../collect/logs/usage.js";
import { type Context, type Result, warnOfLogs, windowOf } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { poolOf, poolsBy, type SessionRow } from "../../measure/sessions.js";
import type { Marker } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { sessionsAnswer } from "../../render/answers/sessions.js";
import { ascending, present, sum, unique } from "../../util/collections.js";
import { quoted, UserError } from "../../util/errors.js";
import { rounded } from "../../util/numbers.js";
import { dateOf, isInside, isoTime } from "../../util/time.js";

export async function listLogs({ sessions, unreadable }: Logs, options: Options, context: Context): Promise<Result> {
  const prices = new Prices((await readLocalConfig(options.config)).prices, context.now);
  const [isAsked, priceAs] = [periodAsked(options, context), repricing(options, prices)];
  const works = sessions
    .sort(ascending(({ endedAt = 0 }) => endedAt))
    .filter((session) => isWork(session) && isAsked(isoTime(session.endedAt ?? 0)))
    .map((session) => ({ session, ...summaryOfSessions([session], { prices, model: options.model }, context.now) }));
  const rows = works.map(
    ({ session, fields, activity }): SessionRow => ({
      ...fields,
      activity,
      costUsd: fields.costUsd ?? null,
      endedAt: session.endedAt ? isoTime(session.endedAt) : null,
      pricedAs: priceAs?.(fields, session),
    }),
  );
  const leftOut = unreadable.map((log) => `Left out: ${whyUnread(log)}`);
  warnOfLogs(unique([...prices.warnings, ...leftOut, ...works.flatMap((work) => work.warnings).toReversed()]), context);

  const total = { ...poolOf("total", rows), unreadable: unreadable.length };
  const groups = options.by && poolsBy(options.by, rows);
  const models = priceAs ? poolsBy("model", rows) : [];
  const none =
    sessions.length > 0 && (options.since ?? options.until)
      ? "No session ended in that period."
      : `No logs are in the usual places of ${LOCAL_AGENTS}. Name a file or folder with --log.`;
  return {
    text: sessionsAnswer({ rows, total, by: options.by, groups, models, none }, context.width),
    json: groups ? { total, groups } : { total, sessions: rows },
  };
}

/** Whether a session that ended then is wanted. With neither `since` nor `until`, all are. */
export function periodAsked(options: Options, context: Context): (endedAt: string) => boolean {
  const { since, until } = options;
  if (!since) return (at) => !until || dateOf(at) <= dateOf(until);
  const window = windowOf(options, context);
  return (at) => isInside(window, at);
}

/**
 * Prices a session's tokens as `price-as` asks, at today's standard rates. Where its log is gone, only their sums are
 * known. For a session that lacks some of its tokens, the price is only a lower bound.
 */
export function repricing(
  { "price-as": asked }: Options,
  prices: Prices,
): ((marker: Marker, log?: Session) => SessionRow["pricedAs"]) | undefined {
  if (asked === undefined) return undefined;
  if (prices.of({ id: "", ...NO_TOKENS, input: 1 }, asked) === "model") {
    throw new UserError(
      `price-as: the model ${quoted(asked)} has no known price. Check its name, or add it under prices: in the configuration.`,
    );
  }
  const model = modelName(asked) ?? asked;
  return ({ tokens, costUsd }, log) => {
    const lines = log && spendOf(log, { prices }).lines;
    const usage: Usage[] = lines?.map((line) => line.usage) ?? [{ id: "", isSum: true, ...NO_TOKENS, ...tokens }];
    const isWhole = log
      ? log.gaps.length === 0 && !lines?.some(({ quote }) => quote === "partial" || quote === "zeros")
      : costUsd !== undefined;
    const quotes = usage.map((one) => prices.of({ ...one, at: undefined, tier: undefined }, asked));
    const lacking = quotes.find((quote) => typeof quote === "string" && quote.startsWith("cache"));
    if (lacking)
      throw new UserError(
        `price-as: these sessions need the rate ${lacking}. Add it to ${quoted(asked)} under prices: in the configuration.`,
      );
    const known = present(quotes.map((quote) => typeof quote === "number" && quote));
    const usd = rounded(sum(known, Number), 8) || null;
    return isWhole && known.length === quotes.length
      ? { model, costUsd: usd }
      : { model, costUsd: null, minCostUsd: usd ?? undefined };
  };
}
