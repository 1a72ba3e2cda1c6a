import { existsSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { isAlreadyParked } from "../../ledger/parked.js";
import { PRIVATE_IN_PUBLIC, Site } from "../../load/github-access.js";
import type { Gathered } from "../../load/load.js";
import type { ShelvedBook } from "../../load/repository-loader.js";
import type { Unread } from "../../measure/completeness.js";
import { LEDGER_FILE, SUMMARY_FILE } from "../../model/files.js";
import { sameRepository } from "../../model/repository-name.js";
import { FolderStore } from "../../store/folder.js";
import { listedIn, readLedger, Shelf } from "../../store/ledger-finder.js";
import { textOf } from "../../store/store.js";
import { ascending } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { windowEnding } from "../../util/time.js";
import { POLICY_FILE, parsePolicy } from "./files.js";
import { outFolder, publishReport } from "./publish.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (!options.from) throw new UserError("combine needs from: the folders that the jobs wrote with out.");
  const gathered: Gathered = {
    books: [],
    unread: [],
    window: windowEnding(context.now, options["window-days"]),
    evidence: options["revert-evidence"],
    isRollUp: true,
  };
  for (const folder of options.from) await readParts(folder, gathered);
  if (gathered.books.length + gathered.unread.length === 0) {
    throw new UserError(
      `from: there is no ${LEDGER_FILE} under ${options.from.join(", ")}. Download the jobs' artifacts there first.`,
    );
  }
  // A repository that two jobs scanned counts once, by its later ledger.
  const latest = new Map(
    gathered.books
      .toSorted(ascending(({ ledger }) => ledger.scannedOn))
      .map((book) => [book.ledger.repository.toLowerCase(), book]),
  );
  gathered.books = [...latest].sort(ascending(([name]) => name)).map(([, book]) => book);

  const out = outFolder(options, context);
  const needsGitHub = out === undefined || options.repositories?.some((name) => name.endsWith("/*"));
  const site = needsGitHub ? await Site.open(options, context) : undefined;
  // A job that died uploaded nothing, so only the list of what was expected can show that it is missing.
  const expected = (options.repositories && (await site?.names())) ?? options.repositories ?? [];
  const missing = [
    ...gathered.unread,
    ...expected.map((name): Unread => ({ name, error: "no job delivered its ledger." })),
  ];
  gathered.unread = missing.filter(
    ({ name }, index) =>
      !latest.has(name.toLowerCase()) && missing.findIndex((other) => sameRepository(other.name, name)) === index,
  );

  if (out !== undefined || !site) return publishReport(gathered, new FolderStore(out ?? ""), options, context);
  await prepareCommit(site, gathered);
  return publishReport(gathered, await site.store(), options, context);
}

async function readParts(folder: string, gathered: Gathered): Promise<void> {
  if (!existsSync(folder))
    throw new UserError(`from: there is no folder ${folder}. Download the jobs' artifacts there first.`);
  const store = new FolderStore(folder);
  const text = async (path: string): Promise<string | undefined> => textOf((await store.read([path])).get(path));
  for (const path of globSync(`**/${SUMMARY_FILE}`, { cwd: folder }).sort()) {
    for (const { name, error } of listedIn(await text(path))) if (error) gathered.unread.push({ name, error });
  }
  for (const path of globSync(`**/${LEDGER_FILE}`, { cwd: folder }).sort()) {
    const place = posix.dirname(path);
    const { ledger } = await readLedger(store, place, (await text(path)) ?? "");
    const policyPath = posix.join(place, POLICY_FILE);
    const { config, shared } = parsePolicy(await text(policyPath), store.describe(policyPath));
    gathered.shared ??= shared;
    gathered.books.push({ ledger, config, parkedPaths: [] });
  }
}

/** Keeps private data out of a public repository, and finds the parked files that the jobs took in. */
async function prepareCommit(site: Site, gathered: Gathered): Promise<void> {
  const store = await site.store();
  if (!store) return;
  const isPublishable = ({ ledger }: ShelvedBook): boolean => store.repository.private || !ledger.private;
  if (!gathered.books.every(isPublishable))
    gathered.unread.push({ name: "a private repository", error: PRIVATE_IN_PUBLIC });
  gathered.books = gathered.books.filter(isPublishable);

  const parked = [...(await (await Shelf.open(store)).parked())];
  for (const book of gathered.books) {
    const { ledger } = book;
    book.parkedPaths = parked.filter(([, file]) => file && isAlreadyParked(ledger.parked, file)).map(([path]) => path);
  }
}
