import { ascending, sum } from "../../util/collections.js";
import { COUNTERS, less, sizeOf, type Tokens, tokensBy, tokensIn, type Usage } from "./usage.js";

/** A running total that a log reports. In a resumed or forked session it includes the earlier session's total. */
export interface Total {
  session?: string;
  costUsd?: number;
  /** By model. */
  usage: Usage[];
  /** What the run that wrote it is known to have added itself. */
  own?: Tokens;
  /** Set if the total starts from zero on every run, even after a resume. */
  isOfOneRun?: boolean;
}

function isBelow(a: Total, b: Total): boolean {
  if (a.costUsd !== undefined && b.costUsd !== undefined) return a.costUsd < b.costUsd;
  return a.usage.length > 0 && sizeOf(tokensIn(a.usage)) < sizeOf(tokensIn(b.usage));
}

/** Within a file a total replaces the one before it, unless the count has started again. */
export function appendTotal(totals: Total[], total: Total): void {
  const last = totals.at(-1);
  if (!last || last.session !== total.session || total.isOfOneRun || isBelow(total, last)) totals.push(total);
  else totals[totals.length - 1] = { ...total, own: last.own && total.own && tokensIn([last.own, total.own]) };
}

interface RunningTotal {
  total: Total;
  tokens: Tokens;
  file: number;
}

function carriesOn(later: RunningTotal, earlier: RunningTotal): boolean {
  const { own, session, isOfOneRun } = later.total;
  const isSameSession = session !== undefined && session === earlier.total.session;
  if (isOfOneRun || (isSameSession && later.file === earlier.file)) return false;
  if (!own || (isSameSession && !earlier.total.own)) return isSameSession;
  const before = tokensBy((counter) => later.tokens[counter] - own[counter]);
  const equals = (counter: keyof Tokens): boolean => before[counter] === earlier.tokens[counter];
  if (!COUNTERS.every((counter) => before[counter] >= earlier.tokens[counter])) return false;
  if (isSameSession) return true;
  // Logs omit small requests, such as the one for the title. Those use no cache, so compare only the cache counts.
  const usesCache = before.cacheRead + before.cacheWrite > 0;
  return (
    sizeOf(earlier.tokens) > 0 && (usesCache ? equals("cacheRead") && equals("cacheWrite") : COUNTERS.every(equals))
  );
}

function isCopy(a: RunningTotal, b: RunningTotal): boolean {
  const isEqual = a.total.costUsd === b.total.costUsd && COUNTERS.every((key) => a.tokens[key] === b.tokens[key]);
  return isEqual && a.file !== b.file && a.total.session !== undefined && a.total.session === b.total.session;
}

function difference(later: Total, earlier: Total): Total {
  const minus = (a?: number, b?: number): number | undefined =>
    a === undefined || b === undefined ? undefined : Math.max(0, a - b);
  return {
    costUsd: minus(later.costUsd, earlier.costUsd),
    usage: later.usage.map((usage) => {
      const before = earlier.usage.find(({ model }) => model === usage.model);
      return before ? { ...less(usage, [before]), costUsd: minus(usage.costUsd, before.costUsd) } : usage;
    }),
  };
}

/** Maps each total in `files` to what it adds to the earlier total that it continues. */
export function increments(files: Total[][]): Map<Total, Total> {
  const entries = files
    .flatMap((totals, file) => totals.map((total): RunningTotal => ({ total, file, tokens: tokensIn(total.usage) })))
    .sort(ascending(({ tokens }) => sizeOf(tokens) || 0))
    .sort(ascending(({ total }) => total.costUsd ?? Number.POSITIVE_INFINITY));
  const all: RunningTotal[] = [];
  const bySession = new Map<string | undefined, RunningTotal[]>();
  return new Map(
    entries.map((entry) => {
      const { total } = entry;
      const same = bySession.get(total.session) ?? [];
      // A total can be matched to another session's only if `own` is known, since that gives its starting point.
      const earlier = (total.own ? all : same).findLast((other) => isCopy(entry, other) || carriesOn(entry, other));
      all.push(entry);
      bySession.set(total.session, [...same, entry]);
      return [total, earlier ? difference(total, earlier.total) : total];
    }),
  );
}

export function sumOfTotals(totals: Total[]): Total | undefined {
  if (totals.length === 0) return undefined;
  const isReported = totals.every(({ costUsd }) => costUsd !== undefined);
  const usage = totals.flatMap((total) => total.usage);
  // If the sum will be priced from tokens, a total that has only dollars is kept as a usage entry so that it is not
  // lost.
  const bare = totals.filter((total) => total.usage.length === 0 && !isReported);
  return {
    costUsd: isReported ? sum(totals, ({ costUsd }) => costUsd) : undefined,
    usage: [...usage, ...bare.map(({ costUsd }) => ({ id: "", ...tokensBy(() => 0), costUsd }))],
  };
}
