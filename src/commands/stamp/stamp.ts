import { readLocalConfig } from "../../collect/config/local.js";
import { readSessions } from "../../collect/logs/find.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { eventSubject } from "../../interface/workflow-run.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import type { Config } from "../../model/config.js";
import { formatMarker, type Marker } from "../../model/marker.js";
import { sum } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { plainNumber } from "../results.js";
import { backfill } from "./backfill.js";
import { readHookInput, stampFromHook } from "./hook.js";
import { markersFor, needsPrices } from "./markers.js";
import { type Destination, defaultRole, record } from "./record.js";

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
  const access = isOffline ? undefined : await GitHubAccess.open(options, context);
  const readConfig = async (): Promise<Config> =>
    access ? configFor(access, await access.repository(access.only)) : readLocalConfig(options.config);
  const markers = markersFor(sessions, options, needsPrices(sessions, options) ? await readConfig() : {}, context);
  if (access && !options["dry-run"])
    return resultOf(await record(access, markers, destinationOf(options, context), options, context));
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
