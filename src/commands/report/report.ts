import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { DamagedLedger } from "../../ledger/format.js";
import { GitHubAccess } from "../../load/github-access.js";
import { linesFromGitHub } from "../../load/lines.js";
import { loadClone } from "../../load/load.js";
import { Loader } from "../../load/loader.js";
import { readRuns } from "../../load/runs.js";
import type { Ledger } from "../../model/ledger.js";
import { isSameRepository } from "../../model/repository-name.js";
import { inTheWay, type RepositoryFiles } from "../../store/repository-files.js";
import { allFinished } from "../../util/all-finished.js";
import { keepHeapSmall } from "../../util/engine.js";
import { mayCommit, outFolder, publishReport } from "./publish.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const folder = outFolder(options, context);
  if (options.git) {
    const loaded = await loadClone(options.git, options, context);
    if (folder && !options["dry-run"]) await checkReplaceable(folder, loaded.repositories[0]?.ledger, options);
    return publishReport(loaded, folder, options, context);
  }

  keepHeapSmall();
  const commits = !folder && mayCommit(options);
  const startedAt = Date.now();
  // Another run's ledger may hold parked runs that this one never saw, so after a lost race this one starts again from it.
  return (await GitHubAccess.open(options, context)).update(async (access, isLastAttempt) => {
    const purpose = { commits, folder, writesFolder: !options["dry-run"] };
    const loaded = await new Loader(access, options, context, purpose).load();
    // Side by side, so that neither a slow fetch nor many logs take the other's time.
    await allFinished([
      linesFromGitHub(loaded, options, context, startedAt),
      readRuns(loaded, access, options, context),
    ]);
    const files = folder ?? (commits && loaded.repositories.length > 0 ? await access.files() : undefined);
    return publishReport(loaded, files, options, context, !isLastAttempt);
  });
}

/** A clone's scan starts from nothing, so it would not otherwise notice what it is about to replace. */
async function checkReplaceable(
  folder: RepositoryFiles,
  ledger: Ledger | undefined,
  { rebuild }: Options,
): Promise<void> {
  const stored = await folder.ledgerIn("").catch((error: unknown) => {
    if (!(rebuild && error instanceof DamagedLedger)) throw error;
  });
  if (!stored || !ledger || rebuild) return;
  const { repository, source } = stored.ledger;
  // One from GitHub may remember what a clone cannot tell.
  if (source === "github") throw inTheWay(folder.store, `${repository}, read from GitHub`);
  if (!isSameRepository(stored.ledger, ledger)) throw inTheWay(folder.store, repository);
}
