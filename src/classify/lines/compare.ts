import type { FilePatch } from "../../model/patch.js";
import { count, present } from "../../util/collections.js";
import { changesOnlyComments } from "./comments.js";
import { Pool } from "./moves.js";

/** Too few of a change's lines to hold it against a revert that they did not come back. */
const NEGLIGIBLE = 0.1;

function linesOf(files: FilePatch[], side: "removed" | "added"): string[] {
  return files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk[side])).filter(Boolean);
}

function shared(ours: string[], theirs: string[]): number {
  const pool = new Pool<true>();
  for (const text of ours) pool.put(text, true);
  return count(theirs, (text) => pool.take(text));
}

/**
 * Whether a revert's lines undo at least half of its target's. Any new edit of the same lines removes what the target
 * added, so what it writes in their place must also be what the target had removed.
 */
export function undoesText(revert: FilePatch[], target: FilePatch[]): boolean {
  const [added, removed] = [linesOf(target, "added"), linesOf(target, "removed")];
  const written = linesOf(revert, "added");
  const [takenBack, restored] = [shared(added, linesOf(revert, "removed")), shared(removed, written)];
  const total = added.length + removed.length;
  const couldRestore = Math.min(removed.length, written.length);
  return (takenBack + restored) * 2 >= total && (restored * 2 >= couldRestore || couldRestore < total * NEGLIGIBLE);
}

/** Whether a fix changes more than comments, and touches a file of the change that it blames. */
export function mayFix(one: FilePatch[], other: FilePatch[]): boolean {
  if (one.every(changesOnlyComments)) return false;
  const pathsOf = (files: FilePatch[]): string[] => present(files.flatMap(({ from, to }) => [from, to]));
  const paths = new Set(pathsOf(one));
  return pathsOf(other).some((path) => paths.has(path));
}
