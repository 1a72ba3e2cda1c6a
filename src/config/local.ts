import { existsSync, readFileSync, statSync } from "node:fs";
import { UserError } from "../errors.js";
import { checkConfigSize, notUtf8, parseConfig } from "./parse.js";
import { CONFIG_PATH, type Config } from "./schema.js";

export function decodeConfig(bytes: Uint8Array, where: string): Config {
  checkConfigSize(bytes.length, where);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8(where);
  }
  return parseConfig(text, where);
}

/** The configuration on disk: the file named, which must exist, or else the usual one if there is one. */
export function readLocalConfig(named: string | undefined): Config {
  const path = named ?? CONFIG_PATH;
  if (existsSync(path) && statSync(path).isFile()) return decodeConfig(readFileSync(path), path);
  if (named) throw new UserError(`config: there is no file ${named}. Check the path, or leave the option out.`);
  return {};
}
