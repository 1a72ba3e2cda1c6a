import pLimit from "p-limit";
import { openClone, readCommittedFile } from "../collect/clone/clone.js";
import { decodeConfig, readLocalConfig } from "../collect/config/local.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { windowOf } from "../interface/window.js";
import { CONFIG_PATH } from "../model/config.js";
import type { MeasureInput, Unread } from "../model/measure-input.js";
import { scanClone } from "../scan/clone-scan.js";
import { FolderStore } from "../store/folder.js";
import { Interrupted, UserError } from "../util/errors.js";
import { GitHubAccess, isSeveral } from "./github-access.js";
import { type LoadedRepository, type Purpose, RepositoryLoader } from "./repository-loader.js";

export interface Loaded extends MeasureInput {
  repositories: LoadedRepository[];
  isRollUp: boolean;
}

/** Two at a time overlap their waits, and still finish one after the other when the budget is short. */
const REPOSITORIES_AT_ONCE = 2;

/** Up-to-date ledgers for a command that only reads, from a clone or from GitHub. */
export async function loadToRead(options: Options, context: Context, include?: number[]): Promise<Loaded> {
  if (options.git) return loadClone(options.git, options, context);
  const folder = options.from?.[0] ? new FolderStore(options.from[0]) : undefined;
  return loadFromGitHub(await GitHubAccess.open(options, context), options, context, { folder, include });
}

export async function loadClone(folder: string, options: Options, context: Context): Promise<Loaded> {
  if (isSeveral(options.repositories))
    throw new UserError("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
  const clone = await openClone(folder);
  const committed = options.config ? undefined : await readCommittedFile(clone, CONFIG_PATH);
  const config = await (options.config
    ? readLocalConfig(options.config)
    : decodeConfig(committed ?? new Uint8Array(), CONFIG_PATH));
  const window = windowOf(options, context);
  context.progress(`Reading ${folder}`);
  const ledger = await scanClone(clone, config, window, options.repositories?.[0]);
  return {
    repositories: [{ ledger, config, parkedPaths: [] }],
    unread: [],
    window,
    evidence: options["revert-evidence"],
    isRollUp: false,
  };
}

/** Reads each repository's ledger and brings it up to date in memory. One that fails stops no other. */
export async function loadFromGitHub(
  access: GitHubAccess,
  options: Options,
  context: Context,
  purpose: Purpose,
): Promise<Loaded> {
  const isRollUp = isSeveral(options.repositories);
  const loaded: Loaded = {
    repositories: [],
    unread: [],
    window: windowOf(options, context),
    evidence: options["revert-evidence"],
    isRollUp,
  };
  const unread = (name: string, error: unknown): Unread => {
    if (error instanceof Interrupted) return { name, error: `${error.message}.` };
    if (error instanceof UserError && isRollUp) return { name, error: error.message };
    throw error;
  };

  let reader: RepositoryLoader;
  let names: string[];
  try {
    loaded.shared = await access.config();
    reader = await RepositoryLoader.open(access, options, context, purpose, loaded);
    names = await access.names();
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return { ...loaded, unread: [unread(options.repositories?.join(", ") ?? access.only, error)] };
  }
  const inTurn = pLimit(REPOSITORIES_AT_ONCE);
  const results = await Promise.all(
    names.map((name) => inTurn(() => reader.read(name).catch((error: unknown) => unread(name, error)))),
  );
  for (const result of results) {
    if ("error" in result) loaded.unread.push(result);
    else if (!loaded.repositories.some(({ ledger }) => ledger.repository === result.ledger.repository))
      loaded.repositories.push(result);
  }
  return loaded;
}
