export const COUNTERS = ["input", "output", "cacheRead", "cacheWrite"] as const;

/** An unreadable count is NaN, which propagates through sums and makes the cost unknown. */
export interface Tokens {
  /** Excludes cached tokens. */
  input: number;
  /** Includes reasoning tokens. */
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export const NO_TOKENS: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Where a session was working, as far as its log says. */
export interface Place {
  branch?: string;
  folder?: string;
  /** `owner/name`. */
  repository?: string;
}

/** One request to a model, or the sum of many. */
export interface Usage extends Tokens {
  /** The same request in another row or file has the same id. */
  id: string;
  model?: string;
  at?: number;
  place?: Place;
  /** The file that it is in, for messages. */
  path?: string;
  /** The part of `cacheWrite` that is kept for an hour, at a higher price. */
  cacheWrite1h?: number;
  webSearches?: number;
  tier?: "fast" | "flex";
  /** The sum of many requests, to which one request's long-context price does not apply. */
  isSum?: boolean;
  /** Logged before its counts were final, so that only a total can give its cost. */
  isPartial?: boolean;
  /**
   * For Codex, whose requests have no ids: the values by which a fork's replayed copy of this request is recognised.
   */
  echo?: { counts: string; turn?: string; isInherited?: boolean };
  costUsd?: number;
}

export function tokensBy(countOf: (counter: keyof Tokens) => number): Tokens {
  return {
    input: countOf("input"),
    output: countOf("output"),
    cacheRead: countOf("cacheRead"),
    cacheWrite: countOf("cacheWrite"),
  };
}

export function tokensIn(all: Iterable<Tokens>): Tokens {
  const total = { ...NO_TOKENS };
  for (const { input, output, cacheRead, cacheWrite } of all) {
    total.input += input;
    total.output += output;
    total.cacheRead += cacheRead;
    total.cacheWrite += cacheWrite;
  }
  return total;
}

export function sizeOf({ input, output, cacheRead, cacheWrite }: Tokens): number {
  return input + output + cacheRead + cacheWrite;
}

export function isUnreadable(tokens: Tokens): boolean {
  return Number.isNaN(sizeOf(tokens));
}

/** What is left of a sum without `parts`. */
export function less(whole: Usage, parts: Usage[]): Usage {
  const rest = (counter: keyof Tokens | "cacheWrite1h" | "webSearches"): number =>
    Math.max(
      0,
      parts.reduce((left, part) => left - (part[counter] ?? 0), whole[counter] ?? 0),
    );
  return { ...whole, ...tokensBy(rest), cacheWrite1h: rest("cacheWrite1h"), webSearches: rest("webSearches") };
}

/**
 * Adds `usage` to `known`, merging it with any earlier copy. A response is logged once per content block, and the copy
 * with the most output is final. An unreadable copy might be the final one, so it makes the counts unreadable.
 */
export function keepFinal(known: Map<string, Usage>, usage: Usage): void {
  const earlier = known.get(usage.id);
  if (!earlier) {
    known.set(usage.id, usage);
    return;
  }
  const isPartial = earlier.isPartial && usage.isPartial;
  const isLarger = usage.output === earlier.output ? sizeOf(usage) > sizeOf(earlier) : usage.output > earlier.output;
  if (isUnreadable(usage) || (isLarger && !isUnreadable(earlier))) {
    for (const counter of COUNTERS) earlier[counter] = usage[counter];
    earlier.cacheWrite1h = usage.cacheWrite1h;
    earlier.webSearches = usage.webSearches;
    earlier.tier = usage.tier;
  }
  earlier.isPartial = isPartial;
}
