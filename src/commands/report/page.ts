import type { Context } from "../../interface/command.js";
import type { Loaded } from "../../load/loaded.js";
import { PAGE_FILE } from "../../model/files.js";
import { FolderStore } from "../../store/folder.js";
import { isOurs, type Store } from "../../store/store.js";

/**
 * Whether this run writes the page. A branch gets it where the configuration asks. A folder gets it unasked, so
 * someone else's page there is left alone and fails nothing.
 */
export async function wantsPage(loaded: Loaded, store: Store, context: Context): Promise<boolean> {
  if (!(store instanceof FolderStore))
    return (loaded.isRollUp ? loaded.shared : loaded.repositories[0]?.config)?.html === true;
  const existing = (await store.read([PAGE_FILE])).get(PAGE_FILE);
  if (!existing || isOurs(PAGE_FILE, existing)) return true;
  context.warn(
    `${store.describe(PAGE_FILE)} was not written by this product, so it is left alone. To get the report as a page, set out to a folder of its own.`,
  );
  return false;
}
