import { type AuthoredEdit, AuthorshipMatcher } from "../../classify/lines/authorship.js";
import { pathRule, UNCOUNTED_FILES } from "../../classify/lines/counted.js";
import { BareCopy } from "../../collect/clone/bare-copy.js";
import type { Checkouts } from "../../collect/clone/checkouts.js";
import type { Clone } from "../../collect/clone/clone.js";
import { git, gitLine } from "../../collect/clone/git.js";
import type { CloneCommit } from "../../collect/clone/log.js";
import { readPatches } from "../../collect/clone/patches.js";
import type { Edit } from "../../collect/logs/edits.js";
import { placesOf, type Session } from "../../collect/logs/sessions.js";
import type { Link } from "../../collect/logs/transcript.js";
import { ascending, count, groupBy, present, sum, unique } from "../../util/collections.js";
import { DAY } from "../../util/time.js";
import type { CloneHistory } from "../clone-history.js";

/** A session landed in a change if it made one of its commits, linked it, or wrote enough of its distinctive lines. */

/** A merged pull request, or a push. */
interface LandedChange {
  /** The commit that put it on a counted branch. */
  commit: string;
  pullRequest?: number;
}

export interface SessionLanding extends LandedChange {
  /** How many of the change's lines are in the session's edits. */
  lines: number;
  /** How much of the change these sessions account for, all together. */
  share: number;
  /** When the session was working on it. */
  times: number[];
}

export interface SessionLandings {
  /** It changed files of this repository. */
  hasEdited: boolean;
  linesWritten: number;
  /** Oldest first. */
  landings: SessionLanding[];
  /** The merged pull requests that it was compared with, which is all that the clone has since it began. */
  compared: { has(pullRequest: number): boolean };
  /** A commit or a link ties the session to this repository, and not just matching text. */
  isProven: boolean;
  /** When it made the edits that came after the last of its work that landed, unless those are slight. */
  laterEdits: number[];
  /** Some of its work could have landed unseen: the clone or the log lacks a part, or its edits cannot be recognised. */
  isUnsure: boolean;
}

interface JoinPlan {
  clone: Clone;
  checkouts: Checkouts;
  history: CloneHistory;
  /** Whether a link's `owner/name` may be this repository. */
  isOurs(repository: string): boolean;
  temporary: string;
  deadline: number;
}

const SHORTEST_ID = 7;
const LEAST_LATER_LINES = 10;

type SessionEdit = AuthoredEdit<Session> & Pick<Edit, "isTelling">;

/** One change, with the commits that hold its text and what the sessions had to do with it. */
interface CandidateChange extends LandedChange {
  at: string;
  commits: CloneCommit[];
  /** How many commits it had before any squash. */
  originals: number;
  sessions: Map<Session, { lines: number; times: number[] }>;
  lines: { all: number; explained: number };
  madeHere: Set<string>;
  isOpenedHere?: boolean;
}

