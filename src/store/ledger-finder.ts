import { posix } from "node:path";
import * as z from "zod";
import type { Repository } from "../collect/github/repository.js";
import { DamagedLedger, newsIn, parseArchive, parseLedger } from "../ledger/format.js";
import { type ParkedFile, parseParked } from "../ledger/parked.js";
import { LEDGER_FILE, PARKED_FOLDER, repositoryFolder, SUMMARY_FILE } from "../model/files.js";
import type { Ledger } from "../model/ledger.js";
import { sameRepository } from "../model/repository-name.js";
import { SPENDING_FILE, SPENDING_FILES } from "../model/spending.js";
import { present, unique } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { parseJson } from "../util/json.js";
import { SpendingFiles } from "./spending.js";
import { bytesOf, type Entry, namesOf, type Store, textOf } from "./store.js";

/** Finding and reading the files of a ledger. */

export interface Stored {
  ledger: Ledger;
  store: Store;
  folder: string;
  /** The names of its files, and what `newsIn` made of them. */
  files: string[];
  news: string;
}

export async function readLedger(store: Store, folder: string, bytes: Buffer): Promise<Stored> {
  const pathOf = (name: string): string => posix.join(folder, name);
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
  return {
    ledger,
    store,
    folder,
    files: [LEDGER_FILE, ...archives],
    news: newsIn([bytes, ...older]),
  };
}

type Named = Pick<Repository, "id" | "name" | "askedAs">;

export function inTheWay(store: Store, whose: string): UserError {
  return new UserError(
    `${store.describe(LEDGER_FILE)} is the ledger of ${whose}, and was left as it is. Set out to another folder, or replace it with rebuild.`,
  );
}

/** By id, which survives a rename. */
export function isAbout(
  { repository, repositoryId }: { repository: string; repositoryId?: number },
  { id, name, askedAs }: Named,
): boolean {
  return (
    (id !== undefined && repositoryId === id) || sameRepository(repository, name) || sameRepository(repository, askedAs)
  );
}

const listedSchema = z.object({
  repositories: z.array(z.object({ name: z.string(), id: z.number().optional(), error: z.string().optional() })),
});

/** The repositories that a summary lists. */
export function listedIn(summary: string | undefined): z.infer<typeof listedSchema>["repositories"] {
  return listedSchema.safeParse(parseJson(summary ?? "")).data?.repositories ?? [];
}

/** A store with its top read, which every repository of a run needs. */
export class LedgerFinder {
  private constructor(
    readonly store: Store,
    private readonly top: Map<string, Entry>,
    /** Read along with a ledger, to save the request that a commit would make for them. */
    private readonly alongside: string[],
    readonly spending = new SpendingFiles(store),
  ) {
    spending.takeFrom(top);
  }

  static async open(store: Store, alongside: string[] = []): Promise<LedgerFinder> {
    return new LedgerFinder(
      store,
      await store.read(unique([LEDGER_FILE, SUMMARY_FILE, PARKED_FOLDER, "repos", ...SPENDING_FILES, ...alongside])),
      alongside,
    );
  }

  /**
   * A repository's ledger is at the top where it is alone, and under `repos/` in a roll-up, perhaps by an earlier
   * name. `stranger` is another repository whose ledger is where this one's belongs.
   */
  async find(
    repository: Named,
    folder: string,
    { replaceDamaged = false } = {},
  ): Promise<{ stored?: Stored; stranger?: string }> {
    const formerly = listedIn(textOf(this.top.get(SUMMARY_FILE))).filter(
      ({ id }) => id !== undefined && id === repository.id,
    );
    const nested = this.top.has("repos")
      ? [repository.name, repository.askedAs, ...formerly.map(({ name }) => name)].map(repositoryFolder)
      : [];
    let stranger: string | undefined;
    for (const candidate of unique([folder, ...nested, ""])) {
      const bytes = await this.ledgerIn(candidate, candidate === folder);
      if (!bytes) continue;
      try {
        const stored = await readLedger(this.store, candidate, bytes);
        if (stored.ledger.source === "clone") continue;
        if (isAbout(stored.ledger, repository)) return { stored };
        if (candidate === folder) stranger = stored.ledger.repository;
      } catch (error) {
        if (!(replaceDamaged && error instanceof DamagedLedger)) throw error;
      }
    }
    return { stranger };
  }

  /** By path. A file that cannot be understood is left where it is, and maps to nothing. */
  async parked(): Promise<Map<string, ParkedFile | undefined>> {
    const paths = namesOf(this.top.get(PARKED_FOLDER))
      .filter((name) => name.endsWith(".json"))
      .map((name) => `${PARKED_FOLDER}/${name}`);
    const entries = await this.store.read(paths);
    return new Map(
      present(
        paths.map((path) => entries.has(path) && ([path, parseParked(textOf(entries.get(path)) ?? "")] as const)),
      ),
    );
  }

  private async ledgerIn(folder: string, isDestination: boolean): Promise<Buffer | undefined> {
    if (folder === "") return bytesOf(this.top.get(LEDGER_FILE));
    const paths = [LEDGER_FILE, SPENDING_FILE, ...(isDestination ? this.alongside : [])].map((name) =>
      posix.join(folder, name),
    );
    return bytesOf(this.spending.takeFrom(await this.store.read(paths)).get(posix.join(folder, LEDGER_FILE)));
  }
}
