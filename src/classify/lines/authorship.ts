import { lineHash, TELLING_LENGTH, withoutLines } from "../../model/line-hash.js";
import type { Patch } from "../../model/patch.js";
import { groupBy } from "../../util/collections.js";
import { DAY, MINUTE } from "../../util/time.js";

/**
 * Matches a commit's lines to the sessions ("writers") that wrote them. A line matches an earlier edit of the same
 * file, and each written line is used once. A "telling" line is long enough to be distinctive (`TELLING_LENGTH`).
 */

/** A writer that lacks some of a commit's telling lines needs this many, and this share of the commit's or its own. */
const LEAST_LINES = 3;
const LEAST_SHARE = 0.3;
/** A squash holds the work of many sessions, so this many lines will do whatever their share. */
const PLENTY = 10;
/** An edit is evidence only if the commit has this share of it, because boilerplate such as test set-up recurs. */
const LEAST_OF_EDIT = 0.6;
/** Git's clock counts whole seconds, and a container's may be a little off. */
const CLOCK_SLACK = MINUTE;
const LONGEST_WAIT = 90 * DAY;

export interface AuthoredEdit<Writer> {
  writer: Writer;
  at: number;
  /** Relative to the repository's root. */
  path: string;
  /** As `lineHash` gives them. */
  lines: number[];
  removed: number[];
}

/** One line of an edit. `isTaken` is set once a commit has been matched to it. */
interface Unclaimed<Writer> {
  writing: AuthoredEdit<Writer>;
  isTaken: boolean;
}

interface CommitLine<Writer> {
  side: "added" | "removed";
  isTelling: boolean;
  /** The written lines with the same text in the same file. Identical lines of one file share this array. */
  candidates: Unclaimed<Writer>[];
}

interface Authorship<Writer> {
  /** How many of the commit's lines were looked for. */
  size: number;
  /** For each writer, how many lines it added and removed, and when. */
  written: Map<Writer, { lines: number; removed: number; times: Set<number> }>;
}

export class AuthorshipMatcher<Writer> {
  private readonly writings: Map<string, AuthoredEdit<Writer>[]>;
  private readonly indexes = new Map<string, Map<number, Unclaimed<Writer>[]>>();

  /** How many lines each writer added in all. */
  private readonly sizes = new Map<Writer, number>();

  constructor(writings: AuthoredEdit<Writer>[]) {
    for (const { writer, lines } of writings) this.sizes.set(writer, (this.sizes.get(writer) ?? 0) + lines.length);
    this.writings = groupBy(
      writings.toSorted((a, b) => b.at - a.at),
      ({ path }) => path,
    );
  }

  /** Whether a commit at `time` could hold any text that was written in this file. */
  mayHold(path: string, time: number): boolean {
    return this.writings.get(path)?.some((writing) => isInTime(writing, time)) ?? false;
  }

  /** Call this for commits oldest first. Writers in `known` are linked by other evidence, and skip the thresholds. */
  match(patch: Patch, time: number, known: Writer[]): Authorship<Writer> {
    const added = this.linesIn(patch, "added", time);
    // A commit that adds no telling line is matched by the lines that it removes as well.
    const all = added.some(({ isTelling }) => isTelling) ? added : [...added, ...this.linesIn(patch, "removed", time)];
    const telling = tellingLists(all).size;
    const written: Authorship<Writer>["written"] = new Map();
    const taken = new Map<Unclaimed<Writer>[], AuthoredEdit<Writer>>();
    let left = all.filter(({ candidates }) => candidates.length > 0);

    const give = (writer: Writer): void => {
      const own = { lines: 0, removed: 0, times: new Set<number>() };
      const others: CommitLine<Writer>[] = [];
      for (const line of left) {
        const found = line.candidates.find(({ writing, isTaken }) => !isTaken && writing.writer === writer);
        if (found) {
          found.isTaken = true;
          taken.set(line.candidates, found.writing);
          own[line.side === "added" ? "lines" : "removed"]++;
          own.times.add(found.writing.at);
        } else others.push(line);
      }
      left = others;
      written.set(writer, own);
    };

    const held = editsHeldBy(left);
    const passedOver = new Set<Writer>();
    const isDone = (writer: Writer): boolean => written.has(writer) || passedOver.has(writer);
    for (;;) {
      const [writer, lines = 0] = bestWriter(left, (edit) => held.has(edit) && !isDone(edit.writer)) ?? [];
      if (writer === undefined) break;
      const isShareOf = (whole: number): boolean => lines >= LEAST_LINES && lines >= whole * LEAST_SHARE;
      const isEnough =
        lines === telling || lines >= PLENTY || isShareOf(telling) || isShareOf(this.sizes.get(writer) || Infinity);
      if (!isEnough && !known.includes(writer)) {
        passedOver.add(writer);
        continue;
      }
      give(writer);
    }
    for (const writer of known) if (!written.has(writer)) give(writer);
    // Retire other writers' earlier versions of the matched lines, so that a later commit cannot match them.
    for (const [candidates, { writer, at }] of taken)
      for (const line of candidates) line.isTaken ||= line.writing.writer !== writer && line.writing.at <= at;
    return { size: all.length, written };
  }

