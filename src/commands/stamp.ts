import { sum } from "../collections.js";
import { readLocalConfig } from "../config/local.js";
import type { Config } from "../config/schema.js";
import { UserError } from "../errors.js";
import type { Context, Result } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { readSessions } from "../logs/find.js";
import { formatMarker, type Marker } from "../marker.js";
import { configFor } from "../run/book-reader.js";
import { plainNumber } from "../run/results.js";
import { Site } from "../run/site.js";
import { backfill } from "../run/stamp-backfill.js";
import { type Destination, defaultRole, deliver } from "../run/stamp-delivery.js";
import { readHookInput, stampFromHook } from "../run/stamp-hook.js";
import { markersFor, needsPrices } from "../run/stamp-markers.js";
import { eventSubject } from "../run/workflow-run.js";

export async function run(options: Options, context: Context): Promise<Result> {
  if (options.backfill) return backfill(options, context);
  if (options.hook && !options["dry-run"]) return stampFromHook(options, context);
  const sessions = options.hook
    ? [(await readHookInput(context)).session]
    : options.log
      ? readSessions(options.log)
      : [];
  if (sessions.length === 0 && !options.agent) {
    throw new UserError("stamp needs log or agent. If log comes from another step's output, that step wrote no log.");
  }

  const isOffline =
    options["dry-run"] && (context.surface === "cli" || !options.token || !context.env.GITHUB_REPOSITORY);
  const site = isOffline ? undefined : await Site.open(options, context);
  const readConfig = async (): Promise<Config> =>
    site ? configFor(site, await site.repository(site.only)) : readLocalConfig(options.config);
  const markers = markersFor(sessions, options, needsPrices(sessions, options) ? await readConfig() : {}, context);
  if (site && !options["dry-run"])
    return resultOf(await deliver(site, markers, destinationOf(options, context), options, context));
  return resultOf(markers.map((marker) => ({ ...marker, role: marker.role ?? defaultRole(undefined, context) })));
}

/** The event speaks only where the options name nothing: a run that pushed a branch of its own is not the event's. */
function destinationOf(options: Options, { env }: Context): Destination {
  const { "pull-request": pullRequest, "head-branch": branch, issue } = options;
  const event = eventSubject(env);
  return (pullRequest ?? branch ?? issue) === undefined ? event : { pullRequest, branch, issue: issue ?? event.issue };
}

function resultOf(markers: Marker[]): Result {
  const text = markers.map(formatMarker).join("\n");
  const cost = markers.every(({ costUsd }) => costUsd !== undefined) ? sum(markers, ({ costUsd }) => costUsd) : null;
  return { text, json: { costUsd: cost, markers }, outputs: { cost: plainNumber(cost, 6), marker: text } };
}
