import type { Ledger, Scan } from "../model/ledger.js";

export type Identity = Pick<Ledger, "repository" | "repositoryId" | "url" | "private" | "source" | "scannedOn">;

function emptyScan(rules: string): Scan {
  return { rules, pulls: { gaps: [] }, branches: {}, commitsToJudge: [], pullsToRead: [], unreadable: [] };
}

export function emptyLedger(identity: Identity): Ledger {
  return { ...identity, scan: emptyScan(""), parked: [], landings: [], claims: [], pushes: [], rows: new Map() };
}

/** Has everything from `since` on read again. Rows stay until then, since they hold what GitHub has forgotten. */
export function restartScan(ledger: Ledger, rules: string, since: string): void {
  ledger.scan = emptyScan(rules);
  ledger.claims = ledger.claims.filter(({ at }) => at < since);
  ledger.landings = ledger.landings.filter(({ at }) => at < since);
  for (const row of ledger.rows.values()) if (row.base === "reached" && row.at >= since) row.base = "other";
}
