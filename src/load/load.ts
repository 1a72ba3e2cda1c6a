import { existsSync } from "node:fs";
import { posix } from "node:path";
import { type Clone, openClone, readCommittedFile } from "../collect/clone/clone.js";
import { decodeConfig, readLocalConfig } from "../collect/config/local.js";
import { identityOf } from "../collect/github/repository.js";
import { type Context, warnOfLogs, windowOf } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { DamagedLedger } from "../ledger/format.js";
import { enterLocalSessions } from "../ledger/local-sessions.js";
import { carryOver } from "../ledger/merge.js";
import { parseBills } from "../ledger/spending.js";
import { billsOf } from "../ledger/spending-bills.js";
import { CONFIG_PATH } from "../model/config.js";
import { folderOnBranch } from "../model/files.js";
import type { Ledger } from "../model/ledger.js";
import { LANDING_DAYS, type LocalSession } from "../model/local-session.js";
import type { MeasureInput } from "../model/measure-input.js";
import { isSameRepository, sameRepository } from "../model/repository-name.js";
import { BILLS_FILE, type BilledDay, noSpending } from "../model/spending.js";
import { scanClone } from "../scan/clone-scan.js";
import { FolderStore } from "../store/folder.js";
import { inTheWay, RepositoryFiles } from "../store/repository-files.js";
import { unique } from "../util/collections.js";
import { keepHeapSmall } from "../util/engine.js";
import { Interrupted, quoted, UserError } from "../util/errors.js";
import { addDays, type Window, widenedTo, windowEnding } from "../util/time.js";
import { loadFolders } from "./folders.js";
import { readGitOfClone } from "./git.js";
import { configFor, GitHubAccess, isSeveral } from "./github-access.js";
import type { Loaded } from "./loaded.js";
import { Loader, type Purpose } from "./loader.js";
import { loadLocalSessions } from "./local-sessions.js";

export function folderToRead({ from }: Options, { warn }: Context): RepositoryFiles | undefined {
  if (from?.[0] && !existsSync(from[0]))
    warn(`from: there is no folder ${quoted(from[0])}, so nothing is read from it.`);
  return from?.[0] ? new RepositoryFiles(new FolderStore(from[0])) : undefined;
}

/**
 * Returns the `from` folders if they are to be read offline. Returns undefined if they are only a starting point for a
 * scan: there is a token, and they hold GitHub's ledger of the repository in question.
 */
export async function foldersAlone(options: Options, context: Context): Promise<string[] | undefined> {
  const { from, git, repositories } = options;
  if (!from?.[0] || git) return undefined;
  const access = await GitHubAccess.ifAvailable(options, context);
  if (!access) return from;
  const { source, repositories: held } = await new RepositoryFiles(new FolderStore(from[0])).summaryIn("");
  const isAnother =
    !repositories && held.length > 0 && !held.some(({ name }) => sameRepository(name, access.home ?? ""));
  return source === "clone" || (isAnother && context.surface === "cli") ? from : undefined;
}

/** Ledgers for a command that only reads: from a clone or from GitHub, brought up to date, or else from a folder. */
export async function loadToRead(options: Options, context: Context, wanted: Purpose = {}): Promise<Loaded> {
  const folders = await foldersAlone(options, context);
  if (folders) return loadFolders(folders, options, context);
  const purpose = { ...wanted, folder: folderToRead(options, context) };
  if (options.git) return loadClone(options.git, options, context, purpose);
  return new Loader(await GitHubAccess.open(options, context), options, context, purpose).load();
}

/** One repository's ledger as the last report left it, with no scan. Absent where there is none. */
export async function loadStored(options: Options, context: Context): Promise<MeasureInput | undefined> {
  const folders = await foldersAlone(options, context);
  const input = await (folders ? loadFolders(folders, options, context) : storedOnGitHub(options, context));
  const [only, another] = input?.repositories ?? [];
  if (another) throw new UserError("from: that folder holds several repositories. Name one with repositories.");
  if (only && only.ledger.scan.knownSince === undefined)
    throw new Interrupted("the ledger's scan has not finished yet");
  return only && input;
}

