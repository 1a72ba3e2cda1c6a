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
  tokens: Required<NonNullable<Marker["tokens"]>>;
  turns: NonNullable<Marker["turns"]>;
  oneShotRate: number | null;
  completedRate: number | null;
}

function oneShot(turns: Marker["turns"]): string {
  return turns?.edit ? `${percent(turns.oneShot / turns.edit)} (${turns.oneShot}/${turns.edit})` : UNKNOWN;
}

export function sessionsGrid(rows: SessionRow[]): Grid {
  return {
    header: ["ended (UTC)", "agent", "model", "activity", "outcome", "one-shot", "cost"],
    rows: rows.map(({ endedAt, agent, model, activity, session, turns, costUsd }) => [
      endedAt?.slice(0, 16).replace("T", " ") ?? UNKNOWN,
      agent,
      model ?? UNKNOWN,
      activity,
      session?.outcome ?? "unknown",
      oneShot(turns),
      dollars(costUsd),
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
      dollars(pool.costUsd),
    ]),
  };
}

export function sessionsTotal({ sessions, unpriced, unreadable, costUsd }: Pool & { unreadable: number }): string {
  if (costUsd === null) return `${plural(sessions, "session")}, none with a known cost.`;
  const left = present([
    unpriced > 0 && `${integer(unpriced)} unpriced`,
    unreadable > 0 && plural(unreadable, "unreadable log"),
  ]);
  const rest = left.length > 0 ? `, not counting ${left.join(" and ")}` : "";
  return `${plural(sessions, "session")} cost ${dollars(costUsd)}${rest}. Dollars are API-equivalent estimates: a subscription pays its fee instead.`;
}
