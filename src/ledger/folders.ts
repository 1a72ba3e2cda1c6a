import { hiddenFolder } from "../model/folder.js";
import type { RepositoryData } from "../model/measure-input.js";

/** With `areas: false`, takes folders' names out of a ledger, those of changes from before the window too. */
export function hideFolders({ ledger, config }: RepositoryData): void {
  if (config.areas !== false) return;
  for (const change of [...ledger.rows.values(), ...ledger.pushes])
    if (change.folder) change.folder = hiddenFolder(change.folder);
}
