import { SessionJoiner } from "../../ledger/spending-join.js";
import { recordKeyOf, splitIds } from "../../model/ledger.js";
import type { Role } from "../../model/marker.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { ascending, defined } from "../../util/collections.js";
import { agentName } from "../work/policy.js";
import { type CostedEngagement, isCounted, UNCORRECTED, type WorkItem } from "../work/work-item.js";
import { areComparable, type RunSession, Stamps } from "./stamps.js";

interface Session extends RunSession {
  origin: string;
  run: string;
}

/** Gives each session of a job log or a task to its pull request. Returns an item for each that has none. */
export function joinRuns(items: WorkItem[], data: RepositoryData): WorkItem[] {
  const sessions = sessionsOf(data);
  if (sessions.length === 0) return [];
  const { ledger, config, spending } = data;
  const [joiner, stamps] = [new SessionJoiner(ledger), new Stamps(items)];
  const byNumber = new Map(items.map((item) => [item.row?.number ?? 0, item]));
  const itemOf = (session: Session): WorkItem | undefined => {
    const item = byNumber.get(joiner.rowOf(session)?.number ?? -1);
    const { as, pullRequests: [taker = -1] = [] } = item?.countedElsewhere ?? {};
    return as === "superseded" ? byNumber.get(taker) : item;
  };
  const askedFor = new Set(sessions.flatMap(({ commit, pushed }) => (commit ? [] : splitIds(pushed))));

  return sessions.flatMap((session): WorkItem[] => {
    const item = itemOf(session);
    if (item?.leftOut === "excluded") return [];
    const same = stamps.ofSameRun(session);
    if (same.some(isStamped)) return [];
    const unfilled = same.find(({ origin }) => !origin);
    const own = engagementOf(session, roleOf(session, askedFor));
    const isAllRead = !spending?.reading[session.origin]?.behind;
    if (unfilled) fill(unfilled, own);
    if (unfilled || (item && join(item, session, own, isAllRead)) || stamps.takeLookAlike(session)) return [];
    const [makers, reviewers] = own.role === "reviewer" ? [[], [own]] : [[own], []];
    const nothing = { reverts: [], kept: false, ...UNCORRECTED };
    return [{ ...nothing, ledger, config, outcome: "unjoined", at: session.at, makers, reviewers }];
  });
}

/** Oldest first. */
export function sessionsOf({ spending, config }: RepositoryData): Session[] {
  const sessions = (spending?.runs ?? []).flatMap(({ source: origin, id, sessions }) =>
    sessions.map((session, index) => ({
      ...session,
      origin,
      agent: agentName(config, session.agent),
      workflowRun: session.attempt ? id : undefined,
      run: session.id ?? `${id}-${index + 1}`,
    })),
  );
  return sessions.sort(ascending(({ at, run }) => at + run));
}

/** A push starts a review while the run that was asked for it is still going, so the later commits are that run's. */
function roleOf({ relation, commit, pushed }: Session, askedFor: Set<string>): Role {
  return relation !== "visited" || splitIds(pushed).some((id) => !commit || !askedFor.has(id)) ? "author" : "reviewer";
}

function engagementOf(
  { agent, run, workflow, model, costUsd, outcome, origin }: Session,
  role: Role,
): CostedEngagement {
  const session = outcome && { outcome, confidence: "high" as const };
  return defined({
    agent,
    role,
    source: "parked",
    mark: origin,
    run,
    workflow,
    key: agent,
    model,
    costUsd,
    session,
    origin,
  });
}

function isStamped({ origin }: CostedEngagement): boolean {
  return origin === "stamp" || origin === "correction";
}

/** False where the pull request has no place for it, as when its commits were too small a part to be agent work. */
function join(item: WorkItem, session: Session, own: CostedEngagement, isAllRead: boolean): boolean {
  const isReview = own.role === "reviewer";
  if (!isReview && !isCounted(item)) return false;
  const side = isReview ? item.reviewers : item.makers;
  const hasOpened = session.relation === "opened";
  const peers = peersIn(side, own, hasOpened);
  const displaces = (peer: CostedEngagement): boolean =>
    peer.origin === "correction" || (isStamped(peer) && peer.role === own.role && !areComparable(peer, session));
  if (peers.some(displaces)) return true;
  const [first] = peers;
  const isPersons = item.fix.agent !== undefined;
  if (!first && !isReview && (!hasOpened || isPersons)) return false;

  // A follow-up is not the whole cost of a pull request that something else began.
  const isAllOf = ({ role, mark }: CostedEngagement): boolean =>
    isReview || session.relation !== "visited" || (isAllRead && role === "assisted" && mark === "commit author");
  const unfilled = peers.find((peer) => !peer.origin && !areComparable(peer, session) && isAllOf(peer));
  if (!unfilled)
    side.push(
      first ? { ...own, agent: first.agent, role: hasOpened ? own.role : first.role, key: recordKeyOf(first) } : own,
    );
  else fill(unfilled, own);
  if (unfilled?.source === "fingerprint" && hasOpened)
    Object.assign(unfilled, { role: "author", mergedOnly: undefined });
  return true;
}

/** The engagements that may be this very run. What made the branch is its author, whatever the repository calls it. */
function peersIn(side: CostedEngagement[], own: CostedEngagement, hasOpened: boolean): CostedEngagement[] {
  const alike = side.filter(
    ({ agent, harness, workflow, source }) =>
      [agent, harness].includes(own.agent) || (workflow && workflow === own.workflow) || source === "correction",
  );
  return alike.length === 0 && hasOpened ? side.filter(({ role }) => role === "author") : alike;
}

/** A track record keeps its key, though the run tells its workflow. */
function fill(engagement: CostedEngagement, { mark: _mark, ...own }: CostedEngagement): void {
  Object.assign(engagement, { ...own, ...defined(engagement), key: recordKeyOf(engagement) }, { costBasis: undefined });
}
