import { availableParallelism } from "node:os";
import type { FileChange, LandedCommit } from "../../model/facts.js";
import { chunks } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { isoTime } from "../../util/time.js";
import type { Clone } from "./clone.js";
import { git } from "./git.js";

export interface CloneCommit extends LandedCommit {
  parents: string[];
}

/** Comparing trees is the slow part of a long history, and git does it on one core. */
const MOST_PROCESSES = 4;
const LEAST_PER_PROCESS = 500;

/** Git allows no NUL in a message, so it can separate everything. */
const FIELDS = ["%H", "%P", "%ct", "%an", "%ae", "%B"];

export async function readCommits({ folder }: Clone, tips: string[], since: string): Promise<Map<string, CloneCommit>> {
  const format = `--format=${FIELDS.join("%x00")}`;
  const { ok, output, complaint } = await git(folder, [
    "rev-list",
    `--max-age=${Math.max(0, Date.parse(since) / 1000)}`,
    `${format}%x00`,
    ...tips,
    "--",
  ]);
  if (!ok) throw new UserError(`git could not read the history of ${folder}: ${complaint}`);
  const commits = new Map<string, CloneCommit>();
  for (const [heading = "", parents = "", time, name = "", email = "", message] of chunks(
    output.split("\0"),
    FIELDS.length,
  )) {
    if (message === undefined) continue;
    const oid = heading.slice(heading.lastIndexOf("\n") + 1);
    commits.set(oid, {
      oid,
      parents: parents.split(" ").filter(Boolean),
      at: isoTime(Number(time) * 1000),
      author: { name, email },
      message: message.trim(),
    });
  }
  return commits;
}

/**
 * What each commit changed against its first parent. Paths come from trees alone, which is quick and works in a
 * partial clone; `lines` needs the files' contents. A commit that git cannot compare is left out.
 */
export async function readChanges(
  { folder }: Clone,
  commits: CloneCommit[],
  detail: "paths" | "lines",
): Promise<Map<string, FileChange[]>> {
  const changes = new Map<string, FileChange[]>();
  const pairs = commits.flatMap(({ oid, parents: [parent] }) => (parent ? [`${oid} ${parent}\n`] : []));
  if (pairs.length === 0) return changes;
  const asked = new Set(commits.map(({ oid }) => oid));
  const form = detail === "lines" ? "--numstat" : "--name-only";
  const parts = chunks(
    pairs,
    Math.max(LEAST_PER_PROCESS, Math.ceil(pairs.length / Math.min(MOST_PROCESSES, availableParallelism()))),
  );
  const runs = await Promise.all(
    parts.map((part) => git(folder, ["diff-tree", "--stdin", "-r", "-z", "--no-renames", form], part.join(""))),
  );
  let files: FileChange[] = [];
  for (const entry of runs.flatMap(({ output }) => output.split("\0"))) {
    if (asked.has(entry)) {
      files = [];
      changes.set(entry, files);
    } else if (entry) {
      const [additions, deletions, ...path] = detail === "lines" ? entry.split("\t") : ["0", "0", entry];
      files.push({ path: path.join("\t"), additions: Number(additions) || 0, deletions: Number(deletions) || 0 });
    }
  }
  return changes;
}
