import type { DiffGap, FilePatch, Hunk, Patch } from "../../model/patch.js";
import { groupBy } from "../../util/collections.js";
import { changesOnlyComments } from "./comments.js";
import { isCountedLine } from "./counted.js";
import { editsOf, heirsOf, type LineEdit, LinePool, pairMoves } from "./moves.js";
import { type Owner, OwnerMap } from "./owners.js";
import type { Edited, FileLines, RemovedLines, Remover, Trace } from "./trace.js";

export interface TrackedLanding extends Omit<Remover, "files"> {
  /** Absent for a commit whose own lines are not followed. */
  trace?: Trace;
  /** Set for a commit on a merge's second parent. It reaches the branch with the next first-parent landing. */
  isSide?: boolean;
  /** For each change that it reverts, the lines which that change removed. */
  undoes?: RemovedLines[];
}

function openTallies(owner: Owner): FileLines[] {
  if (!owner) return [];
  return (Array.isArray(owner) ? owner : [owner]).filter(({ trace }) => trace.isOpen);
}

/** Applies a branch's patches oldest first, tracks who owns each line, and updates the owners' traces. */
export class LineTracker {
  private readonly owners = new OwnerMap();
  /**
   * The lines that side commits added and removed. The merge matches them by text, since line numbers differ on a side
   * branch.
   */
  private readonly arriving = new LinePool<{ tally?: FileLines; undoes?: RemovedLines[] }>();
  private readonly leaving = new LinePool<Remover>();

  apply(landing: TrackedLanding, { files, isMissing }: Patch): void {
    const { commit, time, listedAt, takings, isSide, undoes } = landing;
    const remover: Remover = { commit, time, listedAt, takings, files: new Map() };
    const trace = landing.trace?.ignores(landing) ? undefined : landing.trace;
    if (isMissing && trace) trace.isMissing = true;
    for (const { to, blob, gap } of files) if (gap && trace && to !== undefined) trace.tallyOf(to, blob).gap = gap;
    const wraps = wrapsIn(files);
    const removed = files.map((file) => editsOf(file, "removed", wraps));
    const added = files.map((file) => editsOf(file, "added", wraps));
    if (isSide) {
      pairMoves(removed, added);
      this.applySide(remover, trace, removed.flat(), added.flat(), undoes);
      return;
    }
    if (isMissing) for (const path of this.owners.paths()) this.forget(path, "missing");
    for (const { from, gap, isUncounted } of files) if (gap || isUncounted) this.forget(from, gap);

    const owners = this.assignAdded(remover, trace, removed, added, undoes);
    for (const [hunk, wrap] of wraps) owners.set(hunk, this.rewrapped(hunk, wrap));
    for (const [index, edits] of removed.entries()) this.takeRemoved(remover, trace, edits, added[index] ?? [], owners);
    this.owners.splice(files, owners);
    const gap = isMissing ? "missing" : files.find((file) => file.gap)?.gap;
    // Side lines that are still unmatched were dropped by the merge, so they never reached the branch.
    for (const { tally } of this.arriving.drain()) {
      if (tally && gap) tally.gap = gap;
      else if (tally) tally.added--;
    }
    this.leaving.drain();
  }

  private applySide(
    remover: Remover,
    trace: Trace | undefined,
    removed: LineEdit[],
    added: LineEdit[],
    undoes?: RemovedLines[],
  ): void {
    for (const { twin, text, file } of removed) {
      if (twin) continue;
      countsOf(remover, file, file.from).removed++;
      const arrival = this.arriving.take(text);
      if (!arrival) this.leaving.put(text, remover);
      else if (arrival.tally) take([arrival.tally], text, remover, trace);
    }
    for (const { twin, text, file } of added) {
      if (twin) continue;
      const removal = this.leaving.take(text);
      if (!removal) this.arriving.put(text, { tally: addLine(remover, trace, file), undoes });
    }
  }

  private ownerOf({ file, hunk, index }: LineEdit): Owner {
    return this.owners.at(file.from ?? "", hunk.start + index);
  }

  /** The owners of the added lines of a hunk that only re-wraps its removed lines. */
  private rewrapped({ start, removed, added }: Hunk, { from, heirs }: Wrap): Owner[] {
    const owners = new Array<Owner>(added.length);
    for (const [index, heir] of heirs.entries())
      if (isCountedLine(removed[index] ?? ""))
        owners[heir] = together(owners[heir], openTallies(this.owners.at(from, start + index)));
    return owners;
  }

