import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { rulesFor } from "../../classify/rules.js";
import type { Checkouts } from "../../collect/clone/checkouts.js";
import type { Clone } from "../../collect/clone/clone.js";
import { gitLine } from "../../collect/clone/git.js";
import { summaryOfSessions, wholeCostOf } from "../../collect/logs/engagement.js";
import { sampleOf } from "../../collect/logs/recorded.js";
import { placesOf, type Session } from "../../collect/logs/sessions.js";
import type { Pricing } from "../../collect/logs/spend.js";
import type { Config } from "../../model/config.js";
import { joinIds } from "../../model/ledger.js";
import type { LocalSession } from "../../model/local-session.js";
import { hasCost, type Marker } from "../../model/marker.js";
import { sameRepository } from "../../model/repository-name.js";
import { defined, present } from "../../util/collections.js";
import { digest } from "../../util/digest.js";
import { rounded } from "../../util/numbers.js";
import { DAY, isoTime } from "../../util/time.js";
import { readCloneHistory } from "../clone-history.js";
import { findLandings, type SessionLandings } from "./landings.js";
import { partsByTime } from "./parts.js";

export interface CloneSetting {
  clone: Clone;
  checkouts: Checkouts;
  config: Config;
  /** The repository's `owner/name`, and any earlier ones. A clone with no remote has none. */
  names: string[];
  now: number;
  temporary: string;
  deadline: number;
}

/** What became of each of these sessions that ran in the clone or its worktrees. The others are left out. */
export async function joinToClone(sessions: Session[], setting: CloneSetting): Promise<Map<Session, SessionLandings>> {
  const { clone, checkouts, config, names, now } = setting;
  const isIn = (session: Session, whose: string): boolean =>
    placesOf(session).some((place) => checkouts.whose(place) === whose);
  const near = sessions.filter((session) => isIn(session, "ours") || isIn(session, "maybe"));
  if (near.length === 0) return new Map();

  const since = isoTime(near.reduce((first, { startedAt = first }) => Math.min(first, startedAt), now) - DAY);
  const rules = rulesFor(config, { names, defaultBranch: clone.defaultBranch });
  const history = await readCloneHistory(clone, rules, { since, today: isoTime(now - (now % DAY)) }, names[0]);
  const isOurs = (other: string): boolean => names.length === 0 || names.some((name) => sameRepository(name, other));
  const fates = await findLandings(near, { ...setting, history, isOurs });

  // A deleted folder was a worktree of this clone if any of its sessions is proven to have worked here.
  const proven = new Set(near.flatMap((session) => (fates.get(session)?.isProven ? session.place.folder : [])));
  const own = near.filter((session) => isIn(session, "ours") || proven.has(session.place.folder));
  // Match again without other repositories' sessions, which may have been credited with lines.
  const hasStrangers = near.some((session) => !own.includes(session) && fates.get(session)?.landings.length);
  const found = hasStrangers ? await findLandings(own, { ...setting, history, isOurs }) : fates;
  return new Map(present(own.map((session) => found.has(session) && [session, found.get(session) as SessionLandings])));
}

/** The day up to which the clone knows what landed: that of its last fetch, or today if it has no remote branch. */
export async function knownUntil({ clone, now }: CloneSetting): Promise<string> {
  const copies = `refs/remotes/*/${clone.defaultBranch}`;
  const newest = await gitLine(clone.history, [
    "for-each-ref",
    "--sort=-committerdate",
    "--format=%(committerdate:unix)",
    copies,
  ]);
  // A fetch that fails, or that asks for another branch, writes this file too.
  const record = join(clone.gitFolder, "FETCH_HEAD");
  const isFetched = existsSync(record) && readFileSync(record, "utf8").includes(`'${clone.defaultBranch}'`);
  const fetched = isFetched ? statSync(record).mtimeMs : 0;
  const last = newest ? Math.min(now, Math.max(fetched, Number.parseInt(newest, 10) * 1000)) : now;
  return isoTime(last - (last % DAY));
}

/** Reduces a session to the counts and costs that are stored. */
export function localSessionOf(
  session: Session,
  fate: SessionLandings,
  pricing: Pricing,
  setting: CloneSetting & { comparedUntil: string },
): { stored: LocalSession; warnings: string[] } {
  const { checkouts, now, comparedUntil } = setting;
  const run = session.id ?? digest(session.paths[0] ?? "");
  const runCostUsd = wholeCostOf([session], pricing);
  const markerOf = (fields: Marker): Marker =>
    defined({ ...fields, role: "assisted", run, runCostUsd: hasCost(fields) ? runCostUsd : undefined });

  const anywhere = { times: [session.startedAt ?? 0] };
  const whole = summaryOfSessions([partsByTime(session, [anywhere], checkouts).get(anywhere) ?? session], pricing, now);
  const later = fate.laterEdits.length > 0 && { times: fate.laterEdits };
  const parts = partsByTime(session, present([...fate.landings, later]), checkouts);
  const rest = later && parts.get(later);
  const landings = fate.landings.map((landing, index) => {
    const { commit, pullRequest, lines, share } = landing;
    const { fields } = summaryOfSessions([parts.get(landing) ?? session], pricing, now);
    // Only the first landing keeps the session's outcome, so that it counts once.
    const engagement = markerOf({ ...fields, session: index === 0 ? fields.session : undefined });
    return defined({ commit, pullRequest, lines, share: rounded(share, 2), engagement });
  });
  const stored = defined<LocalSession>({
    at: isoTime(session.endedAt ?? 0),
    engagement: markerOf(whole.fields),
    activity: whole.activity,
    edited: fate.hasEdited || undefined,
    linesWritten: fate.linesWritten,
    landings,
    rest: rest ? markerOf({ ...summaryOfSessions([rest], pricing, now).fields, session: undefined }) : undefined,
    comparedUntil: fate.isUnsure ? undefined : comparedUntil,
    requests: joinIds(sampleOf(session)),
  });
  return { stored, warnings: whole.warnings };
}
