import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  plural
} from "./chunk-2JOGQLJW.js";
import {
  dateOf
} from "./chunk-O3POLL5P.js";

// src/model/own-commits.ts
function reportMessage(today) {
  return `Update agent outcomes for ${dateOf(today)}`;
}
function parkingMessage(runs) {
  return `Park ${plural(runs, "agent run")}`;
}
var IMPORT_MESSAGE = "Import agent bills";
function isOwnCommit(message) {
  return /^(?:Update agent outcomes for \d{4}-\d\d-\d\d|Park [\d,]+ agent runs?|Import agent bills)$/.test(
    message.trim()
  );
}

// src/load/privacy.ts
var PRIVATE_IN_PUBLIC = "A private repository's data is never committed to a public one. Set ledger-repository to a private repository.";
var MAYBE_PRIVATE = {
  name: "a repository",
  error: "it may be private, so neither its name nor the cause is committed to a public one. Run report with out to see them."
};
async function withoutPrivate(loaded, access) {
  if ((await access.store())?.repository.private) return loaded;
  const hidden = { name: "a private repository", error: PRIVATE_IN_PUBLIC };
  const unread = await Promise.all(
    loaded.unread.map(
      (failure) => access.repository(failure.name).then(
        (repository) => repository.private ? hidden : failure,
        () => MAYBE_PRIVATE
      )
    )
  );
  return {
    ...loaded,
    repositories: loaded.repositories.filter(({ ledger }) => !ledger.private),
    unread: [...unread, ...loaded.repositories.filter(({ ledger }) => ledger.private).map(() => hidden)]
  };
}

export {
  reportMessage,
  parkingMessage,
  IMPORT_MESSAGE,
  isOwnCommit,
  PRIVATE_IN_PUBLIC,
  withoutPrivate
};
