import { landedTitleOf, subjectOf } from "../../classify/references.js";
import { type Objects, textOf } from "../../collect/records/objects.js";
import type { TitlePrefix } from "../../collect/records/title-prefixes.js";
import { isOnCountedBranch, isRow, type Landed } from "../../model/ledger.js";
import { nameSchema } from "../../model/marker.js";
import { ascending, defined, firstWhere, present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import type { Reader, RecordScan } from "./reading.js";

const WORKFLOW_FILE = /^([^/]+)\.md$/;

interface Unnamed {
  change: Landed;
  /** The commits in which its workflow may be declared: the one that landed it, and the last before it began. */
  commits: string[];
  of: string;
}

interface Declared extends TitlePrefix {
  workflow: string;
}

/** Finds which workflow made each change by a workflow's account, from the title prefixes that workflows declare. */
export function workflowsReader({ changes, window }: RecordScan): Reader {
  const landed = changes.filter((change) => !isRow(change) || isOnCountedBranch(change));
  const due = changes
    .filter(({ byWorkflow, at }) => byWorkflow && at >= window.start)
    .map((change): Unnamed => {
      const began = isRow(change) ? change.createdAt : change.at;
      const before = landed[Math.max(0, firstWhere(landed, ({ at }) => at > began) - 1)];
      const commits = unique(present([change.commit, before?.commit]));
      return { change, commits, of: digest(change.commit ?? change.title) };
    })
    .filter(({ change, of }) => change.declared?.of !== of);
  return due.length > 0 ? { isExpected: true, read: (objects) => nameWorkflows(objects, due) } : { isExpected: false };
}

async function nameWorkflows(objects: Objects, due: Unnamed[]): Promise<void> {
  const commits = unique(due.flatMap((one) => one.commits));
  await objects.commits(commits);
  const declaredIn = await readDeclared(objects, commits);
  const subjects = new Map<string | undefined, string>();
  for await (const { oid, bytes } of objects.blobs(present(due.map(({ change }) => change.commit)))) {
    const message = bytes.toString("utf8", bytes.indexOf("\n\n") + 2);
    subjects.set(oid, landedTitleOf({ message }) ?? subjectOf(message));
  }
  for (const { change, commits: own, of } of due) {
    // Unmerged work has only a title. Left out, it would give each workflow an accept rate of 100%.
    const subject = change.commit ? subjects.get(change.commit) : change.title;
    const lists = present(own.map((oid) => declaredIn.get(oid)));
    const [workflow] = present(lists.map((declared) => workflowOf(subject ?? "", declared)));
    const isSure = workflow !== undefined || (subject !== undefined && lists.length === own.length);
    change.declared = isSure ? defined({ of, workflow }) : undefined;
  }
}

/** The title prefixes declared at each commit. A commit is left out if any of its workflows cannot be read. */
async function readDeclared(objects: Objects, commits: string[]): Promise<Map<string, Declared[]>> {
  const listed = await objects.filesIn(
    commits.map((oid) => `${oid}:.github/workflows`),
    [":(glob)*.md"],
  );
  const prefixes = new Map<string, TitlePrefix[]>();
  for await (const blob of objects.blobs(
    present(listed)
      .flat()
      .map(({ oid }) => oid),
  )) {
    const { titlePrefixesIn } = await import("../../collect/records/title-prefixes.js");
    prefixes.set(blob.oid, titlePrefixesIn(textOf(blob) ?? ""));
  }
  const declared = new Map<string, Declared[]>();
  for (const [index, commit] of commits.entries()) {
    const files = listed[index] ?? [];
    if (!files.every(({ oid }) => prefixes.has(oid))) continue;
    declared.set(
      commit,
      files.flatMap(({ path, oid }) => {
        const workflow = nameSchema.safeParse(WORKFLOW_FILE.exec(path)?.[1]).data;
        return workflow ? (prefixes.get(oid) ?? []).map((prefix) => ({ ...prefix, workflow })) : [];
      }),
    );
  }
  return declared;
}

/** The longest prefix wins, then one declared for pull requests. A tie between two workflows gives undefined. */
function workflowOf(subject: string, declared: Declared[]): string | undefined {
  const rankOf = ({ prefix, isOfPull }: Declared): number => -2 * prefix.length - Number(isOfPull);
  const [best, ...others] = declared.filter(({ prefix }) => subject.startsWith(prefix)).sort(ascending(rankOf));
  const isTied = best && others.some((other) => rankOf(other) === rankOf(best) && other.workflow !== best.workflow);
  return isTied ? undefined : best?.workflow;
}
