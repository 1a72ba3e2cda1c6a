import { readTips } from "../collect/github/repository.js";
import { USUAL_DEFAULTS } from "../model/branches.js";
import type { Source } from "../model/facts.js";
import type { Ledger, Row } from "../model/ledger.js";
import { chunks, groupBy, present, unique } from "../util/collections.js";
import { digest } from "../util/digest.js";
import type { Scanning } from "./open-scan.js";

const BATCH = 100;

/** Finds the work that was merged into another branch and has reached a counted one, or whose branch was renamed to one. */
export async function followOtherBranches(ledger: Ledger, scanning: Scanning, horizon: string): Promise<void> {
  const { client, repository, recorder, source } = scanning;
  const rows = [...ledger.rows.values()].filter(({ at, number }) => at >= horizon || recorder.read.has(number));
  await noteArrivals(rows, scanning);
  const former = await findFormerBranches(rows, source, (names) => readTips(client, repository, names));
  if (former.length === 0) return;
  ledger.scan.formerBranches = unique([...(ledger.scan.formerBranches ?? []), ...former]).sort();
  recorder.changed();
}

/** A pull request into another branch counts once its commit is on a counted one. */
async function noteArrivals(rows: Row[], { tips, history, recorder }: Scanning): Promise<void> {
  const isElsewhere = (row: Row): boolean => row.base === "other" && row.automation !== "backports";
  const waiting = rows.filter((row) => row.commit && isElsewhere(row));
  for (const branch of tips.keys()) {
    for (const batch of chunks(waiting.filter(isElsewhere), BATCH)) {
      const reached = await history.onBranch(branch, present(batch.map((row) => row.commit)));
      for (const row of batch) if (reached.includes(row.commit ?? "")) row.base = "reached";
      if (reached.length > 0) recorder.changed();
    }
  }
}

/**
 * Hashes of the names that a counted branch had before it was renamed: a base that is gone, and whose merges are on a
 * counted branch with no pull request to have brought them there.
 */
async function findFormerBranches(
  rows: Row[],
  source: Source,
  existing: (names: string[]) => Promise<Map<string, string>>,
): Promise<string[]> {
  const byBase = groupBy(rows, (row) => (row.base ? row.into : undefined));
  const heads = new Set(rows.filter((row) => !row.fork && row.outcome === "merged").map(({ head }) => head));
  // A closed pull request keeps its base's old name. The usual default names can be recognised by hash alone.
  const usual = USUAL_DEFAULTS.filter((name) => byBase.has(digest(name)));
  const examples = [...byBase]
    .filter(([base]) => !heads.has(base) && !usual.some((name) => digest(name) === base))
    .flatMap(([, into]) => into.find(({ base, carriedBy }) => base === "reached" && !carriedBy)?.number ?? []);
  const names = [...usual, ...[...(await source.pull(examples)).values()].map(({ baseBranch }) => baseBranch)];
  const alive = await existing(names);
  return names.filter((name) => !alive.has(name)).map(digest);
}
