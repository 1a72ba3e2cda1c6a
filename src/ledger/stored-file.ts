import type * as z from "zod";
import { PRODUCT, SIGNATURE } from "../model/product.js";
import { chunks, defined } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { parseJson, validate } from "../util/validation.js";

/** What the ledger and the files beside it have in common: a version, a signature, and one entry a line. */

const ENTRIES_AT_ONCE = 500;

export interface FileKind {
  version: number;
  damaged(where: string, cause: string): UserError;
}

export interface StoredList {
  entries: unknown[];
  /** Absent where the entries are already parsed. */
  schema?: z.ZodType;
}

export function parseStored<T>(kind: FileKind, schema: z.ZodType<T>, text: string, where: string): T {
  const document = parseJson(text.trim());
  if (document === undefined) throw kind.damaged(where, "it is not valid JSON");
  const { version } = Object(document);
  if (typeof version === "number" && version > kind.version) {
    throw new UserError(
      `${where} has format version ${version}, which is newer than this program's (${kind.version}), and was left as it is. Upgrade ${PRODUCT} to its latest release.`,
    );
  }
  const result = validate(schema, document, { showValue: false });
  if ("problem" in result) throw kind.damaged(where, result.problem);
  return result.value;
}

/**
 * One entry a line, so that diffs read well. Lists that are absent are left out. It gives bytes, since one emoji in a
 * title would double the size of a large ledger as a string.
 */
export function formatStored(
  { version }: FileKind,
  header: object,
  lists: Record<string, StoredList | undefined>,
): Buffer {
  const fields = Object.entries(defined({ version, generator: SIGNATURE, ...header })).map(
    ([key, value]) => `"${key}":${JSON.stringify(value)}`,
  );
  const pieces = [Buffer.from(`{${fields.join(",\n")}`)];
  for (const [key, list] of Object.entries(lists)) {
    if (!list) continue;
    // Parsing puts keys in the schema's order, so that an entry has the same bytes whether it was just read or loaded.
    const lineOf = (entry: unknown): string => JSON.stringify(list.schema ? list.schema.parse(entry) : entry);
    pieces.push(Buffer.from(`,\n"${key}":[\n`));
    for (const [index, some] of chunks(list.entries, ENTRIES_AT_ONCE).entries())
      pieces.push(Buffer.from((index > 0 ? ",\n" : "") + some.map(lineOf).join(",\n")));
    pieces.push(Buffer.from("\n]"));
  }
  return Buffer.concat([...pieces, Buffer.from("}\n")]);
}
