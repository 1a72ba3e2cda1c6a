import type { FileChange } from "../../model/facts.js";
import type { Landing, Row } from "../../model/ledger.js";
import { isOnCountedBranch } from "../../model/ledger.js";
import type { Change } from "../../model/ledger-parts.js";
import type { OwnedCommit } from "../../model/lookups.js";
import { ascending, groupBy, present } from "../../util/collections.js";
import { addDays } from "../../util/time.js";
import type { NeedsLookups, Question } from "../lookups.js";
import { titleKey } from "../references.js";
import { lands } from "../work/landings.js";

/** How far back a revert that gives no number or id is matched. Nine in ten reverts come sooner. */
export const LOOK_BACK_DAYS = 30;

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
