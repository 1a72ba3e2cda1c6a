import { readLocalConfig } from "../../collect/config/local.js";
import { readSessions, whyUnread } from "../../collect/logs/find.js";
import { hasEdited, isWork, type Session } from "../../collect/logs/sessions.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { eventSubject } from "../../interface/workflow-run.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import type { Config } from "../../model/config.js";
import { formatMarker, type Marker } from "../../model/marker.js";
import { sum, unique } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { plainNumber } from "../results.js";
import { backfill } from "./backfill.js";
import { readHookInput, stampFromHook } from "./hook.js";
import { ownName, partsFor, spansSeveral } from "./joining.js";
import { markersFor, needsPrices, sessionsByRun } from "./markers.js";
import { type Destination, findPull, record } from "./record.js";
import { defaultRole, type RoleEvidence } from "./role.js";

export async function run(options: Options, context: Context): Promise<Result> {
  checkTrial(options);
  if (options.backfill) return backfill(options, context);
  if (options.hook && !options["dry-run"]) return stampFromHook(options, context);
  const whole = options.hook ? [(await readHookInput(context)).session] : await readRun(options.log);
  if (whole.length === 0 && !options.agent) {
    throw new UserError("stamp needs log or agent. If log comes from another step's output, that step wrote no log.");
  }

  const isOffline =
    options["dry-run"] && (context.surface === "cli" || !options.token || !context.env.GITHUB_REPOSITORY);
  // Only GitHub knows which branch a pull request is from, and so which part of a session is that one's.
  const needsBranch = options["pull-request"] !== undefined && whole.some(spansSeveral);
  let access: GitHubAccess | undefined;
  if (!isOffline) access = await GitHubAccess.open(options, context);
  else if (needsBranch) access = await GitHubAccess.ifAvailable(options, context);
  if (needsBranch && !access) {
    context.warn(
      "This shows the whole session, of which only the pull request's part would be stamped. To see that part, give a token and the repository, or head-branch in place of pull-request.",
    );
  }
  const { foundBy, ...destination } = await destinationOf(whole, access, options, context);
  const pull = access && !options["dry-run"] ? await findPull(access, destination) : undefined;
  const sessions = await partsFor(access, whole, {
    ...destination,
    pullRequest: pull?.number ?? destination.pullRequest,
  });

  const readConfig = async (): Promise<Config> =>
    access ? configFor(access, await access.repository(access.only)) : readLocalConfig(options.config);
  const config = needsPrices(sessions, options) ? await readConfig() : {};
  const edits = sessionsByRun(sessions, options).map(hasEdited);
  const markers = markersFor(sessions, options, config, context).map((marker, index) => ({
    ...marker,
    role: marker.role ?? defaultRole({ pull, foundBy, hasEdited: edits[index] }, context),
  }));
  if (access && !options["dry-run"]) await record(access, markers, { ...destination, pull }, options, context);
  return resultOf(markers);
}

function checkTrial({ trial, arm, backfill }: Options): void {
  if (trial && !arm)
    throw new UserError(
      "trial needs arm: the output best of the guidance step that drew it. If arm comes from that output, check the step's id.",
    );
  if (arm && !trial) throw new UserError("arm needs trial: the name that the guidance step was given.");
  if (arm?.includes(",")) throw new UserError("arm: give the one arm that was drawn, which is the output best.");
  if (trial && backfill) throw new UserError("Past sessions were not drawn at random. Leave out trial and arm.");
}

/** Reads one job's logs. An unreadable log becomes a gap in every session, since the job's cost is then incomplete. */
async function readRun(logs: string[] | undefined): Promise<Session[]> {
  if (!logs) return [];
  const { sessions, unreadable } = await readSessions(logs);
  const gaps = unreadable.map((log) => `${whyUnread(log)} Give it as the agent wrote it, or leave it out.`);
  const worked = sessions.some(isWork) ? sessions.filter(isWork) : sessions;
  return worked.map((session) => ({ ...session, gaps: [...session.gaps, ...gaps] }));
}

/**
 * Finds where to record a run: by the options, else the workflow's event, else a pull request that the run opened.
 * Options come first, since a run that pushed its own branch does not belong to the event's pull request.
 */
async function destinationOf(
  sessions: Session[],
  access: GitHubAccess | undefined,
  options: Options,
  { env }: Context,
): Promise<Destination & Pick<RoleEvidence, "foundBy">> {
  const { "pull-request": pullRequest, "head-branch": branch, issue } = options;
  const event = eventSubject(env);
  if (pullRequest ?? branch)
    return { pullRequest, branch, issue: issue ?? event.issue, foundBy: pullRequest ? "number" : "branch" };
  if (issue) return { issue };
  if (event.pullRequest) return { ...event, foundBy: "event" };
  const opened = sessions.flatMap(({ links }) => links).filter(({ isOpened }) => isOpened);
  const isOurs = access && opened.length > 0 ? await ownName(access) : () => false;
  const [number, another] = unique(opened.filter(({ repository }) => isOurs(repository)).map((link) => link.number));
  return number && !another ? { pullRequest: number, foundBy: "branch" } : event;
}

function resultOf(markers: Marker[]): Result {
  const text = markers.map(formatMarker).join("\n");
  const cost = markers.every(({ costUsd }) => costUsd !== undefined) ? sum(markers, ({ costUsd }) => costUsd) : null;
  return { text, json: { costUsd: cost, markers }, outputs: { cost: plainNumber(cost, 6), marker: text } };
}
