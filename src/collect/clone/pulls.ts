import type { PullFacts } from "../../model/facts.js";
import type { CloneCommit } from "./log.js";

export interface Rebuilt {
  pulls: Map<number, PullFacts & { mergeCommit: CloneCommit }>;
  /** The pull request that each commit came in with. */
  owners: Map<string, number>;
  /** Commits that came in with none. */
  pushed: CloneCommit[];
}

const MERGE_BRANCH = /^(?:Merge pull request #\d+ from [^/\s]+\/|(?:Auto|Rollup) merge of #\d+ - [^:\s]+:)([^\s,]+)/;
const GENERATED_SUBJECT = /^(?:Merge pull request|(?:Auto|Rollup) merge of|Merge) #\d+/;

/** Rebuilds the merged pull requests of one branch from its history. `numberOf` reads which one a commit lands. */
export function rebuildPulls(
  commits: ReadonlyMap<string, CloneCommit>,
  branch: { name: string; tip: string },
  numberOf: (message: string) => number | undefined,
  into: Rebuilt,
): void {
  const seen = new Set([...into.owners.keys(), ...into.pushed.map(({ oid }) => oid)]);
  const unseen = (oid: string | undefined): CloneCommit | undefined =>
    oid && !seen.has(oid) ? commits.get(oid) : undefined;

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

  const walk = (tip: string): void => {
    const line: CloneCommit[] = [];
    for (let commit = unseen(tip); commit; commit = unseen(commit.parents[0])) line.push(commit);
    for (const commit of line.reverse()) {
      seen.add(commit.oid);
      const number = numberOf(commit.message);
      // `git pull` and a merge queue's roll-up put whole pull requests on a merge's second parent.
      const isRollUp =
        commit.parents.length > 1 && /^Rollup merge of #/.test(commits.get(commit.parents[1] ?? "")?.message ?? "");
      if (number === undefined || isRollUp) for (const parent of commit.parents.slice(1)) walk(parent);
      if (number === undefined) {
        into.pushed.push(commit);
        continue;
      }
      const own = broughtInBy(commit);
      for (const { oid } of [commit, ...own]) into.owners.set(oid, number);
      if (!into.pulls.has(number)) into.pulls.set(number, pullOf(number, branch.name, commit, own));
    }
  };
  walk(branch.tip);
}

function pullOf(
  number: number,
  baseBranch: string,
  landed: CloneCommit,
  own: CloneCommit[],
): PullFacts & { mergeCommit: CloneCommit } {
  const [subject = "", ...rest] = landed.message.split("\n");
  const below = rest.join("\n").trim();
  const [title = "", ...body] =
    GENERATED_SUBJECT.test(subject) && below ? below.split("\n") : [subject.trim().replace(/ ?\(#\d+\)$/, ""), below];
  const { name, email } = (own[0] ?? landed).author;
  const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1] ?? name;
  return {
    number,
    title: title.trim(),
    body: body.join("\n"),
    state: "MERGED",
    author: { login, isBot: login.endsWith("[bot]") || name.endsWith("[bot]") },
    baseBranch,
    headBranch: MERGE_BRANCH.exec(subject)?.[1] ?? "",
    createdAt: (own[0] ?? landed).at,
    updatedAt: landed.at,
    closedAt: landed.at,
    labels: [],
    commits: own.length > 0 ? own : [landed],
    mergeCommit: landed,
    paths: [],
  };
}
