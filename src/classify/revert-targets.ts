import type { FileChange, OwnedCommit } from "../collect/facts.js";
import { ascending, groupBy, present } from "../collections.js";
import type { Change, Landing, Row } from "../ledger/schema.js";
import { addDays } from "../time.js";
import { lands } from "./landings.js";
import type { Inquiry, Question } from "./lookups.js";
import { titleKey } from "./references.js";
import { matchDiffs } from "./revert-diffs.js";

/** How far back a revert that gives no number or id is matched. Nine in ten reverts come sooner. */
export const LOOK_BACK_DAYS = 30;
/** A trivial diff identifies its target only this soon after it. */
const VERY_RECENT_DAYS = 2;

export function isOnCountedBranch(row: Row | undefined): row is Row {
  return row?.outcome === "merged" && row.base !== "other";
}

/** The merged pull requests that a claim might mean. */
export class Targets {
  /** The earliest time that any claim has needed candidates from. */
  lookedBackTo?: string;
  private readonly merged: Row[];
  private readonly byTitle: Map<string, Row[]>;
  private readonly byCommit = new Map<string, number>();

  /** `rows` gains any pull request that a look-up reads. */
  constructor(
    readonly rows: ReadonlyMap<number, Row>,
    landings: Landing[],
  ) {
    this.merged = [...rows.values()].filter(isOnCountedBranch).sort(ascending((row) => row.at));
    this.byTitle = groupBy(this.merged, (row) => titleKey(row.title));
    // A landing bot reopens a pull request that is reverted, so an open one may have landed too.
    for (const landing of landings) {
      const row = rows.get(landing.pullRequest);
      if (row && lands(landing, row)) this.byCommit.set(landing.commit, row.number);
    }
    for (const { commit, number } of this.merged) if (commit) this.byCommit.set(commit, number);
  }

  landedAs(oid: string): number | undefined {
    return this.byCommit.get(oid);
  }

  ownerOf(commit: OwnedCommit): number | undefined {
    return this.landedAs(commit.oid) ?? commit.owner;
  }

  titled(title: string, revert: Change & { at: string }): Row[] {
    return (this.byTitle.get(titleKey(title)) ?? []).filter((row) => precedes(row, revert));
  }

  recent(revert: Change & { at: string }): Row[] {
    const since = addDays(revert.at, -LOOK_BACK_DAYS);
    if (!this.lookedBackTo || since < this.lookedBackTo) this.lookedBackTo = since;
    let [low, high] = [0, this.merged.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.merged[middle]?.at ?? "") < since) low = middle + 1;
      else high = middle;
    }
    const recent: Row[] = [];
    for (let row = this.merged[low]; row && row.at <= revert.at; row = this.merged[++low]) {
      if (precedes(row, revert)) recent.push(row);
    }
    return recent;
  }
}

export function precedes(row: Row, revert: Change & { at: string }): boolean {
  return row.at <= revert.at && row.number !== revert.pullRequest;
}

/** A bot's commit is what landed; the pull request it closed may show something else. */
export function changeOf(row: Row): Change {
  return row.landedByBot ? { commit: row.commit } : { pullRequest: row.number };
}

export function* filesOf(changes: Change[]): Inquiry<FileChange[][]> {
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

const FILLER = new Set(
  "a an and the of to in on for from with by is fix feat chore docs revert change changes add use update".split(" "),
);

function wordsOf(title: string): Set<string> {
  const words = titleKey(title)
    .split(" ")
    .filter((word) => word.length > 1 && !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "")));
}

function sharedWords(words: Set<string>, title: string): number {
  return [...wordsOf(title)].filter((word) => words.has(word)).length;
}

/**
 * The target of a revert that names no number or id: the one with its title, else the one recent pull request
 * that its diff mirrors. `confirmed` is false where only the title points to it.
 */
export function* inferTarget(
  about: string,
  revert: Change & { at: string },
  files: FileChange[],
  targets: Targets,
): Inquiry<{ row: Row; confirmed: boolean } | undefined> {
  const recent = targets.recent(revert);
  const titled = targets.titled(/^(?:D\d+: )?"?(.*?)"?(?: \(#\d+\))?$/.exec(about)?.[1] ?? about, revert);
  const recentlyTitled = titled.filter((row) => recent.includes(row));
  // Bots reuse one title and one shape, so a title that several share identifies none of them.
  if (recentlyTitled.length > 1) return undefined;
  const named = recentlyTitled[0] ?? titled.at(-1);
  if (named) {
    const [theirs = []] = yield* filesOf([changeOf(named)]);
    const match = matchDiffs(files, theirs);
    return { row: named, confirmed: recentlyTitled.length > 0 ? match.mostlyUndoes : match.mirrored };
  }

  const words = wordsOf(about);
  const isDescribed = (row: Row): boolean => words.size > 0 && sharedWords(words, row.title) >= Math.min(2, words.size);
  const candidates = recent.filter((row) => mayMirror(row, files) || isDescribed(row));
  const theirs = yield* filesOf(candidates.map(changeOf));
  const veryRecent = addDays(revert.at, -VERY_RECENT_DAYS);
  const matches = candidates.map((row, index) => ({ row, ...matchDiffs(files, theirs[index] ?? []) }));
  const telling = matches.filter(({ row, trivial }) => !trivial || row.at >= veryRecent);
  const mirrored = telling.filter((match) => match.mirrored);
  const described = telling.filter((match) => match.nearlyMirrored && isDescribed(match.row));
  const [only] = [mirrored, described].find((found) => found.length === 1) ?? [];
  return only && { row: only.row, confirmed: true };
}

function mayMirror({ size }: Row, files: FileChange[]): boolean {
  if (size?.files !== files.length) return false;
  if (size.additions === undefined) return true;
  return (
    size.additions === files.reduce((lines, file) => lines + file.deletions, 0) &&
    size.deletions === files.reduce((lines, file) => lines + file.additions, 0)
  );
}
