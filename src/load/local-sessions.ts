import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { Checkouts } from "../collect/clone/checkouts.js";
import type { Clone } from "../collect/clone/clone.js";
import { gitLine } from "../collect/clone/git.js";
import { findSessions, whyUnread } from "../collect/logs/find.js";
import { withoutRecorded } from "../collect/logs/recorded.js";
import { isWork, type Session } from "../collect/logs/sessions.js";
import type { Context } from "../interface/command.js";
import type { Options } from "../interface/options.js";
import { mergeLocalSessions, parseLocalSessions, type SessionsFile } from "../ledger/local-sessions.js";
import type { Config } from "../model/config.js";
import { DEFAULT_OUT } from "../model/files.js";
import { type LocalSession, SESSIONS_FILE } from "../model/local-session.js";
import { sameRepository } from "../model/repository-name.js";
import type { CloneSetting } from "../scan/sessions/local-sessions.js";
import { FolderStore } from "../store/folder.js";
import { RepositoryFiles } from "../store/repository-files.js";
import { present, unique } from "../util/collections.js";
import { Interrupted, UserError } from "../util/errors.js";
import { MINUTE } from "../util/time.js";
import type { LocalSessions } from "./loaded.js";
import type { Purpose } from "./loader.js";

export function settingFor(
  found: Pick<CloneSetting, "clone" | "checkouts" | "config" | "names">,
  options: Options,
  { env, now }: Context,
): CloneSetting {
  return {
    ...found,
    now,
    temporary: env.RUNNER_TEMP || tmpdir(),
    deadline: Date.now() + options["max-minutes"] * MINUTE,
  };
}

/** The sessions that ran in a clone, each with what became of it: those whose logs are here, and those that are remembered. */
export async function loadLocalSessions(
  { clone, config, name }: { clone: Clone; config: Config; name?: string },
  options: Options,
  context: Context,
  purpose: Purpose,
): Promise<LocalSessions> {
  const names = unique(present([name, clone.remote?.repository]));
  const checkouts = await Checkouts.of([clone], names);
  const firstCommit = name ? undefined : await firstCommitOf(clone);
  const identity = { repository: name ?? clone.label, firstCommit };
  const remembered = await rememberedIn(purpose, checkouts, identity);
  // Keep a log with no starting folder, since a later line may give one.
  const began = (place: Session["place"]): boolean =>
    !place.folder || ["ours", "maybe"].includes(checkouts.whose(place));
  const { sessions, unreadable } = await findSessions(options.log, context.env, { keepsWork: true, began });
  const loaded: LocalSessions = {
    ...identity,
    sessions: remembered,
    logs: new Map(),
    unreadable: unreadable.length,
    warnings: unreadable.map((log) => `Left out: ${whyUnread(log)}`),
  };
  if (sessions.length === 0) return loaded;

  // The list of prices is large, and most runs find no session.
  const [{ Prices }, { joinToClone, knownUntil, localSessionOf }] = await Promise.all([
    import("../collect/logs/prices.js"),
    import("../scan/sessions/local-sessions.js"),
  ]);
  const setting = settingFor({ clone, checkouts, config, names }, options, context);
  const pricing = { prices: new Prices(config.prices, context.now), model: options.model };
  const fates = await joinToClone(withoutRecorded(sessions.filter(isWork), remembered), setting).catch(
    (error: unknown) => {
      if (!(error instanceof Interrupted)) throw error;
      throw new UserError(
        `This machine's sessions could not be compared with the clone: ${error.message}. To do without them, set local-logs to false.`,
      );
    },
  );
  const comparedUntil = await knownUntil(setting);
  const fresh = [...fates].map(([session, fate]) => {
    const { stored, warnings } = localSessionOf(session, fate, pricing, { ...setting, comparedUntil });
    loaded.logs.set(stored.engagement.run, session);
    loaded.warnings.push(...warnings);
    return stored;
  });
  const warnings = unique([...pricing.prices.warnings, ...loaded.warnings]);
  return { ...loaded, sessions: mergeLocalSessions(remembered, fresh), warnings };
}

async function firstCommitOf({ history, tips, defaultBranch, boundary }: Clone): Promise<string | undefined> {
  if (boundary.size > 0) return undefined;
  return gitLine(history, ["rev-list", "--first-parent", "--max-parents=0", tips.get(defaultBranch) ?? "HEAD"]);
}

/** The stored sessions, from the given folder and from the default `out` folder of each checkout. */
async function rememberedIn(
  { folder, writesFolder }: Purpose,
  checkouts: Checkouts,
  { repository, firstCommit }: Omit<SessionsFile, "sessions">,
): Promise<LocalSession[]> {
  const usual = unique([".", ...checkouts.roots].map((root) => resolve(root, DEFAULT_OUT)));
  let sessions: LocalSession[] = [];
  for (const files of present([...usual.map((path) => new RepositoryFiles(new FolderStore(path))), folder])) {
    const [text, where] = [await files.text(SESSIONS_FILE), files.store.describe(SESSIONS_FILE)];
    if (text === undefined) continue;
    const file = parseLocalSessions(text, where);
    const isNamesake = firstCommit !== undefined && (file.firstCommit ?? firstCommit) !== firstCommit;
    if (sameRepository(file.repository, repository) && !isNamesake)
      sessions = mergeLocalSessions(sessions, file.sessions);
    else if (files === folder && writesFolder)
      throw new UserError(
        `${where} holds the sessions of another project, ${file.repository}, and was left as it is. Set out to another folder. If it is this project, correct repository and firstCommit in that file, and give rebuild.`,
      );
  }
  return sessions;
}
