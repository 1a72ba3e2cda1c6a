import type { ChangeList, ListItem } from "../document.js";
import { listedChange, listedEntry } from "./listed-change.js";
import type { ListedChange, PageData } from "./page-data.js";

const LONGEST_LIST = 3000;
/** Where not all fit, a list in a fold gets this much of the length of one above. There are far more of them. */
const FOLDED_SHARE = 0.15;
const GROWTH = 1.3;
/** An index and its comma. */
const BYTES_PER_PLACE = 6;

interface ItemSet {
  items: ListItem[];
  isFolded: boolean;
}

/** Its first items, at a `length` that may pass `LONGEST_LIST` so that folded ones reach it too. */
function cut({ items, isFolded }: ItemSet, length: number): ListItem[] {
  return items.slice(0, Math.ceil(isFolded ? length * FOLDED_SHARE : length));
}

/** JSON that cannot end the element that holds it. */
function embedded(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** Gathers the lists that a page's figures lead to, and cuts them to a length that fits. */
export class Lists {
  private readonly lists: PageData["lists"] = [];
  private readonly sets: ItemSet[] = [];
  /** Sets by their first item, among which an equal one is looked for. */
  private readonly alike = new Map<ListItem, number[]>();
  private readonly described = new Map<ListItem, { change: ListedChange; bytes: number }>();

  constructor(
    private readonly isRollUp: boolean,
    private readonly ledgerFile: string,
  ) {}

  /** The number by which the script finds it. Absent for an empty list. Those above the folds must be added first. */
  add(list: ChangeList, isFolded = false): number | undefined {
    const all = list.items();
    const [first] = all;
    if (!first) return undefined;
    const items = all.slice(0, LONGEST_LIST);
    const isSame = (other: ListItem[] = []): boolean =>
      other.length === items.length && other.every((item, index) => item === items[index]);
    const candidates = this.alike.get(first) ?? [];
    let set = candidates.find((candidate) => isSame(this.sets[candidate]?.items));
    if (set === undefined) {
      set = this.sets.push({ items, isFolded }) - 1;
      this.alike.set(first, [...candidates, set]);
    }
    return (
      this.lists.push([list.title, all.length, set, "usd" in first ? "line" : "change", list.first ?? "newest"]) - 1
    );
  }

  /** `mostBytes` at most, unless the titles alone take more. */
  json(mostBytes: number): string {
    const { lists } = this;
    const room = mostBytes - Buffer.byteLength(embedded(lists)) - this.sets.length * BYTES_PER_PLACE;
    const longer = (length: number): number => Math.ceil(length * GROWTH) + 1;
    // Upwards, so that few changes are described that the page has no room for.
    let length = 0;
    while (length * FOLDED_SHARE < LONGEST_LIST && this.fits(longer(length), room)) length = longer(length);
    const places = new Map<ListItem, number>();
    const sets = this.sets.map((set) =>
      cut(set, length).map((item) => places.get(item) ?? places.set(item, places.size).size - 1),
    );
    const changes = [...places.keys()].map((item) => this.describe(item).change);
    return embedded({ changes, sets, lists, ledgerFile: this.ledgerFile } satisfies PageData);
  }

  private fits(length: number, room: number): boolean {
    const seen = new Set<ListItem>();
    let bytes = 0;
    for (const set of this.sets) {
      for (const item of cut(set, length)) {
        bytes += BYTES_PER_PLACE + (seen.has(item) ? 0 : this.describe(item).bytes);
        seen.add(item);
      }
      if (bytes > room) return false;
    }
    return true;
  }

  private describe(item: ListItem): { change: ListedChange; bytes: number } {
    const known = this.described.get(item);
    if (known) return known;
    const change = "usd" in item ? listedEntry(item, this.isRollUp) : listedChange(item, this.isRollUp);
    const described = { change, bytes: Buffer.byteLength(embedded(change)) + 1 };
    this.described.set(item, described);
    return described;
  }
}
