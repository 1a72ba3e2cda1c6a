import type { WorkItem } from "../../measure/work/work-item.js";
import type { ChangeList } from "../document.js";
import { listedChange } from "./listed-change.js";
import type { ListedChange, PageData } from "./page-data.js";

const LONGEST_LIST = 3000;
const SHRINK = 0.7;
/** An index, its comma, and its part of the set's brackets. */
const BYTES_PER_PLACE = 6;

interface Gathered {
  title: string;
  total: number;
  set: number;
}

/** JSON that cannot end the element that holds it. */
function embedded(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** Gathers the lists that a page's figures lead to, and cuts them all to one length that fits. */
export class Lists {
  private readonly lists: Gathered[] = [];
  private readonly sets: WorkItem[][] = [];
  /** Sets by their first item, among which an equal one is looked for. */
  private readonly alike = new Map<WorkItem, number[]>();
  private readonly described = new Map<WorkItem, { change: ListedChange; bytes: number }>();

  constructor(private readonly isRollUp: boolean) {}

  /** The number by which the script finds it. Absent for an empty list. */
  add({ title, items }: ChangeList): number | undefined {
    const all = items();
    const [first] = all;
    if (!first) return undefined;
    const own = all.slice(0, LONGEST_LIST);
    const isSame = (other: WorkItem[] = []): boolean =>
      other.length === own.length && other.every((item, index) => item === own[index]);
    const candidates = this.alike.get(first) ?? [];
    let set = candidates.find((candidate) => isSame(this.sets[candidate]));
    if (set === undefined) {
      set = this.sets.push(own) - 1;
      this.alike.set(first, [...candidates, set]);
    }
    return this.lists.push({ title, total: all.length, set }) - 1;
  }

  /** About `mostBytes` at most, unless the titles alone take more. */
  json(mostBytes: number): string {
    const lists = this.lists.map(({ title, total, set }): PageData["lists"][number] => [title, total, set]);
    const room = mostBytes - Buffer.byteLength(embedded(lists)) - this.sets.length * BYTES_PER_PLACE;
    let length = LONGEST_LIST;
    while (length > 0 && !this.fits(length, room)) length = Math.floor(length * SHRINK);
    const places = new Map<WorkItem, number>();
    const sets = this.sets.map((items) =>
      items.slice(0, length).map((item) => places.get(item) ?? places.set(item, places.size).size - 1),
    );
    const changes = [...places.keys()].map((item) => this.describe(item).change);
    return embedded({ changes, sets, lists } satisfies PageData);
  }

  private fits(length: number, room: number): boolean {
    const seen = new Set<WorkItem>();
    let bytes = 0;
    for (const items of this.sets) {
      for (const item of items.slice(0, length)) {
        bytes += BYTES_PER_PLACE + (seen.has(item) ? 0 : this.describe(item).bytes);
        seen.add(item);
      }
      if (bytes > room) return false;
    }
    return true;
  }

  private describe(item: WorkItem): { change: ListedChange; bytes: number } {
    const known = this.described.get(item);
    if (known) return known;
    const change = listedChange(item, this.isRollUp);
    const described = { change, bytes: Buffer.byteLength(embedded(change)) + 1 };
    this.described.set(item, described);
    return described;
  }
}
