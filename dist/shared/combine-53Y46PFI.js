import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-HISCWNI4.js";
import "./chunk-QAMEXMP5.js";
import "./chunk-SDMBHO56.js";
import "./chunk-UEZVQDMI.js";
import "./chunk-ABEGL3UU.js";
import "./chunk-GBWJWLN7.js";
import "./chunk-IIGJO3ZG.js";
import "./chunk-R6PADGD6.js";
import "./chunk-N2OYYZMS.js";
import "./chunk-7NWAHWY6.js";
import "./chunk-2DMAYKBU.js";
import "./chunk-LQFR46OV.js";
import "./chunk-DQW3K3RT.js";
import {
  putUnder,
  readFolders,
  withoutPrivate
} from "./chunk-BEILHBIR.js";
import "./chunk-35N63Z4Y.js";
import {
  GitHubAccess,
  isAlreadyParked,
  repositoryFolder,
  takeInParked,
  withDays
} from "./chunk-47Z4RGQT.js";
import "./chunk-OV7C7SUB.js";
import "./chunk-IS2GVX6C.js";
import "./chunk-VNPUIHI3.js";
import "./chunk-KFCYHGJK.js";
import {
  readLocalConfig
} from "./chunk-VARMPOWI.js";
import "./chunk-7N36DN26.js";
import "./chunk-OFPJOPCG.js";
import "./chunk-D7MCBCRZ.js";
import "./chunk-NP3WRDSS.js";
import "./chunk-3LZFPCVK.js";
import "./chunk-LKONKTPW.js";
import "./chunk-SJXHJXC4.js";
import "./chunk-5SLZ7ZDM.js";
import "./chunk-CJT7ERQ3.js";
import "./chunk-G4AHFRAQ.js";
import {
  mergeSpending,
  noSpending
} from "./chunk-WH2T2HV2.js";
import "./chunk-UMEJXRB2.js";
import "./chunk-7KKQ24RU.js";
import "./chunk-GHJENKY7.js";
import "./chunk-2JOGQLJW.js";
import {
  isWholeOwner,
  sameRepository
} from "./chunk-5PSXJDA7.js";
import "./chunk-R2RZ24HT.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-4DPCOUAP.js";
import "./chunk-VP3VZUDB.js";
import "./chunk-G55PF5ON.js";
import {
  UserError
} from "./chunk-ACDDX23C.js";
import "./chunk-PWATMPGN.js";

// src/commands/report/combine.ts
async function run(options, context) {
  if (!options.from) throw new UserError("combine needs from: the folders that the jobs wrote with out.");
  const loaded = await readFolders(options.from, options, context, "Download the jobs' artifacts there first.");
  for (const { spending } of loaded.repositories) if (spending) spending.rollUp = void 0;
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
