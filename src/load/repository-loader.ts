import type { Repository } from "../collect/github/repository.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { emptyLedger } from "../ledger/create.js";
import { type ParkedFile, takeInParked } from "../ledger/parked.js";
import { type Config, inherit } from "../model/config.js";
import { RENDERED_FILES, repositoryFolder } from "../model/files.js";
import type { RepositoryData, Unread } from "../model/measure-input.js";
import { scanGitHub } from "../scan/github-scan.js";
import { isAbout, LedgerFinder, type Stored } from "../store/ledger-finder.js";
import type { Store } from "../store/store.js";
import { present } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import type { Window } from "../util/time.js";
import { type GitHubAccess, PRIVATE_IN_PUBLIC } from "./github-access.js";

/** A repository's data, with where its ledger was found. */
export interface LoadedRepository extends RepositoryData {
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
export async function configFor(access: GitHubAccess, repository: Repository): Promise<Config> {
  const shared = await access.config();
  if (!access.isHome(repository)) return inherit(shared, repository.config?.() ?? {});
  return { ...shared, costs: undefined };
}

/** Finds one repository's ledger, adds its parked runs, and brings it up to date. */
export class RepositoryLoader {
  private constructor(
    private readonly access: GitHubAccess,
    private readonly options: Options,
    private readonly context: Context,
    private readonly purpose: Purpose,
    private readonly plan: Plan,
    private readonly finders: { branch?: LedgerFinder; folder?: LedgerFinder },
    private readonly parked: Map<string, ParkedFile | undefined>,
  ) {}

  static async open(
    access: GitHubAccess,
    options: Options,
    context: Context,
    purpose: Purpose,
    plan: Plan,
  ): Promise<RepositoryLoader> {
    const store = await access.store();
    const branch = store && (await LedgerFinder.open(store, purpose.commits ? RENDERED_FILES : []));
    const folder = purpose.folder && (await LedgerFinder.open(purpose.folder));
    const parked = (await branch?.parked()) ?? new Map();
    for (const [path, file] of parked)
      if (!file) context.warn(`${store?.describe(path)} is not a parked run, and was skipped. Delete it.`);
    return new RepositoryLoader(access, options, context, purpose, plan, { branch, folder }, parked);
  }

  async read(name: string): Promise<LoadedRepository | Unread> {
    const { access, purpose, options } = this;
    const { window, isRollUp } = this.plan;
    const repository = await access.repository(name);
    if (purpose.commits && repository.private && !(await access.store())?.repository.private) {
      if (!isRollUp) throw new UserError(PRIVATE_IN_PUBLIC);
      // Even its name is private.
      return { name: "a private repository", error: PRIVATE_IN_PUBLIC };
    }
    const config = await configFor(access, repository);
    const folder = isRollUp ? repositoryFolder(repository.name) : "";
    const onBranch = await this.finders.branch?.find(repository, folder, { replaceDamaged: options.rebuild });
    const inFolder = await this.finders.folder?.find(repository, folder, { replaceDamaged: options.rebuild });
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
      client: access.client,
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
