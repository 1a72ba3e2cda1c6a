import { isDeepStrictEqual } from "node:util";
import { readLocalSessions, readSessions, whyUnread } from "../../collect/logs/find.js";
import { sampleOf, withoutRecorded } from "../../collect/logs/recorded.js";
import { isWork } from "../../collect/logs/sessions.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { isAlreadyParked } from "../../ledger/parked.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import { joinIds, type Parked, splitIds } from "../../model/ledger.js";
import { count, defined, groupBy, sum } from "../../util/collections.js";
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

  const known = await parkedRuns(access);
  const sampled = new Map(
    known.flatMap(({ requests, engagement }) => splitIds(requests).map((hash) => [hash, engagement.run])),
  );
  const worked = sessions.filter(isWork).flatMap((session) => {
    const own = withoutRecorded(session, sampled);
    return own === session || own.usage.length > 0 ? own : [];
  });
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
        requests: joinIds(sampleOf(part)),
      })),
    );
  });
  for (const warning of warnings) context.warn(warning);
  const byPull = groupBy(known, ({ pullRequest }) => pullRequest);
  const due = entries.flatMap((entry) => updateTo(byPull.get(entry.pullRequest ?? 0) ?? [], entry) ?? []);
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

/** What to park, given what is parked on the same pull request. Logs get deleted, so a later reading may know less. */
function updateTo(known: Parked[], fresh: Parked): Parked | undefined {
  const sizeOf = ({ engagement }: Parked): number => sum(Object.values(engagement.tokens ?? {}), (tokens) => tokens);
  const earlier = known.findLast(({ engagement }) => engagement.run === fresh.engagement.run);
  if (!earlier) {
    // A run with no sample of its requests is known in a fork's copy only by its counts.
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
