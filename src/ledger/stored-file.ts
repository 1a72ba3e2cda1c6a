import type * as z from "zod";
import { PRODUCT, SIGNATURE } from "../model/product.js";
import { defined } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { parseJson } from "../util/json.js";
import { validate } from "../util/validation.js";

/** What the ledger and the files beside it have in common: a version, a signature, and one entry a line. */

export interface FileKind {
  version: number;
  damaged(where: string, cause: string): UserError;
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

/** `lists` hold each entry as its line, so that diffs read well. Those that are absent are left out. */
export function formatStored(
  { version }: FileKind,
  header: object,
  lists: Record<string, string[] | undefined>,
): string {
  const fields = Object.entries(defined({ version, generator: SIGNATURE, ...header })).map(
    ([key, value]) => `"${key}":${JSON.stringify(value)}`,
  );
  const entries = Object.entries(lists).flatMap(([key, list]) =>
    list ? [`,\n"${key}":[\n`, ...list.flatMap((line, index) => (index ? [",\n", line] : line)), "\n]"] : [],
  );
  // One join, since each would copy the whole of a large ledger.
  return ["{", fields.join(",\n"), ...entries, "}\n"].join("");
}
