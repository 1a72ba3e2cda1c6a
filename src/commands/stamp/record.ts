import { identityOf } from "../../collect/github/repository.js";
import type { Context } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { formatParked } from "../../ledger/parked.js";
import type { GitHubAccess } from "../../load/github-access.js";
import { type Parked, parkedSchema } from "../../model/ledger.js";
import type { Marker } from "../../model/marker.js";
import { parkingMessage } from "../../model/product.js";
import { PullBodies, type Stampable } from "../../store/pull-body.js";
import { defined } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { isoTime } from "../../util/time.js";

/** What a run says about its pull request. All of it may be missing. */
export interface Destination {
  pullRequest?: number;
  branch?: string;
  issue?: number;
}

export async function findPull(
  access: GitHubAccess,
  { pullRequest, branch }: Destination,
): Promise<Stampable | undefined> {
  const bodies = new PullBodies(access.client, access.only);
  return pullRequest ? bodies.read(pullRequest) : branch ? bodies.openFrom(branch) : undefined;
}

/** The fields by which a parked run is later matched with its pull request. */
export function namesIn(
  pull: Stampable | undefined,
  { branch, issue }: Destination,
): Omit<Parked, "at" | "engagement"> {
  return pull ? { pullRequest: pull.number } : defined({ head: branch && digest(branch), issue });
}

/** Puts markers on their pull request, or parks them where there is none or no room. */
export async function record(
  access: GitHubAccess,
  markers: Marker[],
  { pull, ...destination }: Destination & { pull?: Stampable },
  options: Options,
  context: Context,
): Promise<void> {
  const bodies = new PullBodies(access.client, access.only);
  const left = pull && options.to === "body" ? await bodies.stamp(pull.number, markers) : markers;
  if (left.length < markers.length) context.notice(`Stamped ${access.only}#${pull?.number}.`);
  if (left.length === 0) return;
  if (pull && options.to === "body")
    context.warn(`The body of #${pull.number} has no room for a marker, so the run is parked instead.`);

  const at = isoTime(context.now);
  const named = namesIn(pull, destination);
  // With neither a run id nor a pull request, use the time, so that one run does not replace another.
  const runOf = (marker: Marker): string => marker.run ?? (pull ? `pull-${pull.number}` : `at-${context.now}`);
  await park(
    access,
    left.map((marker) => ({ at, engagement: { ...marker, run: runOf(marker) }, ...named })),
  );
  const fate =
    Object.keys(named).length > 0
      ? "the next report joins it to its pull request"
      : "it names no pull request, branch or issue, so it counts as undelivered";
  context.notice(`Parked the run beside the ledger; ${fate}.`);
}

/** One commit for all of `entries`, or none if each is there already. */
export async function park(access: GitHubAccess, entries: Parked[]): Promise<boolean> {
  const [repository, files] = [await access.repository(access.only), await access.filesToWrite()];
  const changes = entries.map((entry) =>
    formatParked({ repository: repository.name, repositoryId: repository.id, ...parkedSchema.parse(entry) }),
  );
  return files.commit(new Map(changes), parkingMessage(changes.length), [repository]);
}

/** Every run of this repository that is parked, in the ledger or beside it, oldest first. */
export async function parkedRuns(access: GitHubAccess): Promise<Parked[]> {
  const [identity, files] = [identityOf(await access.repository(access.only)), await access.files()];
  if (!files) return [];
  const { stored } = await files.find(identity);
  return [...(stored?.ledger.parked ?? []), ...(await files.parkedOf(identity)).values()];
}
