import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  gather,
  gatherClone
} from "./chunk-XWIQAO5B.js";
import "./chunk-6Q5OL6OE.js";
import "./chunk-G4AHFRAQ.js";
import {
  outFolder,
  publishReport
} from "./chunk-DFY55ON4.js";
import "./chunk-HRMO6YRO.js";
import "./chunk-SSBCYVZX.js";
import "./chunk-SYXU5KZI.js";
import "./chunk-NLR6NR3E.js";
import "./chunk-FP72PUUO.js";
import "./chunk-TQGAVOP7.js";
import "./chunk-B63SRQLW.js";
import "./chunk-GHQW4A7D.js";
import {
  FolderStore
} from "./chunk-OENAJQS3.js";
import {
  DamagedLedger,
  LEDGER_FILE,
  LedgerChanged,
  Site,
  parseLedger,
  textOf
} from "./chunk-PBU7YJDI.js";
import "./chunk-VYV4C7N3.js";
import "./chunk-EHMPTA46.js";
import "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-LWZAADW5.js";
import "./chunk-2AH7A6HV.js";
import "./chunk-GGEJIBX4.js";
import "./chunk-6KE5KV7M.js";

// src/commands/report/report.ts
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
