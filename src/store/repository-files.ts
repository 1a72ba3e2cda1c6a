import { posix } from "node:path";
import * as z from "zod";
import { DamagedLedger, newsIn, parseArchive, parseLedger } from "../ledger/format.js";
import { type ParkedFile, parseParked } from "../ledger/parked.js";
import { mergeSpending, parseBills, parseSpending } from "../ledger/spending.js";
import { billsOf } from "../ledger/spending-bills.js";
import { LEDGER_FILE, PARKED_FOLDER, repositoryFolder, SUMMARY_FILE } from "../model/files.js";
import type { Ledger } from "../model/ledger.js";
import type { MeasureInput } from "../model/measure-input.js";
import { isSameRepository, isWholeOwner, type RepositoryIdentity, sameRepository } from "../model/repository-name.js";
import { BILLS_FILE, type BillsFile, noSpending, SPENDING_FILE, type Spending } from "../model/spending.js";
import { groupBy, present, unique } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { parseJson } from "../util/validation.js";
import { bytesOf, type Changes, LedgerChanged, namesOf, type Store, type StoreEntry, textOf } from "./store.js";

export const PRIVATE_IN_PUBLIC =
  "A private repository's data is never committed to a public one. Set ledger-repository to a private repository.";

const ATTEMPTS = 5;

const listedSchema = z.object({
  source: z.string().optional(),
  repositories: z.array(z.object({ name: z.string(), id: z.number().optional(), error: z.string().optional() })),
});

export interface StoredLedger {
  ledger: Ledger;
  store: Store;
  folder: string;
  /** The names of the ledger's files, and (`news`) a hash of their contents, to tell whether a commit is needed. */
  files: string[];
  news: string;
}

/** What a store holds of one repository. */
interface Holdings {
  stored?: StoredLedger;
  /** Another repository's ledger, found where this repository's belongs. */
  stranger?: Ledger;
  /** The repository's runs and bills, and (`spendingPaths`) the files that the runs came from. */
  spending: Spending;
  spendingPaths: string[];
}

/** The product's files on a branch or in a folder. Every command reads and commits them through this, and each is read once. */
export class RepositoryFiles {
  private readonly entries = new Map<string, Promise<StoreEntry | undefined>>();
  private billedDays?: Promise<BillsFile["days"]>;
  private listed?: ReturnType<RepositoryFiles["summaryIn"]>;
  private parkedFiles?: Promise<Map<string, ParkedFile | undefined>>;

  constructor(readonly store: Store) {}

  /** Whether a repository's data, or even its name, may be committed here. */
  admits(repository: { private: boolean }): boolean {
    return !(repository.private && this.store.isPublic);
  }

  /** Throws unless all of `repositories` are admitted. */
  guard(repositories: { private: boolean }[]): void {
    if (!repositories.every((repository) => this.admits(repository))) throw new UserError(PRIVATE_IN_PUBLIC);
  }

  /** `about` are the repositories whose data is in `changes`. Resolves to whether anything changed. */
  commit(changes: Changes, message: string, about: { private: boolean }[]): Promise<boolean> {
    this.guard(about);
    return this.store.write(changes, message);
  }

  /**
   * Reads the store's top-level files in one request. `alongside` adds files that a later commit would have to read.
   */
  async readTop(alongside: string[] = []): Promise<void> {
    await this.read([LEDGER_FILE, SUMMARY_FILE, PARKED_FOLDER, "repos", SPENDING_FILE, BILLS_FILE, ...alongside]);
  }

  /** Finds a repository's files: at the top level, or in a roll-up under `repos/`, possibly under a former name. */
  async find(
    repository: RepositoryIdentity,
    place = "",
    { replaceDamaged = false, alongside = [] as string[] } = {},
  ): Promise<Holdings> {
    await this.readTop();
    const folders = await this.foldersFor(repository, place);
    let stored: StoredLedger | undefined;
    let stranger: Ledger | undefined;
    const visited = new Set([""]);
    for (const folder of folders) {
      visited.add(folder);
      const names = [LEDGER_FILE, SPENDING_FILE, ...(folder === place ? alongside : [])];
      await this.read(names.map((name) => posix.join(folder, name)));
      const found = await this.ledgerIn(folder).catch((error: unknown) => {
        if (!(replaceDamaged && error instanceof DamagedLedger)) throw error;
      });
      if (!found || found.ledger.source === "clone") continue;
      if (isSameRepository(found.ledger, repository)) {
        stored = found;
        break;
      }
      if (folder === place) stranger = found.ledger;
    }
    return { stored, stranger: stored ? undefined : stranger, ...(await this.spendingOf(repository, [...visited])) };
  }

