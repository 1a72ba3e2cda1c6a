import type { LandedCommit } from "../../model/facts.js";
import { landingTimes } from "../../model/landing-times.js";
import { present } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { isoTime } from "../../util/time.js";
import type { Clone } from "./clone.js";
import { fieldsOf, type GitExit, git, startGit } from "./git.js";

export interface CloneCommit extends LandedCommit {
  parents: string[];
}

interface LogRange {
  since: string;
  today: string;
}

/** The ledger writes a year with four digits. */
const LAST_TIME = Date.UTC(9999, 0);

/** Git allows no NUL in a message, so it can separate everything. */
const FIELDS = ["%H", "%P", "%ct", "%an", "%ae", "%B"];

function check({ folder }: Clone, { ok, complaint }: GitExit): void {
  if (!ok) throw new UserError(`git could not read the history of ${folder}: ${complaint}`);
}

/**
 * The landing time of each first-parent commit from `since` on, and each branch's last commit before that. The whole
 * history is listed, because git's `--since` stops at the first commit that has an old date.
 */
async function readLines(
  clone: Clone,
  tips: string[],
  { since, today }: LogRange,
): Promise<{ landed: Map<string, number>; before: string[] }> {
  const landed = new Map<string, number>();
  const before: string[] = [];
  const start = Date.parse(since);
  for (const tip of tips) {
    const result = await git(clone.history, ["rev-list", "--first-parent", "--reverse", "--timestamp", tip, "--"]);
    check(clone, result);
    const lines = result.output.trimEnd().split("\n");
    const times = landingTimes(
      lines.map((line) => Number.parseInt(line, 10) * 1000),
      today,
    );
    const oidAt = (index: number): string => lines[index]?.split(" ")[1] ?? "";
    const last = times.findLastIndex((time) => time < start);
    if (last >= 0) before.push(oidAt(last));
    for (let index = last + 1; index < times.length; index++) landed.set(oidAt(index), times[index] ?? 0);
  }
  return { landed, before };
}

/** The commits that reached these branches from `since` on, newest first. */
export async function readCommits(clone: Clone, tips: string[], period: LogRange): Promise<Map<string, CloneCommit>> {
  const { landed, before } = await readLines(clone, tips, period);
  const commits = new Map<string, CloneCommit>();
  await eachCommit(clone, tips, before, (commit) => {
    const time = landed.get(commit.oid);
    const own = time === undefined ? commit.at : isoTime(time);
    // A merged commit dated before the period takes its parent's date. With no parent in the period, it is left out.
    const at = own >= period.since ? own : present(commit.parents.map((parent) => commits.get(parent)?.at))[0];
    if (at) commits.set(commit.oid, Object.assign(commit, { at }));
  });
  return new Map([...commits].reverse());
}

/** Visits the commits reachable from `tips` but not from `others`, parents first, with their committer dates. */
export async function eachCommit(
  clone: Clone,
  tips: string[],
  others: string[],
  take: (commit: CloneCommit) => void,
): Promise<void> {
  const { stdout, exit } = startGit(
    clone.history,
    ["rev-list", "--date-order", "--reverse", `--format=${FIELDS.join("%x00")}%x00`, "--stdin"],
    [...tips, ...others.map((oid) => `^${oid}`)].map((revision) => `${revision}\n`).join(""),
  );
  const add = ([heading = "", parentIds = "", date, name = "", email = "", message = ""]: string[]): void => {
    const oid = heading.slice(heading.lastIndexOf("\n") + 1);
    const parents = parentIds.split(" ").filter(Boolean);
    const at = isoTime(Math.min(Number(date) * 1000, LAST_TIME));
    take({ oid, parents, at, author: { name, email }, message: message.trim(), isMerge: parents.length > 1 });
  };
  const record: string[] = [];
  for await (const fields of fieldsOf(stdout)) {
    for (const field of fields) {
      record.push(field);
      if (record.length === FIELDS.length) add(record.splice(0));
    }
  }
  check(clone, await exit);
}
