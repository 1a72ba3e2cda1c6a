import type { FilePatch, Hunk } from "../../model/patch.js";
import { sum } from "../../util/collections.js";
import type { FileLines } from "./trace.js";

/** The change that added a line: several if a formatter joined their lines, and none if it is not being followed. */
export type Owner = FileLines | FileLines[] | undefined;

const NO_LINES = new Uint32Array();

/**
 * The owner of each line of each file. Lines past the end of a file's array have none. Owners are stored as indexes in
 * typed arrays, so that editing a long file is a memory copy and gives the garbage collector nothing to scan.
 */
export class OwnerMap {
  private readonly files = new Map<string, Uint32Array>();
  private readonly owners: Owner[] = [undefined];
  private readonly numbers = new Map<Owner, number>([[undefined, 0]]);

  at(path: string, line: number): Owner {
    return this.owners[this.files.get(path)?.[line] ?? 0];
  }

  paths(): string[] {
    return [...this.files.keys()];
  }

  /** Stops tracking a file, and returns the distinct owners of its lines. */
  forget(path: string): Owner[] {
    const numbers = new Set(this.files.get(path));
    this.files.delete(path);
    return [...numbers].map((number) => this.owners[number]);
  }

  /** Applies one patch, given the owners of each hunk's added lines. */
  splice(files: FilePatch[], added: ReadonlyMap<Hunk, Owner[]>): void {
    const spliced = files.map((file) => this.spliced(file, added));
    for (const { from = "" } of files) this.files.delete(from);
    for (const [index, { to }] of files.entries()) {
      const lines = spliced[index];
      if (lines?.length && to !== undefined) this.files.set(to, lines);
    }
  }

  private spliced({ from = "", hunks }: FilePatch, added: ReadonlyMap<Hunk, Owner[]>): Uint32Array {
    const before = this.files.get(from) ?? NO_LINES;
    const last = hunks.at(-1);
    if (!last || (before.length === 0 && !hunks.some((hunk) => added.get(hunk)?.some(Boolean)))) return before;
    const known = Math.max(before.length, last.start + last.removed.length);
    const after = new Uint32Array(known + sum(hunks, (hunk) => hunk.added.length - hunk.removed.length));
    let [read, written] = [0, 0];
    for (const hunk of hunks) {
      after.set(before.subarray(read, hunk.start), written);
      written += hunk.start - read;
      added.get(hunk)?.forEach((owner, index) => {
        after[written + index] = this.numberOf(owner);
      });
      written += hunk.added.length;
      read = hunk.start + hunk.removed.length;
    }
    after.set(before.subarray(read), written);
    return after;
  }

  private numberOf(owner: Owner): number {
    let number = this.numbers.get(owner);
    if (number === undefined) {
      number = this.owners.push(owner) - 1;
      this.numbers.set(owner, number);
    }
    return number;
  }
}
