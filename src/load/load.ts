import { posix } from "node:path";
import { type Clone, openClone, readCommittedFile } from "../collect/clone/clone.js";
import { decodeConfig, readLocalConfig } from "../collect/config/local.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { windowOf } from "../interface/window.js";
import { parseBills } from "../ledger/spending.js";
import { billsOf } from "../ledger/spending-bills.js";
import { CONFIG_PATH } from "../model/config.js";
import { folderOnBranch } from "../model/files.js";
import type { Ledger } from "../model/ledger.js";
import { BILLS_FILE, type BilledDay, noSpending } from "../model/spending.js";
import { scanClone } from "../scan/clone-scan.js";
import { FolderStore } from "../store/folder.js";
import { RepositoryFiles } from "../store/repository-files.js";
import { unique } from "../util/collections.js";
import { keepHeapSmall } from "../util/engine.js";
import { UserError } from "../util/errors.js";
import { GitHubAccess, isSeveral } from "./github-access.js";
import { linesFromClone } from "./lines.js";
import type { Loaded } from "./loaded.js";
import type { Purpose } from "./loader.js";
import { Loader } from "./loader.js";

export function folderToRead({ from }: Options): RepositoryFiles | undefined {
  return from?.[0] ? new RepositoryFiles(new FolderStore(from[0])) : undefined;
}

/** Up-to-date ledgers for a command that only reads, from a clone or from GitHub. */
export async function loadToRead(options: Options, context: Context, wanted: Purpose = {}): Promise<Loaded> {
  if (options.git) return loadClone(options.git, options, context);
  const purpose = { ...wanted, folder: folderToRead(options) };
  return new Loader(await GitHubAccess.open(options, context), options, context, purpose).load();
}

export async function loadClone(folder: string, options: Options, context: Context): Promise<Loaded> {
  if (isSeveral(options.repositories))
    throw new UserError("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
  const startedAt = Date.now();
  keepHeapSmall();
  const clone = await openClone(folder);
  const committed = options.config ? undefined : await readCommittedFile(clone, CONFIG_PATH);
  const config = await (options.config
    ? readLocalConfig(options.config)
    : decodeConfig(committed ?? new Uint8Array(), CONFIG_PATH));
  const window = windowOf(options, context);
  context.progress(`Reading ${folder}`);
  const ledger = await scanClone(clone, config, window, options.repositories?.[0]);
  const loaded: Loaded = {
    repositories: [
      {
        ledger,
        config,
        spending: { ...noSpending(), bills: await billsIn(clone, ledger, options, context) },
        parkedPaths: [],
      },
    ],
    unread: [],
    window,
    evidence: options["revert-evidence"],
    isRollUp: false,
  };
  await linesFromClone(clone, loaded, options, context, startedAt);
  return loaded;
}

/** What was imported to the ledger's branch, where the clone has that. A clone with no remote has no name to go by. */
async function billsIn(clone: Clone, ledger: Ledger, options: Options, { warn }: Context): Promise<BilledDay[]> {
  const path = posix.join(folderOnBranch(options, clone.defaultBranch), BILLS_FILE);
  try {
    const bytes = await readCommittedFile(clone, path, options.branch);
    const days = bytes ? parseBills(bytes.toString(), `${path} on the branch ${options.branch}`).days : [];
    const [only, another] = unique(days.map(({ repository }) => repository));
    return billsOf(days, ledger.url === undefined && only && !another ? { repository: only } : ledger);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`Spend lacks the imported bills. ${error.message}`);
    return [];
  }
}
