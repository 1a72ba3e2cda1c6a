import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  outcomeOf
} from "./chunk-FKZ56OLR.js";
import {
  PRICES_DATE
} from "./chunk-YK2DEF6O.js";
import {
  isUnreadable,
  less,
  sizeOf,
  tokensBy,
  tokensIn
} from "./chunk-6WFESG6M.js";
import {
  rounded
} from "./chunk-2JOGQLJW.js";
import {
  LIMITS,
  count,
  defined,
  groupBy,
  modelName,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  quoted
} from "./chunk-ACDDX23C.js";

// src/collect/logs/spend.ts
function dollarsOf({ quote }) {
  return typeof quote === "number" ? quote : void 0;
}
function lineOf(usage, { prices, model: fallback }) {
  const model = usage.model ?? fallback;
  if (usage.isPartial) return { usage, model, quote: "partial" };
  return { usage, model, quote: usage.costUsd ?? (sizeOf(usage) === 0 ? "zeros" : prices.of(usage, model)) };
}
function spendOn(lines) {
  const isKnown = lines.length > 0 && lines.every(({ quote }) => typeof quote === "number");
  return {
    lines,
    costUsd: isKnown ? sum(lines, dollarsOf) : void 0,
    knownUsd: sum(lines, dollarsOf),
    isReported: lines.every(({ usage }) => usage.costUsd !== void 0)
  };
}
function itemised(sums, rows) {
  const nameOf = ({ model }) => (model && modelName(model)) ?? "";
  const readable = groupBy(
    rows.filter((row) => !isUnreadable(row)),
    nameOf
  );
  return [...groupBy(sums, nameOf)].flatMap(([name, [first, ...others]]) => {
    if (!first) return [];
    const all = [first, ...others];
    if (all.some(({ costUsd }) => costUsd !== void 0)) return all;
    const own = (readable.get(name) ?? []).map((row) => ({ ...row, isPartial: false }));
    const [tier, otherTier] = unique(own.map((row) => row.tier));
    const add = (counter) => sum(all, (one) => one[counter]);
    const whole = { ...first, ...tokensBy((counter) => sum(all, (one) => one[counter])) };
    const rest = less({ ...whole, cacheWrite1h: add("cacheWrite1h"), webSearches: add("webSearches") }, own);
    const isOneTier = otherTier === void 0 && own.every((row) => row.tier === tier);
    return [...own, { ...rest, tier: isOneTier ? tier : void 0 }];
  });
}
function wholeSpend({ usage, total }, pricing) {
  const priced = (some) => some.map((one) => lineOf(one, pricing));
  if (!total) return spendOn(priced(usage));
  const covered = usage.filter((one) => !total.later.has(one));
  const sums = total.usage.length === 0 ? covered : total.costUsd === void 0 ? itemised(total.usage, covered) : total.usage;
  const before = priced(sums.filter((one) => sizeOf(one) !== 0 || one.costUsd));
  const after = spendOn(priced([...total.later]));
  const lines = [...before, ...after.lines];
  if (total.costUsd === void 0) return spendOn(lines);
  const knownUsd = total.costUsd + after.knownUsd;
  if (total.later.size === 0) return { lines, costUsd: knownUsd, knownUsd, isReported: true };
  if (after.costUsd === void 0) return { lines, knownUsd, isReported: false };
  const rows = spendOn(priced(usage));
  return (rows.costUsd ?? 0) > knownUsd * 1.001 && !rows.isReported ? rows : { lines, costUsd: knownUsd, knownUsd, isReported: after.isReported };
}
function scaled(lines, shareOf) {
  return lines.flatMap((line, index) => {
    const share = shareOf(index);
    const usage = { ...line.usage, ...tokensBy((counter) => line.usage[counter] * share) };
    return share > 0 ? { ...line, usage, quote: typeof line.quote === "number" ? line.quote * share : line.quote } : [];
  });
}
function partSpend(session, shares, pricing) {
  const rows = spendOn(session.usage.map((one) => lineOf(one, pricing)));
  const own = spendOn(scaled(rows.lines, (index) => shares[index] ?? 0));
  const whole = session.total && wholeSpend(session, pricing);
  if (!whole || whole.costUsd === void 0 && own.costUsd !== void 0) return own;
  const size = (lines) => sum(lines, ({ usage }) => sizeOf(usage));
  const fraction = rows.costUsd ? (own.costUsd ?? 0) / rows.costUsd : size(rows.lines) > 0 ? size(own.lines) / size(rows.lines) : sum(shares, (share) => share) / shares.length;
  return {
    lines: rows.costUsd ? own.lines : scaled(whole.lines, () => fraction),
    costUsd: whole.costUsd === void 0 ? void 0 : whole.costUsd * fraction,
    knownUsd: whole.knownUsd * fraction,
    isReported: whole.isReported
  };
}
function spendOf(session, pricing) {
  const spend = session.shares ? partSpend(session, session.shares, pricing) : wholeSpend(session, pricing);
  return session.gaps.length > 0 ? { ...spend, costUsd: void 0 } : spend;
}

