import { isHiddenFolder, TOP_FOLDER } from "../model/folder.js";
import { compareText, count, groupBy } from "../util/collections.js";
import { isPlainName } from "../util/text.js";
import { isRewritten } from "./after-merge.js";
import type { Share } from "./shares.js";
import { isUnmerged, observedOf, type WorkItem } from "./work/work-item.js";

/** What went wrong repeatedly in a track record. Check and folder names go into prompts, so none is from a fork. */

/** Anything rarer may be chance. */
const LEAST_TIMES = 3;
const MOST_CHECKS = 3;
const MOST_FOLDERS = 2;
const LONGEST_FOLDER = 60;
const MOST_WORDS_IN_FOLDER = 6;
/** A folder or a size is to blame only where the share that goes wrong is this much higher than elsewhere. */
const LEAST_CONTRAST = 0.3;
const ROUND_SIZES = [50, 100, 200, 300, 500, 1000, 2000, 5000];

/** Of `among` changes, `times` went wrong. */
interface Tally {
  times: number;
  among: number;
}

export interface Lessons {
  checks: (Tally & { name: string })[];
  folders: (Tally & { name: string; fate: keyof typeof FATES })[];
  /** For changes of over this many lines. */
  size?: Tally & { lines: number };
}

const FATES = {
  closed: isUnmerged,
  reverted: (item: WorkItem): boolean => item.reverts.length > 0,
  rewritten: isRewritten,
};

/** Only the changes in `settled` can be known to be rewritten. */
export function lessonsFrom(recent: Share[], settled: Share[]): Lessons {
  const [changes, older] = [recent.map(({ item }) => item), settled.map(({ item }) => item)];
  const merged = changes.filter((item) => !isUnmerged(item));
  return {
    checks: failingChecks(changes),
    folders: [...badFolders(changes, "closed"), ...badFolders(merged, "reverted"), ...badFolders(older, "rewritten")],
    size: tooLarge(changes),
  };
}

/** The checks that failed on it, as far as a prompt may name them. */
export function failedChecksOf({ row }: WorkItem): string[] {
  return row?.fork ? [] : (row?.failedChecks?.filter(isPlainName) ?? []);
}

function failingChecks(items: WorkItem[]): Lessons["checks"] {
  return [...groupBy(items.flatMap(failedChecksOf), (name) => name)]
    .map(([name, { length }]) => ({ name, times: length, among: items.length }))
    .filter(({ times }) => times >= LEAST_TIMES)
    .sort((a, b) => b.times - a.times || compareText(a.name, b.name))
    .slice(0, MOST_CHECKS);
}

/** Absent unless most of the work that `isInside` went wrong, and clearly more of it than of the rest. */
function tallyOf(
  items: WorkItem[],
  isInside: (item: WorkItem) => boolean,
  wentWrong: (item: WorkItem) => boolean,
): Tally | undefined {
  const [inside, outside] = [items.filter(isInside), items.filter((item) => !isInside(item))];
  const times = count(inside, wentWrong);
  const elsewhere = outside.length < LEAST_TIMES ? 0 : count(outside, wentWrong) / outside.length;
  const isLesson = times >= LEAST_TIMES && times / inside.length >= Math.max(0.5, elsewhere + LEAST_CONTRAST);
  return isLesson ? { times, among: inside.length } : undefined;
}

/** Sorts first the tally that covers the most failures net of successes. */
function byFit(a: Tally, b: Tally): number {
  return 2 * b.times - b.among - (2 * a.times - a.among);
}

/** Its folder and each one above it. */
function foldersOf(item: WorkItem): string[] {
  const { folder = TOP_FOLDER } = observedOf(item) ?? {};
  if (item.row?.fork || item.config.areas === false || folder === TOP_FOLDER || isHiddenFolder(folder)) return [];
  return folder.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/"));
}

function isPlainFolder(folder: string): boolean {
  const isShort = folder.length <= LONGEST_FOLDER && folder.split(/[\W_]+/).length <= MOST_WORDS_IN_FOLDER;
  return isShort && !folder.includes(" ") && folder.split("/").every(isPlainName);
}

function badFolders(items: WorkItem[], fate: keyof typeof FATES): Lessons["folders"] {
  const found = [...new Set(items.flatMap(foldersOf))]
    .flatMap((name) => {
      const tally = tallyOf(items, (item) => foldersOf(item).includes(name), FATES[fate]);
      // A parent of all of the work, such as src, says nothing about where it goes wrong.
      const isParentOfAll =
        items.length - (tally?.among ?? 0) < LEAST_TIMES &&
        count(items, (item) => foldersOf(item).at(-1) === name) * 2 < items.length;
      return tally && !isParentOfAll ? [{ name, fate, ...tally }] : [];
    })
    .sort((a, b) => byFit(a, b) || b.name.length - a.name.length || compareText(a.name, b.name));
  const overlap = (a: string, b: string): boolean => `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);
  return found
    .filter(({ name }, index) => !found.slice(0, index).some((better) => overlap(name, better.name)))
    .filter(({ name }) => isPlainFolder(name))
    .slice(0, MOST_FOLDERS);
}

function tooLarge(items: WorkItem[]): Lessons["size"] {
  const sized = items.filter(({ row }) => row?.size?.additions !== undefined);
  const linesOf = ({ row }: WorkItem): number => (row?.size?.additions ?? 0) + (row?.size?.deletions ?? 0);
  // Without smaller changes that merged, nothing shows that size is the cause.
  const limits = ROUND_SIZES.filter(
    (lines) => count(sized, (item) => linesOf(item) <= lines && !isUnmerged(item)) >= LEAST_TIMES,
  );
  return limits
    .flatMap((lines) => {
      const tally = tallyOf(sized, (item) => linesOf(item) > lines, isUnmerged);
      return tally ? [{ lines, ...tally }] : [];
    })
    .sort((a, b) => byFit(a, b) || b.lines - a.lines)[0];
}
