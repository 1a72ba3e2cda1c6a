import { type Parked, splitIds } from "../../model/ledger.js";
import { groupBy } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import type { Session } from "./sessions.js";
import type { Usage } from "./usage.js";

/**
 * A forked session starts with a copy of its original's requests. Only the original's log shows which they are, and
 * agents delete old logs. So a recorded run keeps hashes of a few request ids, to recognise copies later.
 */

const SAMPLES_OF_MAIN_LOG = 12;

function byLog(usage: Usage[]): Usage[][] {
  return [...groupBy(usage, ({ path = "" }) => path).values()];
}

/**
 * Hashes of evenly spaced requests of the main log, including its first and last, and of each subagent's last request.
 */
export function sampleOf({ usage, shares }: Session): string[] {
  const [main = [], ...others] = byLog(usage.filter((_, index) => shares?.[index] !== 0));
  const step = Math.max(1, (main.length - 1) / (SAMPLES_OF_MAIN_LOG - 1));
  const places = new Set(Array.from({ length: SAMPLES_OF_MAIN_LOG }, (_, index) => Math.round(index * step)));
  return [...main.filter((_, index) => places.has(index)), ...others.flatMap((log) => log.slice(-1))].map(({ id }) =>
    digest(id),
  );
}

/** Removes the requests that each session copied from another recorded run. A session that has no others is dropped. */
export function withoutRecorded(sessions: Session[], recorded: Pick<Parked, "requests" | "engagement">[]): Session[] {
  const runOf = new Map(
    recorded.flatMap(({ requests, engagement }) => splitIds(requests).map((hash) => [hash, engagement.run])),
  );
  return sessions.flatMap((session) => {
    const own = withoutCopies(session, runOf);
    return own === session || own.usage.length > 0 ? own : [];
  });
}

/** `runOf` maps a sampled request's hash to its run. */
function withoutCopies(session: Session, runOf: ReadonlyMap<string, string | undefined>): Session {
  if (runOf.size === 0) return session;
  const copies = new Set(
    byLog(session.usage).flatMap((log) => {
      const runs = log.map(({ id }) => runOf.get(digest(id)));
      const lastCopy = runs.findLastIndex((run) => run !== undefined && run !== session.id);
      // If the fork was recorded while its original's log existed, its sample marks its first own request exactly.
      const firstOwn = lastCopy < 0 ? -1 : runs.findIndex((run, index) => index > lastCopy && run !== undefined);
      return log.slice(0, Math.max(lastCopy + 1, firstOwn));
    }),
  );
  if (copies.size === 0) return session;
  const until = [...copies].reduce((latest, { at = 0 }) => Math.max(latest, at), 0);
  return {
    ...session,
    usage: session.usage.filter((request) => !copies.has(request)),
    // A fork's running total includes its original's spend, so it cannot be used.
    total: undefined,
    turns: session.turns.filter(({ at = until + 1 }) => at > until),
    work: session.work && {
      ...session.work,
      edits: session.work.edits.filter(({ at }) => at > until),
      commits: session.work.commits.filter(({ at }) => at > until),
    },
  };
}
