import type { HistoryReader } from "../collect/github/history.js";
import { USUAL_DEFAULTS } from "../model/branches.js";
import type { Row } from "../model/ledger.js";
import type { Source } from "../model/lookups.js";
import { chunks, groupBy, present } from "../util/collections.js";
import { digest } from "../util/digest.js";

const BATCH = 100;

/** A pull request into another branch counts once its commit is on a counted one. Resolves to whether any now does. */
export async function findChangesOnBranches(rows: Row[], branches: string[], history: HistoryReader): Promise<boolean> {
  const isElsewhere = (row: Row): boolean => row.base === "other" && row.automation !== "backports";
  const waiting = rows.filter((row) => row.commit && isElsewhere(row));
  for (const branch of branches) {
    for (const batch of chunks(waiting.filter(isElsewhere), BATCH)) {
      const reached = await history.onBranch(branch, present(batch.map((row) => row.commit)));
      for (const row of batch) if (reached.includes(row.commit ?? "")) row.base = "reached";
    }
  }
  return !waiting.every(isElsewhere);
}

/**
 * Hashes of the names that a counted branch had before it was renamed: a base that is gone, and whose merges are on a
 * counted branch with no pull request to have brought them there.
 */
export async function findFormerBranches(
  rows: Row[],
  source: Source,
  existing: (names: string[]) => Promise<Map<string, string>>,
): Promise<string[]> {
  const byBase = groupBy(rows, (row) => (row.base ? row.into : undefined));
  const heads = new Set(rows.filter((row) => !row.fork && row.outcome === "merged").map(({ head }) => head));
  // A closed pull request keeps the name that its base had, and these are worth asking about on that alone.
  const usual = USUAL_DEFAULTS.filter((name) => byBase.has(digest(name)));
  const examples = [...byBase]
    .filter(([base]) => !heads.has(base) && !usual.some((name) => digest(name) === base))
    .flatMap(([, into]) => into.find(({ base, carriedBy }) => base === "reached" && !carriedBy)?.number ?? []);
  const names = [...usual, ...[...(await source.pull(examples)).values()].map(({ baseBranch }) => baseBranch)];
  const alive = await existing(names);
  return names.filter((name) => !alive.has(name)).map(digest);
}
