import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  isLedgerPath,
  isOurs,
  notOurs,
  textOf
} from "./chunk-YR3Y6OIN.js";
import {
  UserError,
  messageOf
} from "./chunk-6KE5KV7M.js";

// src/store/folder.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var FolderStore = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  describe(path) {
    return join(this.folder, path);
  }
  async read(paths) {
    const entryAt = (file) => statSync(file).isDirectory() ? { names: readdirSync(file) } : { text: readFileSync(file, "utf8") };
    return new Map(
      paths.filter((path) => existsSync(this.describe(path))).map((path) => [path, entryAt(this.describe(path))])
    );
  }
  async write(changes) {
    const existing = await this.read([...changes.keys()]);
    const due = [...changes].filter(([path, text]) => {
      const entry = existing.get(path);
      if (entry && !isOurs(path, entry) && text !== null) throw notOurs(this.describe(path), "out");
      return text === null ? entry && isOurs(path, entry) : text !== textOf(entry);
    });
    const rank = ([path, text]) => text === null ? 2 : Number(!isLedgerPath(path) || path.endsWith("ledger.json"));
    try {
      for (const [path, text] of due.sort((a, b) => rank(a) - rank(b))) {
        if (text === null) rmSync(this.describe(path));
        else replaceFile(this.describe(path), text);
      }
    } catch (error) {
      throw new UserError(
        `Could not write to ${this.folder}: ${messageOf(error)}. Set out to a folder that you may write to.`
      );
    }
    return due.length > 0;
  }
};
function replaceFile(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, text);
  renameSync(`${file}.partial`, file);
}

export {
  FolderStore
};
