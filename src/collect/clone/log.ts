import { availableParallelism } from "node:os";
import type { FileChange, LandedCommit } from "../../model/facts.js";
import { landingTimes } from "../../model/landing-times.js";
import { chunks, present } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { isoTime } from "../../util/time.js";
import type { Clone } from "./clone.js";
import { fieldsOf, type GitExit, git, startGit } from "./git.js";

export interface CloneCommit extends LandedCommit {
  parents: string[];
}

interface Period {
  since: string;
  today: string;
}

/** Comparing trees is the slow part of a long history, and git does it on one core. */
const MOST_PROCESSES = 4;
const LEAST_PER_PROCESS = 500;
/** Git stops at each commit that it cannot compare. After this many, the rest are taken to be the same. */
const MOST_RESTARTS = 20;
/** The ledger writes a year with four digits. */
const LAST_TIME = Date.UTC(9999, 0);

/** Git allows no NUL in a message, so it can separate everything. */
const FIELDS = ["%H", "%P", "%ct", "%an", "%ae", "%B"];

function check({ folder }: Clone, { ok, complaint }: GitExit): void {
  if (!ok) throw new UserError(`git could not read the history of ${folder}: ${complaint}`);
}

/**
 * When each commit of these branches' own lines landed, from `since` on, and the commit before those. The whole line
 * is read, because git's own limit by date stops at the first commit with an old one.
 */
async function readLines(
  clone: Clone,
  tips: string[],
  { since, today }: Period,
): Promise<{ landed: Map<string, number>; before: string[] }> {
  const landed = new Map<string, number>();
  const before: string[] = [];
  for (const tip of tips) {
    const result = await git(clone.history, ["rev-list", "--first-parent", "--reverse", "--timestamp", tip, "--"]);
    check(clone, result);
    const lines = result.output.trimEnd().split("\n");
    const times = landingTimes(
      lines.map((line) => Number.parseInt(line, 10) * 1000),
      today,
    );
    const oidAt = (index: number): string => lines[index]?.split(" ")[1] ?? "";
    const last = times.findLastIndex((time) => time < Date.parse(since));
    if (last >= 0) before.push(oidAt(last));
    for (let index = last + 1; index < times.length; index++) landed.set(oidAt(index), times[index] ?? 0);
  }
  return { landed, before };
}

/** The commits that reached these branches from `since` on, newest first. */
export async function readCommits(clone: Clone, tips: string[], period: Period): Promise<Map<string, CloneCommit>> {
  const from = Date.parse(period.since);
  const { landed, before } = await readLines(clone, tips, period);
  const { stdout, exit } = startGit(clone.history, [
    "rev-list",
    "--date-order",
    "--reverse",
    `--format=${FIELDS.join("%x00")}%x00`,
    ...tips,
    ...before.map((oid) => `^${oid}`),
    "--",
  ]);
  const commits = new Map<string, CloneCommit>();
  const add = ([heading = "", parentIds = "", date, name = "", email = "", message = ""]: string[]): void => {
    const oid = heading.slice(heading.lastIndexOf("\n") + 1);
    const parents = parentIds.split(" ").filter(Boolean);
    const time = Math.min(landed.get(oid) ?? Number(date) * 1000, LAST_TIME);
    // A merged commit with an old date is as new as its parent. Without a new parent, it is imported history.
    const at = time >= from ? isoTime(time) : present(parents.map((parent) => commits.get(parent)?.at))[0];
    if (at) commits.set(oid, { oid, parents, at, author: { name, email }, message: message.trim() });
  };
  const record: string[] = [];
  for await (const fields of fieldsOf(stdout)) {
    for (const field of fields) if (record.push(field) === FIELDS.length) add(record.splice(0));
  }
  check(clone, await exit);
  return new Map([...commits].reverse());
}

/**
 * What each commit changed against its first parent. Paths come from trees alone, which is quick and works in a
 * partial clone; `lines` needs the files' contents. A commit that git cannot compare is left out.
 */
export async function readChanges(
  clone: Clone,
  commits: CloneCommit[],
  detail: "paths" | "lines",
): Promise<Map<string, FileChange[]>> {
  const changes = new Map<string, FileChange[]>();
  const asked = [...new Map(commits.filter(({ parents }) => parents.length > 0).map((one) => [one.oid, one])).values()];
  const size = Math.max(LEAST_PER_PROCESS, Math.ceil(asked.length / Math.min(MOST_PROCESSES, availableParallelism())));
  await Promise.all(
    chunks(asked, size).map(async (part) => {
      let left = part;
      for (let restarts = 0; left.length > 0 && restarts <= MOST_RESTARTS; restarts++)
        left = left.slice((await compare(clone, left, detail, changes)) + 1);
    }),
  );
  if (detail === "lines") for (const { oid } of asked) if (!changes.has(oid)) clone.unreadable.add(oid);
  return changes;
}

/** Adds to `changes`, and returns how many commits git got through. */
async function compare(
  { history }: Clone,
  commits: CloneCommit[],
  detail: "paths" | "lines",
  changes: Map<string, FileChange[]>,
): Promise<number> {
  const form = detail === "lines" ? "--numstat" : "--name-only";
  const { stdout, exit } = startGit(
    history,
    ["diff-tree", "--stdin", "--always", "-r", "-z", "--no-renames", "--ignore-submodules=none", form],
    // Git repeats a line that names no commit, which marks the end of the one before it.
    commits.map(({ oid, parents }) => `${oid} ${parents[0]}\n/\n`).join(""),
  );
  let done = 0;
  let files: FileChange[] | undefined;
  const finish = (): void => {
    if (files) changes.set(commits[done++]?.oid ?? "", files);
    files = undefined;
  };
  for await (const entries of fieldsOf(stdout)) {
    for (const entry of entries) {
      if (entry.startsWith("/\n")) finish();
      if (files) {
        const [additions, deletions, ...path] = detail === "lines" ? entry.split("\t") : ["0", "0", entry];
        files.push({ path: path.join("\t"), additions: Number(additions) || 0, deletions: Number(deletions) || 0 });
      } else files = [];
    }
  }
  await exit;
  return done;
}
