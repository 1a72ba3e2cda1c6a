import { isHiddenFolder } from "../../model/folder.js";
import type { Kind, Landed } from "../../model/ledger.js";
import { DAY } from "../../util/time.js";
import { survivalOf } from "../after-merge.js";
import { costOf, isMergedOnly, roleOf, type Share } from "../shares.js";
import { isDecided, observedOf, type WorkItem } from "../work/work-item.js";

/** More entries than a `Map` can hold, so that two different pairs never get the same key. */
const MOST_LEVELS = 2 ** 24 + 1;

/** What two changes must have in common to be like work. */
export const FACETS = ["repository", "kind", "size"] as const;

/**
 * The clusters within which outcomes are correlated. A month is 4 weeks and a quarter 12, a part is a folder cut to two
 * levels, and a mix is one kind and size of change.
 */
export const CLUSTERS = [
  "week",
  "month",
  "quarter",
  "person",
  "personWeek",
  "folder",
  "part",
  "partMonth",
  "mix",
] as const;
export type Cluster = (typeof CLUSTERS)[number];

/** A decided pull request or a push as one group sees it, with all that a comparison needs of it worked out once. */
export interface Case {
  item: WorkItem;
  /** The change's index, from 0. It is the same in every group that holds the change. */
  id: number;
  repository: string;
  kind: Kind;
  size: string;
  /** A number for its repository, kind and size together, with pushes apart. */
  mix: number;
  /** A number for its repository alone, with pushes apart. */
  source: number;
  time: number;
  isMerged: boolean;
  isReverted: boolean;
  isKept: boolean;
  /** Its ledger entry is from before folders were stored, or git has not been read for it. */
  lacksFolder: boolean;
  survival: number | undefined;
  /** The logarithm of its added lines, where it has a survival. */
  logLines: number;
  role: "author" | "assisted";
  mergedOnly: boolean;
  cost: number | undefined;
}

/** Two disjoint groups to compare, and controls: other work that shows the effects of weeks and folders. */
export interface Sample {
  a: Case[];
  b: Case[];
  controls: Case[][];
  /** Changes are compared only within a stratum. */
  stratumOf: (one: Case) => number;
  /** Where the groups are two periods, the time at which the later one begins. */
  since?: number;
  /** The registry that made these cases, and holds their clusters. */
  cases: Cases;
}

/** Gives each key a number, counting from 0. */
class Numbering<Key> extends Map<Key, number> {
  of(key: Key): number {
    const known = this.get(key);
    if (known === undefined) this.set(key, this.size);
    return known ?? this.size - 1;
  }
}

/** Makes the cases of one report. */
export class Cases {
  /** For each kind of cluster, the cluster number of each change by `Case.id`, or -1 where it has none. */
  readonly clusters = Object.fromEntries(CLUSTERS.map((name) => [name, [] as number[]])) as Record<Cluster, number[]>;
  private readonly first = new Map<WorkItem, Case>();
  private readonly names = new Numbering<string>();
  private readonly pairs = new Numbering<number>();
  private readonly parts = new Map<string, number>();
  private readonly lists = new WeakMap<Share[], Case[]>();

  /** An exclusive upper bound on cluster numbers. */
  get levels(): number {
    return this.pairs.size;
  }

  of(shares: Share[]): Case[] {
    let cases = this.lists.get(shares);
    if (cases) return cases;
    cases = [];
    for (const share of shares) {
      const observed = observedOf(share.item);
      if (observed && isDecided(share.item)) cases.push(this.caseOf(share, observed));
    }
    this.lists.set(shares, cases);
    return cases;
  }

  /** A bitmap by `Case.id` of the changes in `lists`. It does not cover cases that are made later. */
  marksFor(lists: Case[][]): Uint8Array {
    const marks = new Uint8Array(this.first.size);
    for (const list of lists) for (const { id } of list) marks[id] = 1;
    return marks;
  }

  private caseOf(share: Share, observed: Landed): Case {
    const [role, mergedOnly, cost] = [roleOf(share.engagements), isMergedOnly(share), costOf(share)];
    const known = this.first.get(share.item);
    if (known)
      return known.role === role && known.mergedOnly === mergedOnly && known.cost === cost
        ? known
        : { ...known, role, mergedOnly, cost };

    const { item } = share;
    const { kind, folder, lines } = observed;
    const [isMerged, size, time] = [item.outcome === "merged", sizeOf(observed), Date.parse(item.at)];
    const repository = this.names.of(item.ledger.repository);
    const source = this.pair(repository, item.push ? "pushes" : "pull requests");
    const made: Case = {
      item,
      id: this.first.size,
      repository: item.ledger.repository,
      kind,
      size,
      mix: this.pair(this.pair(source, kind), size),
      source,
      time,
      isMerged,
      isReverted: item.reverts.length > 0,
      isKept: item.kept,
      lacksFolder: folder === undefined && observed.size?.files !== 0,
      survival: isMerged ? survivalOf(item) : undefined,
      logLines: Math.log(lines?.added || 1),
      role,
      mergedOnly,
      cost,
    };
    this.first.set(item, made);
    this.place(made, observed, this.pair(repository, "all"));
    return made;
  }

  private place({ time, mix }: Case, { person, folder }: Landed, repository: number): void {
    const { clusters } = this;
    const week = Math.floor(time / (7 * DAY));
    const month = Math.floor(week / 4);
    const who = person === undefined ? -1 : this.pair(repository, person);
    const part = folder === undefined ? -1 : this.pair(repository, this.partOf(folder));
    clusters.week.push(this.pair(repository, week));
    clusters.month.push(this.pair(repository, month));
    clusters.quarter.push(this.pair(repository, Math.floor(week / 12)));
    clusters.person.push(who);
    clusters.personWeek.push(who < 0 ? -1 : this.pair(who, week));
    clusters.folder.push(folder === undefined ? -1 : this.pair(repository, folder));
    clusters.part.push(part);
    clusters.partMonth.push(part < 0 ? -1 : this.pair(part, month));
    clusters.mix.push(mix);
  }

  /** Interns a pair as a number, which is much faster than a string key. Different kinds of pair may collide. */
  private pair(first: number, second: string | number): number {
    return this.pairs.of(first + (typeof second === "string" ? this.names.of(second) : second) * MOST_LEVELS);
  }

  private partOf(folder: string): number {
    const part = this.parts.get(folder) ?? this.names.of(folder.split("/", isHiddenFolder(folder) ? 3 : 2).join("/"));
    this.parts.set(folder, part);
    return part;
  }
}

function sizeOf({ size }: Landed): string {
  if (!size) return "unknown";
  // A clone gives paths quickly, but not line counts.
  const [amount, small, medium] =
    size.additions === undefined ? [size.files, 2, 8] : [size.additions + (size.deletions ?? 0), 50, 300];
  return amount <= small ? "small" : amount <= medium ? "medium" : "large";
}
