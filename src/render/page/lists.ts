import type { ChangeList, ListItem } from "../document.js";
import { listedChange, listedEntry } from "./listed-change.js";
import type { ListedChange, PageData } from "./page-data.js";

const LONGEST_LIST = 3000;
/**
 * When lists must be truncated, one inside a fold (a collapsed section) gets this share of the length that the others
 * get, since the folds hold far more lists.
 */
const FOLDED_SHARE = 0.15;
const GROWTH = 1.3;
/** The bytes allowed for one index into `changes` in the JSON, including its comma. */
const BYTES_PER_PLACE = 6;

interface ItemSet {
  items: ListItem[];
  isFolded: boolean;
}

/**
 * Returns a set's first `length` items, or `FOLDED_SHARE` of that many for a set in a fold. `length` may exceed
 * `LONGEST_LIST`, so that folded sets can also reach their full size when there is room.
 */
function cut({ items, isFolded }: ItemSet, length: number): ListItem[] {
  return items.slice(0, Math.ceil(isFolded ? length * FOLDED_SHARE : length));
}

/** Serializes `value` for a `<script>` element. `<` is escaped, so that `</script>` in the data cannot close it. */
function embedded(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** Collects the lists that open from the page's figures, and truncates them to fit the page's size limit. */
export class Lists {
  private readonly lists: PageData["lists"] = [];
  private readonly sets: ItemSet[] = [];
  /**
   * The indexes of `sets`, keyed by each set's first item, so that `add` can quickly find an identical set to reuse.
   */
  private readonly alike = new Map<ListItem, number[]>();
  private readonly described = new Map<ListItem, { change: ListedChange; bytes: number }>();

  constructor(
    private readonly isRollUp: boolean,
    private readonly ledgerFile: string,
  ) {}

  /**
   * Registers a list and returns the index by which the script finds it, or undefined if it is empty. Add lists outside
   * folds first, since identical lists share one set, which keeps the `isFolded` of the first.
   */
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
      this.lists.push([list.title, all.length, set, "usd" in first ? "cost" : "change", list.first ?? "newest"]) - 1
    );
  }

  /** Serializes the lists, truncated to fit in `mostBytes`. Titles are never dropped, so they alone can exceed it. */
  json(mostBytes: number): string {
    const { lists } = this;
    const room = mostBytes - Buffer.byteLength(embedded(lists)) - this.sets.length * BYTES_PER_PLACE;
    const longer = (length: number): number => Math.ceil(length * GROWTH) + 1;
    // The search starts at zero and grows the length, so that little time goes into describing changes that do not fit.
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
