import type * as z from "zod";
import { SIGNATURE } from "../model/product.js";
import {
  type BillsFile,
  billsSchema,
  SPENDING_VERSION,
  type Spending,
  type SpendingFile,
  type StoredRun,
  type StoredSession,
  spendingSchema,
} from "../model/spending.js";
import { ascending, defined, groupBy, sum, unique } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { type FileKind, formatStored, parseStored } from "./stored-file.js";

/** The format of the files that hold runs and bills, and merging two copies. */

const SPENDING: FileKind = {
  version: SPENDING_VERSION,
  damaged: (where, cause) =>
    new UserError(
      `${where} is damaged or is not this product's (${cause}), and was left as it is. Restore it from git history, or delete it to do without its dollars.`,
    ),
};

/** Keys are in the schema's order, so that the same facts have the same bytes. */
function format(schema: z.ZodType<object>, content: object): Buffer {
  const fields = Object.entries(schema.parse({ ...content, version: SPENDING_VERSION, generator: SIGNATURE }));
  const lists = fields.flatMap(([key, value]) =>
    Array.isArray(value) && value.length > 0 ? [[key, { entries: value }]] : [],
  );
  return formatStored(
    SPENDING,
    Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value))),
    Object.fromEntries(lists),
  );
}

export function parseSpending(text: string, where: string): SpendingFile {
  return parseStored(SPENDING, spendingSchema, text, where);
}

/** Returns undefined where there is nothing to store, so that most repositories have no such file. */
export function formatSpending(file: Omit<SpendingFile, "version">): Buffer | undefined {
  const { reading, rollUp, runs, bills } = file;
  if (!rollUp && Object.keys(reading).length + runs.length + bills.length === 0) return undefined;
  return format(spendingSchema, {
    ...file,
    reading: Object.fromEntries(Object.entries(reading).sort(ascending(([source]) => source))),
    runs: runs.toSorted(ascending((run) => run.at + keyOf(run))),
  });
}

export function parseBills(text: string, where: string): BillsFile {
  return parseStored(SPENDING, billsSchema, text, where);
}

export function formatBills(file: Omit<BillsFile, "version">): Buffer {
  const days = file.days.toSorted(
    ascending(({ repository, day, agent, role }) => [repository, day, agent, role].join()),
  );
  return format(billsSchema, { ...file, days });
}

function keyOf({ source, id }: StoredRun): string {
  return `${source} ${id}`;
}

/** Merges a fresh reading of a run with the stored one. Logs expire, so what could not be read again is kept. */
export function mergeRun(earlier: StoredRun | undefined, fresh: StoredRun): StoredRun {
  if (!earlier) return fresh;
  const placeOf = ({ at, attempt, job }: StoredSession): string => JSON.stringify([at, attempt, job]);
  const byId = new Map(earlier.sessions.map((session) => [session.id ?? session, session]));
  if (fresh.final) {
    const withCost = (session: StoredSession): StoredSession =>
      defined({ ...session, costUsd: session.costUsd ?? byId.get(session.id ?? "")?.costUsd });
    return { ...fresh, sessions: fresh.sessions.map(withCost) };
  }
  // Matrix legs may start in the same second and look alike, so such sessions are compared and kept as a group.
  const [before, now] = [groupBy(earlier.sessions, placeOf), groupBy(fresh.sessions, placeOf)];
  const known = (sessions: StoredSession[] = []): number =>
    sum(sessions, ({ costUsd, relation }) => 1 + (costUsd === undefined ? 0 : 4) + (relation ? 2 : 0));
  const sessions = unique([...before.keys(), ...now.keys()]).flatMap(
    (place) => (known(now.get(place)) >= known(before.get(place)) ? now : before).get(place) ?? [],
  );
  return { ...fresh, sessions };
}

/** Merges the readings of each run in order of time. Of two with the same time, the final one wins. */
function latestRuns(runs: StoredRun[]): StoredRun[] {
  const latest = new Map<string, StoredRun>();
  for (const run of runs.toSorted(ascending(({ at, final }) => at + Number(final === true))))
    latest.set(keyOf(run), mergeRun(latest.get(keyOf(run)), run));
  return [...latest.values()];
}

/** `newer`, with what only `older` remembers. */
export function mergeSpending(older: Spending, newer: Spending): Spending {
  return {
    ...older,
    ...newer,
    reading: { ...older.reading, ...newer.reading },
    runs: older.runs.length > 0 ? latestRuns([...older.runs, ...newer.runs]) : newer.runs,
    bills: newer.bills.length > 0 ? newer.bills : older.bills,
  };
}
