import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  POLICY_FILE,
  outFolder,
  parsePolicy,
  publishReport
} from "./chunk-T5GUOXCM.js";
import "./chunk-AZ67TKG4.js";
import "./chunk-3MZG2AWX.js";
import "./chunk-SYXU5KZI.js";
import "./chunk-NLR6NR3E.js";
import {
  windowOf
} from "./chunk-H5RXAXXX.js";
import {
  globSync
} from "./chunk-UF4DVCKY.js";
import "./chunk-CBSDFCR4.js";
import "./chunk-B63SRQLW.js";
import "./chunk-6ZRD4WMG.js";
import {
  FolderStore
} from "./chunk-HQ6DUDFK.js";
import {
  GitHubAccess,
  LEDGER_FILE,
  LedgerFinder,
  PRIVATE_IN_PUBLIC,
  SUMMARY_FILE,
  isAlreadyParked,
  listedIn,
  readLedger,
  textOf
} from "./chunk-MTINTERK.js";
import "./chunk-M4DJYSQ4.js";
import "./chunk-EHMPTA46.js";
import {
  ascending
} from "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import {
  sameRepository
} from "./chunk-KPEDXU6C.js";
import "./chunk-R4K46HF4.js";
import "./chunk-ZK6C5H4X.js";
import "./chunk-UQUAVVVJ.js";
import {
  UserError
} from "./chunk-6KE5KV7M.js";

// src/commands/report/combine.ts
import { existsSync } from "node:fs";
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
  const latest = new Map(
    loaded.repositories.toSorted(ascending(({ ledger }) => ledger.scannedOn)).map((data) => [data.ledger.repository.toLowerCase(), data])
  );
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
  if (out !== void 0 || !access) return publishReport(loaded, new FolderStore(out ?? ""), options, context);
  await prepareCommit(access, loaded);
  return publishReport(loaded, await access.store(), options, context);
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
    const { ledger } = await readLedger(store, place, await text(path) ?? "");
    const policyPath = posix.join(place, POLICY_FILE);
    const { config, shared } = parsePolicy(await text(policyPath), store.describe(policyPath));
    loaded.shared ??= shared;
    loaded.repositories.push({ ledger, config, parkedPaths: [] });
  }
}
async function prepareCommit(access, loaded) {
  const store = await access.store();
  if (!store) return;
  const isPublishable = ({ ledger }) => store.repository.private || !ledger.private;
  if (!loaded.repositories.every(isPublishable))
    loaded.unread.push({ name: "a private repository", error: PRIVATE_IN_PUBLIC });
  loaded.repositories = loaded.repositories.filter(isPublishable);
  const parked = [...await (await LedgerFinder.open(store)).parked()];
  for (const data of loaded.repositories) {
    const { ledger } = data;
    data.parkedPaths = parked.filter(([, file]) => file && isAlreadyParked(ledger.parked, file)).map(([path]) => path);
  }
}
export {
  run
};
