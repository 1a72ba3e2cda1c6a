import { claimOfCommit, underAnyName } from "../classify/reverts/claims.js";
import { rulesFor } from "../classify/rules.js";
import { classifyPull, type Known } from "../classify/work/pull-request.js";
import { classifyPush } from "../classify/work/push.js";
import type { Clone } from "../collect/clone/clone.js";
import { cloneSource } from "../collect/clone/source.js";
import { emptyLedger } from "../ledger/create.js";
import { linkReverts } from "../ledger/link-reverts.js";
import { linkWork } from "../ledger/link-work.js";
import type { Config } from "../model/config.js";
import type { PullFacts, Source } from "../model/facts.js";
import { horizonOf, type Ledger, type Row } from "../model/ledger.js";
import { count, defined, present } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { plural } from "../util/numbers.js";
import { dateOf, type Window } from "../util/time.js";
import { type CloneHistory, readCloneHistory } from "./clone-history.js";
import { judgeClaims } from "./judge-claims.js";
import { weighOwnCommits } from "./own-commits.js";

/** Builds a ledger from a clone alone, with a source for look-ups. It is fast enough to start afresh each time. */
export async function scanClone(
  clone: Clone,
  config: Config,
  window: Window,
  name = clone.remote?.repository,
): Promise<{ ledger: Ledger; source: Source }> {
  const rules = rulesFor(config, { names: present([name]), defaultBranch: clone.defaultBranch });
  const history = await readCloneHistory(clone, rules, { since: horizonOf(window), today: window.today }, name);
  const { branches, commits, pathsOf, cut } = history;

  const ledger = emptyLedger({
    repository: name ?? clone.label,
    url: name && `https://${clone.remote?.host ?? "github.com"}/${name}`,
    // A clone cannot tell, and a private repository's data must never be committed to a public one.
    private: true,
    source: "clone",
    scannedOn: window.today,
  });
  for (const commit of history.squashed) commits.set(commit.oid, commit);
  const enter = (pull: PullFacts, known?: Known): Row => {
    const paths = pathsOf(pull.mergeCommit?.oid);
    const row = classifyPull({ ...pull, paths: paths ?? [], size: paths && { files: paths.length } }, rules, known);
    for (const engagement of row.engagements ?? []) engagement.mergedOnly = true;
    if (pull.mergeCommit?.isMerge === false && pull.commits[0] !== pull.mergeCommit) row.fromHead = true;
    // Everything in this history is on a counted branch, whichever it was merged into first.
    if (row.base) row.base = "reached";
    ledger.rows.set(row.number, row);
    return row;
  };
  for (const pull of history.pulls.values()) enter(pull);
  ledger.pushes = present(history.pushed.map((commit) => classifyPush(commit, rules, pathsOf(commit.oid))));
  ledger.scan.rules = rules.digest;
  for (const { name: branch, tip } of branches)
    ledger.scan.branches[digest(branch)] = defined({ tip, gaps: [], began: beganAt(tip, commits, clone) });
  ledger.scan.commitsToJudge = history.pushed
    .filter((commit) => claimOfCommit(commit, underAnyName(rules)))
    .map(({ oid, at }) => ({ commit: oid, at }));
  ledger.commitsWithoutPull = count(history.pushed, ({ at, isMerge }) => at >= window.start && !isMerge);

  // A clone does not say which pull requests came from forks.
  const trusts = (): boolean => true;
  const source = cloneSource(clone, commits, history, "written");
  const reading = { source, since: window.start, batchSize: Number.MAX_SAFE_INTEGER };
  const ownership = linkWork(ledger, trusts);
  const hasRestated = await weighOwnCommits(ledger, { ...reading, ownership, restate: enter });
  if (hasRestated) linkWork(ledger, trusts);
  await judgeClaims(ledger, {
    ...reading,
    source: cloneSource(clone, commits, history, "lines"),
    rules,
    trusts,
    pathsOf,
  });
  linkReverts(ledger);

  if (cut && cut >= window.start) {
    ledger.scan.stopped = `the clone is shallow and ends on ${dateOf(cut)}. Deepen it with "git fetch --unshallow" (in a workflow, fetch-depth: 0)`;
  } else if (clone.isBlobless && clone.unreadable.size > 0) {
    ledger.scan.stopped = `the clone lacks the files of ${plural(clone.unreadable.size, "commit")} that had to be compared. Use a clone made without --filter`;
  } else ledger.scan.knownSince = window.start;
  if (!clone.isBlobless && clone.unreadable.size > 0) ledger.unread = { diffs: clone.unreadable.size };
  return { ledger, source };
}

/** The date of a branch's root commit, if that is among `commits`. A shallow clone's boundary is not a root. */
function beganAt(tip: string, commits: CloneHistory["commits"], { boundary }: Clone): string | undefined {
  let commit = commits.get(tip);
  while (commit?.parents[0]) commit = commits.get(commit.parents[0]);
  return commit && !boundary.has(commit.oid) ? commit.at : undefined;
}
