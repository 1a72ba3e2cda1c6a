import type { FileChange } from "../../model/facts.js";
import { type Landed, LOOK_BACK_DAYS } from "../../model/ledger.js";
import { count } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import type { NeedsLookups } from "../lookups.js";
import { titleKey } from "../references.js";
import type { RevertClaim } from "./claims.js";
import { matchDiffs, totals } from "./diffs.js";
import { changeOf, filesOf, type Reverter, type Targets } from "./targets.js";

/** A trivial diff identifies its target only if the revert comes within this many days. */
export const VERY_RECENT_DAYS = 2;
/** A diff this large is not nearly mirrored by chance, so one word in common is enough. */
const LARGE_LINES = 200;

const FILLER = new Set(
  "a an and the of to in on for from with by is fix feat chore docs revert change changes add use update".split(" "),
);

function wordsOf(title: string): Set<string> {
  const words = titleKey(title)
    .split(" ")
    .filter((word) => word.length > 1 && !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "")));
}

/** Caches each title's words, because every revert without a named target is compared with every recent change. */
const knownWords = new WeakMap<Landed, string[]>();

function sharedWords(words: Set<string>, landed: Landed): number {
  const theirs = knownWords.get(landed) ?? [...wordsOf(landed.title)];
  knownWords.set(landed, theirs);
  return count(theirs, (word) => words.has(word));
}

/**
 * The target of a revert that names no number or id: the one with its title, else the one recent change
 * that its diff mirrors. `confirmed` is false where only the title points to it.
 */
export function* inferTarget(
  { about = "", isInDoubt }: RevertClaim,
  revert: Reverter,
  files: FileChange[],
  targets: Targets,
): NeedsLookups<{ row: Landed; confirmed: boolean } | undefined> {
  const recent = targets.recent(revert, files);
  const titled = targets.titled(/^(?:D\d+: )?"?(.*?)"?(?: \(#\d+\))?$/.exec(about)?.[1] ?? about, revert);
  const recentlyTitled = titled.filter(({ at }) => at >= addDays(revert.at, -LOOK_BACK_DAYS));
  // Bots reuse one title and one shape, so a title that several share identifies none of them.
  if (recentlyTitled.length > 1) return undefined;
  const named = recentlyTitled[0] ?? titled.at(-1);
  if (named) {
    const [theirs = []] = yield* filesOf([changeOf(named)]);
    const match = matchDiffs(files, theirs);
    return {
      row: named,
      confirmed:
        recentlyTitled.length > 0 || titled.length === 1
          ? match[isInDoubt ? "covers" : "mostlyUndoes"]
          : match.mirrored,
    };
  }

  const words = wordsOf(about);
  const { added, removed } = totals(files);
  const wordsNeeded = (row: Landed): number =>
    words.size < 2 || (added + removed >= LARGE_LINES && mayMirror(row, files, 0.25)) ? 1 : 2;
  const isDescribed = (row: Landed): boolean => sharedWords(words, row) >= wordsNeeded(row);
  const candidates = recent.filter((row) => mayMirror(row, files, 0) || isDescribed(row));
  const theirs = yield* filesOf(candidates.map(changeOf));
  const veryRecent = addDays(revert.at, -VERY_RECENT_DAYS);
  const matches = candidates.map((row, index) => ({ row, ...matchDiffs(files, theirs[index] ?? []) }));
  const telling = matches.filter(({ row, trivial }) => !trivial || row.at >= veryRecent);
  const mirrored = telling.filter((match) => match.mirrored);
  const described = telling.filter((match) => match.nearlyMirrored && isDescribed(match.row));
  const [only] = [mirrored, described].find((found) => found.length === 1) ?? [];
  return only && { row: only.row, confirmed: true };
}

/**
 * A filter on size alone, which saves fetching the files of every recent pull request. A clone knows only the file
 * count.
 */
function mayMirror({ size }: Landed, files: FileChange[], tolerance: number): boolean {
  if (!size) return false;
  if (size.additions === undefined) return Math.abs(size.files - files.length) <= tolerance * files.length;
  const { added, removed } = totals(files);
  return Math.abs(size.additions - removed) + Math.abs((size.deletions ?? 0) - added) <= tolerance * (added + removed);
}
