import { z } from "zod";
import { ascending, chunks, defined, groupBy, nonEmpty } from "../collections.js";
import { digest } from "../digest.js";
import { UserError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { PRODUCT, SIGNATURE } from "../product.js";
import { validate } from "../validation.js";
import { archiveSchema, LEDGER_VERSION, type Ledger, ledgerSchema, type Row } from "./schema.js";

export const LEDGER_FILE = "ledger.json";

export class DamagedLedger extends UserError {
  constructor(where: string, cause: string) {
    super(
      `${where} is damaged or is not a ledger (${cause}), and was left as it is. Restore it from git history, or run report once with rebuild to read GitHub afresh.`,
    );
  }
}

function parseFile<T>(schema: z.ZodType<T>, text: string, where: string): T {
  let document: unknown;
  try {
    document = JSON.parse(text.trim());
  } catch {
    throw new DamagedLedger(where, "it is not valid JSON");
  }
  const version = z.object({ version: z.number() }).safeParse(document).data?.version ?? 0;
  if (version > LEDGER_VERSION) {
    throw new UserError(
      `${where} has format version ${version}, which is newer than this program's (${LEDGER_VERSION}), and was left as it is. Upgrade ${PRODUCT} to its latest release.`,
    );
  }
  const result = validate(schema, document, { showValue: false });
  if ("problem" in result) throw new DamagedLedger(where, result.problem);
  return result.value;
}

/** The ledger without its archives' rows, and those files' names. */
export function parseLedger(text: string, where: string): { ledger: Ledger; archives: string[] } {
  const {
    version: _version,
    generator: _generator,
    pullRequests,
    archives = [],
    ...rest
  } = parseFile(ledgerSchema, text, where);
  return { ledger: { ...rest, rows: new Map(pullRequests.map((row) => [row.number, row])) }, archives };
}

export function parseArchive(text: string, where: string): Row[] {
  return parseFile(archiveSchema, text, where).pullRequests;
}

/** Keys in one order at every depth, so that a row has the same bytes whether it was just read or loaded. */
const KEY_ORDER = ["number", "outcome", "title", "agent", "commit", "pullRequest", "evidence"];

function line(value: unknown): string {
  return JSON.stringify(value, (_key, field: unknown) => {
    if (typeof field !== "object" || field === null || Array.isArray(field)) return field;
    const rank = (key: string): string => (KEY_ORDER.includes(key) ? String(KEY_ORDER.indexOf(key)) : key);
    return Object.fromEntries(Object.entries(field).sort(ascending(([key]) => rank(key))));
  });
}

/** One entry a line, so that diffs read well. */
function formatFile(header: object, lists: Record<string, unknown[] | undefined>): string {
  const fields = Object.entries(defined({ version: LEDGER_VERSION, generator: SIGNATURE, ...header })).map(
    ([key, value]) => `"${key}":${line(value)}`,
  );
  const entries = Object.entries(lists).flatMap(([key, list]) =>
    list ? [`"${key}":[\n${list.map(line).join(",\n")}\n]`] : [],
  );
  return `{${[...fields, ...entries].join(",\n")}}\n`;
}

/** The ledger's files by name: `ledger.json`, and the archives that its oldest rows move to. */
export function formatLedger(ledger: Ledger, mostRows: number = LIMITS.ledgerRows): Map<string, string> {
  const { current, archives } = splitRows([...ledger.rows.values()], mostRows);
  const { repository, repositoryId, url, source, scannedOn, commitsWithoutPull, scan } = ledger;
  const header = {
    repository,
    repositoryId,
    url,
    private: ledger.private,
    source,
    scannedOn,
    commitsWithoutPull,
    scan,
  };
  const inTime = <T extends { at: string }>(list: T[]): T[] | undefined =>
    nonEmpty(list.toSorted(ascending((entry) => entry.at + line(entry))));
  const lists = {
    parked: inTime(ledger.parked),
    landings: inTime(ledger.landings),
    claims: inTime(ledger.claims),
    pullRequests: current,
  };
  return new Map([
    [LEDGER_FILE, formatFile({ ...header, archives: nonEmpty([...archives.keys()]) }, lists)],
    ...[...archives].map(([name, rows]) => [name, formatFile({}, { pullRequests: rows })] as const),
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
  const withoutPlace = (text: string): string =>
    text.replace(/^"scan":(.*),$/m, (whole, json: string) => {
      const {
        pulls: _pulls,
        branches: _branches,
        ...rest
      } = ledgerSchema.shape.scan.safeParse(JSON.parse(json)).data ?? {};
      return "stopped" in rest ? whole : line(rest);
    });
  return [...files].map((text) => digest(withoutPlace(text))).join();
}
