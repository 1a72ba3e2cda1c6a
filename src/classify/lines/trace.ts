import { FIX_DAYS, type Taker } from "../../model/after-merge.js";
import { kindOf } from "../../model/kind.js";
import { shortId } from "../../model/ledger.js";
import type { DiffGap } from "../../model/patch.js";
import { ascending, defined, sum } from "../../util/collections.js";
import { DAY } from "../../util/time.js";
import type { LinePool } from "./moves.js";

const MOST_TAKERS = 3;
/** A change that adds more lines than this for each one that it removes is extending the code, not fixing it. */
const MOST_ADDED_PER_TAKEN = 10;

/** A landing, seen as the remover of other changes' lines. */
export interface Remover {
  commit: string;
  time: number;
  /** When .git-blame-ignore-revs first listed it. */
  listedAt?: number;
  files: Map<string, Edited>;
  /** The lines that it removed. Kept only if it is reverted later. */
  takings?: RemovedLines;
}

/** The lines that a change removed, by their text, with their previous owners. */
export type RemovedLines = LinePool<{ remover: Remover; tallies: FileLines[] }>;

/** A file as it was when a change touched it. */
export interface Version {
  path: string;
  /** The id of a blob with the same header as this version, for detecting generated files. */
  blob?: string;
}

/** How many lines a landing removed from a file and added to it. Moved lines count as neither. */
export interface Edited extends Version {
  removed: number;
  added: number;
  isOnlyComments: boolean;
}

/** One change's lines in one file, under the name that the file had then. */
export interface FileLines extends Version {
  trace: Trace;
  added: number;
  taken?: Map<Remover, number>;
  gap?: DiffGap;
}

export interface LineFate {
  added: number;
  kept: number;
  gap?: DiffGap;
  takenBy: Taker[];
}

/**
 * Tracks one change's lines from its landing until they are counted. It tallies each file separately, because generated
 * files are identified only at the end.
 */
export class Trace {
  isOpen = true;
  /** Set if git could not even list the change's files. */
  isMissing = false;
  private readonly tallies = new Map<string, FileLines>();

  constructor(
    readonly landedAt: number,
    readonly until: number,
  ) {}

  tallyOf(path: string, blob?: string): FileLines {
    const tally = this.tallies.get(path) ?? { trace: this, path, blob, added: 0 };
    this.tallies.set(path, tally);
    return tally;
  }

  /** Whether to ignore a formatting commit. It must have been in .git-blame-ignore-revs by the end of this trace. */
  ignores({ listedAt }: Pick<Remover, "listedAt">): boolean {
    return listedAt !== undefined && listedAt <= this.until;
  }

  private isSoon({ time }: Remover): boolean {
    return time - this.landedAt <= FIX_DAYS * DAY;
  }

  /** Every file that `fate` may ask about. */
  *versions(): Iterable<Version> {
    const removers = new Set<Remover>();
    for (const tally of this.tallies.values()) {
      yield tally;
      for (const remover of tally.taken?.keys() ?? []) removers.add(remover);
    }
    for (const remover of removers) if (this.isSoon(remover)) yield* remover.files.values();
  }

  /**
   * The final counts. Call this only once: it clears the tallies, because surviving lines still refer to this trace and
   * would otherwise retain that memory.
   */
  fate(isGenerated: (file: Version) => boolean): LineFate {
    const counted = [...this.tallies.values()].filter((tally) => !isGenerated(tally));
    const isCode = (file: Version): boolean => !isGenerated(file) && !isTestOrManual(file.path);
    const takings = takingsOf(counted);
    const ofCode = takingsOf(counted.filter((tally) => tally.taken && isCode(tally)));
    for (const tally of this.tallies.values()) tally.taken = undefined;
    this.tallies.clear();

    // Whether a remover looks like a fix of this change. Only code is evidence, because unrelated fixes also update
    // tests, docs and comments.
    const isMainly = (remover: Remover): boolean => {
      const lines = ofCode.get(remover);
      if (!lines || !this.isSoon(remover)) return false;
      const code = [...remover.files.values()].filter(isCode);
      return (
        code.some(({ isOnlyComments }) => !isOnlyComments) &&
        lines * 2 > sum(code, ({ removed }) => removed) &&
        lines * MOST_ADDED_PER_TAKEN >= sum(code, ({ added }) => added)
      );
    };
    const takenBy = [...takings]
      .sort(ascending(([{ commit }]) => commit))
      .sort(ascending(([, lines]) => -lines))
      .map(([remover, lines]) =>
        defined<Taker>({ commit: shortId(remover.commit), lines, mainly: isMainly(remover) || undefined }),
      );
    const added = sum(counted, (tally) => tally.added);
    const gaps = counted.map(({ gap }) => gap);
    return {
      added,
      kept: added - sum(takenBy, ({ lines }) => lines),
      gap: this.isMissing || gaps.includes("missing") ? "missing" : gaps.find(Boolean),
      takenBy: takenBy.filter(({ mainly }, index) => mainly || index < MOST_TAKERS),
    };
  }
}

function takingsOf(tallies: FileLines[]): Map<Remover, number> {
  const takings = new Map<Remover, number>();
  for (const { taken } of tallies)
    for (const [remover, lines] of taken ?? []) takings.set(remover, (takings.get(remover) ?? 0) + lines);
  return takings;
}

function isTestOrManual(path: string): boolean {
  return ["tests", "docs"].includes(kindOf({ title: "", labels: [], paths: [path] }));
}