// src/collect/logs/engagement.ts
function workOf(sessions, pricing, now) {
  const spends = sessions.map((session) => ({ session, ...spendOf(session, pricing) }));
  const lines = spends.flatMap((spend) => spend.lines);
  const dollars = sum(spends, ({ costUsd = Number.NaN }) => costUsd);
  const isKnown = dollars <= LIMITS.dollars;
  const known = rounded(
    sum(spends, ({ knownUsd }) => knownUsd),
    8
  );
  const isPart = !isKnown && known > 0 && known <= LIMITS.dollars;
  const turns = sessions.flatMap((session) => session.turns);
  const [commonest] = [...groupBy(turns, ({ activity }) => activity)].sort(([, a], [, b]) => b.length - a.length);
  const last = sessions.reduce(
    (latest, session) => (session.endedAt ?? 0) >= (latest.endedAt ?? 0) ? session : latest
  );
  const tokens = tokensIn(lines.map(({ usage }) => usage));
  const hasTokens = sizeOf(tokens) > 0 && sizeOf(tokens) <= Number.MAX_SAFE_INTEGER;
  const fields = defined({
    agent: last.agent,
    harness: last.agent,
    model: plausibleModel(dearestModel(lines) ?? pricing.model),
    run: sessions[0].id,
    costUsd: isKnown ? rounded(dollars, 8) : void 0,
    minCostUsd: isPart ? known : void 0,
    costBasis: isKnown || isPart ? spends.every(({ isReported }) => isReported) ? "reported" : "priced" : void 0,
    tokens: hasTokens ? tokensBy((counter) => Math.round(tokens[counter])) : void 0,
    session: outcomeOf(last.state, now === void 0 ? void 0 : now - (last.endedAt ?? 0)),
    turns: { edit: turns.length, oneShot: count(turns, ({ retried }) => !retried) }
  });
  const reasons = [
    ...spends.filter(({ costUsd }) => costUsd === void 0).flatMap((spend) => whyUnknown(spend.session, spend)),
    ...dollars > LIMITS.dollars ? [`${last.paths[0]} comes to over the limit of $${LIMITS.dollars}.`] : []
  ];
  const warnings = [
    ...sessions.flatMap(({ caveats }) => caveats),
    ...unique(reasons).map((reason) => `A session's whole cost is unknown: ${reason}`)
  ];
  return { fields, activity: commonest?.[0] ?? "exploring", warnings };
}
function wholeCostOf(sessions, pricing) {
  const usd = sum(sessions, (session) => spendOf({ ...session, shares: void 0 }, pricing).knownUsd);
  return Math.min(rounded(usd, 8), LIMITS.dollars);
}
function dearestModel(lines) {
  const isPriced = lines.every((line) => dollarsOf(line) !== void 0);
  const weights = [...groupBy(lines, ({ model }) => model)].map(([model, own]) => ({
    model,
    weight: sum(own, (line) => isPriced ? dollarsOf(line) : line.usage.input + line.usage.output)
  }));
  return weights.sort((a, b) => b.weight - a.weight)[0]?.model;
}
function plausibleModel(model) {
  const name = model && modelName(model);
  return name && /^[\w.:@-]{1,60}$/.test(name) ? name : void 0;
}
function whyUnknown({ gaps, paths }, { lines }) {
  if (gaps.length > 0) return gaps;
  if (lines.length === 0) return [`${paths[0]} holds no token counts.`];
  const faults = groupBy(lines, ({ quote, model }) => typeof quote === "number" ? void 0 : `${quote} ${model}`);
  return [...faults.values()].flatMap(([line]) => line ? faultIn(line, line.usage.path ?? paths[0]) : []);
}
function faultIn({ quote, model, usage }, path) {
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
      return model === void 0 ? `${path} names no model, so it is unpriced. Give the option model.` : `in ${path}, the model ${name} is unpriced as of ${PRICES_DATE}. Add it under prices: in the configuration.`;
    default:
      return `${path} needs the rate ${quote} for ${name}. Add it under prices: in the configuration.`;
  }
}

export {
  spendOf,
  workOf,
  wholeCostOf
};
