import { parse } from "yaml";
import { messageOf, UserError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { docsUrl } from "../product.js";
import { validate } from "../validation.js";
import { type Config, configSchema } from "./schema.js";

export function checkConfigSize(bytes: number, where: string): void {
  if (bytes > LIMITS.configBytes) {
    throw new UserError(
      `${where} is over the limit of ${LIMITS.configBytes / 1024} KiB. Remove what is no longer needed.`,
    );
  }
}

export function notUtf8(where: string): UserError {
  return new UserError(`${where} is not UTF-8 text. Save it as UTF-8.`);
}

export function parseConfig(text: string, where: string): Config {
  let document: unknown;
  try {
    // A key with nothing under it, as commenting out its entries leaves it, is as good as absent.
    const dropEmpty = (_key: unknown, value: unknown): unknown => value ?? undefined;
    document = parse(text, dropEmpty, { maxAliasCount: LIMITS.configAliases, merge: true, logLevel: "error" });
  } catch (error) {
    const cause = messageOf(error).split("\n")[0]?.replace(/:$/, "");
    throw new UserError(`${where} cannot be read as YAML: ${cause}. Correct it and run again.`);
  }
  const result = validate(configSchema, document ?? {});
  if ("problem" in result) throw new UserError(`${where}: ${result.problem}. See ${docsUrl("configuration")}`);
  return result.value;
}