/** Throws `Interrupted` where git cannot go on. */
export async function findLandings(sessions: Session[], plan: JoinPlan): Promise<Map<Session, SessionLandings>> {
  const { history } = plan;
  const byCommit = changesByCommit(history);
  const changes = unique(byCommit.values()).sort(ascending(({ at }) => at));
  const known = new Set(changes.flatMap(({ commit }) => history.pathsOf(commit) ?? []));
  const written = sessions.flatMap((session) => writingsOf(session, plan.checkouts, known));
  const ignored = await ignoredAmong(
    plan.clone,
    unique(written.map(({ path }) => path)).filter((path) => !known.has(path)),
  );
  const writings = groupBy(
    written.filter(({ path }) => !ignored.has(path)),
    ({ writer }) => writer,
  );
  const fates = new Map(
    sessions.map((session): [Session, SessionLandings] => {
      const own = writings.get(session) ?? [];
      const { writesInShell, commits = [] } = session.work ?? {};
      const hasEdited = own.length > 0 || (writesInShell === true && commits.length > 0);
      const linesWritten = sum(own, ({ lines }) => lines.length);
      return [
        session,
        {
          hasEdited,
          linesWritten,
          landings: [],
          laterEdits: [],
          compared: history.pulls,
          isProven: false,
          isUnsure: false,
        },
      ];
    }),
  );
  const editors = sessions.filter((session) => fates.get(session)?.hasEdited);

  const makers = tieByCommit(editors, byCommit, history);
  for (const session of editors) tieByLink(session, writings.get(session) ?? [], byCommit, plan);
  for (const change of changes)
    for (const session of change.sessions.keys()) Object.assign(fates.get(session) ?? {}, { isProven: true });

  const matcher = new AuthorshipMatcher([...writings.values()].flat());
  const mayHold = ({ commit, at, commits }: CandidateChange): boolean =>
    // A first commit has no parent to list its files against.
    history
      .pathsOf(commit)
      ?.some((path) => [{ at }, ...commits].some((one) => matcher.mayHold(path, Date.parse(one.at)))) ?? true;
  const wanted = changes.filter((change) => change.sessions.size > 0 || mayHold(change));
  const unread = await tieByText(wanted, matcher, makers, plan);

  for (const change of changes) {
    for (const [session, { lines, times }] of change.sessions) {
      const { commit, pullRequest } = change;
      fates.get(session)?.landings.push({ commit, pullRequest, lines, times, share: shareOf(change) });
    }
  }
  const isCompared = pathRule();
  for (const [session, fate] of fates) {
    const own = writings.get(session) ?? [];
    const findable = own.filter(({ isTelling, path }) => isTelling && isCompared(path));
    const isCut = Date.parse(history.cut ?? "") >= (session.startedAt ?? 0);
    const isUnread = isCut || own.some(({ path, at }) => (unread.get(path) ?? 0) >= at);
    const mayHaveEdited = session.work?.writesInShell === true && session.work.delivers === true;
    fate.isUnsure = session.gaps.length > 0 || (fate.hasEdited ? isUnread || findable.length === 0 : mayHaveEdited);
    const last = Math.max(...fate.landings.flatMap(({ times }) => (times.length > 0 ? times : Infinity)));
    const later = fate.landings.length > 0 ? findable.filter(({ at }) => at > last) : [];
    if (sum(later, ({ lines }) => lines.length) >= LEAST_LATER_LINES) fate.laterEdits = later.map(({ at }) => at);
  }
  return fates;
}

function changesByCommit({ pulls, owners, pushed, commits }: CloneHistory): Map<string, CandidateChange> {
  const tallyOf = ({ oid, at }: CloneCommit, originals: number, pullRequest?: number): CandidateChange => ({
    ...{ commit: oid, pullRequest, at, originals, commits: [] },
    ...{ sessions: new Map(), lines: { all: 0, explained: 0 }, madeHere: new Set() },
  });
  const byNumber = new Map(
    [...pulls].map(([number, pull]) => [
      number,
      tallyOf(
        pull.mergeCommit,
        count(pull.commits, ({ isMerge }) => !isMerge),
        number,
      ),
    ]),
  );
  const byCommit = new Map(pushed.filter(({ isMerge }) => !isMerge).map((push) => [push.oid, tallyOf(push, 1)]));
  for (const [oid, number] of owners) {
    const change = byNumber.get(number);
    if (change) byCommit.set(oid, change);
  }
  for (const commit of [...commits.values()].reverse())
    if (!commit.isMerge) byCommit.get(commit.oid)?.commits.push(commit);
  return byCommit;
}

/** A session's edits to this repository's files, with paths from its top. Paths in `known` are preferred. */
function writingsOf(session: Session, checkouts: Checkouts, known: Set<string>): SessionEdit[] {
  const folders = unique(present(placesOf(session).map(({ folder }) => folder)));
  return [...groupBy(session.work?.edits ?? [], ({ path }) => path)].flatMap(([whole, edits]) => {
    const names = checkouts.namesOf(whole, folders);
    const path = (names.find(({ name }) => known.has(name)) ?? names.find(({ isInside }) => isInside))?.name;
    return path === undefined ? [] : edits.map((edit) => ({ ...edit, writer: session, path }));
  });
}

/** Plans and scratch files that git ignores were never meant to land. */
async function ignoredAmong({ folder }: Clone, paths: string[]): Promise<Set<string>> {
  const top = paths.length > 0 && (await gitLine(folder, ["rev-parse", "--show-toplevel"]));
  return new Set(top ? (await git(top, ["check-ignore", "-z", "--stdin"], paths.join("\0"))).output.split("\0") : []);
}

function tie(change: CandidateChange, session: Session, times: number[], lines = 0): void {
  const earlier = change.sessions.get(session) ?? { lines: 0, times: [] };
  change.sessions.set(session, { lines: earlier.lines + lines, times: unique([...earlier.times, ...times]) });
}

