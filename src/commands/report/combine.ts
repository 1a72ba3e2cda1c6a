import { existsSync } from "node:fs";
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import { readLocalConfig } from "../../collect/config/local.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { windowOf } from "../../interface/window.js";
import { hideFolders } from "../../ledger/folders.js";
import { isAlreadyParked, takeInParked } from "../../ledger/parked.js";
import { mergeSpending } from "../../ledger/spending.js";
import { withDays } from "../../ledger/spending-bills.js";
import { GitHubAccess } from "../../load/github-access.js";
import type { Loaded, LoadedRepository } from "../../load/loaded.js";
import { withoutPrivate } from "../../load/privacy.js";
import { type Config, inherit } from "../../model/config.js";
import { LEDGER_FILE, repositoryFolder, SUMMARY_FILE } from "../../model/files.js";
import type { Unread } from "../../model/measure-input.js";
import { isSameRepository, isWholeOwner, sameRepository } from "../../model/repository-name.js";
import { BILLS_FILE, noSpending } from "../../model/spending.js";
import { FolderStore } from "../../store/folder.js";
import { RepositoryFiles } from "../../store/repository-files.js";
import { ascending } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { POLICY_FILE, parsePolicy } from "./files.js";
import { mayCommit, outFolder, publishReport } from "./publish.js";

export async function run(options: Options, context: Context): Promise<Result> {
  const loaded = await readAllParts(options, context);
  const out = outFolder(options, context);
  const hasRemoteConfig = options.config !== undefined && context.surface === "action";
  const needsGitHub = out === undefined || hasRemoteConfig || options.repositories?.some(isWholeOwner);
  const given = needsGitHub ? await GitHubAccess.open(options, context) : undefined;
  if (options.config) putUnder(await (given?.config() ?? readLocalConfig(options.config)), loaded);
  // A job that died uploaded nothing, so only the list of what was expected can show that it is missing.
  const expected = (options.repositories && (await given?.names())) ?? options.repositories ?? [];
  const missing = [
    ...loaded.unread,
    ...expected.map((name): Unread => ({ name, error: "no job delivered its ledger." })),
  ];
  const delivered = new Set(loaded.repositories.map(({ ledger }) => ledger.repository.toLowerCase()));
  loaded.unread = missing.filter(
    ({ name }, index) =>
      !delivered.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index,
  );

  const billed = await (await given?.files())?.organisationBills(options.repositories);
  loaded.organisationBills = withDays(loaded.organisationBills ?? [], billed?.organisationBills ?? []).days;
  loaded.unplacedBills = billed?.unplacedBills;

  if (!given || out || !mayCommit(options)) return publishReport(loaded, out, options, context);
  return given.update(async (access, isLastAttempt) => {
    const [publishable, files] = [await withoutPrivate(loaded, access), await access.filesToWrite()];
    const repositories: LoadedRepository[] = [];
    for (const data of publishable.repositories) repositories.push(await reconciled(data, files));
    return publishReport({ ...publishable, repositories }, files, options, context, !isLastAttempt);
  });
}

/** A configuration that is given is the running repository's, as it is for `report`. */
function putUnder(shared: Config, loaded: Loaded): void {
  loaded.shared = shared;
  for (const data of loaded.repositories) {
    data.config = inherit(shared, data.config);
    hideFolders(data);
  }
}

async function readAllParts(options: Options, context: Context): Promise<Loaded> {
  if (!options.from) throw new UserError("combine needs from: the folders that the jobs wrote with out.");
  const loaded: Loaded = {
    repositories: [],
    unread: [],
    window: windowOf(options, context),
    evidence: options["revert-evidence"],
    isRollUp: true,
  };
  for (const folder of options.from) await readParts(folder, loaded);
  if (loaded.repositories.length + loaded.unread.length === 0) {
    throw new UserError(
      `from: there is no ${LEDGER_FILE} under ${options.from.join(", ")}. Download the jobs' artifacts there first.`,
    );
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
  if (!existsSync(folder))
    throw new UserError(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
  const files = new RepositoryFiles(new FolderStore(folder));
  const placesOf = (name: string): string[] => globSync(`**/${name}`, { cwd: folder }).sort().map(posix.dirname);
  for (const place of placesOf(SUMMARY_FILE)) {
    for (const { name, error } of await files.listedIn(place)) if (error) loaded.unread.push({ name, error });
  }
  // A job leaves these only where it read the whole organisation.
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
    // A fee that several jobs were given is one fee. Any other is this repository's own.
    for (const [agent, fees] of Object.entries(shared?.costs ?? {}))
      if (!isDeepStrictEqual(fees, loaded.shared?.costs?.[agent])) config.costs = { [agent]: fees, ...config.costs };
    const { spending } = await files.spendingOf(ledger, [place]);
    // Fees are shared out afresh, over the repositories that are here. Runs beside a clone's ledger are an earlier one's.
    const own =
      ledger.source === "clone" ? { ...noSpending(), bills: spending.bills } : { ...spending, rollUp: undefined };
    loaded.repositories.push({ ledger, config, spending: own, parkedPaths: [] });
  }
}

/** A job's ledger held against the branch, which a report may have written since it ran. Committing erases nothing of that. */
async function reconciled(data: LoadedRepository, branch: RepositoryFiles): Promise<LoadedRepository> {
  const { repository, scannedOn } = data.ledger;
  const own = data.spending ?? noSpending();
  const { stored, spending, spendingPaths } = await branch.find(data.ledger, repositoryFolder(repository), {
    replaceDamaged: true,
  });
  const missedRuns = takeInParked(data.ledger, stored?.ledger.parked ?? []);
  const theirs = stored?.ledger.scannedOn ?? "";
  const ledger = stored && (theirs > scannedOn || (theirs === scannedOn && missedRuns)) ? stored.ledger : data.ledger;
  const bills = spending.bills.length > 0 ? spending.bills : own.bills;
  const parked = [...(await branch.parkedOf(ledger))];
  return {
    ...data,
    ledger,
    stored,
    spending: { ...mergeSpending(spending, own), bills, rollUp: undefined },
    spendingPaths,
    parkedPaths: parked.filter(([, file]) => isAlreadyParked(ledger.parked, file)).map(([path]) => path),
  };
}
