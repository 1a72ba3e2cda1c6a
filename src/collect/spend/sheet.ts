import { readFileSync, statSync } from "node:fs";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { messageOf, UserError } from "../../util/errors.js";

/** Parses a CSV file as spreadsheets save it, with any common delimiter and with notes above the header. */

export const MOST_BYTES = 64 * 1024 * 1024;
/** A title and notes may stand above the header. */
const HEADER_WITHIN = 20;
const DELIMITERS = [",", ";", "\t", "|"];
const LENIENT: Options = {
  bom: true,
  trim: true,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_quotes: true,
  relax_column_count: true,
  skip_records_with_empty_values: true,
};

export interface SheetRow {
  line: number;
  /** By column, for those that were asked for and that the file has. */
  cells: Record<string, string | undefined>;
  /** The other non-empty cells, which are used only to tell rows apart. */
  others: string[];
}

interface Sheet<Form> {
  form: Form;
  delimiter: string;
  columns: string[];
  rows: SheetRow[];
}

interface SheetColumns {
  needs: string[];
  may: string[];
}

export function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size <= MOST_BYTES) return readFileSync(path);
  } catch (error) {
    throw new UserError(`file: ${path} cannot be read (${messageOf(error).split(",")[0]}). Check the path.`);
  }
  throw new UserError(`${path} is over the limit of ${MOST_BYTES / 2 ** 20} MiB. Export a shorter period at a time.`);
}

/** Parses the file as the first of `forms` whose required columns it has. Undefined if none fits. */
export function readSheet<Form extends SheetColumns>(
  bytes: Buffer,
  path: string,
  forms: Form[],
): Sheet<Form> | undefined {
  for (const delimiter of DELIMITERS) {
    const top = parse(bytes, { ...LENIENT, delimiter, to: HEADER_WITHIN, skip_records_with_error: true });
    for (const [index, header] of top.entries()) {
      const columns = header.map(columnName);
      const form = forms.find(({ needs }) => needs.every((name) => columns.includes(name)));
      if (form)
        return { form, delimiter, columns, rows: rowsOf(bytes, path, { delimiter, from: index + 2 }, columns, form) };
    }
  }
  return undefined;
}

function columnName(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim()
    .replaceAll(" ", "_");
}

function rowsOf(
  bytes: Buffer,
  path: string,
  options: Options,
  columns: string[],
  { needs, may }: SheetColumns,
): SheetRow[] {
  const wanted = [...needs, ...may].filter((name) => columns.includes(name));
  const twice = wanted.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
  if (twice) throw new UserError(`${path} has two columns named ${twice}. Rename or delete one.`);
  const width = columns.findLastIndex(Boolean) + 1;
  const rows: SheetRow[] = [];
  const take = (record: string[], { lines: line }: { lines: number }): null => {
    if (record.slice(width).some(Boolean))
      throw badLine(path, line, "it has more cells than the header; put quotes around a value that holds a comma");
    // Exports that were pasted together repeat their header.
    if (needs.every((name) => columnName(record[columns.indexOf(name)] ?? "") === name)) return null;
    rows.push({
      line,
      others: record.filter((cell, index) => cell && !wanted.includes(columns[index] ?? "")),
      cells: Object.fromEntries(
        wanted.map((name) => [name, record[columns.indexOf(name)]?.normalize("NFKC").trim() ?? ""]),
      ),
    });
    return null;
  };
  try {
    parse(bytes, { ...LENIENT, ...options, on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badLine(path, (rows.at(-1)?.line ?? 1) + 1, "a quote is not closed, here or soon after");
  }
  return rows;
}

export function badLine(path: string, line: number, problem: string): UserError {
  return new UserError(`${path}, line ${line}: ${problem}. Nothing was imported.`);
}
