import { readLocalSessions, readSessions, whyUnread } from "../../collect/logs/find.js";
import { isWork } from "../../collect/logs/sessions.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { isAlreadyParked } from "../../ledger/parked.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import type { Parked } from "../../model/ledger.js";
import { count, defined } from "../../util/collections.js";
import { plural } from "../../util/numbers.js";
import { isoTime } from "../../util/time.js";
import { partsByPull } from "./joining.js";
import { markersFor } from "./markers.js";
import { park, parkedRuns } from "./record.js";

/** Parks every past session that worked on a pull request of this repository. */
export async function backfill(options: Options, context: Context): Promise<Result> {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const config = await configFor(access, repository);
  const { sessions, unreadable } = await (options.log ? readSessions(options.log) : readLocalSessions(context.env));
  const warnings = new Set(unreadable.map((log) => `Left out: ${whyUnread(log)}`));
  const quiet = { ...context, warn: (text: string) => void warnings.add(text) };

  const worked = sessions.filter(isWork);
  const joined = await partsByPull(access, worked, { areNamed: options.log !== undefined });
  const entries = joined.flatMap((parts): Parked[] => {
    const own = [...parts].filter((part): part is [number, (typeof part)[1]] => typeof part[0] === "number");
    return own.flatMap(([pullRequest, part], index) =>
      markersFor([part], options, config, quiet).map((marker) => ({
        at: isoTime(part.endedAt ?? 0),
        // A session ends only once.
        engagement: defined({
          role: "assisted" as const,
          ...marker,
          session: index === 0 ? marker.session : undefined,
        }),
        pullRequest,
      })),
    );
  });
  for (const warning of warnings) context.warn(warning);
  const known = await parkedRuns(access);
  const due = entries.filter((entry) => !isAlreadyParked(known, entry));
  const changed = due.length > 0 && !options["dry-run"] && (await park(access, due));
  const outcome = options["dry-run"]
    ? "Dry run: nothing was parked."
    : changed
      ? "They are parked for the next report."
      : "Nothing new was parked.";
  const found = count(joined, (parts) => [...parts.keys()].some((owner) => typeof owner === "number"));
  return {
    text: `${found} of ${plural(sessions.length, "local session")} worked on a pull request of ${repository.name}. ${outcome}`,
    json: {
      sessions: sessions.length,
      runs: entries.map(({ pullRequest, engagement }) => ({ pullRequest, ...engagement })),
      changed,
    },
  };
}
