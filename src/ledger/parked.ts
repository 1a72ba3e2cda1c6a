import * as z from "zod";
import { PARKED_FOLDER } from "../model/files.js";
import type { Engagement } from "../model/ledger.js";
import {
  LEDGER_VERSION,
  type Ledger,
  landedBy,
  type Parked,
  parkedSchema,
  type Row,
  shortId,
} from "../model/ledger.js";
import { type Marker, markerSchema, sameRun } from "../model/marker.js";
import { SIGNATURE } from "../model/product.js";
import { identityOf, isSessionId, runOfParked } from "../model/run.js";
import { isByInsider } from "../model/trust.js";
import { ascending, groupBy, present, unique } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { parseJson } from "../util/validation.js";
import { Joiner } from "./join.js";

/** Engagements that were recorded beside the ledger, not on a pull request. */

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

/** An entry's pull request, branch or commit. A run may work on several, and has one entry for each. */
function placeOf({ pullRequest, head, commit }: Parked): string {
  return String(pullRequest ?? head ?? commit ?? "");
}

function entryKey(entry: Parked): string {
  return runKey(entry.engagement) + placeOf(entry);
}

/** A run has one file for each place, so that parking it again replaces it. */
export function formatParked(file: Omit<ParkedFile, "version">): [path: string, text: string] {
  const path = `${PARKED_FOLDER}/${digest(file.repository.toLowerCase() + entryKey(file))}.json`;
  return [path, `${JSON.stringify({ version: LEDGER_VERSION, generator: SIGNATURE, ...file })}\n`];
}

export function parseParked(text: string): ParkedFile | undefined {
  return parkedFileSchema.safeParse(parseJson(text.trim())).data;
}

function isSameEntry(a: Parked, b: Parked): boolean {
  // Parsing drops the fields that only a parked file has, such as its version.
  const facts = ({ joined: _joined, ...rest }: Parked): string => JSON.stringify(parkedSchema.parse(rest));
  return a.engagement.run === b.engagement.run && facts(a) === facts(b);
}

export function isAlreadyParked(parked: Parked[], entry: Parked): boolean {
  return parked.some((known) => isSameEntry(known, entry));
}

/**
 * Adds entries to the ledger, keeping the latest for each run and place, and queues the pull requests concerned to be
 * read again. Returns whether any entry was new.
 */
export function takeInParked(ledger: Ledger, entries: Parked[]): boolean {
  if (entries.length === 0) return false;
  let isAnyNew = false;
  const byRun = groupBy(ledger.parked, (entry) => runKey(entry.engagement));
  const toRead = new Set(ledger.scan.pullsToRead);
  for (const entry of entries.toSorted(ascending(({ at }) => at))) {
    const known = byRun.get(runKey(entry.engagement)) ?? [];
    // An entry that names no place is the same work as its run's only other one.
    const earlier =
      known.find((other) => placeOf(other) === placeOf(entry)) ??
      known.find((other) => placeOf(other) === "" || (placeOf(entry) === "" && known.length === 1));
    if (earlier && (earlier.at > entry.at || isSameEntry(earlier, entry))) continue;
    isAnyNew = true;
    const all = [
      ...known.filter((other) => other !== earlier),
      { ...parkedSchema.parse(entry), joined: entry.pullRequest },
    ];
    byRun.set(runKey(entry.engagement), all);
    for (const number of present([earlier?.joined, entry.pullRequest])) toRead.add(number);
  }
  ledger.parked = [...byRun.values()].flat();
  ledger.scan.pullsToRead = [...toRead];
  return isAnyNew;
}

/** The runs that were stamped on a pull request and are gone from it, as entries. Some tools replace a whole body. */
export function erasedRuns(earlier: Row | undefined, fresh: Row): Parked[] {
  if (!earlier || !isByInsider(fresh)) return [];
  const before = earlier.engagements ?? [];
  const now = (fresh.engagements ?? []).filter(({ source }) => source === "marker" || source === "parked");
  // The same run under a new name was corrected by hand.
  const isStillThere = (one: Engagement): boolean =>
    now.some(
      (other) => other.run === one.run && (other.agent === one.agent || !before.some((old) => sameRun(old, other))),
    );
  return before
    .filter((one) => one.source === "marker" && one.run !== undefined && !isStillThere(one))
    .map((one) => ({
      at: earlier.createdAt,
      engagement: markerSchema.parse(one),
      pullRequest: fresh.number,
      erased: true,
    }));
}

/** Joins waiting entries to the next pull request from their branch, or closing their issue, which is then read again. */
export function joinParked(ledger: Ledger): void {
  const waiting = ledger.parked.filter((entry) => entry.joined === undefined && (entry.head || entry.issue));
  if (waiting.length === 0) return;
  const joiner = new Joiner(ledger.rows.values());
  for (const entry of waiting) {
    const row = joiner.pullOf(runOfParked(entry));
    if (!row) continue;
    entry.joined = row.number;
    ledger.scan.pullsToRead = unique([...ledger.scan.pullsToRead, row.number]);
  }
}

/** The entries that belong to no change. A run is left out if an insider's pull request was stamped with it since. */
export function unjoined({ parked, rows, pushes }: Ledger): Parked[] {
  const landed = new Set(parked.some(({ commit }) => commit) ? [...rows.values(), ...pushes].flatMap(landedBy) : []);
  const isJoined = ({ joined = 0, commit = "" }: Parked): boolean => rows.has(joined) || landed.has(shortId(commit));
  const loose = onceEach(parked.filter((entry) => !isJoined(entry) && !entry.erased));
  if (loose.length === 0) return [];
  const engagements = [...rows.values()].filter(isByInsider).flatMap((row) => row.engagements ?? []);
  const stamped = groupBy(engagements, (engagement) => identityOf(engagement));
  const isPart = ({ costUsd, minCostUsd = costUsd, runCostUsd = 0 }: Marker): boolean =>
    (minCostUsd ?? runCostUsd) < runCostUsd;
  return loose.filter(({ head, engagement }) => {
    const twins = stamped.get(identityOf(engagement) ?? "");
    // A session's part on a branch that got no pull request is not the part that was stamped on another.
    return !twins || (head !== undefined && [engagement, ...twins].some(isPart));
  });
}

/** A session that was parked for one place under two names is one run. The entry that knows most of its cost stays. */
function onceEach(entries: Parked[]): Parked[] {
  const costOf = ({ engagement }: Parked): number => engagement.costUsd ?? engagement.minCostUsd ?? -1;
  const twins = groupBy(entries, (entry) =>
    isSessionId(entry.engagement) ? `${entry.engagement.run} ${placeOf(entry)}` : entry,
  );
  return [...twins.values()].flatMap((own) => own.sort(ascending(costOf)).slice(-1));
}
