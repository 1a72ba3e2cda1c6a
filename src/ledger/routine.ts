import { horizonOf, isOnCountedBranch, type Landed } from "../model/ledger.js";
import type { RepositoryData } from "../model/measure-input.js";
import { FEW_FILES, LEAST_REPEATS, type RoutineRule } from "../model/routine.js";
import { isTrusted } from "../model/trust.js";
import { groupBy } from "../util/collections.js";
import type { Window } from "../util/time.js";

export type RoutineOf = (change: Landed) => RoutineRule | undefined;

/**
 * Tells a ledger's routine changes. Repeats are counted from the window's horizon on, which every scan has read, and
 * only where they merged and are trusted, so that no outsider can make a routine of someone's work.
 */
export function routineIn({ ledger, config }: RepositoryData, window: Window): RoutineOf {
  const since = horizonOf(window);
  const landed = [
    ...[...ledger.rows.values()].filter((row) => isOnCountedBranch(row) && isTrusted(config, row)),
    ...ledger.pushes.filter(({ unchecked }) => !unchecked),
  ];
  const usualFiles = new Map<string, Set<string>>();
  for (const [subject, alike] of groupBy(landed, ({ at, likeness }) =>
    at >= since ? likeness?.split(" ", 1)[0] : undefined,
  )) {
    if (alike.length < LEAST_REPEATS) continue;
    const files = alike.flatMap(({ likeness = "" }) => likeness.split(" ").slice(1));
    const usual = [...groupBy(files, (file) => file)].filter(([, { length }]) => length >= LEAST_REPEATS);
    // Someone who calls every commit "wip" has many usual files.
    if (usual.length <= FEW_FILES) usualFiles.set(subject, new Set(usual.map(([file]) => file)));
  }
  return ({ routine, likeness }) => {
    if (routine || !likeness || usualFiles.size === 0) return routine;
    const [subject = "", ...files] = likeness.split(" ");
    return files.length > 0 && files.every((file) => usualFiles.get(subject)?.has(file)) ? "repeated" : undefined;
  };
}
