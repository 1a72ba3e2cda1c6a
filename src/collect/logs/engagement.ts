import type { Marker } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { count, defined, groupBy, present, sum, unique } from "../../util/collections.js";
import { quoted } from "../../util/errors.js";
import { rounded } from "../../util/numbers.js";
import type { Tokens, Usage } from "./events.js";
import { outcomeOf } from "./outcome.js";
import type { Prices } from "./prices.js";
import type { Session } from "./sessions.js";
import type { Activity } from "./turns.js";

export interface Pricing {
  prices: Prices;
  /** For a log that names none. */
  model?: string;
}

interface Spend {
  lines: { usage: Usage; model?: string; dollars?: number }[];
  costUsd?: number;
  isReported: boolean;
}

const COUNTERS = ["input", "output", "cacheRead", "cacheWrite"] as const;

function spendOn(usage: Usage[], { prices, model: fallback }: Pricing): Spend {
  const used = usage.filter((one) => COUNTERS.some((counter) => one[counter] !== 0));
  // A tool that has no price for a model logs its cost as 0.
  const trustsLog = used.some(({ costUsd }) => costUsd);
  const lines = used.map((one) => {
    const model = one.model ?? fallback;
    return { usage: one, model, dollars: (trustsLog ? one.costUsd : undefined) ?? prices.of(one, model) };
  });
  const isKnown = lines.length > 0 && lines.every(({ dollars }) => dollars !== undefined);
  return {
    lines,
    costUsd: isKnown ? sum(lines, ({ dollars }) => dollars) : undefined,
    isReported: trustsLog && used.every(({ costUsd }) => costUsd !== undefined),
  };
}

/** The log's own total where it has one, since its rows miss some requests. Both are floors once responses follow it. */
function spendOf({ usage, total }: Session, pricing: Pricing): Spend {
  if (!total) return spendOn(usage, pricing);
  const summed = spendOn(total.usage.length > 0 ? total.usage : usage, pricing);
  const reported = total.costUsd === undefined ? summed : { ...summed, costUsd: total.costUsd, isReported: true };
  if (!total.isStale) return reported;
  const rows = spendOn(usage, pricing);
  return rows.costUsd !== undefined && rows.costUsd < (reported.costUsd ?? 0) ? reported : rows;
}

export interface Work {
  fields: Marker;
  activity: Activity;
  warnings: string[];
}

/** One engagement from one or more sessions, under the model that cost most. `now` is given where they may be running. */
export function workOf(sessions: [Session, ...Session[]], pricing: Pricing, now?: number): Work {
  const spends = sessions.map((session) => spendOf(session, pricing));
  const lines = spends.flatMap((spend) => spend.lines);
  const isKnown = spends.every(({ costUsd }) => costUsd !== undefined);
  const isPriced = lines.every(({ dollars }) => dollars !== undefined);
  const weight = (own: Spend["lines"]): number =>
    sum(own, ({ dollars, usage }) => (isPriced ? dollars : usage.input + usage.output));
  const [dearest] = [...groupBy(lines, ({ model }) => model)].sort(([, a], [, b]) => weight(b) - weight(a));
  const turns = sessions.flatMap((session) => session.turns);
  const [commonest] = [...groupBy(turns, ({ activity }) => activity)].sort(([, a], [, b]) => b.length - a.length);
  const last = sessions.reduce((latest, session) =>
    (session.endedAt ?? 0) >= (latest.endedAt ?? 0) ? session : latest,
  );
  const tokens = Object.fromEntries(
    COUNTERS.map((counter) => [counter, Math.round(sum(lines, ({ usage }) => usage[counter]))]),
  ) as unknown as Tokens;

  const fields = defined<Marker>({
    agent: last.agent,
    harness: last.agent,
    model: plausibleModel(dearest?.[0] ?? pricing.model),
    run: sessions[0].id,
    costUsd: isKnown
      ? rounded(
          sum(spends, ({ costUsd }) => costUsd),
          8,
        )
      : undefined,
    costBasis: isKnown ? (spends.every(({ isReported }) => isReported) ? "reported" : "priced") : undefined,
    tokens: lines.length > 0 && !isUnreadable(tokens) ? tokens : undefined,
    session: outcomeOf(last.state, now === undefined ? undefined : now - (last.endedAt ?? 0)),
    turns: { edit: turns.length, oneShot: count(turns, ({ retried }) => !retried) },
  });
  const warnings = [
    ...sessions.flatMap(({ caveats }) => caveats),
    ...spends.filter(({ costUsd }) => costUsd === undefined).flatMap(whyUnpriced),
  ];
  return { fields, activity: commonest?.[0] ?? "exploring", warnings: unique(warnings) };
}

/** A log's field is only taken for a model's name if it looks like one, so that no other text can travel in it. */
function plausibleModel(model: string | undefined): string | undefined {
  const name = model && modelName(model);
  return name && /^[\w.:@-]{1,60}$/.test(name) ? name : undefined;
}

function isUnreadable(tokens: Tokens): boolean {
  return Object.values(tokens).some(Number.isNaN);
}

function whyUnpriced({ lines }: Spend): string[] {
  if (lines.length === 0) return ["The log holds no token counts, so its cost is unknown."];
  return present(
    lines.map(({ usage, dollars, model }) => {
      if (dollars !== undefined) return undefined;
      if (isUnreadable(usage))
        return "A token count in the log is not a number, so its cost is unknown. Give the log as the agent wrote it.";
      if (model === undefined)
        return "The log names no model, so it is unpriced and its cost is unknown. Give the option model.";
      return `The model ${quoted(plausibleModel(model) ?? "?")} is unpriced, so the cost is unknown. Add it under prices: in the configuration.`;
    }),
  );
}
