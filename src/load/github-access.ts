import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { remoteOf } from "../collect/clone/clone.js";
import { readLocalConfig } from "../collect/config/local.js";
import { listRepositories, type Repository, readRepository } from "../collect/github/repository.js";
import { GitHubClient } from "../github/client.js";
import { type Hosts, hostsFrom } from "../github/hosts.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { type Config, inherit } from "../model/config.js";
import { isWholeOwner, sameRepository } from "../model/repository-name.js";
import { BranchStore } from "../store/branch.js";
import { RepositoryFiles, retryOnConflict } from "../store/repository-files.js";
import { ascending } from "../util/collections.js";
import { UserError } from "../util/errors.js";
import { MINUTE } from "../util/time.js";

export function isSeveral(names: string[] | undefined): boolean {
  return names !== undefined && (names.length > 1 || names.some(isWholeOwner));
}

/** The repository that a run belongs to. The CLI may have none, where it is given several to read. */
export async function homeOf(options: Options, { env }: Context, folder = "."): Promise<string | undefined> {
  const named = isSeveral(options.repositories) ? undefined : options.repositories?.[0];
  const home = env.GITHUB_REPOSITORY || named || (await remoteOf(folder))?.repository;
  if (home || options.repositories) return home;
  throw new UserError(
    "There is no repository to read. Give --repositories owner/name, or run in a clone that has a GitHub remote.",
    { git: "To read any other clone, add --git DIR.", from: "To read a folder that report wrote, add --from DIR." },
  );
}

/** GitHub as one run sees it: the client, the running repository, its rules, and the ledger's branch. */
export class GitHubAccess {
  private readonly repositories = new Map<string, Promise<Repository>>();
  private branchFiles?: Promise<RepositoryFiles | undefined>;

  private constructor(
    readonly client: GitHubClient,
    readonly home: string | undefined,
    private readonly options: Options,
    private readonly localConfig: Config | undefined,
  ) {}

  static async open(options: Options, context: Context, folder = "."): Promise<GitHubAccess> {
    const isLocal = context.surface === "cli" && options.config !== undefined && existsSync(options.config);
    const localConfig = isLocal ? await readLocalConfig(options.config) : undefined;
    const hosts = hostsFrom(context.env);
    const home = await homeOf(options, context, folder);
    const client = new GitHubClient(
      await findToken(options.token, context, hosts),
      hosts,
      Date.now() + options["max-minutes"] * MINUTE,
    );
    return new GitHubAccess(client, home, options, localConfig);
  }

  /** For a dry run, which does without GitHub where there is no token or no repository. */
  static ifAvailable(options: Options, context: Context): Promise<GitHubAccess | undefined> {
    return GitHubAccess.open(options, context).catch((error: unknown) => {
      if (error instanceof UserError) return undefined;
      throw error;
    });
  }

  /** Runs `change`, and again with everything read afresh if another run has written the same files meanwhile. */
  update<T>(change: (access: GitHubAccess, isLastAttempt: boolean) => Promise<T>): Promise<T> {
    return retryOnConflict(({ isFirst, isLast }) =>
      change(isFirst ? this : new GitHubAccess(this.client, this.home, this.options, this.localConfig), isLast),
    );
  }

  repository(name: string): Promise<Repository> {
    const { branch, config } = this.options;
    const path = this.localConfig ? undefined : config?.replaceAll("\\", "/").replace(/^\.?\//, "");
    const known =
      this.repositories.get(name.toLowerCase()) ?? readRepository(this.client, name, { branch, config: path });
    this.repositories.set(name.toLowerCase(), known);
    return known;
  }

  /** For a command that works on one repository. */
  get only(): string {
    const name = this.options.repositories?.[0] ?? this.home;
    if (!name || isSeveral(this.options.repositories))
      throw new UserError("repositories: this command takes one repository. Give it as owner/name.");
    return name;
  }

  /** Every repository asked for, once each and in order. */
  async names(): Promise<string[]> {
    const names: string[] = [];
    for (const name of this.options.repositories ?? [this.only]) {
      names.push(...(isWholeOwner(name) ? await listRepositories(this.client, name.slice(0, -2)) : [name]));
    }
    if (names.length === 0)
      throw new UserError("repositories: the token sees no repository there. Use a token that can read them.");
    return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()].sort(
      ascending((name) => name.toLowerCase()),
    );
  }

  isHome(repository: Repository): boolean {
    return [repository.name, repository.askedAs].some((name) => sameRepository(name, this.home ?? ""));
  }

  /** The running repository's configuration. */
  async config(): Promise<Config> {
    if (this.localConfig) return this.localConfig;
    const config = this.home === undefined ? undefined : (await this.repository(this.home)).config?.();
    if (!config && this.options.config) {
      throw new UserError(
        `config: there is no file ${this.options.config} on the default branch. Check the path, or leave the option out.`,
      );
    }
    return config ?? {};
  }

  /** The files on the ledger's branch. Absent where the run belongs to no repository. */
  files(): Promise<RepositoryFiles | undefined> {
    const name = this.options["ledger-repository"] ?? this.home;
    this.branchFiles ??= name
      ? this.repository(name).then((found) => new RepositoryFiles(new BranchStore(this.client, found, this.options)))
      : Promise.resolve(undefined);
    return this.branchFiles;
  }

  /** Like `files`, but throws where there is no repository. */
  async filesToWrite(): Promise<RepositoryFiles> {
    const files = await this.files();
    if (!files) throw new UserError("There is no repository to keep the files in. Give ledger-repository.");
    return files;
  }
}

/**
 * One repository's configuration, over the running repository's. The latter's fees are left out, since they are charged
 * once for all repositories together.
 */
export async function configFor(access: GitHubAccess, repository: Repository): Promise<Config> {
  const shared = await access.config();
  if (!access.isHome(repository)) return inherit(shared, repository.config?.() ?? {});
  return { ...shared, costs: undefined };
}

export async function findToken(input: string | undefined, { surface, env }: Context, hosts: Hosts): Promise<string> {
  if (surface === "action") {
    if (!input)
      throw new UserError(
        "token is empty. Check the secret's name, or leave the input out to use the workflow's own token.",
      );
    return input;
  }
  const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || (await tokenOfGh(hosts));
  if (!token)
    throw new UserError('There is no GitHub token. Set GH_TOKEN or run "gh auth login".', {
      git: "To read a clone without one, add --git DIR.",
      from: "To read a folder that report wrote, add --from DIR.",
    });
  return token;
}

/** Asks `gh` for the token of the API's host, so that one server's token is never sent to another. */
function tokenOfGh({ api }: Hosts): Promise<string | undefined> {
  const host = new URL(api).hostname.replace(/^api\./, "");
  return promisify(execFile)("gh", ["auth", "token", "--hostname", host], { timeout: 10_000, windowsHide: true }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
