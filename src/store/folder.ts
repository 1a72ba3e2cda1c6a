import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LEDGER_FILE } from "../model/files.js";
import { messageOf, UserError } from "../util/errors.js";
import {
  asBytes,
  bytesOf,
  type Changes,
  type Content,
  isLedgerPath,
  isOurs,
  notOurs,
  type Store,
  type StoreEntry,
} from "./store.js";

export class FolderStore implements Store {
  readonly isPublic = false;

  constructor(private readonly folder: string) {}

  describe(path: string): string {
    return join(this.folder, path);
  }

  async read(paths: string[]): Promise<Map<string, StoreEntry>> {
    const entryAt = (file: string): StoreEntry =>
      statSync(file).isDirectory() ? { names: readdirSync(file) } : { bytes: readFileSync(file) };
    return new Map(
      paths.filter((path) => existsSync(this.describe(path))).map((path) => [path, entryAt(this.describe(path))]),
    );
  }

  async write(changes: Changes): Promise<boolean> {
    const existing = await this.read([...changes.keys()]);
    const due = [...changes].filter(([path, text]) => {
      const entry = existing.get(path);
      if (entry && !isOurs(path, entry) && text !== null) throw notOurs(this.describe(path), "out");
      return text === null ? entry && isOurs(path, entry) : !bytesOf(entry)?.equals(asBytes(text));
    });
    // Write archives before the ledger that names them, and delete last, so that a killed run leaves a usable ledger.
    const rank = ([path, text]: [string, Content]): number =>
      text === null ? 2 : Number(!isLedgerPath(path) || path.endsWith(LEDGER_FILE));
    try {
      for (const [path, text] of due.sort((a, b) => rank(a) - rank(b))) {
        if (text === null) rmSync(this.describe(path));
        else replaceFile(this.describe(path), text);
      }
    } catch (error) {
      throw new UserError(
        `Could not write to ${this.folder}: ${messageOf(error)}. Set out to a folder that you may write to.`,
      );
    }
    return due.length > 0;
  }
}

function replaceFile(file: string, text: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, text);
  renameSync(`${file}.partial`, file);
}
