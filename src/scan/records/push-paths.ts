import { likenessOf, subjectKey } from "../../classify/work/routine.js";
import { listFiles } from "../../collect/clone/patches.js";
import type { Objects } from "../../collect/records/objects.js";
import { folderOf, TOP_FOLDER } from "../../model/folder.js";
import { horizonOf, isRow, type Landed } from "../../model/ledger.js";
import { LEAST_REPEATS } from "../../model/routine.js";
import { groupBy, unique } from "../../util/collections.js";
import type { Reader, RecordScan } from "./reading.js";

/** GitHub's history has no paths, so git gives those of pushes: for their folders, and to tell which are routine. */
export function pushPathsReader({ ledger, changes, window }: RecordScan): Reader {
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
