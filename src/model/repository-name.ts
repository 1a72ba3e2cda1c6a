/** `owner/name` as REST's parameters and the queries' variables. */
export function coordinates(repository: string): { owner: string; repo: string } {
  const [owner = "", repo = ""] = repository.split("/");
  return { owner, repo };
}

export function sameRepository(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** `owner/name` and the host, from a remote in any of git's spellings or a link. Credentials in it are dropped. */
export function parseRemote(remote: string): { host: string; repository: string } | undefined {
  const [, host, repository] =
    /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?|[\w.-]+@)([\w.-]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
      remote.trim(),
    ) ?? [];
  return host && repository ? { host, repository } : undefined;
}
