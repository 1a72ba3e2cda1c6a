/** Splits `owner/name` into the parameters that REST calls and GraphQL queries take. */
export function coordinates(repository: string): { owner: string; repo: string } {
  const [owner = "", repo = ""] = repository.split("/");
  return { owner, repo };
}

export function sameRepository(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Whether `name` is `owner/*`, which stands for all of that owner's repositories. */
export function isWholeOwner(name: string): boolean {
  return name.endsWith("/*");
}

export function isOwnedBy(repository: string, wholeOwner: string): boolean {
  return sameRepository(`${coordinates(repository).owner}/*`, wholeOwner);
}

export interface RepositoryIdentity {
  repository: string;
  repositoryId?: number;
  /** The name it was asked for by, which is an earlier one after a rename. */
  askedAs?: string;
}

/** Compares by id where both have one, since an id survives a rename and a name may pass to another repository. */
export function isSameRepository(stored: RepositoryIdentity, other: RepositoryIdentity): boolean {
  if (stored.repositoryId !== undefined && other.repositoryId !== undefined)
    return stored.repositoryId === other.repositoryId;
  return [other.repository, other.askedAs ?? ""].some((name) => sameRepository(stored.repository, name));
}

/** `owner/name` and the host, from a remote in any of git's spellings or a link. Credentials in it are dropped. */
export function parseRemote(remote: string): { host: string; repository: string } | undefined {
  const [, host, repository] =
    /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?|[\w.-]+@)([\w.-]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
      remote.trim(),
    ) ?? [];
  return host && repository ? { host, repository } : undefined;
}
