import pLimit from "p-limit";
import { identityOf, type Repository } from "../collect/github/repository.js";
import { type Context, windowOf } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { emptyLedger, hideFolders } from "../ledger/create.js";
import { DamagedLedger } from "../ledger/format.js";
import { takeInParked } from "../ledger/parked.js";
import { mergeSpending } from "../ledger/spending.js";
import { RENDERED_FILES, repositoryFolder } from "../model/files.js";
import type { Ledger } from "../model/ledger.js";
import type { RepositoryData, Unread } from "../model/measure-input.js";
import { sameRepository } from "../model/repository-name.js";
import { noSpending } from "../model/spending.js";
import { type EnteredPull, enterPull, scanGitHub } from "../scan/github-scan.js";
import type { ScanRequest } from "../scan/open-scan.js";
import { inTheWay, PRIVATE_IN_PUBLIC, type RepositoryFiles } from "../store/repository-files.js";
import { unique } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import { configFor, type GitHubAccess, isSeveral } from "./github-access.js";
import type { Loaded, LoadedRepository } from "./loaded.js";

/** Two scans at a time overlap their network waits. More would leave many half done when the API budget runs out. */
const REPOSITORIES_AT_ONCE = 2;
const MAYBE_PRIVATE: Unread = {
  name: "a repository",
  error:
    "it may be private, so neither its name nor the cause is committed to a public one. Run report with out to see them.",
};

export interface Purpose extends Pick<ScanRequest, "include" | "skipChecks"> {
  /** The result will be committed, so privacy applies and the ledger's place must be free. */
  commits?: boolean;
  /** A folder whose ledger, if it has one, is used in place of the branch's. */
  folder?: RepositoryFiles;
  /** The result will be written to that folder, so the ledger's place there must be free. */
  writesFolder?: boolean;
  /** For a clone, the window is whatever holds all of this machine's sessions there. */
  spansSessions?: boolean;
}

/** Finds each repository's ledger, adds its parked runs, and brings it up to date in memory. */
export class Loader {
  readonly plan: Omit<Loaded, "repositories" | "unread">;
  private branch?: Promise<RepositoryFiles | undefined>;
  private readonly scanned = new Map<string, Promise<void>>();
  private readonly opened = new Map<string, Promise<LoadedRepository>>();

  constructor(
    private readonly access: GitHubAccess,
    private readonly options: Options,
    private readonly context: Context,
    private readonly purpose: Purpose,
  ) {
    this.plan = {
      window: windowOf(options, context),
      evidence: options["revert-evidence"],
      isRollUp: isSeveral(options.repositories),
    };
  }

  /** A repository that fails is listed in `unread`, and does not stop the others. */
  async load(): Promise<Loaded> {
    const { access, options, purpose, plan } = this;
    const loaded: Loaded = { ...plan, repositories: [], unread: [] };
    const unread = (name: string, error: unknown): Unread => {
      if (error instanceof Interrupted) return { name, error: `${error.message}.` };
      if (error instanceof UserError && plan.isRollUp) return { name, error: error.message };
      throw error;
    };

    let names: string[];
    try {
      loaded.shared = await access.config();
      const files = (await this.openBranch()) ?? purpose.folder;
      Object.assign(loaded, await files?.organisationBills(options.repositories));
      names = await access.names();
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      return { ...loaded, unread: [unread(options.repositories?.join(", ") ?? access.only, error)] };
    }
    const inTurn = pLimit(REPOSITORIES_AT_ONCE);
    const results = await Promise.all(
      names.map((name) => inTurn(() => this.scan(name).catch((error: unknown) => unread(name, error)))),
    );
    for (const result of unique(results)) {
      if ("error" in result) loaded.unread.push(result);
      else loaded.repositories.push(result);
    }
    return purpose.commits && plan.isRollUp ? withoutPrivate(loaded, access) : loaded;
  }

  /** The running repository's ledger as it is stored, with one pull request read afresh. */
  async withPull(number: number): Promise<EnteredPull & { data: RepositoryData }> {
    const repository = await this.access.repository(this.access.home ?? this.access.only);
    // A damaged ledger must not block a person's pull request. An agent's needs a scan, which will throw.
    const data = await this.open(repository).catch(async (error: unknown) => {
      if (!(error instanceof DamagedLedger)) throw error;
      return { ledger: this.emptyFor(repository), config: await configFor(this.access, repository) };
    });
    return { data, ...(await enterPull(data.ledger, number, this.requestFor(repository, data))) };
  }

