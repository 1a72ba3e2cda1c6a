import type { Checkouts } from "../../collect/clone/checkouts.js";
import type { Session } from "../../collect/logs/sessions.js";
import { type PlacedRequest, partsOf, stopsOf } from "../../collect/logs/shares.js";
import { firstWhere } from "../../util/collections.js";

/** Something that a session worked on, and the moments at which it is known to have. */
interface Target {
  times: number[];
}

/**
 * What each request was for. It is `isSure` where the request itself edited or committed for its targets. Any other
 * is for whatever was worked on next, and the last requests are for what was worked on last.
 */
export function targetsByRequest<Own extends Target>(
  stops: PlacedRequest[],
  targets: Own[],
): Map<PlacedRequest, { targets: Own[]; isSure: boolean }> {
  const anchored = stops.map(() => new Set<Own>());
  for (const target of targets) {
    for (const time of target.times.length > 0 ? target.times : [Number.POSITIVE_INFINITY])
      anchored[Math.max(0, firstWhere(stops, ({ at }) => at > time) - 1)]?.add(target);
  }
  let next = [...(anchored.findLast(({ size }) => size > 0) ?? [])];
  return new Map(
    [...stops.entries()].reverse().map(([place, stop]) => {
      const own = [...(anchored[place] ?? [])];
      if (own.length > 0) next = own;
      return [stop, { targets: next, isSure: own.length > 0 }];
    }),
  );
}

/** A session cut into one part for each target. Requests that were made inside another repository are in none. */
export function partsByTime<Own extends Target>(session: Session, all: Own[], checkouts: Checkouts): Map<Own, Session> {
  const stops = stopsOf(session, () => false);
  const byRequest = targetsByRequest(stops, all);
  return partsOf(session, stops, (stop) => {
    const { targets = [], isSure } = byRequest.get(stop) ?? {};
    return isSure || checkouts.whose(stop.place) !== "other" ? targets : [];
  });
}
