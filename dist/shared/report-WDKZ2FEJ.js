import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
  publishReport
} from "./chunk-IHM3KYHF.js";
import "./chunk-K2VNZ3YC.js";
import "./chunk-VCU6XKDY.js";
import "./chunk-DQS7BZI6.js";
import "./chunk-7UXLZYKG.js";
import "./chunk-AFLSWIOA.js";
import "./chunk-56AWZ6EU.js";
import "./chunk-IGIORUYS.js";
import "./chunk-NGXDQ5ZY.js";
import "./chunk-ZLY6OD5W.js";
import "./chunk-YYHWLVKV.js";
import "./chunk-R6PADGD6.js";
import "./chunk-F7GJOI7W.js";
import {
  Loader,
  keepHeapSmall,
  keepYoungHeapSmall,
  linesFromGitHub,
  loadClone
} from "./chunk-2OWKW2TP.js";
import {
  readRuns
} from "./chunk-PPRUUIX5.js";
import {
  FolderStore
} from "./chunk-LXA6GKT4.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-4M4DNYVC.js";
import "./chunk-3T26KQBE.js";
import "./chunk-D5WAJWRC.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-BNOT5SNW.js";
import {
  DamagedLedger,
  inTheWay,
  parseLedger
} from "./chunk-62X4YJ2B.js";
import {
  GitHubAccess,
  LedgerChanged,
  textOf
} from "./chunk-H27EDH2Y.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-4EV22GZX.js";
import "./chunk-VWVXL6ZF.js";
import "./chunk-LCGK4BUA.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import "./chunk-G4AHFRAQ.js";
import "./chunk-POIUGYR5.js";
import "./chunk-BSIH5UDB.js";
import {
  LEDGER_FILE
} from "./chunk-E7ZNVQNP.js";
import "./chunk-QYR4Q7NN.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-OGMUUB5L.js";
import "./chunk-V6X5V5W3.js";
import {
  sameRepository
} from "./chunk-KPEDXU6C.js";
import "./chunk-FTUCGHQZ.js";
import "./chunk-W6XXYCBX.js";
import "./chunk-XWM22EZF.js";
import "./chunk-NL3WW5U7.js";
import "./chunk-RU7QXEW3.js";

// src/commands/report/report.ts
var ATTEMPTS = 3;
async function run(options, context) {
  const out = outFolder(options, context);
  const folder = out === void 0 ? void 0 : new FolderStore(out);
  if (options.git) {
    const loaded = await loadClone(options.git, options, context);
    if (folder && !options["dry-run"]) await checkReplaceable(folder, loaded.repositories[0]?.ledger, options);
    return publishReport(loaded, folder, options, context);
  }
  keepHeapSmall();
  keepYoungHeapSmall();
  const commits = !folder && mayCommit(options);
  const startedAt = Date.now();
  let access = await GitHubAccess.open(options, context);
  for (let attempt = 1; ; attempt++) {
    const loaded = await new Loader(access, options, context, {
      commits,
      folder,
      writesFolder: !options["dry-run"]
    }).load();
    await linesFromGitHub(loaded, options, context, startedAt);
    await readRuns(loaded, access, options, context);
    try {
      const store = folder ?? (commits && loaded.repositories.length > 0 ? await access.store() : void 0);
      return await publishReport(loaded, store, options, context, attempt < ATTEMPTS);
    } catch (error) {
      if (!(error instanceof LedgerChanged)) throw error;
      access = access.refreshed();
    }
  }
}
async function checkReplaceable(folder, ledger, { rebuild }) {
  const text = textOf((await folder.read([LEDGER_FILE])).get(LEDGER_FILE));
  if (text === void 0) return;
  try {
    const { repository, source } = parseLedger(text, folder.describe(LEDGER_FILE)).ledger;
    if (!rebuild && (source === "github" || !sameRepository(repository, ledger?.repository ?? "")))
      throw inTheWay(folder, source === "github" ? `${repository}, read from GitHub` : repository);
  } catch (error) {
    if (!(rebuild && error instanceof DamagedLedger)) throw error;
  }
}
export {
  run
};
