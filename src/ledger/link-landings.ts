import { lands } from "../classify/work/landings.js";
import { isMaker, type Ledger, LOOK_BACK_DAYS, type Row } from "../model/ledger.js";
import { ascending, nonEmpty } from "../util/collections.js";
import { addDays } from "../util/time.js";

export function isMergedOnGitHub({ rows }: Ledger, number: number): boolean {
  const row = rows.get(number);
  return row?.outcome === "merged" && !row.landedByBot;
}

/** Makes a pull request that GitHub lists as closed a merged one. */
export function land(row: Row, commit: string, more: Partial<Row> = {}): void {
  const closedAs = row.outcome === "rejected" ? row.outcome : row.closedAs;
  Object.assign(row, { outcome: "merged", closedAs, commit, landedByBot: true, base: row.base && "reached", ...more });
}

function unland(row: Row): void {
  Object.assign(row, {
    outcome: row.closedAs ?? "closed",
    closedAs: undefined,
    commit: undefined,
    landedWith: undefined,
    landedByBot: undefined,
    cherryPicked: undefined,
    base: row.base && "other",
    engagements: nonEmpty(row.engagements?.filter(({ mergedOnly }) => !mergedOnly) ?? []),
  } satisfies Partial<Row>);
}

/** Turns closed pull requests whose commit is on a counted branch into merged ones, and back where it has gone. */
export function linkLandings(ledger: Ledger): void {
  const distinct = new Map(ledger.landings.map((landing) => [`${landing.pullRequest} ${landing.commit}`, landing]));
  ledger.landings = [...distinct.values()]
    .filter(({ pullRequest }) => !isMergedOnGitHub(ledger, pullRequest))
    .sort(ascending(({ at, commit }) => at + commit));
  for (const row of ledger.rows.values())
    if (row.cherryPicked || (row.landedByBot && !distinct.has(`${row.number} ${row.commit}`))) unland(row);
  for (const landing of ledger.landings) {
    const row = ledger.rows.get(landing.pullRequest);
    if (!row || row.outcome === "open" || !lands(landing, row)) continue;
    // Ignore a landing from long before the pull request closed, since a fresh scan would not read that far back.
    if (landing.at < addDays(row.at, -LOOK_BACK_DAYS)) continue;
    land(row, landing.commit);
    const takesMarks = (row.automation ?? "automation") === "automation" && !row.engagements?.some(isMaker);
    if (takesMarks && landing.engagements) row.engagements = [...(row.engagements ?? []), ...landing.engagements];
  }
}
