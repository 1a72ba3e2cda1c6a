import { isDeepStrictEqual } from "node:util";
import { findSessions, whyUnread } from "../../collect/logs/find.js";
import { sampleOf, withoutRecorded } from "../../collect/logs/recorded.js";
import { isWork } from "../../collect/logs/sessions.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { tokenCountOf } from "../../ledger/local-sessions.js";
import { isAlreadyParked } from "../../ledger/parked.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import { joinIds, type Parked } from "../../model/ledger.js";
import { count, defined, groupBy } from "../../util/collections.js";
import { plural } from "../../util/numbers.js";
import { isoTime } from "../../util/time.js";
import { partsByChange } from "./landed.js";
import { markersFor } from "./markers.js";
import { park, parkedRuns } from "./record.js";

/** Parks every past session that worked on a change of this repository. */
export async function backfill(options: Options, context: Context): Promise<Result> {
  const access = await GitHubAccess.open(options, context);
  const repository = await access.repository(access.only);
  const config = await configFor(access, repository);
  const { sessions, unreadable } = await findSessions(options.log, context.env, { keepsWork: true });

  const warnings = new Set(unreadable.map((log) => `Left out: ${whyUnread(log)}`));
  const quiet = { ...context, warn: (text: string) => void warnings.add(text) };
  const known = await parkedRuns(access);
  const joined = await partsByChange(access, withoutRecorded(sessions.filter(isWork), known), options, quiet);
  const wasBackfilled = (run: string | undefined, pullRequest: number | undefined): boolean =>
    known.some((entry) => entry.requests && entry.engagement.run === run && entry.pullRequest === pullRequest);

  const entries = joined.flatMap((parts) =>
    parts
      // Skip a session that only read, unless an earlier backfill parked it. That entry can only be made a review.
      .filter(({ role, part, target }) => role || wasBackfilled(part.id, target.pullRequest))
      .flatMap(({ role = "reviewer", part, target }, index) =>
        markersFor([part], options, config, quiet).map(
          (marker): Parked =>
            defined({
              at: isoTime(part.endedAt ?? 0),
              // Only the first part keeps the session's outcome, so that it counts once.
              engagement: defined({ role, ...marker, session: index === 0 ? marker.session : undefined }),
              ...target,
              requests: joinIds(sampleOf(part)),
            }),
        ),
      ),
  );
  for (const warning of warnings) context.warn(warning);
  const byChange = groupBy(known, ({ pullRequest, commit }) => pullRequest ?? commit);
  const due = entries.flatMap(
    (entry) => updateTo(byChange.get(entry.pullRequest ?? entry.commit ?? 0) ?? [], entry) ?? [],
  );
  const shouldPark = due.length > 0 && !options["dry-run"];
  const changed = shouldPark ? await park(access, due) : false;
  const outcome = options["dry-run"]
    ? "Dry run: nothing was parked."
    : changed
      ? "They are parked for the next report."
      : "Nothing new was parked.";
  const found = count(joined, (parts) => parts.some(({ role }) => role));
  return {
    text: `${found} of ${plural(sessions.length, "local session")} worked on a change of ${repository.name}. ${outcome}`,
    json: {
      sessions: sessions.length,
      runs: entries.map(({ pullRequest, commit, engagement }) => ({ pullRequest, commit, ...engagement })),
      changed,
    },
  };
}

/** What to park, given what is parked on the same change. Logs get deleted, so a later reading may know less. */
function updateTo(known: Parked[], fresh: Parked): Parked | undefined {
  const sizeOf = ({ engagement }: Parked): number => tokenCountOf(engagement);
  const earlier = known.findLast(({ engagement }) => engagement.run === fresh.engagement.run);
  if (!earlier) {
    // Where an entry has no `requests`, a forked session's copy of it is recognised by equal token counts.
    const isCopy = (other: Parked): boolean =>
      !other.requests &&
      other.at < fresh.at &&
      sizeOf(other) > 0 &&
      isDeepStrictEqual(other.engagement.tokens, fresh.engagement.tokens);
    return known.some(isCopy) ? undefined : fresh;
  }
  if (isAlreadyParked([earlier], fresh)) return undefined;
  const hasLostLogs = sizeOf(fresh) < sizeOf(earlier);
  const mayHoldCopy = !earlier.requests && sizeOf(fresh) > sizeOf(earlier);
  if (fresh.at <= earlier.at) return hasLostLogs || mayHoldCopy ? undefined : fresh;
  const least = earlier.engagement.costUsd ?? earlier.engagement.minCostUsd ?? 0;
  const { costUsd, minCostUsd = costUsd ?? 0, runCostUsd = 0 } = fresh.engagement;
  if (minCostUsd >= least || !(hasLostLogs || costUsd === undefined)) return fresh;
  const part = { costUsd: undefined, minCostUsd: least, runCostUsd: runCostUsd + least - minCostUsd };
  return { ...fresh, engagement: defined({ ...fresh.engagement, ...part }) };
}
