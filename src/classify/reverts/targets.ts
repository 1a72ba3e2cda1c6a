import type { FileChange, OwnedCommit } from "../../model/facts.js";
import {
  changeFor,
  isOnCountedBranch,
  isRow,
  type Landed,
  type Ledger,
  LOOK_BACK_DAYS,
  type Push,
  type Row,
  shortId,
  splitIds,
} from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import { ascending, firstWhere, groupBy, present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { addDays } from "../../util/time.js";
import type { NeedsLookups, Question } from "../lookups.js";
import { titleKey } from "../references.js";
import { lands } from "../work/landings.js";

export type Reverter = Change & { at: string };

/** The changes on a counted branch that a claim might mean. */
export class Targets {
  /** The earliest time that any claim has needed candidates from. */
  lookedBackTo?: string;
  readonly rows: ReadonlyMap<number, Row>;
  private readonly landed: Landed[];
  private readonly byCommit = new Map<string, number>();
  private readonly pushes: Map<string, Push>;
  private byPath?: Map<string, number[]>;
  private titles?: { landed: Map<string, Landed[]>; edited: Map<string, Landed[]> };

  /** `rows` gains any pull request that a look-up reads. */
  constructor(
    { rows, landings, pushes }: Pick<Ledger, "rows" | "landings" | "pushes">,
    readonly borrowedBy: (row: Row) => ReadonlySet<string>,
    /** The paths that a commit changed. Given only if they are all known without requests, as in a clone. */
    private readonly pathsOf?: (oid?: string) => string[] | undefined,
  ) {
    this.rows = rows;
    const merged = [...rows.values()].filter(isOnCountedBranch);
    // A landing bot reopens a pull request that is reverted, so an open one may have landed too.
    for (const landing of landings) {
      const row = rows.get(landing.pullRequest);
      if (row && lands(landing, row)) this.byCommit.set(shortId(landing.commit), row.number);
    }
    for (const { commit, landedWith, number } of merged) {
      for (const id of present([commit, ...splitIds(landedWith)])) this.byCommit.set(shortId(id), number);
    }
    const own = pushes.filter(({ commit, unchecked }) => !unchecked && this.landedAs(commit) === undefined);
    this.pushes = new Map(own.map((push) => [push.commit, push]));
    this.landed = [...merged, ...own].sort(ascending(({ at }) => at));
  }

  landedAs(oid: string): number | undefined {
    return this.byCommit.get(shortId(oid));
  }

  pushAt(oid: string): Push | undefined {
    return this.pushes.get(oid);
  }

  ownerOf({ oid, owner }: OwnedCommit): number | undefined {
    return this.landedAs(oid) ?? (this.pushAt(oid) || this.rows.get(owner ?? 0)?.fromCounted ? undefined : owner);
  }

  /** Earlier changes that landed with this title. Current titles are only a fallback, because they can be edited. */
  titled(title: string, revert: Reverter): Landed[] {
    const current = (one: Landed): string => digest(titleKey(one.title));
    const atMerge = (one: Landed): string | undefined => (isRow(one) ? one.landedTitle : undefined);
    this.titles ??= {
      landed: groupBy(this.landed, (one) => atMerge(one) ?? current(one)),
      edited: groupBy(this.landed, (one) => atMerge(one) && current(one)),
    };
    const key = digest(titleKey(title));
    return (this.titles.landed.get(key) ?? this.titles.edited.get(key) ?? []).filter((one) => precedes(one, revert));
  }

  /**
   * The candidates for a revert that gives no number or id: the changes of the `LOOK_BACK_DAYS` before it, a span that
   * covers nine reverts in ten. If paths are known, a candidate must share one with `files`, to keep busy histories
   * fast.
   */
  recent(revert: Reverter, files: FileChange[]): Landed[] {
    const since = addDays(revert.at, -LOOK_BACK_DAYS);
    if (!this.lookedBackTo || since < this.lookedBackTo) this.lookedBackTo = since;
    const from = firstWhere(this.landed, ({ at }) => at >= since);
    const until = firstWhere(this.landed, ({ at }) => at > revert.at);
    const places = this.touching(files)?.filter((place) => place >= from && place < until);
    const recent = places ? present(places.map((place) => this.landed[place])) : this.landed.slice(from, until);
    return recent.filter((one) => precedes(one, revert));
  }

  private touching(files: FileChange[]): number[] | undefined {
    if (!this.pathsOf) return undefined;
    if (!this.byPath) {
      this.byPath = new Map();
      for (const [place, { commit }] of this.landed.entries()) {
        for (const path of this.pathsOf(commit) ?? []) {
          const places = this.byPath.get(path);
          if (places) places.push(place);
          else this.byPath.set(path, [place]);
        }
      }
    }
    return unique(files.flatMap(({ path }) => this.byPath?.get(path) ?? [])).sort((a, b) => a - b);
  }
}

export function precedes(landed: Landed, revert: Reverter): boolean {
  const isItself = isRow(landed) ? landed.number === revert.pullRequest : landed.commit === revert.commit;
  return landed.at <= revert.at && !isItself;
}

/**
 * The change whose files to fetch. If a bot landed it, that is the bot's commit, which may differ from the pull
 * request.
 */
export function changeOf(landed: Landed): Change {
  return isRow(landed) && landed.landedByBot && !landed.cherryPicked ? { commit: landed.commit } : changeFor(landed);
}

export function* filesOf(changes: Change[]): NeedsLookups<FileChange[][]> {
  const questions: Question[] = [
    { kind: "pullFiles", keys: present(changes.map((change) => change.pullRequest)) },
    { kind: "commitFiles", keys: present(changes.map((change) => !change.pullRequest && change.commit)) },
  ];
  const answers = yield questions;
  return changes.map(
    ({ pullRequest, commit }) =>
      (pullRequest ? answers.pullFiles.get(pullRequest) : answers.commitFiles.get(commit ?? "")) ?? [],
  );
}
