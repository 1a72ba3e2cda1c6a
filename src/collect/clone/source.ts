import type { FileChange } from "../../model/facts.js";
import type { Source } from "../../model/lookups.js";
import { present, sum } from "../../util/collections.js";
import type { Clone } from "./clone.js";
import { type CloneCommit, readChanges } from "./log.js";
import type { Rebuilt } from "./pulls.js";

/** A clone's answers to the rules' look-ups. Only line counts need git again. */
export function cloneSource(
  clone: Clone,
  commits: ReadonlyMap<string, CloneCommit>,
  { pulls, owners }: Rebuilt,
): Source {
  const answer = <Key, Value>(keys: Key[], find: (key: Key) => Value | undefined): Map<Key, Value> =>
    new Map(
      present(
        keys.map((key) => {
          const value = find(key);
          return value !== undefined && ([key, value] as const);
        }),
      ),
    );

  const commitBy = (id: string): CloneCommit | undefined => {
    if (id.length >= 40) return commits.get(id);
    const matches = [...commits.keys()].filter((oid) => oid.startsWith(id));
    return matches.length === 1 ? commits.get(matches[0] ?? "") : undefined;
  };

  const filesOf = async <Key>(
    keys: Key[],
    commitOf: (key: Key) => CloneCommit | undefined,
  ): Promise<Map<Key, FileChange[]>> => {
    const changes = await readChanges(clone, present(keys.map(commitOf)), "lines");
    return answer(keys, (key) => changes.get(commitOf(key)?.oid ?? ""));
  };

  return {
    pull: async (numbers) => answer(numbers, (number) => pulls.get(number)),
    commit: async (ids) =>
      answer(ids, (id) => {
        const commit = commitBy(id);
        return commit && { ...commit, owner: owners.get(commit.oid) };
      }),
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
