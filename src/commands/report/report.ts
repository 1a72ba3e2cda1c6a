import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { readGitOfGitHub } from "../../load/git.js";
import { GitHubAccess } from "../../load/github-access.js";
import { loadClone } from "../../load/load.js";
import { Loader } from "../../load/loader.js";
import { readRuns } from "../../load/runs.js";
import { allFinished } from "../../util/collections.js";
import { keepHeapSmall } from "../../util/engine.js";
import { mayCommit, outFolder, publishReport } from "./publish.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const folder = outFolder(options, context);
  if (options.git) {
    const loaded = await loadClone(options.git, options, context, { folder, writesFolder: !options["dry-run"] });
    return publishReport(loaded, folder, options, context);
  }

  keepHeapSmall();
  const commits = !folder && mayCommit(options);
  const startedAt = Date.now();
  // Another run's ledger may hold parked runs that this one never saw, so after a lost race this one starts again from it.
  return (await GitHubAccess.open(options, context)).update(async (access, isLastAttempt) => {
    const purpose = { commits, folder, writesFolder: !options["dry-run"] };
    const loaded = await new Loader(access, options, context, purpose).load();
    // Run both at once, since they share one time limit and either could use all of it.
    await allFinished([
      readGitOfGitHub(loaded, access, options, context, startedAt),
      readRuns(loaded, access, options, context),
    ]);
    const files = folder ?? (commits && loaded.repositories.length > 0 ? await access.files() : undefined);
    return publishReport(loaded, files, options, context, !isLastAttempt);
  });
}
