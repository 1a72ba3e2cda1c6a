import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  mayCommit,
  outFolder,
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
  Loader,
  linesFromGitHub,
  loadClone
} from "./chunk-3KF7BYLI.js";
import {
  readRuns
} from "./chunk-B6BDDKHE.js";
import {
  FolderStore
} from "./chunk-SYS6JG2I.js";
import "./chunk-SK3RRDR4.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-52E5COGL.js";
import "./chunk-5A443WFD.js";
import "./chunk-QWQYO53J.js";
import "./chunk-XFIGVUWQ.js";
import "./chunk-HTZS3WDB.js";
import {
  DamagedLedger,
  inTheWay,
  parseLedger
} from "./chunk-D6QMO25C.js";
import {
  GitHubAccess,
  LedgerChanged,
  textOf
} from "./chunk-6W5TCWTU.js";
import "./chunk-J5EHSHNB.js";
import "./chunk-WBOINHDU.js";
import "./chunk-YF3FAVNC.js";
import "./chunk-6MGWO5DL.js";
import "./chunk-7DGD6GAK.js";
import "./chunk-B63SRQLW.js";
import {
  keepHeapSmall
} from "./chunk-FIZX2B7G.js";
import "./chunk-AZNIRG2T.js";
import {
  LEDGER_FILE
} from "./chunk-T23VJVZF.js";
import "./chunk-TPV6XLMF.js";
import "./chunk-2JOGQLJW.js";
import "./chunk-JMGF7WPL.js";
import "./chunk-O3POLL5P.js";
import "./chunk-RXWPWVC3.js";
import {
  sameRepository
} from "./chunk-KPEDXU6C.js";
import "./chunk-LOSRAS34.js";
import "./chunk-XWM22EZF.js";
import "./chunk-XSDNJ572.js";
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
