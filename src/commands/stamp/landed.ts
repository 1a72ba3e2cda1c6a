import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { LEAST_SHARE } from "../../classify/agents/minor-marks.js";
import { Checkouts } from "../../collect/clone/checkouts.js";
import { type Clone, openClone, remoteOf } from "../../collect/clone/clone.js";
import { git } from "../../collect/clone/git.js";
import { fileLookups } from "../../collect/github/source.js";
import type { Session } from "../../collect/logs/sessions.js";
import { partsOf } from "../../collect/logs/shares.js";
import type { Context } from "../../interface/command.js";
import type { Options } from "../../interface/options.js";
import { configFor, type GitHubAccess } from "../../load/github-access.js";
import { settingFor } from "../../load/local-sessions.js";
import type { Parked } from "../../model/ledger.js";
import type { SessionLanding, SessionLandings } from "../../scan/sessions/landings.js";
import { joinToClone } from "../../scan/sessions/local-sessions.js";
import { targetsByRequest } from "../../scan/sessions/parts.js";
import { present, sum, unique } from "../../util/collections.js";
import { UserError } from "../../util/errors.js";
import { rounded } from "../../util/numbers.js";
import { ownName, requestsByPull } from "./joining.js";

interface ChangePart {
  part: Session;
  target: Pick<Parked, "pullRequest" | "commit" | "share">;
  /** Absent for a session that only read. */
  role?: "assisted" | "reviewer";
}

/** With fewer lines than this, a session's text may well be missed in a change that holds it. */
const LINES_TO_BE_SEEN = 3;

/**
 * Splits each session by the change that it worked on. Merged work is matched by edits and commits, as in a clone.
 * Unmerged work is matched by branch or link, unless the session's edits are clearly not in that pull request.
 */
export async function partsByChange(
  access: GitHubAccess,
  sessions: Session[],
  options: Options,
  context: Context,
): Promise<ChangePart[][]> {
  const fates = await fatesInClones(access, sessions, options, context);
  const named = (await requestsByPull(access, sessions, { areNamed: options.log !== undefined })).map(
    ({ session, requests, ownersOf }) => ({
      session,
      requests,
      owners: new Map(requests.map((request) => [request, ownersOf(request)])),
    }),
  );
  const inDoubt = (session: Session, owner: number | string): owner is number =>
    typeof owner === "number" &&
    sum(session.work?.edits ?? [], ({ lines }) => lines.length) >= LINES_TO_BE_SEEN &&
    !session.links.some(({ number, isOpened }) => isOpened && number === owner) &&
    !fates.get(session)?.landings.some(({ pullRequest }) => pullRequest === owner);
  const doubted = named.flatMap(({ session, owners }) =>
    unique([...owners.values()].flat()).filter((owner) => inDoubt(session, owner)),
  );
  const files = await fileLookups(access.client, (await access.repository(access.only)).name).pullFiles(
    unique(doubted),
  );

  return named.map(({ session, requests, owners }) => {
    const fate = fates.get(session);
    const isOtherWork = (owner: number | string): boolean =>
      inDoubt(session, owner) &&
      ((fate?.compared.has(owner) && !fate.isUnsure) || !mayHaveEdited(session, files.get(owner)));
    const others = unique([...owners.values()].flat()).filter(isOtherWork);
    const landings = fate?.landings ?? [];
    const byRequest = targetsByRequest(requests, landings);
    const parts = partsOf<number | string | SessionLanding>(session, requests, (request) => {
      const byName = owners.get(request)?.filter((owner) => !others.includes(owner)) ?? [];
      const { targets = [], isSure } = byRequest.get(request) ?? {};
      // A clone sees a rebase merge as pushes, whose pull request only the branch can tell.
      const isNamed = byName.length > 0 && !(isSure && targets.some(({ pullRequest }) => pullRequest));
      return isNamed ? byName : targets.map((landing) => landing.pullRequest ?? landing);
    });
    return [...parts].flatMap(([owner, part]) => {
      if (typeof owner === "string") return [];
      const landing = typeof owner === "number" ? landings.find(({ pullRequest }) => pullRequest === owner) : owner;
      const target =
        typeof owner === "number" ? { pullRequest: owner } : { commit: owner.commit, share: rounded(owner.share, 2) };
      return { part, target, role: roleOf(session, landing) };
    });
  });
}

function mayHaveEdited({ work }: Session, files: { path: string }[] | undefined): boolean {
  const edited = unique(work?.edits.map(({ path }) => `/${path}`) ?? []);
  return !files?.length || files.some(({ path }) => edited.some((whole) => whole.endsWith(`/${path}`)));
}

/** A session that changed little, or only pushed existing work, is a reviewer. One that only read has no role. */
function roleOf({ work, state, hasEdited }: Session, landing: SessionLanding | undefined): ChangePart["role"] {
  if (landing) return landing.share < LEAST_SHARE ? "reviewer" : "assisted";
  const showsConversation = state.messages > 1;
  if (!showsConversation || (hasEdited && work?.edits.length) || (work?.writesInShell && work.delivers))
    return "assisted";
  return work?.delivers ? "reviewer" : undefined;
}

/** Finds where sessions landed, using the local clones that they ran in. The map is empty if there is no clone. */
async function fatesInClones(
  access: GitHubAccess,
  sessions: Session[],
  options: Options,
  context: Context,
): Promise<Map<Session, SessionLandings>> {
  const [repository, isOurs] = [await access.repository(access.only), await ownName(access)];
  const clones = new Map<string, Clone>();
  for (const folder of unique(present([resolve(), ...sessions.map(({ place }) => place.folder)])).filter(existsSync)) {
    if (!isOurs((await remoteOf(folder))?.repository ?? "")) continue;
    const clone = await openClone(folder).catch((error: unknown) => {
      // A clone with no commits has no history to join to.
      if (!(error instanceof UserError)) throw error;
    });
    if (clone && !clones.has(clone.gitFolder)) clones.set(clone.gitFolder, clone);
  }

  const all = [...clones.values()];
  const tip = repository.defaultBranch?.tip ?? "";
  const hasTip = await Promise.all(all.map(async ({ history }) => (await git(history, ["cat-file", "-e", tip])).ok));
  const clone = all[hasTip.indexOf(true)] ?? all[0];
  if (!clone) return new Map();
  if (!hasTip.includes(true))
    context.warn(`${clone.folder} lacks the newest commits. Run git fetch there, so that sessions are found in them.`);

  const names = unique([repository.name, repository.askedAs]);
  const found = {
    clone,
    names,
    checkouts: await Checkouts.of(all, names),
    config: await configFor(access, repository),
  };
  return joinToClone(sessions, settingFor(found, options, context));
}
