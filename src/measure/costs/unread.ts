import type { RepositoryData } from "../../model/measure-input.js";
import { sourceInWords } from "../../model/spending.js";

/** Spend that lacks runs must not look whole, though the scan is complete. */
export function unreadSources(repositories: RepositoryData[]): string[] {
  return repositories.flatMap(({ ledger, spending }) =>
    Object.entries(spending?.reading ?? {}).flatMap(([source, { behind }]) =>
      behind
        ? `Some of the ${sourceInWords(source)}s of ${ledger.repository} are not read yet, so spend lacks them. The next report goes on with them.`
        : [],
    ),
  );
}
