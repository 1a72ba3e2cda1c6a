import type { Known } from "../classify/work/pull-request.js";
import type { Ownership } from "../ledger/ownership.js";
import { isMergeCommit, type PullFacts, type Source } from "../model/facts.js";
import { type Ledger, type Row, shortId } from "../model/ledger.js";
import { chunks, unique } from "../util/collections.js";

interface SecondReading {
  ownership: Ownership;
  source: Source;
  /** Rows that closed before this are in no figure. */
  since: string;
  batchSize: number;
  restate(pull: PullFacts, known: Known): Row;
}

/**
 * Reads again each pull request that holds another's commits, or whose agent marks only later commits. Neither can be
 * known from the pull request alone. Resolves to whether there were any.
 */
export async function weighOwnCommits(ledger: Ledger, reading: SecondReading): Promise<boolean> {
  const { ownership, source, since, batchSize, restate } = reading;
  const due = [...ledger.rows.values()]
    .filter(({ at, outcome }) => at >= since || outcome === "open")
    .flatMap((row) => {
      const borrowed = ownership.borrowedBy(row);
      return row.unsized || borrowed.size !== (row.borrowed ?? 0) ? [{ number: row.number, borrowed }] : [];
    });
  for (const batch of chunks(due, batchSize)) {
    const pulls = await source.pull(batch.map(({ number }) => number));
    const unsized = batch.flatMap(({ number, borrowed }) => {
      const pull = pulls.get(number);
      return pull && restate(pull, { borrowed }).unsized ? [{ pull, borrowed }] : [];
    });
    const commits = unsized.flatMap(({ pull, borrowed }) =>
      pull.commits.filter((commit) => !isMergeCommit(commit) && !borrowed.has(shortId(commit.oid))),
    );
    const lines = await source.commitLines(unique(commits.map(({ oid }) => oid)));
    for (const { pull, borrowed } of unsized) restate(pull, { borrowed, lines });
  }
  return due.length > 0;
}
