import type { FileChange } from "../../model/facts.js";
import { sum } from "../../util/collections.js";

/** How far one change's files and line counts look like the undoing of another's. */
export interface DiffMatch {
  /** The same number of files, at least half of them shared, with additions and deletions swapped. */
  mirrored: boolean;
  /** At least half of the target's paths are touched. */
  touches: boolean;
  /**
   * It undoes nearly all of the target's lines on the same paths, or half of them there and the rest in moved files.
   */
  covers: boolean;
  /** `touches` holds, and on the target's paths it undoes at least half of the lines. */
  mostlyUndoes: boolean;
  /** Mirrored to within a fifth of the lines. */
  nearlyMirrored: boolean;
  /** On the target's paths it undoes nearly all, and not as a small part of some larger rewrite. */
  fits: boolean;
  /** The target replaces a few lines with as many others, so any edit of those lines would look like its mirror. */
  trivial: boolean;
}

const TRIVIAL_LINES = 5;
const NEARLY_ALL = 0.9;
const MOST_EXCESS = 2.5;

export function totals(files: FileChange[]): { added: number; removed: number } {
  return { added: sum(files, (file) => file.additions), removed: sum(files, (file) => file.deletions) };
}

export function matchDiffs(revert: FileChange[], target: FileChange[]): DiffMatch {
  const targetPaths = new Set(target.map((file) => file.path));
  const shared = revert.filter((file) => targetPaths.has(file.path));
  const [done, undone, undoneThere] = [totals(target), totals(revert), totals(shared)];
  const lines = done.added + done.removed;
  const touches = target.length > 0 && shared.length * 2 >= target.length;
  const distanceOf = ({ added, removed }: typeof done): number =>
    Math.abs(removed - done.added) + Math.abs(added - done.removed);
  const distance = distanceOf(undone);
  const reversed = Math.min(undoneThere.removed, done.added) + Math.min(undoneThere.added, done.removed);
  const mirrored = touches && distance === 0 && revert.length === target.length;
  const mostlyUndoes = touches && reversed * 2 >= lines;
  return {
    mirrored,
    touches,
    covers:
      mirrored ||
      (touches && reversed >= lines * NEARLY_ALL) ||
      (mostlyUndoes && undone.removed >= done.added && undone.added >= done.removed),
    mostlyUndoes,
    nearlyMirrored: touches && distance * 5 <= lines,
    fits:
      touches &&
      (distanceOf(undoneThere) * 5 <= lines ||
        (lines > 2 * TRIVIAL_LINES &&
          reversed >= lines * NEARLY_ALL &&
          undoneThere.added + undoneThere.removed <= lines * MOST_EXCESS)),
    trivial: done.added === done.removed && done.added <= TRIVIAL_LINES,
  };
}
