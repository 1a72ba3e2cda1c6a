import { isUtf8 } from "node:buffer";
import { parse, YAMLError } from "yaml";
import { type Config, configSchema } from "../../model/config.js";
import { LIMITS } from "../../model/limits.js";
import { docsUrl } from "../../model/product.js";
import { messageOf, quoted, UserError } from "../../util/errors.js";
import { validate } from "../../util/validation.js";

function checkConfigSize(bytes: number, where: string): void {
  if (bytes > LIMITS.configBytes) {
    throw new UserError(
      `${where} is over the limit of ${LIMITS.configBytes / 1024} KiB. Remove what is no longer needed.`,
    );
  }
}

function notUtf8(where: string): UserError {
  return new UserError(`${where} is not UTF-8 text. Save it as UTF-8.`);
}

export function parseBytes(bytes: Uint8Array, where: string): Config {
  checkConfigSize(bytes.length, where);
  if (!isUtf8(bytes)) throw notUtf8(where);
  return parseConfig(new TextDecoder().decode(bytes), where);
}

/** Parses a file from GitHub's GraphQL API, which omits the text of a file that it considers binary. */
export function parseBlob({ text, byteSize = 0 }: { text?: string | null; byteSize?: number }, where: string): Config {
  checkConfigSize(byteSize, where);
  if (typeof text !== "string" || text.includes("\0")) throw notUtf8(where);
  return parseConfig(text, where);
}

export function parseConfig(saved: string, where: string): Config {
  // Text that is pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const text = saved.replaceAll("\u00A0", " ");
  let document: unknown;
  try {
    // A key with nothing under it, as commenting out its entries leaves it, is as good as absent.
    const dropEmpty = (_key: unknown, value: unknown): unknown => value ?? undefined;
    document = parse(text, dropEmpty, { maxAliasCount: LIMITS.configAliases, merge: true, logLevel: "error" });
  } catch (error) {
    const cause = messageOf(error).split("\n")[0]?.replace(/:$/, "");
    const line = error instanceof YAMLError && text.split("\n")[(error.linePos?.[0].line ?? 0) - 1]?.trim();
    const needsQuotes = /Unresolved alias|\[bot\]/.test(`${cause} ${line}`);
    throw new UserError(
      `${where} cannot be read as YAML: ${cause}${line ? `, in ${quoted(line)}` : ""}. ${needsQuotes ? "Put a value that starts with * or holds brackets in quotes" : "Correct it and run again"}.`,
    );
  }
  const result = validate(configSchema, document ?? {});
  if ("problem" in result) throw new UserError(`${where}: ${result.problem}. See ${docsUrl("configuration")}`);
  return result.value;
}
