import { dirname, resolve } from "node:path";
import * as z from "zod";
import { readMarkers } from "../../classify/agents/markers.js";
import { currentBranch } from "../../collect/clone/clone.js";
import { readSessions } from "../../collect/logs/find.js";
import type { Session } from "../../collect/logs/sessions.js";
import { partOnBranch, placedRequestsOf, topicsOf } from "../../collect/logs/shares.js";
import type { Context, Result } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { configFor, GitHubAccess } from "../../load/github-access.js";
import { type Marker, sameRun } from "../../model/marker.js";
import type { Stampable } from "../../store/pull-body.js";
import { defined } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { parseJson } from "../../util/validation.js";
import { partsFor, trunksOf } from "./joining.js";
import { markersFor } from "./markers.js";
import { type Destination, findPull, namesIn, parkedRuns, record } from "./record.js";
import { defaultRole } from "./role.js";

const inputSchema = z.object({
  transcript_path: z.string().min(1),
  cwd: z.string().default("."),
  hook_event_name: z.string().optional(),
});

export async function readHookInput(context: Context): Promise<{ session: Session; folder: string }> {
  const input = inputSchema.safeParse(parseJson((await context.readInput()).trim())).data;
  if (!input) {
    throw new UserError("--hook expects Claude Code's hook input, JSON with transcript_path, on standard input.");
  }
  // A forked session copies its original's history, which only the other logs of the project can reveal.
  const log = input.transcript_path;
  const [own] = (await readSessions([log])).sessions;
  if (!own) throw new UserError("The hook's transcript holds no session.");
  const isInProject = /[\\/]projects[\\/][^\\/]+[\\/][^\\/]+$/.test(resolve(log));
  const beside = isInProject ? (await readSessions([dirname(log)])).sessions : [];
  const session = beside.find(({ id }) => id === own.id) ?? own;
  // The hook may run before the error is in the transcript.
  if (input.hook_event_name === "StopFailure") session.state.ending = { outcome: "errored", confidence: "high" };
  return { session, folder: input.cwd };
}

/** Stamps the pull request of the branch that the session is on. Nothing goes to stdout, which the agent would read. */
export async function stampFromHook(options: Options, context: Context): Promise<Result> {
  const { session, folder } = await readHookInput(context);
  if (session.usage.length === 0 && !session.total) return {};
  const access = await GitHubAccess.open(options, context, folder);
  const trunks = await trunksOf(access);
  const current = options["head-branch"] ?? (await currentBranch(folder)) ?? session.place.branch;
  const branch = current && !trunks.includes(current) ? current : undefined;
  const destination = { pullRequest: options["pull-request"], branch, issue: options.issue };

  // Back on the default branch, the session's last pull request may have merged, and already has its marker.
  const hasLeft = topicsOf(placedRequestsOf(session, (place) => !trunks.includes(place.branch ?? ""))).length > 0;
  const [part] = destination.pullRequest
    ? await partsFor(access, [session], destination)
    : [branch ? partOnBranch(session, branch, trunks) : hasLeft ? undefined : session];
  if (!part) return {};

  const pull = await findPull(access, destination);
  const config = await configFor(access, await access.repository(access.only));
  for (const fresh of markersFor([part], options, config, context)) {
    const marker = { ...fresh, role: fresh.role ?? defaultRole({ pull, foundBy: "branch", hasEdited: true }, context) };
    const known = marker.costUsd === undefined ? await earlierCost(access, marker, pull, destination) : undefined;
    const isKept = known !== undefined && (known.costUsd ?? 0) >= (marker.minCostUsd ?? 0);
    if (isKept) context.warn("The run keeps the cost that it was last stamped with.");
    const { costUsd, runCostUsd, costBasis } = known ?? {};
    const kept = isKept ? defined({ ...marker, costUsd, runCostUsd, costBasis, minCostUsd: undefined }) : marker;
    await record(access, [kept], { ...destination, pull }, options, context);
  }
  return {};
}

/** The run as it was last recorded here with a cost, which a hook replaces only with a higher amount. */
async function earlierCost(
  access: GitHubAccess,
  marker: Marker,
  pull: Stampable | undefined,
  destination: Destination,
): Promise<Marker | undefined> {
  const isKnown = (other: Marker): boolean => sameRun(other, marker) && other.costUsd !== undefined;
  const stamped = readMarkers(pull?.body ?? "").markers.findLast(isKnown);
  if (stamped) return stamped;
  const { head } = namesIn(undefined, destination);
  const here = (await parkedRuns(access)).filter((entry) =>
    entry.pullRequest ? entry.pullRequest === pull?.number : entry.head === undefined || entry.head === head,
  );
  return here.map(({ engagement }) => engagement).findLast(isKnown);
}
