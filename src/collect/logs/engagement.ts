import { LIMITS } from "../../model/limits.js";
import type { Marker } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { count, defined, groupBy, sum, unique } from "../../util/collections.js";
import { quoted } from "../../util/errors.js";
import { rounded } from "../../util/numbers.js";
import { outcomeOf } from "./outcome.js";
import { PRICES_DATE } from "./price-table.js";
import type { Session } from "./sessions.js";
import { dollarsOf, type Line, type Pricing, type Spend, spendOf } from "./spend.js";
import type { Activity } from "./turns.js";
import { sizeOf, tokensBy, tokensIn } from "./usage.js";

interface SessionSummary {
  fields: Marker;
  activity: Activity;
  warnings: string[];
}

/** Sums sessions into one engagement, named after the costliest model. Pass `now` if they may still be running. */
export function summaryOfSessions(sessions: [Session, ...Session[]], pricing: Pricing, now?: number): SessionSummary {
  const spends = sessions.map((session) => ({ session, ...spendOf(session, pricing) }));
  const lines = spends.flatMap((spend) => spend.lines);
  const dollars = sum(spends, ({ costUsd = Number.NaN }) => costUsd);
  const isKnown = dollars <= LIMITS.dollars;
  const known = rounded(
    sum(spends, ({ knownUsd }) => knownUsd),
    8,
  );
  const isPart = !isKnown && known > 0 && known <= LIMITS.dollars;
  const turns = sessions.flatMap((session) => session.turns);
  const [commonest] = [...groupBy(turns, ({ activity }) => activity)].sort(([, a], [, b]) => b.length - a.length);
  const last = sessions.reduce((latest, session) =>
    (session.endedAt ?? 0) >= (latest.endedAt ?? 0) ? session : latest,
  );
  const tokens = tokensIn(lines.map(({ usage }) => usage));
  const hasTokens = sizeOf(tokens) > 0 && sizeOf(tokens) <= Number.MAX_SAFE_INTEGER;

  const fields = defined<Marker>({
    agent: last.agent,
    harness: last.agent,
    model: plausibleModel(dearestModel(lines) ?? pricing.model),
    run: sessions[0].id,
    costUsd: isKnown ? rounded(dollars, 8) : undefined,
    minCostUsd: isPart ? known : undefined,
    costBasis: isKnown || isPart ? (spends.every(({ isReported }) => isReported) ? "reported" : "priced") : undefined,
    tokens: hasTokens ? tokensBy((counter) => Math.round(tokens[counter])) : undefined,
    session: outcomeOf(last.state, now === undefined ? undefined : now - (last.endedAt ?? 0)),
    turns: { edit: turns.length, oneShot: count(turns, ({ retried }) => !retried) },
  });
  const reasons = [
    ...spends.filter(({ costUsd }) => costUsd === undefined).flatMap((spend) => whyUnknown(spend.session, spend)),
    ...(dollars > LIMITS.dollars ? [`${last.paths[0]} comes to over the limit of $${LIMITS.dollars}.`] : []),
  ];
  const warnings = [
    ...sessions.flatMap(({ caveats }) => caveats),
    ...unique(reasons).map((reason) => `A session's whole cost is unknown: ${reason}`),
  ];
  return { fields, activity: commonest?.[0] ?? "exploring", warnings };
}

/** The known cost of the whole sessions, ignoring any split into parts. */
export function wholeCostOf(sessions: Session[], pricing: Pricing): number {
  const usd = sum(sessions, (session) => spendOf({ ...session, shares: undefined }, pricing).knownUsd);
  return Math.min(rounded(usd, 8), LIMITS.dollars);
}

function dearestModel(lines: Line[]): string | undefined {
  const isPriced = lines.every((line) => dollarsOf(line) !== undefined);
  const weights = [...groupBy(lines, ({ model }) => model)].map(([model, own]) => ({
    model,
    weight: sum(own, (line) => (isPriced ? dollarsOf(line) : line.usage.input + line.usage.output)),
  }));
  return weights.sort((a, b) => b.weight - a.weight)[0]?.model;
}

/**
 * Accepts only a value that looks like a model's name, so that no other text from a log can leak through this field.
 */
function plausibleModel(model: string | undefined): string | undefined {
  const name = model && modelName(model);
  return name && /^[\w.:@-]{1,60}$/.test(name) ? name : undefined;
}

function whyUnknown({ gaps, paths }: Session, { lines }: Spend): string[] {
  if (gaps.length > 0) return gaps;
  if (lines.length === 0) return [`${paths[0]} holds no token counts.`];
  const faults = groupBy(lines, ({ quote, model }) => (typeof quote === "number" ? undefined : `${quote} ${model}`));
  return [...faults.values()].flatMap(([line]) => (line ? faultIn(line, line.usage.path ?? paths[0]) : []));
}

function faultIn({ quote, model, usage }: Line, path?: string): string {
  const name = quoted(plausibleModel(model) ?? "?");
  switch (quote) {
    case "count":
      return `a token count in ${path} is not a number. Give the log as the agent wrote it.`;
    case "zeros":
      return `a response in ${path} counts no tokens at all. If a gateway removed the counts, give cost.`;
    case "partial":
      return `${path} ends before the total that holds its final counts. Give the session's own log too, or cost.`;
    case "tier":
      return `${path} uses ${name} in the ${usage.tier} tier, which has no known price. Give cost.`;
    case "model":
      return model === undefined
        ? `${path} names no model, so it is unpriced. Give the option model.`
        : `in ${path}, the model ${name} is unpriced as of ${PRICES_DATE}. Add it under prices: in the configuration.`;
    default:
      return `${path} needs the rate ${quote} for ${name}. Add it under prices: in the configuration.`;
  }
}
