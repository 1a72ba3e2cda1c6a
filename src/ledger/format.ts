import * as z from "zod";
import { LEDGER_FILE } from "../model/files.js";
import { archiveSchema, LEDGER_VERSION, type Ledger, ledgerSchema, type Row, rowSchema } from "../model/ledger.js";
import { LIMITS } from "../model/limits.js";
import { ascending, chunks, groupBy, nonEmpty } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { UserError } from "../util/errors.js";
import { sparse } from "../util/validation.js";
import type { FileKind } from "./stored-file.js";
import { formatStored, parseStored } from "./stored-file.js";

const SHAPE = ledgerSchema.shape;
const IDENTITY = ledgerSchema.omit({
  version: true,
  pullRequests: true,
  scan: true,
  parked: true,
  landings: true,
  claims: true,
  pushes: true,
});

export class DamagedLedger extends UserError {
  constructor(where: string, cause: string) {
    super(
      `${where} is damaged or is not a ledger (${cause}), and was left as it is. Restore it from git history, or run report once with rebuild to read GitHub afresh.`,
    );
  }
}

const LEDGER: FileKind = { version: LEDGER_VERSION, damaged: (where, cause) => new DamagedLedger(where, cause) };

const ROWS = { pullRequests: z.array(sparse(rowSchema)) };

/** The ledger without its archives' rows, and those files' names. */
export function parseLedger(text: string, where: string): { ledger: Ledger; archives: string[] } {
  const {
    version: _version,
    generator: _generator,
    pullRequests,
    archives = [],
    ...rest
  } = parseStored(LEDGER, ledgerSchema.extend(ROWS), text, where);
  return { ledger: { ...rest, rows: new Map(pullRequests.map((row) => [row.number, row])) }, archives };
}

export function parseArchive(text: string, where: string): Row[] {
  return parseStored(LEDGER, archiveSchema.extend(ROWS), text, where).pullRequests;
}

/** Parsing puts keys in the schema's order, so that an entry has the same bytes whether it was just read or loaded. */
function linesOf<T>(schema: z.ZodType<T>, entries: T[]): string[] {
  return entries.map((entry) => JSON.stringify(schema.parse(entry)));
}

/** The ledger's files by name: `ledger.json`, and the archives that its oldest rows move to. */
export function formatLedger(ledger: Ledger, mostRows: number = LIMITS.ledgerRows): Map<string, string> {
  const { current, archives } = splitRows([...ledger.rows.values()], mostRows);
  const { rows: _rows, scan, parked, landings, claims, pushes, ...identity } = ledger;
  const header = { ...IDENTITY.parse(identity), scan: SHAPE.scan.parse(scan) };
  const inTime = <T extends { at: string }>(schema: z.ZodType<T>, list: T[]): string[] | undefined =>
    nonEmpty(linesOf(schema, list.toSorted(ascending(({ at }) => at))));
  const lists = {
    parked: inTime(SHAPE.parked.unwrap().element, parked),
    landings: inTime(SHAPE.landings.unwrap().element, landings),
    claims: inTime(SHAPE.claims.unwrap().element, claims),
    pushes: inTime(SHAPE.pushes.unwrap().element, pushes.toSorted(ascending(({ commit }) => commit))),
    pullRequests: linesOf(rowSchema, current),
  };
  return new Map([
    [LEDGER_FILE, formatStored(LEDGER, { ...header, archives: nonEmpty([...archives.keys()]) }, lists)],
    ...[...archives].map(
      ([name, rows]) => [name, formatStored(LEDGER, {}, { pullRequests: linesOf(rowSchema, rows) })] as const,
    ),
  ]);
}

/** Whole years move, oldest first, so that an archive rarely changes once it is written. */
function splitRows(rows: Row[], mostRows: number): { current: Row[]; archives: Map<string, Row[]> } {
  rows.sort(ascending((row) => row.number));
  const years = [...groupBy(rows, (row) => row.createdAt.slice(0, 4))].sort(ascending(([year]) => year));
  const archives = new Map<string, Row[]>();
  let left = rows.length;
  for (const [year, inYear] of years) {
    for (const [index, part] of chunks(inYear, mostRows).entries()) {
      if (left <= mostRows) break;
      archives.set(`ledger-${year}${index ? `-${index + 1}` : ""}.json`, part);
      left -= part.length;
    }
  }
  const archived = new Set([...archives.values()].flat());
  return { current: rows.filter((row) => !archived.has(row)), archives };
}

/** Changes with everything but the place that a finished scan has reached, which alone is no reason to commit. */
export function newsIn(files: Iterable<string>): string {
  const parts = [...files].flatMap((text) => {
    const match = /^"scan":(\{.*\}),$/m.exec(text);
    const scan = match && SHAPE.scan.safeParse(JSON.parse(match[1] ?? "")).data;
    if (!match || !scan || scan.stopped) return [text];
    return [
      text.slice(0, match.index),
      JSON.stringify({ ...scan, pulls: null, branches: null }),
      text.slice(match.index + match[0].length),
    ];
  });
  return parts.map(digest).join();
}
