import { existsSync } from "node:fs";
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { readLocalConfig } from "../collect/config/local.js";
import { type Context, windowOf } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { hideFolders } from "../ledger/create.js";
import { parseLocalSessions } from "../ledger/local-sessions.js";
import { takeInParked } from "../ledger/parked.js";
import { withDays } from "../ledger/spending-bills.js";
import { type Config, configSchema, inherit } from "../model/config.js";
import { LEDGER_FILE, POLICY_FILE, SUMMARY_FILE } from "../model/files.js";
import { SESSIONS_FILE } from "../model/local-session.js";
import { isSameRepository, isWholeOwner, sameRepository } from "../model/repository-name.js";
import { BILLS_FILE, noSpending } from "../model/spending.js";
import { FolderStore } from "../store/folder.js";
import { RepositoryFiles } from "../store/repository-files.js";
import { ascending } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { dateOf, widenedTo, windowEnding } from "../util/time.js";
import { parseJson } from "../util/validation.js";
import type { Loaded, LoadedRepository } from "./loaded.js";

/** Reads what `report` wrote with `out`, which needs neither GitHub nor a clone. */

const policySchema = z.object({ config: configSchema, shared: configSchema.optional() });

/** The folders of `from`, narrowed to `repositories` where that is given. */
export async function loadFolders(folders: string[], options: Options, context: Context): Promise<Loaded> {
  const loaded = await readFolders(folders, options, context, "Give the folder that report wrote.");
  if (options.config) putUnder(await readLocalConfig(options.config), loaded);
  const covers = (asked: string, name: string): boolean =>
    sameRepository(asked, isWholeOwner(asked) ? name.replace(/\/.*/, "/*") : name);
  const isAsked = (name: string): boolean => options.repositories?.some((asked) => covers(asked, name)) ?? true;
  const repositories = loaded.repositories.filter(({ ledger }) => isAsked(ledger.repository));
  const unread = loaded.unread.filter(({ name }) => isAsked(name));
  const held = [...repositories.map(({ ledger }) => ledger.repository), ...unread.map(({ name }) => name)];
  const absent = options.repositories?.find((asked) => !held.some((name) => covers(asked, name)));
  if (absent)
    throw new UserError(
      `from: there is no ledger of ${absent} under ${folders.join(", ")}. Check repositories, or leave it out.`,
    );
  // Drop the organisation's bills if some repositories are filtered out, or the rest would bear all of them.
  const isPart = repositories.length < loaded.repositories.length;
  const organisationBills = isPart ? undefined : loaded.organisationBills;
  return { ...loaded, repositories, unread, organisationBills, isRollUp: held.length > 1 };
}

/** The sessions that a clone's folder remembers, as far back as its ledger says what became of them. */
export async function loadRemembered(folder: string, options: Options, context: Context): Promise<Loaded> {
  const files = new RepositoryFiles(new FolderStore(folder));
  const [loaded, text] = [await loadFolders([folder], options, context), await files.text(SESSIONS_FILE)];
  const { scannedOn, scan } = loaded.repositories[0]?.ledger ?? {};
  if (text === undefined || !scannedOn)
    throw new UserError(
      `from: ${folder} remembers no sessions. report keeps them only for a clone that has some in this machine's logs. To look now, add --git and that clone.`,
    );
  const file = parseLocalSessions(text, files.store.describe(SESSIONS_FILE));
  const window = widenedTo(windowEnding(Date.parse(scannedOn), 0), scan?.knownSince ?? scannedOn);
  const sessions = file.sessions.filter(({ at }) => at >= window.start);
  context.notice(
    `These are the sessions from ${dateOf(window.start)} to ${dateOf(scannedOn)}, as report saw them then. For all of them, add --git.`,
  );
  return { ...loaded, window, local: { ...file, sessions, logs: new Map(), unreadable: 0, warnings: [] } };
}

/** Applies the `config` option as `report` does: as the defaults under each repository's own configuration. */
export function putUnder(shared: Config, loaded: Loaded): void {
  loaded.shared = shared;
  for (const data of loaded.repositories) {
    data.config = inherit(shared, data.config);
    hideFolders(data);
  }
}

/** Every ledger in or below `folders`, as it was written. `remedy` is what to do where there is none. */
export async function readFolders(
  folders: string[],
  options: Options,
  context: Context,
  remedy: string,
): Promise<Loaded> {
  const loaded: Loaded = {
    repositories: [],
    unread: [],
    window: windowOf(options, context),
    evidence: options["revert-evidence"],
    isRollUp: true,
  };
  for (const folder of folders) {
    if (!existsSync(folder)) throw new UserError(`from: there is no folder ${folder}. ${remedy}`);
    await readParts(folder, loaded);
  }
  if (loaded.repositories.length + loaded.unread.length === 0) {
    throw new UserError(`from: there is no ${LEDGER_FILE} under ${folders.join(", ")}. ${remedy}`);
  }
  // A repository that two jobs scanned counts once, by its later ledger.
  const latest: LoadedRepository[] = [];
  for (const data of loaded.repositories.toSorted(ascending(({ ledger }) => ledger.scannedOn))) {
    const index = latest.findIndex(({ ledger }) => isSameRepository(ledger, data.ledger));
    const [earlier] = index < 0 ? [] : latest.splice(index, 1);
    takeInParked(data.ledger, earlier?.ledger.parked ?? []);
    latest.push(data);
  }
  return { ...loaded, repositories: latest.sort(ascending(({ ledger }) => ledger.repository.toLowerCase())) };
}

async function readParts(folder: string, loaded: Loaded): Promise<void> {
  const files = new RepositoryFiles(new FolderStore(folder));
  const placesOf = (name: string): string[] => globSync(`**/${name}`, { cwd: folder }).sort().map(posix.dirname);
  for (const place of placesOf(SUMMARY_FILE)) {
    for (const { name, error } of (await files.summaryIn(place)).repositories)
      if (error) loaded.unread.push({ name, error });
  }
  // A job writes this file only if it read the whole organisation.
  for (const place of placesOf(BILLS_FILE)) {
    const days = await new RepositoryFiles(new FolderStore(files.store.describe(place))).bills();
    const billed = days.filter(({ repository }) => isWholeOwner(repository));
    loaded.organisationBills = withDays(loaded.organisationBills ?? [], billed).days;
  }
  for (const place of placesOf(LEDGER_FILE)) {
    const ledger = (await files.ledgerIn(place))?.ledger;
    if (!ledger) continue;
    const policyPath = posix.join(place, POLICY_FILE);
    const { config, shared } = parsePolicy(await files.text(policyPath), files.store.describe(policyPath));
    loaded.shared ??= shared;
    // A fee that is the same in every job's shared configuration is charged once. Any other is this repository's own.
    for (const [agent, fees] of Object.entries(shared?.costs ?? {}))
      if (!isDeepStrictEqual(fees, loaded.shared?.costs?.[agent])) config.costs = { [agent]: fees, ...config.costs };
    const { spending } = await files.spendingOf(ledger, [place]);
    // A clone has no runs, so any in its folder are left over from an earlier ledger.
    const own = ledger.source === "clone" ? { ...noSpending(), bills: spending.bills } : spending;
    loaded.repositories.push({ ledger, config, spending: own, parkedPaths: [] });
  }
}

function parsePolicy(text: string | undefined, where: string): z.infer<typeof policySchema> {
  const policy = policySchema.safeParse(parseJson(text ?? "")).data;
  if (!policy) throw new UserError(`${where} is missing or damaged. Give the whole folder that report wrote with out.`);
  return policy;
}
