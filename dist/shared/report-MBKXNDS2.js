import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loadClone,
  loadFromGitHub
} from "./chunk-NPI73FYK.js";
import "./chunk-JDS62YQ7.js";
import "./chunk-G4AHFRAQ.js";
import {
  outFolder,
  publishReport
} from "./chunk-T5GUOXCM.js";
import "./chunk-AZ67TKG4.js";
import "./chunk-3MZG2AWX.js";
import "./chunk-SYXU5KZI.js";
import "./chunk-NLR6NR3E.js";
import "./chunk-H5RXAXXX.js";
import "./chunk-CBSDFCR4.js";
import "./chunk-B63SRQLW.js";
import "./chunk-6ZRD4WMG.js";
import {
  FolderStore
} from "./chunk-HQ6DUDFK.js";
import {
  DamagedLedger,
  GitHubAccess,
  LEDGER_FILE,
  LedgerChanged,
  parseLedger,
  textOf
} from "./chunk-MTINTERK.js";
import "./chunk-M4DJYSQ4.js";
import "./chunk-EHMPTA46.js";
import "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import "./chunk-6KE5KV7M.js";

// src/commands/report/report.ts
var ATTEMPTS = 3;
async function run(options, context) {
  const out = outFolder(options, context);
  const folder = out === void 0 ? void 0 : new FolderStore(out);
  if (options.git) {
    if (folder && !options["dry-run"]) await checkReplaceable(folder, options);
    return publishReport(await loadClone(options.git, options, context), folder, options, context);
  }
  let access = await GitHubAccess.open(options, context);
  for (let attempt = 1; ; attempt++) {
    const loaded = await loadFromGitHub(access, options, context, { commits: !folder, folder });
    try {
      const store = folder ?? (loaded.repositories.length > 0 ? await access.store() : void 0);
      return await publishReport(loaded, store, options, context, attempt < ATTEMPTS);
    } catch (error) {
      if (!(error instanceof LedgerChanged)) throw error;
      access = access.refreshed();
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
