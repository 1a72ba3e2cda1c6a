import { readLocalSessions, readSessions } from "../../collect/logs/find.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import type { Parked } from "../../model/ledger.js";
import type { Marker } from "../../model/marker.js";
import { sameRepository } from "../../model/repository-name.js";
import { defined, unique } from "../../util/collections.js";
import { plural } from "../../util/numbers.js";
import { isoTime } from "../../util/time.js";
import { markersFor } from "./markers.js";
import { notYetInLedger, park } from "./record.js";

/** Parks every past session that names a pull request of this repository. */
export async function backfill(options: Options, context: Context): Promise<Result> {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const config = await configFor(access, repository);
  const sessions = options.log ? readSessions(options.log) : readLocalSessions(context.env);

  const entries = sessions.flatMap((session): Parked[] => {
    const isOurs = (name: string): boolean =>
      sameRepository(name, repository.name) || sameRepository(name, repository.askedAs);
    const numbers = unique(session.links.filter((link) => isOurs(link.repository)).map((link) => link.number));
    const [marker] = numbers.length > 0 ? markersFor([session], options, config, context) : [];
    if (!marker) return [];
    const parts = unique(session.links.map((link) => `${link.repository.toLowerCase()}#${link.number}`)).length;
    return numbers.map((pullRequest, index) => ({
      at: isoTime(session.endedAt ?? 0),
      engagement: partOf({ role: "assisted", ...marker }, parts, index === 0),
      pullRequest,
      shared: numbers.length > 1 || undefined,
    }));
  });
  const due = await notYetInLedger(access, entries);
  const changed = due.length > 0 && !options["dry-run"] && (await park(access, due));
  const outcome = options["dry-run"]
    ? "Dry run: nothing was parked."
    : changed
      ? "They are parked for the next report."
      : "Nothing new was parked.";
  return {
    text: `Of ${plural(sessions.length, "local session")}, ${plural(entries.length, "run names", "runs name")} a pull request of ${repository.name}. ${outcome}`,
    json: {
      sessions: sessions.length,
      runs: entries.map(({ pullRequest, engagement }) => ({ pullRequest, ...engagement })),
      changed,
    },
  };
}

/** A session that names several pull requests has its cost shared evenly. What it did is counted with the first. */
function partOf(marker: Marker, parts: number, isFirst: boolean): Marker {
  const counts = isFirst ? {} : { tokens: undefined, turns: undefined, session: undefined };
  return defined({ ...marker, ...counts, costUsd: marker.costUsd === undefined ? undefined : marker.costUsd / parts });
}
