import { mayFix, undoesText } from "../../classify/lines/compare.js";
import { pathRule } from "../../classify/lines/counted.js";
import type { LineRecords } from "../../classify/lines/records.js";
import type { BareCopy } from "../../collect/clone/bare-copy.js";
import { readBoundary } from "../../collect/clone/clone.js";
import { type Remote, tryFetch } from "../../collect/clone/fetch.js";
import { readGraph } from "../../collect/clone/graph.js";
import { readPatches } from "../../collect/clone/patches.js";
import { type Landed, type Ledger, landedBy, shortId } from "../../model/ledger.js";
import type { CommitRange, FilePatch, Patch } from "../../model/patch.js";
import { present, unique } from "../../util/collections.js";
import type { Interrupted } from "../../util/errors.js";

/** Stop retrying changes one by one after this many failures, since a server that refuses one may refuse them all. */
const MOST_FAILURES = 3;

/** A claim that a later change makes about an earlier one, which can be checked by comparing their diffs. */
interface DiffQuestion {
  later: Landed;
  earlier: Landed;
  needs: "lines" | "paths";
  answer(later: FilePatch[], earlier: FilePatch[]): void;
}

/**
 * The claims still to be checked: whether a weakly proven revert undoes its target's text, and whether a fix touches a
 * file of the change that it blames.
 */
export function openQuestions({ claims }: Ledger, records: LineRecords): DiffQuestion[] {
  const { changes } = records;
  const questions: DiffQuestion[] = [];
  for (const claim of claims) {
    for (const target of claim.targets.filter(
      ({ evidence, aside, sameText }) => (evidence === "diff" || aside) && sameText === undefined,
    )) {
      const [later, earlier] = [changes.named(claim), changes.named(target)];
      if (!later?.commit || !earlier?.commit || !(records.isFollowed(later) || records.isFollowed(earlier))) continue;
      const answer = (revert: FilePatch[], undone: FilePatch[]): void => {
        target.sameText = undoesText(revert, undone, target.aside !== undefined) ?? target.aside !== "covered";
      };
      questions.push({ later, earlier, needs: "lines", answer });
    }
  }
  for (const later of changes.all) {
    for (const earlier of changes.blamedBy(later)) {
      const id = shortId(earlier.commit ?? "");
      if (!later.commit || later.sharesFiles?.[id] !== undefined || !records.isFollowed(earlier)) continue;
      const answer = (fix: FilePatch[], blamed: FilePatch[]): void => {
        later.sharesFiles = { ...later.sharesFiles, [id]: mayFix(fix, blamed) };
      };
      questions.push({ later, earlier, needs: "paths", answer });
    }
  }
  return questions;
}

/** Answers the questions whose diffs can be read. A failed fetch is returned, not thrown, so that tracing can go on. */
export async function answerQuestions(
  copy: BareCopy,
  remote: Remote | undefined,
  questions: DiffQuestion[],
): Promise<Interrupted | undefined> {
  if (questions.length === 0) return undefined;
  const changes = unique(questions.flatMap(({ later, earlier }) => [later, earlier]));
  let spans = await spansOf(copy, changes);
  const absent = changes.filter((change) => !spans.has(change));
  let failure: Interrupted | undefined;
  if (remote && absent.length > 0) {
    failure = await fetchChanges(copy, remote, absent);
    spans = await spansOf(copy, changes);
  }

  const readable = questions.filter(({ later, earlier }) => spans.has(later) && spans.has(earlier));
  const pairs = present(readable.flatMap(({ later, earlier }) => [spans.get(later), spans.get(earlier)]));
  const pair: Patch[] = [];
  for await (const patch of readPatches(copy, pairs, pathRule())) {
    pair.push(patch);
    if (pair.length < 2) continue;
    const [[later, earlier], question] = [pair.splice(0), readable.shift()];
    const isEnough = ({ files, isMissing }: Patch): boolean =>
      !isMissing && (question?.needs === "paths" || !files.some(({ gap }) => gap));
    if (later && earlier && isEnough(later) && isEnough(earlier)) question?.answer(later.files, earlier.files);
  }
  return failure;
}

/** The range to diff for each change, from its first commit's parent to its last commit, if the copy has those. */
async function spansOf(copy: BareCopy, changes: Landed[]): Promise<Map<Landed, CommitRange>> {
  const boundary = readBoundary(copy.folder);
  const objects = present(await copy.describe(changes.flatMap(landedBy).map((id) => `${id}^{commit}`)));
  const graph =
    objects.length > 0
      ? await readGraph(
          copy,
          ["--no-walk"],
          objects.map(({ oid }) => oid),
        )
      : [];
  const commits = new Map(graph.map((commit) => [shortId(commit.oid), commit]));
  const spans = new Map<Landed, CommitRange>();
  for (const change of changes) {
    const own = new Set(landedBy(change));
    const last = commits.get(shortId(change.commit ?? ""));
    let first = last;
    while (first && own.has(shortId(first.parents[0] ?? ""))) first = commits.get(shortId(first.parents[0] ?? ""));
    if (last && first && !boundary.has(first.oid)) spans.set(change, { commit: last.oid, parent: first.parents[0] });
  }
  return spans;
}

/** Fetches only these changes' own commits, however far back they are. */
async function fetchChanges(copy: BareCopy, remote: Remote, changes: Landed[]): Promise<Interrupted | undefined> {
  const fetch = (some: Landed[]): Promise<Interrupted | undefined> =>
    tryFetch(copy, remote, present(some.map(({ commit }) => commit)), {
      depth: 1 + Math.max(...some.map((change) => landedBy(change).length)),
    });
  const together = await fetch(changes);
  if (!together || changes.length === 1) return together;
  const failures: Interrupted[] = [];
  for (const change of changes.toReversed()) {
    const failure = await fetch([change]);
    if (failure) failures.push(failure);
    if (failures.length >= MOST_FAILURES) break;
  }
  return failures[0];
}
