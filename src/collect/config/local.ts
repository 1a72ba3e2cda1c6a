import { existsSync, readFileSync, statSync } from "node:fs";
import { CONFIG_PATH, type Config } from "../../model/config.js";
import { UserError } from "../../util/errors.js";

export async function decodeConfig(bytes: Uint8Array, where: string): Promise<Config> {
  // Most runs have no configuration, and the YAML parser is a good part of the start-up time.
  return (await import("./parse.js")).parseBytes(bytes, where);
}

/** The configuration on disk: the file named, which must exist, or else the usual one if there is one. */
export async function readLocalConfig(named: string | undefined): Promise<Config> {
  const path = named ?? CONFIG_PATH;
  if (existsSync(path) && statSync(path).isFile()) return decodeConfig(readFileSync(path), path);
  if (named) throw new UserError(`config: there is no file ${named}. Check the path, or leave the option out.`);
  return {};
}
