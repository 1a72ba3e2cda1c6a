import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  POLICY_FILE,
  mayCommit,
  outFolder,
  parsePolicy,
  publishReport
} from "./chunk-KACSDOET.js";
import "./chunk-3TDYB57O.js";
import "./chunk-5BIPVJFN.js";
import "./chunk-L56BSAMG.js";
import "./chunk-HZAZLFDE.js";
import "./chunk-LRQYXXBE.js";
import "./chunk-56AWZ6EU.js";
import "./chunk-IL5V7IEF.js";
import "./chunk-3KKMRAET.js";
import "./chunk-ZLY6OD5W.js";
import "./chunk-ITRK25TV.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  spendingIn,
  windowOf,
  withStoredSpending
} from "./chunk-B6BDDKHE.js";
import {
  FolderStore
} from "./chunk-SYS6JG2I.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-52E5COGL.js";
import {
  globSync
} from "./chunk-WZWQMYNA.js";
import "./chunk-5A443WFD.js";
import {
  withoutPrivate
} from "./chunk-HTZS3WDB.js";
import {
  LedgerFinder,
  isAbout,
  listedIn,
  readLedger
} from "./chunk-D6QMO25C.js";
import {
  GitHubAccess,
  textOf
} from "./chunk-6W5TCWTU.js";
import "./chunk-J5EHSHNB.js";
import "./chunk-WBOINHDU.js";
import "./chunk-YF3FAVNC.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-AZNIRG2T.js";
import {
  LEDGER_FILE,
  SUMMARY_FILE,
  isAlreadyParked,
  repositoryFolder,
  takeInParked
} from "./chunk-T23VJVZF.js";
import "./chunk-TPV6XLMF.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-O3POLL5P.js";
import {
  ascending
} from "./chunk-RXWPWVC3.js";
import {
  sameRepository
} from "./chunk-KPEDXU6C.js";
import "./chunk-LOSRAS34.js";
import "./chunk-XWM22EZF.js";
import "./chunk-XSDNJ572.js";
import {
  UserError
} from "./chunk-RU7QXEW3.js";

// src/commands/report/combine.ts
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
async function run(options, context) {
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
  const latest = /* @__PURE__ */ new Map();
  for (const data of loaded.repositories.toSorted(ascending(({ ledger }) => ledger.scannedOn))) {
    const name = data.ledger.repository.toLowerCase();
    takeInParked(data.ledger, latest.get(name)?.ledger.parked ?? []);
    latest.set(name, data);
  }
  loaded.repositories = [...latest].sort(ascending(([name]) => name)).map(([, data]) => data);
  const out = outFolder(options, context);
  const needsGitHub = out === void 0 || options.repositories?.some((name) => name.endsWith("/*"));
  const access = needsGitHub ? await GitHubAccess.open(options, context) : void 0;
  const expected = (options.repositories && await access?.names()) ?? options.repositories ?? [];
  const missing = [
    ...loaded.unread,
    ...expected.map((name) => ({ name, error: "no job delivered its ledger." }))
  ];
  loaded.unread = missing.filter(
    ({ name }, index) => !latest.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index
  );
  const store = out === void 0 && mayCommit(options) ? await access?.store() : void 0;
  if (!access || !store)
    return publishReport(loaded, out === void 0 ? void 0 : new FolderStore(out), options, context);
  const publishable = await withoutPrivate(loaded, access);
  await reconcile(publishable, await LedgerFinder.open(store));
  return publishReport(publishable, store, options, context);
}
async function readParts(folder, loaded) {
  if (!existsSync(folder))
    throw new UserError(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
  const store = new FolderStore(folder);
  const text = async (path) => textOf((await store.read([path])).get(path));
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
async function reconcile({ repositories }, branch) {
  const parked = [...await branch.parked()];
  for (const data of repositories) {
    const { repository: name, repositoryId: id, scannedOn } = data.ledger;
    const { stored } = await branch.find({ id, name, askedAs: name }, repositoryFolder(name), { replaceDamaged: true });
    const missedRuns = takeInParked(data.ledger, stored?.ledger.parked ?? []);
    const theirs = stored?.ledger.scannedOn ?? "";
    if (stored && (theirs > scannedOn || theirs === scannedOn && missedRuns)) data.ledger = stored.ledger;
    data.stored = stored;
    Object.assign(data, withStoredSpending(data, branch.spending));
    data.parkedPaths = parked.filter(
      ([, file]) => file && isAbout(file, { id, name, askedAs: name }) && isAlreadyParked(data.ledger.parked, file)
    ).map(([path]) => path);
  }
}
export {
  run
};
