import { builtInName } from "../classify/agents/names.js";
import { isMaker, isRow, type Landed } from "../model/ledger.js";
import { hasCost, UNNAMED_TOOL } from "../model/marker.js";
import { isSessionId, type Run } from "../model/run.js";
import { defined } from "../util/collections.js";

/**
 * A change's runs, with what git's records add to its marks. Like any lower source, a record fills gaps, and adds an
 * agent only where none is the author. `marked` are changed in place.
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
    const isSession = record.source === "checkpoint";
    if (isSession && vacant) {
      fill(vacant, record);
      sessions.add(vacant);
    } else if (like && (!isSession || same || peers.some((peer) => !sessions.has(peer)))) {
      // A cost that names no session is the whole of that agent's.
      for (const peer of peers) name(peer, record);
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

/** The runs that may be the same agent's. A repository's own agent runs inside some tool. */
function peersIn(side: Run[], { agent }: Run): Run[] {
  const choices = [
    side.filter((run) => run.agent === agent || run.harness === agent),
    side.filter((run) => run.agent === UNNAMED_TOOL || agent === UNNAMED_TOOL),
    side.filter((run) => !run.harness && !builtInName(run.agent)),
  ];
  return choices.find(({ length }) => length > 0) ?? [];
}

/** A checkpoint's trailer is a mark, so where no maker is left, that mark was on too small a part of the change. */
function isAside({ agent, source }: Run, side: Run[], change: Landed): boolean {
  const isMinor = side.length === 0 || (isRow(change) && change.minorMarks?.includes(agent) === true);
  return side.some(({ role }) => role === "author") || (source === "checkpoint" && isMinor);
}

/** What it cost was still spent, on tending the change. */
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

/** A checkpoint knows its model better than a co-author's name does, and has priced that one. */
function fill(run: Run, record: Run): void {
  const { costUsd, minCostUsd, runCostUsd, costBasis, origin } = record;
  if (run.source === "fingerprint") run.model = record.model ?? run.model;
  name(run, record);
  Object.assign(run, defined({ run: run.run ?? record.run, costUsd, minCostUsd, runCostUsd, costBasis, origin }));
}
