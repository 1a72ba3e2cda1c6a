import type { Rules } from "../classify/rules.js";
import { pullsLandedBy } from "../classify/work/landings.js";
import { readChanges } from "../collect/clone/changes.js";
import type { Clone } from "../collect/clone/clone.js";
import { type CloneCommit, readCommits } from "../collect/clone/log.js";
import { addPullHeads } from "../collect/clone/pull-heads.js";
import { type NumberReader, type Rebuilt, rebuildPulls } from "../collect/clone/pulls.js";
import { present } from "../util/collections.js";
import { UserError } from "../util/errors.js";

export interface CloneHistory extends Rebuilt {
  branches: { name: string; tip: string }[];
  /** The commits on the counted branches, newest first. */
  commits: Map<string, CloneCommit>;
  /** The original commits of squashed pull requests, where the clone has `refs/pull`. */
  squashed: CloneCommit[];
  /** The files of a landing or a push. */
  pathsOf(oid?: string): string[] | undefined;
  /** The date at which a shallow clone ends, if that is within the period. */
  cut?: string;
}

/** What reached a clone's counted branches in a period, as pull requests and pushes. */
export async function readCloneHistory(
  clone: Clone,
  rules: Rules,
  period: { since: string; today: string },
  name: string | undefined,
): Promise<CloneHistory> {
  const branches = present(
    rules.branches.map((branch) => clone.tips.has(branch) && { name: branch, tip: clone.tips.get(branch) ?? "" }),
  );
  if (branches.length === 0)
    throw new UserError(
      `branches: the clone has no branch ${rules.branches.join(" or ")}. Fetch it, or correct the configuration.`,
    );
  const tips = branches.map(({ tip }) => tip);
  const commits = await readCommits(clone, tips, period);
  const cut = present([...clone.boundary].map((oid) => commits.get(oid)?.at))
    .sort()
    .at(-1);

  const rebuilt: Rebuilt = { pulls: new Map(), owners: new Map(), pushed: [] };
  const landedBy: NumberReader["landedBy"] = (message) => {
    const { numbers, sure } = pullsLandedBy(message, rules);
    // Without GitHub to ask, "Closes #12" may well be an issue, and so may the number that ends a pushed revert.
    const isHinted = /^.*\(#\d+\)\s*(\n|$)/.test(message);
    const number = numbers.find((one) => sure || (isHinted && !rebuilt.pulls.has(one)));
    return number === undefined ? undefined : { number, sure };
  };
  for (const branch of branches) rebuildPulls(commits, branch, { landedBy, owner: name?.split("/")[0] }, rebuilt);

  const landings = [...rebuilt.pulls.values()].map((pull) => pull.mergeCommit);
  const changes = await readChanges(clone, [...landings, ...rebuilt.pushed.filter(({ isMerge }) => !isMerge)], "paths");
  const pathsOf = (oid = ""): string[] | undefined => changes.get(oid)?.map((file) => file.path);
  const squashed = await addPullHeads(clone, rebuilt, tips, pathsOf);
  return { ...rebuilt, branches, commits, squashed, pathsOf, cut };
}
