import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { DamagedLedger, LEDGER_FILE, parseLedger } from "../ledger/format.js";
import { FolderStore } from "../publish/folder.js";
import { LedgerChanged, textOf } from "../publish/store.js";
import { gather, gatherClone } from "../run/gather.js";
import { outFolder, publishReport } from "../run/publish-report.js";
import { Site } from "../run/site.js";

const ATTEMPTS = 3;

export async function run(options: Options, context: Context): Promise<Result> {
  const out = outFolder(options, context);
  const folder = out === undefined ? undefined : new FolderStore(out);
  if (options.git) {
    if (folder && !options["dry-run"]) await checkReplaceable(folder, options);
    return publishReport(await gatherClone(options.git, options, context), folder, options, context);
  }

  let site = await Site.open(options, context);
  for (let attempt = 1; ; attempt++) {
    const gathered = await gather(site, options, context, { commits: !folder, folder });
    try {
      const store = folder ?? (gathered.books.length > 0 ? await site.store() : undefined);
      return await publishReport(gathered, store, options, context, attempt < ATTEMPTS);
    } catch (error) {
      // The other run's ledger may hold parked runs that this one never saw, so this one starts again from it.
      if (!(error instanceof LedgerChanged)) throw error;
      site = site.refreshed();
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
