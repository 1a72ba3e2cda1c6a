import { horizonOf, isOnCountedBranch, isRow, type Landed } from "../model/ledger.js";
import { FEW_FILES, LEAST_REPEATS, type RoutineRule } from "../model/ledger-parts.js";
import type { RepositoryData } from "../model/measure-input.js";
import { isTrusted, vouchedForIn } from "../model/trust.js";
import { groupBy, present } from "../util/collections.js";
import type { Window } from "../util/time.js";

/** With this many usual files or fewer, a change to any of them is a repeat. With more, the exact set must repeat. */
const MOST_INTERCHANGEABLE = 3;

export type RoutineOf = (change: Landed) => RoutineRule | undefined;

/**
 * Returns a test for routine changes. Repeats are counted from the window's horizon, which every scan has read. Only
 * merged and trusted changes count, so that an outsider cannot make someone's work look routine.
 */
export function routineIn({ ledger, config }: RepositoryData, window: Window): RoutineOf {
  const since = horizonOf(window);
  const landed = [
    ...[...ledger.rows.values()].filter((row) => isOnCountedBranch(row) && isTrusted(config, row)),
    ...ledger.pushes.filter(({ unchecked }) => !unchecked),
  ];
  const likenesses = present(landed.map(({ at, likeness }) => (at >= since ? likeness : undefined)));
  const repeated = new Set(
    [...groupBy(likenesses, (likeness) => likeness.split(" ", 1)[0]).values()].flatMap(repeatsAmong),
  );
  const vouchedFor = vouchedForIn(config);
  return (change) => {
    if (isRow(change) && (vouchedFor.has(change.number) || !isTrusted(config, change))) return undefined;
    return change.routine ?? (repeated.has(change.likeness ?? "") ? "repeated" : undefined);
  };
}

function filesIn(likeness: string): string[] {
  return likeness.split(" ").slice(1);
}

function frequent(values: string[]): Set<string> {
  return new Set(
    [...groupBy(values, (value) => value)].flatMap(([value, { length }]) => (length >= LEAST_REPEATS ? value : [])),
  );
}

/** Of the changes with one subject, those that keep touching the same few files. */
function repeatsAmong(likenesses: string[]): string[] {
  if (likenesses.length < LEAST_REPEATS) return [];
  const onFewFiles = likenesses.filter((likeness) => filesIn(likeness).length > 0);
  const usual = frequent(onFewFiles.flatMap(filesIn));
  // Someone who calls every commit "wip" has many usual files.
  if (usual.size > FEW_FILES) return [];
  if (usual.size > MOST_INTERCHANGEABLE) return [...frequent(onFewFiles)];
  return onFewFiles.filter((likeness) => filesIn(likeness).every((file) => usual.has(file)));
}
