import type { LandedChanges } from "../../classify/lines/changes.js";
import { attachSides, type MainlineCommit, timeLine } from "../../classify/lines/plan.js";
import type { BareCopy } from "../../collect/clone/bare-copy.js";
import { readBoundary } from "../../collect/clone/clone.js";
import { type Remote, tryFetch } from "../../collect/clone/fetch.js";
import { readGraph } from "../../collect/clone/graph.js";
import { landedBy, shortId } from "../../model/ledger.js";
import { sum } from "../../util/collections.js";
import { DAY } from "../../util/time.js";

/** Extra commits to read, to allow for those that the ledger does not list and for a few wrong dates. */
const MARGIN = 20;
/** Ends the deepening if the server's own history is shallow. */
const MOST_DEPTH = 1_000_000;

/** The counted branches, from the oldest commit that is needed. */
export interface BranchHistory {
  lines: MainlineCommit[][];
  /** Commits whose parents the copy lacks. */
  boundary: Set<string>;
  /** A commit that is needed and was not found may be further back. */
  isCutShort: boolean;
}

interface Request {
  copy: BareCopy;
  /** Absent for a clone, which has all that it will have. */
  remote?: Remote;
  tips: string[];
  changes: LandedChanges;
  needed: { commit?: string; at: string }[];
  today: string;
}

/**
 * Fetches by depth, which the ledger can estimate, and deeper until that is enough. Git's own limit by date would stop
 * at any commit with an old date, and at any merge of an old branch.
 */
export async function readHistory(request: Request): Promise<BranchHistory> {
  const { copy, remote, tips, changes, needed } = request;
  const ids = new Set(needed.flatMap(({ commit }) => (commit ? [shortId(commit)] : [])));
  const since = needed.reduce((earliest, { at }) => Math.min(earliest, Date.parse(at)), Number.POSITIVE_INFINITY);
  const landings = sum(changes.all, (change) => (Date.parse(change.at) >= since ? landedBy(change).length : 0));
  for (const id of [...ids]) {
    const change = changes.landedBy(id);
    for (const other of change ? landedBy(change) : []) ids.add(other);
  }
  // Fetch by id, to get exactly what the ledger was scanned up to. The refs let later fetches skip what is here.
  const sources = tips.map((tip, index) => `+${tip}:refs/heads/counted-${index}`);
  for (let depth = landings + MARGIN; ; depth *= 2) {
    const failure = remote ? await tryFetch(copy, remote, sources, { depth }) : undefined;
    if (failure) throw failure;
    const boundary = readBoundary(copy.folder);
    const lines: MainlineCommit[][] = [];
    for (const tip of tips) lines.push(await readLine(request, tip, ids, since, boundary));

    const commits = lines.flat().flatMap((commit) => [commit, ...commit.side]);
    const atEdge = commits.filter(({ oid }) => boundary.has(oid));
    const found = new Set(commits.map(({ oid }) => shortId(oid)));
    const isCutShort =
      atEdge.some(({ date }) => date >= since - DAY) ||
      lines.some((line) => boundary.has(line[0]?.oid ?? "") && (line[MARGIN]?.time ?? since) >= since);
    const needsMore =
      atEdge.some(({ oid }) => ids.has(shortId(oid))) || (isCutShort && [...ids].some((id) => !found.has(id)));
    if (!remote || !needsMore || depth > MOST_DEPTH) return { lines, boundary, isCutShort };
  }
}

async function readLine(
  { copy, changes, today }: Request,
  tip: string,
  ids: Set<string>,
  since: number,
  boundary: Set<string>,
): Promise<MainlineCommit[]> {
  const whole = timeLine(await readGraph(copy, ["--first-parent"], [tip]), changes, today);
  const first = whole.findIndex(({ oid, time }) => time >= since || ids.has(shortId(oid)));
  const line = whole.slice(Math.max(0, (first < 0 ? whole.length : first) - MARGIN - 1));
  const [base] = line;
  if (!base || !line.some(({ parents }) => parents.length > 1)) return line;
  const onLine = new Set(line.map(({ oid }) => oid));
  const others = (await readGraph(copy, ["--topo-order"], [tip, `^${base.oid}`])).filter(({ oid }) => !onLine.has(oid));
  attachSides(line, others, (oid) => {
    const at = boundary.size > 0 && !ids.has(shortId(oid)) && changes.landedBy(oid)?.at;
    return typeof at === "string" && Date.parse(at) <= base.time;
  });
  return line;
}
