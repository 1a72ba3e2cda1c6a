import { accountOf } from "../../model/accounts.js";
import { LONG_LIVED_BRANCHES } from "../../model/branches.js";
import { MERGE_SUBJECT, type PullFacts } from "../../model/facts.js";
import { present, unique } from "../../util/collections.js";
import type { CloneCommit } from "./log.js";

export interface Rebuilt {
  pulls: Map<number, PullFacts & { mergeCommit: CloneCommit }>;
  /** The pull request that each commit came in with. */
  owners: Map<string, number>;
  /** The commits that belong to no pull request. */
  pushed: CloneCommit[];
}

const MERGE_BRANCH =
  /^(?:Merge pull request #\d+ from |(?:Auto|Rollup) merge of #\d+ - )(?<from>[^/:\s]+)[/:](?<branch>[^\s,]+)/;

export interface NumberReader {
  /** The pull request that a commit lands. `sure` is false where its number may be an issue's. */
  landedBy(message: string): { number: number; sure: boolean } | undefined;
  /** The repository's owner, where it is known. */
  owner?: string;
}

/** Rebuilds the merged pull requests of one branch from its history. */
export function rebuildPulls(
  commits: ReadonlyMap<string, CloneCommit>,
  branch: { name: string; tip: string },
  { landedBy, owner }: NumberReader,
  into: Rebuilt,
): void {
  const seen = new Set([...into.owners.keys(), ...into.pushed.map(({ oid }) => oid)]);
  const unseen = (oid: string | undefined): CloneCommit | undefined =>
    oid && !seen.has(oid) ? commits.get(oid) : undefined;
  const lineFrom = (tip: string | undefined): CloneCommit[] => {
    const line: CloneCommit[] = [];
    for (let commit = unseen(tip); commit; commit = unseen(commit.parents[0])) line.push(commit);
    return line.reverse();
  };

  const broughtInBy = (merge: CloneCommit): CloneCommit[] => {
    const own: CloneCommit[] = [];
    const waiting = merge.parents.slice(1);
    for (const oid of waiting) {
      const commit = unseen(oid);
      if (!commit) continue;
      seen.add(oid);
      own.push(commit);
      waiting.push(...commit.parents);
    }
    return own.reverse();
  };

  /**
   * Whether the merged branch itself contains pull requests of this repository. A fork's numbers are its own, and on an
   * ordinary topic branch a trailing `(#12)` usually means an issue.
   */
  const holdsPulls = (merge: CloneCommit): boolean => {
    const { from, branch: name = "" } = MERGE_BRANCH.exec(merge.message)?.groups ?? {};
    if (merge.parents.length < 2 || (owner && from && from.toLowerCase() !== owner.toLowerCase())) return false;
    const line = lineFrom(merge.parents[1]);
    const landings = present(line.map(({ message }) => landedBy(message)));
    const distinct = unique(landings.map(({ number }) => number)).length;
    return (
      landings.some(({ sure }) => sure) ||
      distinct > (LONG_LIVED_BRANCHES.includes(name) || name.startsWith("release") ? 0 : Math.max(1, line.length / 2))
    );
  };

  /**
   * Walks the first-parent line to `tip` and returns every commit visited. Those outside any pull request go to
   * `loose`.
   */
  const walk = (tip: string, base: string, loose: CloneCommit[]): CloneCommit[] => {
    const passed: CloneCommit[][] = [];
    for (const commit of lineFrom(tip)) {
      seen.add(commit.oid);
      const number = landedBy(commit.message)?.number;
      const sides = commit.parents.slice(1);
      // `git pull` and a merge queue's roll-up put whole pull requests on a merge's second parent.
      const isRollUp = /^Rollup merge of #/.test(commits.get(sides[0] ?? "")?.message ?? "");
      if (number === undefined || isRollUp) passed.push(...sides.map((parent) => walk(parent, base, loose)));
      if (number === undefined) {
        loose.push(commit);
        passed.push([commit]);
        continue;
      }
      const name = MERGE_BRANCH.exec(commit.message)?.groups?.branch ?? "";
      // A head with the base's name must be a fork's branch, so it is left unnamed.
      const head = name === base ? "" : name;
      const direct: CloneCommit[] = [];
      const inside = !isRollUp && holdsPulls(commit) ? sides.flatMap((parent) => walk(parent, head, direct)) : [];
      const rest = broughtInBy(commit);
      const own = [...direct, ...rest];
      for (const { oid } of [commit, ...own]) into.owners.set(oid, number);
      if (!into.pulls.has(number))
        into.pulls.set(number, pullOf({ number, base, head }, commit, [...inside, ...rest], own[0]));
      passed.push(inside, rest, [commit]);
    }
    return passed.flat();
  };
  walk(branch.tip, branch.name, into.pushed);
}

function pullOf(
  { number, base, head }: { number: number; base: string; head: string },
  landed: CloneCommit,
  held: CloneCommit[],
  firstOwn: CloneCommit = landed,
): PullFacts & { mergeCommit: CloneCommit } {
  const [subject = "", ...rest] = landed.message.split("\n");
  const below = rest.join("\n").trim();
  const [title = "", ...body] =
    MERGE_SUBJECT.test(subject) && below ? below.split("\n") : [subject.trim().replace(/ ?\(#\d+\)$/, ""), below];
  return {
    number,
    title: title.trim(),
    body: body.join("\n"),
    state: "MERGED",
    author: accountOf(firstOwn.author),
    baseBranch: base,
    headBranch: head,
    createdAt: firstOwn.at,
    updatedAt: landed.at,
    closedAt: landed.at,
    labels: [],
    commits: held.length > 0 ? held : [landed],
    mergeCommit: landed,
    paths: [],
  };
}
