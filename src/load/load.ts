import pLimit from "p-limit";
import { openClone, readCommittedFile } from "../collect/clone/clone.js";
import { decodeConfig, readLocalConfig } from "../collect/config/local.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import type { Unread } from "../measure/completeness.js";
import type { Portfolio } from "../measure/summary.js";
import { CONFIG_PATH } from "../model/config.js";
import { scanClone } from "../scan/clone-scan.js";
import { FolderStore } from "../store/folder.js";
import { Interrupted, UserError } from "../util/errors.js";
import { windowEnding } from "../util/time.js";
import { isSeveral, Site } from "./github-access.js";
import { BookReader, type Purpose, type ShelvedBook } from "./repository-loader.js";

export interface Gathered extends Portfolio {
  books: ShelvedBook[];
  isRollUp: boolean;
}

/** Two at a time overlap their waits, and still finish one after the other when the budget is short. */
const REPOSITORIES_AT_ONCE = 2;

/** Up-to-date ledgers for a command that only reads, from a clone or from GitHub. */
export async function gatherToRead(options: Options, context: Context, include?: number[]): Promise<Gathered> {
  if (options.git) return gatherClone(options.git, options, context);
  const folder = options.from?.[0] ? new FolderStore(options.from[0]) : undefined;
  return gather(await Site.open(options, context), options, context, { folder, include });
}

export async function gatherClone(folder: string, options: Options, context: Context): Promise<Gathered> {
  if (isSeveral(options.repositories))
    throw new UserError("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
  const clone = await openClone(folder);
  const committed = options.config ? undefined : await readCommittedFile(clone, CONFIG_PATH);
  const config = await (options.config
    ? readLocalConfig(options.config)
    : decodeConfig(committed ?? new Uint8Array(), CONFIG_PATH));
  const window = windowEnding(context.now, options["window-days"]);
  context.progress(`Reading ${folder}`);
  const ledger = await scanClone(clone, config, window, options.repositories?.[0]);
  return {
    books: [{ ledger, config, parkedPaths: [] }],
    unread: [],
    window,
    evidence: options["revert-evidence"],
    isRollUp: false,
  };
}

/** Reads each repository's ledger and brings it up to date in memory. One that fails stops no other. */
export async function gather(site: Site, options: Options, context: Context, purpose: Purpose): Promise<Gathered> {
  const isRollUp = isSeveral(options.repositories);
  const gathered: Gathered = {
    books: [],
    unread: [],
    window: windowEnding(context.now, options["window-days"]),
    evidence: options["revert-evidence"],
    isRollUp,
  };
  const unread = (name: string, error: unknown): Unread => {
    if (error instanceof Interrupted) return { name, error: `${error.message}.` };
    if (error instanceof UserError && isRollUp) return { name, error: error.message };
    throw error;
  };

  let reader: BookReader;
  let names: string[];
  try {
    gathered.shared = await site.config();
    reader = await BookReader.open(site, options, context, purpose, gathered);
    names = await site.names();
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return { ...gathered, unread: [unread(options.repositories?.join(", ") ?? site.only, error)] };
  }
  const inTurn = pLimit(REPOSITORIES_AT_ONCE);
  const results = await Promise.all(
    names.map((name) => inTurn(() => reader.read(name).catch((error: unknown) => unread(name, error)))),
  );
  for (const result of results) {
    if ("error" in result) gathered.unread.push(result);
    else if (!gathered.books.some(({ ledger }) => ledger.repository === result.ledger.repository))
      gathered.books.push(result);
  }
  return gathered;
}
