import type { Marker } from "../../model/marker.js";
import { present } from "../../util/collections.js";
import { dollars, integer, percent, plural, UNKNOWN } from "../../util/numbers.js";
import type { Grid } from "../columns.js";

export type SessionRow = Omit<Marker, "costUsd"> & { costUsd: number | null; activity: string; endedAt: string | null };

export interface Pool {
  name: string;
  sessions: number;
  /** Sessions whose cost is unknown, and so not in `costUsd`. */
  unpriced: number;
  costUsd: number | null;
  /** With what is known of those sessions. */
  minCostUsd: number | null;
  tokens: Required<NonNullable<Marker["tokens"]>>;
  turns: NonNullable<Marker["turns"]>;
  oneShotRate: number | null;
  completedRate: number | null;
}

function oneShot(turns: Marker["turns"]): string {
  return turns?.edit ? `${percent(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : UNKNOWN;
}

function atLeast(usd: number | null | undefined): string {
  return usd ? `≥${dollars(usd)}` : UNKNOWN;
}

export function sessionsGrid(rows: SessionRow[]): Grid {
  return {
    header: ["ended (UTC)", "agent", "model", "activity", "outcome", "one-shot", "cost"],
    rows: rows.map(({ endedAt, agent, model, activity, session, turns, costUsd, minCostUsd }) => [
      endedAt?.slice(0, 16).replace("T", " ") ?? UNKNOWN,
      agent,
      model ?? UNKNOWN,
      activity,
      session?.outcome ?? "unknown",
      oneShot(turns),
      costUsd === null ? atLeast(minCostUsd) : dollars(costUsd),
    ]),
  };
}

export function poolsGrid(by: string, pools: Pool[]): Grid {
  return {
    header: [by, "sessions", "completed", "one-shot", "unpriced", "cost"],
    rows: pools.map((pool) => [
      pool.name,
      integer(pool.sessions),
      percent(pool.completedRate),
      oneShot(pool.turns),
      integer(pool.unpriced),
      pool.unpriced > 0 ? atLeast(pool.minCostUsd) : dollars(pool.costUsd),
    ]),
  };
}

export function sessionsTotal({
  sessions,
  unpriced,
  unreadable,
  costUsd,
  minCostUsd,
}: Pool & { unreadable: number }): string {
  const usd = minCostUsd ?? costUsd;
  if (usd === null) return `${plural(sessions, "session")}, none with a known cost.`;
  const lacking = present([
    unpriced > 0 && `${integer(unpriced)} unpriced in whole or in part`,
    unreadable > 0 && plural(unreadable, "unreadable log"),
  ]);
  const amount = lacking.length > 0 ? `at least ${dollars(usd)}, with ${lacking.join(" and ")}` : dollars(usd);
  return `${plural(sessions, "session")} cost ${amount}. Dollars are at API rates: a subscription pays its fee instead.`;
}
