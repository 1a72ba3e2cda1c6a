import { HEADER_BYTES, HeaderSamples, isUnwritten } from "../../classify/lines/headers.js";
import { type MainlineCommit, type PlannedLanding, planSteps } from "../../classify/lines/plan.js";
import type { LineRecords } from "../../classify/lines/records.js";
import type { Trace } from "../../classify/lines/trace.js";
import { LineTracker } from "../../classify/lines/tracker.js";
import type { BareCopy } from "../../collect/clone/bare-copy.js";
import { readBlobs } from "../../collect/clone/blobs.js";
import { readGenerated, readIgnoredCommits } from "../../collect/clone/graph.js";
import { readPatches } from "../../collect/clone/patches.js";
import type { Landed } from "../../model/ledger.js";
import type { Patch } from "../../model/patch.js";
import { integer } from "../../util/numbers.js";
import type { BranchHistory } from "./history.js";

/** How many changes have their files looked up in .gitattributes at once. */
const BATCH = 2000;
const STEPS_BETWEEN_PROGRESS = 50;

interface Following {
  copy: BareCopy;
  records: LineRecords;
  counts: (path: string) => boolean;
  asOf: string;
  progress: (text: string) => void;
}

/** Follows each of `changes` along the first branch that it landed on, or failing that was merged into. */
export async function followChanges(following: Following, history: BranchHistory, changes: Landed[]): Promise<void> {
  const { records, asOf } = following;
  const left = new Set(changes);
  const wanted = history.lines.map(() => new Set<Landed>());
  for (const commitsAt of [(commit: MainlineCommit) => [commit], (commit: MainlineCommit) => commit.side]) {
    for (const [index, line] of history.lines.entries()) {
      for (const { oid } of line.flatMap(commitsAt)) {
        const change = records.changes.landedBy(oid);
        if (!change || !left.has(change)) continue;
        left.delete(change);
        wanted[index]?.add(change);
      }
    }
  }
  const none = { added: 0, kept: 0, takenBy: [] };
  const newest = Math.max(...history.lines.map((line) => line.at(-1)?.time ?? 0));
  for (const change of left) {
    // It was merged while the scan ran, after the branch had been read.
    if (Date.parse(change.at) > newest && change.at >= asOf) continue;
    // Its commit landed an earlier pull request too, which has the lines.
    if (change.commit && records.changes.landedBy(change.commit) !== change) records.record(change, none, true, asOf);
    else records.recordAbsent(change, history.isCutShort, asOf);
  }
  for (const [index, line] of history.lines.entries()) {
    const own = wanted[index];
    if (!own?.size) continue;
    const steps = planSteps(line, records.changes, own, await readIgnoredCommits(following.copy, line));
    for (const { closes } of steps) for (const [change] of closes) own.delete(change);
    // What is left are merge commits on side branches, which add no lines of their own.
    for (const change of own) records.record(change, none, true, asOf);
    await followSteps(following, steps, history.boundary);
  }
}

async function followSteps(following: Following, steps: PlannedLanding[], boundary: Set<string>): Promise<void> {
  const { copy, counts, progress } = following;
  const [tracker, samples] = [new LineTracker(), new HeaderSamples()];
  // Without its parent, a commit would seem to add every file.
  const isAtEdge = ({ first }: PlannedLanding): boolean => boundary.has(first);
  const patches = readPatches(
    copy,
    steps.filter((step) => !isAtEdge(step)),
    counts,
  );
  const closed: [Landed, Trace][] = [];
  let closedAt = "";
  try {
    for (const [index, step] of steps.entries()) {
      if (index % STEPS_BETWEEN_PROGRESS === 0)
        progress(`Following lines: ${integer(index)} of ${integer(steps.length)} commits`);
      const next = isAtEdge(step) ? undefined : await patches.next();
      const patch: Patch = next?.value ?? { files: [], isMissing: true };
      if (step.isAfterLeap || closed.length >= BATCH || mayChangeAttributes(patch))
        await settle(following, closed.splice(0), closedAt);
      if (step.isAfterLeap || patch.isMissing) samples.clear();
      samples.share(patch);
      tracker.apply(step, patch);
      for (const entry of step.closes.splice(0)) {
        entry[1].isOpen = false;
        closed.push(entry);
        closedAt = step.commit;
      }
    }
  } finally {
    await patches.return(undefined);
    await settle(following, closed, closedAt);
  }
}

function mayChangeAttributes({ files }: Patch): boolean {
  return files.some(({ from, to }) => from?.endsWith(".gitattributes") || to?.endsWith(".gitattributes"));
}

/** Records these changes' surviving lines, except in files that a header or .gitattributes marks as generated. */
async function settle({ copy, records, asOf }: Following, closed: [Landed, Trace][], commit: string): Promise<void> {
  const [paths, blobs] = [new Set<string>(), new Set<string>()];
  for (const [, trace] of closed) {
    for (const { path, blob } of trace.versions()) {
      paths.add(path);
      if (blob) blobs.add(blob);
    }
  }
  const [generated, unwritten] = await Promise.all([
    readGenerated(copy, commit, [...paths]),
    unwrittenAmong(copy, [...blobs]),
  ]);
  for (const [change, trace] of closed) {
    if (!generated) trace.isMissing = true;
    const fate = trace.fate(({ path, blob }) => generated?.has(path) === true || unwritten.has(blob));
    records.record(change, fate, trace.until <= Date.parse(asOf), asOf);
  }
}

async function unwrittenAmong(copy: BareCopy, blobs: string[]): Promise<Set<string | undefined>> {
  const unwritten = new Set<string | undefined>();
  for await (const { oid, bytes } of readBlobs(copy.withoutDeadline, blobs, HEADER_BYTES))
    if (isUnwritten(bytes.toString("latin1"))) unwritten.add(oid);
  return unwritten;
}