  private linesIn({ files }: Patch, side: "added" | "removed", time: number): CommitLine<Writer>[] {
    const [sign, opposite] = side === "added" ? ([1, "removed"] as const) : ([-1, "added"] as const);
    return files.flatMap(({ from, to, hunks }) => {
      const hashed = hunks.flatMap((hunk) => hunk[side].map((text) => ({ hash: lineHash(text), size: text.length })));
      const moved = hunks.flatMap((hunk) => hunk[opposite].map(lineHash));
      const own = withoutLines(hashed, moved, ({ hash }) => hash).filter(({ hash }) => hash !== 0);
      // A file may have been edited before it was renamed.
      const indexes = [to, from === to ? undefined : from].map((path) => this.indexOf(path));
      const lists = new Map<number, Unclaimed<Writer>[]>();
      return own.map(({ hash, size }) => {
        const candidates =
          lists.get(hash) ??
          indexes
            .flatMap((index) => index?.get(sign * hash) ?? [])
            .filter(({ writing, isTaken }) => !isTaken && isInTime(writing, time));
        lists.set(hash, candidates);
        return { side, isTelling: size >= TELLING_LENGTH, candidates };
      });
    });
  }

  /** A file's written lines by hash, latest first. Removed lines are stored under the negated hash. */
  private indexOf(path = ""): Map<number, Unclaimed<Writer>[]> | undefined {
    const writings = this.writings.get(path);
    if (!writings || this.indexes.has(path)) return this.indexes.get(path);
    const index = new Map<number, Unclaimed<Writer>[]>();
    for (const writing of writings) {
      for (const hash of [...writing.lines, ...writing.removed.map((line) => -line)]) {
        const line = { writing, isTaken: false };
        const same = index.get(hash);
        if (same) same.push(line);
        else index.set(hash, [line]);
      }
    }
    this.indexes.set(path, index);
    return index;
  }
}

function isInTime({ at }: { at: number }, committedAt: number): boolean {
  return at <= committedAt + CLOCK_SLACK && at >= committedAt - LONGEST_WAIT;
}

function tellingLists<Writer>(lines: CommitLine<Writer>[]): Set<Unclaimed<Writer>[]> {
  return new Set(lines.filter(({ isTelling }) => isTelling).map(({ candidates }) => candidates));
}

/** The edits of which `lines` contain at least `LEAST_OF_EDIT`. */
function editsHeldBy<Writer>(lines: CommitLine<Writer>[]): Set<AuthoredEdit<Writer>> {
  const held = new Set<AuthoredEdit<Writer>>();
  for (const [side, own] of groupBy(lines, (line) => line.side)) {
    const found = new Map<AuthoredEdit<Writer>, number>();
    for (const candidates of new Set(own.map((line) => line.candidates)))
      for (const edit of new Set(candidates.map(({ writing }) => writing))) found.set(edit, (found.get(edit) ?? 0) + 1);
    for (const [edit, count] of found)
      if (count >= LEAST_OF_EDIT * new Set(side === "added" ? edit.lines : edit.removed).size) held.add(edit);
  }
  return held;
}

/**
 * The writer with the most distinct telling lines. A tie goes to the later one, since a retry replaces the first try.
 */
function bestWriter<Writer>(
  lines: CommitLine<Writer>[],
  counts: (edit: AuthoredEdit<Writer>) => boolean,
): [Writer, number] | undefined {
  const tallies = new Map<Writer, { lines: number; at: number; last?: object }>();
  for (const candidates of tellingLists(lines)) {
    for (const { writing, isTaken } of candidates) {
      const tally = tallies.get(writing.writer) ?? { lines: 0, at: 0 };
      if (isTaken || tally.last === candidates || !counts(writing)) continue;
      tallies.set(writing.writer, { lines: tally.lines + 1, at: Math.max(tally.at, writing.at), last: candidates });
    }
  }
  const [best] = [...tallies].sort(([, a], [, b]) => b.lines - a.lines || b.at - a.at);
  return best && [best[0], best[1].lines];
}
