import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  CONFIG_PATH
} from "./chunk-CJT7ERQ3.js";
import {
  UserError
} from "./chunk-ACDDX23C.js";

// src/collect/config/local.ts
import { existsSync, readFileSync, statSync } from "node:fs";
async function decodeConfig(bytes, where) {
  return (await import("./parse-IHFZQDBU.js")).parseBytes(bytes, where);
}
async function readLocalConfig(named) {
  const path = named ?? CONFIG_PATH;
  if (existsSync(path) && statSync(path).isFile()) return decodeConfig(readFileSync(path), path);
  if (named) throw new UserError(`config: there is no file ${named}. Check the path, or leave the option out.`);
  return {};
}

export {
  decodeConfig,
  readLocalConfig
};