  /**
   * Gives each added line an owner: the side commit that wrote it, its previous owner if it was moved or restored by a
   * revert, or else this change.
   */
  private assignAdded(
    remover: Remover,
    trace: Trace | undefined,
    removed: LineEdit[][],
    added: LineEdit[][],
    undoes?: RemovedLines[],
  ): Map<Hunk, Owner[]> {
    const owners = new Map<Hunk, Owner[]>();
    const own = ({ hunk, index }: LineEdit, owner: Owner): void => {
      const inHunk = owners.get(hunk) ?? new Array<Owner>(hunk.added.length);
      owners.set(hunk, inHunk);
      inHunk[index] = owner;
    };
    const others = added.map((edits) =>
      edits.filter((edit) => {
        const arrival = this.arriving.take(edit.text);
        if (arrival) own(edit, together(arrival.tally, giveBack(edit.text, arrival.undoes)));
        return !arrival;
      }),
    );
    pairMoves(removed, others);
    for (const edits of others)
      for (const edit of edits)
        own(
          edit,
          edit.twin
            ? this.ownerOf(edit.twin)
            : together(addLine(remover, trace, edit.file), giveBack(edit.text, undoes)),
        );
    return owners;
  }

  private takeRemoved(
    remover: Remover,
    trace: Trace | undefined,
    removed: LineEdit[],
    added: LineEdit[],
    owners: Map<Hunk, Owner[]>,
  ): void {
    let newLines: Map<Hunk, LineEdit[]> | undefined;
    for (const edit of removed) {
      if (edit.twin) continue;
      const side = this.leaving.take(edit.text);
      if (!side) countsOf(remover, edit.file, edit.file.from).removed++;
      const tallies = openTallies(this.ownerOf(edit));
      if (tallies.length === 0) continue;
      const formatted = tallies.filter((tally) => tally.trace.ignores(side ?? remover));
      const lost = tallies.filter((tally) => !formatted.includes(tally));
      take(lost, edit.text, side ?? remover, side ? undefined : trace);
      if (formatted.length > 0) {
        // A reformatted line passes its owner to the added line at the same relative position in the hunk.
        newLines ??= groupBy(added, ({ twin, hunk }) => (twin ? undefined : hunk));
        const candidates = newLines.get(edit.hunk) ?? [];
        const heir = candidates[Math.floor((edit.index * candidates.length) / edit.hunk.removed.length)];
        const inHunk = owners.get(edit.hunk);
        if (heir && inHunk) inHunk[heir.index] = together(inHunk[heir.index], formatted);
      }
    }
  }

  /** Stops tracking a file. With a `gap` its owners' counts become unknown. Without one its lines count as kept. */
  private forget(path = "", gap?: DiffGap): void {
    for (const owner of this.owners.forget(path)) if (gap) for (const tally of openTallies(owner)) tally.gap = gap;
  }
}

function together(owner: Owner, others: FileLines[]): Owner {
  if (others.length === 0) return owner;
  const all = [...openTallies(owner), ...others];
  return all.length > 1 ? all : all[0];
}

interface Wrap {
  from: string;
  heirs: number[];
}

function wrapsIn(files: FilePatch[]): Map<Hunk, Wrap> {
  const wraps = new Map<Hunk, Wrap>();
  for (const { from = "", hunks } of files) {
    for (const hunk of hunks) {
      const heirs = heirsOf(hunk);
      if (heirs) wraps.set(hunk, { from, heirs });
    }
  }
  return wraps;
}

function addLine(remover: Remover, trace: Trace | undefined, file: FilePatch): FileLines | undefined {
  countsOf(remover, file, file.to).added++;
  const tally = trace?.tallyOf(file.to ?? "", file.blob);
  if (tally) tally.added++;
  return tally;
}

function countsOf({ files }: Remover, file: FilePatch, path = ""): Edited {
  const counts = files.get(path) ?? {
    path,
    blob: file.blob,
    removed: 0,
    added: 0,
    isOnlyComments: changesOnlyComments(file),
  };
  files.set(path, counts);
  return counts;
}

/** Records the removal of one line. If its own change or a formatting commit removed it, it counts as never added. */
function take(owners: FileLines[], text: string, remover: Remover, own: Trace | undefined): void {
  const tallies: FileLines[] = [];
  for (const tally of owners) {
    if (tally.trace === own || tally.trace.ignores(remover)) tally.added--;
    else {
      tally.taken ??= new Map();
      tally.taken.set(remover, (tally.taken.get(remover) ?? 0) + 1);
      tallies.push(tally);
    }
  }
  if (tallies.length > 0) remover.takings?.put(text, { remover, tallies });
}

/** If a revert restores this line, cancels its recorded removal and returns its previous owners. */
function giveBack(text: string, undoes: RemovedLines[] = []): FileLines[] {
  for (const takings of undoes) {
    const taking = takings.take(text);
    if (!taking) continue;
    const tallies = openTallies(taking.tallies);
    for (const { taken } of tallies) {
      const lines = (taken?.get(taking.remover) ?? 0) - 1;
      if (lines > 0) taken?.set(taking.remover, lines);
      else taken?.delete(taking.remover);
    }
    return tallies;
  }
  return [];
}
