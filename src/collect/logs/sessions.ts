import { ascending, groupBy, present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import type { Usage } from "./events.js";
import type { LastState } from "./outcome.js";
import { keepFinal, type Transcript } from "./transcript.js";
import type { Turn } from "./turns.js";

/** One session with its subagents, less whatever it copied from an earlier one. */
export interface Session {
  agent: string;
  id?: string;
  paths: string[];
  endedAt?: number;
  usage: Usage[];
  total?: Transcript["total"];
  turns: Turn[];
  state: LastState;
  links: Transcript["links"];
  caveats: string[];
}

const NO_PARENT =
  "A Codex session was forked from one whose log was not given, so its cost may include the parent's. Give both logs.";

/** Joins files into sessions, counting each request and turn once, for the earliest session that has it. */
export function joinSessions(transcripts: Transcript[]): Session[] {
  const byId = new Map(transcripts.map((transcript) => [transcript.id, transcript]));
  const rootOf = (transcript: Transcript): Transcript => {
    const line = new Set([transcript]);
    for (const member of line) if (member.parent) line.add(byId.get(member.parent) ?? member);
    return [...line].at(-1) ?? transcript;
  };
  // A fork starts when its original does, and ends later.
  const inOrder = transcripts
    .toSorted(ascending(({ endedAt = 0 }) => endedAt))
    .sort((a, b) => Number(Boolean(a.parent)) - Number(Boolean(b.parent)) || (a.startedAt ?? 0) - (b.startedAt ?? 0));
  const families = groupBy(inOrder, (transcript) => {
    const root = rootOf(transcript);
    return `${root.agent} ${root.id ?? root.path}`;
  });

  const requests = new Map<string, Usage>();
  const turnsSeen = new Set<string>();
  return [...families.values()].map((family) => {
    const [first] = family as [Transcript, ...Transcript[]];
    const root = rootOf(first);
    // Codex has no request ids, and its running totals tell requests apart within one family only.
    const known = root.agent === "codex" ? new Map<string, Usage>() : requests;
    const own = new Map<string, Usage>();
    let hasCopies = false;
    for (const usage of family.flatMap((member) => member.usage)) {
      if (!known.has(usage.id)) own.set(usage.id, usage);
      hasCopies ||= !own.has(usage.id);
      keepFinal(known, usage);
    }
    const main = family
      .filter((member) => member.state.messages > 0 || member.state.ending)
      .filter((member) => !member.isSubagent);
    const isNew = ({ id }: Turn): boolean => id === undefined || (!turnsSeen.has(id) && Boolean(turnsSeen.add(id)));
    // A headless stream and a transcript of the same run hold the same turns under other ids.
    const logged = main.filter(({ state }) => !state.isHeadless);
    const total = family.findLast((member) => member.total)?.total;
    return {
      agent: root.agent,
      id: root.id && (/^[\w.:-]{1,100}$/.test(root.id) ? root.id : digest(root.id)),
      paths: family.map(({ path }) => path),
      endedAt: present(family.map(({ endedAt }) => endedAt))
        .sort((a, b) => a - b)
        .at(-1),
      usage: [...own.values()],
      // A fork's running total includes what its original spent, and `codex exec`'s leaves out its subagents.
      total: hasCopies || (root.agent === "codex" && own.size > 0) ? undefined : total,
      turns: (logged.length > 0 ? logged : main).flatMap(({ turns }) => turns).filter(isNew),
      state: (main.find(({ state }) => state.isHeadless && state.ending) ?? main.at(-1) ?? root).state,
      links: family.flatMap(({ links }) => links),
      caveats: unique([
        ...family.flatMap(({ caveats }) => caveats),
        ...(root.agent === "codex" && root.parent ? [NO_PARENT] : []),
      ]),
    };
  });
}

/**
 * The part of a session that belongs to `branch`, where it worked on several. Work on the default branch goes with
 * the branch that came next, since people plan there and then branch off.
 */
export function partOnBranch(session: Session, branch: string, defaultBranch: string | undefined): Session {
  const isTopic = ({ branch: name }: Usage): boolean => Boolean(name) && name !== defaultBranch && name !== "HEAD";
  const inOrder = session.usage.toSorted(ascending(({ at = 0 }) => at));
  if (inOrder.filter(isTopic).every((usage) => usage.branch === branch)) return session;
  let owner = inOrder.findLast(isTopic)?.branch;
  const usage = inOrder.reverse().filter((request) => {
    if (isTopic(request)) owner = request.branch;
    return owner === branch;
  });
  // Turns cannot be told apart by branch, so they stay with the first.
  return { ...session, usage, total: undefined, turns: owner === branch ? session.turns : [] };
}
