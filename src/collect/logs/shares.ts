import { ascending, groupBy, present, unique } from "../../util/collections.js";
import type { Session } from "./sessions.js";
import type { Link } from "./transcript.js";
import type { Place } from "./usage.js";

/** Splits a session that worked on several pull requests, by the branch on which each request was made. */

/** One request, or the whole of a session that logs none. */
export interface PlacedRequest {
  /** Its index in the session's `usage`. */
  index: number;
  at: number;
  place: Place;
  /** The branch that it was made on, if that is a topic branch and not one that work is merged into. */
  topic?: string;
  /** The branch that it counts for: the next topic branch, or else the last. People often plan before they branch. */
  branch?: string;
  /** Made after the session had left its last branch. */
  isTrailing?: boolean;
}

/** A session's requests in time order, each with the branch that it counts for. */
export function placedRequestsOf(session: Session, isTopic: (place: Place) => boolean): PlacedRequest[] {
  const requests = session.usage.length > 0 ? session.usage : [{ at: undefined, place: session.place }];
  const placed = requests
    .map(
      ({ at = session.endedAt ?? 0, place = {} }, index): PlacedRequest => ({
        index,
        at,
        place,
        topic: place.branch !== "HEAD" && isTopic(place) ? place.branch || undefined : undefined,
      }),
    )
    .sort(ascending(({ at }) => at));
  const last = placed.findLast(({ topic }) => topic)?.topic;
  let next: string | undefined;
  for (const request of placed.toReversed()) {
    next = request.topic ?? next;
    Object.assign(request, { branch: next ?? last, isTrailing: next === undefined });
  }
  return placed;
}

export function topicsOf(placed: PlacedRequest[]): string[] {
  return unique(present(placed.map(({ topic }) => topic)));
}

/**
 * Splits a session into one part per owner. A request with several owners is shared evenly, and its turn goes to the
 * first.
 */
export function partsOf<Owner>(
  session: Session,
  placed: PlacedRequest[],
  ownersOf: (request: PlacedRequest) => Owner[],
): Map<Owner, Session> {
  const owners = placed.map(ownersOf);
  const everyone = unique(owners.flat());
  if (everyone.length === 1 && owners.every((own) => own.length === 1))
    return new Map(everyone.map((owner) => [owner, session]));
  const turns = groupBy(
    session.turns,
    ({ at = 0 }) =>
      owners[
        Math.max(
          0,
          placed.findLastIndex((request) => request.at <= at),
        )
      ]?.[0],
  );
  return new Map(
    everyone.map((owner) => {
      const shares = placed.map(() => 0);
      for (const [place, own] of owners.entries())
        if (own.includes(owner)) shares[placed[place]?.index ?? 0] = 1 / own.length;
      return [owner, { ...session, shares, turns: turns.get(owner) ?? [] }];
    }),
  );
}

/** The part that was made for `branch`. All of it where the log names no branch, and none where it names only others. */
export function partOnBranch(session: Session, branch: string, trunks: string[]): Session | undefined {
  const placed = placedRequestsOf(session, (place) => place.branch === branch || !trunks.includes(place.branch ?? ""));
  return partsOf(session, placed, (request) => [request.branch ?? branch]).get(branch);
}

/** The first link logged at or after `at`, or else the last, with any others that no request separates from it. */
export function linksAfter<Own extends Link>(links: Own[], placed: PlacedRequest[], at: number): Own[] {
  const timeOf = ({ at: time = Number.POSITIVE_INFINITY }: Link): number => time;
  const inOrder = links.toSorted(ascending(timeOf));
  const next = inOrder.find((link) => timeOf(link) >= at) ?? inOrder.at(-1);
  if (!next) return [];
  const requestsBefore = (link: Link): number => placed.findLastIndex((request) => request.at <= timeOf(link));
  return inOrder.length === 1 ? inOrder : inOrder.filter((link) => requestsBefore(link) === requestsBefore(next));
}
