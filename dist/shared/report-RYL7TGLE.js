import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  gather,
  gatherClone
} from "./chunk-47RVMWL2.js";
import "./chunk-WAXUBLDE.js";
import "./chunk-ZWHGONGC.js";
import {
  outFolder,
  publishReport
} from "./chunk-2CYAAQSG.js";
import "./chunk-ALFISJZN.js";
import "./chunk-UFOFCSMO.js";
import "./chunk-7O45TGHT.js";
import "./chunk-B63SRQLW.js";
import {
  FolderStore
} from "./chunk-BLWAR5BA.js";
import {
  DamagedLedger,
  LEDGER_FILE,
  LedgerChanged,
  Site,
  parseLedger,
  textOf
} from "./chunk-C6QCDRC4.js";
import "./chunk-RL7CFISD.js";
import "./chunk-E5ZSPKOT.js";
import "./chunk-RYT6FYV3.js";
import "./chunk-FRHW5M5D.js";
import "./chunk-RUTCGQDU.js";
import "./chunk-CR7DLNAY.js";
import "./chunk-FO22RIXH.js";
import "./chunk-BZHPVJSR.js";
import "./chunk-323M5II5.js";
import "./chunk-4LKPBSUP.js";

// src/commands/report.ts
var ATTEMPTS = 3;
async function run(options, context) {
  const out = outFolder(options, context);
  const folder = out === void 0 ? void 0 : new FolderStore(out);
  if (options.git) {
    if (folder && !options["dry-run"]) await checkReplaceable(folder, options);
    return publishReport(await gatherClone(options.git, options, context), folder, options, context);
  }
  let site = await Site.open(options, context);
  for (let attempt = 1; ; attempt++) {
    const gathered = await gather(site, options, context, { commits: !folder, folder });
    try {
      const store = folder ?? (gathered.books.length > 0 ? await site.store() : void 0);
      return await publishReport(gathered, store, options, context, attempt < ATTEMPTS);
    } catch (error) {
      if (!(error instanceof LedgerChanged)) throw error;
      site = site.refreshed();
    }
  }
}
async function checkReplaceable(folder, { rebuild }) {
  const text = textOf((await folder.read([LEDGER_FILE])).get(LEDGER_FILE));
  try {
    if (text !== void 0) parseLedger(text, folder.describe(LEDGER_FILE));
  } catch (error) {
    if (!(rebuild && error instanceof DamagedLedger)) throw error;
  }
}
export {
  run
};
