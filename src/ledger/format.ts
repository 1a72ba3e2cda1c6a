import * as z from "zod";
import { LEDGER_FILE } from "../model/files.js";
import { archiveSchema, LEDGER_VERSION, type Ledger, ledgerSchema, type Row, rowSchema } from "../model/ledger.js";
import { LIMITS } from "../model/limits.js";
import { ascending, chunks, groupBy, nonEmpty } from "../util/collections.js";
import { digest } from "../util/digest.js";
import { UserError } from "../util/errors.js";
import { parseJson, sparse } from "../util/validation.js";
import { type FileKind, formatStored, parseStored, type StoredList } from "./stored-file.js";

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
      `${where} is damaged or is not a ledger (${cause}), and was left as it is. Restore an earlier version of it, or run report once with rebuild to start afresh.`,
    );
  }
}

const LEDGER: FileKind = { version: LEDGER_VERSION, damaged: (where, cause) => new DamagedLedger(where, cause) };

/** Unknown fields are kept, so that a row that is not scanned again is written back unchanged. */
const STORED_ROW = rowSchema.loose();
const ROWS = { pullRequests: z.array(sparse(STORED_ROW)) };
const SCAN_KEY = '\n"scan":';

/** Parses `ledger.json`. The caller must load the rows of the archive files that it names. */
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

/** The ledger's files by name: `ledger.json`, and the archives that its oldest rows move to. */
export function formatLedger(ledger: Ledger, mostRows: number = LIMITS.ledgerRows): Map<string, Buffer> {
  const { current, archives } = splitRows([...ledger.rows.values()], mostRows);
  const { rows: _rows, scan, parked, landings, claims, pushes, ...identity } = ledger;
  const header = { ...IDENTITY.parse(identity), scan: SHAPE.scan.parse(scan) };
  const inTime = <T extends { at: string }>(schema: z.ZodType<T>, list: T[]): StoredList | undefined =>
    list.length > 0 ? { schema, entries: list.toSorted(ascending(({ at }) => at)) } : undefined;
  const lists = {
    parked: inTime(SHAPE.parked.unwrap().element, parked),
    landings: inTime(SHAPE.landings.unwrap().element, landings),
    claims: inTime(SHAPE.claims.unwrap().element, claims),
    pushes: inTime(SHAPE.pushes.unwrap().element, pushes.toSorted(ascending(({ commit }) => commit))),
    pullRequests: { schema: STORED_ROW, entries: current },
  };
  return new Map([
    [LEDGER_FILE, formatStored(LEDGER, { ...header, archives: nonEmpty([...archives.keys()]) }, lists)],
    ...[...archives].map(
      ([name, rows]) =>
        [name, formatStored(LEDGER, {}, { pullRequests: { schema: STORED_ROW, entries: rows } })] as const,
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

/** A hash of a ledger's files that ignores a finished scan's cursors, since moving those is no reason to commit. */
export function newsIn(files: Iterable<Buffer>): string {
  const parts = [...files].flatMap((file) => {
    const start = file.indexOf(SCAN_KEY) + SCAN_KEY.length;
    const end = file.indexOf(",\n", start);
    const scan =
      start < SCAN_KEY.length ? undefined : SHAPE.scan.safeParse(parseJson(file.toString("utf8", start, end))).data;
    if (!scan || scan.stopped) return [file];
    return [file.subarray(0, start), JSON.stringify({ ...scan, pulls: null, branches: null }), file.subarray(end)];
  });
  return parts.map(digest).join();
}
