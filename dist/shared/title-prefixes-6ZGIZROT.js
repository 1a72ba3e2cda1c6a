import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  require_dist
} from "./chunk-OI2WCBVZ.js";
import {
  maybe,
  object,
  record,
  string
} from "./chunk-ACDDX23C.js";
import {
  __toESM
} from "./chunk-PWATMPGN.js";

// src/collect/records/title-prefixes.ts
var import_yaml = __toESM(require_dist(), 1);
var FRONT_MATTER = /^---[ \t]*\r?\n([\s\S]*?)\n---/;
var frontMatterSchema = object({
  "safe-outputs": record(string(), maybe(object({ "title-prefix": string().trim().min(1) })))
});
function titlePrefixesIn(text) {
  const [, yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  if (!yaml.includes("title-prefix")) return [];
  let outputs = {};
  try {
    outputs = frontMatterSchema.parse((0, import_yaml.parseDocument)(yaml, { logLevel: "silent" }).toJS())["safe-outputs"];
  } catch {
  }
  return Object.entries(outputs).flatMap(
    ([output, settings]) => settings ? { prefix: settings["title-prefix"], isOfPull: output === "create-pull-request" } : []
  );
}
export {
  titlePrefixesIn
};
