import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { DamagedLedger, parseLedger } from "../../ledger/format.js";
import { GitHubAccess } from "../../load/github-access.js";
import { linesFromGitHub } from "../../load/lines.js";
import { loadClone } from "../../load/load.js";
import { Loader } from "../../load/loader.js";
import { readRuns } from "../../load/spending.js";
import { LEDGER_FILE } from "../../model/files.js";
import type { Ledger } from "../../model/ledger.js";
import { sameRepository } from "../../model/repository-name.js";
import { FolderStore } from "../../store/folder.js";
import { inTheWay } from "../../store/ledger-finder.js";
import { LedgerChanged, textOf } from "../../store/store.js";
import { keepHeapSmall } from "../../util/engine.js";
import { mayCommit, outFolder, publishReport } from "./publish.js";

const ATTEMPTS = 3;

export async function run(options: Options, context: Context): Promise<Result> {
  const out = outFolder(options, context);
  const folder = out === undefined ? undefined : new FolderStore(out);
  if (options.git) {
    const loaded = await loadClone(options.git, options, context);
    if (folder && !options["dry-run"]) await checkReplaceable(folder, loaded.repositories[0]?.ledger, options);
    return publishReport(loaded, folder, options, context);
  }

  keepHeapSmall();
  const commits = !folder && mayCommit(options);
  const startedAt = Date.now();
  let access = await GitHubAccess.open(options, context);
  for (let attempt = 1; ; attempt++) {
    const loaded = await new Loader(access, options, context, {
      commits,
      folder,
      writesFolder: !options["dry-run"],
    }).load();
    await linesFromGitHub(loaded, options, context, startedAt);
    await readRuns(loaded, access, options, context);
    try {
      const store = folder ?? (commits && loaded.repositories.length > 0 ? await access.store() : undefined);
      return await publishReport(loaded, store, options, context, attempt < ATTEMPTS);
    } catch (error) {
      // The other run's ledger may hold parked runs that this one never saw, so this one starts again from it.
      if (!(error instanceof LedgerChanged)) throw error;
      access = access.refreshed();
    }
  }
}

/** A clone's scan starts from nothing, so it would not otherwise notice what it is about to replace. */
async function checkReplaceable(folder: FolderStore, ledger: Ledger | undefined, { rebuild }: Options): Promise<void> {
  const text = textOf((await folder.read([LEDGER_FILE])).get(LEDGER_FILE));
  if (text === undefined) return;
  try {
    const { repository, source } = parseLedger(text, folder.describe(LEDGER_FILE)).ledger;
    // One from GitHub may remember what a clone cannot tell.
    if (!rebuild && (source === "github" || !sameRepository(repository, ledger?.repository ?? "")))
      throw inTheWay(folder, source === "github" ? `${repository}, read from GitHub` : repository);
  } catch (error) {
    if (!(rebuild && error instanceof DamagedLedger)) throw error;
  }
}
