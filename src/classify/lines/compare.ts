import type { FilePatch } from "../../model/patch.js";
import { present } from "../../util/collections.js";
import { changesOnlyComments } from "./comments.js";
import { LinePool } from "./moves.js";

/** A revert may fail to restore removed lines if they are less than this share of the target. */
const NEGLIGIBLE = 0.1;

/** The share of its target that a revert must undo. More is needed if its title does not call it a revert (`aside`). */
const LEAST_UNDONE = { titled: 1 / 2, aside: 2 / 3 };

interface Lines {
  added: string[];
  removed: string[];
}

function linesOf(files: FilePatch[]): Lines {
  const on = (side: keyof Lines): string[] =>
    files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk[side])).filter(Boolean);
  return { added: on("added"), removed: on("removed") };
}

function without(ours: string[], theirs: string[]): string[] {
  const pool = new LinePool<true>();
  for (const text of theirs) pool.put(text, true);
  return ours.filter((text) => !pool.take(text));
}

/** Drops the lines that were only moved. */
function net({ added, removed }: Lines): Lines {
  return { added: without(added, removed), removed: without(removed, added) };
}

function sizeOf({ added, removed }: Lines): number {
  return added.length + removed.length;
}

/**
 * Whether a revert undoes enough of its target. Any rewrite removes the lines that the target added, so a revert must
 * also restore the lines that the target removed. Undefined if the target has no lines.
 */
export function undoesText(revertFiles: FilePatch[], targetFiles: FilePatch[], isAside: boolean): boolean | undefined {
  const [wholeRevert, wholeTarget] = [linesOf(revertFiles), linesOf(targetFiles)];
  const netTarget = net(wholeTarget);
  // A target that only moves lines is undone by moving them back.
  const [revert, target] = sizeOf(netTarget) > 0 ? [net(wholeRevert), netTarget] : [wholeRevert, wholeTarget];
  const total = sizeOf(target);
  if (total === 0) return undefined;
  const takenBack = target.added.length - without(target.added, revert.removed).length;
  const restored = target.removed.length - without(target.removed, revert.added).length;
  const couldRestore = Math.min(target.removed.length, revert.added.length);
  return (
    (takenBack + restored) / total >= LEAST_UNDONE[isAside ? "aside" : "titled"] &&
    (restored * 2 >= couldRestore || couldRestore < total * NEGLIGIBLE)
  );
}

/** Whether a fix changes more than comments, and touches a file of the change that it blames. */
export function mayFix(one: FilePatch[], other: FilePatch[]): boolean {
  if (one.every(changesOnlyComments)) return false;
  const pathsOf = (files: FilePatch[]): string[] => present(files.flatMap(({ from, to }) => [from, to]));
  const paths = new Set(pathsOf(one));
  return pathsOf(other).some((path) => paths.has(path));
}
