import { lands } from "../classify/work/landings.js";
import type { Ledger } from "../model/ledger.js";
import { isMaker } from "../model/ledger.js";
import { ascending } from "../util/collections.js";

export function isMergedOnGitHub({ rows }: Ledger, number: number): boolean {
  const row = rows.get(number);
  return row?.outcome === "merged" && !row.landedByBot;
}

/** Turns closed pull requests whose commit is on a counted branch into merged ones. */
export function linkLandings(ledger: Ledger): void {
  const distinct = new Map(ledger.landings.map((landing) => [`${landing.pullRequest} ${landing.commit}`, landing]));
  ledger.landings = [...distinct.values()]
    .filter(({ pullRequest }) => !isMergedOnGitHub(ledger, pullRequest))
    .sort(ascending(({ at, commit }) => at + commit));
  for (const landing of ledger.landings) {
    const row = ledger.rows.get(landing.pullRequest);
    if (!row || row.outcome === "open" || !lands(landing, row)) continue;
    if (row.cherryPicked) Object.assign(row, { cherryPicked: undefined, closedAs: undefined, landedWith: undefined });
    row.outcome = "merged";
    row.landedByBot = true;
    row.commit = landing.commit;
    if (row.base) row.base = "reached";
    const takesMarks = (row.automation ?? "automation") === "automation" && !row.engagements?.some(isMaker);
    if (takesMarks && landing.engagements) row.engagements = [...(row.engagements ?? []), ...landing.engagements];
  }
}
