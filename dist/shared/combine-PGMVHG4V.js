import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  POLICY_FILE,
  mayCommit,
  outFolder,
  parsePolicy,
  publishReport
} from "./chunk-OLH3SXGV.js";
import "./chunk-67PJ7PRQ.js";
import "./chunk-LPNQL6XD.js";
import "./chunk-E473PWE6.js";
import "./chunk-ALY4UVTS.js";
import "./chunk-6FF4TZWU.js";
import "./chunk-E5Q6WA6Y.js";
import "./chunk-FYI24IFM.js";
import "./chunk-R6PADGD6.js";
import "./chunk-DQW3K3RT.js";
import "./chunk-2AUVSAE2.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-S4YT4QDK.js";
import "./chunk-VSFKXGF3.js";
import {
  hideFolders,
  withoutPrivate
} from "./chunk-U6JJCYDA.js";
import {
  FolderStore
} from "./chunk-HVVOCZIL.js";
import {
  GitHubAccess,
  LEDGER_FILE,
  RepositoryFiles,
  SUMMARY_FILE,
  isAlreadyParked,
  repositoryFolder,
  takeInParked,
  withDays
} from "./chunk-DBMUEZTA.js";
import "./chunk-MRY3RLOL.js";
import {
  windowOf
} from "./chunk-5PS65RHU.js";
import "./chunk-LVZDREQS.js";
import {
  globSync
} from "./chunk-KFCYHGJK.js";
import {
  readLocalConfig
} from "./chunk-YQ3FLGQE.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-MW4UINLG.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-PXIKFWI6.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-QFKGTTYL.js";
import {
  inherit
} from "./chunk-WXDX7KJC.js";
import "./chunk-G4AHFRAQ.js";
import {
  BILLS_FILE,
  mergeSpending,
  noSpending
} from "./chunk-APO2M4UV.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-JAQ3C23H.js";
import "./chunk-BJ2U34HS.js";
import "./chunk-2JOGQLJW.js";
import {
  isSameRepository,
  isWholeOwner,
  sameRepository
} from "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-QRIUBOET.js";
import "./chunk-AVMLCNGB.js";
import {
  ascending
} from "./chunk-G55PF5ON.js";
import {
  UserError
} from "./chunk-64FP3AZF.js";
import "./chunk-PWATMPGN.js";

// src/commands/report/combine.ts
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
async function run(options, context) {
  const loaded = await readAllParts(options, context);
  const out = outFolder(options, context);
  const hasRemoteConfig = options.config !== void 0 && context.surface === "action";
  const needsGitHub = out === void 0 || hasRemoteConfig || options.repositories?.some(isWholeOwner);
  const given = needsGitHub ? await GitHubAccess.open(options, context) : void 0;
  if (options.config) putUnder(await (given?.config() ?? readLocalConfig(options.config)), loaded);
  const expected = (options.repositories && await given?.names()) ?? options.repositories ?? [];
  const missing = [
    ...loaded.unread,
    ...expected.map((name) => ({ name, error: "no job delivered its ledger." }))
  ];
  const delivered = new Set(loaded.repositories.map(({ ledger }) => ledger.repository.toLowerCase()));
  loaded.unread = missing.filter(
    ({ name }, index) => !delivered.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index
  );
  const billed = await (await given?.files())?.organisationBills(options.repositories);
  loaded.organisationBills = withDays(loaded.organisationBills ?? [], billed?.organisationBills ?? []).days;
  loaded.unplacedBills = billed?.unplacedBills;
  if (!given || out || !mayCommit(options)) return publishReport(loaded, out, options, context);
  return given.update(async (access, isLastAttempt) => {
    const [publishable, files] = [await withoutPrivate(loaded, access), await access.filesToWrite()];
    const repositories = [];
    for (const data of publishable.repositories) repositories.push(await reconciled(data, files));
    return publishReport({ ...publishable, repositories }, files, options, context, !isLastAttempt);
  });
}
function putUnder(shared, loaded) {
  loaded.shared = shared;
  for (const data of loaded.repositories) {
    data.config = inherit(shared, data.config);
    hideFolders(data);
  }
}
async function readAllParts(options, context) {
  if (!options.from) throw new UserError("combine needs from: the folders that the jobs wrote with out.");
  const loaded = {
    repositories: [],
    unread: [],
    window: windowOf(options, context),
    evidence: options["revert-evidence"],
    isRollUp: true
  };
  for (const folder of options.from) await readParts(folder, loaded);
  if (loaded.repositories.length + loaded.unread.length === 0) {
    throw new UserError(
      `from: there is no ${LEDGER_FILE} under ${options.from.join(", ")}. Download the jobs' artifacts there first.`
    );
  }
  const latest = [];
  for (const data of loaded.repositories.toSorted(ascending(({ ledger }) => ledger.scannedOn))) {
    const index = latest.findIndex(({ ledger }) => isSameRepository(ledger, data.ledger));
    const [earlier] = index < 0 ? [] : latest.splice(index, 1);
    takeInParked(data.ledger, earlier?.ledger.parked ?? []);
    latest.push(data);
  }
  return { ...loaded, repositories: latest.sort(ascending(({ ledger }) => ledger.repository.toLowerCase())) };
}
async function readParts(folder, loaded) {
  if (!existsSync(folder))
    throw new UserError(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
  const files = new RepositoryFiles(new FolderStore(folder));
  const placesOf = (name) => globSync(`**/${name}`, { cwd: folder }).sort().map(posix.dirname);
  for (const place of placesOf(SUMMARY_FILE)) {
    for (const { name, error } of await files.listedIn(place)) if (error) loaded.unread.push({ name, error });
  }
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
    for (const [agent, fees] of Object.entries(shared?.costs ?? {}))
      if (!isDeepStrictEqual(fees, loaded.shared?.costs?.[agent])) config.costs = { [agent]: fees, ...config.costs };
    const { spending } = await files.spendingOf(ledger, [place]);
    const own = ledger.source === "clone" ? { ...noSpending(), bills: spending.bills } : { ...spending, rollUp: void 0 };
    loaded.repositories.push({ ledger, config, spending: own, parkedPaths: [] });
  }
}
async function reconciled(data, branch) {
  const { repository, scannedOn } = data.ledger;
  const own = data.spending ?? noSpending();
  const { stored, spending, spendingPaths } = await branch.find(data.ledger, repositoryFolder(repository), {
    replaceDamaged: true
  });
  const missedRuns = takeInParked(data.ledger, stored?.ledger.parked ?? []);
  const theirs = stored?.ledger.scannedOn ?? "";
  const ledger = stored && (theirs > scannedOn || theirs === scannedOn && missedRuns) ? stored.ledger : data.ledger;
  const bills = spending.bills.length > 0 ? spending.bills : own.bills;
  const parked = [...await branch.parkedOf(ledger)];
  return {
    ...data,
    ledger,
    stored,
    spending: { ...mergeSpending(spending, own), bills, rollUp: void 0 },
    spendingPaths,
    parkedPaths: parked.filter(([, file]) => isAlreadyParked(ledger.parked, file)).map(([path]) => path)
  };
}
export {
  run
};
