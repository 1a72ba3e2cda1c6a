import { likenessOf, subjectKey } from "../../classify/work/routine.js";
import { BareCopy } from "../../collect/clone/bare-copy.js";
import { listFiles } from "../../collect/clone/patches.js";
import { Objects } from "../../collect/records/objects.js";
import { folderOf, TOP_FOLDER } from "../../model/folder.js";
import { horizonOf, isRow, type Landed, landedBy, shortId, type UnreadRecords } from "../../model/ledger.js";
import { LEAST_REPEATS } from "../../model/ledger-parts.js";
import type { RepositoryData } from "../../model/measure-input.js";
import { isTrusted, vouchedForIn } from "../../model/trust.js";
import { ascending, defined, groupBy, present, unique } from "../../util/collections.js";
import { type GitPlan, whyStopped } from "../git-plan.js";
import { checkpointsReader } from "./checkpoints.js";
import { notesReader } from "./notes.js";
import type { Reader, RecordScan } from "./reading.js";
import { workflowsReader } from "./workflows.js";

/** Notes come last, since they alone can take long. */
const READERS = [pushPathsReader, workflowsReader, checkpointsReader, notesReader];

/** Adds to a ledger's changes what git holds beside them. Where that cannot be read, earlier readings stay. */
export async function scanRecords(data: RepositoryData, plan: GitPlan, source: RecordScan["source"]): Promise<void> {
  const { ledger, config } = data;
  const { from, tips, window, deadline, temporary } = plan;
  const changes = eligibleIn(data);
  if (plan.rebuild && !plan.skip) {
    // Clearing only the hash forces a new reading, and keeps the old result until then.
    for (const { noted, declared } of changes.filter(({ at }) => at >= window.start))
      for (const reading of present([noted, declared])) reading.of = "";
  }
  const unread: UnreadRecords = { diffs: ledger.unread?.diffs };
  const [sampleId] = tips;
  for (const readerOf of READERS) {
    const reader = readerOf({ ledger, config, window, changes, source, unread });
    const { read } = reader;
    if (!read || !sampleId) continue;
    const copyPlan = { temporary, deadline, sampleId, skipped: [], borrows: from.clone };
    const stopped = await whyStopped(plan, () => BareCopy.use(copyPlan, (copy) => read(new Objects(copy, from))));
    if (reader.isExpected) unread.stopped ??= stopped;
    else if (!plan.skip) unread.unlisted ??= stopped;
  }
  ledger.unread = Object.values(unread).some(Boolean) ? defined(unread) : undefined;
}

function eligibleIn({ ledger, config }: RepositoryData): Landed[] {
  const vouchedFor = vouchedForIn(config);
  const rows = [...ledger.rows.values()].filter((row) => isTrusted(config, row) || vouchedFor.has(row.number));
  // A commit that landed a closed pull request is listed as a push too.
  const landings = new Set(rows.filter(({ landedByBot }) => landedByBot).flatMap(landedBy));
  const pushes = ledger.pushes.filter(({ unchecked, commit }) => !unchecked && !landings.has(shortId(commit)));
  return [...rows, ...pushes]
    .filter(({ automation }) => (automation ?? "automation") === "automation")
    .sort(ascending((change) => change.at + (isRow(change) ? String(change.number).padStart(10, "0") : change.commit)));
}

/** GitHub's history has no paths, so git gives those of pushes: for their folders, and to tell which are routine. */
function pushPathsReader({ ledger, changes, window }: RecordScan): Reader {
  const horizon = horizonOf(window);
  const recent = ledger.source === "clone" ? [] : changes.filter(({ at }) => at >= horizon);
  const keyOf = (change: Landed): string | undefined =>
    change.likeness?.split(" ", 1)[0] ?? (isRow(change) ? undefined : subjectKey(change.title));
  const repeats = [...groupBy(recent, keyOf).values()]
    .filter((alike) => alike.length >= LEAST_REPEATS && alike.some(wouldCount))
    .flatMap((alike) => alike.filter(({ likeness }) => !likeness));
  const due = unique([
    ...repeats,
    ...recent.filter((change) => !isRow(change) && !change.folder && wouldCount(change)),
  ]);
  // A comparison that lacks folders says so itself, so only a missed routine is worth a warning.
  return { isExpected: repeats.length > 0, read: due.length > 0 ? (objects) => readPaths(objects, due) : undefined };
}

function wouldCount({ routine, automation, engagements }: Landed): boolean {
  return !routine && (!automation || engagements !== undefined);
}

async function readPaths(objects: Objects, pushes: Landed[]): Promise<void> {
  const commits = pushes.map(({ commit = "" }) => commit);
  await objects.commits(commits);
  const listed = await listFiles(
    objects.copy,
    commits.map((commit) => ({ commit })),
  );
  objects.copy.checkTime();
  for (const [index, files] of listed.entries()) {
    const [push, paths] = [pushes[index], files.map(({ path }) => path)];
    if (!push) continue;
    push.likeness = likenessOf(push.title, paths) ?? subjectKey(push.title);
    push.folder = folderOf(paths) ?? TOP_FOLDER;
  }
}