async function storedOnGitHub(options: Options, context: Context): Promise<MeasureInput | undefined> {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const files = folderToRead(options, context) ?? (await access.files());
  const { stored, spending } = (await files?.find(identityOf(repository))) ?? {};
  return (
    stored && {
      repositories: [{ ledger: stored.ledger, config: await configFor(access, repository), spending }],
      unread: [],
      shared: await access.config(),
      window: windowOf(options, context),
      evidence: options["revert-evidence"],
    }
  );
}

export async function loadClone(
  folder: string,
  options: Options,
  context: Context,
  purpose: Purpose = {},
): Promise<Loaded> {
  if (isSeveral(options.repositories))
    throw new UserError("--git reads one clone. Leave out --repositories, or give it that clone's owner/name.");
  const startedAt = Date.now();
  keepHeapSmall();
  const clone = await openClone(folder);
  const committed = options.config ? undefined : await readCommittedFile(clone, CONFIG_PATH);
  const config = await (options.config
    ? readLocalConfig(options.config)
    : decodeConfig(committed ?? new Uint8Array(), CONFIG_PATH));
  const asked = windowOf(options, context);
  const name = options.repositories?.[0] ?? clone.remote?.repository;
  context.progress(`Reading ${folder}`);
  const readsLogs = purpose.spansSessions || (options["local-logs"] && config["local-logs"] !== false);
  // Logs are parsed while git is at work on the history. A failure is thrown where they are awaited.
  const reading = readsLogs ? loadLocalSessions({ clone, config, name }, options, context, purpose) : undefined;
  reading?.catch(() => {});
  const window = purpose.spansSessions ? spanOf((await reading)?.sessions ?? [], context) : asked;
  const { ledger, source } = await scanClone(clone, config, window, name);
  const earlier = await earlierLedger(ledger, purpose, options);
  if (earlier) carryOver(earlier, ledger);
  const loaded: Loaded = {
    repositories: [
      {
        ledger,
        // A `config` file is shared, so its fees are charged once over all the clones that `combine` joins.
        config: options.config ? { ...config, costs: undefined } : config,
        spending: { ...noSpending(), bills: await billsIn(clone, ledger, options, context) },
        parkedPaths: [],
      },
    ],
    shared: options.config ? config : undefined,
    unread: [],
    window,
    evidence: options["revert-evidence"],
    isRollUp: false,
  };
  await readGitOfClone({ clone, source }, loaded, options, context, startedAt);
  const local = await reading;
  if (local) enterLocalSessions(ledger, local, window);
  if (local && !purpose.spansSessions) warnOfLogs(local.warnings, context);
  return { ...loaded, local };
}

/** From the first session until today. A session may go on for days after its first change has landed. */
function spanOf([first]: LocalSession[], { now }: Context): Window {
  const window = windowEnding(now, 1);
  return first ? widenedTo(window, addDays(first.at, -LANDING_DAYS)) : window;
}

/** This clone's last ledger in the folder. Throws if writing would replace another repository's, or a GitHub scan. */
async function earlierLedger(
  ledger: Ledger,
  { folder, writesFolder }: Purpose,
  { rebuild }: Options,
): Promise<Ledger | undefined> {
  const stored = await folder?.ledgerIn("").catch((error: unknown) => {
    const mayIgnore = writesFolder ? rebuild && error instanceof DamagedLedger : error instanceof UserError;
    if (!mayIgnore) throw error;
  });
  if (!folder || !stored || rebuild) return undefined;
  const { repository, source } = stored.ledger;
  if (source === "clone" && isSameRepository(stored.ledger, ledger)) return stored.ledger;
  if (!writesFolder) return undefined;
  throw inTheWay(folder.store, source === "github" ? `${repository}, read from GitHub` : repository);
}

/** The imported bills, if the clone has the ledger's branch. With no remote, they must all be of one repository. */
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
