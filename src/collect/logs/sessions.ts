import { ascending, groupBy, present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import type { LastState } from "./outcome.js";
import { increments, sumOfTotals, type Total } from "./totals.js";
import type { Link, SessionWork, Transcript } from "./transcript.js";
import type { Turn } from "./turns.js";
import { keepFinal, type Place, type Usage } from "./usage.js";

/** One session with its subagents, less whatever it copied from an earlier one. */
export interface Session {
  agent: string;
  id?: string;
  /** Its own log first. */
  paths: string[];
  startedAt?: number;
  endedAt?: number;
  place: Place;
  usage: Usage[];
  /** `later` are those of `usage` that it does not cover. */
  total?: Total & { later: Set<Usage> };
  turns: Turn[];
  state: LastState;
  hasEdited?: boolean;
  work?: SessionWork;
  links: Link[];
  /** Reasons why requests are missing. Any of them makes the cost unknown. */
  gaps: string[];
  caveats: string[];
  /** Set if this is one part of a split session: the part's fraction of each request in `usage`. */
  shares?: number[];
}

type Family = [Transcript, ...Transcript[]];

/** Joins files into sessions, counting each request and turn once, for the earliest session that has it. */
export function joinSessions(transcripts: Transcript[]): Session[] {
  const byId = new Map(transcripts.toSorted(summariesFirst).map((transcript) => [transcript.id, transcript]));
  const lineOf = (transcript: Transcript): Family => {
    const line = new Set([transcript]);
    for (const member of line) if (member.parent) line.add(byId.get(member.parent) ?? member);
    return [...line] as Family;
  };
  const rootOf = (transcript: Transcript): Transcript => lineOf(transcript).at(-1) ?? transcript;
  // Sort originals before their forks. A fork has the same start time as its original, and a later end time.
  const inOrder = transcripts
    .toSorted(ascending(({ endedAt = 0 }) => endedAt))
    .sort((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent)) || (a.startedAt ?? 0) - (b.startedAt ?? 0));
  const families = groupBy(inOrder, (transcript) => {
    const root = rootOf(transcript);
    return `${root.agent} ${root.id ?? root.path}`;
  });

  const added = increments(transcripts.map(({ totals }) => totals));
  const requests = new Map<string, Usage>();
  const seen = new Set<string>();
  /** Claims a turn, call or commit for the current session. False if it was claimed before. */
  const claim = (id?: string): boolean => {
    if (id === undefined) return true;
    if (seen.has(id)) return false;
    seen.add(id);
    return true;
  };
  return [...families.values()].map((family) => {
    const root = rootOf(family[0] as Transcript);
    const hasOwnLog = family.some(({ isSummary, isSubagent }) => !isSummary && !isSubagent);
    const counted = family.filter(({ isSummary }) => !(isSummary && hasOwnLog));
    const own = new Map<string, Usage>();
    let hasCopies = false;
    for (const usage of counted.flatMap((member) => withoutReplay(lineOf(member)))) {
      if (!requests.has(usage.id)) own.set(usage.id, usage);
      hasCopies ||= !own.has(usage.id);
      keepFinal(requests, usage);
    }
    // A fork's running total includes its original's spend, so a session with copied requests is priced from its rows.
    const sum = hasCopies
      ? undefined
      : sumOfTotals(counted.flatMap(({ totals }) => totals.map((one) => added.get(one) ?? one)));
    const total = sum && { ...sum, later: uncovered(counted, own) };

    const main = family.filter(({ state, isSubagent }) => (state.messages > 0 || state.ending) && !isSubagent);
    // A headless stream and a transcript of the same run hold the same turns under other ids.
    const logged = main.filter(({ isHeadless }) => !isHeadless);
    return {
      agent: root.agent,
      id: root.id && (/^[\w.:-]{1,100}$/.test(root.id) ? root.id : digest(root.id)),
      paths: unique([...main, ...family].map(({ path }) => path)),
      endedAt: Math.max(...family.map(({ endedAt = 0 }) => endedAt)) || undefined,
      startedAt: present(family.map(({ startedAt }) => startedAt)).sort(ascending((at) => at))[0],
      place: (logged.at(-1) ?? root).place,
      usage: [...own.values()],
      total,
      turns: (logged.length > 0 ? logged : main).flatMap(({ turns }) => turns).filter(({ id }) => claim(id)),
      state: (main.findLast(({ isHeadless, state }) => isHeadless && state.ending) ?? main.at(-1) ?? root).state,
      hasEdited: hasEdited(family),
      work: workIn(counted, claim),
      links: family.flatMap(({ links }) => links),
      gaps: [...gapsIn(counted, total, claim), ...(root.hasLostItsStart ? [withoutStart(root)] : [])],
      caveats: unique([...counted.flatMap(({ caveats }) => caveats), ...(root.mayReplay ? [withoutParent(root)] : [])]),
    };
  });
}

