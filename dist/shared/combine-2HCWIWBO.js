import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  POLICY_FILE,
  mayCommit,
  outFolder,
  parsePolicy,
  publishReport
} from "./chunk-D52NW6RG.js";
import "./chunk-LUEZGCT7.js";
import "./chunk-K2WMJZ65.js";
import "./chunk-FYFSDRVI.js";
import "./chunk-M3SNV2TE.js";
import "./chunk-QVRVOZYU.js";
import "./chunk-56AWZ6EU.js";
import "./chunk-KE5LPM4I.js";
import "./chunk-FHEFJHJK.js";
import "./chunk-ZLY6OD5W.js";
import "./chunk-CX76UMVU.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import "./chunk-U3QE3AXC.js";
import {
  FolderStore,
  windowOf,
  withoutPrivate
} from "./chunk-34TYZMKF.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import {
  globSync
} from "./chunk-WZWQMYNA.js";
import "./chunk-ERQMBUQS.js";
import "./chunk-FV73SSJL.js";
import {
  GitHubAccess,
  LEDGER_FILE,
  RepositoryFiles,
  SUMMARY_FILE,
  isAlreadyParked,
  mergeSpending,
  repositoryFolder,
  takeInParked
} from "./chunk-OVDSAQ5S.js";
import "./chunk-VBI7NWNA.js";
import "./chunk-WBOINHDU.js";
import "./chunk-2ELTRP6K.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-CRFOBH7V.js";
import {
  noSpending
} from "./chunk-CJG7RRFS.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OWXUA4TX.js";
import {
  ascending
} from "./chunk-RXWPWVC3.js";
import {
  isSameRepository,
  sameRepository
} from "./chunk-YZBF5XUL.js";
import "./chunk-OKCVFTDY.js";
import "./chunk-XWM22EZF.js";
import "./chunk-XSDNJ572.js";
import {
  UserError
} from "./chunk-RU7QXEW3.js";

// src/commands/report/combine.ts
import { existsSync } from "node:fs";
import { posix } from "node:path";
async function run(options, context) {
  const loaded = await readAllParts(options, context);
  const out = outFolder(options, context);
  const needsGitHub = out === void 0 || options.repositories?.some((name) => name.endsWith("/*"));
  const given = needsGitHub ? await GitHubAccess.open(options, context) : void 0;
  const expected = (options.repositories && await given?.names()) ?? options.repositories ?? [];
  const missing = [
    ...loaded.unread,
    ...expected.map((name) => ({ name, error: "no job delivered its ledger." }))
  ];
  const delivered = new Set(loaded.repositories.map(({ ledger }) => ledger.repository.toLowerCase()));
  loaded.unread = missing.filter(
    ({ name }, index) => !delivered.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index
  );
  if (!given || out || !mayCommit(options)) return publishReport(loaded, out, options, context);
  return given.update(async (access, isLastAttempt) => {
    const [publishable, files] = [await withoutPrivate(loaded, access), await access.filesToWrite()];
    const repositories = [];
    for (const data of publishable.repositories) repositories.push(await reconciled(data, files));
    return publishReport({ ...publishable, repositories }, files, options, context, !isLastAttempt);
  });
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
  for (const place of placesOf(LEDGER_FILE)) {
    const ledger = (await files.ledgerIn(place))?.ledger;
    if (!ledger) continue;
    const policyPath = posix.join(place, POLICY_FILE);
    const { config, shared } = parsePolicy(await files.text(policyPath), files.store.describe(policyPath));
    loaded.shared ??= shared;
    const { spending } = await files.spendingOf(ledger, ledger.source === "clone" ? [] : [place]);
    loaded.repositories.push({ ledger, config, spending: { ...spending, rollUp: void 0 }, parkedPaths: [] });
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