  /** Reads the ledger in `folder`, including the rows in its archives. */
  async ledgerIn(folder: string): Promise<StoredLedger | undefined> {
    const { store } = this;
    const pathOf = (name: string): string => posix.join(folder, name);
    const bytes = bytesOf(await this.entry(pathOf(LEDGER_FILE)));
    if (!bytes) return undefined;
    // Drop the cached bytes, or a roll-up would hold every repository's ledger in memory twice.
    if (folder !== "") this.entries.delete(pathOf(LEDGER_FILE));
    const { ledger, archives } = parseLedger(bytes.toString(), store.describe(pathOf(LEDGER_FILE)));
    const entries = await store.read(archives.map(pathOf));
    const older = archives.map((name) => {
      const archive = bytesOf(entries.get(pathOf(name)));
      if (archive === undefined)
        throw new DamagedLedger(store.describe(pathOf(LEDGER_FILE)), `its archive ${name} is missing`);
      for (const row of parseArchive(archive.toString(), store.describe(pathOf(name))))
        if (!ledger.rows.has(row.number)) ledger.rows.set(row.number, row);
      return archive;
    });
    return { ledger, store, folder, files: [LEDGER_FILE, ...archives], news: newsIn([bytes, ...older]) };
  }

  /** A repository's runs from `folders`, with its bills. */
  async spendingOf(repository: RepositoryIdentity, folders: string[]): Promise<Omit<Holdings, "stored" | "stranger">> {
    let spending = noSpending();
    const spendingPaths: string[] = [];
    for (const path of folders.map((folder) => posix.join(folder, SPENDING_FILE))) {
      const text = await this.text(path);
      const file = text === undefined ? undefined : parseSpending(text, this.store.describe(path));
      if (!file || !isSameRepository(file, repository)) continue;
      spending = mergeSpending(spending, file);
      spendingPaths.push(path);
    }
    const bills = billsOf(await this.bills(), repository);
    return { spending: mergeSpending(spending, { ...noSpending(), bills }), spendingPaths };
  }

  /** The billed days of every repository. */
  bills(): Promise<BillsFile["days"]> {
    this.billedDays ??= this.text(BILLS_FILE).then((text) =>
      text === undefined ? [] : parseBills(text, this.store.describe(BILLS_FILE)).days,
    );
    return this.billedDays;
  }

  /**
   * The bills that name no repository. They can be shared out only if one of `names` stands for their whole
   * organisation.
   */
  async organisationBills(names: string[] = []): Promise<Pick<MeasureInput, "organisationBills" | "unplacedBills">> {
    const days = (await this.bills()).filter(({ repository }) => isWholeOwner(repository));
    const byWhole = groupBy(days, ({ repository }) => names.some((name) => sameRepository(name, repository)));
    return { organisationBills: byWhole.get(true), unplacedBills: byWhole.get(false) };
  }

  /** Every repository's parked runs, by path. A file that cannot be understood is left where it is, and maps to nothing. */
  parked(): Promise<Map<string, ParkedFile | undefined>> {
    this.parkedFiles ??= this.entry(PARKED_FOLDER).then(async (folder) => {
      const names = namesOf(folder).filter((name) => name.endsWith(".json"));
      const entries = await this.store.read(names.map((name) => `${PARKED_FOLDER}/${name}`));
      return new Map([...entries].map(([path, entry]) => [path, parseParked(textOf(entry) ?? "")]));
    });
    return this.parkedFiles;
  }

  async parkedOf(repository: RepositoryIdentity): Promise<Map<string, ParkedFile>> {
    const all = [...(await this.parked())];
    return new Map(present(all.map(([path, file]) => file && isSameRepository(file, repository) && [path, file])));
  }

  /** What the summary in `folder` says it is about. */
  async summaryIn(folder: string): Promise<z.infer<typeof listedSchema>> {
    const text = await this.text(posix.join(folder, SUMMARY_FILE));
    return listedSchema.safeParse(parseJson(text ?? "")).data ?? { repositories: [] };
  }

  async text(path: string): Promise<string | undefined> {
    const entry = await this.entry(path);
    return entry && (textOf(entry) ?? "");
  }

  private async foldersFor(
    { repository, repositoryId, askedAs }: RepositoryIdentity,
    place: string,
  ): Promise<string[]> {
    if (!(await this.entry("repos"))) return unique([place, ""]);
    this.listed ??= this.summaryIn("");
    const formerly = (await this.listed).repositories.filter(({ id }) => id !== undefined && id === repositoryId);
    const names = present([repository, askedAs, ...formerly.map(({ name }) => name)]);
    return unique([place, ...names.map(repositoryFolder), ""]);
  }

  private async entry(path: string): Promise<StoreEntry | undefined> {
    return (await this.read([path]))[0];
  }

  private read(paths: string[]): Promise<(StoreEntry | undefined)[]> {
    const unread = unique(paths).filter((path) => !this.entries.has(path));
    const reply = unread.length > 0 ? this.store.read(unread) : undefined;
    for (const path of unread)
      this.entries.set(
        path,
        Promise.resolve(reply).then((found) => found?.get(path)),
      );
    return Promise.all(paths.map((path) => this.entries.get(path)));
  }
}

/** Runs `update` again whenever another run has written the same files first. It must read them afresh each time. */
export async function retryOnConflict<T>(
  update: (attempt: { isFirst: boolean; isLast: boolean }) => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await update({ isFirst: attempt === 1, isLast: attempt === ATTEMPTS });
    } catch (error) {
      if (!(error instanceof LedgerChanged) || attempt === ATTEMPTS) throw error;
    }
  }
}

export function inTheWay(store: Store, whose: string): UserError {
  return new UserError(
    `${store.describe(LEDGER_FILE)} is the ledger of ${whose}, and was left as it is. Set out to another folder, or replace it with rebuild.`,
  );
}