  private async scan(name: string): Promise<LoadedRepository> {
    const repository = await this.access.repository(name);
    if (this.purpose.commits) (await this.access.filesToWrite()).guard([repository]);
    const data = await this.open(repository);
    // A repository may be asked for by two of its names.
    const scanned = this.scanned.get(repository.name) ?? scanGitHub(data.ledger, this.requestFor(repository, data));
    this.scanned.set(repository.name, scanned);
    await scanned;
    hideFolders(data);
    return data;
  }

  private requestFor(repository: Repository, { config }: RepositoryData): ScanRequest {
    const { access, options, purpose, plan, context } = this;
    return {
      client: access.client,
      repository,
      config,
      window: plan.window,
      rebuild: options.rebuild,
      include: purpose.include,
      skipChecks: purpose.skipChecks,
      progress: context.progress,
    };
  }

  private emptyFor({ name, private: isPrivate }: Repository): Ledger {
    return emptyLedger({ repository: name, private: isPrivate, source: "github", scannedOn: this.plan.window.today });
  }

  private openBranch(): Promise<RepositoryFiles | undefined> {
    const { access, purpose, context } = this;
    const open = async (): Promise<RepositoryFiles | undefined> => {
      const files = await access.files();
      await files?.readTop(purpose.commits ? RENDERED_FILES : []);
      for (const [path, file] of (await files?.parked()) ?? [])
        if (!file) context.warn(`${files?.store.describe(path)} is not a parked run, and was skipped. Delete it.`);
      return files;
    };
    this.branch ??= open();
    return this.branch;
  }

  private open(repository: Repository): Promise<LoadedRepository> {
    const opened = this.opened.get(repository.name) ?? this.find(repository);
    this.opened.set(repository.name, opened);
    return opened;
  }

  private async find(repository: Repository): Promise<LoadedRepository> {
    const { access, purpose, options } = this;
    const [branch, { folder }] = [await this.openBranch(), purpose];
    const config = await configFor(access, repository);
    const identity = identityOf(repository);
    const place = this.plan.isRollUp ? repositoryFolder(repository.name) : "";
    const alongside = purpose.commits ? RENDERED_FILES : [];
    const onBranch = await branch?.find(identity, place, { replaceDamaged: options.rebuild, alongside });
    const inFolder = await folder?.find(identity, place, { replaceDamaged: options.rebuild });
    if (purpose.commits && onBranch?.stranger) refuseStranger(onBranch.stranger.repository, repository.name, options);
    if (purpose.writesFolder && folder && inFolder?.stranger && !options.rebuild)
      throw inTheWay(folder.store, inFolder.stranger.repository);

    const found = inFolder?.stored ?? onBranch?.stored;
    const ledger = found?.ledger ?? this.emptyFor(repository);
    const parked = await branch?.parkedOf(identity);
    const onlyOnBranch = (found !== onBranch?.stored && onBranch?.stored?.ledger.parked) || [];
    takeInParked(ledger, [...onlyOnBranch, ...(parked?.values() ?? [])]);
    return {
      ledger,
      config,
      spending: mergeSpending(inFolder?.spending ?? noSpending(), onBranch?.spending ?? noSpending()),
      stored: found,
      // Only the branch's files are ever moved.
      spendingPaths: onBranch?.spendingPaths,
      parkedPaths: [...(parked?.keys() ?? [])],
    };
  }
}

/** A repository that was deleted and made again numbers its pull requests afresh, so only `rebuild` replaces its ledger. */
function refuseStranger(stranger: string, name: string, { branch, rebuild }: Options): void {
  if (!sameRepository(stranger, name)) {
    throw new UserError(
      `The ledger on the branch ${branch} is that of ${stranger}, and was left as it is. Set path to a folder for ${name}.`,
    );
  }
  if (rebuild) return;
  throw new UserError(
    `The ledger on the branch ${branch} is that of an earlier repository named ${name}, and was left as it is. Replace it with rebuild. If this is that repository on a new host, delete repositoryId from the branch's JSON files instead.`,
  );
}

/** Removes what may not be committed to a public repository: the data, and even the names, of private ones. */
export async function withoutPrivate(loaded: Loaded, access: GitHubAccess): Promise<Loaded> {
  const files = await access.filesToWrite();
  if (files.admits({ private: true })) return loaded;
  const hidden: Unread = { name: "a private repository", error: PRIVATE_IN_PUBLIC };
  const unread = await Promise.all(
    loaded.unread.map((failure) =>
      access.repository(failure.name).then(
        (repository) => (files.admits(repository) ? failure : hidden),
        () => MAYBE_PRIVATE,
      ),
    ),
  );
  return {
    ...loaded,
    repositories: loaded.repositories.filter(({ ledger }) => files.admits(ledger)),
    unread: [...unread, ...loaded.repositories.filter(({ ledger }) => !files.admits(ledger)).map(() => hidden)],
  };
}