/** Returns the session that made each commit. */
function tieByCommit(
  sessions: Session[],
  byCommit: Map<string, CandidateChange>,
  history: CloneHistory,
): Map<string, Session> {
  const byStart = groupBy([...history.commits.values(), ...history.squashed], ({ oid }) => oid.slice(0, SHORTEST_ID));
  const makers = new Map<string, Session>();
  for (const session of sessions) {
    for (const { commit: id, at } of session.work?.commits ?? []) {
      // In a long history two commits may start alike, and a command may print an old one.
      const found = byStart
        .get(id.slice(0, SHORTEST_ID))
        ?.find((one) => one.oid.startsWith(id) && Math.abs(Date.parse(one.at) - at) < DAY);
      const change = found && byCommit.get(found.oid);
      if (!change) continue;
      tie(change, session, [at]);
      makers.set(found.oid, session);
      if (!found.isMerge) change.madeHere.add(found.oid);
    }
  }
  return makers;
}

/** A session also links pull requests that it only looks at, so it must have opened it or have edited one of its files. */
function tieByLink(
  session: Session,
  own: AuthoredEdit<Session>[],
  byCommit: Map<string, CandidateChange>,
  plan: JoinPlan,
): void {
  const { history } = plan;
  const isNamed = plan.clone.remote !== undefined;
  const isTied = ({ isOpened }: Link, { commit, at }: CandidateChange): boolean => {
    const paths = new Set(history.pathsOf(commit));
    return (isOpened && isNamed) || own.some((writing) => paths.has(writing.path) && writing.at <= Date.parse(at));
  };
  for (const link of session.links.filter(({ repository }) => plan.isOurs(repository))) {
    const change = byCommit.get(history.pulls.get(link.number)?.mergeCommit.oid ?? "");
    if (!change || !isTied(link, change)) continue;
    tie(change, session, present([link.at]));
    change.isOpenedHere ||= link.isOpened;
  }
}

/** Ties sessions to the changes that hold their edits. Returns the time of each file's last unreadable diff. */
async function tieByText(
  changes: CandidateChange[],
  matcher: AuthorshipMatcher<Session>,
  makers: Map<string, Session>,
  { clone, history, temporary, deadline }: JoinPlan,
): Promise<Map<string, number>> {
  const unread = new Map<string, number>();
  const steps = changes
    .flatMap((change) => change.commits.map((commit) => ({ change, commit, time: Date.parse(commit.at) })))
    // The first commit of a shallow clone seems to add every file.
    .filter(({ commit }) => !clone.boundary.has(commit.oid))
    .sort(ascending(({ time }) => time));
  const sampleId = steps[0]?.commit.oid;
  if (!sampleId) return unread;

  const tied = new Map(changes.map((change) => [change, [...change.sessions.keys()]]));
  const spans = steps.map(({ commit }) => ({ commit: commit.oid, parent: commit.parents[0] }));
  await BareCopy.use({ temporary, deadline, sampleId, skipped: UNCOUNTED_FILES, borrows: clone }, async (copy) => {
    for await (const patch of readPatches(copy, spans, pathRule())) {
      const { change, commit, time } = steps.shift() ?? {};
      if (!change || !commit || time === undefined) break;
      const gaps = patch.isMissing ? history.pathsOf(change.commit) : patch.files.map((file) => file.gap && file.to);
      for (const path of present(gaps ?? [])) unread.set(path, time);

      const { size, written } = matcher.match(patch, time, tied.get(change) ?? []);
      for (const [session, { lines, removed, times }] of written)
        if (lines + removed > 0) tie(change, session, [...times], lines);
      change.lines.all += size;
      // A log does not show what was edited through the shell, so such a session's own commit is all its work.
      change.lines.explained += makers.get(commit.oid)?.work?.writesInShell
        ? size
        : sum(written.values(), (own) => own.lines + own.removed);
    }
  });
  return unread;
}

function shareOf({ isOpenedHere, lines, madeHere, originals, commits }: CandidateChange): number {
  const isSquashed = [...madeHere].some((oid) => !commits.some((commit) => commit.oid === oid));
  const ofCommits = isSquashed || lines.all === 0 ? madeHere.size / (originals || 1) : 0;
  return isOpenedHere ? 1 : Math.min(1, Math.max(lines.explained / (lines.all || 1), ofCommits));
}
