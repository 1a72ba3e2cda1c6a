import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { DamagedLedger, parseLedger } from "../../ledger/format.js";
import { GitHubAccess } from "../../load/github-access.js";
import { loadClone, loadFromGitHub } from "../../load/load.js";
import { LEDGER_FILE } from "../../model/files.js";
import { FolderStore } from "../../store/folder.js";
import { LedgerChanged, textOf } from "../../store/store.js";
import { outFolder, publishReport } from "./publish.js";

const ATTEMPTS = 3;

export async function run(options: Options, context: Context): Promise<Result> {
  const out = outFolder(options, context);
  const folder = out === undefined ? undefined : new FolderStore(out);
  if (options.git) {
    if (folder && !options["dry-run"]) await checkReplaceable(folder, options);
    return publishReport(await loadClone(options.git, options, context), folder, options, context);
  }

  let access = await GitHubAccess.open(options, context);
  for (let attempt = 1; ; attempt++) {
    const loaded = await loadFromGitHub(access, options, context, { commits: !folder, folder });
    try {
      const store = folder ?? (loaded.repositories.length > 0 ? await access.store() : undefined);
      return await publishReport(loaded, store, options, context, attempt < ATTEMPTS);
    } catch (error) {
      // The other run's ledger may hold parked runs that this one never saw, so this one starts again from it.
      if (!(error instanceof LedgerChanged)) throw error;
      access = access.refreshed();
    }
  }
}

/** A clone's scan starts from nothing, so it would not otherwise notice what it is about to replace. */
async function checkReplaceable(folder: FolderStore, { rebuild }: Options): Promise<void> {
  const text = textOf((await folder.read([LEDGER_FILE])).get(LEDGER_FILE));
  try {
    if (text !== undefined) parseLedger(text, folder.describe(LEDGER_FILE));
  } catch (error) {
    if (!(rebuild && error instanceof DamagedLedger)) throw error;
  }
}
