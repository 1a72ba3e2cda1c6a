import { type Parked, splitIds } from "../../model/ledger.js";
import { groupBy } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import type { Session } from "./sessions.js";
import type { Usage } from "./usage.js";

/**
 * A fork opens with a copy of its original's requests, which only the original's log reveals, and agents delete old
 * logs. So a recorded run keeps hashes of a few of its requests' ids, by which a copy is known later.
 */

const SAMPLES_OF_MAIN_LOG = 12;

function byLog(usage: Usage[]): Usage[][] {
  return [...groupBy(usage, ({ path = "" }) => path).values()];
}

/** Evenly spaced, with the first and the last. Of a subagent's log, the last alone. */
export function sampleOf({ usage, shares }: Session): string[] {
  const [main = [], ...others] = byLog(usage.filter((_, index) => shares?.[index] !== 0));
  const step = Math.max(1, (main.length - 1) / (SAMPLES_OF_MAIN_LOG - 1));
  const places = new Set(Array.from({ length: SAMPLES_OF_MAIN_LOG }, (_, index) => Math.round(index * step)));
  return [...main.filter((_, index) => places.has(index)), ...others.flatMap((log) => log.slice(-1))].map(({ id }) =>
    digest(id),
  );
}

/** The sessions without what they copied from other runs that are recorded. One that is only a copy is left out. */
export function withoutRecorded(sessions: Session[], recorded: Pick<Parked, "requests" | "engagement">[]): Session[] {
  const runOf = new Map(
    recorded.flatMap(({ requests, engagement }) => splitIds(requests).map((hash) => [hash, engagement.run])),
  );
  return sessions.flatMap((session) => {
    const own = withoutCopies(session, runOf);
    return own === session || own.usage.length > 0 ? own : [];
  });
}

/** `runOf` gives the run that a hash is a sample of. */
function withoutCopies(session: Session, runOf: ReadonlyMap<string, string | undefined>): Session {
  if (runOf.size === 0) return session;
  const copies = new Set(
    byLog(session.usage).flatMap((log) => {
      const runs = log.map(({ id }) => runOf.get(digest(id)));
      const lastCopy = runs.findLastIndex((run) => run !== undefined && run !== session.id);
      // Where the fork was recorded while its original was there, its own first request is known exactly.
      const firstOwn = lastCopy < 0 ? -1 : runs.findIndex((run, index) => index > lastCopy && run !== undefined);
      return log.slice(0, Math.max(lastCopy + 1, firstOwn));
    }),
  );
  if (copies.size === 0) return session;
  const until = [...copies].reduce((latest, { at = 0 }) => Math.max(latest, at), 0);
  return {
    ...session,
    usage: session.usage.filter((request) => !copies.has(request)),
    // Its running total includes what its original spent.
    total: undefined,
    turns: session.turns.filter(({ at = until + 1 }) => at > until),
    work: session.work && {
      ...session.work,
      edits: session.work.edits.filter(({ at }) => at > until),
      commits: session.work.commits.filter(({ at }) => at > until),
    },
  };
}
