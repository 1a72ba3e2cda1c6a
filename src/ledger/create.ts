import { hiddenFolder } from "../model/folder.js";
import type { Ledger, Scan } from "../model/ledger.js";
import type { RepositoryData } from "../model/measure-input.js";
import { present } from "../util/collections.js";

type LedgerIdentity = Pick<Ledger, "repository" | "repositoryId" | "url" | "private" | "source" | "scannedOn">;

function emptyScan(rules: string): Scan {
  return { rules, pulls: { gaps: [] }, branches: {}, commitsToJudge: [], pullsToRead: [], unreadable: [] };
}

export function emptyLedger(identity: LedgerIdentity): Ledger {
  return { ...identity, scan: emptyScan(""), parked: [], landings: [], claims: [], pushes: [], rows: new Map() };
}

/** Makes the next scan read everything again. Rows are kept, since they hold data that GitHub no longer has. */
export function restartScan(ledger: Ledger, rules: string): void {
  const { pullsToRead, knownSince, recordSince, pulls } = ledger.scan;
  ledger.scan = {
    ...emptyScan(rules),
    pulls: { gaps: [], pages: pulls.pages },
    pullsToRead,
    recordSince: present([knownSince, recordSince]).sort()[0],
  };
  for (const entry of [...ledger.claims, ...ledger.landings, ...ledger.pushes]) entry.outdated = true;
}

/**
 * Drops the outdated entries from `since` on, which the restarted scan has covered. Older ones are the only record of
 * their time, and stay. Returns whether any was dropped.
 */
export function dropOutdated(ledger: Ledger, since: string): boolean {
  const isKept = ({ outdated, at }: { outdated?: true; at: string }): boolean => !outdated || at < since;
  if ([ledger.claims, ledger.landings, ledger.pushes].every((entries) => entries.every(isKept))) return false;
  ledger.claims = ledger.claims.filter(isKept);
  ledger.landings = ledger.landings.filter(isKept);
  ledger.pushes = ledger.pushes.filter(isKept);
  return true;
}

/** With `areas: false`, takes folders' names out of a ledger, those of changes from before the window too. */
export function hideFolders({ ledger, config }: RepositoryData): void {
  if (config.areas !== false) return;
  for (const change of [...ledger.rows.values(), ...ledger.pushes])
    if (change.folder) change.folder = hiddenFolder(change.folder);
}
