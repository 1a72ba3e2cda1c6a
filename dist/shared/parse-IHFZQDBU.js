import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  configSchema
} from "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import {
  require_dist
} from "./chunk-OI2WCBVZ.js";
import "./chunk-JMGF7WPL.js";
import {
  docsUrl
} from "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import {
  LIMITS
} from "./chunk-G55PF5ON.js";
import {
  UserError,
  messageOf,
  quoted,
  validate
} from "./chunk-ACDDX23C.js";
import {
  __toESM
} from "./chunk-PWATMPGN.js";

// src/collect/config/parse.ts
var import_yaml = __toESM(require_dist(), 1);
import { isUtf8 } from "node:buffer";
function checkConfigSize(bytes, where) {
  if (bytes > LIMITS.configBytes) {
    throw new UserError(
      `${where} is over the limit of ${LIMITS.configBytes / 1024} KiB. Remove what is no longer needed.`
    );
  }
}
function notUtf8(where) {
  return new UserError(`${where} is not UTF-8 text. Save it as UTF-8.`);
}
function parseBytes(bytes, where) {
  checkConfigSize(bytes.length, where);
  if (!isUtf8(bytes)) throw notUtf8(where);
  return parseConfig(new TextDecoder().decode(bytes), where);
}
function parseBlob({ text, byteSize = 0 }, where) {
  checkConfigSize(byteSize, where);
  if (typeof text !== "string" || text.includes("\0")) throw notUtf8(where);
  return parseConfig(text, where);
}
function parseConfig(saved, where) {
  const text = saved.replaceAll("\xA0", " ");
  let document;
  try {
    const dropEmpty = (_key, value) => value ?? void 0;
    document = (0, import_yaml.parse)(text, dropEmpty, { maxAliasCount: LIMITS.configAliases, merge: true, logLevel: "error" });
  } catch (error) {
    const cause = messageOf(error).split("\n")[0]?.replace(/:$/, "");
    const line = error instanceof import_yaml.YAMLError && text.split("\n")[(error.linePos?.[0].line ?? 0) - 1]?.trim();
    const needsQuotes = /Unresolved alias|\[bot\]/.test(`${cause} ${line}`);
    throw new UserError(
      `${where} cannot be read as YAML: ${cause}${line ? `, in ${quoted(line)}` : ""}. ${needsQuotes ? "Put a value that starts with * or holds brackets in quotes" : "Correct it and run again"}.`
    );
  }
  const result = validate(configSchema, document ?? {});
  if ("problem" in result) throw new UserError(`${where}: ${result.problem}. See ${docsUrl("configuration")}`);
  return result.value;
}
export {
  parseBlob,
  parseBytes,
  parseConfig
};
