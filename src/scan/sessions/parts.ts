import type { Checkouts } from "../../collect/clone/checkouts.js";
import type { Session } from "../../collect/logs/sessions.js";
import { type PlacedRequest, partsOf, placedRequestsOf } from "../../collect/logs/shares.js";
import { firstWhere } from "../../util/collections.js";

/** Something that a session worked on, and the moments at which it is known to have. */
interface Target {
  times: number[];
}

/**
 * Assigns each model request to targets. It `isSure` if the request itself edited or committed for them. Any other
 * request goes to the next target that was worked on or, failing that, to the last.
 */
export function targetsByRequest<Own extends Target>(
  requests: PlacedRequest[],
  targets: Own[],
): Map<PlacedRequest, { targets: Own[]; isSure: boolean }> {
  const anchored = requests.map(() => new Set<Own>());
  for (const target of targets) {
    for (const time of target.times.length > 0 ? target.times : [Number.POSITIVE_INFINITY])
      anchored[Math.max(0, firstWhere(requests, ({ at }) => at > time) - 1)]?.add(target);
  }
  let next = [...(anchored.findLast(({ size }) => size > 0) ?? [])];
  return new Map(
    [...requests.entries()].reverse().map(([place, request]) => {
      const own = [...(anchored[place] ?? [])];
      if (own.length > 0) next = own;
      return [request, { targets: next, isSure: own.length > 0 }];
    }),
  );
}

/** A session cut into one part for each target. Requests that were made inside another repository are in none. */
export function partsByTime<Own extends Target>(session: Session, all: Own[], checkouts: Checkouts): Map<Own, Session> {
  const requests = placedRequestsOf(session, () => false);
  const byRequest = targetsByRequest(requests, all);
  return partsOf(session, requests, (request) => {
    const { targets = [], isSure } = byRequest.get(request) ?? {};
    return isSure || checkouts.whose(request.place) !== "other" ? targets : [];
  });
}
