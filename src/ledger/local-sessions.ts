import { isRow, type Ledger, type Parked } from "../model/ledger.js";
import {
  LANDING_DAYS,
  type LocalSession,
  localSessionsSchema,
  SESSIONS_VERSION,
  type SessionFate,
} from "../model/local-session.js";
import type { Marker } from "../model/marker.js";
import { SESSION_ID, WAITING_DAYS } from "../model/run.js";
import { ascending, defined, groupBy, sum } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { rounded } from "../util/numbers.js";
import { addDays, isInside, type Window } from "../util/time.js";
import { type FileKind, formatStored, parseStored } from "./stored-file.js";

/** The file that remembers this machine's sessions, and how they enter a clone's ledger. */

const SESSIONS: FileKind = {
  version: SESSIONS_VERSION,
  damaged: (where, cause) =>
    new UserError(
      `${where} is damaged or is not this product's (${cause}), and was left as it is. Restore it from a backup, or delete it to forget the sessions whose logs are gone.`,
    ),
};

export function parseLocalSessions(text: string, where: string): { repository: string; sessions: LocalSession[] } {
  return parseStored(SESSIONS, localSessionsSchema, text, where);
}

export function formatLocalSessions(repository: string, sessions: LocalSession[]): Buffer {
  const schema = localSessionsSchema.shape.sessions.unwrap().element;
  return formatStored(SESSIONS, { repository }, { sessions: { schema, entries: sessions } });
}

export function tokenCountOf({ tokens = {} }: Marker): number {
  return sum(Object.values(tokens), (count) => count);
}

/** `fresh`, with what only `remembered` knows. Oldest first. */
export function mergeLocalSessions(remembered: LocalSession[], fresh: LocalSession[]): LocalSession[] {
  const byRun = new Map(remembered.map((session) => [session.engagement.run, session]));
  for (const session of fresh) {
    const earlier = byRun.get(session.engagement.run);
    // A subagent's log may be deleted before its session's, and a shallow clone may have lost a landing.
    const hasLostLogs = earlier && tokenCountOf(session.engagement) < tokenCountOf(earlier.engagement);
    const hasLostHistory = earlier && !session.comparedUntil && session.landings.length < earlier.landings.length;
    const hasNews = earlier && session.landings.length > earlier.landings.length;
    if (!(hasLostLogs || hasLostHistory) || hasNews) byRun.set(session.engagement.run, session);
  }
  return [...byRun.values()].sort(ascending(({ at, engagement }) => at + engagement.run));
}

/**
 * What became of a session. One whose log was deleted can no longer be looked for, so it is undelivered only if its
 * work had had time to land when it last was.
 */
export function fateOf({ at, edited, landings, comparedUntil = "" }: LocalSession, today: string): SessionFate {
  if (landings.length > 0) return "landed";
  if (!edited) return "no edits";
  if (addDays(at, LANDING_DAYS) > today) return "waiting";
  return comparedUntil >= addDays(at, WAITING_DAYS) ? "undelivered" : "unknown";
}

/** Parks the sessions in a clone's ledger, and notes what they cost that is in no figure. */
export function enterLocalSessions(
  ledger: Ledger,
  { sessions, unreadable }: { sessions: LocalSession[]; unreadable: number },
  window: Window,
): void {
  if (sessions.length + unreadable === 0) return;
  addNamedLandings(ledger, sessions);
  ledger.parked.push(...sessions.flatMap((session) => entriesOf(session, window.today)));
  const inWindow = sessions.filter(({ at }) => isInside(window, at));
  const idle = inWindow.filter((session) => fateOf(session, window.today) === "no edits");
  const idleUsd = sum(idle, ({ engagement }) => engagement.costUsd ?? engagement.minCostUsd);
  ledger.localSessions = {
    read: inWindow.length,
    withoutEdits: idle.length,
    withoutEditsUsd: rounded(idleUsd, 2),
    unreadable,
  };
}

/** A trailer or a checkpoint that names a session says where it landed, where its text and its commits did not. */
function addNamedLandings({ rows, pushes }: Ledger, sessions: LocalSession[]): void {
  const naming = groupBy(
    [...rows.values(), ...pushes].flatMap((change) =>
      [...(change.engagements ?? []), ...(change.checkpointed ?? [])].map(({ run = "" }) => ({ run, change })),
    ),
    ({ run }) => SESSION_ID.exec(run)?.[0],
  );
  for (const { edited, landings, engagement } of sessions) {
    const change = naming.get(engagement.run ?? "")?.[0]?.change;
    if (!edited || landings.length > 0 || !change?.commit) continue;
    const pullRequest = isRow(change) ? change.number : undefined;
    landings.push(defined({ commit: change.commit, pullRequest, lines: 0, share: 1, engagement }));
  }
}

/** One entry for each change that it landed in, or one for all of it. A session that edited nothing has none. */
function entriesOf(session: LocalSession, today: string): Parked[] {
  const { at, engagement, landings } = session;
  const fate = fateOf(session, today);
  if (fate === "no edits") return [];
  if (fate !== "landed") return [{ at, engagement, local: fate }];
  return landings.map(({ commit, share, engagement: part }) =>
    defined({ at, engagement: part, commit, share, local: fate }),
  );
}
