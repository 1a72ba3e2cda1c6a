import type { Unread } from "../model/measure-input.js";
import type { GitHubAccess } from "./github-access.js";
import type { Loaded } from "./loaded.js";

export const PRIVATE_IN_PUBLIC =
  "A private repository's data is never committed to a public one. Set ledger-repository to a private repository.";

const MAYBE_PRIVATE: Unread = {
  name: "a repository",
  error:
    "it may be private, so neither its name nor the cause is committed to a public one. Run report with out to see them.",
};

/** What may be committed. In a public repository, one that is not known to be public is not even named. */
export async function withoutPrivate(loaded: Loaded, access: GitHubAccess): Promise<Loaded> {
  if ((await access.store())?.repository.private) return loaded;
  const hidden: Unread = { name: "a private repository", error: PRIVATE_IN_PUBLIC };
  const unread = await Promise.all(
    loaded.unread.map((failure) =>
      access.repository(failure.name).then(
        (repository) => (repository.private ? hidden : failure),
        () => MAYBE_PRIVATE,
      ),
    ),
  );
  return {
    ...loaded,
    repositories: loaded.repositories.filter(({ ledger }) => !ledger.private),
    unread: [...unread, ...loaded.repositories.filter(({ ledger }) => ledger.private).map(() => hidden)],
  };
}
