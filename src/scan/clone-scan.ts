import { claimOfCommit } from "../classify/reverts/claims.js";
import { LOOK_BACK_DAYS } from "../classify/reverts/targets.js";
import { rulesFor } from "../classify/rules.js";
import { pullsLandedBy } from "../classify/work/landings.js";
import { classifyPull } from "../classify/work/pull-request.js";
import type { Clone } from "../collect/clone/clone.js";
import { readChanges, readCommits } from "../collect/clone/log.js";
import { type Rebuilt, rebuildPulls } from "../collect/clone/pulls.js";
import { cloneSource } from "../collect/clone/source.js";
import { emptyLedger } from "../ledger/create.js";
import { linkReverts } from "../ledger/link-reverts.js";
import type { Config } from "../model/config.js";
import type { Ledger } from "../model/ledger.js";
import { count, present } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { addDays, dateOf, type Window } from "../util/time.js";
import { judgeClaims } from "./judge-claims.js";

/** A ledger from a clone alone. It is quick enough to start from nothing each time. */
export async function scanClone(
  clone: Clone,
  config: Config,
  window: Window,
  name = clone.remote?.repository,
): Promise<Ledger> {
  const rules = rulesFor(config, { names: present([name]), defaultBranch: clone.defaultBranch });
  const branches = present(
    rules.branches.map((branch) => clone.tips.has(branch) && { name: branch, tip: clone.tips.get(branch) ?? "" }),
  );
  if (branches.length === 0)
    throw new UserError(
      `branches: the clone has no branch ${rules.branches.join(" or ")}. Fetch it, or correct the configuration.`,
    );
  const horizon = addDays(window.start, -LOOK_BACK_DAYS);
  const commits = await readCommits(
    clone,
    branches.map(({ tip }) => tip),
    horizon,
  );

  const rebuilt: Rebuilt = { pulls: new Map(), owners: new Map(), pushed: [] };
  const numberOf = (message: string): number | undefined => {
    const { numbers, sure } = pullsLandedBy(message, rules);
    // Without GitHub to ask, "Closes #12" may well be an issue, and so may the number that ends a pushed revert.
    return sure || /^.*\(#\d+\)\s*(\n|$)/.test(message)
      ? numbers.find((number) => sure || !rebuilt.pulls.has(number))
      : undefined;
  };
  for (const branch of branches) rebuildPulls(commits, branch, numberOf, rebuilt);

  const ledger = emptyLedger({
    repository: name ?? clone.label,
    url: name && `https://${clone.remote?.host ?? "github.com"}/${name}`,
    // A clone cannot tell, and a private repository's data must never be committed to a public one.
    private: true,
    source: "clone",
    scannedOn: window.today,
  });
  const changes = await readChanges(
    clone,
    [...rebuilt.pulls.values()].map((pull) => pull.mergeCommit),
    "paths",
  );
  for (const pull of rebuilt.pulls.values()) {
    const paths = changes.get(pull.mergeCommit.oid)?.map((file) => file.path);
    const row = classifyPull({ ...pull, paths: paths ?? [], size: paths && { files: paths.length } }, rules);
    for (const engagement of row.engagements ?? []) engagement.mergedOnly = true;
    ledger.rows.set(row.number, row);
  }
  ledger.scan.rules = rules.digest;
  ledger.scan.commitsToJudge = rebuilt.pushed
    .filter((commit) => claimOfCommit(commit, rules))
    .map(({ oid, at }) => ({ commit: oid, at }));
  ledger.commitsWithoutPull = count(rebuilt.pushed, ({ at, parents }) => at >= window.start && parents.length < 2);
  await judgeClaims(ledger, {
    rules,
    source: cloneSource(clone, commits, rebuilt),
    since: window.start,
    batchSize: Number.MAX_SAFE_INTEGER,
  });
  linkReverts(ledger);

  const cut = present([...clone.boundary].map((oid) => commits.get(oid)?.at))
    .sort()
    .at(-1);
  if (cut && cut >= window.start) {
    ledger.scan.stopped = `the clone is shallow and ends on ${dateOf(cut)}. Deepen it with "git fetch --unshallow" (in a workflow, fetch-depth: 0)`;
  } else ledger.scan.knownSince = window.start;
  return ledger;
}
