import type { Repository } from "../collect/github/repository.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { emptyLedger } from "../ledger/create.js";
import { type ParkedFile, takeInParked } from "../ledger/parked.js";
import type { Unread } from "../measure/completeness.js";
import type { Book } from "../measure/work-items.js";
import { type Config, inherit } from "../model/config.js";
import { RENDERED_FILES, repositoryFolder } from "../model/files.js";
import { scanGitHub } from "../scan/github-scan.js";
import { isAbout, Shelf, type Stored } from "../store/ledger-finder.js";
import type { Store } from "../store/store.js";
import { present } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import type { Window } from "../util/time.js";
import { PRIVATE_IN_PUBLIC, type Site } from "./github-access.js";

/** A book, with where its ledger was found. */
export interface ShelvedBook extends Book {
  stored?: Omit<Stored, "ledger">;
  /** The parked files that its ledger has taken in. */
  parkedPaths: string[];
}

export interface Purpose {
  /** The result will be committed, so privacy applies and the ledger's place must be free. */
  commits?: boolean;
  /** A folder whose ledger, if it has one, is used in place of the branch's. */
  folder?: Store;
  include?: number[];
}

interface Plan {
  window: Window;
  isRollUp: boolean;
}

/** The rules for one repository: its own, over the running repository's, whose fees are shared over the whole run instead. */
export async function configFor(site: Site, repository: Repository): Promise<Config> {
  const shared = await site.config();
  if (!site.isHome(repository)) return inherit(shared, repository.config?.() ?? {});
  return { ...shared, costs: undefined };
}

/** Finds one repository's ledger, adds its parked runs, and brings it up to date. */
export class BookReader {
  private constructor(
    private readonly site: Site,
    private readonly options: Options,
    private readonly context: Context,
    private readonly purpose: Purpose,
    private readonly plan: Plan,
    private readonly shelves: { branch?: Shelf; folder?: Shelf },
    private readonly parked: Map<string, ParkedFile | undefined>,
  ) {}

  static async open(site: Site, options: Options, context: Context, purpose: Purpose, plan: Plan): Promise<BookReader> {
    const store = await site.store();
    const branch = store && (await Shelf.open(store, purpose.commits ? RENDERED_FILES : []));
    const folder = purpose.folder && (await Shelf.open(purpose.folder));
    const parked = (await branch?.parked()) ?? new Map();
    for (const [path, file] of parked)
      if (!file) context.warn(`${store?.describe(path)} is not a parked run, and was skipped. Delete it.`);
    return new BookReader(site, options, context, purpose, plan, { branch, folder }, parked);
  }

  async read(name: string): Promise<ShelvedBook | Unread> {
    const { site, purpose, options } = this;
    const { window, isRollUp } = this.plan;
    const repository = await site.repository(name);
    if (purpose.commits && repository.private && !(await site.store())?.repository.private) {
      if (!isRollUp) throw new UserError(PRIVATE_IN_PUBLIC);
      // Even its name is private.
      return { name: "a private repository", error: PRIVATE_IN_PUBLIC };
    }
    const config = await configFor(site, repository);
    const folder = isRollUp ? repositoryFolder(repository.name) : "";
    const onBranch = await this.shelves.branch?.find(repository, folder, { replaceDamaged: options.rebuild });
    const inFolder = await this.shelves.folder?.find(repository, folder, { replaceDamaged: options.rebuild });
    if (purpose.commits && onBranch?.stranger) {
      throw new UserError(
        `The ledger on the branch ${options.branch} is that of ${onBranch.stranger}, and was left as it is. Set path to a folder for ${repository.name}.`,
      );
    }

    const found = inFolder?.stored ?? onBranch?.stored;
    const ledger =
      found?.ledger ??
      emptyLedger({
        repository: repository.name,
        private: repository.private,
        source: "github",
        scannedOn: window.today,
      });
    const mine = [...this.parked].flatMap(([path, file]) =>
      file && isAbout(file, repository) ? [{ path, file }] : [],
    );
    takeInParked(
      ledger,
      present([
        ...((found !== onBranch?.stored && onBranch?.stored?.ledger.parked) || []),
        ...mine.map(({ file }) => file),
      ]),
    );
    const { progress } = this.context;
    await scanGitHub(ledger, {
      client: site.client,
      repository,
      config,
      window,
      rebuild: options.rebuild,
      include: purpose.include,
      progress,
    });
    return { ledger, config, stored: found, parkedPaths: mine.map(({ path }) => path) };
  }
}
