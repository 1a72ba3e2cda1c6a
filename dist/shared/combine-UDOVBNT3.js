import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  POLICY_FILE,
  outFolder,
  parsePolicy,
  publishReport
} from "./chunk-DFY55ON4.js";
import "./chunk-HRMO6YRO.js";
import "./chunk-SSBCYVZX.js";
import "./chunk-SYXU5KZI.js";
import "./chunk-NLR6NR3E.js";
import "./chunk-FP72PUUO.js";
import {
  globSync
} from "./chunk-UF4DVCKY.js";
import "./chunk-TQGAVOP7.js";
import "./chunk-B63SRQLW.js";
import "./chunk-GHQW4A7D.js";
import {
  FolderStore
} from "./chunk-OENAJQS3.js";
import {
  LEDGER_FILE,
  PRIVATE_IN_PUBLIC,
  SUMMARY_FILE,
  Shelf,
  Site,
  isAlreadyParked,
  listedIn,
  readLedger,
  textOf
} from "./chunk-PBU7YJDI.js";
import {
  windowEnding
} from "./chunk-VYV4C7N3.js";
import "./chunk-EHMPTA46.js";
import {
  ascending
} from "./chunk-WAMMNGGD.js";
import "./chunk-2A3MJW33.js";
import "./chunk-QP3Y5T2N.js";
import {
  sameRepository
} from "./chunk-KPEDXU6C.js";
import "./chunk-LWZAADW5.js";
import "./chunk-2AH7A6HV.js";
import "./chunk-GGEJIBX4.js";
import {
  UserError
} from "./chunk-6KE5KV7M.js";

// src/commands/report/combine.ts
import { existsSync } from "node:fs";
import { posix } from "node:path";
async function run(options, context) {
  if (!options.from) throw new UserError("combine needs from: the folders that the jobs wrote with out.");
  const gathered = {
    books: [],
    unread: [],
    window: windowEnding(context.now, options["window-days"]),
    evidence: options["revert-evidence"],
    isRollUp: true
  };
  for (const folder of options.from) await readParts(folder, gathered);
  if (gathered.books.length + gathered.unread.length === 0) {
    throw new UserError(
      `from: there is no ${LEDGER_FILE} under ${options.from.join(", ")}. Download the jobs' artifacts there first.`
    );
  }
  const latest = new Map(
    gathered.books.toSorted(ascending(({ ledger }) => ledger.scannedOn)).map((book) => [book.ledger.repository.toLowerCase(), book])
  );
  gathered.books = [...latest].sort(ascending(([name]) => name)).map(([, book]) => book);
  const out = outFolder(options, context);
  const needsGitHub = out === void 0 || options.repositories?.some((name) => name.endsWith("/*"));
  const site = needsGitHub ? await Site.open(options, context) : void 0;
  const expected = (options.repositories && await site?.names()) ?? options.repositories ?? [];
  const missing = [
    ...gathered.unread,
    ...expected.map((name) => ({ name, error: "no job delivered its ledger." }))
  ];
  gathered.unread = missing.filter(
    ({ name }, index) => !latest.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index
  );
  if (out !== void 0 || !site) return publishReport(gathered, new FolderStore(out ?? ""), options, context);
  await prepareCommit(site, gathered);
  return publishReport(gathered, await site.store(), options, context);
}
async function readParts(folder, gathered) {
  if (!existsSync(folder))
    throw new UserError(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
  const store = new FolderStore(folder);
  const text = async (path) => textOf((await store.read([path])).get(path));
  for (const path of globSync(`**/${SUMMARY_FILE}`, { cwd: folder }).sort()) {
    for (const { name, error } of listedIn(await text(path))) if (error) gathered.unread.push({ name, error });
  }
  for (const path of globSync(`**/${LEDGER_FILE}`, { cwd: folder }).sort()) {
    const place = posix.dirname(path);
    const { ledger } = await readLedger(store, place, await text(path) ?? "");
    const policyPath = posix.join(place, POLICY_FILE);
    const { config, shared } = parsePolicy(await text(policyPath), store.describe(policyPath));
    gathered.shared ??= shared;
    gathered.books.push({ ledger, config, parkedPaths: [] });
  }
}
async function prepareCommit(site, gathered) {
  const store = await site.store();
  if (!store) return;
  const isPublishable = ({ ledger }) => store.repository.private || !ledger.private;
  if (!gathered.books.every(isPublishable))
    gathered.unread.push({ name: "a private repository", error: PRIVATE_IN_PUBLIC });
  gathered.books = gathered.books.filter(isPublishable);
  const parked = [...await (await Shelf.open(store)).parked()];
  for (const book of gathered.books) {
    const { ledger } = book;
    book.parkedPaths = parked.filter(([, file]) => file && isAlreadyParked(ledger.parked, file)).map(([path]) => path);
  }
}
export {
  run
};