/** A session that was opened and closed without a response is no work. */
export function isWork({ usage, total, state, gaps }: Session): boolean {
  return usage.length > 0 || total !== undefined || state.messages > 1 || gaps.length > 0;
}

/** The place where the session ended, and every place where it made a request. */
export function placesOf({ place, usage }: Session): Place[] {
  return unique(present([place, ...usage.map((request) => request.place)]));
}

/** Absent where none of the logs shows a conversation. */
export function hasEdited(logs: { hasEdited?: boolean }[]): boolean | undefined {
  const shown = logs.filter((log) => log.hasEdited !== undefined);
  return shown.length > 0 ? shown.some((log) => log.hasEdited) : undefined;
}

/** The edits and commits of a session's logs, except those copied from an earlier session. */
function workIn(family: Transcript[], claim: (id: string) => boolean): SessionWork | undefined {
  const all = family.flatMap(({ work, parent }) => {
    const isOwn = (call: string, at: number, what: string): boolean => {
      const [isNewCall, isNewRow] = [claim(`${call} ${what}`), claim(`${call} ${what} ${at}`)];
      // A fork that names its parent replays the parent's calls under new times.
      return parent && !call.startsWith("#") ? isNewCall : isNewRow;
    };
    if (!work) return [];
    const edits = work.edits.filter(({ call, at, path, lines }) => isOwn(call, at, `${path} ${lines[0]}`));
    return { ...work, edits, commits: work.commits.filter(({ commit }) => claim(`commit ${commit}`)) };
  });
  if (all.length === 0) return undefined;
  return {
    edits: all.flatMap(({ edits }) => edits),
    commits: all.flatMap(({ commits }) => commits),
    writesInShell: all.some(({ writesInShell }) => writesInShell),
    delivers: all.some(({ delivers }) => delivers),
  };
}

function summariesFirst(a: Transcript, b: Transcript): number {
  return Number(Boolean(b.isSummary)) - Number(Boolean(a.isSummary));
}

function withoutParent({ path }: Transcript): string {
  return `${path} was forked from a session whose log was not given, so its cost may include the parent's. Give both logs.`;
}

function withoutStart({ path }: Transcript): string {
  return `${path} does not show where its parent's requests end, and that log was not given. Give both logs.`;
}

/** A log's requests without those replayed from its parent, going by the parent's log or else by its own header. */
function withoutReplay([member, ...ancestors]: Family): Usage[] {
  const mayBeCopy = ({ echo }: Usage): boolean => Boolean(echo && (member.mayReplay || echo.isInherited));
  if (!member.usage.some(mayBeCopy)) return member.usage;
  if (!ancestors.some(({ isSummary }) => !isSummary)) return member.usage.filter(({ echo }) => !echo?.isInherited);
  const turns = new Map(ancestors.flatMap(({ usage }) => usage.map(({ echo }) => [echo?.counts, echo?.turn])));
  const isReplay = ({ counts, turn }: NonNullable<Usage["echo"]>): boolean =>
    turns.has(counts) && (turn === undefined || turn === turns.get(counts));
  return member.usage.filter((usage) => !(usage.echo && mayBeCopy(usage) && isReplay(usage.echo)));
}

/**
 * The requests that no total covers: those after a file's last total, those of subagents started since, and those of a
 * run that wrote no total.
 */
function uncovered(family: Transcript[], own: Map<string, Usage>): Set<Usage> {
  const covered = new Set(family.flatMap(({ usage, covered }) => usage.slice(0, covered).map(({ id }) => id)));
  const isRun = ({ totals, isHeadless }: Transcript): boolean => totals.length > 0 || isHeadless === true;
  const direct = family.filter(isRun).flatMap(({ usage }) => usage.filter(({ id }) => !covered.has(id)));
  const since = direct.reduce((first, { at = first }) => Math.min(first, at), Number.POSITIVE_INFINITY);
  const others = [...own.values()].filter(({ id, at = 0 }) => at >= since && !covered.has(id));
  return new Set([...present(direct.map(({ id }) => own.get(id))), ...others]);
}

function gapsIn(family: Transcript[], total: Session["total"], claim: (call: string) => boolean): string[] {
  const isWhole = total?.later.size === 0;
  const hasSubagents = total !== undefined || family.some(({ holdsSubagent }) => holdsSubagent);
  return family.flatMap(({ path, gaps, spawned, delegations, totals, isHeadless }) => {
    const ownDelegations = delegations.filter(claim);
    const lacksSubagent =
      (ownDelegations.length > 0 && !hasSubagents) || spawned.some((id) => !family.some((member) => member.id === id));
    const missing = `${path} started a subagent whose requests are in none of the logs. If that log still exists, put it beside this one, or give the folder that holds both.`;
    return [...(isWhole && totals.length === 0 && !isHeadless ? [] : gaps), ...(lacksSubagent ? [missing] : [])];
  });
}
