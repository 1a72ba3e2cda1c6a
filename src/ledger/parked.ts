import * as z from "zod";
import { PARKED_FOLDER } from "../model/files.js";
import { LEDGER_VERSION, type Ledger, type Parked, parkedSchema, type Row } from "../model/ledger.js";
import type { Marker } from "../model/marker.js";
import { SIGNATURE } from "../model/product.js";
import { ascending, groupBy, present, unique } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { addDays } from "../util/time.js";

/** Engagements that were recorded beside the ledger, not on a pull request. */

/** How long a run may wait for its pull request. */
export const WAITING_DAYS = 14;

const parkedFileSchema = parkedSchema.extend({
  version: z.literal(LEDGER_VERSION),
  generator: z.string().optional(),
  repository: z.string(),
  repositoryId: z.int().optional(),
});
export type ParkedFile = z.infer<typeof parkedFileSchema>;

function runKey({ agent, run }: Marker): string {
  return JSON.stringify([agent, run]);
}

function entryKey({ engagement, shared, pullRequest }: Parked): string {
  return runKey(engagement) + (shared ? pullRequest : "");
}

/** A run has one file, so that parking it again replaces it. */
export function formatParked(file: Omit<ParkedFile, "version">): [path: string, text: string] {
  const path = `${PARKED_FOLDER}/${digest(file.repository.toLowerCase() + entryKey(file))}.json`;
  return [path, `${JSON.stringify({ version: LEDGER_VERSION, generator: SIGNATURE, ...file })}\n`];
}

export function parseParked(text: string): ParkedFile | undefined {
  try {
    return parkedFileSchema.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

/** Without what only a file says of itself. */
function entryIn(parked: Parked): Parked {
  const {
    version: _version,
    generator: _generator,
    repository: _name,
    repositoryId: _id,
    ...entry
  } = parked as ParkedFile;
  return parkedSchema.parse(entry);
}

export function isAlreadyParked(parked: Parked[], entry: Parked): boolean {
  const facts = ({ joined: _joined, ...rest }: Parked): string => JSON.stringify(entryIn(rest));
  return parked.some((known) => known.engagement.run === entry.engagement.run && facts(known) === facts(entry));
}

/** Moves entries into the ledger. For each run the later wins, and a pull request that had the earlier is read again. */
export function takeInParked(ledger: Ledger, entries: Parked[]): void {
  const byRun = new Map(ledger.parked.map((entry) => [entryKey(entry), entry]));
  for (const entry of entries) {
    const earlier = byRun.get(entryKey(entry));
    if (earlier && (earlier.at > entry.at || isAlreadyParked([earlier], entry))) continue;
    byRun.set(entryKey(entry), { ...entryIn(entry), joined: entry.pullRequest });
    ledger.scan.pullsToRead = unique(present([...ledger.scan.pullsToRead, earlier?.joined, entry.pullRequest]));
  }
  ledger.parked = [...byRun.values()];
}

/** Joins waiting entries to the next pull request from their branch, or closing their issue, which is then read again. */
export function joinParked(ledger: Ledger): void {
  const waiting = ledger.parked.filter((entry) => entry.joined === undefined && (entry.head || entry.issue));
  if (waiting.length === 0) return;
  const rows = [...ledger.rows.values()].sort(ascending((row) => row.number));
  // Anyone can open a fork's pull request from a branch of the same name, or say that it closes an issue.
  const own = rows.filter((row) => !row.fork || ["owner", "member", "collaborator"].includes(row.fork));
  const byHead = groupBy(own, (row) => row.head);
  for (const entry of waiting) {
    const isNext = (row: Row): boolean =>
      (row.outcome === "open" || row.at >= entry.at) && row.createdAt <= addDays(entry.at, WAITING_DAYS);
    const row =
      byHead.get(entry.head ?? "")?.find(isNext) ??
      own.find((other) => other.closes?.includes(entry.issue ?? 0) && isNext(other));
    if (!row) continue;
    entry.joined = row.number;
    ledger.scan.pullsToRead = unique([...ledger.scan.pullsToRead, row.number]);
  }
}

/** Entries that belong to no pull request. A run that was stamped on one after it was parked does. */
export function unjoined({ parked, rows }: Ledger): Parked[] {
  const loose = parked.filter((entry) => !rows.has(entry.joined ?? 0));
  if (loose.length === 0) return [];
  const stamped = new Set([...rows.values()].flatMap((row) => row.engagements?.map(runKey) ?? []));
  return loose.filter((entry) => !entry.engagement.run || !stamped.has(runKey(entry.engagement)));
}
