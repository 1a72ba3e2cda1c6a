import { LEAST_SHARE } from "../classify/agents/minor-marks.js";
import { builtInName } from "../classify/agents/names.js";
import { isMaker, isRow, type Landed, type Parked } from "../model/ledger.js";
import { hasCost, UNNAMED_TOOL } from "../model/marker.js";
import { isSessionId, type Run, runOfParked } from "../model/run.js";
import { defined, groupBy, sum } from "../util/collections.js";

/** Sessions that wrote less than this share of a change are not taken to explain all of its marks. */
const MOST = 0.5;

/** One run for each session. A rebase merge lands several commits, and the session has an entry for each. */
export function pooledRuns(entries: Parked[]): Run[] {
  const add = (a?: number, b?: number): number | undefined => (a === undefined || b === undefined ? undefined : a + b);
  const pooled = (a: Run, b: Run): Run => {
    const costUsd = add(a.costUsd, b.costUsd);
    const least = sum([a, b], (run) => run.costUsd ?? run.minCostUsd);
    const turns = { edit: sum([a, b], (run) => run.turns?.edit), oneShot: sum([a, b], (run) => run.turns?.oneShot) };
    const share = Math.max(a.share ?? 0, b.share ?? 0);
    return { ...b, ...a, costUsd, minCostUsd: costUsd === undefined ? least || undefined : undefined, turns, share };
  };
  return [...groupBy(entries.map(runOfParked), ({ run }) => run).values()].map((own: Run[]) => own.reduce(pooled));
}

/**
 * Merges `records` (local sessions, checkpoints and notes) into the runs that a change's marks name. A record fills
 * gaps in a matching run, and adds a maker only where the change has no author. `marked` runs are changed in place.
 */
export function withRecords(marked: Run[], records: Run[], change: Landed): Run[] {
  const runs = [...marked];
  const sessions = new Set(marked.filter(isSessionId));
  for (const record of records) {
    const same = runs.find(({ run }) => record.run !== undefined && run?.includes(record.run));
    const side = runs.filter((run) => isMaker(run) === isMaker(record));
    const peers = same ? [same] : peersIn(side, record);
    const [like] = peers;
    const vacant = peers.find((peer) => !hasCost(peer) && (peer === same || !sessions.has(peer)));
    const isSession = record.source !== "note";
    if (like && !same && isOnlyPart(record, peers)) {
      const isSlight = (record.share ?? 1) < LEAST_SHARE;
      const added = isSlight ? asReview(record) : besides({ ...like, role: record.role }, record);
      if (!added) continue;
      sessions.add(added);
      runs.push(added);
    } else if (isSession && vacant) {
      fill(vacant, record);
      sessions.add(vacant);
    } else if (like && (!isSession || same || peers.some((peer) => !sessions.has(peer)))) {
      // The record adds no cost: it is a note, or a marked run already has that agent's whole cost.
      for (const peer of peers) name(peer, record);
      if (same && record.isLocal) same.isLocal = true;
    } else {
      const added = like ? besides(like, record) : isAside(record, side, change) ? asReview(record) : record;
      if (!added) continue;
      sessions.add(added);
      runs.push(added);
    }
  }
  const { workflow } = change.declared ?? {};
  if (workflow) for (const run of runs.filter(isMaker)) run.workflow ??= workflow;
  return runs;
}

/** Whether a session explains only part of its unpriced peers' work: it wrote little, or one of them is the author. */
function isOnlyPart({ share }: Run, peers: Run[]): boolean {
  const unknown = peers.filter((peer) => !hasCost(peer));
  return share !== undefined && unknown.length > 0 && (share < MOST || unknown.some(({ role }) => role === "author"));
}

/** The runs that may be the record's agent, by the best rule that matches. A custom agent may have run in any tool. */
function peersIn(side: Run[], { agent }: Run): Run[] {
  const choices = [
    side.filter((run) => run.agent === agent || run.harness === agent),
    side.filter((run) => run.agent === UNNAMED_TOOL || agent === UNNAMED_TOOL),
    side.filter((run) => !run.harness && !builtInName(run.agent)),
  ];
  return choices.find(({ length }) => length > 0) ?? [];
}

/**
 * Whether a record is too minor to add a maker. A checkpoint's trailer is itself a mark, so if the change has no maker,
 * that mark was on too small a part of it.
 */
function isAside({ agent, source, share = 1 }: Run, side: Run[], change: Landed): boolean {
  if (share < LEAST_SHARE) return true;
  const isMinor = side.length === 0 || (isRow(change) && change.minorMarks?.includes(agent) === true);
  return side.some(({ role }) => role === "author") || (source === "checkpoint" && isMinor);
}

/** Keeps a minor session's cost, if it has one, by counting it as a review. */
function asReview(record: Run): Run | undefined {
  return hasCost(record) ? { ...record, role: "reviewer" } : undefined;
}

function besides({ agent, role, workflow, key, mergedOnly }: Run, record: Run): Run {
  return {
    ...record,
    ...defined({ role, workflow, key, mergedOnly }),
    agent: agent === UNNAMED_TOOL ? record.agent : agent,
  };
}

function name(run: Run, { agent, model, source }: Run): void {
  if (run.agent === UNNAMED_TOOL) Object.assign(run, { agent, source, mark: undefined });
  run.model ??= model;
}

/** Copies a session's cost to a run. Its model replaces one guessed from a co-author's name, since it was priced so. */
function fill(run: Run, record: Run): void {
  const { costUsd, minCostUsd, runCostUsd, costBasis, origin } = record;
  if (record.source === "parked") {
    const { harness, tokens, session, turns, isLocal, source } = record;
    Object.assign(run, defined({ harness, tokens, session, turns, isLocal, source, model: record.model }), {
      mark: undefined,
    });
  }
  if (run.source === "fingerprint") run.model = record.model ?? run.model;
  name(run, record);
  Object.assign(run, defined({ run: run.run ?? record.run, costUsd, minCostUsd, runCostUsd, costBasis, origin }));
}
