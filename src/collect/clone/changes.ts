import { availableParallelism } from "node:os";
import type { FileChange } from "../../model/facts.js";
import { chunks } from "../../util/collections.js";
import type { Clone } from "./clone.js";
import { fieldsOf, startGit } from "./git.js";
import type { CloneCommit } from "./log.js";
import { listWithGaps } from "./patches.js";

/** `written` follows renames, as GitHub does. `lines` does not, so that a revert's paths mirror its target's. */
const OPTIONS = {
  paths: ["--name-only", "--no-renames"],
  lines: ["--numstat", "--no-renames"],
  written: ["--numstat", "-M", "-l1000"],
};

export type Detail = keyof typeof OPTIONS;

/** Comparing trees is the slow part of a long history, and git does it on one core. */
const MOST_PROCESSES = 4;
const LEAST_PER_PROCESS = 500;
/** Git exits at each commit that it cannot compare. After this many restarts, the rest are treated as unreadable. */
const MOST_RESTARTS = 20;

/**
 * What each commit changed against its first parent. Paths come from trees alone, which is quick and works in a
 * partial clone; the others need the files' contents. A commit that git cannot compare is left out.
 */
export async function readChanges(
  clone: Clone,
  commits: CloneCommit[],
  detail: Detail,
): Promise<Map<string, FileChange[]>> {
  const changes = new Map<string, FileChange[]>();
  const asked = [...new Map(commits.filter(({ parents }) => parents.length > 0).map((one) => [one.oid, one])).values()];
  const size = Math.max(LEAST_PER_PROCESS, Math.ceil(asked.length / Math.min(MOST_PROCESSES, availableParallelism())));
  await Promise.all(
    chunks(asked, size).map(async (part) => {
      let left = part.slice((await compare(clone, part, detail, changes)) + 1);
      if (left.length > 0 && detail !== "paths") left = await withAllFiles(clone, left);
      for (let restarts = 0; left.length > 0 && restarts < MOST_RESTARTS; restarts++)
        left = left.slice((await compare(clone, left, detail, changes)) + 1);
    }),
  );
  if (detail !== "paths") for (const { oid } of asked) if (!changes.has(oid)) clone.unreadable.add(oid);
  return changes;
}

/** The commits whose blobs are all present. Filtering first avoids restarting git once for each incomplete commit. */
async function withAllFiles({ history }: Clone, commits: CloneCommit[]): Promise<CloneCommit[]> {
  const spans = commits.map(({ oid, parents }) => ({ commit: oid, parent: parents[0] }));
  const { lacking } = await listWithGaps(history, spans);
  return commits.filter((_, index) => !lacking[index]?.length);
}

/** Adds to `changes`, and returns how many commits git got through. */
async function compare(
  { history }: Clone,
  commits: CloneCommit[],
  detail: Detail,
  changes: Map<string, FileChange[]>,
): Promise<number> {
  const { stdout, exit } = startGit(
    history,
    ["diff-tree", "--stdin", "--always", "-r", "-z", "--ignore-submodules=none", ...OPTIONS[detail]],
    // Git echoes an input line that is not a commit id, so "/" marks the end of each commit's output.
    commits.map(({ oid, parents }) => `${oid} ${parents[0]}\n/\n`).join(""),
  );
  let [done, namesToCome] = [0, 0];
  let files: FileChange[] | undefined;
  const finish = (): void => {
    if (files) changes.set(commits[done++]?.oid ?? "", files);
    files = undefined;
  };
  for await (const entries of fieldsOf(stdout)) {
    for (const entry of entries) {
      if (entry.startsWith("/\n")) finish();
      const last = files?.at(-1);
      if (last && namesToCome > 0) {
        last.path = entry;
        namesToCome--;
      } else if (files) {
        const [additions, deletions, ...path] = detail === "paths" ? ["0", "0", entry] : entry.split("\t");
        // A renamed file has no path here. Its old and its new one follow.
        if (path[0] === "") namesToCome = 2;
        files.push({ path: path.join("\t"), additions: Number(additions) || 0, deletions: Number(deletions) || 0 });
      } else files = [];
    }
  }
  await exit;
  return done;
}
