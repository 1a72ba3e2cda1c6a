import type { PullFacts } from "../../model/facts.js";
import { present } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { addDays } from "../../util/time.js";
import { readChanges } from "./changes.js";
import { type Clone, readRefs } from "./clone.js";
import { type CloneCommit, eachCommit } from "./log.js";
import type { Rebuilt } from "./pulls.js";

/** The most that the GitHub reader gets for one pull request. A head with more probably predates a history rewrite. */
const MOST_COMMITS = 350;

/**
 * Gives each squashed pull request the commits under its `refs/pull/N/head`, where the clone has that, and returns
 * them. `tips` are those of the counted branches.
 */
export async function addPullHeads(
  clone: Clone,
  { pulls, owners }: Rebuilt,
  tips: string[],
  pathsOf: (oid: string) => string[] | undefined,
): Promise<CloneCommit[]> {
  const refs = await readRefs(clone.history, ["refs/pull/*/head"]);
  const squashes = [...pulls.values()].flatMap((pull) => {
    const head = refs.get(`refs/pull/${pull.number}/head`);
    return head && !pull.mergeCommit.isMerge ? { pull, head } : [];
  });
  const unlanded = await readUnlanded(
    clone,
    squashes.map(({ head }) => head),
    tips,
  );
  const found = squashes.map(({ pull, head }) => ({ pull, own: commitsUnder(head, unlanded) }));
  const changes = await readChanges(
    clone,
    found.flatMap(({ own }) => own.filter(({ isMerge }) => !isMerge)),
    "paths",
  );

  return found.flatMap(({ pull, own }) => {
    const { mergeCommit: landed } = pull;
    const paths = new Set(pathsOf(landed.oid));
    // In a fork or a mirror, the number in a subject may be another repository's.
    const isSameWork = own.some(({ oid }) => changes.get(oid)?.some(({ path }) => paths.has(path)));
    if (!isSameWork || (own.at(-1)?.at ?? "") > addDays(landed.at, 1)) return [];
    for (const { oid } of own) if (!owners.has(oid)) owners.set(oid, pull.number);
    const createdAt = [landed, ...own].map(({ at }) => at).sort()[0];
    Object.assign(pull, { commits: own, createdAt, body: bodyWithout(own, pull) });
    return own;
  });
}

type Unlanded = Map<string, { commit: CloneCommit; place: number }>;

/** The commits under `heads` that are on no counted branch. Empty if git fails, since the squashes are usable alone. */
async function readUnlanded(clone: Clone, heads: string[], tips: string[]): Promise<Unlanded> {
  const commits: Unlanded = new Map();
  try {
    if (heads.length > 0)
      await eachCommit(clone, heads, tips, (commit) => commits.set(commit.oid, { commit, place: commits.size }));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    commits.clear();
  }
  return commits;
}

/** Oldest first. */
function commitsUnder(head: string, unlanded: Unlanded): CloneCommit[] {
  const own = new Set(present([unlanded.get(head)]));
  for (const { commit } of own) {
    for (const parent of present(commit.parents.map((oid) => unlanded.get(oid)))) own.add(parent);
    if (own.size > MOST_COMMITS) return [];
  }
  return [...own].sort((a, b) => a.place - b.place).map(({ commit }) => commit);
}

/** Removes the lines that a squash copied from its commits, so that their marks are credited only to those commits. */
function bodyWithout(commits: CloneCommit[], { body }: PullFacts): string {
  const repeated = new Set(commits.flatMap(({ message }) => message.split("\n").map((line) => line.trim())));
  // Code fences and blank lines are kept, because the rest of the Markdown depends on them.
  const isRepeated = (line: string): boolean => /\w/.test(line) && !line.startsWith("```") && repeated.has(line);
  return body
    .split("\n")
    .filter((line) => !/^co-authored-by:/i.test(line) && !isRepeated(line.trim().replace(/^\* /, "")))
    .join("\n");
}
