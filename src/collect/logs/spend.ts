import { modelName } from "../../model/model-name.js";
import { groupBy, sum, unique } from "../../util/collections.js";
import type { Prices, Quote } from "./prices.js";
import type { Session } from "./sessions.js";
import { isUnreadable, less, sizeOf, tokensBy, type Usage } from "./usage.js";

export interface Pricing {
  prices: Prices;
  /** The model to assume if a log names none. */
  model?: string;
}

export interface Line {
  usage: Usage;
  model?: string;
  quote: Quote | "zeros" | "partial";
}

/** A session's cost, which is unknown wherever it is known to lack a part. */
export interface Spend {
  lines: Line[];
  costUsd?: number;
  /** The part of it that is known, which is all of `costUsd` where there is one. */
  knownUsd: number;
  isReported: boolean;
}

export function dollarsOf({ quote }: Line): number | undefined {
  return typeof quote === "number" ? quote : undefined;
}

function lineOf(usage: Usage, { prices, model: fallback }: Pricing): Line {
  const model = usage.model ?? fallback;
  if (usage.isPartial) return { usage, model, quote: "partial" };
  // No real response is free of tokens, so a gateway or a filter has removed them.
  return { usage, model, quote: usage.costUsd ?? (sizeOf(usage) === 0 ? "zeros" : prices.of(usage, model)) };
}

function spendOn(lines: Line[]): Spend {
  const isKnown = lines.length > 0 && lines.every(({ quote }) => typeof quote === "number");
  return {
    lines,
    costUsd: isKnown ? sum(lines, dollarsOf) : undefined,
    knownUsd: sum(lines, dollarsOf),
    isReported: lines.every(({ usage }) => usage.costUsd !== undefined),
  };
}

/**
 * Splits each unpriced sum into its logged requests and a remainder, because only requests show context length and
 * tier.
 */
function itemised(sums: Usage[], rows: Usage[]): Usage[] {
  const nameOf = ({ model }: Usage): string => (model && modelName(model)) ?? "";
  const readable = groupBy(
    rows.filter((row) => !isUnreadable(row)),
    nameOf,
  );
  return [...groupBy(sums, nameOf)].flatMap(([name, [first, ...others]]) => {
    if (!first) return [];
    const all = [first, ...others];
    if (all.some(({ costUsd }) => costUsd !== undefined)) return all;
    const own = (readable.get(name) ?? []).map((row) => ({ ...row, isPartial: false }));
    const [tier, otherTier] = unique(own.map((row) => row.tier));
    const add = (counter: "cacheWrite1h" | "webSearches"): number => sum(all, (one) => one[counter]);
    const whole = { ...first, ...tokensBy((counter) => sum(all, (one) => one[counter])) };
    const rest = less({ ...whole, cacheWrite1h: add("cacheWrite1h"), webSearches: add("webSearches") }, own);
    const isOneTier = otherTier === undefined && own.every((row) => row.tier === tier);
    return [...own, { ...rest, tier: isOneTier ? tier : undefined }];
  });
}

/** Prefers the log's own total, because its rows miss some requests, and adds the requests made after that total. */
function wholeSpend({ usage, total }: Session, pricing: Pricing): Spend {
  const priced = (some: Usage[]): Line[] => some.map((one) => lineOf(one, pricing));
  if (!total) return spendOn(priced(usage));
  const covered = usage.filter((one) => !total.later.has(one));
  const sums =
    total.usage.length === 0 ? covered : total.costUsd === undefined ? itemised(total.usage, covered) : total.usage;
  const before = priced(sums.filter((one) => sizeOf(one) !== 0 || one.costUsd));
  const after = spendOn(priced([...total.later]));
  const lines = [...before, ...after.lines];
  if (total.costUsd === undefined) return spendOn(lines);
  const knownUsd = total.costUsd + after.knownUsd;
  if (total.later.size === 0) return { lines, costUsd: knownUsd, knownUsd, isReported: true };
  if (after.costUsd === undefined) return { lines, knownUsd, isReported: false };
  const rows = spendOn(priced(usage));
  // A total that started again at a resume covers less than the rows before it.
  return (rows.costUsd ?? 0) > knownUsd * 1.001 && !rows.isReported
    ? rows
    : { lines, costUsd: knownUsd, knownUsd, isReported: after.isReported };
}

function scaled(lines: Line[], shareOf: (index: number) => number): Line[] {
  return lines.flatMap((line, index) => {
    const share = shareOf(index);
    const usage = { ...line.usage, ...tokensBy((counter) => line.usage[counter] * share) };
    return share > 0 ? { ...line, usage, quote: typeof line.quote === "number" ? line.quote * share : line.quote } : [];
  });
}

/**
 * The cost of one part of a session. A total is split in proportion to the requests' price, or else tokens or number.
 */
function partSpend(session: Session, shares: number[], pricing: Pricing): Spend {
  const rows = spendOn(session.usage.map((one) => lineOf(one, pricing)));
  const own = spendOn(scaled(rows.lines, (index) => shares[index] ?? 0));
  const whole = session.total && wholeSpend(session, pricing);
  if (!whole || (whole.costUsd === undefined && own.costUsd !== undefined)) return own;
  const size = (lines: Line[]): number => sum(lines, ({ usage }) => sizeOf(usage));
  const fraction = rows.costUsd
    ? (own.costUsd ?? 0) / rows.costUsd
    : size(rows.lines) > 0
      ? size(own.lines) / size(rows.lines)
      : sum(shares, (share) => share) / shares.length;
  return {
    lines: rows.costUsd ? own.lines : scaled(whole.lines, () => fraction),
    costUsd: whole.costUsd === undefined ? undefined : whole.costUsd * fraction,
    knownUsd: whole.knownUsd * fraction,
    isReported: whole.isReported,
  };
}

export function spendOf(session: Session, pricing: Pricing): Spend {
  const spend = session.shares ? partSpend(session, session.shares, pricing) : wholeSpend(session, pricing);
  return session.gaps.length > 0 ? { ...spend, costUsd: undefined } : spend;
}
