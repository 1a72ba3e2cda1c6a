import { DOLLARS_PER_CREDIT, parseAmount } from "../../model/amount.js";
import type { Engagement } from "../../model/ledger.js";
import { groupBy, present, sum } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { rounded } from "../../util/numbers.js";
import type { Text } from "../text.js";

/** Reads cost trailers from commit hooks. Some give one commit's cost, and some their session's running total. */

type TrailerCost = Pick<Engagement, "run" | "costUsd" | "minCostUsd" | "runCostUsd" | "runTurns">;

interface Trailer {
  /** Absent if the amount cannot be parsed. */
  usd?: number;
  /** Set if the amount is a running total: the session's id if the trailer names one, or else its turn count. */
  total?: { session: string } | { turns: number };
}

const HINT = /(?:ai-cost|cost-metrics|ai-credits)\b/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** One cost for each named session, and one for all other trailers. `texts` must be oldest first. */
export function readCostTrailers(texts: Text[]): TrailerCost[] {
  const trailers = texts.flatMap(trailersIn);
  if (trailers.every(({ usd }) => usd === undefined)) return [];
  const sessionOf = ({ total }: Trailer): string | undefined =>
    total && "session" in total ? total.session : undefined;
  const unnamed = trailers.filter((trailer) => sessionOf(trailer) === undefined);
  return [
    ...[...groupBy(trailers, sessionOf)].map(([run, own]) => sessionCost(run, own)),
    ...(unnamed.length > 0 ? [unnamedCost(unnamed)] : []),
  ];
}

/** If a running total falls, the hook has lost old logs, so the highest total is only a lower bound. */
function sessionCost(run: string, trailers: Trailer[]): TrailerCost {
  const totals = present(trailers.map(({ usd }) => usd));
  const highest = totals.reduce((a, b) => Math.max(a, b), 0);
  const isRising = totals.every((usd, index) => usd >= (totals[index - 1] ?? 0));
  return { run, runCostUsd: highest, ...(isRising ? { costUsd: highest } : { minCostUsd: highest }) };
}

function unnamedCost(trailers: Trailer[]): TrailerCost {
  const turnsOf = ({ total }: Trailer): number | undefined => (total && "turns" in total ? total.turns : undefined);
  const isCarriedOn = (one: Trailer, next: Trailer | undefined): boolean =>
    next !== undefined && (turnsOf(next) ?? -1) >= (turnsOf(one) ?? Infinity) && (next.usd ?? -1) >= (one.usd ?? 0);
  const last = trailers.filter((one, index) => !isCarriedOn(one, trailers[index + 1]));
  const usd = rounded(
    sum(last, (one) => one.usd),
    8,
  );
  if (last.some((one) => one.usd === undefined)) return { minCostUsd: usd };
  const runTurns = last.length === 1 && last[0] ? turnsOf(last[0]) : undefined;
  return runTurns === undefined ? { costUsd: usd } : { costUsd: usd, runCostUsd: usd, runTurns };
}

function dollarsIn(digits: string | undefined, unit = 1): number | undefined {
  const amount = parseAmount(digits ?? "");
  return "dollars" in amount ? amount.dollars * unit : undefined;
}

function trailersIn(text: Text): Trailer[] {
  if (!HINT.test(text.raw)) return [];
  const each = (content: string, pattern: RegExp, read: (first: string, second?: string) => Trailer): Trailer[] =>
    [...content.matchAll(pattern)].map(([, first = "", second]) => read(first, second));
  // A commit may carry the same spend in two forms, so only the first form found is used.
  const forms = [
    each(text.prose, /^Claude-Cost-Metrics:(.*)/gim, metricsIn),
    each(text.prose, /^AI-Cost:([^(\n]{1,30})(?:\((?:(\d{1,6}) turns?\b)?|$)/gim, (digits, turns) => ({
      usd: dollarsIn(digits),
      total: turns ? { turns: Number(turns) } : undefined,
    })),
    each(text.prose, /^Copilot-AI-Credits: ?~?([\d.]{1,30}) *$/gim, (digits) => ({
      usd: dollarsIn(digits, DOLLARS_PER_CREDIT),
    })),
    each(text.said, /<!-- ai-cost \{[^>]{0,500}?"cost_usd": ?([\d.]{1,30})/g, (digits) => ({ usd: dollarsIn(digits) })),
  ];
  return forms.find((form) => form.some(({ usd }) => usd !== undefined)) ?? forms.flat();
}

/**
 * The amount is a running total unless `method` is incremental. An id that is not a UUID is hashed, because it is often
 * a path that contains a user's name.
 */
function metricsIn(json: string): Trailer {
  const costs = present([...json.matchAll(/"cost": ?([\d.]{1,30})/g)].map(([, digits]) => dollarsIn(digits)));
  if (costs.length === 0) return {};
  const id = /"method": ?"inc/.test(json) ? undefined : /"sessionId": ?"([^"]{1,300})"/.exec(json)?.[1];
  const session = id && (UUID.test(id) ? id : digest(id));
  return {
    usd: rounded(
      sum(costs, (usd) => usd),
      8,
    ),
    total: session ? { session } : undefined,
  };
}
