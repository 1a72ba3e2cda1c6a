import type { DiffGap, FilePatch, Hunk, Patch } from "../../model/patch.js";
import { groupBy } from "../../util/collections.js";
import { type Edit, editsOf, Pool, pairMoves } from "./moves.js";
import { type Owner, OwnerMap } from "./owners.js";
import type { Remover, Tally, Trace } from "./trace.js";

export interface Landing extends Omit<Remover, "files"> {
  /** Absent for a commit whose own lines are not followed. */
  trace?: Trace;
  /** It is on the second parent of the next landing that is not, and reaches the branch with that one. */
  isSide?: boolean;
}

function openTallies(owner: Owner): Tally[] {
  if (!owner) return [];
  return (Array.isArray(owner) ? owner : [owner]).filter(({ trace }) => trace.isOpen);
}

/** Follows every line of a branch through its patches, oldest first, and tells each change's trace what happens to its own. */
export class LineTracker {
  private readonly owners = new OwnerMap();
  /** What side commits added and removed. Line numbers there are not the branch's, so the merge finds these by their text. */
  private readonly arriving = new Pool<{ tally?: Tally }>();
  private readonly leaving = new Pool<Remover>();

  apply(landing: Landing, { files, isMissing }: Patch): void {
    const { commit, time, listedAt, isSide } = landing;
    const remover: Remover = { commit, time, listedAt, files: new Map() };
    const trace = landing.trace?.ignores(landing) ? undefined : landing.trace;
    if (isMissing && trace) trace.isMissing = true;
    for (const { to, gap } of files) if (gap && trace && to !== undefined) trace.tallyOf(to).gap = gap;
    const removed = files.map((file) => editsOf(file, "removed"));
    const added = files.map((file) => editsOf(file, "added"));
    if (isSide) {
      pairMoves(removed, added);
      this.applySide(remover, trace, removed.flat(), added.flat());
      return;
    }
    if (isMissing) for (const path of this.owners.paths()) this.forget(path, "missing");
    for (const { from, gap, isUncounted } of files) if (gap || isUncounted) this.forget(from, gap);

    const owners = this.assignAdded(remover, trace, removed, added);
    for (const [index, edits] of removed.entries()) this.takeRemoved(remover, trace, edits, added[index] ?? [], owners);
    this.owners.splice(files, owners);
    const gap = isMissing ? "missing" : files.find((file) => file.gap)?.gap;
    // The merge did not bring these, so they were never added to the branch.
    for (const { tally } of this.arriving.drain()) {
      if (tally && gap) tally.gap = gap;
      else if (tally) tally.added--;
    }
    this.leaving.drain();
  }

  private applySide(remover: Remover, trace: Trace | undefined, removed: Edit[], added: Edit[]): void {
    for (const { twin, text, file } of removed) {
      if (twin) continue;
      countsOf(remover, file.from).removed++;
      const arrival = this.arriving.take(text);
      if (!arrival) this.leaving.put(text, remover);
      else if (arrival.tally) take(arrival.tally, remover, trace);
    }
    for (const { twin, text, file } of added)
      if (!twin && !this.leaving.take(text)) this.arriving.put(text, { tally: addLine(remover, trace, file) });
  }

  private ownerOf({ file, hunk, index }: Edit): Owner {
    return this.owners.at(file.from ?? "", hunk.start + index);
  }

  /** The owners of each hunk's added lines: a side commit, whoever had the line before it moved, or this change. */
  private assignAdded(
    remover: Remover,
    trace: Trace | undefined,
    removed: Edit[][],
    added: Edit[][],
  ): Map<Hunk, Owner[]> {
    const owners = new Map<Hunk, Owner[]>();
    const own = ({ hunk, index }: Edit, owner: Owner): void => {
      const inHunk = owners.get(hunk) ?? new Array<Owner>(hunk.added.length);
      owners.set(hunk, inHunk);
      inHunk[index] = owner;
    };
    const others = added.map((edits) =>
      edits.filter((edit) => {
        const arrival = this.arriving.take(edit.text);
        if (arrival) own(edit, arrival.tally);
        return !arrival;
      }),
    );
    pairMoves(removed, others);
    for (const edits of others)
      for (const edit of edits) own(edit, edit.twin ? this.ownerOf(edit.twin) : addLine(remover, trace, edit.file));
    return owners;
  }

  private takeRemoved(
    remover: Remover,
    trace: Trace | undefined,
    removed: Edit[],
    added: Edit[],
    owners: Map<Hunk, Owner[]>,
  ): void {
    let newLines: Map<Hunk, Edit[]> | undefined;
    for (const edit of removed) {
      if (edit.twin) continue;
      const side = this.leaving.take(edit.text);
      if (!side) countsOf(remover, edit.file.from).removed++;
      for (const tally of openTallies(this.ownerOf(edit))) {
        if (!tally.trace.ignores(side ?? remover)) {
          take(tally, side ?? remover, side ? undefined : trace);
          continue;
        }
        // A formatted line lives on in the new line at the same place in its hunk.
        newLines ??= groupBy(added, ({ twin, hunk }) => (twin ? undefined : hunk));
        const candidates = newLines.get(edit.hunk) ?? [];
        const heir = candidates[Math.floor((edit.index * candidates.length) / edit.hunk.removed.length)];
        const inHunk = owners.get(edit.hunk);
        if (heir && inHunk) inHunk[heir.index] = [...openTallies(inHunk[heir.index]), tally];
      }
    }
  }

  /** A file's lines can be followed no further. Without a `gap` it has only left what is counted, and they have stayed. */
  private forget(path = "", gap?: DiffGap): void {
    for (const owner of this.owners.forget(path)) if (gap) for (const tally of openTallies(owner)) tally.gap = gap;
  }
}

function addLine(remover: Remover, trace: Trace | undefined, { to = "" }: FilePatch): Tally | undefined {
  countsOf(remover, to).added++;
  const tally = trace?.tallyOf(to);
  if (tally) tally.added++;
  return tally;
}

function countsOf({ files }: Remover, path = ""): { removed: number; added: number } {
  const counts = files.get(path) ?? { removed: 0, added: 0 };
  files.set(path, counts);
  return counts;
}

/** A line that another commit of the same change takes back was never added. */
function take(tally: Tally, remover: Remover, own: Trace | undefined): void {
  if (tally.trace === own || tally.trace.ignores(remover)) tally.added--;
  else {
    tally.taken ??= new Map();
    tally.taken.set(remover, (tally.taken.get(remover) ?? 0) + 1);
  }
}
