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
import { ascending, defined, groupBy, sum, unique } from "../util/collections.js";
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

export interface SessionsFile {
  repository: string;
  firstCommit?: string;
  sessions: LocalSession[];
}

export function parseLocalSessions(text: string, where: string): SessionsFile {
  return parseStored(SESSIONS, localSessionsSchema, text, where);
}

export function formatLocalSessions({ repository, firstCommit, sessions }: SessionsFile): Buffer {
  const schema = localSessionsSchema.shape.sessions.unwrap().element;
  return formatStored(SESSIONS, { repository, firstCommit }, { sessions: { schema, entries: sessions } });
}

export function tokenCountOf({ tokens = {} }: Marker): number {
  return sum(Object.values(tokens), (count) => count);
}

/** Merges freshly read sessions into the stored ones, oldest first. A reading that knows less replaces nothing. */
export function mergeLocalSessions(remembered: LocalSession[], fresh: LocalSession[]): LocalSession[] {
  const byRun = new Map(remembered.map((session) => [session.engagement.run, session]));
  const isHere = new Set(fresh.map(({ engagement }) => engagement.run));
  const commitsOf = ({ landings }: LocalSession): string[] => landings.map(({ commit }) => commit);
  const ofDeletedLogs = new Set(remembered.filter(({ engagement }) => !isHere.has(engagement.run)).flatMap(commitsOf));
  for (const session of fresh) {
    const earlier = byRun.get(session.engagement.run) ?? session;
    const news = commitsOf(session).filter((commit) => !commitsOf(earlier).includes(commit));
    // Once a session's log is deleted, another session that made the same edits would be credited with its landings.
    const takesOthersLines = news.length > 0 && news.every((commit) => ofDeletedLogs.has(commit));
    // A damaged log or a shallow clone may have lost a landing.
    const hasLostLandings = !session.comparedUntil && session.landings.length < earlier.landings.length;
    // A subagent's log may be deleted before its session's.
    const hasLostLogs = tokenCountOf(session.engagement) < tokenCountOf(earlier.engagement);
    if (takesOthersLines || hasLostLandings || (hasLostLogs && news.length === 0)) continue;
    byRun.set(session.engagement.run, hasLostLogs ? withCostOf(earlier, session) : session);
  }
  return [...byRun.values()].sort(ascending(({ at, engagement }) => at + engagement.run));
}

/** Gives `session`, which has lost some logs, its earlier cost. That cost is split over its parts in proportion. */
function withCostOf({ engagement }: LocalSession, session: LocalSession): LocalSession {
  const usdOf = ({ costUsd, minCostUsd }: Marker): number => costUsd ?? minCostUsd ?? 0;
  const partOf = (part: Marker): Marker => {
    const share = usdOf(part) / usdOf(session.engagement) || 1 / session.landings.length;
    const [costUsd, minCostUsd] = [engagement.costUsd, engagement.minCostUsd].map((usd) => usd && usd * share);
    return defined({
      ...engagement,
      session: part.session,
      turns: part.turns,
      tokens: part.tokens,
      costUsd,
      minCostUsd,
    });
  };
  const landings = session.landings.map((landing) => ({ ...landing, engagement: partOf(landing.engagement) }));
  return defined({ ...session, engagement, landings, rest: session.rest && partOf(session.rest) });
}

/**
 * What became of a session. One whose log was deleted cannot be matched with later commits, so it is undelivered only
 * if its work had had time to land when it was last compared.
 */
export function fateOf({ at, edited, landings, comparedUntil = "" }: LocalSession, today: string): SessionFate {
  if (landings.length > 0) return "landed";
  if (!edited && comparedUntil) return "no edits";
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
  const idleUsd = sum(idle, ({ engagement }) => engagement.costUsd ?? Number.NaN);
  ledger.localSessions = {
    read: inWindow.length,
    withoutEdits: idle.length,
    withoutEditsUsd: Number.isNaN(idleUsd) ? null : rounded(idleUsd, 2),
    unreadable,
  };
}

/** Gives a session with no landings those of the changes whose trailers or checkpoints name it. */
function addNamedLandings({ rows, pushes }: Ledger, sessions: LocalSession[]): void {
  const naming = groupBy(
    [...rows.values(), ...pushes].flatMap((change) =>
      [...(change.engagements ?? []), ...(change.checkpointed ?? [])].map(({ run = "" }) => ({ run, change })),
    ),
    ({ run }) => SESSION_ID.exec(run)?.[0],
  );
  for (const { edited, landings, engagement } of sessions) {
    if (!edited || landings.length > 0) continue;
    for (const change of unique(naming.get(engagement.run ?? "")?.map((one) => one.change) ?? [])) {
      const { commit } = change;
      const pullRequest = isRow(change) ? change.number : undefined;
      // Each landing claims the whole cost, which `shareRuns` divides later. Only the first keeps the outcome and
      // turns.
      const part = landings.length > 0 ? defined({ ...engagement, session: undefined, turns: undefined }) : engagement;
      if (commit) landings.push(defined({ commit, pullRequest, lines: 0, share: 1, engagement: part }));
    }
  }
}

/** One entry for each change that it landed in, or one for all of it. A session that edited nothing has none. */
function entriesOf(session: LocalSession, today: string): Parked[] {
  const { at, engagement, landings, rest } = session;
  const fate = fateOf(session, today);
  if (fate === "no edits") return [];
  if (fate !== "landed") return [{ at, engagement, local: fate }];
  return [
    ...landings.map(({ commit, share, engagement: part }) =>
      defined({ at, engagement: part, commit, share, local: fate }),
    ),
    ...(rest ? entriesOf({ ...session, engagement: rest, landings: [] }, today) : []),
  ];
}
