import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/model/repository-name.ts
function coordinates(repository) {
  const [owner = "", repo = ""] = repository.split("/");
  return { owner, repo };
}
function sameRepository(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}
function isWholeOwner(name) {
  return name.endsWith("/*");
}
function isOwnedBy(repository, wholeOwner) {
  return sameRepository(`${coordinates(repository).owner}/*`, wholeOwner);
}
function isSameRepository(stored, other) {
  if (stored.repositoryId !== void 0 && other.repositoryId !== void 0)
    return stored.repositoryId === other.repositoryId;
  return [other.repository, other.askedAs ?? ""].some((name) => sameRepository(stored.repository, name));
}
function parseRemote(remote) {
  const [, host, repository] = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?|[\w.-]+@)([\w.-]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
    remote.trim()
  ) ?? [];
  return host && repository ? { host, repository } : void 0;
}

export {
  coordinates,
  sameRepository,
  isWholeOwner,
  isOwnedBy,
  isSameRepository,
  parseRemote
};
