import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { remoteOf } from "../../collect/clone/clone.js";
import { type BranchPull, readNumberedPulls, readPullsFrom } from "../../collect/github/branch-pulls.js";
import { placesOf, type Session } from "../../collect/logs/sessions.js";
import {
  linksAfter,
  type PlacedRequest,
  partOnBranch,
  partsOf,
  placedRequestsOf,
  topicsOf,
} from "../../collect/logs/shares.js";
import type { Link } from "../../collect/logs/transcript.js";
import type { Place } from "../../collect/logs/usage.js";
import { Joiner } from "../../ledger/join.js";
import { configFor, type GitHubAccess } from "../../load/github-access.js";
import { USUAL_DEFAULTS } from "../../model/branches.js";
import { sameRepository } from "../../model/repository-name.js";
import { WAITING_DAYS } from "../../model/run.js";
import { present, unique } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { DAY, isoTime } from "../../util/time.js";

/** Joins sessions to the pull requests that they worked on, by link or by branch. */

/** A session's link to a pull request. `pull` is absent if that is in another repository. */
type Joined = Link & { pull?: BranchPull };

/** The branches that work is merged into. */
export async function trunksOf(access: GitHubAccess | undefined): Promise<string[]> {
  if (!access) return USUAL_DEFAULTS;
  const repository = await access.repository(access.only);
  return present([repository.defaultBranch?.name, ...((await configFor(access, repository)).branches ?? [])]);
}

export async function ownName(access: GitHubAccess): Promise<(name: string) => boolean> {
  const { name, askedAs } = await access.repository(access.only);
  return (other) => sameRepository(other, name) || sameRepository(other, askedAs);
}

/** The repository at a folder or its nearest existing parent, since a removed worktree was often inside its clone. */
async function repositoryAt(folder: string): Promise<string | undefined> {
  if (existsSync(folder)) return (await remoteOf(folder))?.repository;
  return dirname(folder) === folder ? undefined : repositoryAt(dirname(folder));
}

async function repositoriesOf(sessions: Session[]): Promise<(place: Place) => string | undefined> {
  const places = unique(sessions.flatMap(placesOf));
  const folders = present(places.map((place) => place.repository === undefined && place.branch && place.folder));
  const found = new Map<string | undefined, string | undefined>();
  for (const folder of unique(folders)) found.set(folder, await repositoryAt(folder));
  return ({ repository, folder }) => repository ?? found.get(folder);
}

/** Maps a model request to its pull requests: by number in this repository, and as `owner/name#number` in others. */
function ownersIn(requests: PlacedRequest[], links: Joined[], byBranch: Joiner<BranchPull>, wanted?: BranchPull) {
  const byName = new Joiner(present([...links.map(({ pull }) => pull), wanted]));
  const topics = topicsOf(requests);
  // A worktree's log can name another checkout's branch, so these are joined by time.
  const loose = links.filter(({ pull }) => !pull || !topics.includes(pull.branch));
  const earlier = new Map<string | undefined, BranchPull>();
  return ({ branch, at, isTrailing }: PlacedRequest): (number | string)[] => {
    const linked = links.filter(({ pull }) => pull && pull.branch === branch);
    const named = present([...linked.map(({ pull }) => pull), wanted?.branch === branch && wanted]);
    const run = {
      at: isoTime(at),
      target: {
        head: branch && digest(branch),
        until: named.length > 0 ? undefined : isoTime(at + WAITING_DAYS * DAY),
      },
    };
    // Work that follows a merge is still that pull request's.
    const pull = (named.length > 0 ? byName : byBranch).pullOf(run) ?? earlier.get(branch) ?? named.at(-1);
    if (pull) earlier.set(branch, pull);
    const beats = (link: Joined): boolean =>
      (link.branch === branch && (named.length === 0 || link.isOpened === true)) ||
      (isTrailing === true && (link.at ?? 0) >= at);
    const rivals = pull ? loose.filter(beats) : loose;
    if (rivals.length === 0) return present([pull?.number]);
    const next = linksAfter([...rivals, ...linked], requests, at);
    return unique(next.map((link) => link.pull?.number ?? `${link.repository.toLowerCase()}#${link.number}`));
  };
}

/** A session's requests, each with the pull requests that its branch or a link names. */
interface NamedRequests {
  session: Session;
  requests: PlacedRequest[];
  ownersOf(request: PlacedRequest): (number | string)[];
}

/**
 * Matches sessions' requests with pull requests. A log that names no repository is taken to be this one's if `areNamed`
 * (the user chose the logs), if it links here, or if it ran in the current folder.
 */
export async function requestsByPull(
  access: GitHubAccess,
  sessions: Session[],
  { areNamed, wanted }: { areNamed: boolean; wanted?: number },
): Promise<NamedRequests[]> {
  const [isOurs, trunks] = [await ownName(access), await trunksOf(access)];
  const repositoryOf = await repositoriesOf(sessions);
  const all = sessions.map((session) => {
    const isPresumed = areNamed || session.links.some(({ repository }) => isOurs(repository));
    const isHere = (place: Place): boolean => {
      const name = repositoryOf(place);
      return name === undefined ? isPresumed || place.folder === resolve() : isOurs(name);
    };
    const requests = placedRequestsOf(session, (place) => !trunks.includes(place.branch ?? "") && isHere(place));
    for (const request of requests) if (!isHere(request.place)) request.branch = undefined;
    return { session, requests };
  });

  const numbers = sessions.flatMap(({ links }) =>
    links.filter((link) => isOurs(link.repository)).map((link) => link.number),
  );
  const numbered = await readNumberedPulls(access.client, access.only, unique(present([...numbers, wanted])));
  const byNumber = new Map(numbered.map((pull) => [pull.number, pull]));
  const branches = unique(all.flatMap(({ requests }) => topicsOf(requests)));
  const byBranch = new Joiner(await readPullsFrom(access.client, access.only, branches));
  return all.map(({ session, requests }) => {
    const links = session.links.flatMap((link): Joined[] => {
      const pull = byNumber.get(link.number);
      return isOurs(link.repository) ? (pull ? [{ ...link, pull }] : []) : [link];
    });
    return { session, requests, ownersOf: ownersIn(requests, links, byBranch, byNumber.get(wanted ?? 0)) };
  });
}

/** Whether it worked on more than one branch or pull request. */
export function spansSeveral(session: Session): boolean {
  return (
    topicsOf(placedRequestsOf(session, (place) => !USUAL_DEFAULTS.includes(place.branch ?? ""))).length > 1 ||
    unique(session.links.map(({ repository, number }) => `${repository.toLowerCase()}#${number}`)).length > 1
  );
}

/** The part of each session that was for this pull request or branch, or the whole session if no part was. */
export async function partsFor(
  access: GitHubAccess | undefined,
  sessions: Session[],
  { pullRequest, branch }: { pullRequest?: number; branch?: string },
): Promise<Session[]> {
  if (!sessions.some(spansSeveral)) return sessions;
  if (access && pullRequest) {
    const named = await requestsByPull(access, sessions, { areNamed: true, wanted: pullRequest });
    return named.map(
      ({ session, requests, ownersOf }) => partsOf(session, requests, ownersOf).get(pullRequest) ?? session,
    );
  }
  const trunks = await trunksOf(access);
  return sessions.map((session) => (branch && partOnBranch(session, branch, trunks)) || session);
}
