import type { FileChange, Source } from "../../model/facts.js";
import { groupBy, present, sum } from "../../util/collections.js";
import { type Detail, readChanges } from "./changes.js";
import type { Clone } from "./clone.js";
import type { CloneCommit } from "./log.js";
import type { Rebuilt } from "./pulls.js";

/** A clone's answers to the rules' look-ups. Only line counts need git again. */
export function cloneSource(
  clone: Clone,
  commits: ReadonlyMap<string, CloneCommit>,
  { pulls, owners }: Rebuilt,
  detail: Detail,
): Source {
  let byPrefix: Map<string, string[]> | undefined;
  const commitBy = (id: string): CloneCommit | undefined => {
    if (commits.has(id)) return commits.get(id);
    byPrefix ??= groupBy(commits.keys(), (oid) => oid.slice(0, 7));
    const matches = byPrefix.get(id.slice(0, 7))?.filter((oid) => oid.startsWith(id)) ?? [];
    return matches.length === 1 ? commits.get(matches[0] ?? "") : undefined;
  };

  const filesOf = async <Key>(
    keys: Key[],
    commitOf: (key: Key) => CloneCommit | undefined,
  ): Promise<Map<Key, FileChange[]>> => {
    const changes = await readChanges(clone, present(keys.map(commitOf)), detail);
    return answer(keys, (key) => changes.get(commitOf(key)?.oid ?? ""));
  };

  return {
    pull: async (numbers) => answer(numbers, (number) => pulls.get(number)),
    commit: async (ids) =>
      answer(ids, (id) => {
        const commit = commitBy(id);
        return commit && { ...commit, owner: owners.get(commit.oid) };
      }),
    // A clone cannot look up former names, so accept any with the same owner or repository name. A revert that relies
    // on such a name must still match the diff.
    isFormerName: async (names) =>
      answer(names, (name) =>
        name.split("/").some((part, index) => part === clone.remote?.repository.toLowerCase().split("/")[index]),
      ),
    pullFiles: (numbers) => filesOf(numbers, (number) => pulls.get(number)?.mergeCommit),
    commitFiles: (oids) => filesOf(oids, commitBy),
    commitLines: async (oids) =>
      new Map(
        [...(await filesOf(oids, commitBy))].map(([oid, files]) => [
          oid,
          sum(files, ({ additions, deletions }) => additions + deletions),
        ]),
      ),
  };
}

/** Maps each key to what `find` returns for it, leaving out those that it does not find. */
function answer<Key, Value>(keys: Key[], find: (key: Key) => Value | undefined): Map<Key, Value> {
  const found = new Map<Key, Value>();
  for (const key of keys) {
    const value = find(key);
    if (value !== undefined) found.set(key, value);
  }
  return found;
}
