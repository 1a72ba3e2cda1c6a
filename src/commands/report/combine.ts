import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { windowOf } from "../../interface/window.js";
import { isAlreadyParked, takeInParked } from "../../ledger/parked.js";
import { GitHubAccess } from "../../load/github-access.js";
import type { Loaded, LoadedRepository } from "../../load/loaded.js";
import { withoutPrivate } from "../../load/privacy.js";
import { spendingIn, withStoredSpending } from "../../load/spending.js";
import { LEDGER_FILE, repositoryFolder, SUMMARY_FILE } from "../../model/files.js";
import type { Unread } from "../../model/measure-input.js";
import { sameRepository } from "../../model/repository-name.js";
import { FolderStore } from "../../store/folder.js";
import { isAbout, LedgerFinder, listedIn, readLedger } from "../../store/ledger-finder.js";
import { textOf } from "../../store/store.js";
import { ascending } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { POLICY_FILE, parsePolicy } from "./files.js";
import { mayCommit, outFolder, publishReport } from "./publish.js";

export async function run(options: Options, context: Context): Promise<Result> {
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
  const latest = new Map<string, LoadedRepository>();
  for (const data of loaded.repositories.toSorted(ascending(({ ledger }) => ledger.scannedOn))) {
    const name = data.ledger.repository.toLowerCase();
    takeInParked(data.ledger, latest.get(name)?.ledger.parked ?? []);
    latest.set(name, data);
  }
  loaded.repositories = [...latest].sort(ascending(([name]) => name)).map(([, data]) => data);

  const out = outFolder(options, context);
  const needsGitHub = out === undefined || options.repositories?.some((name) => name.endsWith("/*"));
  const access = needsGitHub ? await GitHubAccess.open(options, context) : undefined;
  // A job that died uploaded nothing, so only the list of what was expected can show that it is missing.
  const expected = (options.repositories && (await access?.names())) ?? options.repositories ?? [];
  const missing = [
    ...loaded.unread,
    ...expected.map((name): Unread => ({ name, error: "no job delivered its ledger." })),
  ];
  loaded.unread = missing.filter(
    ({ name }, index) =>
      !latest.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index,
  );

  const store = out === undefined && mayCommit(options) ? await access?.store() : undefined;
  if (!access || !store)
    return publishReport(loaded, out === undefined ? undefined : new FolderStore(out), options, context);
  const publishable = await withoutPrivate(loaded, access);
  await reconcile(publishable, await LedgerFinder.open(store));
  return publishReport(publishable, store, options, context);
}

async function readParts(folder: string, loaded: Loaded): Promise<void> {
  if (!existsSync(folder))
    throw new UserError(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
  const store = new FolderStore(folder);
  const text = async (path: string): Promise<string | undefined> => textOf((await store.read([path])).get(path));
  for (const path of globSync(`**/${SUMMARY_FILE}`, { cwd: folder }).sort()) {
    for (const { name, error } of listedIn(await text(path))) if (error) loaded.unread.push({ name, error });
  }
  for (const path of globSync(`**/${LEDGER_FILE}`, { cwd: folder }).sort()) {
    const place = posix.dirname(path);
    const { ledger } = await readLedger(store, place, readFileSync(store.describe(path)));
    const policyPath = posix.join(place, POLICY_FILE);
    const { config, shared } = parsePolicy(await text(policyPath), store.describe(policyPath));
    loaded.shared ??= shared;
    loaded.repositories.push({ ledger, config, spending: await spendingIn(store, place, ledger), parkedPaths: [] });
  }
}

/** Holds the jobs' ledgers against the branch, which a report may have written since they ran. */
async function reconcile({ repositories }: Loaded, branch: LedgerFinder): Promise<void> {
  const parked = [...(await branch.parked())];
  for (const data of repositories) {
    const { repository: name, repositoryId: id, scannedOn } = data.ledger;
    const { stored } = await branch.find({ id, name, askedAs: name }, repositoryFolder(name), { replaceDamaged: true });
    const missedRuns = takeInParked(data.ledger, stored?.ledger.parked ?? []);
    const theirs = stored?.ledger.scannedOn ?? "";
    if (stored && (theirs > scannedOn || (theirs === scannedOn && missedRuns))) data.ledger = stored.ledger;
    data.stored = stored;
    Object.assign(data, withStoredSpending(data, branch.spending));
    data.parkedPaths = parked
      .filter(
        ([, file]) => file && isAbout(file, { id, name, askedAs: name }) && isAlreadyParked(data.ledger.parked, file),
      )
      .map(([path]) => path);
  }
}
