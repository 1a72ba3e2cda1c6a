import { readLocalConfig } from "../../collect/config/local.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { isAlreadyParked, takeInParked } from "../../ledger/parked.js";
import { mergeSpending } from "../../ledger/spending.js";
import { withDays } from "../../ledger/spending-bills.js";
import { putUnder, readFolders } from "../../load/folders.js";
import { GitHubAccess } from "../../load/github-access.js";
import type { LoadedRepository } from "../../load/loaded.js";
import { withoutPrivate } from "../../load/loader.js";
import { repositoryFolder } from "../../model/files.js";
import type { Unread } from "../../model/measure-input.js";
import { isWholeOwner, sameRepository } from "../../model/repository-name.js";
import { noSpending } from "../../model/spending.js";
import type { RepositoryFiles } from "../../store/repository-files.js";
import { UserError } from "../../util/errors.js";
import { mayCommit, outFolder, publishReport } from "./publish.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (!options.from) throw new UserError("combine needs from: the folders that the jobs wrote with out.");
  const loaded = await readFolders(options.from, options, context, "Download the jobs' artifacts there first.");
  // Fees are shared out afresh, over the repositories that are here.
  for (const { spending } of loaded.repositories) if (spending) spending.rollUp = undefined;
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

/** Merges a job's data with the branch's, which a report may have updated since, so that committing loses nothing. */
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
