import { pathRule } from "../../classify/lines/counted.js";
import { notedEngagements } from "../../classify/records/noted.js";
import { changeOf } from "../../classify/reverts/targets.js";
import { listNotes, parseNote } from "../../collect/records/git-ai.js";
import { type Objects, textOf } from "../../collect/records/objects.js";
import { inOrderOfMerging, Ownership } from "../../ledger/ownership.js";
import type { FileChange } from "../../model/facts.js";
import { isRow, type Landed, landedBy, splitIds } from "../../model/ledger.js";
import { LIMITS } from "../../model/limits.js";
import type { NotedLines } from "../../model/records.js";
import { isTrusted } from "../../model/trust.js";
import { chunks, defined, nonEmpty, present } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { Interrupted } from "../../util/errors.js";
import { OVER_LIMIT, type Reader, type RecordScan } from "./reading.js";

/** The byte limit is checked between batches, since a note's size is known only once it is fetched. */
const CHANGES_AT_ONCE = 100;

interface Noted {
  change: Landed;
  /** The blobs of the notes on its own commits, and on those that landed it. */
  own: string[];
  landed: string[];
  of: string;
}

/** Notes can be written at any time, so all are listed on every run. Only those that are new are read. */
export function notesReader(reading: RecordScan): Reader {
  const changes = reading.changes.filter(({ at }) => at >= reading.window.start);
  const reader: Reader = { isExpected: changes.some(({ noted }) => noted) };
  const read = async (objects: Objects): Promise<void> => {
    const due = dueAmong(changes, await listNotes(objects), reading);
    reader.isExpected = true;
    let bytes = 0;
    for (const batch of chunks(due.toReversed(), CHANGES_AT_ONCE)) {
      if (bytes > LIMITS.recordsBytes) throw new Interrupted(`${OVER_LIMIT}. The next report goes on from there`);
      bytes += await readBatch(batch, objects, reading);
    }
  };
  return changes.length > 0 ? Object.assign(reader, { read }) : reader;
}

function dueAmong(changes: Landed[], notes: Map<string, string>, { ledger, config }: RecordScan): Noted[] {
  const merged = notes.size > 0 ? inOrderOfMerging(ledger.rows.values(), (row) => isTrusted(config, row)) : [];
  const ownership = new Ownership(merged);
  const notesOn = (ids: string[]): string[] => present(ids.map((id) => notes.get(id)));
  return changes.flatMap((change) => {
    const row = notes.size > 0 && isRow(change) ? change : undefined;
    const borrowed = row && ownership.borrowedBy(row);
    const own = notesOn(splitIds(row?.commits).filter((id) => !borrowed?.has(id)));
    // The note on a release's landing is about the work of others.
    const landed = row?.fromCounted || borrowed?.size ? [] : notesOn(landedBy(change));
    if (own.length + landed.length === 0) {
      if (change.noted) change.noted = undefined;
      return [];
    }
    const of = digest(JSON.stringify([own, landed, change.commit, row?.commits, config["ignore-paths"]]));
    return change.noted?.of === of ? [] : { change, own, landed, of };
  });
}

/** Resolves to the bytes that it read. */
async function readBatch(batch: Noted[], objects: Objects, { source, unread, config }: RecordScan): Promise<number> {
  const counts = pathRule(config["ignore-paths"]);
  const parsed = new Map<string, NotedLines[] | undefined>();
  let bytes = 0;
  for await (const blob of objects.blobs(batch.flatMap(({ own, landed }) => [...own, ...landed]))) {
    parsed.set(blob.oid, parseNote(textOf(blob) ?? ""));
    bytes += blob.size;
  }
  const linesIn = (oids: string[]): NotedLines[] => oids.flatMap((oid) => parsed.get(oid) ?? []);
  const withLines = batch
    .filter(({ own, landed }) => linesIn([...own, ...landed]).length > 0)
    .map(({ change }) => change);
  const filesOf = await readFiles(withLines, source);
  for (const { change, own, landed, of } of batch) {
    const files = filesOf.has(change) ? filesOf.get(change) : [];
    const isWhole = files !== undefined && [...own, ...landed].every((oid) => parsed.get(oid));
    const allAdded = (change.size?.files ?? 0) > (files?.length ?? 0) ? change.size?.additions : undefined;
    const found = files
      ? notedEngagements({ own: linesIn(own), landed: linesIn(landed), files, allAdded }, counts)
      : [];
    // Without its hash, the next run tries again.
    change.noted = defined({ of: isWhole ? of : "", engagements: nonEmpty(found) });
    if (!isWhole) unread.notes = (unread.notes ?? 0) + 1;
  }
  return bytes;
}

async function readFiles(
  changes: Landed[],
  source: RecordScan["source"],
): Promise<Map<Landed, FileChange[] | undefined>> {
  const keys = changes.map(changeOf);
  const ofPulls = await source.pullFiles(present(keys.map(({ pullRequest }) => pullRequest)));
  const ofCommits = await source.commitFiles(present(keys.map(({ commit }) => commit)));
  const files = keys.map(({ pullRequest, commit = "" }) =>
    pullRequest ? ofPulls.get(pullRequest) : ofCommits.get(commit),
  );
  return new Map(changes.map((change, index) => [change, files[index]]));
}
