import type { Unread } from "../model/measure-input.js";
import { PRIVATE_IN_PUBLIC } from "../store/repository-files.js";
import type { GitHubAccess } from "./github-access.js";
import type { Loaded } from "./loaded.js";

const MAYBE_PRIVATE: Unread = {
  name: "a repository",
  error:
    "it may be private, so neither its name nor the cause is committed to a public one. Run report with out to see them.",
};

/** What may be committed. In a public repository, one that is not known to be public is not even named. */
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
