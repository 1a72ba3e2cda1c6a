import { likenessOf, subjectKey } from "../../classify/work/routine.js";
import { listFiles } from "../../collect/clone/patches.js";
import type { Objects } from "../../collect/records/objects.js";
import { horizonOf, isRow, type Landed } from "../../model/ledger.js";
import { LEAST_REPEATS } from "../../model/routine.js";
import { groupBy } from "../../util/collections.js";
import type { Reader, Reading } from "./reading.js";

/** GitHub's history has no paths, so git gives those of the pushes whose subject comes often enough for a routine. */
export function repeatsReader({ ledger, changes, window }: Reading): Reader {
  const horizon = horizonOf(window);
  const recent = ledger.source === "clone" ? [] : changes.filter(({ at }) => at >= horizon);
  const keyOf = (change: Landed): string | undefined =>
    change.likeness?.split(" ", 1)[0] ?? (isRow(change) ? undefined : subjectKey(change.title));
  const due = [...groupBy(recent, keyOf).values()]
    .filter((alike) => alike.length >= LEAST_REPEATS && alike.some(wouldCount))
    .flatMap((alike) => alike.filter(({ likeness }) => !likeness));
  return due.length > 0 ? { isExpected: true, read: (objects) => readPaths(objects, due) } : { isExpected: false };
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
    const push = pushes[index];
    if (push)
      push.likeness =
        likenessOf(
          push.title,
          files.map(({ path }) => path),
        ) ?? subjectKey(push.title);
  }
}
